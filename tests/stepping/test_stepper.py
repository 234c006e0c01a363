"""Checks the stepper against Python's own tracing of the code that is shown."""

import sys
from random import Random

import oracle
import pytest

from hanoi.core import Puzzle
from hanoi.play.game import Game
from hanoi.play.play_session import PlaySession
from hanoi.play.settings import Settings
from hanoi.stepping import textbook
from hanoi.stepping.sources import FUNCTION_FROM_TILES, SOURCES
from hanoi.stepping.stepper import Stepper

SOURCE = SOURCES["python"].text


def traced(disks, via, goal):
    """Run the real function, and return (moves made, stack, line) for every line that it runs."""
    moves = []
    stops = []
    scope = {"move": lambda *move: moves.append(move)}
    exec(compile(SOURCE, "textbook", "exec"), scope)

    def tracer(frame, event, _):
        if frame.f_code.co_filename != "textbook":
            return None
        line = frame.f_lineno - 1
        stack = []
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
    """Return a session, its stepper, and a function that describes the stop as `traced` does."""
    session = PlaySession(Game(Puzzle("A" * disks, goal * disks)), Settings())
    stepper = Stepper(
        session,
        supply_moves=session.add_solution_ahead,
        run=textbook.run_for(session.game.puzzle, SOURCES["python"]),
    )

    def stop():
        state = stepper.program_state
        assert state.moves_made == session.timeline.cursor
        stack = [(call.disks, call.source, call.via, call.target) for call, _ in state.frames]
        return state.moves_made, stack, state.line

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
    random = Random(seed)
    stops = traced(6, "B", "C")
    visited = [0]  # These are the indexes of the stops that Step Back can return to.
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
def test_every_language_highlights_the_same_statements(language):
    def statement_at(run, step):
        state = run.state_at(step)
        return state.source.splitlines()[state.line].strip()

    python_run = textbook.run_for(Puzzle.tower(3), SOURCES["python"])
    other_run = textbook.run_for(Puzzle.tower(3), SOURCES[language])
    for step in range(python_run.last_step):
        expected = statement_at(python_run, step)
        if expected == "return" and language != "python":
            expected = "}"
        assert statement_at(other_run, step).rstrip(";") == expected


def test_the_built_function_is_stepped_as_python_runs_it():
    events = []
    moves = []
    scope = {"move": lambda *move: moves.append(move)}
    exec(compile(FUNCTION_FROM_TILES.text, "built", "exec"), scope)

    def tracer(frame, event, _):
        n = frame.f_locals.get("n")
        line = frame.f_lineno - 1
        if (event == "return" and n is not None) or (event == "line" and n and line > 1):
            events.append((len(moves), n, line, event == "return"))
        return tracer

    previous = sys.gettrace()
    sys.settrace(tracer)
    scope["hanoi"](4, "A", "B", "C")
    sys.settrace(previous)
    run = textbook.run_for(Puzzle.tower(4), FUNCTION_FROM_TILES)
    states = map(run.state_at, range(run.last_step))
    calculated = [
        (state.moves_made, state.frames[-1].call.disks, state.line, state.is_return)
        for state in states
    ]
    assert calculated == events


def test_stepping_back_after_a_skip_goes_back_by_one_step():
    _, stepper, _ = stepper_for(3)
    stepper.step_over()
    stepper.go_to(stepper.program_state.step + 1)
    step = stepper.program_state.step
    stepper.step_back()
    assert stepper.program_state.step == step - 1
