from datetime import date
from fractions import Fraction

from hanoi.language import catalogue, formats


def test_the_monks_figure():
    assert formats.duration(2**64 - 1) == "585 billion years"
    catalogue.set_language("zh")
    assert formats.duration(2**64 - 1) == "5850亿年"


def test_numbers_and_dates_are_the_languages_own():
    catalogue.set_language("de")
    assert catalogue.written(2**100) == f"{2**100:,}".replace(",", ".")
    assert (formats.multiple(Fraction(3, 4)), formats.clock_in_tenths(65.3)) == ("0,75×", "1:05,3")
    assert (catalogue.written(date(2026, 12, 25)), formats.duration(7200)) == (
        "25.12.2026",
        "2 Stunden",
    )
