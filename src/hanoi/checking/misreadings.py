"""Refuses a list of moves that we may have misread, because no verdict is better than a wrong one.

For example, in an unknown language we assume that the first peg on a line is the source. If the
very first move is then illegal, our assumption may be wrong and the program right. So the list is
reported as unreadable, with advice on how to describe its wording, and not as illegal.

A program may solve several towers, and the moves for one tower are a "run". `check_reading` is
called once all the moves have been read, and `refuse_if_misread` once a run has been judged. Each
private `_check_` function raises Unreadable for one kind of doubt.
"""

from hanoi.checking.refusals import GIVE_A_PATTERN
from hanoi.checking.replay import FaultyMove
from hanoi.checking.report import DAMAGED_MOVE, UNCLEAR, Report, Unreadable
from hanoi.checking.runs import RunSplitter
from hanoi.checking.text.reader import MoveListReader
from hanoi.checking.text.wording import Wording
from hanoi.core.message import Message
from hanoi.core.notation import Flags

_CHECK_ONE_RUN = Message("Check one run at a time, or leave the boards out.")
# If the first three moves have the numbers 1, 2, 1, then those are disks and not steps.
_MOVES_THAT_PROVE_DISK_NUMBERS = 3


def check_reading(reader: MoveListReader, runs: RunSplitter, flags: Flags) -> None:
    """Raise Unreadable unless we are sure which lines are moves, and where each run begins.

    `flags` has the puzzle's options, such as `--goal`.
    """
    _check_text_between_moves(reader, runs)
    _check_blank_lines_between_runs(reader, runs)
    if reader.wording and reader.moves:  # At least one move was read.
        _check_crash_between_moves(reader)
        _check_lone_move(reader, reader.wording, flags)
        _check_order_of_pegs(reader, reader.wording, flags)


def _check_text_between_moves(reader: MoveListReader, runs: RunSplitter) -> None:
    """Refuse other text in the middle of a run, since it may be a move with a typing mistake.

    A heading such as "With 3 disks:" is let through if all the moves are legal, because that shows
    that no move is missing.
    """
    run_boundaries = {0, *(run.end_index for run in runs.replays)}
    all_moves_are_legal = not runs.whole.fault
    for index, lines in reader.skipped.text_above.items():
        if index in run_boundaries:
            continue
        is_harmless = all_moves_are_legal and reader.skipped.has_size_heading_above(index)
        if not is_harmless:
            raise lines[0].refusal(DAMAGED_MOVE)


def _check_blank_lines_between_runs(reader: MoveListReader, runs: RunSplitter) -> None:
    """Refuse moves that we may have split into runs at a blank line inside a printed board.

    A gap is the number of blank or text lines above a move, and an extra wide gap suggests a new
    run. But some programs print the board after each move, with a blank line for an empty peg.
    Their gaps vary even within one run, and then a wide gap proves nothing.
    """
    has_a_skipped_line_per_move = reader.skipped.count >= len(reader.moves)
    if len(runs.replays) == 1 or not has_a_skipped_line_per_move:
        return  # Nothing was split, or there are too few other lines for a board after each move.
    gap_widths_inside_runs: set[int] = set()
    for run in runs.replays:
        second_move = run.first_index + 1  # The gap above the first move lies outside the run.
        gap_widths_inside_runs.update(reader.moves.gaps[second_move : run.end_index])
    if len(gap_widths_inside_runs) > 1:
        why = Message("It is not clear whether a new run begins here")
        line, text = reader.moves.line_of(runs.replays[1].first_index)
        raise Unreadable(why, line, text, _CHECK_ONE_RUN)


def _check_crash_between_moves(reader: MoveListReader) -> None:
    """Refuse an error message between two moves, since it may have taken the place of a move."""
    crash = reader.crash_detector.crash
    line_of_first_move, _ = reader.moves.line_of(0)
    line_of_last_move, _ = reader.moves.line_of(len(reader.moves) - 1)
    if crash and line_of_first_move < crash.line < line_of_last_move:
        raise Unreadable(DAMAGED_MOVE, crash.line, crash.error)


def _check_lone_move(reader: MoveListReader, wording: Wording, flags: Flags) -> None:
    """Refuse a long text in which one line looks like a move, unless the puzzle has one disk."""
    # The classifier guesses which lines are moves. With `--pattern` there is none, and no doubt.
    has_a_lone_move = wording.classifier and wording.classifier.has_a_lone_move
    if has_a_lone_move and flags.known_disk_count != 1:
        line, text = reader.moves.line_of(0)
        raise Unreadable(UNCLEAR, line, text)


def _check_order_of_pegs(reader: MoveListReader, wording: Wording, flags: Flags) -> None:
    """Refuse "--goal C" for pegs such as "red" and "blue", since either of them could be C."""
    flags_name_pegs = flags.goal or flags.start
    knows_which_name_is_c = wording.naming.is_ordered
    if flags_name_pegs and not knows_which_name_is_c:
        why = Message(
            "It is not clear whether {b} or {c} is the last peg",
            b=wording.labels.peg("B"),
            c=wording.labels.peg("C"),
        )
        line, text = reader.moves.line_of(0)
        raise Unreadable(why, line, text)


def refuse_if_misread(report: Report, reader: MoveListReader) -> None:
    """Raise Unreadable if the report blames a move that may only have been misread."""
    assert report.replay
    fault = report.replay.fault
    wording = reader.wording
    if not fault or not wording:
        return
    # In a list in an unknown language, the first peg on a line was assumed to be the source.
    if wording.is_foreign and _pegs_may_be_misread(fault, report, moves_in_list=len(reader.moves)):
        why = Message("It is not clear which of the two pegs is “from”, and which is “to”")
        raise Unreadable(why, fault.line, fault.text, GIVE_A_PATTERN)
    if wording.disk_is_a_guess and _disk_may_be_misread(fault, report):
        why = Message("It is not clear whether the other number on this line is the disk")
        raise Unreadable(why, fault.line, fault.text, GIVE_A_PATTERN)


def _pegs_may_be_misread(fault: FaultyMove, report: Report, moves_in_list: int) -> bool:
    """Return whether the very first move fails in a way that suggests swapped pegs."""
    assert report.illegal_move
    if fault.number > 1:
        return False
    if moves_in_list == 1:
        return True  # The line may be a prompt such as "Last peg (B/C):".
    source, target = fault.route
    # Read backwards, the move would take a disk from `target`, which must then hold one.
    target_has_a_disk = target in report.position  # The position has each disk's peg.
    is_possible_backwards = source != target and target_has_a_disk
    return report.illegal_move.breaks_a_rule and is_possible_backwards


def _disk_may_be_misread(fault: FaultyMove, report: Report) -> bool:
    """Return whether the number that was read as the disk may be something else, such as a step.

    That is so if one of the first moves fails only because it names the wrong disk, and no typical
    mistake explains that. After a few moves with the right numbers, we trust them to be disks.
    """
    assert report.illegal_move
    if report.illegal_move.breaks_a_rule or report.diagnosis:
        return False
    return fault.number <= _MOVES_THAT_PROVE_DISK_NUMBERS
