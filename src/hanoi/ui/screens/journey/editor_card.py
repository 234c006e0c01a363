"""Draws the card in which the player types Python in a level. `WritingScreen` holds one.

    def hanoi(n, source, spare, target):       the editor
        ...
    [move] [hanoi] [source] [target]           buttons that type a word
    Line 2 moves a disk that is not on top.    a remark about the code, or else an explanation
    [Back] [Step] [Over]            [Run]

A remark says what is wrong with the code. An explanation says what its next line will do.
"""

from pygame import FRect

from hanoi.core.message import printable
from hanoi.journey.writing.session import WritingSession
from hanoi.language.catalogue import tr, translate
from hanoi.ui.screens.journey import word_row
from hanoi.ui.screens.journey.level_stepping import LevelStepping
from hanoi.ui.screens.parts import code_card, editor
from hanoi.ui.screens.parts.editor import Editor
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import inset, pop_bottom, pop_right
from hanoi.ui.toolkit.drawing.styles import BODY, CAPTION, LEFT
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.controls import Controls
from hanoi.ui.toolkit.widgets.kit import Kit

EXPLANATION_HEIGHT = 44
CRAMPED_HEIGHT = 260  # A shorter card hides the word buttons during a remark or a run.
REMARK_SHARE = 0.56  # A remark takes at most this share of the card's height.
LONGEST_PRINTED_TEXT = 40


class EditorCard:
    def __init__(
        self, session: WritingSession, stepping: LevelStepping, controls: Controls
    ) -> None:
        self._session = session
        self._stepping = stepping
        self._controls = controls
        self.editor = Editor(session.text, "python", is_for_a_level=True)

    def focus_editor(self) -> None:
        self._controls.focused_id = editor.ID

    def draw(self, kit: Kit, area: FRect) -> None:
        """Fill the card from the bottom up. The editor gets the room that is left."""
        body = code_card.draw_frame(kit, area)
        button_row = code_card.pop_buttons(body)
        # If the editor has just refused an edit, its reason replaces the remark about the code.
        remark = self.editor.refusal or self._session.remark
        is_cramped = body.h < CRAMPED_HEIGHT
        hides_words = is_cramped and (remark or self._session.is_mid_run)
        words = () if hides_words else self._session.exercise.words

        if remark:
            code_card.pop_and_draw_remark_or_note(kit, body, remark, note="", share=REMARK_SHARE)
        else:
            explanation_area = pop_bottom(body, EXPLANATION_HEIGHT, space.TINY)
            self._draw_explanation(kit, explanation_area)
        words_area = word_row.pop_room(kit, body, words)
        # The editor is drawn before the word buttons, so that Tab reaches the editor first.
        self._draw_editor(kit, body, remark.line if remark else None)
        word_row.draw(kit, words_area, words, self._type_word)
        self._draw_step_and_run_buttons(kit, button_row)

    def _draw_step_and_run_buttons(self, kit: Kit, row: FRect) -> None:
        # The button has room for the widest of its labels, so that it never resizes.
        labels = tr("Run"), tr("Stop"), tr("Skip")
        run_width = max(button_width(kit, f"{label}  F5", "play") for label in labels)
        run_cell = pop_right(row, run_width, space.SMALL)
        if not self._session.exercise.only_counts:  # A function that counts has no moves to step.
            self._stepping.draw_buttons(kit, row)
        self._draw_run_button(kit, run_cell)

    def _draw_editor(self, kit: Kit, area: FRect, marked_line: int | None) -> None:
        """Draw the editor. During a run, highlight the running line and those of its callers."""
        state = self._stepping.program_state
        if state is None or state.line is None or not self._session.is_mid_run:
            self.editor.draw(kit, area, marked_line)
            return
        # A `ProgramState` counts lines from 0, and the editor from 1.
        running_line = state.line + 1
        waiting_lines = [frame.line + 1 for frame in state.frames[:-1]]
        self.editor.draw(kit, area, marked_line, running_line, waiting_lines)

    def _type_word(self, word: str) -> None:
        if word == ")":  # A closing bracket needs no comma or space before it.
            self._session.text.type(word)
        else:
            self._session.type_word(word)
        self.focus_editor()

    def _draw_explanation(self, kit: Kit, area: FRect) -> None:
        """Explain the line that is about to run. If no line is, show a grey text instead."""
        area = inset(area, space.TINY)
        if sentence := self._stepping.sentence:
            if not self._session.is_auto_playing:
                kit.announce("sentence", sentence, area)
            kit.paragraph(sentence, area, BODY, kit.theme.ink, LEFT)
        else:
            kit.paragraph(self._printed_or_given(), area, CAPTION, kit.theme.muted, LEFT)

    def _draw_run_button(self, kit: Kit, cell: FRect) -> None:
        if self._session.is_waiting_for_result:  # The code is still being tested in the background.
            label = tr("Stop")
            icon = "stop"
        elif self._session.is_auto_playing:  # The code's moves are being played on the board.
            label = tr("Skip")
            icon = "skip"
        else:
            label = tr("Run")
            icon = "play"
        fill = kit.theme.accent
        button(kit, "run", cell, self._session.run, f"{label}  F5", icon, fill=fill, name=label)

    def _printed_or_given(self) -> str:
        """Return what the code printed, or else which functions the level gives it to call."""
        if printed := " ".join(self._session.printed.split()):
            return tr("Printed: {text}", text=printable(printed, LONGEST_PRINTED_TEXT))
        return translate(self._session.exercise.given_text)
