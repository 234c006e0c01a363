"""Draws the buttons that show which test cases the player's function has passed in a level.

    [✓ n=1]  [✓ n=2]  [✗ n=3]

Cases with the same label share one button. Pressing it plays one of them on the board: the first
that failed, or else simply the first.
"""

from functools import partial

from pygame import FRect

from hanoi.journey.writing.cases import CaseOutcome
from hanoi.journey.writing.exercise import Exercise
from hanoi.journey.writing.session import WritingSession
from hanoi.language.catalogue import tr
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, columns, inset, pop_left
from hanoi.ui.toolkit.drawing.styles import TAG
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit

HEIGHT = 28
WIDEST_BUTTON = 92
ICON_SIZE = 14


def draw(kit: Kit, row: FRect, session: WritingSession) -> None:
    groups = _outcomes_by_label(session.exercise, session.outcomes)
    width = min(row.w, WIDEST_BUTTON * len(groups))
    cells = columns(around(row.center, width, HEIGHT), len(groups), space.TINY)
    for index, (label, outcomes) in enumerate(groups.items()):
        _draw_button(kit, cells[index], f"case:{index}", label, outcomes, session)


def _outcomes_by_label(
    exercise: Exercise, outcomes: list[CaseOutcome]
) -> dict[str, list[CaseOutcome]]:
    """Group the outcomes under labels such as "n=3" or "A→C". A group is empty if none ran."""
    groups: dict[str, list[CaseOutcome]] = {}
    for case in exercise.cases:
        label = (
            f"n={case.disks}" if exercise.takes_disk_count else f"{case.pegs[0]}→{case.pegs[-1]}"
        )
        group = groups.setdefault(label, [])
        group.extend(outcome for outcome in outcomes if outcome.case == case)
    return groups


def _draw_button(
    kit: Kit, cell: FRect, id: str, label: str, outcomes: list[CaseOutcome], session: WritingSession
) -> None:
    theme = kit.theme
    kit.box(cell, kit.with_hover_tint(id, theme.listing), cell.h / 2)
    inner = inset(cell, space.TINY)
    if not outcomes:
        kit.text(label, inner, TAG, theme.muted)
        return
    if failed := [outcome for outcome in outcomes if outcome.failure]:
        outcome = failed[0]
        ink = theme.bad
        icon = "close"
        verdict = tr("fails")
    else:
        outcome = outcomes[0]
        ink = theme.good
        icon = "check"
        verdict = tr("works")
    is_on_the_board = outcome is session.shown
    if is_on_the_board:
        kit.outline(cell, ink, cell.h / 2, width=1.5)
    # After an edit the outcome is out of date, so the button runs the new code instead.
    press = partial(session.show, outcome) if session.is_code_as_tested else session.run
    kit.add(Control(id, Role.BUTTON, f"{label}: {verdict}", cell, press))
    icon_cell = pop_left(inner, min(inner.w / 4, space.HUGE))
    kit.icon(icon, icon_cell.center, ICON_SIZE, ink)
    kit.text(label, inner, TAG, ink)
