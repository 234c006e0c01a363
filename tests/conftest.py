"""Sets up the environment of all tests, and defines the fixtures that several folders share.

The tests of `hanoi.core` must run without pygame, so this file imports it only inside a fixture.
"""

import os
import sys
from contextlib import ExitStack
from types import SimpleNamespace
from uuid import uuid4

import processes
import pytest

from hanoi.language import catalogue
from hanoi.running import level_code, runner
from hanoi.store.database.location import default_path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LC_ALL="C.UTF-8", LANGUAGE="en")
os.environ.pop("PYTHONUNBUFFERED", None)  # This variable would hide a missing flush.


@pytest.fixture(autouse=True)
def isolated(tmp_path_factory, monkeypatch):
    """Start each test in English, with a data folder of its own that does not exist yet."""
    monkeypatch.setenv("HANOI_DATA_DIR", str(tmp_path_factory.getbasetemp() / uuid4().hex))
    catalogue.set_language("en")


@pytest.fixture(autouse=True)
def no_child_left_running():
    """Kill the processes of `processes.child` after each test, even if the test timed out."""
    yield
    processes.kill_children()


@pytest.fixture
def low_limits(monkeypatch):
    """Lower the limits on a student's program, so that an endless one is stopped soon."""
    monkeypatch.setattr(runner, "_MOST_EVENTS", 20_000)
    monkeypatch.setattr(runner, "_BASIC_BYTES_ALLOWED", 50_000)
    monkeypatch.setattr(runner, "_BYTES_KEPT_OF_EXCESS_OUTPUT", 50_000)
    monkeypatch.setattr(level_code, "_SECONDS_PER_CASE", 0.5)


@pytest.fixture
def open_game():
    """Return a function that opens the game in an invisible window until the test ends."""
    from driver import Driver

    with ExitStack() as cleanup:

        def open_one(*args, **settings):
            driver = Driver(*args, **settings)
            cleanup.callback(driver.close)
            return driver

        yield open_one


@pytest.fixture
def path(isolated):
    """Create the data folder, and return the path of the data file in it."""
    default_path().parent.mkdir()
    return default_path()


@pytest.fixture
def ui(open_game, path):
    """Return the driver of a new game with three disks."""
    return open_game(3, data=path)


@pytest.fixture
def choose_file(monkeypatch):
    """Return a function that calls `action` and picks `path` in the file dialog that opens."""

    def choose(ui, path, action):
        def answer(title):
            return str(path)

        dialogs = SimpleNamespace(open_file=answer, save_file=answer, choose_folder=answer)
        monkeypatch.setitem(sys.modules, "crossfiledialog", dialogs)
        action()
        while ui.navigator.file_dialog._thread:
            ui.step()

    return choose
