"""The commands that clicks, drags and keys all send. State changes at once; cues follow it."""

import random
from collections.abc import Callable

from hanoi.core import Board, IllegalMove, Move, Puzzle, PuzzleError
from hanoi.core.board import empty_peg, top_disk
from hanoi.core.message import Message
from hanoi.core.puzzle import check_disks
from hanoi.core.rules import Rules
from hanoi.play.chores import Postponed, Work
from hanoi.play.feedback import Cue, Happened, Notice
from hanoi.play.game import Assist, Game
from hanoi.play.hints import Hint
from hanoi.play.nudges import Nudges
from hanoi.play.playback import Playback
from hanoi.play.settings import Settings
from hanoi.play.timeline import Timeline
from hanoi.play.wins import Wins

ANYWHERE = "-"  # In a goal that is shown, a disk that has no place.
NEW_SEEDS = range(1000, 100_000)  # Short enough to tell a friend.


class Session:
    """Owns the game on the board, the disk in hand, and the feedback on the last command.

    A level of the Journey is a subclass, which changes what a turn is and when it has been won.
    """

    block = 1  # So many of the smallest disks are lifted as one.
    hides_disks = False

    def __init__(self, game: Game, settings: Settings) -> None:
        self.game = game
        self.settings = settings
        self.playback = Playback(game.timeline, settings)
        self.wins = Wins()
        self.held_peg: str | None = None  # The peg whose top disk is in hand.
        self.notice: Notice | None = None
        self.hint: Hint | None = None
        self.watching = game.has_others_moves  # There is a demo, a replay or a list to scrub.
        self.displaced_a_game = False  # An unfinished game had to make way for this one.
        self._nudges = Nudges(game.puzzle)
        self._cues: list[Cue] = []
        self._left_games: list[Game] = []
        self._postponed: Postponed | None = None

    @property
    def timeline(self) -> Timeline:
        return self.game.timeline

    @property
    def board(self) -> Board:
        return Board(self.timeline.position, self.game.puzzle.rules)

    @property
    def held_disk(self) -> int:
        """The disk in hand, or 0."""
        return top_disk(self.timeline.position, self.held_peg) if self.held_peg else 0

    @property
    def held_disks(self) -> range:
        """All that is in hand, smallest first: one disk, a block, or nothing."""
        if not (disk := self.held_disk):
            return range(0)
        return range(disk, max(disk, self.block) + 1)

    @property
    def is_won(self) -> bool:
        return self.timeline.solved

    @property
    def is_running(self) -> bool:
        """Whether moves are being made without the player."""
        return self.playback.playing

    @property
    def can_undo(self) -> bool:
        return self.timeline.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.timeline.has_moves_ahead

    @property
    def goal_shown(self) -> str:
        return self.game.puzzle.goal

    @property
    def move_seconds(self) -> float:
        """The time from one move to the next, when they are not made by hand."""
        return float(self.playback.speed) / 1000

    def opacity(self, disk: int) -> float:
        return 1.0

    @property
    def is_fading(self) -> bool:
        """Whether some disk's opacity is about to change."""
        return False

    @property
    def shows_distance(self) -> bool:
        """Whether the moves to go and the detours may be shown. They give the answer away."""
        is_a_show = self.watching and (self.game.has_others_moves or bool(self.game.record_id))
        return self.timeline.knows_distances and (self.settings.coach or is_a_show)

    @property
    def may_move_a_disk_twice(self) -> bool:
        """Whether it can be right to move the same disk twice running."""
        return not self.game.puzzle.rules.is_free

    def take_cues(self) -> list[Cue]:
        """What has happened since the last call, for motion and sound."""
        cues, self._cues = self._cues, []
        return cues

    def take_left_games(self) -> list[Game]:
        """The games that have left the board since the last call, to be saved."""
        games, self._left_games = self._left_games, []
        return games

    def warn(self, message: Message) -> None:
        self.notice = Notice(message, warning=True)

    def interrupt(self) -> None:
        """Stop playback, put back the disk, and drop the notice, the hint and a waiting command."""
        self.playback.stop()
        self.put_back()
        self.hint = None
        self._postponed = None

    def tick(self, seconds: float, *, timed: bool = True) -> None:
        """Let time pass. The game's clock counts it only if it is `timed`."""
        self._work_a_little()
        self._count_help_on_show()
        if timed:
            self.game.clock.advance(seconds)
        if moves := self.playback.advance(seconds):
            self._move_cursor(self.timeline.cursor + moves)
        if not self.timeline.has_moves_ahead:
            self.playback.stop()

    # Moving by hand

    def tap(self, peg: str) -> None:
        """Pick up from `peg`, or put down on it."""
        if peg not in self.game.puzzle.rules.pegs:
            return
        if self.held_peg is None:
            self._pick_up(peg)
        elif self.held_peg == peg:
            self.put_back()
        else:
            self._put_down(self.held_peg, peg)

    def put_back(self) -> None:
        self.held_peg = None
        self.notice = None

    def _pick_up(self, peg: str) -> None:
        hint, notice = self.hint, self.notice
        self.interrupt()
        self.hint = hint  # It stays while it is being followed, and so does the offer of one.
        self.notice = notice if notice and notice.offers_hint else None
        disk = top_disk(self.timeline.position, peg)
        if not disk:
            self._refuse(empty_peg(peg).message, peg)
            return
        self.held_peg = peg
        self._cues.append(Cue(Happened.LIFTED, disk))

    def _put_down(self, source: str, target: str) -> None:
        try:
            move = self.board.validate(source, target)
        except IllegalMove as refusal:
            self._refuse(refusal.message, target)
            return
        hint = self.hint
        self.interrupt()
        self.settings.has_moved = True
        self._take_turn(move)
        if self.is_won:
            if self.game.puzzle.start != self.game.puzzle.goal:
                self._win()
        elif hint and not hint.is_the_move and not self.game.puzzle.rules.needs_table:
            self.hint = hint.carried_on_to(self._fresh_hint())

    def _take_turn(self, move: Move) -> None:
        """Make a legal move by hand, and say whatever there is to say about it."""
        self.timeline.branch([move])
        self.watching = False
        self.game.clock.running = True
        self._count_help_on_show()
        if self.settings.place == "code":  # Whatever the rules, since the clock stands still there.
            self.game.assists.add(Assist.PANEL)
        self._move_cursor(self.timeline.cursor + 1)
        self.notice = self._nudges.after_move_to(self.timeline.position)

    def _win(self) -> None:
        self.wins.add(self.game, self.settings.name)
        self._cues.append(Cue(Happened.WON))

    def _refuse(self, why: Message, peg: str) -> None:
        self._cues.append(Cue(Happened.REFUSED, self.held_disk, peg))
        self.held_peg = None
        self.warn(why)

    def _count_help_on_show(self) -> None:
        """What gives the answer away assists a game that is under way while it shows."""
        if not self.timeline.length or self.timeline.solved:
            return
        if self.settings.coach:
            self.game.assists.add(Assist.HINT)
        shows_the_way = self.settings.place == "code" or self.settings.panel == "map"
        if shows_the_way and self.game.puzzle.rules.is_classic:
            self.game.assists.add(Assist.PANEL)

    # Along the timeline

    def seek(self, number: int, *, block: int = 0) -> None:
        """Go to the position after move `number`. The smallest `block` disks fly there as one."""
        self.interrupt()
        self._move_cursor(number, block)

    def undo(self) -> None:
        self.seek(self.timeline.cursor - 1)

    def redo(self) -> None:
        self.seek(self.timeline.cursor + 1)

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

    def _move_cursor(self, number: int, block: int = 0) -> None:
        before = self.timeline.cursor
        self.timeline.seek(number)
        now = self.timeline.cursor
        if now == before:
            return
        self.game.undos += max(0, before - now)
        self.wins.unannounced = None
        if abs(now - before) == 1:
            self._cues.append(Cue(Happened.MOVED, self.timeline.move(max(now, before)).disk))
        else:
            self._cues.append(Cue(Happened.CARRIED if block else Happened.JUMPED, block))
        if self.timeline.solved:
            self.game.clock.running = False
        elif self.playback.playing and not self.game.record_id:
            self.game.clock.running = True

    # Help from the solver

    def give_hint(self) -> None:
        """The largest subgoal; and with each further call, the next smaller one."""
        shown = self.hint
        self.interrupt()
        if self.is_won or self.postpone_until(self.timeline.table, self.give_hint):
            return
        self.hint = shown.deeper() if shown else self._fresh_hint()
        self.game.assists.add(Assist.HINT)
        self._nudges.note_hint()

    def _fresh_hint(self) -> Hint:
        return Hint.first(self.timeline.puzzle_left)

    def skip_to_the_move(self) -> None:
        if self.hint:
            self.put_back()
            self.hint = self.hint.deepest()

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

    # A long list, and the table of distances that four pegs need, take a little of each frame

    @property
    def working(self) -> bool:
        return self._postponed is not None or not self.timeline.knows_distances

    def postpone_until(self, work: Work | None, command: Callable[[], None]) -> bool:
        """Whether `command` has to wait for `work`. If so it runs later, unless interrupted."""
        if work is None or work.ready:
            return False
        self.interrupt()
        self._postponed = Postponed(work, command)
        self.notice = Notice(Message("Working out the shortest way."))
        return True

    def _work_a_little(self) -> None:
        postponed = self._postponed
        work = postponed.work if postponed else self.timeline.table
        if work and not work.ready:
            work.advance()
        elif postponed:
            self.interrupt()
            postponed.command()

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
        self.interrupt()
        if self.timeline.length:
            self._left_games.append(self.game)
            self.displaced_a_game = self.game.unfinished
        self.game = game
        self.playback = Playback(game.timeline, self.settings)
        self.watching = game.has_others_moves
        self._nudges = Nudges(game.puzzle)
        self.wins.unannounced = None
        self._cues.append(Cue(Happened.JUMPED))
