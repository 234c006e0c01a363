"""Lets C and C++ that was written for a Windows console run on any system, with nobody watching.

1. Headers such as <conio.h> and <windows.h> are replaced with our "stand-ins", the files in
   `child/stand_ins`, which have harmless versions of the same functions.
2. A pause such as `getch();` is taken out of the program's text, as it would use up the input.
3. A command to the console, such as `system("cls")`, is taken out too.
4. If the program still does not compile, `may_be_part_of_windows` says whether the unknown name
   may be one that only Windows has. That would not be the student's mistake.
"""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import tree_sitter_c
from tree_sitter import Language, Node, Parser

from hanoi.running.languages.c_syntax import defined_names, global_names
from hanoi.running.languages.compiled import TRACERS_FOLDER, ParsedFile, write_source
from hanoi.running.languages.syntax import Edit, callee_of, nodes_in

_STAND_INS = TRACERS_FOLDER / "stand_ins"
# Every program is built with these, since it may call `getch` without including any header.
_STAND_INS_FOR_EVERY_PROGRAM = ("every_program.h", "every_program.c")
# This matches `#include <windows.h>` and `#include "conio.h"`.
_WINDOWS_HEADER = re.compile(r'#\s*include\s*[<"]((?:windows|conio|dos)\.h)[>"]', re.IGNORECASE)
_KEY_READERS = {"getch", "_getch", "getche", "_getche"}
# This matches a call such as `system("pause")` or `std::system("color 0A")`.
_CONSOLE_COMMAND = re.compile(
    r"""(?<![\w.>])                    # It is not a method, or the end of a longer name.
        (?:std::|::)? system [ ]* \( [ ]*
        " [ ]* (?:pause|cls|clear|color|title|mode|chcp) \b
        [^"\\\n]* "                    # These are the command's own arguments.
        [ ]* \)""",
    re.VERBOSE | re.IGNORECASE,
)
# Microsoft and Borland add names such as `scanf_s`, `_sleep` and `itoa` to the standard headers.
_NAME_ADDED_TO_A_STANDARD_HEADER = re.compile(
    r"\w+_s|_\w+|[il]toa|str(?:rev|upr|lwr|icmp|cmpi)|randomize|flushall"
)
# Most names in the Windows headers begin with a capital, as `Sleep` and `HANDLE` do. The few others
# that students use are listed.
_NAME_IN_A_WINDOWS_HEADER = re.compile(r"[A-Z]\w+|timeGetTime|min|max|c(?:scanf|gets)|window")


def write_stand_ins(folder: Path, files: Sequence[ParsedFile]) -> None:
    """Copy into `folder` the stand-ins that the program's files need.

    If the program declares a `gotoxy` of its own, for example, ours is renamed to avoid a clash.
    """
    stand_ins_needed = set(_STAND_INS_FOR_EVERY_PROGRAM)
    clashing_names: set[str] = set()
    for file in files:
        stand_ins_needed.update(_WINDOWS_HEADER.findall(file.text))
        clashing_names |= global_names(file.root) & _names_declared_by_stand_ins()
    for file_name in stand_ins_needed:
        text = (_STAND_INS / file_name.lower()).read_text(encoding="utf-8")
        for name in clashing_names:
            text = re.sub(rf"\b{name}\b", f"hanoi_unused_{name}", text)
        # The copy keeps the program's spelling, such as "Windows.h", since case matters on Linux.
        write_source(folder / file_name, text)


def key_readers_of(files: Sequence[ParsedFile]) -> set[str]:
    """Return `getch` and the like, except for any that the program defines for itself."""
    key_readers = set(_KEY_READERS)
    for file in files:
        key_readers -= defined_names(file.root)
    return key_readers


def pauses_in(root: Node, key_readers: set[str]) -> list[Edit]:
    """Return the edits that turn `getch();` into `0;`. `key = getch();` is no pause, and stays."""
    calls = (node for node in nodes_in(root) if callee_of(node) in key_readers)
    return [
        Edit(call.start_byte, call.end_byte, "0") for call in calls if _is_whole_statement(call)
    ]


def without_console_commands(text: str) -> str:
    """Return the text with `0` in place of calls like `system("pause")` and `system("cls")`."""
    return _CONSOLE_COMMAND.sub("0", text)


def may_be_part_of_windows(name: str, files: Sequence[ParsedFile]) -> bool:
    """Return whether a compiler for Windows might know a name that the compiler here does not."""
    is_declared_by_the_program = any(name in global_names(file.root) for file in files)
    if is_declared_by_the_program:
        return False
    if _NAME_ADDED_TO_A_STANDARD_HEADER.fullmatch(name):
        return True
    has_a_windows_header = any(_WINDOWS_HEADER.search(file.text) for file in files)
    return has_a_windows_header and bool(_NAME_IN_A_WINDOWS_HEADER.fullmatch(name))


def _is_whole_statement(call: Node) -> bool:
    """Return whether the call's result is thrown away, as in `getch();` or `(void) getch();`."""
    parent = call.parent
    if parent and parent.type == "cast_expression":
        parent = parent.parent
    return parent is not None and parent.type == "expression_statement"


@cache
def _names_declared_by_stand_ins() -> set[str]:
    parser = Parser(Language(tree_sitter_c.language()))
    roots = (parser.parse(path.read_bytes()).root_node for path in _STAND_INS.glob("*.h"))
    return set().union(*map(global_names, roots))
