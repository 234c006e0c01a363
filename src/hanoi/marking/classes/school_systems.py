"""Reads from the name of a file or a folder which student it belongs to.

Each school system names the files of a class in its own way:

    System            Name                                            Student        File
    Moodle            Ann Lee_71_assignsubmission_file_hanoi.py       Ann Lee (71)   hanoi.py
    Blackboard        Lab 3_ann_attempt_2026-03-01-10-15-22_hanoi.py  ann (ann)      hanoi.py
    anonymous Canvas  anon_aB3xZ_456_hanoi.py                         aB3xZ (aB3xZ)  hanoi.py
    Canvas            leeann_71_456_hanoi-1.py                        leeann (71)    hanoi.py
    plain             ann.py                                          ann            ann.py

In brackets is the student's id in the school system. The entry point is `parse_names`, which
returns these facts as a `ParsedName`. Each section below parses the names of one system. A bare
`name` is always that of a file or a folder, as it was downloaded.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from hanoi.marking.classes.entries import PathParts
from hanoi.running.languages import is_a_program

_BUILD_PRODUCTS = (".class", ".pyc", ".o", ".obj", ".exe", ".out", ".jar")


class SchoolSystem(Enum):
    MOODLE = auto()  # The id may also stand for a team, or for an anonymous student.
    BLACKBOARD = auto()  # The id is a user name.
    ANONYMOUS_CANVAS = auto()  # The id is made up, so it is in no gradebook.
    CANVAS = auto()
    PLAIN = auto()  # There is no id.


class Owner(NamedTuple):
    """The student that a file or a folder belongs to."""

    name: str
    student_id: str = ""
    system: SchoolSystem = SchoolSystem.PLAIN
    longer_ids: tuple[str, ...] = ()  # If `student_id` is cut short, the real id is one of these.


class ParsedName(NamedTuple):
    """What was read from one name."""

    owner: Owner
    file_name: str  # This is the file's original name, such as "hanoi.py". A folder has "".
    # Moodle and Canvas look for the student's feedback at this path in the zip of feedback.
    feedback_path: PathParts = ()
    is_ignored: bool = False  # An ignored file is not unpacked, but its owner is still listed.
    is_late: bool = False


def parse_names(names: Collection[str], folders: Collection[str]) -> dict[str, ParsedName]:
    """Parse the names that lie directly in a school class's folder. Some are also in `folders`.

    A name goes to the first system that it fits. A compiled file such as "Hanoi.class" is left out
    unless a school system has put a student's name on it.
    """
    parsed: dict[str, ParsedName] = {}

    def remaining() -> list[str]:
        return [name for name in names if name not in parsed]

    parsed.update(_parse_moodle(remaining(), folders))
    parsed.update(_parse_blackboard(remaining()))
    parsed.update(_parse_anonymous_canvas(remaining()))
    parsed.update(_parse_canvas(remaining(), folders))
    parsed.update(_parse_plain(remaining(), folders))
    return parsed


def stem_of(name: str) -> str:
    """Return a file's name without its extension, so "j.smith.txt" gives "j.smith".

    Only a program such as "ann.py.txt" and an archive such as "ann.tar.gz" have two extensions.
    """
    path = Path(name)
    is_a_program_as_text = path.suffix.lower() == ".txt" and is_a_program(path)
    if is_a_program_as_text or name.lower().endswith(".tar.gz"):
        return Path(path.stem).stem
    return path.stem


def is_a_build_product(name: str) -> bool:
    return name.lower().endswith(_BUILD_PRODUCTS)


def is_a_program_or_zip(name: str) -> bool:
    return is_a_program(Path(name)) or name.lower().endswith(".zip")


def _matches_of(pattern: re.Pattern[str], names: list[str]) -> dict[str, re.Match[str]]:
    """Map each name that fits the pattern to its match."""
    return {name: match for name in names if (match := pattern.fullmatch(name))}


# Moodle: a folder NAME_123_assignsubmission_file, or files whose names begin like that.

# This matches "Ann Lee_123_assignsubmission_file", with or without "_hanoi.py" after it.
_MOODLE = re.compile(
    r"(?P<student>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+(?:_(?P<file>.*))?", re.DOTALL
)


def is_from_moodle(name: str) -> bool:
    return bool(_MOODLE.fullmatch(name))


def _parse_moodle(names: list[str], folders: Collection[str]) -> dict[str, ParsedName]:
    parsed = {}
    for name, match in _matches_of(_MOODLE, names).items():
        owner = Owner(match["student"], match["id"], SchoolSystem.MOODLE)
        if match["file"]:
            file_name = match["file"]
        elif name in folders:
            file_name = ""
        else:
            file_name = name  # Nothing like "_hanoi.py" follows, so the file keeps its whole name.
        parsed[name] = ParsedName(owner, file_name, _moodle_feedback_path(owner))
    return parsed


def _moodle_feedback_path(owner: Owner) -> PathParts:
    # Moodle reads the student's id from after the first underscore, so the name must have none.
    student_name = owner.name.replace("_", " ")
    return f"{student_name}_{owner.student_id}_assignsubmission_file", "feedback.txt"


# Blackboard: TASK_USER_attempt_TIME_FILE, and a receipt TASK_USER_attempt_TIME.txt.

# This matches "Hanoi_alee_attempt_2026-12-25-09-30-01_hanoi.py".
_BLACKBOARD = re.compile(
    r"(?P<task_and_user>.+?_.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)",
    re.DOTALL,
)


def _parse_blackboard(names: list[str]) -> dict[str, ParsedName]:
    """Receipts are ignored, and so are a student's earlier attempts."""
    matches = _matches_of(_BLACKBOARD, names)
    owner_of = _blackboard_owners({match["task_and_user"] for match in matches.values()})
    # Times such as "2026-03-01-10-15-22" can be compared as strings.
    last_attempt_times: dict[Owner, str] = defaultdict(str)
    for match in matches.values():
        owner = owner_of[match["task_and_user"]]
        last_attempt_times[owner] = max(last_attempt_times[owner], match["time"])

    parsed = {}
    for name, match in matches.items():
        owner = owner_of[match["task_and_user"]]
        file_name = match["file"] or ""
        is_receipt = not file_name
        is_earlier_attempt = match["time"] != last_attempt_times[owner]
        parsed[name] = ParsedName(owner, file_name, is_ignored=is_receipt or is_earlier_attempt)
    return parsed


