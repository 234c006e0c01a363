"""Guesses whether text that the user has pasted is a program, and in which language.

For example, "def hanoi(n):" gives ".py", whereas a list of moves such as "A -> C" gives None.
"""

import re

from hanoi.editing.text import MAX_CHARACTERS

# Each pattern finds a line that is typical of its language. They are tried in this order, because
# C++ shares lines with C, and C with Java.
# Python is last, as its pattern may match prose in a C comment.
_SIGNS = (
    (".cpp", r"^#include *<(?:iostream|bits/|vector|string>|cstd)|\bstd::|^using namespace"),
    (".c", r"^#include\b"),
    (".java", r"\bstatic void \w+ *\(|^(?:public )?class \w+\s*\{"),
    (".c", r"^(?:void|int) \w+ *\(.*\)\s*\{"),
    (".py", r"^ *def \w+ *\(|^(?:print\(|import \w|from \w+ import |for \w+ in .*:|while .*:$)"),
)


def ending_for(text: str) -> str | None:
    """Return the file ending for the text's language, or None if the text is not a program."""
    head = text[:MAX_CHARACTERS]  # A program must fit in the editor, but a move list may be huge.
    for ending, sign in _SIGNS:
        if re.search(sign, head, re.MULTILINE):
            return ending
    return None
