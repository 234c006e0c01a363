"""This module classifies the lines of a list that are not moves, such as titles and boards.

Such a line is skipped if it is harmless. If it may be a damaged move, the list is refused, because
skipping a move would give a wrong verdict. A board shows the disks, as in "A: [3, 2]". A trace
shows the calls, as in "hanoi(2, A, C, B)". A run is one attempt to solve one tower.

A line's shape is its tokens with the slots left empty. A slot is a place that holds a number, a
letter or a peg's name. The main shape is the one that the list's moves have.
"""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from enum import Enum, auto
from itertools import pairwise

from hanoi.checking.report import UNCLEAR
from hanoi.checking.text.move_fields import MoveFields, find_move_fields
from hanoi.checking.text.tokens import FINAL_COLON, ParsedLine, Shape, clean, group_by_shape, parse
from hanoi.checking.text.vocabulary import (
    ARROW,
    DIRECTIONS,
    PLURALS_OF_DISK,
    PROMPT_WORDS,
    ROLES,
    SLOTS,
    SUMMARY_WORDS,
    TASK_WORDS,
    TokenKind,
)

_FEWEST_TRACE_VALUES = 4  # "hanoi(2, A, C, B)" has a size and three pegs.
_MOST_MOVES_PER_TRACE = 3  # A trace has a line for at least every third move.
_MOST_LINES_WITH_A_LONE_MOVE = 8  # In a longer text, one line may read as a move by chance.
_OPENING_TOKENS = 2  # A line begins like a move if so many tokens agree, as in "Move disk".
_WORDS_OF_A_SUMMARY = SUMMARY_WORDS | {"moves", "steps"}  # "Solved from A to C in 7 moves".
_END_OF_PROMPT = re.compile(r"[:?=](?![=>])")

# These words mean "disks". The last three can also mean one disk.
_DISKS = "|".join([*sorted(PLURALS_OF_DISK), "диска", "кольца", "đĩa"])
# This matches "Number of disks: 4" and "n = 4".
_SIZE_AFTER_LABEL = re.compile(
    rf"(?i)(?:{_DISKS}|\bn|盘子|盘数|个数|数量|层数)\s*[:=]\s*(\d{{1,3}})\s*(?:$|[,.):=*-])"
)
# This matches "4 disks" and "4个盘子". It does not match "1-20 disks", "max 20 disks", or
# "第4个盘子", which means "the fourth disk".
_SIZE_BEFORE_NOUN = re.compile(
    rf"(?i)(?<![\d第-])(?<!max )([2-9]|\d\d)[ -]?(?:(?:{_DISKS})\b|个[圆盘]|层|阶)"
)


class OtherLineKind(Enum):
    """A line that is neither a move nor a comment is one of these."""

    BOARD_OR_TRACE = auto()  # It is printed regularly between the moves.
    TITLE = auto()  # This includes footers. It may stand between two runs, but not inside one.
    DAMAGED_MOVE = auto()  # It is too much like a move to be skipped.


