"""Provides the playback controls and their commands, for every screen that plays moves.

The controls are the play button, the speed slider, and the "scrubber", which is a slider that goes
to any move of the game.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from hanoi.language import formats
from hanoi.language.catalogue import localised, tr
from hanoi.play.playback import Playback
from hanoi.play.session import Session
from hanoi.ui.screens import opening
from hanoi.ui.screens.board_screen import undo_commands
from hanoi.ui.shell import import_export
from hanoi.ui.shell.actions import ACTIONS
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Commands
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import pop_left, pop_right
from hanoi.ui.toolkit.drawing.styles import BODY, LABEL, RIGHT
from hanoi.ui.toolkit.drawing.theme import Colour
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.slider import slider

if TYPE_CHECKING:
    from hanoi.stepping.demonstration import WatchedSession

PLAY_WIDTH = 44
# From this many moves on, a button that says "3 / 10,000,000" would leave the scrubber no room.
TOO_MANY_MOVES_TO_WRITE = 10**7
SPEED_SLIDER_WIDTH = 104
# The label shows the speed as a multiple of the normal speed. A slider with many speeds reaches
# larger multiples, which need a wider label.
SPEED_LABEL_WIDTH = 40
LONG_SPEED_LABEL_WIDTH = 66
MOST_SPEEDS_WITH_SHORT_LABEL = 8


class Track(NamedTuple):
    """Says which moves the scrubber covers, and how to go to one of them."""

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
        "disks": partial(opening.open_disk_count_dialog, navigator, set_disks),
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
        "solve": session.play_or_pause,  # The program has made the moves, so this only plays them.
        "play": session.play_or_pause,
        "go-to": partial(
            opening.open_go_to, navigator, lambda: session.timeline.length, session.seek
        ),
    }


def draw_scrubber(
    kit: Kit, navigator: Navigator, track: Track, play_fill: Colour, row: FRect
) -> None:
    """Draw the play button, the scrubber, and a button such as "3 / 7" that opens "Go to"."""
    current_move = navigator.screen.session.timeline.cursor
    go_to = ACTIONS["go-to"]
    if track.last_move >= TOO_MANY_MOVES_TO_WRITE:
        label = go_to.label
        widest_label = go_to.label
    else:
        total = localised(track.last_move)
        label = f"{localised(current_move)} / {total}"
        widest_label = f"{total} / {total}"  # The button keeps this width while the moves play.
    play_cell = pop_left(row, PLAY_WIDTH, space.TINY)
    go_to_cell = pop_right(row, button_width(kit, widest_label), space.TINY)

    _draw_play_button(kit, navigator, play_cell, play_fill)
    name = tr("Move number")
    slider(kit, "scrubber", name, row, current_move, track.last_move, track.seek, marks=track.marks)
    press = go_to.command_for(navigator)
    theme = kit.theme
    button(
        kit, "go-to", go_to_cell, press, label, fill=theme.surface, ink=theme.muted, tip=go_to.tip
    )


def _draw_play_button(kit: Kit, navigator: Navigator, cell: FRect, fill: Colour) -> None:
    play = ACTIONS["play"]
    icon = "pause" if navigator.screen.session.playback.playing else "play"
    press = play.command_for(navigator)
    button(kit, "play", cell, press, icon=icon, fill=fill, tip=play.tip, name=play.label)


def speed_width(kit: Kit, playback: Playback) -> float:
    """Return the width that `draw_speed` needs."""
    return kit.width(tr("Speed"), BODY) + SPEED_SLIDER_WIDTH + _speed_label_width(playback)


def draw_speed(kit: Kit, playback: Playback, area: FRect) -> None:
    """Draw the speed slider, between its caption and the current speed."""
    caption = tr("Speed")
    caption_cell = pop_left(area, kit.width(caption, BODY))
    kit.text(caption, caption_cell, BODY, kit.theme.muted)
    cell = pop_right(area, _speed_label_width(playback))
    kit.text(formats.multiple(playback.speed), cell, LABEL, kit.theme.muted, RIGHT)
    tip = f"{ACTIONS['slower'].tip}    {ACTIONS['faster'].tip}"
    # The slider has one stop for each speed, and its value is an index into `playback.speeds`.
    last = len(playback.speeds) - 1
    slider(kit, "speed", caption, area, playback.speed_stop, last, playback.set_speed_stop, tip=tip)


def _speed_label_width(playback: Playback) -> float:
    is_long = len(playback.speeds) > MOST_SPEEDS_WITH_SHORT_LABEL
    return LONG_SPEED_LABEL_WIDTH if is_long else SPEED_LABEL_WIDTH
