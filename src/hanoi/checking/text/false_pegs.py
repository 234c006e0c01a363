"""This module finds the ordinary words that look like pegs, for `move_layout.py`.

A peg may be a letter, or a name such as "source". But when similar lines are written one under
another, some columns of letters or names never change. Those may be ordinary words:

    source  A  target  C        z  A  na  C
    source  B  target  A        z  B  na  A

On the left, "source" is a label that says what the next peg is for, so its token kind changes from
NAME to FROM. On the right, "z" is a Polish word, so its kind changes from LETTER to UNKNOWN.

ROLE_OF_NAME has the names that can be labels: {"source": FROM, "spare": VIA, "target": TO, …}.
"""

from hanoi.checking.text.columns import Column, value_columns_among, with_neighbours
from hanoi.checking.text.tokens import ARROW
from hanoi.checking.text.vocabulary import DIRECTION_KINDS, ROLE_OF_NAME, TokenKind, meanings_in

_LEGEND = ["peg", "role"] * 3  # These are the values of "A: source, B: spare, C: goal".


def reclassify_false_pegs(columns: list[Column], words_of_line: list[str]) -> None:
    """Change the kind of each column that looks like a peg, but is an ordinary word."""
    if _is_a_legend(columns):
        return  # Its roles follow their pegs, so they are not labels of the next peg.
    # In a language that we know, only a few letters are words, such as the Spanish "y" (and). An
    # unknown word suggests some other language, in which any letter may be a word.
    meanings = meanings_in(words_of_line)
    known_words = {*meanings.directions, *meanings.fillers}
    has_unknown_word = any(column.kind is TokenKind.UNKNOWN for column in columns)
    for before, column, after in with_neighbours(columns):
        if column.varies:
            continue
        word = column.word_on_first_line
        may_be_a_word = has_unknown_word or word in known_words
        if _is_label_of_next_peg(before, column, after):
            # In "from source A", the label adds nothing.
            is_redundant = before.kind in (TokenKind.FROM, TokenKind.TO, TokenKind.VIA)
            column.kind = TokenKind.FILLER if is_redundant else ROLE_OF_NAME[word]
        elif may_be_a_word and _is_letter_outside_a_move(before, column, after):
            column.kind = TokenKind.UNKNOWN


def _is_a_legend(columns: list[Column]) -> bool:
    words = [column.word_on_first_line for column in value_columns_among(columns)]
    return ["role" if word in ROLE_OF_NAME else "peg" for word in words] == _LEGEND


def _is_label_of_next_peg(before: Column, column: Column, after: Column) -> bool:
    """Return whether the column is like the "source" in "source A"."""
    if column.kind is not TokenKind.NAME or column.word_on_first_line not in ROLE_OF_NAME:
        return False
    if after.holds_numbers:
        # "Source" is a label in "source 1". But in "src -> dst 1", "dst" is itself the peg.
        return before.word_on_first_line != ARROW
    if after.kind is TokenKind.NAME:
        return after.varies  # In "source left", the peg is the name that changes from line to line.
    return after.kind is TokenKind.LETTER


def _is_letter_outside_a_move(before: Column, column: Column, after: Column) -> bool:
    """Return whether an unchanging column is a letter, and nothing beside it marks it as a peg."""
    # On a single line the real pegs do not change either, so they cannot be told from words.
    if column.kind is not TokenKind.LETTER or column.line_count == 1:
        return False
    is_introduced = before.kind in {*DIRECTION_KINDS, TokenKind.ON}  # "from A", "to A", "on A"
    begins_a_move = after.kind in (TokenKind.TO, TokenKind.LEFT_ARROW)  # "A to C", "A <- C"
    return not is_introduced and not begins_a_move
