"""Looks up the levels of the course: by id, by chapter, and in order.

The "road" is the main course: chapters 1, 2, 3, 7 and 8, which lead to writing the recursive
function. The other chapters (4, 5, 6, 9 and 10) are optional, and are called "extras".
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
_LAST_ID_BEFORE_THE_EXTRAS = "3.5"
# After these levels, the level that is offered is not the next one by number.
_NEXT_ID = {
    _LAST_ID_BEFORE_THE_EXTRAS: "7.1",  # The road skips chapters 4 to 6.
    "8.5": "10.1",  # Chapter 10 has more code to write, whereas chapter 9 has puzzles.
}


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
    if level.id in _NEXT_ID:
        return level_named(_NEXT_ID[level.id])
    following = LEVELS.index(level) + 1
    return LEVELS[following] if following < len(LEVELS) else None


def extra_after(level: Level) -> Level | None:
    """Return level 4.1 as a second choice after level 3.5, and None after any other level."""
    return EXTRA_LEVELS[0] if level.id == _LAST_ID_BEFORE_THE_EXTRAS else None


def level_to_continue(progress: Progress, last_played: Level | None) -> Level | None:
    """Return the level that Continue opens, or None if every star has been earned.

    The first of these that exists is chosen:
    1. The level played last, if it has not been won.
    2. The next level that has not been won, on the road or else among the extras.
    3. The next level that lacks some of its stars.
    """
    if last_played and not progress.stars_of(last_played):
        return last_played
    won_on_road = [level for level in ROAD_LEVELS if progress.stars_of(level)]
    furthest_won = won_on_road[-1] if won_on_road else None
    place_on_road = last_played if last_played in ROAD_LEVELS else furthest_won
    levels = _starting_after(place_on_road, ROAD_LEVELS)
    levels += _starting_after(last_played, EXTRA_LEVELS)
    unwon = [level for level in levels if not progress.stars_of(level)]
    lacking_stars = [level for level in levels if progress.stars_of(level) < MAX_STARS]
    candidates = unwon or lacking_stars
    return candidates[0] if candidates else None


def _starting_after(level: Level | None, levels: tuple[Level, ...]) -> tuple[Level, ...]:
    """Rotate `levels` so that `level` comes last: (a, b, c, d) after b is (c, d, a, b).

    If `level` is not among them, their order stays as it is.
    """
    start = levels.index(level) + 1 if level in levels else 0
    return levels[start:] + levels[:start]
