"""Draws the rows above the user's program: its file's name and buttons, and the choice of goal."""

from collections.abc import Callable

from pygame import FRect

from hanoi.core.message import escape_invalid_bytes, printable
from hanoi.editing.document import Document
from hanoi.language.catalogue import tr
from hanoi.marking.session import ProgramSession
from hanoi.ui.screens.parts import code_card
from hanoi.ui.screens.parts.action_button import action_button
from hanoi.ui.shell.actions import ACTIONS
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import inset, pop_left, pop_right
from hanoi.ui.toolkit.drawing.styles import BODY, CAPTION, HEADLINE, LEFT
from hanoi.ui.toolkit.widgets.button import button_width
from hanoi.ui.toolkit.widgets.choice import Option, choice
from hanoi.ui.toolkit.widgets.kit import Kit


def draw_header(
    kit: Kit,
    navigator: Navigator,
    row: FRect,
    document: Document,
    session: ProgramSession,
    *,
    shows_last_run: bool,
) -> None:
    _pop_and_draw_buttons(kit, navigator, row, document, shows_last_run=shows_last_run)
    _draw_file_name(kit, inset(row, space.TINY), document, session)


def _pop_and_draw_buttons(
    kit: Kit, navigator: Navigator, row: FRect, document: Document, *, shows_last_run: bool
) -> None:
    """Draw the header's buttons, and take their room from the right of `row`."""
    can_edit = document.can_be_edited
    right_to_left = ["close-screen", "open", "new"]
    if can_edit and document.has_a_file and not shows_last_run:
        right_to_left.append("save-as")
    if can_edit:
        right_to_left.append("save")
    if shows_last_run:
        right_to_left.append("run")
    icon_cells = {action: pop_right(row, code_card.HEADER_HEIGHT) for action in right_to_left}

    # The cells are cut from the right, but the Tab key visits buttons in the order in which
    # they are drawn. So they are drawn from the left: first Edit, and then the icons.
    if shows_last_run and can_edit:
        cell = pop_right(row, button_width(kit, ACTIONS["edit"].label, "edit"), space.TINY)
        action_button(kit, navigator, "edit", cell)
    for action, cell in reversed(icon_cells.items()):
        action_button(kit, navigator, action, cell, labelled=False, fill=kit.theme.surface)


def _draw_file_name(kit: Kit, row: FRect, document: Document, session: ProgramSession) -> None:
    """Draw the file's name, and after it the file's status if there is room."""
    # A program without a file is named after its language, as the session last found it.
    path = document.path if document.has_a_file else session.file.path
    name = printable(escape_invalid_bytes(path.name))
    cell = pop_left(row, min(kit.width(name, HEADLINE), row.w), space.SMALL)
    kit.text(name, cell, HEADLINE, kit.theme.ink, LEFT)
    if document.has_edits:
        file_status = tr("unsaved")
    elif session.has_been_run and document.has_a_file:
        file_status = tr("runs again when you save")
    else:
        return
    if kit.width(file_status, CAPTION) <= row.w:
        kit.text(file_status, row, CAPTION, kit.theme.muted, LEFT)


def draw_goal_choice(kit: Kit, row: FRect, goal: str | None, choose: Callable[[str], None]) -> None:
    """Ask on which peg the user's homework wants the tower to end."""
    options = [Option(peg, tr("End on {peg}", peg=peg)) for peg in "BC"]
    question = tr("What is your task?")
    cell = pop_left(row, min(kit.width(question, BODY), row.w / 2), space.MEDIUM)
    kit.text(question, cell.move(space.TINY, 0), BODY, kit.theme.ink, LEFT)
    choice(kit, "goal", row, options, goal, choose)
