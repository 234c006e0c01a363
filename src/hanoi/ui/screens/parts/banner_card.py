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
    ok_width = button_width(kit, label)

    def card_within(room: FRect) -> FRect:
        width = min(MAX_WIDTH, room.w - 2 * space.LARGE)
        words_width = width - ok_width - 3 * space.LARGE  # There are two margins and one gap.
        height = max(kit.height(words, words_width, BODY), space.CONTROL_HEIGHT) + 2 * space.SMALL
        return FRect(room.centerx - width / 2, top_bar.HEIGHT + space.TINY, width, height)

    card = card_within(kit.area)
    # The banner often reports on saving, so it keeps left of the button with which to save again.
    save_button = kit.controls.find("save")
    if save_button and card.colliderect(save_button.rect):
        card = card_within(FRect(0, 0, save_button.rect.left, kit.area.h))
    draw_panel(kit, "banner", words, card)
    kit.announce("banner-text", words, card)
    # A message that is not feedback is an error.
    kit.outline(card, kit.theme.accent if banner.feedback else kit.theme.bad, RADIUS)
    body = inset(card, space.LARGE, space.SMALL)
    ok_cell = pop_right(body, ok_width, space.LARGE)
    ok_rect = around(ok_cell.center, ok_width, space.CONTROL_HEIGHT)
    kit.paragraph(words, body, BODY, kit.theme.ink, LEFT)
    button(kit, "banner-ok", ok_rect, banner.dismiss, label, tip=tip_for(label, "esc"))
