"""This module judges one run of moves as illegal, unfinished, solved or optimal.

A run is one attempt to solve one tower. The flags are options such as `--disks` and `--goal`. Where
they do not give the number of disks or the goal, those are inferred from the moves.

A position is one peg letter per disk, smallest first, such as "BAA". A run's fault is its first
move that breaks a rule or names the wrong disk.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from hanoi.checking.moves import (
    NO_DISK,
    OUT_OF_RANGE_DISK,
    ROUTES,
    MoveLog,
    ProgramLabels,
    Route,
    disk_code,
)
from hanoi.checking.replay import FaultyMove, RunReplay
from hanoi.checking.report import FaultExplanation, Outcome, Report
from hanoi.checking.slips import diagnose
from hanoi.checking.text.tokens import LONGEST_MOVE, clean
from hanoi.core.board import Board, Move, top_disk
from hanoi.core.errors import IllegalMove
from hanoi.core.message import Message, Plural, quoted
from hanoi.core.notation import Flags
from hanoi.core.puzzle import MAX_DISKS, Puzzle
from hanoi.core.solver import count, last_unwasted


def judge_moves(moves: Sequence[Move], flags: Flags, peg_names: Mapping[str, str]) -> Report:
    """Judge moves that need not be read from a text. A move's disk is 0 if it names no disk.

    Where the report would give a line number, it gives the number of the move.
    """
    routes = bytes(ROUTES.index(Route(move.source, move.target)) for move in moves)
    disks = bytes(disk_code(move.disk) if move.disk else NO_DISK for move in moves)
    log = MoveLog()
    log.add(routes, disks, range(1, len(moves) + 1), texts=())
    labels = ProgramLabels(peg_names, has_disk_numbers=any(move.disk for move in moves))
    return judge(RunReplay(log, flags, end=len(log)), labels)


def with_disks(report: Report, disks: int) -> Report:
    """Judge a report's moves again, as moves of a tower of that size."""
    run = report.replay
    assert run
    flags = run.flags._replace(disks=disks)
    return judge(RunReplay(run.log, flags, run.first, run.end), report.labels)


def judge(run: RunReplay, labels: ProgramLabels) -> Report:
    """Compare a run with the shortest solution, and diagnose it unless it is optimal."""
    flags = run.flags
    puzzle = puzzle_of(run, labels)
    position = run.last_position(puzzle.disks)
    if not (flags.goal or flags.scramble):
        if labels.determines_goal:
            flags = flags._replace(goal=puzzle.goal[0])
        elif puzzle.is_tower:
            puzzle = _with_nearest_goal(puzzle, position)
    if run.fault:
        report = _illegal_report(puzzle, position, run, run.fault, labels)
    else:
        report = _legal_report(puzzle, position, run.total_moves)
    report.puzzle = puzzle
    report.replay = run
    report.labels = labels
    report.position = position
    report.moves = run.total_moves
    report.minimum = count(puzzle)
    if report.outcome is not Outcome.OPTIMAL:
        _add_first_wasted(report, puzzle, run)
        report.diagnosis, report.advice = diagnose(run, flags)
    return report


def puzzle_of(run: RunReplay, labels: ProgramLabels) -> Puzzle:
    """Return the puzzle, with the size that the flags give, or else the one that the moves show."""
    disks = run.flags.size or _infer_disks(run, labels)
    return run.flags._replace(disks=disks).puzzle()


def _infer_disks(run: RunReplay, labels: ProgramLabels) -> int:
    """Return the smallest number of disks that the run's tower can have."""
    disks = max(set(run.moved_disks), default=1)
    numbering = run.numberings[0]
    smallest_disks_number = numbering[1]
    counts_from_largest = numbering.step < 0
    if labels.has_disk_numbers and counts_from_largest and run.moved_disks:
        disks = max(disks, smallest_disks_number)
    if not run.fault:
        return disks

    # The replay stopped at the fault, so only the rest of the list can show any further disks.
    if _tries_to_move_a_larger_disk(run, run.fault, disks, labels):
        disks += 1
    highest_number = max(set(run.named_disks) - {NO_DISK}, default=0)
    disks_by_length = run.total_moves.bit_length()  # A tower of n disks takes 2^n - 1 moves.
    if labels.has_disk_numbers and highest_number <= MAX_DISKS:
        counts_from_zero = not counts_from_largest and smallest_disks_number == 0
        disks = max(disks, highest_number + 1 if counts_from_zero else highest_number)
    elif run.flags.puzzle().rules.is_classic and run.total_moves == 2**disks_by_length - 1:
        disks = max(disks, disks_by_length)
    return min(disks, MAX_DISKS)


def _tries_to_move_a_larger_disk(
    run: RunReplay, fault: FaultyMove, disks: int, labels: ProgramLabels
) -> bool:
    """Return whether the faulty move takes from the start peg after all `disks` have left it."""
    source = fault.route.source
    if source != run.start[0] or source in run.last_position(disks):
        return False
    # The largest disk moves halfway through a solution. A later line with a disk number is more
    # likely to name a smaller disk and the wrong peg.
    is_in_second_half = fault.move - 1 > run.total_moves - fault.move
    return not (labels.has_disk_numbers and is_in_second_half)


