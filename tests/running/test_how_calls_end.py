"""The tracer tells apart a call that returns, one that yields, and one that an error ends."""

from threading import Event

import pytest

from hanoi.running.files import ProgramFiles
from hanoi.running.languages import open_source_file
from hanoi.running.languages.source_file import ProgramInput
from hanoi.running.runner import Runner

pytestmark = pytest.mark.slow


@pytest.fixture
def calls_of(tmp_path):
    """Return a function that runs a Python program, and returns the calls that were recorded."""

    def trace(program):
        path = tmp_path / "program.py"
        path.write_text(program, encoding="utf-8")
        files = ProgramFiles(tmp_path, [path])
        with Runner(open_source_file(path), files, seconds=10, cancel=Event()) as runner:
            assert runner.prepare_tracing()
            return runner.run(ProgramInput(size=3, stdin=""), traced=True).recording.calls

    return trace


def test_a_generator_stays_one_call_across_a_yield_without_a_value(calls_of):
    calls = calls_of("def f():\n    yield\n    yield 'A to C'\n    yield\nlist(f())\n")
    assert len(calls) == 1
    assert len(calls[0].results) == 1
    assert calls[0].end_step is not None


@pytest.mark.parametrize(
    ("statement", "clause", "returns"),
    [
        ("1 / 0", "finally", False),
        ("1 / 0", "except KeyError", False),
        ("1 / 0", "except ZeroDivisionError", True),
        ("raise SystemExit", "finally", True),
    ],
)
def test_a_call_does_not_return_if_an_error_leaves_it(calls_of, statement, clause, returns):
    program = f"def f():\n    try:\n        {statement}\n    {clause}:\n        x = 0\nf()\n"
    (call,) = calls_of(program)
    assert (call.end_step is not None) == returns
