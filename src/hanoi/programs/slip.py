"""Names the slip in a Python program from its traced calls, and finds the line to look at."""

from typing import NamedTuple

from hanoi.checking.batch import ROUTES
from hanoi.checking.diagnosis import ADVICE
from hanoi.checking.slips import FIRST_CALL, MOVE, SECOND_CALL, SPARE, STEPS, Step, wrong_steps
from hanoi.core import CLASSIC
from hanoi.core.message import Message
from hanoi.programs.attempt import Attempt
from hanoi.programs.recording import Call, Outline

_RIGHT_STEPS = (FIRST_CALL, MOVE, SECOND_CALL)


class Finding(NamedTuple):
    """What to look at in the source, and what to ask of it."""

    line: int | None
    advice: Message | None


class _Done(NamedTuple):
    """One thing that a call did."""

    when: tuple[int, int]
    step: Step
    line: int


class TracedCall:
    """What the outermost call of one attempt did itself, in terms of the textbook's three steps."""

    def __init__(self, attempt: Attempt, outline: Outline, call: Call) -> None:
        self._attempt = attempt
        self._outline = outline
        self._call = call
        letters = self._letters_of(call)
        source = attempt.flags.start or "A"
        target = attempt.flags.goal or (letters[-1] if letters else "C")
        target = CLASSIC.spare(source) if target == source else target
        self._roles = source + CLASSIC.spare(source, target) + target
        # Which parameter holds which role, which need not be as the outline has guessed.
        self._order = [letters.index(letter) for letter in self._roles] if letters else []
        self._done = sorted(self._what_it_did()) if letters else []

    @classmethod
    def of(cls, attempt: Attempt) -> "TracedCall | None":
        outline, call = attempt.recording.outline, attempt.evidence.outermost
        return cls(attempt, outline, call) if outline and call else None

    def diagnosis(self) -> str | None:
        """The one kind of slip that fits what it did, or did until the program failed."""
        evidence, steps = self._attempt.evidence, tuple(done.step for done in self._done)
        owners = filter(None, map(evidence.in_solver, self._attempt.places))
        counts_that_moved = {evidence.calls[owner.call].count for owner in owners}
        if not self._attempt.recording.count_offset and counts_that_moved & {0, -1}:
            return "base-case"
        has_returned = self._call.end_step is not None
        if has_returned and (self._attempt.disks or 0) < 2:
            return None
        if steps == _RIGHT_STEPS:
            return "move" if self._wrong_base_move() else None
        if self._attempt.verdict == "error" and steps == _RIGHT_STEPS[: len(steps)]:
            return None
        candidates = [("", _RIGHT_STEPS), *wrong_steps(_RIGHT_STEPS)]
        kinds = {
            kind
            for kind, candidate in candidates
            if (candidate == steps if has_returned else self._begins_so(candidate, steps))
        }
        return (kinds.pop() or None) if len(kinds) == 1 and steps else None

    def finding(self, diagnosis: str) -> Finding:
        """For a diagnosis of the function, in the program's own names."""
        outline, calls = self._outline, [done for done in self._done if done.step.is_call]
        has_an_offset = self._attempt.recording.count_offset
        miscounted = outline.miscounted_line or (has_an_offset and self._call.caller_line)
        if diagnosis == "base-case" and miscounted:
            advice = Message(
                "This call's count and the base case do not fit together. How many disks should "
                "it carry, and at which count does {function} stop?",
                function=outline.name,
            )
            return Finding(miscounted, advice)
        if diagnosis == "base-case":
            advice = Message(
                "Look at where {function} stops calling itself. How small does {count} get, and "
                "what should happen then?",
                function=outline.name,
                count=outline.counter,
            )
            return Finding(outline.base_line, advice)
        if diagnosis == "wrong-peg":
            return Finding(self._call.caller_line or outline.line, self._about_the_goal())
        if diagnosis == "first-call" and calls:
            advice = Message(
                "This call has to clear the way for the largest disk, but it carries the smaller "
                "tower from {source} to {target}. Where is that tower, and where must it wait?",
                **self._route_of(calls[0].step),
            )
            return Finding(calls[0].line, advice)
        if diagnosis == "second-call" and len(calls) > 1:
            advice = Message(
                "Line {line:d} left the smaller tower on {spare}, and this call carries it from "
                "{source} to {target}. Where is that tower now, and where must it go?",
                line=calls[0].line,
                spare=self._name_of(SPARE),
                **self._route_of(calls[-1].step),
            )
            return Finding(calls[-1].line, advice)
        if diagnosis == "move" and (move := self._wrong_move()):
            advice = Message(
                "This line moves a disk from {source} to {target}. Which peg is that disk on, and "
                "where must it go?",
                **self._route_of(move.step),
            )
            return Finding(move.line, advice)
        return Finding(self._likely_line(diagnosis), ADVICE.get(diagnosis))

    def _likely_line(self, diagnosis: str) -> int:
        """Where no one step can be put in words. It is the function's first, if all else fails."""
        evidence, outermost = self._attempt.evidence, self._attempt.recording.outermost
        calls = [evidence.calls[inner].caller_line for inner in evidence.inner_calls[outermost]]
        steps = zip(self._done, _RIGHT_STEPS, strict=False)
        misplaced = [done.line for done, step in steps if done.step != step]
        lines = {"order": misplaced, "first-call": calls, "second-call": calls[1:]}
        return next(iter(lines.get(diagnosis, ())), self._outline.line)

    def _begins_so(self, candidate: tuple[Step, ...], steps: tuple[Step, ...]) -> bool:
        """The calls that it never came to are known from the source."""
        pegs, written = self._outline.pegs, self._outline.inner_calls
        if candidate[: len(steps)] != steps:
            return False
        if len(pegs) < 3 or any(set(passed) != set(pegs) for passed in written):
            return True
        names = [pegs[index] for index in self._order]
        as_steps = [Step(tuple(names.index(passed[i]) for i in self._order)) for passed in written]
        has_a_move = not all(step.is_call for step in candidate)
        calls = [step for step in candidate if step.is_call]
        return as_steps == calls and has_a_move == bool(self._outline.move_lines)

    def _letters_of(self, call: Call) -> str:
        """Its pegs as source, spare and target; "" unless they are three different ones."""
        letters = "".join(self._attempt.letters.get(peg, "") for peg in call.pegs)
        if len(letters) == len(call.pegs) == 2:
            letters = letters[0] + CLASSIC.spare(*letters) + letters[1]
        return letters if len(set(letters)) == 3 else ""

    def _what_it_did(self) -> list[_Done]:
        evidence, index = self._attempt.evidence, self._attempt.recording.outermost
        done = self._moves_of(index, self._roles)
        for inner in (evidence.calls[inner] for inner in evidence.inner_calls[index]):
            if letters := self._letters_of(inner):
                pegs = tuple(self._roles.index(letters[place]) for place in self._order)
                # The largest disk may be moved by a call for one disk.
                is_a_move = inner.caller_line in self._outline.one_disk_lines
                step = Step(pegs[::2] if is_a_move else pegs)
                done.append(_Done((inner.first_step, 0), step, inner.caller_line))
        return done

    def _moves_of(self, index: int, roles: str) -> list[_Done]:
        """The moves that this call made itself. `roles` has its source, spare and target."""
        attempt, done = self._attempt, []
        for place, route in zip(attempt.places, attempt.routes, strict=False):
            owner = attempt.evidence.in_solver(place)
            if owner and owner.call == index:
                step = Step(tuple(map(roles.index, ROUTES[route])))
                done.append(_Done((owner.step, 1), step, owner.line))
        return done

    def _wrong_move(self) -> _Done | None:
        wrong = (
            done for done in self._done if not done.step.is_call and done.step != STEPS["move"]
        )
        return next(wrong, None) or self._wrong_base_move()

    def _wrong_base_move(self) -> _Done | None:
        """The move of the first call for one disk, if that does not go from source to target."""
        calls = self._attempt.evidence.calls
        index = next((i for i, call in enumerate(calls) if call.count == 1), None)
        if index is None or not self._order or not (letters := self._letters_of(calls[index])):
            return None
        moves = self._moves_of(index, "".join(letters[place] for place in self._order))
        return next((done for done in moves if done.step != MOVE), None)

    def _name_of(self, role: int) -> str:
        """The parameter with this role; or with only two of them, the peg itself."""
        if len(self._outline.pegs) == 3:
            return self._outline.pegs[self._order[role]]
        return self._attempt.report.labels.peg(self._roles[role])

    def _route_of(self, step: Step) -> dict[str, str]:
        return {"source": self._name_of(step.pegs[0]), "target": self._name_of(step.pegs[-1])}

    def _about_the_goal(self) -> Message:
        if not self._outline.pegs:
            return ADVICE["wrong-peg"]
        return Message(
            "The method is right, and carries the tower to its parameter {target}. Which peg does "
            "{call} give it for that?",
            target=self._outline.pegs[-1],
            call=self._call.text,
        )
