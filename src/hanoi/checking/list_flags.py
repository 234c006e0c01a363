"""Decides which puzzle to judge a list of moves by, when both the user and the list describe one.

The moves of a copied game begin with a line such as "# --disks 3 --goal B". The user's flags come
first, and that line fills in the rest: with `--disks 4`, the puzzle is "--disks 4 --goal B".

A student could use the line to make the task easier: "# --goal A" is solved without a move. So if
the user gives any flag, the line may choose the number of disks, but nothing unusual. Usual are the
classic rules, a tower that starts on A, and a tower on another peg as the goal. A list that chooses
anything else is refused.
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


def merged_flags(from_user: Flags, from_list: Flags) -> Flags:
    """Return the user's flags, with the missing ones taken from the list's "#" line.

    Raises PuzzleError if the list is refused.
    """
    if from_user == Flags():
        return from_list
    # A scramble chooses the start and the goal itself. Where they clash, the user's flag wins.
    if from_user.scramble:
        from_list = from_list._replace(start=None, goal=None)
    if from_user.start:
        from_list = from_list._replace(scramble=None)
    flags = from_user.with_defaults_from(from_list)

    # A position has the peg of each disk, with the largest disk last. "AAA" and "A" are towers.
    start = (flags.start or "A").upper()
    goal = (flags.goal or "").upper()
    is_usual_start = is_tower(start) and start[-1] == "A"
    is_usual_goal = not goal or (is_tower(goal) and goal[-1] != start[-1])
    unusual_choices_of_the_list = [
        not from_user.rules and flags.rules not in (None, CLASSIC),
        not from_user.scramble and flags.scramble,
        not from_user.start and not is_usual_start,
        not from_user.goal and not is_usual_goal,
    ]
    if any(unusual_choices_of_the_list):
        raise PuzzleError(_CHANGES_THE_PUZZLE)
    return flags
