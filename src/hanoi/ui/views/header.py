"""The top bar: the title, the number of disks, the figures, and the icon buttons."""

from pygame import FRect

from hanoi.language import formats
from hanoi.language.catalogue import say, tr
from hanoi.ui import sprites
from hanoi.ui.actions import ACTIONS, action_button
from hanoi.ui.canvas import LEFT, RIGHT
from hanoi.ui.controls import Control
from hanoi.ui.layout import around, columns, cut_left, cut_right, cut_top
from hanoi.ui.state import Dialog, State
from hanoi.ui.text import BOLD, SEMIBOLD
from hanoi.ui.widgets import RADIUS, Kit

QUICK_SIZES = range(3, 8)
ICONS = ("help", "records", "panel", "menu")
MENU_WIDTH, PICKER_WIDTH, ICON_WIDTH, FIGURE_WIDTH = 122, 216, 40, 68


def draw(kit: Kit, state: State, screen: FRect) -> None:
    """Takes its room from the top of `screen`. Long figures get a row of their own."""
    theme, timeline = kit.theme, state.session.timeline
    bar = cut_top(screen, 64)
    kit.box(bar, theme.surface)
    row = around(bar.center, bar.w - 32, 40)
    icons = cut_right(row, ICON_WIDTH * len(ICONS), 8)
    kit.sprite(sprites.logo(kit.px(36)), cut_left(row, 36, 12).center)

    figures = _figures(state)
    # Sized for the largest number to come, so that nothing shifts during a game.
    longest = f"{max(timeline.minimum if timeline.ready else 0, timeline.length):,}"
    figure_width = max(FIGURE_WIDTH, kit.width(longest, 22, BOLD) + 14)
    spare = row.w - MENU_WIDTH - PICKER_WIDTH - 20
    inline = figure_width * len(figures) <= spare and len(longest) < 10
    spare -= figure_width * len(figures) * inline
    title, label = tr("Tower of Hanoi"), tr("Disks")
    if (width := kit.width(title, 21, BOLD)) + 16 <= spare:
        kit.text(title, cut_left(row, width, 16), 21, theme.ink, BOLD)
        spare -= width + 16
    _variant_menu(kit, state, cut_left(row, MENU_WIDTH, 12))
    if (width := kit.width(label, 15)) + 14 <= spare:
        kit.text(label, cut_left(row, width + 6, 8), 15, theme.muted, align=RIGHT)
    _disk_picker(kit, state, cut_left(row, PICKER_WIDTH, 8))
    for id, cell in zip(ICONS, columns(icons, len(ICONS)), strict=True):
        action_button(kit, state, id, cell, labelled=False, fill=theme.surface)

    if inline:
        room = cut_right(row, min(row.w, (figure_width + 28) * len(figures)))
        for (label, value), cell in zip(figures, columns(room, len(figures)), strict=True):
            kit.text(label, cut_top(cell, 14, 4), 13, theme.muted)
            kit.text(value, cell, 22, theme.ink, BOLD)
    else:
        _strip(kit, cut_top(screen, 26), figures, longest)
    kit.box(cut_top(screen, 1.4), theme.line)


def _figures(state: State) -> list[tuple[str, str]]:
    timeline = state.session.timeline
    ready = timeline.ready
    figures = [
        (tr("Moves"), f"{timeline.cursor:,}"),
        (tr("Minimum"), f"{timeline.minimum:,}" if ready else "…"),
    ]
    if state.settings.to_go:
        figures.append((tr("To go"), f"{timeline.to_go:,}" if ready else "…"))
    return [*figures, (tr("Time"), formats.clock(state.session.game.seconds))]


def _strip(kit: Kit, strip: FRect, figures: list[tuple[str, str]], longest: str) -> None:
    kit.box(strip, kit.theme.surface)
    row = strip.inflate(-36, 0).move(0, -4)
    labels = [kit.width(label, 14) for label, _ in figures]
    numbers = (row.w - sum(labels) - 16 * len(figures) - 48) / (len(figures) - 1)
    size = min(17, int(17 * numbers / kit.width(longest, 17, BOLD)))
    for (label, value), label_width in zip(figures, labels, strict=True):
        kit.text(label, cut_left(row, label_width, 6), 14, kit.theme.muted)
        kit.text(value, cut_left(row, min(numbers + 10, row.w)), size, kit.theme.ink, BOLD, LEFT)


def _variant_menu(kit: Kit, state: State, rect: FRect) -> None:
    theme, puzzle, action = kit.theme, state.session.game.puzzle, ACTIONS["variants"]
    kit.box(rect, kit.touched("variants", theme.control), RADIUS)
    kit.add(Control("variants", rect, action.bound(state), tip=action.tip))
    inner = rect.inflate(-22, 0)
    kit.icon("down", cut_right(inner, 16).center, 20, theme.muted)
    name = tr("Scrambled") if puzzle.seed else say(puzzle.rules.title)
    kit.text(name, inner, 16, theme.ink, SEMIBOLD, LEFT)


def _disk_picker(kit: Kit, state: State, rect: FRect) -> None:
    disks = state.session.game.puzzle.disks
    quick = disks in QUICK_SIZES
    options = [*((size, str(size)) for size in QUICK_SIZES), (0, "…" if quick else f"{disks}…")]

    def choose(size: int) -> None:
        if size:
            state.session.set_disks(size)
        else:
            state.open(Dialog.DISKS)

    kit.choice("disks", rect, options, disks if quick else 0, choose)
    kit.controls.all[-1].tip = ACTIONS["disks"].tip
