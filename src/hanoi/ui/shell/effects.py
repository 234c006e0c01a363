"""Turns what happened in the game into motion and sound."""

from typing import Any

from hanoi.play.events import BoardEvent, BoardEventKind
from hanoi.ui.board.motion import BLOCK_SECONDS, PLAYER_MOVE_SECONDS
from hanoi.ui.board.view import BoardView
from hanoi.ui.shell import sound
from hanoi.ui.shell.sound import Speaker

SHORTEST_FLIGHT, LONGEST_FLIGHT = 0.04, 0.6  # Seconds. A shorter one is not shown at all.
FLYING_SHARE = 0.85  # Of the time that playback gives a move.
SHORTEST_AUDIBLE_MOVE = 0.2
ANSWER_DELAY = 0.3  # The game's own move is seen to follow the player's.
PAUSE_BEFORE_FANFARE = 0.12


def follow_cues(board: BoardView[Any], speaker: Speaker, *, from_playback: bool = False) -> None:
    """Start the motion and the sound for each cue that the session has."""
    pace = board.session.move_seconds if from_playback else None
    for cue in board.session.take_events():
        if cue.kind is BoardEventKind.CARRIED:
            seconds = BLOCK_SECONDS
        elif pace:
            seconds = min(pace * FLYING_SHARE, LONGEST_FLIGHT)
        else:
            seconds = PLAYER_MOVE_SECONDS
        if board.session.settings.reduced_motion or seconds < SHORTEST_FLIGHT:
            seconds = 0
        _move(board, cue, seconds)
        if board.session.settings.sound and not (pace and pace < SHORTEST_AUDIBLE_MOVE):
            _sound(speaker, cue, board.session.puzzle.disks, landing=seconds)


def _move(board: BoardView[Any], cue: BoardEvent, seconds: float) -> None:
    if cue.kind is not BoardEventKind.WON:  # That follows a move, whose pace holds.
        board.motion.pace(seconds, block=cue.disk if cue.kind is BoardEventKind.CARRIED else 0)
    if cue.kind is BoardEventKind.JUMPED:
        board.motion.skip_next_flights()
    elif cue.kind is BoardEventKind.ANSWERED:
        board.motion.delay_next_flight(cue.disk, ANSWER_DELAY)
    elif cue.kind is BoardEventKind.REFUSED and seconds:
        board.motion.shake(cue.disk or cue.peg)


def _sound(speaker: Speaker, cue: BoardEvent, disks: int, landing: float) -> None:
    match cue.kind:
        case BoardEventKind.LIFTED:
            speaker.play(sound.LIFT)
        case BoardEventKind.REFUSED:
            speaker.play(sound.REFUSAL)
        case BoardEventKind.MOVED | BoardEventKind.CARRIED:
            speaker.play(sound.drop(cue.disk, disks), delay=landing)
        case BoardEventKind.ANSWERED:
            speaker.play(sound.drop(cue.disk, disks), delay=landing + ANSWER_DELAY)
        case BoardEventKind.WON:
            speaker.play(sound.WIN, delay=landing + PAUSE_BEFORE_FANFARE)
