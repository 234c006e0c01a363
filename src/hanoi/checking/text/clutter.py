"""Tells what a line that is no move is instead: harmless clutter, or perhaps a damaged move.

An aside is something that a program prints along with its moves, such as a board or a trace of its
calls. The main shape is the one that most moves have.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from hanoi.checking.report import UNCLEAR
from hanoi.checking.text.meaning import Meaning, meaning_of
from hanoi.checking.text.tokens import (
    ARROW,
    FINAL_COLON,
    Line,
    Shape,
    assigns_roles,
    clean,
    group_by_shape,
    has_part,
    is_title,
    parse,
    slots_and_directions,
)
from hanoi.checking.text.vocabulary import DIRECTIONS, PROMPT_WORDS, SLOTS, SUMMARY_WORDS, Part

_FEWEST_TRACE_VALUES = 4  # "hanoi(2, A, C, B)" has a size and three pegs.
_MOST_MOVES_PER_TRACE = 3  # A trace comes less regularly than a board.


_OPENING_TOKENS = 2  # How many must agree for a line to begin like a move: "Move disk".
_COUNT_WORDS = frozenset({"moves", "steps"})  # "Solved from A to C in 7 moves".

# "Number of disks: 4", "n = 4".
_SIZE_AFTER_LABEL = re.compile(
    r"(?:dis[kc]s|\bn|盘子|盘数|个数|数量|层数)\s*[:=]\s*(?P<size>\d{1,3})\s*(?:$|[,.):=*-])",
    re.IGNORECASE,
)
# "4 disks" or "4个盘子", but not "1-20 disks", "max 20 disks" or "第4个盘子" (the fourth disk).
_SIZE_BEFORE_NOUN = re.compile(
    r"(?<![\d第-])(?<!max )(?P<size>[2-9]|\d\d)[ -]?(?:dis[kc]s\b|rings\b|个[圆盘]|层|阶)",
    re.IGNORECASE,
)

_END_OF_PROMPT = re.compile(r"[:?=](?![=>])")
_TASK_WORDS = SUMMARY_WORDS - {"disks", "discs", "plates", "rings", "pieces"}


class Other(Enum):
    """A line that is not a move."""

    ASIDE = auto()  # Printed with every move, such as a board.
    COMMENT = auto()  # May stand anywhere, and sets moves apart as a blank line does.
    EDGE = auto()  # A title or a footer. Among the moves, it can only stand between two runs.
    BROKEN = auto()  # Too like a move to be passed over.


class Outline(NamedTuple):
    """What the lines of a printed board have in common, however many disks they list."""

    words: tuple[str, ...]
    has_bracket: bool
    has_letter: bool
    has_unknown_word: bool


def outline_of(line: Line) -> Outline:
    return Outline(
        words=tuple(token.word for token in line.shape if token.word and token != FINAL_COLON),
        has_bracket="[" in line.text,
        has_letter=has_part(line.shape, Part.LETTER),
        has_unknown_word=has_part(line.shape, Part.UNKNOWN),
    )


class Asides(NamedTuple):
    """How to recognise a list's asides: some by their exact shape, others by their outline."""

    shapes: set[Shape]
    outlines: set[Outline]


