"""What a check assumed, what it passed over, and where a title disagrees with the moves."""

from collections.abc import Iterator

from hanoi.checking.labels import Labels
from hanoi.checking.lines import Line
from hanoi.checking.passed_over import size_in
from hanoi.checking.reading import Reading
from hanoi.checking.report import Report
from hanoi.checking.wording import Wording
from hanoi.core.message import Message
from hanoi.core.puzzle import Puzzle, short

_TITLES_COMPARED = 5
_LINE_NUMBERS_LISTED = 8


def add_notes(report: Report, puzzle: Puzzle, reading: Reading) -> None:
    """Fill in the report's assumptions, warnings and ignored lines."""
    first_move = report.first_move
    wording, passed_over = reading.reader.wording, reading.reader.passed_over
    labels, crash = reading.labels, reading.reader.crash_watch.crash
    note = _puzzle_note(puzzle, labels, is_inferred=not reading.flags.size)
    if len(reading.runs) > 1:
        number = [run.first for run in reading.runs].index(first_move) + 1
        note = Message("Run {number}: {note}", number=number, note=note)
    report.assumptions.append(note)
    if not labels.are_the_games_own:
        pairs = ", ".join(f"{name} = {peg}" for peg, name in labels.peg_names.items())
        report.peg_names = Message("Peg names: {pairs}.", pairs=pairs)
    titles = passed_over.titles.get(first_move, [])
    # Between two runs, the footer of the earlier one comes first.
    titles = titles[-1:] if first_move else titles[:_TITLES_COMPARED]
    if wording:
        report.warnings += _title_warnings(titles, puzzle, wording)
    if crash and not reading.final_crash:
        report.warnings.append(Message("Line {line} looks like a crash.", line=crash.line))
    # Pieces of one line share its number, which is listed once.
    report.ignored_lines = tuple(sorted(set(passed_over.line_numbers)))
    if report.ignored_lines:
        report.assumptions.append(_passed_over_note(report.ignored_lines, passed_over.count))


def _puzzle_note(puzzle: Puzzle, labels: Labels, *, is_inferred: bool) -> Message:
    size = Message("{n} {n:disk|disks}", n=puzzle.disks)
    if is_inferred:
        size = Message("{size} (judging by the moves)", size=size)
    if not puzzle.rules.is_classic:
        size = Message("{size}, {rules}", size=size, rules=puzzle.rules.title)
    return Message(
        "Taken as {size}, from {start} to {goal}.",
        size=size,
        start=labels.peg(short(puzzle.start)),
        goal=labels.peg(short(puzzle.goal)),
    )


def _passed_over_note(line_numbers: tuple[int, ...], total: int) -> Message:
    listed = ", ".join(map(str, line_numbers[:_LINE_NUMBERS_LISTED]))
    if len(line_numbers) > _LINE_NUMBERS_LISTED:
        listed += f" … ({total:,})"
    return Message(
        "Passed over other text on {n:line|lines} {listed}.", n=len(line_numbers), listed=listed
    )


def _title_warnings(titles: list[Line], puzzle: Puzzle, wording: Wording) -> Iterator[Message]:
    """Compare the first size and the first goal that the titles name with the puzzle's."""
    size = goal = None
    for title in titles:
        if size is None:
            size = size_in(title)
            if size is not None and size != puzzle.disks:
                yield Message(
                    "Line {line} speaks of {named} {named:disk|disks}, but this is judged as {n}.",
                    line=title.number,
                    named=size,
                    n=puzzle.disks,
                )
        # On a prompt's line, "to C" belongs to the first move.
        if goal is None and not wording.move_behind_prompt(title):
            goal = wording.goal_in(title)
            if goal is not None and goal != short(puzzle.goal):
                yield Message(
                    "Line {line} names {named} as the goal, but the goal judged is {goal}.",
                    line=title.number,
                    named=wording.labels.peg(goal),
                    goal=wording.labels.peg(short(puzzle.goal)),
                )
