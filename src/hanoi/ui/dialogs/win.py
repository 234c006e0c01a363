"""The dialog after a win by hand."""

from functools import partial
from math import sin
from random import Random

from pygame import FRect

from hanoi.language import formats
from hanoi.language.catalogue import tr
from hanoi.play.game import describe_assists
from hanoi.play.settings import NAME_LENGTH
from hanoi.play.wins import Record, Win
from hanoi.store.leaderboard import Standing
from hanoi.store.record_rows import RenameRecord
from hanoi.ui.drawing.layout import around, columns, cut_top
from hanoi.ui.drawing.styles import BODY, CAPTION, HEADING, TITLE
from hanoi.ui.drawing.theme import Colour
from hanoi.ui.state import State
from hanoi.ui.widgets.button import button
from hanoi.ui.widgets.dialog import Dialog, card
from hanoi.ui.widgets.entry import Entry
from hanoi.ui.widgets.field import field
from hanoi.ui.widgets.kit import Kit

WIDTH, HEIGHT = 440, 516
GOLD = "#f2b01e"


PADDING = 26
CONFETTI_SECONDS = 3


class WinDialog(Dialog):
    """Owns one win: the name being typed for its record, and its place once that is stored."""

    first_focus = "again"
    passes_shortcuts = True

    def __init__(self, state: State, win: Win) -> None:
        self._state = state
        self._record = win.record
        self._counted = win.counted
        self.name = Entry(NAME_LENGTH, state.settings.name, on_change=self._rename)
        self._standing: Standing | None = None
        self._seconds = 0.0
        column = state.controls.find(f"peg:{win.record.puzzle.goal[-1]}")
        self._tower = column.rect if column else FRect()

    def tick(self, seconds: float) -> None:
        self._seconds += seconds

    def update(self) -> None:
        if self._standing is None and not self._state.store.writer.waiting:
            self._standing = self._state.store.leaderboard.standing(self._record)

    @property
    def is_animating(self) -> bool:
        fresh = self._seconds < CONFETTI_SECONDS
        return fresh and self._record.perfect and not self._state.settings.reduced_motion

    def draw(self, kit: Kit) -> None:
        theme, record, puzzle = kit.theme, self._record, self._record.puzzle
        # To one side, so that the finished tower stays in view.
        on_last_peg = puzzle.goal[-1] == puzzle.rules.pegs[-1]
        x = self._tower.left - WIDTH / 2 if on_last_peg else self._tower.right + WIDTH / 2
        kit.dim(theme.scrim)
        rect = card(kit, around((x, self._tower.centery), WIDTH, HEIGHT), self._state.close)
        body = rect.inflate(-2 * PADDING, -2 * PADDING)
        _emblem(kit, cut_top(body, 72, 6), record.perfect)
        title = tr("Perfect!") if record.perfect else tr("Solved!")
        kit.text(title, cut_top(body, 40), TITLE, theme.ink)
        kit.paragraph(_praise(record), cut_top(body, 46, 8), BODY, theme.muted)
        _figures(kit, cut_top(body, 74, 8), record)
        words, colour = self._standing_words(kit)
        kit.paragraph(words, cut_top(body, 44, 6), BODY, colour)
        name = cut_top(body, 44, 16)
        if self._counted:
            field(kit, "name", name, self.name, tr("Your name, if you like"), self._leave_name)
        self._draw_buttons(kit, body)
        if self.is_animating:
            _confetti(kit, rect, self._seconds)

    def _draw_buttons(self, kit: Kit, body: FRect) -> None:
        state, session, puzzle = self._state, self._state.session, self._record.puzzle
        again = state.closing(session.restart)
        button(kit, "again", cut_top(body, 46, 10), again, tr("Play again"), fill=kit.theme.accent)
        replay, more, close = columns(cut_top(body, 44), 3, 8)
        button(kit, "replay", replay, state.closing(session.replay), tr("Replay"))
        room = puzzle.disks < puzzle.rules.most_disks
        bigger = state.closing(partial(session.set_disks, puzzle.disks + 1)) if room else None
        button(kit, "bigger", more, bigger, tr("One more disk"))
        button(kit, "close", close, state.close, tr("Close"))

    def _standing_words(self, kit: Kit) -> tuple[str, Colour]:
        theme, standing = kit.theme, self._standing
        if self.name.overflowed:
            return tr("A name can have {n} characters.", n=NAME_LENGTH), theme.bad
        if not self._counted:
            return tr("A game counts once, and this one has been counted."), theme.muted
        if self._state.store.writer.failure and standing is None:
            return tr("This win is not stored yet, because saving fails."), theme.bad
        if self._record.assists:
            what = describe_assists(self._record.assists)
            return tr("Kept, but not ranked: assisted by {what}.", what=what), theme.muted
        if standing is None:
            return "", theme.muted
        if standing.place == 1:
            return tr("Number 1: the best game of this puzzle so far!"), theme.good
        place, n = standing
        return tr("Number {place} of {n} for this puzzle", place=place, n=n), theme.good

    def _rename(self, name: str) -> None:
        self._state.settings.name = name.strip()
        self._state.store.writer.submit(RenameRecord(self._record.id, name.strip()))

    def _leave_name(self) -> None:
        self._state.controls.focus = "again"


def _figures(kit: Kit, area: FRect, record: Record) -> None:
    figures = [
        (tr("Moves"), formats.compact(record.moves)),
        (tr("Minimum"), formats.compact(record.minimum)),
        (tr("Time"), formats.clock(record.seconds)),
    ]
    for (label, value), tile in zip(figures, columns(area, 3, 10), strict=True):
        kit.box(tile, kit.theme.control, 12)
        tile = tile.inflate(-12, -16)
        kit.text(label, cut_top(tile, 22), CAPTION, kit.theme.muted)
        kit.text(value, tile, HEADING, kit.theme.ink)


def _praise(record: Record) -> str:
    extra = record.moves - record.minimum
    if record.assists:
        return tr("You finished it with some help. Can you do it all by yourself?")
    if extra:
        return tr(
            "Well done! {n} {n:move|moves} over the minimum. Can you find a shorter way?", n=extra
        )
    return tr("Not one move wasted. Nobody can do it in fewer.")


def _emblem(kit: Kit, area: FRect, perfect: bool) -> None:
    x, y = area.center
    if perfect:
        for offset, size in (-62, 46), (62, 46), (0, 72):
            kit.icon("star", (x + offset, y + (10 if offset else 0)), size, GOLD)
    else:
        kit.circle((x, y), 36, kit.theme.accent_soft)
        kit.icon("trophy", (x, y), 42, kit.theme.accent)


def _confetti(kit: Kit, card: FRect, seconds: float) -> None:
    """Two bursts from the card's shoulders."""
    random = Random(0)  # The same pieces in every frame.
    for piece in range(90):
        side = 1 if piece % 2 else -1
        speed_x, speed_y = side * random.uniform(10, 330), random.uniform(-470, -60)
        x = card.centerx + side * card.w / 2 + speed_x * seconds / (1 + seconds * 0.4)
        y = card.y + 30 + speed_y * seconds + 270 * seconds**2
        flutter = 3 + 7 * abs(sin(seconds * random.uniform(4, 10)))
        kit.box(around((x, y), 9, flutter), kit.theme.disks[piece % len(kit.theme.disks)], 2)
