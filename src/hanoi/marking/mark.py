"""The mark that one student gets."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from hanoi.checking import Diagnosis, Outcome
from hanoi.core.message import Message
from hanoi.marking.groups import Group
from hanoi.marking.task import Check
from hanoi.running.languages.source_file import SourceLine


class Sample(NamedTuple):
    """What a program was given in one run, and the first lines that it printed."""

    given: str
    printed: list[str]


class Mark(NamedTuple):
    """The verdict on one program, with the evidence for it. Fields that do not apply are empty."""

    verdict: Outcome
    group: Group
    summary: Message
    checks: Mapping[Check, bool | None] = dict.fromkeys(Check)
    diagnosis: Diagnosis | None = None
    smallest_failing_size: int | None = None
    line: SourceLine | None = None
    advice: Message | None = None
    code: str = ""  # This is the text of `line`.
    sample: Sample | None = None
    doubt: Message | None = None  # This says why it needs a look.
    makes_moves: bool = False
    file: Path | None = None  # This is the file that was marked.
    chosen_name: str = ""  # This names that file, if it was chosen from several.

    @property
    def message(self) -> Message:
        message = self.summary
        if self.chosen_name:
            message = Message("{path}: {why}", path=self.chosen_name, why=message)
        if self.line:
            message = Message("{what} See {line}.", what=message, line=self.line.name)
        if self.advice:
            message = Message("{what} {advice}", what=message, advice=self.advice)
        return message


def needs_a_look(why: Message) -> Mark:
    return Mark(
        Outcome.UNREADABLE, Group.UNREADABLE, Message("Needs a look: {why}", why=why), doubt=why
    )
