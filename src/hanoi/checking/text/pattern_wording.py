"""Learns which names are the pegs A, B and C, from the lines that have matched a `--pattern`.

Each of those lines has been rewritten as its source, its target and perhaps its disk: "a c 1". The
result is a `Wording`, which reads such lines. Making one chooses the names that best fit the pegs.

A title can match too, as "Welcome to Hanoi" matches "{from} to {to}". So we choose the names once,
drop the lines that use none of them, and choose again without those.
"""

from collections.abc import Sequence

from hanoi.checking.text.given_pegs import GivenPegNames
from hanoi.checking.text.move_layout import MoveLayout
from hanoi.checking.text.tokens import ParsedLine, Template, Token
from hanoi.checking.text.vocabulary import TokenKind
from hanoi.checking.text.wording import Wording

# A rewritten move has one of these two sequences of token kinds, each of which is a `Template`.
# A `MoveLayout` says where its parts are.
_TWO_PEGS = (Token(TokenKind.NAME), Token(TokenKind.NAME))
_TWO_PEGS_AND_DISK = (*_TWO_PEGS, Token(TokenKind.NUMBER))
_LAYOUTS: dict[Template, MoveLayout] = {
    _TWO_PEGS: MoveLayout(source_index=0, target_index=1, disk_index=None, disk_is_labelled=False),
    _TWO_PEGS_AND_DISK: MoveLayout(
        source_index=0, target_index=1, disk_index=2, disk_is_labelled=True
    ),
}


def wording_of_matches(
    lines: Sequence[ParsedLine], peg_letters: str, given_pegs: GivenPegNames | None
) -> Wording:
    """`peg_letters` is "ABC" or "ABCD". Raises Unreadable if no line names a peg."""
    first_guess = _PatternWording(_LAYOUTS, lines, peg_letters, given_pegs)
    moves = [line for line in lines if first_guess.is_move(line)]
    if not moves:
        source, _ = first_guess.source_and_target_of(lines[0])
        raise first_guess.unknown_peg_error(source, lines[0])
    return _PatternWording(_LAYOUTS, moves, peg_letters, given_pegs)


class _PatternWording(Wording):
    """In this wording, a line that matches the pattern is a move only if it names a known peg."""

    def is_move(self, line: ParsedLine) -> bool:
        if not super().is_move(line):
            return False
        return any(name in self.known_peg_names for name in self.source_and_target_of(line))
