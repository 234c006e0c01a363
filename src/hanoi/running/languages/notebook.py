"""A Jupyter notebook, which is run as the Python of its code cells, in order.

Jupyter accepts lines that Python does not. Harmless ones, such as `%matplotlib inline`, are
replaced by `pass`. Others, such as `%run other.py`, may affect the moves. We cannot run a notebook
that has one, so we report that as a fault of this computer, and the teacher decides on the mark.
"""

import ast
import json
import re
from pathlib import Path
from textwrap import dedent
from threading import Event
from typing import NamedTuple

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, printable
from hanoi.running.failure import CannotRun, Cause, Failure, computer_fault
from hanoi.running.languages.python import PARSING_ERRORS, Python, parse
from hanoi.running.languages.source_file import SourceLine, read_source
from hanoi.running.process import ProcessResult
from hanoi.running.workspace import Workspace

_LARGEST_NOTEBOOK = 20_000_000  # This is in bytes. A notebook holds its pictures too.
_MOST_IPYTHON_LINES_IN_A_CELL = 100
_COMMANDS = "pip|conda|ls|cd|pwd|cat|mkdir|rm|cp|mv|clear|who|whos|history|env|matplotlib|load_ext"
# This matches a line that IPython, which runs Jupyter's cells, accepts and Python does not.
_IPYTHON_LINE = re.compile(
    rf"""[%!?/,;]                 # %matplotlib inline
      | >>> | In\ \[              # >>> print(3)
      | .*\?$                     # hanoi?
      | [\w\s,.]+ = \s* [%!]      # files = !ls
      | (?: {_COMMANDS} | time | timeit | run ) (?: \s+ [^\s=(] | $ )  # pip install x
    """,
    re.VERBOSE,
)
# This matches those of IPython's lines that cannot be left out.
_MAY_AFFECT_THE_MOVES = re.compile(
    r"""[/,;] | >>> | In\ \[      # It runs Python.
      | .*\\$                     # It goes on in the next line.
      | [\w\s,.]+ =               # It sets a variable.
      | !.*\b(?:python[\d.]*(?!\s+-)|java|gcc)\b | !\s*\./  # It starts a program.
      | %* (?: run | timeit | prun | writefile | file | load | script ) \b""",
    re.VERBOSE,
)
# This matches the "%time " of `%time hanoi(3)`. The "%" may be left out.
_TIMED_STATEMENT = re.compile(r"%?time\s+")
# A cell that begins with "%%time" or "%%capture" still holds Python.
_PYTHON_CELL_MAGIC = re.compile(r"%%(?:time|capture)\b")
_SHELL_OR_TEXT_CELL = re.compile(r"%%(?:bash|sh|cmd|html|HTML|markdown|latex|svg|js|javascript)\b")
# This finds the names in `from __future__ import annotations, division  # A comment`.
_FUTURE_IMPORT = re.compile(r"from __future__ import +([\w, ]+?) *(?:#.*)?")
# This matches the crash of a program that uses a name that only IPython defines, such as `Out`.
_IPYTHON_NAME = re.compile(rf"NameError: name '(?:get_ipython|In|Out|_+\d*|{_COMMANDS})' is not")


class _CodeCell(NamedTuple):
    number: int
    lines: list[str]


class Notebook(Python):
    def __init__(self, path: Path, edited: bytes | None = None) -> None:
        self._kernel = "python"
        self._cells: list[_CodeCell] = []
        super().__init__(path)  # `edited` is ignored, since a notebook is never edited here.
        self.encoding = None

    def read_bytes(self) -> bytes:
        """Return the code cells as one Python file, in which a comment heads each cell."""
        data = read_source(self.path, _LARGEST_NOTEBOOK)
        try:
            notebook = json.loads(data)
            for number, cell in enumerate(notebook["cells"], 1):
                code = "".join(cell["source"]) if cell["cell_type"] == "code" else ""
                if code.strip():
                    self._cells.append(_CodeCell(number, _as_python(code)))
            self._kernel = _language_of(notebook.get("metadata") or {})
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise HanoiError(Message("This is not a notebook as Jupyter saves one")) from None
        lines = [line for cell in self._cells for line in (f"# [{cell.number}]", *cell.lines)]
        return "\n".join(lines).encode(errors="replace")

    def build(self, workspace: Workspace, cancel: Event) -> None:
        if not self._kernel.lower().startswith("python"):
            why = Message("Its kernel is {name}, and not Python.", name=printable(self._kernel))
            raise CannotRun(computer_fault(why))
        self.data = _as_a_script(self.text).encode()
        super().build(workspace, cancel)
        self.script.write_bytes(self.data)

    @property
    def script(self) -> Path:
        return self.workspace.build_folder / "notebook.py"

    def syntax_failure(self, error: Exception) -> Failure:
        """Blame the student for a syntax error, unless Jupyter would have accepted the cell."""
        position = getattr(error, "lineno", None) or 1
        cell_number = self.line_at(position).cell
        lines = next((cell.lines for cell in self._cells if cell.number == cell_number), [])
        if _jupyter_may_accept(lines):
            return self._failure_for_lack_of_jupyter(position)
        return super().syntax_failure(error)

    def failure_in(self, result: ProcessResult) -> Failure | None:
        failure = super().failure_in(result)
        if failure and failure.cause is Cause.CRASH and _IPYTHON_NAME.search(result.error_text):
            return self._failure_for_lack_of_jupyter(failure.line or 1)
        return failure

    def line_at(self, position: int) -> SourceLine:
        """Return the cell, and the line in it, for a line of the joined cells."""
        # Each cell is headed by one comment of ours, such as "# [3]", which is not counted.
        line_in_cell = position - 1
        for cell in self._cells:
            if line_in_cell <= len(cell.lines):
                return SourceLine(position, line_in_cell, cell.number)
            line_in_cell -= len(cell.lines) + 1  # Skip this cell and the next one's comment.
        return SourceLine(position, position)

    def _failure_for_lack_of_jupyter(self, position: int) -> Failure:
        line = self.line_at(position).name
        return computer_fault(Message("Only Jupyter can run {line}.", line=line))


