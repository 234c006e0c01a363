"""Shows a level of the Journey in which the player types Python and runs it.

The code is tested on several cases, such as different numbers of disks. Under the board, a
button for each group of cases says whether the code passed, and plays that case.
"""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from hanoi.core.message import quoted
from hanoi.journey.level import Level
from hanoi.journey.writing.cases import CaseOutcome
from hanoi.journey.writing.session import WritingSession
from hanoi.language.catalogue import tr
from hanoi.ui.board.scene import Scene
from hanoi.ui.screens.board_screen import BoardScreen
from hanoi.ui.screens.journey import count_table
from hanoi.ui.screens.journey.active_level import ActiveLevel
from hanoi.ui.screens.journey.level_layout import (
    TALLEST_CARD,
    LevelLayout,
    add_board_with_flag,
    cut_card,
)
from hanoi.ui.screens.parts import code_card, editor
from hanoi.ui.screens.parts.action_button import action_button
from hanoi.ui.screens.parts.editor import Editor
from hanoi.ui.screens.parts.tiles import add_peg_names
from hanoi.ui.shell.actions import ACTIONS
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Commands, Cost, Part
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, columns, cut_bottom, cut_left, cut_right, inset
from hanoi.ui.toolkit.drawing.styles import CAPTION, TAG
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit

CASES_HEIGHT = 44
CASE_HEIGHT = 32
WIDEST_CASE = 92
CASE_ICON_SIZE = 14
REMARK_SHARE = 0.56  # A remark takes at most this share of the card's height.
LONGEST_PRINTED_TEXT = 40


