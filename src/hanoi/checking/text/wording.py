"""Learns how a list words its moves: which lines are moves, and which pegs and disk they name."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from hanoi.checking.moves import (
    ALL_PEGS,
    NO_DISK,
    ROUTES,
    Labels,
    Route,
    disk_code,
)
from hanoi.checking.report import UNCLEAR, NoMoves, Unreadable
from hanoi.checking.text.clutter import (
    Between,
    Other,
    OtherLines,
    is_prompt,
    move_behind_prompt,
    size_in,
)
from hanoi.checking.text.meaning import Meaning, meaning_of
from hanoi.checking.text.pegs import Naming, PegNames, choose_naming
from hanoi.checking.text.tokens import (
    STACK,
    Line,
    Shape,
    clean,
    group_by_shape,
    has_part,
    is_title,
    parse,
)
from hanoi.checking.text.vocabulary import ROLES, WORDS, Part
from hanoi.core.message import Message, quoted

_MOST_LINES_OF_A_ONE_MOVE_RUN = 3  # A title, the prompt with the move, and a footer.
_CELL_SEPARATOR = re.compile(r"[,;|\t]| {2,}")


_MOST_LINES_WITH_A_LONE_MOVE = 8
LONGEST_PEG_NAME = 24

FOURTH_PEG = Message("It uses a fourth peg. If it is meant to, add --rules four-pegs.")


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
        disk_numbers = {self._disk_number(line) for line in moves} - {NO_DISK}
        is_cued = any(meaning.disk_is_cued for meaning in meanings.values())
        # Where the wording is not known, the pegs are taken in the order written.
        self.is_foreign = any(
            not meaning.worded and has_part(shape, Part.UNKNOWN)
            for shape, meaning in meanings.items()
        )
        self.has_words = self.is_foreign or any(meaning.worded for meaning in meanings.values())
        self.disk_is_a_guess = self.has_words and not is_cued
        self.labels = Labels(
            peg_names={peg: quoted(name, LONGEST_PEG_NAME) for peg, name in written.items()},
            fixes_goal=self.naming.fixes_goal,
            names_disks=is_cued or len(disk_numbers) > 1,
        )

    def is_move(self, line: Line) -> bool:
        """Whether the line has the shape of one of this list's moves."""
        return line.shape in self.meanings

    def read_move(self, line: Line) -> bytes:
        """The code of a move's route and disk. Raises Unreadable if it names an unknown peg."""
        source, target = self._peg_names(line)
        route = Route(self._peg(source, line), self._peg(target, line))
        return bytes(
            [ROUTES.index(route), self._disk_number(line) if self.labels.names_disks else NO_DISK]
        )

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
        return line.refusal(message, FOURTH_PEG if needs_four_pegs else None)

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

        self._main = main
        self._prompt_shape: Shape | None = None  # With the move at its end.
        above = sample[first - 1]
        if first > 0 and above.shape not in meanings:
            self._prompt_shape = above.shape
            if prompted_move := self.move_behind_prompt(above):
                moves.insert(0, prompted_move)
        super().__init__(meanings, moves, pegs, given)
        self._other_lines = OtherLines(
            move_shape=main,
            worded=self.has_words,
            peg_names=frozenset(self.naming.peg_of),
            used_names=frozenset(self._names & self.naming.peg_of.keys()),
            asides=between.asides(),
        )

    def move_behind_prompt(self, line: Line) -> Line | None:
        if line.shape != self._prompt_shape:
            return None
        return move_behind_prompt(line, self._main)

    def classify_other(self, line: Line, *, follows_a_move: bool) -> Other:
        if line.shape == self._prompt_shape and is_prompt(line) and not self.has_words:
            return Other.EDGE  # Its numbers are its own, or it would have been a move.
        return self._other_lines.classify(line, follows_a_move=follows_a_move)


def find_main_shape(sample: Sequence[Line]) -> tuple[Shape, Meaning]:
    """The likeliest shape of a move, and what its slots mean. Raises Unreadable."""
    shows_an_empty_stack = any("[]" in line.text for line in sample)
    sample = [line for line in sample if line.shape]
    if not sample:
        raise NoMoves(Message("The list is empty"))
    groups = group_by_shape(sample)
    candidates = {
        shape: meaning
        for shape, lines in groups.items()
        if (meaning := _meaning_as_moves(lines, len(sample)))
        and not (shows_an_empty_stack and _may_be_a_stack(lines[0], meaning))
    }
    if not candidates:
        commonest = max(groups.values(), key=len)
        raise NoMoves(Message("No moves were found"), commonest[0].number, commonest[0].text)

    main = max(candidates, key=lambda shape: _likelihood(groups[shape], candidates[shape]))
    meaning, moves = candidates[main], groups[main]
    if not meaning.worded:
        lines_above = sample[: sample.index(moves[0])]
        meaning = _apply_headers(lines_above, moves, meaning)
    if meaning.doubt:
        raise moves[0].refusal(meaning.doubt)
    return main, meaning


def _may_be_a_stack(line: Line, meaning: Meaning) -> bool:
    has_numbered_pegs = line.shape[meaning.source].part is Part.NUMBER
    return has_numbered_pegs and not meaning.worded and bool(STACK.search(line.text))


def _meaning_as_moves(lines: Sequence[Line], sample_size: int) -> Meaning | None:
    """What lines of one shape would mean as moves. None if they are no moves, or a lone title."""
    meaning = meaning_of(lines)
    is_lone_title = len(lines) == 1 and is_title(lines[0].shape)
    if not meaning or not is_lone_title:
        return meaning
    # The only move of a list may be glued to a prompt, which makes it look like a title.
    is_short = sample_size <= _MOST_LINES_OF_A_ONE_MOVE_RUN
    asks = is_prompt(lines[0]) or (":" in lines[0].text[:-1] and size_in(lines[0]) is None)
    return meaning if meaning.worded and is_short and asks else None


def _likelihood(lines: Sequence[Line], meaning: Meaning) -> tuple[bool, bool, int, bool]:
    """A sort key for lines of one shape, with the strongest sign of moves first."""
    repeats = len(lines) > 1
    return (
        repeats and not is_title(lines[0].shape),
        repeats and meaning.worded,
        len(lines),
        meaning.worded,
    )


def _apply_headers(lines_above: Sequence[Line], moves: Sequence[Line], meaning: Meaning) -> Meaning:
    """The meaning of bare moves under a header such as "Step,To,From". Raises Unreadable."""
    for line in lines_above:
        if header := _header_roles(line):
            meaning = meaning_of(moves, header) or meaning._replace(doubt=UNCLEAR)
            header_was_used = meaning.worded
            target_comes_first = header.index(Part.TARGET) < header.index(Part.SOURCE)
            if target_comes_first and not header_was_used:
                raise line.refusal(UNCLEAR)
    return meaning


def _header_roles(line: Line) -> list[Part] | None:
    """The role of each column, if the line heads a table with one "from" and one "to"."""
    text = clean(line.text).strip("|#")
    cells = [cell for cell in _CELL_SEPARATOR.split(text) if cell.strip(" \"'")]
    if len(cells) < 2:
        cells = text.split()
    roles = [_column_role(cell) for cell in cells]
    is_header = roles.count(Part.SOURCE) == 1 and roles.count(Part.TARGET) == 1
    return roles if is_header else None


def _column_role(cell: str) -> Part:
    """What a column with this title holds."""
    parts = [ROLES.get(word) or WORDS.get(word) for word in parse(cell).values]
    for role in Part.SOURCE, Part.TARGET, Part.VIA, Part.DISK:
        if role in parts:
            return role
    return Part.OTHER
