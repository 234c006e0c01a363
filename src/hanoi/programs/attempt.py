"""Judges one run of a program."""

from collections.abc import Iterator, Sequence
from itertools import chain

from hanoi.checking.decoding import Source
from hanoi.checking.errors import Unreadable
from hanoi.checking.grammar import Grammar
from hanoi.checking.judge import assess, unreadable
from hanoi.checking.labels import Labels
from hanoi.checking.pattern import Pattern
from hanoi.checking.peg_names import PegNames
from hanoi.checking.pegs import choose_naming
from hanoi.checking.reading import Reading
from hanoi.checking.report import Report
from hanoi.core import CLASSIC
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, quoted
from hanoi.core.notation import Flags
from hanoi.programs.evidence import Evidence
from hanoi.programs.recording import Place, Recording, Said, Transfer
from hanoi.programs.settling import settled_moves
from hanoi.programs.task import Task

_NO_MOVES = "# --rules classic"  # A list that the checker takes for an empty one.
_MOVES_NOT_SEEN = Message("It prints no move, returns none, and moves none between lists")


class Attempt:
    """Owns a run's evidence, the report on its moves, and where each of them was made."""

    def __init__(self, recording: Recording, task: Task) -> None:
        self.recording = recording
        self.evidence = Evidence(recording)
        self.letters = self._letters(task.goal)  # From the value of a peg to its letter.
        self.flags = Flags(recording.size, CLASSIC, self._start(task.goal), task.goal)
        self.places: list[Place] = []  # One a move, if the run was traced.
        self.routes = b""  # Of all its moves, beyond any fault.
        self.report = self._judge(task.grammar)
        self._adopt_printed_names(self.report.labels)
        if self.report.kind in ("illegal", "unfinished") and (goal := self._own_goal()):
            self.flags = self.flags._replace(goal=goal)
            self.report = self._judge(task.grammar)

    @property
    def verdict(self) -> str:
        """The report's, or "error" if the program failed before any wrong move."""
        is_error = self.recording.failure and self.report.kind != "illegal"
        return "error" if is_error else self.report.kind

    @property
    def disks(self) -> int | None:
        return self.report.puzzle.disks if self.report.puzzle else self.recording.size

    def _judge(self, grammar: Grammar) -> Report:
        refusal = None
        for report in self._readings(grammar):
            if report.puzzle:
                return report
            refusal = report
        # A function that printed nothing made no move, whatever was printed around it.
        is_silent = not any(self.evidence.in_solver(place) for _, place in self.recording.writes)
        outermost = self.evidence.outermost
        has_results = outermost and (outermost.results or self.recording.appended)
        if refusal and not (outermost and is_silent and not has_results):
            return refusal
        outline = self.recording.outline
        if outline and not (
            self.recording.failure or outline.move_lines.isdisjoint(self.recording.step_lines)
        ):
            return unreadable(
                Unreadable(_MOVES_NOT_SEEN, remedy=Message("Have it print each move."))
            )
        return self._read(_NO_MOVES, Grammar(), [])

    def _readings(self, grammar: Grammar) -> Iterator[Report]:
        """Reports on each account of the moves. The last refusal is the one to show."""
        if transfers := self.evidence.transfers():
            yield self._read_transfers(transfers)
        has_own_names = (
            type(grammar) is Grammar and not grammar.peg_names and len(self.letters) == 3
        )
        for account in self.evidence.accounts():
            refusal = self._read_account(account, grammar)
            yield refusal
            if has_own_names and (names := self._peg_names()):
                yield self._read_account(account, Grammar(names))
            if moves := settled_moves(account, self.evidence):
                yield self._read_transfers(moves)
            yield refusal
        if self.recording.output.strip() and not (self.recording.writes or self.recording.outline):
            yield self._read(self.recording.output, grammar, [])

    def _read_account(self, account: Sequence[Said], grammar: Grammar) -> Report:
        texts = [said.text.replace("\r", " ").replace("\n", " ") for said in account]
        return self._read(texts, grammar, [said.place for said in account])

    def _read_transfers(self, transfers: Sequence[Transfer]) -> Report:
        letters = self.letters
        lines = [f"{letters.get(t.source, '?')} {letters.get(t.target, '?')}" for t in transfers]
        if any("?" in line for line in lines):
            return self._read([f"{t.source} -> {t.target}" for t in transfers], Grammar(), [])
        names = {letter: quoted(value, 24) for value, letter in letters.items()}
        places = [transfer.place for transfer in transfers]
        return self._read(lines, Pattern("{from} {to}", None), places, Labels(names))

    def _read(
        self, text: Source, grammar: Grammar, places: Sequence[Place], labels: Labels | None = None
    ) -> Report:
        """`places` has one for each line, if they are known."""
        try:
            reading = Reading(text, self.flags, grammar, fallback=Flags())
            for _ in reading.steps():
                pass
            if labels and reading.reader.wording:
                reading.reader.wording.labels = labels
            report = assess(reading)
        except HanoiError as error:
            return unreadable(error)
        moves = range(report.first_move, len(reading.log))
        self.places = [places[reading.log.line_of(move) - 1] for move in moves] if places else []
        self.routes = bytes(reading.log.routes)
        return report

    def _letters(self, goal: str | None) -> dict[str, str]:
        """By the values' own order, such as A B C or 1 2 3; or else by their roles."""
        recording, outermost = self.recording, self.evidence.outermost
        roles = list(outermost.pegs) if outermost else []
        lists = [name for transfer in recording.transfers for name in transfer[:2] if name]
        if recording.start_list and recording.start_list not in roles:
            roles = []  # The calls know the lists by other names.
        others = lists if recording.start_list and not roles else self._all_peg_values()
        values = list(dict.fromkeys(filter(None, [recording.start_list, *roles, *others])))
        if not 2 <= len(values) <= 3:
            return {}
        naming = choose_naming({value.lower() for value in values}, "ABC", values[0].lower())
        letters = {value: naming.peg_of.get(value.lower(), "") for value in values}
        starts_right = not recording.start_list or letters[recording.start_list] == "A"
        if all(letters.values()) and naming.is_ordered and starts_right:
            return letters
        if len(roles) == 2 or not roles:  # The target is the second that is met.
            values = [values[0], *values[2:], values[1]]
        order = "ACB" if goal == "B" else "ABC"
        return dict(zip(values, order if len(values) == 3 else order[::2], strict=True))

    def _all_peg_values(self) -> Iterator[str]:
        return chain.from_iterable(call.pegs for call in self.evidence.calls)

    def _start(self, goal: str | None) -> str | None:
        """Another peg than A, if the function is beyond doubt and is called so."""
        outline, outermost = self.recording.outline, self.evidence.outermost
        if not (outline and outermost and outline.is_textbook):
            return None
        start = self.letters.get(outermost.pegs[0])
        return None if start in ("A", goal) else start

    def _own_goal(self) -> str | None:
        """Where no flag names one: the target of the outermost call, which a wrong run misses."""
        outermost = self.evidence.outermost
        if self.flags.goal or not (outermost and outermost.pegs):
            return None
        goal = self.letters.get(outermost.pegs[-1])
        return None if goal == (self.flags.start or "A") else goal

    def _peg_names(self) -> PegNames | None:
        try:
            return PegNames(sorted(self.letters, key=self.letters.__getitem__))
        except HanoiError:
            return None

    def _adopt_printed_names(self, labels: Labels) -> None:
        """Where the values are the names that were read, the reading's order holds."""
        letter_of = {name.lower(): letter for letter, name in labels.peg_names.items()}
        if all(value.lower() in letter_of for value in self.letters):
            self.letters = {value: letter_of[value.lower()] for value in self.letters}
