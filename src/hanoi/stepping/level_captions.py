"""Builds the caption that tells a beginner what the highlighted line of their function means.

Each function takes the `arguments` of the current call, such as {"n": "2", "source": "A"}, so that
the sentence can say which pegs the names stand for in that call.
"""

import re
from collections.abc import Mapping

from hanoi.core import Move
from hanoi.core.message import Message, Plural

Arguments = Mapping[str, str]


def pegs_among(arguments: Arguments) -> dict[str, str]:
    """Return only the arguments that are pegs."""
    return {name: value for name, value in arguments.items() if value in ("A", "B", "C")}


def count_among(arguments: Arguments) -> int | None:
    """Return the first argument that is a whole number, which is taken to count the disks."""
    numbers = (int(value) for value in arguments.values() if re.fullmatch(r"-?[0-9]+", value))
    return next(numbers, None)


def for_move(arguments: Arguments, move: Move) -> Message:
    disk, source, target = move
    fields = _pegs_and_parameters(arguments, source, target)
    if fields is None:
        return Message(
            "Disk {disk} goes from {source} to {target}.", disk=disk, source=source, target=target
        )
    return Message(
        "In this call, {first} is {source} and {second} is {target}."
        " So disk {disk} goes from {source} to {target}.",
        disk=disk,
        **fields,
    )


def for_call(arguments: Arguments, inner_text: str, inner_arguments: Arguments) -> Message:
    """Describe a line that makes the call `inner_text`, such as "hanoi(1, A, C, B)"."""
    # A level prescribes the function's parameters, with the source first and the target last.
    pegs = list(pegs_among(inner_arguments).values())
    fields = _pegs_and_parameters(arguments, pegs[0], pegs[-1]) if len(pegs) > 1 else None
    if fields is None:
        return Message("This line calls {call}.", call=inner_text)
    disks = count_among(inner_arguments)
    if disks is None or disks < 1:
        return Message(
            "In this call, {first} is {source} and {second} is {target}."
            " So this line calls {call}.",
            call=inner_text,
            **fields,
        )
    return Plural(
        "In this call, {first} is {source} and {second} is {target}."
        " So the next call must take {n} disk from {source} to {target}.",
        "In this call, {first} is {source} and {second} is {target}."
        " So the next call must take {n} disks from {source} to {target}.",
        n=disks,
        **fields,
    )


def for_return(text: str, arguments: Arguments, *, has_moved: bool) -> Message:
    if has_moved:
        return Message("{call} has done its work, so it returns.", call=text)
    if count_among(arguments) == 0:
        return Message("This call has no disks to move, so it returns.")
    return Message("{call} returns, and has moved no disk.", call=text)


def _pegs_and_parameters(arguments: Arguments, source: str, target: str) -> dict[str, str] | None:
    """Return the fields of "In this call, {first} is {source} and {second} is {target}."

    `source` and `target` are pegs, and `first` and `second` are the parameters that hold them. The
    result is None unless the pegs differ, and each is held by exactly one parameter.
    """
    first = [name for name, value in arguments.items() if value == source]
    second = [name for name, value in arguments.items() if value == target]
    if len(first) != 1 or len(second) != 1 or source == target:
        return None
    return {"first": first[0], "source": source, "second": second[0], "target": target}
