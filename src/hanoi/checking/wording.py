"""Learns from the start of a list how it words a move, and tells moves from other lines."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise

from hanoi.checking.errors import Unreadable, doubt_about
from hanoi.checking.pegs import name_pegs
from hanoi.checking.slots import Meaning, meaning_of
from hanoi.checking.tokens import NUMBER, SLOTS, Line, Shape, clean, is_title, parse
from hanoi.checking.vocabulary import PROMPT_WORDS, ROLES, WORDS
from hanoi.core.message import Message, quoted

NO_MOVES = Message("No moves were found")
UNCLEAR = Message("It is not clear whether this is a move")
NO_DISK, STRANGE_DISK = 255, 254


class Other(Enum):
    """A line that is not a move."""

    ASIDE = auto()  # May stand anywhere: a comment, or something printed with every move.
    EDGE = auto()  # A title or a footer, and so a broken line if it stands among the moves.
    BROKEN = auto()


class Wording:
    def __init__(self, sample: Sequence[Line], pegs: str) -> None:
        """Raises Unreadable where the wording leaves a doubt."""
        self._pegs = pegs
        self._main, meaning = _main_shape(sample)
        self._meanings = {self._main: meaning}
        self._asides: set[object] = set()
        places = [index for index, line in enumerate(sample) if line.shape == self._main]
        self._learn_between(sample[places[0] : places[-1] + 1])
        self.prompted = self._behind_prompt(sample[places[0] - 1]) if places[0] else None
        moves = [line for line in sample if line.shape in self._meanings]
        if len(moves) == 1 and len(sample) > 8:
            raise doubt_about(moves[0], UNCLEAR)
        moves += [self.prompted] if self.prompted else []
        used = {name for line in moves for name in self._names(line)}
        self.names, self.goal_fixed = name_pegs(used, pegs)
        self.used = {name: peg for name, peg in self.names.items() if name in used}
        # A number that is the same on every line names no disk.
        self.names_disks = len({self._disk(line) for line in moves} - {NO_DISK}) > 1
        self.step = self._step_pattern(moves)

    def read(self, line: Line) -> tuple[str, int] | Other:
        """A move's route, such as "AC", and its disk's number. Raises Unreadable."""
        if line.shape not in self._meanings:
            return self._other(line)
        for name in self._names(line):
            if name not in self.names:
                message = Message(
                    "It is not clear which of the {n} pegs “{name}” is",
                    name=quoted(name),
                    n=len(self._pegs),
                )
                raise doubt_about(line, message)
        source, target = self._names(line)
        disk = self._disk(line) if self.names_disks else NO_DISK
        return self.names[source] + self.names[target], disk

    def goal_in(self, title: Line) -> str | None:
        """The peg that a title says the tower goes to."""
        named = (then for (part, _), (_, then) in pairwise(_telling(title)) if part == "target")
        return next((self.names[name] for name in named if name in self.names), None)

    def _names(self, line: Line) -> tuple[str, str]:
        meaning = self._meanings[line.shape]
        return line.values[meaning.source], line.values[meaning.target]

    def _disk(self, line: Line) -> int:
        slot = self._meanings[line.shape].disk
        if slot is None:
            return NO_DISK
        number = int(line.values[slot])
        return number if 0 <= number < STRANGE_DISK else STRANGE_DISK

    def _step_pattern(self, moves: Sequence[Line]) -> re.Pattern[str] | None:
        """Matches a move line up to its step number, with what comes before that as group 1."""
        steps = self._meanings[self._main].steps
        if len(self._meanings) > 1 or not steps:
            return None
        earlier = sum(part == NUMBER for part, _ in self._main[: steps[0]])
        pattern = re.compile(rf"(?m)^((?:[^\d\n]*\d+(?!\d)){{{earlier}}}[^\d\n]*)\d+")
        # Decimals and colour codes hold digits too, so make sure that it finds the right number.
        for line in moves[:20]:
            zeroed = parse(0, pattern.sub(r"\g<1>0", line.text)).values
            expected = (*line.values[: steps[0]], "0", *line.values[steps[0] + 1 :])
            if line is not self.prompted and zeroed != expected:
                return None
        return pattern

    def _learn_between(self, lines: Sequence[Line]) -> None:
        """What stands between the moves: a second wording of a move, or an aside to each."""
        groups = _by_shape(lines)
        moves = len(groups.pop(self._main))
        worded = {s: m for s, group in groups.items() if (m := meaning_of(group)) and m.worded}
        for shape, meaning in worded.items():
            both = [line for line in lines if line.shape in (shape, self._main)]
            # The base case's print line and the other one take turns.
            in_turn = all(a.shape != b.shape for a, b in pairwise(both))
            if is_title(shape):
                if not in_turn and len(groups[shape]) > 1:
                    self._asides.add(shape)
            elif _unknown(shape) == _unknown(self._main) and (
                in_turn or _frame(shape) == _frame(self._main)
            ):
                self._meanings[shape] = meaning
                echoes = sum(self._names(a) == self._names(b) for a, b in pairwise(both))
                if meaning.doubt or echoes >= max(1, len(groups[shape]) / 2):
                    raise doubt_about(groups[shape][0], meaning.doubt or UNCLEAR)
        kinds = Counter(_kind(line) for shape in groups.keys() - worded for line in groups[shape])
        own = _kind(lines[0])
        self._asides |= {k for k, n in kinds.items() if n >= max(2, moves - 1) and k != own}
        # A trace of the calls, such as "hanoi(2, A, C, B)", comes less regularly than a board.
        traces = (s for s in groups.keys() - worded if is_title(s) and len(_frame(s)) > 3)
        self._asides |= {shape for shape in traces if len(groups[shape]) >= moves // 3}

    def _behind_prompt(self, line: Line) -> Line | None:
        """The first move, where it is glued to a prompt or a title."""
        size = len(self._main)
        if line.shape[-size:] != self._main or line.shape in self._meanings or self._sets_up(line):
            return None
        move = Line(line.number, line.text, self._main, line.values[-size:])
        text = clean(line.text)
        wordy = any(part in ("verb", "disk") for part, _ in self._main)
        opens_a_list = re.search(r"[:=]\s*[\[({]", text)
        if _is_prompt(line) or opens_a_list or (wordy and re.search("[:>]", text)):
            return move
        if re.search(r"[:=]\s*\S", text) and self._meanings[self._main].worded:
            if is_title(line.shape):
                raise doubt_about(line, UNCLEAR)
            return move
        if wordy:
            raise doubt_about(line, UNCLEAR)
        return None

    def _other(self, line: Line) -> Other:
        if line.shape in self._asides or line.text.lstrip().startswith(("# ", "// ")):
            return Other.ASIDE
        if (is_title(line.shape) or self._sets_up(line)) and not self._holds_a_move(line):
            return Other.ASIDE if _kind(line) in self._asides else Other.EDGE
        if self._holds_a_move(line) or self._names_a_peg(line) or line.shape[0][0] == "overlong":
            return Other.BROKEN
        if _kind(line) in self._asides:
            return Other.ASIDE
        bare = not self._meanings[self._main].worded and _frame(line.shape) == line.shape
        begins_alike = line.shape[:2] == self._main[:2] and line.shape[1:]
        damaged = begins_alike or self._has_two_pegs(line)
        return Other.BROKEN if damaged or (bare and len(line.shape) > 1) else Other.EDGE

    def _sets_up(self, line: Line) -> bool:
        """Whether it gives pegs their roles, as in "Goal: C", in words that no move uses."""
        return any(word in ROLES and (part, word) not in self._main for part, word in line.shape)

    def _has_two_pegs(self, line: Line) -> bool:
        """Whether it names pegs as a move would: side by side, or in the same kinds of slot."""
        pegs = [value in self.used for value in line.values]
        lists_them_all = set(line.values) >= self.used.keys() and len(self.used) > 2
        if sum(pegs) < 2 or (lists_them_all and self._meanings[self._main].worded):
            return False
        slots, own = ([p for p, _ in shape if p in SLOTS] for shape in (line.shape, self._main))
        alike = slots == own and len(line.shape) <= len(self._main) + 1
        return any(a and b for a, b in pairwise(pegs)) or (alike and own[-1] != NUMBER)

    def _holds_a_move(self, line: Line) -> bool:
        """Whether a whole move has something glued to its end."""
        return line.shape[: len(self._main)] == self._main and line.shape[-1] != ("title", ":")

    def _names_a_peg(self, line: Line) -> bool:
        """Whether a peg stands beside an arrow, a "from" or a "to"."""
        return any(
            (a in ("source", "target", "back") and then in self.names)
            or (then == "→" and b != "unknown" and value in self.names)
            for (a, value), (b, then) in pairwise(_telling(line))
        )


def _telling(line: Line) -> list[tuple[str, str]]:
    """(part, value) of all but the filler words."""
    return [(p, v) for (p, _), v in zip(line.shape, line.values, strict=True) if p != "plain"]


def _by_shape(lines: Sequence[Line]) -> dict[Shape, list[Line]]:
    groups = defaultdict(list)
    for line in lines:
        groups[line.shape].append(line)
    return dict(groups)


def _main_shape(sample: Sequence[Line]) -> tuple[Shape, Meaning]:
    if not sample:
        raise Unreadable(Message("The list is empty"))
    groups, found = _by_shape(sample), {}
    for shape, lines in groups.items():
        meaning = meaning_of(lines)
        # A lone move may be glued to a prompt, which makes it look like a title.
        prompted = meaning and meaning.worded and len(sample) < 4 and _is_prompt(lines[0])
        if meaning and (len(lines) > 1 or not is_title(shape) or prompted):
            found[shape] = meaning
    if not found:
        raise doubt_about(max(groups.values(), key=len)[0], NO_MOVES)

    def weight(shape: Shape) -> tuple[int, ...]:
        count, worded = len(groups[shape]), found[shape].worded
        return count > 1 and not is_title(shape), count > 1 and worded, count, worded

    main = max(found, key=weight)
    meaning, first = found[main], groups[main][0]
    if not meaning.worded:
        for line in sample[: sample.index(first)]:
            if header := _header(line):
                meaning = meaning_of(groups[main], header) or meaning._replace(doubt=UNCLEAR)
                if not meaning.worded and header.index("target") < header.index("source"):
                    raise doubt_about(line, UNCLEAR)
    if meaning.doubt:
        raise doubt_about(first, meaning.doubt)
    return main, meaning


def _is_prompt(line: Line) -> bool:
    words = set(line.values)
    return bool(words & PROMPT_WORDS or "?" in clean(line.text) or {"number", "of"} <= words)


def _header(line: Line) -> list[str]:
    """The role of each column, if the line heads a table."""
    text = clean(line.text).strip("|#")
    cells = [cell for cell in re.split(r"[,;|\t]| {2,}", text) if cell.strip(" \"'")]
    roles = []
    for cell in cells if len(cells) > 1 else text.split():
        parts = [ROLES.get(word) or WORDS.get(word) for word in parse(0, cell).values]
        roles.append(next((p for p in ("source", "target", "via", "disk") if p in parts), "other"))
    return roles if roles.count("source") == roles.count("target") == 1 else []


def _unknown(shape: Shape) -> set[str]:
    return {word for part, word in shape if part == "unknown"}


def _frame(shape: Shape) -> Shape:
    """The slots and directions alone."""
    return tuple(item for item in shape if item[0] in (*SLOTS, "source", "target", "back"))


def _kind(line: Line) -> tuple[object, ...]:
    """What the lines of a printed board have in common, however many disks they list."""
    words = tuple(word for _, word in line.shape if word not in ("", ":"))
    parts = {part for part, _ in line.shape}
    return words, "[" in line.text, "letter" in parts, "unknown" in parts
