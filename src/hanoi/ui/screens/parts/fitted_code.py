"""Chooses the text size for a student's code, and draws the code with its long lines wrapped.

The code normally shrinks so that more of it is in view. But a user who has chosen larger text in
the settings, as for a projector, wants it to stay readable. It then shrinks no further than the
size at which the game's own textbook function would be shown.
"""

from math import inf

from pygame import FRect

from hanoi.play.settings import TEXT_SIZES, Settings
from hanoi.stepping.program_state import ProgramState
from hanoi.stepping.sources import SOURCES
from hanoi.ui.screens.parts import listing
from hanoi.ui.screens.parts.wrapped_code import wrap_code
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.scrolling import BAR_WIDTH, ScrollPosition


class FittedCode:
    """Measures the code for one frame, so that the caller knows its `height` before drawing it."""

    def __init__(
        self, kit: Kit, settings: Settings, state: ProgramState, width: float, max_height: float
    ) -> None:
        self._kit = kit
        self._state = state
        self.style = listing.style_to_fit(kit, state.source, width, max_height)
        wants_large_text = settings.text_size > min(TEXT_SIZES)
        if wants_large_text:
            textbook_code = SOURCES[settings.code_language].text
            textbook_style = listing.style_to_fit(kit, textbook_code, width, max_height=inf)
            self.style = self.style.sized(max(self.style.size, textbook_style.size))
        self._wrapped = wrap_code(state.source, self._columns_within(width))
        self.row_count = len(self._wrapped.line_of_row)
        self.height = listing.height_within(self._wrapped.text, self.style, max_height)
        self.visible_rows = int(self.height / (self.style.size * listing.LINE_PITCH))

    def draw(
        self,
        area: FRect,
        scroll: ScrollPosition,
        marked_line: int | None = None,
        *,
        scrolls_to_marked: bool = False,
    ) -> None:
        """Draw the code. `marked_line` counts from 1, and `scrolls_to_marked` keeps it in view."""
        state = self._wrapped.with_rows_for_lines(self._state)
        marked = self._wrapped.first_row_of(marked_line - 1) if marked_line else None
        listing.draw(
            self._kit, area, state, self.style, scroll, marked, scrolls_to_marked=scrolls_to_marked
        )

    def _columns_within(self, width: float) -> int:
        """Return how many letters fit between the line numbers and the scroll bar."""
        # Measuring a long line makes the rounding error of one letter negligible.
        letter_width = (
            self._kit.width("m" * listing.LONGEST_LINE, self.style) / listing.LONGEST_LINE
        )
        line_count = self._state.source.count("\n") + 1
        digits = max(2, len(str(line_count)))
        numbers_width = digits * letter_width * listing.LINE_NUMBER_SCALE
        margins = listing.MARKER_WIDTH + space.MEDIUM + 2 * space.TINY + BAR_WIDTH
        return min(int((width - margins - numbers_width) / letter_width), listing.LONGEST_LINE)
