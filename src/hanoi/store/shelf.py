"""The unfinished games that are not on the board, and bringing one back."""

from hanoi.core.message import Message
from hanoi.play.feedback import Notice
from hanoi.play.game import Progress, Snapshot
from hanoi.store.autosave import Autosave
from hanoi.store.game_rows import GameSummary


class Shelf:
    """Owns the round that repeated presses of "bring back" make through the saved games."""

    def __init__(self, autosave: Autosave) -> None:
        self._autosave = autosave
        self._session = autosave.session
        self._saved_games = autosave.store.games
        self._seen: list[Snapshot] = []  # The games that have been on the board in this round.
        self._as_brought_back: Progress | None = None

    def look(self) -> list[GameSummary]:
        """Save what has changed, and list the games on the shelf, the last played first."""
        self._autosave.save()
        return self._saved_games.unfinished_besides(self._session.game)

    def bring_back_next(self) -> None:
        """First the last game played, then each earlier one, and round again."""
        if self._session.game.progress != self._as_brought_back:
            self._seen.clear()  # The player has done something since, so a new round begins.
        games = self.look()
        if not games:
            self._session.notice = Notice(Message("There is no unfinished game to bring back."))
            return
        # Bringing a game back makes it the last played, so a whole round ends at the list's end.
        unseen = (game for game in games if not any(map(game.is_of, self._seen)))
        self.bring_back(next(unseen, games[-1]))

    def bring_back(self, saved: GameSummary) -> None:
        game = self._saved_games.open(saved.id)
        if game is None:
            self._session.warn(Message("That game cannot be opened."))
            return
        self._seen.append(self._session.game.snapshot())
        self._session.adopt(game)
        self._as_brought_back = game.progress
