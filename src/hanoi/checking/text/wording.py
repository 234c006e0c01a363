"""This module learns from the first lines of a list how that list words its moves.

Lines have the same shape if they differ only in their numbers, letters and peg names. The lines are
grouped by shape, and the group that looks most like moves is chosen. The resulting `Wording` can
read any line of that shape. For example, after learning from "disk 1: left -> right", it reads
"disk 2: left -> middle" as a move of disk 2 from A to B.

The `MoveFields` of a shape tell which of its values are the source, the target and the disk.
"""

import re
from collections.abc import Mapping, Sequence

from hanoi.checking.moves import ALL_PEGS, NO_DISK, ROUTES, ProgramLabels, Route, disk_code
from hanoi.checking.report import UNCLEAR, NoMoves, Unreadable
from hanoi.checking.text.move_fields import MoveFields, find_move_fields
from hanoi.checking.text.other_lines import OtherLineClassifier
from hanoi.checking.text.pegs import GivenPegNames, PegNaming, choose_naming
from hanoi.checking.text.titles import disk_count_in, is_prompt
from hanoi.checking.text.tokens import STACK, ParsedLine, Shape, clean, group_by_shape, parse
from hanoi.checking.text.vocabulary import KIND_OF_WORD, ROLES, TokenKind, possible_kinds
from hanoi.core.message import Message, printable

_MOST_LINES_OF_A_ONE_MOVE_RUN = 3  # They are a title, the prompt with the move, and a footer.
_MOST_EXTRA_HEADER_WORDS = 2  # A header may have so many more words than a row has values.
_LONGEST_PEG_NAME = 24  # A longer name is shortened in messages.
# This matches what separates the cells of "1,A,C" or "1|A|C". A tab or several spaces match too.
_CELL_SEPARATOR = re.compile(r"[,;|\t]| {2,}")
# This matches a lone capital letter. "A" is left out, because it may begin a sentence.
_CAPITAL_PEG = re.compile(r"(?<![A-Za-zА-я])[B-ZБ-Я]\b")
_FOURTH_PEG = Message("It uses a fourth peg. If it is meant to, add --rules four-pegs.")


class Wording:
    """A wording tells which lines of a list are moves, and reads them. It never changes."""

    def __init__(
        self,
        fields_by_shape: Mapping[Shape, MoveFields],
        moves: Sequence[ParsedLine],
        pegs: str,
        given: GivenPegNames | None,
        classifier: OtherLineClassifier | None = None,
    ) -> None:
        """Learn the pegs' names from the first `moves`. Raises Unreadable.

        `pegs` has the letters of the puzzle's pegs, and `given` has any names from `--pegs`.
        With `--pattern` there is no `classifier`, and every line that is not a move is skipped.
        """
        self.classifier = classifier
        self._fields_by_shape = fields_by_shape
        self._pegs = pegs
        self._names_seen = [name for move in moves for name in self._peg_names(move)]
        self.naming, written = _naming_and_spellings(self._names_seen, moves, pegs, given)

        all_fields = fields_by_shape.values()
        # A foreign list is in an unknown language, so the first peg is taken as the source.
        self.is_foreign = any(fields.is_foreign for fields in all_fields)
        states_direction = any(fields.states_direction for fields in all_fields)
        # "from A to C" and "A -> C" count as having words. A bare row such as "1 A C" does not.
        self.has_words = self.is_foreign or states_direction

        # A disk is "cued" if a word or a table's heading labels its number, as in "disk 2".
        disk_is_cued = any(fields.disk_is_cued for fields in all_fields)
        # In a sentence, a number without a label may be something else, such as a step number.
        self.disk_is_a_guess = self.has_words and not disk_is_cued
        disk_numbers = set(map(self._disk, moves)) - {NO_DISK}
        self.labels = ProgramLabels(
            peg_names={peg: printable(written[peg], _LONGEST_PEG_NAME) for peg in sorted(written)},
            determines_goal=self.naming.determines_goal,
            # A number without a label counts as the disk only if it varies.
            has_disk_numbers=disk_is_cued or len(disk_numbers) > 1,
        )

    def is_move(self, line: ParsedLine) -> bool:
        """Return whether the line is one of this list's moves."""
        if line.shape not in self._fields_by_shape:
            return False
        is_from_pattern = self.classifier is None
        if is_from_pattern:
            # The pattern "{from} to {to}" also matches "Welcome to Hanoi", which names no peg.
            return any(name in self.naming.peg_of for name in self._peg_names(line))
        return True

    def read_move(self, line: ParsedLine) -> bytes:
        """Return two bytes: the move's index in ROUTES, and its disk. Raises Unreadable."""
        source, target = self._peg_names(line)
        route = Route(self._peg(source, line), self._peg(target, line))
        disk = self._disk(line) if self.labels.has_disk_numbers else NO_DISK
        return bytes([ROUTES.index(route), disk])

    def unknown_source_error(self, line: ParsedLine) -> Unreadable:
        """Return the error for a line whose source is not the name of any peg."""
        source, _ = self._peg_names(line)
        return self._unknown_peg_error(source, line)

    def _peg_names(self, move: ParsedLine) -> tuple[str, str]:
        return self._fields_by_shape[move.shape].peg_names(move)

    def _disk(self, move: ParsedLine) -> int:
        slot = self._fields_by_shape[move.shape].disk
        return NO_DISK if slot is None else disk_code(int(move.values[slot]))

    def _peg(self, name: str, line: ParsedLine) -> str:
        """Return the letter of the peg with this name. Raises Unreadable."""
        if name not in self.naming.peg_of:
            raise self._unknown_peg_error(name, line)
        return self.naming.peg_of[name]

    def _unknown_peg_error(self, name: str, line: ParsedLine) -> Unreadable:
        """Return the error for an unknown name, with advice if it seems to be a fourth peg."""
        names = [*self._names_seen, name]
        has_four_names = len(set(names)) == len(ALL_PEGS)
        uses_four_pegs = has_four_names or choose_naming(names, ALL_PEGS).covers(names)
        needs_another_peg = uses_four_pegs and self._pegs != ALL_PEGS
        why = Message(
            "It is not clear which of the {n} pegs “{name}” is",
            name=printable(name.upper() if len(name) == 1 else name),
            n=len(self._pegs),
        )
        return line.refusal(why, _FOURTH_PEG if needs_another_peg else None)


