"""This module finds moves with a pattern that the user gives, when the checker's own rules fail.

    --pattern "{to} gets {disk} of {from}"  reads  "C gets 1 of A"  as disk 1 from A to C.

The pattern is turned into a regular expression. A line that matches it is parsed into just the
source, the target and any disk, in that order: "a", "c", "1". From the first such lines we build a
`Wording`, which works out which name stands for which peg, and can then read every move.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from hanoi.checking.report import NoMoves
from hanoi.checking.text.alphabets import chinese_among
from hanoi.checking.text.given_pegs import GivenPegNames
from hanoi.checking.text.move_layout import MoveLayout
from hanoi.checking.text.russian_endings import DICTIONARY_FORMS
from hanoi.checking.text.tokens import LONGEST_MOVE, ParsedLine, Template, Token, clean
from hanoi.checking.text.vocabulary import KNOWN_PEG_NAMES, TokenKind
from hanoi.checking.text.wording import Wording
from hanoi.core.errors import PuzzleError
from hanoi.core.message import Message, printable

_FIELD = re.compile(r"(\{(?:from|to|disk)\})")  # This matches "{from}", "{to}" and "{disk}".
# This matches a letter of a script that puts spaces between words, so not Chinese, for example.
_SPACED_LETTER = r"[^\W\d_\u2e80-\ud7af]"
_WORD = _SPACED_LETTER + r"{1,40}\d{0,9}"  # This matches "left" or "t1".
_NUMBER = r"\d{1,9}"
# A peg's name is a known Chinese word, any other word, a number, or else a single character.
_ANY_NAME = "|".join([*chinese_among(KNOWN_PEG_NAMES), _WORD, _NUMBER, r"\w"])
_LETTERS_BEFORE_NUMBER = re.compile(r"[a-z]+(?=\d)")  # This matches the "t" of "t1".

# A line's template is its tokens without their words. So "a", "c" has the first of these templates,
# and "a", "c", "1" has the second.
_TWO_PEGS = (Token(TokenKind.NAME), Token(TokenKind.NAME))
_TWO_PEGS_AND_DISK = (*_TWO_PEGS, Token(TokenKind.NUMBER))
_LAYOUTS: dict[Template, MoveLayout] = {
    _TWO_PEGS: MoveLayout(source_index=0, target_index=1, disk_index=None, disk_is_labelled=False),
    _TWO_PEGS_AND_DISK: MoveLayout(
        source_index=0, target_index=1, disk_index=2, disk_is_labelled=True
    ),
}


class UserPattern:
    """This class applies the text of --pattern to the lines of a program's output."""

    def __init__(self, pattern: str, given_pegs: GivenPegNames | None) -> None:
        """Raise PuzzleError unless the pattern has one {from}, one {to} and at most one {disk}."""
        self._pattern = pattern
        self._given_pegs = given_pegs
        _check_fields(pattern)
        self._expression = _compile(pattern, given_pegs)

    def split(self, text: str) -> Iterator[str]:
        """Yield the line itself, or its matches if it has several or is too long to parse."""
        matches = (match[0] for match in self._expression.finditer(clean(text)))
        first_two = list(islice(matches, 2))
        has_several = len(first_two) == 2
        is_one_in_a_long_line = len(first_two) == 1 and len(text) > LONGEST_MOVE
        if has_several or is_one_in_a_long_line:
            # The line may be a whole solution. Blank lines set it apart from any next solution.
            return chain([""], first_two, matches, [""])
        return iter([text])

    def parse(self, text: str, line_number: int) -> ParsedLine:
        """Parse a line. If it is not blank and does not match, it becomes one unknown word."""
        line = ParsedLine(line_number, text[:LONGEST_MOVE])
        cleaned = clean(line.text)
        match = self._expression.search(cleaned)
        if not match:
            return line.with_tokens([Token(TokenKind.UNKNOWN)] if cleaned else [])
        tokens = [self._peg_token(match["source"]), self._peg_token(match["target"])]
        disk = match.groupdict().get("disk", "")
        if disk.removeprefix("-").isdecimal():  # A disk such as "small" is ignored.
            tokens.append(Token(TokenKind.NUMBER, disk))
        return line.with_tokens(tokens)

    def learn_wording(self, sample: Sequence[ParsedLine], pegs: str) -> Wording:
        """Learn the pegs' names from the output's first lines. Raises Unreadable."""
        lines = [line for line in sample if line.template in _LAYOUTS]
        if not lines:
            raise NoMoves(Message("No line matches “{text}”", text=printable(self._pattern)))
        # The words of a title that matches would disturb the choice of the pegs' names. So a first
        # wording serves only to find the real moves, and the final one is built from those.
        first_guess = _PatternWording(_LAYOUTS, lines, pegs, self._given_pegs)
        moves = [line for line in lines if first_guess.is_move(line)]
        if not moves:
            source, _ = first_guess.peg_names(lines[0])
            raise first_guess.unknown_peg_error(source, lines[0])
        return _PatternWording(_LAYOUTS, moves, pegs, self._given_pegs)

    def _peg_token(self, name: str) -> Token:
        """Return the token for a peg's name, in its standard spelling, so "T1" gives "1"."""
        if self._given_pegs:
            word = self._given_pegs.word_for(name)
        elif uninflected := DICTIONARY_FORMS.get(name.lower()):
            word = uninflected  # A Russian name has other endings after "from" and "to".
        else:
            word = _LETTERS_BEFORE_NUMBER.sub("", name.lower())
        return Token(TokenKind.NAME, word, is_capital=name.isupper())


class _PatternWording(Wording):
    """In this wording, a line that matches the pattern is a move only if it names a peg.

    "{from} to {to}" also matches the title "Welcome to Hanoi". But a wording knows only one set of
    names that belong together, such as a, b, c, and neither "welcome" nor "hanoi" is in that set.
    """

    def is_move(self, line: ParsedLine) -> bool:
        matches_pattern = super().is_move(line)
        return matches_pattern and any(
            name in self.known_peg_names for name in self.peg_names(line)
        )


def _check_fields(pattern: str) -> None:
    fields = sorted(_FIELD.findall(clean(pattern)))
    if fields not in (["{from}", "{to}"], ["{disk}", "{from}", "{to}"]):
        raise PuzzleError(
            Message(
                "--pattern needs {source} and {target} once each, and may have {disk}: "
                "“{text}” does not",
                source="{from}",
                target="{to}",
                disk="{disk}",
                text=printable(pattern),
            )
        )


def _compile(pattern: str, given_pegs: GivenPegNames | None) -> re.Pattern[str]:
    """Return the pattern as a regular expression, with the groups source, target and disk."""
    peg = f"{given_pegs.any_name.pattern}|{_ANY_NAME}" if given_pegs else _ANY_NAME
    group_of_field = {
        "{from}": f"(?P<source>{peg})",
        "{to}": f"(?P<target>{peg})",
        "{disk}": f"(?P<disk>-?{_NUMBER}|{_ANY_NAME})",
    }
    parts = _FIELD.split(clean(pattern))  # "{from} to {to}" has the parts "{from}", " to ", "{to}".
    return re.compile("".join(group_of_field.get(part) or _literal(part) for part in parts))


def _literal(text: str) -> str:
    """Return a regular expression that matches the text, ignoring case and the width of spaces."""
    words = [re.escape(word) for word in re.split(r"\s+", text)]
    return "(?i:{})".format(r"\s{1,40}".join(words))
