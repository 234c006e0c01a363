"""Draws the tick boxes with which the teacher requires more of a program than correct moves.

    Also require                         Points off
    [x] Its function calls itself        [ 20 ]
    [ ] It prints its moves

A student whose program fails a ticked check loses that many points.
"""

from functools import partial

from pygame import FRect

from hanoi.core.message import Message
from hanoi.language.catalogue import tr, translate
from hanoi.marking.classes.homework import Homework
from hanoi.marking.classes.summary import CHECK_SENTENCES
from hanoi.marking.scoring import DEFAULT_DEDUCTION, OPTIONAL_CHECKS
from hanoi.marking.task import Check
from hanoi.ui.screens.marking.score_column import (
    HEADING_HEIGHT,
    ScoreColumn,
    draw_headings,
    split_off_score,
)
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, inset, pop_left, pop_top
from hanoi.ui.toolkit.drawing.styles import BODY, LEFT
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit

ROW_HEIGHT = 37
BOX_SIZE = 22
# The labels are the sentences of a student's report, except for one that is too long to fit.
CHECK_LABELS = CHECK_SENTENCES | {Check.READS_SIZE: Message("It reads the number of disks")}


class RequiredChecks:
    HEIGHT = HEADING_HEIGHT + ROW_HEIGHT * len(OPTIONAL_CHECKS)

    def __init__(self, navigator: Navigator, homework: Homework) -> None:
        self._controls = navigator.controls
        self._homework = homework
        self._deductions = ScoreColumn(navigator, "points-off", self._set_deduction)

    def draw(self, kit: Kit, area: FRect) -> None:
        headings = pop_top(area, HEADING_HEIGHT)
        draw_headings(kit, headings, tr("Also require"), tr("Points off"))
        for check in OPTIONAL_CHECKS:
            self._draw_check(kit, pop_top(area, ROW_HEIGHT), check)

    def _draw_check(self, kit: Kit, row: FRect, check: Check) -> None:
        """Draw a tick box and a label. A ticked check also gets a field for its points."""
        theme = kit.theme
        scoring = self._homework.scoring
        id = f"check:{check}"
        label = translate(CHECK_LABELS[check])
        is_required = check in scoring.required
        label_area, points_cell = split_off_score(row)
        kit.box(label_area, kit.with_hover_tint(id, theme.surface), space.INNER_RADIUS)
        press = partial(self._toggle_check, check)
        # A screen reader calls this a toggle button. An OPTION would be a radio button.
        kit.add(Control(id, Role.BUTTON, label, label_area, press, is_chosen=is_required))
        text_area = inset(label_area, space.SMALL)
        centre = pop_left(text_area, BOX_SIZE, space.MEDIUM).center
        box = around(centre, BOX_SIZE, BOX_SIZE)
        kit.paragraph(label, text_area, BODY, theme.ink, LEFT)
        if not is_required:
            kit.outline(box, theme.faint, space.TINY)
            return
        kit.box(box, theme.accent, space.TINY)
        kit.icon("check", centre, space.LARGE, theme.on_accent)
        points = scoring.deductions[check]
        self._deductions.draw(
            kit,
            check,
            points_cell,
            f"{label}, {tr('Points off')}",
            score=None if points == DEFAULT_DEDUCTION else points,
            default=DEFAULT_DEDUCTION,
            submit=partial(self._controls.move_focus, 1),
        )

    def _toggle_check(self, check: Check) -> None:
        required = self._homework.scoring.required
        if check in required:
            required.remove(check)
        else:
            required.add(check)

    def _set_deduction(self, check: Check, points: int | None) -> None:
        self._homework.scoring.deductions[check] = DEFAULT_DEDUCTION if points is None else points