def _with_nearest_goal(puzzle: Puzzle, position: str) -> Puzzle:
    """Return the puzzle, with the goal on whichever other peg is nearest to `position`.

    Textbooks differ on the goal, so any peg but the start will do. A tie goes to the last peg.
    """
    disks = puzzle.disks
    rules = puzzle.rules
    pegs = [peg for peg in reversed(rules.pegs) if peg != puzzle.start[0]]
    if disks <= rules.max_disks:
        nearest = min(pegs, key=lambda peg: count(Puzzle(position, peg * disks, rules)))
    else:  # There are too many disks to count the moves, so use the peg of the largest disk.
        nearest = position[-1] if position[-1] in pegs else pegs[0]
    return replace(puzzle, goal=nearest * disks)


def _illegal_report(
    puzzle: Puzzle, position: str, run: RunReplay, fault: FaultyMove, labels: ProgramLabels
) -> Report:
    """Return the report on a run with a fault. `position` is the position just before the fault."""
    explanation = _explain_fault(puzzle, position, run, fault, labels)
    summary = Message(
        "Illegal at move {move} (line {line}). {why}.",
        move=fault.move,
        line=fault.line,
        why=explanation.why,
    )
    report = Report(Outcome.ILLEGAL, summary, move=fault.move, line=fault.line)
    report.illegal_move = explanation
    if fault.text:
        report.details.append(quote_line(fault.line, fault.text))
    source_is_empty = not explanation.move.disk
    if fault.move == 1 and source_is_empty and puzzle.is_tower:
        source = fault.route.source
        name = labels.peg(source)
        hint = Message("If the tower starts on {name}, add --start {peg}.", name=name, peg=source)
        report.details.append(hint)
    return report


def _explain_fault(
    puzzle: Puzzle, position: str, run: RunReplay, fault: FaultyMove, labels: ProgramLabels
) -> FaultExplanation:
    source, target = fault.route
    disk = top_disk(position, source)
    try:
        Board(position, puzzle.rules).validate(source, target)
    except IllegalMove as error:
        breaks_a_rule = True
        why = error.message
    else:
        breaks_a_rule = False
        why = Message(
            "It names the wrong disk: the top disk on {peg} is disk {disk}", peg=source, disk=disk
        )
    why = _with_program_labels(why, run, labels)
    named = run.named_disks[fault.move - 1]
    if breaks_a_rule and disk and named < OUT_OF_RANGE_DISK and named != run.number_of(disk):
        # Without this, the message would speak of a disk that the line does not mention.
        why = Message(
            "Peg {peg} has disk {disk} on top, not disk {named}. {rule}",
            peg=labels.peg(source),
            disk=run.number_of(disk),
            named=named,
            rule=why,
        )
    return FaultExplanation(Move(disk, source, target), why, breaks_a_rule)


def _with_program_labels(message: Message, replay: RunReplay, labels: ProgramLabels) -> Message:
    """Return a message about the board, with the program's own names for pegs and disks."""
    values = dict(message.values)
    for name, value in message.values.items():
        if name in ("peg", "source", "target"):
            values[name] = labels.peg(str(value))
        elif name in ("disk", "below") and isinstance(value, int):
            values[name] = replay.number_of(value)
    return message.with_values(values)


def _legal_report(puzzle: Puzzle, position: str, moves: int) -> Report:
    """Return the report on a run with no fault. `position` is the position after its last move."""
    extra = moves - count(puzzle)
    if position == puzzle.goal and not extra:
        summary = Plural(
            "Optimal: {n} move, the fewest possible.",
            "Optimal: {n} moves, the fewest possible.",
            n=moves,
        )
        return Report(Outcome.OPTIMAL, summary, remaining=0)
    if position == puzzle.goal:
        summary = Plural(
            "Solved in {moves}, with {n} extra move.",
            "Solved in {moves}, with {n} extra moves.",
            moves=Plural("{n} move", "{n} moves", n=moves),
            n=extra,
        )
        return Report(Outcome.SOLVED, summary, remaining=0)
    if puzzle.disks > puzzle.rules.max_disks:
        summary = Plural(
            "Unfinished after {n} move. How many remain is known up to {limit} disks.",
            "Unfinished after {n} moves. How many remain is known up to {limit} disks.",
            n=moves,
            limit=puzzle.rules.max_disks,
        )
        return Report(Outcome.UNFINISHED, summary)
    remaining = count(replace(puzzle, start=position))
    summary = Plural(
        "Unfinished: after {moves}, {n} remains.",
        "Unfinished: after {moves}, {n} remain.",
        moves=Plural("{n} move", "{n} moves", n=moves),
        n=remaining,
    )
    return Report(Outcome.UNFINISHED, summary, remaining=remaining)


def _add_first_wasted(report: Report, puzzle: Puzzle, replay: RunReplay) -> None:
    """Add to the report the first legal move that is not part of any shortest solution."""
    if puzzle.disks > puzzle.rules.max_disks:
        return
    minimum = count(puzzle)
    legal_moves = len(replay.moved_disks)

    def waste_after(moves: int) -> int:
        position = replay.position_after(moves, puzzle.disks)
        return moves + count(replace(puzzle, start=position)) - minimum

    if waste_after(legal_moves):
        report.first_wasted = last_unwasted(waste_after, legal_moves) + 1
        report.summary = Message(
            "{verdict} The first wasted move is move {move} (line {line}).",
            verdict=report.summary,
            move=report.first_wasted,
            line=replay.line_number(report.first_wasted),
        )


def quote_line(line: int, text: str) -> Message:
    """Return a message that quotes a line of the list, shortened and made safe to print."""
    return Message("Line {line}: {text}", line=line, text=quoted(clean(text[:LONGEST_MOVE])))
