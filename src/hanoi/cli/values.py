"""The values of flags, from their text. Each raises ArgumentTypeError."""

import argparse
import re
from fractions import Fraction

from hanoi.core.message import quoted
from hanoi.language.catalogue import tr
from hanoi.play.settings import MAX_WINDOW, MIN_WINDOW

LARGEST_SIZE = 20
LONGEST_TIMEOUT = 3600


def whole_number(text: str) -> int:
    if not re.fullmatch(r"-?(\d{1,400}|\d{1,3}(,\d{3}){1,99})", text):
        raise argparse.ArgumentTypeError(tr("“{text}” is not a whole number", text=quoted(text)))
    return int(text.replace(",", ""))


def milliseconds(text: str) -> Fraction:
    if not re.fullmatch(r"\d{0,9}\.?\d{1,40}(e-?\d\d?)?", text):
        raise argparse.ArgumentTypeError(
            tr("“{text}” is not a number of milliseconds", text=quoted(text))
        )
    return Fraction(text)


def window_size(text: str) -> tuple[int, int]:
    if match := re.fullmatch(r"(\d{1,5})[xX×](\d{1,5})", text):
        width, height = int(match[1]), int(match[2])
        if MIN_WINDOW[0] <= width <= MAX_WINDOW[0] and MIN_WINDOW[1] <= height <= MAX_WINDOW[1]:
            return width, height
    low, high = ("{}x{}".format(*size) for size in (MIN_WINDOW, MAX_WINDOW))
    raise argparse.ArgumentTypeError(
        tr("“{text}” is not a size from {low} to {high}", text=quoted(text), low=low, high=high)
    )


def sizes(text: str) -> range:
    """Such as "1-6", or "4"."""
    if match := re.fullmatch(r"(\d{1,9})(?:[-–](\d{1,9}))?", text):
        first, last = int(match[1]), int(match[2] or match[1])
        if 1 <= first <= last <= LARGEST_SIZE:
            return range(first, last + 1)
    raise argparse.ArgumentTypeError(
        tr(
            "“{text}” is not a range such as 1-6, from 1 to {last}",
            text=quoted(text),
            last=LARGEST_SIZE,
        )
    )


def seconds(text: str) -> float:
    if re.fullmatch(r"\d{0,9}\.?\d{1,9}", text) and 0 < float(text) <= LONGEST_TIMEOUT:
        return float(text)
    raise argparse.ArgumentTypeError(
        tr(
            "“{text}” is not a number of seconds above 0, up to {last}",
            text=quoted(text),
            last=LONGEST_TIMEOUT,
        )
    )
