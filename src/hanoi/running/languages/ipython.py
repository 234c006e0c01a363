"""Turns a cell of a Jupyter notebook into plain Python, as far as that is safe.

Jupyter runs its cells with IPython, which accepts some lines that Python does not. We replace such
a line only if that cannot change the program's moves:

    %matplotlib inline    ->  pass  # %matplotlib inline
    %time hanoi(3)        ->  hanoi(3)
    %run other.py         ->  This line stays, so Python will refuse the cell.

`as_python` does that. If the notebook then fails, `might_run` and `crashed_on_ipython_name` tell
whether it might have worked in Jupyter, in which case the student is not to blame.
"""

import ast
import re
from enum import Enum, auto
from textwrap import dedent

from hanoi.running.languages.python import PARSING_ERRORS, parse


class _Kind(Enum):
    """What a line is that Python has refused."""

    HARMLESS = auto()  # IPython accepts it, and it cannot change the moves.
    MAY_MATTER = auto()  # IPython accepts it, and it may change the moves.
    MISTAKE = auto()  # IPython refuses it too.


_MOST_LINES_REPLACED = 100
# IPython knows these commands even without a "%" or a "!" in front.
_COMMANDS = "pip|conda|ls|cd|pwd|cat|mkdir|rm|cp|mv|clear|who|whos|history|env|matplotlib|load_ext"
# With these options, `python` runs none of the student's code.
_HARMLESS_OPTIONS = r"--version|-VV?|--help|-h|-m\s*(?:pip|ensurepip|venv|ipykernel)"
# The first pattern that matches the start of a line gives its kind.
_KIND_BY_PATTERN = {
    r"%+(?:run|timeit|prun|writefile|file|load|script)\b": _Kind.MAY_MATTER,  # %run other.py
    r"(?:run|timeit)\s+[^\s=(]": _Kind.MAY_MATTER,  # run other.py
    rf"!.*\bpython[\d.]*\s+(?!{_HARMLESS_OPTIONS})\S": _Kind.MAY_MATTER,  # !python other.py
    r"!.*\b(?:java|gcc)\b|!\s*\./": _Kind.MAY_MATTER,  # !java Hanoi, or !./a.out
    r"[\w\s,.]+=\s*[%!]": _Kind.MAY_MATTER,  # files = !ls
    r">>>|In \[": _Kind.MAY_MATTER,  # >>> hanoi(3)
    r"[/,;]": _Kind.MAY_MATTER,  # /hanoi 3
    r"[%!?]": _Kind.HARMLESS,  # %matplotlib inline
    r"[^#(]+\?$": _Kind.HARMLESS,  # hanoi?
    rf"(?:{_COMMANDS})\s+[^\s=(]": _Kind.HARMLESS,  # pip install x
}
# This matches the "%time " of `%time hanoi(3)`. The "%" may be left out.
_TIME_PREFIX = re.compile(r"%?time\s+")
# A first line that begins with "%%" is a "cell magic", which says what the whole cell holds.
_PYTHON_CELL_MAGIC = re.compile(r"%%(?:time|capture)\b")
_SHELL_OR_TEXT_CELL_MAGIC = re.compile(
    r"%%(?:bash|sh|cmd|html|HTML|markdown|latex|svg|js|javascript)\b"
)
# A bare `ls` is valid Python, so it fails only when it runs, with a NameError.
_MISSING_IPYTHON_NAME = re.compile(
    rf"NameError: name '(?:get_ipython|In|Out|_+\d*|{_COMMANDS})' is not"
)


def as_python(cell: str) -> list[str]:
    """Return the lines of a cell that is not blank, with the harmless IPython lines replaced."""
    lines = re.split(r"\r\n?|\n", dedent(cell).rstrip())
    first_line = next(line for line in lines if line.strip())
    first_text = first_line.strip()
    if _SHELL_OR_TEXT_CELL_MAGIC.match(first_text):
        return [f"# {line}" for line in lines]
    if first_text.startswith("%%") and not _PYTHON_CELL_MAGIC.match(first_text):
        return lines  # We do not know what this cell does, so Python is left to refuse it.
    # The first line may still be indented further than the others. IPython removes that indent too.
    indent = _indent_of(first_line)
    return _with_harmless_lines_replaced([line.removeprefix(indent) for line in lines])


def might_run(cell_lines: list[str]) -> bool:
    """Return whether IPython might run a cell that failed as part of a Python script."""
    refused_index = _index_of_syntax_error(cell_lines)
    if refused_index is None:
        # The cell is valid by itself. It may use `await` outside a function, as a script may not.
        return True
    has_a_cell_magic = "\n".join(cell_lines).lstrip().startswith("%%")
    return has_a_cell_magic or _kind_of(cell_lines[refused_index].strip()) is not _Kind.MISTAKE


def crashed_on_ipython_name(traceback: str) -> bool:
    """Return whether a program crashed on a name that only IPython defines, such as `Out`."""
    return bool(_MISSING_IPYTHON_NAME.search(traceback))


def _with_harmless_lines_replaced(cell_lines: list[str]) -> list[str]:
    """Replace the first line that Python refuses, again and again, while that line is harmless.

    Asking Python each time ensures that a line inside a multi-line string is never replaced.
    """
    lines = list(cell_lines)
    for _ in range(_MOST_LINES_REPLACED):
        index = _index_of_syntax_error(lines)
        if index is None:
            break
        replacement = _replacement_for(lines[index].strip())
        if replacement is None:
            break
        lines[index] = _indent_of(lines[index]) + replacement
    return lines


def _replacement_for(statement: str) -> str | None:
    if prefix := _TIME_PREFIX.match(statement):
        return statement[prefix.end() :]
    goes_on_in_the_next_line = statement.endswith("\\")
    if _kind_of(statement) is _Kind.HARMLESS and not goes_on_in_the_next_line:
        return f"pass  # {statement}"
    return None


def _kind_of(statement: str) -> _Kind:
    for pattern, kind in _KIND_BY_PATTERN.items():
        if re.match(pattern, statement):
            return kind
    return _Kind.MISTAKE


def _index_of_syntax_error(lines: list[str]) -> int | None:
    """Return the index of the line at which Python refuses a cell, or None if it accepts it."""
    try:
        parse("\n".join(lines), ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    except PARSING_ERRORS as error:
        line_number: int = getattr(error, "lineno", None) or 1
        return min(line_number, len(lines)) - 1
    return None


def _indent_of(line: str) -> str:
    return line.removesuffix(line.lstrip())
