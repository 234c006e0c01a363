"""Recognises a beginner's syntax error from the line, where Python's own message would not help.

Python says only "invalid syntax" of all these lines:

    retrun n                Python does not know retrun. Did you mean return?
    moves = 2 x n           To multiply, write * in Python.
    move(a, b) move(a, c)   Give each step a line of its own.
"""

import ast
import keyword
import re
from contextlib import suppress
from difflib import get_close_matches

from hanoi.core.message import Message
from hanoi.journey.writing.code_structure import STRING_LITERAL, text_of_line
from hanoi.stepping.recording import RaisedError

# A word must be this similar to a known one to count as a misspelling of it. With a lower value,
# "start" would be taken for "target".
MIN_SIMILARITY = 0.75
MISSING_COMMA = Message("A comma is missing in this line.")
MISSING_COLON = Message("This line needs a colon (:) at its end.")
END_A_CALL_WITH_RETURN = Message("To end a call, the word is return.")

# These messages of Python's may mislead. For example, it expects a colon in `if n == 0 return`, but
# a colon at the end of that line would not help.
_UNHELPFUL_MESSAGES = ("invalid syntax", "expected ':'", "'else'", "'elif'")
_WORDS_THAT_NEED_A_COLON = ("if", "elif", "else", "while", "for", "def")

_TWO_CALLS = r"\w+\(.*\) *\w+\(.*\)"  # move(a, b) move(a, c)
_WRONG_SEPARATOR = r"""\(.*[\w"] *[.;] *[\w"].*\)"""  # move("A"; "C")  or  move("A". "C")
_NAME_AND_ARGUMENTS = r"""\w+ +[\w"].*,.*"""  # hanoi n, a


def guess_mistake(error: RaisedError, code: str) -> Message | None:
    """Return a sentence about the error, or None if we have nothing better than Python's."""
    is_unhelpful = any(words in error.message for words in _UNHELPFUL_MESSAGES)
    suggests_a_fix = "meant '=='" in error.message  # "invalid syntax. Maybe you meant '==' …"
    # The strings are emptied, so that what they hold is not taken for code.
    text = STRING_LITERAL.sub('""', text_of_line(code, error.line))
    if re.match(r"else\s+\w.*:", text):  # else n > 1:
        return Message(
            "Nothing may stand between else and its colon. For a second test, write elif."
        )
    if suggests_a_fix or not is_unhelpful:
        return None

    first_word = _first_word_of(text)
    if first_word in _WORDS_THAT_NEED_A_COLON and ":" not in text:
        if match := re.search(r"\s(return\b|move\()", text):  # if n == 0 return
            return Message("A colon (:) is missing before {word}.", word=match[1].rstrip("("))
        return MISSING_COLON
    if first_word in ("else", "elif") and _is_valid_after_an_if(text):
        return Message("This line must line up with its if.")
    if first_word in ("if", "elif", "else"):  # In `if n == 0: retrun`, look after the colon.
        _, _, text = text.partition(":")
    return _guess_mistake_in_statement(text.strip(), code, error.line)


def _guess_mistake_in_statement(statement: str, code: str, line: int) -> Message | None:
    word = _first_word_of(statement)
    similar = get_close_matches(word.lower(), keyword.kwlist, n=1, cutoff=MIN_SIMILARITY)
    is_assignment = re.match(r"\w+ *=", statement)  # The `ans` in `ans = 2` is not a misspelt `as`.
    if similar and similar[0] != word and not is_assignment:
        return did_you_mean(word, similar[0])
    if _uses_x_for_times(statement):
        return Message("To multiply, write * in Python.")
    if re.fullmatch(_TWO_CALLS, statement):
        return Message("Give each step a line of its own.")
    if re.search(_WRONG_SEPARATOR, statement):
        return MISSING_COMMA
    if keyword.iskeyword(word):
        return None  # The tests below would mistake a line such as `return a, b` for a call.
    looks_like_a_call = re.fullmatch(_NAME_AND_ARGUMENTS, statement) or statement.startswith(
        "move "
    )
    if looks_like_a_call and "(" not in statement:  # hanoi n, a  or  move A to C
        return Message("A call needs brackets: {name}(…).", name=word)
    has_only_words = re.fullmatch(r"[\w ]+", statement)
    if has_only_words and is_body_of_an_if(statement, code, line):  # if n == 0: do nothing
        return END_A_CALL_WITH_RETURN
    return None


def _first_word_of(text: str) -> str:
    return re.split(r"\W", text)[0]


def _is_valid_after_an_if(text: str) -> bool:
    """Return whether Python could read a line with `else` or `elif`, if it were rightly placed."""
    for body in ("", "    pass"):  # The line may have its body after the colon, or may need one.
        with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
            ast.parse(f"if True: pass\n{text}\n{body}")
            return True
    return False


def _uses_x_for_times(statement: str) -> bool:
    """Return whether an x stands between two values, as in `2 x n`, but not as in `for x in`."""
    neighbours = re.findall(r"(\w+|\)) +x +(\w+|\()", statement)
    return any(not any(map(keyword.iskeyword, pair)) for pair in neighbours)


def did_you_mean(name: str, other: str) -> Message:
    return Message("Python does not know {name}. Did you mean {other}?", name=name, other=other)


def is_body_of_an_if(statement: str, code: str, line: int) -> bool:
    """Return whether the statement at `line` follows an `if …:`, on the same line or under it."""
    lines = [text_of_line(code, number) for number in range(1, line + 1)]
    code_so_far = "\n".join(lines)
    if not code_so_far.endswith(statement):
        return False
    last_line_before = code_so_far.removesuffix(statement).rstrip().split("\n")[-1]
    return bool(re.fullmatch(r"if\b.*:", last_line_before))
