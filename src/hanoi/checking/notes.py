"""What a check assumed, what it passed over, and where a title disagrees with the moves."""

import re

from hanoi.checking.reader import Reader
from hanoi.checking.report import Report
from hanoi.checking.tokens import clean
from hanoi.core.message import Message, quoted
from hanoi.core.puzzle import Puzzle, short

_SIZES = [
    re.compile(r"(?i)(?:dis[kc]s|\bn|盘子|盘数|个数|数量|层数)\s*[:=]\s*(\d{1,3})\s*(?:$|[,.)])"),
    re.compile(r"(?i)(?<![\d第-])(?<!max )([2-9]|\d\d)[ -]?(?:dis[kc]s\b|rings\b|个[圆盘]|层|阶)"),
]
_CRASH = re.compile(r"Traceback \(|Segmentation fault|Exception in thread|\w+Error\b")
_LISTED_LINES = 8


def add(report: Report, puzzle: Puzzle, reader: Reader, *, inferred: bool) -> None:
    size = Message("{n} {n:disk|disks}", n=puzzle.disks)
    if inferred:
        size = Message("{size} (judging by the moves)", size=size)
    if not puzzle.rules.is_classic:
        size = Message("{size}, {rules}", size=size, rules=puzzle.rules.title)
    report.assumptions.append(
        Message(
            "Taken as {size}, from {start} to {goal}.",
            size=size,
            start=short(puzzle.start),
            goal=short(puzzle.goal),
        )
    )
    if wording := reader.wording:
        names = sorted(wording.used.items(), key=lambda pair: pair[1])
        pairs = ", ".join(f"{quoted(name.upper())} = {peg}" for name, peg in names)
        report.assumptions.append(Message("Peg names: {pairs}.", pairs=pairs))
        _compare_titles(report, puzzle, reader)
    if crash := next((line for line in reader.passed_over if _CRASH.search(line.text)), None):
        report.warnings.append(Message("Line {line} looks like a crash.", line=crash.number))
    report.ignored_lines = lines = tuple(dict.fromkeys(line.number for line in reader.passed_over))
    if lines:
        listed = ", ".join(map(str, lines[:_LISTED_LINES]))
        if len(lines) > _LISTED_LINES:
            listed += f" … ({reader.passed_over_count:,})"
        report.assumptions.append(
            Message(
                "Passed over other text on {n:line|lines} {listed}.", n=len(lines), listed=listed
            )
        )


def _compare_titles(report: Report, puzzle: Puzzle, reader: Reader) -> None:
    assert reader.wording
    size_told = goal_told = False
    for line in reader.passed_over[: reader.titles][:5]:
        matches = (pattern.search(clean(line.text)) for pattern in _SIZES)
        if not size_told and (match := next(filter(None, matches), None)):
            size_told, named = True, int(match[1])
            if named != puzzle.disks:
                report.warnings.append(
                    Message(
                        "Line {line} speaks of {named} {named:disk|disks}, "
                        "but this is judged as {n}.",
                        line=line.number,
                        named=named,
                        n=puzzle.disks,
                    )
                )
        is_prompt = line is reader.wording.prompted
        if not (goal_told or is_prompt) and (goal := reader.wording.goal_in(line)):
            goal_told = True
            if goal != short(puzzle.goal):
                report.warnings.append(
                    Message(
                        "Line {line} names {named} as the goal, but the goal judged is {goal}.",
                        line=line.number,
                        named=goal,
                        goal=short(puzzle.goal),
                    )
                )
