"""Notes what a check assumed, what it passed over, and where a title disagrees with the moves."""

from collections.abc import Iterator
from itertools import pairwise

from hanoi.checking.moves import Labels
from hanoi.checking.report import Report
from hanoi.checking.text.clutter import size_in
from hanoi.checking.text.reader import Reader
from hanoi.checking.text.tokens import Line
from hanoi.checking.text.vocabulary import Part
from hanoi.checking.text.wording import Wording
from hanoi.core.message import Message, Plural
from hanoi.core.puzzle import Puzzle, short

_TITLES_COMPARED = 5
_LINE_NUMBERS_LISTED = 8
ORDER_WRITTEN = Message(
    "Its words are unknown, so each move's pegs are taken in the order written."
)


def add_notes(report: Report, reader: Reader, *, is_inferred: bool, run: int | None) -> None:
    """Fill in the assumptions, warnings and ignored lines. `run` is its number among several."""
    assert report.puzzle and report.replay
    wording, passed_over = reader.wording, reader.passed_over
    note = _puzzle_note(report.puzzle, report.labels, is_inferred=is_inferred)
    report.assumptions.append(
        Message("Run {number}: {note}", number=run, note=note) if run else note
    )
    titles = passed_over.titles.get(report.replay.first, [])
    # Between two runs, the footer of the earlier one comes first.
    titles = titles[-1:] if report.replay.first else titles[:_TITLES_COMPARED]
    if wording:
        report.warnings += _title_warnings(titles, report.puzzle, wording)
        if wording.is_foreign:
            report.assumptions.append(ORDER_WRITTEN)
    # Pieces of one line share its number, which is listed once.
    report.ignored_lines = tuple(sorted(set(passed_over.line_numbers)))
    if report.ignored_lines:
        count = len(report.ignored_lines)
        listed = ", ".join(map(str, report.ignored_lines[:_LINE_NUMBERS_LISTED]))
        listed += f" … ({passed_over.count:,})" if count > _LINE_NUMBERS_LISTED else ""
        note = Plural(
            "Passed over other text on line {listed}.",
            "Passed over other text on lines {listed}.",
            n=count,
            listed=listed,
        )
        report.assumptions.append(note)


def _puzzle_note(puzzle: Puzzle, labels: Labels, *, is_inferred: bool) -> Message:
    size: Message = Plural("{n} disk", "{n} disks", n=puzzle.disks)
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


def _title_warnings(titles: list[Line], puzzle: Puzzle, wording: Wording) -> Iterator[Message]:
    """Compare the first size and the first goal that the titles name with the puzzle's."""
    sizes = [(title.number, size) for title in titles if (size := size_in(title)) is not None]
    if sizes and sizes[0][1] != puzzle.disks:
        line, size = sizes[0]
        yield Plural(
            "Line {line} speaks of {n} disk, but this is judged as {judged}.",
            "Line {line} speaks of {n} disks, but this is judged as {judged}.",
            line=line,
            n=size,
            judged=puzzle.disks,
        )
    goals = [
        (title.number, wording.naming.peg_of[after.word])
        for title in titles
        for token, after in pairwise(title.tokens_without_filler())
        if token.part is Part.TARGET and after.word in wording.naming.peg_of
        if after.word != str(size_in(title))  # In "para 2 discos", the 2 is no peg.
    ]
    if goals and goals[0][1] != short(puzzle.goal):
        line, goal = goals[0]
        yield Message(
            "Line {line} names {named} as the goal, but the goal judged is {goal}.",
            line=line,
            named=wording.labels.peg(goal),
            goal=wording.labels.peg(short(puzzle.goal)),
        )
