"""Starts the animation and the sound for each thing that has happened on the board.

A session only queues events, such as MOVED, REFUSED or WON. `App` calls `play_board_events` after
each change. For MOVED, for example, the disk then flies to its peg, and a note sounds as it lands.
"""

from typing import Any

from hanoi.play.events import BoardEvent, BoardEventKind
from hanoi.ui.board.motion import BLOCK_SECONDS, PLAYER_MOVE_SECONDS
from hanoi.ui.board.view import BoardView
from hanoi.ui.shell import sound
from hanoi.ui.shell.sound import Speaker

# All durations are in seconds. A "flight" is the animation of a disk from one peg to another.
SHORTEST_FLIGHT = 0.04  # A shorter flight is not shown at all.
LONGEST_FLIGHT = 0.6
FLYING_SHARE = 0.85  # During playback, a flight takes this fraction of the time between moves.
SHORTEST_AUDIBLE_MOVE = 0.2  # Faster playback is silent.
ANSWER_DELAY = 0.3  # The computer's move waits this long, so that it visibly follows the player's.
PAUSE_BEFORE_FANFARE = 0.12


def play_board_events(
    board: BoardView[Any], speaker: Speaker, *, from_playback: bool = False
) -> None:
    """Take the session's waiting events, and start the animation and the sound of each.

    If the moves come `from_playback`, they are animated at the playback's speed.
    """
    session = board.session
    playback_move_seconds = session.move_seconds if from_playback else None
    is_too_fast_to_hear = from_playback and 0 < session.move_seconds < SHORTEST_AUDIBLE_MOVE
    for event in session.take_events():
        seconds = _flight_seconds(event, playback_move_seconds)
        if session.settings.reduced_motion or seconds < SHORTEST_FLIGHT:
            seconds = 0
        _animate(board, event, seconds)
        if session.settings.sound and not is_too_fast_to_hear:
            _play_sound(speaker, event, session.puzzle.disks, seconds)


def _flight_seconds(event: BoardEvent, playback_move_seconds: float | None) -> float:
    if event.kind is BoardEventKind.CARRIED:  # A whole stack of disks has been moved at once.
        return BLOCK_SECONDS
    if playback_move_seconds:
        return min(playback_move_seconds * FLYING_SHARE, LONGEST_FLIGHT)
    return PLAYER_MOVE_SECONDS


def _animate(board: BoardView[Any], event: BoardEvent, seconds: float) -> None:
    options = board.motion.next_flight_options
    if event.kind is not BoardEventKind.WON:  # WON must not change how the winning move flies.
        options.seconds = seconds
        # A carried stack is the disks 1 to `event.disk`, so that number is also its size.
        options.block_size = event.disk if event.kind is BoardEventKind.CARRIED and seconds else 0
    if event.kind is BoardEventKind.JUMPED:  # The game has gone straight to another move.
        board.motion.skip_next_flights()
    elif event.kind is BoardEventKind.ANSWERED:  # The computer has replied to the player's move.
        options.delay_of_disk[event.disk] = ANSWER_DELAY
    elif event.kind is BoardEventKind.REFUSED and seconds:
        board.motion.shake(event.disk or event.peg)  # An empty peg has no disk to shake.


def _play_sound(speaker: Speaker, event: BoardEvent, disks: int, flight_seconds: float) -> None:
    match event.kind:
        case BoardEventKind.LIFTED:
            speaker.play(sound.LIFT)
        case BoardEventKind.REFUSED:
            speaker.play(sound.REFUSAL)
        case BoardEventKind.MOVED | BoardEventKind.CARRIED:
            speaker.play(sound.drop(event.disk, disks), delay=flight_seconds)
        case BoardEventKind.ANSWERED:
            speaker.play(sound.drop(event.disk, disks), delay=flight_seconds + ANSWER_DELAY)
        case BoardEventKind.WON:
            speaker.play(sound.WIN, delay=flight_seconds + PAUSE_BEFORE_FANFARE)
