"""These tests give the checker lines in which a sign, a name or a title is easy to misread."""

import pytest
from checking.test_checker import OPTIMAL, THREE, gist, write

from hanoi.checking.text.trailing_board import text_before_board
from hanoi.core import check


@pytest.mark.parametrize("bullet", "🔄🔁⬆⬇➡")
def test_a_symbol_at_the_start_of_a_line_is_a_bullet(bullet):
    assert gist(write(THREE, bullet + " Move disk {d} from {s} to {t}")) == OPTIMAL


def test_a_symbol_with_no_direction_between_the_pegs_is_refused():
    assert check(write(THREE, "{s} 🔄 {t}")).verdict == "unreadable"


@pytest.mark.parametrize("zone", ["Z", "+01:00", "-05:00", "-0500"])
def test_a_time_zone_is_not_part_of_the_move(zone):
    shape = "2026-12-25T09:30:0{k}" + zone + " {d} {s} {t}"
    assert gist(write(THREE, shape, "123")) == OPTIMAL


def test_a_given_name_is_not_found_inside_a_word_in_capitals():
    lines = write(THREE, "MOVE DISK {d} FROM {s} TO {t}", ["S", "T", "AUX"])
    assert gist(lines, pegs="S,T,Aux") == OPTIMAL


def test_a_pattern_does_not_merge_pegs_that_end_in_the_same_number():
    lines = write(THREE, "{s} gives {t}", ["a1", "b1", "c1"])
    assert check(lines, pattern="{from} gives {to}").verdict == "unreadable"
    assert gist(lines, pattern="{from} gives {to}", pegs="a1,b1,c1") == OPTIMAL


@pytest.mark.parametrize(
    "title",
    ["Disks go to the right, starting from the left", "Move 3 disks to peg 3, starting from peg 1"],
)
def test_a_title_with_a_comma_is_not_the_header_of_a_table(title):
    assert gist([title, *write(THREE, "{s} {t}", "123")]) == OPTIMAL


@pytest.mark.parametrize("header", ["Moved to peg,Moved from peg", "To (target),From (source)"])
def test_a_header_may_explain_its_columns(header):
    assert gist([header, *write(THREE, "{t},{s}", "123")]) == OPTIMAL


@pytest.mark.parametrize("prompt", ["How many disks? (1-8): 3", "How many disks? [max 3]: 3"])
def test_a_hint_and_a_typed_answer_are_not_a_move(prompt):
    assert gist([prompt, *write(THREE, "{s} {t}", "123")]) == OPTIMAL


def test_a_move_with_a_colon_may_follow_a_prompt():
    assert gist("How many disks? " + "\n".join(write(THREE, "{s}:{t}", "123"))) == OPTIMAL


def test_messages_do_not_take_a_pegs_name_from_inside_another_word():
    lines = write(THREE, "Send disk {d} from {s} to {t}", ["Start", "Spare", "End"])
    assert "End = C" in check(lines).message


def test_a_board_with_long_labels_is_dropped_after_a_move():
    line = "A -> C source: [3, 2] auxiliary: [] destination: [1]"
    assert text_before_board(line) == "A -> C"