def _jupyter_may_accept(cell_lines: list[str]) -> bool:
    code = "\n".join(cell_lines)
    bad_index = _first_bad_line(code)
    if bad_index is None:
        return True  # The cell is valid by itself but not in a script, as one with `await` is.
    if code.lstrip().startswith("%%"):
        return True  # A first line such as `%%writefile` says that the cell is not plain Python.
    return bool(_IPYTHON_LINE.match(cell_lines[bad_index].strip()))


def _as_a_script(text: str) -> str:
    """Define Jupyter's `display`, and move imports from `__future__` to the top of the text.

    Both are put on the first line, before the comment that heads the first cell, so that every
    line keeps its number: `from __future__ import annotations; display = print  # [1]`.
    """
    first_comment, _, rest = text.partition("\n")
    lines = rest.split("\n")
    imports = ""
    for index, line in enumerate(lines):
        if found := _FUTURE_IMPORT.fullmatch(line):
            imports += f"from __future__ import {found[1]}; "
            lines[index] = "pass"
    return "\n".join([f"{imports}display = print  {first_comment}", *lines])


def _language_of(metadata: dict[str, dict[str, object]]) -> str:
    kernel, details = metadata.get("kernelspec") or {}, metadata.get("language_info") or {}
    return str(kernel.get("language") or details.get("name") or "python")


def _as_python(code: str) -> list[str]:
    """Return a cell's lines, with Python in place of each harmless line that is IPython's own.

    A line is only replaced where Python refuses it, so that the inside of a string stays as it is.
    """
    lines = re.split(r"\r\n?|\n", dedent(code).rstrip())
    first = next(line for line in lines if line.strip())
    # A first line such as `%%bash` says what the whole cell holds.
    if _SHELL_OR_TEXT_CELL.match(first.strip()):
        return [f"# {line}" for line in lines]
    if first.lstrip().startswith("%%") and not _PYTHON_CELL_MAGIC.match(first.strip()):
        return lines  # Python will refuse the cell, and `syntax_failure` will report that.
    # IPython takes the indent of the first line off every line that has it.
    indent = first[: len(first) - len(first.lstrip())]
    return _with_ipython_lines_replaced([line.removeprefix(indent) for line in lines])


def _with_ipython_lines_replaced(cell_lines: list[str]) -> list[str]:
    """Replace the first line that Python refuses, again and again, while it is harmless."""
    lines = list(cell_lines)
    for _ in range(_MOST_IPYTHON_LINES_IN_A_CELL):
        index = _first_bad_line("\n".join(lines))
        if index is None:
            break
        statement = lines[index].strip()
        indent = lines[index][: lines[index].index(statement)]
        if timed := _TIMED_STATEMENT.match(statement):  # `%time hanoi(3)` becomes `hanoi(3)`.
            lines[index] = indent + statement[timed.end() :]
        elif _IPYTHON_LINE.match(statement) and not _MAY_AFFECT_THE_MOVES.match(statement):
            lines[index] = f"{indent}pass  # {statement}"
        else:
            break
    return lines


def _first_bad_line(code: str) -> int | None:
    """Return the index of the line at which Python refuses a cell, or None if it accepts it."""
    try:
        parse(code, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    except PARSING_ERRORS as error:
        line: int = getattr(error, "lineno", None) or 1
        return min(line - 1, code.count("\n"))
    return None
