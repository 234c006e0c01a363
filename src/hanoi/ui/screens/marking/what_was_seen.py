"""Sums up how a student's program did, for the column "What was seen" of the class's table.

Examples are "Optimal", "Line 5: NameError" and "Optimal · Its function calls itself: no".

A `Mark` holds the findings about a program. We shorten its summary by taking only the part that
fills the summary's {why} or {what} field.
"""

import re

from hanoi.core.message import Message
from hanoi.language.catalogue import tr, translate
from hanoi.marking.classes.results import StudentResult
from hanoi.marking.classes.summary import GROUP_TITLES, describe_check
from hanoi.marking.groups import Group
from hanoi.marking.mark import Mark

_EXCEPTION_NAME = re.compile(r"\w+(Error|Exception)\b")


def what_was_seen(result: StudentResult) -> str:
    """Return the mark in a few words, and each required check that failed or is undecided."""
    mark = result.mark
    what = _in_a_few_words(mark)
    if blamed_line := mark.line:  # Its title is a message such as "Line 5".
        what = tr("{line}: {what}", line=blamed_line.title, what=what)
    checks = result.scoring.failed_checks(mark) + result.scoring.unknown_checks(mark)
    answers = [translate(describe_check(check, mark.checks[check])) for check in checks]
    return " · ".join([what, *answers])


def _in_a_few_words(mark: Mark) -> str:
    """Return the title of the mark's group, or the cause if that title would be too general."""
    if mark.group is Group.UNREADABLE:
        return translate(_part_of(mark.summary, "why"))  # The summary is "Needs a look: {why}".
    if mark.group in (Group.CRASH, Group.ILLEGAL, Group.UNFINISHED):
        return _what_went_wrong(mark)
    return translate(GROUP_TITLES[mark.group])


def _what_went_wrong(mark: Mark) -> str:
    """Return the end of a summary such as "With 3 disks, from A to C: {what}".

    For a crash, return only the error, and shorten "NameError: name 'x' is…" to "NameError".
    """
    outcome = _part_of(mark.summary, "what")
    error = outcome.values.get("error")  # Only the message about a crash has this field.
    if not isinstance(error, str):
        return translate(outcome)
    exception_name = _EXCEPTION_NAME.match(error)
    return exception_name.group() if exception_name else error


def _part_of(message: Message, field: str) -> Message:
    """Return the message that fills a field such as "{why}", or else the whole message."""
    part = message.values.get(field)
    return part if isinstance(part, Message) else message
