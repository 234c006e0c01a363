"""This module puts each move of indented JSON on one line, so that it can be read like any other.

    Before:                  After:
    {                        {
      "from": "A",           "from": "A", "to": "C"
      "to": "C"              ,
    }                        }

The emptied lines stay, so that the line numbers do not change. Each keeps a comma, because a blank
line would suggest that a new solution begins.
"""

import re
from collections.abc import Iterator
from itertools import chain

_SEARCH_LINES = 50  # Indented JSON is recognised if it begins within this many lines.
_MOST_VALUES = 7  # One move has at most this many values.
_MOST_LINES_OF_A_MOVE = _MOST_VALUES + 1  # The opening bracket has a line too.

_LINE_WITH_ONE_VALUE = r"""
    [ \t]*+                              # The indentation
    (?: ["']\w+["'] \ *:\ *+ )?          # Perhaps a key: "from":
    ["']? [\w ]++ ["']?                  # The value: "A" or 1
    ,? \ *\n
"""
# This matches a list or an object with one value on each line, such as ["A", "C"] on four lines.
_MULTILINE_MOVE = re.compile(
    rf"""
    (?P<opening_bracket> [\[{{] \ *\n )
    (?P<values> (?:{_LINE_WITH_ONE_VALUE}){{1,{_MOST_VALUES}}} )
    (?= \s* [\]}}] )                     # A closing bracket must follow
    """,
    re.VERBOSE,
)


def with_values_joined(
    first_block: list[str], later_blocks: Iterator[list[str]]
) -> Iterator[list[str]]:
    """Yield the text again, with the values of each move on one line.

    A long text is read piece by piece, so both it and the result come as blocks of lines.
    """
    blocks = chain([first_block], later_blocks)
    if not _may_be_indented_json(first_block):
        yield from blocks
        return
    held_back: list[str] = []
    for block in blocks:
        text = "\n".join(held_back + block)
        lines = _MULTILINE_MOVE.sub(_join_values, text).split("\n")
        # The last lines are held back, because they may be a move that ends in the next block.
        yield lines[:-_MOST_LINES_OF_A_MOVE]
        held_back = lines[-_MOST_LINES_OF_A_MOVE:]
    yield held_back


def _may_be_indented_json(lines: list[str]) -> bool:
    return any(line.rstrip().endswith(("[", "{")) for line in lines[:_SEARCH_LINES])


def _join_values(move: re.Match[str]) -> str:
    values = [value.strip() for value in move["values"].splitlines()]
    emptied_lines = ",\n" * (len(values) - 1)
    return move["opening_bracket"] + " ".join(values) + "\n" + emptied_lines
