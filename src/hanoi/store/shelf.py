"""The unfinished games that are not on the board, and bringing one back."""

from hanoi.core.message import Message
from hanoi.play.feedback import Notice
from hanoi.play.game import Snapshot
from hanoi.store.autosave import Autosave
from hanoi.store.database.data_file import UNREADABLE
from hanoi.store.game_rows import GameSummary


class Shelf:
    """Owns the round that repeated presses of "bring back" make through the saved games."""

    def __init__(self, autosave: Autosave) -> None:
        self._autosave = autosave
        self._session = autosave.session
        self._saved_games = autosave.store.games
        self._seen: list[Snapshot] = []  # The games that have been on the board in this round.
        self._brought_back: tuple[str, int] | None = None  # The last one's id, and its cursor.

    def save_and_list(self) -> list[GameSummary]:
        """Save what has changed, and list the games on the shelf, the last played first."""
        self._autosave.save()
        return self._saved_games.unfinished_besides(self._session.game)

    def bring_back_next(self) -> None:
        """First the last game played, then each earlier one, and round again."""
        if (self._session.game.id, self._session.timeline.cursor) != self._brought_back:
            self._seen.clear()  # The player has moved since, so a new round begins.
        games = self.save_and_list()
        if not games and self._autosave.store.file.is_unreadable:
            self._session.warn(UNREADABLE)
            return
        if not games:
            self._session.notice = Notice(Message("There is no unfinished game to bring back."))
            return
        # Bringing a game back puts it first in the list. So once all are seen, the last is next.
        unseen = (game for game in games if not any(map(game.is_of, self._seen)))
        self.bring_back(next(unseen, games[-1]))

    def bring_back(self, saved: GameSummary) -> None:
        game = self._saved_games.open(saved.id, saved.stamp)
        if game is None:
            self._session.warn(Message("That game cannot be opened."))
            return
        self._seen.append(self._session.game.snapshot())
        self._session.adopt(game)
        self._brought_back = game.id, game.timeline.cursor
