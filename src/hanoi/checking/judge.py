"""Judges one run of moves: illegal, unfinished, solved or optimal.

What no flag says about the puzzle, the size and the goal, it infers from the moves.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from hanoi.checking.moves import NO_DISK, ROUTES, STRANGE_DISK, Labels, MoveLog, Route, disk_code
from hanoi.checking.replay import Fault, Numbering, Replay
from hanoi.checking.report import MoveAtFault, Outcome, Report
from hanoi.checking.slips import diagnose
from hanoi.checking.text.tokens import LONGEST_MOVE, clean
from hanoi.core.board import Board, Move, top_disk
from hanoi.core.errors import IllegalMove
from hanoi.core.message import Message, quoted
from hanoi.core.notation import Flags
from hanoi.core.puzzle import MAX_DISKS, Puzzle
from hanoi.core.rules import Rules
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
    return judge(
        Replay(run.log, run.flags._replace(disks=disks), run.first, run.end), report.labels
    )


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
    disks = run.flags.size or _infer_disks(run, run.flags.puzzle().rules, labels)
    return run.flags._replace(disks=disks).puzzle()


def _infer_disks(replay: Replay, rules: Rules, labels: Labels) -> int:
    """The fewest disks that the run can be about."""
    names_disks = labels.names_disks
    disks = max(set(replay.moved_disks), default=1)
    numbering = replay.numberings[0]
    if names_disks and numbering.step < 0 and replay.moved_disks:
        disks = max(disks, numbering.of_smallest)
    if not replay.fault:
        return disks

    # The replay stopped at the fault, so the rest of the list has to tell.
    if _reaches_for_another_disk(replay, replay.fault, disks, names_disks=names_disks):
        disks += 1
    highest = max(set(replay.named_disks) - {NO_DISK}, default=0)
    if names_disks and highest <= MAX_DISKS:
        counts_from_zero = numbering == Numbering(0, 1)
        disks = max(disks, highest + 1 if counts_from_zero else highest)
    elif rules.is_classic:
        # A tower of n disks takes 2^n - 1 moves.
        disks_by_length = replay.total_moves.bit_length()
        if replay.total_moves == 2**disks_by_length - 1:
            disks = max(disks, disks_by_length)
    return min(disks, MAX_DISKS)


def _reaches_for_another_disk(
    replay: Replay, fault: Fault, disks: int, *, names_disks: bool
) -> bool:
    """Whether the faulty move takes from the start peg when all `disks` have left it."""
    source = fault.route.source
    if source != replay.start[0] or source in replay.last_position(disks):
        return False
    if not names_disks:
        return True
    # The line may name a smaller disk and the wrong peg. A new largest disk moves at half time,
    # so believe in one only if as many moves follow the fault as come before it.
    moves_before, moves_after = fault.move - 1, replay.total_moves - fault.move
    return moves_after >= moves_before


def _with_nearest_goal(puzzle: Puzzle, position: str) -> Puzzle:
    """The puzzle, with the goal on whichever other peg is nearest to `position`.

    Textbooks differ on the goal, so any peg but the start will do. A tie goes to the last peg.
    """
    pegs = [peg for peg in reversed(puzzle.rules.pegs) if peg != puzzle.start[0]]

    def moves_to(peg: str) -> int:
        return count(Puzzle(position, peg * puzzle.disks, puzzle.rules))

    if puzzle.disks <= puzzle.rules.most_disks:
        nearest = min(pegs, key=moves_to)
    else:  # There are too many disks to count the moves, so the largest disk has to tell.
        peg_of_largest = position[-1]
        nearest = peg_of_largest if peg_of_largest in pegs else pegs[0]
    return replace(puzzle, goal=nearest * puzzle.disks)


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
            values[name] = replay.number_of(value)
    return Message(message.template, **values)


def _legal(puzzle: Puzzle, position: str, moves: int) -> Report:
    """For a run with no fault. `position` is the one at its end."""
    extra = moves - count(puzzle)
    if position == puzzle.goal and not extra:
        summary = Message("Optimal: {n} {n:move|moves}, the fewest possible.", n=moves)
        return Report(Outcome.OPTIMAL, summary, remaining=0)
    if position == puzzle.goal:
        summary = Message(
            "Solved in {n} moves, with {extra} extra {extra:move|moves}.", n=moves, extra=extra
        )
        return Report(Outcome.SOLVED, summary, remaining=0)
    if puzzle.disks > puzzle.rules.most_disks:
        summary = Message(
            "Unfinished after {n} {n:move|moves}. How many remain is known up to {limit} disks.",
            n=moves,
            limit=puzzle.rules.most_disks,
        )
        return Report(Outcome.UNFINISHED, summary)
    remaining = count(replace(puzzle, start=position))
    summary = Message(
        "Unfinished: after {n} {n:move|moves}, {left} {left:remains|remain}.",
        n=moves,
        left=remaining,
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
    """A line of the list with its number, short and safe to print."""
    return Message("Line {line}: {text}", line=line, text=quoted(clean(text[:LONGEST_MOVE])))
