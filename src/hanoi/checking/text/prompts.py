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

    text = clean(line.text)
    # A sentence such as "Move disk 1 from A to C" is easier to tell apart than "A -> C". No title
    # ends in a sentence, and a ">" before a sentence marks a prompt and is not an arrow.
    moves_are_sentences = any(token.kind in _KINDS_IN_A_SENTENCE for token in move_template)
    has_prompt_mark = bool(_END_OF_PROMPT.search(text)) or (moves_are_sentences and ">" in text)
    may_be_a_title = _speaks_of_the_task(line) and not moves_are_sentences
    opens_a_list = "[" in text or "{" in text  # "moves = [(A, C)"

    is_marked_as_a_prompt = has_prompt_mark and (opens_a_list or not may_be_a_title)
    if is_prompt(line) or is_marked_as_a_prompt:
        return line.with_tokens(line.tokens[-len(move_template) :])
    is_surely_a_title = may_be_a_title and not has_prompt_mark
    if is_surely_a_title or moves_are_bare:  # Any text may end in two numbers.
        return None
    raise line.refusal(UNCLEAR)


def _ends_in_a_short_answer(line: ParsedLine, move_length: int) -> bool:
    """Return whether too few tokens for a move follow the prompt, as in "Disks (1-8): 3"."""
    text = clean(line.text)
    mark = _END_OF_PROMPT.search(text)
    if not mark:
        return False
    answer = parse(text[mark.end() :])
    return len(answer.tokens) < move_length


def _speaks_of_the_task(line: ParsedLine) -> bool:
    """Return whether the line has words such as "3 disks" or "Hanoi"."""
    return disk_count_in(line) is not None or not TASK_WORDS.isdisjoint(line.words)
