"""Play: the board with its count, its bar of buttons and its side panel."""

from collections.abc import Mapping
from functools import cached_property, partial
from typing import TYPE_CHECKING

from pygame import FRect

from hanoi.core.puzzle import DEFAULT_DISKS
from hanoi.language.catalogue import tr
from hanoi.ui.board.base import has_long_route
from hanoi.ui.board.geometry import Stage, stage_for
from hanoi.ui.screens.parts import goal_card, message, status, top_bar, transport
from hanoi.ui.screens.parts.action_button import action_button
from hanoi.ui.screens.play.advice import words_for_play
from hanoi.ui.screens.with_game import WithGame
from hanoi.ui.shell.actions import ACTIONS, tip_for
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Changed, Commands, Part
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import (
    around,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    is_portrait,
    with_height_to_spare,
)
from hanoi.ui.toolkit.drawing.styles import CAPTION
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.plate import divider, plate

if TYPE_CHECKING:
    from hanoi.ui.screens.play.side_panel import SidePanel

PORTRAIT_PANEL_SHARE = 0.4
LOW_WINDOW = 720  # Under this height, the count takes one line and not two.
PANEL_SHARE, NARROWEST_PANEL, WIDEST_PANEL = 0.3, 320, 440
INVITATION_HEIGHT = 28
BUTTONS_HEIGHT = space.CONTROL_HEIGHT + 2 * space.SMALL
SCRUBBER_HEIGHT = 34  # Always kept free, so that the board does not shift when it appears.
BAR_HEIGHT = SCRUBBER_HEIGHT + BUTTONS_HEIGHT + space.HUGE
ICON_BUTTON_WIDTH = 46


