"""Numbers, times and speeds as people read them."""

from fractions import Fraction
from math import ceil

from hanoi.language.catalogue import tr

SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
YEAR = 31_557_600


def power(base: int, exponent: int) -> str:
    return f"{base}{str(exponent).translate(SUPERSCRIPTS)}"


def compact(number: int) -> str:
    """For narrow columns: exact up to a billion."""
    digits = str(number)
    return (
        f"{number:,}"
        if len(digits) < 10
        else f"{digits[0]}.{digits[1]}×{power(10, len(digits) - 1)}"
    )


def speed(milliseconds: Fraction) -> str:
    if milliseconds >= 1:
        return tr("{ms:g} ms", ms=float(milliseconds))
    digits = str(round(1000 / milliseconds))
    lead = "" if digits.strip("0") == "1" else f"{digits[0]}×"
    return tr("{n} moves/s", n=lead + power(10, len(digits) - 1))


def duration(seconds: Fraction | int) -> str:
    """In the largest unit that gives at least two, to three significant digits."""
    if seconds >= 2 * YEAR:
        years = round(Fraction(seconds) / YEAR)
        years = round(years, 3 - len(str(years)))
        return tr("{n} years", n=years) if years < 10**9 else tr("{n:/1e9} billion years", n=years)
    if seconds >= 2 * 86400:
        return tr("{n} days", n=round(seconds / 86400))
    if seconds >= 2 * 3600:
        return tr("{n} hours", n=round(seconds / 3600))
    if seconds >= 2 * 60:
        return tr("{n} minutes", n=round(seconds / 60))
    return tr("{n} {n:second|seconds}", n=ceil(seconds))


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
