"""Watches the Play screen's session, and saves its games, wins and settings as they change.

Nothing is written here. Each difference becomes a `Change`, which the store's writer writes in the
background. A game's `progress` is a value that differs whenever anything but its clock has changed.
Its moves are stored in `segments`, which are runs of consecutive moves.
"""

from dataclasses import replace
from typing import Any

from hanoi.play.game import Game, new_id
from hanoi.play.play_session import PlaySession
from hanoi.play.segments import count_shared
from hanoi.play.settings import Settings
from hanoi.store.database.player_rows import AddPlayer
from hanoi.store.database.record_rows import AddRecord
from hanoi.store.database.writer import Change
from hanoi.store.games import RestoreGame, SaveClock, SaveGame
from hanoi.store.settings import SaveSetting
from hanoi.store.store import Store

SECONDS_BETWEEN_SAVES = 0.2
SECONDS_BETWEEN_CLOCK_SAVES = 5.0


class Autosave:
    """Compares a session with how it was at the last save, and submits the differences.

    Only what changes after this object is made is written. So settings chosen by command-line flags
    are not saved, and the stored games stay as they are until something happens on the board.
    """

    def __init__(self, session: PlaySession, store: Store) -> None:
        self.session = session
        self.store = store
        # Keep the player and their games, because the store may later switch to another player.
        self._player = store.player_key
        self._saved_games = store.games
        # Two copies of the settings are kept. `_settings_at_last_look` shows what the player has
        # changed since. `_settings_in_file` is written again if the file has to be replaced. They
        # differ by the flags: after `--mute`, the sound is off in the first copy only.
        self._settings_in_file = store.read_settings()
        self._settings_at_last_look = replace(session.settings)  # `replace` makes a copy.
        self._saved_game = session.game.snapshot()
        self._saved_progress = session.game.progress
        self._seconds_since_save = SECONDS_BETWEEN_SAVES  # The first change is saved at once.
        self._times_file_was_replaced = store.file.times_replaced

    def leave_settings_unsaved(self) -> None:
        """Do not save the changes made to the settings so far, because flags made them."""
        self._settings_at_last_look = replace(self.session.settings)

    def tick(self, seconds: float) -> None:
        """Let time pass, and save if a save is due. A win is saved at once."""
        self._seconds_since_save += seconds
        if self._seconds_since_save >= SECONDS_BETWEEN_SAVES or self.session.unstored_wins:
            unsaved_time = self.session.game.clock.seconds - self._saved_game.seconds
            self.save(with_clock=unsaved_time >= SECONDS_BETWEEN_CLOCK_SAVES)

    def save(self, *, with_clock: bool = True) -> None:
        """Submit everything that has changed.

        It is all one transaction, so that a crash can neither lose a win nor let it be won again.
        """
        changes: list[Change] = [
            *self._changes_for_a_new_file(),
            *(self._take_game_change(game) for game in self.session.take_replaced_games()),
            *self._current_game_changes(with_clock),
            *self._setting_changes(),
            *map(AddRecord.of, self.session.take_unstored_wins()),
        ]
        if changes:
            self.store.writer.submit(*changes)
            self._seconds_since_save = 0

    def save_for_exit(self) -> None:
        """Save, and write an unfinished game again if another window has deleted its row."""
        self.save()
        game = self.session.game
        if game.unfinished and game.has_changed:
            self.store.writer.submit(RestoreGame(self._player, game.snapshot()))

    def _changes_for_a_new_file(self) -> list[Change]:
        """If a damaged data file was just replaced, save the game and the settings again."""
        if self._times_file_was_replaced == self.store.file.times_replaced:
            return []
        self._times_file_was_replaced = self.store.file.times_replaced
        game = SaveGame(
            self._player, self.session.game.snapshot(), unchanged_segments=0, was_played=True
        )
        non_default = _differing_fields(self._settings_in_file, Settings())
        settings = [SaveSetting(self._player, name, value) for name, value in non_default.items()]
        return [AddPlayer(self._player, new_id()), game, *settings]

    def _current_game_changes(self, with_clock: bool) -> list[Change]:
        game = self.session.game
        if game.progress != self._saved_progress:
            return [self._take_game_change(game)]
        if with_clock and game.clock.seconds != self._saved_game.seconds:
            self._saved_game = game.snapshot()
            return [SaveClock(self._saved_game)]
        return []

    def _take_game_change(self, game: Game) -> Change:
        """Return the change that saves a game, and remember that game as the one last saved."""
        snapshot = game.snapshot()
        # `was_played` is False for a game that was only opened or put away, without a change.
        if game.id == self._saved_game.id:
            unchanged_segments = count_shared(snapshot.segments, self._saved_game.segments)
            was_played = game.progress != self._saved_progress
        else:
            unchanged_segments = 0
            was_played = game.has_changed
        self._saved_game = snapshot
        self._saved_progress = game.progress
        change = SaveGame(self._player, snapshot, unchanged_segments, was_played)
        # This change replaces any save of the game that is still queued, so it must cover both.
        return self._saved_games.merged_with_waiting(change)

    def _setting_changes(self) -> list[Change]:
        changed = _differing_fields(self.session.settings, self._settings_at_last_look)
        if changed:
            self._settings_at_last_look = replace(self.session.settings)
            self._settings_in_file = replace(self._settings_in_file, **changed)
        return [SaveSetting(self._player, name, value) for name, value in changed.items()]


def _differing_fields(settings: Settings, other: Settings) -> dict[str, Any]:
    """Return the names and values of the fields of `settings` that differ from `other`."""
    return {name: value for name, value in vars(settings).items() if value != vars(other)[name]}
