"""Learns how a list words its moves: which lines are moves, and which pegs and disk they name."""

import re
from collections.abc import Mapping, Sequence

from hanoi.checking.moves import ALL_PEGS, NO_DISK, ROUTES, Labels, Route, disk_code
from hanoi.checking.report import UNCLEAR, NoMoves, Unreadable
from hanoi.checking.text.clutter import Clutter, is_prompt, size_in
from hanoi.checking.text.meaning import Meaning, meaning_of
from hanoi.checking.text.pegs import Naming, PegNames, choose_naming
from hanoi.checking.text.tokens import STACK, Line, Shape, clean, group_by_shape, parse
from hanoi.checking.text.vocabulary import ROLES, WORDS, Part, possible_parts
from hanoi.core.message import Message, quoted

_MOST_LINES_OF_A_ONE_MOVE_RUN = 3  # A title, the prompt with the move, and a footer.
_SPARE_TITLES = 2  # A header may have so many more words than a row has values.
_LONGEST_PEG_NAME = 24  # In a message.
_CELL_SEPARATOR = re.compile(r"[,;|\t]| {2,}")
_CAPITAL_PEG = re.compile(r"(?<![A-Za-zА-я])[B-ZБ-Я]\b")
_FOURTH_PEG = Message("It uses a fourth peg. If it is meant to, add --rules four-pegs.")


class Wording:
    """Reads the lines whose shapes have a known meaning. It does not change once it is made."""

    def __init__(
        self,
        meanings: Mapping[Shape, Meaning],
        moves: Sequence[Line],
        pegs: str,
        given: PegNames | None,
        clutter: Clutter | None = None,
    ) -> None:
        """Learn from the first `moves`. `pegs` has the rules' peg letters. Raises Unreadable."""
        self.clutter = clutter  # A pattern has none, and passes over any other line.
        self._meanings, self._pegs = meanings, pegs
        self._names = [name for move in moves for name in self._peg_names(move)]
        if given and len(given.names) != len(pegs):
            n = len(given.names)
            why = Message("--pegs has {n} names for {pegs} pegs", n=n, pegs=len(pegs))
            raise Unreadable(why, remedy=_FOURTH_PEG if n > len(pegs) else None)
        if given:
            self.naming = Naming(dict(zip(given.tokens, pegs, strict=True)))
            written = dict(zip(pegs, given.names, strict=True))
        else:
            self.naming = choose_naming(self._names, pegs)
            written = {peg: _as_written(name, moves) for name, peg in self.naming.peg_of.items()}
        is_cued = any(meaning.disk_is_cued for meaning in meanings.values())
        self.is_foreign = any(meaning.is_foreign for meaning in meanings.values())
        self.has_words = self.is_foreign or any(meaning.worded for meaning in meanings.values())
        self.disk_is_a_guess = self.has_words and not is_cued
        self.labels = Labels(
            peg_names={peg: quoted(written[peg], _LONGEST_PEG_NAME) for peg in sorted(written)},
            fixes_goal=self.naming.fixes_goal,
            names_disks=is_cued or len(set(map(self._disk, moves)) - {NO_DISK}) > 1,
        )

    def is_move(self, line: Line) -> bool:
        """Return whether the line is one of this list's moves."""
        if line.shape in self._meanings and not self.clutter:
            # A pattern may match where no peg is named at all, as in "Welcome to Hanoi".
            return any(name in self.naming.peg_of for name in self._peg_names(line))
        return line.shape in self._meanings

    def read_move(self, line: Line) -> bytes:
        """Return the index of a move's route, and its disk's code. Raises Unreadable."""
        route = Route(*(self._peg(name, line) for name in self._peg_names(line)))
        return bytes(
            [ROUTES.index(route), self._disk(line) if self.labels.names_disks else NO_DISK]
        )

    def _peg_names(self, move: Line) -> tuple[str, str]:
        return self._meanings[move.shape].peg_names(move)

    def _disk(self, move: Line) -> int:
        slot = self._meanings[move.shape].disk
        return NO_DISK if slot is None else disk_code(int(move.values[slot]))

    def _peg(self, name: str, line: Line) -> str:
        """Return the letter of the peg with this name. Raises Unreadable."""
        if name in self.naming.peg_of:
            return self.naming.peg_of[name]
        names = [*self._names, name]
        are_four = len(set(names)) == len(ALL_PEGS) or choose_naming(names, ALL_PEGS).covers(names)
        why = Message(
            "It is not clear which of the {n} pegs “{name}” is",
            name=quoted(name.upper() if len(name) == 1 else name),
            n=len(self._pegs),
        )
        raise line.refusal(why, _FOURTH_PEG if are_four and self._pegs != ALL_PEGS else None)


