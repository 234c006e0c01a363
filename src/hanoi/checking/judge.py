"""Judges a run as illegal, unfinished, solved or optimal. A run is one attempt to solve a puzzle.

`judge` takes a `RunReplay`, which has already played the run's moves, and returns a `Report`. For
"A -> B, A -> C", its summary is "Unfinished: after 2 moves, 1 remains." The number of disks and the
goal are inferred from the moves, unless the user gives them with `--disks` and `--goal`.

A position has one peg letter per disk, smallest disk first. After those two moves it is "BC".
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
from hanoi.core.solver import count as fewest_moves
from hanoi.core.solver import moves_before_first_waste


def judge(replay: RunReplay, labels: ProgramLabels) -> Report:
    """Compare a run with the shortest solution, and diagnose it unless it is optimal.

    `labels` tells what the checked program calls its pegs, and whether it numbers its disks.
    """
    puzzle = puzzle_of(replay, labels)
    position = replay.last_position(puzzle.disks)
    stated_flags = _with_goal_from_peg_names(replay.flags, labels)
    goal_is_stated = stated_flags.goal or stated_flags.scramble  # A scramble has its own goal.
    if puzzle.moves_a_whole_tower and not goal_is_stated:
        puzzle = _with_nearest_goal(puzzle, position)

    if replay.fault:
        report = report_on_fault(replay.fault, replay, puzzle, labels)
    elif position == puzzle.goal:
        report = _solved_report(puzzle, replay.total_moves)
    else:
        report = _unfinished_report(puzzle, position, replay.total_moves)
    # Each of those reports has the outcome and its summary. The other fields are filled in here.
    report.puzzle = puzzle
    report.replay = replay
    report.labels = labels
    report.position = position
    report.move_count = replay.total_moves
    report.minimum = fewest_moves(puzzle)

    if report.outcome is not Outcome.OPTIMAL:
        _add_first_wasted_move(report, puzzle, replay)
        # The diagnosis gets only a stated goal, since an inferred one may come from wrong moves.
        report.diagnosis, report.advice = diagnose(replay, stated_flags)
    return report


def puzzle_of(replay: RunReplay, labels: ProgramLabels) -> Puzzle:
    """Return the run's puzzle. Unless the flags give the number of disks, it is inferred."""
    disks = replay.flags.known_disk_count
    disks = disks or infer_disk_count(replay, has_disk_numbers=labels.has_disk_numbers)
    return replay.flags._replace(disks=disks).puzzle()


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
    replay = report.replay
    assert replay
    # A tower written as "CCC" would fix the number of disks, so it is shortened to "C".
    start = abbreviated(replay.flags.start.upper()) if replay.flags.start else None
    goal = abbreviated(replay.flags.goal.upper()) if replay.flags.goal else None
    flags = replay.flags._replace(disks=disks, start=start, goal=goal)
    return judge(RunReplay(replay.log, flags, replay.first_index, replay.end_index), report.labels)


def _with_goal_from_peg_names(flags: Flags, labels: ProgramLabels) -> Flags:
    """Fill in a missing goal if the program names its pegs like "source", "spare" and "target"."""
    if flags.goal or flags.scramble or not labels.names_are_roles:
        return flags
    last_peg = flags.puzzle().rules.pegs[-1]  # The name "target" is always read as this peg.
    return flags._replace(goal=last_peg)


def _with_nearest_goal(puzzle: Puzzle, position: str) -> Puzzle:
    """Return the puzzle, with its goal on the peg that takes the fewest moves from `position`.

    Textbooks differ on the goal, so any peg but the start will do. A tie goes to the last peg.
    """
    start_peg = puzzle.start[0]
    goal_pegs = [peg for peg in reversed(puzzle.rules.pegs) if peg != start_peg]
    peg_of_largest_disk = position[-1]

    def moves_to(peg: str) -> int:
        return fewest_moves(Puzzle(position, peg * puzzle.disks, puzzle.rules))

    if _can_count_from_any_position(puzzle):
        nearest = min(goal_pegs, key=moves_to)
    elif peg_of_largest_disk in goal_pegs:  # Without a count, the largest disk is the best sign.
        nearest = peg_of_largest_disk
    else:
        nearest = goal_pegs[0]
    return replace(puzzle, goal=nearest * puzzle.disks)


def _can_count_from_any_position(puzzle: Puzzle) -> bool:
    """Return whether the remaining moves can be counted. On four pegs, that needs few disks."""
    return puzzle.disks <= puzzle.rules.max_disks


def _solved_report(puzzle: Puzzle, moves: int) -> Report:
    """Return the report on a run that reaches the goal in that many legal moves."""
    extra_moves = moves - fewest_moves(puzzle)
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
    remaining = fewest_moves(replace(puzzle, start=position))
    summary = Plural(
        "Unfinished: after {moves}, {n} remains.",
        "Unfinished: after {moves}, {n} remain.",
        moves=Plural("{n} move", "{n} moves", n=moves),
        n=remaining,
    )
    return Report(Outcome.UNFINISHED, summary, remaining=remaining)


def _add_first_wasted_move(report: Report, puzzle: Puzzle, replay: RunReplay) -> None:
    """Add to the report the first legal move that is not part of any shortest solution."""
    if not _can_count_from_any_position(puzzle):
        return
    minimum = fewest_moves(puzzle)

    def extra_moves_after(moves: int) -> int:
        """Return how much longer than the minimum a solution with these first moves must be."""
        position = replay.position_after(moves, puzzle.disks)
        remaining = fewest_moves(replace(puzzle, start=position))
        return moves + remaining - minimum

    legal_moves = len(replay.moved_disks)
    if extra_moves_after(legal_moves) == 0:
        return
    report.first_wasted = moves_before_first_waste(extra_moves_after, legal_moves) + 1
    report.summary = Message(
        "{verdict} The first wasted move is move {move} (line {line}).",
        verdict=report.summary,
        move=report.first_wasted,
        line=replay.line_number(report.first_wasted),
    )
