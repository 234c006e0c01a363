"""The accounts that a run gives of its moves: what it printed, logged, appended or returned."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from enum import Enum, auto
from itertools import chain

from hanoi.programs.recording import NO_CALL, Item, Place, Recording
from hanoi.programs.run import Run
from hanoi.programs.solver import CallTree

_DEEPEST_CALL = 24  # Below it lies only an endless recursion.
_LINE_END = re.compile(b"\r\n?|\n")


class Account(Enum):
    """Where a program's moves are. The first that has any counts."""

    PRINTED = auto()
    LOGGED = auto()
    LISTS = auto()  # It moves disks between them.
    RETURNED = auto()
    APPENDED = auto()

    @property
    def is_printed(self) -> bool:
        return self in (Account.PRINTED, Account.LOGGED)


def items_of(account: Account, run: Run, tree: CallTree) -> list[Item]:
    """Return its texts, a line each. Only the last may have more: those that were not traced."""
    if account.is_printed:
        return list(_lines(run, tree, stream=int(account is Account.LOGGED)))
    if account is Account.RETURNED:
        return list(_returned(run.recording, tree))
    if account is Account.LISTS:
        return []  # Those moves are known, and need no reading.
    return max(run.recording.appended.values(), key=len, default=[])


def _lines(run: Run, tree: CallTree, stream: int) -> Iterator[Item]:
    """Calls of the solver may share a line with each other, or with a prompt. Each gets its own."""
    data, writes = (run.output, run.errors)[stream], run.recording.writes[stream]
    begin, line, last = run.recording.skipped[stream], bytearray(), None

    def owner_of(place: Place | None) -> int | None:
        in_solver = tree.place_in_solver(place)
        return in_solver and in_solver.call

    for end, place in writes:
        if line.strip() and owner_of(place) != owner_of(last):
            yield Item(bytes(line), last)
            line.clear()
        first, *others = _LINE_END.split(data[begin:end])
        line += first
        for text in others:
            yield Item(bytes(line), place)
            line[:] = text
        begin, last = end, place
    if data[begin:]:  # Nothing more was seen of a program that ended in the middle of a step.
        last = None if run.recording.is_full else next(reversed(run.recording.steps), None)
    if rest := bytes(line) + data[begin:]:
        yield Item(rest, last)


def _returned(recording: Recording, tree: CallTree) -> Iterator[Item]:
    """Yield what each outermost call gave, or else the last call that gave anything."""
    giving = [index for index in tree.inner_calls[NO_CALL] if tree.calls[index].results]
    if not giving:
        top = [call for call in tree.calls if call.caller.call == NO_CALL and call.results]
        yield from (Item(text.encode(), None) for call in top[-1:] for text in call.results)
    own_steps = defaultdict(list)
    for place in recording.steps if giving else ():
        own_steps[place.call].append(place)
    for index in giving:
        results = tree.calls[index].results
        places = _places_of_results(index, tree, own_steps, depth=0)
        for log in recording.appended.values():  # One list may have been handed from call to call.
            if [item.text.decode() for item in log] == results and len(set(places)) < len(log):
                places = [item.place for item in log]
        yield from (Item(text.encode(), at) for text, at in zip(results, places, strict=True))


def _places_of_results(
    index: int, tree: CallTree, own_steps: Mapping[int, list[Place]], depth: int
) -> list[Place | None]:
    """A call's results are those of its inner calls, with its own put in at one place."""
    call = tree.calls[index]
    inner = tree.inner_calls[index] if depth < _DEEPEST_CALL else []
    given = [tree.calls[i].results for i in inner]
    for cut in sorted(range(len(inner) + 1), key=lambda cut: cut != 1):  # After the first is usual.
        before, after = list(chain(*given[:cut])), list(chain(*given[cut:]))
        own = call.results[len(before) : len(call.results) - len(after)]
        if [*before, *own, *after] == call.results:
            break
    else:
        return [None] * len(call.results)
    begin = (tree.calls[inner[cut - 1]].end_step or 0) if cut else call.first_step
    end = tree.calls[inner[cut]].first_step if inner[cut:] else call.end_step or begin + 1
    call_lines = {tree.calls[i].caller.line for i in inner}
    between = [p for p in own_steps[index] if begin <= p.step < end and p.line not in call_lines]
    place = between[0 if cut else -1] if between else Place(end - 1, index, call.last_line)
    parts = [_places_of_results(i, tree, own_steps, depth + 1) for i in inner]
    return list(chain(*parts[:cut], [place] * len(own), *parts[cut:]))
