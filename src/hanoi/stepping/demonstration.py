"""Defines the sessions in which a program moves the disks, and the player only watches.

A session is the state behind a screen with a board: its moves, its playback and its messages.
"""

from hanoi.core import Puzzle
from hanoi.core.errors import PuzzleError
from hanoi.core.message import Message
from hanoi.core.puzzle import check_disks
from hanoi.play.session import Session
from hanoi.play.settings import Settings
from hanoi.play.timeline import Timeline
from hanoi.stepping import textbook
from hanoi.stepping.sources import TextbookSource
from hanoi.stepping.stepper import Stepper


class WatchedSession(Session):
    """Lets the player play and step through a program's moves, but not move a disk by hand.

    From `Session` it inherits `timeline` (the moves, with a cursor after those made) and `playback`
    (which makes them automatically).
    """

    stepper: Stepper | None = None

    def tap(self, peg: str) -> None:
        """Answer a click on a peg, which in a game would pick up a disk."""
        self.interrupt()
        self.warn(Message("Here the program moves the disks. Step through it, or go to Play."))

    def play_or_pause(self) -> None:
        """Start or pause the program's moves. If they have all been played, rewind first."""
        was_playing = self.playback.playing
        self.interrupt()  # This pauses, and clears any message above the board.
        if was_playing:
            return
        if not self.timeline.has_moves_ahead:
            self.seek(0)
        self.playback.start()


class Demonstration(WatchedSession):
    """Runs the standard recursive function on a separate tower, leaving the player's game alone.

    From `Session` it inherits `timeline` (the moves, with a cursor after those made) and `puzzle`
    (the start, goal and rules).
    """

    def __init__(self, disks: int, function: TextbookSource, settings: Settings) -> None:
        super().__init__(Timeline(Puzzle.tower(disks)), settings)
        self._function = function
        self.set_disks(disks)

    def set_disks(self, disks: int) -> None:
        """Start again with this many disks, or warn the player if the number is out of range."""
        try:
            check_disks(disks)
        except PuzzleError as error:
            self.warn(error.message)
            return
        self._change_timeline(Timeline(Puzzle.tower(disks)))
        self.timeline.replace_moves_ahead(self.timeline.shortest_solution_from_here())
        run = textbook.run_for(self.puzzle, self._function)
        assert run  # The function solves every plain tower.
        self.stepper = Stepper(self, run)
