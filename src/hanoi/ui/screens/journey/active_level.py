"""Connects the level that is being played to the store: its draft, its stars and its win.

A "draft" is the player's unfinished work in a level, which comes back when the level is opened
again. There are three kinds of level: puzzles, functions built from tiles, and typed code. Each has
its own screen and its own class of session, and each screen holds an `ActiveLevel`.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Generic, TypeVar

from hanoi.core.errors import INVALID_DATA
from hanoi.core.message import Message
from hanoi.journey.course import chapter_of
from hanoi.journey.level import Level
from hanoi.language.catalogue import tr
from hanoi.play.settings import Settings
from hanoi.store.drafts import Draft
from hanoi.store.progress import EarnStars
from hanoi.ui.board.view import BoardView
from hanoi.ui.screens.board_screen import window_title
from hanoi.ui.screens.journey.level_done_dialog import LevelDoneDialog, LevelWin
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Cost
from hanoi.ui.toolkit.widgets.controls import Command

if TYPE_CHECKING:
    from hanoi.journey.puzzles.session import PuzzleSession
    from hanoi.journey.tiles.session import TileSession
    from hanoi.journey.writing.session import WritingSession

LevelSession = TypeVar("LevelSession", bound="PuzzleSession | TileSession | WritingSession")
StoreStars = Callable[[int], None]  # A session calls this with the stars of each win.


class ActiveLevel(Generic[LevelSession]):
    def __init__(
        self,
        navigator: Navigator,
        level: Level,
        session_class: Callable[[Level, Settings, StoreStars], LevelSession],
    ) -> None:
        """Make the level's session and board, and bring back any draft."""
        self._navigator = navigator
        self.level = level
        self.last_win_ended_chapter = False
        self.session = session_class(level, navigator.settings, self._store_stars)
        self.board = BoardView(self.session)
        navigator.settings.has_seen_journey = True
        self._stored_draft = Draft(navigator.store, level.id)
        self._resume_draft()

    @property
    def title(self) -> str:
        return window_title(self.session, self.level.id)

    def costs(self) -> dict[str, Cost]:
        """Return the stars that each action may cost now, by the action's id."""
        if self.session.hint_costs_a_star:
            return {"hint": Cost(1, tr("can cost a star"))}
        return {}

    def save_draft(self) -> None:
        """Store the unfinished work, if any, and note this level as the one to continue with."""
        draft = self.session.draft
        self._stored_draft.save(draft)
        if draft:
            self._navigator.settings.last_level = self.level.id

    def announce_win(
        self,
        three_star_advice: str = "",
        rethink_prompt: Message | None = None,
        on_try_again: Command | None = None,
    ) -> None:
        """Open the dialog for the win. It shows `rethink_prompt`, or else the level's lesson.

        The button for another try calls `on_try_again`, or else restarts the level.
        """
        advice = three_star_advice or tr("For three stars, do it once more without a hint.")
        stars = self.session.stars_to_celebrate
        win = LevelWin(self.level, stars, rethink_prompt, advice, self.last_win_ended_chapter)
        self._navigator.open_dialog(
            LevelDoneDialog(self._navigator, win, on_try_again or self.session.restart)
        )

    def _resume_draft(self) -> None:
        try:
            # There are several versions if, for example, two windows have edited the level at once.
            if self._stored_draft.versions:
                self.session.resume(self._stored_draft.versions)
        except INVALID_DATA:
            self.session.restart()
            self.session.warn(Message("This level was stored damaged, so it starts anew."))

    def _store_stars(self, stars: int) -> None:
        self._navigator.settings.last_level = self.level.id
        progress = self._navigator.store.progress
        chapter_levels = chapter_of(self.level).levels
        chapter_was_finished = progress.latest.has_finished(chapter_levels)
        progress.change(EarnStars(self.level.id, stars))
        progress.refresh()  # Now `progress.latest` has the new stars.
        chapter_is_finished = progress.latest.has_finished(chapter_levels)
        # A chapter is celebrated when it is first finished, or its last level is won again.
        self.last_win_ended_chapter = chapter_is_finished and (
            not chapter_was_finished or self.level is chapter_levels[-1]
        )