class Between:
    """The lines from a sample's first move of the main shape to its last, grouped by shape."""

    def __init__(self, lines: Sequence[Line], main: Shape, meaning: Meaning) -> None:
        self._lines = lines
        self._main = main
        self._main_meaning = meaning
        self._groups = group_by_shape(lines)  # Those of every shape but the main one.
        self._move_count = len(self._groups.pop(main))
        # The shapes that read as a move, with an arrow or a word such as "to".
        self._movelike = {
            shape: found
            for shape, group in self._groups.items()
            if (found := meaning_of(group)) and found.worded
        }

    def second_wordings(self) -> dict[Shape, Meaning]:
        """The further shapes that are moves too. Raises Unreadable where that is in doubt."""
        wordings = {}
        for shape, meaning in self._movelike.items():
            if not self._is_second_wording(shape):
                continue
            if meaning.doubt or self._echoes_main(shape):
                raise self._groups[shape][0].refusal(meaning.doubt or UNCLEAR)
            wordings[shape] = meaning
        return wordings

    def asides(self) -> Asides:
        traces = {shape for shape in self._groups if self._is_trace(shape)}
        return Asides(shapes=traces, outlines=self._outlines_with_every_move())

    def _is_second_wording(self, shape: Shape) -> bool:
        """Whether a shape that reads as a move is close enough to the main one to be one."""
        has_same_layout = slots_and_directions(shape) == slots_and_directions(self._main)
        signs = (
            has_same_layout,
            _unknown_words(shape) == _unknown_words(self._main),
            self._takes_turns_with_main(shape),
        )
        return not is_title(shape) and sum(signs) >= 2

    def _takes_turns_with_main(self, shape: Shape) -> bool:
        """Whether the two alternate, as the base case's print line and the other one do."""
        return all(a.shape != b.shape for a, b in pairwise(self._with_main(shape)))

    def _echoes_main(self, shape: Shape) -> bool:
        """Whether half of a shape's lines repeat a move, as when each is printed in two ways."""
        meanings = {self._main: self._main_meaning, shape: self._movelike[shape]}
        moves = [meanings[line.shape].peg_names(line) for line in self._with_main(shape)]
        repeats = [move for move, following in pairwise(moves) if move == following]
        return len(repeats) >= len(self._groups[shape]) / 2

    def _with_main(self, shape: Shape) -> list[Line]:
        """The lines of this shape and of the main one, in their order."""
        return [line for line in self._lines if line.shape in (shape, self._main)]

    def _is_trace(self, shape: Shape) -> bool:
        """Whether it logs the calls, as "hanoi(2, A, C, B)" or "Solving 2 from A to B" does."""
        if not is_title(shape):
            return False
        count = len(self._groups[shape])
        columns = zip(*(line.values for line in self._groups[shape]), strict=True)
        if count > 1 and sum(len(set(column)) > 1 for column in columns) <= 1:
            return False  # Only the size changes, so these are the headings of several runs.
        if shape in self._movelike:
            return count > 1 and not self._takes_turns_with_main(shape)
        has_arguments = len(slots_and_directions(shape)) >= _FEWEST_TRACE_VALUES
        return has_arguments and count >= self._move_count // _MOST_MOVES_PER_TRACE

    def _outlines_with_every_move(self) -> set[Outline]:
        """The outlines that come again and again, and as often as there are gaps between moves."""
        counts = Counter(
            outline_of(line)
            for shape, group in self._groups.items()
            if shape not in self._movelike
            for line in group
        )
        gaps = self._move_count - 1
        regular = {outline for outline, count in counts.items() if count > 1 and count >= gaps}
        outline_of_a_move = outline_of(self._lines[0])
        return regular - {outline_of_a_move}


def _unknown_words(shape: Shape) -> set[str]:
    return {token.word for token in shape if token.part is Part.UNKNOWN}


