"""This module reads the header of a table of moves, for `learning.py`.

    Disk,To,From
    1,C,A

On its own, the row would be read as a move from C to A. The header shows that it goes from A to C.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from hanoi.checking.report import UNCLEAR
from hanoi.checking.text.move_layout import MoveLayout, find_move_layout
from hanoi.checking.text.parsing import parse
from hanoi.checking.text.tokens import ParsedLine, clean
from hanoi.checking.text.vocabulary import KIND_OF_WORD, ROLE_OF_NAME, TokenKind, meanings_in

_MOST_EXTRA_HEADER_WORDS = 2  # A header may have this many more words than a row has.
# This matches what separates the cells of "1,A,C" or "1|A|C". A tab or several spaces match too.
_CELL_SEPARATOR = re.compile(r"[,;|\t]| {2,}")
_KINDS_OF_HEADING = (TokenKind.FROM, TokenKind.TO, TokenKind.VIA, TokenKind.DISK)


class _Header(NamedTuple):
    line: ParsedLine
    kinds: list[TokenKind]  # "Disk,To,From" has DISK, TO and FROM.


def corrected_by_header(
    guess: MoveLayout, *, rows: Sequence[ParsedLine], above: Sequence[ParsedLine]
) -> MoveLayout:
    """Return which cells of the `rows` are the source and the target. Raises Unreadable.

    The `guess` is that the source comes first. A header in the lines `above` the rows may change
    that. For the row "1,C,A":

        Disk,To,From              The header fits the row, so it is followed.
        Time,Note,Disk,From,To    It does not fit, but has the usual order. The guess stands.
        Time,Note,Disk,To,From    It does not fit, and contradicts the guess. The list is refused.
    """
    headers = _headers_among(above, row_length=len(rows[0].tokens))
    if not headers:
        return guess
    layouts = [find_move_layout(rows, header.kinds) for header in headers]
    for header, layout in zip(headers, layouts, strict=True):
        # The rows have no "to" or arrow, so only a header that fits can state their direction.
        fits = layout is not None and layout.states_direction
        puts_target_first = header.kinds.index(TokenKind.TO) < header.kinds.index(TokenKind.FROM)
        if puts_target_first and not fits:
            raise header.line.refusal(UNCLEAR)

    layout = layouts[-1]  # The header nearest to the rows decides.
    if not layout:  # Under "From,To,Disk", the row "1,C,A" is no move, since it goes from 1 to C.
        raise rows[0].refusal(UNCLEAR)
    return layout


def _headers_among(lines: Sequence[ParsedLine], row_length: int) -> list[_Header]:
    """Return the lines that have one heading for the source and one for the target."""
    headers = []
    for line in lines:
        kinds = _kinds_of_headings(_headings_in(line, row_length))
        if kinds.count(TokenKind.FROM) == 1 and kinds.count(TokenKind.TO) == 1:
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
    """Return what each heading says that its column holds, such as FROM for "From"."""
    parsed = [parse(heading) for heading in headings]
    kinds = [_kind_of_heading(heading) for heading in parsed]
    # If no heading means "to", or none "from", a letter may: the Spanish "Disco,Desde,A" has one.
    texts = [" ".join(heading.words) for heading in parsed]
    for letter, direction in meanings_in(texts).directions.items():
        if letter in texts and direction not in kinds:
            kinds[texts.index(letter)] = direction
    return kinds


def _kind_of_heading(heading: ParsedLine) -> TokenKind:
    """Return the first of _KINDS_OF_HEADING that a word of the heading has, or else UNRELATED."""
    if heading.has(TokenKind.LETTER) and heading.has(TokenKind.NAME):
        return TokenKind.UNRELATED  # "A: source" explains a peg's name.
    # A heading may be a peg's name, such as "Source", or a word, such as "From". Both give FROM.
    kinds = [ROLE_OF_NAME.get(word) or KIND_OF_WORD.get(word) for word in heading.words]
    return next((kind for kind in _KINDS_OF_HEADING if kind in kinds), TokenKind.UNRELATED)
