"""The programs whose edits are not yet in a file."""

from contextlib import suppress
from pathlib import Path
from tempfile import gettempdir
from typing import NamedTuple

from hanoi.play.game import new_id
from hanoi.store.database.errors import INVALID_DATA
from hanoi.store.drafts import Draft, items_with_drafts
from hanoi.store.store import Store

PREFIX = "program "  # Of a draft's item. The file's path follows, as `ascii` writes it.


class UnsavedProgram(NamedTuple):
    path: Path
    has_a_file: bool
    is_open: bool  # It was on the Code screen when the window was last closed.
    first_line: str


def item_for(path: Path) -> str:
    return PREFIX + ascii(str(path))


def unsaved_programs(store: Store) -> list[UnsavedProgram]:
    """The last one edited comes first."""
    found = []
    for item in (item for item in items_with_drafts(store) if item.startswith(PREFIX)):
        with suppress(*INVALID_DATA):
            draft = Draft(store, item).versions[-1]
            first_line = draft["code"].strip().partition("\n")[0]
            found.append(
                UnsavedProgram(
                    Path(draft["path"]), bool(draft["base"]), draft["is_open"], first_line
                )
            )
    return found


def path_for_a_new_program(ending: str) -> Path:
    """It names a folder that does not exist, so that the program has no neighbours."""
    return Path(gettempdir(), f"hanoi-{new_id()}", "program" + ending)
