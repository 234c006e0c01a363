"""Wrapping a student's long lines changes neither their indent nor their letters."""

import pytest

from hanoi.ui.screens.parts.wrapped_code import wrap_code

LINE = "    print(f'Move disk {n} from {s} to {t}')"


@pytest.mark.parametrize("columns", range(20, 45, 3))
def test_a_wrapped_line_keeps_its_indent_and_fits(columns):
    rows = wrap_code(LINE, columns).text.split("\n")
    assert rows[0].startswith("    print(")
    assert max(map(len, rows)) <= columns
    assert "".join("".join(rows).split()) == "".join(LINE.split())
