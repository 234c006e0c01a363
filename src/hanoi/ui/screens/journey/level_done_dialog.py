"""Shows the dialog after a level is won: its stars, its lesson, and buttons for what comes next.

The dialog lies over the top bar and the level's task, so that the tower and the code stay in view.

The Journey consists of the main chapters, called the road, and of optional chapters, called extras.
The dialog begins with a banner if the win finishes one of these three things:

    the course     The final levels of the road are won.
    the Journey    Every level is won, including the extras.
    a chapter      Every level of this chapter is won.
"""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from hanoi.core.message import Message, Plural
from hanoi.core.puzzle import DEFAULT_DISKS
from hanoi.journey.course import (
    FINAL_LEVELS,
    FUNCTION_LEVEL,
    LEVELS,
    ROAD_LEVELS,
    chapter_of,
    extra_after,
    level_after,
)
from hanoi.journey.level import Level
from hanoi.journey.tiles.function import SOLUTION, Gap, as_python
from hanoi.language.catalogue import tr, translate
from hanoi.play.stars import MAX_STARS
from hanoi.stepping.sources import FUNCTION_FROM_TILES
from hanoi.ui.screens import opening
from hanoi.ui.screens.dialogs.button_row import DialogButton, draw_choices
from hanoi.ui.screens.journey.written_function import run_on_a_tall_tower
from hanoi.ui.screens.parts.star_row import star_row
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, inset, pop_bottom, pop_left, pop_right, pop_top
from hanoi.ui.toolkit.drawing.styles import BODY, CAPTION, HEADING, HEADLINE, LEFT
from hanoi.ui.toolkit.widgets import clipboard
from hanoi.ui.toolkit.widgets.controls import Command
from hanoi.ui.toolkit.widgets.dialog import Dialog, draw_card
from hanoi.ui.toolkit.widgets.kit import Kit

WIDEST_CONTENT = 860
HEIGHT = 136
BANNER_HEIGHT = 32
STARS_WIDTH = 120
NOTE_HEIGHT = 20


class LevelWin(NamedTuple):
    level: Level
    stars: int
    rethink_prompt: Message | None  # If set, it replaces the lesson, and urges another try.
    three_star_advice: str  # This is shown if the win has fewer stars.
    ends_a_chapter: bool

    @property
    def words(self) -> str:
        return translate(self.rethink_prompt or self.level.lesson)


