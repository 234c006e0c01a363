"""A Journey that is carried between computers keeps the best of both, and piles nothing up."""

from unittest.mock import patch

import pytest

from hanoi.core.errors import HanoiError
from hanoi.editing.versions import DraftVersion
from hanoi.journey.journey_file import Journey, decode_journey, encode_journey
from hanoi.store.drafts import Draft
from hanoi.store.journeys import journey_of, merge_into
from hanoi.store.progress import EarnStars, Reset
from hanoi.store.store import Store


@pytest.fixture
def home():
    return Store(None)


@pytest.fixture
def school():
    return Store(None)


def write(store, code):
    Draft(store, "8.4").save({"code": code, "hints": 0, "passed": "", "before": ["", 0]})


def codes(store):
    return [version["code"] for version in Draft(store, "8.4").versions]


def file_of(store):
    return decode_journey(encode_journey(journey_of(store, store.player_key)), "a.hanoi")


def carry(source, target):
    merge_into(target, file_of(source), target.player_key)


def test_the_best_stars_stay(home, school):
    for store, stars in (home, (3, 1)), (school, (1, 2)):
        store.progress.change(EarnStars("1.1", stars[0]))
        store.progress.change(EarnStars("1.2", stars[1]))
    carry(home, school)
    assert school.progress.latest.level_stars == {"1.1": 3, "1.2": 2}


def test_the_newest_code_is_last_even_if_it_is_merged_twice(home, school):
    with patch("time.time", return_value=1000.0):
        write(home, "older")
    write(school, "newer")
    carry(home, school)
    carry(home, school)
    assert codes(school) == ["older", "newer"]


def test_carrying_to_and_fro_piles_up_no_versions(home, school):
    for week in range(4):
        write(home, f"home {week}")
        carry(home, school)
        write(school, f"school {week}")
        carry(school, home)
    assert codes(school) == ["school 3"]
    assert codes(home) == ["home 3", "school 3"]


def test_an_edit_keeps_code_that_was_written_separately(home, school):
    write(home, "a long evening's work")
    write(school, "x")
    carry(home, school)
    write(school, "xy")
    assert "a long evening's work" in codes(school)


def test_an_edit_is_newer_than_a_version_from_a_fast_clock(home, school):
    with patch("time.time", return_value=9e9):
        write(home, "first")
    carry(home, school)
    write(school, "second")
    carry(school, home)
    assert codes(home)[-1] == "second"


def test_a_file_brings_back_code_that_a_reset_cleared(home):
    write(home, "passed")
    home.progress.change(EarnStars("8.4", 3))
    journey = file_of(home)
    home.progress.change(Reset())
    assert file_of(home).work == []
    merge_into(home, journey, home.player_key)
    assert codes(home) == ["passed"]


def test_any_text_travels_unchanged(home, school):
    write(home, "汉 \ud83d \\ud83d \\\ud83d \x1b")
    carry(home, school)
    assert codes(school) == codes(home)


def test_unsaved_programs_stay_behind(home):
    Draft(home, "program '/home/ann/a.py'").save({"code": "private"})
    assert file_of(home).work == []


@pytest.mark.parametrize("ancestors", ["9be0", {"9be0": 1}])
def test_a_draft_whose_ancestors_are_not_a_list_is_damaged(ancestors):
    body = {"turns": "AB", "made": 1, "hinted": False}
    draft = DraftVersion("1.1", "5f1c", 0.0, [], body)
    journey = Journey("5f1c09d2", "Ann", {}, [draft])
    assert decode_journey(encode_journey(journey), "Ann.hanoi") == journey
    damaged = journey._replace(work=[draft._replace(ancestors=ancestors)])
    with pytest.raises(HanoiError):
        decode_journey(encode_journey(damaged), "Ann.hanoi")
