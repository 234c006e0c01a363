"""Finds where the next puzzle begins, in the output of a program that solves several in a row.

The moves for one puzzle are a "run". A run always begins with a move from the start peg, but many
other moves come from there too. So the lines that are printed just before the move decide:

- A "size heading", such as "With 2 disks:", is a strong sign of a new run.
- A "break", which is any other text or an extra blank line, is a weak sign.

The caller has played the moves as a single run, until one failed. That move is the "fault". It may
be a real mistake, or it may come from playing a new run on the board that the old one has left:

    A -> C      This finishes a puzzle with one disk.
    Next:       This is a break.
    A -> B      The new run begins here, but the move happens to be legal on the old board.
    A -> C      This is the fault, because the old run's disk is still on C.

Every `index` here is that of a move in the log, which holds the moves of all the runs.
"""

from collections.abc import Iterable, Iterator
from itertools import chain

from hanoi.checking.moves import LARGEST_GAP, ROUTES, MoveLog
from hanoi.checking.replay import RunReplay
from hanoi.checking.text.skipped import SkippedLines
from hanoi.core.puzzle import is_tower

# A new run soon fails on the old board, so we look for a break only this far back from the fault.
_MOST_MOVES_FROM_BREAK_TO_FAULT = 16


def start_of_next_run(run: RunReplay, skipped: SkippedLines) -> int | None:
    """Return the index at which another run begins, or None if all the moves belong to `run`."""
    if run.fault:
        candidates: Iterable[int] = chain(
            _starts_that_explain_the_fault(run, skipped), _starts_after_a_real_mistake(run, skipped)
        )
    else:
        candidates = _after_a_size_heading(range(run.first_index + 1, run.end_index), skipped)
    for index in candidates:
        if ROUTES[run.log.routes[index]].source == run.start_peg:
            return index
    return None


def _starts_that_explain_the_fault(run: RunReplay, skipped: SkippedLines) -> Iterator[int]:
    """Up to the fault, trust any size heading. Trust a break only if it follows a solved puzzle."""
    fault_index = run.index_of_fault_or_end
    second_move = run.first_index + 1
    yield from _after_a_size_heading(range(second_move, fault_index + 1), skipped)

    earliest = max(second_move, fault_index - _MOST_MOVES_FROM_BREAK_TO_FAULT)
    back_from_fault = reversed(range(earliest, fault_index + 1))
    for index in _after_a_break(back_from_fault, run.log, skipped):
        if _is_solved_before(index, run):
            yield index


def _starts_after_a_real_mistake(run: RunReplay, skipped: SkippedLines) -> Iterator[int]:
    """After the fault, trust a mere break only if the output is known to have several runs."""
    after_fault = range(run.index_of_fault_or_end + 1, run.end_index)
    has_an_earlier_run = run.first_index > 0
    if has_an_earlier_run:
        return _after_a_break(after_fault, run.log, skipped)
    return _after_a_size_heading(after_fault, skipped)


def _after_a_size_heading(indexes: range, skipped: SkippedLines) -> Iterator[int]:
    for index in skipped.text_before_move:  # There are far fewer of these keys than of `indexes`.
        if index in indexes and skipped.has_size_heading_before(index):
            yield index


def _after_a_break(indexes: Iterable[int], log: MoveLog, skipped: SkippedLines) -> Iterator[int]:
    # A move's gap is the number of blank or text lines before it. Some programs print a blank line
    # after every move, so only a gap above the smallest is a break.
    gaps = log.gaps[1:]
    # This is `min(gaps)`, but much quicker for millions of moves.
    smallest_gap = next((gap for gap in range(LARGEST_GAP + 1) if gap in gaps), 0)
    for index in indexes:
        if index in skipped.text_before_move or log.gaps[index] > smallest_gap:
            yield index


def _is_solved_before(index: int, run: RunReplay) -> bool:
    """Return whether all the disks moved so far are together, on a peg other than the start."""
    moves_played = index - run.first_index
    largest_disk_moved = max(run.moved_disks[:moves_played])
    position = run.position_after(moves_played, disks=largest_disk_moved)  # An example is "CCC".
    return is_tower(position) and position[0] != run.start_peg
