"""The dialog after a win by hand."""

from functools import partial
from math import sin
from random import Random

from pygame import FRect

from hanoi.language import formats
from hanoi.language.catalogue import tr
from hanoi.play.game import Game
from hanoi.play.records import describe_assists
from hanoi.play.settings import NAME_LENGTH
from hanoi.ui.dialogs.frame import PADDING, card
from hanoi.ui.field import field
from hanoi.ui.layout import around, columns, cut_top
from hanoi.ui.state import State
from hanoi.ui.text import BOLD
from hanoi.ui.widgets import Kit

WIDTH, HEIGHT = 440, 516
GOLD = "#f2b01e"


def draw(kit: Kit, state: State) -> None:
    theme, session = kit.theme, state.session
    game, perfect = session.game, session.game.perfect
    # To one side, so that the finished tower stays in view.
    column = kit.controls.find(f"peg:{game.puzzle.goal[-1]}")
    tower = column.rect if column else kit.area
    x = (
        tower.left - WIDTH / 2
        if game.puzzle.goal[-1] == game.puzzle.rules.pegs[-1]
        else tower.right + WIDTH / 2
    )
    rect = card(kit, state, around((x, tower.centery), WIDTH, HEIGHT))
    body = rect.inflate(-2 * PADDING, -2 * PADDING)
    _emblem(kit, cut_top(body, 72, 6), perfect)
    kit.text(tr("Perfect!") if perfect else tr("Solved!"), cut_top(body, 40), 30, theme.ink, BOLD)
    kit.paragraph(_praise(game), cut_top(body, 46, 8), 16, theme.muted)
    figures = [
        (tr("Moves"), formats.compact(game.timeline.cursor)),
        (tr("Minimum"), formats.compact(game.timeline.minimum)),
        (tr("Time"), formats.clock(game.seconds)),
    ]
    for (label, value), tile in zip(figures, columns(cut_top(body, 74, 8), 3, 10), strict=True):
        kit.box(tile, theme.control, 12)
        tile = tile.inflate(-12, -16)
        kit.text(label, cut_top(tile, 22), 14, theme.muted)
        kit.text(value, tile, 26, theme.ink, BOLD)

    _standing(kit, state, cut_top(body, 44, 6))
    name = cut_top(body, 44, 16)
    if not session.won_before:

        def done() -> None:
            kit.controls.focus = "again"

        field(kit, "name", name, state.form.entry, tr("Your name, if you like"), done)

    again = state.closing(session.restart)
    kit.button("again", cut_top(body, 46, 10), again, tr("Play again"), fill=theme.accent)
    replay, more, close = columns(cut_top(body, 44), 3, 8)
    kit.button("replay", replay, state.closing(session.replay), tr("Replay"))
    room = game.puzzle.disks < game.puzzle.rules.most_disks
    bigger = state.closing(partial(session.set_disks, game.puzzle.disks + 1)) if room else None
    kit.button("bigger", more, bigger, tr("One more disk"))
    kit.button("close", close, state.close, tr("Close"))
    if state.celebrating:
        _confetti(kit, rect, state.form.seconds)


def _standing(kit: Kit, state: State, area: FRect) -> None:
    game, theme = state.session.game, kit.theme
    rivals = [r.id for r in (state.writer.tables or {}).get(game.puzzle, []) if not r.assists]
    words, colour = "", theme.muted
    if state.form.entry.overflowed:
        words, colour = tr("A name can have {n} characters.", n=NAME_LENGTH), theme.bad
    elif state.session.won_before:
        words = tr("A game counts once, and this one has been counted.")
    elif game.assists:
        words = tr("Kept, but not ranked: assisted by {what}.", what=describe_assists(game.assists))
    elif rivals[:1] == [game.record]:
        words, colour = tr("Number 1: the best game of this puzzle so far!"), theme.good
    elif game.record in rivals:
        place = rivals.index(game.record) + 1
        words, colour = (
            tr("Number {place} of {n} for this puzzle", place=place, n=len(rivals)),
            theme.good,
        )
    kit.paragraph(words, area, 16, colour)


def _praise(game: Game) -> str:
    extra = game.timeline.cursor - game.timeline.minimum
    if game.assists:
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
