"""Draws a row of three stars, in which the earned stars are gold."""

from pygame import FRect

from hanoi.core.message import Plural
from hanoi.language.catalogue import translate
from hanoi.play.stars import MAX_STARS
from hanoi.ui.toolkit.drawing.layout import columns
from hanoi.ui.toolkit.drawing.theme import mix
from hanoi.ui.toolkit.widgets.kit import Kit

UNEARNED_STRENGTH = 0.55  # An unearned star has this much grey mixed into the background.


def star_row(kit: Kit, rect: FRect, earned: int) -> None:
    """Draw the stars as large as the width of `rect` allows."""
    kit.tell_screen_reader(translate(Plural("{n} star", "{n} stars", n=earned)), rect)
    unearned = mix(kit.theme.card, kit.theme.faint, UNEARNED_STRENGTH)
    for index, cell in enumerate(columns(rect, MAX_STARS)):
        kit.icon("star", cell.center, cell.w, kit.theme.gold if index < earned else unearned)
