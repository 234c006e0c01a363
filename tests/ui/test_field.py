"""A one-line field edits as the code editor does, but keeps to its limit."""

import pytest

from hanoi.ui.toolkit.widgets.field import FieldText


@pytest.mark.parametrize(
    ("chords", "expected"),
    [
        ([], "X"),
        (["end"], "abcX"),
        (["home", "right"], "aXbc"),
        (["end", "backspace"], "abX"),
        (["home", "delete"], "Xbc"),
        (["end", "shift+left", "shift+left"], "aX"),
        (["end", "ctrl+a"], "X"),
    ],
)
def test_typing_after_some_keys(chords, expected):
    entry = FieldText(10, "abc")
    for chord in chords:
        assert entry.key(chord)
    entry.type("X")
    assert entry.text == expected


@pytest.mark.parametrize("chord", ["enter", "tab", "up", "down", "esc", "ctrl+z"])
def test_it_leaves_a_key_to_the_dialog(chord):
    assert not FieldText(10, "abc").key(chord)


def test_it_keeps_what_fits_on_one_line():
    entry = FieldText(4, "old")
    entry.type("a\nbcd")
    assert entry.text == "a bc"
    assert entry.overflowed
