"""The flags that `run` and `mark` share."""

from argparse import Namespace

from hanoi.checking import grammar_for
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, quoted
from hanoi.core.notation import Flags
from hanoi.core.puzzle import short
from hanoi.marking.task import Task


def task_from(options: Namespace) -> Task:
    """Raises HanoiError."""
    return Task(
        grammar=grammar_for(options.pattern, options.pegs),
        goal=None if options.goal is None else _goal(options.goal),
        call=None if options.call is None else _call(options.call.strip()),
        stdin=None if options.input is None else options.input.replace("\\n", "\n"),
    )


def _goal(text: str) -> str:
    """The peg that the tower must end on, whatever its size."""
    goal = short(Flags(goal=text).puzzle().goal)
    if goal not in ("B", "C"):
        raise HanoiError(Message("For a program, the tower starts on A, and --goal is B or C"))
    return goal


def _call(text: str) -> str:
    try:
        compile(text.replace("{n}", "1"), "--call", "eval")
    except (SyntaxError, ValueError):
        problem = Message("--call needs a Python expression, not “{text}”", text=quoted(text))
        raise HanoiError(problem) from None
    return text
