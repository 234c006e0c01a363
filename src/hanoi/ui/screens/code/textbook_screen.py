"""Shows the player's game beside the textbook's recursive function. The Code tab starts here.

The function usually "follows" the game, by highlighting the line that makes the next move. When it
cannot, or would spoil the game, the screen shows the plain source and the reason, and offers a
demonstration on another tower. `following.py` decides which mode applies.

The screen also lists any programs of the player's own that were closed with unsaved edits.
"""

from pygame import FRect

from hanoi.core.message import Message
from hanoi.language.catalogue import tr, translate
from hanoi.play.play_session import PlaySession
from hanoi.play.settings import CODE_LANGUAGES
from hanoi.stepping.program_state import ProgramState
from hanoi.stepping.sources import SOURCES, TextbookSource
from hanoi.ui.board.scene import Scene
from hanoi.ui.screens import opening
from hanoi.ui.screens.board_screen import BoardScreen
from hanoi.ui.screens.code import unsaved_row
from hanoi.ui.screens.code.following import Following, Mode
from hanoi.ui.screens.code.unsaved_row import UnsavedRow
from hanoi.ui.screens.parts import code_card
from hanoi.ui.screens.parts.action_button import action_button
from hanoi.ui.screens.parts.code_layout import CodeLayout
from hanoi.ui.screens.parts.current_game import CurrentGame
from hanoi.ui.screens.parts.playback_controls import Track
from hanoi.ui.screens.parts.solution_cost import cost_of_seeing_the_solution
from hanoi.ui.screens.parts.status import Badge
from hanoi.ui.screens.parts.stepper_view import StepperView
from hanoi.ui.shell.actions import ACTIONS, tip_for
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Changed, Commands, Cost, Part
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import inset, pop_bottom, pop_left, pop_right, pop_top
from hanoi.ui.toolkit.drawing.styles import BODY, LEFT
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.choice import Option, choice
from hanoi.ui.toolkit.widgets.kit import Kit

LANGUAGES_WIDTH = 250
REASON_HEIGHT = 50
FOLLOW_BUTTON_SHARE = 0.42  # The button takes this fraction of the width of its row.
MOST_DISKS_DEMONSTRATED = 4  # A demonstration starts with at most this many disks.


_WHY_NOT_FOLLOWING = {
    Mode.UNSUPPORTED_PUZZLE: Message(
        "This function moves a whole tower, by the classic rules. Your game waits in Play."
    ),
    Mode.SOLUTION_HIDDEN: Message(
        "If the function follows your game, it shows you the way: one star, and no rank."
    ),
    Mode.OFF_THE_PATH: Message(
        "The function never reaches this position: it takes the shortest way."
    ),
}


