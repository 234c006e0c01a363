"""Describes what each recorded call of a student's function did, in terms of the roles of its pegs.

Suppose that the call `hanoi(2, "A", "B", "C")` has A as its source, B as its spare and C as its
target. If the function is right, that call takes these three actions:

    it calls hanoi(1, "A", "C", "B")    A, C and B are its own (SOURCE, TARGET, SPARE)
    it prints "A -> C"                  A and C are its own (SOURCE, TARGET)
    it calls hanoi(1, "B", "A", "C")    B, A and C are its own (SPARE, SOURCE, TARGET)

In a correct function these roles are the same for every call, whatever its pegs are.
`compare_calls.py` finds a mistake by looking for an action with other roles.

A `CallReader` lists the actions of each call, once it is told which parameter has which role.
"""

from collections import defaultdict
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from hanoi.core.rules import CLASSIC
from hanoi.marking.judged_run import JudgedRun


class Role(Enum):
    SOURCE = auto()
    SPARE = auto()
    TARGET = auto()


MOVE_ROLES = (Role.SOURCE, Role.TARGET)
TEXTBOOK_ROLES = [
    (Role.SOURCE, Role.TARGET, Role.SPARE),
    MOVE_ROLES,
    (Role.SPARE, Role.SOURCE, Role.TARGET),
]


class Pegs(NamedTuple):
    """The letters of the pegs that one call was given."""

    source: str
    spare: str
    target: str


class Action(NamedTuple):
    """A move, or a recursive call, that one call makes."""

    step: int  # This many lines of the program had run before, so it orders the actions in time.
    line: int
    roles: tuple[Role, ...]  # This is () if we could not recognise the pegs.
    inner_call: int | None  # A recursive call has this index. A move has None.

    @property
    def is_a_move(self) -> bool:
        return self.inner_call is None


class _Move(NamedTuple):
    step: int
    line: int
    pegs: tuple[str, ...]  # This is like ("A", "C").


@dataclass(frozen=True)
class CallReader:
    """Reads the calls of one run. A call is identified by its index in `run.tree.calls`."""

    run: JudgedRun
    # These are the function's names for source, spare and target, or for source and target only.
    peg_parameters: tuple[str, ...]
    moves_by_call: defaultdict[int, list[_Move]]

    def pegs_of(self, call_index: int) -> Pegs | None:
        """Return a call's pegs, or None unless its arguments are different pegs that we know."""
        call = self.run.tree.calls[call_index]
        arguments = [call.value_of(parameter) for parameter in self.peg_parameters]
        # The student may have other names for the pegs, such as "left" for A.
        letters = [self.run.letter_by_peg_name.get(argument, "") for argument in arguments]
        if "" in letters or len(set(letters)) < len(letters):
            return None
        if len(letters) == 2:  # The function works out the spare by itself.
            source, target = letters
            return Pegs(source, CLASSIC.spare(source, target), target)
        return Pegs(*letters)

    def actions_of(self, call_index: int) -> list[Action]:
        """Return the moves and the recursive calls that a call makes, in the order of time."""
        own_pegs = self.pegs_of(call_index)
        inner_calls = self.run.tree.inner_calls[call_index]
        calls = [self._action_of_inner_call(inner, own_pegs) for inner in inner_calls]
        # Some students write the move as a third call, `hanoi(1, …)`, between the other two.
        if len(calls) == 3 and self.run.tree.disks_given_to(inner_calls[1]) == 1:
            calls[1] = _as_a_move(calls[1])
        moves = [
            Action(move.step, move.line, _roles_of(move.pegs, own_pegs), inner_call=None)
            for move in self.moves_by_call[call_index]
        ]
        return sorted(calls + moves, key=lambda action: action.step)

    def _action_of_inner_call(self, inner: int, callers_pegs: Pegs | None) -> Action:
        call = self.run.tree.calls[inner]
        roles = _roles_of(self.pegs_of(inner), callers_pegs)
        return Action(call.first_step, call.called_at.line, roles, inner_call=inner)


def _as_a_move(call: Action) -> Action:
    """Return the move that a call for one disk stands for, from its source to its target."""
    source_and_target = (call.roles[0], call.roles[-1]) if call.roles else ()
    return call._replace(roles=source_and_target, inner_call=None)


def _roles_of(pegs: tuple[str, ...] | None, callers_pegs: Pegs | None) -> tuple[Role, ...]:
    """Return the role that each of the pegs has in the caller, or () if any is unknown."""
    if pegs is None or callers_pegs is None:
        return ()
    source, spare, target = callers_pegs
    role_of_peg = {source: Role.SOURCE, spare: Role.SPARE, target: Role.TARGET}
    if any(peg not in role_of_peg for peg in pegs):
        return ()
    return tuple(role_of_peg[peg] for peg in pegs)


def moves_by_call_in(run: JudgedRun) -> defaultdict[int, list[_Move]]:
    """Group the moves by the call of the recursive function that made them.

    If a helper such as `print_move` made a move, it belongs to the call that was using the helper.
    """
    moves_by_call = defaultdict(list)
    for trace_point, pegs in zip(run.trace_points, run.report.routes(), strict=False):
        if origin := run.tree.point_in_function(trace_point):
            moves_by_call[origin.call].append(_Move(origin.step, origin.line, pegs))
    return moves_by_call
