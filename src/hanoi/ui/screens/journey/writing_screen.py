"""A level of the Journey in which real Python is typed and run."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from hanoi.core.message import quoted
from hanoi.journey.level import Level
from hanoi.journey.writing.cases import CaseOutcome
from hanoi.journey.writing.session import WritingSession
from hanoi.language.catalogue import tr
from hanoi.ui.board.scene import Scene
from hanoi.ui.screens.journey import count_table
from hanoi.ui.screens.journey.with_level import TALLEST_CARD, WithLevel, cut_card
from hanoi.ui.screens.parts import editor, remark_box
from hanoi.ui.screens.parts.action_button import action_button
from hanoi.ui.screens.parts.editor import Editor
from hanoi.ui.screens.parts.tiles import add_peg_names
from hanoi.ui.shell.actions import ACTIONS
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Commands, Part
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, columns, cut_bottom, cut_left, cut_right, inset
from hanoi.ui.toolkit.drawing.styles import CAPTION, TAG
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.plate import plate

CASES_HEIGHT, CASE_HEIGHT, WIDEST_CASE = 44, 32, 92
REMARK_SHARE = 0.56  # The most of the card's height that the remark may take.


class WritingScreen(WithLevel[WritingSession]):
    own_keys: Mapping[str, str] = {
        "i": "step",
        "page down": "step",
        "page up": "back",
        "backspace": "back",
    }

    def __init__(self, state: Navigator, level: Level) -> None:
        super().__init__(state, level, WritingSession)
        self._editor = Editor(self.session.text, "python")

    @property
    def resting_focus(self) -> str:
        return editor.ID

    @property
    def needs_frames(self) -> bool:
        return super().needs_frames or self.session.is_waiting

    def commands(self) -> Commands:
        writing, text = self.session, self.session.text
        return {
            "undo": text.undo if text.can_undo else None,
            "redo": text.redo if text.can_redo else None,
            "restart": writing.restart,
            "hint": None if writing.is_won else writing.give_hint,
            "run": writing.run,
            "back": writing.undo if writing.timeline.cursor else None,
            "step": writing.redo if writing.timeline.has_moves_ahead else None,
        }

    def how_to_get_three_stars(self) -> str:
        return tr("For three stars, press Play again, and write it anew with no hint.")

    def use_key(self, chord: str) -> bool:
        """Outside the editor, Enter goes back into it, and so does a paste."""
        if chord not in ("enter", "ctrl+v"):
            return super().use_key(chord)
        self.state.controls.focus = editor.ID
        return chord == "enter" or self._editor.key(chord)

    def catch_up(self) -> None:
        self.session.follow_the_text()
        super().catch_up()

    def close(self) -> None:
        self.session.close()

    def cards_in(self, room: FRect, window: FRect) -> list[Part]:
        cards = [Part("code", cut_card(room, window), self._add_card)]
        if self.session.exercise.only_counts:
            table = inset(room, space.SMALL, space.SMALL)
            table = around(table.center, table.w, min(table.h, TALLEST_CARD))
            cards.append(Part("table", table, partial(count_table.add, writing=self.session)))
        elif len(self.session.exercise.cases) > 1:
            cards.append(Part("cases", cut_bottom(room, CASES_HEIGHT), self._add_cases))
        return cards

    def scene(self, kit: Kit) -> Scene:
        shown = self.session.shown
        refused = shown.refused_move if shown and self.session.is_at_the_end else None
        return super().scene(kit)._replace(takes_moves=False, wrong_move=refused)

    def add_board(self, kit: Kit, playfield: FRect) -> None:
        exercise, shown = self.session.exercise, self.session.shown
        if not exercise.only_counts:
            super().add_board(kit, playfield)
        if exercise.function and not exercise.only_counts:
            add_peg_names(kit, self.board.stage, shown.case.pegs if shown else "ABC")

    def _add_card(self, kit: Kit, area: FRect) -> None:
        writing = self.session
        plate(kit, "code-card", tr("Code"), area)
        body = inset(area, space.MEDIUM, space.MEDIUM)
        buttons = cut_bottom(body, space.CONTROL_HEIGHT, space.SMALL)
        remark = self._editor.refusal or writing.remark
        if remark:
            height = min(remark_box.height(kit, remark, body.w), body.h * REMARK_SHARE)
            remark_box.add(kit, cut_bottom(body, height, space.SMALL), remark)
        self._editor.add(kit, body, remark.line if remark else None, writing.running_line)
        self._add_buttons(kit, buttons)

    def _add_buttons(self, kit: Kit, row: FRect) -> None:
        writing, counts = self.session, self.session.exercise.only_counts
        for id in () if counts else ("back", "step"):
            cell = cut_left(row, button_width(kit, ACTIONS[id].label), space.SMALL)
            action_button(kit, self.state, id, cell)
        label, icon = tr("Run"), "play"
        if writing.is_waiting or writing.is_running:
            label, icon = (tr("Stop"), "stop") if writing.is_waiting else (tr("Skip"), "skip")
        run = cut_right(row, button_width(kit, tr("Skip") + "  F5", "play"), space.SMALL)
        button(
            kit, "run", run, writing.run, f"{label}  F5", icon, fill=kit.theme.accent, name=label
        )
        words = "" if counts else tr("move(source, target) is given")
        if printed := " ".join(writing.printed.split()):
            words = tr("Printed: {text}", text=quoted(printed, 40))
        kit.paragraph(words, row, CAPTION, kit.theme.muted)

    def _add_cases(self, kit: Kit, row: FRect) -> None:
        """One button for each pair of pegs, or for each size. It plays that try."""
        writing, groups = self.session, dict[str, list[CaseOutcome]]()
        for case in writing.exercise.cases:
            name = f"{case.pegs[0]}→{case.pegs[-1]}"
            if writing.exercise.has_sizes:
                name = f"n={case.disks}"
            groups.setdefault(name, []).extend(one for one in writing.tries if one.case == case)
        width = min(row.w - 2 * space.MEDIUM, WIDEST_CASE * len(groups))
        cells = columns(around(row.center, width, CASE_HEIGHT), len(groups), space.TINY)
        for index, ((name, tries), cell) in enumerate(zip(groups.items(), cells, strict=True)):
            one = next((one for one in tries if one.failure), tries[0] if tries else None)
            self._add_case(kit, cell, f"case:{index}", name, one)

    def _add_case(self, kit: Kit, cell: FRect, id: str, name: str, one: CaseOutcome | None) -> None:
        theme = kit.theme
        ink = theme.muted if not one else theme.bad if one.failure else theme.good
        kit.box(cell, kit.tinted(id, theme.surface), cell.h / 2)
        words = inset(cell, space.TINY)
        if one:
            if one is self.session.shown:
                kit.outline(cell, ink, cell.h / 2, width=1.5)
            label = name + ": " + (tr("fails") if one.failure else tr("works"))
            kit.add(Control(id, Role.BUTTON, label, cell, partial(self.session.show, one)))
            icon = cut_left(words, min(words.w / 4, space.HUGE)).center
            kit.icon("close" if one.failure else "check", icon, space.MEDIUM + 2, ink)
        kit.text(name, words, TAG, ink)
