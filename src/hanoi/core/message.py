"""A text for people, kept apart from its values so that it can be shown in any language."""

import re
from collections.abc import Callable

# A place for a value in a template, such as "{n}" or "{n:disk|disks}".
_FIELD = re.compile(r"\{(?P<name>\w+)(?::(?P<style>[^}]*))?\}")
_LONGEST_PATH = 200


class Message:
    """An English template and its values.

    `{n}` groups a number's digits, `{n:d}` leaves them plain, and `{n:disk|disks}` picks the
    singular or the plural. `{n:/1e9}` counts in a larger unit, since languages differ in those.
    A prefix such as `tab::` tells equal English texts apart.
    """

    __slots__ = ("template", "values")

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, translate: Callable[[str], str] = str) -> str:
        """The finished text. `translate` turns an English template into another language's."""

        def fill(field: re.Match[str]) -> str:
            return _written(self.values[field["name"]], field["style"] or "", translate)

        _prefix, _, template = translate(self.template).rpartition("::")
        return _FIELD.sub(fill, template) if "{" in template else template

    def __str__(self) -> str:
        return self.render()

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"


def _written(value: object, style: str, translate: Callable[[str], str]) -> str:
    """A value as its field shows it. `style` is what follows the field's colon."""
    if "|" in style:
        singular, _, plural = style.partition("|")
        return singular if value == 1 else plural
    if style.startswith("/") and isinstance(value, int):
        unit = float(style.removeprefix("/"))
        return f"{value / unit:,.15g}"
    if isinstance(value, Message):
        return value.render(translate)
    if isinstance(value, int) and not style:
        return f"{value:,}"
    return format(value, style)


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
