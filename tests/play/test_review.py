"""Checks the review of a game with a few random moves against a plain search."""

from random import Random

import oracle
import pytest
from games import wander

from hanoi.core import Puzzle
from hanoi.play.review import review
from hanoi.play.timeline import Timeline


@pytest.mark.parametrize("seed", range(20))
def test_a_review_against_search(seed):
    random = Random(seed)
    timeline = Timeline(Puzzle.tower(4))
    timeline.replace_moves_ahead(timeline.shortest_solution_from_here())
    timeline.seek(random.randrange(12))
    timeline.replace_moves_ahead(list(wander(timeline.position, 3, random)))
    timeline.seek(timeline.length)
    timeline.replace_moves_ahead(timeline.shortest_solution_from_here())
    timeline.seek(timeline.length)

    result = review(timeline)
    distance = oracle.distances_from("CCCC")
    to_go = [distance[timeline.position_after(k)] for k in range(timeline.length + 1)]
    wasteful = [k for k in range(1, len(to_go)) if to_go[k] >= to_go[k - 1]]
    assert result.curve == list(enumerate(to_go))
    assert [k for k, _ in result.detours] == [k for k in wasteful if k - 1 not in wasteful]
    assert result.first_detour == next(iter(wasteful), None)
