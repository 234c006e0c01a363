"""Sums a program's attempts up as a mark: the checks, a verdict, and the line to look at."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from hanoi.checking import ADVICE, ORDER_WRITTEN, Diagnosis, Outcome
from hanoi.core.message import Message, Plural, quoted
from hanoi.core.puzzle import is_tower, short
from hanoi.programs.attempt import Attempt
from hanoi.programs.blame import Finding, blame
from hanoi.programs.failure import CannotRun, Cause, Failure
from hanoi.programs.languages.source_file import SourceFile, SourceLine
from hanoi.programs.process import temporary_folder
from hanoi.programs.recording import NO_CALL
from hanoi.programs.task import Check
from hanoi.programs.trial import CLEAREST_SIZE, Trial

_SLIPS_IN_THE_FUNCTION = set(ADVICE) - {Diagnosis.WRONG_PEG, Diagnosis.BASE_CASE}
_ASKS_FOR_MORE = Message(
    "It asks for more than the size. Say what to type, with {size} for the size, as in {flag}",
    size="{n}",
    flag='--input "Ann\\n{n}"',
)
_LINES_OF_A_SAMPLE = 15


class Sample(NamedTuple):
    """What a program was given in one run, and the first lines that it printed."""

    given: str
    printed: list[str]


class Mark(NamedTuple):
    """What does not apply, or could not be told, is None."""

    verdict: Outcome
    summary: Message
    checks: Mapping[Check, bool | None] = dict.fromkeys(Check)
    diagnosis: Diagnosis | None = None
    disks: int | None = None  # The smallest size that fails.
    line: SourceLine | None = None
    advice: Message | None = None
    code: str = ""  # The text of that line.
    sample: Sample | None = None

    @property
    def message(self) -> Message:
        message = self.summary
        if self.line:
            message = Message("{what} See {line}.", what=message, line=self.line.name)
        if self.advice:
            message = Message("{what} {advice}", what=message, advice=self.advice)
        return message

    def score(self, required: Sequence[Check]) -> int | None:
        """Return the share of the required checks that hold, as a whole percentage."""
        if self.verdict is Outcome.UNREADABLE:
            return None
        return round(100 * sum(bool(self.checks[check]) for check in required) / len(required))


def needs_a_look(why: Message) -> Mark:
    return Mark(Outcome.UNREADABLE, Message("Needs a look: {why}", why=why))


def mark_file(file: SourceFile, sizes: Sequence[int]) -> Mark:
    """Raises HanoiError or Cancelled."""
    if not (file.text.strip() or file.task.command):  # An upload may have failed.
        return needs_a_look(Message("The file has no code."))
    with temporary_folder() as folder:
        try:
            trial = Trial(file, sizes, folder)
            mark = mark_of(trial)._replace(sample=_sample_of(trial))
        except CannotRun as error:
            mark = mark_without_a_run(file, error.failure)
    lines = file.text.split("\n")[mark.line.position - 1 :] if mark.line else []
    return mark._replace(code=lines[0].strip()) if lines else mark


def _sample_of(trial: Trial) -> Sample:
    """Of the first run that goes wrong, or else of the one with three disks."""
    wrong = [attempt for attempt in trial.attempts if attempt.outcome is not Outcome.OPTIMAL]
    run = (wrong or trial.attempts[:CLEAREST_SIZE][-1:])[0].run
    lines = run.output[:4096].decode(errors="replace").splitlines()[:_LINES_OF_A_SAMPLE]
    return Sample(run.given, [quoted(line, 160) for line in lines])


def mark_without_a_run(file: SourceFile, failure: Failure) -> Mark:
    if failure.cause is Cause.MISSING:
        return needs_a_look(failure.words)
    checks = {**dict.fromkeys(Check), Check.RUNS: False}
    line = file.line_at(failure.line) if failure.line else None
    return Mark(Outcome.ERROR, failure.words, checks, Diagnosis.CRASH, line=line)


def mark_of(trial: Trial) -> Mark:
    """Return the verdict of the first size that is not optimal. Raises Cancelled."""
    attempts = _attempts_that_count(trial)
    wrong = [attempt for attempt in attempts if attempt.outcome is not Outcome.OPTIMAL]
    checks = _checks(trial, attempts)
    if doubt := _doubt(trial, wrong):
        return needs_a_look(doubt)
    if not wrong and trial.has_own_size:
        return _right_at_its_own_size(trial, checks)
    if not wrong:
        return _optimal(trial, attempts, checks)
    mark = _explained(trial, next(a for a in wrong if a.outcome is not Outcome.UNREADABLE), checks)
    # The size on every line may have been taken for a peg or a choice, which is not its fault.
    if trial.has_size_on_every_line and mark.diagnosis not in _SLIPS_IN_THE_FUNCTION:
        return needs_a_look(_ASKS_FOR_MORE)
    return mark


def _attempts_that_count(trial: Trial) -> list[Attempt]:
    attempts = trial.attempts
    if any(a.size == CLEAREST_SIZE and a.outcome is Outcome.OPTIMAL for a in attempts):
        attempts = [attempt for attempt in attempts if not attempt.was_cut_off]
    asked_for = [attempt for attempt in attempts if attempt.size in trial.sizes]
    return asked_for or attempts


def _checks(trial: Trial, attempts: list[Attempt]) -> dict[Check, bool | None]:
    def at_every_size(holds: Callable[[Attempt, Outcome], bool | None]) -> bool | None:
        values = {holds(attempt, attempt.report.outcome) for attempt in attempts}
        return False if False in values else None if None in values else True

    def is_legal(attempt: Attempt, outcome: Outcome) -> bool | None:
        if outcome is Outcome.UNREADABLE or (attempt.failure and not attempt.report.moves):
            return None
        return outcome is not Outcome.ILLEGAL and bool(attempt.report.moves)

    account = trial.reading.account
    return {
        Check.RUNS: not any(attempt.failure for attempt in attempts),
        Check.LEGAL: at_every_size(is_legal),
        Check.GOAL: at_every_size(lambda _, outcome: outcome.reaches_the_goal),
        Check.SHORTEST: at_every_size(
            lambda _, outcome: outcome is Outcome.OPTIMAL if outcome.reaches_the_goal else None
        ),
        Check.PRINTS: bool(account and account.is_printed),
        Check.READS_SIZE: trial.moves_vary and not trial.our_call if account else None,
        Check.RECURSIVE: _is_recursive(trial) if account else None,
    }


def _is_recursive(trial: Trial) -> bool | None:
    """Whether the function that makes the moves calls itself. None if that cannot be seen."""
    if trial.file.calls_itself is not None:
        return trial.file.calls_itself
    traced = [attempt for attempt in trial.attempts if attempt.run.recording.steps]
    for attempt in traced:
        tree, recording = attempt.tree, attempt.run.recording
        deeds = [*attempt.places, *(log[0].place for log in recording.appended.values())]
        gives = any(tree.calls[index].results for index in tree.inner_calls[NO_CALL])
        if gives or any(map(tree.place_in_solver, deeds)):
            # One that neither has pegs nor branches may only be printing a list that was typed in.
            branches = any(len(tree.inner_calls[i]) > 1 for i in tree.inner_calls if i != NO_CALL)
            return True if branches or (tree.solver and tree.solver.pegs) else None
    solver = trial.reading.solver
    return False if traced and not (solver and solver.pegs) else None


def _doubt(trial: Trial, wrong: list[Attempt]) -> Message | None:
    """Return why it needs a look, unless some size shows that it is wrong for sure."""
    right_sizes = [a.size or 0 for a in trial.attempts if a.outcome is Outcome.OPTIMAL]
    knows_the_method = max(right_sizes, default=0) >= CLEAREST_SIZE
    may_hide_moves = bool(right_sizes) or trial.file.opens_a_window or trial.wants_more_input

    def takes_another_size(attempt: Attempt) -> bool:
        """As a program does that falls back on a default outside some range."""
        return knows_the_method and attempt.solves_another_size and not attempt.failure

    def is_in_doubt(attempt: Attempt) -> bool:
        is_idle = not (attempt.report.moves or attempt.failure)
        is_unseen = (is_idle and may_hide_moves) or (attempt.was_cut_off and not attempt.failure)
        return is_unseen or attempt.outcome is Outcome.UNREADABLE or takes_another_size(attempt)

    if not wrong or not all(map(is_in_doubt, wrong)):
        return None
    attempt = next((a for a in reversed(wrong) if a.report.refusal), wrong[0])
    failure, refusal = attempt.failure, attempt.report.refusal
    if failure and failure.cause is Cause.MISSING:
        return failure.words
    is_idle = not attempt.report.moves and (failure or not refusal)
    printed = attempt.run.output[:1000].decode(errors="replace")
    if trial.file.opens_a_window and not attempt.report.moves:
        why = Message("It draws in a window, where its moves cannot be seen.")
    elif right_sizes and is_idle and not trial.has_size_on_every_line:
        why = Message("It is right with other --sizes, but makes no move with {n}.", n=attempt.size)
    elif takes_another_size(attempt):
        return Message(
            "It is right with other --sizes, but given {n} it moves another number of disks.",
            n=attempt.size,
        )
    elif failure or trial.wants_more_input or not (refusal or attempt.was_cut_off):
        why = _ASKS_FOR_MORE
    elif refusal:
        printed = refusal.text or printed
        why = Message("{why}. {advice}", why=refusal.message, advice=attempt.report.advice)
    else:
        why = Message("It takes too many steps to follow. Have it print each move.")
    text = quoted(" ".join(printed.split()))
    return Message("It printed “{text}”. {why}", text=text, why=why) if text else why


def _optimal(trial: Trial, attempts: list[Attempt], checks: Mapping[Check, bool | None]) -> Mark:
    first, last, largest = attempts[0].size, attempts[-1].size, trial.attempts[-1]
    sizes: Message = Plural("{n} disk", "{n} disks", n=first)
    if first != last:
        sizes = Message("{first} to {last} disks", first=first, last=last)
    summary = Message("Optimal with {sizes}, {route}.", sizes=sizes, route=_route_of(attempts))
    if largest.was_cut_off:
        note = Message("With {n} it was on the shortest way when a limit came.", n=largest.size)
        summary = Message("{what} {advice}", what=summary, advice=note)
    return Mark(Outcome.OPTIMAL, summary, checks, advice=_note_on_wording(trial))


def _right_at_its_own_size(trial: Trial, checks: dict[Check, bool | None]) -> Mark:
    attempt, is_recursive = trial.attempts[0], checks[Check.RECURSIVE]
    judged = {"n": attempt.size, "route": _route_of([attempt])}
    if trial.asks_for_a_number():
        advice = Message("It asks for a number, and then makes the same moves whatever that is.")
    elif (attempt.size or 0) < CLEAREST_SIZE:
        advice = Message("So few disks do not prove the method. Have it read the size.")
    elif is_recursive:
        summary = Plural(
            "Optimal with its own {n} disk, {route}. It reads no size.",
            "Optimal with its own {n} disks, {route}. It reads no size.",
            **judged,
        )
        return Mark(Outcome.OPTIMAL, summary, checks, advice=_note_on_wording(trial))
    elif is_recursive is None and attempt.run.recording.steps:
        why = Plural(
            "It is right with its own {n} disk, {route}, but may be typed in.",
            "It is right with its own {n} disks, {route}, but may be typed in.",
            **judged,
        )
        return needs_a_look(why)
    else:
        advice = Message("No recursion was seen, so it may be typed in. Have it read the size.")
    summary = Plural(
        "Right only with its own {n} disk, {route}.",
        "Right only with its own {n} disks, {route}.",
        **judged,
    )
    fails_at = min(set(trial.sizes) - {attempt.size}, default=None)
    checks[Check.GOAL] = False
    return Mark(Outcome.PARTIAL, summary, checks, Diagnosis.FIXED_SIZE, fails_at, advice=advice)


def _explained(trial: Trial, wrong: Attempt, checks: Mapping[Check, bool | None]) -> Mark:
    attempts, smallest, finding = trial.attempts, wrong, Finding()
    failure = wrong.failure if wrong.outcome is Outcome.ERROR else None
    if not (failure and failure.cause in (Cause.TIME, Cause.OUTPUT)):
        if trial.has_own_size:  # The verdict stands. Smaller counts only show where a slip begins.
            smaller = range(1, min(wrong.size or 0, CLEAREST_SIZE + 1))
            attempts = [*filter(None, map(trial.changed_to, smaller)), wrong]
            smallest = next(a for a in attempts if a.outcome is not Outcome.OPTIMAL)
        finding = blame(attempts, wrong, trial.file)
    if failure and not finding.diagnosis:
        is_slow = failure.cause is Cause.TIME
        finding = Finding(Diagnosis.TOO_SLOW if is_slow else Diagnosis.CRASH, failure.line)
    words = outcome_in_words(wrong)
    if wrong.size and wrong.report.puzzle:
        judged = {"n": wrong.size, "route": _route_of([wrong])}
        words = Plural(
            "With {n} disk, {route}: {what}",
            "With {n} disks, {route}: {what}",
            what=words,
            **judged,
        )
    diagnosis, line, advice = finding
    place = trial.file.line_at(line) if line else None
    return Mark(wrong.outcome, words, checks, diagnosis, smallest.size, place, advice)


def outcome_in_words(attempt: Attempt) -> Message:
    report = attempt.report
    if illegal := report.illegal_move:
        return Message("Move {move} cannot be made. {why}.", move=report.move, why=illegal.why)
    if attempt.failure:
        return attempt.failure.words
    if report.outcome is Outcome.OPTIMAL or not report.puzzle:
        return report.summary
    if report.outcome is Outcome.SOLVED:
        return Plural(
            "It takes {n} move, where {minimum} would do.",
            "It takes {n} moves, where {minimum} would do.",
            n=report.moves,
            minimum=report.minimum,
        )
    if not report.moves:
        return Message("It makes no move.")
    if is_tower(report.position):
        peg, goal = (report.labels.peg(short(end)) for end in (report.position, report.puzzle.goal))
        return Message("The tower ends on {peg}, not on {goal}.", peg=peg, goal=goal)
    return Plural(
        "It stops short of the goal after {n} move.",
        "It stops short of the goal after {n} moves.",
        n=report.moves,
    )


def _route_of(attempts: list[Attempt]) -> Message:
    """With no `--goal`, the tower may end on another peg at each size."""
    labels = attempts[-1].report.labels
    goals = sorted({short(a.report.puzzle.goal) for a in attempts if a.report.puzzle})
    goal = "/".join(map(labels.peg, goals))
    return Message("from {start} to {goal}", start=labels.peg("A"), goal=goal)


def _note_on_wording(trial: Trial) -> Message | None:
    wording = trial.reading.wording
    return ORDER_WRITTEN if wording and wording.is_foreign else None
