"""This module defines `ParsedLine`, the form in which the checker holds one line of output.

`parsing.py` makes these objects. A line has tokens, which are its words, numbers and arrows. Its
template is the same tokens with the values (numbers, letters and peg names) left blank:

    text:      Move disk 1 from A to C
    tokens:    move disk 1 from a to c
    template:  move disk _ from _ to _

All the lines from one print statement have the same template. That is how the checker tells a
program's moves from the other lines that it prints.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from hanoi.checking.report import Unreadable
from hanoi.checking.text.vocabulary import VALUE_KINDS, TokenKind
from hanoi.core.message import Message

LONGEST_MOVE_LINE = 400  # A line with more characters than this is not parsed.
ARROW = "→"  # This is the word of every arrow's token, however the arrow is drawn.

_NOISE = re.compile(
    r"""
      \x1b\[ [0-?]* [ -/]* [@-~]                     # A colour code: ESC[1;31m
    | \x1b\] [^\x07\x1b]{0,200} (?:\x07|\x1b\\)      # A terminal's title or link
    | \x1b\(B                                        # Part of what `tput sgr0` prints
    | [\u200b-\u200f\ufeff\ufe0f]                    # Invisible characters
    | \b [Nn] \.? °                                  # The sign in "disque n°1"
    | 第 [零一二三四五六七八九十百千]+ [步次]        # A step number in words: 第十二步
    """,
    re.VERBOSE,
)


def clean(text: str) -> str:
    """Return the text without colour codes and other noise, and with no full-width characters."""
    return unicodedata.normalize("NFKC", _NOISE.sub("", text)).strip()


class Token(NamedTuple):
    """A token is a word, a number or a sign. The peg "A" is Token(LETTER, "a", True)."""

    kind: TokenKind
    word: str = ""  # This is always in lower case.
    is_capital: bool = False


FINAL_COLON = Token(TokenKind.TITLE, ":")  # This token is for a colon at the end of a line.
LOWERCASE_A = Token(TokenKind.LETTER, "a")  # This small "a" may be English, and not the peg A.

Template = tuple[Token, ...]


@lru_cache(maxsize=1024)
def _as_in_template(token: Token) -> Token:
    """Return the token without its capitals, and without its word if it is a value."""
    return Token(token.kind) if token.kind in VALUE_KINDS else Token(token.kind, token.word)


class ParsedLine(NamedTuple):
    """This is one line of output, or one of the moves on a line that holds several."""

    number: int  # Lines are counted from 1.
    text: str
    tokens: tuple[Token, ...] = ()
    template: Template = ()

    def with_tokens(self, tokens: Sequence[Token]) -> "ParsedLine":
        """Return a copy of the line that has these tokens, and their template."""
        template = tuple(map(_as_in_template, tokens))
        return ParsedLine(self.number, self.text, tuple(tokens), template)

    @property
    def words(self) -> list[str]:
        return [token.word for token in self.tokens]

    @property
    def looks_like_a_title(self) -> bool:
        """Return whether the line has a word such as "Hanoi" or "disks", or ends in a colon."""
        return self.has(TokenKind.TITLE)

    def has(self, *kinds: TokenKind) -> bool:
        return any(token.kind in kinds for token in self.tokens)

    def template_starts_with(self, template: Template) -> bool:
        return self.template[: len(template)] == template

    def template_ends_with(self, template: Template) -> bool:
        """Return whether the line's template ends with this one, which must not be empty."""
        return self.template[-len(template) :] == template

    def tokens_without_filler(self) -> list[Token]:
        """Return the tokens, leaving out words such as "the" and "peg"."""
        return [token for token in self.tokens if token.kind is not TokenKind.FILLER]

    def without_questions(self) -> "ParsedLine":
        """Return the line with the words of a question such as "End on B or C?" erased."""
        indexes = [i for i, token in enumerate(self.tokens) if token.kind is TokenKind.QUESTION]
        if not indexes:
            return self
        last_question_mark = indexes[-1]
        # All that precedes it becomes filler, so that the later tokens keep their indexes.
        erased = (Token(TokenKind.FILLER),) * last_question_mark
        return self.with_tokens(erased + self.tokens[last_question_mark:])

    def refusal(self, why: Message, advice: Message | None = None) -> Unreadable:
        """Return an error that refuses the whole list of moves because of this line."""
        return Unreadable(why, self.number, self.text, advice)


def group_by_template(lines: Iterable[ParsedLine]) -> dict[Template, list[ParsedLine]]:
    groups = defaultdict(list)
    for line in lines:
        groups[line.template].append(line)
    return dict(groups)