def _naming_and_spellings(
    names_seen: list[str], moves: Sequence[ParsedLine], pegs: str, given: GivenPegNames | None
) -> tuple[PegNaming, dict[str, str]]:
    """Return which peg each name means, and each peg's spelling for messages: {"A": "Left", …}."""
    if given:
        return _given_naming(given, pegs), dict(zip(pegs, given.names, strict=True))
    naming = choose_naming(names_seen, pegs)
    return naming, {peg: _as_written(name, moves) for name, peg in naming.peg_of.items()}


def _given_naming(given: GivenPegNames, pegs: str) -> PegNaming:
    """Return the naming that `--pegs` gives. Raises Unreadable unless it has a name per peg."""
    count = len(given.names)
    if count != len(pegs):
        why = Message("--pegs has {n} names for {pegs} pegs", n=count, pegs=len(pegs))
        raise Unreadable(why, remedy=_FOURTH_PEG if count > len(pegs) else None)
    return PegNaming(dict(zip(given.tokens, pegs, strict=True)))


def _as_written(name: str, moves: Sequence[ParsedLine]) -> str:
    """Return a peg's name with the capitals that it has in the moves."""
    if len(name) == 1:
        # Two moves are searched, because the first may show no capital other than "A".
        in_capitals = any(_CAPITAL_PEG.search(clean(move.text)) for move in moves[:2])
        return name.upper() if in_capitals else name
    for move in moves:
        if match := re.search(re.escape(name), move.text, re.IGNORECASE):
            return match[0]
    return name


def learn_wording(sample: Sequence[ParsedLine], pegs: str, given: GivenPegNames | None) -> Wording:
    """Return the wording of a list's first lines. Raises Unreadable if they leave a doubt."""
    # A stack is the list of the disks on one peg. If "[]" is printed, then "[2, 1]" is probably
    # a stack too, and not a move from peg 2 to peg 1.
    shows_an_empty_stack = any("[]" in line.text for line in sample)
    sample = [line for line in sample if line.shape]
    if not sample:
        raise NoMoves(Message("The list is empty"))
    lines, fields = _likeliest_moves(sample, shows_an_empty_stack)
    above_the_moves = sample[: sample.index(lines[0])]
    if not fields.states_direction:
        fields = _corrected_by_header(above_the_moves, lines, fields)
    if fields.doubt:
        raise lines[0].refusal(fields.doubt)

    classifier = OtherLineClassifier(sample, lines[0].shape, fields)
    moves = [line for line in sample if line.shape in classifier.fields_by_shape]
    if above_the_moves and above_the_moves[-1] not in moves:
        # The true first move may share a line with a prompt: "How many disks? A -> C".
        first_move = classifier.move_behind_prompt(above_the_moves[-1])
        if first_move:
            moves.insert(0, first_move)
    return Wording(classifier.fields_by_shape, moves, pegs, given, classifier)


