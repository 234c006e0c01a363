"""The menu of puzzles: the rule sets, a new scramble, and a friend's seed."""

from functools import partial

from pygame import FRect

from hanoi.core import PuzzleError
from hanoi.core.message import InContext
from hanoi.core.rules import RULES
from hanoi.core.scramble import LONGEST_SEED
from hanoi.language.catalogue import say, tr
from hanoi.play import daily
from hanoi.ui.screens.dialogs.menu import TOP, menu_row
from hanoi.ui.screens.parts.daily_puzzle import play_daily
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, cut_left, cut_right, cut_top, inset
from hanoi.ui.toolkit.drawing.styles import CAPTION, LABEL, LEFT
from hanoi.ui.toolkit.widgets.button import button
from hanoi.ui.toolkit.widgets.controls import Command
from hanoi.ui.toolkit.widgets.dialog import Dialog, menu_card
from hanoi.ui.toolkit.widgets.field import FieldText, field
from hanoi.ui.toolkit.widgets.kit import Kit

WIDTH, ITEM_HEIGHT = 440, 56
SEED_HEIGHT = space.CONTROL_HEIGHT + space.LARGE
REFUSAL_HEIGHT = 24
BUTTON_WIDTH = 84


class VariantsDialog(Dialog):
    """Owns the seed being typed, and whether it has been refused."""

    action_id = "variants"
    first_focus = "variant:classic"

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._seed = FieldText(
            2 * LONGEST_SEED
        )  # Longer than a seed, so that one too long is told so.
        self._refused = False
        opener = navigator.controls.find("variants")
        self._left = opener.rect.x if opener else 0

    def lay_out(self, kit: Kit) -> None:
        session, puzzle = self._navigator.play_session, self._navigator.play_session.game.puzzle
        height = ITEM_HEIGHT * (len(RULES) + 2) + SEED_HEIGHT + 3 * space.SMALL
        height += REFUSAL_HEIGHT if self._refused else 0
        body = menu_card(kit, tr("Choose a puzzle"), FRect(self._left, TOP, WIDTH, height))
        for name, rules in RULES.items():
            texts = say(rules.title), say(rules.summary)
            choose = partial(session.set_rules, rules)
            self._item(kit, name, cut_top(body, ITEM_HEIGHT), texts, rules == puzzle.rules, choose)
        divider = around(cut_top(body, space.SMALL).center, body.w - space.MEDIUM, space.HAIRLINE)
        kit.box(divider, kit.theme.line)
        texts = tr("Today's puzzle"), tr("The same for everyone, and new every day")
        is_daily = daily.day_of(puzzle) == daily.today()
        play_today = partial(play_daily, self._navigator, daily.today())
        self._item(kit, "daily", cut_top(body, ITEM_HEIGHT), texts, is_daily, play_today)
        texts = tr("Scrambled"), tr("A new random start and goal, under the same rules")
        row = cut_top(body, ITEM_HEIGHT)
        self._item(
            kit, "scrambled", row, texts, bool(puzzle.seed) and not is_daily, session.scramble
        )
        self._add_seed(kit, body)

    def _item(
        self, kit: Kit, id: str, row: FRect, texts: tuple[str, str], chosen: bool, choose: Command
    ) -> None:
        title, summary = texts
        menu_row(kit, f"variant:{id}", title, row, self._navigator.closing(choose))
        row = inset(row, space.MEDIUM, space.SMALL)
        tick = cut_left(row, space.ICON, space.SMALL)
        if chosen:
            kit.icon("check", tick.center, space.ICON, kit.theme.accent)
        kit.text(title, cut_top(row, row.h / 2), LABEL, kit.theme.ink, LEFT)
        kit.text(summary, row, CAPTION, kit.theme.muted, LEFT)

    def _add_seed(self, kit: Kit, area: FRect) -> None:
        cut_left(area, space.MEDIUM + space.ICON + space.SMALL)  # In line with the items' texts.
        cut_right(area, space.SMALL)
        row = inset(cut_top(area, SEED_HEIGHT), 0, space.SMALL)
        go = cut_right(row, BUTTON_WIDTH, space.SMALL)
        field(kit, "seed", row, self._seed, tr("Or type a friend's seed"), self._open_seed)
        button(kit, "open-seed", go, self._open_seed, say(InContext("seed", "Open")))
        if self._refused:
            words = tr("A seed is 1 to {n} letters or digits", n=LONGEST_SEED)
            kit.text(words, area, CAPTION, kit.theme.bad, LEFT)

    def _open_seed(self) -> None:
        try:
            self._navigator.play_session.scramble(self._seed.text.strip())
        except PuzzleError:
            self._refused = True
        else:
            self._navigator.close_dialog()
