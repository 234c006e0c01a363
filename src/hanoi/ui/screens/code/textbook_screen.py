"""The Code screen: the game in Play beside the textbook function, which may follow it."""

from functools import partial

from pygame import FRect

from hanoi.core.message import quoted
from hanoi.language.catalogue import tr
from hanoi.play.game import Assist
from hanoi.play.play_session import PlaySession
from hanoi.play.settings import CODE_LANGUAGES
from hanoi.stepping import textbook
from hanoi.stepping.program_state import ProgramState
from hanoi.stepping.sources import SOURCES, TextbookSource
from hanoi.stepping.stepper import Stepper
from hanoi.store.unsaved import UnsavedProgram, unsaved_programs
from hanoi.ui.screens.code.with_code import HEADER_HEIGHT, WithCode
from hanoi.ui.screens.parts import listing, transport
from hanoi.ui.screens.parts.action_button import action_button
from hanoi.ui.screens.parts.status import Badge
from hanoi.ui.screens.with_game import WithGame
from hanoi.ui.shell import exchange
from hanoi.ui.shell.actions import ACTIONS, tip_for
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Changed, Commands, Cost
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset
from hanoi.ui.toolkit.drawing.styles import BODY, CAPTION, LEFT
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.choice import Option, choice
from hanoi.ui.toolkit.widgets.kit import Kit

LANGUAGES_WIDTH = 250
UNSAVED_HEIGHT, MOST_UNSAVED = 28, 3
REASON_HEIGHT = 50
MOST_DISKS_WATCHED = 4  # On the plain tower, to begin with.


