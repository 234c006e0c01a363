"""A text for people, kept apart from its values so that it can be shown in any language."""

import re
from collections.abc import Callable

_FIELD = re.compile(r"\{(\w+)(?::([^}]*))?\}")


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
        def fill(field: re.Match[str]) -> str:
            value, style = self.values[field[1]], field[2] or ""
            if "|" in style:
                return style.split("|")[value != 1]
            if style.startswith("/") and isinstance(value, int):
                return f"{value / float(style[1:]):,.15g}"
            if isinstance(value, Message):
                return value.render(translate)
            return format(value, style or ("," if isinstance(value, int) else ""))

        return _FIELD.sub(fill, translate(self.template).rpartition("::")[2])

    def __str__(self) -> str:
        return self.render()

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"


def quoted(text: str, limit: int = 80) -> str:
    """Somebody else's text, made short and free of control codes."""
    shown = "".join(c if c.isprintable() else " " if c.isspace() else "?" for c in text[:limit])
    return shown + "…" * (len(text) > limit)
