"""What all dialogs share: they take over the controls, and a click outside closes them."""

from abc import ABC, abstractmethod

from pygame import FRect

from hanoi.language.catalogue import tr
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, cut_right, cut_top, inset
from hanoi.ui.toolkit.drawing.styles import HEADING, LEFT
from hanoi.ui.toolkit.widgets.button import button
from hanoi.ui.toolkit.widgets.controls import Command, Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit

CARD_RADIUS, MENU_RADIUS = 22, 14
SHADOW_BLUR, SHADOW_OPACITY = 30, 0.3
TITLE_HEIGHT = 38
TITLED_EXTRA_HEIGHT = TITLE_HEIGHT + space.MEDIUM + 2 * space.HUGE  # What the body does not get.


class Dialog(ABC):
    """Something that is open above the screen. It owns whatever the user has done in it."""

    action_id = ""  # The action that opens it, whose key also closes it.
    first_focus = ""  # The id of the control that has the focus when it opens.
    resting_focus = ""  # Where the focus goes from a text field, if not back to the first.
    is_modal = True  # The screen behind it takes no clicks.
    hides_messages = False  # It takes the place of the count and the words above the board.
    passes_shortcuts = False  # A shortcut of the game closes it, and acts.

    @abstractmethod
    def lay_out(self, kit: Kit) -> None: ...

    def update(self) -> bool:
        """Catch up with the store. Return whether it has to be drawn again."""
        return False

    def use_key(self, chord: str) -> bool:
        """It sees each key before the focused control does. Returns whether it used it."""
        return False

    @property
    def bottom(self) -> float:
        """Its lower edge, if the screen behind should keep its cards below it. Otherwise 0."""
        return 0

    def room_for_board(self, window: FRect, towers: FRect) -> FRect | None:
        """Where the board must go so that `towers` are not covered. None leaves it in place."""
        return None


def add_card(kit: Kit, label: str, rect: FRect, radius: float = CARD_RADIUS) -> None:
    """A press outside the control "card" closes the dialog."""
    kit.add(Control("card", Role.DIALOG, label, rect, focusable=False, is_news=True))
    kit.shadow(rect, SHADOW_BLUR, SHADOW_OPACITY)
    kit.box(rect, kit.theme.card, radius)
    kit.outline(rect, kit.theme.line, radius, width=1)


def menu_card(kit: Kit, label: str, rect: FRect) -> FRect:
    """A card that drops from a button, moved into the window if need be. Returns its inside."""
    rect = rect.clamp(inset(kit.area, space.SMALL, space.SMALL))
    add_card(kit, label, rect, MENU_RADIUS)
    return inset(rect, space.SMALL, space.SMALL)


def titled_card(kit: Kit, title: str, width: float, height: float, close: Command) -> FRect:
    """A centred card over the dimmed screen, with a close button. Returns the room that is left."""
    kit.dim(kit.theme.scrim)
    size = min(width, kit.area.w - 2 * space.SMALL), min(height, kit.area.h - 2 * space.SMALL)
    rect = around(kit.area.center, *size)
    add_card(kit, title, rect)
    body = inset(rect, space.HUGE, space.HUGE)
    top = cut_top(body, TITLE_HEIGHT, space.MEDIUM).move(0, -space.TINY)
    corner = cut_right(top, TITLE_HEIGHT, space.SMALL).move(space.SMALL, 0)
    kit.text(title, top, HEADING, kit.theme.ink, LEFT)
    close_button(kit, corner, close)
    return body


def close_button(kit: Kit, rect: FRect, close: Command) -> None:
    name = tr("Close")
    button(
        kit,
        "close",
        rect,
        close,
        icon="close",
        fill=kit.theme.card,
        tip=f"{name}  (Esc)",
        name=name,
    )
