"""These tests play the game in a real window, with real keys and a real pointer."""

import json
import os
import shutil
from fractions import Fraction

import pytest
from desktop import PROGRAMS, Desktop, until
from processes import sql

from hanoi.store.database.location import default_path
from hanoi.store.store import Store

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        not os.environ.get("CI") and not all(map(shutil.which, PROGRAMS)),
        reason=f"needs {', '.join(PROGRAMS)}",
    ),
]


@pytest.fixture(scope="module")
def display():
    with Desktop() as desktop:
        yield desktop.env["DISPLAY"]


@pytest.fixture
def desktop(display):
    with Desktop(display=display) as desktop:
        desktop.run("setxkbmap", "us")
        yield desktop


def test_a_whole_game_by_mouse_and_keys(desktop):
    game, window = desktop.open_game("--panel", "none")
    xdotool = desktop.xdotool

    def titled(ending):
        return until(lambda: xdotool("getwindowname", window) == f"Tower of Hanoi – {ending}")

    def over(peg):
        return "mousemove", "--window", window, width * (2 * "ABC".index(peg) + 1) // 6, 350

    width, height = desktop.size_of(window)
    assert width <= 1366
    assert height <= 768 - 80
    xdotool(*over("A"), "click", 1, *over("C"), "click", 1)
    xdotool(*over("A"), "mousedown", 1, *over("B"), "mouseup", 1)
    assert titled("3 disks – move 2")
    xdotool("key", "3", "2", "ctrl+z", "ctrl+y", "a")
    xdotool(*over("C"), "click", 1)
    xdotool("type", "212313")
    assert titled("3 disks – move 7 – solved")

    xdotool("key", "Escape", "plus", "F11")
    assert titled("4 disks – move 0")
    assert until(lambda: desktop.size_of(window) == (1366, 768))
    xdotool("key", "ctrl+q")
    assert game.wait(30) == 0
    assert game.stderr.read() == b""


def test_a_move_reaches_the_audio_device(desktop, tmp_path):
    heard = tmp_path / "sound.raw"
    desktop.env.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(heard))
    desktop.open_game()
    desktop.xdotool("type", "13")
    assert until(lambda: heard.exists() and any(heard.read_bytes()))


def stored(name):
    return getattr(Store(default_path()).read_settings(), name)


# X11's key codes, pressed as they lie on each keyboard. 50 is Shift, and 108 is AltGr.
KEYS = {
    "us": {"+": [50, 21], "-": [20], "[": [34], "]": [35], "?": [50, 61]},
    "de": {"+": [35], "-": [61], "[": [108, 17], "]": [108, 18], "?": [50, 20]},
    "fr": {"+": [50, 21], "-": [15], "[": [108, 14], "]": [108, 20], "?": [50, 58]},
    "ch": {"+": [50, 10], "-": [61], "[": [108, 34], "]": [108, 35], "?": [50, 20]},
}


@pytest.mark.parametrize("layout", KEYS)
def test_the_symbols_on_real_layouts(desktop, layout):
    desktop.run("setxkbmap", layout)
    _, window = desktop.open_game("--mute")

    def press(*symbols):
        for symbol in symbols:
            desktop.xdotool("key", "+".join(map(str, KEYS[layout][symbol])))

    def titled(ending):
        return until(lambda: desktop.xdotool("getwindowname", window).endswith(ending))

    press(*"++-]][")
    assert titled("4 disks – move 0")
    assert until(lambda: stored("speed") == Fraction(1000, 3))
    press(*"?+?")  # The help is open for the plus.
    desktop.xdotool("key", f"37+{KEYS[layout]['-'][0]}", "10", "12")  # With Ctrl; pegs 1, 3.
    assert titled("4 disks – move 1")


@pytest.mark.parametrize(("layout", "name"), [("us", "rose"), ("ru", "Катя"), ("de", "Özil")])
def test_a_name_typed_with_real_keys(desktop, layout, name):
    desktop.run("setxkbmap", layout)
    desktop.open_game("--disks", "1", "--mute")
    desktop.xdotool("key", "10", "12")
    assert until(lambda: stored("was_asked_name"))
    desktop.xdotool("type", name)
    assert until(lambda: stored("name") == name)


def test_a_maximised_window_comes_back_maximised_and_knows_its_normal_size(desktop):
    def toggle_maximised(window):
        desktop.run("wmctrl", "-ir", window, "-b", "toggle,maximized_vert,maximized_horz")

    game, window = desktop.open_game()
    desktop.xdotool("windowsize", window, 900, 600)
    assert until(lambda: stored("window") == (900, 600))
    toggle_maximised(window)
    assert until(lambda: stored("maximised"))
    desktop.xdotool("key", "ctrl+q")
    assert game.wait(30) == 0

    game, window = desktop.open_game()
    assert until(lambda: desktop.size_of(window)[0] == 1366)
    toggle_maximised(window)
    assert until(lambda: desktop.size_of(window) == (900, 600))
    assert until(lambda: not stored("maximised"))
    assert stored("window") == (900, 600)


def code_in(path):
    return [json.loads(body)["code"] for (body,) in sql(path, "SELECT body FROM drafts")]


# X key codes, of which a list is held together. 108 is AltGr, and 21 and 34 are dead keys.
TYPED_ON = {
    "de": ([[108, 17], [108, 18], [108, 24], [29], [47], [21], [26]], "[]@zöé"),
    "fr": ([[108, 12], [108, 14], [24], [11], [34], [26]], "#[aéê"),
    "ru": ([[27], [43], [50, 15]], "кр:"),
}


@pytest.mark.parametrize("layout", TYPED_ON)
def test_the_editor_types_what_is_on_the_keys(desktop, layout, path):
    presses, expected = TYPED_ON[layout]
    desktop.run("setxkbmap", layout)
    desktop.open_game("--level", "8.1", "--mute")
    desktop.xdotool("key", "ctrl+shift+Home")  # Typing then replaces the code.
    *keys, last_key = ("+".join(map(str, codes)) for codes in presses)

    # The caret moves while a dead key waits for its letter.
    desktop.xdotool("key", "--delay", 0, *keys)
    assert until(lambda: code_in(path) == [expected[:-1]], 10), code_in(path)
    desktop.xdotool("key", last_key)
    assert until(lambda: code_in(path) == [expected], 10), code_in(path)


# These are X key codes. 37 is Ctrl, 50 is Shift, 64 is Alt, and 10 to 12 are the digits 1 to 3.
# 38 is A, 52 is Z, 21 is "=", 118 is Insert, and 119 is Delete. 79 to 91 are on the number pad.
EDITS = {
    "shortcuts": ("ru", "37+38 10 65 11 37+52 37+21 64+41 12", "1 3"),
    "number pad": ("us", "37+38 10 11 12 83 83 91 79 85 12 87 10", "1331"),
    "clipboard": ("us", "37+38 10 11 50+113 37+118 37+38 50+118 50+118 10 50+113 50+119", "22"),
}


@pytest.mark.parametrize("name", EDITS)
def test_the_editor_obeys_real_keys(desktop, name, path):
    layout, keys, expected = EDITS[name]
    desktop.run("setxkbmap", layout)
    desktop.open_game("--level", "8.1", "--mute")
    desktop.xdotool("key", *keys.split())
    assert until(lambda: code_in(path) == [expected], 10), code_in(path)
