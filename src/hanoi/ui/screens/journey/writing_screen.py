"""Shows a level of the Journey in which the player types Python and runs it.

There are three kinds of level:

- Usually the player writes a function that moves disks. It is tested on several cases, such as
  different numbers of disks. The "calls card" beside or under the board lists the calls that are
  under way. After a run it has a button for each group of cases, which plays one case.
- If `exercise.function` is "", the player types plain calls of `move`, and there is no calls card.
- If `exercise.only_counts`, the function returns a number of moves, and a table replaces the board.

Each kind has a "code card". From top to bottom, it holds:

1. The editor.
2. The "word buttons", which type words such as `move`.
3. A "remark", which says what is wrong with the code. If there is none, an explanation is shown.
4. The buttons for stepping and for Run.

Each `cut_…` function returns a strip of the rectangle that it is given, and shrinks that rectangle.
"""

from functools import partial

from pygame import FRect

from hanoi.core.message import printable
from hanoi.journey.level import Level
from hanoi.journey.writing.cases import CaseOutcome
from hanoi.journey.writing.hints import question_for
from hanoi.journey.writing.session import WritingSession
from hanoi.journey.writing.typed_moves import TypedMovesSession
from hanoi.language.catalogue import tr, translate
from hanoi.stepping.level_captions import pegs_among
from hanoi.ui.board.base import has_arrow_under_base
from hanoi.ui.board.scene import Scene
from hanoi.ui.screens.board_screen import BoardScreen
from hanoi.ui.screens.journey import calls_card, count_table, level_stepping, word_row
from hanoi.ui.screens.journey.active_level import ActiveLevel
from hanoi.ui.screens.journey.level_layout import (
    TALLEST_CARD,
    LevelLayout,
    cut_card,
    draw_board_with_flag,
)
from hanoi.ui.screens.journey.level_stepping import LevelStepping
from hanoi.ui.screens.parts import code_card, editor
from hanoi.ui.screens.parts.editor import Editor
from hanoi.ui.screens.parts.tiles import draw_peg_names
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Commands, Cost, Part
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import (
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
)
from hanoi.ui.toolkit.drawing.styles import BODY, CAPTION, LEFT, TAG
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit

EXPLANATION_HEIGHT = 44
ARROW_HEIGHT = 20
# If the card's body is shorter than this, the word buttons are hidden during a remark or a run.
MIN_ROOMY_BODY_HEIGHT = 260
CASE_HEIGHT = 28
WIDEST_CASE = 92
CASE_ICON_SIZE = 14
REMARK_SHARE = 0.56  # A remark takes at most this share of the card's height.
LONGEST_PRINTED_TEXT = 40


