"""Tests how many stars a win by hand earns."""

import pytest

from hanoi.play.stars import stars_for


@pytest.mark.parametrize(
    ("moves", "minimum", "assists", "stars"),
    [
        (7, 7, [], 3),
        (7, 7, ["hint"], 2),
        (9, 7, [], 2),
        (9, 7, ["hint"], 2),
        (10, 7, [], 1),
        (10, 8, [], 2),
        (11, 8, [], 1),
        (7, 7, ["solver"], 1),
        (7, 7, ["hint", "panel"], 1),
    ],
)
def test_stars(moves, minimum, assists, stars):
    assert stars_for(moves, minimum, assists) == stars
