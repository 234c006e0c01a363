"""Notebooks get the marks that the same programs get in Python."""

import pytest
from marks import gist, mark_source, notebook
from styles import right

from hanoi.core.errors import HanoiError

RIGHT = ("optimal", None, None)


@pytest.fixture
def mark(tmp_path, low_limits):
    return lambda name, source, **more: mark_source(tmp_path / name, source, (1, 2, 3), **more)


def test_a_notebook_is_its_code_cells_in_order(mark):
    function, _, call = right("plain").rpartition("hanoi(3")
    wrong = function.replace("b, a, c", "a, b, c")
    cells = "# Homework", "%matplotlib inline\n!pip install x", "%%bash\nls -l", wrong
    assert (
        gist(mark("a.ipynb", notebook(*cells, function, f"%%time\ndisplay(1)\nhanoi(3{call}")))
        == RIGHT
    )
    assert gist(mark("a.ipynb", notebook(function, "%time hanoi(3, *'ACB')")))[1] == "wrong-peg"
    found = mark("a.ipynb", notebook(*cells, f"hanoi(3{call}"))
    assert (gist(found)[1:], "cell 4, line 7" in str(found.message)) == (("second-call", 7), True)


@pytest.mark.parametrize("text", ["", "[]", '{"cells": [1]}', '{"cells": [{"source": 1}]}'])
def test_what_is_no_notebook_is_refused(mark, text):
    with pytest.raises(HanoiError, match="not a notebook"):
        mark("a.ipynb", text)
