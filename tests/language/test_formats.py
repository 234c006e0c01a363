"""Tests that numbers, dates and durations are written as each language writes them."""

from datetime import date
from fractions import Fraction

import pytest
from babel.numbers import format_decimal

from hanoi.language import catalogue, formats


@pytest.mark.parametrize(("language", "words"), [("en", "585 billion years"), ("zh", "5850亿年")])
def test_the_time_for_64_disks_at_one_move_a_second(language, words):
    catalogue.set_language(language)
    assert formats.duration(2**64 - 1) == words


def test_numbers_and_dates_follow_the_language():
    catalogue.set_language("de")
    assert catalogue.localised(2**100) == f"{2**100:,}".replace(",", ".")
    assert catalogue.localised(date(2026, 12, 25)) == "25.12.2026"
    assert formats.multiple(Fraction(3, 4)) == "0,75×"
    assert formats.clock_in_tenths(65.3) == "1:05,3"
    assert formats.duration(7200) == "2 Stunden"


@pytest.mark.parametrize("language", catalogue.LANGUAGES)
@pytest.mark.parametrize("number", [999, 1000, -12345, 2**64 - 1])
def test_a_whole_number_is_grouped_as_babel_groups_it(language, number):
    catalogue.set_language(language)
    assert catalogue.localised(number) == format_decimal(number, locale=language)