def _blackboard_owners(texts: set[str]) -> dict[str, Owner]:
    """Find the user in each "TASK_USER". Both TASK and USER may contain underscores.

    We take TASK to be the words that all the texts begin with. That is too much if the user names
    begin alike: "lab_s_ann" and "lab_s_bob" give "ann" and "bob". So "s_ann" and "s_bob" are kept
    as `longer_ids`, and a gradebook can show which ids are real.
    """
    words_of = {text: text.split("_") for text in texts}
    task_length = 0
    # Each text keeps at least its last word for the user.
    for words_at_position in zip(*(words[:-1] for words in words_of.values()), strict=False):
        if len(set(words_at_position)) > 1:
            break
        task_length += 1
    owners = {}
    for text, words in words_of.items():
        user = "_".join(words[task_length:])
        longer_ids = tuple("_".join(words[start:]) for start in range(1, task_length))
        owners[text] = Owner(user, user, SchoolSystem.BLACKBOARD, longer_ids)
    return owners


# Canvas: NAME_123_456_FILE, or anon_aB3xZ_456_FILE if the class is marked anonymously.
# 123 or aB3xZ identifies the student, and 456 the uploaded file. A student who has typed a text
# or a link has uploaded nothing, and has NAME_123_text.html or NAME_123_link.html.

_CANVAS_PAGES = ("_text.html", "_link.html")
# This matches the end of a name: "456_hanoi.py", "text.html" or "link.html".
_CANVAS_FILE = r"(?:(?P<upload>\d+)_(?P<file>.+)|(?:text|link)\.html)"
# This matches "leeann_123_456_hanoi.py" and "leeann_LATE_123_text.html".
_CANVAS = re.compile(r"(?P<student>.+?)_(?P<late>LATE_)?(?P<id>\d+)_" + _CANVAS_FILE, re.DOTALL)
# This matches "anon_aB3xZ_456_hanoi.py", with or without "LATE_" before it.
_ANONYMOUS_CANVAS = re.compile(
    r"(?P<student_prefix>(?P<late>LATE_)?anon_(?P<id>[A-Za-z0-9]{5}))_" + _CANVAS_FILE, re.DOTALL
)
# To keep uploads of one name apart, Canvas adds "-1", "-2" or a UUID before the extension.
_UUID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
# This matches "hanoi-1.py" and "hanoi-1.py.txt".
_CANVAS_SUFFIX = re.compile(
    rf"(?P<stem>.+?)-(?:{_UUID}|\d+)(?P<extension>\.[^.]*(?:\.txt)?)$", re.IGNORECASE
)
_MOST_FILES_OF_ONE_NAME = 2  # A real student may upload "hanoi.py" twice, but hardly more often.


def _parse_anonymous_canvas(names: list[str]) -> dict[str, ParsedName]:
    parsed = {}
    for name, match in _matches_of(_ANONYMOUS_CANVAS, names).items():
        owner = Owner(
            name=match["id"], student_id=match["id"], system=SchoolSystem.ANONYMOUS_CANVAS
        )
        parsed[name] = _parse_canvas_name(match, owner, match["student_prefix"])
    return _without_canvas_suffixes(parsed)


