"""Defines the base class of Java, C and C++, whose programs must be compiled before they run.

A program has up to two builds. The plain build is the program as it was written. The traced build
also records its calls and lines, and is only made when that is needed. Its text comes from
`tracer_calls.py`.
"""

import os
from abc import abstractmethod
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from threading import Event
from typing import NamedTuple

from tree_sitter import Language, Node, Parser

from hanoi.checking import decode, encoding_of
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message
from hanoi.running.disk_space import NoRoom
from hanoi.running.environment import tool_environment
from hanoi.running.failure import CannotRun, not_the_students_fault
from hanoi.running.languages.compiler_errors import blame_compiler
from hanoi.running.languages.recursion import is_recursive, named_lambdas
from hanoi.running.languages.source_file import SourceFile, read_source
from hanoi.running.languages.syntax import Function, identifiers_in
from hanoi.running.languages.tracer_calls import insert_tracer_calls
from hanoi.running.process import Command, ProcessResult, run_process
from hanoi.running.workspace import Workspace

# This folder has our own Java and C code, which the subclasses compile into a traced build.
TRACERS_FOLDER = Path(__file__).parents[1] / "child"
_SECONDS_TO_BUILD = 60


class ParsedFile(NamedTuple):
    """Holds one of the student's source files, with the root of its syntax tree."""

    path: Path  # This is the student's own file, and not our copy of it.
    text: str
    root: Node


class Compiled(SourceFile):
    """Does what is the same for every compiled language. Subclasses drive the compiler.

    From `SourceFile` it inherits the main file's `path` and `text`, `workspace` (the temporary
    folders in which it is built and run) and `cancel` (an event that stops the work). It fills in
    `encoding`, `calls_itself` and `reads_an_argument` for the marker and the editor.

    A student may hand in several files. `main_file` is the one that we run. A subclass looks among
    the `other_paths` for files that it needs too, and keeps those as `extra_sources`.
    """

    grammar: Language
    step_call: str  # This statement tells the tracer that a line runs, as in "hanoi_step({line});".

    def __init__(self, path: Path, edited: bytes | None = None) -> None:
        super().__init__(path, edited)
        data = self.read_bytes()
        self.text = decode(data)
        self.encoding = encoding_of(data)
        self.root = self.parse(self.path, self.text).root  # This is the main file's syntax tree.
        self.extra_sources: list[ParsedFile] = []
        self._traced_build_worked: bool | None = None  # It is None until that build is tried.

    @abstractmethod
    def functions_in(self, root: Node) -> Iterator[Function]:
        """Yield the functions that a file defines."""

    @abstractmethod
    def references_in(self, root: Node) -> set[str]:
        """Return the names that a file may use as function pointers or method references."""

    @abstractmethod
    def tracer_calls_around(self, function: Function) -> tuple[str, str]:
        """Return the code that reports a function's start, and the code that reports its end."""

    @abstractmethod
    def compile_plain(self) -> None:
        """Build the program, and fill in `extra_sources`. Raises CannotRun."""

    @abstractmethod
    def compile_traced(self) -> bool:
        """Return whether the traced copy builds, with the files and options of the plain build."""

    def build(self, workspace: Workspace, cancel: Event) -> None:
        super().build(workspace, cancel)
        functions = list(self.functions_in(self.root))
        mains = [function for function in functions if function.name == "main"]
        # If our parser fails on the file, it may have missed `main`, so the compiler must decide.
        is_understood = bool(functions) and not self.root.has_error
        if is_understood and not mains:
            # The task may have been to write only the function, so the teacher must decide.
            why = Message("It has no main function, so it cannot be run by itself.")
            raise CannotRun(not_the_students_fault(why))
        self.compile_plain()
        if mains:
            self.calls_itself = self._is_recursive()
            # If `main` uses one of its parameters, such as `argv`, it reads its command line.
            self.reads_an_argument = any(
                name in identifiers_in(main.body) for main in mains for name in main.parameters
            )

    def _is_recursive(self) -> bool:
        functions: list[Function] = []
        references: set[str] = set()
        for file in self.sources:
            functions += named_lambdas(file.root)
            functions += self.functions_in(file.root)
            references |= self.references_in(file.root)
        return is_recursive(functions, references)

    def build_traced(self) -> bool:
        """Make the traced build unless it has been tried, and return whether it worked."""
        if self._traced_build_worked is None:
            try:
                self._traced_build_worked = self.compile_traced()
            except NoRoom:
                raise  # A full disk is not remembered as a failure, since a later try may work.
            except CannotRun:
                self._traced_build_worked = False
        return self._traced_build_worked

    @property
    def main_file(self) -> ParsedFile:
        return ParsedFile(self.path, self.text, self.root)

    @property
    def sources(self) -> list[ParsedFile]:
        return [self.main_file, *self.extra_sources]

    def parse(self, path: Path, text: str) -> ParsedFile:
        return ParsedFile(path, text, Parser(self.grammar).parse(text.encode()).root_node)

    def other_paths(self) -> list[Path]:
        """Return the student's other files, beginning with those in the nearest folders."""
        others = (path for path in self.workspace.files.paths if path != self.path)
        return sorted(others, key=lambda path: (_folders_between(self.path, path), path))

    def read_files(self, paths: list[Path]) -> list[ParsedFile]:
        """Parse some of `other_paths`, leaving out any that is too large to be a source file."""
        files = []
        for path in paths:
            with suppress(HanoiError):
                data = read_source(self.workspace.path_in_copy(path))
                files.append(self.parse(path, decode(data)))
        return files

    def output_folder(self, *, traced: bool) -> Path:
        folder = self.workspace.build_folder / ("traced" if traced else "plain")
        folder.mkdir(exist_ok=True)
        return folder

    def run_tool(self, words: list[str], folder: Path) -> ProcessResult:
        """Run a compiler's command in `folder`. Raises CannotRun if it hangs or is killed."""
        command = Command(words, tool_environment())
        result = run_process(
            command, self.workspace, folder=folder, seconds=_SECONDS_TO_BUILD, cancel=self.cancel
        )
        if result.status is None:
            raise CannotRun(not_the_students_fault(Message("The compiler did not finish.")))
        if result.status < 0:  # A process that is killed by signal 9 has the status -9.
            raise CannotRun(blame_compiler(f"signal {-result.status}"))
        return result

    def errors_of_compiler(self, words: list[str], folder: Path) -> str:
        """Run the compiler, and return its errors, or "" if it has none. Raises CannotRun."""
        result = self.run_tool(words, folder)
        if result.status == 0:
            return ""
        return output_of(result) or f"exit status {result.status}"

    def with_tracer_calls(self, text: str) -> str:
        """Return the text of the main file as the traced build needs it."""
        functions = self.functions_in(self.parse(self.path, text).root)
        return insert_tracer_calls(text, functions, self.tracer_calls_around, self.step_call)


def output_of(result: ProcessResult) -> str:
    return (result.stderr + result.stdout).decode(errors="replace").replace("\r\n", "\n").strip()


def write_source(path: Path, text: str) -> None:
    """Write a file for a compiler to read, with its line ends as they are."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())


def _folders_between(first: Path, second: Path) -> int:
    """Return how many folders one must leave or enter to get from one file to the other."""
    return len(Path(os.path.relpath(second.parent, first.parent)).parts)
