"""Shows the menu in which the player chooses the rules, today's puzzle or a scramble.

A "scramble" is a puzzle with a random start and goal. Its "seed" is a short text from which it is
generated, so that friends can play the same one.
"""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from hanoi.core import PuzzleError
from hanoi.core.message import InContext
from hanoi.core.rules import RULES
from hanoi.core.scramble import LONGEST_SEED
from hanoi.language.catalogue import tr, translate
from hanoi.play import daily
from hanoi.ui.screens.dialogs.menu import TOP, menu_row
from hanoi.ui.screens.parts.daily_puzzle import play_daily
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, inset, pop_left, pop_right, pop_top
from hanoi.ui.toolkit.drawing.styles import CAPTION, LABEL, LEFT
from hanoi.ui.toolkit.widgets.button import button
from hanoi.ui.toolkit.widgets.controls import Command
from hanoi.ui.toolkit.widgets.dialog import Dialog, menu_card
from hanoi.ui.toolkit.widgets.field import FieldText, field
from hanoi.ui.toolkit.widgets.kit import Kit

WIDTH = 440
ITEM_HEIGHT = 56
SEED_HEIGHT = space.CONTROL_HEIGHT + space.LARGE
ERROR_HEIGHT = 24
BUTTON_WIDTH = 84
EXTRA_ITEMS = 2  # Today's puzzle and a scramble follow the rule sets.


class _PuzzleItem(NamedTuple):
    id: str
    title: str
    summary: str
    is_current: bool
    choose: Command


class VariantsDialog(Dialog):
    action_id = "variants"
    first_focus = "variant:classic"

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        # The field accepts more than a seed can hold, so that a long seed gets an error message.
        self._seed = FieldText(2 * LONGEST_SEED, on_change=self._hide_seed_error)
        self._is_seed_invalid = False
        menu_button = navigator.controls.find("variants")
        self._left = menu_button.rect.x if menu_button else 0

    def lay_out(self, kit: Kit) -> None:
        spacing = 3 * space.SMALL  # This is for the top and bottom margins, and for the divider.
        height = ITEM_HEIGHT * (len(RULES) + EXTRA_ITEMS) + SEED_HEIGHT + spacing
        if self._is_seed_invalid:
            height += ERROR_HEIGHT
        body = menu_card(kit, tr("Choose a puzzle"), FRect(self._left, TOP, WIDTH, height))
        for item in self._rule_items():
            row = pop_top(body, ITEM_HEIGHT)
            self._draw_item(kit, row, item)
        gap = pop_top(body, space.SMALL)
        divider = around(gap.center, body.w - space.MEDIUM, space.HAIRLINE)
        kit.box(divider, kit.theme.line)
        for item in self._daily_and_scramble_items():
            row = pop_top(body, ITEM_HEIGHT)
            self._draw_item(kit, row, item)
        self._draw_seed_field(kit, body)

    def _rule_items(self) -> list[_PuzzleItem]:
        session = self._navigator.play_session
        return [
            _PuzzleItem(
                name,
                translate(rules.title),
                translate(rules.summary),
                is_current=rules == session.game.puzzle.rules,
                choose=partial(session.set_rules, rules),
            )
            for name, rules in RULES.items()
        ]

    def _daily_and_scramble_items(self) -> list[_PuzzleItem]:
        session = self._navigator.play_session
        puzzle = session.game.puzzle
        is_daily = daily.day_of(puzzle) == daily.today()
        return [
            _PuzzleItem(
                "daily",
                tr("Today's puzzle"),
                tr("The same for everyone, and new every day"),
                is_current=is_daily,
                choose=partial(play_daily, self._navigator, daily.today()),
            ),
            _PuzzleItem(
                "scrambled",
                tr("Scrambled"),
                tr("A new random start and goal, under the same rules"),
                is_current=bool(puzzle.seed) and not is_daily,
                choose=session.scramble,
            ),
        ]

    def _draw_item(self, kit: Kit, row: FRect, item: _PuzzleItem) -> None:
        menu_row(
            kit,
            f"variant:{item.id}",
            item.title,
            row,
            self._navigator.close_dialog_then(item.choose),
        )
        row = inset(row, space.MEDIUM, space.SMALL)
        tick = pop_left(row, space.ICON, space.SMALL)
        if item.is_current:
            kit.icon("check", tick.center, space.ICON, kit.theme.accent)
        title_line = pop_top(row, row.h / 2)
        kit.text(item.title, title_line, LABEL, kit.theme.ink, LEFT)
        kit.text(item.summary, row, CAPTION, kit.theme.muted, LEFT)

    def _draw_seed_field(self, kit: Kit, area: FRect) -> None:
        # Indent the field so that it lines up with the text of the items above it.
        pop_left(area, space.MEDIUM + space.ICON + space.SMALL)
        pop_right(area, space.SMALL)
        strip = pop_top(area, SEED_HEIGHT)
        row = inset(strip, 0, space.SMALL)
        open_cell = pop_right(row, BUTTON_WIDTH, space.SMALL)
        field(kit, "seed", row, self._seed, tr("Or type a friend's seed"), self._open_seed)
        button(
            kit,
            "open-seed",
            open_cell,
            self._open_seed,
            translate(InContext("Open", context="seed")),
        )
        if self._is_seed_invalid:
            words = tr("A seed is 1 to {n} letters or digits", n=LONGEST_SEED)
            kit.text(words, area, CAPTION, kit.theme.bad, LEFT)

    def _hide_seed_error(self, _seed: str) -> None:
        self._is_seed_invalid = False

    def _open_seed(self) -> None:
        try:
            self._navigator.play_session.scramble(self._seed.text.strip())
        except PuzzleError:
            self._is_seed_invalid = True
        else:
            self._navigator.close_dialog()
