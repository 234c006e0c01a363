"""Shows a teacher the stars of a class, with one row for each child. It stores nothing.

The stars come from the Journey files that the children have saved and handed in.
"""

from pathlib import Path

from pygame import FRect

from hanoi.core.message import Plural, escape_invalid_bytes, printable
from hanoi.journey.finding_journeys import FoundJourney
from hanoi.journey.progress import Progress
from hanoi.language.catalogue import tr, translate
from hanoi.ui.screens.parts.player_name import shown_name
from hanoi.ui.screens.players import star_table
from hanoi.ui.screens.players.base import TitledScreen
from hanoi.ui.screens.players.star_table import StarRow, StarTable
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import inset, pop_bottom
from hanoi.ui.toolkit.drawing.styles import BODY, LEFT
from hanoi.ui.toolkit.widgets.kit import Kit


class JourneysScreen(TitledScreen):
    def __init__(self, navigator: Navigator, found: list[FoundJourney]) -> None:
        super().__init__(navigator)
        self.found = found
        files_of_child: dict[str, list[FoundJourney]] = {}
        for file in sorted(found, key=lambda file: file.journey.name.casefold()):
            files_of_child.setdefault(file.journey.id, []).append(file)
        self._table = StarTable()
        self._table.rows = [_row_of(files) for files in files_of_child.values()]

    @property
    def heading(self) -> str:
        return translate(Plural("{n} Journey", "{n} Journeys", n=len(self._table.rows)))

    @property
    def default_focus(self) -> str:
        return star_table.LIST_ID

    def draw_content(self, kit: Kit, area: FRect) -> None:
        footer = inset(pop_bottom(area, space.HUGE, space.SMALL), space.SMALL)
        self._table.draw(kit, self.heading, area)
        note = tr("No player is added. Drop more files here to put them in the table.")
        kit.text(note, footer, BODY, kit.theme.muted, LEFT)


def _row_of(files: list[FoundJourney]) -> StarRow:
    """Return the row of one child, with the best stars of all the files that they handed in."""
    best: dict[str, int] = {}
    for file in files:
        for item, stars in file.journey.stars.items():
            best[item] = max(stars, best.get(item, 0))
    file_names = dict.fromkeys(escape_invalid_bytes(Path(file.location).name) for file in files)
    name = shown_name(files[0].journey.name)
    return StarRow(name, printable(", ".join(file_names)), Progress.of(best))