class OtherLineClassifier:
    """This class classifies the lines that are not moves. It learns from the start of the list.

    A program with two print statements may word its moves in two ways. So `fields_by_shape` has the
    main shape, and any other shape that turns out to be a move.
    """

    def __init__(self, sample: Sequence[ParsedLine], main: Shape, fields: MoveFields) -> None:
        """Learn from the lines between the sample's first and last move. Raises Unreadable."""
        move_indexes = [index for index, line in enumerate(sample) if line.shape == main]
        first = move_indexes[0]
        last = move_indexes[-1]
        self.fields_by_shape = {main: fields}
        self._main = main
        self._move_count = len(move_indexes)
        self._has_words = fields.states_direction or fields.is_foreign
        # The line above the first move may be a prompt that ends in a move.
        self._prompt = sample[first - 1].shape if first else None
        is_long = len(sample) > _MOST_LINES_WITH_A_LONE_MOVE
        self.may_be_a_coincidence = self._move_count == 1 and is_long
        self._traces: set[Shape] = set()
        self._board_signatures: Counter[object] = Counter()
        self._learn_from(sample[first : last + 1])

    def _learn_from(self, sample: Sequence[ParsedLine]) -> None:
        """Find the traces, boards and second wordings in lines that begin and end with a move."""
        others = (line for line in sample if line.shape != self._main)
        for shape, lines in group_by_shape(others).items():
            fields = find_move_fields(lines)
            if fields and fields.states_direction:
                with_main = [line for line in sample if line.shape in (self._main, shape)]
                self._learn_from_lines_like_moves(lines, fields, with_main)
                continue
            self._board_signatures.update(map(_board_signature, lines))
            is_regular = len(lines) >= self._move_count // _MOST_MOVES_PER_TRACE
            has_arguments = len(_slots_and_directions(shape)) >= _FEWEST_TRACE_VALUES
            if is_regular and has_arguments and _may_be_a_trace(lines):
                self._traces.add(shape)
        del self._board_signatures[_board_signature(sample[0])]  # A move is never a board.

    def _learn_from_lines_like_moves(
        self, lines: list[ParsedLine], fields: MoveFields, with_main: list[ParsedLine]
    ) -> None:
        """Decide whether lines that read as moves are a second wording, a trace, or neither.

        `with_main` has these lines and those of the main shape, in the order of the list.
        """
        shape = lines[0].shape
        # The print statement of the base case and the other print statement take turns.
        take_turns = all(a.shape != b.shape for a, b in pairwise(with_main))
        if len(lines) > 1 and not take_turns and _may_be_a_trace(lines):
            self._traces.add(shape)
            return
        different_tokens = set(shape) ^ set(self._main)
        differ_in_known_words = all(t.kind is not TokenKind.UNKNOWN for t in different_tokens)
        have_same_slots = _slots_and_directions(shape) == _slots_and_directions(self._main)
        signs_of_moves = [take_turns, differ_in_known_words, have_same_slots]
        if signs_of_moves.count(True) < 2 or lines[0].is_title:
            return
        self.fields_by_shape[shape] = fields
        moves = (self.fields_by_shape[line.shape].peg_names(line) for line in with_main)
        repeats = [move for move, following in pairwise(moves) if move == following]
        are_printed_twice = len(repeats) >= len(lines) / 2
        if fields.doubt or are_printed_twice:
            raise lines[0].refusal(fields.doubt or UNCLEAR)

    def move_behind_prompt(self, line: ParsedLine) -> ParsedLine | None:
        """Return the move at the end of a prompt, if there is one. Raises Unreadable if in doubt.

        What the user types is not part of a program's output, and neither is the Enter after it. So
        the first line often reads "Enter the number of disks: Move disk 1 from A to C".
        """
        length = len(self._main)
        ends_in_a_move = line.shape[-length:] == self._main and not self._has_roles(line)
        if not (ends_in_a_move and line.shape == self._prompt):
            return None
        kinds = {token.kind for token in self._main}
        moves_are_bare = kinds <= SLOTS  # They are like "1 3".
        # A title may well end in "A -> C", but hardly in "Move disk 1 from A to C".
        moves_are_sentences = bool(kinds & {TokenKind.VERB, TokenKind.DISK, TokenKind.UNKNOWN})
        text = clean(line.text)
        _, *after_prompt = _END_OF_PROMPT.split(text, maxsplit=1)
        if moves_are_bare and after_prompt and len(parse(after_prompt[0]).shape) < length:
            return None  # The numbers belong to the prompt, as in "Disks (1-8): 3".

        states_the_task = disk_count_in(line) is not None or not TASK_WORDS.isdisjoint(line.values)
        has_prompt_mark = bool(after_prompt) or (moves_are_sentences and ">" in text)
        opens_a_list = "[" in text or "{" in text
        may_be_a_title = states_the_task and not moves_are_sentences
        if is_prompt(line) or (has_prompt_mark and (opens_a_list or not may_be_a_title)):
            return line._replace(shape=self._main, values=line.values[-length:])
        if moves_are_bare or (may_be_a_title and not has_prompt_mark):
            return None
        raise line.refusal(UNCLEAR)

    def classify(
        self, line: ParsedLine, pegs: Collection[str], *, follows_a_move: bool
    ) -> OtherLineKind:
        """Return the kind of a line that is not a move. `pegs` has the list's peg names."""
        if line.shape == self._prompt and is_prompt(line) and not self._has_words:
            # Any numbers belong to the prompt, or `move_behind_prompt` would have found a move.
            return OtherLineKind.TITLE
        if line.shape in self._traces:
            return OtherLineKind.BOARD_OR_TRACE
        if self._holds_a_move(line, pegs, follows_a_move):
            return OtherLineKind.DAMAGED_MOVE
        # A board appears at least twice, and at least once for each gap between two moves.
        is_board = self._board_signatures[_board_signature(line)] >= max(2, self._move_count - 1)
        if line.is_title or self._has_roles(line):
            return OtherLineKind.BOARD_OR_TRACE if is_board else OtherLineKind.TITLE
        line = line.after_questions()
        if _has_peg_beside_direction(line, pegs) or line.has(TokenKind.OVERLONG):
            return OtherLineKind.DAMAGED_MOVE
        if is_board:
            return OtherLineKind.BOARD_OR_TRACE
        if self._resembles_a_move(line, pegs):
            return OtherLineKind.DAMAGED_MOVE
        return OtherLineKind.TITLE

    def _has_roles(self, line: ParsedLine) -> bool:
        """Return whether the line has a role that the moves do not use, as in "Goal: C"."""
        return any(token.word in ROLES and token not in self._main for token in line.shape)

    def _holds_a_move(self, line: ParsedLine, pegs: Collection[str], follows_a_move: bool) -> bool:
        """Return whether the line contains a whole move, and is not a summary of the solution."""
        length = len(self._main)
        if line.shape[-1] == FINAL_COLON:
            return False
        if line.shape[:length] == self._main:
            return True
        fields = find_move_fields([line])
        if not fields or not fields.states_direction:
            return False
        if not all(name in pegs for name in fields.peg_names(line)):
            return False
        # Such a line may be the next run's prompt, followed by that run's first move.
        may_begin_a_run = follows_a_move and ":" in line.text and line.shape[-length:] == self._main
        has_summary_words = not _WORDS_OF_A_SUMMARY.isdisjoint(line.values)
        if (has_summary_words and not may_begin_a_run) or self._has_roles(line):
            return False
        # Above the first move, a line that names no disk is taken for a title.
        return follows_a_move or fields.disk is not None

    def _resembles_a_move(self, line: ParsedLine, pegs: Collection[str]) -> bool:
        """Return whether the line begins like a move, has no words, or names pegs like a move."""
        shape = line.shape
        main = self._main
        is_wordless_like_the_moves = not self._has_words and _slots_and_directions(shape) == shape
        begins_like_a_move = shape[:_OPENING_TOKENS] == main[:_OPENING_TOKENS]
        if len(shape) > 1 and (is_wordless_like_the_moves or begins_like_a_move):
            return True
        named = [value for value in line.values if value in pegs]
        are_all_different = len(named) == len(set(named))
        lists_the_pegs = self._has_words and are_all_different and len(named) > 2  # "Pegs A, B, C"
        if len(named) < 2 or lists_the_pegs:
            return False
        if any(a in pegs and b in pegs for a, b in pairwise(line.values)):
            return True
        # "Mxve disk 1 frxm A tx C" has a move's slots. But any footer may have a few numbers.
        slots = _slot_kinds(shape)
        if slots != _slot_kinds(main) or slots[-1] is TokenKind.NUMBER:
            return False
        return len(shape) <= len(main) + 1