@dataclass(frozen=True)
class OtherLines:
    """What is known about one list's moves, against which its other lines are compared."""

    move_shape: Shape
    worded: bool  # The moves have arrows, words such as "to", or a header.
    peg_names: frozenset[str]  # Every name in the list's way of naming the pegs.
    used_names: frozenset[str]  # Those that its first moves use.
    asides: Asides

    def classify(self, line: Line, *, follows_a_move: bool) -> Other:
        if line.text.lstrip().startswith(("# ", "// ")):
            return Other.COMMENT
        if line.shape in self.asides.shapes:
            return Other.ASIDE
        if self._is_move_with_more(line) or self._holds_a_move(line, follows_a_move):
            return Other.BROKEN
        comes_with_every_move = outline_of(line) in self.asides.outlines
        if is_title(line.shape) or assigns_roles(line, self.move_shape):
            return Other.ASIDE if comes_with_every_move else Other.EDGE
        if self._has_peg_beside_direction(line) or has_part(line.shape, Part.OVERLONG):
            return Other.BROKEN
        if comes_with_every_move:
            return Other.ASIDE
        return Other.BROKEN if self._resembles_a_move(line) else Other.EDGE

    def _is_move_with_more(self, line: Line) -> bool:
        """Whether it is a whole move with something glued on, other than a title's colon."""
        begins_with_move = line.shape[: len(self.move_shape)] == self.move_shape
        return begins_with_move and line.shape[-1] != FINAL_COLON

    def _holds_a_move(self, line: Line, follows_a_move: bool) -> bool:
        """Whether it reads as one move, and nothing in it speaks of the whole tower."""
        meaning = meaning_of([line])
        if not (meaning and meaning.worded and set(meaning.peg_names(line)) <= self.peg_names):
            return False
        if (
            follows_a_move
            and ":" in line.text
            and line.shape[-len(self.move_shape) :] == self.move_shape
        ):
            return not assigns_roles(line, self.move_shape)  # "3 disks: A -> C" may begin a run.
        is_a_summary = (
            line.shape[-1] == FINAL_COLON
            or not (SUMMARY_WORDS | _COUNT_WORDS).isdisjoint(token.word for token in line.shape)
            or assigns_roles(line, self.move_shape)
        )
        return not is_a_summary and (follows_a_move or meaning.disk is not None)

    def _has_peg_beside_direction(self, line: Line) -> bool:
        """Whether a peg follows an arrow, a "from" or a "to", or stands before an arrow."""
        for token, following in pairwise(line.tokens_without_filler()):
            if token.part in DIRECTIONS and following.word in self.peg_names:
                return True
            if token.word in self.peg_names and following.word == ARROW:
                return True
        return False

    def _resembles_a_move(self, line: Line) -> bool:
        if len(line.shape) < _OPENING_TOKENS:
            return False
        begins_alike = line.shape[:_OPENING_TOKENS] == self.move_shape[:_OPENING_TOKENS]
        is_bare_like_the_moves = not self.worded and slots_and_directions(line.shape) == line.shape
        return begins_alike or is_bare_like_the_moves or self._has_two_pegs(line)

    def _has_two_pegs(self, line: Line) -> bool:
        """Whether it names pegs as a move would: side by side, or in the same kinds of slot."""
        peg_places = [place for place, value in enumerate(line.values) if value in self.used_names]
        if len(peg_places) < 2:
            return False
        lists_every_peg = len(self.used_names) > 2 and self.used_names <= set(line.values)
        if lists_every_peg and self.worded:  # "Pegs A, B, C"
            return False
        side_by_side = any(place + 1 == following for place, following in pairwise(peg_places))
        return side_by_side or self._has_the_slots_of_a_move(line)

    def _has_the_slots_of_a_move(self, line: Line) -> bool:
        """Whether it has the same slots, and at most one more token: "Mxve disk 1 frxm A tx C"."""
        move_slots = _slot_parts(self.move_shape)
        if move_slots[-1] is Part.NUMBER:  # Any footer may have a few numbers in it.
            return False
        is_about_as_long = len(line.shape) <= len(self.move_shape) + 1
        return _slot_parts(line.shape) == move_slots and is_about_as_long


def _slot_parts(shape: Shape) -> list[Part]:
    return [token.part for token in shape if token.part in SLOTS]


def size_in(title: Line) -> int | None:
    """The number of disks that a title speaks of."""
    text = clean(title.text)
    match = _SIZE_AFTER_LABEL.search(text) or _SIZE_BEFORE_NOUN.search(text)
    return int(match["size"]) if match else None


def is_prompt(line: Line) -> bool:
    """Whether it asks the user for something."""
    words = set(line.values)
    says_number_of = "number" in words and "of" in words
    return bool(words & PROMPT_WORDS) or "?" in clean(line.text) or says_number_of


def move_behind_prompt(line: Line, move_shape: Shape) -> Line | None:
    """Return the move that ends the line above the other moves, if any. Raises Unreadable.

    What the user types is not part of a program's output, and neither is the Enter after it. So the
    first line often reads "Enter the number of disks: Move disk 1 from A to C".
    """
    length = len(move_shape)
    if line.shape[-length:] != move_shape or assigns_roles(line, move_shape):
        return None
    text = clean(line.text)
    _, *answer = _END_OF_PROMPT.split(text, maxsplit=1)
    is_bare = all(token.part in SLOTS for token in move_shape)
    if is_bare and answer and len(parse(answer[0]).shape) < length:
        return None  # The numbers are the prompt's own: "Disks (1-8): 3".
    # A title may well end in "A -> C", but hardly in "Move disk 1 from A to C".
    is_sentence = has_part(move_shape, Part.VERB, Part.DISK, Part.UNKNOWN)
    states_the_task = size_in(line) is not None or not _TASK_WORDS.isdisjoint(line.values)
    has_sign = bool(answer) or (is_sentence and ">" in text)
    opens_a_list = "[" in text or "{" in text
    if is_prompt(line) or (has_sign and (is_sentence or opens_a_list or not states_the_task)):
        return Line(line.number, line.text, move_shape, line.values[-length:])
    if is_bare or (states_the_task and not (has_sign or is_sentence)):
        return None
    raise line.refusal(UNCLEAR)
