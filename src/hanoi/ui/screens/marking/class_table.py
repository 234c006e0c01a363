"""The cells of a class's table: its headings, and one student's row."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from hanoi.checking import Diagnosis, Outcome
from hanoi.core.message import InContext, Message
from hanoi.language.catalogue import say, tr
from hanoi.marking.classes.feedback import check_in_words, meaning_of
from hanoi.marking.mark import Mark
from hanoi.marking.task import ALWAYS_REQUIRED, Check
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, columns, cut_left, cut_top, inset
from hanoi.ui.toolkit.drawing.styles import CAPTION, HEADLINE, LABEL, LEFT, RIGHT, TAG
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit

NAME_SHARE, CHECKS_SHARE, WIDEST_CHECKS, SCORE_WIDTH = 0.17, 0.5, 540, 52
HEADING_HEIGHT, LINES_OF_ADVICE = 30, 2
_HEADINGS = {
    Check.RUNS: InContext("check", "Runs"),
    Check.LEGAL: InContext("check", "Legal"),
    Check.GOAL: InContext("check", "Goal"),
    Check.SHORTEST: InContext("check", "Shortest"),
    Check.PRINTS: InContext("check", "Prints"),
    Check.READS_SIZE: InContext("check", "Reads n"),
    Check.RECURSIVE: InContext("check", "Recursive"),
}
_SLIPS = {
    Diagnosis.FIRST_CALL: Message("The first call"),
    Diagnosis.SECOND_CALL: Message("The second call"),
    Diagnosis.MOVE: Message("The move"),
    Diagnosis.ORDER: Message("The order of the steps"),
    Diagnosis.MISSING_STEP: Message("A missing step"),
    Diagnosis.BASE_CASE: Message("The base case"),
}


def add_headings(
    kit: Kit, row: FRect, required: Sequence[Check], toggle: Callable[[Check], object]
) -> None:
    theme = kit.theme
    name, checks, score, advice = _cells(row)
    kit.text(tr("Student"), name, TAG, theme.muted, LEFT)
    for check, cell in zip(Check, checks, strict=True):
        id, words, ink = f"check:{check}", say(_HEADINGS[check]), theme.muted
        cell = around(cell.center, cell.w - 2, HEADING_HEIGHT)
        if check in ALWAYS_REQUIRED:
            kit.add(Control(id, Role.NOTE, words, cell, tip=meaning_of(check), focusable=False))
        else:
            counts = check in required
            fill, ink = (theme.accent, theme.on_accent) if counts else (theme.control, theme.ink)
            kit.box(cell, kit.tinted(id, fill), cell.h / 2)
            state = tr("counts for the score") if counts else tr("press to require it")
            tip = f"{meaning_of(check)} · {state}"
            kit.add(
                Control(
                    id, Role.OPTION, words, cell, partial(toggle, check), tip=tip, is_chosen=counts
                )
            )
        kit.text(words, inset(cell, 2), TAG, ink)
    kit.text(tr("Score"), score, TAG, theme.muted, RIGHT)
    kit.text(tr("What to look at"), advice, TAG, theme.muted, LEFT)


def add_row(
    kit: Kit, row: FRect, names: tuple[str, str], mark: Mark | None, required: Sequence[Check]
) -> None:
    """`names` are the student's and the file's."""
    theme = kit.theme
    name, checks, score, advice = _cells(inset(row, 0, space.TINY))
    kit.text(names[0], cut_top(name, name.h * 0.55), LABEL, theme.ink, LEFT)
    kit.text(names[1], name, CAPTION, theme.muted, LEFT)
    if not mark:
        return
    for check, cell in zip(Check, checks, strict=True):
        holds = mark.checks[check]
        ink = theme.muted if check not in required else theme.good if holds else theme.bad
        icon = "minus" if holds is None else "check" if holds else "close"
        kit.icon(icon, cell.center, space.ICON, theme.line if holds is None else ink)
    points = mark.score(required)
    kit.text("" if points is None else str(points), score, HEADLINE, theme.ink, RIGHT)
    lines = kit.lines(_what_to_look_at(mark, required), advice.w, CAPTION)
    words = "\n".join(lines[:LINES_OF_ADVICE])
    words = words[:-2] + "…" if lines[LINES_OF_ADVICE:] else words
    kit.paragraph(words, advice, CAPTION, theme.muted if points is None else theme.ink, LEFT)


def row_in_words(name: str, mark: Mark | None, required: Sequence[Check]) -> str:
    if not mark or mark.verdict is Outcome.UNREADABLE:
        return f"{name}. {say(mark.summary)}" if mark else name
    checks = (check_in_words(check, mark.checks[check]) for check in Check)
    score = tr("Score") + f" {mark.score(required)}"
    return ". ".join(filter(None, [name, score, _what_to_look_at(mark, required), *checks]))


def _what_to_look_at(mark: Mark, required: Sequence[Check]) -> str:
    if mark.verdict is Outcome.OPTIMAL:
        return "; ".join(check_in_words(c, mark.checks[c]) for c in required if not mark.checks[c])
    what = _SLIPS.get(mark.diagnosis, mark.summary) if mark.diagnosis else mark.summary
    return tr("{line}: {what}", line=mark.line.title, what=what) if mark.line else say(what)


def _cells(row: FRect) -> tuple[FRect, list[FRect], FRect, FRect]:
    row, width = inset(row, space.SMALL), row.w
    name = cut_left(row, width * NAME_SHARE, space.TINY)
    checks = columns(cut_left(row, min(width * CHECKS_SHARE, WIDEST_CHECKS)), len(Check))
    return name, checks, cut_left(row, SCORE_WIDTH - space.SMALL, space.MEDIUM), row
