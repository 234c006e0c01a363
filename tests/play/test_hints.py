import pytest

from hanoi.core import Puzzle, solve
from hanoi.play import hints


@pytest.mark.parametrize(
    ("start", "goal", "reason"),
    [
        ("BBA", "CCC", "Disk 3 has to reach C, and nothing is in its way"),
        ("AAC", "CCC", "Disk 2 has to reach C, so disk 1 must first go to B"),
        ("CCA", "AAC", "Disk 3 has to reach C by way of B, and nothing is in its way"),
    ],
)
def test_reasons(start, goal, reason):
    puzzle = Puzzle(start, goal)
    assert str(hints.explain(puzzle, solve(puzzle))).startswith(reason)
