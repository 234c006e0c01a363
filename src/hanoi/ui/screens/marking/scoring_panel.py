"""Draws the panel on which the teacher gives a score to each group of students.

A group holds the students whose programs got the same verdict. Pressing a group limits the class's
table to its students. Under the groups are the further checks that the teacher may require.

    Group                          Score
    12  Optimal                    [100]
     3  Second call wrong          [ 60]
"""

from collections.abc import Mapping
from copy import deepcopy
from functools import partial

from pygame import FRect

from hanoi.language.catalogue import tr, translate
from hanoi.marking.classes.summary import GROUP_TITLES
from hanoi.marking.groups import Group
from hanoi.marking.scoring import DEFAULT_SCORES, SCORABLE_GROUPS, Scoring
from hanoi.ui.screens.marking.classroom import Classroom
from hanoi.ui.screens.marking.required_checks import RequiredChecks
from hanoi.ui.screens.marking.score_column import (
    HEADING_HEIGHT,
    ScoreColumn,
    draw_headings,
    split_off_score,
)
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import inset, pop_bottom, pop_left, pop_top
from hanoi.ui.toolkit.drawing.styles import BODY, LABEL, LEFT, RIGHT
from hanoi.ui.toolkit.widgets.button import button
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.scroll_list import scroll_list
from hanoi.ui.toolkit.widgets.scrolling import ScrollPosition

LIST_ID = "groups"
ROW_HEIGHT = 40
BUTTON_HEIGHT = 32


class ScoringPanel:
    def __init__(self, navigator: Navigator, classroom: Classroom) -> None:
        self._group_sizes: dict[Group, int] = {}  # The groups are in the order of the list.
        self._chosen_group: Group | None = None
        self._classroom = classroom
        self._homework = classroom.homework
        self._scroll = ScrollPosition()
        self._scores = ScoreColumn(navigator, "group-score", self._set_group_score)
        self._checks = RequiredChecks(navigator, classroom.homework)

    @property
    def group_shown(self) -> Group | None:
        """The table shows only this group, or everyone if it is None."""
        return self._chosen_group if self._chosen_group in self._group_sizes else None

    def set_group_sizes(self, sizes: Mapping[Group, int]) -> None:
        """Set the number of students in each group. Sort by `_section_of`, and then by size."""
        by_size = sorted(sizes, key=lambda group: (-sizes[group], group))
        self._group_sizes = {group: sizes[group] for group in sorted(by_size, key=_section_of)}

    def show_everyone(self) -> None:
        self._chosen_group = None

    def use_key(self, chord: str) -> bool:
        """Let the arrow keys go from one group's score to the next."""
        return self._scores.use_key(chord, LIST_ID, self._groups_with_a_field)

    def draw(self, kit: Kit, body: FRect) -> None:
        """Draw the groups, a button that copies the last scoring, a divider, and the checks."""
        checks = pop_bottom(body, RequiredChecks.HEIGHT, space.TINY)
        kit.box(pop_bottom(body, space.HAIRLINE, space.TINY), kit.theme.line)
        can_copy = self._can_copy_last_scoring
        button_cell = pop_bottom(body, BUTTON_HEIGHT, space.TINY) if can_copy else None
        self._draw_groups_or_warning(kit, body)
        if button_cell:
            label = tr("Score as in the last class")
            button(kit, "last-scoring", button_cell, self._copy_last_scoring, label)
        self._checks.draw(kit, checks)

    def _draw_groups_or_warning(self, kit: Kit, area: FRect) -> None:
        if self._group_sizes:
            group_headings = pop_top(area, HEADING_HEIGHT)
            draw_headings(kit, group_headings, tr("Group"), tr("Score"))
            self._draw_groups(kit, area)
        elif not self._homework.is_being_marked:  # The teacher has not pressed Mark yet.
            warning = tr(
                "Their programs will run on this computer with your rights, as any program does."
            )
            kit.paragraph(warning, inset(area, space.SMALL), BODY, kit.theme.warning, LEFT)

    # The groups

    def _draw_groups(self, kit: Kit, area: FRect) -> None:
        groups = list(self._group_sizes)
        count_width = kit.width(str(max(self._group_sizes.values())), LABEL)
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
        size = str(self._group_sizes[group])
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
        count_cell = pop_left(words, count_width, space.MEDIUM)
        kit.text(size, count_cell, LABEL, count_ink, RIGHT)
        kit.paragraph(title, words, BODY, theme.ink, LEFT)
        if group not in SCORABLE_GROUPS:
            return
        score = self._homework.scoring.group_scores.get(group)
        default = DEFAULT_SCORES.get(group)
        self._scores.draw(
            kit,
            group,
            score_cell,
            f"{title}, {tr('Score')}",
            score=None if score == default else score,
            default=default,
            submit=partial(self._scores.move_focus, LIST_ID, self._groups_with_a_field, step=1),
        )

    def _toggle_group(self, group: Group) -> None:
        self._chosen_group = None if group is self.group_shown else group

    @property
    def _groups_with_a_field(self) -> list[Group]:
        return [group for group in self._group_sizes if group in SCORABLE_GROUPS]

    def _set_group_score(self, group: Group, score: int | None) -> None:
        """Set a group's score. None restores its default, and some groups have no default."""
        scores = self._homework.scoring.group_scores
        if score is None:
            score = DEFAULT_SCORES.get(group)
        if score is None:
            scores.pop(group, None)
        else:
            scores[group] = score

    # Copying the scores and checks that the teacher set for the class that was open before this one

    @property
    def _can_copy_last_scoring(self) -> bool:
        """Whether the last class has a scoring to copy, and this class still has the default."""
        return bool(self._classroom.scoring_to_offer) and self._homework.scoring == Scoring()

    def _copy_last_scoring(self) -> None:
        if last := self._classroom.scoring_to_offer:
            self._homework.scoring = deepcopy(last)


def _section_of(group: Group) -> int:
    """Return the number of the group's section in the list.

    1 is the optimal group, 2 has the groups that wait for a score, 3 has those with a default
    score, and 4 has those whose students must be scored one by one.
    """
    if group is Group.OPTIMAL:
        return 1
    if group in SCORABLE_GROUPS:
        return 3 if group in DEFAULT_SCORES else 2
    return 4
