"""Builds and runs a student's Java program.

javac insists that a file is named after its public class, so we give javac renamed copies.

There are two builds. The plain one is the program as written. In the traced one, calls to our
tracer (child/Tracer.java) are inserted, which record each line and method call as it runs.
"""

import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

import tree_sitter_java
from tree_sitter import Language, Node

from hanoi.core.message import Message
from hanoi.running.crashes import crash_of
from hanoi.running.environment import base_environment
from hanoi.running.failure import (
    CannotRun,
    Failure,
    failure_from_error,
    missing_dependency,
    needs_a_newer,
    not_the_students_fault,
)
from hanoi.running.languages import java_errors, java_syntax
from hanoi.running.languages.compiled import (
    TRACERS_FOLDER,
    Compiled,
    ParsedFile,
    output_of,
    write_source,
)
from hanoi.running.languages.compiler_errors import blame_compiler, first_error
from hanoi.running.languages.source_file import ProgramInput, ending_of
from hanoi.running.languages.syntax import Function, nodes_in
from hanoi.running.process import Command, ProcessResult

_QUICK_START_OPTIONS = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData")
_JVM_OPTIONS = (*_QUICK_START_OPTIONS, "-Duser.language=en")  # We search errors for English words.
# `stringConcat=inline` compiles `"a" + b` in the old way, with which a program starts sooner.
_JAVAC_OPTIONS = ("-encoding", "UTF-8", "-nowarn", "-proc:none", "-XDstringConcat=inline")
# Versions of Java differ in which property sets the encoding of the output, so we set them all.
_UTF8_OPTIONS = tuple(
    f"-D{prefix}.encoding=UTF-8"
    for prefix in ("file", "stdout", "stderr", "sun.stdout", "sun.stderr")
)
_TRACER = "hanoitracer.Tracer"
# macOS has a `javac` even without a JDK, which only prints one of these messages.
_MACOS_STUB = re.compile(r"Unable to locate a Java Runtime|No Java runtime present")
_NO_JDK = not_the_students_fault(
    Message(
        "There is no Java compiler (javac) here. Install a JDK, as from adoptium.net or "
        "with “apt install default-jdk”, or set JAVA_HOME."
    )
)


