import gc
import os
import sys
from functools import lru_cache
from types import SimpleNamespace
from uuid import uuid4

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LC_ALL="C.UTF-8", LANGUAGE="en")
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each child process compiles the package again.
os.environ.pop("PYTHONUNBUFFERED", None)  # It would hide a missing flush.

import pytest
from driver import Driver

from hanoi.language import catalogue
from hanoi.running import level_code, runner
from hanoi.store.database.location import default_path
from hanoi.ui.board import solids
from hanoi.ui.toolkit.drawing import fitting, fonts, sprites

# The game keeps the sprites of one size and theme, but the tests go through many again and again.
for module in fitting, fonts, solids, sprites:
    for name, function in list(vars(module).items()):
        if hasattr(function, "cache_info") and (size := function.cache_info().maxsize):
            setattr(module, name, lru_cache(maxsize=12 * size)(function.__wrapped__))


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    usable_cores = yield
    return usable_cores + 1  # One more, since some tests only wait for a time limit.


def pytest_collection_finish():
    gc.freeze()  # Or each full collection goes through all the modules and tests again.
    gc.set_threshold(50_000)  # As the command does.


@pytest.fixture(autouse=True)
def isolated(tmp_path_factory, monkeypatch):
    """Most tests store nothing, so the data's folder is only named."""
    monkeypatch.setenv("HANOI_DATA_DIR", str(tmp_path_factory.getbasetemp() / uuid4().hex))
    catalogue.set_language("en")


@pytest.fixture
def low_limits(monkeypatch):
    """For programs that never end, where it is not a limit's size that is tested."""
    monkeypatch.setattr(runner, "_MOST_EVENTS", 20_000)
    monkeypatch.setattr(runner, "_USUAL_OUTPUT", 50_000)
    monkeypatch.setattr(runner, "_HEAD_OF_A_FLOOD", 50_000)
    monkeypatch.setattr(level_code, "_SECONDS_A_CASE", 0.5)


@pytest.fixture
def open_game():
    """Opens windows under the dummy driver, and closes them after the test."""
    drivers = []

    def open_one(*args, paints=False, **settings):
        drivers.append(Driver(*args, paints=paints, **settings))
        return drivers[-1]

    yield open_one
    for driver in drivers:
        driver.close()


@pytest.fixture
def path(isolated):
    """The data file, in a folder that exists."""
    default_path().parent.mkdir()
    return default_path()


@pytest.fixture
def ui(open_game, path):
    return open_game(3, data=path)


@pytest.fixture
def choose_file(monkeypatch):
    """Does something that opens the system's dialog, and answers that with a path."""

    def choose(ui, path, action):
        names = "open_file", "save_file", "choose_folder"
        dialogs = SimpleNamespace(**dict.fromkeys(names, lambda title: str(path)))
        monkeypatch.setitem(sys.modules, "crossfiledialog", dialogs)
        action()
        while ui.navigator.file_dialog._thread:
            ui.step()

    return choose
