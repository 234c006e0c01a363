"""Defines `Message`, which keeps a text apart from its values so that it can be translated later.

For example, `str(Message("Peg {peg} is empty", peg="B"))` is "Peg B is empty". The module also has
functions that make untrusted text, such as a file name, safe to put in a message.
"""

import re
from collections.abc import Callable
from copy import copy
from datetime import date
from typing import Any, Self

# This matches a field of a template, such as "{n}" or "{n:d}".
_FIELD = re.compile(r"\{(?P<name>\w+)(?::(?P<style>[^}]*))?\}")
_LONGEST_PATH = 200


class Message:
    """Holds an English template and the values of its fields.

    The field `{n}` formats a number or a date as the user's language does. A field with a format,
    such as `{n:d}`, is formatted as Python would do it.
    """

    context = ""  # Only an `InContext` message sets this.

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    @property
    def english(self) -> str:
        return self.template

    def with_values(self, values: dict[str, object]) -> Self:
        other = copy(self)
        other.values = values
        return other

    def render(
        self, template_of: Callable[["Message"], str], format_localised: Callable[[Any], str]
    ) -> str:
        """Return the finished text.

        `template_of` returns a message's template in the wanted language, and `format_localised`
        formats a number or a date in that language.
        """

        def fill(field: re.Match[str]) -> str:
            value = self.values[field["name"]]
            style = field["style"] or ""
            if isinstance(value, Message):
                return value.render(template_of, format_localised)
            if isinstance(value, int | float | date) and not style:
                return format_localised(value)
            return format(value, style)

        template = template_of(self)
        return _FIELD.sub(fill, template) if "{" in template else template

    def __str__(self) -> str:
        return self.render(lambda message: message.english, _format_in_english)

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"


class Plural(Message):
    """This message has a singular and a plural template, and the number `n` chooses one."""

    def __init__(self, singular: str, plural: str, /, *, n: Any, **values: object) -> None:
        super().__init__(singular, n=n, **values)
        self.plural = plural
        is_whole_number = n is not None and n == int(n)
        # `count` chooses the template. A fraction or an unknown number (None) is treated like 2.
        self.count = int(n) if is_whole_number else 2

    @property
    def english(self) -> str:
        return self.template if self.count == 1 else self.plural


class InContext(Message):
    """This message has ambiguous English, so `context` tells the translator which is meant."""

    def __init__(self, template: str, /, *, context: str) -> None:
        super().__init__(template)
        self.context = context


def _format_in_english(value: float | date) -> str:
    return str(value) if isinstance(value, date) else f"{value:,}"


def join_sentences(first: Message, second: Message) -> Message:
    """Return one message after the other. Each language decides whether a space goes between."""
    return Message("{what} {advice}", what=first, advice=second)


def printable(text: str, limit: int = 80) -> str:
    """Return untrusted text without control characters, and cut to `limit` characters."""
    shown = "".join(map(_printable, text[:limit]))
    return shown + "…" if len(text) > limit else shown


def printable_path(path: object) -> str:
    """Return a path that is safe to show. It may be longer than other quoted text."""
    return printable(escape_invalid_bytes(str(path)), _LONGEST_PATH)


def escape_invalid_bytes(name: str) -> str:
    """Return a file name in which each byte that is not valid UTF-8 is written in hexadecimal.

    Two names that differ only in such bytes then still look different. Unlike `printable`, this
    leaves control characters in.
    """
    # Python decodes such a byte, for example 0xE9, as the character U+DCE9. We write "\xe9".
    return re.sub("[\udc80-\udcff]", lambda byte: f"\\x{ord(byte[0]) & 0xFF:02x}", name)


def _printable(character: str) -> str:
    if character.isprintable():
        return character
    return " " if character.isspace() else "?"
