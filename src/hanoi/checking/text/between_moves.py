"""This module groups the lines that a program prints between its first move and its last.

Lines belong together if they have the same template, which is a line with its pegs and numbers left
blank. So a group usually comes from one print statement. Three other modules then look through the
groups, each for one sort. Among moves such as "Move disk 2 from A to C", they find:

    Take disk 1 from A to C        more moves, in other words    (`second_wording.py`)
    Solving 2 disks from A to B    a trace of the recursion      (`traces.py`)
    A: [3, 2]                      a picture of the board        (`boards.py`)
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from hanoi.checking.text.move_layout import MoveLayout, find_move_layout
from hanoi.checking.text.tokens import ParsedLine, Template, group_by_template


class LineGroup(NamedTuple):
    """These lines lie between the moves, and have one template."""

    lines: list[ParsedLine]
    # If the lines read like moves, with a "from", a "to" or an arrow, this says where the pegs are.
    layout: MoveLayout | None

    @property
    def template(self) -> Template:
        return self.lines[0].template


class MovesSection:
    """This is the part of an output from its first move to its last."""

    def __init__(self, output: Sequence[ParsedLine], move_template: Template) -> None:
        move_indexes = [i for i, line in enumerate(output) if line.template == move_template]
        self._lines = output[move_indexes[0] : move_indexes[-1] + 1]
        lines_of_template = group_by_template(self._lines)
        self.move_template = move_template
        self.moves = lines_of_template.pop(move_template)
        self.other_groups = [
            LineGroup(lines, _layout_with_direction(lines)) for lines in lines_of_template.values()
        ]

    def moves_merged_with(self, group: LineGroup) -> list[ParsedLine]:
        """Return the moves and the group's lines, in the order in which they were printed."""
        templates = (self.move_template, group.template)
        return [line for line in self._lines if line.template in templates]

    def moves_alternate_with(self, group: LineGroup) -> bool:
        return all(a.template != b.template for a, b in pairwise(self.moves_merged_with(group)))


def _layout_with_direction(lines: Sequence[ParsedLine]) -> MoveLayout | None:
    layout = find_move_layout(lines)
    return layout if layout and layout.has_direction else None
