"""Shows the player's game beside the textbook's recursive function. The Code tab starts here.

The function "follows" the game when it highlights the line that makes the next move. That shows
the player the solution. So in a game that can still earn stars, it follows only when asked to.

The screen also lists the user's own programs that were closed with unsaved edits.
"""

from functools import partial

from pygame import FRect

from hanoi.core.message import printable
from hanoi.language.catalogue import tr
from hanoi.play.game import Assist
from hanoi.play.play_session import PlaySession
from hanoi.play.settings import CODE_LANGUAGES
from hanoi.stepping import textbook
from hanoi.stepping.program_state import ProgramState
from hanoi.stepping.sources import SOURCES, TextbookSource
from hanoi.stepping.stepper import Stepper
from hanoi.store.unsaved_programs import UnsavedProgram, unsaved_programs
from hanoi.ui.board.scene import Scene
from hanoi.ui.screens import opening
from hanoi.ui.screens.board_screen import BoardScreen
from hanoi.ui.screens.parts import code_card
from hanoi.ui.screens.parts.action_button import action_button
from hanoi.ui.screens.parts.code_layout import CodeLayout, open_side_panel
from hanoi.ui.screens.parts.current_game import CurrentGame
from hanoi.ui.screens.parts.playback_controls import Track
from hanoi.ui.screens.parts.status import Badge
from hanoi.ui.screens.parts.stepper_view import StepperView
from hanoi.ui.shell import import_export
from hanoi.ui.shell.actions import ACTIONS, tip_for
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Changed, Commands, Cost, Part
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset
from hanoi.ui.toolkit.drawing.styles import BODY, CAPTION, LEFT
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.choice import Option, choice
from hanoi.ui.toolkit.widgets.kit import Kit

LANGUAGES_WIDTH = 250
UNSAVED_HEIGHT = 28
MOST_UNSAVED_SHOWN = 3
LONGEST_UNSAVED_NAME = 16
REASON_HEIGHT = 50
FOLLOW_BUTTON_SHARE = 0.42  # The button takes this fraction of the width of its row.
MOST_DISKS_DEMONSTRATED = 4  # A demonstration starts with at most this many disks.


