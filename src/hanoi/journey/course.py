"""Looks up the levels of the course: by id, by chapter, and in order."""

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, quoted
from hanoi.journey.level import Chapter, Level
from hanoi.journey.levels import CHAPTERS

LEVELS = tuple(level for chapter in CHAPTERS for level in chapter.levels)


def level_named(id: str) -> Level:
    """Return the level with an id such as "3.2". Raises HanoiError if there is none."""
    for level in LEVELS:
        if level.id == id:
            return level
    raise HanoiError(
        Message(
            "There is no level “{id}”. The levels go from {first} to {last}, {n} to a chapter",
            id=quoted(id),
            first=LEVELS[0].id,
            last=LEVELS[-1].id,
            n=len(CHAPTERS[0].levels),
        )
    )


FINAL_LEVELS = level_named("8.4"), level_named("8.5")  # Passing both ends the course.


def chapter_of(level: Level) -> Chapter:
    return next(chapter for chapter in CHAPTERS if level in chapter.levels)


def level_after(level: Level) -> Level | None:
    following = LEVELS.index(level) + 1
    return LEVELS[following] if following < len(LEVELS) else None
