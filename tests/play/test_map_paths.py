"""Checks the path that the Map draws against the positions that the game went through."""

from itertools import pairwise
from random import Random

import pytest
from games import wander

from hanoi.core import Puzzle
from hanoi.play.map_paths import WalkedEdges
from hanoi.play.timeline import Timeline


@pytest.mark.parametrize("hidden", [2, 5])
def test_the_way_taken_equals_the_timeline_replayed(hidden):
    random = Random(2)
    timeline = Timeline(Puzzle.tower(8))
    walked_edges = WalkedEdges()
    for turn in range(10):
        timeline.replace_moves_ahead(
            timeline.shortest_solution_from_here()
            if turn % 2
            else wander(timeline.position, 200, random)
        )
        timeline.seek(random.randint(0, timeline.length))
        nodes = [timeline.position_after(k)[hidden:] for k in range(timeline.cursor + 1)]
        walked_edges.follow(timeline)
        expected = {(before, after) for before, after in pairwise(nodes) if before != after}
        assert set(walked_edges.up_to(timeline.cursor, hidden)) == expected
