"""Turns a syntax error in a beginner's code into one plain sentence.

For example, "SyntaxError: expected ':'" becomes "This line needs a colon (:) at its end." Python's
wording changes between its versions, so most mistakes are recognised from the line itself.
"""

import keyword
import re
import unicodedata
from difflib import get_close_matches

from hanoi.core.message import Message, printable
from hanoi.journey.writing.code_structure import text_of_line
from hanoi.stepping.recording import RaisedError

# A word must be this similar to a known one to count as a misspelling of it. With a lower value,
# "start" would be taken for "target".
MIN_SIMILARITY = 0.75
MISSING_COMMA = Message("A comma is missing in this line.")
THE_WORD_IS_RETURN = Message("To end a call, the word is return.")

_QUOTATION_MARKS = "“”„‟«»‘’‚‹›「」『』＂＇″′`´"
# Word processors and Chinese input methods type these signs in place of the ASCII ones.
_ASCII_SIGN_FOR = dict(zip("。、×·−–—【】", ".,**---[]", strict=True))
_ASCII_SIGN_FOR |= {"≠": "!=", "≤": "<=", "≥": ">="}
# This matches a string in either kind of quotes: "A" or 'A'.
_STRING = re.compile(r""""[^"]*"|'[^']*'""")
_LONGEST_TEXT_BEFORE = 20
# Each pattern is searched for in a text such as "SyntaxError: invalid syntax".
# The first pattern that matches gives the sentence.
_SENTENCES = {
    r"expected ':'": Message("This line needs a colon (:) at its end."),
    r"never closed": Message("A bracket opens in this line, and never closes."),
    r"unmatched '|does not match opening": Message(
        "A bracket closes here, but none is open for it."
    ),
    r"unterminated": Message("A quote opens in this line, and never closes."),
    r"meant .==": Message("To ask whether two things are equal, write == with two signs."),
    r"forgot a comma": MISSING_COMMA,
    r"expected an indented block": Message("After a colon, the next line must begin further in."),
    r"^(Indentation|Tab)Error": Message("This line does not line up with the ones around it."),
    r"outside function": Message("This line belongs in the function, so it must begin further in."),
    r"'break' outside|'continue' not": THE_WORD_IS_RETURN,
}


def explain_syntax_error(error: RaisedError, code: str) -> tuple[Message, int]:
    """Return a sentence about the error, and the number of the line that the sentence is about."""
    if "null bytes" in error.message:  # Python gives no line for this error.
        line = code.count("\n", 0, code.find("\0")) + 1
        return explain_invisible_sign("\0", code, line), line
    if match := re.search(r"indented block after .* on line (\d+)", error.message):
        line = int(match[1])
        if sentence := _explain_empty_block(code, line):
            return sentence, line
    sentence = _explain_foreign_sign(error, code) or _guess_mistake(error, code)
    if sentence:
        return sentence, error.line
    for pattern, sentence in _SENTENCES.items():
        if re.search(pattern, f"{error.kind}: {error.message}"):
            return sentence, error.line
    return Message("Python cannot read this line."), error.line


def explain_invisible_sign(sign: str, code: str, line: int) -> Message:
    if sign == "\u3000":
        return Message("This line has a Chinese space. Type it again with English input.")
    name = f"U+{ord(sign):04X} {unicodedata.name(sign, '')}".strip()
    before = text_of_line(code, line).partition(sign)[0][-_LONGEST_TEXT_BEFORE:].strip()
    if not before:
        return Message("This line begins with an invisible sign ({name}). Delete it.", name=name)
    return Message(
        "After “{text}” there is an invisible sign ({name}). Delete it.",
        text=printable(before),
        name=name,
    )


def did_you_mean(name: str, other: str) -> Message:
    return Message("Python does not know {name}. Did you mean {other}?", name=name, other=other)


def is_all_that_an_if_does(statement: str, code: str, line: int) -> bool:
    """Return whether the statement directly follows the colon of an `if`, in its line or below."""
    code_so_far = "\n".join(text_of_line(code, number) for number in range(1, line + 1))
    return bool(re.search(rf"^if\b.*:\s*{re.escape(statement)}\Z", code_so_far, re.MULTILINE))


def _explain_empty_block(code: str, line: int) -> Message | None:
    """Explain a colon in this line whose block is missing, and not merely indented too little."""
    following = "\n".join(code.split("\n")[line:]).strip()
    if not following:
        return Message("Nothing follows this colon yet. Write the next line.")
    is_base_case = re.fullmatch(r"if +\w+ *== *0 *:", text_of_line(code, line))
    if is_base_case and not following.startswith("return"):
        return Message("This if needs a new line under it, further in, with return.")
    return None


