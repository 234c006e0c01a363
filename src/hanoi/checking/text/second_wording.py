"""This module finds the moves that come from a program's second print statement.

A recursive solver often has one print statement for disk 1, and another for the larger disks:

    Take disk 1 from A to B
    Move disk 2 from A to C
    Take disk 1 from B to C

The two wordings then alternate, because disk 1 makes every second move. Lines are compared by their
templates, in which the pegs and numbers are blank: "take disk _ from _ to _".
"""

from itertools import pairwise

from hanoi.checking.report import UNCLEAR
from hanoi.checking.text.between_moves import LineGroup, MovesSection
from hanoi.checking.text.move_layout import MoveLayout
from hanoi.checking.text.tokens import Template
from hanoi.checking.text.vocabulary import DIRECTION_KINDS, VALUE_KINDS, TokenKind


def all_move_layouts(section: MovesSection, main_layout: MoveLayout) -> dict[Template, MoveLayout]:
    """Return where the pegs and the disk are in each wording of a move. Raises Unreadable."""
    layouts = {section.move_template: main_layout}
    for group in section.other_groups:
        if not group.layout or not _is_second_wording(group, section):
            continue
        if group.layout.doubt:
            raise group.lines[0].refusal(group.layout.doubt)
        layouts[group.template] = group.layout

        # If many moves come twice in a row, the program either prints each move in both wordings,
        # or really makes it twice. We cannot know which, so we refuse the list.
        pegs = [layouts[line.template].peg_names(line) for line in section.moves_merged_with(group)]
        repeats = sum(previous == current for previous, current in pairwise(pegs))
        if repeats >= len(group.lines) / 2:
            raise group.lines[0].refusal(UNCLEAR)
    return layouts


def _is_second_wording(group: LineGroup, section: MovesSection) -> bool:
    """Return whether the group shows at least two of three signs of being moves in other words."""
    if group.lines[0].looks_like_a_title:  # No move has a word such as "Hanoi" or "disks".
        return False
    different_words = set(group.template) ^ set(section.move_template)  # "take" and "move"
    signs = [
        section.moves_alternate_with(group),
        all(token.kind is not TokenKind.UNKNOWN for token in different_words),
        _structure_of(group.template) == _structure_of(section.move_template),
    ]
    return signs.count(True) >= 2


def _structure_of(template: Template) -> Template:
    """Reduce a template such as "move disk _ from _ to _" to "_ from _ to _"."""
    return tuple(token for token in template if token.kind in VALUE_KINDS | DIRECTION_KINDS)