class PlayScreen(WithGame):
    """Owns the side panel, and which of its tabs was last open."""

    tab = "play"
    own_keys: Mapping[str, str] = {"page down": "redo", "page up": "undo"}  # A presenter's clicker.

    def __init__(self, state: Navigator) -> None:
        super().__init__(state)
        self._last_open_panel = "moves"

    def catch_up(self) -> None:
        super().catch_up()
        has_map = self.state.settings.panel == "map" and self.session.puzzle.rules.is_classic
        self.session.shows_the_way = has_map

    def commands(self) -> Commands:
        return {**super().commands(), "panel": self._toggle_panel}

    def tick(self, seconds: float) -> Changed:
        shows_another = self.advance_clock(seconds) and self.state.settings.show_clock
        return super().tick(seconds) | (Changed.CLOCK if shows_another else Changed.NOTHING)

    def lay_out(self, window: FRect, scale: float) -> list[Part]:
        state, session, area = self.state, self.session, window.copy()
        has_panel = state.settings.panel != "none"
        top = top_bar.part(state, area, self.add_puzzle, lit_icon="panel" if has_panel else "")
        pegs = area.copy()
        bar = cut_bottom(area, BAR_HEIGHT)
        without_panel = area.copy()
        side = _cut_panel(area) if has_panel else None
        pegs.w = area.w
        room = with_height_to_spare(area)
        count_height = status.ONE_LINE_HEIGHT if window.h < LOW_WINDOW else status.HEIGHT
        counter = cut_top(room, count_height) if session.flag else goal_card.cut_room(room)
        words = cut_top(room, message.HEIGHT)
        stage = self._stage_in(room, scale)

        if state.dialog:
            towers = stage.bounds_of_towers(session.timeline.position)
            if free := state.dialog.room_for_board(window, towers):
                area, side = free.clip(without_panel), None
                stage = self._stage_in(area, scale)

        bottom = area.bottom + SCRUBBER_HEIGHT + space.LARGE  # The base's shadow falls there.
        playfield = FRect(area.x, counter.bottom, area.w, bottom - counter.bottom)
        parts = [top, Part("pegs", pegs, self.board.add_pegs)]
        if not (state.dialog and state.dialog.hides_messages):
            parts.append(
                Part("status", counter, self._add_status, Changed.POSITION | Changed.CLOCK)
            )
            parts.append(Part("message", words, self._add_message))
        is_untouched = not (session.timeline.length or session.held_peg or state.dialog)
        is_first_puzzle = session.puzzle.disks == DEFAULT_DISKS
        if is_untouched and is_first_puzzle and not (state.settings.has_seen_journey or side):
            line = FRect(window.x, top.rect.bottom, window.w, INVITATION_HEIGHT)
            parts.append(Part("invitation", line, self._add_invitation))
        parts.append(self.board_part(stage, playfield))
        parts.append(Part("bar", bar, self._add_bar))
        if side:
            parts.append(Part("panel", side, self.side_panel.add))
        return parts

    def _stage_in(self, room: FRect, scale: float) -> Stage:
        puzzle = self.session.puzzle
        return stage_for(room, puzzle, scale, has_captions=has_long_route(puzzle.rules))

    def _add_status(self, kit: Kit, area: FRect) -> None:
        if self.session.flag:
            status.add(kit, self.session, area, self.labels(kit))
            return
        goal_card.add(kit, area, self.session, status.facts(self.session))
        on_its_edge = around((area.x + area.w * 0.3, area.y), area.w, status.BADGES_HEIGHT)
        status.add_badges(kit, on_its_edge, self.labels(kit))

    def _add_message(self, kit: Kit, area: FRect) -> None:
        words = message.answer_of(self.session) or words_for_play(self.session)
        message.add(kit, self.state, area, words)

    def _add_invitation(self, kit: Kit, line: FRect) -> None:
        """Under the places, for someone who has never looked at the Journey."""
        words = tr("New here? Take the Journey")
        link = FRect(line.x + space.LARGE, line.y, kit.width(words, CAPTION) + space.HUGE, line.h)
        kit.box(link, kit.tinted("invitation", kit.theme.accent_soft), line.h / 2)
        is_hovered = kit.controls.hover == "invitation"
        kit.text(words, link, CAPTION, kit.theme.ink if is_hovered else kit.theme.accent)
        kit.add(
            Control("invitation", Role.BUTTON, words, link, partial(self.state.show_tab, "journey"))
        )

    def _add_bar(self, kit: Kit, area: FRect) -> None:
        session = self.session
        cut_bottom(area, space.MEDIUM)
        labelled = {"restart", "undo", "hint"}
        if self._bar_width(kit, labelled) > area.w - 2 * space.LARGE:
            labelled = {"hint"}
        has_scrubber = session.watching and session.timeline.length > 0
        height = BUTTONS_HEIGHT + (SCRUBBER_HEIGHT if has_scrubber else 0)
        bar = around(cut_bottom(area, height).center, self._bar_width(kit, labelled), height)
        plate(kit, "bar", tr("Controls"), bar)

        inner = inset(bar, space.SMALL, space.SMALL)
        row = cut_bottom(inner, space.CONTROL_HEIGHT, space.TINY)
        if has_scrubber:
            last, fill = session.timeline.length, kit.theme.surface
            transport.add_scrubber(kit, self.state, inner, last, session.seek, fill, self.detours())
        for id in "restart", "undo", "redo", "hint":
            if id == "hint":
                divider(kit, cut_left(row, space.SMALL, space.SMALL))
            cell = cut_left(row, _button_width(kit, id, labelled), space.SMALL)
            action_button(kit, self.state, id, cell, labelled=id in labelled)
        self._add_solve(kit, cut_left(row, _solve_width(kit), space.LARGE))
        cut_right(row, space.SMALL)
        transport.add_speed(kit, session.playback, row)

    def _bar_width(self, kit: Kit, labelled: set[str]) -> float:
        buttons = (_button_width(kit, id, labelled) for id in ("restart", "undo", "redo", "hint"))
        gaps = 9 * space.SMALL + space.LARGE
        return (
            sum(buttons)
            + _solve_width(kit)
            + transport.speed_width(kit, self.session.playback)
            + gaps
        )

    def _add_solve(self, kit: Kit, rect: FRect) -> None:
        action = ACTIONS["solve"]
        if self.session.playback.playing:
            tip = tip_for(tr("Stop"), action.keys[0])
            button(kit, "solve", rect, action.command(self.state), tr("Stop"), "stop", tip=tip)
        else:
            action_button(kit, self.state, "solve", rect)

    @cached_property
    def side_panel(self) -> "SidePanel":
        from hanoi.ui.screens.play.side_panel import (
            SidePanel,  # Here, since most starts do without it.
        )

        return SidePanel(self.session, self._toggle_panel)

    def _toggle_panel(self) -> None:
        settings = self.state.settings
        if settings.panel == "none":
            settings.panel = self._last_open_panel
        else:
            self._last_open_panel, settings.panel = settings.panel, "none"


def _cut_panel(area: FRect) -> FRect:
    if is_portrait(area):
        return inset(cut_bottom(area, area.h * PORTRAIT_PANEL_SHARE), space.LARGE, space.SMALL)
    width = min(max(area.w * PANEL_SHARE, NARROWEST_PANEL), WIDEST_PANEL)
    cut_right(area, space.LARGE)
    return inset(cut_right(area, width), 0, space.SMALL)


def _button_width(kit: Kit, id: str, labelled: set[str]) -> float:
    action = ACTIONS[id]
    return button_width(kit, action.label, action.icon) if id in labelled else ICON_BUTTON_WIDTH


def _solve_width(kit: Kit) -> float:
    return button_width(kit, ACTIONS["solve"].label, ACTIONS["solve"].icon)
