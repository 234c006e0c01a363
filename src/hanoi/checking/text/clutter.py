"""Tells what a line that is no move is instead: harmless clutter, or perhaps a damaged move."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from enum import Enum, auto
from itertools import pairwise

from hanoi.checking.report import UNCLEAR
from hanoi.checking.text.meaning import Meaning, meaning_of
from hanoi.checking.text.tokens import FINAL_COLON, Line, Shape, clean, group_by_shape, parse
from hanoi.checking.text.vocabulary import (
    ARROW,
    DIRECTIONS,
    PLURALS_OF_DISK,
    PROMPT_WORDS,
    ROLES,
    SLOTS,
    SUMMARY_WORDS,
    TASK_WORDS,
    Part,
)

_FEWEST_TRACE_VALUES = 4  # "hanoi(2, A, C, B)" has a size and three pegs.
_MOST_MOVES_PER_TRACE = 3  # A trace comes less regularly than a board.
_MOST_LINES_WITH_A_LONE_MOVE = 8  # In a longer text, one line may read as a move by chance.
_OPENING_TOKENS = 2  # How many must agree for a line to begin like a move: "Move disk".
_WORDS_OF_A_SUMMARY = SUMMARY_WORDS | {"moves", "steps"}  # "Solved from A to C in 7 moves".
_END_OF_PROMPT = re.compile(r"[:?=](?![=>])")

# The last three of these may be singular too.
_DISKS = "|".join([*sorted(PLURALS_OF_DISK), "диска", "кольца", "đĩa"])
# "Number of disks: 4", "n = 4".
_SIZE_AFTER_LABEL = re.compile(
    rf"(?i)(?:{_DISKS}|\bn|盘子|盘数|个数|数量|层数)\s*[:=]\s*(\d{{1,3}})\s*(?:$|[,.):=*-])"
)
# "4 disks" or "4个盘子", but not "1-20 disks", "max 20 disks" or "第4个盘子" (the fourth disk).
_SIZE_BEFORE_NOUN = re.compile(
    rf"(?i)(?<![\d第-])(?<!max )([2-9]|\d\d)[ -]?(?:(?:{_DISKS})\b|个[圆盘]|层|阶)"
)


class Other(Enum):
    """A line that is neither a move nor a comment is one of these."""

    ASIDE = auto()  # It is printed along with the moves, as a board or a trace of the calls is.
    EDGE = auto()  # It is a title or a footer. Among the moves, it can only stand between two runs.
    BROKEN = auto()  # It is too like a move to be passed over.


class Clutter:
    """Owns what a list's first lines show of the lines around those of the main shape of a move.

    Some of them are moves too, in a second wording, so `meanings` has every shape of a move.
    """

    def __init__(self, sample: Sequence[Line], main: Shape, meaning: Meaning) -> None:
        """Sort the lines between the first move and the last. Raises Unreadable."""
        places = [index for index, line in enumerate(sample) if line.shape == main]
        first, last = places[0], places[-1]
        self.meanings = {main: meaning}
        self._main, self._move_count = main, len(places)
        self._has_words = meaning.worded or meaning.is_foreign
        self._prompt = sample[first - 1].shape if first else None  # It may end in a move.
        self.may_be_chance = len(places) == 1 and len(sample) > _MOST_LINES_WITH_A_LONE_MOVE
        self._traces: set[Shape] = set()
        self._outlines: Counter[object] = Counter()
        between = sample[first : last + 1]
        for shape, lines in group_by_shape(line for line in between if line.shape != main).items():
            if (found := meaning_of(lines)) and found.worded:
                with_main = [line for line in between if line.shape in (main, shape)]
                self._sort_movelike(lines, found, with_main)
                continue
            self._outlines.update(map(_outline, lines))
            is_regular = len(lines) >= len(places) // _MOST_MOVES_PER_TRACE
            has_arguments = len(_layout(shape)) >= _FEWEST_TRACE_VALUES
            if is_regular and has_arguments and _may_be_a_trace(lines):
                self._traces.add(shape)
        del self._outlines[_outline(between[0])]

    def _sort_movelike(self, lines: list[Line], meaning: Meaning, with_main: list[Line]) -> None:
        """Take lines that read as moves for a second wording, a trace, or neither."""
        shape, main = lines[0].shape, self._main
        # The base case's print line and the other one take turns.
        take_turns = all(a.shape != b.shape for a, b in pairwise(with_main))
        same_words = all(token.part is not Part.UNKNOWN for token in set(shape) ^ set(main))
        signs = take_turns, same_words, _layout(shape) == _layout(main)
        if len(lines) > 1 and not take_turns and _may_be_a_trace(lines):
            self._traces.add(shape)
        elif sum(signs) >= 2 and not lines[0].is_title:
            self.meanings[shape] = meaning
            moves = (self.meanings[line.shape].peg_names(line) for line in with_main)
            are_printed_twice = sum(a == b for a, b in pairwise(moves)) >= len(lines) / 2
            if meaning.doubt or are_printed_twice:
                raise lines[0].refusal(meaning.doubt or UNCLEAR)

    def move_behind_prompt(self, line: Line) -> Line | None:
        """Return the move that ends the line above a run's other moves. Raises Unreadable.

        What the user types is not part of a program's output, and neither is the Enter after it. So
        the first line often reads "Enter the number of disks: Move disk 1 from A to C".
        """
        length, parts = len(self._main), {token.part for token in self._main}
        ends_in_a_move = line.shape[-length:] == self._main and not self._has_roles(line)
        if not (ends_in_a_move and line.shape == self._prompt):
            return None
        text, is_bare = clean(line.text), parts <= SLOTS
        _, *answer = _END_OF_PROMPT.split(text, maxsplit=1)
        if is_bare and answer and len(parse(answer[0]).shape) < length:
            return None  # The numbers are the prompt's own: "Disks (1-8): 3".
        states_the_task = size_in(line) is not None or not TASK_WORDS.isdisjoint(line.values)
        # A title may well end in "A -> C", but hardly in "Move disk 1 from A to C".
        is_sentence = bool(parts & {Part.VERB, Part.DISK, Part.UNKNOWN})
        has_sign = bool(answer) or (is_sentence and ">" in text)
        opens_a_list = "[" in text or "{" in text
        if is_prompt(line) or (has_sign and (is_sentence or opens_a_list or not states_the_task)):
            return line._replace(shape=self._main, values=line.values[-length:])
        if is_bare or (states_the_task and not (has_sign or is_sentence)):
            return None
        raise line.refusal(UNCLEAR)

    def classify(self, line: Line, pegs: Collection[str], *, follows_a_move: bool) -> Other:
        """Return what a line that is no move is instead. `pegs` has the list's names for them."""
        if line.shape == self._prompt and is_prompt(line) and not self._has_words:
            return Other.EDGE  # Its numbers are its own, or it would have been a move.
        if line.shape in self._traces:
            return Other.ASIDE
        if self._holds_a_move(line, pegs, follows_a_move):
            return Other.BROKEN
        # A board comes again and again, and as often as there are gaps between the moves.
        is_board = self._outlines[_outline(line)] >= max(2, self._move_count - 1)
        if line.is_title or self._has_roles(line):
            return Other.ASIDE if is_board else Other.EDGE
        line = line.after_questions()
        if _has_peg_beside_direction(line, pegs) or line.has(Part.OVERLONG):
            return Other.BROKEN
        if is_board:
            return Other.ASIDE
        return Other.BROKEN if self._resembles_a_move(line, pegs) else Other.EDGE

    def _has_roles(self, line: Line) -> bool:
        """Return whether it gives pegs their roles, as in "Goal: C", in words that no move uses."""
        return any(token.word in ROLES and token not in self._main for token in line.shape)

    def _holds_a_move(self, line: Line, pegs: Collection[str], follows_a_move: bool) -> bool:
        """Return whether it has a whole move, and nothing in it speaks of the whole tower."""
        length = len(self._main)
        if line.shape[-1] == FINAL_COLON:
            return False
        if line.shape[:length] == self._main:
            return True
        found = meaning_of([line])
        if not (found and found.worded and all(name in pegs for name in found.peg_names(line))):
            return False
        may_begin_a_run = follows_a_move and ":" in line.text and line.shape[-length:] == self._main
        is_a_summary = not (may_begin_a_run or _WORDS_OF_A_SUMMARY.isdisjoint(line.values))
        is_placed_as_a_move = follows_a_move or found.disk is not None
        return is_placed_as_a_move and not (is_a_summary or self._has_roles(line))

    def _resembles_a_move(self, line: Line, pegs: Collection[str]) -> bool:
        """Return whether it begins as the moves do, is as bare, or names two pegs as they would."""
        shape, main = line.shape, self._main
        is_as_bare = not self._has_words and _layout(shape) == shape
        if len(shape) > 1 and (is_as_bare or shape[:_OPENING_TOKENS] == main[:_OPENING_TOKENS]):
            return True
        named = [value for value in line.values if value in pegs]
        lists_the_pegs = self._has_words and len(named) == len(set(named)) > 2  # "Pegs A, B, C"
        if len(named) < 2 or lists_the_pegs:
            return False
        if any(a in pegs and b in pegs for a, b in pairwise(line.values)):
            return True
        # "Mxve disk 1 frxm A tx C" has a move's slots. But any footer may have a few numbers.
        slots, of_a_move = ([t.part for t in tokens if t.part in SLOTS] for tokens in (shape, main))
        return slots == of_a_move and slots[-1] is not Part.NUMBER and len(shape) <= len(main) + 1


