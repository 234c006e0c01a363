"""Draws the message above the board, such as a hint or the reason why a move was refused.

A message with only a headline is a single line. One that also has a detail is a card.
"""

from enum import Enum, auto
from typing import NamedTuple

from pygame import FRect

from hanoi.language.catalogue import translate
from hanoi.play.session import Session
from hanoi.ui.screens.parts.action_button import action_button
from hanoi.ui.shell.actions import ACTIONS
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, inset, pop_left, pop_right, pop_top
from hanoi.ui.toolkit.drawing.styles import BODY, HEADLINE, LEAD, LEFT
from hanoi.ui.toolkit.drawing.theme import Colour
from hanoi.ui.toolkit.widgets.button import button_width
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.panel import draw_panel

HEIGHT = 72
BUTTON_HEIGHT = 38
HINT_ICON_SIZE = 26


class Tone(Enum):
    """Decides the colour and style of a message."""

    QUIET = auto()
    PLAIN = auto()
    GOOD = auto()
    WARNING = auto()
    HINT = auto()


class BoardMessage(NamedTuple):
    """Holds the translated text of a message, and says how to show it."""

    headline: str
    tone: Tone
    detail: str = ""
    action_id: str = ""  # If this is set, the message has a button for that action.


def notice_or_hint(session: Session) -> BoardMessage | None:
    """Return the session's notice about the last command, or else its hint, or else None."""
    notice = session.notice
    hint = session.hint
    if notice:
        if notice.warning:
            tone = Tone.WARNING
        elif notice.offers_hint:
            tone = Tone.HINT
        else:
            tone = Tone.PLAIN
        detail = translate(notice.detail) if notice.detail else ""
        action_id = "hint" if notice.offers_hint else ""
        return BoardMessage(translate(notice.message), tone, detail, action_id)
    if hint:
        # A hint that stops short of naming the next move gets a "Show me" button.
        action_id = "" if hint.is_next_move else "show-me"
        return BoardMessage(translate(hint.headline), Tone.HINT, translate(hint.detail), action_id)
    return None


def draw(kit: Kit, navigator: Navigator, area: FRect, message: BoardMessage | None) -> None:
    """Draw the message, if there is one, and have a screen reader announce it."""
    if message is None:
        return
    area = inset(area, space.LARGE, space.TINY).move(0, space.TINY)
    kit.announce("said", f"{message.headline} {message.detail}".strip(), area)
    if message.detail:
        _draw_card(kit, navigator, area, message)
    else:
        _draw_line(kit, navigator, area, message)


def _draw_line(kit: Kit, navigator: Navigator, area: FRect, message: BoardMessage) -> None:
    style = LEAD if message.tone is Tone.QUIET else HEADLINE
    if message.action_id:
        action = ACTIONS[message.action_id]
        width = button_width(kit, action.label, action.icon)
        text_width = kit.width(message.headline, style) + space.LARGE if message.headline else 0
        area = around(area.center, min(text_width + width, area.w), area.h)
        button_cell = pop_right(area, width, space.SMALL)
        button_rect = around(button_cell.center, width, BUTTON_HEIGHT)
        action_button(kit, navigator, message.action_id, button_rect, stands_alone=True)
    kit.paragraph(message.headline, area, style, _ink(kit, message.tone))


def _draw_card(kit: Kit, navigator: Navigator, area: FRect, message: BoardMessage) -> None:
    """Draw a card as wide as its text. Text that does not fit is wrapped and shrunk."""
    label = ACTIONS[message.action_id].label if message.action_id else ""
    icon_and_gap = HINT_ICON_SIZE + space.MEDIUM if message.tone is Tone.HINT else 0
    button_and_gap = button_width(kit, label) + space.MEDIUM if label else 0
    # One unit is added, so that rounding does not make the text wrap.
    text_width = max(kit.width(message.headline, HEADLINE), kit.width(message.detail, BODY)) + 1
    width = icon_and_gap + text_width + button_and_gap + 2 * space.LARGE
    card = around(area.center, min(width, area.w), area.h)
    draw_panel(kit, "message", f"{message.headline} {message.detail}", card)
    body = inset(card, space.LARGE, space.TINY)
    has_room_for_icon = width <= area.w
    if message.tone is Tone.HINT and has_room_for_icon:
        icon_cell = pop_left(body, HINT_ICON_SIZE, space.MEDIUM)
        kit.icon("hint", icon_cell.center, HINT_ICON_SIZE, kit.theme.gold)
    if label:
        cell = pop_right(body, button_width(kit, label), space.MEDIUM).move(space.TINY, 0)
        button_rect = around(cell.center, cell.w, BUTTON_HEIGHT)
        action_button(
            kit, navigator, message.action_id, button_rect, with_icon=False, control_id="offer"
        )
    _draw_headline_and_detail(kit, body, message)


def _draw_headline_and_detail(kit: Kit, body: FRect, message: BoardMessage) -> None:
    """Draw the headline above the detail. If `body` is not tall enough, both shrink alike."""
    headline_height = kit.height(message.headline, body.w, HEADLINE)
    needed_height = headline_height + kit.height(message.detail, body.w, BODY)
    body = around(body.center, body.w, min(needed_height, body.h))
    top = pop_top(body, body.h * headline_height / needed_height)
    kit.paragraph(message.headline, top, HEADLINE, _ink(kit, message.tone), LEFT)
    kit.paragraph(message.detail, body, BODY, kit.theme.muted, LEFT)


def _ink(kit: Kit, tone: Tone) -> Colour:
    theme = kit.theme
    inks = {Tone.QUIET: theme.muted, Tone.GOOD: theme.good, Tone.WARNING: theme.bad}
    return inks.get(tone, theme.ink)
