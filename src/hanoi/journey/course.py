"""Looks up the levels of the course: by id, by chapter, and in order.

The "road" is the five chapters that lead to writing the function. The others are "extras".
"""

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, printable
from hanoi.journey.level import Chapter, Level
from hanoi.journey.levels import CHAPTERS
from hanoi.journey.progress import Progress
from hanoi.play.stars import MAX_STARS

LEVELS = tuple(level for chapter in CHAPTERS for level in chapter.levels)
ROAD = tuple(chapter for chapter in CHAPTERS if chapter.number in (1, 2, 3, 7, 8))
EXTRAS = tuple(chapter for chapter in CHAPTERS if chapter not in ROAD)
ROAD_LEVELS = tuple(level for chapter in ROAD for level in chapter.levels)
EXTRA_LEVELS = tuple(level for chapter in EXTRAS for level in chapter.levels)
# The road skips chapters 4 to 6, and a player who has just learnt to write code gets more of it.
_ID_AFTER_A_SKIP = {"3.5": "7.1", "8.5": "10.1"}


def level_named(id: str) -> Level:
    """Return the level with an id such as "3.2". Raises HanoiError if there is none."""
    for level in LEVELS:
        if level.id == id:
            return level
    raise HanoiError(
        Message(
            "There is no level “{id}”. The levels go from {first} to {last}, {n} to a chapter",
            id=printable(id),
            first=LEVELS[0].id,
            last=LEVELS[-1].id,
            n=len(CHAPTERS[0].levels),
        )
    )


FUNCTION_LEVEL = level_named("8.4")  # In this level the player writes the function.
FINAL_LEVELS = FUNCTION_LEVEL, level_named("8.5")  # Passing both ends the course.


def chapter_of(level: Level) -> Chapter:
    return next(chapter for chapter in CHAPTERS if level in chapter.levels)


def level_after(level: Level) -> Level | None:
    """Return the level that is offered first after a win."""
    if level.id in _ID_AFTER_A_SKIP:
        return level_named(_ID_AFTER_A_SKIP[level.id])
    following = LEVELS.index(level) + 1
    return LEVELS[following] if following < len(LEVELS) else None


def extra_after(level: Level) -> Level | None:
    """Return the first level of the extras, if this is the level after which the road forks."""
    return EXTRA_LEVELS[0] if level is ROAD[2].levels[-1] else None


def level_to_continue(progress: Progress, last_played: Level | None) -> Level | None:
    """Return the level that Continue opens, or None if every star has been earned.

    That is the level played last, until it is won. Then come the levels of the road that have no
    star, then such levels among the extras, and at last the levels that lack some of their stars.
    """
    if last_played and not progress.stars_of(last_played):
        return last_played
    last_on_road = last_played
    if last_played not in ROAD_LEVELS:
        won = [level for level in ROAD_LEVELS if progress.stars_of(level)]
        last_on_road = won[-1] if won else None
    levels = _starting_after(last_on_road, ROAD_LEVELS) + _starting_after(last_played, EXTRA_LEVELS)
    unwon = [level for level in levels if not progress.stars_of(level)]
    lacking_stars = [level for level in levels if progress.stars_of(level) < MAX_STARS]
    return next(iter(unwon + lacking_stars), None)


def _starting_after(level: Level | None, levels: tuple[Level, ...]) -> tuple[Level, ...]:
    """Return the levels after `level` and then the rest, or all in order if it is not there."""
    start = levels.index(level) + 1 if level in levels else 0
    return levels[start:] + levels[:start]
