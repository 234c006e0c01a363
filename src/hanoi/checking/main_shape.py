"""Picks the shape that a list's moves have, among the shapes of all its first lines."""

import re
from collections.abc import Sequence

from hanoi.checking.errors import UNCLEAR, Unreadable, doubt_about
from hanoi.checking.lines import Line, Shape, group_by_shape, is_title
from hanoi.checking.prompts import is_prompt
from hanoi.checking.slots import Meaning, meaning_of
from hanoi.checking.tokens import STACK, clean, parse
from hanoi.checking.vocabulary import ROLES, WORDS, Part
from hanoi.core.message import Message

_MOST_LINES_OF_A_ONE_MOVE_RUN = 3  # A title, the prompt with the move, and a footer.
_CELL_SEPARATOR = re.compile(r"[,;|\t]| {2,}")


def find_main_shape(sample: Sequence[Line]) -> tuple[Shape, Meaning]:
    """The likeliest shape of a move, and what its slots mean. Raises Unreadable."""
    shows_an_empty_stack = any("[]" in line.text for line in sample)
    sample = [line for line in sample if line.shape]
    if not sample:
        raise Unreadable(Message("The list is empty"))
    groups = group_by_shape(sample)
    candidates = {
        shape: meaning
        for shape, lines in groups.items()
        if (meaning := _meaning_as_moves(lines, len(sample)))
        and not (shows_an_empty_stack and _may_be_a_stack(lines[0], meaning))
    }
    if not candidates:
        commonest = max(groups.values(), key=len)
        raise doubt_about(commonest[0], Message("No moves were found"))

    main = max(candidates, key=lambda shape: _likelihood(groups[shape], candidates[shape]))
    meaning, moves = candidates[main], groups[main]
    if not meaning.worded:
        lines_above = sample[: sample.index(moves[0])]
        meaning = _apply_headers(lines_above, moves, meaning)
    if meaning.doubt:
        raise doubt_about(moves[0], meaning.doubt)
    return main, meaning


def where_moves_begin(lines: Sequence[Line]) -> int | None:
    """The index of the first line with the likeliest shape of a move, if that comes again."""
    try:
        main, _ = find_main_shape(lines)
    except Unreadable:
        return None
    places = [index for index, line in enumerate(lines) if line.shape == main]
    return places[0] if len(places) > 1 else None


def _may_be_a_stack(line: Line, meaning: Meaning) -> bool:
    has_numbered_pegs = line.shape[meaning.source].part is Part.NUMBER
    return has_numbered_pegs and not meaning.worded and bool(STACK.search(line.text))


def _meaning_as_moves(lines: Sequence[Line], sample_size: int) -> Meaning | None:
    """What lines of one shape would mean as moves. None if they are no moves, or a lone title."""
    meaning = meaning_of(lines)
    is_lone_title = len(lines) == 1 and is_title(lines[0].shape)
    if not meaning or not is_lone_title:
        return meaning
    # The only move of a list may be glued to a prompt, which makes it look like a title.
    is_short = sample_size <= _MOST_LINES_OF_A_ONE_MOVE_RUN
    return meaning if meaning.worded and is_short and is_prompt(lines[0]) else None


def _likelihood(lines: Sequence[Line], meaning: Meaning) -> tuple[bool, bool, int, bool]:
    """A sort key for lines of one shape, with the strongest sign of moves first."""
    repeats = len(lines) > 1
    return (
        repeats and not is_title(lines[0].shape),
        repeats and meaning.worded,
        len(lines),
        meaning.worded,
    )


def _apply_headers(lines_above: Sequence[Line], moves: Sequence[Line], meaning: Meaning) -> Meaning:
    """The meaning of bare moves under a header such as "Step,To,From". Raises Unreadable."""
    for line in lines_above:
        if header := _header_roles(line):
            meaning = meaning_of(moves, header) or meaning._replace(doubt=UNCLEAR)
            header_was_used = meaning.worded
            target_comes_first = header.index(Part.TARGET) < header.index(Part.SOURCE)
            if target_comes_first and not header_was_used:
                raise doubt_about(line, UNCLEAR)
    return meaning


def _header_roles(line: Line) -> list[Part] | None:
    """The role of each column, if the line heads a table with one "from" and one "to"."""
    text = clean(line.text).strip("|#")
    cells = [cell for cell in _CELL_SEPARATOR.split(text) if cell.strip(" \"'")]
    if len(cells) < 2:
        cells = text.split()
    roles = [_column_role(cell) for cell in cells]
    is_header = roles.count(Part.SOURCE) == 1 and roles.count(Part.TARGET) == 1
    return roles if is_header else None


def _column_role(cell: str) -> Part:
    """What a column with this title holds."""
    parts = [ROLES.get(word) or WORDS.get(word) for word in parse(cell).values]
    for role in Part.SOURCE, Part.TARGET, Part.VIA, Part.DISK:
        if role in parts:
            return role
    return Part.OTHER
