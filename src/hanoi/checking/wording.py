"""Learns from the start of a list how it words a move, and then reads its lines."""

from collections.abc import Sequence
from itertools import pairwise

from hanoi.checking.batch import NO_DISK, STRANGE_DISK, Route, encode_move
from hanoi.checking.between import Between
from hanoi.checking.errors import UNCLEAR, doubt_about
from hanoi.checking.lines import Line
from hanoi.checking.main_shape import find_main_shape
from hanoi.checking.other_lines import Other, OtherLines
from hanoi.checking.pegs import choose_naming
from hanoi.checking.prompts import move_behind_prompt
from hanoi.checking.vocabulary import Part
from hanoi.core.message import Message, quoted

# In a longer text, a single line that reads as a move is likely to do so by chance.
_MOST_LINES_WITH_A_LONE_MOVE = 8


class Wording:
    """How one list writes its moves: their shapes, its names for the pegs, and what else it prints.

    It is learnt from a sample, which is the list's first lines, and does not change after that.
    """

    def __init__(self, sample: Sequence[Line], pegs: str) -> None:
        """`pegs` has the rules' peg letters. Raises Unreadable where the sample leaves a doubt."""
        self._peg_count = len(pegs)
        main, meaning = find_main_shape(sample)
        places = [index for index, line in enumerate(sample) if line.shape == main]
        first, last = places[0], places[-1]
        between = Between(sample[first : last + 1], main, meaning)
        # For each shape that is a move, which of its values are the pegs and the disk.
        self._meanings = {main: meaning, **between.second_wordings()}

        # The first move, where it shares its line with a prompt.
        self.prompted_move: Line | None = None
        if first > 0 and not self.is_move(sample[first - 1]):
            self.prompted_move = move_behind_prompt(sample[first - 1], main, worded=meaning.worded)

        moves = [line for line in sample if self.is_move(line)]
        if len(moves) == 1 and len(sample) > _MOST_LINES_WITH_A_LONE_MOVE:
            raise doubt_about(moves[0], UNCLEAR)
        if self.prompted_move:
            moves.append(self.prompted_move)

        names = {name for line in moves for name in self._peg_names(line)}
        self._peg_of, self.fixes_goal = choose_naming(names, pegs)
        # From each name that the sample uses to its peg's letter.
        self.used_names = {name: peg for name, peg in self._peg_of.items() if name in names}
        # A number that is the same on every line names no disk.
        self.names_disks = len({self._disk_number(line) for line in moves} - {NO_DISK}) > 1
        # Which of a move's values is its step number, if all moves have it in the same place.
        self.step_slot = meaning.step if len(self._meanings) == 1 else None
        self._other_lines = OtherLines(
            move_shape=main,
            worded=meaning.worded,
            peg_names=frozenset(self._peg_of),
            used_names=frozenset(self.used_names),
            asides=between.asides(),
        )

    def is_move(self, line: Line) -> bool:
        """Whether the line has the shape of one of this list's moves."""
        return line.shape in self._meanings

    def read_move(self, line: Line) -> bytes:
        """The code of a move's route and disk. Raises Unreadable if it names an unknown peg."""
        source, target = self._peg_names(line)
        route = Route(self._peg(source, line), self._peg(target, line))
        return encode_move(route, self._disk_number(line) if self.names_disks else NO_DISK)

    def classify_other(self, line: Line) -> Other:
        """What a line that is no move is instead."""
        return self._other_lines.classify(line)

    def goal_in(self, title: Line) -> str | None:
        """The peg that a title says the tower goes to."""
        for token, following in pairwise(title.tokens_without_filler()):
            if token.part is Part.TARGET and following.word in self._peg_of:
                return self._peg_of[following.word]
        return None

    def _peg_names(self, move: Line) -> tuple[str, str]:
        return self._meanings[move.shape].peg_names(move)

    def _peg(self, name: str, line: Line) -> str:
        """The letter of the peg with this name. Raises Unreadable."""
        if name not in self._peg_of:
            message = Message(
                "It is not clear which of the {n} pegs “{name}” is",
                name=quoted(name),
                n=self._peg_count,
            )
            raise doubt_about(line, message)
        return self._peg_of[name]

    def _disk_number(self, move: Line) -> int:
        """The line's number for its disk, as a value that fits in a byte."""
        slot = self._meanings[move.shape].disk
        if slot is None:
            return NO_DISK
        number = int(move.values[slot])
        return number if 0 <= number < STRANGE_DISK else STRANGE_DISK