def _outline(line: Line) -> object:
    """Return what the lines of a printed board have in common, however many disks they list."""
    words = tuple(token.word for token in line.shape if token.word and token != FINAL_COLON)
    return words, "[" in line.text, line.has(Part.LETTER), line.has(Part.UNKNOWN)


def _layout(shape: Shape) -> Shape:
    """Return only the slots, the arrows, and words such as "from" and "to"."""
    return tuple(token for token in shape if token.part in SLOTS | DIRECTIONS)


def _may_be_a_trace(lines: list[Line]) -> bool:
    """Return whether they are titles in which more changes than the size, as it would for runs."""
    columns = zip(*(line.values for line in lines), strict=True)
    return lines[0].is_title and (len(lines) == 1 or sum(len(set(c)) > 1 for c in columns) > 1)


def _has_peg_beside_direction(line: Line, pegs: Collection[str]) -> bool:
    """Return whether a peg follows an arrow, a "from" or a "to", or stands before an arrow."""
    return any(
        (token.part in DIRECTIONS and after.word in pegs)
        or (token.word in pegs and after.word == ARROW)
        for token, after in pairwise(line.tokens_without_filler())
    )


def size_in(title: Line) -> int | None:
    """Return the number of disks that a title speaks of."""
    text = clean(title.text)
    match = _SIZE_AFTER_LABEL.search(text) or _SIZE_BEFORE_NOUN.search(text)
    return int(match[1]) if match else None


def is_prompt(line: Line) -> bool:
    """Return whether it asks the user for something."""
    words = set(line.values)
    return bool(words & PROMPT_WORDS) or {"number", "of"} <= words or "?" in clean(line.text)
