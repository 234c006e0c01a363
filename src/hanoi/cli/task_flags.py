"""Builds a `Task` from the flags that `hanoi run` and `hanoi mark` share.

A task says how a student's program is to be run, and how its output is to be read.
"""

from argparse import Namespace

from hanoi.checking import line_parser_for
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, printable
from hanoi.core.notation import Flags
from hanoi.core.puzzle import abbreviated
from hanoi.marking.task import Task


def task_from(options: Namespace) -> Task:
    """Return the task that the flags describe. Raise HanoiError if a flag is not valid."""
    task = Task(parser=line_parser_for(options.pattern, options.pegs))
    if options.goal is not None:
        task = task._replace(goal=parse_goal(options.goal))
    if options.call is not None:
        task = task._replace(call=_parse_call(options.call))
    if options.input is not None:
        task = task._replace(stdin=options.input.replace("\\n", "\n"))
    return task


def parse_goal(text: str) -> str:
    """Return the peg that the tower must end on. For example, "b" and "BBB" both give "B"."""
    goal = abbreviated(Flags(goal=text).puzzle().goal)
    if goal not in ("B", "C"):
        raise HanoiError(Message("For a program, the tower starts on A, and --goal is B or C"))
    return goal


def _parse_call(text: str) -> str:
    """Return the text if it is a Python expression. In it, "{n}" stands for the disk count."""
    text = text.strip()
    try:
        compile(text.replace("{n}", "1"), "--call", "eval")
    except (SyntaxError, ValueError):
        problem = Message("--call needs a Python expression, not “{text}”", text=printable(text))
        raise HanoiError(problem) from None
    return text
