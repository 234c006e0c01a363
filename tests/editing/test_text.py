"""Tests the editor's text without a window. In the examples, | is the cursor and ^ the anchor."""

from random import Random

import pytest

from hanoi.editing.keys import KeyHandler
from hanoi.editing.text import Text

MOVES = ["left", "right", "up", "down", "home", "end", "ctrl+left", "ctrl+right", "page up"]
EDITS = ["enter", "tab", "shift+tab", "backspace", "delete", "ctrl+backspace", "ctrl+delete"]


def after(marked, *chords):
    """Return the marked text after some keys. "word" selects a word, as a double click does."""
    text = Text(marked.replace("|", "").replace("^", ""))
    cursor = marked.replace("^", "").index("|")
    anchor = marked.replace("|", "").index("^") if "^" in marked else cursor
    text.select(anchor, cursor)
    keys = KeyHandler(text)
    for chord in chords:
        if chord == "word":
            keys.select_word()
        elif not keys.use(chord, 10):
            text.type(chord)
    marks = {text.anchor: "^", text.cursor: "|"}
    return "".join(marks.get(at, "") + text.value[at : at + 1] for at in range(len(text.value) + 1))


@pytest.mark.parametrize(
    ("before", "chords", "expected"),
    [
        ("def f():|", "enter", "def f():\n    |"),
        ("    if n:  # why|", "enter", "    if n:  # why\n        |"),
        ("    x = 1  # note:|", "enter", "    x = 1  # note:\n    |"),
        ("  if n:\n    return|", "enter", "  if n:\n    return\n  |"),
        ("def f():\n\tif n:\n\t\treturn g(1)|", "enter", "def f():\n\tif n:\n\t\treturn g(1)\n\t|"),
        ("    return g(1|", "enter", "    return g(1\n    |"),
        ("    return |1", "enter", "    return \n    |1"),
        ("    returned = 1|", "enter", "    returned = 1\n    |"),
        ("  a|b", "enter", "  a\n  |b"),
        ("if n:|", "shift+enter", "if n:\n    |"),
        ("f()|", "shift+backspace", "f(|"),
        ("if (n == 0) { // base case|", "enter", "if (n == 0) { // base case\n    |"),
        ("f(|_helper)", "word", "f(^_helper|)"),
        ("f\n\tif (n) {|", "enter", "f\n\tif (n) {\n\t\t|"),
        ("|", '( "', '("|'),
        ("ab|", "tab", "ab  |"),
        ("      |x", "backspace", "    |x"),
        ("    |x", "backspace", "|x"),
        ("a   |", "backspace", "a  |"),
        ("|a", "backspace", "|a"),
        ("a|\nb", "delete", "a|b"),
        ("^a\nb\n|c", "tab", "^    a\n    b|\nc"),
        ("      a|b", "shift+tab", "  a|b"),
        ("    a|b", "home", "    |ab"),
        ("    a|b", "home home", "|    ab"),
        ("long|\n\nlonger", "down down", "long\n\nlong|er"),
        ("move(sou|rce, x)", "ctrl+right", "move(source|, x)"),
        ("move(sou|rce, x)", "ctrl+shift+left", "move(|sou^rce, x)"),
        ("a\n|b", "ctrl+left", "a|\nb"),
        ("move(|source, x)", "word", "move(^source|, x)"),
        ("a^bc|d", "left", "a|bcd"),
        ("a^bc|d", "x", "ax|d"),
        ("one two|", "ctrl+backspace", "one |"),
        ("|", "a b ( c d ctrl+z", "ab(|"),
        ("a^bc|d", "x y ctrl+z", "a^bc|d"),
        ("a|", "ctrl+a x ctrl+z ctrl+y", "x|"),
    ],
)
def test_a_key_does_what_it_does_in_other_editors(before, chords, expected):
    assert after(before, *chords.split()) == expected


@pytest.mark.parametrize("seed", range(20))
def test_undo_and_redo_pass_through_the_texts_that_there_were(seed):
    random = Random(seed)
    text = Text("def f():\n    return")
    keys = KeyHandler(text)
    history = [text.value]
    for _ in range(300):
        kind = random.random()
        if kind < 0.45:
            text.type(random.choice(["a", "b", "汉", " ", ":", "x\r\n  y", "\t", ""]))
        elif kind < 0.7:
            keys.use(random.choice(EDITS), 3)
        elif kind < 0.95:
            keys.use(random.choice(["", "shift+"]) + random.choice(MOVES), 3)
        else:
            text.undo()
            while history[-1] != text.value:
                history.pop()
        assert 0 <= text.anchor <= len(text.value)
        assert 0 <= text.cursor <= len(text.value)
        history.append(text.value)
    undone = [text.value]
    earlier = reversed(history)
    while text.can_undo:
        text.undo()
        assert text.value != undone[-1]
        assert text.value in earlier  # This consumes the iterator, so it checks the order too.
        undone.append(text.value)
    assert undone.pop() == history[0]
    for expected in reversed(undone):
        text.redo()
        assert text.value == expected


def test_what_would_pass_2000_lines_is_refused_whole():
    text = Text("x\n" * 1999 + "x")
    text.type("\ny")
    assert text.value.count("\n") == 1999
    assert text.last_edit_was_refused
    text.type("y")
    assert text.value.endswith("xy")
    assert not text.last_edit_was_refused