def _slot_kinds(shape: Shape) -> list[TokenKind]:
    return [token.kind for token in shape if token.kind in SLOTS]


def _board_signature(line: ParsedLine) -> object:
    """Return what the lines of a printed board have in common, however many disks they list."""
    words = tuple(token.word for token in line.shape if token.word and token != FINAL_COLON)
    return words, "[" in line.text, line.has(TokenKind.LETTER), line.has(TokenKind.UNKNOWN)


def _slots_and_directions(shape: Shape) -> Shape:
    """Return only the slots, the arrows, and words such as "from" and "to"."""
    return tuple(token for token in shape if token.kind in SLOTS | DIRECTIONS)


def _may_be_a_trace(lines: list[ParsedLine]) -> bool:
    """Return whether lines that look like titles may be a trace of the calls.

    The titles of several runs differ only in the number of disks. In a trace, the pegs change too.
    """
    if not lines[0].is_title:
        return False
    columns = zip(*(line.values for line in lines), strict=True)
    changing_columns = [column for column in columns if len(set(column)) > 1]
    return len(lines) == 1 or len(changing_columns) > 1


def _has_peg_beside_direction(line: ParsedLine, pegs: Collection[str]) -> bool:
    """Return whether a peg follows an arrow, a "from" or a "to", or stands before an arrow."""
    return any(
        (token.kind in DIRECTIONS and after.word in pegs)
        or (token.word in pegs and after.word == ARROW)
        for token, after in pairwise(line.tokens_without_filler())
    )


def disk_count_in(title: ParsedLine) -> int | None:
    """Return the number of disks that a title speaks of."""
    text = clean(title.text)
    match = _SIZE_AFTER_LABEL.search(text) or _SIZE_BEFORE_NOUN.search(text)
    return int(match[1]) if match else None


def is_prompt(line: ParsedLine) -> bool:
    """Return whether the line asks the user for something."""
    words = set(line.values)
    return bool(words & PROMPT_WORDS) or {"number", "of"} <= words or "?" in clean(line.text)
