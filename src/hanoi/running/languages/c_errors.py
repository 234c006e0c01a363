"""Decides whether a C or C++ program is to blame for not building, or whether this computer is.

A missing ";" or a call of `prinft` is the student's error. A missing header, a function that only
Windows has, or a compiler that is too old is not, since the program may have built at home.
"""

import re
from collections.abc import Sequence

from hanoi.core.message import Message, printable
from hanoi.running.failure import (
    Cause,
    Failure,
    computer_fault,
    failure_from_error,
    missing_dependency,
    needs_a_newer,
)
from hanoi.running.languages.c_syntax import declared_function_names, defined_names, unqualified
from hanoi.running.languages.c_windows import may_be_part_of_windows
from hanoi.running.languages.compiled import ParsedFile
from hanoi.running.languages.compiler_errors import compiler_failed, first_error, is_misspelt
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
_OFTEN_MISSPELT = {"printf", "scanf"}


def undefined_names(output: str) -> list[str]:
    """Return the names that the linker misses, such as "push" for "Tower::push(int)"."""
    symbols = ("".join(groups) for groups in _UNDEFINED_SYMBOL.findall(output))
    return [unqualified(re.split(r"[(\[]", symbol)[0]) for symbol in symbols]


def link_failure(names: Sequence[str], files: Sequence[ParsedFile]) -> Failure:
    """Explain why the linker misses these names. The first of the files is the main one.

    Only a typing error is surely the student's error. Any other function may be in a library, or in
    a file that was left out because it is being marked as another student's.
    """
    for name in names:
        if may_be_part_of_windows(name, files):
            return _needs_windows(name)
        if not _is_a_typing_error(name, names, files):
            return missing_dependency(name)
    # All the names are typing errors, so point to the first call of the first one.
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
    with_a_known_standard = [output for output in outputs if not _UNKNOWN_STANDARD.search(output)]
    errors = [error for error in map(first_error, with_a_known_standard) if error]
    if not errors:
        return compiler_failed((with_a_known_standard or outputs)[0])
    # The standard that the program was written for is the one that gets furthest.
    error = max(errors, key=lambda error: error.line)
    if found := _NO_HEADER.match(error.text):
        return missing_dependency(found[1])
    if not error.file.startswith(STUDENTS_FOLDER):  # The error is in our code or the system's.
        return compiler_failed(error.text)
    if _PLAIN_SYNTAX.match(error.text):
        return error.as_failure(main_file)
    found = _QUOTED_NAME.search(error.text)
    if found and may_be_part_of_windows(found[1], files):
        return _needs_windows(found[1])
    # The program might have compiled under a standard that this compiler does not know.
    lacks_a_standard = len(with_a_known_standard) < len(outputs)
    if lacks_a_standard:
        return needs_a_newer(compiler, error.text)
    return error.as_failure(main_file)


def _is_a_typing_error(name: str, undefined: Sequence[str], files: Sequence[ParsedFile]) -> bool:
    """Return whether a missing function is meant to be one that the program has."""
    defined = set().union(*(defined_names(file.root) for file in files))
    called = set().union(*(calls_in(file.root) for file in files))
    if name in defined:  # Its prototype and its definition have different parameters.
        return True
    if any(name in declared_function_names(file.root) for file in files):
        # It has a prototype. Its definition may be misspelt, and would then never be called.
        return is_misspelt(name, defined - called - {"main"})
    # The call itself may be misspelt, as in `prinft(…)`.
    return is_misspelt(name, (defined | called | _OFTEN_MISSPELT).difference(undefined))


def _needs_windows(name: str) -> Failure:
    message = Message("Its {name} needs a compiler for Windows.", name=printable(name))
    return computer_fault(message)
