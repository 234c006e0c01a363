"""This module learns how a program writes its moves, from the first lines of its output.

The lines are grouped by template, which is a line with its numbers and pegs left blank:

    Solving 2 disks          solving _ disks            1 line
    Move disk 1 from A to B  move disk _ from _ to _    3 lines
    Move disk 2 from A to C
    Move disk 1 from B to C

The group that looks most like moves is chosen, and then the lines around it are studied. The result
is a `Wording`, which can read every later move.
"""

from collections.abc import Sequence
from typing import NamedTuple

from hanoi.checking.report import NoMoves
from hanoi.checking.text.between_moves import find_regular_lines
from hanoi.checking.text.given_pegs import GivenPegNames
from hanoi.checking.text.move_layout import MoveLayout, find_move_layout
from hanoi.checking.text.other_lines import OtherLineClassifier
from hanoi.checking.text.parsing import STACK
from hanoi.checking.text.table_headers import corrected_by_header
from hanoi.checking.text.titles import disk_count_in, is_prompt
from hanoi.checking.text.tokens import ParsedLine, group_by_template
from hanoi.checking.text.vocabulary import TokenKind
from hanoi.checking.text.wording import Wording
from hanoi.core.message import Message

# The output for one disk may be a title, a prompt that ends in the only move, and a footer.
_MOST_LINES_FOR_ONE_DISK = 3
# In an output with more lines than this, a single line may look like a move by chance.
_MOST_LINES_IN_A_SHORT_OUTPUT = 8


class _Group(NamedTuple):
    """These lines have one template, and can be read as moves."""

    lines: list[ParsedLine]
    layout: MoveLayout  # This tells which tokens would be the source, the target and the disk.


def learn_wording(
    sample: Sequence[ParsedLine], pegs: str, given_pegs: GivenPegNames | None
) -> Wording:
    """Return how moves are worded in `sample`, which has the first lines of a program's output.

    `pegs` has the letters of the puzzle's pegs, such as "ABC". `given_pegs` has any names that the
    user has given them with --pegs. Raises Unreadable if the lines leave a doubt.
    """
    lines = [line for line in sample if line.tokens]  # This drops lines such as "]," and "[]".
    if not lines:
        raise NoMoves(Message("The list is empty"))
    shows_an_empty_peg = any("[]" in line.text for line in sample)
    group = _likeliest_group(lines, shows_an_empty_peg=shows_an_empty_peg)
    classifier = _study_other_lines(lines, group)

    # There may be more moves than the group has: in a second wording, or after a prompt.
    layout_of_template = classifier.regular_lines.move_layouts
    moves = []
    for line in lines:
        if line.template in layout_of_template:
            moves.append(line)
        elif move := classifier.move_after_prompt(line):
            moves.append(move)
    return Wording(layout_of_template, moves, pegs, given_pegs, classifier)


def _likeliest_group(lines: list[ParsedLine], *, shows_an_empty_peg: bool) -> _Group:
    """Return the group of lines that is most like moves. Raises Unreadable."""
    similar_lines = group_by_template(lines).values()
    groups = [_Group(each, layout) for each in similar_lines if (layout := find_move_layout(each))]
    groups = [group for group in groups if not _is_a_title(group, output_length=len(lines))]
    if shows_an_empty_peg:  # If a program prints "[]", then its "[2, 1]" is probably a peg too.
        groups = [group for group in groups if not _may_show_a_peg(group)]
    if not groups:
        example = max(similar_lines, key=len)[0]
        raise NoMoves(Message("No moves were found"), example.number, example.text)

    moves, layout = max(groups, key=_likelihood)
    if not layout.states_direction:  # Rows such as "1,A,C" may have a header.
        layout = corrected_by_header(layout, rows=moves, above=lines[: lines.index(moves[0])])
    if layout.doubt:
        raise moves[0].refusal(layout.doubt)
    return _Group(moves, layout)


def _is_a_title(group: _Group, output_length: int) -> bool:
    """Return whether the group is a single line such as "Moving 3 disks from A to C"."""
    if len(group.lines) > 1:
        return False
    line = group.lines[0]
    may_be_the_only_move = output_length <= _MOST_LINES_FOR_ONE_DISK
    if may_be_the_only_move and group.layout.states_direction and _begins_with_a_prompt(line):
        return False  # The user has answered "How many disks? A -> C" with 1.
    return line.has_title_word or line.has(TokenKind.QUESTION)


def _begins_with_a_prompt(line: ParsedLine) -> bool:
    # "Disks: A -> C" asks for the number of disks, but "3 disks: A -> C" states it.
    has_inner_colon = ":" in line.text[:-1]
    return is_prompt(line) or (has_inner_colon and disk_count_in(line) is None)


def _may_show_a_peg(group: _Group) -> bool:
    """Return whether the lines are like "[2, 1]", which may be the disks on one peg."""
    line, layout = group.lines[0], group.layout
    has_numbered_pegs = line.tokens[layout.source_index].kind is TokenKind.NUMBER
    return has_numbered_pegs and not layout.states_direction and bool(STACK.search(line.text))


def _likelihood(group: _Group) -> tuple[bool, bool, int, bool]:
    """Return a sort key, with the strongest sign of moves first."""
    repeats = len(group.lines) > 1
    has_direction = group.layout.states_direction  # The lines have a "from", a "to" or an arrow.
    return (
        repeats and not group.lines[0].has_title_word,  # Moves beat "Solving 2 disks from A to B".
        repeats and has_direction,  # They beat a printed board, although it may have more lines.
        len(group.lines),
        has_direction,  # This decides between two single lines.
    )


def _study_other_lines(lines: list[ParsedLine], moves: _Group) -> OtherLineClassifier:
    """Learn what the program prints above and between these moves. Raises Unreadable."""
    move_template = moves.lines[0].template
    move_indexes = [i for i, line in enumerate(lines) if line.template == move_template]
    first, last = move_indexes[0], move_indexes[-1]
    return OtherLineClassifier(
        move_template=move_template,
        moves_are_bare=moves.layout.is_bare,
        template_above_moves=lines[first - 1].template if first > 0 else None,
        regular_lines=find_regular_lines(lines[first : last + 1], moves.layout),
        has_a_lone_move=len(moves.lines) == 1 and len(lines) > _MOST_LINES_IN_A_SHORT_OUTPUT,
    )
