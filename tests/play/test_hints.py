"""Checks every subgoal of every hint against a plain search, and checks the hints' words."""

from itertools import pairwise

import oracle
import pytest

from hanoi.core import ADJACENT, CLASSIC, CYCLIC, FOUR_PEGS, Puzzle
from hanoi.play.hints import Hint
from hanoi.play.subgoals import subgoals


def assert_on_a_shortest_way(puzzle, distances):
    """Check that each subgoal is on a shortest solution, and is due before the previous one."""
    start = puzzle.start
    total = distances[start][puzzle.goal]
    moves_before = []
    for move, _, waiting in subgoals(puzzle):
        before = waiting + start[move.disk - 1 :]
        after = oracle.play(before, move.source, move.target, puzzle.rules.name)
        assert before[move.disk - 1] != move.target
        assert after[move.disk - 1] == move.target
        assert distances[start][before] + 1 + distances[after][puzzle.goal] == total
        moves_before.append(distances[start][before])
    assert all(later > earlier for later, earlier in pairwise(moves_before))
    assert moves_before[-1] == 0


@pytest.mark.parametrize(
    "rules",
    [CLASSIC, CYCLIC, ADJACENT, pytest.param(FOUR_PEGS, marks=pytest.mark.slow)],
    ids=lambda rules: rules.name,
)
def test_from_any_position_to_any_goal(rules):
    positions = oracle.positions(3, rules.pegs)
    distances = {start: oracle.distances_from(start, rules.name) for start in positions}
    for goal in positions:
        for start in set(positions) - {goal}:
            assert_on_a_shortest_way(Puzzle(start, goal, rules), distances)


def test_a_taller_tower_on_four_pegs():
    class Distances(dict):
        def __missing__(self, start):
            return self.setdefault(start, oracle.distances_from(start, "four-pegs"))

    assert_on_a_shortest_way(Puzzle.tower(6, rules=FOUR_PEGS), Distances())


@pytest.mark.parametrize(
    ("start", "goal", "words"),
    [
        ("BBA", "CCC", "Move disk 3 from A to C. Nothing is in its way."),
        ("AAC", "CCC", "Disk 2 must reach C, so disk 1 must wait on B. Can you move disk 1"),
        ("CCA", "AAC", "Move disk 3 from A to B. That is a stop on its way to C."),
        ("ABBA", "CCCC", "Disk 4 must reach C, so disks 1 to 3 must wait on B. Disks 2 to 3 are"),
    ],
)
def test_the_words(start, goal, words):
    hint = Hint.first(Puzzle(start, goal))
    assert f"{hint.headline} {hint.detail}".startswith(words)
