"""What a run's moves amount to: illegal, unfinished, solved or optimal."""

from dataclasses import replace

from hanoi.checking.batch import STRANGE_DISK
from hanoi.checking.crashes import Crash
from hanoi.checking.diagnosis import ADVICE, Moves, diagnose
from hanoi.checking.inference import with_nearest_goal
from hanoi.checking.labels import Labels
from hanoi.checking.replay import Fault, Replay
from hanoi.checking.report import Refusal, Report
from hanoi.checking.tokens import LONGEST_MOVE, clean
from hanoi.core.board import Board, Move, top_disk
from hanoi.core.errors import IllegalMove
from hanoi.core.message import Message, quoted
from hanoi.core.notation import Flags
from hanoi.core.puzzle import Puzzle
from hanoi.core.solver import count, last_unwasted


def report_on(replay: Replay, puzzle: Puzzle, flags: Flags, labels: Labels) -> Report:
    """Settle the goal where `flags` leave it open, and measure a run against the shortest way."""
    position = replay.last_position(puzzle.disks)
    if labels.fixes_goal and not (flags.goal or flags.scramble):
        flags = flags._replace(goal=puzzle.goal[0])
    if puzzle.is_tower and not (flags.goal or flags.scramble):
        puzzle = with_nearest_goal(puzzle, position)
    if replay.fault:
        report = _illegal(puzzle, position, replay, replay.fault, labels)
    else:
        report = _legal(puzzle, position, replay.total_moves)
    report.puzzle, report.position, report.labels = puzzle, position, labels
    report.first_move = replay.first
    report.routes = replay.routes[: len(replay.moved_disks)]
    report.disk_numbers = [_own_number(replay, disk) for disk in range(puzzle.disks + 1)]
    report.moves, report.minimum = replay.total_moves, count(puzzle)
    if report.kind != "optimal":
        _add_first_wasted(report, puzzle, replay)
        report.diagnosis, report.advice = diagnose(Moves(replay.routes, replay.named_disks), flags)
    return report


def add_crash(report: Report, crash: Crash) -> None:
    """A run that ends in a crash has not finished, wherever its disks are."""
    if report.kind == "illegal":
        report.warnings.append(Message("Later it crashed: {error}", error=crash.error))
    else:
        report.kind, report.diagnosis = "unfinished", None
        report.summary = Message(
            "Unfinished: the program crashed after {n} {n:move|moves}. {error}",
            n=report.moves,
            error=crash.error,
        )
    report.diagnosis = report.diagnosis or crash.diagnosis
    report.advice = ADVICE.get(report.diagnosis)


def _illegal(puzzle: Puzzle, position: str, replay: Replay, fault: Fault, labels: Labels) -> Report:
    """For a run with a fault. `position` is the one just before it."""
    source, target = fault.route
    disk = top_disk(position, source)
    breaks_a_rule = True
    try:
        Board(position, puzzle.rules).validate(source, target)
    except IllegalMove as refusal:
        why = refusal.message
    else:
        breaks_a_rule = False
        why = Message(
            "It names the wrong disk: the top disk on {peg} is disk {disk}", peg=source, disk=disk
        )
    why = _in_own_terms(why, replay, labels)
    named = replay.named_disks[fault.move - 1]
    if breaks_a_rule and disk and named < STRANGE_DISK and named != _own_number(replay, disk):
        why = Message(  # Or the rule would speak of a disk that the line does not.
            "Peg {peg} has disk {disk} on top, not disk {named}. {rule}",
            peg=labels.peg(source),
            disk=_own_number(replay, disk),
            named=named,
            rule=why,
        )
    summary = Message(
        "Illegal at move {move} (line {line}). {why}.", move=fault.move, line=fault.line, why=why
    )
    report = Report("illegal", summary, move=fault.move, line=fault.line)
    report.refusal = Refusal(Move(disk, source, target), why, breaks_a_rule)
    if fault.text:
        report.details.append(quote_line(fault.line, fault.text))
    if fault.move == 1 and not disk and puzzle.is_tower:
        report.details.append(
            Message(
                "If the tower starts on {name}, add --start {peg}.",
                name=labels.peg(source),
                peg=source,
            )
        )
    return report


def _in_own_terms(message: Message, replay: Replay, labels: Labels) -> Message:
    """A message about the board, with the program's own names for the pegs and the disks."""
    values = dict(message.values)
    for name, value in message.values.items():
        if name in ("peg", "source", "target"):
            values[name] = labels.peg(str(value))
        elif name in ("disk", "below") and isinstance(value, int):
            values[name] = _own_number(replay, value)
    return Message(message.template, **values)


def _own_number(replay: Replay, disk: int) -> int:
    """The number that the program's earlier moves show it would give this disk."""
    return max(replay.numberings.likeliest.number_of(disk), 0) if replay.moved_disks else disk


def _legal(puzzle: Puzzle, position: str, moves: int) -> Report:
    """For a run with no fault. `position` is the one at its end."""
    extra = moves - count(puzzle)
    if position == puzzle.goal and not extra:
        summary = Message("Optimal: {n} {n:move|moves}, the fewest possible.", n=moves)
        return Report("optimal", summary, remaining=0)
    if position == puzzle.goal:
        summary = Message(
            "Solved in {n} moves, with {extra} extra {extra:move|moves}.", n=moves, extra=extra
        )
        return Report("solved", summary, remaining=0)
    if puzzle.disks > puzzle.rules.most_disks:
        summary = Message(
            "Unfinished after {n} {n:move|moves}. How many remain is known up to {limit} disks.",
            n=moves,
            limit=puzzle.rules.most_disks,
        )
        return Report("unfinished", summary)
    remaining = count(replace(puzzle, start=position))
    summary = Message(
        "Unfinished: after {n} {n:move|moves}, {left} {left:remains|remain}.",
        n=moves,
        left=remaining,
    )
    return Report("unfinished", summary, remaining=remaining)


def _add_first_wasted(report: Report, puzzle: Puzzle, replay: Replay) -> None:
    """Name the first move that leaves every shortest way, if a legal one does."""
    if puzzle.disks > puzzle.rules.most_disks:
        return
    minimum, legal_moves = count(puzzle), len(replay.moved_disks)

    def waste_after(moves: int) -> int:
        position = replay.position_after(moves, puzzle.disks)
        return moves + count(replace(puzzle, start=position)) - minimum

    if waste_after(legal_moves):
        report.first_wasted = last_unwasted(waste_after, legal_moves) + 1
        report.summary = Message(
            "{verdict} The first wasted move is move {move} (line {line}).",
            verdict=report.summary,
            move=report.first_wasted,
            line=replay.line_of(report.first_wasted),
        )


def quote_line(line: int, text: str) -> Message:
    """A line of the list with its number, short and safe to print."""
    return Message("Line {line}: {text}", line=line, text=quoted(clean(text[:LONGEST_MOVE])))
