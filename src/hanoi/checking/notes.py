"""What a check assumed, what it passed over, and where a title disagrees with the moves."""

import re
from collections.abc import Iterator

from hanoi.checking.lines import Line
from hanoi.checking.reader import Reader
from hanoi.checking.report import Report
from hanoi.checking.tokens import clean
from hanoi.checking.wording import Wording
from hanoi.core.message import Message, quoted
from hanoi.core.puzzle import Puzzle, short

_TITLES_COMPARED = 5
_LINE_NUMBERS_LISTED = 8

# "Number of disks: 4", "n = 4".
_SIZE_AFTER_LABEL = re.compile(
    r"(?:dis[kc]s|\bn|盘子|盘数|个数|数量|层数)\s*[:=]\s*(?P<size>\d{1,3})\s*(?:$|[,.)])",
    re.IGNORECASE,
)
# "4 disks" or "4个盘子", but not "1-20 disks", "max 20 disks" or "第4个盘子" (the fourth disk).
_SIZE_BEFORE_NOUN = re.compile(
    r"(?<![\d第-])(?<!max )(?P<size>[2-9]|\d\d)[ -]?(?:dis[kc]s\b|rings\b|个[圆盘]|层|阶)",
    re.IGNORECASE,
)
_CRASH = re.compile(r"Traceback \(|Segmentation fault|Exception in thread|\w+Error\b")


def add_notes(report: Report, puzzle: Puzzle, reader: Reader, *, size_was_inferred: bool) -> None:
    """Fill in the report's assumptions, warnings and ignored lines."""
    wording, passed_over = reader.wording, reader.passed_over
    report.assumptions.append(_puzzle_note(puzzle, size_was_inferred=size_was_inferred))
    if wording:
        report.assumptions.append(_peg_names_note(wording))
        report.warnings += _title_warnings(passed_over.titles[:_TITLES_COMPARED], puzzle, wording)
    if crash := next((line for line in passed_over.lines if _CRASH.search(line.text)), None):
        report.warnings.append(Message("Line {line} looks like a crash.", line=crash.number))
    # Pieces of one line share its number, which is listed once.
    report.ignored_lines = tuple(dict.fromkeys(line.number for line in passed_over.lines))
    if report.ignored_lines:
        report.assumptions.append(_passed_over_note(report.ignored_lines, passed_over.count))


def _puzzle_note(puzzle: Puzzle, *, size_was_inferred: bool) -> Message:
    size = Message("{n} {n:disk|disks}", n=puzzle.disks)
    if size_was_inferred:
        size = Message("{size} (judging by the moves)", size=size)
    if not puzzle.rules.is_classic:
        size = Message("{size}, {rules}", size=size, rules=puzzle.rules.title)
    return Message(
        "Taken as {size}, from {start} to {goal}.",
        size=size,
        start=short(puzzle.start),
        goal=short(puzzle.goal),
    )


def _peg_names_note(wording: Wording) -> Message:
    by_peg = sorted((peg, name) for name, peg in wording.used_names.items())
    pairs = ", ".join(f"{quoted(name.upper())} = {peg}" for peg, name in by_peg)
    return Message("Peg names: {pairs}.", pairs=pairs)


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
            size = _size_in(title)
            if size is not None and size != puzzle.disks:
                yield Message(
                    "Line {line} speaks of {named} {named:disk|disks}, but this is judged as {n}.",
                    line=title.number,
                    named=size,
                    n=puzzle.disks,
                )
        # On a prompt's line, "to C" belongs to the first move.
        if goal is None and title is not wording.prompted_move:
            goal = wording.goal_in(title)
            if goal is not None and goal != short(puzzle.goal):
                yield Message(
                    "Line {line} names {named} as the goal, but the goal judged is {goal}.",
                    line=title.number,
                    named=goal,
                    goal=short(puzzle.goal),
                )


def _size_in(title: Line) -> int | None:
    """The number of disks that a title speaks of."""
    text = clean(title.text)
    match = _SIZE_AFTER_LABEL.search(text) or _SIZE_BEFORE_NOUN.search(text)
    return int(match["size"]) if match else None
