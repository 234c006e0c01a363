"""Applies the flags --require and --scores of `hanoi mark` to a class's scoring.

Marking sorts students into groups by their result, such as "crash". `--scores crash=30` gives every
student in that group the score 30. An optional check, such as "recursive", is made only if
--require names it. `--scores recursive=20` deducts 20 from a student who fails that check.
"""

import re
from argparse import Namespace

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, printable
from hanoi.marking.groups import Group
from hanoi.marking.scoring import FULL_SCORE, OPTIONAL_CHECKS, SCORABLE_GROUPS, Scoring
from hanoi.marking.task import Check

_REST = "rest"  # This name stands for every group that still has no score.


def apply_score_flags(options: Namespace, scoring: Scoring) -> None:
    """Change whatever the flags name, and leave the rest as it is. Raises HanoiError."""
    if options.require is not None:
        scoring.required = _required_checks(options.require)
    if options.scores is None:
        return
    numbers = dict(_name_and_number(item) for item in _items(options.scores))
    for name, number in numbers.items():
        if name in OPTIONAL_CHECKS:
            scoring.deductions[Check(name)] = number
        elif name != _REST:
            scoring.group_scores[Group(name)] = number
    if _REST in numbers:
        for group in SCORABLE_GROUPS:
            scoring.group_scores.setdefault(group, numbers[_REST])


def _items(text: str) -> list[str]:
    """Split a flag's text at each comma, including the Chinese one."""
    return [item.strip() for item in re.split("[,，]", text.lower())]


def _required_checks(text: str) -> set[Check]:
    names = _items(text)
    if any(name not in OPTIONAL_CHECKS for name in names):
        problem = Message(
            "--require takes any of {names}, not “{text}”",
            names=",".join(OPTIONAL_CHECKS),
            text=printable(text),
        )
        raise HanoiError(problem)
    return {Check(name) for name in names}


def _name_and_number(item: str) -> tuple[str, int]:
    """Read one item of --scores, such as "crash=30"."""
    name, _, number = (part.strip() for part in item.partition("="))
    names = [*SCORABLE_GROUPS, *OPTIONAL_CHECKS, _REST]
    if name == Group.UNREADABLE:  # The teacher knows this group as "Needs a look".
        raise HanoiError(
            Message("Students who need a look can only get a score one by one, with --show")
        )
    if name not in names:
        problem = Message(
            "--scores takes any of {names}, not “{text}”",
            names=", ".join(names),
            text=printable(name),
        )
        raise HanoiError(problem)
    if not re.fullmatch("[0-9]{1,3}", number) or int(number) > FULL_SCORE:
        problem = Message(
            "--scores needs a whole number from 0 to 100 after each name, not “{text}”",
            text=printable(item),
        )
        raise HanoiError(problem)
    return name, int(number)
