"""Works out how many stars a win earns, from one to three."""

from collections.abc import Collection

from hanoi.play.game import Assist

MAX_STARS = 3


def stars_for_code(hints_taken: int) -> int:
    """Return the stars for a level in which the player writes code, or fills in gaps in it.

    With gaps, `hints_taken` is the most hints that any one gap has needed.

    The first hint only asks a question, and leaves two of the three stars. Any further hint gives
    an answer, and leaves one.
    """
    return max(1, MAX_STARS - hints_taken)


def stars_for(moves: int, minimum: int, assists: Collection[str]) -> int:
    """Return the stars for a puzzle solved by hand. `assists` are the kinds of help used.

    Three stars need the minimum number of moves and no help. Two stars allow a quarter more moves,
    and allow hints but no other help.
    """
    if moves == minimum and not assists:
        return 3
    a_quarter_rounded_up = (minimum + 3) // 4
    if moves <= minimum + a_quarter_rounded_up and set(assists) <= {Assist.HINT}:
        return 2
    return 1
