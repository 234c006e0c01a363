"""Checks the timeline against a plain list of moves, and its costs against a plain search."""

from itertools import pairwise
from random import Random

import oracle
import pytest
from games import wander

from hanoi.core import Puzzle
from hanoi.play.timeline import Timeline


@pytest.mark.parametrize("seed", range(8))
def test_it_behaves_like_a_plain_list_with_a_cursor(seed):
    random = Random(seed)
    timeline = Timeline(Puzzle.tower(8))
    moves = []
    # A segment holds 128 moves, so the numbers are chosen to fall on and around that boundary.
    for _ in range(40):
        timeline.seek(random.choice([len(moves), 128, 0, random.randint(0, len(moves))]))
        steps = random.choice([0, 1, 127, 128, 300])
        ahead = random.choice(
            [timeline.shortest_solution_from_here(), list(wander(timeline.position, steps, random))]
        )
        moves[timeline.cursor :] = ahead
        timeline.replace_moves_ahead(ahead)
        assert timeline.length == len(moves)
    position = "A" * 8
    for number, move in enumerate(moves, 1):
        position = oracle.play(position, move.source, move.target)
        timeline.seek(number)
        assert timeline.move(number) == move
        assert timeline.position == position


def test_to_go_and_costs_against_search():
    distance = oracle.distances_from("CCCCC")
    timeline = Timeline(Puzzle.tower(5))
    random = Random(1)
    for _ in range(6):
        timeline.seek(random.randint(0, timeline.length))
        timeline.replace_moves_ahead(list(wander(timeline.position, 150, random)))
        left = [distance[timeline.position_after(k)] for k in range(timeline.length + 1)]
        costs = [now + 1 - before for before, now in pairwise(left)]
        assert [timeline.wasted_by_move(k + 1) for k in range(timeline.length)] == costs
        assert timeline.fewest_moves_left == left[timeline.cursor]
        detours = timeline.detours()
        assert all(cost == sum(costs[begin:end]) for begin, end, cost in detours)
        assert sum(cost for *_, cost in detours) == sum(costs)
