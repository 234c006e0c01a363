"""This module finds a move that shares its line with a prompt, for `other_lines`.

What the user types is not part of a program's output, and neither is the Enter after it. So the
first move often follows the prompt directly. But a title may end in the same way:

    How many disks? A -> C    is a prompt, followed by the move "A -> C".
    3 disks A -> C            is a title that states the task, and holds no move.

The shorter a program's moves are, the more easily other text ends like one by chance.
"""

import re

from hanoi.checking.report import UNCLEAR
from hanoi.checking.text.parsing import parse
from hanoi.checking.text.titles import disk_count_in, explains_the_pegs, is_prompt
from hanoi.checking.text.tokens import ParsedLine, Template, clean
from hanoi.checking.text.vocabulary import TASK_WORDS, VARIABLE_KINDS, TokenKind

_END_OF_PROMPT = re.compile(r"[:?=](?![=>])")  # This does not match the start of an arrow, "=>".
_KINDS_IN_A_SENTENCE = (TokenKind.VERB, TokenKind.DISK, TokenKind.UNKNOWN)


def move_after_prompt(line: ParsedLine, move_template: Template) -> ParsedLine | None:
    """Return the move at the end of the line, or None. Raises Unreadable if that is unclear.

    `move_template` is what the program's other moves look like, such as "_ -> _".
    """
    if not line.ends_with(move_template) or explains_the_pegs(line, move_template):
        return None
    moves_are_bare = all(token.kind in VARIABLE_KINDS for token in move_template)  # "1 3"
    if moves_are_bare and _ends_in_a_short_answer(line, len(move_template)):
        return None

    move = line.with_tokens(line.tokens[-len(move_template) :])
    if is_prompt(line):  # The line has a question mark, or a word such as "enter".
        return move
    has_prompt_mark = _has_prompt_mark(line, move_template)
    may_be_a_title = _may_be_a_title(line, move_template)
    if has_prompt_mark and (not may_be_a_title or _opens_a_list(line)):
        return move  # "n = A -> C"
    if may_be_a_title and not has_prompt_mark:
        return None  # "3 disks A -> C"
    if moves_are_bare:
        return None  # Any text may end in two numbers.
    raise line.refusal(UNCLEAR)  # "3 disks: A -> C" could be either.


def _ends_in_a_short_answer(line: ParsedLine, move_length: int) -> bool:
    """Return whether too few tokens for a move follow the prompt, as in "Disks (1-8): 3"."""
    text = clean(line.text)
    mark = _END_OF_PROMPT.search(text)
    if not mark:
        return False
    answer = parse(text[mark.end() :])
    return len(answer.tokens) < move_length


def _has_prompt_mark(line: ParsedLine, move_template: Template) -> bool:
    """Return whether the line has a ":", "?" or "=", or a ">" that cannot be a move's arrow."""
    text = clean(line.text)
    return bool(_END_OF_PROMPT.search(text)) or (">" in text and _is_a_sentence(move_template))


def _may_be_a_title(line: ParsedLine, move_template: Template) -> bool:
    """Return whether the line speaks of the whole task, with words such as "3 disks" or "Hanoi"."""
    if _is_a_sentence(move_template):
        return False  # A title hardly ends in "Move disk 1 from A to C".
    return disk_count_in(line) is not None or not TASK_WORDS.isdisjoint(line.words)


def _opens_a_list(line: ParsedLine) -> bool:
    """Return whether the line is like "solution = [(A, C)", whose bracket must hold a move."""
    text = clean(line.text)
    return "[" in text or "{" in text


def _is_a_sentence(move_template: Template) -> bool:
    """Return whether the moves are like "Move disk 1 from A to C", rather than "A -> C"."""
    return any(token.kind in _KINDS_IN_A_SENTENCE for token in move_template)
