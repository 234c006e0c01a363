"""Draws the row of buttons at the bottom of a dialog."""

from typing import NamedTuple

from pygame import FRect

from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import pop_left
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.controls import Command
from hanoi.ui.toolkit.widgets.kit import Kit


class DialogButton(NamedTuple):
    id: str
    label: str
    command: Command


def draw_choices(kit: Kit, row: FRect, choices: list[DialogButton]) -> None:
    """Draw a button for each choice, widened equally to fill `row`. The first is highlighted."""
    widths = [button_width(kit, choice.label) for choice in choices]
    extra_width = (row.w - sum(widths) - space.SMALL * (len(choices) - 1)) / len(choices)
    for choice, width in zip(choices, widths, strict=True):
        fill = kit.theme.accent if choice is choices[0] else None
        cell = pop_left(row, width + extra_width, space.SMALL)
        button(kit, choice.id, cell, choice.command, choice.label, fill=fill)
