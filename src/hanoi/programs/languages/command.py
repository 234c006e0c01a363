"""Any other language, which `--command` says how to run. Only its output is seen."""

import os
from pathlib import Path

from hanoi.programs.failure import Cause, Failure, crash_of, error_in_words
from hanoi.programs.languages.source_file import Offer, SourceFile
from hanoi.programs.process import Ending

_NOT_FOUND_BY_A_SHELL = (126, 127)


class Command(SourceFile):
    def build(self, folder: Path) -> None:
        self.reads_an_argument = any("{n}" in word for word in self.task.command)

    def build_traced(self) -> bool:
        return False

    def command(self, offer: Offer, *, traced: bool) -> tuple[list[str], dict[str, str]]:
        return [self._filled_in(word, offer.size) for word in self.task.command], {}

    def failure_in(self, ending: Ending) -> Failure | None:
        failure, lines = crash_of(ending), ending.complaints.strip().splitlines()
        if failure or ending.output or not (ending.status and lines):
            return failure
        # It did nothing but complain, as a compiler does. A path in front tells nothing.
        complaint = next((line for line in lines if "error" in line.lower()), lines[-1])
        cause = Cause.MISSING if ending.status in _NOT_FOUND_BY_A_SHELL else Cause.CRASH
        return error_in_words(complaint.rpartition(os.sep)[2] or complaint, cause)

    def _filled_in(self, word: str, size: int) -> str:
        """It runs in another folder, so a word that names a file here becomes a whole path."""
        if "{" not in word and os.path.lexists(word) and ("." in word or os.sep in word):
            return str(Path(word).absolute())
        word = word.replace("{n}", str(size)).replace("./{file}", "{file}")
        return word.replace("{file}", str(self.path))
