"""Writes the report on a fault, which is a move that breaks a rule or names the wrong disk.

    Illegal at move 2 (line 3). Disk 2 is larger than disk 1, so it cannot go on top.
      Line 3: A -> B

The report uses the checked program's own labels. If the program calls its pegs "left" and "right",
and counts its disks from 0, then so does the report.
"""

from hanoi.checking.moves import NO_DISK, OUT_OF_RANGE_DISK, ProgramLabels
from hanoi.checking.replay import FaultyMove, RunReplay
from hanoi.checking.report import FaultExplanation, Outcome, Report
from hanoi.checking.text.tokens import LONGEST_MOVE_LINE, clean
from hanoi.core.board import Board, Move, top_disk
from hanoi.core.errors import IllegalMove
from hanoi.core.message import Message, printable
from hanoi.core.puzzle import Puzzle


def report_on_fault(
    fault: FaultyMove, run: RunReplay, puzzle: Puzzle, labels: ProgramLabels
) -> Report:
    """Return a report that says where the faulty move is, and why it cannot be made."""
    explanation = _explain(fault, run, puzzle, labels)
    summary = Message(
        "Illegal at move {move} (line {line}). {why}.",
        move=fault.move_number,
        line=fault.line,
        why=explanation.why,
    )
    report = Report(
        Outcome.ILLEGAL, summary, illegal_move_number=fault.move_number, line=fault.line
    )
    report.illegal_move = explanation
    if fault.text:
        report.details.append(quote_line(fault.line, fault.text))

    source = fault.route.source
    starts_from_an_empty_peg = fault.move_number == 1 and source not in puzzle.start
    if starts_from_an_empty_peg and puzzle.moves_a_whole_tower and not run.flags.start:
        # The program may be right, and only have its tower on another peg than we assumed.
        name = labels.peg(source)
        hint = Message("If the tower starts on {name}, add --start {peg}.", name=name, peg=source)
        report.details.append(hint)
    return report


def _explain(
    fault: FaultyMove, run: RunReplay, puzzle: Puzzle, labels: ProgramLabels
) -> FaultExplanation:
    """Say which rule the move breaks, or else that it names the wrong disk."""
    position = run.last_position(puzzle.disks)
    source, target = fault.route
    move = Move(top_disk(position, source), source, target)
    try:
        Board(position, puzzle.rules).validate(source, target)
    except IllegalMove as error:
        rule = _with_program_labels(error.message, run, labels)
        printed_number = run.printed_numbers[fault.move_number - 1]
        why = _with_note_on_top_disk(rule, move, printed_number, run, labels)
        return FaultExplanation(move, why, breaks_a_rule=True)
    # The board allows the move, so the fault can only be in the disk number that was printed.
    why = Message(
        "It names the wrong disk: the top disk on {peg} is disk {disk}",
        peg=labels.peg(source),
        disk=run.printed_number_of(move.disk),
    )
    return FaultExplanation(move, why, breaks_a_rule=False)


def _with_note_on_top_disk(
    rule: Message, move: Move, printed_number: int, run: RunReplay, labels: ProgramLabels
) -> Message:
    """Return the broken rule, with a note if the line names a disk other than the top one.

    The rule speaks of the top disk, which would puzzle a user whose line does not mention it.
    """
    source_is_empty = move.disk == 0
    line_names_no_disk = printed_number in (NO_DISK, OUT_OF_RANGE_DISK)
    if source_is_empty or line_names_no_disk:
        return rule
    disk_on_top = run.printed_number_of(move.disk)
    if printed_number == disk_on_top:
        return rule
    return Message(
        "Peg {peg} has disk {disk} on top, not disk {named}. {rule}",
        peg=labels.peg(move.source),
        disk=disk_on_top,
        named=printed_number,
        rule=rule,
    )


def _with_program_labels(message: Message, run: RunReplay, labels: ProgramLabels) -> Message:
    """Return a message about the board, with the program's own names for pegs and disks."""
    values = dict(message.values)  # These fill the message's fields, such as "{peg}" and "{disk}".
    for name, value in message.values.items():
        if name in ("peg", "source", "target"):
            values[name] = labels.peg(str(value))
        elif name in ("disk", "below") and isinstance(value, int):
            values[name] = run.printed_number_of(value)
    return message.with_values(values)


def quote_line(line: int, text: str) -> Message:
    """Return a message that quotes a line of output, shortened and made safe to print."""
    return Message(
        "Line {line}: {text}", line=line, text=printable(clean(text[:LONGEST_MOVE_LINE]))
    )
