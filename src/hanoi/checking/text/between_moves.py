"""This module finds out what else a program prints regularly between its moves, for `other_lines`.

The moves are already known by their template, which is a line with its pegs and numbers left blank.
The other lines are grouped by template too. Among moves such as "Move disk 2 from A to B", a group
may turn out to be:

    Take disk 1 from A to C        more moves, from a second print statement;
    Solving 2 disks from A to B    a trace of the recursive calls, which states a direction;
    hanoi(2, A, C, B)              a trace that states no direction;
    A: [3, 2]                      a board, which shows the disks on the pegs.

A line states a direction if it has "from", "to" or an arrow. A group may also be none of these.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import pairwise

from hanoi.checking.report import UNCLEAR
from hanoi.checking.text.move_layout import MoveLayout, find_move_layout
from hanoi.checking.text.tokens import FINAL_COLON, ParsedLine, Template, group_by_template
from hanoi.checking.text.vocabulary import DIRECTION_KINDS, VARIABLE_KINDS, TokenKind

_FEWEST_TRACE_ARGUMENTS = 4  # "hanoi(2, A, C, B)" has a size and three pegs.
_MOST_MOVES_PER_TRACE = 3  # A trace has a line for at least every third move.


class LinesBetweenMoves:
    """This class learns from part of an output, and then recognises traces and boards anywhere."""

    def __init__(self, lines: Sequence[ParsedLine], layout: MoveLayout) -> None:
        """Learn from lines that begin and end with a move of this layout. Raises Unreadable."""
        self._lines = lines
        self._move_template = lines[0].template
        groups = group_by_template(lines)
        self._move_count = len(groups.pop(self._move_template))

        # For each template of a move, this tells where the pegs and the disk are.
        self.move_layouts = {self._move_template: layout}
        self._trace_templates: set[Template] = set()
        self._line_counts_by_board_key: Counter[Hashable] = Counter()
        for group in groups.values():
            group_layout = find_move_layout(group)
            if group_layout and group_layout.states_direction:
                self._learn_from_group_with_direction(group, group_layout)
            else:
                self._learn_from_group_without_direction(group)
        # A line with the same key as the moves may be a damaged move, so it is never a board.
        self._line_counts_by_board_key.pop(_board_key(lines[0]), None)

    def is_trace(self, line: ParsedLine) -> bool:
        return line.template in self._trace_templates

    def is_board(self, line: ParsedLine) -> bool:
        """Return whether such lines were seen at least twice, and about once for each move."""
        gaps_between_moves = self._move_count - 1
        return self._line_counts_by_board_key[_board_key(line)] >= max(2, gaps_between_moves)

    def _learn_from_group_with_direction(self, group: list[ParsedLine], layout: MoveLayout) -> None:
        """Note if the lines are a trace like "Solving 2 disks from A to B", or are more moves."""
        template = group[0].template
        both_templates = (self._move_template, template)
        group_and_moves = [line for line in self._lines if line.template in both_templates]
        # A recursive solver with one print statement for disk 1 and another for the larger disks
        # uses them alternately, because disk 1 makes every second move.
        alternates = all(a.template != b.template for a, b in pairwise(group_and_moves))
        if len(group) > 1 and not alternates and _may_be_a_trace(group):
            self._trace_templates.add(template)
        elif self._is_another_move(group[0], alternates=alternates):
            if layout.doubt:
                raise group[0].refusal(layout.doubt)
            self.move_layouts[template] = layout
            # If the lines mostly repeat the move beside them, the program may be printing each
            # move in two wordings. We cannot tell that from making each move twice.
            if self._count_repeated_moves(group_and_moves) >= len(group) / 2:
                raise group[0].refusal(UNCLEAR)

    def _is_another_move(self, line: ParsedLine, *, alternates: bool) -> bool:
        """Return whether the line shows at least two of three signs of a second kind of move."""
        if line.has_title_word:  # No move has a word such as "Hanoi" or "disks".
            return False
        # "Take disk 1 from A to C" differs from "Move disk 2 from A to B" only in a known verb.
        differences = set(line.template) ^ set(self._move_template)
        differs_only_in_known_words = all(t.kind is not TokenKind.UNKNOWN for t in differences)
        # Both of those lines have the structure "_ from _ to _".
        structure = _variables_and_directions(line.template)
        has_same_structure = structure == _variables_and_directions(self._move_template)
        signs = [alternates, differs_only_in_known_words, has_same_structure]
        return signs.count(True) >= 2

    def _count_repeated_moves(self, moves: list[ParsedLine]) -> int:
        """Return how many moves have the same source and target as the move before them."""
        pegs = (self.move_layouts[move.template].peg_names(move) for move in moves)
        return sum(previous == current for previous, current in pairwise(pegs))

    def _learn_from_group_without_direction(self, group: list[ParsedLine]) -> None:
        """Note if the lines are a trace like "hanoi(2, A, C, B)", and count them for `is_board`."""
        template = group[0].template
        is_frequent = len(group) >= self._move_count // _MOST_MOVES_PER_TRACE
        has_arguments = len(_variables_and_directions(template)) >= _FEWEST_TRACE_ARGUMENTS
        if is_frequent and has_arguments and _may_be_a_trace(group):
            self._trace_templates.add(template)
        self._line_counts_by_board_key.update(map(_board_key, group))


def _may_be_a_trace(group: list[ParsedLine]) -> bool:
    """Return whether the lines have a word such as "hanoi", and are not merely titles.

    Titles such as "Hanoi with 2 disks" and "Hanoi with 3 disks" differ in only one word, but in a
    trace the pegs change too. A single line has nothing to be compared with, so it may be either.
    """
    if not group[0].has_title_word:
        return False
    columns = zip(*(line.words for line in group), strict=True)
    changing_columns = [column for column in columns if len(set(column)) > 1]
    return len(group) == 1 or len(changing_columns) > 1


def _board_key(line: ParsedLine) -> Hashable:
    """Return a key that is equal for lines such as "A: [3, 2]" and "B: []".

    The template cannot be the key, because it has a blank for each disk, and the number of disks
    on a peg keeps changing. So the key has the fixed words, and what sorts of thing the line holds.
    """
    # A final colon is left out, or the empty peg "B:" would get another key than "A: 3 2".
    words = tuple(token.word for token in line.template if token.word and token != FINAL_COLON)
    has_brackets = "[" in line.text
    return words, has_brackets, line.has(TokenKind.LETTER), line.has(TokenKind.UNKNOWN)


def _variables_and_directions(template: Template) -> Template:
    """Reduce a template such as "move disk _ from _ to _" to "_ from _ to _"."""
    return tuple(token for token in template if token.kind in VARIABLE_KINDS | DIRECTION_KINDS)
