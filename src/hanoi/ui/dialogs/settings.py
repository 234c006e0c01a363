"""The settings page."""

from functools import partial

from hanoi import resources
from hanoi.language import catalogue
from hanoi.language.catalogue import tr
from hanoi.play.settings import TEXT_SIZES
from hanoi.ui import theme
from hanoi.ui.canvas import LEFT
from hanoi.ui.dialogs.frame import titled
from hanoi.ui.layout import cut_right, cut_top
from hanoi.ui.state import State
from hanoi.ui.widgets import Kit

ROW = 54


def draw(kit: Kit, state: State) -> None:
    switch = [(True, tr("On")), (False, tr("Off"))]
    sizes = tr("Normal"), tr("Large"), tr("Larger")
    themes = sorted(
        resources.names_in("themes"), key=lambda name: (name != "light", name != "dark")
    )
    rows: list[tuple[str, str, list[tuple[object, str]]]] = [
        (
            "language",
            tr("Language"),
            [(code, catalogue.language_name(code)) for code in catalogue.languages()],
        ),
        (
            "theme",
            tr("Theme"),
            [(name, catalogue.lookup(theme.load(name).name)) for name in themes],
        ),
        ("text_size", tr("Text size"), [*zip(TEXT_SIZES, sizes, strict=True)]),
        ("sound", tr("Sound"), [*switch]),
        ("reduced_motion", tr("Reduced motion"), [*switch]),
        ("to_go", tr("Show “To go”"), [*switch]),
    ]
    body = titled(kit, state, tr("Settings"), 580, 92 + ROW * len(rows))
    for name, label, options in rows:
        row = cut_top(body, 42, ROW - 42)
        chosen = catalogue.language() if name == "language" else getattr(state.settings, name)
        kit.choice(name, cut_right(row, 340, 12), options, chosen, partial(state.choose, name))
        kit.text(label, row, 17, kit.theme.ink, align=LEFT)
