"""This module learns how a program writes its moves, from the first lines of its output.

The lines are grouped by template, which is a line with its numbers and pegs left blank:

    Solving 2 disks          solving _ disks            1 line
    Move disk 1 from A to B  move disk _ from _ to _    3 lines
    Move disk 2 from A to C
    Move disk 1 from B to C

The group that looks most like moves is chosen. The result is a `Wording`, which can read every
later line that has the same template.
"""

from collections.abc import Sequence
from typing import NamedTuple

from hanoi.checking.report import NoMoves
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


class _Candidate(NamedTuple):
    """This is a group of lines with one template, which can be read as moves."""

    lines: list[ParsedLine]
    layout: MoveLayout  # This tells which tokens would be the source, the target and the disk.


def learn_wording(
    sample: Sequence[ParsedLine], pegs: str, given_pegs: GivenPegNames | None
) -> Wording:
    """Return how moves are worded in `sample`, which has the first lines of a program's output.

    `pegs` has the letters of the puzzle's pegs, such as "ABC". `given_pegs` has any names that the
    user has given them with --pegs. Raises Unreadable if the lines leave a doubt.
    """
    # This is tested first, because the line "[]" has no tokens and is about to be dropped.
    shows_an_empty_peg = any("[]" in line.text for line in sample)
    sample = [line for line in sample if line.tokens]
    if not sample:
        raise NoMoves(Message("The list is empty"))
    move_lines, layout = _likeliest_moves(sample, shows_an_empty_peg=shows_an_empty_peg)
    above_the_moves = sample[: sample.index(move_lines[0])]
    if not layout.states_direction:  # Rows such as "1,A,C" may have a header.
        layout = corrected_by_header(layout, rows=move_lines, above=above_the_moves)
    if layout.doubt:
        raise move_lines[0].refusal(layout.doubt)

    # A program may print its moves in two wordings, for example if its base case has its own print
    # statement. The classifier looks at the remaining lines, and so it finds the second wording.
    classifier = OtherLineClassifier(sample, move_lines[0].template, layout)
    layout_of_template = classifier.move_layouts
    all_moves = [line for line in sample if line.template in layout_of_template]
    if above_the_moves and above_the_moves[-1] not in all_moves:
        # The true first move may share a line with a prompt: "How many disks? A -> C".
        first_move = classifier.move_after_prompt(above_the_moves[-1])
        if first_move:
            all_moves.insert(0, first_move)
    return Wording(layout_of_template, all_moves, pegs, given_pegs, classifier)


def _likeliest_moves(sample: Sequence[ParsedLine], *, shows_an_empty_peg: bool) -> _Candidate:
    """Return the group of lines that is most like moves. Raises NoMoves."""
    groups = group_by_template(sample).values()
    candidates = []
    for lines in groups:
        layout = find_move_layout(lines)
        if not layout:
            continue
        if len(lines) == 1 and _is_a_title(lines[0], layout, sample_size=len(sample)):
            continue
        # A program that prints "[]" is showing its pegs, so its "[2, 1]" is probably a peg too.
        if shows_an_empty_peg and _may_show_a_peg(lines[0], layout):
            continue
        candidates.append(_Candidate(lines, layout))
    if not candidates:
        example = max(groups, key=len)[0]
        raise NoMoves(Message("No moves were found"), example.number, example.text)
    return max(candidates, key=_likelihood)


def _is_a_title(line: ParsedLine, layout: MoveLayout, sample_size: int) -> bool:
    """Return whether a line that can be read as a move is like "Moving 3 disks from A to C"."""
    looks_like_a_title = line.has_title_word or line.has(TokenKind.QUESTION)
    return looks_like_a_title and not _is_prompt_and_move_for_one_disk(line, layout, sample_size)


def _is_prompt_and_move_for_one_disk(
    line: ParsedLine, layout: MoveLayout, sample_size: int
) -> bool:
    """Return whether the line is like "How many disks? A -> C", to which the answer was 1."""
    if sample_size > _MOST_LINES_FOR_ONE_DISK or not layout.states_direction:
        return False
    # "Disks: A -> C" may be a prompt too. "3 disks: A -> C" is a title, since it has the number.
    has_inner_colon = ":" in line.text[:-1]
    return is_prompt(line) or (has_inner_colon and disk_count_in(line) is None)


def _may_show_a_peg(line: ParsedLine, layout: MoveLayout) -> bool:
    """Return whether the line is like "[2, 1]", which may be the disks on one peg."""
    has_numbered_pegs = line.tokens[layout.source_index].kind is TokenKind.NUMBER
    return has_numbered_pegs and not layout.states_direction and bool(STACK.search(line.text))


def _likelihood(candidate: _Candidate) -> tuple[bool, bool, int, bool]:
    """Return a sort key, with the strongest sign of moves first.

    The number of lines is only the third sign, because a program may print more lines that show
    its pegs than moves. Those lines have no "from" or arrow, and so state no direction.
    """
    lines, layout = candidate
    repeats = len(lines) > 1
    repeats_without_title_word = repeats and not lines[0].has_title_word
    repeats_with_direction = repeats and layout.states_direction
    return repeats_without_title_word, repeats_with_direction, len(lines), layout.states_direction
