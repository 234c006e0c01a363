"""Turns a syntax error in a beginner's code into one plain sentence.

For example, "SyntaxError: expected ':'" becomes "This line needs a colon (:) at its end." We look
for these in turn:

1. A null byte, an empty block, or a character that Python does not allow, such as a Chinese comma.
2. A mistake that beginners often make, if Python's message is as vague as "invalid syntax".
3. A precise message from Python, which the table `_SENTENCE_FOR_ERROR` puts into plain words.
"""

import ast
import keyword
import re
from contextlib import suppress
from difflib import get_close_matches

from hanoi.core.message import Message
from hanoi.journey.writing.code_structure import STRING_LITERAL, text_of_line
from hanoi.journey.writing.foreign_characters import (
    explain_foreign_character,
    explain_invisible_character,
)
from hanoi.stepping.recording import RaisedError

# A word must be this similar to a known one to count as a misspelling of it. With a lower value,
# "start" would be taken for "target".
MIN_SIMILARITY = 0.75
MISSING_COMMA = Message("A comma is missing in this line.")
END_A_CALL_WITH_RETURN = Message("To end a call, the word is return.")
_MISSING_COLON = Message("This line needs a colon (:) at its end.")

_MEANT_EQUALS = "meant '=='"  # Python says "invalid syntax. Maybe you meant '==' …".
_X_FOR_TIMES = r"\) +x +|\w +x +\w"  # 2 x n
_TWO_CALLS = r"\w+\(.*\) *\w+\(.*\)"  # move(a, b) move(a, c)
_WRONG_SEPARATOR = r"""\(.*[\w"] *[.;] *[\w"].*\)"""  # move("A"; "C")  or  move("A". "C")
_CALL_WITHOUT_BRACKETS = r"""\w+ +[\w"][^(]*,[^(]*|move +[^(]+"""  # hanoi n, a  or  move A to C

# Each pattern is searched for in a text such as "SyntaxError: invalid syntax".
# The first pattern that matches gives the sentence.
_SENTENCE_FOR_ERROR = {
    r"expected ':'": _MISSING_COLON,
    r"never closed": Message("A bracket opens in this line, and never closes."),
    r"unmatched '|does not match opening": Message(
        "A bracket closes here, but none is open for it."
    ),
    r"unterminated": Message("A quote opens in this line, and never closes."),
    _MEANT_EQUALS: Message("To ask whether two things are equal, write == with two signs."),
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
    sentence = explain_foreign_character(error, code) or _guess_mistake(error, code)
    if sentence:
        return sentence, error.line
    for pattern, sentence in _SENTENCE_FOR_ERROR.items():
        if re.search(pattern, f"{error.kind}: {error.message}"):
            return sentence, error.line
    return Message("Python cannot read this line."), error.line


def did_you_mean(name: str, other: str) -> Message:
    return Message("Python does not know {name}. Did you mean {other}?", name=name, other=other)


def is_body_of_an_if(statement: str, code: str, line: int) -> bool:
    """Return whether the code up to `line` ends in `if …: statement`, on one line or on two."""
    # `text_of_line` strips the indent, so every `if` is at the start of its line.
    code_so_far = "\n".join(text_of_line(code, number) for number in range(1, line + 1))
    return bool(re.search(rf"^if\b.*:\s*{re.escape(statement)}\Z", code_so_far, re.MULTILINE))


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


def _guess_mistake(error: RaisedError, code: str) -> Message | None:
    """Recognise mistakes for which Python's own message is unhelpful or misleading."""
    # The strings are emptied, so that what they hold is not taken for code.
    text = STRING_LITERAL.sub('""', text_of_line(code, error.line))
    first_word = re.split(r"\W", text)[0]
    if re.match(r"else\s+\w.*:", text):  # For "else n > 1:", Python asks for a colon.
        return Message(
            "Nothing may stand between else and its colon. For a second test, write elif."
        )
    if not _is_vague(error.message):
        return None
    if first_word in ("if", "elif", "else", "while", "for", "def") and ":" not in text:
        if match := re.search(r"\s(return\b|move\()", text):  # if n == 0 return
            return Message("A colon (:) is missing before {word}.", word=match[1].rstrip("("))
        return _MISSING_COLON
    if first_word in ("else", "elif") and _is_valid_after_an_if(text):
        return Message("This line must line up with its if.")
    # In a line such as "if n == 0: retrun", the mistake is looked for after the colon.
    opens_a_branch = first_word in ("if", "elif", "else")
    statement = text.partition(":")[2].strip() if opens_a_branch else text
    return _guess_mistake_in_statement(statement, code, error.line)


def _is_vague(message: str) -> bool:
    """Return whether Python's message says too little for a beginner, so that a guess is better."""
    if _MEANT_EQUALS in message:
        return False
    # "expected ':'" is also said of `if n == 0 return`, where a colon at the end would not help.
    # A message that quotes 'else' or 'elif' does not say how to place that word.
    return any(words in message for words in ("invalid syntax", "expected ':'", "'else'", "'elif'"))


def _is_valid_after_an_if(text: str) -> bool:
    """Return whether Python could read a line with `else` or `elif`, if it were rightly placed."""
    for body in ("", "    pass"):  # The line may have its body after the colon, or may need one.
        with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
            ast.parse(f"if True: pass\n{text}\n{body}")
            return True
    return False


def _guess_mistake_in_statement(statement: str, code: str, line: int) -> Message | None:
    """Try some common mistakes in a simple statement, starting with a misspelt keyword."""
    word = re.split(r"\W", statement)[0]
    similar = get_close_matches(word.lower(), keyword.kwlist, n=1, cutoff=MIN_SIMILARITY)
    is_assignment = re.match(r"\w+ *=", statement)  # The `ans` in `ans = 2` is not a misspelt `as`.
    if similar and similar[0] != word and not is_assignment:
        return did_you_mean(word, similar[0])
    if re.search(_X_FOR_TIMES, statement):
        return Message("To multiply, write * in Python.")
    if re.fullmatch(_TWO_CALLS, statement):
        return Message("Give each step a line of its own.")
    if re.search(_WRONG_SEPARATOR, statement):
        return MISSING_COMMA
    if keyword.iskeyword(word):
        return None  # The patterns below would mistake a line such as `return a, b` for a call.
    if re.fullmatch(_CALL_WITHOUT_BRACKETS, statement):
        return Message("A call needs brackets: {name}(…).", name=word)
    if re.fullmatch(r"[\w ]+", statement) and is_body_of_an_if(statement, code, line):
        return END_A_CALL_WITH_RETURN  # The player wrote something like "do nothing".
    return None
