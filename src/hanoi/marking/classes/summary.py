"""Holds the words that describe how a class did, and counts its students by outcome.

Marking puts each student in one `Group`, such as OPTIMAL or CRASH. It also answers each `Check`,
such as whether every move is legal, with yes, no or "not known".
"""

from collections import Counter
from collections.abc import Sequence

from hanoi.core.message import Message, Plural
from hanoi.marking.classes.results import StudentResult
from hanoi.marking.groups import Group
from hanoi.marking.task import Check

GROUP_TITLES = {
    Group.UNREADABLE: Message("Needs a look"),
    Group.OPTIMAL: Message("Optimal"),
    Group.NEVER_STOPS: Message("The recursion never ends"),
    Group.CRASH: Message("Crashed, or did not build"),
    Group.TOO_SLOW: Message("Ran out of time"),
    Group.NO_MOVES: Message("No moves were seen"),
    Group.FIXED_SIZE: Message("Always the same moves"),
    Group.WRONG_PEG: Message("Ends on the wrong peg"),
    Group.FIRST_CALL: Message("First call wrong"),
    Group.SECOND_CALL: Message("Second call wrong"),
    Group.MOVE: Message("The move is wrong"),
    Group.ORDER: Message("Steps out of order"),
    Group.MISSING_STEP: Message("A step is missing"),
    Group.BASE_CASE: Message("Base case wrong"),
    Group.SOLVED: Message("Solved, with extra moves"),
    Group.ILLEGAL: Message("Other illegal moves"),
    Group.UNFINISHED: Message("Stops short of the goal"),
}
CHECK_SENTENCES = {
    Check.RUNS: Message("It runs to its end"),
    Check.LEGAL: Message("Every move is allowed"),
    Check.GOAL: Message("The tower reaches the goal"),
    Check.SHORTEST: Message("It takes the fewest moves"),
    Check.PRINTS: Message("It prints its moves"),
    Check.READS_SIZE: Message("It reads the number of disks, and its moves follow that number"),
    Check.RECURSIVE: Message("Its function calls itself"),
}
_ANSWERS = {True: Message("yes"), False: Message("no"), None: Message("not known")}


def describe_check(check: Check, holds: bool | None) -> Message:
    """Return a text such as "It prints its moves: no"."""
    return Message("{label}: {text}", label=CHECK_SENTENCES[check], text=_ANSWERS[holds])


def group_sizes(results: Sequence[StudentResult]) -> list[tuple[Group, int]]:
    """Return each group that has students, and its size. OPTIMAL is first, then larger groups."""
    sizes = Counter(result.mark.group for result in results)
    groups: list[Group] = [Group.OPTIMAL] if Group.OPTIMAL in sizes else []
    groups += [group for group, _ in sizes.most_common() if group is not Group.OPTIMAL]
    return [(group, sizes[group]) for group in groups]


def describe_missing_scores(results: Sequence[StudentResult]) -> Message | None:
    """Say how many students have no score. Return None if all have one."""
    n = sum(result.score is None for result in results)
    return Plural("{n} student has no score.", "{n} students have no score.", n=n) if n else None


def describe_group_size(group: Group, n: int) -> Message:
    """Return a part of a sentence, such as "2 have the second call wrong"."""
    return {
        Group.UNREADABLE: Plural("{n} needs a look", "{n} need a look", n=n),
        Group.OPTIMAL: Message("{n} optimal", n=n),
        Group.NEVER_STOPS: Plural("{n} recurses for ever", "{n} recurse for ever", n=n),
        Group.CRASH: Message("{n} crashed", n=n),
        Group.TOO_SLOW: Message("{n} did not end", n=n),
        Group.NO_MOVES: Plural("{n} shows no moves", "{n} show no moves", n=n),
        Group.FIXED_SIZE: Plural(
            "{n} always makes the same moves", "{n} always make the same moves", n=n
        ),
        Group.WRONG_PEG: Plural("{n} ends on the wrong peg", "{n} end on the wrong peg", n=n),
        Group.FIRST_CALL: Plural(
            "{n} has the first call wrong", "{n} have the first call wrong", n=n
        ),
        Group.SECOND_CALL: Plural(
            "{n} has the second call wrong", "{n} have the second call wrong", n=n
        ),
        Group.MOVE: Plural("{n} has the move wrong", "{n} have the move wrong", n=n),
        Group.ORDER: Plural(
            "{n} has the steps out of order", "{n} have the steps out of order", n=n
        ),
        Group.MISSING_STEP: Plural("{n} lacks a step", "{n} lack a step", n=n),
        Group.BASE_CASE: Plural("{n} has the base case wrong", "{n} have the base case wrong", n=n),
        Group.SOLVED: Plural("{n} takes extra moves", "{n} take extra moves", n=n),
        Group.ILLEGAL: Plural("{n} makes an illegal move", "{n} make an illegal move", n=n),
        Group.UNFINISHED: Plural("{n} stops short", "{n} stop short", n=n),
    }[group]
