"""Refuses a list of moves that we may have misread, because no verdict is better than a wrong one.

For example, in an unknown language we assume that the first peg on a line is the source. If the
very first move is then illegal, our assumption may be wrong and the program right. So the list is
reported as unreadable, with advice on how to describe its wording, and not as illegal.

The moves for one tower are a "run", and a list may have several. A run's "fault" is its first move
that breaks a rule or names the wrong disk. Every function here raises Unreadable, or does nothing.
"""

from hanoi.checking.refusals import GIVE_A_PATTERN
from hanoi.checking.replay import FaultyMove, RunReplay
from hanoi.checking.report import DAMAGED_MOVE, UNCLEAR, Report, Unreadable
from hanoi.checking.runs import RunSplitter
from hanoi.checking.text.reader import MoveListReader
from hanoi.checking.text.wording import Wording
from hanoi.core.message import Message
from hanoi.core.notation import Flags

_CHECK_ONE_RUN = Message("Check one run at a time, or leave the boards out.")
# Once this many moves have named the right disk, we trust that their numbers really are disks.
_MOVES_THAT_PROVE_DISK_NUMBERS = 3


def refuse_if_lines_are_unclear(
    reader: MoveListReader, splitter: RunSplitter, flags: Flags
) -> None:
    """Refuse a list that has been read, unless it is clear which moves and runs it has."""
    _refuse_text_inside_a_run(reader, splitter)
    _refuse_unreliable_split(reader, splitter.runs)
    if reader.wording and reader.moves:  # The wording is what we have learnt of how a move looks.
        _refuse_crash_between_moves(reader)
        _refuse_chance_move(reader, reader.wording, flags)
        _refuse_ambiguous_peg_letters(reader, reader.wording, flags)


def refuse_if_fault_may_be_misread(report: Report, reader: MoveListReader) -> None:
    """Refuse a run that has been judged, if its fault may be ours and not the program's."""
    assert report.replay
    fault = report.replay.fault
    if fault and reader.wording:
        if reader.wording.is_foreign:
            _refuse_possibly_swapped_pegs(fault, report, moves_in_list=len(reader.moves))
        if reader.wording.disk_is_a_guess:
            _refuse_possibly_misread_disk(fault, report)


def _refuse_text_inside_a_run(reader: MoveListReader, splitter: RunSplitter) -> None:
    """Text between two moves of one run may be a move with a typing mistake.

    A heading such as "With 3 disks:" is let through if all the moves are legal, because that shows
    that no move is missing.
    """
    run_boundaries = {0, *(run.end_index for run in splitter.runs)}
    all_moves_are_legal = not splitter.unsplit.fault
    for move_index, text_lines in reader.skipped.text_before_move.items():
        is_harmless = all_moves_are_legal and reader.skipped.has_size_heading_before(move_index)
        if move_index not in run_boundaries and not is_harmless:
            raise text_lines[0].refusal(DAMAGED_MOVE)


def _refuse_unreliable_split(reader: MoveListReader, runs: list[RunReplay]) -> None:
    """An extra blank line may have been taken for the start of a run, although it is an empty peg.

    That can happen if the program prints the board after each move. We notice it because the number
    of blank lines between two moves, called their gap, then varies inside the runs too.
    """
    may_print_boards = reader.skipped.count >= len(reader.moves)
    if len(runs) == 1 or not may_print_boards:
        return
    gaps_inside_runs: set[int] = set()
    for run in runs:
        second_move = run.first_index + 1  # The gap before the first move lies outside the run.
        gaps_inside_runs.update(reader.moves.gaps[second_move : run.end_index])
    if len(gaps_inside_runs) > 1:
        why = Message("It is not clear whether a new run begins here")
        line, text = reader.moves.line_of(runs[1].first_index)
        raise Unreadable(why, line, text, _CHECK_ONE_RUN)


def _refuse_crash_between_moves(reader: MoveListReader) -> None:
    """An error message between two moves may have taken the place of a move."""
    crash = reader.crash_detector.crash
    line_of_first_move, _ = reader.moves.line_of(0)
    line_of_last_move, _ = reader.moves.line_of(len(reader.moves) - 1)
    if crash and line_of_first_move < crash.line < line_of_last_move:
        raise Unreadable(DAMAGED_MOVE, crash.line, crash.error)


def _refuse_chance_move(reader: MoveListReader, wording: Wording, flags: Flags) -> None:
    """A single move among many other lines is believed only if the puzzle has one disk."""
    classifier = wording.classifier  # This is None with `--pattern`, which leaves nothing to guess.
    if classifier and classifier.only_move_may_be_chance and flags.known_disk_count != 1:
        line, text = reader.moves.line_of(0)
        raise Unreadable(UNCLEAR, line, text)


def _refuse_ambiguous_peg_letters(reader: MoveListReader, wording: Wording, flags: Flags) -> None:
    """If the pegs are "red", "green" and "blue", we cannot know which one `--goal C` means."""
    user_gave_peg_letters = flags.goal or flags.start
    if user_gave_peg_letters and not wording.naming.knows_b_from_c:
        why = Message(
            "It is not clear whether {b} or {c} is the last peg",
            b=wording.labels.peg("B"),
            c=wording.labels.peg("C"),
        )
        line, text = reader.moves.line_of(0)
        raise Unreadable(why, line, text)


def _refuse_possibly_swapped_pegs(fault: FaultyMove, report: Report, moves_in_list: int) -> None:
    """In an unknown language, a first move that fails may have been read backwards."""
    assert report.illegal_move
    source, target = fault.route
    # Read backwards, the move would take a disk from `target`. The position has each disk's peg.
    works_backwards = source != target and target in report.position
    may_be_swapped = report.illegal_move.breaks_a_rule and works_backwards
    may_be_a_prompt = moves_in_list == 1  # "Last peg (B/C):" looks like a move from B to C.
    if fault.move_number == 1 and (may_be_swapped or may_be_a_prompt):
        why = Message("It is not clear which of the two pegs is “from”, and which is “to”")
        raise Unreadable(why, fault.line, fault.text, GIVE_A_PATTERN)


def _refuse_possibly_misread_disk(fault: FaultyMove, report: Report) -> None:
    """If the 2 in "2: A -> C" is the wrong disk, then it may be no disk at all, but a step."""
    assert report.illegal_move
    only_the_number_is_wrong = not report.illegal_move.breaks_a_rule
    is_early = fault.move_number <= _MOVES_THAT_PROVE_DISK_NUMBERS
    # A diagnosis means that a known bug prints these very numbers, so they are disks.
    if only_the_number_is_wrong and is_early and not report.diagnosis:
        why = Message("It is not clear whether the other number on this line is the disk")
        raise Unreadable(why, fault.line, fault.text, GIVE_A_PATTERN)
