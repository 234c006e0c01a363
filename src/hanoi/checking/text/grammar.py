"""The ways to read a list: by the checker's own vocabulary, or by the user's `--pattern`."""

import re
from collections.abc import Iterator, Sequence

from hanoi.checking.report import NoMoves
from hanoi.checking.text.meaning import Meaning
from hanoi.checking.text.pegs import PegNames, choose_naming
from hanoi.checking.text.splitting import split_moves
from hanoi.checking.text.tokens import LONGEST_MOVE, SPACED_LETTER, Line, Shape, Token, clean, parse
from hanoi.checking.text.vocabulary import PLACES, ROLES, Part
from hanoi.checking.text.wording import LearntWording, Wording
from hanoi.core.errors import PuzzleError
from hanoi.core.message import Message, quoted

_FIELD = re.compile(r"(\{(?:from|to|disk)\})")
_CHINESE_NAMES = sorted((n for n in (*PLACES, *ROLES) if not n.isascii()), key=len, reverse=True)
_ANY_NAME = "|".join([*_CHINESE_NAMES, rf"{SPACED_LETTER}{{1,40}}\d{{0,9}}", r"\d{1,9}", r"\w"])
_NUMBERED_PEG = re.compile(r"[a-z]+(?=\d)")  # The "t" of "t1".
# Only the punctuation of JSON or CSV, such as "]," or ",,", or the Ctrl+Z that ends a DOS file.
_BLANK = re.compile(r"""[\s,;"'\[\](){}\x1a]*""")

_MOVE = (Token(Part.NAME), Token(Part.NAME))
_MOVE_WITH_DISK = (*_MOVE, Token(Part.NUMBER))
_MEANINGS: dict[Shape, Meaning] = {
    shape: Meaning(0, 1, disk, disk_is_cued=disk is not None, worded=True, doubt=None)
    for shape, disk in ((_MOVE, None), (_MOVE_WITH_DISK, 2))
}


class Grammar:
    """Cuts and parses the lines of any list, and learns its wording from them."""

    offers_flags = True  # Whether a refusal may offer a `--pattern`.

    def __init__(self, peg_names: PegNames | None = None) -> None:
        self.peg_names = peg_names

    def pieces(self, text: str) -> Iterator[str]:
        """The line itself, or its moves if it has several."""
        return split_moves(text, self.peg_names)

    def parse(self, text: str, number: int = 0) -> Line:
        """Parse a line or a piece. Only a blank one has an empty shape."""
        line = parse(text, number, self.peg_names)
        if any(token.part is not Part.WALL for token in line.shape):
            return line
        return _other_line(number, text, is_blank=bool(_BLANK.fullmatch(clean(text))))

    def wording(self, sample: Sequence[Line], pegs: str) -> Wording:
        """`pegs` has the rules' peg letters. Raises Unreadable."""
        return LearntWording(sample, pegs, self.peg_names)


def grammar_for(pattern: str | None, pegs: str | Sequence[str] | None) -> Grammar:
    """How to read lists, given `--pattern` and `--pegs`. Raises PuzzleError."""
    names = None if pegs is None else PegNames(pegs)
    return Grammar(names) if pattern is None else Pattern(pattern, names)


class Pattern(Grammar):
    """Takes for a move whatever matches, anywhere in a line, and passes over all the rest."""

    offers_flags = False

    def __init__(self, text: str, peg_names: PegNames | None) -> None:
        """Raises PuzzleError unless it has one {from}, one {to} and at most one {disk}."""
        super().__init__(peg_names)
        self._text = text
        parts = _FIELD.split(clean(text))
        if sorted(parts[1::2]) not in (["{from}", "{to}"], ["{disk}", "{from}", "{to}"]):
            raise PuzzleError(
                Message(
                    "--pattern needs {source} and {target} once each, and may have {disk}: "
                    "“{text}” does not",
                    source="{from}",
                    target="{to}",
                    disk="{disk}",
                    text=quoted(text),
                )
            )
        name = f"{peg_names.expression}|{_ANY_NAME}" if peg_names else _ANY_NAME
        fields = {
            "{from}": f"(?P<source>{name})",
            "{to}": f"(?P<target>{name})",
            "{disk}": rf"(?P<disk>-?\d{{1,9}}|{_ANY_NAME})",
        }
        self._expression = re.compile("".join(fields.get(part) or _literal(part) for part in parts))

    def pieces(self, text: str) -> Iterator[str]:
        """Each match; or the whole line, if it has no more than one."""
        matches = (match[0] for match in self._expression.finditer(clean(text)))
        first, second = next(matches, None), next(matches, None)
        if first and second:
            yield from (first, second)
            yield from matches
        else:
            yield first if first and len(text) > LONGEST_MOVE else text

    def parse(self, text: str, number: int = 0) -> Line:
        text = text[:LONGEST_MOVE]
        match = self._expression.search(clean(text))
        if not match:
            return _other_line(number, text, is_blank=not clean(text))
        pegs = self._token_of(match["source"]), self._token_of(match["target"])
        disk = match.groupdict().get("disk", "")
        if disk.removeprefix("-").isdecimal():
            return Line(number, text, _MOVE_WITH_DISK, (*pegs, disk))
        return Line(number, text, _MOVE, pegs)

    def wording(self, sample: Sequence[Line], pegs: str) -> Wording:
        matches = [line for line in sample if line.shape in _MEANINGS]
        if not matches:
            raise NoMoves(Message("No line matches “{text}”", text=quoted(self._text)))
        if self.peg_names:
            known = set(self.peg_names.tokens)
        else:
            names = {name for line in matches for name in line.values[:2]}
            known = set(choose_naming(names, pegs, matches[0].values[0]).peg_of)
        moves = [line for line in matches if not known.isdisjoint(line.values[:2])]
        kind = _PatternWording if moves else Wording  # Which refuses the first unknown name.
        return kind(_MEANINGS, moves or matches, pegs, self.peg_names)

    def _token_of(self, name: str) -> str:
        if self.peg_names:
            return self.peg_names.token_of(name)
        return _NUMBERED_PEG.sub("", name.lower())


class _PatternWording(Wording):
    """A match that names no peg at all, as "Welcome to Hanoi" does not, is no move."""

    def is_move(self, line: Line) -> bool:
        return super().is_move(line) and not self.naming.peg_of.keys().isdisjoint(line.values[:2])


def _other_line(number: int, text: str, *, is_blank: bool) -> Line:
    """Return a blank line, or one such as "-----", which counts as one unknown word."""
    return Line(number, text, () if is_blank else (Token(Part.UNKNOWN),), ("",))


def _literal(text: str) -> str:
    """An expression for plain text, in any case, with any amount of space where it has some."""
    words = [re.escape(word) for word in re.split(r"\s+", text)]
    return "(?i:{})".format(r"\s{1,40}".join(words))
