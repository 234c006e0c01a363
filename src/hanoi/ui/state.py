"""Everything that a frame is drawn from."""

from enum import Enum, auto

from hanoi.core.message import Message
from hanoi.journey import daily
from hanoi.journey.function import Tile
from hanoi.journey.level import Aid, Level
from hanoi.language import catalogue
from hanoi.play.session import Session
from hanoi.play.trail import Trail
from hanoi.play.wins import Win
from hanoi.recursion import textbook
from hanoi.recursion.program import Program
from hanoi.recursion.stepper import Stepper
from hanoi.recursion.trace import Trace
from hanoi.store.autosave import Autosave
from hanoi.store.shelf import Shelf
from hanoi.store.store import Store
from hanoi.ui.board import celebration
from hanoi.ui.board.motion import Motion
from hanoi.ui.drawing.layout import Point
from hanoi.ui.journey_state import JourneyState
from hanoi.ui.widgets.controls import Command, Controls
from hanoi.ui.widgets.dialog import Dialog
from hanoi.ui.widgets.scroll_list import Scroll

TROUBLE_SECONDS = 12  # Long enough to be read, however fast one plays.


class Screen(Enum):
    PLAY = auto()
    CODE = auto()
    PROGRAM = auto()  # The Code screen, with a student's program.
    MAP = auto()  # Of the Journey.
    LEVEL = auto()


