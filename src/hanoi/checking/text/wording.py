"""This module defines `Wording`, which knows how one program writes a move, and reads its moves.

`learning.py` builds a wording from the first lines of a program's output, and `encoder.py` then
uses it on every line. For a program that prints lines such as "disk 2: left -> middle", the wording
knows:

- that a line with the template "disk _: _ -> _" (its pegs and numbers left blank) is a move;
- that the three blanks hold the disk, the source and the target, which is called the layout;
- that "left" is peg A and "middle" is peg B.
"""

import re
from collections.abc import KeysView, Mapping, Sequence

from hanoi.checking.moves import ALL_PEGS, NO_DISK, ROUTES, ProgramLabels, Route, disk_code
from hanoi.checking.report import Unreadable
from hanoi.checking.text.given_pegs import GivenPegNames
from hanoi.checking.text.move_layout import MoveLayout
from hanoi.checking.text.other_lines import OtherLineClassifier
from hanoi.checking.text.pegs import PegNaming, choose_naming
from hanoi.checking.text.tokens import ParsedLine, Template
from hanoi.core.message import Message, printable

_LONGEST_PEG_NAME = 24  # A longer name is shortened in messages.
_FOURTH_PEG = Message("It uses a fourth peg. If it is meant to, add --rules four-pegs.")


class Wording:
    """A wording tells which lines are moves, and reads them. It never changes."""

    def __init__(
        self,
        layouts: Mapping[Template, MoveLayout],
        first_moves: Sequence[ParsedLine],
        pegs: str,
        given_pegs: GivenPegNames | None,
        classifier: OtherLineClassifier | None = None,
    ) -> None:
        """Learn from the program's first moves how it names pegs and disks. Raises Unreadable.

        `layouts` has each template that is a move. `pegs` is "ABC" or "ABCD", and `given_pegs` has
        any names that the user gave with --pegs.
        """
        self._layouts = layouts
        self._pegs = pegs
        self.classifier = classifier  # `encoder.py` asks this about the lines that are not moves.
        self._names_seen = [name for move in first_moves for name in self.peg_names(move)]
        # The naming is for reading moves: its `peg_of` is like {"left": "A"}.
        self.naming = (
            _given_naming(given_pegs, pegs) if given_pegs else choose_naming(self._names_seen, pegs)
        )
        # The labels are for messages, which speak of pegs and disks as the program does.
        self.labels = ProgramLabels(
            peg_names=self._spellings(first_moves, given_pegs),
            names_are_roles=self.naming.names_are_roles,
            has_disk_numbers=self._has_disk_numbers(first_moves),
        )

    @property
    def is_foreign(self) -> bool:
        """Return whether the language is unknown, so that the first peg is taken for the source."""
        return any(layout.is_foreign for layout in self._layouts.values())

    @property
    def has_words(self) -> bool:
        """Return True for moves such as "from A to C" or "A -> C", and False for "1 A C"."""
        return not all(layout.is_bare for layout in self._layouts.values())

    @property
    def disk_is_a_guess(self) -> bool:
        """Return whether a number that is read as the disk might be something else.

        That is so in "2: A -> C", and a move that seems to name the wrong disk is then doubted. It
        is not so in "disk 2: A -> C", nor in "2 A C", where by custom the disk comes first.
        """
        return self.has_words and not self._says_disk()

    @property
    def known_peg_names(self) -> KeysView[str]:
        """Return what this program calls its pegs, such as "left" and "middle"."""
        return self.naming.peg_of.keys()

    def is_move(self, line: ParsedLine) -> bool:
        return line.template in self._layouts

    def read_move(self, move: ParsedLine) -> bytes:
        """Return two bytes: the index of the move's pegs in ROUTES, and its disk.

        Raises Unreadable if the move names an unknown peg.
        """
        source, target = self.peg_names(move)
        for name in source, target:
            if name not in self.naming.peg_of:
                raise self.unknown_peg_error(name, move)
        route = Route(self.naming.peg_of[source], self.naming.peg_of[target])
        disk = self._disk(move) if self.labels.has_disk_numbers else NO_DISK
        return bytes([ROUTES.index(route), disk])

    def peg_names(self, move: ParsedLine) -> tuple[str, str]:
        """Return the program's names for the move's source and target, in lower case."""
        return self._layouts[move.template].peg_names(move)

    def unknown_peg_error(self, name: str, move: ParsedLine) -> Unreadable:
        """Return the error for an unknown name, with advice if it seems to be a fourth peg."""
        names = [*self._names_seen, name]
        has_four_names = len(set(names)) == len(ALL_PEGS)  # "red", "green", "blue" and "black"
        fit_four_pegs = choose_naming(names, ALL_PEGS).covers(names)  # Just "A" and "D" do.
        needs_another_peg = self._pegs != ALL_PEGS and (has_four_names or fit_four_pegs)
        why = Message(
            "It is not clear which of the {n} pegs “{name}” is",
            name=printable(name.upper() if len(name) == 1 else name),
            n=len(self._pegs),
        )
        return move.refusal(why, _FOURTH_PEG if needs_another_peg else None)

    def _spellings(
        self, moves: Sequence[ParsedLine], given_pegs: GivenPegNames | None
    ) -> dict[str, str]:
        """Return each peg's name with the program's own capitals, as in {"A": "Left", …}."""
        if given_pegs:
            names = dict(zip(self._pegs, given_pegs.names, strict=True))
        else:
            names = {peg: self._as_written(name, moves) for name, peg in self.naming.peg_of.items()}
        return {peg: printable(names[peg], _LONGEST_PEG_NAME) for peg in sorted(names)}

    def _as_written(self, name: str, moves: Sequence[ParsedLine]) -> str:
        if len(name) > 1:
            found = re.search(
                re.escape(name), "\n".join(move.text for move in moves), re.IGNORECASE
            )
            return found[0] if found else name
        # This letter may not occur in the moves. So if any peg is a capital, we assume all are.
        pegs = [peg for move in moves for peg in self._layouts[move.template].peg_tokens(move)]
        return name.upper() if any(peg.is_capital for peg in pegs) else name

    def _has_disk_numbers(self, moves: Sequence[ParsedLine]) -> bool:
        """Return whether a word calls a number the disk, or else that number varies as disks do."""
        numbers = {self._disk(move) for move in moves} - {NO_DISK}
        return self._says_disk() or len(numbers) > 1

    def _says_disk(self) -> bool:
        return any(layout.disk_is_labelled for layout in self._layouts.values())

    def _disk(self, move: ParsedLine) -> int:
        index = self._layouts[move.template].disk_index
        return NO_DISK if index is None else disk_code(int(move.tokens[index].word))


def _given_naming(given_pegs: GivenPegNames, pegs: str) -> PegNaming:
    """Return the naming that --pegs gives. Raises Unreadable unless it has a name for each peg."""
    count = len(given_pegs.names)
    if count != len(pegs):
        why = Message("--pegs has {n} names for {pegs} pegs", n=count, pegs=len(pegs))
        raise Unreadable(why, advice=_FOURTH_PEG if count > len(pegs) else None)
    return PegNaming(dict(zip(given_pegs.words, pegs, strict=True)))
