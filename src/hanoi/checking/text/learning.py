"""This module learns how a program writes its moves, from the first lines of its output.

The lines are grouped by template, which is a line with its numbers and pegs left blank:

    Solving 2 disks          solving _ disks            1 line
    Move disk 1 from A to B  move disk _ from _ to _    3 lines
    Move disk 2 from A to C
    Move disk 1 from B to C

The group that looks most like moves is chosen, and then the lines around it are studied. The result
is a `Wording`, which can read every later move.

What the user types is not part of the output, and neither is their Enter. So the prompt "How many
disks? " and the first move "A -> C" often share a line: "How many disks? A -> C".
"""

from collections.abc import Sequence
from typing import NamedTuple

from hanoi.checking.report import NoMoves
from hanoi.checking.text.between_moves import MovesSection
from hanoi.checking.text.boards import board_outlines
from hanoi.checking.text.given_pegs import GivenPegNames
from hanoi.checking.text.move_layout import MoveLayout, find_move_layout
from hanoi.checking.text.other_lines import OtherLineClassifier
from hanoi.checking.text.second_wording import all_move_layouts
from hanoi.checking.text.table_headers import layout_from_header
from hanoi.checking.text.titles import disk_count_in, is_prompt
from hanoi.checking.text.tokens import ParsedLine, group_by_template
from hanoi.checking.text.traces import trace_templates
from hanoi.checking.text.trailing_board import STACK
from hanoi.checking.text.vocabulary import TokenKind
from hanoi.checking.text.wording import Wording
from hanoi.core.message import Message

_MOST_LINES_FOR_ONE_DISK = 3  # These are a title, a prompt with the only move, and a footer.
# In an output with more lines than this, a single line may look like a move by chance.
_MOST_LINES_IN_A_SHORT_OUTPUT = 8


class _Candidate(NamedTuple):
    """These lines have one template, and might be the moves."""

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
    prints_empty_pegs = any("[]" in line.text for line in sample)
    move_lines, layout = _likeliest_moves(lines, prints_empty_pegs=prints_empty_pegs)
    lines_above = lines[: lines.index(move_lines[0])]
    if not layout.has_direction:  # Rows such as "1,A,C" may have a header that names the parts.
        layout = layout_from_header(layout, rows=move_lines, above=lines_above)
    if layout.doubt:  # The doubt is a message, such as "It is not clear which number is the disk".
        raise move_lines[0].refusal(layout.doubt)

    section = MovesSection(lines, move_lines[0].template)
    layouts = all_move_layouts(section, layout)  # A program may word its moves in two ways.
    classifier = OtherLineClassifier(
        move_template=section.move_template,
        moves_have_only_values=layout.is_bare,
        prompt_template=lines_above[-1].template if lines_above else None,
        trace_templates=trace_templates(section),
        board_outlines=board_outlines(section),
        only_move_may_be_chance=len(move_lines) == 1 and len(lines) > _MOST_LINES_IN_A_SHORT_OUTPUT,
    )
    all_moves = []
    for line in lines:
        if line.template in layouts:
            all_moves.append(line)
        elif move := classifier.move_after_prompt(line):
            all_moves.append(move)
    return Wording(layouts, all_moves, pegs, given_pegs, classifier)


def _likeliest_moves(lines: list[ParsedLine], *, prints_empty_pegs: bool) -> _Candidate:
    """Return the group of lines that is most like moves. Raises NoMoves, a kind of Unreadable."""
    groups = group_by_template(lines).values()
    candidates = [_Candidate(each, layout) for each in groups if (layout := find_move_layout(each))]
    candidates = [each for each in candidates if not _is_a_title(each, output_length=len(lines))]
    if prints_empty_pegs:  # If a program prints "[]", then its "[2, 1]" is probably a peg too.
        candidates = [each for each in candidates if not _may_show_a_peg(each)]
    if not candidates:
        example = max(groups, key=len)[0]
        raise NoMoves(Message("No moves were found"), example.number, example.text)
    return max(candidates, key=_likelihood)


def _likelihood(candidate: _Candidate) -> tuple[bool, bool, int, bool]:
    """Return a sort key. Each of its items matters only if the earlier ones are equal."""
    line_count = len(candidate.lines)
    has_direction = candidate.layout.has_direction  # It has a "from", a "to" or an arrow.
    # A trace such as "Solving 2 disks from A to B" has a title word, which is "disks" here.
    repeats_and_is_no_trace = line_count > 1 and not candidate.lines[0].looks_like_a_title
    # A printed board may have more lines than there are moves, but it has no direction.
    repeats_and_is_no_board = line_count > 1 and has_direction
    return repeats_and_is_no_trace, repeats_and_is_no_board, line_count, has_direction


def _is_a_title(candidate: _Candidate, output_length: int) -> bool:
    """Return whether the candidate is a single line such as "Moving 3 disks from A to C"."""
    if len(candidate.lines) > 1:
        return False
    line = candidate.lines[0]
    may_be_for_one_disk = output_length <= _MOST_LINES_FOR_ONE_DISK
    if may_be_for_one_disk and candidate.layout.has_direction and _begins_with_a_prompt(line):
        return False  # The line is a prompt, followed by the only move.
    return line.looks_like_a_title or line.has(TokenKind.QUESTION)


def _begins_with_a_prompt(line: ParsedLine) -> bool:
    # "Disks: A -> C" asks for the number of disks, but "3 disks: A -> C" states it.
    has_inner_colon = ":" in line.text[:-1]
    return is_prompt(line) or (has_inner_colon and disk_count_in(line) is None)


def _may_show_a_peg(candidate: _Candidate) -> bool:
    """Return whether the lines are like "[2, 1]", which may be the disks on one peg."""
    line, layout = candidate.lines[0], candidate.layout
    has_numbered_pegs = line.tokens[layout.source_index].kind is TokenKind.NUMBER
    has_numbers_in_brackets = bool(STACK.search(line.text))
    return has_numbered_pegs and has_numbers_in_brackets and not layout.has_direction
