"""Turns a student's mark into a score from 0 to 100, by rules that the teacher can change.

A mark describes how a program did. It is in a group, such as OPTIMAL or WRONG_PEG, and the group
gives the score. The teacher may also require some checks, such as that the program uses recursion.
Each required check that fails takes points off.

For example, a program that ends on the wrong peg gets 75. If the teacher requires recursion and
the program uses none, it gets 75 - 15 = 60. A score of None is left for the teacher to fill in.
"""

from dataclasses import dataclass, field

from hanoi.marking.groups import Group
from hanoi.marking.mark import Mark
from hanoi.marking.task import Check

FULL_SCORE = 100
# The teacher may require any of these checks.
OPTIONAL_CHECKS = (Check.PRINTS, Check.READS_SIZE, Check.RECURSIVE)
DEFAULT_DEDUCTION = 15
# In these groups a program is right, or has one known mistake. A program in any other group, such
# as CRASH, may be nearly right or hopeless, so those groups have no default score.
DEFAULT_SCORES = {
    Group.OPTIMAL: FULL_SCORE,
    Group.WRONG_PEG: 75,
    Group.FIRST_CALL: 50,
    Group.SECOND_CALL: 50,
    Group.MOVE: 50,
    Group.ORDER: 50,
    Group.MISSING_STEP: 50,
    Group.BASE_CASE: 50,
    Group.SOLVED: 75,  # It reaches the goal with extra moves.
}
# The teacher may set a score for these groups. UNREADABLE holds the programs that we could not
# judge. They have nothing else in common, so each has to be scored by hand.
SCORABLE_GROUPS = tuple(group for group in Group if group is not Group.UNREADABLE)


@dataclass
class Scoring:
    """The teacher's rules for scores. `Scoring()` has the defaults, and requires no check."""

    # A group that is missing here has no score.
    group_scores: dict[Group, int] = field(default_factory=DEFAULT_SCORES.copy)
    # These are the points that each check takes off, if it is required and fails.
    deductions: dict[Check, int] = field(
        default_factory=lambda: dict.fromkeys(OPTIONAL_CHECKS, DEFAULT_DEDUCTION)
    )
    required: set[Check] = field(default_factory=set)

    def score_of(self, mark: Mark) -> int | None:
        """Return the score, or None if the group has no score or a required check is unknown."""
        group_score = self.group_scores.get(mark.group)
        if group_score is None or self.unknown_checks(mark):
            return None
        deduction = sum(self.deductions[check] for check in self.failed_checks(mark))
        return max(0, group_score - deduction)

    def failed_checks(self, mark: Mark) -> list[Check]:
        """Return the required checks that the program fails."""
        return [check for check in self._checks_that_apply_to(mark) if mark.checks[check] is False]

    def unknown_checks(self, mark: Mark) -> list[Check]:
        """Return the required checks that the program's runs could not answer."""
        return [check for check in self._checks_that_apply_to(mark) if mark.checks[check] is None]

    def _checks_that_apply_to(self, mark: Mark) -> list[Check]:
        # A program that crashes, for example, fails most checks just because of the crash.
        is_right_or_has_one_mistake = mark.group in DEFAULT_SCORES
        if not is_right_or_has_one_mistake:
            return []
        return [check for check in OPTIONAL_CHECKS if check in self.required]
