"""The screen on which a teacher looks at one student's work, and gives a score and a comment.

It lays out three parts: a `FilesCard` with the student's files, a board on which their program's
moves are played, and a `ReviewCard` for the score and the comment.

    side by side:   board  | files       stacked, in a narrow window:   board | review
                    review | files                                          files

Each program has a board of its own, so `self.board` and `self.session` change with the file in
view. A file that is not a program gets an idle board.
"""

from functools import partial
from typing import Any

from pygame import FRect

from hanoi.core import Puzzle
from hanoi.core.message import Plural
from hanoi.core.puzzle import DEFAULT_DISKS
from hanoi.language.catalogue import tr, translate
from hanoi.play.timeline import Timeline
from hanoi.stepping.demonstration import WatchedSession
from hanoi.ui.board.geometry import fit_board
from hanoi.ui.board.scene import Scene
from hanoi.ui.board.view import BoardView
from hanoi.ui.screens.board_screen import BoardScreen
from hanoi.ui.screens.marking.classroom import Classroom
from hanoi.ui.screens.marking.student_card import FilesCard
from hanoi.ui.screens.marking.student_review import SCORE_ID, ReviewCard
from hanoi.ui.screens.parts import bottom_bar, editor, message, status, top_bar
from hanoi.ui.screens.parts.code_layout import (
    STACKED_MESSAGE_HEIGHT,
    draw_playback_bar,
    pop_card,
    pop_console_area,
)
from hanoi.ui.shell.actions import ACTIONS
from hanoi.ui.shell.navigator import CLASS_TAB, Navigator
from hanoi.ui.shell.screen import Changed, Commands, Part
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import (
    inset,
    is_too_narrow_for_two_columns,
    pop_bottom,
    pop_left,
    pop_right,
    pop_top,
)
from hanoi.ui.toolkit.drawing.styles import HEADLINE, LEFT
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.panel import pill, pill_width

NARROWEST_WITH_DISK_CHOICE = 480
STACKED_CARD_SHARE = 0.62  # In a narrow window, the card of files takes this share of the height.


