"""This module recognises the moves from a program's second print statement, for `between_moves.py`.

A recursive solver often has one print statement for disk 1, and another for the larger disks:

    Take disk 1 from A to B
    Move disk 2 from A to C
    Take disk 1 from B to C

The two wordings then alternate, because disk 1 makes every second move. Lines are compared by their
templates, in which the pegs and numbers are blank: "take disk _ from _ to _".
"""

from hanoi.checking.text.tokens import ParsedLine, Template
from hanoi.checking.text.vocabulary import DIRECTION_KINDS, VALUE_KINDS, TokenKind


def is_second_wording(line: ParsedLine, move_template: Template, *, alternates: bool) -> bool:
    """Return whether the line shows at least two of three signs of being a move in other words.

    `alternates` is the first sign. It says that such lines and the known moves take turns.
    """
    if line.has_title_word:  # No move has a word such as "Hanoi" or "disks".
        return False
    differences = set(line.template) ^ set(move_template)  # In the example, "take" and "move".
    differs_only_in_known_words = all(token.kind is not TokenKind.UNKNOWN for token in differences)
    has_same_structure = _structure_of(line.template) == _structure_of(move_template)
    signs = [alternates, differs_only_in_known_words, has_same_structure]
    return signs.count(True) >= 2


def _structure_of(template: Template) -> Template:
    """Reduce a template such as "move disk _ from _ to _" to "_ from _ to _"."""
    return tuple(token for token in template if token.kind in VALUE_KINDS | DIRECTION_KINDS)