def _parse_canvas(names: list[str], folders: Collection[str]) -> dict[str, ParsedName]:
    parsed = {}
    for name, match in _matches_of(_CANVAS, names).items():
        owner = Owner(match["student"], match["id"], SchoolSystem.CANVAS)
        parsed[name] = _parse_canvas_name(match, owner, f"{owner.name}_{owner.student_id}")
    if _only_look_like_canvas(parsed, folders):
        return {}
    return _without_canvas_suffixes(parsed)


def _parse_canvas_name(match: re.Match[str], owner: Owner, student_prefix: str) -> ParsedName:
    """Parse one name. A `student_prefix` is like "leeann_71" or "anon_aB3xZ"."""
    is_late = bool(match["late"])
    if not match["upload"]:  # A typed text or a link keeps the whole name that Canvas gave it.
        return ParsedName(owner, file_name=match.group(), is_late=is_late)
    # Canvas takes feedback only if its name has the ids of a student and of their upload.
    feedback_path = (f"{student_prefix}_{match['upload']}_feedback.txt",)
    return ParsedName(owner, match["file"], feedback_path, is_late=is_late)


def _only_look_like_canvas(parsed: dict[str, ParsedName], folders: Collection[str]) -> bool:
    """Return whether the names fit Canvas's pattern only by chance.

    Read as Canvas's, "lab_3_1001_hanoi.py" and "lab_3_1002_hanoi.py" would both belong to a
    student called "lab" with the id 3, and so would the rest of the class. Each of the three tests
    finds something that is very unlikely in a real class from Canvas.
    """
    return (
        _an_id_has_two_names(parsed)
        or _an_owner_repeats_a_file_name(parsed)
        or _one_student_has_all_programs(parsed, folders)
    )


def _an_id_has_two_names(parsed: dict[str, ParsedName]) -> bool:
    """For example, "ann_3_1_hanoi.py" and "bob_3_1_hanoi.py" would both have the id 3."""
    owners = {facts.owner for facts in parsed.values()}
    ids = {owner.student_id for owner in owners}
    return len(ids) < len(owners)


def _an_owner_repeats_a_file_name(parsed: dict[str, ParsedName]) -> bool:
    """For example, the student "lab" would have uploaded "hanoi.py" thirty times."""
    counts = Counter((facts.owner, facts.file_name) for facts in parsed.values())
    return any(count > _MOST_FILES_OF_ONE_NAME for count in counts.values())


def _one_student_has_all_programs(parsed: dict[str, ParsedName], folders: Collection[str]) -> bool:
    """Return whether there are several programs, and all of them have the same student's name.

    A folder, a zip, a typed text and a link may each hold a program, so they count too.
    """
    programs = [
        name
        for name in parsed
        if name in folders or is_a_program_or_zip(name) or name.endswith(_CANVAS_PAGES)
    ]
    if not programs:  # The class may write in a language that is not known here.
        programs = list(parsed)
    owner_names = {parsed[name].owner.name.casefold() for name in programs}
    return len(programs) > 1 and len(owner_names) == 1


def _without_canvas_suffixes(parsed: dict[str, ParsedName]) -> dict[str, ParsedName]:
    """Turn "hanoi-1.py" back into "hanoi.py", unless the student would then have two of those."""
    short_name_of = {
        name: _CANVAS_SUFFIX.sub(r"\g<stem>\g<extension>", facts.file_name)
        for name, facts in parsed.items()
    }
    # An upload claims both its present name and its short name, among its owner's files.
    claimants = defaultdict(set)
    for name, facts in parsed.items():
        claimants[facts.owner, facts.file_name.casefold()].add(name)
        claimants[facts.owner, short_name_of[name].casefold()].add(name)

    restored = dict(parsed)
    for name, facts in parsed.items():
        is_only_claimant = len(claimants[facts.owner, short_name_of[name].casefold()]) == 1
        if is_only_claimant:
            restored[name] = facts._replace(file_name=short_name_of[name])
    return restored


# Plain: each folder, zip or file is a student, and is named after them.


def _parse_plain(names: list[str], folders: Collection[str]) -> dict[str, ParsedName]:
    """A report such as "ann.docx" goes with the program "ann.py".

    Two programs such as "bob.py" and "bob.java" are two students, called "bob.py" and "bob.java".
    """
    handed_in = [name for name in names if not is_a_build_product(name)]
    stems = {name: name if name in folders else stem_of(name) for name in handed_in}
    programs = {name for name in stems if name in folders or is_a_program_or_zip(name)}
    programs_by_stem = Counter(stems[name] for name in programs)

    parsed = {}
    for name, stem in stems.items():
        is_ambiguous = name in programs and programs_by_stem[stem] > 1
        owner = Owner(name if is_ambiguous else stem)
        parsed[name] = ParsedName(owner, file_name="" if name in folders else name)
    return parsed
