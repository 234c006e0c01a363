"""Lets C and C++ that was written for a Windows console run on any system, with nobody watching.

The files in `child/stand_ins` replace the parts of Windows that have no bearing on the moves.
Pauses are taken out of the program's text, because they would use up its input.
"""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import tree_sitter_c
from tree_sitter import Language, Node, Parser

from hanoi.running.languages.c_syntax import defined_names, global_names
from hanoi.running.languages.compiled import CHILD_FOLDER, ParsedFile, write_source
from hanoi.running.languages.syntax import Edit, callee_of, nodes_in

_STAND_INS = CHILD_FOLDER / "stand_ins"
_WINDOWS_HEADER = re.compile(r'#\s*include\s*[<"]((?:windows|conio|dos)\.h)[>"]', re.IGNORECASE)
_KEY_READERS = {"getch", "_getch", "getche", "_getche"}
_CONSOLE_COMMAND = re.compile(
    r"""(?<![\w.>]) (?:std::|::)? system \ * \( \ *
        " \ * (?:pause|cls|clear|color|title|mode|chcp) \b [^"\\\n]* " \ * \)""",
    re.VERBOSE | re.IGNORECASE,
)
# Microsoft's and Borland's additions to the standard headers have names like these.
_ADDED_NAME = re.compile(r"\w+_s|_\w+|[il]toa|str(?:rev|upr|lwr|icmp|cmpi)|randomize|flushall")
_NAME_IN_A_WINDOWS_HEADER = re.compile(r"[A-Z]\w+|timeGetTime|min|max|c(?:scanf|gets)|window")


def write_stand_ins(folder: Path, files: Sequence[ParsedFile]) -> None:
    """Copy the stand-ins for a program. Any that it declares for itself gets another name."""
    own_names = set().union(*(global_names(file.root) for file in files))
    clashes = own_names & _stand_in_names()
    spellings = {name for file in files for name in _WINDOWS_HEADER.findall(file.text)}
    for name in {"every_program.h", "every_program.c", *spellings}:
        text = (_STAND_INS / name.lower()).read_text(encoding="utf-8")
        for clash in clashes:
            text = re.sub(rf"\b{clash}\b", f"hanoi_own_{clash}", text)
        write_source(folder / name, text)


def key_readers_of(files: Sequence[ParsedFile]) -> set[str]:
    """Return the names like `getch` that mean our stand-ins, and not a function of the program."""
    return _KEY_READERS.difference(*(defined_names(file.root) for file in files))


def pauses_in(root: Node, key_readers: set[str]) -> list[Edit]:
    """Return the edits that remove each call like `getch();`, whose key is thrown away."""
    calls = (node for node in nodes_in(root) if callee_of(node) in key_readers)
    return [Edit(call.start_byte, call.end_byte, "0") for call in calls if _is_discarded(call)]


def without_console_commands(text: str) -> str:
    """Remove calls like `system("pause")` and `system("cls")`. Every line stays where it was."""
    return _CONSOLE_COMMAND.sub("0", text)


def may_be_part_of_windows(name: str, files: Sequence[ParsedFile]) -> bool:
    """Return whether a compiler for Windows might know a name that the compiler here does not."""
    if any(name in global_names(file.root) for file in files):
        return False
    if _ADDED_NAME.fullmatch(name):
        return True
    has_a_windows_header = any(_WINDOWS_HEADER.search(file.text) for file in files)
    return has_a_windows_header and bool(_NAME_IN_A_WINDOWS_HEADER.fullmatch(name))


def _is_discarded(call: Node) -> bool:
    user = call.parent
    if user and user.type == "cast_expression":
        user = user.parent
    return bool(user and user.type == "expression_statement")


@cache
def _stand_in_names() -> set[str]:
    parser = Parser(Language(tree_sitter_c.language()))
    roots = (parser.parse(path.read_bytes()).root_node for path in _STAND_INS.glob("*.h"))
    return set().union(*map(global_names, roots))
