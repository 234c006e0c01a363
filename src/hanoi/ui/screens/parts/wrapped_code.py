"""Wraps the long lines of a program, so that its code can be large and still be read whole.

The result is shown like any other program. A row that continues a line has no line number:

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
_STRING = re.compile(r""""[^"]*"|'[^']*'""")
_COMMENT_LINE = re.compile(r"\s*(?:#|//) ")
_UNBREAKABLE_SPACE = "\N{NO-BREAK SPACE}"  # The listing shows it as an ordinary space.


class WrappedCode(NamedTuple):
    text: str
    line_of_row: list[int]  # For each row, this has the index of the line that it shows part of.

    def first_row_of(self, line: int) -> int:
        return bisect_left(self.line_of_row, line)

    def applied_to(self, state: ProgramState) -> ProgramState:
        """Return the same state of the program, with rows in place of its lines."""
        # Only the first row of a line has a number. The listing leaves out a number that is 0.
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
    """Split one line. Comments and short strings are split so that they keep their colours."""
    if len(line) <= columns:
        return [line]
    comment_start = _COMMENT_LINE.match(line)
    own_indent = line[: len(line) - len(line.lstrip())]
    # The later rows of a comment repeat its "# ". Those of any other line are indented further.
    indent = comment_start[0] if comment_start else own_indent + CONTINUATION_INDENT
    longest_indent = columns // 3
    indent = indent[-longest_indent:]  # It is cut from the left, so that a comment keeps its "# ".

    def keep_together(string: re.Match[str]) -> str:
        """Stop `wrap` from splitting a quoted string that would fit in one row."""
        fits_in_a_row = len(indent) + len(string[0]) < columns
        return string[0].replace(" ", _UNBREAKABLE_SPACE) if fits_in_a_row else string[0]

    code = _STRING.sub(keep_together, line.lstrip()[:LONGEST_WRAPPED_LINE])
    # `wrap` would drop an indent that is part of the text, if the first word does not fit after it.
    first_indent = own_indent[: columns - 1]
    rows = wrap(
        code, columns, initial_indent=first_indent, subsequent_indent=indent, break_on_hyphens=False
    )
    return rows or [""]
