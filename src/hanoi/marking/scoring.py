"""Turns a mark into a score, by the scores that the teacher has set for each group.

A group holds the programs that went the same way, such as all that end on the wrong peg. A check is
a yes-or-no question such as "It prints its moves". Failing a required check costs points.
"""

from dataclasses import dataclass, field

from hanoi.marking.groups import Group
from hanoi.marking.mark import Mark
from hanoi.marking.task import Check

FULL_SCORE = 100
DEFAULT_DEDUCTION = 15
OPTIONAL_CHECKS = (Check.PRINTS, Check.READS_SIZE, Check.RECURSIVE)
# For any other group we cannot tell how near to right a program is, so it has no default score.
DEFAULT_SCORES = {
    Group.OPTIMAL: FULL_SCORE,
    Group.WRONG_PEG: 75,
    Group.FIRST_CALL: 50,
    Group.SECOND_CALL: 50,
    Group.MOVE: 50,
    Group.ORDER: 50,
    Group.MISSING_STEP: 50,
    Group.BASE_CASE: 50,
    Group.SOLVED: 75,
}
# The students who need a look have nothing in common, so their group cannot have a score.
SCORABLE_GROUPS = tuple(group for group in Group if group is not Group.UNREADABLE)


@dataclass
class Scoring:
    """The scores of the groups, and the checks that cost points. A new one has the defaults."""

    # A group that is missing here has no score.
    group_scores: dict[Group, int] = field(default_factory=DEFAULT_SCORES.copy)
    deductions: dict[Check, int] = field(
        default_factory=lambda: dict.fromkeys(OPTIONAL_CHECKS, DEFAULT_DEDUCTION)
    )
    required: set[Check] = field(default_factory=set)

    def score_of(self, mark: Mark) -> int | None:
        """Return the score of the mark's group, less the deductions, or None if there is none."""
        score = self.group_scores.get(mark.group)
        if score is None or self.unknown_checks(mark):
            return None
        return max(0, score - sum(self.deductions[check] for check in self.failed_checks(mark)))

    def failed_checks(self, mark: Mark) -> list[Check]:
        """Return the required checks that cost this mark points."""
        return [check for check in self._checks_that_count(mark) if mark.checks[check] is False]

    def unknown_checks(self, mark: Mark) -> list[Check]:
        """Return the required checks that could not be told, and so leave it without a score."""
        return [check for check in self._checks_that_count(mark) if mark.checks[check] is None]

    def _checks_that_count(self, mark: Mark) -> list[Check]:
        """Return the required checks, or none for a group that is far from right."""
        if mark.group not in DEFAULT_SCORES:
            return []
        return [check for check in OPTIONAL_CHECKS if check in self.required]
