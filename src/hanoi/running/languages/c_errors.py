"""Decides whether a C or C++ program is to blame for not building, or whether this computer is.

These are the student's fault: a missing ";", a call of `prinft`, or `#include <studio.h>`.

These are this computer's fault, since the program may have built at home: a missing header, a
function that only Windows has, or a compiler that is too old.
"""

import re
from collections.abc import Sequence

from hanoi.core.message import Message, printable
from hanoi.running.failure import (
    Cause,
    Failure,
    failure_from_error,
    missing_dependency,
    needs_a_newer,
    not_the_students_fault,
)
from hanoi.running.languages.c_syntax import declared_function_names, defined_names, unqualified
from hanoi.running.languages.c_windows import may_be_part_of_windows
from hanoi.running.languages.compiled import ParsedFile
from hanoi.running.languages.compiler_errors import blame_compiler, equals_or_resembles, first_error
from hanoi.running.languages.syntax import callee_of, calls_in, line_of, nodes_in

STUDENTS_FOLDER = "source"  # The compiler finds the student's files in this folder.
_UNDEFINED_SYMBOL = re.compile(
    r"""undefined\ reference\ to\ [`'‘](.+)['’]      # GNU ld says this.
      | undefined\ symbol:\ (.+)                     # lld says this.
      | ^\ +"?_?(.+?)"?,\ referenced\ from:          # Apple's ld says this.""",
    re.VERBOSE | re.MULTILINE,
)
# This matches GCC's "unrecognized command-line option '-std=c++23'", and Clang's
# "invalid value 'c++23' in '-std=c++23'".
_UNKNOWN_STANDARD = re.compile(r"(?:unrecognized command.line option|invalid value) .*-std=")
# This finds the header in GCC's "tower.h: No such file" and Clang's "'tower.h' file not found".
_NO_HEADER = re.compile(r"'?([^:']+)'?(?:: No such file| file not found)")
# This matches the start of a syntax error, such as "expected ';' before 'return'".
_PLAIN_SYNTAX = re.compile(r"expected |missing terminating|stray |extraneous closing|unterminated")
# This finds the name in "'prinft' was not declared". The quotes may be straight or curly.
_QUOTED_NAME = re.compile(r"""['‘"](\w+)['’"]""")
_WELL_KNOWN_FUNCTIONS = {"printf", "scanf"}
_WELL_KNOWN_HEADERS = {"stdio.h", "stdlib.h", "iostream"}


def undefined_names(output: str) -> list[str]:
    """Return the names that the linker cannot find, such as "push" for "Tower::push(int)"."""
    # A match fills the group of one linker, and leaves the other two empty.
    symbols = ("".join(groups) for groups in _UNDEFINED_SYMBOL.findall(output))
    return [unqualified(re.split(r"[(\[]", symbol)[0]) for symbol in symbols]


def link_failure(names: Sequence[str], files: Sequence[ParsedFile]) -> Failure:
    """Explain why the linker cannot find these functions. The first of the files is the main one.

    The student is blamed only if each name is a mistake, such as a typo. Any other function may
    exist on their computer, in a library or in a file that we did not compile with the program.
    """
    for name in names:
        if may_be_part_of_windows(name, files):
            return _needs_windows(name)
        if not _is_students_mistake(name, names, files):
            return missing_dependency(name)
    # All the names are mistakes, so point to the first call of the first one.
    calls = (node for node in nodes_in(files[0].root) if callee_of(node) == names[0])
    line = next(map(line_of, calls), None)
    return failure_from_error(f"undefined reference to '{names[0]}'", Cause.BUILD, line)


def compile_failure(
    outputs: Sequence[str], files: Sequence[ParsedFile], main_file: str, compiler: str
) -> Failure:
    """Explain why a program does not compile.

    The compiler was tried with several standards, such as C11 and C23, and `outputs` has its output
    for each. An old compiler may refuse a standard altogether.
    """
    usable_outputs = [output for output in outputs if not _UNKNOWN_STANDARD.search(output)]
    has_refused_a_standard = len(usable_outputs) < len(outputs)
    errors = [error for error in map(first_error, usable_outputs) if error]
    if not errors:
        return blame_compiler((usable_outputs or outputs)[0])
    # Under a wrong standard the compiler stops sooner, so we take the error that is furthest down.
    error = max(errors, key=lambda each: each.line)

    if header := _NO_HEADER.match(error.text):
        is_a_typo = _is_a_misspelt_header(header[1])
        return error.blame_student(main_file) if is_a_typo else missing_dependency(header[1])
    if not error.file.startswith(STUDENTS_FOLDER):  # The error is in our code or the system's.
        return blame_compiler(error.text)
    if _PLAIN_SYNTAX.match(error.text):  # No other computer or standard would accept it.
        return error.blame_student(main_file)
    name = _QUOTED_NAME.search(error.text)
    if name and may_be_part_of_windows(name[1], files):
        return _needs_windows(name[1])
    if has_refused_a_standard:  # The program might have compiled under that standard.
        return needs_a_newer(compiler, error.text)
    return error.blame_student(main_file)


def _is_a_misspelt_header(name: str) -> bool:
    """<Stdio.h> does not count, because Windows and macOS ignore the case of a file's name."""
    is_spelt_right = name.lower() in _WELL_KNOWN_HEADERS
    return not is_spelt_right and equals_or_resembles(name, _WELL_KNOWN_HEADERS)


def _is_students_mistake(name: str, undefined: Sequence[str], files: Sequence[ParsedFile]) -> bool:
    """Return whether a missing function is meant to be one that the program has."""
    defined = set().union(*(defined_names(file.root) for file in files))
    called = set().union(*(calls_in(file.root) for file in files))
    if name in defined:  # The linker missed it, so its prototype must have other parameters.
        return True
    has_a_prototype = any(name in declared_function_names(file.root) for file in files)
    if has_a_prototype:
        # The typo would be in the definition, as in `void hanio(…) {…}`, which nothing then calls.
        never_called = defined - called - {"main"}
        return equals_or_resembles(name, never_called)
    # The typo would be in the call, as in `prinft(…)`.
    existing = (defined | called | _WELL_KNOWN_FUNCTIONS) - set(undefined)
    return equals_or_resembles(name, existing)


def _needs_windows(name: str) -> Failure:
    message = Message("Its {name} needs a compiler for Windows.", name=printable(name))
    return not_the_students_fault(message)
