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
MILLION, BILLION = 10**6, 10**9


def power(base: int, exponent: int) -> str:
    """Such as "2⁶⁴"."""
    return f"{base}{str(exponent).translate(SUPERSCRIPTS)}"


def compact(number: int) -> str:
    """For narrow columns: exact below a billion, and then such as "1.8×10¹⁹"."""
    if number < BILLION:
        return f"{number:,}"
    digits = str(number)
    return f"{digits[0]}.{digits[1]}×{power(10, len(digits) - 1)}"


def multiple(times: Fraction) -> str:
    """Such as "0.75×", "5,000×", or from a million on, "5·10⁶×"."""
    if times < 100:
        return f"{float(times):.3g}×"
    digits = str(round(times))
    if times < MILLION:
        return f"{round(times):,}×"
    return f"{digits[0]}·{power(10, len(digits) - 1)}×"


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


def clock_in_tenths(seconds: float) -> str:
    """Such as "1:05.3"."""
    whole, tenths = divmod(int(round(seconds * 10, 3)), 10)
    return f"{clock(whole)}.{tenths}"


def day(moment: datetime) -> str:
    """The local date, as "2026-12-25"."""
    return moment.astimezone().date().isoformat()
