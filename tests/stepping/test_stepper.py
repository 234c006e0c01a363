"""Stepping, against a traced run of the very code that is shown."""

import sys
from random import Random

import oracle
import pytest

from hanoi.core import Puzzle
from hanoi.play.game import Game
from hanoi.play.play_session import PlaySession
from hanoi.play.settings import Settings
from hanoi.stepping import textbook
from hanoi.stepping.sources import BUILT, SOURCES
from hanoi.stepping.stepper import Stepper

SOURCE = SOURCES["python"].text


def traced(disks, via, goal):
    """(moves made, stack, line) for every line that the real function runs."""
    moves, stops = [], []
    scope = {"move": lambda *move: moves.append(move)}
    exec(compile(SOURCE, "textbook", "exec"), scope)

    def tracer(frame, event, _):
        if frame.f_code.co_filename != "textbook":
            return None
        line, stack = frame.f_lineno - 1, []
        if event == "line" and "if " not in SOURCE.splitlines()[line]:
            while frame.f_code.co_filename == "textbook":
                stack.insert(
                    0, tuple(frame.f_locals[name] for name in ("n", "source", "spare", "target"))
                )
                frame = frame.f_back
            stops.append((len(moves), stack, line))
        return tracer

    previous = sys.gettrace()
    sys.settrace(tracer)
    scope["hanoi"](disks, "A", via, goal)
    sys.settrace(previous)
    return [*stops, (len(moves), [], None)]


def stepper_for(disks, goal="C"):
    session = PlaySession(Game(Puzzle("A" * disks, goal * disks)), Settings())
    stepper = Stepper(
        session,
        lay_moves=session.lay_solution,
        run=textbook.run_for(session.game.puzzle, SOURCES["python"]),
    )

    def stop():
        trace = stepper.trace
        assert trace.moves_made == session.timeline.cursor
        stack = [(call.disks, call.source, call.via, call.target) for call, _ in trace.frames]
        return trace.moves_made, stack, trace.line

    return session, stepper, stop


@pytest.mark.parametrize("disks", range(1, 7))
@pytest.mark.parametrize(("via", "goal"), ["BC", "CB"])
def test_stepping_into_visits_every_line(disks, via, goal):
    _, stepper, stop = stepper_for(disks, goal)
    for expected in traced(disks, via, goal):
        assert stop() == expected
        stepper.step_into()


def test_stepping_back_from_the_end_visits_every_line():
    session, stepper, stop = stepper_for(4)
    session.go_to(15)
    stepper.follow_board()
    for expected in reversed(traced(4, "B", "C")):
        assert stop() == expected
        stepper.step_back()


@pytest.mark.parametrize("seed", range(30))
def test_any_mix_of_steps_behaves_as_in_a_debugger(seed):
    random, stops, visited = Random(seed), traced(6, "B", "C"), [0]
    _, stepper, stop = stepper_for(6)
    while depth := len(stops[visited[-1]][1]):
        step = random.choice(["into"] * 6 + ["over", "over", "out", "back"])
        if step != "back":
            deepest = {"into": 99, "over": depth, "out": depth - 1}[step]
            later = range(visited[-1] + 1, len(stops))
            visited.append(next(index for index in later if len(stops[index][1]) <= deepest))
        elif len(visited) > 1:
            visited.pop()
        getattr(stepper, f"step_{step}")()
        assert stop() == stops[visited[-1]]


def test_only_the_textbooks_positions_are_on_its_path():
    path = ["AAAA"]
    for _, source, target in oracle.textbook(4):
        path.append(oracle.play(path[-1], source, target))
    run = textbook.run_for(Puzzle.tower(4), SOURCES["python"])
    for position in oracle.positions(4):
        expected = path.index(position) if position in path else None
        assert run.moves_to_reach(position, 0) == expected


@pytest.mark.parametrize("language", SOURCES)
def test_every_language_lights_the_same_statements(language):
    runs = [textbook.run_for(Puzzle.tower(3), SOURCES[name]) for name in ("python", language)]
    for step in range(runs[0].last_step):
        python, other = (
            t.source.splitlines()[t.line].strip() for t in (r.trace(step) for r in runs)
        )
        assert other.rstrip(";") == python or (python, other) == ("return", "}")


def test_the_built_function_is_stepped_as_python_runs_it():
    events, moves, scope = [], [], {"move": lambda *move: moves.append(move)}
    exec(compile(BUILT.text, "built", "exec"), scope)

    def tracer(frame, event, _):
        n, line = frame.f_locals.get("n"), frame.f_lineno - 1
        if (event == "return" and n is not None) or (event == "line" and n and line > 1):
            events.append((len(moves), n, line, event == "return"))
        return tracer

    previous = sys.gettrace()
    sys.settrace(tracer)
    scope["hanoi"](4, "A", "B", "C")
    sys.settrace(previous)
    run = textbook.run_for(Puzzle.tower(4), BUILT)
    traces = map(run.trace, range(run.last_step))
    assert [(t.moves_made, t.frames[-1].call.disks, t.line, t.is_return) for t in traces] == events
