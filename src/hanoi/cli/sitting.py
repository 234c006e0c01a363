"""One sitting at the window: the stored session is opened before it, and closed after."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from hanoi.core import Puzzle
from hanoi.core.puzzle import DEFAULT_DISKS
from hanoi.language.catalogue import tr
from hanoi.play.game import Game
from hanoi.play.session import Session
from hanoi.store import recovery
from hanoi.store.autosave import Autosave
from hanoi.store.writer import Writer


def open_window(autosave: Autosave) -> None:
    from hanoi.ui import launch

    launch.play(autosave)


@contextmanager
def resumed(path: Path | None, **settings: Any) -> Iterator[Autosave]:
    """The stored session. Those `settings` that are not None hold for this run only."""
    loaded = recovery.load(path)
    given = {name: value for name, value in settings.items() if value is not None}
    game = loaded.current or Game(Puzzle.tower(DEFAULT_DISKS))
    session = Session(game, replace(loaded.settings, **given), loaded.dropped)
    writer = Writer(loaded.database, loaded.trouble)
    try:
        yield Autosave(session, writer)
    finally:
        if not writer.close():
            problem = tr("The last changes are not saved: the data file is locked.")
            print(f"hanoi: {problem}", file=sys.stderr)