def _explain_foreign_sign(error: RaisedError, code: str) -> Message | None:
    """Explain a character that Python does not accept, such as a curly quote or ×."""
    if match := re.search(r"non-printable character U\+(\w+)", error.message):
        return explain_invisible_sign(chr(int(match[1], 16)), code, error.line)
    wrong = _foreign_sign_in(error, code)
    if not wrong:
        return None
    if is_invisible(wrong):
        return explain_invisible_sign(wrong, code, error.line)
    if wrong in _QUOTATION_MARKS:
        right = '"'
    else:
        right = _ASCII_SIGN_FOR.get(wrong, unicodedata.normalize("NFKC", wrong))
    if not right.isascii() or right.isalnum():
        return Message("Python does not know the sign {wrong}. Delete it.", wrong=wrong)
    return Message(
        "Python needs the English sign {right} in place of {wrong}", right=right, wrong=wrong
    )


def _foreign_sign_in(error: RaisedError, code: str) -> str:
    """Return the sign that Python names, or else a foreign quotation mark in the line, or ""."""
    if match := re.search(r"invalid character '(.)'", error.message):
        return match[1]
    # A wrong closing mark, as in "A”, gives some other error, because the string goes on.
    text = text_of_line(code, error.line)
    if "unterminated" not in error.message:
        text = _STRING.sub("", text)  # Any sign is allowed inside a complete string.
    return next((sign for sign in text if sign in _QUOTATION_MARKS), "")


def is_invisible(sign: str) -> bool:
    name = unicodedata.name(sign, "")
    return not sign.isprintable() or bool(re.search("FILLER|SELECTOR|JOINER|PATTERN BLANK", name))


def _guess_mistake(error: RaisedError, code: str) -> Message | None:
    """Recognise mistakes for which Python's own message is unhelpful or misleading."""
    text = _STRING.sub('""', text_of_line(code, error.line))
    first_word = re.split(r"\W", text)[0]
    if re.match(r"else\s+\w.*:$", text):  # For "else n > 1:", Python asks for a colon.
        return Message(
            "Nothing may stand between else and its colon. For a second test, write elif."
        )
    may_mislead = re.search(r"invalid syntax|expected ':'|'else'|'elif'", error.message)
    if not may_mislead:
        return None  # Python's message says what is wrong.
    if re.search(r"meant .==", error.message):
        return None  # Python has noticed = in place of ==, and `_SENTENCES` explains that.
    if first_word in ("if", "elif", "else", "while", "for", "def") and ":" not in text:
        if match := re.search(r"\s(return\b|move\()", text):
            return Message("A colon (:) is missing before {word}.", word=match[1].rstrip("("))
        return _SENTENCES["expected ':'"]
    if first_word in ("else", "elif"):
        return Message("This line must line up with its if.")
    statement = text.partition(":")[2].strip() if first_word == "if" else text
    return _guess_mistake_in_statement(statement, code, error.line)


def _guess_mistake_in_statement(statement: str, code: str, line: int) -> Message | None:
    word = re.split(r"\W", statement)[0]
    similar = get_close_matches(word.lower(), keyword.kwlist, n=1, cutoff=MIN_SIMILARITY)
    if similar and similar[0] != word:
        return did_you_mean(word, similar[0])
    if re.search(r"\) +x +|\w +x +\w", statement):  # This matches "2 x n".
        return Message("To multiply, write * in Python.")
    if re.fullmatch(r"\w+\(.*\) *\w+\(.*\)", statement):  # This matches two calls in one line.
        return Message("Give each step a line of its own.")
    if re.search(r"""\(.*[\w"] *[.;] *[\w"].*\)""", statement):  # This matches `move("A"; "C")`.
        return MISSING_COMMA
    if keyword.iskeyword(word):
        return None
    # This matches `two source, target, spare` and `move A to C`.
    if re.fullmatch(r"""\w+ +[\w"][^(]*,[^(]*|move +[^(]+""", statement):
        return Message("A call needs brackets: {name}(…).", name=word)
    if re.fullmatch(r"[\w ]+", statement) and is_all_that_an_if_does(statement, code, line):
        return THE_WORD_IS_RETURN  # The player wrote something like "do nothing".
    return None
