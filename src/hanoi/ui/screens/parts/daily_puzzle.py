"""Starts a daily puzzle on the Play screen, and records when the player begins or wins one.

Each date has its own scrambled puzzle. Those of the last few days can still be won, but the win
counts as late. A puzzle that was begun yesterday and is won today is not late, which is why the
beginning is recorded too.
"""

from datetime import date

from hanoi.play import daily
from hanoi.ui.shell.navigator import Navigator


def play_daily(navigator: Navigator, day: date) -> None:
    """Show that day's puzzle. If the player has begun it before, carry on with it."""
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
    """Watches the Play screen's game, and tells the store when a daily puzzle is begun or won."""

    def __init__(self, navigator: Navigator) -> None:
        self._session = navigator.play_session
        self._store = navigator.store
        self._last_seen_win = self._session.last_win

    def record(self) -> None:
        """Call this after every change, so that a win counts even if its dialog is never seen."""
        today = daily.today()
        # This is None for an ordinary puzzle, and for a daily puzzle that is too old to count.
        day = daily.playable_day_of(self._session.puzzle, today)
        if day == today:
            self._store.progress.begin_day(today)
        win = self._session.last_win
        is_new_win = win is not self._last_seen_win
        # `last_win` outlives its game, but `stars_to_celebrate` is 0 once the board has changed.
        is_still_on_the_board = self._session.stars_to_celebrate > 0
        if win and is_new_win and is_still_on_the_board:
            self._last_seen_win = win
            if day:
                self._store.progress.win_day(day, today, win.record.stars)
