"""This test sends random events to the game, and checks that it stays consistent."""

import pytest
import stress


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_random_events_leave_the_game_sound(seed, tmp_path):
    assert len(stress.run(seed, 1500, tmp_path)) >= 8
