"""The top bar: the title, the number of disks, the figures, and the icon buttons."""

from pygame import FRect

from hanoi.language import formats
from hanoi.language.catalogue import say, tr
from hanoi.ui.drawing import sprites
from hanoi.ui.drawing.layout import around, columns, cut_left, cut_right, cut_top
from hanoi.ui.drawing.space import CONTROL_RADIUS
from hanoi.ui.drawing.styles import BODY, CAPTION, HEADING, LABEL, LEFT, RIGHT, Face, TextStyle
from hanoi.ui.input.actions import ACTIONS
from hanoi.ui.screens.action_button import action_button
from hanoi.ui.state import State
from hanoi.ui.widgets.choice import Option, choice
from hanoi.ui.widgets.controls import Control
from hanoi.ui.widgets.kit import Kit

BAR_HEIGHT, STRIP_HEIGHT = 64, 26
QUICK_SIZES = range(3, 8)
ICONS = ("help", "records", "panel", "menu")
MENU_WIDTH, PICKER_WIDTH, ICON_WIDTH, FIGURE_WIDTH = 122, 216, 40, 68


def height(kit: Kit, state: State) -> float:
    """Long figures get a row of their own."""
    longest = _longest_figure(state)
    room = kit.area.w - 108 - ICON_WIDTH * len(ICONS) - MENU_WIDTH - PICKER_WIDTH
    fits = _figure_width(kit, longest) * len(_figures(state)) <= room and len(longest) < 10
    return BAR_HEIGHT + 1.4 + (0 if fits else STRIP_HEIGHT)


def _longest_figure(state: State) -> str:
    """The largest number to come, so that nothing shifts during a game."""
    timeline = state.session.timeline
    return f"{max(timeline.minimum if timeline.knows_distances else 0, timeline.length):,}"


def _figure_width(kit: Kit, longest: str) -> float:
    return max(FIGURE_WIDTH, kit.width(longest, HEADING) + 14)


def draw(kit: Kit, state: State, screen: FRect) -> None:
    theme = kit.theme
    bar = cut_top(screen, BAR_HEIGHT)
    kit.box(bar, theme.surface)
    row = around(bar.center, bar.w - 32, 40)
    icons = cut_right(row, ICON_WIDTH * len(ICONS), 8)
    kit.sprite(sprites.logo(kit.px(36)), cut_left(row, 36, 12).center)

    figures = _figures(state)
    longest = _longest_figure(state)
    figure_width = _figure_width(kit, longest)
    spare = row.w - MENU_WIDTH - PICKER_WIDTH - 20
    inline = screen.h < STRIP_HEIGHT
    spare -= figure_width * len(figures) * inline
    title, label = tr("Tower of Hanoi"), tr("Disks")
    if (width := kit.width(title, HEADING)) + 16 <= spare:
        kit.text(title, cut_left(row, width, 16), HEADING, theme.ink)
        spare -= width + 16
    _variant_menu(kit, state, cut_left(row, MENU_WIDTH, 12))
    if (width := kit.width(label, BODY)) + 14 <= spare:
        kit.text(label, cut_left(row, width + 6, 8), BODY, theme.muted, align=RIGHT)
    _disk_picker(kit, state, cut_left(row, PICKER_WIDTH, 8))
    for id, cell in zip(ICONS, columns(icons, len(ICONS)), strict=True):
        action_button(kit, state, id, cell, labelled=False, fill=theme.surface)

    if inline:
        room = cut_right(row, min(row.w, (figure_width + 28) * len(figures)))
        for (label, value), cell in zip(figures, columns(room, len(figures)), strict=True):
            kit.text(label, cut_top(cell, 14, 4), CAPTION, theme.muted)
            kit.text(value, cell, HEADING, theme.ink)
    else:
        _strip(kit, cut_top(screen, 26), figures, longest)
    kit.box(cut_top(screen, 1.4), theme.line)


def _figures(state: State) -> list[tuple[str, str]]:
    timeline = state.session.timeline
    ready = timeline.knows_distances
    figures = [
        (tr("Moves"), f"{timeline.cursor:,}"),
        (tr("Minimum"), f"{timeline.minimum:,}" if ready else "…"),
    ]
    if state.settings.to_go:
        figures.append((tr("To go"), f"{timeline.to_go:,}" if ready else "…"))
    return [*figures, (tr("Time"), formats.clock(state.session.game.clock.seconds))]


def _strip(kit: Kit, strip: FRect, figures: list[tuple[str, str]], longest: str) -> None:
    kit.box(strip, kit.theme.surface)
    row = strip.inflate(-36, 0).move(0, -4)
    labels = [kit.width(label, CAPTION) for label, _ in figures]
    numbers = (row.w - sum(labels) - 16 * len(figures) - 48) / (len(figures) - 1)
    size = min(17, int(17 * numbers / kit.width(longest, LABEL)))
    for (label, value), label_width in zip(figures, labels, strict=True):
        kit.text(label, cut_left(row, label_width, 6), CAPTION, kit.theme.muted)
        kit.text(
            value,
            cut_left(row, min(numbers + 10, row.w)),
            TextStyle(size, Face.BOLD),
            kit.theme.ink,
            LEFT,
        )


def _variant_menu(kit: Kit, state: State, rect: FRect) -> None:
    theme, puzzle, action = kit.theme, state.session.game.puzzle, ACTIONS["variants"]
    kit.box(rect, kit.tinted("variants", theme.control), CONTROL_RADIUS)
    kit.add(Control("variants", rect, action.command(state), tip=action.tip))
    inner = rect.inflate(-22, 0)
    kit.icon("down", cut_right(inner, 16).center, 20, theme.muted)
    name = tr("Scrambled") if puzzle.seed else say(puzzle.rules.title)
    kit.text(name, inner, LABEL, theme.ink, LEFT)


def _disk_picker(kit: Kit, state: State, rect: FRect) -> None:
    disks = state.session.game.puzzle.disks
    quick = disks in QUICK_SIZES
    options = [Option(size, str(size)) for size in QUICK_SIZES]
    options.append(Option(0, "…" if quick else f"{disks}…", ACTIONS["disks"].tip))

    def choose(size: int) -> None:
        if size:
            state.session.set_disks(size)
        else:
            ACTIONS["disks"].run(state)

    choice(kit, "disks", rect, options, disks if quick else 0, choose)
