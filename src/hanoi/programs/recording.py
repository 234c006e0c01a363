"""Reads what a tracer saw of one run. Lines count from 1, and steps and calls from 0.

An event is a line of fields with tabs between: how many bytes had been written to standard output
and to standard error, its kind, and then that kind's own fields.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

NO_CALL = -1  # In place of a call's index, for the top level of a file.
_DEEPEST = 2000


class Place(NamedTuple):
    """Where in a run something happened."""

    step: int
    call: int  # The innermost one's index.
    line: int  # 0 in another file.


@dataclass
class Call:
    name: str
    arguments: dict[str, str]  # Each parameter's value, as a text.
    caller: Place
    first_step: int
    end_step: int | None = None  # The one after its last. None if it never returned.
    last_line: int = 0
    results: list[str] = field(default_factory=list)  # The items that it returned or yielded.

    @property
    def text(self) -> str:
        return f"{self.name}({', '.join(self.arguments.values())})"

    def value_of(self, parameter: str) -> str:
        return self.arguments.get(parameter, "").strip("'\"")


class Transfer(NamedTuple):
    """A disk that was taken from one list and put on another. Each list goes by a name."""

    source: str
    target: str  # "" if the source was empty.
    disk: int  # Its rank in the tower, from 1. 0 if that is not known.
    place: Place


class Item(NamedTuple):
    """A line that was printed, or a text for something that was appended or returned."""

    text: bytes
    place: Place | None


class Recording:
    """Owns the steps and calls of a run, and what they did. With no events, it is empty."""

    def __init__(self, events: bytes = b"") -> None:
        self.steps: list[Place] = []
        self.calls: list[Call] = []
        self.return_steps: set[int] = set()
        # For each stream: the offset at which each write ends, and where it was made.
        self.writes: tuple[list[tuple[int, Place]], ...] = ([], [])
        self.skipped = (0, 0)  # So many bytes of each stream came before a call that we made.
        self.transfers: list[Transfer] = []
        self.tower: tuple[str, int] | None = None  # The name and length of the list that held it.
        self.appended: dict[str, list[Item]] = defaultdict(list)  # By the list's identity.
        self.questions = 0
        self.is_full = False  # The tracer stopped before the program did.
        self._here = Place(0, NO_CALL, 0)
        self._waiting: list[Place] = []
        self._offsets = (0, 0)
        for line in events.decode(errors="replace").split("\n"):
            try:
                printed, logged, kind, *fields = line.split("\t")
                self._note_writes((int(printed), int(logged)))
                self._note(kind, fields)
            except (ValueError, IndexError):  # A crash or a limit may have cut it short.
                continue
            if self.is_too_deep:
                self.is_full = True
                break

    @property
    def is_too_deep(self) -> bool:
        """Whether so many calls are under way that the recursion must be endless."""
        return len(self._waiting) > _DEEPEST

    def _note_writes(self, offsets: tuple[int, int]) -> None:
        if offsets != self._offsets:
            for writes, before, offset in zip(self.writes, self._offsets, offsets, strict=True):
                if offset > before:
                    writes.append((offset, self._here))
            self._offsets = offsets

    def _note(self, kind: str, fields: list[str]) -> None:
        match kind:
            case "step":
                self._add_step(int(fields[0]))
            case "call":
                arguments = dict(field.partition("=")[::2] for field in fields[1:])
                self.calls.append(Call(fields[0], arguments, self._here, len(self.steps)))
                self._enter(len(self.calls) - 1)
            case "resume":
                self._enter(int(fields[0]))
            case "return" | "yield" | "unwind":
                self._leave(kind, fields)
            case "move":
                self.transfers.append(Transfer(fields[0], fields[1], int(fields[2]), self._here))
            case "tower":
                self.tower = fields[0], int(fields[1])
            case "append":
                self.appended[fields[0]].append(Item(fields[1].encode(), self._here))
            case "begin":
                self.skipped, self.writes = self._offsets, ([], [])
            case "ask":
                self.questions += 1
            case "full":
                self.is_full = True

    def _add_step(self, line: int) -> None:
        self._here = Place(len(self.steps), self._here.call, line)
        self.steps.append(self._here)

    def _enter(self, call: int) -> None:
        self._waiting.append(self._here)
        self._here = Place(self._here.step, call, 0)

    def _leave(self, kind: str, results: list[str]) -> None:
        caller, call = self._waiting.pop(), self.calls[self._here.call]
        call.results += results
        call.last_line = self._here.line
        if kind == "return":
            # A line that made a call or printed gets a second step, for the return.
            has_printed = any(writes[-1][1] == self._here for writes in self.writes if writes)
            if self._here.line and (has_printed or self.steps[-1] != self._here):
                self._add_step(self._here.line)
            if self._here.line:
                self.return_steps.add(self._here.step)
            call.end_step = len(self.steps)
        # The rest of the caller's line runs with no further step.
        self._here = Place(self._here.step, caller.call, caller.line)


def joined(items: Iterable[Item]) -> bytes:
    return b"\n".join(item.text for item in items)
