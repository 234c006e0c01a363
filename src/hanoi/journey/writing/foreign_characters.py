"""Explains an error that is caused by a character which Python does not accept.

Such characters come from word processors, web pages and Chinese input methods. Some look almost
right, like the curly quotes in move(“A”, “B”), and others cannot be seen at all.
"""

import re
import unicodedata

from hanoi.core.message import Message, printable
from hanoi.journey.writing.code_structure import STRING_LITERAL, text_of_line
from hanoi.stepping.recording import RaisedError

_QUOTATION_MARKS = "“”„‟«»‘’‚‹›「」『』＂＇″′`´"
# Unicode normalisation finds the ASCII form of most characters, such as "，", but not of these.
_ASCII_FOR = {
    "。": ".",
    "、": ",",
    "×": "*",
    "·": "*",
    "÷": "/",
    "−": "-",
    "–": "-",
    "—": "-",
    "【": "[",
    "】": "]",
    "≠": "!=",
    "≤": "<=",
    "≥": ">=",
}
_LONGEST_TEXT_BEFORE = 20


def explain_foreign_character(error: RaisedError, code: str) -> Message | None:
    """Return a sentence about the character that caused a syntax error, or None if none did."""
    if match := re.search(r"non-printable character U\+(\w+)", error.message):
        return explain_invisible_character(chr(int(match[1], 16)), code, error.line)
    wrong = _foreign_character_in(error, code)
    if not wrong:
        return None
    if is_invisible(wrong):
        return explain_invisible_character(wrong, code, error.line)
    if wrong in _QUOTATION_MARKS:
        right = '"'
    else:
        right = _ASCII_FOR.get(wrong, unicodedata.normalize("NFKC", wrong))
    # "²" is normalised to "2", but a digit or a letter in its place would mean something else.
    has_english_sign = right.isascii() and not right.isalnum()
    if not has_english_sign:
        return Message("Python does not know the sign {wrong}. Delete it.", wrong=wrong)
    return Message(
        "Python needs the English sign {right} in place of {wrong}", right=right, wrong=wrong
    )


def _foreign_character_in(error: RaisedError, code: str) -> str:
    """Return the character that Python names, or else a foreign quotation mark, or else ""."""
    if match := re.search(r"invalid character '(.)'", error.message):
        return match[1]
    # In "A”, Python takes the curly quote for a part of the string, so its error does not name it.
    text = text_of_line(code, error.line)
    if "unterminated" not in error.message:
        text = STRING_LITERAL.sub("", text)  # Anything is allowed inside a complete string.
    return next((character for character in text if character in _QUOTATION_MARKS), "")


def is_invisible(character: str) -> bool:
    # Python calls some characters printable although they show nothing. Their names reveal them.
    is_blank = re.search("FILLER|SELECTOR|JOINER|PATTERN BLANK", unicodedata.name(character, ""))
    return not character.isprintable() or bool(is_blank)


def explain_invisible_character(character: str, code: str, line: int) -> Message:
    """Name the character, and say where it is by quoting the text before it."""
    if character == "\u3000":
        return Message("This line has a Chinese space. Type it again with English input.")
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    start_of_line = text_of_line(code, line).partition(character)[0]
    before = start_of_line[-_LONGEST_TEXT_BEFORE:].strip()
    if not before:
        return Message("This line begins with an invisible sign ({name}). Delete it.", name=name)
    return Message(
        "After “{text}” there is an invisible sign ({name}). Delete it.",
        text=printable(before),
        name=name,
    )
