"""Carries out the player's commands on the Play screen, where any puzzle can be played.

Unlike the sessions of the course's levels, this one times the game, notes the help that the player
uses (the "assists"), and can let the solver play. It does not store anything itself. It collects
wins and replaced games until the store takes them.

The base classes handle the picking up and dropping of disks, and call `_apply_player_move`, `_win`
and `_note_hint`. Two of their commands are used throughout. `interrupt()` stops any playback and
clears the hint and the message. `seek(n)` does that too, and then shows the position after move n.
"""

import random

from hanoi.core import Move, Puzzle, PuzzleError
from hanoi.core.puzzle import check_disks
from hanoi.core.rules import Rules
from hanoi.play.game import Assist, Game
from hanoi.play.manual_session import ManualSession
from hanoi.play.settings import Settings
from hanoi.play.tips import TipGiver
from hanoi.play.wins import Win

_NEW_SEEDS = range(1000, 100_000)  # These seeds are short enough to tell to a friend.


class PlaySession(ManualSession):
    """Holds the game on the board, and the wins and games that have not been stored yet.

    It inherits `timeline` (the moves, with a cursor after those made), `playback` (which makes them
    automatically), `notice` (the message above the board) and the player's `settings`.
    """

    def __init__(self, game: Game, settings: Settings) -> None:
        super().__init__(game.timeline, settings)
        self.game = game
        self.last_win: Win | None = None
        self.unstored_wins: list[Win] = []
        # The player is looking at moves from the solver, a replay or an imported list, which may be
        # paused. This becomes False as soon as they move a disk by hand.
        self.watching = game.has_supplied_moves
        # This says that the last game to be replaced was unfinished, so the screen offers it back.
        self.displaced_a_game = False
        # The window sets this while the Map or the Code screen shows the solution.
        self.solution_is_visible = False
        self._tips = TipGiver(game.puzzle)
        self._replaced_games: list[Game] = []

    @property
    def shows_distance(self) -> bool:
        """Return whether to show the moves left and the detours, which give the answer away."""
        if not self.timeline.knows_distances:
            return False
        if self.settings.coach:  # With this setting, the player has asked to see them always.
            return True
        # A player who watches their own moves may still go on to win without help.
        can_still_be_spoiled = not self.game.has_supplied_moves and not self.game.has_been_won
        return self.watching and not can_still_be_spoiled

    def take_replaced_games(self) -> list[Game]:
        """Return the games that have been replaced since the last call, so that they get saved."""
        games = self._replaced_games
        self._replaced_games = []
        return games

    def take_unstored_wins(self) -> list[Win]:
        """Return the wins since the last call, so that they get saved."""
        wins = self.unstored_wins
        self.unstored_wins = []
        return wins

    def tick(self, seconds: float) -> bool:
        """Let time pass, and return whether anything on the screen has changed."""
        assists_before = len(self.game.assists)
        self._record_visible_assists()
        has_changed = super().tick(seconds)
        return has_changed or len(self.game.assists) != assists_before

    def _apply_player_move(self, move: Move) -> None:
        self.timeline.replace_moves_ahead([move])
        self.watching = False
        self.game.clock.running = True
        self._record_visible_assists()
        self._move_cursor(self.timeline.cursor + 1)
        self.notice = self._tips.after_move_to(self.timeline.position)

    def _win(self) -> None:
        self.settings.has_won = True
        # The player can undo and win again, but only a game's first win becomes a record.
        is_first_win = not self.game.has_been_won
        if is_first_win:
            self.game.mark_as_won()
        self.last_win = Win.of(self.game, self.settings.name, is_first_win=is_first_win)
        if is_first_win:
            self.unstored_wins.append(self.last_win)
        self._celebrate(self.last_win.record.stars)

    def _note_hint(self) -> None:
        self.game.assists.add(Assist.HINT)
        self._tips.stop_offering_hints()

    def _record_visible_assists(self) -> None:
        """Mark a game in progress as assisted if something on the screen gives the answer away."""
        is_in_progress = self.timeline.length > 0 and not self.timeline.solved
        if not is_in_progress:
            return
        if self.settings.coach:
            self.game.assists.add(Assist.HINT)
        if self.solution_is_visible:
            self.game.assists.add(Assist.PANEL)

    def _move_cursor(self, number: int, block_size: int = 0) -> None:
        """Also count any undos, and start or stop the clock, whenever the cursor moves."""
        before = self.timeline.cursor
        super()._move_cursor(number, block_size)
        if self.timeline.cursor == before:
            return
        self.game.undos += max(0, before - self.timeline.cursor)
        # The clock stops at the goal. It runs during playback, unless the game was won before.
        if self.timeline.solved:
            self.game.clock.running = False
        elif self.playback.playing and not self.game.has_been_won:
            self.game.clock.running = True

    # Moves from the solver

    def go_to(self, number: int) -> None:
        """Do what `seek` does, but let the solver supply any moves that the game does not have."""
        if number > self.timeline.length:
            self.seek(self.timeline.length)
            self.add_solution_ahead()
        self.seek(number)

    def replay(self) -> None:
        self.seek(0)
        self.watching = True
        self._start_playback()

    def play_or_pause(self) -> None:
        """Pause, or else play the moves after the cursor. If there are none, start the solver."""
        if self.playback.playing:
            self.interrupt()
        elif self.timeline.has_moves_ahead:
            self._start_playback()
        else:
            self.auto_solve()

    def auto_solve(self) -> None:
        """Let the solver play from here, or stop it if it is playing. A solved game restarts."""
        if self.playback.playing:
            self.interrupt()
            return
        if self.timeline.solved:
            if self.timeline.length > 0:
                self.restart()
            if self.puzzle.start == self.puzzle.goal:
                return  # There is nothing to solve.
        if table := self._unfinished_table:  # On four pegs, the solver needs a table of distances.
            self.postpone(self.auto_solve, until_ready=table)
        else:
            self.add_solution_ahead()
            self._start_playback()

    def _start_playback(self) -> None:
        self.interrupt()  # This clears any hint or message, and puts back a held disk.
        self.playback.start()

    def add_solution_ahead(self) -> None:
        """Put a shortest solution after the cursor, which counts as help from the solver.

        If the moves after the cursor already are such a solution, they stay, and no help is noted.
        """
        timeline = self.timeline
        self.watching = True
        ends_at_the_goal = timeline.position_after(timeline.length) == self.puzzle.goal
        moves_ahead = timeline.length - timeline.cursor
        if ends_at_the_goal and moves_ahead == timeline.fewest_moves_left:
            return
        timeline.replace_moves_ahead(timeline.shortest_solution_from_here())
        self.game.assists.add(Assist.SOLVER)

    # Starting another game

    def start(self, puzzle: Puzzle) -> None:
        self.replace_game(Game(puzzle))

    def restart(self) -> None:
        self.start(self.game.puzzle)

    def try_again_after(self, moves: int) -> None:
        """Start a game that has the first `moves` moves of this one. That counts as a hint."""
        game = Game(self.game.puzzle, self.timeline.segments)
        game.timeline.seek(moves)
        game.timeline.replace_moves_ahead([])  # This drops the later moves.
        # The new game inherits the help that was used. REPLAY marks a game that was opened from the
        # records only to be watched, which the new game is not.
        game.assists = {Assist.HINT} | (self.game.assists - {Assist.REPLAY})
        self.replace_game(game)

    def set_disks(self, disks: int) -> None:
        try:
            check_disks(disks)
            self.start(self.game.puzzle.resized(disks))
        except PuzzleError as error:
            self.warn(error.message)

    def set_rules(self, rules: Rules) -> None:
        self.start(Puzzle.tower(min(self.game.puzzle.disks, rules.max_disks), rules=rules))

    def scramble(self, seed: str | None = None) -> None:
        """Start a random puzzle under the same rules. Raise PuzzleError if the seed is invalid."""
        if seed is None:
            seed = str(random.choice(_NEW_SEEDS))
        self.start(Puzzle.scrambled(self.game.puzzle.disks, seed, rules=self.game.puzzle.rules))

    def replace_game(self, game: Game) -> None:
        """Replace the game on the board. If the old game has any moves, keep it to be saved."""
        if self.timeline.length:
            self._replaced_games.append(self.game)
            self.displaced_a_game = self.game.unfinished
        self.game = game
        self.watching = game.has_supplied_moves
        self._tips = TipGiver(game.puzzle)
        self._change_timeline(game.timeline)
