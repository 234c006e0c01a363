"""C. It is built without optimisation, which would break a function that forgets its `return`."""

import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

import tree_sitter_c
from tree_sitter import Language, Node

from hanoi.checking import decode
from hanoi.core.message import Message
from hanoi.running.environment import plain_environment
from hanoi.running.failure import (
    CannotRun,
    Cause,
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
from hanoi.running.process import Command
from hanoi.stepping.recording import Recording

_NO_HEADER = re.compile(r"fatal error: '?([^\s:']+)'?(?:: No such file| file not found)")
# Visual Studio and Dev-C++ accept these.
_FOR_WINDOWS = re.compile(
    r"(?:reference to `|error: .)(_?getche?|_?kbhit|\w+f_s|gets_s|Sleep|clrscr)\b"
    r"|.(?:::)?(main). must return"
)
_UNDEFINED = re.compile(r"undefined reference to .([\w:]+)")
_OWN_HEADER = re.compile(r'#\s*include\s*"(\w+)\.h(?:pp)?"')


class C(Compiled):
    lexer = "c"
    grammar = Language(tree_sitter_c.language())
    step_call = "hanoi_step({line});"
    ending = ".c"
    compilers = ("gcc", "cc", "clang")
    compiler_variable = "CC"
    flags: tuple[str, ...] = ("-fpermissive",)  # New compilers refuse what old books teach.

    def functions_in(self, root: Node) -> Iterator[Function]:
        for node in (node for node in nodes_in(root) if node.type == "function_definition"):
            head = next((n for n in nodes_in(node) if n.type == "function_declarator"), None)
            body, listed = node.child_by_field_name("body"), head and head.named_children[1]
            if head and listed and body:
                named = {_declared_by(part): text_of(part) for part in listed.named_children}
                named.pop("", None)
                counters = [name for name, text in named.items() if text.split() == ["int", name]]
                name = text_of(head.named_children[0]).rpartition("::")[2]
                yield Function(name, list(named), counters, body)

    def around(self, function: Function) -> tuple[str, str]:
        changes = "".join(f'{name} = hanoi_count("{name}", {name});' for name in function.counters)
        guard = "int hanoi_call __attribute__((cleanup(hanoi_leave)))"
        listed = [] if function.name == "main" else function.parameters
        arguments = "".join(f"HANOI_ARGUMENT({name});" for name in listed)
        return f'{changes}{guard} = hanoi_enter("{function.name}");{arguments}', ""

    def compile(self, text: str, folder: Path) -> list[Node]:
        copy = folder / f"program{self.ending}"
        copy.write_text(text, encoding="utf-8")
        own_copy = self.workspace.copy_of(self.path)
        # The source that goes with a header of its own is part of the program.
        beside = (own_copy.with_name(name + self.ending) for name in _OWN_HEADER.findall(text))
        neighbours = [path for path in beside if path.is_file() and path != own_copy]
        files = map(str, [copy, *neighbours, TRACERS / "tracer.c"])
        headers = ["-iquote", str(own_copy.parent), f"-fmacro-prefix-map={folder}{os.sep}="]
        if text != self.text:
            headers += ["-include", str(TRACERS / "tracer.h")]
        output = ["-lm", "-o", str(folder / "program.exe")]
        complaints = self.run_compiler(
            [*self._compiler(), "-w", *self.flags, *headers, *files, *output]
        )
        if found := _NO_HEADER.search(complaints):
            raise CannotRun(missing_dependency(found[1]))
        if found := _FOR_WINDOWS.search(complaints):
            words = Message(
                "Its {name} needs a compiler for Windows.", name=found[1] or "void main"
            )
            raise CannotRun(computer_fault(words))
        if found := _UNDEFINED.search(complaints):
            line = text[: max(0, text.find(found[1]))].count("\n") + 1
            raise CannotRun(failure_from_error(found[0].replace("`", ""), Cause.BUILD, line))
        if complaints:
            raise not_built(complaints, copy.name)
        return [self.parse(decode(read_source(path))) for path in neighbours]

    def command(self, program_input: ProgramInput, *, traced: bool) -> Command:
        executable = self.built_in(traced=traced) / "program.exe"
        return Command([str(executable), *program_input.argument.split()], plain_environment())

    def keeps_asking(self, recording: Recording, *, has_read_all: bool) -> bool:
        return has_read_all  # Its input has no buffer, so it has asked for all of it.

    def _compiler(self) -> list[str]:
        if chosen := os.environ.get(self.compiler_variable, "").strip():
            return [chosen] if shutil.which(chosen) else chosen.split()
        if found := next(filter(None, map(shutil.which, self.compilers)), None):
            return [found]
        raise CannotRun(
            computer_fault(
                Message(
                    "There is no compiler {name} here. Install one, as with “apt install g++”, "
                    "Xcode's tools or MinGW-w64, or set {variable}.",
                    name=self.compilers[0],
                    variable=self.compiler_variable,
                )
            )
        )


def _declared_by(parameter: Node) -> str:
    declarator = parameter.child_by_field_name("declarator")
    nodes = nodes_in(declarator) if declarator else ()
    return next((text_of(node) for node in nodes if node.type == "identifier"), "")
