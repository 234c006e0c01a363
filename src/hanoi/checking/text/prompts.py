"""This module finds a move that shares its line with a prompt, for `other_lines.py`.

What the user types is not part of a program's output, and neither is the Enter after it. So the
first move often follows the prompt directly. But a title may also end in what looks like a move.
These cases are tried in order:

    How many disks? A -> C    The line asks for something.                   It has a move.
    n = A -> C                It has a prompt's punctuation, and no title.   It has a move.
    solution = [(A, C)        It has that punctuation, and opens a list.     It has a move.
    3 disks A -> C            It has a title's words, and no punctuation.    It has none.
    3 disks: 1 3              It is unclear, but any text may end in "1 3".  It has none.
    3 disks: A -> C           It is unclear.                                 The list is refused.

Moves such as "1 3" are called bare, because they have no word or arrow.
"""

import re

from hanoi.checking.report import UNCLEAR
from hanoi.checking.text.parsing import parse
from hanoi.checking.text.titles import disk_count_in, explains_the_pegs, is_prompt
from hanoi.checking.text.tokens import ParsedLine, Template, clean
from hanoi.checking.text.vocabulary import TASK_WORDS, VALUE_KINDS, TokenKind

_PROMPT_PUNCTUATION = re.compile(
    r"""
    [:?=] (?![=>])                        # But not the start of an arrow, "=>"
    (?: \s* [(\[] [^()\[\]]* [)\]] \s* : )?  # A hint may follow, as in "How many? (1-8):"
    """,
    re.VERBOSE,
)
_KINDS_IN_A_SENTENCE = (TokenKind.VERB, TokenKind.DISK, TokenKind.UNKNOWN)


def move_after_prompt(line: ParsedLine, move_template: Template) -> ParsedLine | None:
    """Return the move at the end of the line, or None. Raises Unreadable if that is unclear.

    `move_template` is the program's usual move with its pegs and numbers blank, such as "_ -> _".
    """
    if not line.template_ends_with(move_template):
        return None
    if explains_the_pegs(line, move_template):  # "Source: A, target: C"
        return None
    text = clean(line.text)
    moves_are_bare = all(token.kind in VALUE_KINDS for token in move_template)
    if moves_are_bare and _ends_in_a_short_answer(text, len(move_template)):
        return None
    move = line.with_tokens(line.tokens[-len(move_template) :])

    has_punctuation = bool(_PROMPT_PUNCTUATION.search(text))
    may_be_a_title = _has_words_of_a_title(line)
    if any(token.kind in _KINDS_IN_A_SENTENCE for token in move_template):
        # The moves are sentences such as "Move disk 1 from A to C", in which a title hardly ends.
        may_be_a_title = False
        # A ">" is then taken for a prompt, as in "n> Move disk", and not for the arrow of "A > C".
        has_punctuation = has_punctuation or ">" in text

    if is_prompt(line):  # "How many disks? A -> C"
        return move
    if has_punctuation and not may_be_a_title:  # "n = A -> C"
        return move
    if has_punctuation and ("[" in text or "{" in text):  # "solution = [(A, C)"
        return move
    if may_be_a_title and not has_punctuation:  # "3 disks A -> C"
        return None
    if moves_are_bare:  # "3 disks: 1 3"
        return None
    raise line.refusal(UNCLEAR)  # "3 disks: A -> C"


def _ends_in_a_short_answer(text: str, move_length: int) -> bool:
    """Return whether too few tokens for a move follow the prompt.

    The last two numbers of "Disks (1-8): 3" look like the move "8 3", but the 8 is in the prompt.
    """
    # The first punctuation is taken for the prompt's, because a move such as "1:3" has its own.
    punctuation = _PROMPT_PUNCTUATION.search(text)
    if not punctuation:
        return False
    answer = parse(text[punctuation.end() :])
    return len(answer.tokens) < move_length


def _has_words_of_a_title(line: ParsedLine) -> bool:
    """Return whether the line speaks of the whole task, with words such as "3 disks" or "Hanoi"."""
    return disk_count_in(line) is not None or not TASK_WORDS.isdisjoint(line.words)
