"""The commands that clicks, drags and keys all send. State changes at once; cues follow it."""

import os
from collections.abc import Callable
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from hanoi.core import Board, IllegalMove, Move, Puzzle, PuzzleError
from hanoi.core.board import empty_peg, top_disk
from hanoi.core.distances import Table
from hanoi.core.message import Message
from hanoi.core.puzzle import check_disks
from hanoi.core.rules import Rules
from hanoi.play import coach
from hanoi.play.game import Game, Snapshot
from hanoi.play.pace import speeds
from hanoi.play.settings import Settings
from hanoi.play.timeline import Timeline


class Happened(Enum):
    LIFTED = auto()
    MOVED = auto()
    CARRIED = auto()  # The smallest `disk` disks, as one block.
    JUMPED = auto()
    REFUSED = auto()
    WON = auto()


class Cue(NamedTuple):
    """Something for motion and sound to follow."""

    what: Happened
    disk: int = 0
    peg: str = ""


class Notice(NamedTuple):
    message: Message
    warning: bool = False
    move: Move | None = None  # To be drawn on the board.


class Session:
    def __init__(self, game: Game, settings: Settings, dropped: Game | None = None) -> None:
        self.game = game
        self.settings = settings
        self.dropped = dropped
        self.held: str | None = None  # The peg whose top disk is in hand.
        self.playing = False
        self.notice: Notice | None = None
        self.cues: list[Cue] = []
        self.wins: list[Snapshot] = []  # Waiting to be stored.
        self.won_before = False  # Whether the latest win was of a game already on record.
        self._waiting: tuple[Table, Callable[[], None]] | None = None
        self.serial = 0  # Counts commands, so that others can tell when one came between.
        self._owed = Fraction(0)  # The part of the next move that playback has already waited.

    @property
    def timeline(self) -> Timeline:
        return self.game.timeline

    @property
    def board(self) -> Board:
        return Board(self.timeline.position, self.game.puzzle.rules)

    @property
    def held_disk(self) -> int:
        return top_disk(self.timeline.position, self.held) if self.held else 0

    @property
    def speeds(self) -> tuple[Fraction, ...]:
        return speeds(self.timeline.minimum if self.timeline.ready else 0)

    @property
    def speed(self) -> Fraction:
        return max(self.settings.speed, self.speeds[-1])

    @property
    def speed_stop(self) -> int:
        speed = self.speed
        return sum(stop > speed for stop in self.speeds)

    def set_speed_stop(self, stop: int) -> None:
        self.settings.speed = self.speeds[max(0, min(stop, len(self.speeds) - 1))]

    # Moving by hand

    def tap(self, peg: str) -> None:
        """Pick up from `peg`, or put down on it."""
        if peg not in self.game.puzzle.rules.pegs:
            return
        if self.held is None:
            self._pick(peg)
        elif self.held == peg:
            self.put_back()
        else:
            self._drop(self.held, peg)

    def put_back(self) -> None:
        self.held = self.notice = None

    def _pick(self, peg: str) -> None:
        notice = self.notice
        self.pause()
        if disk := top_disk(self.timeline.position, peg):
            self.held = peg
            if notice and notice.move and not notice.warning:
                self.notice = notice  # A hint stays while it is being followed.
            self.cues.append(Cue(Happened.LIFTED, disk))
        else:
            self._refuse(empty_peg(peg), 0, peg)

    def _drop(self, source: str, target: str) -> None:
        try:
            move = self.board.validate(source, target)
        except IllegalMove as refusal:
            self._refuse(refusal, self.held_disk, target)
            return
        self.pause()
        self.timeline.branch([move])
        self.game.ticking = True
        self._note_panel()
        self._go(self.timeline.cursor + 1)
        if self.timeline.solved and self.game.puzzle.start != self.game.puzzle.goal:
            self._win()

    def _win(self) -> None:
        self.cues.append(Cue(Happened.WON))
        self.won_before = bool(self.game.record)
        if not self.won_before:
            self.game.record = os.urandom(8).hex()
            self.wins.append(self.game.snapshot())

    def _note_panel(self) -> None:
        shows_the_way = (
            self.settings.panel in ("recursion", "map") and self.game.puzzle.rules.is_classic
        )
        if shows_the_way and self.timeline.length and not self.timeline.solved:
            self.game.assists.add("panel")

    def _refuse(self, refusal: IllegalMove, disk: int, peg: str) -> None:
        self.held = None
        self.notice = Notice(refusal.message, warning=True)
        self.cues.append(Cue(Happened.REFUSED, disk, peg))

    # The timeline

    def seek(self, number: int, *, block: int = 0) -> None:
        self.pause()
        self._go(number, block)

    def go_to(self, number: int) -> None:
        """Like `seek`, but the solver supplies the moves past the end."""
        if number > self.timeline.length:
            self.seek(self.timeline.length)
            self.lay_solution()
        self.seek(number)

    def replay(self) -> None:
        self.seek(0)
        self._play()

    def hint(self) -> None:
        self.pause()
        if not self.timeline.solved and not self.waits_for(self.timeline.table, self.hint):
            plan = self.timeline.plan()
            self.notice = Notice(coach.hint(self.game.puzzle, plan), move=plan.move(1))
            self.game.assists.add("hint")

    def lay_solution(self) -> None:
        """See to it that a shortest solution lies ahead of the cursor."""
        timeline = self.timeline
        if not timeline.length == timeline.reach == timeline.cursor + timeline.to_go:
            timeline.branch(timeline.plan())
            self.game.assists.add("solver")

    def undo(self) -> None:
        self.seek(self.timeline.cursor - 1)

    def redo(self) -> None:
        self.seek(self.timeline.cursor + 1)

    def auto_solve(self) -> None:
        if self.playing:
            self.pause()
        elif not self.timeline.solved and not self.waits_for(self.timeline.table, self.auto_solve):
            self.lay_solution()
            self.game.ticking = True
            self._play()

    def play_or_pause(self) -> None:
        if self.playing or self.timeline.cursor == self.timeline.length:
            self.auto_solve()
        else:
            self._play()

    def _play(self) -> None:
        self.pause()
        self.playing = True
        self._owed = Fraction(3, 4)  # The first move comes promptly, but not before the eye does.

    def tick(self, seconds: float, *, visible: bool = True) -> None:
        self._work_on_table()
        self._note_panel()
        if self.game.ticking and visible and self.timeline.cursor + self.game.seconds > 0:
            self.game.seconds += seconds
        if self.playing:
            steps, self._owed = divmod(self._owed + Fraction(seconds) * 1000 / self.speed, 1)
            if steps:
                self._go(self.timeline.cursor + steps)
            self.playing = self.timeline.cursor < self.timeline.length

    def _go(self, number: int, block: int = 0) -> None:
        before = self.timeline.cursor
        self.timeline.seek(number)
        now = self.timeline.cursor
        self.game.undos += max(0, before - now)
        if abs(now - before) == 1:
            self.cues.append(Cue(Happened.MOVED, self.timeline.move(max(now, before)).disk))
        elif now != before:
            self.cues.append(Cue(Happened.CARRIED if block else Happened.JUMPED, block))
        if self.timeline.solved:
            self.game.ticking = False

    def pause(self) -> None:
        """The one place that clears what the last command left behind."""
        self.serial += 1
        self._waiting = None
        self.playing = False
        self.held = self.notice = None

    # Tables of distances, which are made a little in each frame

    @property
    def working(self) -> bool:
        return bool(self._waiting) or not self.timeline.ready

    def waits_for(self, table: Table | None, command: Callable[[], None]) -> bool:
        """If the table is not ready, `command` runs when it is, unless another comes first."""
        if not table or table.ready:
            return False
        self.pause()
        self._waiting = table, command
        self.notice = Notice(Message("Working out the shortest way."))
        return True

    def _work_on_table(self) -> None:
        table, command = self._waiting or (self.timeline.table, None)
        if table and not table.ready:
            table.advance()
        elif command:
            self.pause()
            command()

    # Whole games

    def start(self, puzzle: Puzzle) -> None:
        self.adopt(Game(puzzle))

    def restart(self) -> None:
        self.start(self.game.puzzle)

    def set_disks(self, disks: int) -> None:
        try:
            check_disks(disks)
            self.start(self.game.puzzle.resized(disks))
        except PuzzleError as error:
            self.notice = Notice(error.message, warning=True)

    def set_rules(self, rules: Rules) -> None:
        self.start(Puzzle.tower(min(self.game.puzzle.disks, rules.most_disks), rules=rules))

    def scramble(self, seed: str | None = None) -> None:
        """Raises PuzzleError for a seed that is none."""
        seed = str(1000 + int.from_bytes(os.urandom(4)) % 99_000) if seed is None else seed
        self.start(Puzzle.scrambled(self.game.puzzle.disks, seed, rules=self.game.puzzle.rules))

    def bring_back(self) -> None:
        if self.dropped:
            game, self.dropped = self.dropped, None
            self.adopt(game)

    def adopt(self, game: Game) -> None:
        self.pause()
        # Neither an untouched game nor a record's replay may push out one worth keeping.
        if self.timeline.length and not (self.dropped and "replay" in self.game.assists):
            self.dropped = self.game
        self.game = game
        self.cues.append(Cue(Happened.JUMPED))
