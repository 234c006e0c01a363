"""Decides which puzzle to judge a list by, when both the user and the list describe one.

A copied game begins with a line such as "# --disks 3 --goal B". The user's flags come first, and
that line fills in the rest: with `--disks 4`, the puzzle is "--disks 4 --goal B".

A list must not be able to make its own task easier. If a teacher asks for `--disks 4`, a list that
says "# --goal A" would be solved without a move. Such a list is refused.
"""

from hanoi.core.errors import PuzzleError
from hanoi.core.message import Message
from hanoi.core.notation import Flags
from hanoi.core.puzzle import abbreviated, is_tower


def merged_flags(given: Flags, listed: Flags) -> Flags:
    """Return the flags `given` by the user, with the missing ones taken from the list's "#" line.

    Raises PuzzleError if the list sets an unusual start or goal. That is allowed only if the user
    gave `--start` or `--scramble`, or gave no flags at all.
    """
    if given.scramble:  # A scramble chooses both the start and the goal.
        return given.with_defaults_from(listed._replace(start=None, goal=None, scramble=None))
    if given.start:
        return given.with_defaults_from(listed._replace(scramble=None))
    flags = given.with_defaults_from(listed)
    user_gave_flags = given != Flags()
    list_changes_the_goal = given.goal is None and not _is_usual_goal(listed.goal)
    list_changes_the_start = not _has_usual_start(flags)
    if user_gave_flags and (list_changes_the_goal or list_changes_the_start):
        raise PuzzleError(
            Message(
                "The list's own “#” line changes the start or the goal. If that is meant, give "
                "--start or --scramble too, or no puzzle flags at all"
            )
        )
    return flags


def _has_usual_start(flags: Flags) -> bool:
    """Return whether all the disks start on A."""
    if flags.scramble:
        return False
    return not flags.start or abbreviated(flags.start).upper() == "A"


def _is_usual_goal(goal: str | None) -> bool:
    """Return whether the goal is left open, or is a whole tower on a peg other than A."""
    if not goal:
        return True
    return is_tower(goal) and goal[0].upper() != "A"
