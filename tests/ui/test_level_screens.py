"""These tests check what is drawn around a level of the Journey."""

import pytest
from course import enter, play_through

from hanoi.journey.course import FINAL_LEVELS
from hanoi.journey.tiles.function import Gap
from hanoi.ui.screens.journey.function_wording import split_after_gaps
from hanoi.ui.screens.journey.map_screen import JourneyMapScreen


@pytest.mark.parametrize("id", ["2.1", "7.1", "8.1"])
def test_a_button_leads_from_a_level_back_to_the_map(ui, id):
    enter(ui, id)
    assert "All levels" in ui.words()
    ui.click("all-levels")
    assert isinstance(ui.navigator.screen, JourneyMapScreen)


@pytest.mark.slow
def test_the_end_of_the_course_says_which_stars_it_counts(ui):
    for level in FINAL_LEVELS:
        enter(ui, level.id)
        play_through(ui, level.id)
    assert "of 75 stars on the road." in ui.words()


def test_a_sentence_that_begins_with_a_gap_is_still_split_after_its_gaps():
    pieces = [Gap.MOVE_FROM, " to ", Gap.MOVE_TO, " goes the disk"]
    phrases = [[Gap.MOVE_FROM], [" to ", Gap.MOVE_TO], [" goes the disk"]]
    assert split_after_gaps(pieces) == phrases
