"""Shows a level of the Journey in which the player types Python and runs it.

The screen always has an `EditorCard`. What stands beside it depends on what the player writes:

    a function that moves disks     the board, and a card with the calls and the test cases
    plain calls of `move`           only the board
    a function that counts moves    a table of the counts

The level's `exercise` says which of these it is: `function` is empty for plain calls, and
`only_counts` is true for a function that counts. The `WritingSession` holds the code, and runs it
on each test case. This module only arranges and connects the parts.
"""

from functools import partial

from pygame import FRect

from hanoi.journey.level import Level
from hanoi.journey.writing.hints import question_for
from hanoi.journey.writing.session import WritingSession
from hanoi.journey.writing.typed_moves import TypedMovesSession
from hanoi.language.catalogue import tr, translate
from hanoi.stepping.level_captions import pegs_among
from hanoi.ui.board.base import has_arrow_under_base
from hanoi.ui.board.scene import Scene
from hanoi.ui.screens.board_screen import BoardScreen
from hanoi.ui.screens.journey import calls_card, case_buttons, count_table, level_stepping
from hanoi.ui.screens.journey.active_level import ActiveLevel
from hanoi.ui.screens.journey.editor_card import EditorCard
from hanoi.ui.screens.journey.level_board import draw_board_with_flag
from hanoi.ui.screens.journey.level_layout import TALLEST_CARD, LevelLayout, pop_card
from hanoi.ui.screens.journey.level_stepping import LevelStepping
from hanoi.ui.screens.parts import editor
from hanoi.ui.screens.parts.tiles import draw_peg_names
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Commands, Cost, Part
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, inset, pop_bottom, pop_top
from hanoi.ui.toolkit.drawing.styles import BODY
from hanoi.ui.toolkit.widgets.kit import Kit

ARROW_HEIGHT = 20


class WritingScreen(BoardScreen[WritingSession]):
    """Shows a level in which the player types code.

    From `BoardScreen` it inherits `session` (the `WritingSession` that is shown) and `board` (the
    view that draws it).
    """

    tab = "journey"
    is_remembered_by_its_tab = False
    extra_shortcuts = level_stepping.SHORTCUTS

    def __init__(self, navigator: Navigator, level: Level) -> None:
        assert level.exercise
        session_class = WritingSession if level.exercise.function else TypedMovesSession
        self._active_level = ActiveLevel(navigator, level, session_class)
        super().__init__(navigator, self._active_level.board)
        self._stepping = LevelStepping(navigator, self.board)
        self._editor_card = EditorCard(self.session, self._stepping, navigator.controls)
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
        # The Back button rewinds the last run, whose lines no longer match the code after an edit.
        if not session.is_unchanged_since_run:
            commands["back"] = None
        return commands

    def costs(self) -> dict[str, Cost]:
        """Return what the player would lose by each command, such as a star for a hint."""
        return self._active_level.costs()

    def use_key(self, chord: str) -> bool:
        """Give the focus back to the editor on Enter, or to paste into it."""
        if chord not in ("enter", "ctrl+v"):
            return super().use_key(chord)
        self._editor_card.focus_editor()
        if chord == "ctrl+v":
            self._editor_card.editor.key(chord)
        return True

    def sync(self) -> None:
        self.session.react_to_edit()
        super().sync()
        self._active_level.save_draft()

    def announce_win(self) -> None:
        remark = self.session.third_star_remark  # This says what the code lacks for three stars.
        if remark and remark.advice:
            # The code only needs improving, so Try again returns to the editor without a restart.
            self._active_level.announce_win(
                translate(remark.advice),
                instead_of_lesson=remark.headline,
                again=self._editor_card.focus_editor,
            )
        else:
            advice = tr("For three stars, press Play again, and write it anew with no hint.")
            self._active_level.announce_win(advice)

    def close(self) -> None:
        self.session.close()

    def lay_out(self, window: FRect, scale: float) -> list[Part]:
        level = self._active_level.level
        question = question_for(level, self.session.text.value)
        return LevelLayout(self, level, self._pop_cards, question=question).parts(window, scale)

    def scene(self, kit: Kit) -> Scene:
        """Return what the board should show. A run that ends in an illegal move gets an arrow."""
        outcome = self.session.shown  # This is the outcome of the case that is on the board.
        refused_move = outcome.refused_move if outcome and self.session.is_at_the_end else None
        # The player may move disks by hand only in the level with plain calls of `move`.
        takes_moves = isinstance(self.session, TypedMovesSession)
        return super().scene(kit)._replace(takes_moves=takes_moves, wrong_move=refused_move)

    def draw_board(self, kit: Kit, playfield: FRect) -> None:
        exercise = self.session.exercise
        if exercise.only_counts:  # A table of numbers takes the board's room.
            return
        draw_board_with_flag(kit, playfield, self._active_level, self.scene(kit))
        draw_peg_names(kit, self.board.geometry, self._peg_of_parameter(), self._arrow_height)

    @property
    def _arrow_height(self) -> float:
        """Return the room for the arrow that some rules draw between the base and the names."""
        return ARROW_HEIGHT if has_arrow_under_base(self.session.puzzle.rules) else 0

    def _peg_of_parameter(self) -> dict[str, str]:
        """Return the labels for the pegs, such as {"source": "A", "spare": "B", "target": "C"}."""
        if frames := self._stepping.frames:
            running_call = frames[-1].call
            return pegs_among(running_call.arguments)
        # No call is running, so use the arguments of the test case that is on the board.
        exercise = self.session.exercise
        case = next(case for case in exercise.cases if case.puzzle == self.session.puzzle)
        arguments = map(str, exercise.arguments_of(case))
        return pegs_among(dict(zip(exercise.parameters, arguments, strict=False)))

    def _pop_cards(self, room: FRect, window: FRect) -> list[Part]:
        """Return the cards, and shrink `room` to what they leave for the board."""
        exercise = self.session.exercise
        editor_area = pop_card(room, window, self.navigator.settings.text_size)
        editor_part = Part("code", editor_area, self._editor_card.draw)
        if exercise.only_counts:
            return [editor_part, self._table_part(room)]
        if not exercise.function:  # The player types plain calls of `move`.
            return [editor_part]
        calls_area = calls_card.pop_room(room, editor_area)
        pop_bottom(room, self._arrow_height)  # This keeps room for an arrow under the board.
        return [editor_part, Part("calls", calls_area, self._draw_calls_card)]

    def _table_part(self, room: FRect) -> Part:
        """Return the table of move counts, centred in the room that a board would have."""
        inner = inset(room, space.SMALL, space.SMALL)
        table = around(inner.center, inner.w, min(inner.h, TALLEST_CARD))
        return Part("table", table, partial(count_table.draw, writing=self.session))

    def _draw_calls_card(self, kit: Kit, area: FRect) -> None:
        """Draw the calls that are under way. After a run, the test cases replace the heading."""
        session = self.session
        body = calls_card.draw_empty_card(kit, area)
        if session.is_at_the_end:
            cases_row = pop_top(body, case_buttons.HEIGHT, space.TINY)
            case_buttons.draw(kit, cases_row, session)
        else:
            calls_card.draw_heading(kit, body)
        if frames := self._stepping.frames:
            cites_lines = session.is_unchanged_since_run
            calls_card.draw_calls(kit, body, frames, session.puzzle.disks, cites_lines=cites_lines)
        else:
            advice = tr("Press Step to follow your code, one call or one move at a time.")
            kit.paragraph(advice, inset(body, space.LARGE), BODY, kit.theme.muted)
