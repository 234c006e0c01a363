"""This module reads the header of a table of moves, for `learning.py`.

    Disk,To,From
    1,C,A

On its own, the row would be read as a move from C to A. The header shows that it goes from A to C.
Each cell of a header gives its column a role: DISK, FROM, TO, VIA (the spare peg) or UNRELATED.
"""

import re
from collections.abc import Sequence

from hanoi.checking.report import UNCLEAR
from hanoi.checking.text.move_layout import MoveLayout, find_move_layout, header_fits
from hanoi.checking.text.parsing import parse
from hanoi.checking.text.tokens import ParsedLine, clean
from hanoi.checking.text.vocabulary import (
    KIND_OF_WORD,
    ROLE_OF_NAME,
    VALUE_KINDS,
    TokenKind,
    meanings_in,
)

_MOST_EXTRA_HEADER_WORDS = 2  # A header may have this many more words than a row has.
# This matches what separates the cells of "1,A,C" or "1|A|C". A tab or several spaces match too.
_CELL_SEPARATOR = re.compile(r"[,;|\t]| {2,}")
# If a cell has words for several roles, as "Move disk to" has, the first of these wins.
_ROLES_BY_PRIORITY = (TokenKind.FROM, TokenKind.TO, TokenKind.VIA, TokenKind.DISK)


def layout_from_header(
    guess: MoveLayout, *, rows: Sequence[ParsedLine], above: Sequence[ParsedLine]
) -> MoveLayout:
    """Return the layout of the rows: which of their cells are the source, target and disk.

    The `rows` have no "to" or arrow, so the `guess` is that the source comes first. A header among
    the lines `above` them may change that, or make us refuse the list. For the row "1,C,A":

        Disk,To,From              It has a role for each of the row's cells, so it is followed.
        Time,Note,Disk,From,To    It cannot be matched to the cells, but it agrees with the guess.
        Time,Note,Disk,To,From    It cannot be matched and contradicts the guess, so we refuse.
    """
    layout: MoveLayout | None = guess
    for line in above:
        roles = _roles_of_cells(_cells_of(line, row_length=len(rows[0].tokens)))
        is_a_header = roles.count(TokenKind.FROM) == 1 and roles.count(TokenKind.TO) == 1
        if not is_a_header:
            continue
        if header_fits(rows, roles):
            layout = find_move_layout(rows, roles)
        elif roles.index(TokenKind.TO) < roles.index(TokenKind.FROM):
            raise line.refusal(UNCLEAR)
    if not layout:  # Under "From,To,Disk", the row "1,C,A" is no move, since it goes from 1 to C.
        raise rows[0].refusal(UNCLEAR)
    return layout


def _cells_of(line: ParsedLine, row_length: int) -> list[str]:
    """Cut a possible header into its cells. Return [] if the line is a sentence instead."""
    text = clean(line.text).strip("|#")
    cells = [cell for cell in _CELL_SEPARATOR.split(text) if cell.strip(" \"'")]
    if len(cells) > 1:
        return cells
    # Single spaces may separate the cells too, as in "Disk To From".
    is_sentence = len(line.tokens_without_filler()) > row_length + _MOST_EXTRA_HEADER_WORDS
    return [] if is_sentence else text.split()


def _roles_of_cells(cells: Sequence[str]) -> list[TokenKind]:
    parsed_cells = [parse(cell) for cell in cells]
    roles = [_role_by_words(cell) for cell in parsed_cells]
    # In Spanish, "a" means "to". So in "Disco,Desde,A", where the other words are Spanish and no
    # other column is the target, "A" is the target. Other languages have such words too.
    texts = [" ".join(cell.words) for cell in parsed_cells]
    for word, role in meanings_in(texts).directions.items():  # For Spanish, this has {"a": TO}.
        if word in texts and role not in roles:
            roles[texts.index(word)] = role
    return roles


def _role_by_words(cell: ParsedLine) -> TokenKind:
    if _speaks_of_one_peg(cell):
        return TokenKind.UNRELATED
    # A peg's name, such as "Source", and a word, such as "From", both give the role FROM.
    roles = [ROLE_OF_NAME.get(word) or KIND_OF_WORD.get(word) for word in cell.words]
    return next((role for role in _ROLES_BY_PRIORITY if role in roles), TokenKind.UNRELATED)


def _speaks_of_one_peg(cell: ParsedLine) -> bool:
    """Return whether the cell is like "A: source" or "starting from A", which head no column."""
    if cell.has(TokenKind.LETTER) and cell.has(TokenKind.NAME):
        return True
    tokens = cell.tokens_without_filler()
    if len(tokens) < 2:
        return False
    keyword, last = tokens[-2:]
    # "From (source)" is an ordinary heading, in which "source" is a role and not a particular peg.
    is_a_particular_peg = last.kind in VALUE_KINDS and last.word not in ROLE_OF_NAME
    return keyword.kind in (TokenKind.FROM, TokenKind.TO) and is_a_particular_peg
