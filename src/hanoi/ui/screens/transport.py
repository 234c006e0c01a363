"""The bottom bar: the scrubber, the buttons and the speed."""

from pygame import FRect

from hanoi.language import formats
from hanoi.language.catalogue import tr
from hanoi.ui.drawing.layout import around, cut_bottom, cut_left, cut_right, cut_top
from hanoi.ui.drawing.styles import BODY, CAPTION, LABEL, RIGHT, TAG
from hanoi.ui.input.actions import ACTIONS
from hanoi.ui.screens.action_button import action_button
from hanoi.ui.state import State
from hanoi.ui.widgets.button import button, button_width
from hanoi.ui.widgets.kit import Kit
from hanoi.ui.widgets.slider import slider

HEIGHT = 108


def draw(kit: Kit, state: State, bar: FRect) -> None:
    kit.box(bar, kit.theme.surface)
    kit.box(FRect(bar.x, bar.y, bar.w, 1.4), kit.theme.line)
    inner = bar.inflate(-36, -22).move(0, -1)
    _scrubber(kit, state, cut_top(inner, 34))
    row = cut_bottom(inner, 44)
    speed = cut_right(row, min(310, row.w * 0.27), 10)
    _buttons(kit, state, row, bar.centerx)
    _speed(kit, state, speed)


def _scrubber(kit: Kit, state: State, row: FRect) -> None:
    theme, session, timeline = kit.theme, state.session, state.session.timeline
    play, go_to = ACTIONS["play"], ACTIONS["go-to"]
    icon = "pause" if session.playback.playing else "play"
    button(kit, "play", cut_left(row, 40, 6), play.command(state), icon=icon, tip=play.tip)
    # Long numbers already stand in the header, and the track needs the room.
    short = timeline.length < 10**7
    label = f"{timeline.cursor:,} / {timeline.length:,}" if short else go_to.label
    widest = f"{timeline.length:,} / {timeline.length:,}" if short else label
    counter = cut_right(row, max(76, button_width(kit, widest)), 4)
    length, marks = timeline.length, timeline.detours() if timeline.knows_distances else []
    track = slider(
        kit,
        "scrubber",
        row,
        timeline.cursor,
        length,
        session.seek,
        marks=[range(m.begin, m.end) for m in marks],
    )
    free_from = track.x
    for begin, end, cost in marks:
        x = track.x + track.w * ((begin + end) / (2 * length))
        tag = around((x, track.y - 11), kit.width(f"+{cost:,}", TAG), 12)
        if tag.x >= free_from - 8:
            kit.text(f"+{cost:,}", tag, TAG, theme.warning)
            free_from = tag.right + 14
    button(kit, "go-to", counter, go_to.command(state), label, fill=theme.surface, tip=go_to.tip)


def _buttons(kit: Kit, state: State, row: FRect, middle: float) -> None:
    ids = ("restart", "undo", "redo", "hint", "solve")
    widths = {id: button_width(kit, ACTIONS[id].label, ACTIONS[id].icon) for id in ids}
    widths["solve"] += 16
    tight = sum(widths.values()) + 8 * len(ids) > row.w
    for id in ids[:3]:
        action_button(
            kit, state, id, cut_left(row, 52 if tight else widths[id], 8), labelled=not tight
        )
    pair = around((middle, row.centery), widths["hint"] + 8 + widths["solve"], row.h).clamp(row)
    action_button(kit, state, "hint", cut_left(pair, widths["hint"], 8))
    solve = ACTIONS["solve"]
    label, icon = (
        (tr("Stop"), "stop") if state.session.playback.playing else (solve.label, solve.icon)
    )
    button(
        kit, "solve", pair, solve.command(state), label, icon, fill=kit.theme.accent, tip=solve.tip
    )


def _speed(kit: Kit, state: State, area: FRect) -> None:
    theme, session = kit.theme, state.session
    long_way = session.timeline.knows_distances and session.timeline.minimum > 127
    if session.playback.playing or (long_way and not session.timeline.solved):
        left = (
            session.timeline.length - session.timeline.cursor
            if session.playback.playing
            else session.timeline.to_go
        )
        rest = tr(
            "The rest: {time} at this speed",
            time=formats.duration(left * session.playback.speed / 1000),
        )
        kit.text(rest, cut_bottom(area, 16).move(0, 2), CAPTION, theme.muted, align=RIGHT)
    kit.text(tr("Speed"), cut_left(area, kit.width(tr("Speed"), BODY), 4), BODY, theme.muted)
    value = cut_right(area, 90 if session.playback.speeds[-1] < 1 else 62)
    kit.text(formats.speed(session.playback.speed), value, LABEL, theme.muted, RIGHT)
    tip = f"{ACTIONS['slower'].tip}    {ACTIONS['faster'].tip}"
    slider(
        kit,
        "speed",
        area,
        session.playback.speed_stop,
        len(session.playback.speeds) - 1,
        session.playback.set_speed_stop,
        tip=tip,
    )
