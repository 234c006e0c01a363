"""Lists the unfinished games that the player has left, and brings one back onto the board."""

from hanoi.core.message import Message
from hanoi.play.events import Notice
from hanoi.play.game import Snapshot
from hanoi.store.autosave import Autosave
from hanoi.store.database.data_file import UNREADABLE
from hanoi.store.database.game_rows import GameSummary
from hanoi.store.games import is_same_game


class UnfinishedGames:
    """Brings back saved games. Repeating the Bring back command cycles through all of them."""

    def __init__(self, autosave: Autosave) -> None:
        self._autosave = autosave
        self._session = autosave.session
        self._saved_games = autosave.store.games
        self._seen: list[Snapshot] = []  # These games have been on the board in the present cycle.
        self._board_after_last_bring_back: tuple[str, int] | None = None

    def save_and_list(self) -> list[GameSummary]:
        """Save what has changed, and return the other unfinished games, the last played first."""
        self._autosave.save()
        return self._saved_games.unfinished_besides(self._session.game)

    def bring_back_next(self) -> None:
        """Bring back the latest game that has not yet been on the board in this cycle."""
        if self._board_now() != self._board_after_last_bring_back:
            self._seen.clear()  # The player has played since, so a new cycle begins.
        if games := self.save_and_list():
            self.bring_back(self._next_in_cycle(games))
        elif self._autosave.store.file.is_unreadable:
            self._session.warn(UNREADABLE)
        else:
            self._session.notice = Notice(Message("There is no unfinished game to bring back."))

    def _next_in_cycle(self, games: list[GameSummary]) -> GameSummary:
        for game in games:
            has_been_seen = any(is_same_game(game, seen) for seen in self._seen)
            if not has_been_seen:
                return game
        # Every game has been seen. Bringing one back moves it to the front of the list, so the
        # one at the end has waited longest.
        return games[-1]

    def bring_back(self, saved: GameSummary) -> None:
        game = self._saved_games.open(saved.id, saved.stamp)
        if game is None:
            self._session.warn(Message("That game cannot be opened."))
            return
        self._seen.append(self._session.game.snapshot())
        self._session.replace_game(game)
        self._board_after_last_bring_back = self._board_now()

    def _board_now(self) -> tuple[str, int]:
        """Return the id of the game on the board, and the number of moves made in it."""
        return self._session.game.id, self._session.timeline.cursor
