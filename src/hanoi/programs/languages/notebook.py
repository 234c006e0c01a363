"""A Jupyter notebook, which is the Python of its code cells in order."""

import json
import re
from pathlib import Path

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message
from hanoi.programs.languages.python import Python
from hanoi.programs.languages.source_file import SourceLine, read_source
from hanoi.programs.task import Task

_LARGEST_NOTEBOOK = 20_000_000  # Bytes. It holds its pictures too.
_LINE_OF_IPYTHON = re.compile(r"^(\s*)(?=%%?[a-z_]{2,}(?: |$)|![\w.]|[\w.]+\?+$)")
_CELL_OF_ANOTHER_KIND = re.compile(r"\s*%%(?!time|capture)")  # Such as %%bash.


class Notebook(Python):
    def __init__(self, path: Path, task: Task) -> None:
        super().__init__(path, task)
        self.encoding = None

    def _read(self) -> bytes:
        self._origins: list[tuple[int, int]] = []  # Each line's cell, and its number in that.
        data, lines = read_source(self.path, _LARGEST_NOTEBOOK), []
        try:
            for number, cell in enumerate(json.loads(data)["cells"], 1):
                code = "".join(cell["source"]) if cell["cell_type"] == "code" else ""
                if code.strip() and not _CELL_OF_ANOTHER_KIND.match(code):
                    own = code.replace("%time ", "").splitlines()  # What is timed still runs.
                    own = [_LINE_OF_IPYTHON.sub(r"\1pass  # ", line) for line in own]
                    lines += [f"# [{number}]", *own]
                    self._origins += ((number, line) for line in range(len(own) + 1))
        except (ValueError, LookupError, TypeError, RecursionError):
            raise HanoiError(Message("This is not a notebook as Jupyter saves one")) from None
        self._origins = self._origins or [(1, 1)]
        return "\n".join(lines).encode(errors="replace")

    def build(self, folder: Path) -> None:
        super().build(folder)
        self._script = folder / "notebook.py"
        # Jupyter has this function built in. The first line is only a comment.
        self._script.write_bytes(b"display = print  " + self._data)

    def line_at(self, position: int) -> SourceLine:
        cell, number = self._origins[min(position, len(self._origins)) - 1]
        return SourceLine(position, number, cell)
