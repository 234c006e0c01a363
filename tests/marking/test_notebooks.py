"""A notebook that runs in Jupyter is marked, or needs a look. It is never an error."""

import json

import pytest
from marks import gist, mark_source, notebook
from styles import right

pytestmark = pytest.mark.slow

FUNCTION = right("plain").rpartition("hanoi(3")[0]
CALL = "hanoi(3, 'A', 'B', 'C')"


@pytest.fixture
def mark(tmp_path):
    return lambda text: mark_source(tmp_path / "mine.ipynb", text)


def test_a_notebook_is_its_code_cells_in_order(mark):
    wrong = FUNCTION.replace("b, a, c", "a, b, c")
    assert mark(notebook("# Homework", wrong, FUNCTION, CALL)).verdict == "optimal"


def test_a_mistake_is_named_by_its_cell_and_line(mark):
    wrong = FUNCTION.replace("b, a, c", "a, b, c")
    found = mark(notebook("# Homework", "%matplotlib inline", wrong, CALL))
    assert found.diagnosis == "second-call"
    assert "cell 3, line 7" in str(found.message)


@pytest.mark.parametrize(
    "cell",
    [
        "%matplotlib inline\n!pip install x",
        "! pip list",
        "!python --version",
        "!python3.11 -m pip install x",
        "pip install x",
        "%pip install x",
        "!pip install python-dotenv",
        "?print",
        "print??",
        "%%bash\nls -l",
        "%%time\ndisplay(1)",
        " x = 1",
        "  x = 1\ny = 2",
        "from __future__ import annotations",
        "from __future__ import (annotations)",
        "for _ in range(2):\n    !echo hello",
        "text = '''\n!important\n%d\n'''\nassert text.split() == ['!important', '%d']",
        "rest = (7\n  % 2)\nassert rest == 1",
    ],
)
def test_a_cell_that_cannot_bear_on_the_moves_changes_nothing(mark, cell):
    found = mark(notebook(FUNCTION, cell, CALL))
    assert found.verdict == "optimal", str(found.message)


def test_a_timed_statement_is_run(mark):
    assert mark(notebook(FUNCTION, "%time hanoi(3, *'ACB')")).diagnosis == "wrong-peg"


@pytest.mark.parametrize(
    "cell",
    [
        "x = %pwd",
        "x = !ls",
        "get_ipython().system('ls')",
        "pwd",
        "%run other.py",
        "!python other.py",
        "!python -u other.py",
        "!python -m other",
        "!python -V && python other.py",
        "%%writefile other.py\nprint(1)",
        "%%timeit\nx = 1",
        "import asyncio\nawait asyncio.sleep(0)",
        "print(In[0])",
        "!echo one \\\n    two",
        ">>> print(1)",
    ],
)
def test_a_line_that_only_ipython_can_run_needs_a_look(mark, cell):
    found = mark(notebook(FUNCTION, cell, CALL))
    assert found.verdict == "unreadable"
    assert "Only Jupyter can run cell 2" in str(found.message)


def test_an_error_that_jupyter_would_report_too_is_an_error(mark):
    found = mark(notebook("%pwd", FUNCTION, "x = 1\nif x\n    pass"))
    assert gist(found) == ("error", "crash", 2)
    assert "cell 3, line 2" in str(found.message)


def test_another_kernel_needs_a_look(mark):
    document = json.loads(notebook("x <- 1"))
    document["metadata"] = {"kernelspec": {"language": "R", "name": "ir"}}
    found = mark(json.dumps(document))
    assert found.verdict == "unreadable"
    assert "kernel is R" in str(found.message)


@pytest.mark.parametrize("text", ["", "[]", '{"cells": [1]}', '{"cells": [{"source": 1}]}'])
def test_what_is_no_notebook_needs_a_look(mark, text):
    found = mark(text)
    assert found.verdict == "unreadable"
    assert "not a notebook" in str(found.message)
