"""Judges one run of moves: illegal, unfinished, solved or optimal.

What no flag says about the puzzle, the size and the goal, it infers from the moves.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from hanoi.checking.moves import NO_DISK, ROUTES, STRANGE_DISK, Labels, MoveLog, Route, disk_code
from hanoi.checking.replay import Fault, Replay
from hanoi.checking.report import MoveAtFault, Outcome, Report
from hanoi.checking.slips import diagnose
from hanoi.checking.text.tokens import LONGEST_MOVE, clean
from hanoi.core.board import Board, Move, top_disk
from hanoi.core.errors import IllegalMove
from hanoi.core.message import Message, Plural, quoted
from hanoi.core.notation import Flags
from hanoi.core.puzzle import MAX_DISKS, Puzzle
from hanoi.core.solver import count, last_unwasted


def judge_moves(moves: Sequence[Move], flags: Flags, peg_names: Mapping[str, str]) -> Report:
    """Judge moves that are known already. A move's disk is 0 where it names none.

    The report gives each move's number for its line.
    """
    routes = bytes(ROUTES.index(Route(move.source, move.target)) for move in moves)
    disks = bytes(disk_code(move.disk) if move.disk else NO_DISK for move in moves)
    log = MoveLog()
    log.add(routes, disks, range(1, len(moves) + 1), texts=())
    labels = Labels(peg_names, names_disks=any(move.disk for move in moves))
    return judge(Replay(log, flags, end=len(log)), labels)


def with_disks(report: Report, disks: int) -> Report:
    """Judge a report's moves again, as moves of a tower of that size."""
    run = report.replay
    assert run
    flags = run.flags._replace(disks=disks)
    return judge(Replay(run.log, flags, run.first, run.end), report.labels)


def judge(run: Replay, labels: Labels) -> Report:
    """Measure a run against the shortest way, and name its slip."""
    flags, puzzle = run.flags, puzzle_of(run, labels)
    position = run.last_position(puzzle.disks)
    if not (flags.goal or flags.scramble):
        if labels.fixes_goal:
            flags = flags._replace(goal=puzzle.goal[0])
        elif puzzle.is_tower:
            puzzle = _with_nearest_goal(puzzle, position)
    if run.fault:
        report = _illegal(puzzle, position, run, run.fault, labels)
    else:
        report = _legal(puzzle, position, run.total_moves)
    report.puzzle, report.replay, report.labels, report.position = puzzle, run, labels, position
    report.moves, report.minimum = run.total_moves, count(puzzle)
    if report.outcome is not Outcome.OPTIMAL:
        _add_first_wasted(report, puzzle, run)
        report.diagnosis, report.advice = diagnose(run, flags)
    return report


def puzzle_of(run: Replay, labels: Labels) -> Puzzle:
    """Return the puzzle, with the size that the flags give, or else the one that the moves show."""
    return run.flags._replace(disks=run.flags.size or _infer_disks(run, labels)).puzzle()


def _infer_disks(run: Replay, labels: Labels) -> int:
    """Return the fewest disks that the run can be about."""
    disks, numbering = max(set(run.moved_disks), default=1), run.numberings[0]
    if labels.names_disks and numbering.step < 0 and run.moved_disks:
        disks = max(disks, numbering[1])
    if not run.fault:
        return disks

    # The replay stopped at the fault, so the rest of the list has to tell.
    source = run.fault.route.source
    reaches_for_another = source == run.start[0] and source not in run.last_position(disks)
    # But a line may name a smaller disk and the wrong peg. A new largest disk moves at half time.
    is_past_half_time = run.fault.move - 1 > run.total_moves - run.fault.move
    if reaches_for_another and not (labels.names_disks and is_past_half_time):
        disks += 1
    highest = max(set(run.named_disks) - {NO_DISK}, default=0)
    by_length = run.total_moves.bit_length()  # A tower of n disks takes 2^n - 1 moves.
    if labels.names_disks and highest <= MAX_DISKS:
        counts_from_zero = numbering.step > 0 and numbering[1] == 0
        disks = max(disks, highest + counts_from_zero)
    elif run.flags.puzzle().rules.is_classic and run.total_moves == 2**by_length - 1:
        disks = max(disks, by_length)
    return min(disks, MAX_DISKS)


