"""The Code screen: the game in Play beside the textbook function that solves it."""

from functools import partial

from pygame import FRect

from hanoi.core.rules import CLASSIC
from hanoi.language.catalogue import tr
from hanoi.play.hints import subgoals
from hanoi.play.play_session import PlaySession
from hanoi.play.settings import CODE_LANGUAGES
from hanoi.recursion import textbook
from hanoi.recursion.stepper import Stepper
from hanoi.ui.drawing import space
from hanoi.ui.drawing.layout import around, cut_bottom, cut_left, cut_top, inset
from hanoi.ui.drawing.styles import BODY, CAPTION, LEAD, LEFT, RIGHT
from hanoi.ui.parts import calls, listing, transport
from hanoi.ui.place import Commands
from hanoi.ui.places.with_code import HEADER_HEIGHT, LISTING_SHARE, WithCode
from hanoi.ui.places.with_game import WithGame
from hanoi.ui.state import State
from hanoi.ui.widgets.button import button, button_width
from hanoi.ui.widgets.choice import Option, choice
from hanoi.ui.widgets.kit import Kit
from hanoi.ui.widgets.scroll_list import Scroll

LANGUAGES_WIDTH = 270
INTRODUCTION_HEIGHT, SUBGOAL_HEIGHT = 74, 38


class CodePlace(WithGame, WithCode[PlaySession]):
    """Owns the stepper for the game that is on the board."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._scroll = Scroll()
        self._stepper: Stepper | None = None
        self._stepped_game = ""

    @property
    def stepper(self) -> Stepper | None:
        """None if the textbook function does not apply."""
        session = self.session
        if session.game.id != self._stepped_game:
            run = textbook.run_for(session.puzzle, self.state.settings.code_language)
            self._stepper = Stepper(session, run, session.lay_solution) if run else None
            self._stepped_game = session.game.id
        return self._stepper

    def enter(self) -> None:
        self.session.shows_the_function = True

    def commands(self) -> Commands:
        return {**super().commands(), **self.code_commands()}

    def set_language(self, language: str) -> None:
        self.state.settings.code_language = language
        if self.stepper and (run := textbook.run_for(self.session.puzzle, language)):
            self.stepper.show(run)

    def add_scrubber(self, kit: Kit, row: FRect) -> None:
        session, timeline = self.session, self.session.timeline
        last = timeline.length_when_solved if self.trace else timeline.length
        transport.add_scrubber(
            kit, self.state, row, last, session.go_to, kit.theme.accent, self.detours()
        )

    def add_card(self, kit: Kit, body: FRect) -> None:
        trace = self.trace
        if trace and self.stepper and (outermost := self.stepper.run.outermost_call):
            self._add_languages(kit, cut_top(body, HEADER_HEIGHT, space.SMALL))
            buttons = cut_bottom(body, space.CONTROL_HEIGHT, space.SMALL)
            style = listing.style_to_fit(kit, trace.source, body.w, body.h * LISTING_SHARE)
            source = cut_top(body, listing.height(trace.source, style), space.TINY)
            listing.add(kit, source, trace, style, self._scroll)
            calls.add(kit, inset(body, space.TINY), trace, outermost, style)
            self.add_step_buttons(kit, buttons)
        elif self.session.puzzle.rules.is_classic:
            self._add_subgoals(kit, body)
        else:
            start = partial(self.session.set_rules, CLASSIC)
            label = tr("Switch to Classic")
            place = around(body.center, button_width(kit, label), space.CONTROL_HEIGHT)
            above = FRect(body.x, place.y - INTRODUCTION_HEIGHT, body.w, INTRODUCTION_HEIGHT)
            words = tr("The function on this screen is for the classic rules.")
            kit.paragraph(words, above, LEAD, kit.theme.muted)
            button(kit, "classic", place, start, label, fill=kit.theme.accent)

    def _add_languages(self, kit: Kit, row: FRect) -> None:
        options = [Option(language, name) for language, name in CODE_LANGUAGES.items()]
        cell, chosen = (
            cut_left(row, LANGUAGES_WIDTH, space.SMALL),
            self.state.settings.code_language,
        )
        choice(kit, "code", cell, options, chosen, self.set_language, quiet=True)
        invitation = tr("Or drop your own program here")
        if kit.width(invitation, CAPTION) <= row.w:
            kit.text(invitation, row, CAPTION, kit.theme.muted, RIGHT)

    def _add_subgoals(self, kit: Kit, area: FRect) -> None:
        """In a position that the function never reaches: the same idea, from here."""
        theme, session = kit.theme, self.session
        if session.timeline.solved:
            kit.paragraph(tr("Every disk is where it belongs."), area, LEAD, theme.good)
            return
        if self.stepper:
            back = partial(session.seek, session.timeline.last_unwasted())
            cell = cut_bottom(area, space.CONTROL_HEIGHT, space.SMALL)
            button(kit, "return", cell, back, tr("Back to the textbook path"))
        words = tr(
            "The textbook function never reaches this position. The same idea works from here:"
        )
        introduction = inset(cut_top(area, INTRODUCTION_HEIGHT), space.SMALL)
        kit.paragraph(words, introduction, BODY, theme.muted, LEFT)

        *aims, now = (subgoal.move._asdict() for subgoal in subgoals(session.timeline.puzzle_left))
        lines = [tr("The aim: disk {disk} from {source} to {target}", **aim) for aim in aims[:1]]
        lines += [
            tr("Before that: disk {disk} from {source} to {target}", **aim) for aim in aims[1:]
        ]
        room = int(area.h // SUBGOAL_HEIGHT) - 1
        if len(lines) > room:
            lines[room - 1 :] = ["…"]
        for line in lines:
            kit.text(line, inset(cut_top(area, SUBGOAL_HEIGHT), space.SMALL), LEAD, theme.ink, LEFT)
        row = cut_top(area, SUBGOAL_HEIGHT)
        kit.box(row, theme.accent_soft, space.INNER_RADIUS)
        line = tr("Now: disk {disk} from {source} to {target}", **now)
        kit.text(line, inset(row, space.SMALL), LEAD, theme.accent, LEFT)
