"""Pasting into a one-line field replaces its selection only if there is something to paste."""

import pytest

from hanoi.ui.toolkit.widgets import clipboard
from hanoi.ui.toolkit.widgets.field import FieldText


@pytest.mark.parametrize(("copied", "expected"), [("", "Ann"), (" \n", "Ann"), ("Bob\n", "Bob")])
def test_pasting_over_the_selected_text(monkeypatch, copied, expected):
    monkeypatch.setattr(clipboard, "read", lambda: copied)
    entry = FieldText(10, "Ann")
    assert entry.key("ctrl+v")
    assert entry.text == expected
