"""Decides which of our pegs A, B and C each of a program's own peg names stands for.

Names with a known order, such as 1, 2, 3, become A, B, C. Any others get a letter by their role.
Each of these programs has the source "red" and the target "blue", and so gives
{"red": "A", "green": "B", "blue": "C"}:

1. It calls `hanoi(3, "red", "green", "blue")`. The source comes first, and the target last.
2. It keeps each peg's disks in a list, and calls `hanoi(3, green, red, blue)` with those lists.
   The source is the list that starts with all the disks, and the target is the last of the others.
3. It has such lists, but does not pass them. Its last move is `blue.append(red.pop())`.
"""

from hanoi.checking import letters_for_peg_names
from hanoi.stepping.recording import Recording


def peg_letters(
    first_call_pegs: list[str], all_call_pegs: list[str], recording: Recording, role_letters: str
) -> dict[str, str]:
    """Return the letter for each peg name, or {} unless the program has two or three pegs.

    `first_call_pegs` were passed to the first call, and `all_call_pegs` to any call, in order.
    `role_letters` has the letters of the source, the spare and the target, such as "ABC".
    """
    tower = recording.tower_list
    if tower and tower.name not in first_call_pegs:  # This is case 3 above.
        moves = recording.list_moves
        names = [name for move in moves for name in (move.source, move.target) if name]
        source = tower.name
        target = names[-1] if names else source
    elif first_call_pegs:  # These are cases 1 and 2.
        names = all_call_pegs  # Only the inner calls of `hanoi(3, "L", "R")` name the spare.
        source = tower.name if tower else first_call_pegs[0]
        target = next((name for name in reversed(first_call_pegs) if name != source), source)
    else:
        return {}
    spares = [name for name in names if name not in (source, target)]
    pegs = list(dict.fromkeys([source, *spares, target]))  # This drops the repeats.

    if len(pegs) not in (2, 3):
        return {}
    letters = role_letters if len(pegs) == 3 else role_letters[0] + role_letters[-1]
    return letters_for_peg_names(pegs) or dict(zip(pegs, letters, strict=True))
