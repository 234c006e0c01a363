"""Takes the events from SDL's queue."""

import os
from itertools import pairwise

import pygame
from pygame import Event


def poll_events() -> list[Event]:
    """Dropped files are fetched apart, since a failure loses all the events of its call."""
    if not pygame.event.peek():
        return []
    events = pygame.event.get(exclude=pygame.DROPFILE, pump=False)
    # pygame forgets what a key typed if it was pressed twice since the last call.
    for key, text in pairwise(events):
        if (key.type, text.type) == (pygame.KEYDOWN, pygame.TEXTINPUT) and len(text.text) == 1:
            key.unicode = text.text
    try:
        return events + pygame.event.get(pygame.DROPFILE, pump=False)
    except SystemError as error:
        # pygame fails on a name that is not UTF-8, but the error that it met has the name's bytes.
        if not isinstance(error.__cause__, UnicodeDecodeError):
            raise
        return [*events, Event(pygame.DROPFILE, file=os.fsdecode(error.__cause__.object))]
