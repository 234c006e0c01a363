"""This module finds moves with a pattern that the user gives, when the checker's own rules fail.

    --pattern "{to} gets {disk} of {from}"  reads  "C gets 1 of A"  as disk 1 from A to C.

A line that matches is rewritten as just its source, its target and perhaps its disk: "a c 1". The
code that reads ordinary moves can then read it too. All that it still has to learn is which of the
program's names for the pegs is A, which is B, and which is C.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from hanoi.checking.report import NoMoves
from hanoi.checking.text.given_pegs import GivenPegNames
from hanoi.checking.text.move_layout import MoveLayout
from hanoi.checking.text.pattern_regex import compile_pattern
from hanoi.checking.text.russian_endings import DICTIONARY_FORMS
from hanoi.checking.text.tokens import LONGEST_MOVE_LINE, ParsedLine, Template, Token, clean
from hanoi.checking.text.vocabulary import TokenKind
from hanoi.checking.text.wording import Wording
from hanoi.core.message import Message, printable

_LETTERS_BEFORE_NUMBER = re.compile(r"[a-z]+(?=\d)")  # This matches the "t" of "t1".

# A rewritten move has one of these two shapes. A `MoveLayout` says where its parts are.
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
        """`given_pegs` has any names that came with --pegs. Raises PuzzleError."""
        self._pattern = pattern
        self._given_pegs = given_pegs
        self._expression = compile_pattern(pattern, given_pegs)

    def split(self, text: str) -> Iterator[str]:
        """Return a line for each move in the text. A short text with at most one stays whole."""
        matches = (match[0] for match in self._expression.finditer(clean(text)))
        first_two = list(islice(matches, 2))  # The rest stay unread, as there may be millions.
        has_several = len(first_two) == 2
        is_one_in_a_long_line = len(first_two) == 1 and len(text) > LONGEST_MOVE_LINE
        if has_several or is_one_in_a_long_line:
            # The text may be a whole solution. A blank line on each side sets it apart.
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
        """Learn the pegs' names from the output's first lines, and return a reader of its moves.

        `peg_letters` is "ABC" or "ABCD". Raises Unreadable.
        """
        matching = [line for line in sample if line.template in _LAYOUTS]
        if not matching:
            raise NoMoves(Message("No line matches “{text}”", text=printable(self._pattern)))
        # A title can match too, as "Welcome to Hanoi" matches "{from} to {to}". A `Wording` takes
        # only the names that fit three pegs, so we learn once, drop the titles, and learn again.
        first_guess = _PatternWording(_LAYOUTS, matching, peg_letters, self._given_pegs)
        moves = [line for line in matching if first_guess.is_move(line)]
        if not moves:
            source, _ = first_guess.source_and_target_of(matching[0])
            raise first_guess.unknown_peg_error(source, matching[0])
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
