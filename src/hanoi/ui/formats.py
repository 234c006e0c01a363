"""Times and speeds as people read them."""

from fractions import Fraction

from hanoi.i18n import tr


def speed(milliseconds: Fraction) -> str:
    return tr("{ms:g} ms", ms=float(milliseconds))


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
