"""Describes one control, or one line of a text field, as a node of the AccessKit library.

For example, the Undo button becomes a node with the role BUTTON, the label "Undo", its rectangle,
and the actions FOCUS and CLICK. `tree.py` puts the nodes together.
"""

import re
from typing import Any

import accesskit
from accesskit import Action, Node

from hanoi.core.message import printable
from hanoi.ui.toolkit.widgets.controls import Control, Role

_ROLES = {
    Role.BUTTON: accesskit.Role.BUTTON,
    Role.OPTION: accesskit.Role.RADIO_BUTTON,
    Role.FIELD: accesskit.Role.MULTILINE_TEXT_INPUT,
    Role.SLIDER: accesskit.Role.SLIDER,
    Role.LIST: accesskit.Role.LIST_BOX,
    Role.ROW: accesskit.Role.LIST_BOX_OPTION,
    Role.PICTURE: accesskit.Role.IMAGE,
    Role.NOTE: accesskit.Role.LABEL,
    Role.TEXT: accesskit.Role.LABEL,
    Role.GROUP: accesskit.Role.GROUP,
    Role.DIALOG: accesskit.Role.DIALOG,
}
# This matches a word or any other character. AccessKit stores a word's length in one byte.
_WORD = re.compile(r"\w{1,255}|.", re.DOTALL)


def node_for_line(line: str) -> Any:
    """Return a node for a line of text, which can be read by letter and by word."""
    node = Node(accesskit.Role.TEXT_RUN)
    node.set_value(line.encode(errors="replace").decode())  # AccessKit refuses lone surrogates.
    node.set_character_lengths([len(letter.encode(errors="replace")) for letter in line])
    node.set_word_lengths([len(word) for word in _WORD.findall(line)])
    return node


def node_for_control(control: Control, name: str, pixels_per_unit: float) -> Any:
    """Return a node with this name, and the control's bounds, state and actions."""
    node = Node(_ROLES[control.role])
    rect = control.rect
    printable_name = printable(name, limit=len(name))
    if control.role in (Role.NOTE, Role.TEXT):  # AccessKit keeps plain text in a node's value.
        node.set_value(printable_name)
    else:
        node.set_label(printable_name)
    node.set_bounds(
        accesskit.Rect(*(side * pixels_per_unit for side in (*rect.topleft, *rect.bottomright)))
    )
    node.add_action(Action.FOCUS)
    if control.press:
        node.add_action(Action.CLICK)
    elif control.role is Role.BUTTON:
        node.set_disabled()
    if control.tip:
        node.set_description(printable(control.tip, limit=len(control.tip)))
    if control.is_chosen is not None and control.role is Role.ROW:
        node.set_selected(control.is_chosen)
    elif control.is_chosen is not None:
        node.set_toggled(accesskit.Toggled.TRUE if control.is_chosen else accesskit.Toggled.FALSE)
    if control.value:  # The control is a slider.
        value, maximum = control.value
        node.set_numeric_value(float(value))
        node.set_min_numeric_value(0)
        node.set_max_numeric_value(float(maximum))
        node.add_action(Action.INCREMENT)
        node.add_action(Action.DECREMENT)
    return node
