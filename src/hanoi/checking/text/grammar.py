"""This module has the two ways to recognise the moves in a list.

`Grammar` uses the checker's own vocabulary. `PatternGrammar` uses a pattern from the user, such as
`--pattern "from {from} to {to}"`. Both parse a line into a shape, which is the sequence of its
kinds of token, and values, which are the words and numbers in those tokens.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from hanoi.checking.report import NoMoves
from hanoi.checking.text import tokens
from hanoi.checking.text.move_fields import MoveFields
from hanoi.checking.text.pegs import GivenPegNames
from hanoi.checking.text.splitting import split_moves
from hanoi.checking.text.tokens import LONGEST_MOVE, ParsedLine, Shape, Token, clean
from hanoi.checking.text.vocabulary import BASE_FORMS, PLACES, ROLES, TokenKind, chinese_among
from hanoi.checking.text.wording import Wording, learn_wording
from hanoi.core.errors import PuzzleError
from hanoi.core.message import Message, printable

# This matches "{from}", "{to}" and "{disk}".
_FIELD = re.compile(r"(\{(?:from|to|disk)\})")
_CHINESE_NAMES = chinese_among([*PLACES, *ROLES])
# This matches a letter of a script that puts spaces between words, so not Chinese, for example.
_SPACED_LETTER = r"[^\W\d_\u2e80-\ud7af]"
_WORD = _SPACED_LETTER + r"{1,40}\d{0,9}"  # This matches "left" or "t1".
_NUMBER = r"\d{1,9}"
# A peg's name is a known Chinese word, any other word, a number, or else a single character.
_ANY_NAME = "|".join([*_CHINESE_NAMES, _WORD, _NUMBER, r"\w"])
_LETTERS_BEFORE_NUMBER = re.compile(r"[a-z]+(?=\d)")  # This matches the "t" of "t1".
# A line counts as blank if it has only the punctuation of JSON or CSV, such as "]," or ",,", or
# the Ctrl+Z that ends a DOS file.
_BLANK = re.compile(r"""[\s,;"'\[\](){}\x1a]*""")

# Every line that matches a pattern is given one of these two shapes.
_MOVE = (Token(TokenKind.NAME), Token(TokenKind.NAME))
_MOVE_WITH_DISK = (*_MOVE, Token(TokenKind.NUMBER))
# The numbers are indexes into a line's values. `disk_is_cued` says that the number is certainly
# the disk's, as it is when the word "disk" comes before it.
_FIELDS_BY_SHAPE: dict[Shape, MoveFields] = {
    _MOVE: MoveFields(source=0, target=1, disk=None, disk_is_cued=False),
    _MOVE_WITH_DISK: MoveFields(source=0, target=1, disk=2, disk_is_cued=True),
}


class Grammar:
    """This grammar recognises moves by the checker's own vocabulary."""

    def __init__(self, peg_names: GivenPegNames | None = None) -> None:
        self.peg_names = peg_names

    def pieces(self, text: str) -> Iterator[str]:
        """Yield the line itself, or its moves if it has several."""
        return split_moves(text, self.peg_names)

    def parse(self, text: str, line_number: int = 0) -> ParsedLine:
        """Parse a line, or a piece of one. The shape is empty only if the text is blank."""
        line = tokens.parse(text, line_number, self.peg_names)
        has_only_punctuation = all(token.kind is TokenKind.BRACKET_GAP for token in line.shape)
        if not has_only_punctuation:
            return line
        return _other_line(line_number, text, is_blank=bool(_BLANK.fullmatch(clean(text))))

    def wording(self, sample: Sequence[ParsedLine], pegs: str) -> Wording:
        """Learn how the sample words its moves. `pegs` is like "ABC". Raises Unreadable."""
        return learn_wording(sample, pegs, self.peg_names)


def grammar_for(pattern: str | None, pegs: str | Sequence[str] | None) -> Grammar:
    """Return how to read lists, given `--pattern` and `--pegs`. Raises PuzzleError."""
    names = None if pegs is None else GivenPegNames(pegs)
    return Grammar(names) if pattern is None else PatternGrammar(pattern, names)


