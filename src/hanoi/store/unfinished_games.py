"""Lists the unfinished games that the player has left, and brings one back onto the board."""

from hanoi.core.message import Message
from hanoi.play.events import Notice
from hanoi.play.game import Snapshot
from hanoi.store.autosave import Autosave
from hanoi.store.database.data_file import UNREADABLE
from hanoi.store.database.game_rows import GameSummary


class UnfinishedGames:
    """Brings back saved games. Repeating the Bring back command cycles through all of them."""

    def __init__(self, autosave: Autosave) -> None:
        self._autosave = autosave
        self._session = autosave.session
        self._saved_games = autosave.store.games
        self._seen: list[Snapshot] = []  # These have been on the board in the present cycle.
        # This is the id of the game last brought back, and how many moves it had made then.
        self._brought_back: tuple[str, int] | None = None

    def save_and_list(self) -> list[GameSummary]:
        """Save what has changed, and return the other unfinished games, the last played first."""
        self._autosave.save()
        return self._saved_games.unfinished_besides(self._session.game)

    def bring_back_next(self) -> None:
        """Bring back the latest game that has not yet been on the board in this cycle."""
        if (self._session.game.id, self._session.timeline.cursor) != self._brought_back:
            self._seen.clear()  # The player has made a move since then, so a new cycle begins.
        games = self.save_and_list()
        if not games and self._autosave.store.file.is_unreadable:
            self._session.warn(UNREADABLE)
            return
        if not games:
            self._session.notice = Notice(Message("There is no unfinished game to bring back."))
            return
        # Bringing a game back moves it to the front of the list. So when every game has been seen,
        # the one at the end of the list has waited longest.
        unseen = (game for game in games if not any(game.is_of(seen) for seen in self._seen))
        self.bring_back(next(unseen, games[-1]))

    def bring_back(self, saved: GameSummary) -> None:
        game = self._saved_games.open(saved.id, saved.stamp)
        if game is None:
            self._session.warn(Message("That game cannot be opened."))
            return
        self._seen.append(self._session.game.snapshot())
        self._session.replace_game(game)
        self._brought_back = game.id, game.timeline.cursor
