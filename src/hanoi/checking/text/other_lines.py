"""This module classifies the lines of a list that are not moves, such as titles and boards.

Such a line is skipped if it is harmless. If it may be a damaged move, the list is refused, because
skipping a move would give a wrong verdict. Among moves such as "Move disk 1 from A to C":

    Solving 3 disks          is a title, and is skipped.
    A: [3, 2]                is part of a printed board, and is skipped.
    hanoi(2, A, C, B)        is a trace of the recursive calls, and is skipped.
    Mxve disk 1 frxm A tx C  is a damaged move.

Lines are compared by their shape, which is their tokens with every number, letter and peg name
replaced by an empty slot. The shape that the list's moves have is called the main shape. A
"run" is one solution in a list that has several, such as one for 2 disks and one for 3.

Some rules depend on how much the moves say, because a terse move is easily imitated by chance:

    1 3                      is "bare": it has nothing but slots.
    1 -> 3                   "has words": an arrow, a "to" or a foreign word goes with the pegs.
    Move disk 1 from A to C  has words, and is also a "sentence", for its verb or its "disk".
"""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from enum import Enum, auto
from itertools import pairwise

from hanoi.checking.report import UNCLEAR
from hanoi.checking.text.move_fields import MoveFields, find_move_fields
from hanoi.checking.text.titles import disk_count_in, is_prompt
from hanoi.checking.text.tokens import FINAL_COLON, ParsedLine, Shape, clean, group_by_shape, parse
from hanoi.checking.text.vocabulary import (
    ARROW,
    DIRECTIONS,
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
_END_OF_PROMPT = re.compile(r"[:?=](?![=>])")  # This does not match the start of an arrow, "=>".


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
        """Learn from the lines between the sample's first and last move. Raises Unreadable.

        `sample` is the start of the list. `fields` says which slots of the shape `main` hold the
        source, the target and the disk.
        """
        move_indexes = [index for index, line in enumerate(sample) if line.shape == main]
        first = move_indexes[0]
        last = move_indexes[-1]
        self.fields_by_shape = {main: fields}
        self._main = main
        self._move_count = len(move_indexes)
        # This is True for moves such as "1 to 3" or "1 -> 3", and False for "1 3". It is also True
        # for moves in a language that we do not know, such as "1 naar 3".
        self._moves_have_words = fields.states_direction or fields.is_foreign
        # The line above the first move may be a prompt that ends in a move.
        self._shape_above_first_move = sample[first - 1].shape if first > 0 else None
        # A long text with only one move may be no list of moves at all. The caller decides that.
        is_long = len(sample) > _MOST_LINES_WITH_A_LONE_MOVE
        self.may_be_a_coincidence = self._move_count == 1 and is_long
        self._trace_shapes: set[Shape] = set()
        # This counts the lines between the moves by `_board_signature`. A frequent one is a board.
        self._board_signatures: Counter[object] = Counter()
        self._learn_from(sample[first : last + 1])

    def _learn_from(self, sample: Sequence[ParsedLine]) -> None:
        """Find the traces, boards and second wordings in lines that begin and end with a move."""
        others = (line for line in sample if line.shape != self._main)
        for shape, lines in group_by_shape(others).items():
            fields = find_move_fields(lines)
            if fields and fields.states_direction:
                with_main_moves = [line for line in sample if line.shape in (self._main, shape)]
                self._learn_from_lines_like_moves(lines, fields, with_main_moves)
                continue
            self._board_signatures.update(map(_board_signature, lines))
            is_regular = len(lines) >= self._move_count // _MOST_MOVES_PER_TRACE
            has_arguments = len(_slots_and_directions(shape)) >= _FEWEST_TRACE_VALUES
            if is_regular and has_arguments and _may_be_a_trace(lines):
                self._trace_shapes.add(shape)
        del self._board_signatures[_board_signature(sample[0])]  # A move is never a board.

    def _learn_from_lines_like_moves(
        self, lines: list[ParsedLine], fields: MoveFields, with_main_moves: list[ParsedLine]
    ) -> None:
        """Decide whether lines that read as moves are a second wording, a trace, or neither.

        `with_main_moves` has these lines and those of the main shape, in the order of the list.
        """
        shape = lines[0].shape
        # A recursive solver with one print statement for disk 1 and another for the larger disks
        # uses them alternately, because disk 1 makes every second move.
        take_turns = all(a.shape != b.shape for a, b in pairwise(with_main_moves))
        if len(lines) > 1 and not take_turns and _may_be_a_trace(lines):
            self._trace_shapes.add(shape)
            return
        if not self._is_second_wording(lines[0], take_turns=take_turns):
            return
        self.fields_by_shape[shape] = fields
        if fields.doubt:
            raise lines[0].refusal(fields.doubt)
        moves = (self.fields_by_shape[line.shape].peg_names(line) for line in with_main_moves)
        repeats = [move for move, following in pairwise(moves) if move == following]
        # If half of these lines only repeat a neighbouring move, the program may be printing each
        # move in both wordings. We then cannot tell how many moves it made.
        if len(repeats) >= len(lines) / 2:
            raise lines[0].refusal(UNCLEAR)

    def _is_second_wording(self, line: ParsedLine, *, take_turns: bool) -> bool:
        """Return whether a line that reads as a move comes from a second print statement.

        Two of three signs are needed: such lines alternate with the main moves, they differ from
        those only in known words, and they have the same slots in the same order.
        """
        if line.is_title:
            return False
        different_tokens = set(line.shape) ^ set(self._main)
        differ_in_known_words = all(
            token.kind is not TokenKind.UNKNOWN for token in different_tokens
        )
        have_same_slots = _slots_and_directions(line.shape) == _slots_and_directions(self._main)
        return [take_turns, differ_in_known_words, have_same_slots].count(True) >= 2

    def move_behind_prompt(self, line: ParsedLine) -> ParsedLine | None:
        """Return the move at the end of a prompt, if there is one. Raises Unreadable if in doubt.

        What the user types is not part of a program's output, and neither is the Enter after it. So
        the first line often reads "Enter the number of disks: Move disk 1 from A to C".
        """
        if line.shape != self._shape_above_first_move:
            return None
        if not line.ends_with(self._main) or self._has_roles(line):
            return None
        if self._moves_are_bare and self._answer_is_too_short_for_a_move(line):
            return None  # The numbers belong to the prompt, as in "Disks (1-8): 3".
        if self._begins_with_a_prompt(line):
            move_length = len(self._main)
            return line._replace(shape=self._main, values=line.values[-move_length:])
        if self._moves_are_bare:
            return None  # Any title may end in two numbers.
        if self._may_be_a_title(line) and not self._has_prompt_mark(line):
            return None  # The line only states the task, as in "3 disks A -> C".
        raise line.refusal(UNCLEAR)

    @property
    def _moves_are_bare(self) -> bool:
        """Return whether the moves have nothing but slots, like "1 3"."""
        return all(token.kind in SLOTS for token in self._main)

    @property
    def _moves_are_sentences(self) -> bool:
        """Return whether the moves are like "Move disk 1 from A to C", rather than "A -> C"."""
        kinds_in_sentences = (TokenKind.VERB, TokenKind.DISK, TokenKind.UNKNOWN)
        return any(token.kind in kinds_in_sentences for token in self._main)

    def _answer_is_too_short_for_a_move(self, line: ParsedLine) -> bool:
        """Return whether fewer tokens follow the prompt's ":", "?" or "=" than a move has."""
        text = clean(line.text)
        mark = _END_OF_PROMPT.search(text)
        if not mark:
            return False
        answer = parse(text[mark.end() :])
        return len(answer.shape) < len(self._main)

    def _begins_with_a_prompt(self, line: ParsedLine) -> bool:
        """Return whether the text before the move is surely a prompt or a label, and no title."""
        if is_prompt(line):
            return True
        if not self._has_prompt_mark(line):
            return False
        text = clean(line.text)
        opens_a_list = "[" in text or "{" in text  # An example is "moves = [(A, C)".
        return opens_a_list or not self._may_be_a_title(line)

    def _has_prompt_mark(self, line: ParsedLine) -> bool:
        """Return whether the line has a ":", "?" or "=", or a ">" that cannot be an arrow."""
        text = clean(line.text)
        return bool(_END_OF_PROMPT.search(text)) or (self._moves_are_sentences and ">" in text)

    def _may_be_a_title(self, line: ParsedLine) -> bool:
        """Return whether the line may only state the task, like "3 disks: A -> C"."""
        if self._moves_are_sentences:
            return False  # A title hardly ends in "Move disk 1 from A to C".
        return disk_count_in(line) is not None or not TASK_WORDS.isdisjoint(line.values)

    def classify(
        self, line: ParsedLine, pegs: Collection[str], *, follows_a_move: bool
    ) -> OtherLineKind:
        """Return the kind of a line that is not a move. `pegs` has the list's peg names."""
        is_opening_prompt = line.shape == self._shape_above_first_move and is_prompt(line)
        if is_opening_prompt and not self._moves_have_words:
            # Any numbers belong to the prompt, or `move_behind_prompt` would have found a move.
            return OtherLineKind.TITLE
        if line.shape in self._trace_shapes:
            return OtherLineKind.BOARD_OR_TRACE
        if self._holds_a_move(line, pegs, follows_a_move):
            return OtherLineKind.DAMAGED_MOVE
        # A board appears at least twice, and at least once for each gap between two moves.
        is_board = self._board_signatures[_board_signature(line)] >= max(2, self._move_count - 1)
        if line.is_title or self._has_roles(line):
            return OtherLineKind.BOARD_OR_TRACE if is_board else OtherLineKind.TITLE
        return self._classify_without_title_sign(line.after_questions(), pegs, is_board=is_board)

    def _classify_without_title_sign(
        self, line: ParsedLine, pegs: Collection[str], *, is_board: bool
    ) -> OtherLineKind:
        """Classify a line with no sign of a title, in which even a part of a move is suspect."""
        # A line that is too long to parse is suspect too, because it may hide moves.
        if _has_peg_beside_direction(line, pegs) or line.has(TokenKind.OVERLONG):
            return OtherLineKind.DAMAGED_MOVE
        if is_board:
            return OtherLineKind.BOARD_OR_TRACE
        if self._resembles_a_move(line, pegs):
            return OtherLineKind.DAMAGED_MOVE
        return OtherLineKind.TITLE

    def _has_roles(self, line: ParsedLine) -> bool:
        """Return whether the line has a word such as "source" or "goal" that the moves lack."""
        return any(token.word in ROLES and token not in self._main for token in line.shape)

    def _holds_a_move(self, line: ParsedLine, pegs: Collection[str], follows_a_move: bool) -> bool:
        """Return whether the line contains a whole move, and is not a summary of the solution."""
        if line.shape[-1] == FINAL_COLON:
            return False  # A line that ends in a colon is a title, as in "From A to C:".
        if line.starts_with(self._main):
            return True
        fields = find_move_fields([line])
        if not fields or not fields.states_direction:
            return False
        if any(name not in pegs for name in fields.peg_names(line)):
            return False
        if self._has_roles(line) or self._is_summary(line, follows_a_move):
            return False
        # Above the first move, a line that names no disk is taken for a title.
        return follows_a_move or fields.disk is not None

    def _is_summary(self, line: ParsedLine, follows_a_move: bool) -> bool:
        """Return whether the line is like "Solved from A to C in 7 moves"."""
        if follows_a_move and ":" in line.text and line.ends_with(self._main):
            return False  # It may be the next run's prompt, followed by that run's first move.
        return not _WORDS_OF_A_SUMMARY.isdisjoint(line.values)

    def _resembles_a_move(self, line: ParsedLine, pegs: Collection[str]) -> bool:
        """Return whether the line begins like a move, has no words, or names pegs like a move."""
        has_only_slots_and_directions = _slots_and_directions(line.shape) == line.shape
        is_wordless_like_the_moves = has_only_slots_and_directions and not self._moves_have_words
        begins_like_a_move = line.shape[:_OPENING_TOKENS] == self._main[:_OPENING_TOKENS]
        if len(line.shape) > 1 and (is_wordless_like_the_moves or begins_like_a_move):
            return True
        return self._names_pegs_like_a_move(line, pegs)

    def _names_pegs_like_a_move(self, line: ParsedLine, pegs: Collection[str]) -> bool:
        """Return whether the line has two pegs side by side, or in the same slots as a move."""
        named = [value for value in line.values if value in pegs]
        if len(named) < 2:
            return False
        lists_the_pegs = len(named) > 2 and len(named) == len(set(named))  # "Pegs A, B, C"
        if lists_the_pegs and self._moves_have_words:
            return False
        if any(a in pegs and b in pegs for a, b in pairwise(line.values)):  # "Oops A C"
            return True
        slots = _slot_kinds(line.shape)
        if slots != _slot_kinds(self._main):
            return False
        if slots[-1] is TokenKind.NUMBER:
            return False  # Any footer may have a few numbers.
        # A garbled move such as "Mxve disk 1 frxm A tx C" has a move's slots, and about its length.
        return len(line.shape) <= len(self._main) + 1


def _slot_kinds(shape: Shape) -> list[TokenKind]:
    return [token.kind for token in shape if token.kind in SLOTS]


def _board_signature(line: ParsedLine) -> object:
    """Return a key that is equal for like lines of a board, such as "A: [3, 2]" and "B: []".

    It leaves out the numbers, because the disks on a peg change from one board to the next.
    """
    words = tuple(token.word for token in line.shape if token.word and token != FINAL_COLON)
    return words, "[" in line.text, line.has(TokenKind.LETTER), line.has(TokenKind.UNKNOWN)


def _slots_and_directions(shape: Shape) -> Shape:
    """Return only the slots, the arrows, and words such as "from" and "to"."""
    return tuple(token for token in shape if token.kind in SLOTS | DIRECTIONS)


def _may_be_a_trace(lines: list[ParsedLine]) -> bool:
    """Return whether lines of one shape that look like titles may be a trace of the calls.

    The titles of several runs differ only in the number of disks. In a trace, the pegs change too.
    A single line has nothing to be compared with, so it may be either.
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
