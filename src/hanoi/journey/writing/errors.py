"""One plain sentence for each error that a beginner makes in Python."""

import ast
import keyword
import re
from difflib import get_close_matches
from itertools import pairwise

from hanoi.core.message import Message
from hanoi.stepping.recording import RaisedError

_FULL_WIDTH = dict(zip("，：（）“”‘’＝；＋－＊＞＜。×", ",:()\"\"''=;+-*><.*", strict=True))
# Each pattern is looked for in the error's kind and words.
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
_LIKENESS = 0.75  # Of a misspelt word. With less, "start" is taken for "target".
_NO_BASE_CASE = Message(
    "The function never stops calling itself. When is there nothing left to do?"
)
_GOES_ON = Message(
    "After this if, the function goes on and calls itself for ever. Should it return?"
)


def explain(error: RaisedError, code: str, function: str) -> tuple[Message, int]:
    """Return the sentence, and the line that it is about."""
    text, line = f"{error.kind}: {error.message}", error.line
    if (found := re.search(r"invalid character '(.)'", text)) and found[1] in _FULL_WIDTH:
        words = Message(
            "Python needs the English sign {right} in place of {wrong}",
            right=_FULL_WIDTH[found[1]],
            wrong=found[1],
        )
        return words, line
    found = re.search(r"indented block after .* on line (\d+)", text)
    if found and not "".join(code.split("\n")[int(found[1]) :]).strip():
        return Message("Nothing follows this colon yet. Write the next line."), int(found[1])
    if error.kind == "SyntaxError" and (guess := _on_unreadable_line(code, line, text)):
        return guess, line
    if error.kind == "RecursionError":
        test = _if_that_goes_on(code, function)
        return (_GOES_ON, test) if test else (_NO_BASE_CASE, line)
    if not line and error.kind in ("NameError", "TypeError"):
        words = Message("The level calls {name}(). Keep its def line as it was.", name=function)
        return words, line_of_def(code, function)
    if found := re.search(r"^NameError: name '(\w+)'", text):
        return _on_unknown_name(found[1], code, function), line
    matching = (words for pattern, words in _SENTENCES.items() if re.search(pattern, text))
    return next(matching, Message("Python stopped at this line.")), line


def line_of_def(code: str, function: str) -> int:
    """Return 0 if there is none."""
    found = re.search(rf"\bdef\s+{function}\b", code)
    return code.count("\n", 0, found.start()) + 1 if found else 0


def last_line_of(code: str, function: str) -> int:
    """Return 0 if there is none. The code must be sound."""
    return max((node.end_lineno or 0 for node in _definitions(code, function)), default=0)


def own_calls(code: str, function: str) -> int:
    """Return how many calls of the function stand within it. The code must be sound."""
    return sum(len(_calls_in(node, function)) for node in _definitions(code, function))


def line_after_a_return(code: str) -> int:
    """Return the first line that a return cuts off, or 0. The code must be sound."""
    blocks = (getattr(node, "body", None) for node in ast.walk(ast.parse(code)))
    pairs = (pair for block in blocks if isinstance(block, list) for pair in pairwise(block))
    return min((later.lineno for first, later in pairs if isinstance(first, ast.Return)), default=0)


def _on_unreadable_line(code: str, line: int, complaint: str) -> Message | None:
    """Python says only "invalid syntax" of these, or asks for a colon that is there."""
    text = "".join(code.split("\n")[line - 1 : line]).strip()
    first_word = re.split(r"\W", text)[0]
    if re.match(r"else\s+\w.*:$", text):
        return Message(
            "Nothing may stand between else and its colon. For a second test, write elif."
        )
    if "invalid syntax" not in complaint or "meant" in complaint:
        return None
    if first_word in ("else", "elif"):
        return Message("This line must line up with its if.")
    close = get_close_matches(first_word.lower(), keyword.kwlist, n=1, cutoff=_LIKENESS)
    if close and close[0] != first_word:
        return _did_you_mean(first_word, close[0])
    if re.search(r"\) +x +|\w +x +\w", text):
        return Message("To multiply, write * in Python.")
    is_two_calls = re.fullmatch(r"\w+\(.*\) *\w+\(.*\)", text)
    return Message("Give each step a line of its own.") if is_two_calls else None


def _did_you_mean(name: str, other: str) -> Message:
    return Message("Python does not know {name}. Did you mean {other}?", name=name, other=other)


def _on_unknown_name(name: str, code: str, function: str) -> Message:
    if name.upper() in ("A", "B", "C") and function:
        return Message(
            "Here the pegs have names: source, spare and target. Which is {peg}?", peg=name.upper()
        )
    if name.upper() in ("A", "B", "C"):
        return Message('A peg needs quotes around it: "{peg}".', peg=name.upper())
    nodes = list(ast.walk(ast.parse(code)))
    parameters = {node.arg for node in nodes if isinstance(node, ast.arg)}
    if name in parameters:
        return Message(
            "{name} is known only inside its function. Does this line begin far enough in?",
            name=name,
        )
    known = {"move", "print", "range", *keyword.kwlist, *parameters}
    known |= {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    known |= {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    if close := get_close_matches(name.lower(), known - {name}, n=1, cutoff=_LIKENESS):
        return _did_you_mean(name, close[0])
    return Message("Python does not know the name {name}.", name=name)


def _if_that_goes_on(code: str, function: str) -> int:
    """Return the line of a base case that neither returns nor has an else, or 0."""
    for definition in _definitions(code, function):
        for node in definition.body:
            if isinstance(node, ast.If) and not (node.orelse or _calls_in(node, function)):
                returns = any(isinstance(inner, ast.Return) for inner in ast.walk(node))
                return 0 if returns else node.lineno
    return 0


def _definitions(code: str, function: str) -> list[ast.FunctionDef]:
    nodes = ast.walk(ast.parse(code))
    return [node for node in nodes if isinstance(node, ast.FunctionDef) and node.name == function]


def _calls_in(node: ast.AST, function: str) -> list[ast.Call]:
    calls = (inner for inner in ast.walk(node) if isinstance(inner, ast.Call))
    return [call for call in calls if getattr(call.func, "id", "") == function]
