import os
import shutil

import pytest
from desktop import PROGRAMS, Desktop, until

pytestmark = pytest.mark.skipif(
    not os.environ.get("CI") and not all(map(shutil.which, PROGRAMS)),
    reason=f"needs {', '.join(PROGRAMS)}",
)


def test_a_whole_game_by_mouse_and_keys():
    with Desktop() as desktop:
        game, window = desktop.open_game("--panel", "none")
        xdotool = desktop.xdotool

        def size():
            return tuple(map(int, xdotool("getwindowgeometry", window).split()[-1].split("x")))

        def titled(ending):
            return until(lambda: xdotool("getwindowname", window) == f"Tower of Hanoi – {ending}")

        def over(peg):
            return "mousemove", "--window", window, width * (2 * "ABC".index(peg) + 1) // 6, 350

        width, height = size()
        assert width <= 1366
        assert height <= 768 - 80
        xdotool(*over("A"), "click", 1, *over("C"), "click", 1)
        xdotool(*over("A"), "mousedown", 1, *over("B"), "mouseup", 1)
        assert titled("3 disks – move 2")
        xdotool("key", "3", "2", "ctrl+z", "ctrl+y", "a")
        xdotool(*over("C"), "click", 1)
        xdotool("type", "212313")
        assert titled("3 disks – move 7 – solved")

        xdotool("key", "plus", "F11")
        assert titled("4 disks – move 0")
        assert until(lambda: size() == (1366, 768))
        xdotool("key", "ctrl+q")
        assert (game.wait(30), game.stderr.read()) == (0, b"")


def test_a_move_reaches_the_audio_device(tmp_path):
    """In a process of its own, since the game loads the mixer only with the first sound."""
    heard = tmp_path / "sound.raw"
    with Desktop() as desktop:
        desktop.env.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(heard))
        desktop.open_game()
        desktop.xdotool("type", "13")
        assert until(lambda: heard.exists() and any(heard.read_bytes()))
