"""Lists the programs that were edited on the Code screen but not saved to their files.

`Document` keeps such edits as drafts in the database. The key of a draft is called its item, and
looks like "program '/home/ann/hanoi.py'".
"""

from contextlib import suppress
from pathlib import Path
from tempfile import gettempdir
from typing import NamedTuple

from hanoi.core.errors import INVALID_DATA
from hanoi.play.game import new_id
from hanoi.store.drafts import Draft, items_with_drafts
from hanoi.store.store import Store

_ITEM_PREFIX = "program "


class UnsavedProgram(NamedTuple):
    path: Path
    has_a_file: bool
    is_open: bool  # The program was on the Code screen when the window was last closed.
    first_line: str


def draft_of_program(store: Store, path: Path) -> Draft:
    """Return the draft that keeps the unsaved edits to the file at `path`."""
    # `ascii` escapes any bytes of a file name that are not valid text, which SQLite would refuse.
    return Draft(store, _ITEM_PREFIX + ascii(str(path)))


def unsaved_programs(store: Store) -> list[UnsavedProgram]:
    """Return the programs that have unsaved edits, the most recently edited first."""
    programs = []
    for item in items_with_drafts(store):
        if not item.startswith(_ITEM_PREFIX):
            continue
        with suppress(*INVALID_DATA):
            newest = Draft(store, item).versions[-1]
            program = UnsavedProgram(
                path=Path(newest["path"]),
                has_a_file=bool(newest["base"]),  # "base" is the file's hash, if it had a file.
                is_open=newest["is_open"],
                first_line=newest["code"].strip().partition("\n")[0],
            )
            programs.append(program)
    return programs


def path_for_a_new_program(ending: str) -> Path:
    """Return a placeholder path for a program that has no file yet.

    Its folder does not exist, so no other files can be mistaken for a part of the program.
    """
    return Path(gettempdir(), f"hanoi-{new_id()}", "program" + ending)
