"""The base class of Java, C and C++, which are compiled, and traced by adding calls to a copy."""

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
from hanoi.running.disk import NoRoom
from hanoi.running.environment import tool_environment
from hanoi.running.failure import CannotRun, computer_fault
from hanoi.running.languages.compiler_errors import compiler_failed
from hanoi.running.languages.source_file import SourceFile, read_source
from hanoi.running.languages.syntax import (
    Edit,
    Function,
    identifiers_in,
    is_recursive,
    line_of,
    named_lambdas,
    nodes_in,
    with_edits,
)
from hanoi.running.process import Command, ProcessResult, run_process
from hanoi.running.workspace import Workspace

CHILD_FOLDER = Path(__file__).parents[1] / "child"  # It holds what is compiled into a program.
_SECONDS_TO_BUILD = 60
_BLOCKS = ("block", "compound_statement")
_STATEMENTS = tuple(f"{kind}_statement" for kind in ("expression", "return", "if", "for", "while"))
_DECLARATIONS = ("declaration", "local_variable_declaration")
_TAKE_NO_BLOCK = ("labeled_statement", "switch_rule", "condition_clause", "init_statement")


class ParsedFile(NamedTuple):
    """One of the student's source files. Those other than the main file are its neighbours."""

    path: Path  # This is the original.
    text: str
    root: Node


class Compiled(SourceFile):
    grammar: Language
    step_call: str  # This is the statement that tells the tracer of a step, with "{line}" in it.

    def __init__(self, path: Path, edited: bytes | None = None) -> None:
        super().__init__(path, edited)
        data = self.read_bytes()
        self.text, self.encoding = decode(data), encoding_of(data)
        self.root = self.parse(self.path, self.text).root
        self.neighbours: list[ParsedFile] = []  # The program has turned out to need these.
        self._is_traced: bool | None = None

    @abstractmethod
    def functions_in(self, root: Node) -> Iterator[Function]:
        """Yield the functions that a file defines."""

    @abstractmethod
    def tracer_calls_around(self, function: Function) -> tuple[str, str]:
        """Return what a traced copy has before and after a function's statements, on one line."""

    @abstractmethod
    def compile_plain(self) -> None:
        """Build the program, and fill in `neighbours`. Raises CannotRun."""

    @abstractmethod
    def compile_traced(self) -> bool:
        """Build the traced copy as the program was built, and return whether that worked."""

    def build(self, workspace: Workspace, cancel: Event) -> None:
        super().build(workspace, cancel)
        functions = list(self.functions_in(self.root))
        main = next((function for function in functions if function.name == "main"), None)
        if functions and not main and not self.root.has_error:
            why = Message("It has no main function, so it cannot be run by itself.")
            raise CannotRun(computer_fault(why))
        self.compile_plain()
        if main:
            for neighbour in self.neighbours:
                functions += self.functions_in(neighbour.root)
            self.calls_itself = is_recursive([*functions, *named_lambdas(self.root)])
            self.reads_an_argument = not identifiers_in(main.body).isdisjoint(main.parameters)

    def build_traced(self) -> bool:
        if self._is_traced is None:
            try:
                self._is_traced = self.compile_traced()
            except NoRoom:
                raise
            except CannotRun:
                self._is_traced = False
        return self._is_traced

    @property
    def main_file(self) -> ParsedFile:
        return ParsedFile(self.path, self.text, self.root)

    def parse(self, path: Path, text: str) -> ParsedFile:
        return ParsedFile(path, text, Parser(self.grammar).parse(text.encode()).root_node)

    def other_paths(self) -> list[Path]:
        """Return the student's other files, beginning with those in the nearest folders."""
        others = (path for path in self.workspace.files.paths if path != self.path)
        return sorted(others, key=lambda path: (_steps_between(self.path, path), path))

    def read_files(self, paths: list[Path]) -> list[ParsedFile]:
        """Parse some of `other_paths`, leaving out any that is too large to be a source file."""
        files = []
        for path in paths:
            with suppress(HanoiError):
                files.append(self.parse(path, decode(read_source(self.workspace.copy_of(path)))))
        return files

    def output_folder(self, *, traced: bool) -> Path:
        folder = self.workspace.build_folder / ("traced" if traced else "plain")
        folder.mkdir(exist_ok=True)
        return folder

    def run_tool(self, words: list[str], folder: Path) -> ProcessResult:
        """Run a compiler in `folder`. Raises CannotRun if it hangs or is killed."""
        command = Command(words, tool_environment())
        result = run_process(
            command, self.workspace, folder=folder, seconds=_SECONDS_TO_BUILD, cancel=self.cancel
        )
        if result.status is None:
            raise CannotRun(computer_fault(Message("The compiler did not finish.")))
        if result.status < 0:
            raise CannotRun(compiler_failed(f"signal {-result.status}"))
        return result

    def run_compiler(self, words: list[str], folder: Path) -> str:
        """Return the compiler's errors if it fails, and "" if it succeeds. Raises CannotRun."""
        result = self.run_tool(words, folder)
        if result.status == 0:
            return ""
        return output_of(result) or f"exit status {result.status}"

    def with_tracer_calls(self, text: str) -> str:
        """Return the text with calls of the tracer in it. Every line stays where it was."""
        endings: list[Edit] = []
        beginnings: list[Edit] = []
        for function in self.functions_in(self.parse(self.path, text).root):
            before, after = self.tracer_calls_around(function)
            endings.append(_insertion(function.body.start_byte + 1, before))
            for node in nodes_in(function.body):
                parent = node.parent.type if node.parent else ""
                step = self.step_call.format(line=line_of(node))
                if node.type in _STATEMENTS and parent not in _TAKE_NO_BLOCK:
                    beginnings.append(_insertion(node.start_byte, "{" + step))
                    endings.append(_insertion(node.end_byte, "}"))
                elif node.type in _DECLARATIONS and parent in _BLOCKS:
                    beginnings.append(_insertion(node.start_byte, step))
            beginnings.append(_insertion(function.body.end_byte - 1, after))
        # Where two statements touch, the first must end before the second begins.
        return with_edits(text, endings + beginnings)


def output_of(result: ProcessResult) -> str:
    return (result.stderr + result.stdout).decode(errors="replace").replace("\r\n", "\n").strip()


def write_source(path: Path, text: str) -> None:
    """Write a file for a compiler to read, with its line ends as they are."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())


def _insertion(offset: int, text: str) -> Edit:
    return Edit(offset, offset, text)


def _steps_between(first: Path, second: Path) -> int:
    """Return how many folders one must leave or enter to get from one file to the other."""
    return len(Path(os.path.relpath(second.parent, first.parent)).parts)
