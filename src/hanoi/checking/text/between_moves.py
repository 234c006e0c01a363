"""This module finds out what else a program prints regularly between its moves, for `other_lines`.

The moves are already known by their template, which is a line with its pegs and numbers left blank.
The other lines are grouped by template too. Among moves such as "Move disk 2 from A to B", a group
may turn out to be:

    Take disk 1 from A to C    more moves, from a second print statement;
    hanoi(2, A, C, B)          a trace of the recursive calls;
    A: [3, 2]                  a board, which shows the disks on the pegs.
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
    """This class learns from part of a list, and then recognises its traces and boards anywhere."""

    def __init__(self, lines: Sequence[ParsedLine], layout: MoveLayout) -> None:
        """Learn from lines that begin and end with a move of this layout. Raises Unreadable."""
        self._lines = lines
        self._move_template = lines[0].template
        groups = group_by_template(lines)
        self._move_count = len(groups.pop(self._move_template))

        # For each template of a move, this tells where the pegs and the disk are.
        self.move_layouts = {self._move_template: layout}
        self._trace_templates: set[Template] = set()
        self._board_line_counts: Counter[Hashable] = Counter()
        for group in groups.values():
            group_layout = find_move_layout(group)
            if group_layout and group_layout.states_direction:
                self._learn_from_group_like_moves(group, group_layout)
            else:
                self._learn_from_group_unlike_moves(group)
        del self._board_line_counts[_board_key(lines[0])]  # A move is never a board.

    def is_trace(self, line: ParsedLine) -> bool:
        return line.template in self._trace_templates

    def is_board(self, line: ParsedLine) -> bool:
        """Return whether such lines were seen at least twice, and about once for each move."""
        return self._board_line_counts[_board_key(line)] >= max(2, self._move_count - 1)

    def _learn_from_group_unlike_moves(self, group: list[ParsedLine]) -> None:
        """Count the lines as possible boards, and note if they are like "hanoi(2, A, C, B)"."""
        self._board_line_counts.update(map(_board_key, group))
        template = group[0].template
        is_frequent = len(group) >= self._move_count // _MOST_MOVES_PER_TRACE
        has_arguments = len(_variables_and_directions(template)) >= _FEWEST_TRACE_ARGUMENTS
        if is_frequent and has_arguments and _may_be_a_trace(group):
            self._trace_templates.add(template)

    def _learn_from_group_like_moves(self, group: list[ParsedLine], layout: MoveLayout) -> None:
        """Note if lines with a "from" or "to" are more moves, or a trace. They may be neither."""
        template = group[0].template
        both_templates = (self._move_template, template)
        group_and_moves = [line for line in self._lines if line.template in both_templates]
        # A recursive solver with one print statement for disk 1 and another for the larger disks
        # uses them alternately, because disk 1 makes every second move.
        alternates = all(a.template != b.template for a, b in pairwise(group_and_moves))
        if len(group) > 1 and not alternates and _may_be_a_trace(group):
            self._trace_templates.add(template)  # "Solving 2 disks from A to B"
        elif self._is_another_move(group[0], alternates=alternates):
            self.move_layouts[template] = layout
            if layout.doubt:
                raise group[0].refusal(layout.doubt)
            # A program that prints each move in both ways would seem to make every move twice.
            if self._count_repeated_moves(group_and_moves) >= len(group) / 2:
                raise group[0].refusal(UNCLEAR)

    def _is_another_move(self, line: ParsedLine, *, alternates: bool) -> bool:
        """Return whether the line has at least two of the three signs of a second kind of move."""
        if line.has_title_word:
            return False
        differences = set(line.template) ^ set(self._move_template)
        differs_only_in_known_words = all(t.kind is not TokenKind.UNKNOWN for t in differences)
        structure = _variables_and_directions(line.template)
        has_same_structure = structure == _variables_and_directions(self._move_template)
        return sum([alternates, differs_only_in_known_words, has_same_structure]) >= 2

    def _count_repeated_moves(self, moves: list[ParsedLine]) -> int:
        """Return how many moves have the same source and target as the move before them."""
        pegs = (self.move_layouts[move.template].peg_names(move) for move in moves)
        return sum(previous == current for previous, current in pairwise(pegs))


def _may_be_a_trace(group: list[ParsedLine]) -> bool:
    """Return whether lines with a word such as "hanoi" may be a trace, rather than titles.

    The titles of several solutions differ only in the number of disks, but in a trace the pegs
    change too. A single line has nothing to be compared with, so it may be either.
    """
    if not group[0].has_title_word:
        return False
    columns = zip(*(line.words for line in group), strict=True)
    changing_columns = [column for column in columns if len(set(column)) > 1]
    return len(group) == 1 or len(changing_columns) > 1


def _board_key(line: ParsedLine) -> Hashable:
    """Return a key that is equal for lines such as "A: [3, 2]" and "B: []".

    The template cannot be the key, because the number of disks on a peg keeps changing.
    """
    words = tuple(token.word for token in line.template if token.word and token != FINAL_COLON)
    return words, "[" in line.text, line.has(TokenKind.LETTER), line.has(TokenKind.UNKNOWN)


def _variables_and_directions(template: Template) -> Template:
    """Reduce a template such as "move disk _ from _ to _" to "_ from _ to _"."""
    return tuple(token for token in template if token.kind in VARIABLE_KINDS | DIRECTION_KINDS)
