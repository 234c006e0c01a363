"""Shows a level of the Journey in which the player types Python and runs it.

The screen always has an `EditorCard`. What stands beside it depends on the kind of exercise:

    PLAIN_MOVES         The player types calls of `move`.          Only the board.
    MOVING_FUNCTION     They write a function that moves disks.    The board, and a card of calls.
    COUNTING_FUNCTION   They write a function that counts moves.   A table of the counts.

The `WritingSession` holds the code, and runs it on each test case. This module only arranges and
connects the parts. A `pop_` function cuts a strip off a rectangle, and returns that strip.
"""

from enum import Enum, auto
from functools import partial

from pygame import FRect

from hanoi.journey.level import Level
from hanoi.journey.writing.exercise import Exercise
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
from hanoi.ui.screens.journey.level_layout import TALLEST_CARD, LevelLayout, pop_code_area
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


class _Kind(Enum):
    PLAIN_MOVES = auto()
    MOVING_FUNCTION = auto()
    COUNTING_FUNCTION = auto()


def _kind_of(exercise: Exercise) -> _Kind:
    if not exercise.function:
        return _Kind.PLAIN_MOVES
    return _Kind.COUNTING_FUNCTION if exercise.only_counts else _Kind.MOVING_FUNCTION


class WritingScreen(BoardScreen[WritingSession]):
    """Shows a level in which the player types code.

    From `BoardScreen` it inherits `session` (the `WritingSession` that is shown) and `board` (the
    view that draws it).
    """

    tab = "journey"
    stays_open_when_left = False
    extra_shortcuts = level_stepping.SHORTCUTS

    def __init__(self, navigator: Navigator, level: Level) -> None:
        assert level.exercise
        self._kind = _kind_of(level.exercise)
        session_class = TypedMovesSession if self._kind is _Kind.PLAIN_MOVES else WritingSession
        # This makes the session and its board. The base class takes `session` from that board.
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
        if self._kind is not _Kind.COUNTING_FUNCTION:
            commands |= self._stepping.commands()
        # The Back button rewinds the last run, whose lines no longer match the code after an edit.
        if not session.is_code_as_tested:
            commands["back"] = None
        return commands

    def costs(self) -> dict[str, Cost]:
        """Return what the player would lose by each command, such as a star for a hint."""
        return self._active_level.costs()

    def use_key(self, chord: str) -> bool:
        """Enter returns the focus to the editor. Ctrl+V does too, and then pastes."""
        if chord not in ("enter", "ctrl+v"):
            return super().use_key(chord)
        self._editor_card.focus_editor()
        if chord == "ctrl+v":
            self._editor_card.editor.key(chord)
        return True

    def sync(self) -> None:
        self.session.react_to_edit()  # This finds out by itself whether there was an edit.
        super().sync()
        self._active_level.save_draft()

    def announce_win(self) -> None:
        remark = self.session.third_star_remark  # This says what the code lacks for three stars.
        if remark and remark.advice:
            # The code only needs improving, so Try again returns to the editor without a restart.
            self._active_level.announce_win(
                translate(remark.advice),
                rethink_prompt=remark.headline,
                on_try_again=self._editor_card.focus_editor,
            )
        else:
            advice = tr("For three stars, press Play again, and write it anew with no hint.")
            self._active_level.announce_win(advice)

    def close(self) -> None:
        self.session.close()

    def lay_out(self, window: FRect, scale: float) -> list[Part]:
        level = self._active_level.level
        question = question_for(level, self.session.text.value)
        return LevelLayout(self, level, self._pop_code_cards, question=question).parts(
            window, scale
        )

    def scene(self, kit: Kit) -> Scene:
        """Return what the board should show. A run that ends in an illegal move gets an arrow."""
        outcome_on_board = self.session.shown
        has_played_to_the_end = self.session.is_at_the_end
        refused_move = None
        if outcome_on_board and has_played_to_the_end:
            refused_move = outcome_on_board.refused_move
        can_move_by_hand = self._kind is _Kind.PLAIN_MOVES
        return super().scene(kit)._replace(takes_moves=can_move_by_hand, wrong_move=refused_move)

    def draw_board(self, kit: Kit, playfield: FRect) -> None:
        if self._kind is _Kind.COUNTING_FUNCTION:  # A table of numbers takes the board's room.
            return
        draw_board_with_flag(kit, playfield, self._active_level, self.scene(kit))
        draw_peg_names(kit, self.board.geometry, self._peg_of_parameter(), self._arrow_height)

    @property
    def _arrow_height(self) -> float:
        """Return the room for the arrow that some rules draw between the base and the names."""
        return ARROW_HEIGHT if has_arrow_under_base(self.session.puzzle.rules) else 0

    def _peg_of_parameter(self) -> dict[str, str]:
        """Return the labels for the pegs, such as {"source": "A", "spare": "B", "target": "C"}."""
        if call_stack := self._stepping.frames:
            running_call = call_stack[-1].call
            return pegs_among(running_call.arguments)
        # No call is running, so use the arguments of the test case that is on the board.
        exercise = self.session.exercise
        case = next(case for case in exercise.cases if case.puzzle == self.session.puzzle)
        arguments = map(str, exercise.arguments_of(case))
        # Plain moves have no function, and so no parameters for the case's arguments.
        return pegs_among(dict(zip(exercise.parameters, arguments, strict=False)))

    def _pop_code_cards(self, room: FRect, window: FRect) -> list[Part]:
        """Return the cards beside the board, and shrink `room` to what they leave for it."""
        editor_area = pop_code_area(room, window, self.navigator.settings.text_size)
        editor_part = Part("code", editor_area, self._editor_card.draw)
        if self._kind is _Kind.COUNTING_FUNCTION:
            return [editor_part, self._table_part(room)]
        if self._kind is _Kind.PLAIN_MOVES:
            return [editor_part]
        calls_area = calls_card.pop_area(room, editor_area)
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
        body = calls_card.draw_background(kit, area)
        if session.is_at_the_end:
            cases_row = pop_top(body, case_buttons.HEIGHT, space.TINY)
            case_buttons.draw(kit, cases_row, session)
        else:
            calls_card.draw_heading(kit, body)
        if call_stack := self._stepping.frames:
            is_unedited = session.is_code_as_tested  # An edit may have shifted the lines.
            disks = session.puzzle.disks
            calls_card.draw_calls(kit, body, call_stack, disks, shows_line_numbers=is_unedited)
        else:
            advice = tr("Press Step to follow your code, one call or one move at a time.")
            kit.paragraph(advice, inset(body, space.LARGE), BODY, kit.theme.muted)
