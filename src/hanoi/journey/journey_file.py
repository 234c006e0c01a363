"""Converts a player's Journey to and from the file that carries it to another computer.

The file is JSON, and reading it runs none of the code in it. `version` always comes first:

    {"version": 1, "id": "5f1c09d2a7b3e846", "name": "Ann",
     "stars": {"1.1": 3}, "days": {"2026-12-25": 2, "2026-12-24 late": 1},
     "work": [{"item": "8.4", "stamp": "9be0", "time": 1798156800.0, "ancestors": [],
               "body": {"code": "def hanoi(", "hints": 0, "passed": "", "before": ["", 0]}}]}

"stars" has the stars of each level, and "days" those of each daily puzzle. "work" has the drafts of
unfinished levels: each entry is a `DraftVersion`, whose "body" is the `draft` of a level's session.
"""

import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from hanoi.core.errors import INVALID_DATA, HanoiError
from hanoi.core.message import Message, printable_path
from hanoi.editing.safe_files import write_whole
from hanoi.editing.text import is_editable
from hanoi.editing.versions import DraftVersion
from hanoi.journey.progress import LEVEL_ID, Progress, is_level_id_or_day
from hanoi.play.settings import tidy_name
from hanoi.play.stars import MAX_STARS

JOURNEY_SUFFIX = ".hanoi"
VERSION = 1
MOST_MEGABYTES = 5
MOST_BYTES = MOST_MEGABYTES * 1_000_000
_RANDOM_ID = re.compile(r"[0-9A-Za-z_-]{1,64}")
_LATEST_TIME = 1e12  # A draft with a later time, in seconds since 1970, counts as damaged.


class Journey(NamedTuple):
    """Holds all that a Journey file says about one player."""

    id: str
    name: str
    stars: dict[str, int]  # The keys are level ids and days, as `Progress.of` takes them.
    work: list[DraftVersion]

    @property
    def progress(self) -> Progress:
        return Progress.of(self.stars)


def write_journey(journey: Journey, path: Path) -> None:
    """Write a Journey file. On failure, raise HanoiError and change nothing."""
    data = encode_journey(journey)
    _check_size(data, str(path))
    write_whole(path, data)


def encode_journey(journey: Journey) -> bytes:
    stars = sorted(journey.stars.items())
    fields = {
        "version": VERSION,
        "id": journey.id,
        "name": journey.name,
        "stars": {item: earned for item, earned in stars if LEVEL_ID.fullmatch(item)},
        "days": {item: earned for item, earned in stars if not LEVEL_ID.fullmatch(item)},
        "work": [draft._asdict() for draft in journey.work],
    }
    text = json.dumps(fields, ensure_ascii=False, indent=1) + "\n"
    # Pasted text may have a lone surrogate such as U+D83D, which UTF-8 cannot encode.
    # "backslashreplace" writes it as \ud83d, which JSON reads back as the same character.
    return text.encode(errors="backslashreplace")


def decode_journey(data: bytes, file_name: str) -> Journey:
    """Return the Journey in a file's bytes, or raise a HanoiError that names the file."""
    _check_size(data, file_name)
    path = printable_path(file_name)
    try:
        fields = json.loads(data)
        version = fields["version"]
        _require(_is_a_count(version) and version > 0)
        if version == VERSION:
            return _journey_from(fields)
    except INVALID_DATA:
        message = Message("{path} is damaged, or is not a Journey file.", path=path)
        raise HanoiError(message) from None
    # The version is a valid number, but higher than the one that this game can read.
    raise HanoiError(
        Message("{path} is from a later version. Update the game to open it.", path=path)
    )


def is_valid_draft(body: Any) -> bool:
    """Return whether a draft is valid. Its keys show which of three kinds of level it is from."""
    try:
        if "code" in body:
            return _is_sound_code_draft(body)
        if "tiles" in body:
            return _is_sound_tiles_draft(body)
        return _is_sound_puzzle_draft(body)
    except INVALID_DATA:
        return False


def _is_sound_code_draft(body: Any) -> bool:
    """Check the present code, the code that last passed, and the code from before each restart."""
    before_restarts = [body["before"], *body.get("earlier", [])]  # Each is [code, hints taken].
    attempts = [(body["code"], body["hints"]), *before_restarts]
    are_sound = all(is_editable(code) and _is_a_count(hints) for code, hints in attempts)
    return are_sound and is_editable(body["passed"])


def _is_sound_tiles_draft(body: Any) -> bool:
    """Check a draft such as {"tiles": {"MOVE_TO": "target"}, "hints": {"MOVE_TO": 1}}."""
    are_tiles_text = all(isinstance(tile, str) for tile in body["tiles"].values())
    return are_tiles_text and all(map(_is_a_count, body["hints"].values()))


def _is_sound_puzzle_draft(body: Any) -> bool:
    """Check a draft such as {"turns": "AB AC", "made": 2, "hinted": False}."""
    return isinstance(body["turns"], str) and _is_a_count(body["made"]) and "hinted" in body


def _check_size(data: bytes, file_name: str) -> None:
    if len(data) > MOST_BYTES:
        raise HanoiError(
            Message(
                "{path} is too large. A Journey file has at most {n} MB.",
                path=printable_path(file_name),
                n=MOST_MEGABYTES,
            )
        )


def _journey_from(fields: Any) -> Journey:
    """Check the parsed JSON, and return its Journey. Raises one of INVALID_DATA."""
    _require(_RANDOM_ID.fullmatch(fields["id"]))
    stars = {**fields["stars"], **fields["days"]}
    for item, earned in stars.items():
        _require(is_level_id_or_day(item) and _is_a_count(earned) and earned <= MAX_STARS)
    _require(isinstance(fields["work"], list))
    work = [_version_from(entry) for entry in fields["work"]]
    return Journey(fields["id"], tidy_name(fields["name"]), stars, work)


def _version_from(entry: Any) -> DraftVersion:
    """Check one entry of "work", and return it as a version of a draft."""
    draft = DraftVersion(*(entry[name] for name in DraftVersion._fields))
    _require(LEVEL_ID.fullmatch(draft.item))
    _require(all(map(_RANDOM_ID.fullmatch, [draft.stamp, *draft.ancestors])))
    _require(0 <= draft.time <= _LATEST_TIME)
    _require(is_valid_draft(draft.body))
    return draft


def _is_a_count(value: object) -> bool:
    return type(value) is int and value >= 0


def _require(condition: object) -> None:
    if not condition:
        raise ValueError("not a sound Journey file")
