"""Reads and writes the `settings` table, which has a row for each setting the user changed.

A row holds the name of a field of `Settings` and its value as JSON: ("language", '"de"'). The
settings in PLAYER_SETTINGS have a row for each player, and the others belong to the computer.
"""

import json
from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from fractions import Fraction
from sqlite3 import Connection
from typing import Any, NamedTuple

from hanoi import resources
from hanoi.core.errors import INVALID_DATA
from hanoi.language.catalogue import LANGUAGES
from hanoi.play.settings import (
    CODE_LANGUAGES,
    MAX_WINDOW,
    MIN_WINDOW,
    MOST_LIFTS_EXPLAINED,
    MOST_MILLISECONDS_A_MOVE,
    NAME_LENGTH,
    PANELS,
    PLAYER_SETTINGS,
    TABS,
    TEXT_SIZES,
    Settings,
)
from hanoi.store.database import fields
from hanoi.store.database.player_rows import ALL_PLAYERS


class SaveSetting(NamedTuple):
    """A change for the `Writer` that stores the new value of one setting."""

    player: str  # This is the key of the player who changed it.
    name: str
    value: object

    @property
    def owner(self) -> str:
        return self.player if self.name in PLAYER_SETTINGS else ALL_PLAYERS

    @property
    def queue_key(self) -> Hashable:
        """In the `Writer`'s queue, a change replaces an earlier one with the same queue_key."""
        return "setting", self.owner, self.name

    def write(self, connection: Connection) -> None:
        value = str(self.value) if isinstance(self.value, Fraction) else self.value
        connection.execute(
            "REPLACE INTO settings (player, name, value) VALUES (?, ?, ?)",
            (self.owner, self.name, json.dumps(value)),
        )


def read_settings(connection: Connection, player: str) -> Settings:
    # The computer's key is "", so its rows come first, and the player's rows override them.
    query = "SELECT name, value FROM settings WHERE player IN (?, ?) ORDER BY player"
    return decode_settings(connection.execute(query, (ALL_PLAYERS, player)))


def decode_settings(rows: Iterable[tuple[str, str]]) -> Settings:
    """Return the settings in these rows. A setting with an invalid value keeps its default."""
    settings = Settings()
    for name, stored in rows:
        with suppress(*INVALID_DATA):
            setattr(settings, name, _decode(name, json.loads(stored)))
    return settings


def _decode(name: str, value: Any) -> object:
    """Return a setting's value, given its parsed JSON. Raises one of INVALID_DATA."""
    if name == "name":
        return fields.text(value)[:NAME_LENGTH]
    if name == "last_level":
        return fields.text(value)
    if name == "speed":
        # The value is the milliseconds per move, like "500" or "1/4", so a larger one is slower.
        speed = Fraction(*map(int, value.split("/")))
        fields.require(0 < speed <= MOST_MILLISECONDS_A_MOVE)
        return speed
    if name == "window":
        # The value is [width, height]. Each is brought within its limits.
        sides = zip(value, MIN_WINDOW, MAX_WINDOW, strict=True)
        return tuple(max(least, min(int(side), most)) for side, least, most in sides)
    choices = _choices(name)
    # `index` raises ValueError for a value that is not allowed. The choice is returned instead of
    # the equal stored value, so that a stored 1 becomes True.
    return choices[choices.index(value)]


def _choices(name: str) -> Sequence[object]:
    """Return the values that a setting may have. Raises KeyError if there is no such setting."""
    if isinstance(vars(Settings())[name], bool):
        return False, True
    choices: dict[str, Sequence[object]] = {
        "language": list(LANGUAGES),
        "second_language": [code for code in LANGUAGES if code != "en"],
        "theme": resources.names_in("themes"),
        "tab": TABS,
        "panel": PANELS,
        "code_language": list(CODE_LANGUAGES),
        "text_size": TEXT_SIZES,
        "lifts_explained": range(MOST_LIFTS_EXPLAINED + 1),
    }
    return choices[name]
