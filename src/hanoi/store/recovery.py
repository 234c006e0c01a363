"""Opens the user's data. Whatever is wrong with it, nothing is deleted and play goes on."""

import os
import sqlite3
import time
from pathlib import Path
from typing import NamedTuple

from hanoi.core.message import Message, quoted
from hanoi.play.game import Game
from hanoi.play.settings import Settings
from hanoi.store import codec
from hanoi.store.database import CURRENT, DROPPED, Database, NewerVersion, is_busy, is_damage

FAILURES = (sqlite3.Error, OSError, UnicodeError)
NEWER = Message(
    "Your saved data is from a newer version. It is left as it is, so this one cannot save."
)


class Loaded(NamedTuple):
    database: Database
    settings: Settings
    current: Game | None = None
    dropped: Game | None = None
    trouble: Message | None = None


def load(path: Path | None) -> Loaded:
    """With no path, or no usable file, the data lives in memory."""
    trouble = None
    if path:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            return _load_or_replace(path)
        except NewerVersion:
            trouble = NEWER
        except FAILURES as error:
            trouble = cannot_save(error)
    return Loaded(Database(None), Settings(), trouble=trouble)


def cannot_save(error: Exception) -> Message:
    if is_busy(error):
        return Message("Cannot save: another program has locked the data file. You can play on.")
    if is_damage(error):
        return Message("Cannot save: the data file is damaged. You can play on.")
    return Message(
        "Cannot save: the data folder is read-only, or the disk is full. You can play on."
    )


def _load_or_replace(path: Path) -> Loaded:
    before = path.stat() if path.exists() else None
    try:
        return _load(path)
    except FAILURES as error:
        if not is_damage(error):
            raise
    aside = _aside(path)
    # A second window may have replaced the file already.
    if before and path.exists() and os.path.samestat(before, path.stat()):
        path.rename(aside)
    return _load(path)._replace(trouble=_damaged(aside))


def _load(path: Path) -> Loaded:
    database = Database(path)
    games: dict[str, Game | None] = {}
    trouble = None
    for slot in CURRENT, DROPPED:
        try:
            games[slot] = database.game(slot)
        except codec.INVALID:
            # The records and the settings are sound, so the file stays and a copy goes aside.
            if not trouble:
                aside = _aside(path)
                aside.write_bytes(path.read_bytes())
                trouble = _damaged(aside)
            with database.transaction():
                database.save_game(slot, None)
    return Loaded(database, database.settings(), games.get(CURRENT), games.get(DROPPED), trouble)


def _aside(path: Path) -> Path:
    return path.with_name(f"damaged-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}.sqlite3")


def _damaged(aside: Path) -> Message:
    return Message(
        "Some saved data was damaged. It is set aside as {name}.", name=quoted(aside.name)
    )
