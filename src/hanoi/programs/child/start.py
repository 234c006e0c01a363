"""Runs the file that is named on the command line as `python` would, under the tracer."""

import gc
import os
import site
import sys
from _collections_abc import Iterator  # `collections` is slow to import.
from types import ModuleType, SimpleNamespace

from hanoi.programs.child.tracer import Tracer


def main() -> None:
    gc.freeze()  # So that the collections at the end of the process skip our own modules.
    if "HANOI_CASES" in os.environ:  # It is a level of the Journey, which needs no tracer.
        from hanoi.programs.child import cases

        cases.run(sys.argv[-1], os.environ["HANOI_CASES"])
    else:
        _run_traced()


def _run_traced() -> None:
    path, folder, call = sys.argv[-2], os.environ["HANOI_FOLDER"], os.environ["HANOI_CALL"]
    sys.argv = [path, *sys.argv[-1].split()]
    if hidden := os.environ["HANOI_HIDDEN"].split():
        _keep_standard_modules(hidden)
    sys.path[: not getattr(sys, "frozen", False)] = [folder]
    sys.dont_write_bytecode = True
    for name in [name for name in sys.modules if name.partition(".")[0] == "hanoi"]:
        del sys.modules[name]  # The program may have a hanoi.py of its own beside it.
    site.setquit()  # The download starts without `exit`, `quit` and `help`.
    site.sethelper()
    for stream in sys.stdin, sys.stdout, sys.stderr:
        stream.reconfigure(encoding="utf-8", line_buffering=True)  # type: ignore[union-attr]

    # Under another name than "__main__", a program makes no call of its own.
    module = ModuleType("program" if call else "__main__")
    module.__file__ = path
    sys.modules[module.__name__] = module
    with open(path, "rb") as file:  # noqa: PTH123  (pathlib is slow to import)
        code = compile(file.read(), path, "exec")
    tracer = Tracer(path, folder)
    if not call:
        tracer.start()
    exec(code, vars(module))
    if call:
        tracer.start()
        result = eval(compile(call, "--call", "eval"), vars(module))
        for _ in result if isinstance(result, Iterator) else ():
            pass  # A generator makes its moves only when they are asked for.


def _keep_standard_modules(names: list[str]) -> None:
    """Other students' files of these names, in the same folder, must not hide them."""
    from importlib.machinery import PathFinder

    specs = {name: PathFinder.find_spec(name) for name in names}
    sys.meta_path.insert(0, SimpleNamespace(find_spec=lambda name, *_: specs.get(name)))
