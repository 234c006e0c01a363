"""This module recognises a trace, which is a line that a program prints for each recursive call.

    Move disk 1 from A to B        is a move.
    Solving 3 disks from A to C    is a title, if it stands above a whole solution.
    Solving 2 disks from A to B    is a trace in the form of a sentence.
    hanoi(2, A, C, B)              is a trace in the form of a call.

Titles and traces both mention a whole tower, with a "title word" such as "disks" or "hanoi". But
titles differ from each other only in their size, while traces differ in their pegs too.
"""

from hanoi.checking.text.between_moves import LineGroup, MovesSection
from hanoi.checking.text.move_layout import MoveLayout
from hanoi.checking.text.tokens import Template
from hanoi.checking.text.vocabulary import VALUE_KINDS

_FEWEST_ARGUMENTS = 4  # "hanoi(2, A, C, B)" has a size and three pegs.
_MOST_MOVES_PER_TRACE_LINE = 3


def trace_templates(section: MovesSection) -> set[Template]:
    """Return the template of each trace, which is its line with the pegs and numbers left blank."""
    return {group.template for group in section.other_groups if _is_trace(group, section)}


def _is_trace(group: LineGroup, section: MovesSection) -> bool:
    if not group.lines[0].looks_like_a_title:
        return False
    if group.layout:  # The lines have a "from", a "to" or an arrow.
        return _is_trace_in_sentences(group, group.layout, section)
    return _is_trace_in_call_syntax(group, section)


def _is_trace_in_sentences(group: LineGroup, layout: MoveLayout, section: MovesSection) -> bool:
    # In a title such as "Test 2: 3 disks from A to C", two values vary, but the pegs do not.
    pegs_vary = len({layout.peg_names(line) for line in group.lines}) > 1
    may_be_moves = section.moves_alternate_with(group)
    return _several_values_vary(group) and pegs_vary and not may_be_moves


def _is_trace_in_call_syntax(group: LineGroup, section: MovesSection) -> bool:
    argument_count = sum(token.kind in VALUE_KINDS for token in group.template)
    is_frequent = len(group.lines) >= len(section.moves) // _MOST_MOVES_PER_TRACE_LINE
    # With two disks, only one line of the trace falls between the moves, and one line cannot vary.
    varies_if_it_can = len(group.lines) == 1 or _several_values_vary(group)
    return argument_count >= _FEWEST_ARGUMENTS and is_frequent and varies_if_it_can


def _several_values_vary(group: LineGroup) -> bool:
    """Return whether the lines differ in more than one place, and so in more than their size."""
    columns = zip(*(line.words for line in group.lines), strict=True)
    return sum(len(set(column)) > 1 for column in columns) > 1
