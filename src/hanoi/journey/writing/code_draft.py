"""Keeps the code that a player has typed in a level, and the number of hints taken for it.

Restart keeps up to ten earlier attempts, which Undo can bring back, even in a later session.
All this is stored as JSON, in which an attempt is the pair [code, hints]:

    {"code": "def two(…", "hints": 1,      the code in the editor, and the hints taken
     "passed": "def two(…",                the code that last passed the level, or ""
     "before": ["def tw…", 0],             the attempt before the last Restart, or ["", 0]
     "earlier": [["de…", 0]]}              any older attempts, oldest first (may be absent)
"""

from contextlib import suppress
from typing import Any, NamedTuple

from hanoi.core.errors import INVALID_DATA
from hanoi.editing.text import Text
from hanoi.editing.versions import text_with_history

_MOST_RESTARTED_ATTEMPTS = 10


class _Attempt(NamedTuple):
    code: str
    hints: int


class CodeDraft:
    def __init__(self, starting_code: str) -> None:
        self.text = Text(starting_code)
        self.hints_taken = 0
        self.passed_code = ""
        self._starting_code = starting_code
        self._restarted_attempts: list[_Attempt] = []  # The oldest is first.
        # Several versions are stored if, for example, the level was open in two windows. Only the
        # last is opened. The store keeps the others, so their attempts are not saved from here.
        self._attempts_of_other_versions: list[_Attempt] = []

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
        self._restarted_attempts = [*kept, _Attempt(self.text.value, self.hints_taken)]

    def restore_hints_after_undo(self) -> None:
        """If Undo has brought back an earlier attempt, bring back its number of hints too."""
        for attempt in self._restarted_attempts + self._attempts_of_other_versions:
            if attempt.code == self.text.value:
                self.hints_taken = max(self.hints_taken, attempt.hints)

    def to_json(self) -> dict[str, Any] | None:
        """Return the draft as JSON data, or None if there is nothing to keep."""
        is_untouched = self.text.value == self._starting_code and self.hints_taken == 0
        has_history = (
            self.passed_code or self._restarted_attempts or self._attempts_of_other_versions
        )
        if is_untouched and not has_history:
            return None
        attempts = [list(attempt) for attempt in self._restarted_attempts]
        draft = {
            "code": self.text.value,
            "hints": self.hints_taken,
            "passed": self.passed_code,
            "before": attempts[-1] if attempts else ["", 0],
        }
        if len(attempts) > 1:
            draft["earlier"] = attempts[:-1]
        return draft

    def load(self, versions: list[dict[str, Any]]) -> None:
        """Open the last of the stored versions, and let Undo reach all the code in the others.

        Raises one of INVALID_DATA if the last version is damaged.
        """
        *other_versions, last_version = versions
        undo_history = []  # The oldest code is first. `text_with_history` skips any that is "".
        for version in other_versions:
            with suppress(*INVALID_DATA):  # A damaged older version is skipped.
                attempts = _attempts_in(version)
                undo_history += [str(version["passed"]), *(attempt.code for attempt in attempts)]
                self._attempts_of_other_versions += attempts

        *restarted, present = _attempts_in(last_version)
        self._restarted_attempts = restarted
        self.passed_code = str(last_version["passed"])
        self.hints_taken = present.hints
        undo_history += [self.passed_code, *(attempt.code for attempt in self._restarted_attempts)]
        self.text = text_with_history(undo_history, present.code)


def _attempts_in(version: dict[str, Any]) -> list[_Attempt]:
    """Return a stored version's restarted attempts, oldest first, and then its present one."""
    pairs = [*version.get("earlier", []), version["before"]]
    restarted = [_Attempt(str(code), int(hints)) for code, hints in pairs]
    present = _Attempt(str(version["code"]), int(version["hints"]))
    return [attempt for attempt in restarted if attempt.code] + [present]