class StudentScreen(BoardScreen[Any]):
    """Shows one student's work to the teacher.

    From `BoardScreen` it inherits `session` (the state behind the board), `board` (the view that
    draws it) and `navigator`. The session's type is `Any`, since it depends on the file in view.
    """

    tab = CLASS_TAB
    stays_open_when_left = False  # The Class tab leads back to the class's table instead.

    def __init__(
        self,
        navigator: Navigator,
        classroom: Classroom,
        index: int,
        *,
        starts_in_score_field: bool = False,
    ) -> None:
        """Show the student at `index` in the class."""
        idle = WatchedSession(Timeline(Puzzle.tower(DEFAULT_DISKS)), navigator.settings)
        self._idle_board = BoardView(idle)
        super().__init__(navigator, self._idle_board)
        self._index = index
        self._classroom = classroom
        self._starts_in_score_field = starts_in_score_field
        self._files_card = FilesCard(navigator, classroom, index)
        self._review_card = ReviewCard(navigator, classroom, index, self._open_next_without_a_score)
        self._last_drawn_verdict = classroom.homework.marks.get(index)
        self._use_board_of_shown_program()

    @property
    def default_focus(self) -> str:
        return editor.ID if self._files_card.is_editing else ""

    @property
    def needs_frames(self) -> bool:
        program = self._files_card.program
        is_waiting_for_result = bool(program and program.session.is_waiting_for_result)
        return (
            super().needs_frames
            or is_waiting_for_result
            or self._classroom.homework.is_being_marked
        )

    def commands(self) -> Commands:
        return {
            **self._files_card.commands(),
            "close-screen": self._show_the_class,
            "next-without-score": self._open_next_without_a_score,
        }

    def enter(self) -> None:
        if self._starts_in_score_field:
            self._starts_in_score_field = False
            self.navigator.controls.focused_id = SCORE_ID

    def escape(self) -> bool:
        """Go back from an edited copy of a program to the original, or else to the class."""
        has_left_a_copy = self._files_card.leave_the_copy()
        if not has_left_a_copy:
            self._show_the_class()
        return True

    def tick(self, seconds: float) -> Changed:
        changed = super().tick(seconds)
        # Other threads may still be running the programs, so the verdict can arrive at any time.
        verdict = self._classroom.homework.marks.get(self._index)
        if verdict is self._last_drawn_verdict:
            return changed
        self._last_drawn_verdict = verdict
        return Changed.EVERYTHING

    def sync(self) -> None:
        self._use_board_of_shown_program()
        super().sync()
        if program := self._files_card.program:
            program.view.sync()
        # The window calls `sync` after every change, so this stores each edit of the review.
        self._classroom.save()

    def close(self) -> None:
        self._files_card.close()

    def _use_board_of_shown_program(self) -> None:
        program = self._files_card.program
        self.board = program.board if program else self._idle_board
        self.session = self.board.session

    def _show_the_class(self) -> None:
        self.navigator.show_tab(CLASS_TAB)

    def _open_next_without_a_score(self) -> None:
        index = self._classroom.next_without_a_score(after=self._index)
        if index is None:
            self._show_the_class()
        else:
            screen = StudentScreen(
                self.navigator, self._classroom, index, starts_in_score_field=True
            )
            self.navigator.open_screen(screen)

    # Layout

    def lay_out(self, window: FRect, scale: float) -> list[Part]:
        top_part, room = top_bar.bar_and_room_below(self.navigator, window, self._draw_heading)
        if is_too_narrow_for_two_columns(window):
            board_area, review_area, files_area = _stacked_areas(room)
        else:
            board_area, review_area, files_area = self._side_by_side_areas(room)
        pop_bottom(files_area, space.TINY)  # This leaves a margin under the files.
        bar_parts = self._pop_playback_bar_from(files_area)
        return [
            top_part,
            *self._board_parts(board_area, scale),
            Part("review", review_area, self._review_card.draw),
            Part("card", files_area, self._files_card.draw),
            *bar_parts,
        ]

    def _side_by_side_areas(self, room: FRect) -> tuple[FRect, FRect, FRect]:
        """Return the areas of the board, the review and the files."""
        board = room.copy()  # Each `pop_` function cuts a strip off this, and returns the strip.
        files = pop_card(board, is_stacked=False, text_size=self.navigator.settings.text_size)
        pop_bottom(board, space.MEDIUM)
        review = pop_bottom(board, self._review_card.height_within(board.h))
        return board, inset(review, space.LARGE), files

    def scene(self, kit: Kit) -> Scene:
        program = self._files_card.program
        scene = super().scene(kit)
        return program.view.annotate_scene(scene) if program else scene

    def _pop_playback_bar_from(self, files_area: FRect) -> list[Part]:
        """Cut the playback bar off the bottom of `files_area`, if the program in view has moves."""
        program = self._files_card.program
        if not (program and program.session.moves_listed):
            return []
        row = pop_bottom(files_area, bottom_bar.ROW_HEIGHT, space.SMALL)
        # The bar leaves margins inside its rectangle, so the rectangle must be larger than the row.
        bar = row.inflate(2 * space.LARGE, 0)
        bar.h = bottom_bar.HEIGHT
        return [Part("bar", bar, partial(draw_playback_bar, self.navigator, program.view.track))]

    def _board_parts(self, area: FRect, scale: float) -> list[Part]:
        """Return the board, with the message above it and what was printed under it."""
        program = self._files_card.program
        console_parts = []
        if program and (draw_console := program.view.draw_console):
            console_parts.append(Part("console", pop_console_area(area), draw_console))
        playfield = area.copy()  # The board may draw in all of this, even behind the message.
        message_area = pop_top(area, STACKED_MESSAGE_HEIGHT)
        geometry = fit_board(area, self.session.puzzle, scale, has_captions=True)
        # The badges, which warn of trouble with saving, lie over the board and take no room.
        badges_area = pop_top(area.copy(), status.BADGES_HEIGHT)
        return [
            Part("message", message_area, self._draw_board_message),
            self.board_part(geometry, playfield),
            Part("badges", badges_area, self._draw_badges),
            *console_parts,
        ]

    def _draw_board_message(self, kit: Kit, area: FRect) -> None:
        program = self._files_card.program
        message.draw(kit, self.navigator, area, program.view.board_message() if program else None)

    def _draw_badges(self, kit: Kit, line: FRect) -> None:
        status.draw_badges(kit, line, status.saving_badges(kit, self.navigator))

    def _draw_heading(self, kit: Kit, room: FRect) -> None:
        """Draw the student's name, and either a row of disk counts or one button for them all."""
        program = self._files_card.program
        is_roomy = room.w >= NARROWEST_WITH_DISK_CHOICE
        label = translate(Plural("{n} disk", "{n} disks", n=self.session.puzzle.disks))
        cell = pop_right(room, room.w / 2 if is_roomy else button_width(kit, label))
        _draw_name(kit, inset(room, space.SMALL), self._classroom, self._index)
        if program and is_roomy:
            top_bar.draw_puzzle_choice(kit, self.navigator, cell, program.session.set_disks)
        elif program:
            action = ACTIONS["disks"]
            press = action.command_for(self.navigator)
            button(kit, action.id, cell, press, label, stands_alone=True, tip=action.tip)


def _stacked_areas(room: FRect) -> tuple[FRect, FRect, FRect]:
    """Return the areas of the board, the review and the files."""
    board = room.copy()
    files = pop_bottom(board, board.h * STACKED_CARD_SHARE)
    review = pop_right(board, board.w / 2)
    return board, inset(review, space.LARGE, space.SMALL), inset(files, space.LARGE, space.SMALL)


def _draw_name(kit: Kit, room: FRect, classroom: Classroom, index: int) -> None:
    """Draw a student's name, and after it a tag if they handed in late."""
    name = classroom.name_of(index)
    tag = tr("Late") if classroom.homework.students[index].is_late else ""
    tag_width = pill_width(kit, tag) if tag else 0
    width = min(kit.width(name, HEADLINE), room.w - tag_width - space.SMALL)
    name_cell = pop_left(room, width, space.SMALL)
    kit.text(name, name_cell, HEADLINE, kit.theme.ink, LEFT)
    if tag:
        pill(kit, pop_left(room, tag_width), tag, kit.theme.surface, kit.theme.warning)
