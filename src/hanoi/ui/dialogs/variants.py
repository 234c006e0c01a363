"""The menu beside the title."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from hanoi.core import PuzzleError
from hanoi.core.rules import RULES
from hanoi.core.scramble import LONGEST_SEED
from hanoi.language.catalogue import say, tr
from hanoi.ui.canvas import LEFT
from hanoi.ui.controls import Control
from hanoi.ui.dialogs.frame import card
from hanoi.ui.field import field
from hanoi.ui.layout import cut_left, cut_right, cut_top
from hanoi.ui.state import State
from hanoi.ui.text import SEMIBOLD
from hanoi.ui.widgets import Kit

WIDTH, ROW = 440, 58


def draw(kit: Kit, state: State) -> None:
    session, form, puzzle = state.session, state.form, state.session.game.puzzle
    button = kit.controls.find("variants")
    rect = FRect(
        button.rect.x if button else 0, 58, WIDTH, ROW * (len(RULES) + 1) + 86 + 26 * form.refused
    )
    body = card(kit, state, rect, dim=False, radius=14).inflate(-16, -16)

    def item(id: str, title: str, summary: str, chosen: bool, run: Callable[[], None]) -> None:
        row = cut_top(body, ROW)
        kit.box(row, kit.touched(f"variant:{id}", kit.theme.card), 9)
        kit.add(Control(f"variant:{id}", row.inflate(-4, -4), state.closing(run)))
        row = row.inflate(-20, -14)
        mark = cut_left(row, 20, 10)
        if chosen:
            kit.icon("check", mark.center, 20, kit.theme.accent)
        kit.text(title, cut_top(row, 23), 17, kit.theme.ink, SEMIBOLD, LEFT)
        kit.text(summary, row, 15, kit.theme.muted, align=LEFT)

    for name, rules in RULES.items():
        item(
            name,
            say(rules.title),
            say(rules.summary),
            rules == puzzle.rules,
            partial(session.set_rules, rules),
        )
    kit.box(cut_top(body, 9).inflate(-12, -7.8), kit.theme.line)
    summary = tr("A new random start and goal, under the same rules")
    item("scrambled", tr("Scrambled"), summary, bool(puzzle.seed), session.scramble)

    def open_seed() -> None:
        try:
            session.scramble(form.entry.text.strip())
            state.close()
        except PuzzleError:
            form.refused = True

    cut_left(body, 40)
    row = cut_top(body.move(0, 6), 42)
    go = cut_right(row, 84, 8).move(-6, 0)
    row.w -= 6
    field(kit, "seed", row, form.entry, tr("Or type a friend's seed"), open_seed)
    kit.button("open-seed", go, open_seed, tr("seed::Open"))
    if form.refused:
        words = tr("A seed is 1 to {n} letters or digits", n=LONGEST_SEED)
        kit.text(words, FRect(row.x, row.bottom + 8, body.w, 20), 15, kit.theme.bad, align=LEFT)
