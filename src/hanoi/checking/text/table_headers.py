"""This module reads the header of a table of moves, for `learning.py`.

    Disk,To,From
    1,C,A

On its own, the row would be read as a move from C to A. The header shows that it goes from A to C.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from hanoi.checking.report import UNCLEAR
from hanoi.checking.text.ambiguous_words import possible_meanings
from hanoi.checking.text.move_layout import MoveLayout, find_move_layout
from hanoi.checking.text.parsing import parse
from hanoi.checking.text.tokens import ParsedLine, clean
from hanoi.checking.text.vocabulary import KIND_OF_WORD, ROLE_OF_NAME, TokenKind

_MOST_EXTRA_HEADER_WORDS = 2  # A header may have this many more words than a row has.
# This matches what separates the cells of "1,A,C" or "1|A|C". A tab or several spaces match too.
_CELL_SEPARATOR = re.compile(r"[,;|\t]| {2,}")
_KINDS_OF_HEADING = (TokenKind.SOURCE, TokenKind.TARGET, TokenKind.VIA, TokenKind.DISK)


class _Header(NamedTuple):
    line: ParsedLine
    kinds: list[TokenKind]  # "Disk,To,From" has DISK, TARGET and SOURCE.


def corrected_by_header(
    guess: MoveLayout, *, rows: Sequence[ParsedLine], above: Sequence[ParsedLine]
) -> MoveLayout:
    """Return the layout of the `rows`, which says which cells are the source and the target.

    The rows have no "to" or arrow, so the `guess` is that the source comes first. It stands unless
    there is a header among the lines `above` the rows. Raises Unreadable.
    """
    headers = _headers_among(above, row_length=len(rows[0].tokens))
    if not headers:
        return guess
    for header in headers:  # Any one of them is enough to make the direction of the moves unsafe.
        if _puts_target_first(header) and not _lines_up_with(rows, header):
            raise header.line.refusal(UNCLEAR)

    nearest_header = headers[-1]
    layout = find_move_layout(rows, nearest_header.kinds)
    if not layout:  # Under "From,To,Disk", the row "1,C,A" is no move, since it goes from 1 to C.
        raise rows[0].refusal(UNCLEAR)
    return layout


def _puts_target_first(header: _Header) -> bool:
    return header.kinds.index(TokenKind.TARGET) < header.kinds.index(TokenKind.SOURCE)


def _lines_up_with(rows: Sequence[ParsedLine], header: _Header) -> bool:
    """Return whether the header shows which cells of the rows are the source and the target.

    For the row "1,C,A", "Disk,To,From" does. "Time,Note,Disk,To,From" has too many headings, so
    `find_move_layout` ignores it, and guesses the direction as it would without a header.
    """
    layout = find_move_layout(rows, header.kinds)
    return layout is not None and layout.states_direction


def _headers_among(lines: Sequence[ParsedLine], row_length: int) -> list[_Header]:
    """Return the lines that have one heading for the source and one for the target."""
    headers = []
    for line in lines:
        kinds = _kinds_of_headings(_headings_in(line, row_length))
        if kinds.count(TokenKind.SOURCE) == 1 and kinds.count(TokenKind.TARGET) == 1:
            headers.append(_Header(line, kinds))
    return headers


def _headings_in(line: ParsedLine, row_length: int) -> list[str]:
    """Cut a possible header into its headings. Return [] if the line is a sentence instead."""
    text = clean(line.text).strip("|#")
    cells = [cell for cell in _CELL_SEPARATOR.split(text) if cell.strip(" \"'")]
    if len(cells) > 1:
        return cells
    # Single spaces may separate the headings too, as in "Disk To From".
    is_sentence = len(line.tokens_without_filler()) > row_length + _MOST_EXTRA_HEADER_WORDS
    return [] if is_sentence else text.split()


def _kinds_of_headings(headings: Sequence[str]) -> list[TokenKind]:
    """Return what each heading says that its column holds, such as SOURCE for "From"."""
    parsed = [parse(heading) for heading in headings]
    kinds = [_kind_of_heading(heading) for heading in parsed]
    # In the Spanish header "Disco,Desde,A", the "A" means "to", although it could also be a peg. So
    # such a heading is given its other meaning, unless another heading has that meaning already.
    phrases = [" ".join(heading.words) for heading in parsed]
    meanings = possible_meanings(phrases)  # The other headings reveal the language.
    for index, phrase in enumerate(phrases):
        for kind in meanings.get(phrase, ()):
            if kind in (TokenKind.SOURCE, TokenKind.TARGET) and kind not in kinds:
                kinds[index] = kind
    return kinds


def _kind_of_heading(heading: ParsedLine) -> TokenKind:
    """Return the first of _KINDS_OF_HEADING that a word of the heading has, or else UNRELATED."""
    if heading.has(TokenKind.LETTER) and heading.has(TokenKind.NAME):
        return TokenKind.UNRELATED  # "A: source" explains a peg's name.
    kinds = [ROLE_OF_NAME.get(word) or KIND_OF_WORD.get(word) for word in heading.words]
    return next((kind for kind in _KINDS_OF_HEADING if kind in kinds), TokenKind.UNRELATED)
