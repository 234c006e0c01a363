"""Judges one attempt to solve one tower, called a run, as illegal, unfinished, solved or optimal.

`judge` takes a `RunReplay`, which has already played the moves, and returns a `Report`. For the
moves "A -> B, A -> C", its summary is "Unfinished: after 2 moves, 1 remains." As in that example,
the number of disks and the goal are inferred from the moves, unless `--disks` and `--goal` say.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from hanoi.checking.disk_count import infer_disk_count
from hanoi.checking.faults import report_on_fault
from hanoi.checking.mistakes import diagnose
from hanoi.checking.moves import NO_DISK, ROUTES, MoveLog, ProgramLabels, Route, disk_code
from hanoi.checking.replay import RunReplay
from hanoi.checking.report import Outcome, Report
from hanoi.core.board import Move
from hanoi.core.message import Message, Plural
from hanoi.core.notation import Flags
from hanoi.core.puzzle import Puzzle, abbreviated
from hanoi.core.solver import count, moves_before_first_waste


def judge_moves(moves: Sequence[Move], flags: Flags, peg_names: Mapping[str, str]) -> Report:
    """Judge `Move` objects, instead of a text. A move's disk is 0 if it names no disk.

    Where the report would give a line number, it gives the number of the move.
    """
    routes = bytes(ROUTES.index(Route(move.source, move.target)) for move in moves)
    disks = bytes(disk_code(move.disk) if move.disk else NO_DISK for move in moves)
    log = MoveLog()
    log.add(routes, disks, line_numbers=range(1, len(moves) + 1))
    labels = ProgramLabels(peg_names, has_disk_numbers=any(move.disk for move in moves))
    return judge(RunReplay(log, flags, end_index=len(log)), labels)


def rejudge_with_disks(report: Report, disks: int) -> Report:
    """Judge a report's moves again, as moves of a tower with that many disks."""
    run = report.replay
    assert run
    # A tower written as "CCC" would fix the number of disks, so it is shortened to "C".
    start = abbreviated(run.flags.start.upper()) if run.flags.start else None
    goal = abbreviated(run.flags.goal.upper()) if run.flags.goal else None
    flags = run.flags._replace(disks=disks, start=start, goal=goal)
    return judge(RunReplay(run.log, flags, run.first_index, run.end_index), report.labels)


def judge(run: RunReplay, labels: ProgramLabels) -> Report:
    """Compare a run with the shortest solution, and diagnose it unless it is optimal.

    `labels` tells what the checked program calls its pegs, and whether it numbers its disks.
    """
    puzzle = puzzle_of(run, labels)
    position = run.last_position(puzzle.disks)  # This has one peg letter per disk, such as "BC".
    # The goal is given by `--goal`, by `--scramble`, or by the program calling a peg "target".
    goal_is_given = run.flags.goal or run.flags.scramble or labels.names_are_roles
    if puzzle.is_tower and not goal_is_given:
        puzzle = _with_nearest_goal(puzzle, position)

    if run.fault:
        report = report_on_fault(run.fault, run, puzzle, labels)
    elif position == puzzle.goal:
        report = _solved_report(puzzle, run.total_moves)
    else:
        report = _unfinished_report(puzzle, position, run.total_moves)
    # Each of those reports has the outcome and its summary. The other fields are filled in here.
    report.puzzle = puzzle
    report.replay = run
    report.labels = labels
    report.position = position
    report.moves = run.total_moves
    report.minimum = count(puzzle)

    if report.outcome is not Outcome.OPTIMAL:
        _add_first_wasted_move(report, puzzle, run)
        # The diagnosis must not rely on `puzzle.goal`, which may be inferred from wrong moves.
        flags = _with_goal_from_peg_names(run.flags, puzzle, labels)
        report.diagnosis, report.advice = diagnose(run, flags)
    return report


def puzzle_of(run: RunReplay, labels: ProgramLabels) -> Puzzle:
    """Return the run's puzzle. Unless the flags give the number of disks, it is inferred."""
    disks = run.flags.known_disk_count or infer_disk_count(run, labels)
    return run.flags._replace(disks=disks).puzzle()


def _with_goal_from_peg_names(flags: Flags, puzzle: Puzzle, labels: ProgramLabels) -> Flags:
    """Return the flags, with the peg that the program calls "target" if they lack a goal."""
    flags_have_a_goal = flags.goal or flags.scramble
    if labels.names_are_roles and not flags_have_a_goal:
        return flags._replace(goal=puzzle.goal[0])
    return flags


def _with_nearest_goal(puzzle: Puzzle, position: str) -> Puzzle:
    """Return the puzzle, with its goal on the peg that takes the fewest moves from `position`.

    Textbooks differ on the goal, so any peg but the start will do. A tie goes to the last peg.
    """
    start_peg = puzzle.start[0]
    goal_pegs = [peg for peg in reversed(puzzle.rules.pegs) if peg != start_peg]
    peg_of_largest_disk = position[-1]

    def moves_to(peg: str) -> int:
        return count(Puzzle(position, peg * puzzle.disks, puzzle.rules))

    if _can_count_from_any_position(puzzle):
        nearest = min(goal_pegs, key=moves_to)
    elif peg_of_largest_disk in goal_pegs:  # Without a count, the largest disk is the best sign.
        nearest = peg_of_largest_disk
    else:
        nearest = goal_pegs[0]
    return replace(puzzle, goal=nearest * puzzle.disks)


def _can_count_from_any_position(puzzle: Puzzle) -> bool:
    """Return whether the moves that remain can be counted. Four pegs have a low limit of disks."""
    return puzzle.disks <= puzzle.rules.max_disks


def _solved_report(puzzle: Puzzle, moves: int) -> Report:
    """Return the report on a run that reaches the goal in that many legal moves."""
    extra_moves = moves - count(puzzle)
    if extra_moves == 0:
        summary = Plural(
            "Optimal: {n} move, the fewest possible.",
            "Optimal: {n} moves, the fewest possible.",
            n=moves,
        )
        return Report(Outcome.OPTIMAL, summary, remaining=0)
    summary = Plural(
        "Solved in {moves}, with {n} extra move.",
        "Solved in {moves}, with {n} extra moves.",
        moves=Plural("{n} move", "{n} moves", n=moves),
        n=extra_moves,
    )
    return Report(Outcome.SOLVED, summary, remaining=0)


def _unfinished_report(puzzle: Puzzle, position: str, moves: int) -> Report:
    """Return the report on a run that stops at `position`, after that many legal moves."""
    if not _can_count_from_any_position(puzzle):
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


def _add_first_wasted_move(report: Report, puzzle: Puzzle, run: RunReplay) -> None:
    """Add to the report the first legal move that is not part of any shortest solution."""
    if not _can_count_from_any_position(puzzle):
        return
    minimum = count(puzzle)

    def extra_moves_after(moves: int) -> int:
        """Return how much longer than the minimum a solution with these first moves must be."""
        position = run.position_after(moves, puzzle.disks)
        remaining = count(replace(puzzle, start=position))
        return moves + remaining - minimum

    legal_moves = len(run.moved_disks)
    if extra_moves_after(legal_moves) == 0:
        return
    report.first_wasted = moves_before_first_waste(extra_moves_after, legal_moves) + 1
    report.summary = Message(
        "{verdict} The first wasted move is move {move} (line {line}).",
        verdict=report.summary,
        move=report.first_wasted,
        line=run.line_number(report.first_wasted),
    )
