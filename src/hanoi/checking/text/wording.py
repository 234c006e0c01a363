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
from hanoi.checking.text.tokens import ParsedLine, Template, Token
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

        `pegs` is "ABC" or "ABCD", and `given_pegs` has any names that the user gave with --pegs.
        """
        self._layouts = layouts
        self._pegs = pegs
        # The classifier tells titles from damaged moves. With --pattern, there is none.
        self.classifier = classifier

        # This is True if the moves are in an unknown language. The first peg is then the source.
        self.is_foreign = any(layout.is_foreign for layout in layouts.values())
        # This is True for moves such as "from A to C" or "A -> C", and False for "1 A C".
        self.has_words = not all(layout.is_bare for layout in layouts.values())
        disk_is_labelled = any(layout.disk_is_labelled for layout in layouts.values())
        # In "2: A -> C", no word says that 2 is the disk. It could be a step number. But bare moves
        # such as "2 A C" have no place for such a word, and by custom the disk comes first.
        self.disk_is_a_guess = self.has_words and not disk_is_labelled

        peg_tokens = [token for move in first_moves for token in self._peg_tokens(move)]
        self._names_seen = [token.word for token in peg_tokens]
        # `naming` maps names to pegs, as in {"left": "A"}. `spellings` maps them back, with the
        # program's own capitals, as in {"A": "Left"}.
        if given_pegs:
            self.naming = _given_naming(given_pegs, pegs)
            spellings = dict(zip(pegs, given_pegs.names, strict=True))
        else:
            self.naming = choose_naming(self._names_seen, pegs)
            spellings = _spellings(self.naming, peg_tokens, first_moves)

        shown_names = {
            peg: printable(spellings[peg], _LONGEST_PEG_NAME) for peg in sorted(spellings)
        }
        # A number that no word calls a disk is believed to be one only if it varies between moves.
        disk_numbers = {self._disk(move) for move in first_moves} - {NO_DISK}
        has_disk_numbers = disk_is_labelled or len(disk_numbers) > 1
        # The labels let messages speak of pegs and disks as the program does.
        self.labels = ProgramLabels(
            peg_names=shown_names,
            names_are_roles=self.naming.names_are_roles,
            has_disk_numbers=has_disk_numbers,
        )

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
        has_four_names = len(set(names)) == len(ALL_PEGS)
        # Fewer names can show it too. For example, "A" and "D" make sense only with four pegs.
        uses_four_pegs = has_four_names or choose_naming(names, ALL_PEGS).covers(names)
        needs_another_peg = uses_four_pegs and self._pegs != ALL_PEGS
        why = Message(
            "It is not clear which of the {n} pegs “{name}” is",
            name=printable(name.upper() if len(name) == 1 else name),
            n=len(self._pegs),
        )
        return move.refusal(why, _FOURTH_PEG if needs_another_peg else None)

    def _peg_tokens(self, move: ParsedLine) -> tuple[Token, Token]:
        layout = self._layouts[move.template]
        return move.tokens[layout.source_index], move.tokens[layout.target_index]

    def _disk(self, move: ParsedLine) -> int:
        index = self._layouts[move.template].disk_index
        return NO_DISK if index is None else disk_code(int(move.tokens[index].word))


def _given_naming(given_pegs: GivenPegNames, pegs: str) -> PegNaming:
    """Return the naming that --pegs gives. Raises Unreadable unless it has a name for each peg."""
    count = len(given_pegs.names)
    if count != len(pegs):
        why = Message("--pegs has {n} names for {pegs} pegs", n=count, pegs=len(pegs))
        raise Unreadable(why, remedy=_FOURTH_PEG if count > len(pegs) else None)
    return PegNaming(dict(zip(given_pegs.words, pegs, strict=True)))


def _spellings(
    naming: PegNaming, peg_tokens: Sequence[Token], moves: Sequence[ParsedLine]
) -> dict[str, str]:
    """Return each peg's name with the capitals that the program gives it: {"A": "Left", …}."""
    # A peg may not occur in these moves. So if any peg is a capital letter, we assume that all are.
    letters_are_capitals = any(token.is_capital for token in peg_tokens)
    text = "\n".join(move.text for move in moves)
    spellings = {}
    for name, peg in naming.peg_of.items():
        if len(name) == 1:
            spellings[peg] = name.upper() if letters_are_capitals else name
        else:
            written = re.search(re.escape(name), text, re.IGNORECASE)
            spellings[peg] = written[0] if written else name
    return spellings
