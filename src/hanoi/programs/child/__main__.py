"""Runs the job in the folder that is named on the command line, and leaves its recording there."""

import ast
import builtins
import io
import os
import pickle
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, NoReturn

from hanoi.programs.child.entry import call_for, likeliest_signature
from hanoi.programs.child.failures import failure_from, move_from_empty_list
from hanoi.programs.child.outline import find_outlines
from hanoi.programs.child.tracer import Tracer
from hanoi.programs.recording import (
    IMPORTED_NAME,
    JOB_FILE,
    MOST_OUTPUT,
    PRINTED_FILE,
    RECORDING_FILE,
    Cause,
    Failure,
    Job,
    Outline,
    Recording,
    Transfer,
)

if sys.platform == "linux":
    import resource
if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

MOST_MEMORY = 4 * 1024**3
MOST_QUESTIONS = 50  # A menu that gets only empty lines would ask for ever.


class _Output(io.BufferedWriter):
    """The program's standard output, which tells how much had been written before each write."""

    def __init__(self, path: Path, on_write: Callable[[int], None]) -> None:
        super().__init__(io.FileIO(path, "w"))
        self._on_write = on_write
        self.written = 0

    def write(self, data: "ReadableBuffer") -> int:
        self._on_write(self.written)
        size = super().write(data)
        self.written += size
        return size


class Child:
    """Owns one run of one program: its streams, its tracer and its recording."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._job: Job = pickle.loads((folder / JOB_FILE).read_bytes())
        self._recording = Recording(None if self._job.keeps_own_size else self._job.size)
        self._outlines: list[Outline] = []
        self._tracer = Tracer(self._job, self._outlines, self._recording, self._finish)
        self._output = _Output(folder / PRINTED_FILE, self._note_write)
        self._own_modules = {n: m for n, m in sys.modules.items() if n.partition(".")[0] == "hanoi"}
        self._questions = 0
        self._finishing = threading.Lock()

    def run(self) -> NoReturn:
        self._set_limits()
        try:
            tree = ast.parse(self._job.source, self._job.path)
            self._set_the_scene(tree)
            self._outlines += find_outlines(tree)
            self._run_program(tree)
        except BaseException as error:
            sys.settrace(None)
            self._finish(self._failure_from(error))
        self._finish(None)

    def _set_the_scene(self, tree: ast.Module) -> None:
        """All as `python mine.py` would have it, but for the streams."""
        job = self._job
        names_used = {
            getattr(node, "attr", "") or getattr(node, "id", "") for node in ast.walk(tree)
        }
        for name in self._own_modules:  # The program may have a hanoi.py of its own beside it.
            del sys.modules[name]
        sys.dont_write_bytecode = True
        sys.path.insert(0, str(Path(job.path).parent))
        sys.argv = [job.path, *([str(job.size)] if "argv" in names_used else [])]
        sys.stdin = io.TextIOWrapper(io.BytesIO(b"%d\n" % job.size))
        # If the program replaced the only reference to it, it would close the file.
        sys.stdout = self._kept_open = io.TextIOWrapper(
            self._output, "utf-8", "replace", newline="\n", write_through=True
        )
        # `logging` writes to the standard error, where other programs only put their debugging.
        sys.stderr = sys.stdout if "logging" in names_used else sys.stderr or io.StringIO()
        vars(builtins).update(input=self._answer, exit=sys.exit, quit=sys.exit)

    def _set_limits(self) -> None:
        if sys.platform == "linux":
            with suppress(ValueError):  # The limit is lower already.
                resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
        watchdog = threading.Timer(self._job.seconds, self._run_out_of_time)
        watchdog.daemon = True
        watchdog.start()

    def _run_program(self, tree: ast.Module) -> None:
        job, recording = self._job, self._recording
        module = ModuleType(IMPORTED_NAME if job.call else "__main__")
        module.__file__ = job.path
        sys.modules[module.__name__] = module
        code = compile(tree, job.path, "exec")
        self._trace(not job.call)
        try:
            exec(code, vars(module))
        except SystemExit:
            pass
        except ValueError:
            # It may have choked on an empty answer. Its function can still be called.
            is_our_doing = recording.was_left_unanswered and not recording.outline
            if not (is_our_doing and (job.call or call_for(tree, self._outlines, 1, job.goal))):
                raise
        for thread in threading.enumerate():
            if not thread.daemon and thread is not threading.current_thread():
                thread.join()
        self._trace(False)

        call = job.call and job.call.replace("{n}", str(job.size))
        if not (call or recording.outline) and (
            self._outlines or not recording.writes or recording.was_left_unanswered
        ):
            call = call_for(tree, self._outlines, job.size, job.goal)
            recording.uncalled = "" if call else likeliest_signature(tree)
        if call:
            self._evaluate(call, module)

    def _evaluate(self, call: str, module: ModuleType) -> None:
        """What the program printed before this is no part of the answer."""
        self._recording.writes = [(self._output.written, self._tracer.place)]
        self._recording.size = self._job.size
        self._tracer.sizer.may_resize = call == self._job.call
        self._tracer.lists.watch(vars(module))
        self._trace(True)
        with suppress(SystemExit):
            self._recording.result = self._tracer.items_of(eval(call, vars(module)))
        self._trace(False)

    def _trace(self, is_on: bool) -> None:
        function = self._tracer.on_call if is_on else None
        threading.settrace(function)
        sys.settrace(function)

    def _answer(self, prompt: object = "") -> str:
        """In place of `input`: the size, and after that empty lines. The prompt is not printed."""
        self._questions += 1
        self._recording.was_left_unanswered = self._questions > 1
        if self._questions == MOST_QUESTIONS:
            sys.exit()
        if self._questions > MOST_QUESTIONS:  # The program has caught that.
            self._finish(None)
        answer = sys.stdin.readline().strip()
        if answer:
            self._tracer.sizer.has_read_the_size, self._recording.size = True, self._job.size
        return answer

    def _note_write(self, written_before: int) -> None:
        writes, place = self._recording.writes, self._tracer.place
        if written_before > MOST_OUTPUT:
            self._finish(Failure(Cause.OUTPUT, place.line))
        if not writes or writes[-1][1] != place:
            writes.append((written_before, place))

    def _failure_from(self, error: BaseException) -> Failure | None:
        tracer = self._tracer
        relies_on_old_size = tracer.sizer.has_resized and isinstance(
            error, AssertionError | IndexError
        )
        choked_on_empty_line = self._recording.was_left_unanswered and isinstance(error, ValueError)
        if tracer.has_solved and (relies_on_old_size or choked_on_empty_line):
            return None
        if move := move_from_empty_list(error, self._job, tracer.lists):
            self._recording.transfers.append(Transfer(*move, tracer.place))
        return failure_from(error, self._job)

    def _run_out_of_time(self) -> None:
        self._finish(Failure(Cause.TIME, self._tracer.place.line or None, limit=self._job.seconds))

    def _finish(self, failure: Failure | None) -> NoReturn:
        """End the process at once, since the program could catch any exception."""
        sys.settrace(None)
        sys.setrecursionlimit(sys.getrecursionlimit() + 100)
        self._finishing.acquire()
        self._recording.failure = failure
        with suppress(ValueError):  # The program may have closed it.
            self._output.flush()
        sys.modules.update(self._own_modules)  # Pickling looks the classes up there.
        (self._folder / RECORDING_FILE).write_bytes(pickle.dumps(self._recording))
        os._exit(0)


if __name__ == "__main__":
    Child(Path(sys.argv[-1])).run()
