"""A text for people, kept apart from its values so that it can be shown in any language."""

import re
from collections.abc import Callable
from copy import copy
from datetime import date
from typing import Any, Self

# A place for a value in a template, such as "{n}" or "{n:d}".
_FIELD = re.compile(r"\{(?P<name>\w+)(?::(?P<style>[^}]*))?\}")
_LONGEST_PATH = 200


class Message:
    """An English template and its values.

    `{n}` is a number or a date as the language writes it, and `{n:d}` leaves the digits plain.
    """

    context = ""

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

    def render(self, template_of: Callable[["Message"], str], write: Callable[[Any], str]) -> str:
        """Return the finished text, in the language of these two functions."""

        def fill(field: re.Match[str]) -> str:
            value, style = self.values[field["name"]], field["style"] or ""
            if isinstance(value, Message):
                return value.render(template_of, write)
            is_written = isinstance(value, int | float | date) and not style
            return write(value) if is_written else format(value, style)

        template = template_of(self)
        return _FIELD.sub(fill, template) if "{" in template else template

    def __str__(self) -> str:
        return self.render(lambda message: message.english, "{:,}".format)

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"


class Plural(Message):
    """A message whose words depend on the number `n`."""

    def __init__(self, singular: str, plural: str, /, *, n: Any, **values: object) -> None:
        super().__init__(singular, n=n, **values)
        self.plural = plural
        self.count = int(n) if n is not None and n == int(n) else 2  # A fraction takes a plural.

    @property
    def english(self) -> str:
        return self.template if self.count == 1 else self.plural


class InContext(Message):
    """A message whose English has other meanings too, which the `context` tells apart."""

    def __init__(self, context: str, template: str, /) -> None:
        super().__init__(template)
        self.context = context


def quoted(text: str, limit: int = 80) -> str:
    """Somebody else's text, made short and free of control codes."""
    shown = "".join(map(_printable, text[:limit]))
    return shown + "…" if len(text) > limit else shown


def quoted_path(path: object) -> str:
    """A file's name, which needs more room than other texts."""
    return quoted(escaped(str(path)), _LONGEST_PATH)


def escaped(name: str) -> str:
    """A file's name, with each byte that is no UTF-8 as its number, so that two stay different."""
    return re.sub("[\udc80-\udcff]", lambda byte: f"\\x{ord(byte[0]) & 0xFF:02x}", name)


def _printable(character: str) -> str:
    if character.isprintable():
        return character
    return " " if character.isspace() else "?"
