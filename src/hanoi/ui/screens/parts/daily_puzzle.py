"""Starts the puzzle of a day in Play, and records the player's progress with such puzzles."""

from datetime import date

from hanoi.play import daily
from hanoi.ui.shell.navigator import Navigator


def play_daily(navigator: Navigator, day: date) -> None:
    """Show that day's puzzle in Play. If the player has begun it before, carry on with it."""
    navigator.show_tab("play")
    game = navigator.play_session.game
    if game.unfinished and daily.day_of(game.puzzle) == day:
        return
    for saved in navigator.unfinished_games.save_and_list():
        if daily.day_of(saved.puzzle) == day:
            navigator.unfinished_games.bring_back(saved)
            return
    navigator.play_session.start(daily.puzzle_of(day))


class DailyRecorder:
    """Watches the game in Play, and stores it when a day's puzzle is begun or won."""

    def __init__(self, navigator: Navigator) -> None:
        self._session = navigator.play_session
        self._store = navigator.store
        self._last_seen_win = self._session.last_win

    def record(self) -> None:
        """Store the progress. A win counts at once, even if its dialog is never seen."""
        today = daily.today()
        day = daily.playable_day_of(self._session.puzzle, today)
        if day == today:
            self._store.progress.begin_day(today)
        win = self._session.last_win
        if win and win is not self._last_seen_win and self._session.stars_to_celebrate:
            self._last_seen_win = win
            if day:
                self._store.progress.win_day(day, today, win.record.stars)
