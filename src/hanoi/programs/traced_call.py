"""Names the slip in a Python program from what its outermost call did."""

from __future__ import annotations

from typing import NamedTuple

from hanoi.checking.batch import ROUTES
from hanoi.checking.slips import FIRST_CALL, MOVE, SECOND_CALL, Step, wrong_steps
from hanoi.core import CLASSIC
from hanoi.programs.attempt import Attempt
from hanoi.programs.recording import Call, Outline

RIGHT_STEPS = (FIRST_CALL, MOVE, SECOND_CALL)
_NO_SLIP = "none"


class Deed(NamedTuple):
    """A move or an inner call. They sort in the order in which they happened."""

    moment: int  # The step of the trace.
    is_own_move: bool  # A call begins before a move of the same moment.
    step: Step  # In the textbook's terms.
    line: int


class TracedCall:
    """Owns the deeds of one attempt's outermost call, by the roles that the task gives the pegs."""

    def __init__(self, attempt: Attempt, outline: Outline, call: Call) -> None:
        self.attempt = attempt
        self.outline = outline
        self.call = call
        letters = self._letters_of(call)
        source = attempt.flags.start or "A"
        target = attempt.flags.goal or (letters[-1] if letters else "C")
        target = CLASSIC.spare(source) if target == source else target
        self._roles = source + CLASSIC.spare(source, target) + target
        # An index into the outline's pegs, whose order is only a guess.
        self._parameter_of_role = [letters.index(peg) for peg in self._roles] if letters else []
        self.deeds = sorted(self._deeds()) if letters else []

    @classmethod
    def of(cls, attempt: Attempt) -> TracedCall | None:
        outline, call = attempt.recording.outline, attempt.evidence.outermost
        return cls(attempt, outline, call) if outline and call else None

    def diagnosis(self) -> str | None:
        """The one kind of slip that fits what it did, or did until the program failed."""
        steps, has_returned = (
            tuple(deed.step for deed in self.deeds),
            self.call.end_step is not None,
        )
        if self._moves_without_a_disk():
            return "base-case"
        if not steps or (has_returned and (self.attempt.disks or 0) < 2):
            return None
        if steps == RIGHT_STEPS:
            return "move" if self._wrong_base_move() else None
        if self.attempt.verdict == "error" and steps == RIGHT_STEPS[: len(steps)]:
            return None  # It crashed while all was still right.
        kinds = {
            kind
            for kind, candidate in [(_NO_SLIP, RIGHT_STEPS), *wrong_steps(RIGHT_STEPS)]
            if (candidate == steps if has_returned else self._begins_so(candidate, steps))
        }
        return kinds.pop() if len(kinds) == 1 and _NO_SLIP not in kinds else None

    def wrong_move(self) -> Deed | None:
        """Its own, or else that of the base case."""
        wrong = (deed for deed in self.deeds if not deed.step.is_call and deed.step != MOVE)
        return next(wrong, None) or self._wrong_base_move()

    def name_of(self, role: int) -> str:
        """The parameter with this role; or with only two of them, the peg itself."""
        if len(self.outline.pegs) == 3:
            return self.outline.pegs[self._parameter_of_role[role]]
        return self.attempt.report.labels.peg(self._roles[role])

    def _moves_without_a_disk(self) -> bool:
        evidence = self.attempt.evidence
        places = filter(None, map(evidence.place_in_solver, self.attempt.places))
        counts = {evidence.calls[place.call].count for place in places}
        return not self.attempt.recording.count_offset and not counts.isdisjoint({0, -1})

    def _begins_so(self, candidate: tuple[Step, ...], steps: tuple[Step, ...]) -> bool:
        """The calls that it never came to are known from the source."""
        pegs, written, order = self.outline.pegs, self.outline.inner_calls, self._parameter_of_role
        if candidate[: len(steps)] != steps:
            return False
        if len(pegs) < 3 or any(set(passed) != set(pegs) for passed in written):
            return True
        role_of = {pegs[parameter]: role for role, parameter in enumerate(order)}
        calls = [
            Step(tuple(role_of[passed[parameter]] for parameter in order)) for passed in written
        ]
        has_a_move = bool(self.outline.move_lines or self.outline.one_disk_lines)
        its_calls = [step for step in candidate if step.is_call]
        return its_calls == calls and has_a_move == (len(its_calls) < len(candidate))

    def _letters_of(self, call: Call) -> str:
        """Those of its pegs, in the outline's order; "" unless they are three different ones."""
        letters = "".join(self.attempt.letter_of_peg.get(peg, "") for peg in call.pegs)
        if len(letters) == len(call.pegs) == 2:
            letters = letters[0] + CLASSIC.spare(*letters) + letters[1]
        return letters if len(set(letters)) == 3 else ""

    def _roles_in(self, call: Call) -> str:
        """The letters of its source, spare and target, or ""."""
        letters = self._letters_of(call)
        return letters and "".join(letters[parameter] for parameter in self._parameter_of_role)

    def _deeds(self) -> list[Deed]:
        evidence, index = self.attempt.evidence, self.attempt.recording.outermost
        deeds = self._moves_of(index, self._roles)
        for inner in (evidence.calls[inner] for inner in evidence.inner_calls[index]):
            if roles := self._roles_in(inner):
                source, spare, target = map(self._roles.index, roles)
                is_a_move = inner.caller_line in self.outline.one_disk_lines
                step = Step((source, target) if is_a_move else (source, spare, target))
                deeds.append(Deed(inner.first_step, False, step, inner.caller_line))
        return deeds

    def _moves_of(self, index: int, roles: str) -> list[Deed]:
        """The moves that this call made itself. `roles` has its source, spare and target."""
        attempt, deeds = self.attempt, []
        for place, route in zip(attempt.places, attempt.routes, strict=False):
            owner = attempt.evidence.place_in_solver(place)
            if owner and owner.call == index:
                step = Step(tuple(map(roles.index, ROUTES[route])))
                deeds.append(Deed(owner.step, True, step, owner.line))
        return deeds

    def _wrong_base_move(self) -> Deed | None:
        """The move of the first call for one disk, if that does not go from source to target."""
        calls = self.attempt.evidence.calls
        index = next((index for index, call in enumerate(calls) if call.count == 1), None)
        if index is None or not (roles := self._roles_in(calls[index])):
            return None
        return next((deed for deed in self._moves_of(index, roles) if deed.step != MOVE), None)
