"""Applies the flags --require and --scores of `hanoi mark` to a class's scoring."""

import re
from argparse import Namespace

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, quoted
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
    numbers = dict(map(_name_and_number, _items(options.scores)))
    for name, number in numbers.items():
        if name in OPTIONAL_CHECKS:
            scoring.deductions[Check(name)] = number
        elif name != _REST:
            scoring.group_scores[Group(name)] = number
    if _REST in numbers:
        for group in SCORABLE_GROUPS:
            scoring.group_scores.setdefault(group, numbers[_REST])


def _items(text: str) -> list[str]:
    return [item.strip() for item in re.split("[,，]", text.lower())]


def _required_checks(text: str) -> set[Check]:
    if not set(_items(text)) <= set(OPTIONAL_CHECKS):
        problem = Message(
            "--require takes any of {names}, not “{text}”",
            names=",".join(OPTIONAL_CHECKS),
            text=quoted(text),
        )
        raise HanoiError(problem)
    return set(map(Check, _items(text)))


def _name_and_number(item: str) -> tuple[str, int]:
    """Read one item of --scores, such as "crash=30"."""
    name, _, number = (part.strip() for part in item.partition("="))
    names = [*SCORABLE_GROUPS, *OPTIONAL_CHECKS, _REST]
    if name == Group.UNREADABLE:
        raise HanoiError(
            Message("Students who need a look can only get a score one by one, with --show")
        )
    if name not in names:
        problem = Message(
            "--scores takes any of {names}, not “{text}”", names=", ".join(names), text=quoted(name)
        )
        raise HanoiError(problem)
    if not re.fullmatch("[0-9]{1,3}", number) or int(number) > FULL_SCORE:
        problem = Message(
            "--scores needs a whole number from 0 to 100 after each name, not “{text}”",
            text=quoted(item),
        )
        raise HanoiError(problem)
    return name, int(number)
