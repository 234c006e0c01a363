"""Converts the text of a flag to its value. These functions are given to argparse as `type=`.

Each function raises ArgumentTypeError, with a translated message, if the text is not valid.
"""

import argparse
import re
from fractions import Fraction

from hanoi.core.message import quoted
from hanoi.language.catalogue import tr
from hanoi.play.settings import MAX_WINDOW, MIN_WINDOW

MOST_DISKS_TO_MARK = 20
LONGEST_TIMEOUT_SECONDS = 3600


def whole_number(text: str) -> int:
    """Parse a number such as "1023" or "1,023"."""
    if not re.fullmatch(r"-?(\d{1,400}|\d{1,3}(,\d{3}){1,99})", text):
        raise argparse.ArgumentTypeError(tr("“{text}” is not a whole number", text=quoted(text)))
    return int(text.replace(",", ""))


def milliseconds(text: str) -> Fraction:
    """Parse a number such as "250", "0.5" or "1e-9", without rounding it."""
    if not re.fullmatch(r"\d{0,9}\.?\d{1,40}(e-?\d\d?)?", text):
        raise argparse.ArgumentTypeError(
            tr("“{text}” is not a number of milliseconds", text=quoted(text))
        )
    return Fraction(text)


def window_size(text: str) -> tuple[int, int]:
    """Parse a width and a height such as "900x600"."""
    if match := re.fullmatch(r"(\d{1,5})[xX×](\d{1,5})", text):
        width, height = int(match[1]), int(match[2])
        if MIN_WINDOW[0] <= width <= MAX_WINDOW[0] and MIN_WINDOW[1] <= height <= MAX_WINDOW[1]:
            return width, height
    low = f"{MIN_WINDOW[0]}x{MIN_WINDOW[1]}"
    high = f"{MAX_WINDOW[0]}x{MAX_WINDOW[1]}"
    raise argparse.ArgumentTypeError(
        tr("“{text}” is not a size from {low} to {high}", text=quoted(text), low=low, high=high)
    )


def sizes(text: str) -> range:
    """Parse the numbers of disks to test a program with, such as "1-6" or "4"."""
    if match := re.fullmatch(r"(\d{1,9})(?:[-–](\d{1,9}))?", text):
        first = int(match[1])
        last = int(match[2]) if match[2] else first
        if 1 <= first <= last <= MOST_DISKS_TO_MARK:
            return range(first, last + 1)
    raise argparse.ArgumentTypeError(
        tr(
            "“{text}” is not a range such as 1-6, from 1 to {last}",
            text=quoted(text),
            last=MOST_DISKS_TO_MARK,
        )
    )


def seconds(text: str) -> float:
    """Parse a time limit such as "10" or "2.5"."""
    if re.fullmatch(r"\d{0,9}\.?\d{1,9}", text) and 0 < float(text) <= LONGEST_TIMEOUT_SECONDS:
        return float(text)
    raise argparse.ArgumentTypeError(
        tr(
            "“{text}” is not a number of seconds above 0, up to {last}",
            text=quoted(text),
            last=LONGEST_TIMEOUT_SECONDS,
        )
    )