def _as_written(name: str, moves: Sequence[Line]) -> str:
    """Return a peg's name in the case in which the moves write it."""
    if len(name) == 1:
        in_capitals = any(_CAPITAL_PEG.search(clean(move.text)) for move in moves[:2])
        return name.upper() if in_capitals else name
    found = (re.search(re.escape(name), move.text, re.IGNORECASE) for move in moves)
    return next((match[0] for match in found if match), name)


def learn_wording(sample: Sequence[Line], pegs: str, given: PegNames | None) -> Wording:
    """Return the wording of a list's first lines. Raises Unreadable where they leave a doubt."""
    shows_an_empty_stack = any("[]" in line.text for line in sample)
    sample = [line for line in sample if line.shape]
    if not sample:
        raise NoMoves(Message("The list is empty"))
    groups = group_by_shape(sample).values()
    candidates = [
        (lines, meaning)
        for lines in groups
        if (meaning := meaning_of(lines))
        and not _is_lone_title(lines, meaning, len(sample))
        and not (shows_an_empty_stack and _may_be_a_stack(lines[0], meaning))
    ]
    if not candidates:
        example = max(groups, key=len)[0]
        raise NoMoves(Message("No moves were found"), example.number, example.text)
    lines, meaning = max(candidates, key=lambda candidate: _likelihood(*candidate))
    above = sample[: sample.index(lines[0])]
    if not meaning.worded:
        meaning = _under_headers(above, lines, meaning)
    if meaning.doubt:
        raise lines[0].refusal(meaning.doubt)

    clutter = Clutter(sample, lines[0].shape, meaning)
    moves = [line for line in sample if line.shape in clutter.meanings]
    if above and above[-1] not in moves and (move := clutter.move_behind_prompt(above[-1])):
        moves.insert(0, move)
    return Wording(clutter.meanings, moves, pegs, given, clutter)


def _is_lone_title(lines: Sequence[Line], meaning: Meaning, sample_size: int) -> bool:
    """Return whether it is one title, and not the only move of a short list, glued to a prompt."""
    line = lines[0]
    if len(lines) > 1 or not line.has(Part.TITLE, Part.QUESTION):
        return False
    asks = is_prompt(line) or (":" in line.text[:-1] and size_in(line) is None)
    return not (asks and meaning.worded and sample_size <= _MOST_LINES_OF_A_ONE_MOVE_RUN)


def _may_be_a_stack(line: Line, meaning: Meaning) -> bool:
    has_numbered_pegs = line.shape[meaning.source].part is Part.NUMBER
    return has_numbered_pegs and not meaning.worded and bool(STACK.search(line.text))


def _likelihood(lines: Sequence[Line], meaning: Meaning) -> tuple[bool, bool, int, bool]:
    """Return a sort key for lines of one shape, with the strongest sign of moves first."""
    repeats = len(lines) > 1
    return repeats and not lines[0].is_title, repeats and meaning.worded, len(lines), meaning.worded


def _under_headers(above: Sequence[Line], moves: Sequence[Line], meaning: Meaning) -> Meaning:
    """Return the meaning of bare moves under a header like "Step,To,From". Raises Unreadable."""
    for line in above:
        text = clean(line.text).strip("|#")
        cells = [cell for cell in _CELL_SEPARATOR.split(text) if cell.strip(" \"'")]
        if len(cells) < 2:
            if len(line.tokens_without_filler()) > len(moves[0].shape) + _SPARE_TITLES:
                continue  # It is a sentence, such as "Digite a quantidade de discos:".
            cells = text.split()
        header = _cues_of_cells(cells)
        if header.count(Part.SOURCE) == header.count(Part.TARGET) == 1:
            meaning = meaning_of(moves, header) or meaning._replace(doubt=UNCLEAR)
            if not meaning.worded and header.index(Part.TARGET) < header.index(Part.SOURCE):
                raise line.refusal(UNCLEAR)  # It did not fit, and it speaks against the order.
    return meaning


def _cues_of_cells(cells: Sequence[str]) -> list[Part]:
    """Return what each column holds. A title such as "A" is a word only if its cue is lacking."""
    cues = [_cue_of_cell(cell) for cell in cells]
    titles = [" ".join(parse(cell).values) for cell in cells]
    possible = possible_parts(titles)
    for index, title in enumerate(titles):
        for part in possible.get(title, ()):
            if part in (Part.SOURCE, Part.TARGET) and part not in cues:
                cues[index] = part
    return cues


def _cue_of_cell(cell: str) -> Part:
    """Return what a column with this title holds."""
    title = parse(cell)
    if title.has(Part.LETTER) and title.has(Part.NAME):
        return Part.OTHER  # "A: source" explains a peg's name.
    parts = [ROLES.get(word) or WORDS.get(word) for word in title.values]
    cues = Part.SOURCE, Part.TARGET, Part.VIA, Part.DISK
    return next((cue for cue in cues if cue in parts), Part.OTHER)
