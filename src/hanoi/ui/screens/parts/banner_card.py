"""Draws the banner, which shows feedback or an error over the screen until it is dismissed."""

from pygame import FRect

from hanoi.language.catalogue import tr, translate
from hanoi.ui.screens.parts import top_bar
from hanoi.ui.shell.actions import tip_for
from hanoi.ui.shell.banner import Banner
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, inset, pop_right
from hanoi.ui.toolkit.drawing.styles import BODY, LEFT
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.panel import RADIUS, draw_panel

MAX_WIDTH = 760


def draw(kit: Kit, banner: Banner) -> None:
    """Draw the banner under the top bar, if it has a message."""
    if not banner.message:
        return
    words = translate(banner.message)
    label = tr("OK")
    width = min(MAX_WIDTH, kit.area.w - 2 * space.LARGE)
    ok_width = button_width(kit, label)
    words_width = width - ok_width - 3 * space.LARGE  # There are two margins and one gap.
    words_height = kit.height(words, words_width, BODY)
    height = max(words_height, space.CONTROL_HEIGHT) + 2 * space.SMALL
    card = FRect(kit.area.centerx - width / 2, top_bar.HEIGHT + space.TINY, width, height)
    draw_panel(kit, "banner", words, card)
    kit.announce("banner-text", words, card)
    is_an_error = not banner.feedback
    kit.outline(card, kit.theme.bad if is_an_error else kit.theme.accent, RADIUS)
    body = inset(card, space.LARGE, space.SMALL)
    ok_cell = pop_right(body, ok_width, space.LARGE)
    ok_rect = around(ok_cell.center, ok_width, space.CONTROL_HEIGHT)
    kit.paragraph(words, body, BODY, kit.theme.ink, LEFT)
    button(kit, "banner-ok", ok_rect, banner.dismiss, label, tip=tip_for(label, "esc"))
