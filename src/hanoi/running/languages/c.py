"""Builds and runs a student's C program.

The compiler gets copies of the student's files, from which pauses such as "Press any key" have been
removed. It starts with the main file alone. If the linker then misses a function, we add the file
that defines it, and compile again. The files that are added are the `extra_sources`.

There are two builds. The plain one is the program as written. In the traced one, calls to our
tracer (child/tracer.c) are inserted into the main file, to record its lines and function calls.

Neither build is optimised. A student's function may forget its `return`, and such a function often
works only without optimisation.
"""

import os
import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import tree_sitter_c
from tree_sitter import Language, Node

from hanoi.core.message import Message
from hanoi.running.environment import base_environment
from hanoi.running.failure import CannotRun, not_the_students_fault
from hanoi.running.languages import c_syntax, c_windows
from hanoi.running.languages.c_errors import (
    STUDENTS_FOLDER,
    compile_failure,
    link_failure,
    undefined_names,
)
from hanoi.running.languages.compiled import TRACERS_FOLDER, Compiled, ParsedFile, write_source
from hanoi.running.languages.source_file import ProgramInput, ending_of
from hanoi.running.languages.syntax import Edit, Function, with_edits
from hanoi.running.process import Command
from hanoi.stepping.recording import Recording

_EXECUTABLE = "program.exe"
# This finds the "tower.h" of `#include "lib/tower.h"`.
_OWN_INCLUDE = re.compile(r'#\s*include\s*"(?:[^"\n]*[/\\])?([^"\n]+)"')