class TextbookScreen(BoardScreen[PlaySession]):
    """The function follows the game, except in three cases.

    1. The function cannot solve this puzzle, such as one with four pegs. `_stepper_for_the_game`
       then returns None.
    2. The game is under way and can still earn stars, so following would give the solution away.
       `_would_spoil_the_game` is then true. A game with no moves yet is not under way.
    3. The player has reached a position that is not on the function's shortest way.

    The "follow" command ends the second or the third case. A `Stepper` knows which line runs next,
    and `self.stepper_view` is the view that draws it, with the buttons to step.
    """

    tab = "code"

    def __init__(self, navigator: Navigator, *, reopens_last_program: bool) -> None:
        """With `reopens_last_program`, a program left open with edits replaces this screen."""
        super().__init__(navigator, navigator.play_board)
        self.stepper_view = StepperView(navigator, self.board, self._allowed_stepper)
        self._game = CurrentGame(navigator)
        self._stepper: Stepper | None = None
        self._stepper_game_id = ""  # The stepper was made for this game.
        self._unsaved = unsaved_programs(navigator.store)
        self._reopens_last_program = reopens_last_program

    def commands(self) -> Commands:
        commands = self._game.commands() | self.stepper_view.commands()
        commands["panel"] = partial(open_side_panel, self.navigator)
        if self._is_following:
            return commands
        commands["watch"] = self._open_demonstration
        if self._has_stars_to_lose and not self.session.timeline.has_moves_ahead:
            # The usual Play button would solve the game, and the player would lose the stars.
            commands["play"] = self._open_demonstration
        if self._stepper_for_the_game():
            commands["follow"] = self._follow
        return commands

    def costs(self) -> dict[str, Cost]:
        costs = self._game.costs()
        if self._would_spoil_the_game:
            # Following leaves one star of the three. A hint has cost one of the other two already.
            stars_lost = 1 if self.session.game.assists else 2
            costs["follow"] = Cost(stars_lost, tr("leaves one star, and no rank"))
        return costs

    def enter(self) -> None:
        self.sync()
        if self._reopens_last_program:
            self._reopens_last_program = False
            if self._unsaved and self._unsaved[0].is_open:
                self._reopen(self._unsaved[0])

    def sync(self) -> None:
        super().sync()
        self.stepper_view.sync()
        self._game.sync()
        self.session.solution_is_visible = self._is_following

    def tick(self, seconds: float) -> Changed:
        # The player can go on with a game for stars on this screen, so its clock keeps running.
        if self._would_spoil_the_game:
            self._game.advance_clock(seconds)
        return super().tick(seconds)

    def prepare_for_typing(self) -> bool:
        return self._game.is_about_to_ask_for_a_name and self.skip_celebration()

    def announce_win(self) -> None:
        self._game.announce_win()

    def set_language(self, language: str) -> None:
        """Show the function in another programming language, at the same step."""
        self.navigator.settings.code_language = language
        run = textbook.run_for(self.session.puzzle, self._function)
        if self._stepper and run:
            self._stepper.show(run)

    # Following the game

    @property
    def _function(self) -> TextbookSource:
        return SOURCES[self.navigator.settings.code_language]

    @property
    def _is_following(self) -> bool:
        return self.stepper_view.program_state is not None

    @property
    def _has_stars_to_lose(self) -> bool:
        """Return whether the game is not yet won, and has had no help other than hints."""
        game = self.session.game
        had_at_most_hints = game.assists.issubset({Assist.HINT})
        return had_at_most_hints and not game.has_been_won

    @property
    def _would_spoil_the_game(self) -> bool:
        """Return whether following would give away a game that is under way and can earn stars."""
        return self.session.game.unfinished and self._has_stars_to_lose

    def _allowed_stepper(self) -> Stepper | None:
        """Return the game's stepper, or None while the solution must stay hidden."""
        return None if self._would_spoil_the_game else self._stepper_for_the_game()

    def _stepper_for_the_game(self) -> Stepper | None:
        """Return the game's stepper, or None if the function does not solve its puzzle."""
        session = self.session
        if session.game.id != self._stepper_game_id:
            run = textbook.run_for(session.puzzle, self._function)
            self._stepper = Stepper(session, run, session.add_solution_ahead) if run else None
            self._stepper_game_id = session.game.id
        return self._stepper

    def _follow(self) -> None:
        """Remove whatever keeps the function from following the game."""
        if self._would_spoil_the_game:
            # Recording the help gives up the stars, so the solution need no longer be hidden.
            self.session.game.assists.add(Assist.PANEL)
        else:
            # The player has left the shortest solution, so go back to before the first wasted move.
            self.session.seek(self.session.timeline.moves_before_first_waste())

    def _open_demonstration(self) -> None:
        disks = min(self.session.puzzle.disks, MOST_DISKS_DEMONSTRATED)
        opening.open_demonstration(self.navigator, disks, self._function)

    # Layout

    def lay_out(self, window: FRect, scale: float) -> list[Part]:
        timeline = self.session.timeline
        last_move = timeline.length_when_solved if self._is_following else timeline.length
        track = Track(last_move, self.session.go_to, self._game.detours())
        layout = CodeLayout(
            self, self._fill_card, self.stepper_view.board_message(), track, self._badges
        )
        return layout.parts(window, scale)

    def scene(self, kit: Kit) -> Scene:
        return self.stepper_view.annotate_scene(super().scene(kit))

    def _badges(self, kit: Kit) -> list[Badge]:
        badges = self._game.badges(kit)
        # In a game with no moves yet, the function follows without being asked. So warn the player
        # that a move made on this screen counts as a move made with help.
        if self._is_following and self._has_stars_to_lose and not self.session.game.assists:
            words = tr("A game played here is not ranked")
            tip = tr("Go to Play for stars")
            badges.append(Badge("cost", words, tip, kit.theme.surface, kit.theme.muted))
        timeline = self.session.timeline
        if self._is_following and (wasted := timeline.wasted(timeline.cursor)):
            words = tr(
                "Moves to get here: yours {yours}, the function's {fewest}",
                yours=timeline.cursor,
                fewest=timeline.cursor - wasted,
            )
            badges.append(Badge("detours", words, "", kit.theme.surface, kit.theme.ink))
        return badges

    def _fill_card(self, kit: Kit, body: FRect) -> None:
        header = code_card.cut_header(body)
        self._draw_header(kit, header)
        if self._unsaved:
            unsaved_row = cut_top(body, UNSAVED_HEIGHT, space.SMALL)
            self._draw_unsaved(kit, unsaved_row)
        if self._is_following:
            self.stepper_view.draw(kit, body)
        else:
            self._draw_idle_function(kit, body)

    def _draw_idle_function(self, kit: Kit, body: FRect) -> None:
        """Add the function's source, why it does not follow the game, and what to do instead."""
        buttons = code_card.cut_buttons(body)
        if self._stepper_for_the_game():
            cell = cut_right(buttons, buttons.w * FOLLOW_BUTTON_SHARE, space.SMALL)
            self._draw_follow_button(kit, cell)
        action_button(kit, self.navigator, "watch", buttons, fill=kit.theme.accent)
        reason_row = cut_bottom(body, REASON_HEIGHT, space.SMALL)
        reason = self._why_it_does_not_follow()
        kit.paragraph(reason, inset(reason_row, space.TINY), BODY, kit.theme.muted, LEFT)
        function = self._function
        not_started = ProgramState(function.text, language=function.language)
        self.stepper_view.draw_listing_only(kit, body, not_started)

    def _draw_follow_button(self, kit: Kit, cell: FRect) -> None:
        if self._would_spoil_the_game:
            action_button(kit, self.navigator, "follow", cell)
        else:
            label = tr("Back to its way")
            button(kit, "follow", cell, self._follow, label, tip=tip_for(label, "f"))

    def _why_it_does_not_follow(self) -> str:
        if not self._stepper_for_the_game():
            return tr(
                "This function moves a whole tower, by the classic rules. Your game waits in Play."
            )
        if self._would_spoil_the_game:
            return tr(
                "If the function follows your game, it shows you the way: one star, and no rank."
            )
        return tr("The function never reaches this position: it takes the shortest way.")

    def _draw_header(self, kit: Kit, row: FRect) -> None:
        """Add the choice of language, and the buttons to open or write a program."""
        options = [Option(language, name) for language, name in CODE_LANGUAGES.items()]
        cell = cut_left(row, LANGUAGES_WIDTH, space.SMALL)
        choice(kit, "code", cell, options, self._function.language, self.set_language, quiet=True)
        open_width = button_width(kit, ACTIONS["open"].label)
        new_width = button_width(kit, ACTIONS["new"].label)
        # Each button is cut off `row`, so `new_label_fits` looks only at the room that is left.
        # If only one label fits, the "new" button gets it, and "open" shows an icon.
        both_labels_fit = row.w > open_width + new_width
        self._cut_and_draw_button(kit, row, "open", is_labelled=both_labels_fit)
        new_label_fits = row.w > new_width
        self._cut_and_draw_button(kit, row, "new", is_labelled=new_label_fits)

    def _cut_and_draw_button(self, kit: Kit, row: FRect, id: str, *, is_labelled: bool) -> None:
        width = button_width(kit, ACTIONS[id].label) if is_labelled else code_card.HEADER_HEIGHT
        cell = cut_right(row, width, space.TINY)
        action_button(
            kit, self.navigator, id, cell, labelled=is_labelled, with_icon=not is_labelled
        )

    # Programs that were closed with unsaved edits

    def _draw_unsaved(self, kit: Kit, row: FRect) -> None:
        if len(self._unsaved) > MOST_UNSAVED_SHOWN:
            cell = cut_right(row, code_card.HEADER_HEIGHT, space.TINY)
            name = tr("More")
            button(
                kit,
                "more-unsaved",
                cell,
                self._show_next_unsaved,
                icon="right",
                name=name,
                tip=name,
            )
        heading = tr("Unsaved:")
        cell = cut_left(row, kit.width(heading, CAPTION) + space.SMALL, space.TINY)
        kit.text(heading, cell, CAPTION, kit.theme.muted)
        cells = columns(row, MOST_UNSAVED_SHOWN, space.TINY)
        for index, program in enumerate(self._unsaved[:MOST_UNSAVED_SHOWN]):
            name = program.path.name if program.has_a_file else program.first_line
            label = printable(name, LONGEST_UNSAVED_NAME) or "…"
            button(kit, f"unsaved:{index}", cells[index], partial(self._reopen, program), label)

    def _show_next_unsaved(self) -> None:
        """Show the next few unsaved programs, by moving those shown now to the end of the list."""
        self._unsaved = self._unsaved[MOST_UNSAVED_SHOWN:] + self._unsaved[:MOST_UNSAVED_SHOWN]

    def _reopen(self, program: UnsavedProgram) -> None:
        import_export.open_program_file(self.navigator, program.path, typed="")
