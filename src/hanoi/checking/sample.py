"""The first lines of a list, from which its wording is learnt."""

from hanoi.checking.errors import Unreadable
from hanoi.checking.grammar import Grammar
from hanoi.checking.lines import Line
from hanoi.core.message import Message

_LINES = 600  # Counted from the first move, without blank ones.
MOST_LINES_WITHOUT_A_MOVE = 20_000  # In a row, so that an endless stream of them is refused.
NO_MOVE_FOR_LONG = Message("{n} lines in a row hold no move", n=MOST_LINES_WITHOUT_A_MOVE)


class Sample:
    """Owns the parsed lines, and knows how many it wants: more, while they are only a log."""

    def __init__(self, grammar: Grammar) -> None:
        self.lines: list[Line] = []
        self.filled_lines: list[Line] = []  # Those that are not blank.
        self._grammar = grammar
        self._wanted = _LINES
        self._has_found_moves = False

    @property
    def is_complete(self) -> bool:
        return len(self.filled_lines) == self._wanted or len(self.lines) > MOST_LINES_WITHOUT_A_MOVE

    def add(self, line: Line) -> None:
        """Raises Unreadable after too many blank lines."""
        self.lines.append(line)
        if line.shape:
            self.filled_lines.append(line)
        if self.is_complete and not self.filled_lines:
            raise Unreadable(NO_MOVE_FOR_LONG, line.number)
        if len(self.filled_lines) == self._wanted and not self._has_found_moves:
            first_move = self._grammar.where_moves_begin(self.filled_lines[-_LINES:])
            self._has_found_moves = first_move is not None
            # The last line may be a first move, so the next look includes it.
            self._wanted += _LINES - 1 if first_move is None else first_move
