"""Converts the text of a flag to its value. These functions are given to argparse as `type=`.

Each function raises ArgumentTypeError, with a translated message, if the text is not valid.
"""

import argparse
import re
from fractions import Fraction

from hanoi.core.message import printable
from hanoi.language.catalogue import tr
from hanoi.play.settings import MAX_WINDOW, MIN_WINDOW

MOST_DISKS_TO_MARK = 20
LONGEST_TIMEOUT_SECONDS = 3600

# Every pattern limits the number of digits, so that a huge text is refused before it is converted.
_PLAIN_DIGITS = r"\d{1,400}"  # 1023
_GROUPED_DIGITS = r"\d{1,3}(,\d{3}){1,99}"  # 1,023
_DECIMAL = r"\d{0,9}\.?\d{1,40}"  # 250 or 0.5
_EXPONENT = r"e-?\d\d?"  # e-9


def whole_number(text: str) -> int:
    """Parse a number such as "1023" or "1,023"."""
    if not re.fullmatch(f"-?({_PLAIN_DIGITS}|{_GROUPED_DIGITS})", text):
        raise argparse.ArgumentTypeError(tr("“{text}” is not a whole number", text=printable(text)))
    return int(text.replace(",", ""))


def milliseconds(text: str) -> Fraction:
    """Parse a number such as "250", "0.5" or "1e-9", without rounding it."""
    if not re.fullmatch(f"{_DECIMAL}({_EXPONENT})?", text):
        raise argparse.ArgumentTypeError(
            tr("“{text}” is not a number of milliseconds", text=printable(text))
        )
    return Fraction(text)


def window_size(text: str) -> tuple[int, int]:
    """Parse a width and a height such as "900x600"."""
    min_width, min_height = MIN_WINDOW
    max_width, max_height = MAX_WINDOW
    if match := re.fullmatch(r"(?P<width>\d{1,5})[xX×](?P<height>\d{1,5})", text):
        width = int(match["width"])
        height = int(match["height"])
        if min_width <= width <= max_width and min_height <= height <= max_height:
            return width, height
    low = f"{min_width}x{min_height}"
    high = f"{max_width}x{max_height}"
    raise argparse.ArgumentTypeError(
        tr("“{text}” is not a size from {low} to {high}", text=printable(text), low=low, high=high)
    )


def disk_counts(text: str) -> range:
    """Parse the numbers of disks to test a program with, such as "1-6" or "4"."""
    if match := re.fullmatch(r"(?P<first>\d{1,9})([-–](?P<last>\d{1,9}))?", text):
        first = int(match["first"])
        last = int(match["last"]) if match["last"] else first
        if 1 <= first <= last <= MOST_DISKS_TO_MARK:
            return range(first, last + 1)
    raise argparse.ArgumentTypeError(
        tr(
            "“{text}” is not a range such as 1-6, from 1 to {last}",
            text=printable(text),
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
            text=printable(text),
            last=LONGEST_TIMEOUT_SECONDS,
        )
    )