class LevelDoneDialog(Dialog):
    """Tells the player that a level is done.

    It sets two attributes of `Dialog`: `first_focus` (the id of the control that starts with the
    focus) and `passes_shortcuts` (whether a shortcut closes the dialog and then runs).
    """

    is_modal = False
    hides_messages = True

    def __init__(self, navigator: Navigator, win: LevelWin, again: Command) -> None:
        self._navigator = navigator
        self._win = win
        self._level = win.level
        self._again = again
        self._has_copied = False
        # In a level with a code editor the player may still be typing, so keys are not shortcuts.
        has_a_code_editor = bool(win.level.exercise)
        self.passes_shortcuts = not has_a_code_editor
        progress = navigator.store.progress.latest
        self._ends_the_course = win.level in FINAL_LEVELS and progress.has_finished(FINAL_LEVELS)
        self._has_banner = win.ends_a_chapter or self._ends_the_course
        self.first_focus = self._choices()[0].id

    def lay_out(self, kit: Kit) -> None:
        height = HEIGHT + BANNER_HEIGHT if self._has_banner else HEIGHT
        rect = pop_top(inset(kit.area, space.SMALL, space.TINY), height)
        stars = translate(Plural("{n} star", "{n} stars", n=self._win.stars))
        draw_card(kit, f"{stars}. {self._win.words}", rect)
        width = min(WIDEST_CONTENT, rect.w - 2 * space.LARGE)
        body = around(rect.center, width, rect.h - 2 * space.MEDIUM)
        if self._has_banner:
            self._draw_banner(kit, pop_top(body, BANNER_HEIGHT))
        buttons = pop_bottom(body, space.CONTROL_HEIGHT, space.SMALL)
        self._draw_stars_and_words(kit, body)
        draw_choices(kit, buttons, self._choices())

    def _draw_stars_and_words(self, kit: Kit, area: FRect) -> None:
        """Draw the stars on the left. Beside them goes the lesson, with any note under it."""
        stars_cell = pop_left(area, STARS_WIDTH, space.LARGE)
        star_row(kit, stars_cell, self._win.stars)
        if note := self._note():
            note_row = pop_bottom(area, NOTE_HEIGHT)
            kit.text(note, note_row, CAPTION, kit.theme.muted, LEFT)
        kit.paragraph(self._win.words, area, HEADLINE, kit.theme.ink, LEFT)

    def _draw_banner(self, kit: Kit, area: FRect) -> None:
        """Draw a trophy, what has been finished, and the stars earned in it."""
        progress = self._navigator.store.progress.latest
        chapter = chapter_of(self._level)
        if self._ends_the_course:
            title = tr("You have finished the course!")
            # The map of levels shows a larger total, with the extras. So this text names the road.
            stars, most = progress.stars_earned_and_possible(ROAD_LEVELS)
            count = tr("{n} of {most} stars on the road.", n=stars, most=most)
        elif progress.has_finished(LEVELS):
            title = tr("You have finished the Journey!")
            stars, most = progress.stars_earned_and_possible(LEVELS)
            count = tr("{n} of {most} stars.", n=stars, most=most)
        else:
            title = tr("Chapter finished: {chapter}!", chapter=chapter.title)
            stars, most = progress.stars_earned_and_possible(chapter.levels)
            count = tr("{n} of {most} stars.", n=stars, most=most)
        trophy_cell = pop_left(area, STARS_WIDTH, space.LARGE)
        kit.icon("trophy", trophy_cell.center, area.h, kit.theme.gold)
        count_cell = pop_right(area, kit.width(count, BODY), space.SMALL)
        kit.text(title, area, HEADING, kit.theme.accent, LEFT)
        kit.text(count, count_cell, BODY, kit.theme.muted)

    def _note(self) -> str:
        """Return a warning if the win is not stored, or else advice on getting three stars."""
        store = self._navigator.store
        if store.writer.failure and store.writer.waiting:
            return tr("This win is not stored yet, because saving fails.")
        return "" if self._win.stars == MAX_STARS else self._win.three_star_advice

    def _choices(self) -> list[DialogButton]:
        """Return the buttons. If the player is asked to think again, trying again comes first."""
        next_steps = self._next_steps()
        show_map = partial(self._navigator.show_tab, "journey")
        to_map = self._closing_button("to-map", tr("All levels"), show_map)
        if self._win.rethink_prompt:
            try_again = self._closing_button("again", tr("Try again"), self._again)
            return [try_again, *next_steps, to_map]
        play_again = self._closing_button("again", tr("Play again"), self._again)
        return [*next_steps, play_again, to_map]

    def _next_steps(self) -> list[DialogButton]:
        """Return the buttons that lead on from this level."""
        navigator = self._navigator
        steps = []
        if self._level is FUNCTION_LEVEL:  # The player has typed the whole recursive function.
            run = partial(run_on_a_tall_tower, navigator)
            steps.append(self._closing_button("tall-tower", tr("Run it on a tall tower"), run))
        if self._ends_the_course:
            show = partial(opening.open_certificate, navigator)
            steps.append(self._closing_button("certificate", tr("Your certificate"), show))
        if next_level := level_after(self._level):
            open_next = partial(opening.open_level, navigator, next_level)
            steps.append(self._closing_button("next", self._label_for(next_level), open_next))
        if extra := extra_after(self._level):
            label = tr("Extra: {chapter}", chapter=chapter_of(extra).title)
            open_extra = partial(opening.open_level, navigator, extra)
            steps.append(self._closing_button("extra", label, open_extra))
        has_built_the_whole_function_from_tiles = self._level.gaps == tuple(Gap)
        if has_built_the_whole_function_from_tiles:
            step = partial(
                opening.open_demonstration, navigator, DEFAULT_DISKS, FUNCTION_FROM_TILES
            )
            steps.append(self._closing_button("to-code", tr("Step through it"), step))
            label = tr("Copied") if self._has_copied else tr("Copy it as Python")
            steps.append(DialogButton("copy-python", label, self._copy_function))
        return steps

    def _closing_button(self, id: str, label: str, command: Command) -> DialogButton:
        """Return a button that closes the dialog, and then runs `command`."""
        return DialogButton(id, label, self._navigator.close_dialog_then(command))

    def _label_for(self, next_level: Level) -> str:
        chapter = chapter_of(next_level)
        if chapter is chapter_of(self._level):
            return tr("Next level")
        leaves_the_road = self._level in ROAD_LEVELS and next_level not in ROAD_LEVELS
        if leaves_the_road:
            return tr("Extra: {chapter}", chapter=chapter.title)
        return tr("Next chapter")

    def _copy_function(self) -> None:
        self._has_copied = clipboard.write(as_python(SOLUTION, self._level.puzzle.disks))
