"""Java. A copy is named after its public class and built once. The class with `main` is run."""

import os
import re
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

import tree_sitter_java
from tree_sitter import Language, Node

from hanoi.checking import decode
from hanoi.core.message import Message
from hanoi.running.crashes import crash_of
from hanoi.running.environment import plain_environment
from hanoi.running.failure import (
    CannotRun,
    Failure,
    computer_fault,
    failure_from_error,
    missing_dependency,
)
from hanoi.running.languages.compiled import (
    TRACERS,
    Compiled,
    Function,
    nodes_in,
    not_built,
    text_of,
)
from hanoi.running.languages.source_file import ProgramInput, read_source
from hanoi.running.process import Command, ProcessResult

# A short run starts sooner with these.
_QUICK_START = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData")
_STREAMS = ("file", "stdout", "stderr", "sun.stdout", "sun.stderr")
_TRACER = "hanoitracer.Tracer"
_NO_LIBRARY = re.compile(
    r"package (\S+) does not exist\s+import|symbol:\s+variable (Std(?:In|Out|Draw|Audio))"
)


class Java(Compiled):
    lexer = "java"
    grammar = Language(tree_sitter_java.language())
    step_call = _TRACER + ".step({line});"
    _neighbours: Sequence[str] = ()  # The texts of the files that it has turned out to need.

    def functions_in(self, root: Node) -> Iterator[Function]:
        for node in nodes_in(root):
            body, listed = node.child_by_field_name("body"), node.child_by_field_name("parameters")
            if node.type == "method_declaration" and body and listed:
                named = {_name_of(part): text_of(part) for part in listed.named_children}
                named.pop("", None)
                counters = [name for name, text in named.items() if text.split() == ["int", name]]
                yield Function(_name_of(node), list(named), counters, body)

    def around(self, function: Function) -> tuple[str, str]:
        # A lambda may only use a parameter that is never assigned.
        counters = [] if "->" in re.sub('".*?"', "", text_of(function.body)) else function.counters
        changes = "".join(f'{name} = {_TRACER}.count("{name}", {name});' for name in counters)
        listed = [] if function.name == "main" else function.parameters
        arguments = "".join(f' + "\\t{name}=" + {_TRACER}.text({name})' for name in listed)
        before = f'{changes}{_TRACER}.enter("{function.name}"{arguments}); try {{'
        fail = (
            f"catch (RuntimeException | Error hanoiError) {{ {_TRACER}.fail(); throw hanoiError; }}"
        )
        return before, f"}} {fail} finally {{ {_TRACER}.leave(); }}"

    def compile(self, text: str, folder: Path) -> list[Node]:
        # Alone at first, so that another student's Stack.java cannot hide java.util.Stack.
        # The traced copy is built with the neighbours that the first build has found.
        complaints = self._javac([text, *self._neighbours], folder)
        if complaints and not self._neighbours and (named := self._neighbours_named_in(complaints)):
            self._neighbours = named
            complaints = self._javac([text, *named], folder)
        if found := _NO_LIBRARY.search(complaints):
            raise CannotRun(missing_dependency(found[1] or found[2]))
        if complaints:
            raise not_built(complaints, _file_name(self.root))
        return list(map(self.parse, self._neighbours))

    def command(self, program_input: ProgramInput, *, traced: bool) -> Command:
        encodings = [f"-D{stream}.encoding=UTF-8" for stream in _STREAMS]
        classes = ["-cp", str(self.built_in(traced=traced)), self._main_class()]
        words = [
            _tool("java"),
            *_QUICK_START,
            *encodings,
            *classes,
            *program_input.argument.split(),
        ]
        return Command(words, plain_environment())

    def failure_in(self, result: ProcessResult) -> Failure | None:
        errors = result.error_text
        if errors.startswith("Error") and not result.stdout:  # Its main method is not one.
            return failure_from_error(errors.splitlines()[0])
        if "NullPointerException" in errors and "System.console()" in self.text:
            return computer_fault(Message("It needs a terminal, for System.console()."))
        failure = crash_of(result)
        frame = re.search(rf"\({re.escape(_file_name(self.root))}:(\d+)\)", errors)
        return failure._replace(line=int(frame[1])) if failure and frame else failure

    def _javac(self, texts: list[str], folder: Path) -> str:
        files = [TRACERS / "Tracer.java"] if _TRACER in texts[0] else []
        for number, text in enumerate(texts):
            files.append(folder / f"source-{number}" / _file_name(self.parse(text)))
            files[-1].parent.mkdir(exist_ok=True)
            files[-1].write_text(text, encoding="utf-8")
        for_its_jvm = [f"-J{word}" for word in (*_QUICK_START, "-Duser.language=en")]
        # Joining texts in this way spares each run the time to link them.
        flags = ["-encoding", "UTF-8", "-nowarn", "-proc:none", "-XDstringConcat=inline"]
        folders = ["-cp", str(folder), "-d", str(folder)]
        return self.run_compiler([_tool("javac"), *for_its_jvm, *flags, *folders, *map(str, files)])

    def _neighbours_named_in(self, complaints: str) -> list[str]:
        """Return the texts of the files that have the missing classes, and of those they use."""
        waiting, texts = re.findall(r"symbol:\s+\w+ (\w+)", complaints), {self.path.stem: ""}
        while waiting:
            path = self.workspace.copy_of(self.path).with_name(f"{waiting.pop()}.java")
            if path.stem not in texts and path.is_file():
                texts[path.stem] = decode(read_source(path))
                waiting += re.findall(r"\b[A-Z]\w*", texts[path.stem])
        return list(filter(None, texts.values()))

    def _main_class(self) -> str:
        """Return its whole name, such as "week3.Outer$Inner"."""
        mains = [
            function.body for function in self.functions_in(self.root) if function.name == "main"
        ]
        names, node = list[str](), mains[0].parent if mains else None
        while node := node and node.parent:
            names[:0] = filter(None, [_name_of(node)])
        packages = [node for node in self.root.children if node.type == "package_declaration"]
        package = [text_of(node.named_children[-1]) for node in packages]
        return ".".join([*package, "$".join(names) or "Main"])


def _name_of(node: Node) -> str:
    return text_of(node.child_by_field_name("name"))


def _file_name(root: Node) -> str:
    """javac insists that a file is named after its public class."""
    for node in root.named_children:
        if any(part.type == "modifiers" and "public" in text_of(part) for part in node.children):
            return f"{_name_of(node)}.java"
    return "Main.java"


def _tool(name: str) -> str:
    """Return the path of a tool of the JDK. Raises CannotRun."""
    home = os.environ.get("JAVA_HOME")
    javac = (home and shutil.which("javac", path=Path(home, "bin"))) or shutil.which("javac")
    # The `java` beside the compiler can run what that has built.
    if javac and (found := shutil.which(name, path=Path(javac).resolve().parent)):
        return found
    raise CannotRun(
        computer_fault(
            Message(
                "There is no Java compiler (javac) here. Install a JDK, as from adoptium.net or "
                "with “apt install default-jdk”, or set JAVA_HOME."
            )
        )
    )
