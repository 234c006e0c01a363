"""Turns what happened in the game into motion, sound and the win dialog."""

from hanoi.play.session import Cue, Happened
from hanoi.ui import sound
from hanoi.ui.motion import BLOCK_SECONDS, HAND_SECONDS, Motion
from hanoi.ui.sound import Speaker, Tune
from hanoi.ui.state import State

SHORTEST_FLIGHT, LONGEST_FLIGHT = 0.04, 0.6
FASTEST_AUDIBLE_MS = 200


class Effects:
    def __init__(self, state: State) -> None:
        self._state = state
        self.motion = Motion()
        self.speaker = Speaker()
        self.win_due = False

    def follow(self, *, playback: bool = False) -> None:
        session = self._state.session
        if not session.cues:
            return
        flight = HAND_SECONDS
        if playback:
            flight = min(float(session.speed) / 1000 * 0.85, LONGEST_FLIGHT)
        for cue in session.cues:
            seconds = BLOCK_SECONDS if cue.what is Happened.CARRIED else flight
            if self._state.settings.reduced_motion or seconds < SHORTEST_FLIGHT:
                seconds = 0
            self._move(cue, seconds)
            if session.settings.sound and not (playback and session.speed < FASTEST_AUDIBLE_MS):
                self._sound(cue, seconds)
            self.win_due = cue.what is Happened.WON or (self.win_due and session.timeline.solved)
        session.cues.clear()

    def _move(self, cue: Cue, seconds: float) -> None:
        self.motion.pace(seconds, block=cue.disk if cue.what is Happened.CARRIED else 0)
        if cue.what is Happened.JUMPED:
            self.motion.snap()
        elif cue.what is Happened.REFUSED and seconds:
            self.motion.shake(cue.disk or cue.peg)

    def _sound(self, cue: Cue, landing: float) -> None:
        drop = sound.drop(max(cue.disk, 1), self._state.session.game.puzzle.disks)
        tunes: dict[Happened, tuple[Tune, float]] = {
            Happened.LIFTED: (sound.LIFT, 0),
            Happened.REFUSED: (sound.REFUSAL, 0),
            Happened.MOVED: (drop, landing),
            Happened.CARRIED: (drop, landing),
            Happened.WON: (sound.WIN, landing + 0.12),
        }
        if cue.what in tunes:
            self.speaker.play(*tunes[cue.what])
