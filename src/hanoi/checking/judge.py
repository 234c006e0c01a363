"""Settles which puzzle a list is for, and gives the verdict."""

from dataclasses import replace
from typing import NamedTuple

from hanoi.checking import notes
from hanoi.checking.decoding import Source
from hanoi.checking.errors import Unreadable
from hanoi.checking.reader import Reader
from hanoi.checking.replay import Fault, Replay
from hanoi.checking.report import Report
from hanoi.checking.tokens import LONGEST_MOVE, clean
from hanoi.core.board import Board, Move, top_disk
from hanoi.core.errors import HanoiError, IllegalMove
from hanoi.core.message import Message, quoted
from hanoi.core.notation import Flags
from hanoi.core.puzzle import MAX_DISKS, Puzzle
from hanoi.core.solver import count, last_unwasted


class Reading(NamedTuple):
    """A list that has been read and played, but not yet measured against the shortest way."""

    reader: Reader
    replay: Replay
    flags: Flags
    puzzle: Puzzle  # Its goal may yet give way to a nearer one.


def judge(source: Source, flags: Flags, most_moves: int | None = None) -> Report:
    flags.puzzle()  # The caller's mistakes are not the list's.
    try:
        return assess(read(source, flags, Flags(), most_moves))
    except HanoiError as error:
        return unreadable(error)


def read(source: Source, flags: Flags, fallback: Flags, most_moves: int | None) -> Reading:
    """`flags` beat a list's `#` line; `fallback` serves where it has none. Raises HanoiError."""
    reader = Reader(source)
    flags = flags.over(reader.flags or fallback)
    deepest = flags._replace(disks=flags.size or MAX_DISKS).puzzle()
    replay = Replay(deepest.start, deepest.rules, size_known=flags.size is not None)
    for batch in reader.batches(deepest.rules.pegs):
        replay.feed(batch)
        if most_moves and replay.total > most_moves:
            raise Unreadable(Message("The window takes at most {n} moves", n=most_moves))
    disks = flags.size or _size(replay, reader, deepest)
    return Reading(reader, replay, flags, flags._replace(disks=disks).puzzle())


def assess(reading: Reading) -> Report:
    reader, replay, flags, puzzle = reading
    position = replay.position(len(replay.routes), puzzle.disks)
    fixed = flags.goal or flags.scramble or (reader.wording and reader.wording.goal_fixed)
    if not fixed and puzzle.is_tower:
        puzzle = _nearest_goal(puzzle, position)
    if replay.fault:
        report = _illegal(puzzle, position, replay, replay.fault)
    else:
        report = _legal(puzzle, position, replay)
    if report.move == 1 and report.refused and not report.refused.disk and puzzle.is_tower:
        advice = Message(
            "If the tower starts on {peg}, add --start {peg}.", peg=report.refused.source
        )
        report.details.append(advice)
    report.puzzle, report.routes, report.position = puzzle, replay.routes, position
    report.moves, report.minimum = replay.total, count(puzzle)
    notes.add(report, puzzle, reader, inferred=flags.size is None)
    return report


def unreadable(error: HanoiError) -> Report:
    line, text = (error.line, error.text) if isinstance(error, Unreadable) else (None, "")
    summary = Message("Unreadable: {why}.", why=error.message)
    example = Message("A form that works, one move a line: “Move disk 1 from A to C”, or “A -> C”.")
    quote = [_quote(line, text)] if line else []
    return Report("unreadable", summary, [*quote, example], line=line)


def _quote(line: int, text: str) -> Message:
    return Message("Line {line}: {text}", line=line, text=quoted(clean(text[:LONGEST_MOVE])))


def _size(replay: Replay, reader: Reader, deepest: Puzzle) -> int:
    """The fewest disks that the list can be about."""
    disks = max(set(replay.disks), default=1)
    named = bool(reader.wording and reader.wording.names_disks)
    numbering = replay.numberings[0]
    if named and numbering.direction < 0 and replay.disks:
        disks = max(disks, numbering.base - 1)
    if not replay.fault:
        return disks
    # The moves stop short, so the rest of the list has to tell.
    source = replay.fault.route[0]
    if source == deepest.start[0] and source not in replay.position(len(replay.routes), disks):
        disks += not named or replay.total >= 2 * replay.fault.move - 1
    if named and replay.highest_named <= MAX_DISKS:
        disks = max(disks, replay.highest_named - min(0, numbering.base))
    elif deepest.rules.is_classic and replay.total & (replay.total + 1) == 0:
        disks = max(disks, replay.total.bit_length())
    return min(disks, MAX_DISKS)


def _nearest_goal(puzzle: Puzzle, position: str) -> Puzzle:
    """Textbooks differ on the goal, so any other peg will do; a tie goes to the last."""
    goals = [peg * puzzle.disks for peg in reversed(puzzle.rules.pegs) if peg != puzzle.start[0]]
    if puzzle.disks > puzzle.rules.most_disks:  # No distances, so the largest disk has to tell.
        return replace(puzzle, goal=min(goals, key=lambda goal: goal[-1] != position[-1]))
    return replace(puzzle, goal=min(goals, key=lambda g: count(Puzzle(position, g, puzzle.rules))))


def _illegal(puzzle: Puzzle, position: str, replay: Replay, fault: Fault) -> Report:
    source, target = fault.route[0], fault.route[1]
    disk = top_disk(position, source)
    try:
        Board(position, puzzle.rules).validate(source, target)
    except IllegalMove as refusal:
        why = refusal.message
    else:
        why = Message(
            "It names the wrong disk: the top disk on {peg} is disk {disk}",
            peg=source,
            disk=max(replay.numberings[0].of(disk), 0) if replay.disks else disk,
        )
    summary = Message(
        "Illegal at move {move} (line {line}). {why}.", move=fault.move, line=fault.line, why=why
    )
    details = [_quote(fault.line, fault.text)]
    refused = Move(disk, source, target)
    return Report("illegal", summary, details, refused=refused, move=fault.move, line=fault.line)


def _legal(puzzle: Puzzle, position: str, replay: Replay) -> Report:
    moves, minimum = replay.total, count(puzzle)

    def wasted(number: int) -> int:
        there = replay.position(number, puzzle.disks)
        return number + count(replace(puzzle, start=there)) - minimum

    if position == puzzle.goal and moves == minimum:
        summary = Message("Optimal: {n} {n:move|moves}, the fewest possible.", n=moves)
        return Report("optimal", summary, remaining=0)
    measurable = puzzle.disks <= puzzle.rules.most_disks
    if not measurable and position != puzzle.goal:
        summary = Message(
            "Unfinished after {n} {n:move|moves}. How many remain is known up to {limit} disks.",
            n=moves,
            limit=puzzle.rules.most_disks,
        )
        return Report("unfinished", summary)
    left = count(replace(puzzle, start=position))
    if left:
        summary = Message(
            "Unfinished: after {n} {n:move|moves}, {left} {left:remains|remain}.",
            n=moves,
            left=left,
        )
    else:
        summary = Message(
            "Solved in {n} moves, with {extra} extra {extra:move|moves}.",
            n=moves,
            extra=moves - minimum,
        )
    report = Report("unfinished" if left else "solved", summary, remaining=left)
    if measurable and wasted(moves):
        report.first_wasted = move = last_unwasted(wasted, moves) + 1
        report.summary = Message(
            "{verdict} The first wasted move is move {move} (line {line}).",
            verdict=summary,
            move=move,
            line=replay.line_of(move),
        )
    return report
