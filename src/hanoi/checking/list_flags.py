"""Decides which puzzle to judge a list of moves by, when both the user and the list describe one.

The moves of a copied game begin with a line such as "# --disks 3 --goal B". The user's flags come
first, and that line fills in the rest: with `--disks 4`, the puzzle is "--disks 4 --goal B".

A student could use the line to make the task easier: "# --goal A" is solved without a move. So if
the user gives any flag, the line may fill in only what is usual: the classic rules, a tower that
starts on A, and a goal that is a tower on another peg. Otherwise the list is refused.
"""

from hanoi.core.errors import PuzzleError
from hanoi.core.message import Message
from hanoi.core.notation import Flags
from hanoi.core.puzzle import is_tower
from hanoi.core.rules import CLASSIC

_CHANGES_THE_PUZZLE = Message(
    "The list's own “#” line changes the puzzle. If that is meant, give the same flags, "
    "or no puzzle flags at all"
)


def merged_flags(given: Flags, listed: Flags) -> Flags:
    """Return the flags `given` by the user, with the missing ones taken from the list's "#" line.

    Raises PuzzleError if the list is refused.
    """
    if given == Flags():
        return listed
    # A scramble chooses both the start and the goal, so it cannot be combined with either.
    if given.scramble:
        listed = listed._replace(start=None, goal=None)
    if given.start:
        listed = listed._replace(scramble=None)
    flags = given.with_defaults_from(listed)

    start = (flags.start or "A").upper()
    goal = (flags.goal or "").upper()
    peg_of_largest_disk = start[-1]
    is_usual_start = is_tower(start) and peg_of_largest_disk == "A"
    is_usual_goal = not goal or (is_tower(goal) and goal[-1] != peg_of_largest_disk)
    is_allowed = (
        (given.rules or flags.rules in (None, CLASSIC))
        and (given.scramble or not flags.scramble)
        and (given.start or is_usual_start)
        and (given.goal or is_usual_goal)
    )
    if not is_allowed:
        raise PuzzleError(_CHANGES_THE_PUZZLE)
    return flags