class C(Compiled):
    """Drives the C compiler.

    From `Compiled` it inherits `path` (where the main file is), `sources` (that file and then the
    `extra_sources`, parsed), `other_paths()` (the rest of the student's files, nearest first) and
    `workspace` (which lists those files, and has the temporary folder for the build).
    """

    lexer = "c"  # Pygments colours the code as this language.
    grammar = Language(tree_sitter_c.language())
    step_call = "hanoi_step({line});"  # The traced build has this before each statement.
    language = "c"  # This is the name that the compiler has for the language.
    endings: tuple[str, ...] = (".c",)  # Files with these endings may be added to the build.
    compilers = ("gcc", "cc", "clang")
    compiler_variable = "CC"
    # These are tried in turn. The second is C23, where `bool` needs no header. GCC before version
    # 13 still needs the header, so we include it.
    standards: tuple[str, ...] = ("-std=gnu11", "-std=gnu2x -include stdbool.h")
    # These make new compilers accept old-style C, such as `main()` without a return type.
    flags: tuple[str, ...] = (
        "-fcommon",
        "-Wno-implicit-int",
        "-Wno-implicit-function-declaration",
        "-Wno-int-conversion",
        "-Wno-incompatible-pointer-types",
        "-Wno-return-type",
        "-Wno-return-mismatch",
        "-Wno-declaration-missing-parameter-type",
    )
    _standard = ""  # The plain build worked with this standard, so the traced one uses it too.

    def functions_in(self, root: Node) -> Iterator[Function]:
        return c_syntax.functions_in(root)

    def references_in(self, root: Node) -> set[str]:
        return c_syntax.names_used_as_values(root)

    def tracer_calls_around(self, function: Function) -> tuple[str, str]:
        """Return the code to insert at the start of a function's body, and at its end.

        For `void hanoi(int n, char to)`, the start gets these statements, all on one line:

            n = hanoi_override_argument("n", n);
            int hanoi_call __attribute__((cleanup(hanoi_leave))) = hanoi_enter("hanoi");
            HANOI_ARGUMENT(n);
            HANOI_ARGUMENT(to);
        """
        entry_code = ""
        # Any `int` parameter may be the number of disks. The tracer returns it unchanged, unless we
        # are trying another number on a program that always calls `hanoi(3, …)`.
        for name in function.int_parameters:
            entry_code += f'{name} = hanoi_override_argument("{name}", {name});'
        # The attribute `cleanup` calls `hanoi_leave` when the variable goes out of scope. That
        # covers every way to return, so nothing has to be inserted at the end.
        entry_code += "int hanoi_call __attribute__((cleanup(hanoi_leave)))"
        entry_code += f' = hanoi_enter("{function.name}");'
        if function.name != "main":
            entry_code += "".join(f"HANOI_ARGUMENT({name});" for name in function.parameters)
        return entry_code, ""

    def repairs_of(self, root: Node) -> list[Edit]:
        """Return edits for code that only some compilers accept. The class for C++ has some."""
        return []

    def compile_plain(self) -> None:
        """Compile again and again, adding the files that define what the linker still misses."""
        while True:
            self._standard, missing_names = self._try_each_standard()
            if not missing_names:
                return
            found = self._sources_that_define(missing_names)
            if not found:
                raise CannotRun(link_failure(missing_names, self._files_in_use()))
            self.extra_sources += found

    def compile_traced(self) -> bool:
        errors = self._compile(self._standard, traced=True)
        return not errors

    def command(self, program_input: ProgramInput, *, traced: bool) -> Command:
        executable = self.output_folder(traced=traced) / _EXECUTABLE
        return Command([str(executable), *program_input.argument.split()], base_environment())

    def keeps_asking(self, recording: Recording, *, has_read_all_stdin: bool) -> bool:
        """Return whether a program that we had to stop was probably waiting for more input.

        Our build makes stdin unbuffered, so a program that has read all of it asked for all of it.
        """
        return has_read_all_stdin

    def _try_each_standard(self) -> tuple[str, list[str]]:
        """Return the first standard that compiles, and the names that the linker then misses.

        If it misses none, the program has been built. Raises CannotRun if no standard compiles.
        """
        errors_of_each_try = []
        for standard in self.standards:
            errors = self._compile(standard, traced=False)
            missing_names = undefined_names(errors)
            if missing_names or not errors:
                return standard, missing_names
            errors_of_each_try.append(errors)
        files = self._files_in_use()
        main_file = self._name_for_compiler(self.path)
        raise CannotRun(compile_failure(errors_of_each_try, files, main_file, self.compilers[0]))

    def _compile(self, standard: str, *, traced: bool) -> str:
        """Return the compiler's errors, or "" if it has built the program."""
        folder = self.output_folder(traced=traced)
        files = self._files_in_use()
        self._write_copies(files, folder, traced=traced)
        # The stand-ins replace what only Windows has, such as <conio.h> and `getch`. The two
        # that are named "every_program" are needed even if the program includes no such header.
        c_windows.write_stand_ins(folder / "stand-ins", files)

        words = [*self._compiler(), "-w", *standard.split(), *self.flags]
        words += ["-I", "stand-ins", "-include", "stand-ins/every_program.h"]
        if traced:
            words += ["-include", str(TRACERS_FOLDER / "tracer.h")]
        for header_folder in self._folders_of(files):
            words += ["-iquote", header_folder]
        words += [
            "-x",
            self.language,
            "stand-ins/every_program.c",
            str(TRACERS_FOLDER / "tracer.c"),
        ]
        words += [self._name_for_compiler(source.path) for source in self.sources]
        if sys.platform == "win32":
            words.append("-static")  # MinGW's libraries are found only if they are on the PATH.
        return self.errors_of_compiler([*words, "-lm", "-o", _EXECUTABLE], folder)

    def _write_copies(self, files: Sequence[ParsedFile], folder: Path, *, traced: bool) -> None:
        """Copy the files into `folder`, without their pauses such as "Press any key"."""
        key_readers = c_windows.key_readers_of(files)  # These are functions such as `getch`.
        paths = [file.path for file in files]
        for file in files:
            edits = c_windows.pauses_in(file.root, key_readers) + self.repairs_of(file.root)
            text = c_windows.without_console_commands(with_edits(file.text, edits))
            text = _with_portable_includes(text, paths)
            if traced and file.path == self.path:
                text = self.with_tracer_calls(text)
            write_source(folder / self._name_for_compiler(file.path), text)

    def _name_for_compiler(self, path: Path) -> str:
        """Return the name under which the compiler gets a file.

        It is relative, because a failed `assert` prints it, and should not show our temporary
        folder. The main file is renamed, since a school's system may have given it a name that
        MinGW cannot open.
        """
        if path == self.path:  # This is the main file.
            path = path.with_name(f"main-program{self.endings[0]}")
        return Path(STUDENTS_FOLDER, path.relative_to(self.workspace.files.folder)).as_posix()

    def _folders_of(self, files: Sequence[ParsedFile]) -> list[str]:
        """Return every folder above the files, such as "a/lib" and "a" for "a/lib/tower.h"."""
        names = (Path(self._name_for_compiler(file.path)) for file in files)
        folders = (folder.as_posix() for name in names for folder in name.parents if folder.name)
        return list(dict.fromkeys(folders))

    def _files_in_use(self) -> list[ParsedFile]:
        """Return the sources, and the student's files that they include, directly or indirectly."""
        files: list[ParsedFile] = []
        pending = self.sources
        while pending:
            files += pending
            pending = self._new_files_included_by(pending, known={file.path for file in files})
        return files

    def _new_files_included_by(self, files: list[ParsedFile], known: set[Path]) -> list[ParsedFile]:
        """Return the student's files that `files` include, apart from the `known` ones."""
        others = self.other_paths()
        included: list[Path] = []
        for file in files:
            names = {_name_on_disk(name, others) for name in _OWN_INCLUDE.findall(file.text)}
            included += [path for path in others if path.name in names and path not in known]
        return self.read_files(list(dict.fromkeys(included)))

    def _sources_that_define(self, names: Sequence[str]) -> list[ParsedFile]:
        """Return unused source files that define the names, preferring those in nearby folders."""
        used = {file.path for file in self._files_in_use()}
        paths = [path for path in self.other_paths() if ending_of(path) in self.endings]
        missing = set(names)
        found = []
        for file in self.read_files([path for path in paths if path not in used]):
            defined = c_syntax.defined_names(file.root)
            is_another_program = "main" in defined
            if defined & missing and not is_another_program:
                found.append(file)
                missing -= defined
        return found

    def _compiler(self) -> list[str]:
        """Return the start of the compiler's command line. Raises CannotRun."""
        if chosen := os.environ.get(self.compiler_variable, "").strip():
            return [chosen] if shutil.which(chosen) else chosen.split()
        for name in self.compilers:
            if found := shutil.which(name):
                return [found]
        message = Message(
            "There is no compiler {name} here. Install one, as with “apt install g++”, "
            "Xcode's tools or MinGW-w64, or set {variable}.",
            name=self.compilers[0],
            variable=self.compiler_variable,
        )
        raise CannotRun(not_the_students_fault(message))


def _name_on_disk(included_name: str, paths: Sequence[Path]) -> str:
    """Return "tower.h" for "Tower.h" if only the former exists, as Windows and macOS allow that."""
    names = [path.name for path in paths]
    if included_name in names:
        return included_name
    return next((name for name in names if name.lower() == included_name.lower()), included_name)


def _with_portable_includes(text: str, paths: Sequence[Path]) -> str:
    r"""Change `#include "lib\Tower.h"` to `#include "lib/tower.h"`, if the file is named so."""

    def corrected(include: re.Match[str]) -> str:
        name = include[1]
        before_the_name = include[0].removesuffix(f'{name}"').replace("\\", "/")
        return f'{before_the_name}{_name_on_disk(name, paths)}"'

    return _OWN_INCLUDE.sub(corrected, text)
