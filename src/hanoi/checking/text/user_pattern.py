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
from hanoi.checking.text.pattern_regex import compile_pattern
from hanoi.checking.text.pattern_wording import wording_of_matches
from hanoi.checking.text.russian_endings import DICTIONARY_FORMS
from hanoi.checking.text.tokens import LONGEST_MOVE_LINE, ParsedLine, Token, clean
from hanoi.checking.text.vocabulary import TokenKind
from hanoi.checking.text.wording import Wording
from hanoi.core.message import Message, printable

_LETTERS_BEFORE_NUMBER = re.compile(r"[a-z]+(?=\d)")  # This matches the "t" of "t1".


class UserPattern:
    """This class applies the text of --pattern to the lines of a program's output."""

    def __init__(self, pattern: str, given_pegs: GivenPegNames | None) -> None:
        """`given_pegs` has any names that came with --pegs. Raises PuzzleError."""
        self._pattern = pattern
        self._given_pegs = given_pegs
        self._expression = compile_pattern(pattern, given_pegs)

    def split(self, text: str) -> Iterator[str]:
        """Cut a line that has several moves into one line for each. Other lines stay whole."""
        matches = (match[0] for match in self._expression.finditer(clean(text)))
        first_two = list(islice(matches, 2))  # The rest stay unread, as there may be millions.
        has_several = len(first_two) == 2
        # `parse` reads only the start of a very long line, so even a single move is cut out of one.
        is_one_in_a_long_line = len(first_two) == 1 and len(text) > LONGEST_MOVE_LINE
        if has_several or is_one_in_a_long_line:
            # The line may hold a whole solution, so we add the blank lines by which the checker
            # later tells one solution from the next.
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
        """Learn the pegs' names from the output's first lines. Raises Unreadable."""
        matching = [line for line in sample if line.has(TokenKind.NAME)]
        if not matching:
            raise NoMoves(Message("No line matches “{text}”", text=printable(self._pattern)))
        return wording_of_matches(matching, peg_letters, self._given_pegs)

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
