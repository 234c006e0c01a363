"""Provides the base class of dialogs, and the cards that dialogs are drawn on."""

from abc import ABC, abstractmethod

from pygame import FRect

from hanoi.language.catalogue import tr
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, inset, pop_right, pop_top
from hanoi.ui.toolkit.drawing.styles import HEADING, LEFT
from hanoi.ui.toolkit.widgets.button import button
from hanoi.ui.toolkit.widgets.controls import Command, Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit

CARD_ID = "card"  # Every dialog has a control with this id, which covers all of it.
CARD_RADIUS = 22
MENU_RADIUS = 14
SHADOW_BLUR = 30
SHADOW_OPACITY = 0.3
TITLE_HEIGHT = 38
# A titled card is this much taller than its contents.
TITLED_EXTRA_HEIGHT = TITLE_HEIGHT + space.MEDIUM + 2 * space.HUGE


class Dialog(ABC):
    """A dialog or menu opens above a screen, and a click outside it closes it.

    Subclasses override the attributes below as they need.
    """

    action_id = ""  # This is the id of the action that opens it. That action's key also closes it.
    first_focus = ""  # The control with this id has the focus when the dialog opens.
    default_focus = ""  # If set, this control gets the focus when a click leaves a text field.
    is_modal = True  # If true, the screen behind the dialog takes no clicks.
    hides_messages = False  # If true, the move count and the message above the board are hidden.
    passes_shortcuts = False  # If true, a shortcut of the game closes the dialog and then runs.

    @abstractmethod
    def lay_out(self, kit: Kit) -> None: ...

    def update(self) -> bool:
        """Reload any data that has changed. Return whether the dialog must be drawn again."""
        return False

    def use_key(self, chord: str) -> bool:
        """Handle a key before the focused control sees it. Return whether the key was used."""
        return False

    def room_for_board(self, window: FRect, towers: FRect) -> FRect | None:
        """Return where the board must move to keep the `towers` of disks in view, or None."""
        return None


def draw_card(kit: Kit, label: str, rect: FRect, radius: float = CARD_RADIUS) -> None:
    """Draw a dialog's background. A press outside this rectangle closes the dialog."""
    kit.add(Control(CARD_ID, Role.DIALOG, label, rect, focusable=False, announces_changes=True))
    kit.shadow(rect, SHADOW_BLUR, SHADOW_OPACITY)
    kit.box(rect, kit.theme.card, radius)
    kit.outline(rect, kit.theme.line, radius, width=1)


def menu_card(kit: Kit, label: str, rect: FRect) -> FRect:
    """Draw a menu's background, moved to fit in the window. Return the area for its items."""
    rect = rect.clamp(inset(kit.area, space.SMALL, space.SMALL))
    draw_card(kit, label, rect, MENU_RADIUS)
    return inset(rect, space.SMALL, space.SMALL)


def titled_card(kit: Kit, title: str, width: float, height: float, close: Command) -> FRect:
    """Dim the screen and draw a centred card with a title. Return the area for its contents."""
    kit.dim(kit.theme.scrim)
    size = min(width, kit.area.w - 2 * space.SMALL), min(height, kit.area.h - 2 * space.SMALL)
    rect = around(kit.area.center, *size)
    draw_card(kit, title, rect)
    body = inset(rect, space.HUGE, space.HUGE)
    # The title and the square close button are nudged into the card's margin.
    top = pop_top(body, TITLE_HEIGHT, space.MEDIUM).move(0, -space.TINY)
    corner = pop_right(top, TITLE_HEIGHT, space.SMALL).move(space.SMALL, 0)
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
