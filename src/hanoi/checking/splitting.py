"""Evens out the layout: several moves on one line are parted, and JSON over several is joined."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from hanoi.checking.slots import meaning_of
from hanoi.checking.tokens import SLOTS, clean, parse

Numbered = tuple[int, str]
_LOOK_AHEAD = 1200
_SEPARATORS = [
    re.compile(pattern)
    for pattern in (
        r"(?<=[\])}])[\s,;]{0,9}(?=[\[({])",
        r"(?<=\)),",
        r"[;；]",
        r"[,，、]",
        r"\||(?<=\D)[.。](?!\d)",
        r"\t| {2,}",
        r"(?i)(?<=.)(?=step|第\d+[步次])",
        r"(?i)(?<=.)(?=mov(?:e|ing)\b|[将把])",
        r"(?i)(?<=.)(?=dis[kc]\b)",
        r" ",
        r"(?<=[>→]\w)|(?<=[>→] \w)|(?<=to \w)",
    )
]
_LEAD = re.compile(r"[^\[({]{1,60}(?=[\[(]\w{0,9}[\[({])")  # As in "moves = [(".
_OPENS = re.compile(r"[\[{]\s*$")
_SCALAR = re.compile(r"""\s*(["']\w+["']\s*:\s*)?["']?[\w ]+["']?,?\s*""")
_CLOSES = re.compile(r"\s*[\]}]")


def pieces(text: str) -> Iterator[str]:
    """The line itself, or its moves if it has several. Lazy, since a line may hold millions."""
    start = 0
    if (lead := _LEAD.match(text)) and (separator := _separator(text[lead.end() : _LOOK_AHEAD])):
        start = lead.end()
        yield lead[0]
    else:
        separator = _separator(text)
    for match in separator.finditer(text, start) if separator else ():
        yield text[start : match.start()]
        start = match.end()
    yield text[start:]


def _separator(text: str) -> re.Pattern[str] | None:
    """The first that cuts the line into like pieces, each of them a move."""
    head = text[:_LOOK_AHEAD]
    if sum(part in SLOTS for part, _ in parse(0, head[:200]).shape) < 4:
        return None
    for separator in _SEPARATORS:
        lines = [line for piece in separator.split(head) if (line := parse(0, piece)).shape]
        if len(lines) < 2:
            continue
        ((shape, count),) = Counter(line.shape for line in lines).most_common(1)
        alike = [line for line in lines if line.shape == shape]
        if lines[0].shape != shape and all(part in SLOTS for part, _ in lines[0].shape):
            continue  # Half a move: this separator stands inside the moves.
        # The first piece may carry a title and the last a footer.
        titled = len(lines) == 2 and lines[0].shape[-len(lines[1].shape) :] == lines[1].shape
        if (count >= max(2, len(lines) * 0.6) or titled) and meaning_of(
            lines[1:] if titled else alike
        ):
            return separator
    return None


def spans_lines(lines: Iterable[str]) -> bool:
    return any(_OPENS.search(line[-80:]) for line in lines)


def joined(lines: Iterable[Numbered]) -> Iterator[Numbered]:
    """An innermost JSON object or array that has a line for each value becomes one line."""
    held: list[Numbered] = []
    for number, text in lines:
        if held and len(held) < 8 and len(text) < 200 and _SCALAR.fullmatch(clean(text)):
            held.append((number, text))
            continue
        if held[1:] and _CLOSES.match(text):
            yield held[1][0], " ".join(value.strip() for _, value in held[1:])
            held = held[:1]
        else:
            yield from held[1:]
        held = [(number, text)] if _OPENS.search(text[-80:]) else []
        yield number, text
    yield from held[1:]
