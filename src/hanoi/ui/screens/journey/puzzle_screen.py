"""Shows a level of the Journey in which the player solves a puzzle by hand.

Some levels add an aid: a demo of how to drag a disk, or a checklist of three steps.

A level's "lesson" is shown after a win, and says what the player has found out.
"""

from pygame import FRect

from hanoi.core.message import Message, Plural
from hanoi.journey.level import Level, LevelHelp
from hanoi.journey.puzzles.session import PuzzleSession
from hanoi.language import formats
from hanoi.language.catalogue import tr, translate
from hanoi.ui.screens.board_screen import BoardScreen, hint_commands, undo_commands
from hanoi.ui.screens.journey import puzzle_aids
from hanoi.ui.screens.journey.active_level import ActiveLevel
from hanoi.ui.screens.journey.level_bars import MoveCount
from hanoi.ui.screens.journey.level_board import draw_board_with_flag
from hanoi.ui.screens.journey.level_layout import LevelLayout
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Changed, Commands, Cost, Part
from hanoi.ui.toolkit.widgets.kit import Kit


class PuzzleScreen(BoardScreen[PuzzleSession]):
    """Shows a level that is played by moving disks.

    From `BoardScreen` it inherits `session` (the `PuzzleSession` that is shown), `board` (the view
    that draws it) and `navigator` (which opens screens and dialogs, and holds what they share).
    """

    tab = "journey"
    stays_open_when_left = False

    def __init__(self, navigator: Navigator, level: Level) -> None:
        self._level = level
        self._active_level = ActiveLevel(navigator, level, PuzzleSession)
        self._drag_demo_seconds = 0.0
        super().__init__(navigator, self._active_level.board)  # The board brings its session.

    @property
    def title(self) -> str:
        return self._active_level.title

    def commands(self) -> Commands:
        session = self.session
        return {**undo_commands(session), **hint_commands(session), "restart": session.restart}

    def costs(self) -> dict[str, Cost]:
        """Return the actions, such as a hint, that would now cost the player stars."""
        return self._active_level.costs()

    def use_key(self, chord: str) -> bool:
        if chord == "enter" and self.session.is_won:
            self.skip_celebration()
            return True
        return super().use_key(chord)

    def tick(self, seconds: float) -> Changed:
        if not self._is_drag_demo_moving:
            return super().tick(seconds)
        self._drag_demo_seconds += seconds
        # `Changed` is ordered by how much must be redrawn, and the demo needs at least this.
        return max(super().tick(seconds), Changed.ANIMATION)

    @property
    def needs_frames(self) -> bool:
        return super().needs_frames or self._is_drag_demo_moving

    def sync(self) -> None:
        super().sync()
        self._active_level.save_draft()

    def announce_win(self) -> None:
        moves = self.session.timeline.cursor
        minimum = self.session.timeline.minimum
        advice = ""
        if moves != minimum:
            too_many_moves = Plural(
                "You took {n} move. Do it in {minimum} for three stars.",
                "You took {n} moves. Do it in {minimum} for three stars.",
                n=moves,
                minimum=minimum,
            )
            advice = translate(too_many_moves)
        self._active_level.announce_win(advice, self._rethink_prompt)

    def lay_out(self, window: FRect, scale: float) -> list[Part]:
        moves = self.session.timeline.cursor
        minimum = self.session.timeline.minimum
        count = MoveCount(
            text=_count_text(moves, minimum), widest_text=_count_text(max(moves, minimum), minimum)
        )
        draw_checklist = self._draw_checklist if self._level.help is LevelHelp.STEPS else None
        layout = LevelLayout(
            self,
            self._level,
            draw_instead_of_question=draw_checklist,
            closing_sentence=self._rethink_prompt,
            move_count=count,
        )
        return layout.parts(window, scale)

    def draw_board(self, kit: Kit, playfield: FRect) -> None:
        draw_board_with_flag(kit, playfield, self._active_level, self.scene(kit))
        if self._shows_drag_demo:
            puzzle = self.session.puzzle
            puzzle_aids.draw_drag_demo(kit, self.board.geometry, puzzle, self._drag_demo_seconds)

    def _draw_checklist(self, kit: Kit, area: FRect) -> None:
        puzzle_aids.draw_checklist(kit, area, self.session.puzzle, self.session.timeline.position)

    @property
    def _rethink_prompt(self) -> Message | None:
        """A question that makes the player think again, if they won but missed the point."""
        return None if self.session.has_won_as_intended else self._level.question_after_win

    @property
    def _shows_drag_demo(self) -> bool:
        moves = self.session.timeline.cursor
        is_untouched = moves == 0 and not self.session.held_peg
        return self._level.help is LevelHelp.DRAG and is_untouched

    @property
    def _is_drag_demo_moving(self) -> bool:
        return self._shows_drag_demo and not self.navigator.settings.reduced_motion


def _count_text(moves: int, minimum: int) -> str:
    if minimum >= formats.BILLION:  # The bar has room for only one number with so many digits.
        return translate(Plural("{n} move", "{n} moves", n=moves))
    return tr("Moves {n}  ·  Minimum {minimum}", n=moves, minimum=minimum)
