"""Draws the groups of a class with their scores, and the checks that cost points.

A group holds the students whose programs got the same verdict, such as "optimal". Pressing a group
limits the table to its students. A check is an extra requirement that the teacher may tick.
"""

from collections.abc import Mapping
from copy import deepcopy
from functools import partial
from typing import NamedTuple

from pygame import FRect

from hanoi.core.message import Message
from hanoi.language.catalogue import tr, translate
from hanoi.marking.classes.summary import CHECK_SENTENCES, GROUP_TITLES
from hanoi.marking.groups import Group
from hanoi.marking.scoring import (
    DEFAULT_DEDUCTION,
    DEFAULT_SCORES,
    OPTIONAL_CHECKS,
    SCORABLE_GROUPS,
    Scoring,
)
from hanoi.marking.task import Check
from hanoi.ui.screens.marking.open_class import OpenClass
from hanoi.ui.screens.marking.score_column import STEP_OF_KEY, ScoreColumn, split_off_score
from hanoi.ui.screens.marking.score_field import SCORE_WIDTH
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, cut_bottom, cut_left, cut_right, cut_top, inset
from hanoi.ui.toolkit.drawing.styles import BODY, LABEL, LEFT, RIGHT, TAG
from hanoi.ui.toolkit.widgets.button import button
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.scroll_list import ScrollPosition, scroll_list

LIST_ID = "groups"
HEADING_HEIGHT = 24
ROW_HEIGHT = 40
CHECK_HEIGHT = 37
CHECK_BOX_SIZE = 22
LAST_SCORING_HEIGHT = 32
# A check is labelled with its sentence from the class's summary, apart from this one.
CHECK_LABELS = CHECK_SENTENCES | {Check.READS_SIZE: Message("It reads the number of disks")}


class _PanelAreas(NamedTuple):
    """The parts of the panel, from top to bottom."""

    groups: FRect
    button: FRect | None
    divider: FRect
    checks: FRect


class _GroupSortKey(NamedTuple):
    """Orders the list of groups. An earlier field decides first, and False sorts before True."""

    is_not_optimal: bool  # The optimal group comes first.
    cannot_be_scored: bool  # Groups that cannot be given a score come last.
    has_default_score: bool  # Groups that need the teacher's score come before the others.
    negated_size: int  # Larger groups come before smaller ones.
    tie_breaker: Group


def _split_panel(body: FRect, *, has_button: bool) -> _PanelAreas:
    """Cut the parts of fixed height off the bottom of `body`. The groups get what is left."""
    checks_height = HEADING_HEIGHT + CHECK_HEIGHT * len(OPTIONAL_CHECKS)
    checks = cut_bottom(body, checks_height, space.TINY)
    divider = cut_bottom(body, space.HAIRLINE, space.TINY)
    button_cell = cut_bottom(body, LAST_SCORING_HEIGHT, space.TINY) if has_button else None
    return _PanelAreas(groups=body, button=button_cell, divider=divider, checks=checks)


