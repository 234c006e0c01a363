"""Runs the window's main loop, and slows it down to save power while nothing is happening.

The loop polls for events and sleeps, over and over, because SDL's own waiting uses more CPU. While
the user or an animation is active, it runs 60 frames a second. After two quiet seconds it is idle:
it still polls, but runs a frame only about as often as the game's clock changes.
"""

import time
from collections.abc import Callable

from pygame import Event

from hanoi.ui.shell.input.events import poll_events
from hanoi.ui.shell.navigator import Navigator

FRAME_SECONDS = 1 / 60
IDLE_AFTER_SECONDS = 2.0
# This and one poll must take less than `LONGEST_COUNTED_GAP` in `app.py`, or the clock loses time.
LONGEST_IDLE_FRAME_SECONDS = 0.7
IDLE_POLL_SECONDS = 0.024  # This is short enough for a key press to show within two frames.
UNFOCUSED_POLL_SECONDS = 0.25


def run_frames(navigator: Navigator, run_frame: Callable[[list[Event], float], object]) -> None:
    """Call `run_frame` with the new events and the seconds that have passed, until a quit."""
    last_frame_time = last_activity_time = next_idle_frame_time = time.perf_counter()
    while navigator.window_status.is_open:
        events = poll_events()
        now = time.perf_counter()
        if events:
            last_activity_time = now
        is_active = now - last_activity_time <= IDLE_AFTER_SECONDS
        if is_active or now >= next_idle_frame_time:
            run_frame(events, now - last_frame_time)
            last_frame_time = now
            next_idle_frame_time = now + _seconds_to_next_idle_frame(navigator)
            if navigator.screen.needs_frames:  # Something is being animated.
                last_activity_time = now
            if navigator.screen.session.is_computing:
                continue  # The session does a little work in each frame, so do not sleep.
        next_poll_time = now + _seconds_between_polls(navigator, now - last_activity_time)
        time.sleep(max(0, next_poll_time - time.perf_counter()))


def _seconds_between_polls(navigator: Navigator, quiet_seconds: float) -> float:
    if quiet_seconds <= IDLE_AFTER_SECONDS:
        return FRAME_SECONDS
    return IDLE_POLL_SECONDS if navigator.window_status.has_focus else UNFOCUSED_POLL_SECONDS


def _seconds_to_next_idle_frame(navigator: Navigator) -> float:
    """Return how long an idle loop may wait without missing a second of the game's clock."""
    return min(navigator.play_session.game.clock.until_next_second, LONGEST_IDLE_FRAME_SECONDS)
