"""The controls of playback that both bars have: play or pause, the scrubber, and the speed."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from hanoi.language import formats
from hanoi.language.catalogue import tr, written
from hanoi.play.playback import Playback
from hanoi.play.session import Session
from hanoi.ui.shell import exchange
from hanoi.ui.shell.actions import ACTIONS, open_dialog_named
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Commands
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import cut_left, cut_right
from hanoi.ui.toolkit.drawing.styles import BODY, LABEL, RIGHT
from hanoi.ui.toolkit.drawing.theme import Colour
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.slider import slider

PLAY_WIDTH = 44
LONGEST_COUNTER = 10**7  # Longer numbers would leave the track no room.
SPEED_SLIDER_WIDTH = 104
MULTIPLE_WIDTH, LONG_MULTIPLE_WIDTH, LONG_MULTIPLE = 40, 66, 8  # The last is a count of stops.


def commands(state: Navigator, session: Session, set_disks: Callable[[int], None]) -> Commands:
    """Return those of a place whose moves can be played, and whose size can be chosen."""
    disks = session.puzzle.disks
    return {
        "first": partial(session.seek, 0),
        "last": partial(session.seek, session.timeline.length),
        "slower": session.playback.slower,
        "faster": session.playback.faster,
        "disks": partial(open_dialog_named, "disks", state, set_disks),
        "more": partial(set_disks, disks + 1),
        "fewer": partial(set_disks, disks - 1),
        "copy": partial(exchange.copy, session),
    }


def add_scrubber(
    kit: Kit,
    state: Navigator,
    row: FRect,
    last: int,
    seek: Callable[[int], None],
    play_fill: Colour,
    marks: Sequence[range] = (),
) -> None:
    """A play button, a track over the moves up to `last`, and a counter that opens Go to."""
    session, timeline = state.session, state.session.timeline
    play, go_to = ACTIONS["play"], ACTIONS["go-to"]
    icon = "pause" if session.playback.playing else "play"
    cell = cut_left(row, PLAY_WIDTH, space.TINY)
    button(
        kit,
        "play",
        cell,
        play.command(state),
        icon=icon,
        fill=play_fill,
        tip=play.tip,
        name=play.label,
    )

    counter, widest = (f"{written(n)} / {written(last)}" for n in (timeline.cursor, last))
    if last >= LONGEST_COUNTER:
        counter = widest = go_to.label
    cell = cut_right(row, button_width(kit, widest), space.TINY)
    slider(kit, "scrubber", tr("Move number"), row, timeline.cursor, last, seek, marks=marks)
    fill, ink = kit.theme.surface, kit.theme.muted
    button(kit, "go-to", cell, go_to.command(state), counter, fill=fill, ink=ink, tip=go_to.tip)


def speed_width(kit: Kit, playback: Playback) -> float:
    return kit.width(tr("Speed"), BODY) + SPEED_SLIDER_WIDTH + _multiple_width(playback)


def add_speed(kit: Kit, playback: Playback, area: FRect) -> None:
    word = tr("Speed")
    kit.text(word, cut_left(area, kit.width(word, BODY)), BODY, kit.theme.muted)
    cell = cut_right(area, _multiple_width(playback))
    kit.text(formats.multiple(playback.multiple), cell, LABEL, kit.theme.muted, RIGHT)
    tip = f"{ACTIONS['slower'].tip}    {ACTIONS['faster'].tip}"
    last = len(playback.speeds) - 1
    slider(kit, "speed", word, area, playback.speed_stop, last, playback.set_speed_stop, tip=tip)


def _multiple_width(playback: Playback) -> float:
    is_long = len(playback.speeds) > LONG_MULTIPLE
    return LONG_MULTIPLE_WIDTH if is_long else MULTIPLE_WIDTH
