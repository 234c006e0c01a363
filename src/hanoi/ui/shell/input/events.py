"""Takes the events from SDL's queue, and works around two bugs in pygame."""

import os
from itertools import pairwise

import pygame
from pygame import Event


def poll_events() -> list[Event]:
    """Return the events that are waiting, without blocking."""
    if not pygame.event.peek():
        return []
    # Fetching a dropped file can fail, and that would lose every other event of the same call.
    events = pygame.event.get(exclude=pygame.DROPFILE, pump=False)
    _restore_typed_characters(events)
    return events + _dropped_file_events()


def _restore_typed_characters(events: list[Event]) -> None:
    """Give each key press the character of the text event that follows it.

    pygame forgets what a key typed if the key was pressed twice since the last poll.
    """
    for key, text in pairwise(events):
        if key.type == pygame.KEYDOWN and text.type == pygame.TEXTINPUT and len(text.text) == 1:
            key.unicode = text.text


def _dropped_file_events() -> list[Event]:
    try:
        return pygame.event.get(pygame.DROPFILE, pump=False)
    except SystemError as error:
        # pygame fails on a file name that is not UTF-8, but the error holds the name's bytes.
        if not isinstance(error.__cause__, UnicodeDecodeError):
            raise
        return [Event(pygame.DROPFILE, file=os.fsdecode(error.__cause__.object))]
