"""This module finds the ordinary words that look like pegs, for `move_layout.py`.

Similar lines are compared, and a `Column` holds the token at one index from each of them. A peg may
be a letter, or a name such as "source". But a column that has the same letter or name on every
line may be an ordinary word, and its kind is then corrected:

    source A, target C    The name "source" only says what A is for. Its kind becomes FROM.
    z A na C              The letter "z" is a Polish word. Its kind becomes UNKNOWN.

ROLE_OF_NAME has the names that say what a peg is for: {"source": FROM, "spare": VIA, "target": TO}.
"""

from hanoi.checking.text.columns import Column, values_among, with_neighbours
from hanoi.checking.text.tokens import ARROW
from hanoi.checking.text.vocabulary import DIRECTION_KINDS, ROLE_OF_NAME, TokenKind, meanings_in


def correct_false_pegs(columns: list[Column], words_of_line: list[str]) -> None:
    """Change the kind of each column that looks like a peg, but is an ordinary word."""
    if _is_a_legend(columns):
        return
    # Any letter may be a word in a language that we do not know. In others, only a few may be.
    language_is_unknown = any(column.kind is TokenKind.UNKNOWN for column in columns)
    meanings = meanings_in(words_of_line)
    known_words = {*meanings.directions, *meanings.fillers}
    for before, column, after in with_neighbours(columns):
        if column.varies:
            continue
        may_be_a_word = language_is_unknown or column.first_word in known_words
        if _is_role_before_a_peg(before, column, after):
            # In "from source A", the word "source" adds nothing.
            is_redundant = before.kind in (TokenKind.FROM, TokenKind.TO, TokenKind.VIA)
            column.kind = TokenKind.FILLER if is_redundant else ROLE_OF_NAME[column.first_word]
        elif may_be_a_word and _is_stray_letter(before, column, after):
            column.kind = TokenKind.UNKNOWN


def _is_a_legend(columns: list[Column]) -> bool:
    """Return whether the line only explains the pegs, as in "A: source, B: spare, C: goal"."""
    is_role = [value.first_word in ROLE_OF_NAME for value in values_among(columns)]
    return is_role == [False, True, False, True, False, True]


def _is_role_before_a_peg(before: Column, column: Column, after: Column) -> bool:
    """Return whether the column is like the "source" in "source A", and so is no peg itself."""
    if column.kind is not TokenKind.NAME or column.first_word not in ROLE_OF_NAME:
        return False
    if after.holds_numbers:
        return before.first_word != ARROW  # 1 is a peg in "source 1", but not in "src -> dst 1".
    if after.kind is TokenKind.NAME:
        return after.varies  # In "source left", the peg is the name that changes from line to line.
    return after.kind is TokenKind.LETTER


def _is_stray_letter(before: Column, column: Column, after: Column) -> bool:
    """Return whether the column is a letter, and nothing beside it shows that it is a peg."""
    has_one_line = len(column.words) == 1  # Then even the real pegs do not vary.
    if column.kind is not TokenKind.LETTER or has_one_line:
        return False
    is_introduced = before.kind in {*DIRECTION_KINDS, TokenKind.ON}  # "from A", "to A", "on A"
    begins_a_move = after.kind in (TokenKind.TO, TokenKind.LEFT_ARROW)  # "A to C", "A <- C"
    return not is_introduced and not begins_a_move
