"""Numbers, times and speeds as people read them, in the present language."""

from datetime import date, datetime
from fractions import Fraction
from math import ceil

from hanoi.language.catalogue import language, tr, written

SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
YEAR = 31_557_600  # 365.25 days.
SECONDS_OF_UNIT = {"year": YEAR, "day": 24 * 3600, "hour": 3600, "minute": 60}
MILLION, BILLION = 10**6, 10**9


def power(base: int, exponent: int) -> str:
    """Such as "2⁶⁴"."""
    return f"{base}{str(exponent).translate(SUPERSCRIPTS)}"


def compact(number: int) -> str:
    """For narrow columns: exact below a billion, and then such as "1.8×10¹⁹"."""
    if number < BILLION:
        return written(number)
    digits = str(number)
    return f"{written(int(digits[:2]) / 10)}×{power(10, len(digits) - 1)}"


def multiple(times: Fraction) -> str:
    """Such as "0.75×", "5,000×", or from a million on, "5·10⁶×"."""
    if times >= MILLION:
        digits = str(round(times))
        return f"{digits[0]}·{power(10, len(digits) - 1)}×"
    is_whole = times >= 100 or not times % 1
    return f"{written(round(times) if is_whole else float(f'{float(times):.3g}'))}×"


def duration(seconds: Fraction | int) -> str:
    """In the largest unit that gives at least two. Years have three significant digits."""
    from babel import numbers, units

    unit = next((unit for unit, size in SECONDS_OF_UNIT.items() if seconds >= 2 * size), "second")
    n = ceil(seconds) if unit == "second" else round(Fraction(seconds) / SECONDS_OF_UNIT[unit])
    n = round(n, 3 - len(str(n))) if unit == "year" else n
    if n < BILLION:
        return units.format_unit(n, f"duration-{unit}", locale=language())
    words = numbers.format_compact_decimal(
        n, format_type="long", locale=language(), fraction_digits=2
    )
    return tr("{billions} years", billions=words)


def clock(seconds: float) -> str:
    """Such as "1:05", or "2:01:05"."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def clock_in_tenths(seconds: float) -> str:
    """Such as "1:05.3"."""
    whole, tenths = divmod(int(round(seconds * 10, 3)), 10)
    return clock(whole) + written(0.5).strip("05") + str(tenths)  # The language's decimal sign.


def day(moment: datetime) -> date:
    """By the local clock."""
    return moment.astimezone().date()


def weekday(day: date) -> str:
    """Its shortest name."""
    from babel import dates

    return dates.format_date(day, "cccccc", locale=language())
