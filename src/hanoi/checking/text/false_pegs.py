"""Finds the words in a program's moves that look like pegs, but are not.

A peg may be written as a letter, or as a name such as "source". So each token of a line has been
given a kind: LETTER and NAME for those, FROM and TO for words like "from" and "to", and so on.
When similar lines are written one under another, a real peg changes from line to line. A column
that never changes may be an ordinary word, whose kind we correct here:

    source  A  target  C        z  A  na  C
    source  B  target  A        z  B  na  A

On the left, "source" and "target" are labels, so they become FROM and TO. On the right, "z" is a
Polish word, so it becomes UNKNOWN, like any other word that we do not know.

`ROLE_OF_NAME` has the kind for each label: {"source": FROM, "spare": VIA, "target": TO, …}.
"""

from hanoi.checking.text.columns import Column, value_columns_among, with_neighbours
from hanoi.checking.text.tokens import ARROW
from hanoi.checking.text.vocabulary import DIRECTION_KINDS, ROLE_OF_NAME, TokenKind, meanings_in


def reclassify_false_pegs(columns: list[Column], words_of_line: list[str]) -> None:
    """Change the kind of each column that looks like a peg, but is an ordinary word."""
    if not _is_a_legend(columns):
        _reclassify_labels(columns)
        _reclassify_one_letter_words(columns, words_of_line)


def _is_a_legend(columns: list[Column]) -> bool:
    """Return whether the line is like "A: source, B: spare, C: goal".

    There each label follows its peg, so "source" must not be taken for a label of the B.
    """
    words = [column.word_on_first_line for column in value_columns_among(columns)]
    if len(words) != 6:
        return False
    pegs, labels = words[0::2], words[1::2]
    return all(label in ROLE_OF_NAME for label in labels) and ROLE_OF_NAME.keys().isdisjoint(pegs)


def _reclassify_labels(columns: list[Column]) -> None:
    """Make the "source" of "source A" a FROM, the "target" of "target C" a TO, and so on."""
    for before, column, after in with_neighbours(columns):
        word = column.word_on_first_line
        may_be_a_label = column.kind is TokenKind.NAME and word in ROLE_OF_NAME
        if column.varies or not may_be_a_label or not _may_be_a_peg(after):
            continue
        if before.word_on_first_line == ARROW and after.holds_numbers:
            continue  # In "src -> dst 1", "dst" is itself the peg, and 1 is a disk.
        if before.kind in (TokenKind.FROM, TokenKind.TO, TokenKind.VIA):
            column.kind = TokenKind.FILLER  # In "from source A", the label says nothing new.
        else:
            column.kind = ROLE_OF_NAME[word]


def _may_be_a_peg(column: Column) -> bool:
    """Return whether the column holds letters, numbers, or names that change from line to line."""
    if column.kind is TokenKind.NAME:
        return column.varies
    return column.kind is TokenKind.LETTER or column.holds_numbers


def _reclassify_one_letter_words(columns: list[Column], words_of_line: list[str]) -> None:
    """Make an unchanging letter UNKNOWN, if it may be a word and is not placed like a peg."""
    # In a language that we do not know, any letter may be a word. In one that we know, only a few
    # are, such as the Spanish "y" (and).
    is_language_unknown = any(column.kind is TokenKind.UNKNOWN for column in columns)
    meanings = meanings_in(words_of_line)  # This guesses the language from the line's other words.
    language_words = {*meanings.directions, *meanings.fillers}
    for before, column, after in with_neighbours(columns):
        # A single line proves nothing, because its real pegs do not change either.
        never_changes = column.line_count > 1 and not column.varies
        if column.kind is TokenKind.LETTER and never_changes:
            may_be_a_word = is_language_unknown or column.word_on_first_line in language_words
            if may_be_a_word and not _is_placed_like_a_peg(before, after):
                column.kind = TokenKind.UNKNOWN


def _is_placed_like_a_peg(before: Column, after: Column) -> bool:
    is_introduced = before.kind in {*DIRECTION_KINDS, TokenKind.ON}  # "from A", "to A", "on A"
    begins_a_move = after.kind in (TokenKind.TO, TokenKind.LEFT_ARROW)  # "A to C", "A <- C"
    return is_introduced or begins_a_move
