"""Finds out what else a program prints regularly between its moves, for `learning.py`.

The moves are already known by their template, which is a line with its pegs and numbers left blank.
The other lines are grouped by template too. What a group can be depends on whether it "has a
direction", which means that it can be read as moves with a "from", a "to" or an arrow:

    With a direction   Solving 2 disks from A to B   a trace of the calls (see `traces.py`)
                       Take disk 1 from A to C       more moves (see `second_wording.py`)
    Without one        hanoi(2, A, C, B)             a trace
                       A: [3, 2]                     a board (see `boards.py`)

A group may also be none of these.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from hanoi.checking.report import UNCLEAR
from hanoi.checking.text.boards import Outline, board_outlines
from hanoi.checking.text.move_layout import MoveLayout, find_move_layout
from hanoi.checking.text.second_wording import is_second_wording
from hanoi.checking.text.tokens import ParsedLine, Template, group_by_template
from hanoi.checking.text.traces import is_trace, is_trace_of_calls


class RegularLines(NamedTuple):
    """These are the sorts of line that one program prints again and again."""

    move_layouts: dict[Template, MoveLayout]  # A layout tells where the pegs and the disk are.
    trace_templates: set[Template]
    board_outlines: set[Outline]


def find_regular_lines(lines: Sequence[ParsedLine], move_layout: MoveLayout) -> RegularLines:
    """Learn from an output's lines, from its first move to its last. Raises Unreadable."""
    move_template = lines[0].template
    groups = group_by_template(lines)
    moves = groups.pop(move_template)

    move_layouts = {move_template: move_layout}
    trace_templates = set()
    lines_without_direction = []
    for template, group in groups.items():
        group_layout = find_move_layout(group)
        if not group_layout or not group_layout.states_direction:
            lines_without_direction += group
            if is_trace_of_calls(group, move_count=len(moves)):
                trace_templates.add(template)
            continue

        group_and_moves = [line for line in lines if line.template in (template, move_template)]
        # Lines that take turns with the moves may be moves too, so they are never a trace.
        alternates = all(a.template != b.template for a, b in pairwise(group_and_moves))
        if is_trace(group) and not alternates:
            trace_templates.add(template)
        elif is_second_wording(group[0], move_template, alternates=alternates):
            move_layouts[template] = group_layout
            _check_second_wording(group, group_and_moves, move_layouts)

    outlines = board_outlines(lines_without_direction, moves)
    return RegularLines(move_layouts, trace_templates, outlines)


def _check_second_wording(
    group: list[ParsedLine], group_and_moves: list[ParsedLine], layouts: dict[Template, MoveLayout]
) -> None:
    """Raise Unreadable if the group's moves are in doubt, or if they may only echo the others."""
    if doubt := layouts[group[0].template].doubt:
        raise group[0].refusal(doubt)
    # A program may print each move in both wordings. We cannot tell that from a program that makes
    # each move twice. A few repeats are more likely its mistakes, which the replay will find.
    pegs = [layouts[line.template].peg_names(line) for line in group_and_moves]
    repeats = sum(previous == current for previous, current in pairwise(pegs))
    if repeats >= len(group) / 2:
        raise group[0].refusal(UNCLEAR)
