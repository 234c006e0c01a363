"""Saves the player's games, wins and settings automatically while they play.

The window calls `Autosave.tick` in every frame. To save, `Autosave` compares the Play screen's
session with the state that was last saved. Each difference becomes a `Change` for the store's
writer, which writes it in the background. For example, a move gives a `SaveGame`, and choosing a
theme gives a `SaveSetting`. Saves are at least a fifth of a second apart, except for a win.
"""

from copy import copy
from dataclasses import replace
from typing import Any

from hanoi.play.game import Game, new_id
from hanoi.play.play_session import PlaySession
from hanoi.play.segments import count_shared
from hanoi.play.settings import Settings
from hanoi.store.database.player_rows import AddPlayer
from hanoi.store.database.record_rows import AddRecord
from hanoi.store.database.writer import Change
from hanoi.store.game_changes import SaveClock, SaveGame, SaveGameIfMissing, save_from_scratch
from hanoi.store.settings import SaveSetting
from hanoi.store.store import Store

SECONDS_BETWEEN_SAVES = 0.2
SECONDS_BETWEEN_CLOCK_SAVES = 5.0  # The clock changes all the time, so it is saved less often.


class Autosave:
    """Submits whatever changes in a session after this object is made.

    It always saves for the player who was chosen at that moment, even if the store switches later.
    """

    def __init__(self, session: PlaySession, store: Store) -> None:
        self.session = session
        self.store = store
        self._player = store.player_key
        self._game_tracker = _GameTracker(store, session.game)
        self._settings_tracker = _SettingsTracker(store, session.settings)
        self._seconds_since_save = SECONDS_BETWEEN_SAVES  # The first change is saved at once.
        self._times_file_was_replaced = store.file.times_replaced

    def leave_settings_unsaved(self) -> None:
        """Never save the changes made to the settings so far, which came from flags like --mute."""
        self._settings_tracker.ignore_changes(self.session.settings)

    def tick(self, seconds: float) -> None:
        """Let time pass, and save if a save is due. A win is saved at once."""
        self._seconds_since_save += seconds
        if self._seconds_since_save >= SECONDS_BETWEEN_SAVES or self.session.unstored_wins:
            unsaved_seconds = self._game_tracker.unsaved_seconds(self.session.game)
            self.save(even_if_only_time_changed=unsaved_seconds >= SECONDS_BETWEEN_CLOCK_SAVES)

    def save(self, *, even_if_only_time_changed: bool = True) -> None:
        """Submit everything that has changed.

        It is all one transaction. Otherwise a crash could store a finished game without its win,
        or a win with a game that is still unfinished and can be won again.
        """
        session = self.session
        changes: list[Change] = []

        for left_game in session.take_replaced_games():  # The player left these for another game.
            changes.append(self._game_tracker.take_game_change(left_game))
        if self._game_tracker.has_unsaved_play(session.game):
            changes.append(self._game_tracker.take_game_change(session.game))
        elif even_if_only_time_changed and self._game_tracker.unsaved_seconds(session.game) != 0:
            changes.append(self._game_tracker.take_clock_change(session.game))

        # The store replaces a damaged data file by a new one, which may lack what was saved before.
        # The writer keeps only a game's last save, so these changes must follow those above.
        if self._times_file_was_replaced != self.store.file.times_replaced:
            self._times_file_was_replaced = self.store.file.times_replaced
            changes += self._changes_that_fill_a_new_file()

        changes += self._settings_tracker.take_changes(session.settings)
        changes += [AddRecord.of(win) for win in session.take_unstored_wins()]
        if changes:
            self.store.writer.submit(*changes)
            self._seconds_since_save = 0

    def save_for_exit(self) -> None:
        """Save, and make sure that an unfinished game is in the data file."""
        self.save()
        # Only a few games are kept, so another window may have deleted this one to make room.
        # `save` would not notice, because it writes only what has changed here.
        game = self.session.game
        if game.unfinished and game.has_changed:
            self.store.writer.submit(SaveGameIfMissing(self._player, game.snapshot()))

    def _changes_that_fill_a_new_file(self) -> list[Change]:
        """Return the changes that store the player, the whole game and the settings anew."""
        return [
            AddPlayer(self._player, new_id()),  # This does nothing if the player's row survived.
            save_from_scratch(self._player, self.session.game.snapshot()),
            *self._settings_tracker.changes_from_the_defaults(),
        ]


class _GameTracker:
    """Remembers the game as it was last saved. Each `take_` method counts its change as saved."""

    def __init__(self, store: Store, game: Game) -> None:
        self._player = store.player_key
        self._saved_games = store.games
        self._last_saved = game.snapshot()
        # `progress` sums up a game's id, moves, undos and hints, and is quick to compare.
        self._last_saved_progress = game.progress

    def has_unsaved_play(self, game: Game) -> bool:
        """Return whether anything but the clock differs from the game that was last saved."""
        return game.progress != self._last_saved_progress

    def unsaved_seconds(self, game: Game) -> float:
        return game.clock.seconds - self._last_saved.seconds

    def take_clock_change(self, game: Game) -> SaveClock:
        self._last_saved = game.snapshot()
        return SaveClock(self._last_saved)

    def take_game_change(self, game: Game) -> SaveGame:
        """Return the change that saves the game, and that marks it as the last one played."""
        snapshot = game.snapshot()
        if game.id == self._last_saved.id:
            # The moves are stored in segments, and only the new segments have to be written.
            first_new_segment = count_shared(snapshot.segments, self._last_saved.segments)
            must_write_moves = self.has_unsaved_play(game)
        else:  # The player has started or opened this game since the last save.
            first_new_segment = 0
            must_write_moves = game.has_changed  # It has been played since it was opened.
        self._last_saved = snapshot
        self._last_saved_progress = game.progress
        save = SaveGame(self._player, snapshot, first_new_segment, must_write_moves)
        # The writer will drop any save of this game that is still waiting in its queue.
        waiting = self._saved_games.waiting_save_of(game.id)
        return save.merged_with(waiting) if waiting else save


class _SettingsTracker:
    """Finds the settings that the player has changed.

    The settings in use cannot simply be compared with the stored ones. After `--mute`, for example,
    the sound is off although it is stored as on, and that difference must not be saved.
    """

    def __init__(self, store: Store, in_use: Settings) -> None:
        self._player = store.player_key
        # This is kept up to date only so that a replaced data file can be filled again.
        self._stored = store.read_settings()
        self._previously_in_use = copy(in_use)

    def ignore_changes(self, in_use: Settings) -> None:
        self._previously_in_use = copy(in_use)

    def take_changes(self, in_use: Settings) -> list[SaveSetting]:
        """Return a change for each setting that has changed since the previous call."""
        changed = _differing_fields(in_use, self._previously_in_use)
        if changed:
            self._previously_in_use = copy(in_use)
            self._stored = replace(self._stored, **changed)
        return [SaveSetting(self._player, name, value) for name, value in changed.items()]

    def changes_from_the_defaults(self) -> list[SaveSetting]:
        """Return the changes that would put all the stored settings into an empty file."""
        changed = _differing_fields(self._stored, Settings())
        return [SaveSetting(self._player, name, value) for name, value in changed.items()]


def _differing_fields(settings: Settings, other: Settings) -> dict[str, Any]:
    """Return the names and values of the fields of `settings` that differ from `other`."""
    return {name: value for name, value in vars(settings).items() if value != vars(other)[name]}
