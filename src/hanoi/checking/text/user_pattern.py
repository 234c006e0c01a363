"""This module finds moves with a pattern that the user gives, when the checker's own rules fail.

    --pattern "{to} gets {disk} of {from}"  reads  "C gets 1 of A"  as disk 1 from A to C.

The pattern is turned into a regular expression, and is then used in three steps:

1. `split` cuts a line that has several moves into one piece for each.
2. `parse` rewrites a piece as the tokens source, target and perhaps disk: "a", "c", "1". In that
   fixed order, the code that reads ordinary moves can read them too.
3. `learn_wording` builds that reader, a `Wording`, which decides which names are A, B and C.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from hanoi.checking.report import NoMoves
from hanoi.checking.text.alphabets import chinese_among
from hanoi.checking.text.given_pegs import GivenPegNames
from hanoi.checking.text.move_layout import MoveLayout
from hanoi.checking.text.russian_endings import DICTIONARY_FORMS
from hanoi.checking.text.tokens import LONGEST_MOVE_LINE, ParsedLine, Template, Token, clean
from hanoi.checking.text.vocabulary import KNOWN_PEG_NAMES, TokenKind
from hanoi.checking.text.wording import Wording
from hanoi.core.errors import PuzzleError
from hanoi.core.message import Message, printable

_FIELD = re.compile(r"(\{(?:from|to|disk)\})")  # This matches "{from}", "{to}" and "{disk}".
_CJK = r"\u2e80-\ud7af"  # Chinese, Japanese and Korean letters, where a name may touch other words
_LETTER = rf"[^\W\d_{_CJK}]"  # This matches any other letter.
_WORD = rf"{_LETTER}{{1,40}}\d{{0,9}}"  # This matches "left" or "t1".
_NUMBER = r"\d{1,9}"
# A peg's name is a known Chinese word, any other word, a number, or else a single character.
_ANY_NAME = "|".join([*chinese_among(KNOWN_PEG_NAMES), _WORD, _NUMBER, r"\w"])
_LETTERS_BEFORE_NUMBER = re.compile(r"[a-z]+(?=\d)")  # This matches the "t" of "t1".

# `parse` gives a move one of these two sequences of token kinds. `_LAYOUTS` tells a `Wording` where
# each has its source, its target and its disk.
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
        """Yield the line's moves one by one. A short line with one move, or none, stays whole."""
        matches = (match[0] for match in self._expression.finditer(clean(text)))
        first_two = list(islice(matches, 2))  # The rest stay unread, as there may be millions.
        has_several = len(first_two) == 2
        is_one_in_a_long_line = len(first_two) == 1 and len(text) > LONGEST_MOVE_LINE
        if has_several or is_one_in_a_long_line:
            # The line may be a whole solution, and blank lines are what separates solutions.
            blank_line = [""]
            return chain(blank_line, first_two, matches, blank_line)
        return iter([text])

    def parse(self, text: str, line_number: int) -> ParsedLine:
        """Parse a line. If it is not blank and does not match, it becomes one unknown word."""
        line = ParsedLine(line_number, text[:LONGEST_MOVE_LINE])
        cleaned = clean(line.text)
        match = self._expression.search(cleaned)
        if not match:
            return line.with_tokens([Token(TokenKind.UNKNOWN)] if cleaned else [])
        tokens = self._peg_tokens(match["source"], match["target"])
        disk = match.groupdict().get("disk", "")
        if disk.removeprefix("-").isdecimal():  # A disk such as "small" is ignored.
            tokens.append(Token(TokenKind.NUMBER, disk))
        return line.with_tokens(tokens)

    def learn_wording(self, sample: Sequence[ParsedLine], peg_letters: str) -> Wording:
        """Learn which names stand for `peg_letters`, such as "ABC", from the output's first lines.

        A title can match too: "{from} to {to}" matches "Welcome to Hanoi". So the names are learnt
        twice: from all the matching lines, and then from only those that use a name which was
        chosen the first time. Raises Unreadable, of which NoMoves is a subclass.
        """
        lines = [line for line in sample if line.template in _LAYOUTS]
        if not lines:
            raise NoMoves(Message("No line matches “{text}”", text=printable(self._pattern)))
        first_guess = _PatternWording(_LAYOUTS, lines, peg_letters, self._given_pegs)
        moves = [line for line in lines if first_guess.is_move(line)]
        if not moves:
            source, _ = first_guess.source_and_target_of(lines[0])
            raise first_guess.unknown_peg_error(source, lines[0])
        return _PatternWording(_LAYOUTS, moves, peg_letters, self._given_pegs)

    def _peg_tokens(self, source: str, target: str) -> list[Token]:
        words = [self._standard_spelling(source), self._standard_spelling(target)]
        if not self._given_pegs:
            shortened = [_LETTERS_BEFORE_NUMBER.sub("", word) for word in words]
            # "T1" and "T3" are the pegs 1 and 3. But "a1" and "c1" must not become one peg.
            if len(set(shortened)) == len(set(words)):
                words = shortened
        return [
            Token(TokenKind.NAME, words[0], is_capital=source.isupper()),
            Token(TokenKind.NAME, words[1], is_capital=target.isupper()),
        ]

    def _standard_spelling(self, name: str) -> str:
        if self._given_pegs:
            return self._given_pegs.word_for(name)
        return DICTIONARY_FORMS.get(name.lower(), name.lower())  # Russian names change endings.


class _PatternWording(Wording):
    """In this wording, a line that matches the pattern is a move only if it names a known peg."""

    def is_move(self, line: ParsedLine) -> bool:
        if not super().is_move(line):
            return False
        return any(name in self.known_peg_names for name in self.source_and_target_of(line))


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
