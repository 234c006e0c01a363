"""Decides which of our pegs A, B and C each of a program's own peg names stands for.

If the first call is `hanoi(3, "red", "green", "blue")`, with the source first and the target last,
the answer is {"red": "A", "green": "B", "blue": "C"}. `CallTree.letters` is the only caller.
"""

from hanoi.checking import letters_for_peg_names
from hanoi.stepping.recording import Recording


def peg_letters(
    first_call_pegs: list[str], all_call_pegs: list[str], recording: Recording, by_role: str
) -> dict[str, str]:
    """Return the letter for each peg name, or {} unless the program has two or three pegs.

    Names with a known order, such as 1, 2, 3, become A, B, C. Any others get a letter by their
    role: `by_role` has the letters of the source, the spare and the target, such as "ABC".
    """
    names = _names_by_role(first_call_pegs, all_call_pegs, recording)
    if len(names) == 3:
        letters = by_role
    elif len(names) == 2:
        source_letter, target_letter = by_role[0], by_role[-1]
        letters = source_letter + target_letter
    else:
        return {}
    return letters_for_peg_names(names) or dict(zip(names, letters, strict=True))


def _names_by_role(
    first_call_pegs: list[str], all_call_pegs: list[str], recording: Recording
) -> list[str]:
    """Return the program's peg names, with the source first and the target last."""
    if not recording.tower_list:
        return _with_spare(first_call_pegs, all_call_pegs)

    # The program keeps its disks in lists, and the list that starts full is the source.
    source = recording.tower_list.name
    if source in first_call_pegs:
        other_pegs = [name for name in first_call_pegs if name != source]
        return _with_spare([source, *other_pegs], all_call_pegs)

    # The calls do not name the lists, so the names are taken from the moves between the lists.
    moves = recording.list_moves
    list_names = [name for move in moves for name in (move.source, move.target) if name]
    target = list_names[-1] if list_names else source  # The last move goes to the target.
    return _with_spare([source] if target == source else [source, target], list_names)


def _with_spare(ordered: list[str], all_names: list[str]) -> list[str]:
    """Put any name that `ordered` lacks before its last one, which is the target.

    For example, `hanoi(3, "L", "R")` has no spare, and only its inner calls are given "M".
    """
    spares = [name for name in all_names if name not in ordered]
    before_target, target = ordered[:-1], ordered[-1:]
    return list(dict.fromkeys(before_target + spares + target))  # This drops repeats.
