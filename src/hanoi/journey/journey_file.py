"""Converts a player's progress to and from the Journey file, which carries it between computers.

The file is JSON. It may come from anyone, so every field is checked when it is read:

    {"version": 1, "id": "5f1c09d2a7b3e846", "name": "Ann",
     "stars": {"1.1": 3}, "days": {"2026-12-25": 2, "2026-12-24 late": 1},
     "work": [{"item": "8.4", "stamp": "9be0", "time": 1798156800.0, "ancestors": [],
               "body": {"code": "def hanoi(", "hints": 0, "passed": "", "before": ["", 0]}}]}

"version" is that of the file format. "stars" and "days" give the stars earned in each level and in
each daily puzzle, where " late" marks a puzzle that was solved too late for a streak.

"work" lists the player's drafts, which are the unfinished work in the levels. A draft's "item" is
its level. Its "stamp" is a random id for this version of the draft, and its "ancestors" are the
stamps of the earlier versions that it was made from. Its "body" is the work itself, whose fields
`writing/code_draft.py` explains.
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
_FORMAT_VERSION = 1
_MOST_MEGABYTES = 5
MOST_BYTES = _MOST_MEGABYTES * 1_000_000
_RANDOM_ID = re.compile(r"[0-9A-Za-z_-]{1,64}")
_LATEST_TIME = 1e12  # A draft with a later time, in seconds since 1970, counts as damaged.


class Journey(NamedTuple):
    """Holds all that a Journey file says about one player."""

    id: str
    name: str
    stars: dict[str, int]  # A key is a level's id or a day, so this holds "stars" and "days".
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
    level_stars: dict[str, int] = {}
    day_stars: dict[str, int] = {}
    for level_or_day, stars in sorted(journey.stars.items()):
        if LEVEL_ID.fullmatch(level_or_day):
            level_stars[level_or_day] = stars
        else:
            day_stars[level_or_day] = stars
    fields = {
        "version": _FORMAT_VERSION,
        "id": journey.id,
        "name": journey.name,
        "stars": level_stars,
        "days": day_stars,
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
        if version == _FORMAT_VERSION:
            return _journey_from(fields)
        message = Message("{path} is from a later version. Update the game to open it.", path=path)
    except INVALID_DATA:
        message = Message("{path} is damaged, or is not a Journey file.", path=path)
    raise HanoiError(message)


def _check_size(data: bytes, file_name: str) -> None:
    if len(data) > MOST_BYTES:
        raise HanoiError(
            Message(
                "{path} is too large. A Journey file has at most {n} MB.",
                path=printable_path(file_name),
                n=_MOST_MEGABYTES,
            )
        )


# The functions below get parsed JSON of any shape. A missing key, a value of the wrong type or a
# failed `_require` raises one of the exceptions in INVALID_DATA, such as KeyError or ValueError.


def _journey_from(fields: Any) -> Journey:
    _require(_RANDOM_ID.fullmatch(fields["id"]))
    all_stars = {**fields["stars"], **fields["days"]}
    for level_or_day, stars in all_stars.items():
        _require(is_level_id_or_day(level_or_day))
        _require(_is_a_count(stars) and stars <= MAX_STARS)
    _require(isinstance(fields["work"], list))
    drafts = [_draft_from(entry) for entry in fields["work"]]
    return Journey(fields["id"], tidy_name(fields["name"]), all_stars, drafts)


def _draft_from(entry: Any) -> DraftVersion:
    draft = DraftVersion(
        entry["item"], entry["stamp"], entry["time"], entry["ancestors"], entry["body"]
    )
    _require(LEVEL_ID.fullmatch(draft.item))
    _require(isinstance(draft.ancestors, list))
    for stamp in [draft.stamp, *draft.ancestors]:
        _require(_RANDOM_ID.fullmatch(stamp))
    _require(0 <= draft.time <= _LATEST_TIME)
    _check_draft_body(draft.body)
    return draft


def is_valid_draft(body: Any) -> bool:
    """Return whether a Journey file may have this as the "body" of a draft."""
    try:
        _check_draft_body(body)
    except INVALID_DATA:
        return False
    return True


def _check_draft_body(body: Any) -> None:
    """Check the work itself. Each of the three kinds of level stores it under its own keys."""
    if "code" in body:  # This is typed code, as in the example at the top of this file.
        code_that_passed = body["passed"]  # It is "" until the level has been passed.
        _require(is_editable(code_that_passed))
        # "before" and "earlier" hold the [code, hints] of the attempts that the player restarted.
        attempts = [(body["code"], body["hints"]), body["before"], *body.get("earlier", [])]
        for code, hints in attempts:
            _require(is_editable(code) and _is_a_count(hints))
    elif "tiles" in body:  # An example is {"tiles": {"MOVE_TO": "spare"}, "hints": {"MOVE_TO": 1}}.
        _require(all(isinstance(tile, str) for tile in body["tiles"].values()))
        _require(all(_is_a_count(hints) for hints in body["hints"].values()))
    else:  # This is a puzzle, such as {"turns": "AB AC", "made": 2, "hinted": False}.
        _require(isinstance(body["turns"], str) and _is_a_count(body["made"]) and "hinted" in body)


def _is_a_count(value: object) -> bool:
    return type(value) is int and value >= 0  # Unlike `isinstance`, this refuses True and False.


def _require(condition: object) -> None:
    if not condition:
        raise ValueError("not a valid Journey file")
