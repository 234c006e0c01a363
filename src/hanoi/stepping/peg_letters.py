"""Decides which of our pegs A, B and C each of a program's own peg names stands for.

Names with a known order, such as 1, 2, 3, become A, B, C. Any others get a letter by their role, so
the source "red", the spare "green" and the target "blue" give
{"red": "A", "green": "B", "blue": "C"}.

A program may keep each peg's disks in a list. Such a peg is known by the name of its list.
"""

from hanoi.checking import letters_for_peg_names
from hanoi.stepping.recording import DiskTransfer, Recording


def peg_letters(
    first_call_pegs: list[str], all_call_pegs: list[str], recording: Recording, role_letters: str
) -> dict[str, str]:
    """Return the letter for each peg name, or {} unless the program has two or three pegs.

    `first_call_pegs` were passed to the first call. They come in the order source, spare, target,
    whatever the order of the function's parameters. `all_call_pegs` were passed to any call.
    `role_letters` has the letters of the source, the spare and the target, such as "ABC".
    """
    full_list = recording.tower_list  # This list held all the disks before the first move.
    if full_list and full_list.name not in first_call_pegs:
        names = _names_in_list_moves(full_list.name, recording.list_moves)
    elif first_call_pegs:
        source = full_list.name if full_list else first_call_pegs[0]
        names = _names_in_calls(source, first_call_pegs, all_call_pegs)
    else:
        return {}

    if len(names) not in (2, 3):  # A run with one disk may never name its spare peg.
        return {}
    if letters_by_known_order := letters_for_peg_names(names):
        return letters_by_known_order
    letters = role_letters if len(names) == 3 else role_letters[0] + role_letters[-1]
    return dict(zip(names, letters, strict=True))


def _names_in_list_moves(source: str, moves: list[DiskTransfer]) -> list[str]:
    """Order the names by role. If the last move is `blue.append(red.pop())`, blue is the target."""
    names = [name for move in moves for name in (move.source, move.target) if name]
    return _in_order_of_role(source, names[-1], names) if names else []


def _names_in_calls(source: str, first_call_pegs: list[str], all_call_pegs: list[str]) -> list[str]:
    """Order the names by role. The target is the first call's last peg, apart from the source.

    The spare may appear only in the inner calls, as it does for `hanoi(3, "left", "right")`.
    """
    others = [name for name in first_call_pegs if name != source]
    return _in_order_of_role(source, others[-1] if others else source, all_call_pegs)


def _in_order_of_role(source: str, target: str, names: list[str]) -> list[str]:
    """Return each name once: the source, then any spares, and then the target."""
    spares = [name for name in names if name not in (source, target)]
    return list(dict.fromkeys([source, *spares, target]))
