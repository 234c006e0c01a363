"""Turns a syntax error in a beginner's code into one plain sentence.

For example, "SyntaxError: expected ':'" becomes "This line needs a colon (:) at its end." We try
these in turn:

1. A null byte, an empty block, or a character that Python does not allow, such as a Chinese comma.
2. A mistake that beginners often make, which `syntax_guesses.py` recognises from the line itself.
3. Python's own message, which the table `_SENTENCE_FOR_ERROR` puts into plain words.
"""

import re

from hanoi.core.message import Message
from hanoi.journey.writing.code_structure import text_of_line
from hanoi.journey.writing.foreign_characters import (
    explain_foreign_character,
    explain_invisible_character,
)
from hanoi.journey.writing.syntax_guesses import (
    END_A_CALL_WITH_RETURN,
    MISSING_COLON,
    MISSING_COMMA,
    guess_mistake,
)
from hanoi.stepping.recording import RaisedError

# Each pattern is searched for in a text such as "SyntaxError: invalid syntax".
# The first pattern that matches gives the sentence.
_SENTENCE_FOR_ERROR = {
    r"expected ':'": MISSING_COLON,
    r"never closed": Message("A bracket opens in this line, and never closes."),
    r"unmatched '|does not match opening": Message(
        "A bracket closes here, but none is open for it."
    ),
    r"unterminated": Message("A quote opens in this line, and never closes."),
    r"meant '=='": Message("To ask whether two things are equal, write == with two signs."),
    r"forgot a comma": MISSING_COMMA,
    r"parentheses in call to 'print'": Message("A call needs brackets: {name}(…).", name="print"),
    r"expected an indented block": Message("After a colon, the next line must begin further in."),
    r"^(Indentation|Tab)Error": Message("This line does not line up with the ones around it."),
    r"outside function": Message("This line belongs in the function, so it must begin further in."),
    r"'break' outside|'continue' not": END_A_CALL_WITH_RETURN,
}


def explain_syntax_error(error: RaisedError, code: str) -> tuple[Message, int]:
    """Return a sentence about the error, and the number of the line that the sentence is about."""
    if "null bytes" in error.message:  # Python gives no line for this error.
        line = code.count("\n", 0, code.find("\0")) + 1
        return explain_invisible_character("\0", code, line), line
    if match := re.search(r"indented block after .* on line (\d+)", error.message):
        line = int(match[1])
        if sentence := _explain_empty_block(code, line):
            return sentence, line
    sentence = explain_foreign_character(error, code) or guess_mistake(error, code)
    if sentence:
        return sentence, error.line
    for pattern, sentence in _SENTENCE_FOR_ERROR.items():
        if re.search(pattern, f"{error.kind}: {error.message}"):
            return sentence, error.line
    return Message("Python cannot read this line."), error.line


def _explain_empty_block(code: str, line: int) -> Message | None:
    """Explain a colon at the end of the code, or an `if n == 0:` that lacks its `return`."""
    lines_below = code.split("\n")[line:]  # Lines count from 1, so index `line` is the next one.
    following = "\n".join(lines_below).strip()
    if not following:
        return Message("Nothing follows this colon yet. Write the next line.")
    is_base_case = re.fullmatch(r"if +\w+ *== *0 *:", text_of_line(code, line))
    if is_base_case and not following.startswith("return"):
        return Message("This if needs a new line under it, further in, with return.")
    return None
