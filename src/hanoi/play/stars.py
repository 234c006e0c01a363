"""How many stars a win earns."""

from collections.abc import Collection

from hanoi.play.game import Assist

MOST_STARS = 3


def stars_for_code(hints_on_one_thing: int) -> int:
    """Three with no hint, two with hints that only ask, and one once a hint has given an answer."""
    return max(1, MOST_STARS - hints_on_one_thing)


def stars_for(moves: int, minimum: int, assists: Collection[str]) -> int:
    """Three for the minimum, unassisted. Two for a quarter more, with no help but hints."""
    if moves == minimum and not assists:
        return 3
    a_quarter_rounded_up = (minimum + 3) // 4
    if moves <= minimum + a_quarter_rounded_up and set(assists) <= {Assist.HINT}:
        return 2
    return 1
