"""Helps `Keyboard` to work with an input method, which is software for typing Chinese, for example.

With an input method, the user presses X, I, A and O, and sees the unfinished text "xiao". That text
is called the composition. The user then picks "小", and only that is typed.

The input method swallows the key presses, even outside a text field. So that shortcuts still work,
the `chord_of_` functions work out from the text which key was pressed.
"""

from unicodedata import normalize

from hanoi.ui.toolkit.widgets.controls import TextEntry

CHINESE_BRACKETS = str.maketrans("【】", "[]")


class Composition:
    """Remembers which text field shows a composition, so that it can be removed again."""

    def __init__(self) -> None:
        self._field: TextEntry | None = None

    @property
    def is_showing(self) -> bool:
        return self._field is not None

    def show(self, field: TextEntry, text: str) -> None:
        field.composing = text
        self._field = field if text else None

    def discard(self) -> None:
        if self._field:
            self._field.composing = ""
            self._field = None

    def discard_unless_in(self, focused_field: TextEntry | None) -> None:
        """Discard the composition if its field has lost the focus. SDL does not do that."""
        if self._field is not focused_field:
            self.discard()


def chord_of_composition(composition: str) -> str:
    """Return the letter key that was pressed last, such as "i" for "xi".

    Return "" for any other unfinished text, such as the "´" that is waiting to become an "é".
    """
    return composition[-1].lower() if composition.isascii() and composition.isalpha() else ""


def chord_of_wide_symbol(typed: str) -> str:
    """Return the key that typed a full-width symbol, such as "?" for "？", or "" for plain text."""
    plain = normalize("NFKC", typed).translate(CHINESE_BRACKETS)
    return plain if plain != typed else ""
