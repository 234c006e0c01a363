"""Turns a student's values into the short texts that the tracer puts in its events.

    3                                ->  3
    "left"                           ->  'left'
    the list `pegs["A"]`             ->  A
    Move(source="A", target="C")     ->  source: 'A', target: 'C'
    a value of any other kind        ->  …

Except in a named tuple, we call no `repr` of the student's, because that would run their code.
"""

import sys
from collections.abc import Mapping
from enum import Enum
from itertools import islice
from types import FunctionType, ModuleType

_MOST_FIELDS = 64
_LONGEST_TEXT = 200


def text_of(value: object, name_by_id: Mapping[int, str]) -> str:
    """Return the text for a simple value. A list or an object is written as its name, if any.

    `name_by_id` has the names that the tracer knows, by the `id` of the object that has the name.
    """
    # The types are tested exactly, because a subclass may have a `__repr__` of the student's.
    if type(value) is str:
        return repr(value[:_LONGEST_TEXT])
    if type(value) is int:
        return "…" if abs(value) > sys.maxsize else repr(value)
    if type(value) in (float, bool, type(None)):
        return repr(value)
    if id(value) in name_by_id:
        return name_by_id[id(value)]
    name = enum_member_name(value) or attributes_of(value).get("name")
    return str(name) if isinstance(name, str) else "…"


def text_of_move(move: object, name_by_id: Mapping[int, str]) -> str:
    """Return the text for a value that may describe a move, such as ("A", "C") or "A to C"."""
    if type(move) is tuple or type(move) is list:
        parts = [text_of(part, name_by_id) for part in move[:_MOST_FIELDS]]
        return f"({', '.join(parts)})"
    fields = move if isinstance(move, dict) else attributes_of(move)
    if fields:
        keys = islice(fields, _MOST_FIELDS)
        return ", ".join(f"{key}: {text_of(fields[key], name_by_id)}" for key in keys)
    if isinstance(move, str | tuple):  # A tuple that gets this far is a named tuple.
        return str(move)[:_LONGEST_TEXT]
    return text_of(move, name_by_id)


def enum_member_name(value: object) -> str | None:
    """Return "LEFT" for `Peg.LEFT`, or None if the value is not a member of an enum."""
    # A member that Python is still creating has no name yet, so `value.name` could fail.
    return vars(value).get("_name_") if isinstance(value, Enum) else None


def attributes_of(value: object) -> dict[str, object]:
    """Return an object's attributes if the student has defined its class, or else {}."""
    # `start.py` names the student's module "__main__" or "program".
    is_the_students = type(value).__module__ in ("__main__", "program")
    if not is_the_students or isinstance(value, type | ModuleType | FunctionType | Enum):
        return {}
    return dict(getattr(value, "__dict__", {}))
