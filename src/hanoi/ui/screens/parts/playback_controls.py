"""Provides the playback controls and their commands, for every screen that plays moves.

The controls are the play button, the speed slider, and the "scrubber", which is a slider that goes
to any move of the game.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from hanoi.language import formats
from hanoi.language.catalogue import tr, written
from hanoi.play.playback import Playback
from hanoi.play.session import Session
from hanoi.ui.screens import opening
from hanoi.ui.screens.board_screen import undo_commands
from hanoi.ui.shell import import_export
from hanoi.ui.shell.actions import ACTIONS
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Commands
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import cut_left, cut_right
from hanoi.ui.toolkit.drawing.styles import BODY, LABEL, RIGHT
from hanoi.ui.toolkit.drawing.theme import Colour
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.slider import slider

if TYPE_CHECKING:
    from hanoi.stepping.demonstration import WatchedSession

PLAY_WIDTH = 44
LONGEST_COUNTER = 10**7  # Longer numbers would leave the track no room.
SPEED_SLIDER_WIDTH = 104
# The speed is shown as a multiple of the normal speed. A slider with many speeds reaches larger
# multiples, which need a wider label.
MULTIPLE_WIDTH = 40
LONG_MULTIPLE_WIDTH = 66
MOST_SPEEDS_WITH_SHORT_LABEL = 8


class Track(NamedTuple):
    """Describes the slider that moves through the moves of a game."""

    last_move: int
    seek: Callable[[int], None]
    marks: Sequence[range] = ()  # These stretches of moves are highlighted.


def commands(navigator: Navigator, session: Session, set_disks: Callable[[int], None]) -> Commands:
    """Return the commands of a screen whose moves can be played, and whose size can be chosen."""
    disks = session.puzzle.disks
    return {
        "first": partial(session.seek, 0),
        "last": partial(session.seek, session.timeline.length),
        "slower": session.playback.slower,
        "faster": session.playback.faster,
        "disks": partial(opening.open_disks, navigator, set_disks),
        "more": partial(set_disks, disks + 1),
        "fewer": partial(set_disks, disks - 1),
        "copy": partial(import_export.copy, session),
    }


def watching_commands(
    navigator: Navigator, session: "WatchedSession", set_disks: Callable[[int], None]
) -> Commands:
    """Return the commands of a screen whose moves are a program's, and are only watched."""
    return {
        **undo_commands(session),
        **commands(navigator, session, set_disks),
        "restart": partial(session.seek, 0),
        "solve": session.play_or_pause,
        "play": session.play_or_pause,
        "go-to": partial(
            opening.open_go_to, navigator, lambda: session.timeline.length, session.seek
        ),
    }


def add_scrubber(
    kit: Kit, navigator: Navigator, track: Track, play_fill: Colour, row: FRect
) -> None:
    """Draw the play button, the scrubber, and a move counter that opens the "Go to" dialog."""
    session = navigator.screen.session
    timeline = navigator.screen.session.timeline
    play = ACTIONS["play"]
    go_to = ACTIONS["go-to"]
    icon = "pause" if session.playback.playing else "play"
    cell = cut_left(row, PLAY_WIDTH, space.TINY)
    button(
        kit,
        "play",
        cell,
        play.command(navigator),
        icon=icon,
        fill=play_fill,
        tip=play.tip,
        name=play.label,
    )

    total = written(track.last_move)
    counter = f"{written(timeline.cursor)} / {total}"
    widest = f"{total} / {total}"
    if track.last_move >= LONGEST_COUNTER:
        counter = widest = go_to.label
    cell = cut_right(row, button_width(kit, widest), space.TINY)
    slider(
        kit,
        "scrubber",
        tr("Move number"),
        row,
        timeline.cursor,
        track.last_move,
        track.seek,
        marks=track.marks,
    )
    fill = kit.theme.surface
    ink = kit.theme.muted
    button(kit, "go-to", cell, go_to.command(navigator), counter, fill=fill, ink=ink, tip=go_to.tip)


def speed_width(kit: Kit, playback: Playback) -> float:
    """Return the width that `add_speed` needs."""
    return kit.width(tr("Speed"), BODY) + SPEED_SLIDER_WIDTH + _multiple_width(playback)


def add_speed(kit: Kit, playback: Playback, area: FRect) -> None:
    """Draw the speed slider, between its caption and the current speed."""
    caption = tr("Speed")
    kit.text(caption, cut_left(area, kit.width(caption, BODY)), BODY, kit.theme.muted)
    cell = cut_right(area, _multiple_width(playback))
    kit.text(formats.multiple(playback.multiple), cell, LABEL, kit.theme.muted, RIGHT)
    tip = f"{ACTIONS['slower'].tip}    {ACTIONS['faster'].tip}"
    last = len(playback.speeds) - 1
    slider(kit, "speed", caption, area, playback.speed_stop, last, playback.set_speed_stop, tip=tip)


def _multiple_width(playback: Playback) -> float:
    is_long = len(playback.speeds) > MOST_SPEEDS_WITH_SHORT_LABEL
    return LONG_MULTIPLE_WIDTH if is_long else MULTIPLE_WIDTH
