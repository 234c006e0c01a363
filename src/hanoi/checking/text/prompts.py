"""This module finds a move that shares its line with a prompt, for `other_lines.py`.

What the user types is not part of a program's output, and neither is the Enter after it. So the
first move often follows the prompt directly. But a title may also end in what looks like a move.
The text before that ending decides, and these cases are tried in order:

    How many disks? A -> C    It asks for something, so it is a prompt and a move follows.
    n = A -> C                It has a prompt's punctuation, so a move follows.
    solution = [(A, C)        It opens a list of moves, so a move follows.
    3 disks A -> C            It only states the task, so it is a title and holds no move.
    3 disks: A -> C           It has the signs of both, or of neither. We refuse to guess.

Moves such as "1 3" are called bare, because they have no word or arrow. Any text may end in two
numbers by chance, so with bare moves the last case is taken for a title too.
"""

import re

from hanoi.checking.report import UNCLEAR
from hanoi.checking.text.parsing import parse
from hanoi.checking.text.titles import disk_count_in, explains_the_pegs, is_prompt
from hanoi.checking.text.tokens import ParsedLine, Template, clean
from hanoi.checking.text.vocabulary import TASK_WORDS, VALUE_KINDS, TokenKind

_END_OF_PROMPT = re.compile(r"[:?=](?![=>])")  # This does not match the start of an arrow, "=>".
_KINDS_IN_A_SENTENCE = (TokenKind.VERB, TokenKind.DISK, TokenKind.UNKNOWN)


def move_after_prompt(line: ParsedLine, move_template: Template) -> ParsedLine | None:
    """Return the move at the end of the line, or None. Raises Unreadable if that is unclear.

    `move_template` is the program's usual move with its pegs and numbers blank, such as "_ -> _".
    """
    if not _ends_like_a_move(line, move_template):
        return None
    move = line.with_tokens(line.tokens[-len(move_template) :])
    has_punctuation = _has_prompt_punctuation(line, move_template)
    states_the_task = _states_the_task(line, move_template)

    if is_prompt(line):  # The line has a question mark, or a word such as "enter".
        return move
    if has_punctuation and not states_the_task:
        return move
    if has_punctuation and _opens_a_bracket(line):
        return move
    if states_the_task and not has_punctuation:
        return None
    if _are_bare(move_template):
        return None
    raise line.refusal(UNCLEAR)


def _ends_like_a_move(line: ParsedLine, move_template: Template) -> bool:
    """Return whether the line ends as the moves do, and that ending has no other explanation."""
    if not line.template_ends_with(move_template):
        return False
    if explains_the_pegs(line, move_template):  # "Source: A, target: C"
        return False
    return not (_are_bare(move_template) and _ends_in_a_short_answer(line, len(move_template)))


def _ends_in_a_short_answer(line: ParsedLine, move_length: int) -> bool:
    """Return whether too few tokens for a move follow the prompt.

    The last two numbers of "Disks (1-8): 3" look like the move "8 3", but the 8 is in the prompt.
    """
    text = clean(line.text)
    end_of_prompt = _END_OF_PROMPT.search(text)
    if not end_of_prompt:
        return False
    answer = parse(text[end_of_prompt.end() :])
    return len(answer.tokens) < move_length


def _has_prompt_punctuation(line: ParsedLine, move_template: Template) -> bool:
    """Return whether the line has a ":", "?" or "=", or a prompt's ">", as in "n> Move disk"."""
    text = clean(line.text)
    return bool(_END_OF_PROMPT.search(text)) or (">" in text and _is_a_sentence(move_template))


def _states_the_task(line: ParsedLine, move_template: Template) -> bool:
    """Return whether the line speaks of the whole task, with words such as "3 disks" or "Hanoi"."""
    if _is_a_sentence(move_template):
        return False  # A title hardly ends in "Move disk 1 from A to C".
    return disk_count_in(line) is not None or not TASK_WORDS.isdisjoint(line.words)


def _opens_a_bracket(line: ParsedLine) -> bool:
    """Return whether the line is like "solution = [(A, C)", which starts to print the moves."""
    text = clean(line.text)
    return "[" in text or "{" in text


def _are_bare(move_template: Template) -> bool:
    return all(token.kind in VALUE_KINDS for token in move_template)


def _is_a_sentence(move_template: Template) -> bool:
    """Return whether the moves are like "Move disk 1 from A to C", rather than "A -> C"."""
    return any(token.kind in _KINDS_IN_A_SENTENCE for token in move_template)
