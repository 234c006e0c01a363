"""Adds notes to a report, so that the user can see how their list of moves was understood.

    Line 1 speaks of 4 disks, but this is judged as 3.
    Taken as 3 disks (judging by the moves), from A to C.
    Passed over other text on line 1.

The first of these is a warning. It comes from comparing the puzzle with the list's titles, which
are the lines of text above the moves, such as "Moving 4 disks from A to C".
"""

from collections.abc import Iterator
from itertools import pairwise

from hanoi.checking.moves import ProgramLabels
from hanoi.checking.report import Report
from hanoi.checking.text.reader import MoveListReader
from hanoi.checking.text.skipped import SkippedLines
from hanoi.checking.text.titles import disk_count_in
from hanoi.checking.text.tokens import LOWERCASE_A, ParsedLine
from hanoi.checking.text.vocabulary import TokenKind
from hanoi.checking.text.wording import Wording
from hanoi.core.message import Message, Plural
from hanoi.core.puzzle import Puzzle, abbreviated

_TITLES_COMPARED = 5
_LINE_NUMBERS_LISTED = 8
# This is about a list in an unknown language, where we take the first peg for the source.
ORDER_WRITTEN = Message(
    "Its words are unknown, so each move's pegs are taken in the order written."
)


def add_notes(
    report: Report, reader: MoveListReader, *, size_is_inferred: bool, run_number: int | None
) -> None:
    """Fill in the report's assumptions, warnings and ignored lines.

    If the output solves several towers, `run_number` tells which of them the report is about.
    """
    assert report.puzzle and report.replay
    note = _puzzle_note(report.puzzle, report.labels, is_inferred=size_is_inferred)
    if run_number:
        note = Message("Run {number}: {note}", number=run_number, note=note)
    report.assumptions.append(note)
    # The wording says how the program writes a move. It is None if there are no moves.
    wording = reader.wording
    if wording:
        titles = _titles_above(first_move=report.replay.first_index, skipped=reader.skipped)
        report.warnings += _disk_count_warnings(titles, report.puzzle)
        report.warnings += _goal_warnings(titles, report.puzzle, wording)
        if wording.is_foreign:
            report.assumptions.append(ORDER_WRITTEN)
    # A line with several moves is read in pieces, so its number may have been recorded repeatedly.
    report.ignored_lines = tuple(sorted(set(reader.skipped.line_numbers)))
    if report.ignored_lines:
        report.assumptions.append(_skipped_note(report.ignored_lines, reader.skipped.count))


def _titles_above(first_move: int, skipped: SkippedLines) -> list[ParsedLine]:
    """Return the titles of the solution that begins with the move at this index."""
    titles = skipped.text_before_move.get(first_move, [])
    if first_move == 0:
        return titles[:_TITLES_COMPARED]
    # Between two solutions, only the last title is sure not to be about the earlier one.
    return titles[-1:]


def _skipped_note(line_numbers: tuple[int, ...], total: int) -> Message:
    listed = ", ".join(map(str, line_numbers[:_LINE_NUMBERS_LISTED]))
    if len(line_numbers) > _LINE_NUMBERS_LISTED:
        listed += f" … ({total:,})"
    return Plural(
        "Passed over other text on line {listed}.",
        "Passed over other text on lines {listed}.",
        n=len(line_numbers),
        listed=listed,
    )


def _puzzle_note(puzzle: Puzzle, labels: ProgramLabels, *, is_inferred: bool) -> Message:
    size: Message = Plural("{n} disk", "{n} disks", n=puzzle.disks)
    if is_inferred:
        size = Message("{size} (judging by the moves)", size=size)
    if not puzzle.rules.is_classic:
        size = Message("{size}, {rules}", size=size, rules=puzzle.rules.title)
    return Message(
        "Taken as {size}, from {start} to {goal}.",
        size=size,
        start=labels.peg(abbreviated(puzzle.start)),
        goal=labels.peg(abbreviated(puzzle.goal)),
    )


def _disk_count_warnings(titles: list[ParsedLine], puzzle: Puzzle) -> Iterator[Message]:
    """Yield a warning if the first number of disks in the titles is not the puzzle's."""
    for title in titles:
        size = disk_count_in(title)
        if size is None:
            continue
        if size != puzzle.disks:
            yield Plural(
                "Line {line} speaks of {n} disk, but this is judged as {judged}.",
                "Line {line} speaks of {n} disks, but this is judged as {judged}.",
                line=title.number,
                n=size,
                judged=puzzle.disks,
            )
        return


def _goal_warnings(titles: list[ParsedLine], puzzle: Puzzle, wording: Wording) -> Iterator[Message]:
    """Yield a warning if the first goal that the titles name is not the puzzle's."""
    for title in titles:
        goal = _goal_in(title, wording)
        if goal is None:
            continue
        judged_goal = abbreviated(puzzle.goal)  # This turns the tower "CCC" into the peg "C".
        if goal != judged_goal:
            yield Message(
                "Line {line} names {named} as the goal, but the goal judged is {goal}.",
                line=title.number,
                named=wording.labels.peg(goal),
                goal=wording.labels.peg(judged_goal),
            )
        return


def _goal_in(title: ParsedLine, wording: Wording) -> str | None:
    """Return the letter of the first peg that follows a word such as "to" in the title."""
    tokens = title.tokens_without_filler()
    for token, following in pairwise(tokens):
        if token.kind is TokenKind.TO and following.word in wording.naming.peg_of:
            # In "para 2 discos", the word for "to" means "for", and the 2 is not a peg.
            is_the_disk_count = following.word == str(disk_count_in(title))
            is_an_article = (
                following == LOWERCASE_A and tokens[-1] != LOWERCASE_A
            )  # "Welcome to a game"
            if not is_the_disk_count and not is_an_article:
                return wording.naming.peg_of[following.word]
    return None
