"""The whole check: read a list and play it, settle its puzzle, and report on it.

`judge` does all of that. The window calls `read` and `assess` apart, since on four pegs it has to
wait for a table of distances in between.
"""

from typing import NamedTuple

from hanoi.checking.decoding import Source
from hanoi.checking.errors import Unreadable
from hanoi.checking.inference import infer_disks, with_nearest_goal
from hanoi.checking.notes import add_notes
from hanoi.checking.outcomes import illegal_report, legal_report, quote_line
from hanoi.checking.reader import Reader
from hanoi.checking.replay import Replay
from hanoi.checking.report import Report
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message
from hanoi.core.notation import Flags
from hanoi.core.puzzle import MAX_DISKS, Puzzle
from hanoi.core.solver import count


class Reading(NamedTuple):
    """A list that has been read and played, but not yet measured against the shortest way."""

    reader: Reader
    replay: Replay
    flags: Flags  # The caller's, together with the list's own.
    puzzle: Puzzle  # Where nothing fixes its goal, `assess` may choose a nearer one.


def judge(source: Source, flags: Flags, most_moves: int | None = None) -> Report:
    """The report on any list. Raises PuzzleError only if `flags` name no puzzle."""
    flags.puzzle()  # Raises here, so that the caller's mistake is not blamed on the list.
    try:
        return assess(read(source, flags, fallback=Flags(), most_moves=most_moves))
    except HanoiError as error:
        return unreadable(error)


def read(source: Source, flags: Flags, fallback: Flags, most_moves: int | None) -> Reading:
    """Read a list and play its moves. Raises HanoiError.

    `flags` take precedence over the list's `#` line, and `fallback` serves where it has none.
    """
    reader = Reader(source)
    flags = flags.over(reader.flags or fallback)
    # The size may show only in the moves, so play them on the tallest tower that it could be.
    tallest = flags._replace(disks=flags.size or MAX_DISKS).puzzle()
    replay = Replay(tallest.start, tallest.rules, size_known=flags.size is not None)
    for batch in reader.batches(tallest.rules.pegs):
        replay.feed(batch)
        if most_moves and replay.total_moves > most_moves:
            raise Unreadable(Message("The window takes at most {n} moves", n=most_moves))
    names_disks = reader.wording is not None and reader.wording.names_disks
    disks = flags.size or infer_disks(replay, tallest.rules, names_disks=names_disks)
    return Reading(reader, replay, flags, flags._replace(disks=disks).puzzle())


def assess(reading: Reading) -> Report:
    """Settle the goal, and measure the moves against the shortest way to it."""
    reader, replay, flags, puzzle = reading
    position = replay.last_position(puzzle.disks)
    peg_names_fix_goal = reader.wording is not None and reader.wording.fixes_goal
    goal_is_fixed = flags.goal or flags.scramble or peg_names_fix_goal
    if puzzle.is_tower and not goal_is_fixed:
        puzzle = with_nearest_goal(puzzle, position)
    if replay.fault:
        report = illegal_report(puzzle, position, replay, replay.fault)
    else:
        report = legal_report(puzzle, position, replay)
    report.puzzle = puzzle
    report.routes = replay.routes
    report.position = position
    report.moves = replay.total_moves
    report.minimum = count(puzzle)
    add_notes(report, puzzle, reader, size_was_inferred=flags.size is None)
    return report


def unreadable(error: HanoiError) -> Report:
    """Why the list was refused, the line in question if there is one, and a form that works."""
    report = Report("unreadable", Message("Unreadable: {why}.", why=error.message))
    if isinstance(error, Unreadable) and error.line:
        report.line = error.line
        report.details.append(quote_line(error.line, error.text))
    report.details.append(
        Message("A form that works, one move a line: “Move disk 1 from A to C”, or “A -> C”.")
    )
    return report