class WritingScreen(BoardScreen[WritingSession]):
    tab = "journey"
    is_kept_when_left = False
    extra_shortcuts: Mapping[str, str] = {
        "i": "step",
        "page down": "step",
        "page up": "back",
        "backspace": "back",
    }

    def __init__(self, navigator: Navigator, level: Level) -> None:
        self._active_level = ActiveLevel(navigator, level, WritingSession)
        super().__init__(navigator, self._active_level.board)
        self._editor = Editor(self.session.text, "python")

    @property
    def title(self) -> str:
        return self._active_level.title

    @property
    def resting_focus(self) -> str:
        return editor.ID

    @property
    def needs_frames(self) -> bool:
        return super().needs_frames or self.session.is_waiting

    def commands(self) -> Commands:
        session = self.session
        return {
            "undo": session.text.undo if session.text.can_undo else None,
            "redo": session.text.redo if session.text.can_redo else None,
            "restart": session.restart,
            "hint": None if session.is_won else session.give_hint,
            "run": session.run,
            "back": session.undo if session.timeline.cursor else None,
            "step": session.redo if session.timeline.has_moves_ahead else None,
        }

    def costs(self) -> dict[str, Cost]:
        return self._active_level.costs()

    def use_key(self, chord: str) -> bool:
        """Give the focus back to the editor on Enter, or to paste into it."""
        if chord not in ("enter", "ctrl+v"):
            return super().use_key(chord)
        self.navigator.controls.focus = editor.ID
        if chord == "ctrl+v":
            self._editor.key(chord)
        return True

    def sync(self) -> None:
        self.session.react_to_edit()
        super().sync()
        self._active_level.save_draft()

    def announce_win(self) -> None:
        advice = tr("For three stars, press Play again, and write it anew with no hint.")
        self._active_level.announce_win(advice)

    def close(self) -> None:
        self.session.close()

    def lay_out(self, window: FRect, scale: float) -> list[Part]:
        return LevelLayout(self, self._active_level.level, self._cut_cards).parts(window, scale)

    def scene(self, kit: Kit) -> Scene:
        shown = self.session.shown
        refused_move = shown.refused_move if shown and self.session.has_played_all_moves else None
        return super().scene(kit)._replace(takes_moves=False, wrong_move=refused_move)

    def add_board(self, kit: Kit, playfield: FRect) -> None:
        exercise = self.session.exercise
        if exercise.only_counts:  # A table of numbers takes the board's room.
            return
        add_board_with_flag(kit, playfield, self._active_level, self.scene(kit))
        if exercise.function:
            shown = self.session.shown
            add_peg_names(kit, self.board.geometry, shown.case.pegs if shown else "ABC")

    def _cut_cards(self, room: FRect, window: FRect) -> list[Part]:
        cards = [Part("code", cut_card(room, window), self._add_card)]
        if self.session.exercise.only_counts:
            table = inset(room, space.SMALL, space.SMALL)
            table = around(table.center, table.w, min(table.h, TALLEST_CARD))
            cards.append(Part("table", table, partial(count_table.add, writing=self.session)))
        elif len(self.session.exercise.cases) > 1:
            cards.append(Part("cases", cut_bottom(room, CASES_HEIGHT), self._add_cases))
        return cards

    # The card with the code

    def _add_card(self, kit: Kit, area: FRect) -> None:
        body = code_card.add_frame(kit, area)
        buttons = code_card.cut_buttons(body)
        code_card.add_editor(
            kit,
            body,
            self._editor,
            self.session.remark,
            remark_share=REMARK_SHARE,
            running_line=self.session.running_line,
        )
        if not self.session.exercise.only_counts:
            for action_id in "back", "step":
                cell = cut_left(buttons, button_width(kit, ACTIONS[action_id].label), space.SMALL)
                action_button(kit, self.navigator, action_id, cell)
        run_width = button_width(kit, tr("Skip") + "  F5", "play")
        self._add_run_button(kit, cut_right(buttons, run_width, space.SMALL))
        kit.paragraph(self._note(), buttons, CAPTION, kit.theme.muted)

    def _add_run_button(self, kit: Kit, cell: FRect) -> None:
        if self.session.is_waiting:
            label = tr("Stop")
            icon = "stop"
        elif self.session.is_running:
            label = tr("Skip")
            icon = "skip"
        else:
            label = tr("Run")
            icon = "play"
        fill = kit.theme.accent
        button(kit, "run", cell, self.session.run, f"{label}  F5", icon, fill=fill, name=label)

    def _note(self) -> str:
        """Return the words between the buttons: what the code printed, or what it can call."""
        if printed := " ".join(self.session.printed.split()):
            return tr("Printed: {text}", text=quoted(printed, LONGEST_PRINTED_TEXT))
        if self.session.exercise.only_counts:
            return ""
        return tr("move(source, target) is given")

    # The cases

    def _add_cases(self, kit: Kit, row: FRect) -> None:
        groups = self._outcomes_by_group()
        width = min(row.w - 2 * space.MEDIUM, WIDEST_CASE * len(groups))
        cells = columns(around(row.center, width, CASE_HEIGHT), len(groups), space.TINY)
        for index, (name, outcomes) in enumerate(groups.items()):
            self._add_case(kit, cells[index], f"case:{index}", name, _outcome_to_show(outcomes))

    def _outcomes_by_group(self) -> dict[str, list[CaseOutcome]]:
        """Group the last run's outcomes under names such as "n=3" or "A→C"."""
        exercise = self.session.exercise
        groups: dict[str, list[CaseOutcome]] = {}
        for case in exercise.cases:
            name = f"n={case.disks}" if exercise.has_sizes else f"{case.pegs[0]}→{case.pegs[-1]}"
            outcomes = [outcome for outcome in self.session.outcomes if outcome.case == case]
            groups.setdefault(name, []).extend(outcomes)
        return groups

    def _add_case(
        self, kit: Kit, cell: FRect, id: str, name: str, outcome: CaseOutcome | None
    ) -> None:
        theme = kit.theme
        kit.box(cell, kit.tinted(id, theme.surface), cell.h / 2)
        inner = inset(cell, space.TINY)
        if not outcome:
            kit.text(name, inner, TAG, theme.muted)
            return
        if outcome.failure:
            ink = theme.bad
            icon = "close"
            verdict = tr("fails")
        else:
            ink = theme.good
            icon = "check"
            verdict = tr("works")
        if outcome is self.session.shown:
            kit.outline(cell, ink, cell.h / 2, width=1.5)
        play_case = partial(self.session.show, outcome)
        kit.add(Control(id, Role.BUTTON, f"{name}: {verdict}", cell, play_case))
        icon_cell = cut_left(inner, min(inner.w / 4, space.HUGE))
        kit.icon(icon, icon_cell.center, CASE_ICON_SIZE, ink)
        kit.text(name, inner, TAG, ink)


def _outcome_to_show(outcomes: list[CaseOutcome]) -> CaseOutcome | None:
    """Return the first failure, or else the first outcome. Before a run there is neither."""
    for outcome in outcomes:
        if outcome.failure:
            return outcome
    return outcomes[0] if outcomes else None