class State:
    """Owns what the interface knows beyond the game: the open dialog, the focus, a drag.

    Without an `autosave` it has no database, and nothing is stored.
    """

    def __init__(self, session: Session, autosave: Autosave | None = None) -> None:
        self.play_session = session
        self.settings = session.settings
        self.autosave = autosave or Autosave(session, Store(None))
        self.store = self.autosave.store
        self.shelf = Shelf(self.autosave)
        self.journey = JourneyState(self.store, self.settings)
        self.seconds_in_level = 0.0

        self.running = True
        self.fullscreen = False
        self.dialog: Dialog | None = None
        self.controls = Controls()
        self.drag: Point | None = None  # Where the disk in hand has been dragged to.
        self.dragged_tile: tuple[Tile, Point] | None = None
        self.motion = Motion()

        self.log_scroll = Scroll()
        self.trail = Trail()
        self.map_probe = ""  # The position on the map that the arrow keys have walked to.
        self.stepper: Stepper | None = None  # None if the textbook function does not apply.
        self.program: Program | None = None  # It takes that function's place on the Code screen.
        self.listing_scroll, self.console_scroll = Scroll(), Scroll()

        self._celebration: float | None = None  # The seconds since it began.
        self._counted_win: Win | None = None
        self._stepped_game_id = ""
        self._focus_before_dialog = ""
        self._last_open_panel = "moves"
        self._trouble: Message | None = None
        self._trouble_seconds_left = 0.0
        if self.screen is Screen.MAP:
            self.journey.refresh()
        self.follow_session()

    @property
    def session(self) -> Session:
        """That of the open level, or of the program on view, or else that of Play."""
        return self.journey.level or self.shown_program or self.play_session

    @property
    def shown_program(self) -> Program | None:
        return self.program if self.settings.place == "code" else None

    @property
    def screen(self) -> Screen:
        if self.journey.level:
            return Screen.LEVEL
        if self.shown_program:
            return Screen.PROGRAM
        return {"play": Screen.PLAY, "code": Screen.CODE, "journey": Screen.MAP}[
            self.settings.place
        ]

    def tick(self, seconds: float) -> None:
        self.journey.tick()
        self.seconds_in_level += 0 if self.settings.reduced_motion else seconds
        self.controls.hover_seconds += seconds
        if self._celebration is not None:
            self._celebration += seconds
        self._trouble_seconds_left -= seconds
        trouble = self.store.writer.failure or self.store.file.damage
        if str(trouble) != str(self._trouble):
            self._trouble, self._trouble_seconds_left = trouble, TROUBLE_SECONDS

    def follow_session(self) -> None:
        """Catch up with whatever the last command did to the game."""
        win = self.play_session.wins.unannounced
        if win and win is not self._counted_win:
            self._counted_win = win
            self.journey.count_win(win.record)
        game = self.play_session.game
        if game.id != self._stepped_game_id:
            run = textbook.run_for(game.puzzle, self.settings.code_language)
            self.stepper = Stepper(self.play_session, run) if run else None
            self._stepped_game_id = game.id
        if self.shown_stepper:
            self.shown_stepper.follow_board()
        if not self.session.held_peg:
            self.drag = None
        if not self.session.wins.unannounced:
            self._celebration = None

    def celebrate(self) -> None:
        """Start the tower's celebration. With reduced motion, it is over at once."""
        self._celebration = celebration.SECONDS if self.settings.reduced_motion else 0.0

    def skip_celebration(self) -> None:
        self._celebration = celebration.SECONDS

    @property
    def has_celebrated(self) -> bool:
        return self._celebration is not None and self._celebration >= celebration.SECONDS

    @property
    def celebrated_seconds(self) -> float | None:
        """How far the celebration has come, while it lasts."""
        return None if self.has_celebrated else self._celebration

    @property
    def is_animating(self) -> bool:
        is_dragging_by_itself = self.shows_the_drag and not self.settings.reduced_motion
        is_moving = self.motion.busy or self.session.is_fading or is_dragging_by_itself
        return is_moving or self.celebrated_seconds is not None

    @property
    def shows_the_drag(self) -> bool:
        """Whether a pointer shows how to move, because the player has not yet tried."""
        level = self.journey.level
        is_untouched = not (self.session.timeline.cursor or self.session.held_peg)
        return level is not None and level.level.aid is Aid.DRAG and is_untouched

    @property
    def is_timed(self) -> bool:
        """Whether the player is looking at the game, so that its clock runs."""
        return self.dialog is None and self.settings.place == "play"

    @property
    def shows_panel(self) -> bool:
        return self.settings.place == "play" and self.settings.panel != "none"

    @property
    def new_trouble(self) -> Message | None:
        """A problem with the stored data, for a while after it arose."""
        return self._trouble if self._trouble_seconds_left > 0 else None

    @property
    def shown_stepper(self) -> Stepper | None:
        """The stepper, while the Code screen is open."""
        stepper = self.program.stepper if self.program else self.stepper
        return stepper if self.settings.place == "code" else None

    @property
    def trace(self) -> Trace | None:
        """The program as it is shown. The line that carries a block stays lit until that lands."""
        if not (stepper := self.shown_stepper):
            return None
        carry = stepper.trace_of_carry if self.motion.carrying else None
        return carry or stepper.trace

    def open(self, dialog: Dialog) -> None:
        if self.session.held_peg:
            self.session.put_back()
        if not self.dialog:
            self._focus_before_dialog = self.controls.focus
        self.dialog = dialog
        self.controls.focus = dialog.first_focus

    def close(self) -> None:
        if self.dialog:
            self.dialog = None
            self.controls.focus = self._focus_before_dialog

    def closing(self, command: Command) -> Command:
        """`command`, as a dialog's last act."""

        def close_and_run() -> None:
            self.close()
            command()

        return close_and_run

    def go_to_place(self, place: str) -> None:
        """The Journey opens on its map. The game in Play waits meanwhile, as it is."""
        swaps_program = self.program and (place == "code") != (self.settings.place == "code")
        if self.journey.level or place == "journey" or swaps_program:
            self.session.put_back()
            (self.shown_program or self.play_session).playback.stop()
            self.motion.snap()
            self.journey.level = self._celebration = None
        self.settings.place = place
        if place == "journey":
            self.settings.has_seen_journey = True
            self.journey.show_map()

    def toggle_place(self, place: str) -> None:
        """Go there; or if that is where one is, back to Play."""
        is_there = self.settings.place == place and not self.journey.level
        self.go_to_place("play" if is_there else place)

    def open_level(self, level: Level) -> None:
        self.go_to_place("journey")
        self.journey.open(level)
        self.seconds_in_level = 0
        self.controls.focus, self.controls.focus_visible = "", False

    def play_daily(self) -> None:
        """Start today's puzzle, unless it is under way in Play already."""
        self.go_to_place("play")
        puzzle, game = daily.puzzle_of(self.journey.today), self.play_session.game
        if not (game.puzzle.seed == puzzle.seed and game.puzzle == puzzle and game.unfinished):
            self.play_session.start(puzzle)

    def show_the_game(self) -> None:
        """For a command that puts another game on the board, which then has to be in view."""
        if self.session is not self.play_session or self.screen is Screen.MAP:
            self.go_to_place("play")

    def open_program(self, program: Program) -> None:
        self.close_program()
        self.go_to_place("play")
        self.program, self.listing_scroll, self.console_scroll = program, Scroll(), Scroll()
        self.go_to_place("code")

    def close_program(self) -> None:
        if self.program:
            self.program.close()
            self.program = None
            self.motion.snap()

    def set_code_language(self, language: str) -> None:
        self.settings.code_language = language
        if self.stepper and (run := textbook.run_for(self.play_session.game.puzzle, language)):
            self.stepper.show(run)

    def drag_tile(self, tile: Tile, point: Point) -> None:
        self.dragged_tile = tile, point

    def show_panel(self, panel: str) -> None:
        self.settings.panel = panel

    def toggle_panel(self) -> None:
        """The side panel belongs to Play, so opening it goes there."""
        if self.shows_panel:
            self._last_open_panel, self.settings.panel = self.settings.panel, "none"
        elif self.settings.panel == "none":
            self.settings.panel = self._last_open_panel
        self.go_to_place("play")

    def toggle_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen

    def toggle_sound(self) -> None:
        self.settings.sound = not self.settings.sound

    def set_language(self, code: str) -> None:
        self.settings.language = code
        catalogue.set_language(code)

    def quit(self) -> None:
        self.running = False
