"""A bar that sums up a class by slip. Pressing a part of it shows only those students."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from hanoi.checking import Outcome
from hanoi.core.message import Plural
from hanoi.language.catalogue import say, tr
from hanoi.marking.classes.table import Kind, Rows, count_in_words, kinds_among
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import cut_left, cut_top
from hanoi.ui.toolkit.drawing.styles import LEFT, TAG
from hanoi.ui.toolkit.drawing.theme import Colour, mix
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit

SLIPS_BY_NAME = 2  # The commonest. The others share one part.
BAR_HEIGHT = 12

Kinds = frozenset[Kind]


class _Share(NamedTuple):
    id: str
    kinds: Kinds
    students: int
    words: str
    colour: Colour


def add(
    kit: Kit,
    area: FRect,
    rows: Rows,
    students: int,
    chosen: Kinds,
    choose: Callable[[Kinds], object],
) -> None:
    """Each part has room for its words. What is left over is shared out by the numbers."""
    shares = _shares(kit, rows)
    needs = [kit.width(share.words, TAG) + space.MEDIUM for share in shares]
    squeeze = min(1, area.w / max(1, sum(needs)))
    spare = area.w - sum(needs) * squeeze
    kit.box(FRect(area.x, area.y, area.w, BAR_HEIGHT), kit.theme.control, BAR_HEIGHT / 2)
    for share, need in zip(shares, needs, strict=True):
        cell, is_chosen = (
            cut_left(area, need * squeeze + spare * share.students / students),
            share.kinds == chosen,
        )
        press = partial(choose, frozenset() if is_chosen else share.kinds)
        tip = tr("Show everyone") if is_chosen else tr("Show only these")
        kit.add(
            Control(
                share.id, Role.OPTION, share.words, cell.copy(), press, tip=tip, is_chosen=is_chosen
            )
        )
        cell.w -= space.TINY
        colour = (
            mix(share.colour, kit.theme.surface, 0.7) if chosen and not is_chosen else share.colour
        )
        kit.box(cut_top(cell, BAR_HEIGHT, space.TINY), kit.tinted(share.id, colour), BAR_HEIGHT / 2)
        kit.text(share.words, cell, TAG, kit.theme.accent if is_chosen else kit.theme.muted, LEFT)


def _shares(kit: Kit, rows: Rows) -> list[_Share]:
    theme, counts = kit.theme, dict(kinds_among(rows))
    slips = [kind for kind in counts if kind not in (Outcome.OPTIMAL, Outcome.UNREADABLE)]
    named = slips if len(slips) <= SLIPS_BY_NAME + 1 else slips[:SLIPS_BY_NAME]

    def share_of(kind: Kind, colour: Colour) -> _Share:
        n = counts.get(kind, 0)
        return _Share(f"slip:{kind}", frozenset([kind]), n, count_in_words(kind, n), colour)

    others = frozenset(slips) - set(named)
    n, pale = sum(counts[kind] for kind in others), mix(theme.bad, theme.surface, 0.45)
    shares = [
        share_of(Outcome.OPTIMAL, theme.good),
        *(share_of(kind, theme.bad) for kind in named),
        _Share(
            "slip:others", others, n, say(Plural("{n} other slip", "{n} other slips", n=n)), pale
        ),
        share_of(Outcome.UNREADABLE, theme.gold),
    ]
    return [share for share in shares if share.students]