class TextbookScreen(BoardScreen[PlaySession]):
    """Shows the textbook's code beside the board.

    From `BoardScreen` it inherits `session` (the `PlaySession` that is shown), `board` (the view
    that draws it) and `navigator` (which opens screens and dialogs, and holds what they share).
    """

    tab = "code"

    def __init__(self, navigator: Navigator, *, reopens_last_program: bool) -> None:
        """With `reopens_last_program`, switch to any unsaved program that was left open."""
        super().__init__(navigator, navigator.play_board)
        self._current_game = CurrentGame(navigator)  # This runs the game's commands and clock.
        self._unsaved_row = UnsavedRow(navigator)
        self._reopens_last_program = reopens_last_program
        self._following = Following(self.session)
        # This draws the code, and the buttons with which to step through it.
        self.stepper_view = StepperView(navigator, self.board, self._following.stepper_to_show)

    def commands(self) -> Commands:
        commands = self._current_game.commands() | self.stepper_view.commands()
        mode = self._following.mode
        if mode is Mode.FOLLOWING:
            return commands
        commands["watch"] = self._open_demonstration
        # With no moves to replay, Play would start the solver and cost the player their stars. So
        # it opens the demonstration instead.
        if self._following.can_earn_stars and not self.session.timeline.has_moves_ahead:
            commands["play"] = self._open_demonstration
        # "follow" removes whatever keeps the function from following the game.
        if mode is Mode.SOLUTION_HIDDEN:
            commands["follow"] = self._following.reveal_solution
        elif mode is Mode.OFF_THE_PATH:
            commands["follow"] = self._following.rewind_to_shortest_path
        return commands

    def costs(self) -> dict[str, Cost]:
        """Return what the player would lose by each command, such as a star for a hint."""
        costs = self._current_game.costs()
        if self._following.would_spoil_the_game and (
            cost := cost_of_seeing_the_solution(self.session.game)
        ):
            costs["follow"] = cost
        return costs

    def enter(self) -> None:
        self.sync()
        if self._reopens_last_program:
            self._reopens_last_program = False
            self._unsaved_row.reopen_program_left_open()

    def sync(self) -> None:
        super().sync()
        self.stepper_view.sync()
        self._current_game.sync()
        self.session.solution_is_visible = self._following.mode is Mode.FOLLOWING

    def tick(self, seconds: float) -> Changed:
        # The player can go on with their game on this screen, so its clock must run.
        is_playing_for_stars = self._following.would_spoil_the_game
        if is_playing_for_stars:
            self._current_game.advance_clock(seconds)
        return super().tick(seconds)

    def prepare_for_typing(self) -> bool:
        """Open the win's dialog if the player starts to type their name during the confetti."""
        if self._current_game.is_about_to_ask_for_a_name:
            return self.skip_celebration()
        return False

    def announce_win(self) -> None:
        self._current_game.announce_win()

    @property
    def _source(self) -> TextbookSource:
        return SOURCES[self.navigator.settings.code_language]

    def _open_demonstration(self) -> None:
        disks = min(self.session.puzzle.disks, MOST_DISKS_DEMONSTRATED)
        opening.open_demonstration(self.navigator, disks, self._source)

    # Layout

    def lay_out(self, window: FRect, scale: float) -> list[Part]:
        timeline = self.session.timeline
        # The track is the slider through the moves. While the function follows, it also has the
        # moves that the function has yet to make.
        is_following = self._following.mode is Mode.FOLLOWING
        last_move = timeline.length_when_solved if is_following else timeline.length
        track = Track(last_move, self.session.go_to, self._current_game.detours())
        layout = CodeLayout(
            self, self._fill_card, self.stepper_view.board_message(), track, self._badges
        )
        return layout.parts(window, scale)

    def scene(self, kit: Kit) -> Scene:
        return self.stepper_view.annotate_scene(super().scene(kit))

    def _badges(self, kit: Kit) -> list[Badge]:
        badges = self._current_game.badges(kit)
        if self._following.mode is not Mode.FOLLOWING:
            return badges
        if (
            self._following.can_earn_stars
        ):  # The game has no moves yet, and its first would cost them.
            words = tr("A game played here is not ranked")
            tip = tr("Go to Play for stars")
            badges.append(Badge("cost", words, tip, kit.theme.surface, kit.theme.muted))
        # The player may have come back to the shortest path after wasting some moves.
        timeline = self.session.timeline
        if wasted_moves := timeline.total_wasted_after(timeline.cursor):
            words = tr(
                "Moves to get here: yours {yours}, the function's {fewest}",
                yours=timeline.cursor,
                fewest=timeline.cursor - wasted_moves,
            )
            badges.append(Badge("detours", words, "", kit.theme.surface, kit.theme.ink))
        return badges

    def _fill_card(self, kit: Kit, body: FRect) -> None:
        self._draw_header(kit, code_card.pop_header(body))
        if self._unsaved_row.programs:
            self._unsaved_row.draw(kit, pop_top(body, unsaved_row.HEIGHT, space.SMALL))
        if self._following.mode is Mode.FOLLOWING:
            self.stepper_view.draw(kit, body)
        else:
            self._draw_source_and_reason(kit, body, self._following.mode)

    def _draw_source_and_reason(self, kit: Kit, body: FRect, mode: Mode) -> None:
        """Draw the function's source, why it does not follow the game, and what to do instead."""
        buttons = code_card.pop_buttons(body)
        if mode is not Mode.UNSUPPORTED_PUZZLE:
            cell = pop_right(buttons, buttons.w * FOLLOW_BUTTON_SHARE, space.SMALL)
            self._draw_follow_button(kit, cell, mode)
        action_button(kit, self.navigator, "watch", buttons, fill=kit.theme.accent)
        reason_row = inset(pop_bottom(body, REASON_HEIGHT, space.SMALL), space.TINY)
        kit.paragraph(translate(_WHY_NOT_FOLLOWING[mode]), reason_row, BODY, kit.theme.muted, LEFT)
        not_started = ProgramState(self._source.text, language=self._source.language)
        self.stepper_view.draw_listing_only(kit, body, not_started)

    def _draw_follow_button(self, kit: Kit, cell: FRect, mode: Mode) -> None:
        if mode is Mode.SOLUTION_HIDDEN:
            action_button(kit, self.navigator, "follow", cell)
        else:
            label = tr("Back to its way")  # This is the function's way, which is the shortest.
            rewind = self._following.rewind_to_shortest_path
            button(kit, "follow", cell, rewind, label, tip=tip_for(label, "f"))

    def _draw_header(self, kit: Kit, row: FRect) -> None:
        """Draw the choice of language, and the buttons to open or write a program."""
        options = [Option(language, name) for language, name in CODE_LANGUAGES.items()]
        cell = pop_left(row, LANGUAGES_WIDTH, space.SMALL)
        choice(
            kit,
            "code",
            cell,
            options,
            self._source.language,
            self._following.set_language,
            quiet=True,
        )
        # A button whose label does not fit shows an icon. Open is the first to lose its label.
        open_width = button_width(kit, ACTIONS["open"].label)
        new_width = button_width(kit, ACTIONS["new"].label)
        self._pop_and_draw_button(kit, row, "open", is_labelled=row.w > open_width + new_width)
        self._pop_and_draw_button(kit, row, "new", is_labelled=row.w > new_width)

    def _pop_and_draw_button(self, kit: Kit, row: FRect, id: str, *, is_labelled: bool) -> None:
        width = button_width(kit, ACTIONS[id].label) if is_labelled else code_card.HEADER_HEIGHT
        cell = pop_right(row, width, space.TINY)
        action_button(
            kit, self.navigator, id, cell, labelled=is_labelled, with_icon=not is_labelled
        )
