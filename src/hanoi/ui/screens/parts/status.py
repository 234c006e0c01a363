"""Draws the status above the board: the move count, the details and the badges.

The details are a line such as "Minimum 7  ·  3 to go  ·  0:42".
"""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from hanoi.core import Puzzle
from hanoi.core.message import Plural
from hanoi.language import formats
from hanoi.language.catalogue import say, tr, written
from hanoi.play import daily
from hanoi.play.play_session import PlaySession
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, cut_bottom, cut_left, inset
from hanoi.ui.toolkit.drawing.styles import BODY, FIGURE, LEAD, LEFT, TITLE, TextStyle
from hanoi.ui.toolkit.drawing.theme import Colour
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.plate import pill, pill_width

HEIGHT = 92
ONE_LINE_HEIGHT = 42
BADGES_HEIGHT = 30
TOLERABLE_SHRINK = 0.85  # The details may shrink to this fraction before they are shortened.
SEPARATOR = "  ·  "


class Badge(NamedTuple):
    """Describes a small coloured label with a tooltip, such as "Not saved"."""

    id: str
    words: str
    tip: str
    fill: Colour
    ink: Colour


def add(kit: Kit, session: PlaySession, area: FRect, badges: list[Badge]) -> None:
    """Draw the status in two lines, or in one if `area` is low. Long numbers are rounded."""
    area = inset(area, space.MEDIUM)
    is_one_line = area.h <= ONE_LINE_HEIGHT
    line = area.move(0, space.TINY) if is_one_line else cut_bottom(area, BADGES_HEIGHT)
    style = TITLE if is_one_line else FIGURE
    count = written(session.timeline.cursor)
    room_for_count = line.w / 3 if is_one_line else line.w
    if _count_width(kit, session, count, style) > room_for_count:
        count = formats.compact(session.timeline.cursor)
    count_width = _count_width(kit, session, count, style)

    width_before_details = count_width + space.HUGE if is_one_line else 0
    room = line.w - width_before_details - _badges_width(kit, badges)
    details = _fitting_details(kit, session, room)
    details_width = min(kit.width(details, BODY), room)

    line = around(
        line.center, width_before_details + details_width + _badges_width(kit, badges), line.h
    )
    if is_one_line:
        _add_count(kit, session, cut_left(line, width_before_details), count, style)
    else:
        centre = area.centerx, area.centery + space.SMALL
        _add_count(kit, session, around(centre, count_width, area.h), count, style)
    kit.text(details, cut_left(line, details_width), BODY, kit.theme.muted)
    _add_badge_row(kit, line, badges)


def facts(session: PlaySession) -> list[str]:
    """Return the status as up to three short lines, for the card that shows the goal."""
    count = f"{formats.compact(session.timeline.cursor)} {_unit(session)}"
    minimum, *others = _details(session, formats.compact)
    # The last of the other details goes beside the count, and any before it beside the minimum.
    lines = [count, *others[-1:]], [minimum, *others[:-1]], _puzzle_details(session.puzzle)
    return [SEPARATOR.join(line) for line in lines if line]


def add_badges(kit: Kit, area: FRect, badges: list[Badge]) -> None:
    """Draw only the badges, for a screen that shows no move count."""
    _add_badge_row(kit, around(area.center, _badges_width(kit, badges), area.h), badges)


def saving_badges(kit: Kit, navigator: Navigator) -> list[Badge]:
    """Return the "Not saved" badge while saving fails, and otherwise no badges."""
    failure = navigator.store.writer.failure
    if not failure:
        return []
    return [Badge("not-saved", tr("Not saved"), say(failure), kit.theme.bad, kit.theme.surface)]


def _unit(session: PlaySession) -> str:
    return say(Plural("move", "moves", n=session.timeline.cursor))


def _count_width(kit: Kit, session: PlaySession, count: str, style: TextStyle) -> float:
    return kit.width(count, style) + space.SMALL + kit.width(_unit(session), LEAD)


def _add_count(kit: Kit, session: PlaySession, rect: FRect, count: str, style: TextStyle) -> None:
    kit.text(count, cut_left(rect, kit.width(count, style), space.SMALL), style, kit.theme.ink)
    baseline_offset = (style.size - LEAD.size) / 3
    kit.text(_unit(session), rect.move(0, baseline_offset), LEAD, kit.theme.muted, LEFT)


def _fitting_details(kit: Kit, session: PlaySession, room: float) -> str:
    """Return the line of details. To fit, round its numbers, and then drop its first item."""
    puzzle_details = _puzzle_details(session.puzzle)
    exact = puzzle_details + _details(session, written)
    rounded = puzzle_details + _details(session, formats.compact)
    for details in (exact, rounded):
        line = SEPARATOR.join(details)
        if kit.width(line, BODY) * TOLERABLE_SHRINK <= room:
            return line
    if len(rounded) > 1:
        del rounded[0]
    return SEPARATOR.join(rounded)


def _puzzle_details(puzzle: Puzzle) -> list[str]:
    """Return the day, or the rules and seed, of a scrambled puzzle. The top bar omits them."""
    if day := daily.day_of(puzzle):
        return [tr("Daily puzzle {day}", day=day)]
    rules = [] if puzzle.rules.is_classic else [say(puzzle.rules.title)]
    return [*rules, tr("Seed {seed}", seed=puzzle.seed)] if puzzle.seed else []


def _details(session: PlaySession, number: Callable[[int], str]) -> list[str]:
    timeline = session.timeline
    details = [tr("Minimum {n}", n=number(timeline.minimum) if timeline.knows_distances else "…")]
    if session.shows_distance and not timeline.solved:
        details.append(tr("{n} to go", n=number(timeline.to_go)))
    if session.settings.show_clock:
        details.append(formats.clock(session.game.clock.seconds))
    return details


def _badges_width(kit: Kit, badges: list[Badge]) -> float:
    return sum(space.MEDIUM + pill_width(kit, badge.words) for badge in badges)


def _add_badge_row(kit: Kit, line: FRect, badges: list[Badge]) -> None:
    for badge in badges:
        cut_left(line, space.MEDIUM)
        cell = cut_left(line, pill_width(kit, badge.words))
        rect = pill(kit, cell, badge.words, badge.fill, badge.ink)
        kit.add(Control(badge.id, Role.NOTE, badge.words, rect, tip=badge.tip))
