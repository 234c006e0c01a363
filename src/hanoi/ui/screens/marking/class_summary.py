"""Draws the card at the left of a class's screen. From top to bottom, it has:

30 students               a title
12 of 30 marked           the progress, in words and as a bar
...                       the scoring panel, with a score for each group of students
[ Stop ]                  the main button
"""

from pygame import FRect

from hanoi.core.message import InContext, Plural
from hanoi.language.catalogue import tr, translate
from hanoi.marking.classes.homework import Homework
from hanoi.ui.screens.marking.scoring_panel import ScoringPanel
from hanoi.ui.screens.parts.action_button import action_button
from hanoi.ui.shell.actions import tip_for
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import inset, pop_bottom, pop_left, pop_top
from hanoi.ui.toolkit.drawing.styles import CAPTION, HEADING, LEFT
from hanoi.ui.toolkit.widgets.button import button
from hanoi.ui.toolkit.widgets.controls import Command
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.panel import draw_panel

TITLE_HEIGHT = 30
PROGRESS_HEIGHT = 22


class SummaryCard:
    def __init__(self, navigator: Navigator, homework: Homework, panel: ScoringPanel) -> None:
        self._navigator = navigator
        self._homework = homework
        self._panel = panel

    def draw(
        self, kit: Kit, card: FRect, number_of_scores: int, start_or_stop: Command | None
    ) -> None:
        """`start_or_stop` starts or stops the marking. It is None once everyone is marked."""
        title = translate(Plural("{n} student", "{n} students", n=len(self._homework.students)))
        body = _draw_titled_card(kit, card, title)
        # Each `pop_` call takes a strip off `body`, and the scoring panel gets what remains.
        text_row = pop_top(body, PROGRESS_HEIGHT, space.TINY)
        bar_row = pop_top(body, space.SMALL, space.SMALL)
        button_row = pop_bottom(body, space.CONTROL_HEIGHT, space.SMALL)
        self._draw_progress(kit, text_row, bar_row, number_of_scores)
        self._panel.draw(kit, body)
        self._draw_main_button(kit, button_row, start_or_stop)

    def _draw_progress(self, kit: Kit, text_row: FRect, bar_row: FRect, scored: int) -> None:
        """Say how many students are marked, or once all are, how many have a score.

        A marked student has no score if the marker has left their program to the teacher.
        """
        theme = kit.theme
        students = len(self._homework.students)
        marked = len(self._homework.marks)
        if marked == students:
            words = tr(
                "With a score: {n} · Waiting for yours: {rest}", n=scored, rest=students - scored
            )
            count, bar_colour, track_colour = scored, theme.good, theme.gold
        else:
            words = translate(self._homework.progress_message)
            count, bar_colour, track_colour = marked, theme.accent, theme.control

        line = inset(text_row, space.SMALL)
        kit.text(words, line, CAPTION, theme.muted, LEFT)
        # During the marking, a screen reader would read out every new count.
        if not self._homework.is_being_marked:
            kit.announce("progress", words, line)

        track = inset(bar_row, space.SMALL)
        kit.box(track, track_colour, space.TINY)
        if count:
            bar = pop_left(track, max(track.h, track.w * count / students))
            kit.box(bar, bar_colour, space.TINY)

    def _draw_main_button(self, kit: Kit, cell: FRect, start_or_stop: Command | None) -> None:
        """Draw Mark or Stop. Once all are marked, draw the button that opens the next student."""
        accent = kit.theme.accent
        if not start_or_stop:
            action_button(kit, self._navigator, "next-without-score", cell, fill=accent)
            return
        label, icon = translate(InContext("Mark", context="verb")), "play"
        if self._homework.is_being_marked:
            label, icon = tr("Stop"), "stop"
        button(kit, "run", cell, start_or_stop, label, icon, fill=accent, tip=tip_for(label, "f5"))


def draw_unpacking_card(kit: Kit, card: FRect) -> None:
    """Draw what stands in for the summary until the students are known."""
    _draw_titled_card(kit, card, tr("Unpacking…"))


def _draw_titled_card(kit: Kit, card: FRect, title: str) -> FRect:
    """Draw the card and its title, and return the room below the title."""
    draw_panel(kit, "summary", title, card)
    body = inset(card, space.MEDIUM, space.MEDIUM)
    title_row = pop_top(body, TITLE_HEIGHT)
    kit.text(title, inset(title_row, space.SMALL), HEADING, kit.theme.ink, LEFT)
    return body
