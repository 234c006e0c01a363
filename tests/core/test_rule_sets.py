"""Checks the solver under every rule set, against a plain search and against published numbers."""

from functools import cache
from itertools import product

import oracle
import pytest

from hanoi.core import ADJACENT, CYCLIC, FOUR_PEGS, Board, IllegalMove, Puzzle, count, solve
from hanoi.core.rules import RULES

THREE_PEG_RULES = ["classic", "cyclic", "adjacent"]
each_rule_set = pytest.mark.parametrize("rules", RULES.values(), ids=RULES)

# Each sequence has the fewest moves that take 1, 2, 3, … disks from A to the given peg.
PUBLISHED = {
    "OEIS A007664": (FOUR_PEGS, "D", "1 3 5 9 13 17 25 33 41 49 65 81 97 113 129"),
    "OEIS A005665": (
        CYCLIC,
        "B",
        "1 5 15 43 119 327 895 2447 6687 18271 49919 136383 372607 1017983 2781183",
    ),
    "OEIS A005666": (
        CYCLIC,
        "C",
        "2 7 21 59 163 447 1223 3343 9135 24959 68191 186303 508991 1390591 3799167",
    ),
    "OEIS A024023": (
        ADJACENT,
        "C",
        "2 8 26 80 242 728 2186 6560 19682 59048 177146 531440 1594322 4782968 14348906",
    ),
}


def checked_plan(puzzle):
    """Return the solver's plan, after checking with the oracle that it is legal and solves."""
    plan = solve(puzzle)
    position = puzzle.start
    for number, move in enumerate(plan, 1):
        assert position.index(move.source) + 1 == move.disk
        position = oracle.play(position, move.source, move.target, puzzle.rules.name)
        assert plan.move(number) == move
        assert plan.position(number) == position
    assert position == puzzle.goal
    return plan


@pytest.mark.parametrize(
    ("rules_name", "disks"),
    [
        *product(RULES, [1, 2]),
        *product(THREE_PEG_RULES, [3]),
        *(pytest.param(name, 4, marks=pytest.mark.slow) for name in THREE_PEG_RULES),
        pytest.param("four-pegs", 3, marks=pytest.mark.slow),
    ],
)
def test_every_pair_of_positions_against_search(rules_name, disks):
    rules = RULES[rules_name]
    positions = oracle.positions(disks, rules.pegs)
    distances = {start: oracle.distances_from(start, rules.name) for start in positions}
    for goal in positions:
        for start in positions:
            puzzle = Puzzle(start, goal, rules)
            assert checked_plan(puzzle).length == distances[start][goal]
            assert count(puzzle) == distances[start][goal]


@pytest.mark.slow
@pytest.mark.parametrize("goal", ["DDDDDDD", "ABDCCAB"])
def test_a_table_with_large_disks_against_search(goal):
    for start, distance in oracle.distances_from(goal, "four-pegs").items():
        assert count(Puzzle(start, goal, FOUR_PEGS)) == distance


@pytest.mark.slow
def test_the_largest_table_agrees_with_frame_stewart():
    checked_plan(Puzzle("B" + "A" * 11, "D" * 12, FOUR_PEGS))
    # A tower of 12 disks takes 81 moves, so the best first move leaves 80.
    first_steps = [count(Puzzle(peg + "A" * 11, "D" * 12, FOUR_PEGS)) for peg in "BCD"]
    assert min(first_steps) == 81 - 1


@pytest.mark.parametrize("source", PUBLISHED)
def test_published_sequences(source):
    rules, goal, terms = PUBLISHED[source]
    counts = [count(Puzzle("A" * n, goal * n, rules)) for n in range(1, 16)]
    assert counts == [*map(int, terms.split())]


@cache
def frame_stewart_counts():
    """Return the fewest moves on four pegs for 0 to 1,000 disks, by trying each sensible split."""
    best = [0]
    for n in range(1, 1001):
        best.append(min(2 * best[k] + 2 ** (n - k) - 1 for k in range(max(0, n - 60), n)))
    return best


def test_towers_on_four_pegs_agree_with_their_recurrence():
    counts = [count(Puzzle.tower(disks, rules=FOUR_PEGS)) for disks in range(1, 100)]
    assert counts == frame_stewart_counts()[1:100]


@pytest.mark.slow
def test_the_tallest_tower_on_four_pegs():
    assert count(Puzzle.tower(1000, rules=FOUR_PEGS)) == frame_stewart_counts()[1000]


def test_the_plan_for_a_tall_tower_on_four_pegs_is_legal_and_shortest():
    assert checked_plan(Puzzle.tower(30, rules=FOUR_PEGS)).length == frame_stewart_counts()[30]


def test_the_tallest_tower_under_the_adjacent_rules():
    assert count(Puzzle.tower(1000, rules=ADJACENT)) == 3**1000 - 1


def test_the_tallest_tower_under_the_cyclic_rules():
    # These count the moves that take a tower one peg, and two pegs, round the circle.
    one_peg = two_pegs = 0
    for _ in range(1000):
        one_peg, two_pegs = 2 * two_pegs + 1, 2 * two_pegs + one_peg + 2
    assert count(Puzzle.tower(1000, rules=CYCLIC)) == two_pegs


@each_rule_set
def test_the_board_refuses_what_the_oracle_refuses(rules):
    for position in oracle.positions(3, rules.pegs):
        for source, target in oracle.positions(2, rules.pegs):
            try:
                result = Board(position, rules).move(source, target).position
            except IllegalMove:
                result = None
            assert result == oracle.play(position, source, target, rules.name)


def test_a_seed_gives_the_same_puzzle_in_every_release():
    assert Puzzle.scrambled(7, 42) == Puzzle("CACCCCA", "CCCBAAC")
    assert Puzzle.scrambled(9, "class7", rules=FOUR_PEGS) == Puzzle(
        "DBDABDADB", "CDBADACBD", FOUR_PEGS
    )


@each_rule_set
@pytest.mark.parametrize("disks", [1, 2, 3, pytest.param(6, marks=pytest.mark.slow)])
def test_a_scramble_is_never_trivial(rules, disks):
    for seed in range(60):
        assert count(Puzzle.scrambled(disks, seed, rules=rules)) >= disks
