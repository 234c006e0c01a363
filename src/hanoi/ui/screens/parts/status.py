"""Above the board: the moves made, the minimum, the clock, and labels that need to be seen."""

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

HEIGHT, ONE_LINE_HEIGHT, BADGES_HEIGHT = 92, 42, 30
TOLERABLE_SHRINK = 0.85


class Badge(NamedTuple):
    id: str
    words: str
    tip: str
    fill: Colour
    ink: Colour


def add(kit: Kit, session: PlaySession, area: FRect, labels: list[Badge]) -> None:
    """In two lines, or in one if `area` is low. Numbers that do not fit are rounded."""
    area = inset(area, space.MEDIUM)
    is_one_line = area.h <= ONE_LINE_HEIGHT
    line = area.move(0, space.TINY) if is_one_line else cut_bottom(area, BADGES_HEIGHT)
    style = TITLE if is_one_line else FIGURE
    count = written(session.timeline.cursor)
    if _count_width(kit, session, count, style) > (line.w / 3 if is_one_line else line.w):
        count = formats.compact(session.timeline.cursor)
    count_width = _count_width(kit, session, count, style)

    lead = count_width + space.HUGE if is_one_line else 0
    room = line.w - lead - _labels_width(kit, labels)
    details = _fitting_details(kit, session, room)
    details_width = min(kit.width(details, BODY), room)

    line = around(line.center, lead + details_width + _labels_width(kit, labels), line.h)
    if is_one_line:
        _add_count(kit, session, cut_left(line, lead), count, style)
    else:
        centre = area.centerx, area.centery + space.SMALL
        _add_count(kit, session, around(centre, count_width, area.h), count, style)
    kit.text(details, cut_left(line, details_width), BODY, kit.theme.muted)
    _add_labels(kit, line, labels)


def facts(session: PlaySession) -> list[str]:
    """Return the same as three short lines, for the goal's card."""
    count = f"{formats.compact(session.timeline.cursor)} {_unit(session)}"
    minimum, *others = _details(session, formats.compact)
    lines = [count, *others[-1:]], [minimum, *others[:-1]], _name_of(session.puzzle)
    return ["  ·  ".join(line) for line in lines if line]


def add_badges(kit: Kit, area: FRect, labels: list[Badge]) -> None:
    """Add the labels alone, for a screen without the count."""
    _add_labels(kit, around(area.center, _labels_width(kit, labels), area.h), labels)


def saving_badges(kit: Kit, navigator: Navigator) -> list[Badge]:
    """Return the one that stays for as long as saving fails."""
    failure, theme = navigator.store.writer.failure, kit.theme
    return (
        [Badge("not-saved", tr("Not saved"), say(failure), theme.bad, theme.surface)]
        if failure
        else []
    )


def _unit(session: PlaySession) -> str:
    return say(Plural("move", "moves", n=session.timeline.cursor))


def _count_width(kit: Kit, session: PlaySession, count: str, style: TextStyle) -> float:
    return kit.width(count, style) + space.SMALL + kit.width(_unit(session), LEAD)


def _add_count(kit: Kit, session: PlaySession, rect: FRect, count: str, style: TextStyle) -> None:
    kit.text(count, cut_left(rect, kit.width(count, style), space.SMALL), style, kit.theme.ink)
    to_the_baseline = (style.size - LEAD.size) / 3
    kit.text(_unit(session), rect.move(0, to_the_baseline), LEAD, kit.theme.muted, LEFT)


def _fitting_details(kit: Kit, session: PlaySession, room: float) -> str:
    """Exact if they fit, or else rounded, or else without the first of them."""
    name = _name_of(session.puzzle)
    exact, rounded = (name + _details(session, form) for form in (written, formats.compact))
    for details in exact, rounded, rounded[1:] or rounded:
        line = "  ·  ".join(details)
        if kit.width(line, BODY) * TOLERABLE_SHRINK <= room:
            break
    return line


def _name_of(puzzle: Puzzle) -> list[str]:
    """Return what the top bar, which says only "Scrambled", leaves out."""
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


def _labels_width(kit: Kit, labels: list[Badge]) -> float:
    return sum(space.MEDIUM + pill_width(kit, label.words) for label in labels)


def _add_labels(kit: Kit, line: FRect, labels: list[Badge]) -> None:
    for label in labels:
        cut_left(line, space.MEDIUM)
        cell = cut_left(line, pill_width(kit, label.words))
        rect = pill(kit, cell, label.words, label.fill, label.ink)
        kit.add(Control(label.id, Role.NOTE, label.words, rect, tip=label.tip))
