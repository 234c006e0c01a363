"""Words the outcome of a list that could be read: illegal, unfinished, solved or optimal."""

from dataclasses import replace

from hanoi.checking.replay import Fault, Replay
from hanoi.checking.report import Report
from hanoi.checking.tokens import LONGEST_MOVE, clean
from hanoi.core.board import Board, Move, top_disk
from hanoi.core.errors import IllegalMove
from hanoi.core.message import Message, quoted
from hanoi.core.puzzle import Puzzle
from hanoi.core.solver import count, last_unwasted


def illegal_report(puzzle: Puzzle, position: str, replay: Replay, fault: Fault) -> Report:
    """For a list with a fault. `position` is the one just before it."""
    source, target = fault.route
    disk = top_disk(position, source)
    summary = Message(
        "Illegal at move {move} (line {line}). {why}.",
        move=fault.move,
        line=fault.line,
        why=_why_illegal(Board(position, puzzle.rules), replay, fault),
    )
    details = [quote_line(fault.line, fault.text)]
    starts_on_empty_peg = fault.move == 1 and not disk
    if starts_on_empty_peg and puzzle.is_tower:
        details.append(Message("If the tower starts on {peg}, add --start {peg}.", peg=source))
    refused = Move(disk, source, target)
    return Report("illegal", summary, details, refused=refused, move=fault.move, line=fault.line)


def _why_illegal(board: Board, replay: Replay, fault: Fault) -> Message:
    """The rule that the move breaks. If it breaks none, its line must name the wrong disk."""
    try:
        move = board.validate(fault.route.source, fault.route.target)
    except IllegalMove as refusal:
        return refusal.message
    number = move.disk
    if replay.moved_disks:  # The earlier moves show how the list itself would number this disk.
        number = max(replay.numberings.likeliest.number_of(move.disk), 0)
    return Message(
        "It names the wrong disk: the top disk on {peg} is disk {disk}",
        peg=move.source,
        disk=number,
    )


def legal_report(puzzle: Puzzle, position: str, replay: Replay) -> Report:
    """For a list with no fault. `position` is the one at its end."""
    moves, minimum = replay.total_moves, count(puzzle)
    is_solved = position == puzzle.goal
    if is_solved and moves == minimum:
        summary = Message("Optimal: {n} {n:move|moves}, the fewest possible.", n=moves)
        return Report("optimal", summary, remaining=0)

    distances_are_known = puzzle.disks <= puzzle.rules.most_disks
    if is_solved:
        summary = Message(
            "Solved in {n} moves, with {extra} extra {extra:move|moves}.",
            n=moves,
            extra=moves - minimum,
        )
        report = Report("solved", summary, remaining=0)
    elif distances_are_known:
        remaining = count(replace(puzzle, start=position))
        summary = Message(
            "Unfinished: after {n} {n:move|moves}, {left} {left:remains|remain}.",
            n=moves,
            left=remaining,
        )
        report = Report("unfinished", summary, remaining=remaining)
    else:
        summary = Message(
            "Unfinished after {n} {n:move|moves}. How many remain is known up to {limit} disks.",
            n=moves,
            limit=puzzle.rules.most_disks,
        )
        report = Report("unfinished", summary)

    if distances_are_known and (first_wasted := _first_wasted(puzzle, replay, minimum)):
        report.first_wasted = first_wasted
        report.summary = Message(
            "{verdict} The first wasted move is move {move} (line {line}).",
            verdict=summary,
            move=first_wasted,
            line=replay.line_of(first_wasted),
        )
    return report


def _first_wasted(puzzle: Puzzle, replay: Replay, minimum: int) -> int | None:
    """The number of the first move that leaves every shortest way, if any does."""

    def waste_after(moves: int) -> int:
        position = replay.position_after(moves, puzzle.disks)
        remaining = count(replace(puzzle, start=position))
        return moves + remaining - minimum

    if waste_after(replay.total_moves) == 0:
        return None
    return last_unwasted(waste_after, replay.total_moves) + 1


def quote_line(line: int, text: str) -> Message:
    """A line of the list with its number, short and safe to print."""
    return Message("Line {line}: {text}", line=line, text=quoted(clean(text[:LONGEST_MOVE])))
