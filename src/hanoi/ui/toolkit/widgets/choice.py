"""A row of options, one of them lit."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import columns, inset
from hanoi.ui.toolkit.drawing.styles import LABEL
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit

RIM = 3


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
    """Each option is a control, "id:value". A `quiet` choice is lit in a soft colour."""
    theme = kit.theme
    lit_fill = theme.accent_soft if quiet else theme.accent
    lit_ink = theme.accent if quiet else theme.on_accent
    kit.box(rect, theme.control, space.CONTROL_RADIUS)
    for option, cell in zip(options, columns(inset(rect, RIM, RIM), len(options)), strict=True):
        cell_id, lit = f"{id}:{option.value}", option.value == chosen
        kit.box(cell, lit_fill if lit else kit.tinted(cell_id, theme.control), space.INNER_RADIUS)
        kit.text(option.label, inset(cell, RIM), LABEL, lit_ink if lit else theme.ink)
        press = partial(choose, option.value)
        kit.add(
            Control(cell_id, Role.OPTION, option.label, cell, press, tip=option.tip, is_chosen=lit)
        )
