"""How a list words its moves: which lines are moves, and which pegs and disk each one names."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from hanoi.checking.batch import ALL_PEGS, NO_DISK, Route, disk_code, encode_move
from hanoi.checking.between import Between
from hanoi.checking.errors import Unreadable, doubt_about
from hanoi.checking.labels import LONGEST_PEG_NAME, Labels
from hanoi.checking.lines import Line, Shape
from hanoi.checking.main_shape import find_main_shape
from hanoi.checking.other_lines import Other, OtherLines
from hanoi.checking.peg_names import PegNames
from hanoi.checking.pegs import Naming, choose_naming
from hanoi.checking.prompts import is_prompt, move_behind_prompt
from hanoi.checking.slots import Meaning
from hanoi.checking.tokens import clean
from hanoi.checking.vocabulary import Part
from hanoi.core.message import Message, quoted

_MOST_LINES_WITH_A_LONE_MOVE = 8

FOUR_PEGS = Message("It uses a fourth peg. If it is meant to, add --rules four-pegs.")


class Wording:
    """Reads the lines whose shapes have a known meaning. It does not change once it is made."""

    lone_move: Line | None = None  # The only move in a long text, which may read so by chance.

    def __init__(
        self,
        meanings: Mapping[Shape, Meaning],
        moves: Sequence[Line],
        pegs: str,
        given: PegNames | None,
    ) -> None:
        """`moves` are the list's first ones, and `pegs` has the rules' peg letters."""
        self.meanings = meanings
        self._pegs = pegs
        self._names = {name for line in moves for name in self._peg_names(line)}
        self._first_source, _ = self._peg_names(moves[0])
        if given:
            self.naming = Naming(dict(zip(given.tokens, pegs, strict=True)))
            written = dict(zip(pegs, given.names, strict=True))
        else:
            self.naming = choose_naming(self._names, pegs, self._first_source)
            written = self._names_as_written(moves)
        self.labels = Labels(
            peg_names={peg: quoted(name, LONGEST_PEG_NAME) for peg, name in written.items()},
            fixes_goal=self.naming.fixes_goal,
            # A number that is the same on every line names no disk.
            names_disks=len({self._disk_number(line) for line in moves} - {NO_DISK}) > 1,
        )

    def is_move(self, line: Line) -> bool:
        """Whether the line has the shape of one of this list's moves."""
        return line.shape in self.meanings

    def read_move(self, line: Line) -> bytes:
        """The code of a move's route and disk. Raises Unreadable if it names an unknown peg."""
        source, target = self._peg_names(line)
        route = Route(self._peg(source, line), self._peg(target, line))
        return encode_move(route, self._disk_number(line) if self.labels.names_disks else NO_DISK)

    def move_behind_prompt(self, line: Line) -> Line | None:
        """The first move of a run, if it shares this line with a prompt."""
        return None

    def classify_other(self, line: Line, *, follows_a_move: bool) -> Other:
        """What a line that is no move is instead."""
        return Other.COMMENT

    def goal_in(self, title: Line) -> str | None:
        """The peg that a title says the tower goes to."""
        for token, following in pairwise(title.tokens_without_filler()):
            if token.part is Part.TARGET and following.word in self.naming.peg_of:
                return self.naming.peg_of[following.word]
        return None

    def _peg_names(self, move: Line) -> tuple[str, str]:
        return self.meanings[move.shape].peg_names(move)

    def _names_as_written(self, moves: Sequence[Line]) -> dict[str, str]:
        """Each peg's name, in the case in which the first move that has it writes it."""
        in_capitals = not any(re.search(r"\b[b-z]\b", clean(move.text)) for move in moves[:2])
        written = {}
        for name, peg in sorted(self.naming.peg_of.items(), key=lambda item: item[1]):
            if len(name) == 1:
                written[peg] = name.upper() if in_capitals else name
            else:
                found = (re.search(re.escape(name), move.text, re.IGNORECASE) for move in moves)
                written[peg] = next((match[0] for match in found if match), name)
        return written

    def _peg(self, name: str, line: Line) -> str:
        """The letter of the peg with this name. Raises Unreadable."""
        if name not in self.naming.peg_of:
            raise self._unknown_peg(name, line)
        return self.naming.peg_of[name]

    def _unknown_peg(self, name: str, line: Line) -> Unreadable:
        names = self._names | {name}
        fits_four_pegs = choose_naming(names, ALL_PEGS, self._first_source).covers(names)
        needs_four_pegs = self._pegs != ALL_PEGS and (fits_four_pegs or len(names) == len(ALL_PEGS))
        message = Message(
            "It is not clear which of the {n} pegs “{name}” is",
            name=quoted(name.upper() if len(name) == 1 else name),
            n=len(self._pegs),
        )
        return doubt_about(line, message, FOUR_PEGS if needs_four_pegs else None)

    def _disk_number(self, move: Line) -> int:
        """The line's number for its disk, as a value that fits in a byte."""
        slot = self.meanings[move.shape].disk
        return NO_DISK if slot is None else disk_code(int(move.values[slot]))


class LearntWording(Wording):
    """A wording that is learnt from a sample, which is the list's first lines."""

    def __init__(self, sample: Sequence[Line], pegs: str, given: PegNames | None) -> None:
        """Raises Unreadable where the sample leaves a doubt."""
        main, meaning = find_main_shape(sample)
        sample = [line for line in sample if line.shape]
        places = [index for index, line in enumerate(sample) if line.shape == main]
        first, last = places[0], places[-1]
        between = Between(sample[first : last + 1], main, meaning)
        meanings = {main: meaning, **between.second_wordings()}
        moves = [line for line in sample if line.shape in meanings]
        if len(moves) == 1 and len(sample) > _MOST_LINES_WITH_A_LONE_MOVE:
            self.lone_move = moves[0]

        self._main, self._is_worded = main, meaning.worded
        self._prompt_shape: Shape | None = None  # With the move at its end.
        above = sample[first - 1]
        if first > 0 and above.shape not in meanings:
            self._prompt_shape = above.shape
            if prompted_move := self.move_behind_prompt(above):
                moves.insert(0, prompted_move)
        super().__init__(meanings, moves, pegs, given)
        self._other_lines = OtherLines(
            move_shape=main,
            worded=meaning.worded,
            peg_names=frozenset(self.naming.peg_of),
            used_names=frozenset(self._names & self.naming.peg_of.keys()),
            asides=between.asides(),
        )

    def move_behind_prompt(self, line: Line) -> Line | None:
        if line.shape != self._prompt_shape:
            return None
        return move_behind_prompt(line, self._main, worded=self._is_worded)

    def classify_other(self, line: Line, *, follows_a_move: bool) -> Other:
        if line.shape == self._prompt_shape and is_prompt(line) and not self._is_worded:
            return Other.EDGE  # Its numbers are its own, or it would have been a move.
        return self._other_lines.classify(line, follows_a_move=follows_a_move)
