"""Keeps the code that a player has typed in a level, and the number of hints taken for it.

An "attempt" is some code with its number of hints. Restart sets the attempt aside, and Undo can
bring it back, even in a later session. `saved_code.py` has the form in which all this is saved.
"""

from contextlib import suppress
from typing import Any

from hanoi.core.errors import INVALID_DATA
from hanoi.editing.text import Text
from hanoi.editing.versions import text_with_history
from hanoi.journey.writing.saved_code import Attempt, SavedCode

_MOST_RESTARTED_ATTEMPTS = 10


class CodeDraft:
    def __init__(self, starting_code: str) -> None:
        self.text = Text(starting_code)
        self.hints_taken = 0
        self.passed_code = ""
        self._starting_code = starting_code
        self._restarted_attempts: list[Attempt] = []  # The oldest is first.
        # If the level was open in two windows, each has saved a draft, and we open the newer. Undo
        # can reach the attempts of the other too. They stay stored there, so we do not save them.
        self._attempts_from_elsewhere: list[Attempt] = []

    def restart(self) -> None:
        """Go back to the starting code.

        Hints still cost stars until the level has been passed, or else a player could read the
        answer, restart, and type it for three stars. After a pass, Restart forgives the hints.
        """
        if self.text.value not in ("", self._starting_code):
            self._keep_the_attempt()
        self.text.replace_all(self._starting_code)
        if self.passed_code:
            self.hints_taken = 0

    def _keep_the_attempt(self) -> None:
        """Add the editor's code to the attempts. If there are too many, forget the shortest."""
        kept = [old for old in self._restarted_attempts if old.code != self.text.value]
        if len(kept) >= _MOST_RESTARTED_ATTEMPTS:
            kept.remove(min(kept, key=lambda attempt: len(attempt.code)))
        self._restarted_attempts = [*kept, Attempt(self.text.value, self.hints_taken)]

    def restore_hints_after_undo(self) -> None:
        """If Undo has brought back an earlier attempt, bring back its number of hints too."""
        for attempt in self._restarted_attempts + self._attempts_from_elsewhere:
            if attempt.code == self.text.value:
                self.hints_taken = max(self.hints_taken, attempt.hints)

    def to_json(self) -> dict[str, Any] | None:
        """Return the draft as JSON data, or None if the level has nothing worth keeping."""
        is_untouched = self.text.value == self._starting_code and self.hints_taken == 0
        has_history = self.passed_code or self._restarted_attempts or self._attempts_from_elsewhere
        if is_untouched and not has_history:
            return None
        present = Attempt(self.text.value, self.hints_taken)
        return SavedCode(present, self._restarted_attempts, self.passed_code).to_json()

    def load(self, drafts_as_json: list[dict[str, Any]]) -> None:
        """Open the last of the stored drafts, and let Undo reach all the code in the others.

        Raises one of INVALID_DATA if the last is damaged. Any other damaged draft is skipped.
        """
        newest = SavedCode.from_json(drafts_as_json[-1])
        undo_history = []  # The oldest code is first. `text_with_history` skips any that is "".
        for data in drafts_as_json[:-1]:
            with suppress(*INVALID_DATA):
                other = SavedCode.from_json(data)
                undo_history += [*other.earlier_code, other.present.code]
                self._attempts_from_elsewhere += [*other.restarted, other.present]

        self.text = text_with_history(undo_history + newest.earlier_code, newest.present.code)
        self.hints_taken = newest.present.hints
        self.passed_code = newest.passed_code
        self._restarted_attempts = newest.restarted
