"""The Code screen with a student's own program, which takes the textbook function's place."""

from functools import partial

from pygame import FRect

from hanoi.language.catalogue import say, tr
from hanoi.programs.session import ProgramSession, Remark
from hanoi.recursion.stepper import Stepper
from hanoi.recursion.trace import Trace
from hanoi.ui.board.scene import Scene
from hanoi.ui.board.view import BoardView
from hanoi.ui.drawing import space
from hanoi.ui.drawing.layout import cut_bottom, cut_right, cut_top, inset
from hanoi.ui.drawing.styles import BODY, CAPTION, HEADLINE, LABEL, LEFT, RIGHT
from hanoi.ui.parts import calls, console, listing, status, top_bar, transport
from hanoi.ui.parts.action_button import action_button
from hanoi.ui.parts.message import Tone, Words
from hanoi.ui.parts.status import Label
from hanoi.ui.place import Commands, Part
from hanoi.ui.places.with_code import HEADER_HEIGHT, LISTING_SHARE, WithCode, watching_commands
from hanoi.ui.state import State
from hanoi.ui.widgets.kit import Kit
from hanoi.ui.widgets.plate import SHADOW_REACH
from hanoi.ui.widgets.scroll_list import Scroll

LOWEST_CALLS = 70  # In less room than this, they are left out.
REMARK_SHARE = 0.36  # The most of the card's height that the remark may take.
WARNING_HEIGHT = 48


class ProgramPlace(WithCode[ProgramSession]):
    """Owns a program, and where its source and its output have been scrolled to."""

    def __init__(self, state: State, program: ProgramSession) -> None:
        super().__init__(state, BoardView(program))
        self._console_scroll = Scroll()

    @property
    def stepper(self) -> Stepper | None:
        return self.session.stepper

    @property
    def needs_frames(self) -> bool:
        return super().needs_frames or self.session.is_waiting

    def commands(self) -> Commands:
        state, program = self.state, self.session
        return {
            **watching_commands(state, program, program.set_disks),
            **self.code_commands(),
            "run": None if program.is_waiting else program.run,
            "close-program": partial(state.open_place, "code"),
        }

    def close(self) -> None:
        self.session.close()

    def words(self) -> Words | None:
        program = self.session
        if program.notice or not program.fault:
            return super().words()
        names = say(program.peg_names) if program.peg_names else ""
        return Words(say(program.fault[0]), Tone.WARNING, names)

    def scene(self, kit: Kit) -> Scene:
        fault = self.session.fault
        return super().scene(kit)._replace(wrong_move=fault[1] if fault else None)

    def labels(self, kit: Kit) -> list[Label]:
        return status.saving_labels(kit, self.state)

    def add_puzzle(self, kit: Kit, room: FRect) -> None:
        top_bar.add_puzzle(kit, self.state, room, self.session.set_disks)

    def add_scrubber(self, kit: Kit, row: FRect) -> None:
        program, wrong = self.session, self.session.wrong_move
        last, marks = program.moves_listed, [range(wrong, wrong)] if wrong else []
        transport.add_scrubber(kit, self.state, row, last, program.seek, kit.theme.accent, marks)

    def parts_under_the_board(self, area: FRect) -> list[Part]:
        if not (self.session.console and self.trace):
            return []
        room = cut_bottom(area, console.height_within(area.h) + 2 * space.SMALL)
        add = partial(
            console.add,
            console=self.session.console,
            step=self.trace.step,
            scroll=self._console_scroll,
        )
        return [Part("console", inset(room, space.LARGE, space.SMALL), add, SHADOW_REACH)]

    def add_card(self, kit: Kit, body: FRect) -> None:
        program, trace = self.session, self.trace
        self._add_header(kit, cut_top(body, HEADER_HEIGHT, space.SMALL))
        buttons = cut_bottom(body, space.CONTROL_HEIGHT, space.SMALL)
        if trace and program.stepper and program.remark:
            self._add_run(kit, body, trace, program.remark)
            self.add_step_buttons(kit, buttons)
            return
        warning = tr(
            "It will run with your rights, as any program does. Run only code that you trust."
        )
        kit.paragraph(
            warning, cut_bottom(body, WARNING_HEIGHT, space.TINY), CAPTION, kit.theme.muted
        )
        style = listing.style_to_fit(kit, program.listing.source, body.w, body.h)
        listing.add(kit, body, program.listing, style, self.scroll)
        action_button(kit, self.state, "run", buttons, fill=kit.theme.accent)

    def _add_header(self, kit: Kit, row: FRect) -> None:
        program = self.session
        for id in ("close-program", "run") if program.stepper else ("close-program",):
            cell = cut_right(row, HEADER_HEIGHT, space.TINY)
            action_button(kit, self.state, id, cell, labelled=False, fill=kit.theme.surface)
        row = inset(row, space.TINY)
        if program.has_been_run:
            words = tr("running") if program.is_waiting else tr("runs again when you save")
            cell = cut_right(row, min(kit.width(words, CAPTION), row.w / 2), space.SMALL)
            kit.text(words, cell, CAPTION, kit.theme.muted, RIGHT)
        kit.text(program.name, row, HEADLINE, kit.theme.ink, LEFT)

    def _add_run(self, kit: Kit, body: FRect, trace: Trace, remark: Remark) -> None:
        stepper = self.stepper
        outermost = stepper and stepper.run.outermost_call
        remark_height = min(_remark_height(kit, remark, body.w), body.h * REMARK_SHARE)
        room = body.h - remark_height - 2 * space.SMALL
        has_calls = outermost is not None and room * (1 - LISTING_SHARE) >= LOWEST_CALLS
        room *= LISTING_SHARE if has_calls else 1
        style = listing.style_to_fit(kit, trace.source, body.w, room)
        area = cut_top(body, listing.height_within(trace.source, style, room), space.SMALL)
        is_at_fault = bool(self.session.fault)
        marked = remark.line - 1 if remark.line else None
        listing.add(kit, area, trace, style, self.scroll, marked, shows_marked=is_at_fault)
        _add_remark(kit, cut_top(body, remark_height, space.TINY), remark)
        if outermost and has_calls:
            calls.add(kit, inset(body, space.TINY), trace, outermost, style)


def _remark_height(kit: Kit, remark: Remark, width: float) -> float:
    width -= 2 * space.MEDIUM
    advice = kit.height(say(remark.advice), width, BODY) if remark.advice else 0
    return kit.height(say(remark.headline), width, LABEL) + advice + 2 * space.SMALL


def _add_remark(kit: Kit, area: FRect, remark: Remark) -> None:
    theme, headline = kit.theme, say(remark.headline)
    kit.box(area, theme.listing if remark.is_good else theme.bad_soft, space.CONTROL_RADIUS)
    body = inset(area, space.MEDIUM, space.SMALL)
    needed = _remark_height(kit, remark, area.w) - 2 * space.SMALL
    top = cut_top(body, body.h * kit.height(headline, body.w, LABEL) / needed)
    kit.paragraph(headline, top, LABEL, theme.good if remark.is_good else theme.bad, LEFT)
    if remark.advice:
        kit.paragraph(say(remark.advice), body, BODY, theme.ink, LEFT)
