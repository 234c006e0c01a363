from itertools import pairwise
from random import Random

import pytest
from games import wander

from hanoi.core import Puzzle
from hanoi.play.timeline import Timeline
from hanoi.play.trail import Trail


@pytest.mark.parametrize("hidden", [2, 5])
def test_the_way_taken_equals_the_timeline_replayed(hidden):
    random, timeline, trail = Random(2), Timeline(Puzzle.tower(8)), Trail()
    for turn in range(10):
        timeline.branch(timeline.plan() if turn % 2 else wander(timeline.position, 200, random))
        timeline.seek(random.randint(0, timeline.length))
        places = [timeline.position_after(k)[hidden:] for k in range(timeline.cursor + 1)]
        trail.follow(timeline)
        assert set(trail.walked(timeline.cursor, hidden)) == {
            e for e in pairwise(places) if e[0] != e[1]
        }
