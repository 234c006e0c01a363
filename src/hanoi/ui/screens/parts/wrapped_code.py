"""Wraps the long lines of a program, so that its code can be large and still be read whole.

A "line" is a line of the source, and a "row" is a line on the screen. The rows are joined into a
new source text, which is shown like any other program. A row that continues a line has no number:

    1  print("Move disk", n, "from", source,
               "to", target)
"""

import re
from bisect import bisect_left
from functools import lru_cache
from textwrap import wrap
from typing import NamedTuple

from hanoi.stepping.program_state import ProgramState

CONTINUATION_INDENT = "    "
LONGEST_WRAPPED_LINE = 2000  # The rest of a longer line is data that nobody reads.
_IN_DOUBLE_QUOTES = '"[^"]*"'
_IN_SINGLE_QUOTES = "'[^']*'"
_STRING = re.compile(f"{_IN_DOUBLE_QUOTES}|{_IN_SINGLE_QUOTES}")
_COMMENT_LINE = re.compile(r"\s*(?:#|//) ")
_UNBREAKABLE_SPACE = "\N{NO-BREAK SPACE}"  # It is drawn like an ordinary space.


class WrappedCode(NamedTuple):
    text: str
    line_of_row: list[int]  # This is [0, 0, 1] if line 0 takes two rows, and line 1 takes one.

    def first_row_of(self, line: int) -> int:
        return bisect_left(self.line_of_row, line)

    def with_rows_for_lines(self, state: ProgramState) -> ProgramState:
        """Return the same state of the program, with rows in place of its lines."""
        # Only the first row of a line has a number. The others get 0, which is not drawn.
        numbers = [
            state.shown_line_number(line) if row == self.first_row_of(line) else 0
            for row, line in enumerate(self.line_of_row)
        ]
        frames = (frame._replace(line=self.first_row_of(frame.line)) for frame in state.frames)
        return state._replace(
            source=self.text,
            line=None if state.line is None else self.first_row_of(state.line),
            frames=tuple(frames),
            line_numbers=numbers,
        )


@lru_cache(maxsize=2)
def wrap_code(source: str, columns: int) -> WrappedCode:
    """Split the source into rows of at most `columns` characters."""
    rows: list[str] = []
    line_of_row: list[int] = []
    for line_index, line in enumerate(source.split("\n")):
        for row in _rows_of(line.expandtabs(4), columns):
            rows.append(row)
            line_of_row.append(line_index)
    return WrappedCode("\n".join(rows), line_of_row)


def _rows_of(line: str, columns: int) -> list[str]:
    """Split one line into rows.

    The rows get their syntax colours as if they were lines. So each row of a comment has to begin
    with "# ", and a quoted string is kept in one row if it fits.
    """
    if len(line) <= columns:
        return [line]
    code = line.lstrip()
    own_indent = line.removesuffix(code)
    comment_start = _COMMENT_LINE.match(line)
    later_indent = comment_start[0] if comment_start else own_indent + CONTINUATION_INDENT
    # A deep indent is shortened to leave room for the code. Its end is kept, as that has any "# ".
    longest_later_indent = columns // 3
    later_indent = later_indent[-longest_later_indent:]

    def keep_together(string: re.Match[str]) -> str:
        """Stop `wrap` from splitting a quoted string that would fit in one row."""
        fits_in_a_row = len(later_indent) + len(string[0]) < columns
        return string[0].replace(" ", _UNBREAKABLE_SPACE) if fits_in_a_row else string[0]

    rows = wrap(
        _STRING.sub(keep_together, code[:LONGEST_WRAPPED_LINE]),
        columns,
        initial_indent=own_indent[: columns - 1],  # If it were in the text, `wrap` might drop it.
        subsequent_indent=later_indent,
        break_on_hyphens=False,
    )
    return rows or [""]
