"""Numbers, times and speeds as people read them."""

from datetime import datetime
from fractions import Fraction
from math import ceil

from hanoi.language.catalogue import tr

SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
YEAR = 31_557_600  # 365.25 days.
BILLION = 10**9


def power(base: int, exponent: int) -> str:
    """Such as "2⁶⁴"."""
    return f"{base}{str(exponent).translate(SUPERSCRIPTS)}"


def compact(number: int) -> str:
    """For narrow columns: exact below a billion, and then such as "1.8×10¹⁹"."""
    if number < BILLION:
        return f"{number:,}"
    digits = str(number)
    return f"{digits[0]}.{digits[1]}×{power(10, len(digits) - 1)}"


def speed(milliseconds: Fraction) -> str:
    """The time of a move; under a millisecond, the moves in a second."""
    if milliseconds >= 1:
        return tr("{ms:g} ms", ms=float(milliseconds))
    digits = str(round(1000 / milliseconds))
    factor = "" if digits.strip("0") == "1" else f"{digits[0]}×"
    return tr("{n} moves/s", n=factor + power(10, len(digits) - 1))


def duration(seconds: Fraction | int) -> str:
    """In the largest unit that gives at least two. Years have three significant digits."""
    if seconds >= 2 * YEAR:
        years = round(Fraction(seconds) / YEAR)
        years = round(years, 3 - len(str(years)))
        if years >= BILLION:
            return tr("{n:/1e9} billion years", n=years)
        return tr("{n} years", n=years)
    if seconds >= 2 * DAY:
        return tr("{n} days", n=round(seconds / DAY))
    if seconds >= 2 * HOUR:
        return tr("{n} hours", n=round(seconds / HOUR))
    if seconds >= 2 * MINUTE:
        return tr("{n} minutes", n=round(seconds / MINUTE))
    return tr("{n} {n:second|seconds}", n=ceil(seconds))


def clock(seconds: float) -> str:
    """Such as "1:05", or "2:01:05"."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def day(moment: datetime) -> str:
    """The local date, as "2026-12-25"."""
    return moment.astimezone().date().isoformat()
