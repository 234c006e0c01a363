"""Decides which of our pegs A, B and C each of a program's own peg names stands for.

If the first call is `hanoi(3, "red", "green", "blue")`, with the source first and the target last,
the answer is {"red": "A", "green": "B", "blue": "C"}. The names are found in one of three ways:

1. Most programs only pass the names to their calls, and the first call gives their order.
2. Some keep the disks of each peg in a Python list, and pass those lists. The list that starts with
   all the disks is then the source, wherever it stands in the call.
3. If such lists are not passed to the calls, the names come from the moves between the lists.
"""

from hanoi.checking import letters_for_peg_names
from hanoi.stepping.recording import Recording


def peg_letters(
    first_call_pegs: list[str], all_call_pegs: list[str], recording: Recording, role_letters: str
) -> dict[str, str]:
    """Return the letter for each peg name, or {} unless the program has two or three pegs.

    `first_call_pegs` has the pegs that were passed to the first call, and `all_call_pegs` has those
    that were passed to any call.

    Names with a known order, such as 1, 2, 3, become A, B, C. Any others get a letter by their
    role: `role_letters` has the letters of the source, the spare and the target, such as "ABC".
    """
    names = _names_in_order(first_call_pegs, all_call_pegs, recording)
    if len(names) == 3:
        letters = role_letters
    elif len(names) == 2:
        source_letter, target_letter = role_letters[0], role_letters[-1]
        letters = source_letter + target_letter
    else:
        return {}
    return letters_for_peg_names(names) or dict(zip(names, letters, strict=True))


def _names_in_order(
    first_call_pegs: list[str], all_call_pegs: list[str], recording: Recording
) -> list[str]:
    """Return the program's peg names, with the source first and the target last."""
    if not recording.tower_list:  # No list starts with all the disks, which is case 1 above.
        return _with_spare(first_call_pegs, all_call_pegs)

    source = recording.tower_list.name
    if source in first_call_pegs:  # The lists are passed to the calls, which is case 2.
        other_pegs = [name for name in first_call_pegs if name != source]
        return _starting_with(source, _with_spare(other_pegs, all_call_pegs))

    moves = recording.list_moves  # In case 3, only these moves name the lists.
    list_names = [name for move in moves for name in (move.source, move.target) if name]
    # The last move goes to the target, unless it puts a disk back on the source.
    last_list = list_names[-1:]
    return _starting_with(source, _with_spare(last_list, list_names))


def _starting_with(source: str, names: list[str]) -> list[str]:
    return [source, *(name for name in names if name != source)]


def _with_spare(ordered: list[str], all_names: list[str]) -> list[str]:
    """Return `ordered`, with any other of the names put just before its last, the target.

    For example, `hanoi(3, "L", "R")` has no spare, and only its inner calls are given "M".
    """
    spares = [name for name in all_names if name not in ordered]
    before_target, target = ordered[:-1], ordered[-1:]
    return list(dict.fromkeys(before_target + spares + target))  # This drops repeats.