class TextbookScreen(WithGame, WithCode[PlaySession]):
    """Owns the stepper for the game that is on the board."""

    def __init__(self, state: Navigator, is_the_first: bool = True) -> None:
        super().__init__(state)
        self._stepper: Stepper | None = None
        self._stepped_game = ""
        self._unsaved = unsaved_programs(state.store)
        self._is_the_first = is_the_first

    @property
    def stepper(self) -> Stepper | None:
        """None if the function does not solve this puzzle, or would give a ranked game away."""
        return None if self._would_spoil_the_game else self._stepper_for_the_puzzle

    @property
    def _stepper_for_the_puzzle(self) -> Stepper | None:
        session = self.session
        if session.game.id != self._stepped_game:
            run = textbook.run_for(session.puzzle, self._function)
            self._stepper = Stepper(session, run, session.lay_solution) if run else None
            self._stepped_game = session.game.id
        return self._stepper

    @property
    def _function(self) -> TextbookSource:
        return SOURCES[self.state.settings.code_language]

    @property
    def _has_stars_to_lose(self) -> bool:
        game = self.session.game
        return game.assists <= {Assist.HINT} and not game.record_id

    @property
    def _would_spoil_the_game(self) -> bool:
        return self.session.game.unfinished and self._has_stars_to_lose

    def commands(self) -> Commands:
        commands = {**super().commands(), **self.code_commands()}
        if not self.trace:
            disks = min(self.session.puzzle.disks, MOST_DISKS_WATCHED)
            commands["watch"] = partial(self.state.open_place, "tower", disks, self._function)
            if self._has_stars_to_lose and not self.session.timeline.has_moves_ahead:
                commands["play"] = commands["watch"]  # It would solve the game, at their cost.
        if not self.trace and self._stepper_for_the_puzzle:
            commands["follow"] = self._follow
        return commands

    def enter(self) -> None:
        """The first time in a window, a program that was being edited comes back instead."""
        super().enter()
        is_the_first, self._is_the_first = self._is_the_first, False
        if is_the_first and self._unsaved and self._unsaved[0].is_open:
            self._reopen(self._unsaved[0])

    def costs(self) -> dict[str, Cost]:
        cost = Cost(1 if self.session.game.assists else 2, tr("leaves one star, and no rank"))
        return super().costs() | ({"follow": cost} if self._would_spoil_the_game else {})

    def catch_up(self) -> None:
        super().catch_up()
        self.session.shows_the_way = self.trace is not None

    def tick(self, seconds: float) -> Changed:
        if self._would_spoil_the_game:  # It can be played on here, so this is no pause.
            self.advance_clock(seconds)
        return super().tick(seconds)

    def labels(self, kit: Kit) -> list[Badge]:
        labels = super().labels(kit)
        if self.trace and self._has_stars_to_lose and not self.session.game.assists:
            words, tip = tr("A game played here is not ranked"), tr("Go to Play for stars")
            labels.append(Badge("cost", words, tip, kit.theme.surface, kit.theme.muted))
        return labels

    def set_language(self, language: str) -> None:
        self.state.settings.code_language = language
        stepper, run = self._stepper, textbook.run_for(self.session.puzzle, self._function)
        if stepper and run:
            stepper.show(run)

    def add_scrubber(self, kit: Kit, row: FRect) -> None:
        session, timeline = self.session, self.session.timeline
        last = timeline.length_when_solved if self.trace else timeline.length
        transport.add_scrubber(
            kit, self.state, row, last, session.go_to, kit.theme.accent, self.detours()
        )

    def add_card(self, kit: Kit, body: FRect) -> None:
        self._add_languages(kit, cut_top(body, HEADER_HEIGHT, space.SMALL))
        if self._unsaved:
            self._add_unsaved(kit, cut_top(body, UNSAVED_HEIGHT, space.SMALL))
        if self.trace:
            self.add_function(kit, body)
            return
        buttons = cut_bottom(body, space.CONTROL_HEIGHT, space.SMALL)
        if self._stepper_for_the_puzzle:
            self._add_follow(kit, cut_right(buttons, buttons.w * 0.42, space.SMALL))
        action_button(kit, self.state, "watch", buttons, fill=kit.theme.accent)
        reason = inset(cut_bottom(body, REASON_HEIGHT, space.SMALL), space.TINY)
        kit.paragraph(self._why_it_stands_still(), reason, BODY, kit.theme.muted, LEFT)
        at_rest = ProgramState(
            self._function.text, None, (), 0, 0, language=self._function.language
        )
        style = listing.style_to_fit(kit, at_rest.source, body.w, body.h)
        listing.add(kit, body, at_rest, style, self.scroll)

    def _add_follow(self, kit: Kit, cell: FRect) -> None:
        if self._would_spoil_the_game:
            action_button(kit, self.state, "follow", cell)
        else:
            label = tr("Back to its way")
            button(kit, "follow", cell, self._follow, label, tip=tip_for(label, "f"))

    def _why_it_stands_still(self) -> str:
        if not self._stepper_for_the_puzzle:
            return tr(
                "This function moves a whole tower, by the classic rules. Your game waits in Play."
            )
        if self._would_spoil_the_game:
            return tr(
                "If the function follows your game, it shows you the way: one star, and no rank."
            )
        return tr("The function never reaches this position: it takes the shortest way.")

    def _follow(self) -> None:
        """Let the function follow the game; or if it does, undo the moves that left its way."""
        if self._would_spoil_the_game:
            self.session.game.assists.add(Assist.PANEL)
        else:
            self.session.seek(self.session.timeline.last_unwasted())

    def _add_languages(self, kit: Kit, row: FRect) -> None:
        options = [Option(language, name) for language, name in CODE_LANGUAGES.items()]
        cell = cut_left(row, LANGUAGES_WIDTH, space.SMALL)
        choice(kit, "code", cell, options, self._function.language, self.set_language, quiet=True)
        for id in "open", "new":
            is_labelled = row.w > sum(
                button_width(kit, ACTIONS[other].label) for other in {id, "new"}
            )
            width = button_width(kit, ACTIONS[id].label) if is_labelled else HEADER_HEIGHT
            cell = cut_right(row, width, space.TINY)
            action_button(
                kit, self.state, id, cell, labelled=is_labelled, with_icon=not is_labelled
            )

    def _add_unsaved(self, kit: Kit, row: FRect) -> None:
        """Offer the programs that were closed with edits, a few at a time."""
        if later := self._unsaved[MOST_UNSAVED:]:
            turn = partial(setattr, self, "_unsaved", later + self._unsaved[:MOST_UNSAVED])
            cell = cut_right(row, HEADER_HEIGHT, space.TINY)
            button(kit, "more-unsaved", cell, turn, icon="right", name=tr("More"), tip=tr("More"))
        word = tr("Unsaved:")
        kit.text(
            word,
            cut_left(row, kit.width(word, CAPTION) + space.SMALL, space.TINY),
            CAPTION,
            kit.theme.muted,
        )
        for index, cell in enumerate(columns(row, MOST_UNSAVED, space.TINY)[: len(self._unsaved)]):
            program = self._unsaved[index]
            name = quoted(program.path.name if program.has_a_file else program.first_line, 16)
            button(kit, f"unsaved:{index}", cell, partial(self._reopen, program), name or "…")

    def _reopen(self, program: UnsavedProgram) -> None:
        exchange.open_program(self.state, program.path, typed="")
