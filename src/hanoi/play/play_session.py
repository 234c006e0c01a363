"""The game in Play: the only session with a clock, assists, records and games to save."""

import random

from hanoi.core import Move, Puzzle, PuzzleError
from hanoi.core.puzzle import check_disks
from hanoi.core.rules import Rules
from hanoi.play.game import Assist, Game, new_id
from hanoi.play.manual_session import ManualSession
from hanoi.play.nudges import Nudges
from hanoi.play.settings import Settings
from hanoi.play.wins import Win

NEW_SEEDS = range(1000, 100_000)  # Short enough to tell a friend.


class PlaySession(ManualSession):
    """Owns the game on the board, and the wins and games that have yet to be stored."""

    def __init__(self, game: Game, settings: Settings) -> None:
        super().__init__(game.timeline, settings)
        self.game = game
        self.last_win: Win | None = None
        self.unstored_wins: list[Win] = []
        self.watching = game.has_others_moves  # There is a demo, a replay or a list to scrub.
        self.displaced_a_game = False  # An unfinished game had to make way for this one.
        self.shows_the_way = False  # Something beside the board does, such as the Map.
        self._nudges = Nudges(game.puzzle)
        self._left_games: list[Game] = []

    @property
    def shows_distance(self) -> bool:
        """Whether the moves to go and the detours may be shown. They give the answer away."""
        is_a_show = self.watching and (self.game.has_others_moves or bool(self.game.record_id))
        return self.timeline.knows_distances and (self.settings.coach or is_a_show)

    def take_left_games(self) -> list[Game]:
        """The games that have left the board since the last call, to be saved."""
        games, self._left_games = self._left_games, []
        return games

    def take_unstored_wins(self) -> list[Win]:
        wins, self.unstored_wins = self.unstored_wins, []
        return wins

    def tick(self, seconds: float) -> bool:
        assists = len(self.game.assists)
        self._count_help_on_show()
        return super().tick(seconds) or len(self.game.assists) != assists

    def _take_turn(self, move: Move) -> None:
        self.timeline.branch([move])
        self.watching = False
        self.game.clock.running = True
        self._count_help_on_show()
        self._move_cursor(self.timeline.cursor + 1)
        self.notice = self._nudges.after_move_to(self.timeline.position)

    def _win(self) -> None:
        """Only a game's first win is a record."""
        is_counted, self.settings.has_won = not self.game.record_id, True
        self.game.record_id = self.game.record_id or new_id()
        self.last_win = Win.of(self.game, self.settings.name, counted=is_counted)
        if is_counted:
            self.unstored_wins.append(self.last_win)
        self._celebrate(self.last_win.record.stars)

    def _note_hint(self) -> None:
        self.game.assists.add(Assist.HINT)
        self._nudges.note_hint()

    def _count_help_on_show(self) -> None:
        """What gives the answer away assists a game that is under way while it shows."""
        if not self.timeline.length or self.timeline.solved:
            return
        if self.settings.coach:
            self.game.assists.add(Assist.HINT)
        if self.shows_the_way:
            self.game.assists.add(Assist.PANEL)

    def _move_cursor(self, number: int, block: int = 0) -> None:
        before = self.timeline.cursor
        super()._move_cursor(number, block)
        if self.timeline.cursor == before:
            return
        self.game.undos += max(0, before - self.timeline.cursor)
        if self.timeline.solved:
            self.game.clock.running = False
        elif self.playback.playing and not self.game.record_id:
            self.game.clock.running = True

    # Moves from the solver

    def go_to(self, number: int) -> None:
        """Like `seek`, but the solver supplies the moves past the end."""
        if number > self.timeline.length:
            self.seek(self.timeline.length)
            self.lay_solution()
        self.seek(number)

    def replay(self) -> None:
        self.seek(0)
        self.watching = True
        self.playback.start()

    def play_or_pause(self) -> None:
        """Play the moves that lie ahead; with none, those of the solver."""
        if self.playback.playing:
            self.interrupt()
        elif self.timeline.has_moves_ahead:
            self.interrupt()
            self.playback.start()
        else:
            self.auto_solve()

    def auto_solve(self) -> None:
        """Start the demo from here, or stop it. At the goal, it starts again from the start."""
        if self.playback.playing:
            self.interrupt()
            return
        if self.timeline.solved and self.timeline.length:
            self.restart()
        if self.timeline.solved or self.postpone_until(self.timeline.table, self.auto_solve):
            return
        self.interrupt()
        self.lay_solution()
        self.playback.start()

    def lay_solution(self) -> None:
        """See to it that a shortest solution lies ahead of the cursor."""
        timeline = self.timeline
        self.watching = True
        ends_at_goal = timeline.length == timeline.length_when_solved
        shortest_way_lies_ahead = (
            ends_at_goal and timeline.length - timeline.cursor == timeline.to_go
        )
        if not shortest_way_lies_ahead:
            timeline.branch(timeline.plan())
            self.game.assists.add(Assist.SOLVER)

    # Whole games

    def start(self, puzzle: Puzzle) -> None:
        self.adopt(Game(puzzle))

    def restart(self) -> None:
        self.start(self.game.puzzle)

    def try_again_after(self, moves: int) -> None:
        """Start a game that has the first `moves` moves of this one. That counts as a hint."""
        game = Game(self.game.puzzle, self.timeline.segments)
        game.timeline.seek(moves)
        game.timeline.branch([])
        game.assists = {Assist.HINT} | (self.game.assists - {Assist.REPLAY})
        self.adopt(game)

    def set_disks(self, disks: int) -> None:
        try:
            check_disks(disks)
            self.start(self.game.puzzle.resized(disks))
        except PuzzleError as error:
            self.warn(error.message)

    def set_rules(self, rules: Rules) -> None:
        self.start(Puzzle.tower(min(self.game.puzzle.disks, rules.most_disks), rules=rules))

    def scramble(self, seed: str | None = None) -> None:
        """Start a scramble under the same rules. Raises PuzzleError for a seed that is invalid."""
        if seed is None:
            seed = str(random.choice(NEW_SEEDS))
        self.start(Puzzle.scrambled(self.game.puzzle.disks, seed, rules=self.game.puzzle.rules))

    def adopt(self, game: Game) -> None:
        """Put another game on the board."""
        if self.timeline.length:
            self._left_games.append(self.game)
            self.displaced_a_game = self.game.unfinished
        self.game = game
        self.watching = game.has_others_moves
        self._nudges = Nudges(game.puzzle)
        self._change_timeline(game.timeline)
