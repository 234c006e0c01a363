"""Watches a session, and stores what has changed."""

from dataclasses import replace
from itertools import starmap
from typing import Any

from hanoi.play.game import Game
from hanoi.play.play_session import PlaySession
from hanoi.play.segments import count_shared
from hanoi.play.settings import Settings
from hanoi.store.database.writer import Change
from hanoi.store.game_rows import KeepGame, SaveClock, SaveGame
from hanoi.store.record_rows import AddRecord
from hanoi.store.settings import SaveSetting
from hanoi.store.store import Store

SECONDS_BETWEEN_SAVES = 0.2
SECONDS_BETWEEN_CLOCK_SAVES = 5.0


class Autosave:
    """Owns the picture of a session as it was last saved, and submits the differences.

    Only what changes from now on is written. That keeps flags out of the settings, and leaves the
    stored games as they are until something happens on the board.
    """

    def __init__(self, session: PlaySession, store: Store) -> None:
        self.session = session
        self.store = store
        self._stored_settings = store.read_settings()  # Without what flags have chosen.
        self.leave_settings_unsaved()
        self._saved_game = session.game.snapshot()
        self._saved_progress = session.game.progress
        self._seconds_since_save = SECONDS_BETWEEN_SAVES
        self._files_replaced = store.file.times_replaced

    def leave_settings_unsaved(self) -> None:
        """Take the settings as they are now for the choice of flags, and not of the user."""
        self._saved_settings = replace(self.session.settings)

    def tick(self, seconds: float) -> None:
        """Save a few times a second at most, but a win at once."""
        self._seconds_since_save += seconds
        if self._seconds_since_save >= SECONDS_BETWEEN_SAVES or self.session.unstored_wins:
            unsaved_time = self.session.game.clock.seconds - self._saved_game.seconds
            self.save(with_clock=unsaved_time >= SECONDS_BETWEEN_CLOCK_SAVES)

    def save(self, *, with_clock: bool = True) -> None:
        """One transaction, so that a crash can neither lose a win nor let it be won again."""
        changes: list[Change] = [
            *self._changes_for_a_new_file(),
            *(self._game_change(game) for game in self.session.take_left_games()),
            *self._changes_on_board(with_clock),
            *self._setting_changes(),
            *map(AddRecord.of, self.session.take_unstored_wins()),
        ]
        if changes:
            self.store.writer.submit(*changes)
            self._seconds_since_save = 0

    def save_for_exit(self) -> None:
        self.save()
        game = self.session.game
        if game.unfinished and game.has_changed:
            self.store.writer.submit(KeepGame(game.snapshot()))

    def _changes_for_a_new_file(self) -> list[Change]:
        """If a damaged file has been set aside, the new one gets all that this window knows."""
        if self._files_replaced == self.store.file.times_replaced:
            return []
        self._files_replaced = self.store.file.times_replaced
        game = SaveGame(self.session.game.snapshot(), unchanged_segments=0, played=True)
        chosen = _differences(self._stored_settings, Settings())
        return [game, *starmap(SaveSetting, chosen.items())]

    def _changes_on_board(self, with_clock: bool) -> list[Change]:
        game = self.session.game
        if game.progress != self._saved_progress:
            return [self._game_change(game)]
        if with_clock and game.clock.seconds != self._saved_game.seconds:
            self._saved_game = game.snapshot()
            return [SaveClock(self._saved_game)]
        return []

    def _game_change(self, game: Game) -> Change:
        snapshot, saved = game.snapshot(), self._saved_game
        unchanged = count_shared(snapshot.segments, saved.segments) if saved.id == game.id else 0
        played = game.progress != self._saved_progress if saved.id == game.id else game.has_changed
        self._saved_game, self._saved_progress = snapshot, game.progress
        return self.store.games.merged_with_waiting(SaveGame(snapshot, unchanged, played))

    def _setting_changes(self) -> list[Change]:
        changed = _differences(self.session.settings, self._saved_settings)
        if changed:
            self._saved_settings = replace(self.session.settings)
            self._stored_settings = replace(self._stored_settings, **changed)
        return list(starmap(SaveSetting, changed.items()))


def _differences(settings: Settings, other: Settings) -> dict[str, Any]:
    return {name: value for name, value in vars(settings).items() if value != vars(other)[name]}
