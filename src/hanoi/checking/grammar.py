"""How a list is read where no `--pattern` says: by the checker's own vocabulary."""

from collections.abc import Iterator, Sequence

from hanoi.checking.lines import Line
from hanoi.checking.main_shape import where_moves_begin
from hanoi.checking.peg_names import PegNames
from hanoi.checking.splitting import split_moves
from hanoi.checking.tokens import parse
from hanoi.checking.wording import LearntWording, Wording


class Grammar:
    """Cuts and parses the lines of any list, and learns its wording from them."""

    def __init__(self, peg_names: PegNames | None = None) -> None:
        self.peg_names = peg_names

    def pieces(self, text: str) -> Iterator[str]:
        """The line itself, or its moves if it has several."""
        return split_moves(text, self.peg_names)

    def parse(self, text: str, number: int = 0) -> Line:
        return parse(text, number, self.peg_names)

    def where_moves_begin(self, lines: Sequence[Line]) -> int | None:
        """The index of the first move, if these lines seem to have any."""
        return where_moves_begin(lines)

    def wording(self, sample: Sequence[Line], pegs: str) -> Wording:
        """`pegs` has the rules' peg letters. Raises Unreadable."""
        return LearntWording(sample, pegs, self.peg_names)
