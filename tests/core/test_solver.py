"""Tests the solver under the classic rules, and runs the examples in the documentation."""

import doctest
from itertools import islice
from pathlib import Path
from random import Random

import oracle
import pytest

from hanoi.core import Puzzle, PuzzleError, count, solve

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("disks", range(1, 11))
def test_a_tower_is_solved_as_in_the_textbook(disks):
    assert list(solve(disks)) == oracle.textbook(disks)
    assert count(disks) == len(oracle.textbook(disks))


@pytest.mark.parametrize(
    ("start", "goal", "distance"),
    [("AA", "CC", 3), ("CCA", "AAC", 5), ("AA", "BB", 3)],
    ids=["CSES 2165", "Luogu P1242", "UPenn CIS 194"],
)
def test_published_distances(start, goal, distance):
    assert solve(Puzzle(start, goal)).length == distance


def test_published_positions_from_qlu_p2541():
    assert solve(3).position(5) == "ABC"
    assert solve(6).position(5) == "ACBAAA"


def test_64_disks_are_solved_lazily():
    plan = solve(64)
    assert plan.length == 18_446_744_073_709_551_615
    assert list(islice(plan, 15)) == oracle.textbook(4)
    assert plan.move(2**63) == (64, "A", "C")


def test_the_moves_for_1000_disks_can_be_counted():
    assert count(1000) == 2**1000 - 1


@pytest.mark.parametrize(("function", "disks"), [(solve, 65), (solve, 0), (count, 1001)])
def test_a_number_of_disks_out_of_range_is_refused(function, disks):
    with pytest.raises(PuzzleError, match="must be from 1 to"):
        function(disks)


def test_a_move_past_the_end_is_refused():
    with pytest.raises(PuzzleError, match="must be from 1 to"):
        solve(3).move(8)


@pytest.mark.parametrize("page", ["README.md", "docs/api.md"])
def test_the_examples_in_the_docs(page):
    result = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


def test_moves_asked_for_in_any_order_are_the_ones_played():
    random = Random(0)
    plan = solve(13)
    played = list(plan)
    for around in random.choices(range(1, len(played) - 40), k=300):
        for number in random.sample(range(around, around + 40), 8):
            assert plan.move(number) == played[number - 1]
