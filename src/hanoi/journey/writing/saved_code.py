"""Converts a player's unfinished work on a typed level to JSON and back.

An attempt is stored as the pair [code, hints]. Restart sets the present attempt aside.

    {"code": "def two(…", "hints": 1,      the present attempt
     "passed": "def two(…",                the code that last passed the level, or ""
     "before": ["def tw…", 0],             the attempt that was last set aside, or ["", 0]
     "earlier": [["de…", 0]]}              those set aside before that, oldest first (may be absent)
"""

from typing import Any, NamedTuple


class Attempt(NamedTuple):
    code: str
    hints: int


class SavedCode(NamedTuple):
    present: Attempt
    restarted: list[Attempt]  # These were set aside by Restart. The oldest is first.
    passed_code: str

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "SavedCode":
        """Raises one of INVALID_DATA if the data is damaged."""
        pairs = [*data.get("earlier", []), data["before"]]
        restarted = [Attempt(str(code), int(hints)) for code, hints in pairs]
        present = Attempt(str(data["code"]), int(data["hints"]))
        return cls(present, [each for each in restarted if each.code], str(data["passed"]))

    def to_json(self) -> dict[str, Any]:
        pairs = [list(attempt) for attempt in self.restarted]
        data = {
            "code": self.present.code,
            "hints": self.present.hints,
            "passed": self.passed_code,
            "before": pairs[-1] if pairs else ["", 0],
        }
        if len(pairs) > 1:
            data["earlier"] = pairs[:-1]
        return data

    @property
    def earlier_code(self) -> list[str]:
        """All the code that it holds apart from the present attempt's."""
        return [self.passed_code, *(attempt.code for attempt in self.restarted)]
