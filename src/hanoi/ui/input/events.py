"""Takes the events from SDL's queue."""

import os

import pygame
from pygame import Event


def poll_events() -> list[Event]:
    """Dropped files are fetched apart, since a failure loses all the events of its call."""
    if not pygame.event.peek():
        return []
    events = pygame.event.get(exclude=pygame.DROPFILE, pump=False)
    try:
        return events + pygame.event.get(pygame.DROPFILE, pump=False)
    except SystemError as error:
        # pygame fails on a name that is not UTF-8, but the error that it met has the name's bytes.
        if not isinstance(error.__cause__, UnicodeDecodeError):
            raise
        return [*events, Event(pygame.DROPFILE, file=os.fsdecode(error.__cause__.object))]
