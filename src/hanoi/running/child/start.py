"""Starts a student's Python program, or a level's code, inside the child process.

The command line ends with what is to be run:

    ... PATH ARGUMENTS    For a program. ARGUMENTS is one string, which is split at white space.
    ... PATH              For a level's code.

The parent describes the rest of the job in environment variables:

    HANOI_CASES    If this is set, it lists the test cases for a level's code.
    HANOI_FOLDER   This folder holds the program.
    HANOI_ROOT     This folder holds all the student's files.
    HANOI_CALL     This is a call for us to make, such as `hanoi(3, "A", "B", "C")`, or is empty.
"""

import os
import site
import sys
from collections.abc import Iterator
from types import ModuleType

from hanoi.running.child.event_writer import EventWriter
from hanoi.running.child.tracer import Tracer


def main() -> None:
    for stream in sys.stdin, sys.stdout, sys.stderr:
        stream.reconfigure(encoding="utf-8", line_buffering=True)  # type: ignore[union-attr]
    site.setquit()  # The packaged app lacks the built-in `exit`, `quit` and `help`, so add them.
    site.sethelper()
    events = EventWriter()
    events.write("ready")  # If this is missing, the runner knows that Python itself failed.
    try:
        if "HANOI_CASES" in os.environ:
            from hanoi.running.child.level import run_level

            run_level(sys.argv[-1], os.environ["HANOI_CASES"], events)
        else:
            path, arguments = sys.argv[-2:]
            _run_program(path, arguments.split(), events)
    except SystemExit:
        raise
    except BaseException as error:
        # The packaged app for Windows would show an uncaught error in a box, and wait for a click.
        sys.excepthook(type(error), error, error.__traceback__)
        sys.exit(1)


def _run_program(path: str, arguments: list[str], events: EventWriter) -> None:
    """Run the file as `python` would, under the tracer. Then make our own call, if there is one."""
    call = os.environ["HANOI_CALL"]
    sys.argv = [path, *arguments]
    sys.path.insert(0, os.environ["HANOI_FOLDER"])
    sys.path += _folders_above(os.environ["HANOI_FOLDER"], os.environ["HANOI_ROOT"])
    sys.dont_write_bytecode = True
    _forget_our_package()

    # If we make the call, the module gets another name, so `if __name__ == "__main__":` is skipped.
    module = ModuleType("program" if call else "__main__")
    module.__file__ = path
    sys.modules[module.__name__] = module
    with open(path, "rb") as file:  # noqa: PTH123  (pathlib is slow to import)
        code = compile(file.read(), path, "exec")
    tracer = Tracer(path, events, folder=os.environ["HANOI_ROOT"])
    if call:
        exec(code, vars(module))  # This defines the functions. Only our call of them is traced.
        tracer.start()
        result = eval(compile(call, filename="--call", mode="eval"), vars(module))
        if isinstance(result, Iterator):
            for _ in result:
                pass  # A generator makes its moves only when they are asked for.
    else:
        tracer.start()
        exec(code, vars(module))


def _forget_our_package() -> None:
    """Let `import hanoi` find a hanoi.py of the student's, and not our package of the same name."""
    for name in list(sys.modules):
        if name == "hanoi" or name.startswith("hanoi."):
            del sys.modules[name]


def _folders_above(folder: str, root: str) -> Iterator[str]:
    """Yield each parent of `folder`, up to `root`. An IDE lets a program import from those too."""
    while len(folder) > len(root):
        folder = os.path.dirname(folder)  # noqa: PTH120  (pathlib is slow to import)
        yield folder
