"""Finds a place for `WinDialog` where it does not cover the towers that the player has built.

The dialog goes above the towers, or else to their left, or else to their right. If none of those
places is large enough, the board moves to the right of the window to make room.
"""

from pygame import FRect

from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around

MAX_WIDTH = 680
MIN_WIDTH = 490
MAX_HEIGHT = 392
MIN_HEIGHT = 340
TOP = 68  # The dialog stays below the top bar.
# The dialog's top margin is this share of the height that the dialog leaves unused. So above the
# towers it is centred, and beside them it stays near the top.
TOP_MARGIN_SHARE_ABOVE = 1 / 2
TOP_MARGIN_SHARE_BESIDE = 1 / 8


def dialog_rect(window: FRect, towers: FRect) -> FRect:
    """Return the dialog's rectangle. As a last resort, that is the middle of the window."""
    return _rect_clear_of(window, towers) or around(window.center, MIN_WIDTH, MAX_HEIGHT)


def room_for_board(window: FRect, towers: FRect) -> FRect | None:
    """Return where the board must move to, or None if the dialog fits without that."""
    if _rect_clear_of(window, towers):
        return None
    dialog_and_margins = min(max(window.w / 2, MIN_WIDTH), MAX_WIDTH) + 2 * space.LARGE
    return FRect(window.x + dialog_and_margins, window.y, window.w - dialog_and_margins, window.h)


def _rect_clear_of(window: FRect, towers: FRect) -> FRect | None:
    """Return a rectangle for the dialog above or beside the towers, or None if none fits."""
    room = FRect(window.x, TOP, window.w, window.bottom - TOP)
    above = FRect(room.x, room.y, room.w, towers.top - room.y)
    left = FRect(room.x, room.y, towers.left - room.x, room.h)
    right = FRect(towers.right, room.y, room.right - towers.right, room.h)
    candidates = (
        (above, TOP_MARGIN_SHARE_ABOVE),
        (left, TOP_MARGIN_SHARE_BESIDE),
        (right, TOP_MARGIN_SHARE_BESIDE),
    )
    for free, top_margin_share in candidates:
        width = min(free.w - 2 * space.LARGE, MAX_WIDTH)
        height = min(free.h - space.SMALL, MAX_HEIGHT)
        if width >= MIN_WIDTH and height >= MIN_HEIGHT:
            spare_height = free.h - height
            top_margin = spare_height * top_margin_share
            return FRect(free.centerx - width / 2, free.y + top_margin, width, height)
    return None
