"""The bottom bar: the scrubber, the buttons and the speed."""

from pygame import FRect

from hanoi.language import formats
from hanoi.language.catalogue import tr
from hanoi.ui.actions import ACTIONS, action_button
from hanoi.ui.canvas import RIGHT
from hanoi.ui.layout import around, cut_bottom, cut_left, cut_right, cut_top
from hanoi.ui.state import State
from hanoi.ui.text import SEMIBOLD
from hanoi.ui.widgets import Kit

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
    icon = "pause" if session.playing else "play"
    kit.button("play", cut_left(row, 40, 6), play.bound(state), icon=icon, tip=play.tip)
    # Long numbers already stand in the header, and the track needs the room.
    short = timeline.length < 10**7
    label = f"{timeline.cursor:,} / {timeline.length:,}" if short else go_to.label
    widest = f"{timeline.length:,} / {timeline.length:,}" if short else label
    counter = cut_right(row, max(76, kit.button_width(widest)), 4)
    length, marks = timeline.length, timeline.detours() if timeline.ready else []
    track = kit.slider(
        "scrubber", row, timeline.cursor, length, session.seek, marks=[m[:2] for m in marks]
    )
    free_from = track.x
    for begin, end, cost in marks:
        x = track.x + track.w * ((begin + end) / (2 * length))
        tag = around((x, track.y - 11), kit.width(f"+{cost:,}", 12, SEMIBOLD), 12)
        if tag.x >= free_from - 8:
            kit.text(f"+{cost:,}", tag, 12, theme.warning, SEMIBOLD)
            free_from = tag.right + 14
    kit.button("go-to", counter, go_to.bound(state), label, fill=theme.surface, tip=go_to.tip)


def _buttons(kit: Kit, state: State, row: FRect, middle: float) -> None:
    ids = ("restart", "undo", "redo", "hint", "solve")
    widths = {id: kit.button_width(ACTIONS[id].label, ACTIONS[id].icon) for id in ids}
    widths["solve"] += 16
    tight = sum(widths.values()) + 8 * len(ids) > row.w
    for id in ids[:3]:
        action_button(
            kit, state, id, cut_left(row, 52 if tight else widths[id], 8), labelled=not tight
        )
    pair = around((middle, row.centery), widths["hint"] + 8 + widths["solve"], row.h).clamp(row)
    action_button(kit, state, "hint", cut_left(pair, widths["hint"], 8))
    solve = ACTIONS["solve"]
    label, icon = (tr("Stop"), "stop") if state.session.playing else (solve.label, solve.icon)
    kit.button("solve", pair, solve.bound(state), label, icon, fill=kit.theme.accent, tip=solve.tip)


def _speed(kit: Kit, state: State, area: FRect) -> None:
    theme, session = kit.theme, state.session
    long_way = session.timeline.ready and session.timeline.minimum > 127
    if session.playing or (long_way and not session.timeline.solved):
        left = (
            session.timeline.length - session.timeline.cursor
            if session.playing
            else session.timeline.to_go
        )
        rest = tr(
            "The rest: {time} at this speed", time=formats.duration(left * session.speed / 1000)
        )
        kit.text(rest, cut_bottom(area, 16).move(0, 2), 13.5, theme.muted, align=RIGHT)
    kit.text(tr("Speed"), cut_left(area, kit.width(tr("Speed"), 15), 4), 15, theme.muted)
    value = cut_right(area, 90 if session.speeds[-1] < 1 else 62)
    kit.text(formats.speed(session.speed), value, 15, theme.muted, SEMIBOLD, RIGHT)
    tip = f"{ACTIONS['slower'].tip}    {ACTIONS['faster'].tip}"
    kit.slider(
        "speed", area, session.speed_stop, len(session.speeds) - 1, session.set_speed_stop, tip=tip
    )
