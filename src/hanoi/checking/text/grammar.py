"""Offers two ways to read a list: by the checker's own vocabulary, or by the user's `--pattern`."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from hanoi.checking.report import NoMoves
from hanoi.checking.text.meaning import Meaning
from hanoi.checking.text.pegs import PegNames
from hanoi.checking.text.splitting import split_moves
from hanoi.checking.text.tokens import LONGEST_MOVE, Line, Shape, Token, clean, parse
from hanoi.checking.text.vocabulary import BASE_FORMS, PLACES, ROLES, Part, chinese_among
from hanoi.checking.text.wording import Wording, learn_wording
from hanoi.core.errors import PuzzleError
from hanoi.core.message import Message, quoted

_FIELD = re.compile(r"(\{(?:from|to|disk)\})")
_CHINESE_NAMES = chinese_among([*PLACES, *ROLES])
_SPACED_LETTER = r"[^\W\d_\u2e80-\ud7af]"  # Of a script in which spaces set a peg's name apart.
_ANY_NAME = "|".join([*_CHINESE_NAMES, rf"{_SPACED_LETTER}{{1,40}}\d{{0,9}}", r"\d{1,9}", r"\w"])
_NUMBERED_PEG = re.compile(r"[a-z]+(?=\d)")  # The "t" of "t1".
# Only the punctuation of JSON or CSV, such as "]," or ",,", or the Ctrl+Z that ends a DOS file.
_BLANK = re.compile(r"""[\s,;"'\[\](){}\x1a]*""")

_MOVE = (Token(Part.NAME), Token(Part.NAME))
_MOVE_WITH_DISK = (*_MOVE, Token(Part.NUMBER))
_MEANINGS: dict[Shape, Meaning] = {
    _MOVE: Meaning(0, 1, None, disk_is_cued=False),
    _MOVE_WITH_DISK: Meaning(0, 1, 2, disk_is_cued=True),
}


class Grammar:
    """Cuts and parses the lines of any list, and learns its wording from them."""

    def __init__(self, peg_names: PegNames | None = None) -> None:
        self.peg_names = peg_names

    def pieces(self, text: str) -> Iterator[str]:
        """Yield the line itself, or its moves if it has several."""
        return split_moves(text, self.peg_names)

    def parse(self, text: str, number: int = 0) -> Line:
        """Parse a line or a piece. Only a blank one has an empty shape."""
        line = parse(text, number, self.peg_names)
        if any(token.part is not Part.WALL for token in line.shape):
            return line
        return _other_line(number, text, is_blank=bool(_BLANK.fullmatch(clean(text))))

    def wording(self, sample: Sequence[Line], pegs: str) -> Wording:
        """Return the sample's wording. `pegs` has the rules' peg letters. Raises Unreadable."""
        return learn_wording(sample, pegs, self.peg_names)


def grammar_for(pattern: str | None, pegs: str | Sequence[str] | None) -> Grammar:
    """Return how to read lists, given `--pattern` and `--pegs`. Raises PuzzleError."""
    names = None if pegs is None else PegNames(pegs)
    return Grammar(names) if pattern is None else Pattern(pattern, names)


class Pattern(Grammar):
    """Takes for a move whatever matches, anywhere in a line, and passes over all the rest."""

    def __init__(self, text: str, peg_names: PegNames | None) -> None:
        """Compile it. Raises PuzzleError unless it has {from}, {to} and at most one {disk}."""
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
        """Yield each match, between two blank pieces; or the line, if it has no more than one."""
        matches = (match[0] for match in self._expression.finditer(clean(text)))
        first = list(islice(matches, 2))
        is_cut_up = len(first) == 2 or (first and len(text) > LONGEST_MOVE)
        return chain([""], first, matches, [""]) if is_cut_up else iter([text])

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
        wording = Wording(_MEANINGS, matches, pegs, self.peg_names)
        if not (moves := list(filter(wording.is_move, matches))):
            wording.read_move(matches[0])  # This refuses the first name.
        return Wording(_MEANINGS, moves, pegs, self.peg_names)

    def _token_of(self, name: str) -> str:
        if self.peg_names:
            return self.peg_names.token_of(name)
        return BASE_FORMS.get(name.lower()) or _NUMBERED_PEG.sub("", name.lower())


def _other_line(number: int, text: str, *, is_blank: bool) -> Line:
    """Return a blank line, or one such as "-----", which counts as one unknown word."""
    return Line(number, text, () if is_blank else (Token(Part.UNKNOWN),), ("",))


def _literal(text: str) -> str:
    """Return an expression for plain text, in any case, and with any space where it has some."""
    words = [re.escape(word) for word in re.split(r"\s+", text)]
    return "(?i:{})".format(r"\s{1,40}".join(words))