class WritingScreen(BoardScreen[WritingSession]):
    tab = "journey"
    is_remembered_by_its_tab = False
    extra_shortcuts = level_stepping.SHORTCUTS

    def __init__(self, navigator: Navigator, level: Level) -> None:
        assert level.exercise
        session_class = WritingSession if level.exercise.function else TypedMovesSession
        self._active_level = ActiveLevel(navigator, level, session_class)
        super().__init__(navigator, self._active_level.board)
        self._editor = Editor(self.session.text, "python", is_for_a_level=True)
        self._stepping = LevelStepping(navigator, self.board)
        self.session.react_to_edit()

    @property
    def title(self) -> str:
        return self._active_level.title

    @property
    def default_focus(self) -> str:
        return editor.ID

    @property
    def needs_frames(self) -> bool:
        return super().needs_frames or self.session.is_waiting_for_result

    def commands(self) -> Commands:
        session = self.session
        # Code that has passed may still lack something for the third star.
        can_be_improved = session.third_star_remark is not None
        has_more_to_earn = not session.is_won or can_be_improved
        commands: Commands = {
            "undo": session.text.undo if session.text.can_undo else None,
            "redo": session.text.redo if session.text.can_redo else None,
            "restart": session.restart,
            "hint": session.give_hint if has_more_to_earn else None,
            "run": session.run,
        }
        if not session.exercise.only_counts:
            commands |= self._stepping.commands()
        # After an edit, the run's lines are no longer those in the editor, so Back is disabled.
        if not session.is_unchanged_since_run:
            commands["back"] = None
        return commands

    def costs(self) -> dict[str, Cost]:
        return self._active_level.costs()

    def use_key(self, chord: str) -> bool:
        """Give the focus back to the editor on Enter, or to paste into it."""
        if chord not in ("enter", "ctrl+v"):
            return super().use_key(chord)
        self._focus_editor()
        if chord == "ctrl+v":
            self._editor.key(chord)
        return True

    def sync(self) -> None:
        self.session.react_to_edit()
        super().sync()
        self._active_level.save_draft()

    def announce_win(self) -> None:
        remark = self.session.third_star_remark
        if remark and remark.advice:
            # The code only needs improving, so Try again returns to the editor without a restart.
            self._active_level.announce_win(
                translate(remark.advice), question=remark.headline, again=self._focus_editor
            )
        else:
            advice = tr("For three stars, press Play again, and write it anew with no hint.")
            self._active_level.announce_win(advice)

    def close(self) -> None:
        self.session.close()

    def lay_out(self, window: FRect, scale: float) -> list[Part]:
        level = self._active_level.level
        question = question_for(level, self.session.text.value)
        return LevelLayout(self, level, self._cut_cards, question=question).parts(window, scale)

    def scene(self, kit: Kit) -> Scene:
        outcome = self.session.shown  # This is the outcome of the case that is on the board.
        refused_move = outcome.refused_move if outcome and self.session.is_at_the_end else None
        # Only a level without a function lets the player use the pegs. Others only show moves.
        takes_moves = isinstance(self.session, TypedMovesSession)
        return super().scene(kit)._replace(takes_moves=takes_moves, wrong_move=refused_move)

    def draw_board(self, kit: Kit, playfield: FRect) -> None:
        exercise = self.session.exercise
        if exercise.only_counts:  # A table of numbers takes the board's room.
            return
        draw_board_with_flag(kit, playfield, self._active_level, self.scene(kit))
        draw_peg_names(kit, self.board.geometry, self._peg_of_name(), self._arrow_height)

    @property
    def _arrow_height(self) -> float:
        """Return the room for the arrow that some rules draw between the base and the names."""
        return ARROW_HEIGHT if has_arrow_under_base(self.session.puzzle.rules) else 0

    def _peg_of_name(self) -> dict[str, str]:
        """Return the pegs of the current call, or else those that the level's function is given."""
        if frames := self._stepping.frames:
            return pegs_among(frames[-1].call.arguments)
        session = self.session
        exercise = session.exercise
        case = next(case for case in exercise.cases if case.puzzle == session.puzzle)
        arguments = map(str, exercise.arguments_of(case))
        return pegs_among(dict(zip(exercise.parameters, arguments, strict=False)))

    def _cut_cards(self, room: FRect, window: FRect) -> list[Part]:
        """Return the cards, and shrink `room` to what they leave for the board."""
        exercise = self.session.exercise
        code_area = cut_card(room, window)
        code_part = Part("code", code_area, self._draw_code_card)
        if exercise.only_counts:
            return [code_part, self._table_part(room)]
        if not exercise.function:
            return [code_part]
        calls_area = calls_card.cut_room(room, code_area)
        cut_bottom(room, self._arrow_height)  # This keeps room for an arrow under the board.
        return [code_part, Part("calls", calls_area, self._draw_calls_card)]

    def _table_part(self, room: FRect) -> Part:
        """Return the table of move counts, centred in the room that a board would have."""
        inner = inset(room, space.SMALL, space.SMALL)
        table = around(inner.center, inner.w, min(inner.h, TALLEST_CARD))
        return Part("table", table, partial(count_table.draw, writing=self.session))

    # The card with the code

    def _draw_code_card(self, kit: Kit, area: FRect) -> None:
        """Fill the card from the bottom up. The editor gets the room that is left."""
        body = code_card.draw_frame(kit, area)
        button_row = code_card.cut_buttons(body)
        # The editor's reason for refusing an edit is shown in place of the session's remark.
        remark = self._editor.refusal or self.session.remark
        is_cramped = body.h < MIN_ROOMY_BODY_HEIGHT
        hides_words = is_cramped and (remark or self.session.is_mid_run)
        words = () if hides_words else self.session.exercise.words

        if remark:
            code_card.cut_and_draw_remark_or_note(kit, body, remark, note="", share=REMARK_SHARE)
        else:
            explanation_area = cut_bottom(body, EXPLANATION_HEIGHT, space.TINY)
            self._draw_explanation(kit, explanation_area)
        words_area = word_row.cut_room(kit, body, words)
        # The editor is added before the word buttons, so that Tab reaches the editor first.
        self._draw_editor(kit, body, remark.line if remark else None)
        word_row.draw(kit, words_area, words, self._type_word)
        self._draw_step_and_run_buttons(kit, button_row)

    def _draw_step_and_run_buttons(self, kit: Kit, row: FRect) -> None:
        # Run keeps the width for "Skip", so that it does not change size during a run.
        run_width = button_width(kit, tr("Skip") + "  F5", "play")
        run_cell = cut_right(row, run_width, space.SMALL)
        if not self.session.exercise.only_counts:
            self._stepping.draw_buttons(kit, row)
        self._draw_run_button(kit, run_cell)

    def _draw_editor(self, kit: Kit, area: FRect, marked_line: int | None) -> None:
        """Add the editor. During a run, highlight the running line and the lines of its callers."""
        state = self._stepping.program_state
        if state is None or state.line is None or not self.session.is_mid_run:
            self._editor.draw(kit, area, marked_line)
            return
        waiting_lines = [frame.line for frame in self._stepping.frames[:-1]]
        running_line = state.line + 1  # The stepper counts lines from 0, and the editor from 1.
        self._editor.draw(kit, area, marked_line, running_line, waiting_lines)

    def _type_word(self, word: str) -> None:
        if word == ")":  # A closing bracket needs no comma or space before it.
            self.session.text.type(word)
        else:
            self.session.type_word(word)
        self._focus_editor()

    def _focus_editor(self) -> None:
        self.navigator.controls.focus = editor.ID

    def _draw_explanation(self, kit: Kit, area: FRect) -> None:
        """Explain the line that is about to run. If there is none, show a text in grey instead."""
        area = inset(area, space.TINY)
        if sentence := self._stepping.sentence:
            if not self.session.is_auto_playing:
                kit.announce("sentence", sentence, area)
            kit.paragraph(sentence, area, BODY, kit.theme.ink, LEFT)
        else:
            kit.paragraph(self._printed_or_given_text(), area, CAPTION, kit.theme.muted, LEFT)

    def _draw_run_button(self, kit: Kit, cell: FRect) -> None:
        if self.session.is_waiting_for_result:  # The code is still being tested in the background.
            label = tr("Stop")
            icon = "stop"
        elif self.session.is_auto_playing:  # The code's moves are being played on the board.
            label = tr("Skip")
            icon = "skip"
        else:
            label = tr("Run")
            icon = "play"
        fill = kit.theme.accent
        button(kit, "run", cell, self.session.run, f"{label}  F5", icon, fill=fill, name=label)

    def _printed_or_given_text(self) -> str:
        """Return what the code printed, or else which functions the level gives it to call."""
        if printed := " ".join(self.session.printed.split()):
            return tr("Printed: {text}", text=printable(printed, LONGEST_PRINTED_TEXT))
        return translate(self.session.exercise.given_text)

    # The card with the calls and the cases

    def _draw_calls_card(self, kit: Kit, area: FRect) -> None:
        session = self.session
        body = calls_card.draw_empty_card(kit, area)
        if session.is_at_the_end:
            cases_row = cut_top(body, CASE_HEIGHT, space.TINY)
            self._draw_cases(kit, cases_row)
        else:
            calls_card.draw_heading(kit, body)
        if frames := self._stepping.frames:
            cites_lines = session.is_unchanged_since_run
            calls_card.draw_calls(kit, body, frames, session.puzzle.disks, cites_lines=cites_lines)
        else:
            advice = tr("Press Step to follow your code, one call or one move at a time.")
            kit.paragraph(advice, inset(body, space.LARGE), BODY, kit.theme.muted)

    def _draw_cases(self, kit: Kit, row: FRect) -> None:
        groups = self._outcomes_by_group()
        width = min(row.w, WIDEST_CASE * len(groups))
        cells = columns(around(row.center, width, CASE_HEIGHT), len(groups), space.TINY)
        for index, (name, outcomes) in enumerate(groups.items()):
            self._draw_case(kit, cells[index], f"case:{index}", name, _outcome_to_show(outcomes))

    def _outcomes_by_group(self) -> dict[str, list[CaseOutcome]]:
        """Group the last run's outcomes under names such as "n=3" or "A→C"."""
        exercise = self.session.exercise
        groups: dict[str, list[CaseOutcome]] = {}
        for case in exercise.cases:
            name = f"n={case.disks}" if exercise.has_sizes else f"{case.pegs[0]}→{case.pegs[-1]}"
            outcomes = [outcome for outcome in self.session.outcomes if outcome.case == case]
            groups.setdefault(name, []).extend(outcomes)
        return groups

    def _draw_case(
        self, kit: Kit, cell: FRect, id: str, name: str, outcome: CaseOutcome | None
    ) -> None:
        theme = kit.theme
        kit.box(cell, kit.with_hover_tint(id, theme.listing), cell.h / 2)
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
        # After an edit the outcome is out of date, so the button runs the new code instead.
        can_play = self.session.is_unchanged_since_run
        play_case = partial(self.session.show, outcome) if can_play else self.session.run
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
