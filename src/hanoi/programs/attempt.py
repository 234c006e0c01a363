"""Judges one run of a program."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from hanoi.checking.decoding import Source
from hanoi.checking.errors import Unreadable
from hanoi.checking.grammar import Grammar
from hanoi.checking.judge import assess, unreadable
from hanoi.checking.labels import LONGEST_PEG_NAME
from hanoi.checking.pattern import Pattern
from hanoi.checking.peg_names import PegNames
from hanoi.checking.reading import Reading
from hanoi.checking.report import Report
from hanoi.core import CLASSIC
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, quoted
from hanoi.core.notation import Flags
from hanoi.programs.evidence import Evidence
from hanoi.programs.peg_letters import letters_of_pegs
from hanoi.programs.recording import Place, Recording, Said, Transfer
from hanoi.programs.settling import settled_moves
from hanoi.programs.task import Task

_NO_MOVES = "# --rules classic"  # A list that the checker takes for an empty one.
_MOVES_NOT_SEEN = Unreadable(
    Message("It prints no move, returns none, and moves none between lists"),
    remedy=Message("Have it print each move."),
)


class _Judged(NamedTuple):
    report: Report
    routes: bytes = b""  # Of all the moves, beyond any fault.
    places: Sequence[Place] = ()  # One a move, if the run was traced.

    @property
    def was_read(self) -> bool:
        return self.report.kind != "unreadable"


class Attempt:
    """Owns a run's evidence, the report on its moves, and where each of them was made."""

    def __init__(self, recording: Recording, task: Task) -> None:
        self.recording = recording
        self.evidence = Evidence(recording)
        self.letter_of_peg = letters_of_pegs(self.evidence, task.goal or "C")
        self.flags = Flags(recording.size, CLASSIC, self._own_start(task.goal), task.goal)
        judged = self._judge(task.grammar)
        self._adopt_names_as_read(judged.report)
        if judged.report.kind in ("illegal", "unfinished") and (goal := self._own_goal()):
            self.flags = self.flags._replace(goal=goal)
            judged = self._judge(task.grammar)
        self.report, self.routes, self.places = judged

    @property
    def verdict(self) -> str:
        """The report's, or "error" if the program failed before any wrong move."""
        is_error = self.recording.failure and self.report.kind != "illegal"
        return "error" if is_error else self.report.kind

    @property
    def disks(self) -> int | None:
        return self.report.puzzle.disks if self.report.puzzle else self.recording.size

    def _judge(self, grammar: Grammar) -> _Judged:
        """The first account of the moves that can be read; or else the last one's refusal."""
        recording, refusal = self.recording, None
        if transfers := self.evidence.transfers():
            if (judged := self._read_transfers(transfers)).was_read:
                return judged
            refusal = judged
        for account in self.evidence.accounts():
            if (judged := self._read_account(account, grammar)).was_read:
                return judged
            refusal = judged
        was_traced = recording.writes or recording.outline
        if recording.output.strip() and not was_traced:
            return self._read(recording.output, grammar)
        if refusal and self.evidence.may_hold_moves:
            return refusal
        if self.evidence.ran_a_move_line and not recording.failure:
            return _Judged(unreadable(_MOVES_NOT_SEEN))
        return self._read(_NO_MOVES, Grammar())

    def _read_account(self, account: Sequence[Said], grammar: Grammar) -> _Judged:
        """As the checker reads it; then with the pegs' values as names; then by the calls."""
        texts = [said.text.replace("\r", " ").replace("\n", " ") for said in account]
        places = [said.place for said in account]
        judged = self._read(texts, grammar, places)
        if judged.was_read:
            return judged
        if type(grammar) is Grammar and not grammar.peg_names and (names := self._peg_names()):
            named = self._read(texts, Grammar(names), places)
            if named.was_read:
                return named
        moves = settled_moves(account, self.evidence)
        return self._read_transfers(moves) if moves else judged

    def _read_transfers(self, transfers: Sequence[Transfer]) -> _Judged:
        letters, places = self.letter_of_peg, [transfer.place for transfer in transfers]
        if not all(move.source in letters and move.target in letters for move in transfers):
            return self._read([f"{m.source} -> {m.target}" for m in transfers], Grammar(), places)
        lines = [f"{letters[m.source]} {letters[m.target]} {m.disk or 'any'}" for m in transfers]
        names = {letter: quoted(value, LONGEST_PEG_NAME) for value, letter in letters.items()}
        return self._read(lines, Pattern("{from} {to} {disk}", None), places, names)

    def _read(
        self,
        text: Source,
        grammar: Grammar,
        places: Sequence[Place] = (),
        peg_names: dict[str, str] | None = None,
    ) -> _Judged:
        """`places` has one for each line. `peg_names` are for the messages, by letter."""
        try:
            reading = Reading(text, self.flags, grammar, fallback=Flags())
            for _ in reading.steps():
                pass
            if peg_names and reading.reader.wording:
                reading.reader.wording.labels = reading.labels._replace(peg_names=peg_names)
            report = assess(reading)
        except HanoiError as error:
            return _Judged(unreadable(error))
        log, first = reading.log, report.first_move
        moves = range(first, len(log)) if places else ()
        return _Judged(
            report, bytes(log.routes[first:]), [places[log.line_of(m) - 1] for m in moves]
        )

    def _own_start(self, goal: str | None) -> str | None:
        """Another peg than A, if the function is beyond doubt and is called so."""
        outline, outermost = self.recording.outline, self.evidence.outermost
        if not (outline and outermost and outline.is_textbook):
            return None
        start = self.letter_of_peg.get(outermost.pegs[0])
        return None if start in ("A", goal) else start

    def _own_goal(self) -> str | None:
        """Where no flag names one: the target of the outermost call, which a wrong run misses."""
        outermost = self.evidence.outermost
        if self.flags.goal or not (outermost and outermost.pegs):
            return None
        goal = self.letter_of_peg.get(outermost.pegs[-1])
        return None if goal == (self.flags.start or "A") else goal

    def _peg_names(self) -> PegNames | None:
        with suppress(HanoiError):  # They are not three different names.
            return PegNames(sorted(self.letter_of_peg, key=self.letter_of_peg.__getitem__))
        return None

    def _adopt_names_as_read(self, report: Report) -> None:
        """Where the values are the names that were read, the reading's order holds."""
        as_read = {name.lower(): letter for letter, name in report.labels.peg_names.items()}
        if all(value.lower() in as_read for value in self.letter_of_peg):
            self.letter_of_peg = {value: as_read[value.lower()] for value in self.letter_of_peg}
