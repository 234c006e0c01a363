"""What passes between the game and the child process. Lines count from 1, and steps from 0."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

USUAL_SECONDS = 10.0
MOST_OUTPUT = 64 * 1024**2  # Bytes.
MOST_RECORDED_STEPS = 200_000
MOST_DISKS_SHOWN = 10
NO_CALL = -1  # In place of a call's index, for the top level of the file.
IMPORTED_NAME = "program"  # Its `__name__` under --call, so that it makes no call of its own.
JOB_FILE, RECORDING_FILE, PRINTED_FILE = "job", "recording", "printed"


class Job(NamedTuple):
    path: str
    source: str
    size: int
    keeps_own_size: bool  # A count that the program chooses itself stays, if it can be shown.
    goal: str
    call: str | None  # An expression to evaluate, in place of the program's own call.
    seconds: float
    most_steps: int


class Outline(NamedTuple):
    """A recursive function as its source shows it."""

    name: str
    line: int
    parameters: tuple[str, ...]
    counter: str  # The parameter with the number of disks.
    pegs: tuple[
        str, ...
    ]  # Source, spare and target, as is likeliest; or source and target; or none.
    inner_calls: tuple[tuple[str, ...], ...]  # What each passes for `pegs`, in the source's order.
    is_textbook: bool  # Every call and move in it fits that order of `pegs`.
    base_line: int  # Where the count is tested.
    one_disk_lines: frozenset[int]  # Those with a call for one disk, which is a way to move it.
    count_offsets: dict[int, int]  # By line: -1 or 1, where a call's count is such as "n - 1".
    miscounted_line: int | None  # That of a call whose count is not one less.
    move_lines: frozenset[int]  # Those that use pegs, other than to pass them on.


class Call:
    """One call of one of the program's functions."""

    def __init__(self, text: str, caller: int, caller_line: int, first_step: int) -> None:
        self.text = text
        self.caller = caller
        self.caller_line = caller_line
        self.first_step = first_step
        self.end_step: int | None = None  # The one after its last; None if it never returned.
        self.count: int | None = None  # None unless it is the recursive function.
        self.pegs: tuple[str, ...] = ()  # The values of the outline's `pegs`, as text.
        self.results: list[str] = []  # The items that it returned or yielded.


class Place(NamedTuple):
    """Where in a run something happened."""

    step: int
    call: int  # The innermost one's index.
    line: int


class Said(NamedTuple):
    """A line that was printed, an item put on a list, or the like."""

    text: str
    place: Place


class Transfer(NamedTuple):
    """A disk taken from one list and put on another. Each list goes by a name."""

    source: str
    target: str  # "" if the source was empty, and it is not known where the disk would have gone.
    place: Place
    disk: int = 0  # Its rank in the tower, from 1; 0 if that is not known.


class Cause(Enum):
    ERROR = auto()
    SYNTAX = auto()
    ENDLESS_RECURSION = auto()
    TIME = auto()
    STEPS = auto()
    OUTPUT = auto()


class Failure(NamedTuple):
    """Why a program did not come to its end."""

    cause: Cause
    line: int | None = None
    error: str = ""  # Such as "NameError: name 'hanio' is not defined".
    limit: float = 0  # The seconds or the steps.


class Recording:
    """All that is known of one run. Of a program that is not Python, that is only the output."""

    def __init__(self, size: int | None) -> None:
        self.size = size  # The number of disks; None if only the moves can tell.
        self.output = b""
        self.failure: Failure | None = None

        self.outline: Outline | None = None  # Of the recursive function, if that was called.
        self.uncalled: str = ""  # A function that nothing called, and whose arguments are unclear.
        self.count_offset = 0  # What the outermost call adds to the size, as in "hanoi(n - 1, …)".
        self.was_left_unanswered = False  # It asked for more than the size, and got empty lines.
        self.cannot_resize = False  # Its disks are objects of its own, so it kept its size.
        self.calls: list[Call] = []
        self.outermost = NO_CALL  # The first call of the recursive function.

        self.step_lines: list[int] = []
        self.step_calls: list[int] = []
        self.return_steps: set[int] = set()

        self.writes: list[tuple[int, Place]] = []  # Where in `output` each step's printing begins.
        self.start_list = ""  # The name of the list that held the tower.
        self.transfers: list[Transfer] = []
        self.appended: dict[str, list[Said]] = {}  # By the name of a list that only grew.
        self.result: list[str] = []  # The items of what the `call` expression gave.


def pegs_towards(goal: str) -> str:
    """The letters of source, spare and target."""
    return "ABC" if goal == "C" else "ACB"
