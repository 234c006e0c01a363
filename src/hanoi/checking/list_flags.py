"""Decides which puzzle to judge a list of moves by, when both the user and the list describe one.

The moves of a copied game begin with a line such as "# --disks 3 --goal B". The user's flags come
first, and that line fills in the rest: with `--disks 4`, the puzzle is "--disks 4 --goal B".

A student could use the line to make the task easier: "# --goal A" is solved without a move. So how
far the line is trusted depends on what the user gave:

    no flags       All of the line is used.
    --scramble     The line's start, goal and scramble are ignored.
    --start        The line's scramble is ignored. Any goal is used, as none is "usual" then.
    other flags    The list is refused if the line sets an unusual start or goal.

The usual start is a whole tower on A, and a usual goal is a whole tower on another peg. Once the
user has given any flag, the list is also refused if it changes the rules without `--rules`.
"""

from hanoi.core.errors import PuzzleError
from hanoi.core.message import Message
from hanoi.core.notation import Flags
from hanoi.core.puzzle import is_tower
from hanoi.core.rules import CLASSIC


def merged_flags(given: Flags, listed: Flags) -> Flags:
    """Return the flags `given` by the user, with the missing ones taken from the list's "#" line.

    Raises PuzzleError if the list is refused.
    """
    if given == Flags():
        return listed
    if given.rules is None and listed.rules not in (None, CLASSIC):
        raise PuzzleError(
            Message(
                "The list's own “#” line changes the rules. If that is meant, give --rules too, "
                "or no puzzle flags at all"
            )
        )
    if given.scramble:  # A scramble chooses both the start and the goal.
        return given.with_defaults_from(listed._replace(start=None, goal=None, scramble=None))
    if given.start:
        return given.with_defaults_from(listed._replace(scramble=None))
    flags = given.with_defaults_from(listed)
    # The user gave no start, so any start in `flags` is the list's. The goal may be the user's.
    list_changes_the_start = not _has_usual_start(flags)
    list_changes_the_goal = given.goal is None and not _has_usual_goal(flags)
    if list_changes_the_start or list_changes_the_goal:
        raise PuzzleError(
            Message(
                "The list's own “#” line changes the start or the goal. If that is meant, give "
                "--start or --scramble too, or no puzzle flags at all"
            )
        )
    return flags


def _has_usual_start(flags: Flags) -> bool:
    if flags.scramble:
        return False
    return not flags.start or (is_tower(flags.start) and flags.start[0].upper() == "A")


def _has_usual_goal(flags: Flags) -> bool:
    return not flags.goal or (is_tower(flags.goal) and flags.goal[0].upper() != "A")
