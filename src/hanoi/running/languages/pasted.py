"""Tells a pasted program from a list of moves."""

import re

from hanoi.editing.text import MAX_CHARACTERS

# They are tried in this order, since C++ has all the signs of C,
# and any of them may have a comment that looks like Python.
_SIGNS = {
    ".cpp": r"^#include *<(?:iostream|bits/|vector|string>)|\bstd::|^using namespace",
    ".java": r"\bstatic void \w+ *\(|^(?:public )?class \w+\s*\{",
    ".c": r"^#include\b|^(?:void|int) \w+ *\(.*\)\s*\{",
    ".py": r"^ *def \w+ *\(|^(?:print\(|import \w|from \w+ import |for \w+ in .*:|while .*:$)",
}


def ending_for(text: str) -> str | None:
    """Return the ending of a file in its language, or None if it is no program."""
    head = text[:MAX_CHARACTERS]  # All that the editor holds. A list of moves may be far longer.
    return next((ending for ending, sign in _SIGNS.items() if re.search(sign, head, re.M)), None)
