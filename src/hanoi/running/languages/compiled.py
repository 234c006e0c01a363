"""What Java, C and C++ share: a compiler, and a syntax tree in which to find and trace calls."""

import re
from abc import abstractmethod
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from threading import Event
from typing import NamedTuple

from tree_sitter import Language, Node, Parser

from hanoi.checking import decode, encoding_of
from hanoi.core.message import Message, quoted
from hanoi.running.disk import NoRoom
from hanoi.running.environment import tool_environment
from hanoi.running.failure import CannotRun, Cause, computer_fault, failure_from_error
from hanoi.running.languages.source_file import SourceFile
from hanoi.running.process import Command, run_process
from hanoi.running.workspace import Workspace

TRACERS = Path(__file__).parents[1] / "child"
_SECONDS_TO_BUILD = 60
_BLOCKS = ("block", "compound_statement")
_STATEMENTS = tuple(f"{kind}_statement" for kind in ("expression", "return", "if", "for", "while"))
_DECLARATIONS = ("declaration", "local_variable_declaration")
_TAKE_NO_BLOCK = ("labeled_statement", "switch_rule", "condition_clause", "init_statement")
_CALLS = ("call_expression", "method_invocation")
_COMPLAINT = re.compile(
    r"(?P<file>[^\s/\\]+?):(?P<line>\d+):(?:\d+:)? (?:fatal )?error: (?P<why>.*)"
)


class Function(NamedTuple):
    name: str
    parameters: list[str]
    counters: list[str]  # The parameters that are plain integers, and so can be changed.
    body: Node

    def calls(self) -> set[str]:
        return set(filter(None, map(callee_of, nodes_in(self.body))))


class Compiled(SourceFile):
    grammar: Language
    step_call: str  # The tracer's statement for a step, with "{line}".

    def __init__(self, path: Path, edited: bytes | None = None) -> None:
        super().__init__(path, edited)
        data = self.read_bytes()
        self.text, self.encoding = decode(data), encoding_of(data)
        self.root = self.parse(self.text)
        self._is_traced: bool | None = None

    @abstractmethod
    def functions_in(self, root: Node) -> Iterator[Function]: ...

    @abstractmethod
    def around(self, function: Function) -> tuple[str, str]:
        """Return what a traced copy has before and after a function's statements, on one line."""

    @abstractmethod
    def compile(self, text: str, folder: Path) -> list[Node]:
        """Build this text. Return the trees of the neighbours that it needs. Raises CannotRun."""

    def parse(self, text: str) -> Node:
        return Parser(self.grammar).parse(text.encode()).root_node

    def build(self, workspace: Workspace, cancel: Event) -> None:
        super().build(workspace, cancel)
        own = list(self.functions_in(self.root))
        main = next((function for function in own if function.name == "main"), None)
        if own and not (main or self.root.has_error):
            why = Message("It has no main function, so it cannot be run by itself.")
            raise CannotRun(computer_fault(why))
        neighbours = self.compile(self.text, self.built_in(traced=False))
        if main:
            others = (function for root in neighbours for function in self.functions_in(root))
            self.calls_itself = _is_recursive([*own, *others, *_named_lambdas(self.root)])
            used = {text_of(node) for node in nodes_in(main.body) if node.type == "identifier"}
            self.reads_an_argument = not used.isdisjoint(main.parameters)

    def built_in(self, *, traced: bool) -> Path:
        folder = self.workspace.build_folder / ("traced" if traced else "plain")
        folder.mkdir(exist_ok=True)
        return folder

    def build_traced(self) -> bool:
        if self._is_traced is None:
            try:
                self.compile(self._traced_text(), self.built_in(traced=True))
                self._is_traced = True
            except NoRoom:
                raise
            except CannotRun:
                self._is_traced = False
        return self._is_traced

    def run_compiler(self, command: list[str]) -> str:
        """Return its complaints if it fails, and "" if it does not. Raises CannotRun."""
        result = run_process(
            Command(command, tool_environment()),
            self.workspace,
            folder=self.workspace.build_folder,
            seconds=_SECONDS_TO_BUILD,
            cancel=self.cancel,
        )
        complaints = (result.stderr + result.stdout).decode(errors="replace")
        return "" if result.status == 0 else complaints or command[0]

    def _traced_text(self) -> str:
        """Return the source with calls of the tracer in it, and every line where it was."""
        additions: list[tuple[int, bool, str]] = []  # The offset, whether it opens, and the text.
        for function in self.functions_in(self.root):
            before, after = self.around(function)
            additions += [(function.body.start_byte + 1, False, before)]
            for node in nodes_in(function.body):
                parent = node.parent.type if node.parent else ""
                step = self.step_call.format(line=node.start_point.row + 1)
                if node.type in _STATEMENTS and parent not in _TAKE_NO_BLOCK:
                    additions += [(node.start_byte, True, "{" + step), (node.end_byte, False, "}")]
                elif node.type in _DECLARATIONS and parent in _BLOCKS:
                    additions += [(node.start_byte, True, step)]
            additions += [(function.body.end_byte - 1, True, after)]
        source = bytearray(self.text.encode())
        additions.sort(key=lambda addition: addition[:2])
        for offset, _, text in reversed(additions):
            source[offset:offset] = text.encode()
        return source.decode()


def not_built(complaints: str, file_name: str) -> CannotRun:
    """Return the first error in the file. A compiler that names none is at fault itself."""
    found = _COMPLAINT.search(complaints)
    if not found or found["file"].startswith("tracer."):
        why = quoted(complaints.strip().splitlines()[-1])
        return CannotRun(computer_fault(Message("The compiler failed ({error}).", error=why)))
    line = int(found["line"]) if found["file"] == file_name else None
    return CannotRun(failure_from_error(found["why"], Cause.BUILD, line))


def nodes_in(root: Node) -> Iterator[Node]:
    """Yield a node and all that it holds, in the order written."""
    waiting = [root]
    while waiting:
        yield (node := waiting.pop())
        waiting += reversed(node.named_children)


def text_of(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def callee_of(node: Node) -> str:
    """Return the name of the function that a node calls, without any object or class, or ""."""
    if node.type not in _CALLS:
        return ""
    callee = node.child_by_field_name("name") or node.child_by_field_name("function")
    return re.split(r"\.|->|::", re.sub("<.*?>", "", text_of(callee)))[-1]


def _named_lambdas(root: Node) -> Iterator[Function]:
    for node in nodes_in(root):
        if node.type == "lambda_expression" and node.prev_named_sibling:
            yield Function(text_of(node.prev_named_sibling), [], [], node)


def _is_recursive(functions: list[Function]) -> bool:
    """Whether `main` leads to a function that calls itself, and does more than count."""
    callees = defaultdict[str, set[str]](set)
    for function in functions:
        callees[function.name] |= function.calls()

    def reached_from(name: str) -> set[str]:
        reached, waiting = set[str](), [name]
        while waiting:
            waiting += (new := callees[waiting.pop()] - reached)
            reached |= new
        return reached

    in_use = reached_from("main")
    return any(
        function.name in in_use
        and function.name in reached_from(function.name)
        and (function.calls() != {function.name} or re.search("[\"']|<<", text_of(function.body)))
        for function in functions
    )
