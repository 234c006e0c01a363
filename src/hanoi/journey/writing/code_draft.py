"""Keeps the code that a player has typed in a level, and the number of hints taken for it.

Restart never loses code: it sets the code aside, and Undo brings it back, even in a later session.
The draft is stored as JSON:

    {"code": "def two(…", "hints": 1,      the code in the editor, and the hints taken
     "passed": "",                         the code that last passed the level, if any has
     "before": ["def tw…", 0],             the code and hints that the last Restart set aside
     "earlier": [["de…", 0]]}              those of older Restarts, oldest first (may be absent)
"""

from contextlib import suppress
from typing import Any, NamedTuple

from hanoi.core.errors import INVALID_DATA
from hanoi.editing.text import Text
from hanoi.editing.versions import text_with_history

_MOST_SET_ASIDE = 10


class _Attempt(NamedTuple):
    code: str
    hints: int


_NO_ATTEMPT = _Attempt(code="", hints=0)  # The format needs a "before" even without a Restart.


class CodeDraft:
    def __init__(self, starting_code: str) -> None:
        self.text = Text(starting_code)
        self.hints_taken = 0
        self.passed_code = ""
        self._starting_code = starting_code
        self._set_aside: list[_Attempt] = []  # Restart adds to this list.
        # A level has several drafts if, for example, it was open in two windows. Only the last one
        # is opened, and this list has the attempts from the others.
        self._from_other_drafts: list[_Attempt] = []

    def restart(self) -> None:
        """Go back to the starting code.

        Hints still count until the level has been passed, or else a player could read the answer,
        restart, and type it for three stars. After a pass, the player may try again for more stars.
        """
        if self.text.value not in ("", self._starting_code):
            self._set_the_code_aside()
        self.text.replace_all(self._starting_code)
        if self.passed_code:
            self.hints_taken = 0

    def _set_the_code_aside(self) -> None:
        """Add the editor's code to the attempts. If there are too many, forget the shortest."""
        kept = [attempt for attempt in self._set_aside if attempt.code != self.text.value]
        if len(kept) >= _MOST_SET_ASIDE:
            kept.remove(min(kept, key=lambda attempt: len(attempt.code)))
        self._set_aside = [*kept, _Attempt(self.text.value, self.hints_taken)]

    def count_hints_of_restored_code(self) -> None:
        """If Undo has brought back an earlier attempt, count the hints that were taken for it."""
        for attempt in self._set_aside + self._from_other_drafts:
            if attempt.code == self.text.value:
                self.hints_taken = max(self.hints_taken, attempt.hints)

    def to_json(self) -> dict[str, Any] | None:
        """Return the draft as JSON data, or None if there is nothing to keep."""
        is_untouched = self.text.value == self._starting_code and self.hints_taken == 0
        has_history = self.passed_code or self._set_aside or self._from_other_drafts
        if is_untouched and not has_history:
            return None
        *earlier, before = self._set_aside or [_NO_ATTEMPT]
        draft = {
            "code": self.text.value,
            "hints": self.hints_taken,
            "passed": self.passed_code,
            "before": list(before),
        }
        if earlier:
            draft["earlier"] = [list(attempt) for attempt in earlier]
        return draft

    def load(self, drafts: list[dict[str, Any]]) -> None:
        """Open the last of the stored drafts, and let Undo reach all the code in the others.

        Raises ValueError or the like if the last draft is damaged.
        """
        *other_drafts, last_draft = drafts
        undo_history = []  # The oldest code is first.
        for draft in other_drafts:
            with suppress(*INVALID_DATA):  # A damaged older draft is skipped.
                attempts = _attempts_in(draft)
                undo_history += [str(draft["passed"]), *(attempt.code for attempt in attempts)]
                self._from_other_drafts += attempts

        *set_aside, present = _attempts_in(last_draft)
        self._set_aside = set_aside
        self.passed_code = str(last_draft["passed"])
        self.hints_taken = present.hints
        undo_history += [self.passed_code, *(attempt.code for attempt in self._set_aside)]
        self.text = text_with_history(undo_history, present.code)


def _attempts_in(draft: dict[str, Any]) -> list[_Attempt]:
    """Return the attempts that a draft has set aside, oldest first, and then its present one."""
    pairs = [*draft.get("earlier", []), draft["before"]]
    set_aside = [_Attempt(str(code), int(hints)) for code, hints in pairs]
    present = _Attempt(str(draft["code"]), int(draft["hints"]))
    return [attempt for attempt in set_aside if attempt.code] + [present]
