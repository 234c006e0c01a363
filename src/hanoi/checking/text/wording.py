"""This module defines `Wording`, which knows how one program writes a move, and reads its moves.

`learning.py` builds a wording from the first lines of a program's output, and `encoder.py` then
uses it on every line. For a program that prints lines such as "disk 2: left -> middle", the wording
knows:

- that a line with the template "disk _: _ -> _" (its pegs and numbers left blank) is a move;
- that the three blanks hold the disk, the source and the target, which is called the layout;
- that "left" is peg A and "middle" is peg B, which is called the naming.

Throughout, a peg's letter is the checker's own A, B, C or D. A peg's name is what the program
calls it, in lower case.
"""

import re
from collections.abc import KeysView, Mapping, Sequence

from hanoi.checking.moves import ALL_PEGS, NO_DISK, ROUTES, ProgramLabels, Route, disk_code
from hanoi.checking.report import Unreadable
from hanoi.checking.text.given_pegs import GivenPegNames
from hanoi.checking.text.move_layout import Direction, MoveLayout
from hanoi.checking.text.other_lines import OtherLineClassifier
from hanoi.checking.text.pegs import PegNaming, choose_naming
from hanoi.checking.text.tokens import ParsedLine, Template
from hanoi.checking.text.whole_words import as_whole_word
from hanoi.core.message import Message, printable

_LONGEST_PEG_NAME = 24  # A longer name is shortened in messages.
_FOURTH_PEG = Message("It uses a fourth peg. If it is meant to, add --rules four-pegs.")


class Wording:
    """A wording tells which lines are moves, and reads them. It never changes."""

    def __init__(
        self,
        layouts: Mapping[Template, MoveLayout],
        first_moves: Sequence[ParsedLine],
        peg_letters: str,
        given_pegs: GivenPegNames | None,
        classifier: OtherLineClassifier | None = None,
    ) -> None:
        """Learn from the program's first moves how it names pegs and disks. Raises Unreadable.

        `layouts` has each template that is a move, and `peg_letters` is "ABC" or "ABCD".
        `given_pegs` has any names that the user gave with --pegs. The `classifier` was learnt from
        the same output, and is kept for callers to ask about the lines that are not moves.
        """
        self._layouts = layouts
        self._peg_letters = peg_letters
        self.classifier = classifier
        self._says_disk = any(layout.disk_is_labelled for layout in layouts.values())

        pegs = [peg for move in first_moves for peg in layouts[move.template].peg_tokens(move)]
        self._names_seen = [peg.word for peg in pegs]
        if given_pegs:
            self.naming = _given_naming(given_pegs, peg_letters)
            spellings = dict(zip(peg_letters, given_pegs.names, strict=True))
        else:
            self.naming = choose_naming(self._names_seen, peg_letters)
            uses_capitals = any(peg.is_capital for peg in pegs)
            spellings = _spellings(self.naming, first_moves, uses_capitals=uses_capitals)
        spellings = {peg: printable(spellings[peg], _LONGEST_PEG_NAME) for peg in sorted(spellings)}

        # Without the word "disk", a number is trusted only if it differs from move to move.
        disks = {_disk_of(move, layouts[move.template]) for move in first_moves} - {NO_DISK}
        # The labels are for messages, which speak of pegs and disks as the program does.
        self.labels = ProgramLabels(
            peg_names=spellings,
            names_are_roles=self.naming.names_the_goal_peg,
            has_disk_numbers=self._says_disk or len(disks) > 1,
        )

    @property
    def is_foreign(self) -> bool:
        """Return True for moves such as "1 naar 3", in a human language that we do not know."""
        return any(layout.direction is Direction.UNKNOWN_WORD for layout in self._layouts.values())

    @property
    def has_words(self) -> bool:
        """Return whether the moves have words or arrows, unlike bare moves such as "1 A C"."""
        return not all(layout.is_bare for layout in self._layouts.values())

    @property
    def disk_is_a_guess(self) -> bool:
        """Return True for "2: A -> C", where the 2 is read as the disk but may be something else.

        Return False for "disk 2: A -> C", and for "2 A C", where by custom the disk comes first.
        """
        return self.has_words and not self._says_disk

    @property
    def known_peg_names(self) -> KeysView[str]:
        """Return what this program calls its pegs, such as "left" and "middle"."""
        return self.naming.peg_of.keys()

    def is_move(self, line: ParsedLine) -> bool:
        return line.template in self._layouts

    def source_and_target_of(self, move: ParsedLine) -> tuple[str, str]:
        """Return the names of the move's two pegs."""
        return self._layouts[move.template].peg_names(move)

    def encode_move(self, move: ParsedLine) -> bytes:
        """Return the move as two bytes, which is small enough to keep millions of moves.

        The first is the index of its two pegs in ROUTES, and the second is its disk. Raises
        Unreadable if the move names an unknown peg.
        """
        source, target = self.source_and_target_of(move)
        for name in source, target:
            if name not in self.known_peg_names:
                raise self.unknown_peg_error(name, move)
        route = Route(self.naming.peg_of[source], self.naming.peg_of[target])
        layout = self._layouts[move.template]
        disk = _disk_of(move, layout) if self.labels.has_disk_numbers else NO_DISK
        return bytes([ROUTES.index(route), disk])

    def unknown_peg_error(self, name: str, move: ParsedLine) -> Unreadable:
        """Return the error for an unknown name, with advice if it seems to be a fourth peg."""
        why = Message(
            "It is not clear which of the {n} pegs “{name}” is",
            name=printable(name.upper() if len(name) == 1 else name),
            n=len(self._peg_letters),
        )
        has_three_pegs = self._peg_letters != ALL_PEGS
        needs_a_fourth = has_three_pegs and _suggest_four_pegs([*self._names_seen, name])
        return move.refusal(why, _FOURTH_PEG if needs_a_fourth else None)


def _suggest_four_pegs(names: list[str]) -> bool:
    """Return whether there are four different names, or names of four pegs such as "a" and "d"."""
    return len(set(names)) == len(ALL_PEGS) or choose_naming(names, ALL_PEGS).covers(names)


def _disk_of(move: ParsedLine, layout: MoveLayout) -> int:
    index = layout.disk_index
    return NO_DISK if index is None else disk_code(int(move.tokens[index].word))


def _spellings(
    naming: PegNaming, moves: Sequence[ParsedLine], *, uses_capitals: bool
) -> dict[str, str]:
    """Map each peg's letter to its name with the program's own capitals, as in {"A": "Left", …}."""
    text = "\n".join(move.text for move in moves)
    spellings = {}
    for name, peg in naming.peg_of.items():
        if len(name) == 1:  # A search could find the article "a", or miss a peg that is unused.
            spellings[peg] = name.upper() if uses_capitals else name
        else:
            found = re.search(as_whole_word(name), text)
            spellings[peg] = found[0] if found else name
    return spellings


def _given_naming(given_pegs: GivenPegNames, peg_letters: str) -> PegNaming:
    """Return the naming that --pegs gives. Raises Unreadable unless it has a name for each peg."""
    name_count, peg_count = len(given_pegs.names), len(peg_letters)
    if name_count != peg_count:
        why = Message("--pegs has {n} names for {pegs} pegs", n=name_count, pegs=peg_count)
        raise Unreadable(why, advice=_FOURTH_PEG if name_count > peg_count else None)
    return PegNaming(dict(zip(given_pegs.words, peg_letters, strict=True)))
