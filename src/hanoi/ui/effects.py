"""Turns what happened in the game into motion and sound."""

from hanoi.play.feedback import Cue, Happened
from hanoi.ui import sound
from hanoi.ui.board.motion import BLOCK_SECONDS, HAND_SECONDS
from hanoi.ui.sound import Speaker
from hanoi.ui.state import State

SHORTEST_FLIGHT, LONGEST_FLIGHT = 0.04, 0.6  # Seconds. A shorter one is not shown at all.
FLYING_SHARE = 0.85  # Of the time that playback gives a move.
SHORTEST_AUDIBLE_MOVE = 0.2
ANSWER_DELAY = 0.3  # The game's own move is seen to follow the player's.
PAUSE_BEFORE_FANFARE = 0.12


def follow_cues(state: State, speaker: Speaker, *, from_playback: bool = False) -> None:
    """Start the motion and the sound for each cue that the session has."""
    pace = state.session.move_seconds if from_playback else None
    for cue in state.session.take_cues():
        if cue.what is Happened.CARRIED:
            seconds = BLOCK_SECONDS
        elif pace:
            seconds = min(pace * FLYING_SHARE, LONGEST_FLIGHT)
        else:
            seconds = HAND_SECONDS
        if state.settings.reduced_motion or seconds < SHORTEST_FLIGHT:
            seconds = 0
        _move(state, cue, seconds)
        if state.settings.sound and not (pace and pace < SHORTEST_AUDIBLE_MOVE):
            _sound(speaker, cue, state.session.game.puzzle.disks, landing=seconds)


def _move(state: State, cue: Cue, seconds: float) -> None:
    if cue.what is not Happened.WON:  # That follows a move, whose pace holds.
        state.motion.pace(seconds, block=cue.disk if cue.what is Happened.CARRIED else 0)
    if cue.what is Happened.JUMPED:
        state.motion.snap()
    elif cue.what is Happened.ANSWERED:
        state.motion.hold_back(cue.disk, ANSWER_DELAY)
    elif cue.what is Happened.REFUSED and seconds:
        state.motion.shake(cue.disk or cue.peg)


def _sound(speaker: Speaker, cue: Cue, disks: int, landing: float) -> None:
    match cue.what:
        case Happened.LIFTED:
            speaker.play(sound.LIFT)
        case Happened.REFUSED:
            speaker.play(sound.REFUSAL)
        case Happened.MOVED | Happened.CARRIED:
            speaker.play(sound.drop(cue.disk, disks), delay=landing)
        case Happened.ANSWERED:
            speaker.play(sound.drop(cue.disk, disks), delay=landing + ANSWER_DELAY)
        case Happened.WON:
            speaker.play(sound.WIN, delay=landing + PAUSE_BEFORE_FANFARE)
