"""Turns a Python error in a beginner's code into one plain sentence.

For example, "SyntaxError: expected ':'" becomes "This line needs a colon (:) at its end."
"""

import keyword
import re
from difflib import get_close_matches

from hanoi.core.message import Message
from hanoi.journey.writing.code_structure import (
    defined_names,
    line_of_base_case_without_return,
    line_of_def,
    parameter_names,
)
from hanoi.stepping.recording import RaisedError

# A Chinese input method types these signs in place of the ASCII ones that Python needs.
_ASCII_SIGN_FOR = dict(zip("，：（）“”‘’＝；＋－＊＞＜。×", ",:()\"\"''=;+-*><.*", strict=True))
# Each pattern is searched for in a text such as "SyntaxError: invalid syntax".
# The first pattern that matches gives the sentence.
_SENTENCES = {
    r"U\+3000": Message("This line has a Chinese space. Type it again with English input."),
    r"expected ':'": Message("This line needs a colon (:) at its end."),
    r"never closed": Message("A bracket opens in this line, and never closes."),
    r"unmatched '|does not match opening": Message(
        "A bracket closes here, but none is open for it."
    ),
    r"unterminated": Message("A quote opens in this line, and never closes."),
    r"meant .==": Message("To ask whether two things are equal, write == with two signs."),
    r"forgot a comma": Message("A comma is missing in this line."),
    r"expected an indented block": Message("After a colon, the next line must begin further in."),
    r"^(Indentation|Tab)Error": Message("This line does not line up with the ones around it."),
    r"outside function": Message("This line belongs in the function, so it must begin further in."),
    r"^SyntaxError": Message("Python cannot read this line."),
    r"missing \d+ required": Message("This call has too few things in its brackets."),
    r"positional arguments? but": Message("This call has too many things in its brackets."),
    r"^TypeError.*NoneType": Message("A call in this line gave nothing back. Is a return missing?"),
    r"^EOFError": Message("Nobody can answer input() here. The level gives what is needed."),
    r"^(KeyboardInterrupt|_TooManyMoves)": Message("It goes on and on, so it was stopped."),
    r"^SystemExit": Message("The program quits before its work is done."),
}
# A word must be this similar to a known one to count as a misspelling of it. With a lower value,
# "start" would be taken for "target".
_MIN_SIMILARITY = 0.75
_NO_BASE_CASE = Message(
    "The function never stops calling itself. When is there nothing left to do?"
)
_BASE_CASE_DOES_NOT_RETURN = Message(
    "After this if, the function goes on and calls itself for ever. Should it return?"
)


def explain(error: RaisedError, code: str, function: str) -> tuple[Message, int]:
    """Return a sentence about the error, and the number of the line that the sentence is about.

    `function` is the name of the function that the level asks for, or "" if it asks for none.
    """
    error_text = f"{error.kind}: {error.message}"
    if sentence := _explain_non_ascii_sign(error_text):
        return sentence, error.line
    if line := _line_of_final_colon(error_text, code):
        return Message("Nothing follows this colon yet. Write the next line."), line
    if error.kind == "SyntaxError" and (sentence := _guess_syntax_mistake(code, error)):
        return sentence, error.line
    if error.kind == "RecursionError":
        if line := line_of_base_case_without_return(code, function):
            return _BASE_CASE_DOES_NOT_RETURN, line
        return _NO_BASE_CASE, error.line
    # An error without a line was raised by the level's own call of the player's function.
    if not error.line and error.kind in ("NameError", "TypeError"):
        sentence = Message("The level calls {name}(). Keep its def line as it was.", name=function)
        return sentence, line_of_def(code, function)
    if match := re.search(r"^NameError: name '(\w+)'", error_text):
        return _explain_unknown_name(match[1], code, function), error.line
    for pattern, sentence in _SENTENCES.items():
        if re.search(pattern, error_text):
            return sentence, error.line
    return Message("Python stopped at this line."), error.line


def _explain_non_ascii_sign(error_text: str) -> Message | None:
    match = re.search(r"invalid character '(.)'", error_text)
    if match is None or match[1] not in _ASCII_SIGN_FOR:
        return None
    return Message(
        "Python needs the English sign {right} in place of {wrong}",
        right=_ASCII_SIGN_FOR[match[1]],
        wrong=match[1],
    )


def _line_of_final_colon(error_text: str, code: str) -> int:
    """Return the line of a colon after which the code simply ends, or 0 for any other error."""
    match = re.search(r"indented block after .* on line (\d+)", error_text)
    if match is None:
        return 0
    line = int(match[1])
    later_lines = code.split("\n")[line:]
    return 0 if any(later.strip() for later in later_lines) else line


def _guess_syntax_mistake(code: str, error: RaisedError) -> Message | None:
    """Recognise mistakes for which Python's own message is unhelpful or misleading."""
    lines = code.split("\n")
    if not 1 <= error.line <= len(lines):
        return None
    text = lines[error.line - 1].strip()
    first_word = re.split(r"\W", text)[0]
    if re.match(r"else\s+\w.*:$", text):  # For "else n > 1:", Python asks for a colon.
        return Message(
            "Nothing may stand between else and its colon. For a second test, write elif."
        )
    if "invalid syntax" not in error.message or "meant" in error.message:
        return None  # Python's message says what is wrong.
    if first_word in ("else", "elif"):
        return Message("This line must line up with its if.")
    similar = get_close_matches(first_word.lower(), keyword.kwlist, n=1, cutoff=_MIN_SIMILARITY)
    if similar and similar[0] != first_word:
        return _did_you_mean(first_word, similar[0])
    if re.search(r"\) +x +|\w +x +\w", text):  # This matches "2 x n".
        return Message("To multiply, write * in Python.")
    is_two_calls = re.fullmatch(r"\w+\(.*\) *\w+\(.*\)", text)
    return Message("Give each step a line of its own.") if is_two_calls else None


def _did_you_mean(name: str, other: str) -> Message:
    return Message("Python does not know {name}. Did you mean {other}?", name=name, other=other)


def _explain_unknown_name(name: str, code: str, function: str) -> Message:
    if name.upper() in ("A", "B", "C") and function:
        return Message(
            "Here the pegs have names: source, spare and target. Which is {peg}?", peg=name.upper()
        )
    if name.upper() in ("A", "B", "C"):
        return Message('A peg needs quotes around it: "{peg}".', peg=name.upper())
    parameters = parameter_names(code)
    if name in parameters:
        return Message(
            "{name} is known only inside its function. Does this line begin far enough in?",
            name=name,
        )
    known = {"move", "print", "range", *keyword.kwlist, *parameters, *defined_names(code)}
    if similar := get_close_matches(name.lower(), known - {name}, n=1, cutoff=_MIN_SIMILARITY):
        return _did_you_mean(name, similar[0])
    return Message("Python does not know the name {name}.", name=name)
