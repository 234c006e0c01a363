"""Defines the functions that a level gives to the player's code, such as `move`."""

from collections.abc import Callable

_PEGS = ("A", "B", "C")


def given_functions(
    position: list[object], report_move: Callable[[object, object], None]
) -> dict[str, Callable[..., object]]:
    """Return the functions by name. `position` has each disk's peg, and `move` keeps it current.

    They are not methods, because Python's errors about a method would count `self` as an argument.
    """

    def move(source: object, target: object) -> None:
        report_move(source, target)
        # The smallest disk comes first in `position`, so `index` finds the top disk of the peg.
        if source in position:  # Even an illegal move is made, since the game judges it later.
            position[position.index(source)] = target

    def two(source: object, spare: object, target: object) -> None:
        # This moves a tower of two disks.
        move(source, spare)
        move(source, target)
        move(spare, target)

    def where(disk: object) -> object:
        if not isinstance(disk, int) or not 1 <= disk <= len(position):
            raise ValueError(f"there is no disk {disk!r}")
        return position[disk - 1]

    def other(peg: object, second_peg: object) -> str:
        remaining = [each for each in _PEGS if each not in (peg, second_peg)]
        if len(remaining) != 1:
            raise ValueError(f"other() needs two different pegs, not {peg!r} and {second_peg!r}")
        return remaining[0]

    functions: list[Callable[..., object]] = [move, two, where, other]
    for function in functions:
        function.__qualname__ = function.__name__  # Python's errors show this name.
    return {function.__name__: function for function in functions}
