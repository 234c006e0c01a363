"""Reads and writes the three tables that keep a teacher's work on classes of students.

`class_members` says who is in a class, `class_settings` has its scoring and its goal, and `reviews`
has what the teacher has said about each student. Students and their files appear only as digests.

Two copies of the game may be open at once. Each review and each setting is a row of its own, so
that either copy overwrites only what it has changed.
A change waits in the `Writer`'s queue, where it replaces any that has the same `queue_key`.
"""

import json
from collections.abc import Hashable, Sequence
from sqlite3 import Connection
from typing import Any, NamedTuple

from hanoi.store.store import Store


class ClassMember(NamedTuple):
    """One student with one version of their files."""

    student: str  # This is a digest that identifies the student.
    files: str  # This is a digest of their files, or "" if they handed in nothing readable.
    has_namesake: bool  # Another student in the class has the same id or name.


class AddMembers(NamedTuple):
    """A change for the `Writer` that adds members to a class, and keeps those that it has."""

    class_id: str
    members: tuple[ClassMember, ...]

    @property
    def queue_key(self) -> Hashable:
        return "members", self.class_id, self.members

    def write(self, connection: Connection) -> None:
        connection.executemany(
            "INSERT OR IGNORE INTO class_members (class, student, files, has_namesake)"
            " VALUES (?, ?, ?, ?)",
            ((self.class_id, *member) for member in self.members),
        )


class SaveClassSetting(NamedTuple):
    """A change for the `Writer` that stores one setting of a class."""

    class_id: str
    name: str
    value: object

    @property
    def queue_key(self) -> Hashable:
        return "class setting", self.class_id, self.name

    def write(self, connection: Connection) -> None:
        connection.execute(
            "REPLACE INTO class_settings (class, name, value) VALUES (?, ?, ?)",
            (self.class_id, self.name, json.dumps(self.value)),
        )


class SaveReview(NamedTuple):
    """A change for the `Writer` that stores the review of one version of a student's files."""

    student: str  # This and `files` are digests, as in `ClassMember`.
    files: str
    body: object

    @property
    def queue_key(self) -> Hashable:
        return "review", self.student, self.files

    def write(self, connection: Connection) -> None:
        connection.execute(
            "REPLACE INTO reviews (student, files, body) VALUES (?, ?, ?)",
            (self.student, self.files, json.dumps(self.body)),
        )


class ClassRows(NamedTuple):
    """The rows of the three tables, oldest first. A later row overrides one with the same key."""

    members: list[tuple[str, ClassMember]]  # Each has a class's id, and a member of that class.
    settings: list[tuple[str, str, str]]  # Each has a class's id, a name, and a value as JSON.
    reviews: list[tuple[str, str, str]]  # Each has a student, their files, and a body as JSON.


def read_class_rows(store: Store) -> ClassRows:
    """Return the rows in the file, followed by those that are still waiting to be written."""
    # Look at the queue before the file, or a row that is written in between would be missed.
    waiting = store.writer.waiting
    rows = store.file.read(_read_tables, otherwise=ClassRows(members=[], settings=[], reviews=[]))
    for change in waiting:
        if isinstance(change, AddMembers):
            rows.members.extend((change.class_id, member) for member in change.members)
        elif isinstance(change, SaveClassSetting):
            rows.settings.append((change.class_id, change.name, json.dumps(change.value)))
        elif isinstance(change, SaveReview):
            rows.reviews.append((change.student, change.files, json.dumps(change.body)))
    return rows


def _read_tables(connection: Connection) -> ClassRows:
    def select(table: str, text_columns: Sequence[str], *other_columns: str) -> list[Any]:
        """Return the given columns, skipping damaged rows that lack text in a text column."""
        columns = ", ".join([*text_columns, *other_columns])
        condition = " AND ".join(f"typeof({column}) = 'text'" for column in text_columns)
        query = f"SELECT {columns} FROM {table} WHERE {condition} ORDER BY {table}.row"
        return connection.execute(query).fetchall()

    members = select("class_members", ["class", "student", "files"], "has_namesake")
    return ClassRows(
        members=[
            (class_id, ClassMember(student, files, bool(has_namesake)))
            for class_id, student, files, has_namesake in members
        ],
        settings=select("class_settings", ["class", "name", "value"]),
        reviews=select("reviews", ["student", "files", "body"]),
    )
