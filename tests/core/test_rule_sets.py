import oracle
import pytest
from games import each_rule_set

from hanoi.core import ADJACENT, CYCLIC, FOUR_PEGS, Board, IllegalMove, Puzzle, count, solve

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


def follow(puzzle):
    """Where the plan ends by the oracle's rules, and its length."""
    plan, position = solve(puzzle), puzzle.start
    for number, move in enumerate(plan, 1):
        assert position.index(move.source) + 1 == move.disk
        position = oracle.play(position, move.source, move.target, puzzle.rules.name)
        assert (plan.move(number), plan.position(number)) == (move, position)
    return position, plan.length


@each_rule_set
@pytest.mark.parametrize("disks", [1, 2, 3, 4])
def test_every_pair_of_positions_against_search(rules, disks):
    disks = min(disks, 3) if len(rules.pegs) == 4 else disks
    positions = oracle.positions(disks, rules.pegs)
    distances = {start: oracle.distances_from(start, rules.name) for start in positions}
    for goal in positions:
        for start in positions:
            puzzle = Puzzle(start, goal, rules)
            assert follow(puzzle) == (goal, distances[start][goal]) == (goal, count(puzzle))


@pytest.mark.parametrize("goal", ["DDDDDDD", "ABDCCAB"])
def test_a_table_with_large_disks_against_search(goal):
    for start, distance in oracle.distances_from(goal, "four-pegs").items():
        assert count(Puzzle(start, goal, FOUR_PEGS)) == distance


def test_the_largest_table_agrees_with_frame_stewart():
    assert follow(Puzzle("B" + "A" * 11, "D" * 12, FOUR_PEGS))[0] == "D" * 12
    first_steps = [count(Puzzle(peg + "A" * 11, "D" * 12, FOUR_PEGS)) for peg in "BCD"]
    assert min(first_steps) == 81 - 1


@pytest.mark.parametrize("source", PUBLISHED)
def test_published_sequences(source):
    rules, goal, terms = PUBLISHED[source]
    counts = [count(Puzzle("A" * n, goal * n, rules)) for n in range(1, 16)]
    assert counts == [*map(int, terms.split())]


def test_tall_towers_against_their_recurrences():
    best, one_step, two_steps = [0], 0, 0
    for n in range(1, 1001):
        best.append(min(2 * best[k] + 2 ** (n - k) - 1 for k in range(max(0, n - 60), n)))
        one_step, two_steps = 2 * two_steps + 1, 2 * two_steps + one_step + 2
    for n in *range(1, 100), 1000:
        assert count(Puzzle.tower(n, rules=FOUR_PEGS)) == best[n]
    assert follow(Puzzle.tower(30, rules=FOUR_PEGS)) == ("D" * 30, best[30])
    assert count(Puzzle.tower(1000, rules=ADJACENT)) == 3**1000 - 1
    assert count(Puzzle.tower(1000, rules=CYCLIC)) == two_steps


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
def test_a_scramble_is_never_trivial(rules):
    for disks in 1, 2, 3, 6:
        assert all(count(Puzzle.scrambled(disks, seed, rules=rules)) >= disks for seed in range(60))