class Java(Compiled):
    """Drives the Java compiler.

    From `Compiled` it inherits the main file's `path`, `text` and syntax tree `root` (together,
    `main_file`), `sources` (the main file, and then the `extra_sources` that it needs) and
    `workspace` (the temporary folders in which it is built and run).
    """

    lexer = "java"
    grammar = Language(tree_sitter_java.language())
    step_call = _TRACER + ".step({line});"  # The traced build has this before each statement.

    @property
    def project_folder(self) -> Path:
        """The source root, such as `src` for a file `src/app/App.java` in the package `app`."""
        folder = self.path.parent
        package = java_syntax.package_of(self.root)
        if not package:
            return folder
        for name in reversed(package.split(".")):
            if folder.name != name:  # The file does not lie in the folders of its package.
                return self.path.parent
            folder = folder.parent
        return folder

    def functions_in(self, root: Node) -> Iterator[Function]:
        return java_syntax.methods_in(root)

    def references_in(self, root: Node) -> set[str]:
        return java_syntax.referenced_methods(root)

    def tracer_calls_around(self, function: Function) -> tuple[str, str]:
        """Return the code to insert at the start of a method's body, and at its end.

        The body of `hanoi(int n)` becomes:

            n = Tracer.overrideArgument("n", n);
            Tracer.enter("hanoi" + "\\tn=" + Tracer.text(n));
            try { … } catch (… e) { Tracer.fail(); throw e; } finally { Tracer.leave(); }
        """
        entry_code = _code_to_override_disk_count(function)
        entry_code += f"{_TRACER}.enter({_expression_describing_call(function)});"
        on_error = _TRACER + ".fail(); throw hanoiError;"
        exit_code = "} catch (RuntimeException | Error hanoiError) { " + on_error + " }"
        exit_code += " finally { " + _TRACER + ".leave(); }"
        return entry_code + " try {", exit_code

    def compile_plain(self) -> None:
        # We first try the main file alone, so that a stray Stack.java cannot hide java.util.Stack.
        errors = self._javac([self.main_file], traced=False)
        if errors:
            paths = [path for path in self.other_paths() if ending_of(path) == ".java"]
            self.extra_sources = java_syntax.files_needed_by(self.main_file, self.read_files(paths))
            if self.extra_sources:
                errors = self._javac(self.sources, traced=False)
        if errors:
            raise CannotRun(self._build_failure(errors))

    def compile_traced(self) -> bool:
        errors = self._javac(self.sources, traced=True)
        return not errors

    def command(self, program_input: ProgramInput, *, traced: bool) -> Command:
        words = [_jdk_tool("java"), *_JVM_OPTIONS, *_UTF8_OPTIONS]
        words += [f"-Djava.io.tmpdir={self.workspace.temporary_files}"]
        words += ["-cp", str(self.output_folder(traced=traced))]
        words += [java_syntax.main_class_of(self.root), *program_input.argument.split()]
        return Command(words, base_environment())

    def failure_in(self, result: ProcessResult) -> Failure | None:
        stderr = result.error_text
        crash = crash_of(result)
        has_not_started = stderr.startswith("Error") and not result.stdout
        if has_not_started:  # The JVM itself may have crashed, as for lack of memory.
            return crash or self._failure_to_start(stderr.splitlines()[0])
        if "NullPointerException" in stderr and "System.console()" in self.text:
            return not_the_students_fault(Message("It needs a terminal, for System.console()."))
        return crash._replace(line=self._line_of_crash(stderr)) if crash else None

    def _line_of_crash(self, stack_trace: str) -> int | None:
        """Return 12 if the trace's first mention of the main file is "(Hanoi.java:12)"."""
        file_name = re.escape(java_syntax.file_name_for(self.root))
        frame = re.search(rf"\({file_name}:(?P<line>\d+)\)", stack_trace)
        return int(frame["line"]) if frame else None

    def _failure_to_start(self, error: str) -> Failure:
        # Of a short `void main()`, an old Java says "Error: Main method not found in class Hanoi,
        # please define the main method as:". We quote the part before the comma.
        if "Main method" in error and self._jdk_version() < java_errors.SHORT_MAIN_VERSION:
            return needs_a_newer("JDK", error.removeprefix("Error: ").partition(",")[0])
        return failure_from_error(error)

    def _javac(self, sources: list[ParsedFile], *, traced: bool) -> str:
        """Return the compiler's errors, or "" if it has built the program."""
        folder = self.output_folder(traced=traced)
        words = [_jdk_tool("javac"), *(f"-J{option}" for option in _JVM_OPTIONS)]
        words += [*_JAVAC_OPTIONS, "-cp", ".", "-d", "."]
        for name, file in _by_name_for_javac(sources).items():
            text = file.text
            if traced and file.path == self.path:
                text = self.with_tracer_calls(text)
            write_source(folder / name, text)
            words.append(name)
        if traced:
            words.append(str(TRACERS_FOLDER / "Tracer.java"))
        return self.errors_of_compiler(words, folder)

    def _build_failure(self, output: str) -> Failure:
        """Decide whether the program is to blame for javac's errors, or this computer is."""
        if _MACOS_STUB.search(output):
            return _NO_JDK
        files = _by_name_for_javac(self.sources)
        error = first_error(output)
        if not error or error.file not in files:
            return blame_compiler(output)
        needed_version = java_errors.version_needed(error, files[error.file])
        lacks_a_feature = needed_version and self._jdk_version() < needed_version
        if lacks_a_feature or java_errors.says_jdk_is_too_old(error):
            return needs_a_newer("JDK", error.text)
        if name := java_errors.missing_class(output, files[error.file]):
            return missing_dependency(name)
        main_file_name = next(iter(files))  # The main file is the first.
        return error.blame_student(main_file_name)

    def _jdk_version(self) -> int:
        """Return 8 for "javac 1.8.0", 17 for "javac 17.0.15", and 0 if javac does not say."""
        result = self.run_tool([_jdk_tool("javac"), "-version"], self.workspace.build_folder)
        found = re.search(r"javac (?:1\.)?(\d+)", output_of(result))
        return int(found[1]) if found else 0


def _by_name_for_javac(sources: list[ParsedFile]) -> dict[str, ParsedFile]:
    """Name each file like "source-0/Hanoi.java", in a folder of its own so that no names clash."""
    numbered = enumerate(sources)
    return {f"source-{n}/{java_syntax.file_name_for(file.root)}": file for n, file in numbered}


def _code_to_override_disk_count(function: Function) -> str:
    """Return code with which the tracer can replace the value of any `int` parameter.

    That lets us try another number of disks on a program that always calls `hanoi(3, …)`. The
    tracer is told at run time which parameter to replace, and leaves the others as they are.
    """
    # Java forbids assigning to a parameter that a lambda or an inner class uses.
    if any(node.type in ("lambda_expression", "class_body") for node in nodes_in(function.body)):
        return ""
    return "".join(
        f'{name} = {_TRACER}.overrideArgument("{name}", {name});'
        for name in function.int_parameters
    )


def _expression_describing_call(function: Function) -> str:
    """Return a Java expression for the method's name and its arguments, separated by tabs."""
    expression = f'"{function.name}"'
    if function.name != "main":
        for name in function.parameters:
            expression += f' + "\\t{name}=" + {_TRACER}.text({name})'
    return expression


def _jdk_tool(name: str) -> str:
    """Return the path of a tool of the JDK. Raises CannotRun."""
    home = os.environ.get("JAVA_HOME")
    javac = (home and shutil.which("javac", path=Path(home, "bin"))) or shutil.which("javac")
    if javac:
        # Take the tool from javac's folder, as a `java` elsewhere may be too old for its classes.
        # javac may be a link into a JDK, or a link to a version manager's single program.
        for folder in Path(javac).resolve().parent, Path(javac).parent:
            if found := shutil.which(name, path=folder):
                return found
    raise CannotRun(_NO_JDK)