class PatternGrammar(Grammar):
    """This grammar takes each match of the user's pattern as a move, and skips all other text."""

    def __init__(self, text: str, peg_names: GivenPegNames | None) -> None:
        """Raise PuzzleError unless the pattern has one {from}, one {to} and at most one {disk}."""
        super().__init__(peg_names)
        self._text = text
        parts = _FIELD.split(clean(text))
        field_names = sorted(parts[1::2])  # Literal text and fields alternate in `parts`.
        if field_names not in (["{from}", "{to}"], ["{disk}", "{from}", "{to}"]):
            raise PuzzleError(
                Message(
                    "--pattern needs {source} and {target} once each, and may have {disk}: "
                    "“{text}” does not",
                    source="{from}",
                    target="{to}",
                    disk="{disk}",
                    text=printable(text),
                )
            )
        name = f"{peg_names.expression}|{_ANY_NAME}" if peg_names else _ANY_NAME
        fields = {
            "{from}": f"(?P<source>{name})",
            "{to}": f"(?P<target>{name})",
            "{disk}": rf"(?P<disk>-?\d{{1,9}}|{_ANY_NAME})",
        }
        expressions = [fields[part] if part in fields else _literal(part) for part in parts]
        self._expression = re.compile("".join(expressions))

    def pieces(self, text: str) -> Iterator[str]:
        """Yield the line itself, or its matches if it has several or is too long to parse.

        A program may print each of several solutions on a line of its own. The checker tells
        solutions apart by blank lines, so a blank piece is put before and after the matches.
        """
        matches = (match[0] for match in self._expression.finditer(clean(text)))
        first_two = list(islice(matches, 2))
        has_several = len(first_two) == 2
        is_one_in_a_long_line = len(first_two) == 1 and len(text) > LONGEST_MOVE
        if has_several or is_one_in_a_long_line:
            return chain([""], first_two, matches, [""])
        return iter([text])

    def parse(self, text: str, line_number: int = 0) -> ParsedLine:
        text = text[:LONGEST_MOVE]
        match = self._expression.search(clean(text))
        if not match:
            return _other_line(line_number, text, is_blank=not clean(text))
        pegs = self._token_of(match["source"]), self._token_of(match["target"])
        disk = match.groupdict().get("disk", "")
        if disk.removeprefix("-").isdecimal():
            return ParsedLine(line_number, text, _MOVE_WITH_DISK, (*pegs, disk))
        return ParsedLine(line_number, text, _MOVE, pegs)

    def wording(self, sample: Sequence[ParsedLine], pegs: str) -> Wording:
        matches = [line for line in sample if line.shape in _FIELDS_BY_SHAPE]
        if not matches:
            raise NoMoves(Message("No line matches “{text}”", text=printable(self._text)))
        # A title may match the pattern too. So we first learn from all the matches, use that to
        # keep only those whose names are pegs, and then learn again from those.
        first_guess = Wording(_FIELDS_BY_SHAPE, matches, pegs, self.peg_names)
        moves = list(filter(first_guess.is_move, matches))
        if not moves:
            raise first_guess.unknown_source_error(matches[0])
        return Wording(_FIELDS_BY_SHAPE, moves, pegs, self.peg_names)

    def _token_of(self, name: str) -> str:
        """Return the standard spelling of a peg's name, so "T1" gives "1"."""
        if self.peg_names:
            return self.peg_names.token_of(name)
        return BASE_FORMS.get(name.lower()) or _LETTERS_BEFORE_NUMBER.sub("", name.lower())


def _other_line(line_number: int, text: str, *, is_blank: bool) -> ParsedLine:
    """Return a line that is not a move. Unless it is blank, it counts as one unknown word."""
    shape = () if is_blank else (Token(TokenKind.UNKNOWN),)
    return ParsedLine(line_number, text, shape, values=("",))


def _literal(text: str) -> str:
    """Return a regular expression that matches the text, ignoring case and the width of spaces."""
    words = [re.escape(word) for word in re.split(r"\s+", text)]
    return "(?i:{})".format(r"\s{1,40}".join(words))
