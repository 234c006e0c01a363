"""Formats numbers, times and speeds for people to read, in the current language."""

from datetime import date, datetime
from fractions import Fraction
from math import ceil

from hanoi.language.catalogue import language, localised, tr

SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
YEAR = 31_557_600  # This is the number of seconds in 365.25 days.
SECONDS_OF_UNIT = {"year": YEAR, "day": 24 * 3600, "hour": 3600, "minute": 60}
MILLION = 10**6
BILLION = 10**9


def power(base: int, exponent: int) -> str:
    """Return a power with a superscript exponent, such as "2⁶⁴"."""
    return f"{base}{str(exponent).translate(SUPERSCRIPTS)}"


def compact(number: int) -> str:
    """Format a number for a narrow column. From a billion on, it is cut to "1.8×10¹⁹"."""
    if number < BILLION:
        return localised(number)
    digits = str(number)
    mantissa = int(digits[:2]) / 10  # The leading digits "18" give 1.8.
    return f"{localised(mantissa)}×{power(10, len(digits) - 1)}"


def multiple(times: Fraction) -> str:
    """Format a speed factor, such as "0.75×", "5,000×" or "5·10⁶×", which is cut to one digit."""
    if times >= MILLION:
        digits = str(round(times))
        return f"{digits[0]}·{power(10, len(digits) - 1)}×"
    if times >= 100 or times == round(times):
        return f"{localised(round(times))}×"
    to_three_digits = float(f"{float(times):.3g}")
    return f"{localised(to_three_digits)}×"


def duration(seconds: Fraction | int) -> str:
    """Format a length of time in words, such as "2 hours" or "585 billion years"."""
    from babel import numbers, units

    amount, unit = _in_largest_unit(seconds)
    if amount < BILLION:
        return units.format_unit(amount, f"duration-{unit}", locale=language())
    # Only years reach a billion, since any other amount would have been given a larger unit.
    words = numbers.format_compact_decimal(
        amount, format_type="long", locale=language(), fraction_digits=2
    )
    return tr("{billions} years", billions=words)


def _in_largest_unit(seconds: Fraction | int) -> tuple[int, str]:
    """Return a rounded amount and its unit, using the largest unit that fits at least twice."""
    for unit, unit_seconds in SECONDS_OF_UNIT.items():
        if seconds >= 2 * unit_seconds:
            amount = round(Fraction(seconds) / unit_seconds)
            if unit == "year":  # Keep three significant digits: round(584_942, -3) is 585_000.
                amount = round(amount, 3 - len(str(amount)))
            return amount, unit
    return ceil(seconds), "second"


def clock(seconds: float) -> str:
    """Format a time as a stopwatch shows it, such as "1:05" or "2:01:05"."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def clock_in_tenths(seconds: float) -> str:
    """Format a time with tenths of a second, such as "1:05.3"."""
    # Rounding first keeps a float such as 22.9999999 from being cut down to 22.
    all_tenths = int(round(seconds * 10, 3))
    whole, tenths = divmod(all_tenths, 10)
    decimal_sign = localised(0.5).strip("05")  # This leaves the "." of "0.5", or the "," of "0,5".
    return f"{clock(whole)}{decimal_sign}{tenths}"


def day(moment: datetime) -> date:
    """Return the date of a moment in the local time zone."""
    return moment.astimezone().date()


def weekday(when: date) -> str:
    """Return the short name of the day of the week, such as "Mo"."""
    from babel import dates

    return dates.format_date(when, "cccccc", locale=language())
