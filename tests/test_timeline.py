from random import Random

import oracle
import pytest

from hanoi.core import Board, Puzzle
from hanoi.play.timeline import Timeline


def wander(position, steps, random):
    for _ in range(steps):
        route, there = random.choice(list(oracle.neighbours(position).items()))
        yield Board(position).validate(*route)
        position = there


@pytest.mark.parametrize("seed", range(8))
def test_it_behaves_like_a_plain_list_with_a_cursor(seed):
    random, timeline, moves = Random(seed), Timeline(Puzzle.tower(8)), []
    for _ in range(40):
        timeline.seek(random.choice([len(moves), 128, 0, random.randint(0, len(moves))]))
        steps = random.choice([0, 1, 127, 128, 300])
        ahead = random.choice([timeline.plan(), list(wander(timeline.position, steps, random))])
        moves[timeline.cursor :] = ahead
        timeline.branch(ahead)
        assert timeline.length == len(moves)
    position = "A" * 8
    for number, move in enumerate(moves, 1):
        position = oracle.play(position, move.source, move.target)
        timeline.seek(number)
        assert (timeline.move(number), timeline.position) == (move, position)
