"""Draws the status above the board: the move count, a line of details, and any badges.

                      4 moves                       the move count
    Minimum 7  ·  3 to go  ·  0:42  [Assisted]      the details, and one badge

Where there is little height, the move count goes at the left of the details instead of above them.
"""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from hanoi.core import Puzzle
from hanoi.core.message import Plural
from hanoi.language import formats
from hanoi.language.catalogue import localised, tr, translate
from hanoi.play import daily
from hanoi.play.play_session import PlaySession
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, inset, pop_bottom, pop_left
from hanoi.ui.toolkit.drawing.styles import BODY, FIGURE, LEAD, LEFT, TITLE, TextStyle
from hanoi.ui.toolkit.drawing.theme import Colour
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.panel import pill, pill_width

HEIGHT = 92
ONE_LINE_HEIGHT = 42
BADGES_HEIGHT = 30
# `kit.text` shrinks a text that is too wide. Rather than shrink below this, details are shortened.
TOLERABLE_SHRINK = 0.85
SEPARATOR = "  ·  "

NumberFormat = Callable[[int], str]  # `localised` gives every digit, and `formats.compact` rounds.


class Badge(NamedTuple):
    """Describes a small coloured label with a tooltip, such as "Not saved"."""

    id: str
    words: str
    tip: str
    fill: Colour
    ink: Colour


def draw(kit: Kit, session: PlaySession, area: FRect, badges: list[Badge]) -> None:
    """Draw the status in two lines, or in one if `area` is too low for two."""
    area = inset(area, space.MEDIUM)
    if area.h <= ONE_LINE_HEIGHT:
        _draw_in_one_line(kit, session, area, badges)
    else:
        _draw_in_two_lines(kit, session, area, badges)


def _draw_in_one_line(kit: Kit, session: PlaySession, area: FRect, badges: list[Badge]) -> None:
    line = area.move(0, space.TINY)
    moves = session.timeline.cursor
    number = _fitting_number(kit, moves, TITLE, max_width=line.w / 3)
    count_width = _move_count_width(kit, moves, number, TITLE) + space.HUGE
    badges_width = _badges_width(kit, badges)
    details, details_width = _fitting_details(kit, session, line.w - count_width - badges_width)

    row = around(line.center, count_width + details_width + badges_width, line.h)
    count_cell = pop_left(row, count_width)
    details_cell = pop_left(row, details_width)
    _draw_move_count(kit, count_cell, moves, number, TITLE)
    kit.text(details, details_cell, BODY, kit.theme.muted)
    _draw_badge_row(kit, row, badges)


def _draw_in_two_lines(kit: Kit, session: PlaySession, area: FRect, badges: list[Badge]) -> None:
    lower_line = pop_bottom(area, BADGES_HEIGHT)
    moves = session.timeline.cursor
    number = _fitting_number(kit, moves, FIGURE, max_width=area.w)
    count_width = _move_count_width(kit, moves, number, FIGURE)
    count_cell = around((area.centerx, area.centery + space.SMALL), count_width, area.h)
    _draw_move_count(kit, count_cell, moves, number, FIGURE)

    badges_width = _badges_width(kit, badges)
    details, details_width = _fitting_details(kit, session, lower_line.w - badges_width)
    row = around(lower_line.center, details_width + badges_width, lower_line.h)
    details_cell = pop_left(row, details_width)
    kit.text(details, details_cell, BODY, kit.theme.muted)
    _draw_badge_row(kit, row, badges)


def as_short_lines(session: PlaySession) -> list[str]:
    """Return the status as text for a narrow card, such as ["4 moves · 0:42", "Minimum 7"]."""
    moves = session.timeline.cursor
    first_line = [f"{formats.compact(moves)} {_word_for_moves(moves)}"]
    second_line = [_minimum(session, formats.compact)]
    third_line = _scramble_details(session.puzzle)

    to_go = _moves_to_go(session, formats.compact)
    clock = _clock(session)
    # The first line has room for one more detail: the clock, or else the moves to go.
    if clock:
        first_line.append(clock)
        second_line.append(to_go)
    else:
        first_line.append(to_go)
    return [_joined(line) for line in (first_line, second_line, third_line) if line]


def draw_badges(kit: Kit, area: FRect, badges: list[Badge]) -> None:
    """Draw only the badges, for a screen that shows no move count."""
    _draw_badge_row(kit, around(area.center, _badges_width(kit, badges), area.h), badges)