def _likeliest_moves(
    sample: Sequence[ParsedLine], shows_an_empty_stack: bool
) -> tuple[list[ParsedLine], MoveFields]:
    """Return the lines of the shape that is most like a move, and their fields. Raises NoMoves."""
    groups = group_by_shape(sample).values()
    candidates = []
    for lines in groups:
        fields = find_move_fields(lines)
        if not fields or _is_lone_title(lines, fields, len(sample)):
            continue
        if shows_an_empty_stack and _may_be_a_stack(lines[0], fields):
            continue
        candidates.append((lines, fields))
    if not candidates:
        example = max(groups, key=len)[0]
        raise NoMoves(Message("No moves were found"), example.number, example.text)
    return max(candidates, key=lambda candidate: _likelihood(*candidate))


def _is_lone_title(lines: Sequence[ParsedLine], fields: MoveFields, sample_size: int) -> bool:
    """Return whether the lines are just one title or question.

    A prompt that ends in the only move of a short list is not counted as a title.
    """
    if len(lines) > 1:
        return False
    line = lines[0]
    if not line.has(TokenKind.TITLE, TokenKind.QUESTION):
        return False
    has_inner_colon = ":" in line.text[:-1]
    may_be_a_prompt = is_prompt(line) or (has_inner_colon and disk_count_in(line) is None)
    is_short_list = sample_size <= _MOST_LINES_OF_A_ONE_MOVE_RUN
    holds_the_only_move = may_be_a_prompt and fields.states_direction and is_short_list
    return not holds_the_only_move


def _may_be_a_stack(line: ParsedLine, fields: MoveFields) -> bool:
    """Return whether a line such as "[2, 1]" may show the disks on a peg, and not a move."""
    has_numbered_pegs = line.shape[fields.source].kind is TokenKind.NUMBER
    return has_numbered_pegs and not fields.states_direction and bool(STACK.search(line.text))


def _likelihood(lines: Sequence[ParsedLine], fields: MoveFields) -> tuple[bool, bool, int, bool]:
    """Return a sort key for lines of one shape, with the strongest sign of moves first."""
    repeats = len(lines) > 1
    repeats_without_title = repeats and not lines[0].is_title
    repeats_with_direction = repeats and fields.states_direction
    return repeats_without_title, repeats_with_direction, len(lines), fields.states_direction


def _corrected_by_header(
    above: Sequence[ParsedLine], moves: Sequence[ParsedLine], fields: MoveFields
) -> MoveFields:
    """Return the moves' fields, corrected by any header above them such as "Step,To,From".

    Raises Unreadable if a header does not fit the rows, and names the target before the source.
    """
    for line in above:
        headings = _cells_of(line, row_length=len(moves[0].shape))
        header = _column_kinds(headings)
        is_header = header.count(TokenKind.SOURCE) == 1 and header.count(TokenKind.TARGET) == 1
        if not is_header:
            continue
        fields = find_move_fields(moves, header) or fields._replace(doubt=UNCLEAR)
        # The rows do not state a direction themselves, so any direction came from a header.
        header_fits = fields.states_direction
        target_comes_first = header.index(TokenKind.TARGET) < header.index(TokenKind.SOURCE)
        if target_comes_first and not header_fits:
            raise line.refusal(UNCLEAR)
    return fields


def _cells_of(line: ParsedLine, row_length: int) -> list[str]:
    """Cut a possible header into its headings. Return [] if the line is rather a sentence."""
    text = clean(line.text).strip("|#")
    cells = [cell for cell in _CELL_SEPARATOR.split(text) if cell.strip(" \"'")]
    if len(cells) > 1:
        return cells
    is_sentence = len(line.tokens_without_filler()) > row_length + _MOST_EXTRA_HEADER_WORDS
    return [] if is_sentence else text.split()


def _column_kinds(cells: Sequence[str]) -> list[TokenKind]:
    """Return what each heading of a table says that its column holds, such as SOURCE for "From".

    An ambiguous heading such as the Spanish "A" means "to" only if no other heading does.
    """
    kinds = [_column_kind(cell) for cell in cells]
    headings = [" ".join(parse(cell).values) for cell in cells]
    possible_kinds_by_heading = possible_kinds(headings)
    for index, heading in enumerate(headings):
        for kind in possible_kinds_by_heading.get(heading, ()):
            is_still_missing = kind in (TokenKind.SOURCE, TokenKind.TARGET) and kind not in kinds
            if is_still_missing:
                kinds[index] = kind
    return kinds


def _column_kind(cell: str) -> TokenKind:
    """Return SOURCE, TARGET, VIA, DISK or OTHER for one heading of a table."""
    heading = parse(cell)
    if heading.has(TokenKind.LETTER) and heading.has(TokenKind.NAME):
        return TokenKind.OTHER  # "A: source" explains a peg's name.
    kinds = [ROLES.get(word) or KIND_OF_WORD.get(word) for word in heading.values]
    column_kinds = TokenKind.SOURCE, TokenKind.TARGET, TokenKind.VIA, TokenKind.DISK
    return next((kind for kind in column_kinds if kind in kinds), TokenKind.OTHER)