class ScoringPanel:
    def __init__(self, navigator: Navigator, open_class: OpenClass) -> None:
        self.group_sizes: dict[Group, int] = {}  # The groups are in the order of the list.
        self._chosen_group: Group | None = None
        self._controls = navigator.controls
        self._open_class = open_class
        self._homework = open_class.homework
        self._scroll = ScrollPosition()
        self._scores = ScoreColumn(navigator, "group-score", self._set_group_score)
        self._deductions = ScoreColumn(navigator, "points-off", self._set_deduction)

    @property
    def group_shown(self) -> Group | None:
        """The table shows only this group, or everyone if it is None."""
        return self._chosen_group if self._chosen_group in self.group_sizes else None

    def set_group_sizes(self, sizes: Mapping[Group, int]) -> None:
        """List the groups that wait for a score near the top, where they need no scrolling."""

        def sort_key(group: Group) -> _GroupSortKey:
            return _GroupSortKey(
                is_not_optimal=group is not Group.OPTIMAL,
                cannot_be_scored=group not in SCORABLE_GROUPS,
                has_default_score=group in DEFAULT_SCORES,
                negated_size=-sizes[group],
                tie_breaker=group,
            )

        self.group_sizes = {group: sizes[group] for group in sorted(sizes, key=sort_key)}

    def show_everyone(self) -> None:
        self._chosen_group = None

    def use_key(self, chord: str) -> bool:
        """Let the arrow keys go from one group's score to the next."""
        if chord not in STEP_OF_KEY or not self._scores.has_focus:
            return False
        self._focus_another_score(STEP_OF_KEY[chord])
        return True

    def draw(self, kit: Kit, body: FRect) -> None:
        """Draw the groups, a button that copies the last scoring, a divider, and the checks."""
        areas = _split_panel(body, has_button=self._can_copy_last_scoring)
        kit.box(areas.divider, kit.theme.line)
        self._draw_groups_or_warning(kit, areas.groups)
        if areas.button:
            label = tr("Score as in the last class")
            button(kit, "last-scoring", areas.button, self._copy_last_scoring, label)
        self._draw_checks(kit, areas.checks)

    def _draw_groups_or_warning(self, kit: Kit, area: FRect) -> None:
        if self.group_sizes:
            group_headings = cut_top(area, HEADING_HEIGHT)
            _draw_headings(kit, group_headings, tr("Group"), tr("Score"))
            self._draw_groups(kit, area)
        elif not self._homework.is_being_marked:  # The teacher has not pressed Mark yet.
            warning = tr(
                "Their programs will run on this computer with your rights, as any program does."
            )
            kit.paragraph(warning, inset(area, space.SMALL), BODY, kit.theme.warning, LEFT)

    def _draw_checks(self, kit: Kit, checks: FRect) -> None:
        check_headings = cut_top(checks, HEADING_HEIGHT)
        _draw_headings(kit, check_headings, tr("Also require"), tr("Points off"))
        for check in OPTIONAL_CHECKS:
            row = cut_top(checks, CHECK_HEIGHT)
            self._draw_check(kit, row, check)

    # The groups

    def _draw_groups(self, kit: Kit, area: FRect) -> None:
        groups = list(self.group_sizes)
        count_width = kit.width(str(max(self.group_sizes.values())), LABEL)
        rows = scroll_list(
            kit,
            LIST_ID,
            tr("Group"),
            area,
            self._scroll,
            count=len(groups),
            row_height=ROW_HEIGHT,
            selected=-1,  # No row needs to be kept in view.
        )
        for row, rect in rows:
            self._draw_group(kit, rect, groups[row], count_width)

    def _draw_group(self, kit: Kit, row: FRect, group: Group, count_width: float) -> None:
        theme = kit.theme
        id = f"group:{group}"
        title = translate(GROUP_TITLES[group])
        size = str(self.group_sizes[group])
        is_chosen = group is self.group_shown
        label_area, score_cell = split_off_score(row)
        label_area = inset(label_area, 0, 1)
        fill = theme.accent_soft if is_chosen else kit.with_hover_tint(id, theme.surface)
        kit.box(label_area, fill, space.INNER_RADIUS)
        press = partial(self._toggle_group, group)
        tip = tr("Show everyone") if is_chosen else tr("Show only these students")
        label = f"{title}: {size}"
        kit.add(Control(id, Role.OPTION, label, label_area, press, tip=tip, is_chosen=is_chosen))
        words = inset(label_area, space.SMALL)
        count_ink = theme.ink if is_chosen else theme.muted
        count_cell = cut_left(words, count_width, space.MEDIUM)
        kit.text(size, count_cell, LABEL, count_ink, RIGHT)
        kit.paragraph(title, words, BODY, theme.ink, LEFT)
        if group not in SCORABLE_GROUPS:
            return
        score = self._homework.scoring.group_scores.get(group)
        default = DEFAULT_SCORES.get(group)
        # The field shows `own` as the teacher's entry, or else `inherited` as a placeholder.
        self._scores.field_of(group).draw(
            kit,
            self._scores.id_of(group),
            score_cell,
            f"{title}, {tr('Score')}",
            own=None if score == default else score,
            inherited=default,
            submit=partial(self._focus_another_score, 1),
        )

    def _toggle_group(self, group: Group) -> None:
        self._chosen_group = None if group is self.group_shown else group

    def _focus_another_score(self, step: int) -> None:
        groups = [group for group in self.group_sizes if group in SCORABLE_GROUPS]
        self._scores.move_focus(LIST_ID, groups, step)

    def _set_group_score(self, group: Group, score: int | None) -> None:
        """An empty field stands for the group's default, which may be no score."""
        scores = self._homework.scoring.group_scores
        if score is None:
            score = DEFAULT_SCORES.get(group)
        if score is None:
            scores.pop(group, None)
        else:
            scores[group] = score

    # The required checks

    def _draw_check(self, kit: Kit, row: FRect, check: Check) -> None:
        theme = kit.theme
        scoring = self._homework.scoring
        id = f"check:{check}"
        label = translate(CHECK_LABELS[check])
        is_required = check in scoring.required
        label_area, points_cell = split_off_score(row)
        kit.box(label_area, kit.with_hover_tint(id, theme.surface), space.INNER_RADIUS)
        press = partial(self._toggle_check, check)
        kit.add(Control(id, Role.OPTION, label, label_area, press, is_chosen=is_required))
        words = inset(label_area, space.SMALL)
        centre = cut_left(words, CHECK_BOX_SIZE, space.MEDIUM).center
        box = around(centre, CHECK_BOX_SIZE, CHECK_BOX_SIZE)
        kit.paragraph(label, words, BODY, theme.ink, LEFT)
        if not is_required:
            kit.outline(box, theme.faint, space.TINY)
            return
        kit.box(box, theme.accent, space.TINY)
        kit.icon("check", centre, space.LARGE, theme.on_accent)
        points = scoring.deductions[check]
        self._deductions.field_of(check).draw(
            kit,
            self._deductions.id_of(check),
            points_cell,
            f"{label}, {tr('Points off')}",
            own=None if points == DEFAULT_DEDUCTION else points,
            inherited=DEFAULT_DEDUCTION,
            submit=partial(self._controls.move_focus, 1),
        )

    def _toggle_check(self, check: Check) -> None:
        self._homework.scoring.required ^= {check}

    def _set_deduction(self, check: Check, points: int | None) -> None:
        self._homework.scoring.deductions[check] = DEFAULT_DEDUCTION if points is None else points

    # The scoring of the last class

    @property
    def _can_copy_last_scoring(self) -> bool:
        """Whether the last class has a scoring to copy, and this class still has the default."""
        defaults = Scoring()
        last = self._open_class.scoring_of_last_class
        return self._homework.scoring == defaults and last not in (None, defaults)

    def _copy_last_scoring(self) -> None:
        if last := self._open_class.scoring_of_last_class:
            self._homework.scoring = deepcopy(last)


def _draw_headings(kit: Kit, row: FRect, left: str, right: str) -> None:
    cell = cut_right(row, max(SCORE_WIDTH, kit.width(right, TAG)))
    kit.text(left, inset(row, space.SMALL), TAG, kit.theme.muted, LEFT)
    kit.text(right, cell, TAG, kit.theme.muted)