def saving_badges(kit: Kit, navigator: Navigator) -> list[Badge]:
    """Return the "Not saved" badge while saving fails, and otherwise no badges."""
    failure = navigator.store.writer.failure
    if not failure:
        return []
    return [
        Badge("not-saved", tr("Not saved"), translate(failure), kit.theme.bad, kit.theme.surface)
    ]


# The move count is a large number followed by a smaller word: "4 moves".


def _word_for_moves(moves: int) -> str:
    return translate(Plural("move", "moves", n=moves))


def _fitting_number(kit: Kit, moves: int, style: TextStyle, max_width: float) -> str:
    """Return the number of moves with all its digits, or rounded if that would be too wide."""
    exact = localised(moves)
    if _move_count_width(kit, moves, exact, style) > max_width:
        return formats.compact(moves)
    return exact


def _move_count_width(kit: Kit, moves: int, number: str, style: TextStyle) -> float:
    return kit.width(number, style) + space.SMALL + kit.width(_word_for_moves(moves), LEAD)


def _draw_move_count(kit: Kit, cell: FRect, moves: int, number: str, style: TextStyle) -> None:
    number_cell = pop_left(cell, kit.width(number, style), space.SMALL)
    kit.text(number, number_cell, style, kit.theme.ink)
    # The smaller word is lowered, so that it stands on the same baseline as the number.
    word_cell = cell.move(0, (style.size - LEAD.size) / 3)
    kit.text(_word_for_moves(moves), word_cell, LEAD, kit.theme.muted, LEFT)


# The details


def _fitting_details(kit: Kit, session: PlaySession, max_width: float) -> tuple[str, float]:
    """Return the fullest line of details that fits, and the width that it takes."""

    def fits(details: list[str]) -> bool:
        return kit.width(_joined(details), BODY) * TOLERABLE_SHRINK <= max_width

    details = _all_details(session, localised)
    if not fits(details):
        details = _all_details(session, formats.compact)
    if not fits(details) and len(details) > 1:
        del details[0]  # The first detail matters least, because it never changes during a game.
    line = _joined(details)
    return line, min(kit.width(line, BODY), max_width)


def _all_details(session: PlaySession, format_number: NumberFormat) -> list[str]:
    details = [
        *_scramble_details(session.puzzle),
        _minimum(session, format_number),
        _moves_to_go(session, format_number),
        _clock(session),
    ]
    return [detail for detail in details if detail]


def _scramble_details(puzzle: Puzzle) -> list[str]:
    """Return what identifies a puzzle with a random start, since the top bar does not show it."""
    if day := daily.day_of(puzzle):
        return [tr("Daily puzzle {day}", day=day)]
    if not puzzle.seed:
        return []
    seed = tr("Seed {seed}", seed=puzzle.seed)
    if puzzle.rules.is_classic:
        return [seed]
    return [translate(puzzle.rules.title), seed]


def _minimum(session: PlaySession, format_number: NumberFormat) -> str:
    timeline = session.timeline
    minimum = format_number(timeline.minimum) if timeline.knows_distances else "…"
    return tr("Minimum {n}", n=minimum)


def _moves_to_go(session: PlaySession, format_number: NumberFormat) -> str:
    """Return a text such as "3 to go", or "" if that is hidden or the puzzle is solved."""
    if session.shows_distance and not session.timeline.solved:
        return tr("{n} to go", n=format_number(session.timeline.fewest_moves_left))
    return ""


def _clock(session: PlaySession) -> str:
    """Return a text such as "0:42", or "" if the clock is hidden."""
    return formats.clock(session.game.clock.seconds) if session.settings.show_clock else ""


def _joined(details: list[str]) -> str:
    return SEPARATOR.join(detail for detail in details if detail)


# The badges


def _badges_width(kit: Kit, badges: list[Badge]) -> float:
    return sum(space.MEDIUM + pill_width(kit, badge.words) for badge in badges)


def _draw_badge_row(kit: Kit, line: FRect, badges: list[Badge]) -> None:
    for badge in badges:
        pop_left(line, space.MEDIUM)  # This leaves a gap before the badge.
        cell = pop_left(line, pill_width(kit, badge.words))
        rect = pill(kit, cell, badge.words, badge.fill, badge.ink)
        kit.add(Control(badge.id, Role.NOTE, badge.words, rect, tip=badge.tip))
