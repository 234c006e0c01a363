"""Shows a program that someone has written, and lets the user step through its last run.

The screen for the user's own program and the screen for a student's program each hold a
`ProgramView`. Before a run, they call `draw_source`, which shows the code and a Run button. After a
run, they call `draw_last_run`, which shows the code, a remark on how the run went, the call stack
and the step buttons.

A "fault" is a mistake that shows at the current step, such as an illegal move. The session gives it
as a pair: the explanation, and the move to blame, if there is one.
"""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from hanoi.language.catalogue import tr, translate
from hanoi.marking.session import ProgramSession
from hanoi.stepping.program_state import ProgramState
from hanoi.ui.board.scene import Scene
from hanoi.ui.board.view import BoardView
from hanoi.ui.screens.parts import calls, code_card, console, playback_controls, remark_box
from hanoi.ui.screens.parts.fitted_code import FittedCode
from hanoi.ui.screens.parts.message import BoardMessage, Tone
from hanoi.ui.screens.parts.playback_controls import Track
from hanoi.ui.screens.parts.stepper_view import StepperView
from hanoi.ui.shell.actions import tip_for
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Commands
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import inset, pop_top
from hanoi.ui.toolkit.widgets.button import button
from hanoi.ui.toolkit.widgets.controls import Command
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.scrolling import ScrollPosition

CODE_SHARE = 0.6  # The code gets this share of the height, and the call stack gets the rest.
MIN_CALLS_HEIGHT = 70  # In less height than this, the calls are left out.
FEWEST_ROWS_ABOVE_CALLS = 8


class ProgramView:
    def __init__(
        self, navigator: Navigator, board: BoardView[ProgramSession], on_run: Command
    ) -> None:
        """`on_run` is called when the user asks to run the program."""
        self._navigator = navigator
        self._session = board.session
        self._on_run = on_run
        self._stepper_view = StepperView(navigator, board, lambda: self._session.stepper)
        self._console_scroll = ScrollPosition()

    @property
    def has_a_run_to_step(self) -> bool:
        return bool(self._stepper_view.program_state and self._session.remark)

    def commands(self) -> Commands:
        navigator = self._navigator
        session = self._session
        return {
            **playback_controls.watching_commands(navigator, session, session.set_disks),
            **self._stepper_view.commands(),
            "run": self._run_or_stop_command(),
        }

    def sync(self) -> None:
        self._stepper_view.sync()

    def annotate_scene(self, scene: Scene) -> Scene:
        """Return the board's scene with the current step's highlights, and any wrong move."""
        _explanation, blamed_move = self._session.fault or (None, None)
        return self._stepper_view.annotate_scene(scene)._replace(wrong_move=blamed_move)

    @property
    def track(self) -> Track:
        """Describe the slider that goes through the run's moves, and marks the first wrong one."""
        move_number = self._session.wrong_move_number
        # A highlight reaches from a range's start to its stop, so this one is a single point.
        highlights = [range(move_number, move_number)] if move_number else []
        return Track(self._session.moves_listed, self._session.seek, highlights)

    def draw_last_run(self, kit: Kit, body: FRect) -> None:
        """Fill `body` with the code, the remark, the calls and the step buttons, top to bottom."""
        program_state = self._stepper_view.program_state
        stepper = self._session.stepper
        remark = self._session.remark
        assert program_state and stepper and remark
        buttons = code_card.pop_buttons(body)
        remark_height = code_card.remark_height(kit, body, remark)
        height_for_code_and_calls = body.h - remark_height - 2 * space.SMALL
        outermost_call = stepper.run.outermost_call  # This is None if the run made no calls.
        code, has_room_for_calls = self._fit_code(
            kit, program_state, body.w, height_for_code_and_calls, has_calls=bool(outermost_call)
        )
        code_area = pop_top(body, code.height, space.SMALL)
        remark_area = pop_top(body, remark_height, space.TINY)
        calls_area = inset(body, space.TINY)

        scroll = self._stepper_view.listing_scroll
        code.draw(code_area, scroll, remark.line, scrolls_to_marked=bool(self._session.fault))
        remark_box.draw(kit, remark_area, remark)
        if outermost_call and has_room_for_calls:
            text_size = self._navigator.settings.text_size
            calls.draw(kit, calls_area, program_state, outermost_call, code.style, text_size)
        self._stepper_view.draw_buttons(kit, buttons)

    def _fit_code(
        self, kit: Kit, program_state: ProgramState, width: float, height: float, *, has_calls: bool
    ) -> tuple[FittedCode, bool]:
        """Return the code at a size that fits, and whether that leaves room for the calls."""
        settings = self._navigator.settings
        code_height = height * (CODE_SHARE + code_card.EXTRA_HEIGHT_SHARE[settings.text_size])
        if has_calls and height - code_height >= MIN_CALLS_HEIGHT:
            code = FittedCode(kit, settings, program_state, width, code_height)
            # A program that has to scroll keeps enough rows in view to show a whole function.
            if code.visible_rows >= min(code.row_count, FEWEST_ROWS_ABOVE_CALLS):
                return code, True
        return FittedCode(kit, settings, program_state, width, height), False

    def draw_source(self, kit: Kit, body: FRect) -> None:
        """Fill a card's body with the source, which cannot be edited here, and a Run button."""
        buttons = code_card.pop_buttons(body)
        note = "" if self._session.has_been_run else warning_before_running()
        code_card.pop_and_draw_remark_or_note(kit, body, self._session.remark, note)
        code = FittedCode(kit, self._navigator.settings, self._session.listing, body.w, body.h)
        code.draw(body, self._stepper_view.listing_scroll)
        self.draw_run_button(kit, buttons)

    def draw_run_button(self, kit: Kit, rect: FRect) -> None:
        is_running = self._session.is_waiting_for_result
        label, icon = (tr("Stop"), "stop") if is_running else (tr("Run"), "play")
        tip = tip_for(label, "f5")
        command = self._run_or_stop_command()
        button(kit, "run", rect, command, label, icon, fill=kit.theme.accent, tip=tip)

    def _run_or_stop_command(self) -> Command:
        return self._session.stop if self._session.is_waiting_for_result else self._on_run

    def board_message(self) -> BoardMessage | None:
        """Return the text above the board: a notice, a fault or the step's caption."""
        session = self._session
        if session.notice or not session.fault:  # A notice is like "Cannot run hanoi.py".
            return self._stepper_view.board_message()
        explanation, _blamed_move = session.fault
        peg_names = translate(session.peg_names_note) if session.peg_names_note else ""
        return BoardMessage(translate(explanation), Tone.WARNING, peg_names)

    @property
    def draw_console(self) -> Callable[[Kit, FRect], None] | None:
        """The function that draws what the run printed, or None if there is nothing to draw."""
        printed = self._session.console
        program_state = self._stepper_view.program_state
        if printed and program_state:
            step = program_state.step
            return partial(console.draw, console=printed, step=step, scroll=self._console_scroll)
        return None


def warning_before_running() -> str:
    return tr("It will run with your rights, as any program does. Run only code that you trust.")
