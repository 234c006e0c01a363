"""This module chooses how a list of moves is parsed: by the checker's own rules, or by --pattern.

A `LineParser` stands for the user's options --pattern and --pegs, and so one parser serves any
number of lists. `reader.py` asks it for three things, whichever kind of parser it is:

    split("A -> B, A -> C")     gives each move on the line: "A -> B" and "A -> C".
    parse("A -> B")             gives the tokens of one move: a, →, b.
    learn_wording(first_lines)  gives a `Wording`, which reads the moves of that one list.
"""

import re
from collections.abc import Iterator, Sequence

from hanoi.checking.text import learning, parsing
from hanoi.checking.text.given_pegs import GivenPegNames
from hanoi.checking.text.splitting import split_moves
from hanoi.checking.text.tokens import ParsedLine, Token, clean
from hanoi.checking.text.user_pattern import UserPattern
from hanoi.checking.text.vocabulary import TokenKind
from hanoi.checking.text.wording import Wording

# This matches the punctuation of JSON or CSV, such as "]," or ",,", and the Ctrl+Z that ends a DOS
# file. A line with nothing else on it is as good as blank.
_DATA_PUNCTUATION = re.compile(r"""[\s,;"'\[\](){}\x1a]*""")


class LineParser:
    """This parser recognises moves by the checker's own vocabulary."""

    def __init__(self, peg_names: GivenPegNames | None = None) -> None:
        self.peg_names = peg_names  # These are the names from --pegs, if the user gave any.

    def split(self, text: str) -> Iterator[str]:
        """Yield the line itself, or its moves if it has several."""
        return split_moves(text, self.peg_names)

    def parse(self, text: str, line_number: int = 0) -> ParsedLine:
        """Parse a line, or one move of it. The result has no tokens only if the text is blank."""
        line = parsing.parse(text, self.peg_names)._replace(number=line_number)
        has_content = any(token.kind is not TokenKind.BRACKET_GAP for token in line.tokens)
        if has_content:
            return line
        if _DATA_PUNCTUATION.fullmatch(clean(text)):
            return line.with_tokens([])
        return line.with_tokens([Token(TokenKind.UNKNOWN)])  # A line such as "-----" is not blank.

    def learn_wording(self, sample: Sequence[ParsedLine], peg_letters: str) -> Wording:
        """Learn how the first lines write a move between pegs such as "ABC". Raises Unreadable."""
        return learning.learn_wording(sample, peg_letters, self.peg_names)


class PatternLineParser(LineParser):
    """This parser takes each match of the user's pattern as a move, and skips all other text."""

    def __init__(self, pattern: str, peg_names: GivenPegNames | None) -> None:
        super().__init__(peg_names)
        self._pattern = UserPattern(pattern, peg_names)

    def split(self, text: str) -> Iterator[str]:
        return self._pattern.split(text)

    def parse(self, text: str, line_number: int = 0) -> ParsedLine:
        return self._pattern.parse(text, line_number)

    def learn_wording(self, sample: Sequence[ParsedLine], peg_letters: str) -> Wording:
        return self._pattern.learn_wording(sample, peg_letters)


def line_parser_for(pattern: str | None, pegs: str | Sequence[str] | None) -> LineParser:
    """Return the parser for the options --pattern and --pegs. Raises PuzzleError."""
    names = None if pegs is None else GivenPegNames(pegs)
    return LineParser(names) if pattern is None else PatternLineParser(pattern, names)
