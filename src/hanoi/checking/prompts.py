"""Finds a first move that is glued to a prompt or a title.

What the user types is not part of a program's output, and neither is the Enter after it. So the
first line often reads "Enter the number of disks: Move disk 1 from A to C".
"""

import re

from hanoi.checking.errors import UNCLEAR, doubt_about
from hanoi.checking.lines import Line, Shape, assigns_roles, has_part, is_title
from hanoi.checking.tokens import clean, parse
from hanoi.checking.vocabulary import PROMPT_WORDS, Part

_OPENS_A_LIST = re.compile(r"[:=]\s*[\[({]")  # "moves = [A -> C"
_END_OF_PROMPT = re.compile("[:?]")
_LABEL_THEN_TEXT = re.compile(r"[:=]\s*\S")  # "Moves: A -> C"


def is_prompt(line: Line) -> bool:
    """Whether it asks the user for something."""
    words = set(line.values)
    says_number_of = "number" in words and "of" in words
    return bool(words & PROMPT_WORDS) or "?" in clean(line.text) or says_number_of


def move_behind_prompt(line: Line, move_shape: Shape, *, worded: bool) -> Line | None:
    """The move that ends the line before the other moves, if there is one. Raises Unreadable.

    `worded` tells whether the moves have arrows or words such as "to".
    """
    size = len(move_shape)
    ends_like_a_move = line.shape[-size:] == move_shape
    if not ends_like_a_move or assigns_roles(line, move_shape):
        return None
    move = Line(line.number, line.text, move_shape, line.values[-size:])
    text = clean(line.text)
    _, *answer = _END_OF_PROMPT.split(text, maxsplit=1)
    if answer and not worded and len(parse(answer[0]).shape) < size:
        return None  # The numbers are the prompt's own: "Disks (1-8): 3".
    # A title may well end in "A -> C", but hardly in "Move disk 1 from A to C".
    is_sentence = has_part(move_shape, Part.VERB, Part.DISK)
    has_prompt_sign = ":" in text or ">" in text
    if is_prompt(line) or _OPENS_A_LIST.search(text) or (is_sentence and has_prompt_sign):
        return move
    if worded and _LABEL_THEN_TEXT.search(text):
        if is_title(line.shape):  # "Hanoi with 3 disks: A -> C" may state the task.
            raise doubt_about(line, UNCLEAR)
        return move
    if is_sentence:
        raise doubt_about(line, UNCLEAR)
    return None
