"""Finds the first line of a recursive function that is wrong, and asks a question about it."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import islice, permutations
from typing import NamedTuple

from hanoi.checking import ADVICE, Diagnosis, Outcome, letters_of
from hanoi.core.message import Message, quoted
from hanoi.core.rules import CLASSIC
from hanoi.programs.attempt import Attempt
from hanoi.programs.failure import Cause
from hanoi.programs.languages.source_file import SourceFile
from hanoi.programs.recording import Call
from hanoi.programs.solver import TARGET_NAME, Solver

SOURCE, SPARE, TARGET = range(3)
# A step is a call if it has three pegs, and a move if it has two.
_RIGHT_STEPS = [(SOURCE, TARGET, SPARE), (SOURCE, TARGET), (SPARE, SOURCE, TARGET)]
_KINDS = (Diagnosis.FIRST_CALL, Diagnosis.MOVE, Diagnosis.SECOND_CALL)
_MOST_CALLS_COMPARED = 300


class Finding(NamedTuple):
    diagnosis: Diagnosis | None = None
    line: int | None = None
    advice: Message | None = None


class _Deed(NamedTuple):
    """A move or an inner call. They sort in the order in which they happened."""

    step: int
    is_a_move: bool  # A call begins before a move of the same step.
    pegs: tuple[int, ...]  # As roles in the call that does it.
    line: int
    disks: int | None = None  # The count of an inner call.


def blame(attempts: Sequence[Attempt], wrong: Attempt, file: SourceFile) -> Finding:
    """Return the slip behind a wrong attempt. The others, at other sizes, may show it better."""

    # A call that has returned shows all its steps, and one for a single disk shows the least.
    clearest = sorted(attempts, key=lambda a: (not (a.call and a.call.end_step), a.size == 1))
    comparisons = [_Comparison(attempt, file) for attempt in clearest if _can_compare(attempt)]
    finding = next(filter(None, (comparison.slip() for comparison in comparisons)), None)
    is_endless = wrong.run.cause is Cause.ENDLESS_RECURSION
    if is_endless and not (finding and finding.diagnosis is Diagnosis.BASE_CASE):
        return _base_case(wrong, file)
    if finding:
        return finding
    if wrong.outcome is Outcome.ERROR:
        return Finding()
    # A few moves can be read in many ways, so the largest run tells.
    largest = [a for a in attempts if a.outcome is not Outcome.OPTIMAL and not a.failure][-1:]
    diagnosis = largest[0].report.diagnosis if largest else None
    if diagnosis is Diagnosis.BASE_CASE:
        return _base_case(largest[0], file)
    if diagnosis:
        return Finding(diagnosis, _line_of_call(diagnosis, largest[0]), ADVICE[diagnosis])
    move = wrong.report.move or wrong.report.first_wasted
    if move and move <= len(wrong.places) and (place := wrong.places[move - 1]):
        line = (wrong.tree.place_in_solver(place) or place).line
        return Finding(
            None, line, Message("Move {move} comes from here.", move=move) if line else None
        )
    return Finding()


def _can_compare(attempt: Attempt) -> bool:
    """Whether its calls have a count and pegs, and its moves are known to be theirs."""
    solver, places = attempt.reading.solver, attempt.places
    are_placed = not attempt.report.moves or (places and attempt.tree.place_in_solver(places[0]))
    has_calls = attempt.outermost is not None and solver and solver.counter and solver.pegs
    # Without lines, as in an imported file, the order of its steps is not known.
    has_lines = any(place.call == attempt.outermost for place in attempt.run.recording.steps)
    has_calls = has_calls if has_lines else None
    return bool(has_calls and are_placed and attempt.report.puzzle and len(attempt.letters()) > 1)


def _line_of_call(diagnosis: Diagnosis, attempt: Attempt) -> int | None:
    if attempt.outermost is None:
        return None
    inner = attempt.tree.inner_calls[attempt.outermost]
    calls = {
        Diagnosis.WRONG_PEG: [attempt.outermost],
        Diagnosis.FIRST_CALL: inner[:1],
        Diagnosis.SECOND_CALL: inner[1:],
    }.get(diagnosis)
    return attempt.tree.calls[calls[-1]].caller.line if calls else None


def _base_case(attempt: Attempt, file: SourceFile) -> Finding:
    """Point at a count that is not the size, or else at the test of the count."""
    solver = attempt.reading.solver
    if not (solver and solver.counter and attempt.call):
        return Finding(Diagnosis.BASE_CASE, None, ADVICE[Diagnosis.BASE_CASE])
    if attempt.count not in (attempt.size, None):
        return _miscount(attempt.call.caller.line, solver)
    texts = file.text.split("\n")
    lines = [place.line for place in attempt.run.recording.steps if place.call == attempt.outermost]
    tests = [line for line in lines if re.search(rf"\bif\b.*\b{solver.counter}\b", texts[line - 1])]
    advice = Message(
        "Look at where {function} stops calling itself. How small does {count} get, and "
        "what should happen then?",
        function=quoted(solver.name),
        count=quoted(solver.counter),
    )
    return Finding(Diagnosis.BASE_CASE, next(iter(tests + lines), None), advice)


def _miscount(line: int, solver: Solver) -> Finding:
    advice = Message(
        "Look at the count in this call. How many disks should it carry, and at which count does "
        "{function} stop?",
        function=quoted(solver.name),
    )
    return Finding(Diagnosis.BASE_CASE, line, advice)


class _Comparison:
    """Compares each call of one attempt with the textbook's three steps, from the outside in."""

    def __init__(self, attempt: Attempt, file: SourceFile) -> None:
        assert attempt.reading.solver and attempt.outermost is not None
        self._attempt, self._file, self._tree = attempt, file, attempt.tree
        self._solver, self._outermost = attempt.reading.solver, attempt.outermost
        self._letters = attempt.letters()
        self._moves = defaultdict(list)  # By the call that made them.
        for place, route in zip(attempt.places, attempt.report.routes(), strict=False):
            if own := self._tree.place_in_solver(place):
                self._moves[own.call].append((own, route))
        pegs = self._solver.pegs
        self._order = min(permutations(pegs), key=self._unlikelihood) if len(pegs) == 3 else pegs

    def slip(self) -> Finding | None:
        roles, waiting = self._roles(self._outermost, self._order), [(self._outermost, 0)]
        if not roles:
            return None
        for index, depth in islice(waiting, _MOST_CALLS_COMPARED):
            deeds = self._deeds(index, self._order)
            if finding := self._slip_in(index, deeds, (self._attempt.size or 0) - depth):
                return finding
            inner = self._tree.inner_calls[index]
            towers = {deed.step for deed in deeds if not deed.is_a_move}
            waiting += [(i, depth + 1) for i in inner if self._tree.calls[i].first_step in towers]
        goal, call = self._file.task.goal or roles[TARGET], self._tree.calls[self._outermost]
        if (roles[SOURCE], roles[TARGET]) == ("A", goal) or self._attempt.size == 1:
            return None
        advice = Message(
            "The method is right, and carries the tower from its parameter {source} to {target}. "
            "Which pegs does this call give it for those?",
            source=quoted(self._order[0]),
            target=quoted(self._order[-1]),
        )
        return Finding(Diagnosis.WRONG_PEG, call.caller.line, advice)

    def _unlikelihood(self, order: tuple[str, ...]) -> tuple[object, ...]:
        """The task tells which parameter is which, unless the function is right in another way."""
        roles, goal = self._roles(self._outermost, order) or "???", self._file.task.goal
        steps = [deed.pegs for deed in self._deeds(self._outermost, order)]
        wrong_steps = sum(step not in _RIGHT_STEPS for step in steps)
        misses_the_goal = bool(goal) and roles[TARGET] != goal and not self._names_are_guessed
        by_the_task = roles[SOURCE] != "A", misses_the_goal
        target = order[TARGET]
        by_the_name = not TARGET_NAME.search(target), -self._solver.parameters.index(target)
        return steps != _RIGHT_STEPS, by_the_task, wrong_steps, by_the_name

    @property
    def _names_are_guessed(self) -> bool:
        return not letters_of(list(self._letters)) and not self._file.task.grammar.peg_names

    def _roles(self, index: int, order: tuple[str, ...]) -> str:
        """Return the letters of a call's source, spare and target, or "" unless they are three."""
        values = map(self._tree.calls[index].value_of, order)
        letters = "".join(self._letters.get(value, "") for value in values)
        if len(letters) == len(order) == 2:
            letters = letters[0] + CLASSIC.spare(*letters) + letters[1]
        return letters if len(set(letters)) == 3 else ""

    def _deeds(self, index: int, order: tuple[str, ...]) -> list[_Deed]:
        roles = self._roles(index, order)
        deeds = [
            _Deed(place.step, True, tuple(map(roles.find, route)), place.line)
            for place, route in self._moves[index]
        ]
        inner_calls = self._tree.inner_calls[index]
        for inner in inner_calls:
            call, pegs = self._tree.calls[inner], tuple(map(roles.find, self._roles(inner, order)))
            count = self._tree.count_of(inner)
            # Of three calls, the one for a single disk is a way to move it.
            is_a_move = len(inner_calls) == 3 and inner == inner_calls[1] and count == 1
            deeds.append(
                _Deed(
                    call.first_step,
                    is_a_move,
                    pegs[::2] if is_a_move else pegs,
                    call.caller.line,
                    count,
                )
            )
        return sorted(deeds, key=lambda deed: deed[:2])

    def _slip_in(self, index: int, deeds: list[_Deed], disks: int) -> Finding | None:
        call, count = self._tree.calls[index], self._tree.count_of(index)
        steps, calls = [deed.pegs for deed in deeds], [deed for deed in deeds if not deed.is_a_move]
        if miscounted := [d for d in calls if count is not None and d.disks != count - 1]:
            return _miscount(miscounted[0].line, self._solver)
        if not calls or disks < 1:  # It should be a base case.
            moves = [deed for deed in deeds if deed.is_a_move]
            if len(moves) == disks == 1 and moves[0].pegs != _RIGHT_STEPS[1]:
                return self._wrong_step(Diagnosis.MOVE, moves[0])
            if len(moves) > max(disks, 0) or (call.end_step and (disks > 1 or len(moves) < disks)):
                return self._early_return(call, deeds) or _base_case(self._attempt, self._file)
            return None
        if len(deeds) > len(_RIGHT_STEPS):
            return _base_case(self._attempt, self._file) if disks == 1 else None
        wrong = [place for place, step in enumerate(steps) if step != _RIGHT_STEPS[place]]
        between = self._attempt.run.recording.steps[calls[0].step : calls[-1].step]
        unseen = {p.line for p in between if p.call == index} - {deed.line for deed in deeds}
        if unseen and not self._attempt.report.moves:  # It may put its moves somewhere else.
            return Finding(None, min(unseen), Message("Have it print each move."))
        if call.end_step and len(deeds) < len(_RIGHT_STEPS):
            line = deeds[wrong[0] if wrong else -1].line
            early = None if wrong else self._early_return(call, deeds)
            return early or Finding(Diagnosis.MISSING_STEP, line, ADVICE[Diagnosis.MISSING_STEP])
        if not wrong:
            return None
        deed = deeds[wrong[0]]
        if sorted(steps) == sorted(_RIGHT_STEPS) or deed.is_a_move != (wrong[0] == 1):
            return Finding(Diagnosis.ORDER, deed.line, ADVICE[Diagnosis.ORDER])
        return self._wrong_step(_KINDS[wrong[0]], deed)

    def _early_return(self, call: Call, deeds: list[_Deed]) -> Finding | None:
        """Return the finding for a `return` after a step, with more lines of its block below."""
        own, *later = self._file.text.split("\n")[max(call.last_line - 1, 0) :]
        following = next((line for line in later if line.strip()), "")
        indent = own[: len(own) - len(own.lstrip())]
        if not (deeds and own.lstrip().startswith("return") and following.startswith(indent)):
            return None
        advice = Message(
            "This return ends {function} before all three steps are done. Which of them never run?",
            function=quoted(call.name),
        )
        return Finding(Diagnosis.MISSING_STEP, call.last_line, advice)

    def _wrong_step(self, diagnosis: Diagnosis, deed: _Deed) -> Finding:
        """Ask about it in the names of the function's own parameters."""
        if len(self._order) < 3 or not deed.pegs or -1 in deed.pegs:
            return Finding(diagnosis, deed.line, ADVICE[diagnosis])
        names = [quoted(name) for name in self._order]
        pegs = {"source": names[deed.pegs[0]], "target": names[deed.pegs[-1]]}
        if diagnosis is Diagnosis.FIRST_CALL:
            advice = Message(
                "This call has to clear the way for the largest disk, but it carries the smaller "
                "tower from {source} to {target}. Where is that tower, and where must it wait?",
                **pegs,
            )
        elif diagnosis is Diagnosis.SECOND_CALL:
            advice = Message(
                "The first call left the smaller tower on {spare}, and this call carries it from "
                "{source} to {target}. Where is that tower now, and where must it go?",
                spare=names[SPARE],
                **pegs,
            )
        elif deed.pegs[0] != SOURCE:
            advice = Message("This line takes a disk from {source}. Which peg is it on?", **pegs)
        else:
            advice = Message("This line puts a disk on {target}. Where must that disk go?", **pegs)
        return Finding(diagnosis, deed.line, advice)