def _with_nearest_goal(puzzle: Puzzle, position: str) -> Puzzle:
    """Return the puzzle, with the goal on whichever other peg is nearest to `position`.

    Textbooks differ on the goal, so any peg but the start will do. A tie goes to the last peg.
    """
    disks, rules = puzzle.disks, puzzle.rules
    pegs = [peg for peg in reversed(rules.pegs) if peg != puzzle.start[0]]
    if disks <= rules.most_disks:
        nearest = min(pegs, key=lambda peg: count(Puzzle(position, peg * disks, rules)))
    else:  # There are too many disks to count the moves, so the largest disk has to tell.
        nearest = position[-1] if position[-1] in pegs else pegs[0]
    return replace(puzzle, goal=nearest * disks)


def _illegal(puzzle: Puzzle, position: str, replay: Replay, fault: Fault, labels: Labels) -> Report:
    """Return the report on a run with a fault. `position` is the one just before it."""
    source, target = fault.route
    disk = top_disk(position, source)
    try:
        Board(position, puzzle.rules).validate(source, target)
    except IllegalMove as refusal:
        breaks_a_rule, why = True, refusal.message
    else:
        breaks_a_rule = False
        why = Message(
            "It names the wrong disk: the top disk on {peg} is disk {disk}", peg=source, disk=disk
        )
    why = _in_own_terms(why, replay, labels)
    named = replay.named_disks[fault.move - 1]
    if breaks_a_rule and disk and named < STRANGE_DISK and named != replay.number_of(disk):
        why = Message(  # Or the rule would speak of a disk that the line does not.
            "Peg {peg} has disk {disk} on top, not disk {named}. {rule}",
            peg=labels.peg(source),
            disk=replay.number_of(disk),
            named=named,
            rule=why,
        )
    summary = Message(
        "Illegal at move {move} (line {line}). {why}.", move=fault.move, line=fault.line, why=why
    )
    report = Report(Outcome.ILLEGAL, summary, move=fault.move, line=fault.line)
    report.illegal_move = MoveAtFault(Move(disk, source, target), why, breaks_a_rule)
    if fault.text:
        report.details.append(quote_line(fault.line, fault.text))
    if fault.move == 1 and not disk and puzzle.is_tower:
        name = labels.peg(source)
        hint = Message("If the tower starts on {name}, add --start {peg}.", name=name, peg=source)
        report.details.append(hint)
    return report


def _in_own_terms(message: Message, replay: Replay, labels: Labels) -> Message:
    """Return a message about the board, with the program's own names for pegs and disks."""
    values = dict(message.values)
    for name, value in message.values.items():
        if name in ("peg", "source", "target"):
            values[name] = labels.peg(str(value))
        elif name in ("disk", "below") and isinstance(value, int):
            values[name] = replay.number_of(value)
    return message.with_values(values)


def _legal(puzzle: Puzzle, position: str, moves: int) -> Report:
    """Return the report on a run with no fault. `position` is the one at its end."""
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
    if puzzle.disks > puzzle.rules.most_disks:
        summary = Plural(
            "Unfinished after {n} move. How many remain is known up to {limit} disks.",
            "Unfinished after {n} moves. How many remain is known up to {limit} disks.",
            n=moves,
            limit=puzzle.rules.most_disks,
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
            line=replay.line_number(report.first_wasted),
        )


def quote_line(line: int, text: str) -> Message:
    """Return a line of the list with its number, short and safe to print."""
    return Message("Line {line}: {text}", line=line, text=quoted(clean(text[:LONGEST_MOVE])))
