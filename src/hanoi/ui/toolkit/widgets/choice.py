"""Draws a row of options of which one is chosen, like a group of radio buttons."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import columns, inset
from hanoi.ui.toolkit.drawing.styles import LABEL
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit

PADDING = 3


class Option(NamedTuple):
    value: object
    label: str
    tip: str = ""


def choice(
    kit: Kit,
    id: str,
    rect: FRect,
    options: Sequence[Option],
    chosen: object,
    choose: Callable[[Any], object],
    *,
    quiet: bool = False,
) -> None:
    """Draw the options, and call `choose` with the value of an option when it is pressed.

    The option whose value is `chosen` is highlighted, in a paler colour if `quiet` is true.
    """
    theme = kit.theme
    chosen_fill = theme.accent_soft if quiet else theme.accent
    chosen_ink = theme.accent if quiet else theme.on_accent
    kit.box(rect, theme.control, space.CONTROL_RADIUS)
    cells = columns(inset(rect, PADDING, PADDING), len(options))
    for option, cell in zip(options, cells, strict=True):
        cell_id = f"{id}:{option.value}"
        is_chosen = option.value == chosen
        fill = chosen_fill if is_chosen else kit.with_hover_tint(cell_id, theme.control)
        ink = chosen_ink if is_chosen else theme.ink
        kit.box(cell, fill, space.INNER_RADIUS)
        kit.text(option.label, inset(cell, PADDING), LABEL, ink)
        press = partial(choose, option.value)
        kit.add(
            Control(
                cell_id, Role.OPTION, option.label, cell, press, tip=option.tip, is_chosen=is_chosen
            )
        )
