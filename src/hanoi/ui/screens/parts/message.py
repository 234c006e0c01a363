"""What there is to say above the board: a bare line, or a card if there is more to it."""

from enum import Enum, auto
from typing import NamedTuple

from pygame import FRect

from hanoi.language.catalogue import say
from hanoi.play.session import Session
from hanoi.ui.screens.parts.action_button import action_button
from hanoi.ui.shell.actions import ACTIONS
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, cut_left, cut_right, cut_top, inset
from hanoi.ui.toolkit.drawing.styles import BODY, HEADLINE, LEAD, LEFT
from hanoi.ui.toolkit.drawing.theme import Colour
from hanoi.ui.toolkit.widgets.button import button_width
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.plate import plate

HEIGHT = 72
BUTTON_HEIGHT = 38
BULB = 26


class Tone(Enum):
    QUIET = auto()
    PLAIN = auto()
    GOOD = auto()
    WARNING = auto()
    HINT = auto()


class Words(NamedTuple):
    headline: str
    tone: Tone
    detail: str = ""
    action_id: str = ""  # For a button beside them.


def answer_of(session: Session) -> Words | None:
    """Return the answer to the last command, or a hint."""
    notice, hint = session.notice, session.hint
    if notice:
        tone = Tone.WARNING if notice.warning else Tone.HINT if notice.offers_hint else Tone.PLAIN
        detail = say(notice.detail) if notice.detail else ""
        return Words(say(notice.message), tone, detail, "hint" if notice.offers_hint else "")
    if hint:
        action_id = "" if hint.is_next_move else "show-me"
        return Words(say(hint.headline), Tone.HINT, say(hint.detail), action_id)
    return None


def add(kit: Kit, navigator: Navigator, area: FRect, words: Words | None) -> None:
    area = inset(area, space.LARGE, space.TINY).move(0, space.TINY)
    if words:
        kit.announce("said", f"{words.headline} {words.detail}".strip(), area)
    if words and words.detail:
        _add_card(kit, navigator, area, words)
    elif words:
        _add_line(kit, navigator, area, words)


def _add_line(kit: Kit, navigator: Navigator, area: FRect, words: Words) -> None:
    style = LEAD if words.tone is Tone.QUIET else HEADLINE
    if words.action_id:
        action = ACTIONS[words.action_id]
        width = button_width(kit, action.label, action.icon)
        text_width = kit.width(words.headline, style) + space.LARGE if words.headline else 0
        area = around(area.center, min(text_width + width, area.w), area.h)
        place = around(cut_right(area, width, space.SMALL).center, width, BUTTON_HEIGHT)
        action_button(kit, navigator, words.action_id, place, fill=kit.theme.surface)
    kit.paragraph(words.headline, area, style, _ink(kit, words.tone))


def _add_card(kit: Kit, navigator: Navigator, area: FRect, words: Words) -> None:
    """As wide as its words need. Where they do not fit, they wrap and shrink."""
    label = ACTIONS[words.action_id].label if words.action_id else ""
    bulb_width = BULB + space.MEDIUM if words.tone is Tone.HINT else 0
    action_width = button_width(kit, label) + space.MEDIUM if label else 0
    text_width = max(kit.width(words.headline, HEADLINE), kit.width(words.detail, BODY)) + 1
    width = bulb_width + text_width + action_width + 2 * space.LARGE
    card = around(area.center, min(width, area.w), area.h)
    plate(kit, "message", f"{words.headline} {words.detail}", card)
    body = inset(card, space.LARGE, space.TINY)
    if bulb_width and width <= area.w:
        kit.icon("hint", cut_left(body, BULB, space.MEDIUM).center, BULB, kit.theme.gold)
    if label:
        cell = cut_right(body, action_width - space.MEDIUM, space.MEDIUM).move(space.TINY, 0)
        place = around(cell.center, cell.w, BUTTON_HEIGHT)
        action_button(kit, navigator, words.action_id, place, with_icon=False, control_id="offer")
    headline_height = kit.height(words.headline, body.w, HEADLINE)
    needed = headline_height + kit.height(words.detail, body.w, BODY)
    body = around(body.center, body.w, min(needed, body.h))
    top = cut_top(body, body.h * headline_height / needed)
    kit.paragraph(words.headline, top, HEADLINE, _ink(kit, words.tone), LEFT)
    kit.paragraph(words.detail, body, BODY, kit.theme.muted, LEFT)


def _ink(kit: Kit, tone: Tone) -> Colour:
    theme = kit.theme
    inks = {Tone.QUIET: theme.muted, Tone.GOOD: theme.good, Tone.WARNING: theme.bad}
    return inks.get(tone, theme.ink)
