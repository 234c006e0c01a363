"""Turns a Python error in a beginner's code into a remark that helps the beginner to fix it.

For example, "NameError: name 'sorce' is not defined" becomes "Line 5: Python does not know sorce.
Did you mean source?" `remark_on_error` takes the first of these cases that fits:

1. A call has too few or too many arguments.
2. The syntax is wrong, which `syntax_errors.py` explains.
3. The cause lies in another line than the one that failed, as when the recursion never ends, the
   def line was changed, or a `return` lacks its number.
4. The cause lies in the line that failed, as a misspelt name does.

`code` is always the player's whole program. `Remark.code`, however, is any text that is shown
untranslated under the remark.
"""

import ast
import re
from collections.abc import Sequence
from difflib import get_close_matches

from hanoi.core.message import Message, printable
from hanoi.editing.remark import Remark
from hanoi.journey.writing.code_structure import (
    STRING_LITERAL,
    defined_names,
    find_base_case,
    functions_at,
    line_of_call_with_same_size,
    line_of_def,
    line_of_empty_return,
    parameter_names,
    recursive_call_lines,
    text_of_line,
)
from hanoi.journey.writing.exercise import GIVEN_FUNCTIONS, Exercise
from hanoi.journey.writing.foreign_characters import explain_invisible_character, is_invisible
from hanoi.journey.writing.syntax_errors import explain_syntax_error
from hanoi.journey.writing.syntax_guesses import (
    END_A_CALL_WITH_RETURN,
    MIN_SIMILARITY,
    MISSING_COMMA,
    did_you_mean,
    is_body_of_an_if,
)
from hanoi.stepping.recording import RaisedError

EMPTY_RETURN = Message("This return gives nothing back. Which number should follow it?")

_LONGEST_ERROR_TEXT = 160
_ADJACENT_STRINGS = re.compile(r"""["']\w*["']\s*["']\w*["']""")  # "A" "C"
# Some versions of Python raise "ValueError: source code string cannot contain null bytes".
_SYNTAX_ERROR = re.compile(r"(Syntax|Indentation|Tab)Error|ValueError: source code")
# Each pattern is searched for in a text such as "EOFError: EOF when reading a line".
# The first pattern that matches gives the sentence.
_SENTENCE_FOR_ERROR = {
    r"^AttributeError: 'str' .* '(source|spare|target)'": MISSING_COMMA,  # move(source. target)
    r"^TypeError.*NoneType": Message("A call in this line gave nothing back. Is a return missing?"),
    r"^ValueError: there is no disk": Message("where() needs the number of a disk, such as n."),
    r"^ValueError: other\(\)": Message("other() needs two different pegs."),
    r"^EOFError": Message("Nobody can answer input() here. The level gives what is needed."),
    r"^(KeyboardInterrupt|_TooManyMoves)": Message("It goes on and on, so it was stopped."),
    r"^SystemExit": Message("The program quits before its work is done."),
}


def remark_on_error(error: RaisedError, code: str, exercise: Exercise) -> Remark:
    """Return a sentence about the error, with Python's own words or some code to show under it."""
    if remark := _remark_on_argument_count(error, code, exercise):
        return remark
    sentence, line = _explain(error, code, exercise)
    python_words = ""
    if error.message:
        python_words = f"{error.kind}: {printable(error.message, _LONGEST_ERROR_TEXT)}"
    return Remark(at_line(line, sentence), advice=None, line=line, code=python_words)


def at_line(line: int, sentence: Message) -> Message:
    return Message("Line {line:d}: {what}", line=line, what=sentence) if line else sentence


def _remark_on_argument_count(error: RaisedError, code: str, exercise: Exercise) -> Remark | None:
    """For a call with too few or too many arguments, show the def line above the call.

    Python's own message would mislead: it names the last parameter, whichever one was left out.
    """
    # This matches "two() missing 1 required …" and "two() takes 3 positional arguments but 4 …".
    match = re.match(r"(?:.*\.)?(\w+)\(\) (missing \d+ required|takes .* but)", error.message)
    if error.kind != "TypeError" or not error.line or not match:
        return None
    called_name, problem = match.groups()
    call = text_of_line(code, error.line)
    def_text = text_of_line(code, line_of_def(code, called_name))
    # The level supplies some functions. It uses its own move() even if the player defines one.
    if called_name in exercise.given and (called_name == "move" or not def_text):
        def_text = GIVEN_FUNCTIONS[called_name].splitlines()[0]
    if problem.startswith("takes"):
        sentence = Message("This call has too many things in its brackets.")
    elif _ADJACENT_STRINGS.search(call):  # Python joins them into a single argument.
        sentence = MISSING_COMMA
    else:
        sentence = Message("This call has too few things in its brackets.")
    headline = at_line(error.line, sentence)
    if not def_text:
        return Remark(headline, advice=None, line=error.line)
    advice = Message("Compare the call with its def line:")
    return Remark(
        headline, advice, error.line, code=f"{printable(def_text)}\n    {printable(call)}"
    )


def _explain(error: RaisedError, code: str, exercise: Exercise) -> tuple[Message, int]:
    """Return a sentence about the error, and the number of the line that the sentence is about."""
    function = exercise.function
    if _SYNTAX_ERROR.match(_text_of(error)):
        return explain_syntax_error(error, code)
    # If a function with no base case calls where(n), it fails at n = 0, before any RecursionError.
    asks_for_disk_0 = error.message == "there is no disk 0"
    if error.kind == "RecursionError" or (asks_for_disk_0 and recursive_call_lines(code, function)):
        return _explain_endless_recursion(code, exercise, error.line)
    # An error without a line was raised by the level's own call of the player's function.
    if not error.line and error.kind in ("NameError", "TypeError"):
        sentence = Message("The level calls {name}(). Keep its def line as it was.", name=function)
        return sentence, line_of_def(code, function)
    # If the function is to return a count, a bare `return` fails later, where its None is used.
    calculates_with_none = exercise.only_counts and "NoneType" in error.message
    if calculates_with_none and (line := line_of_empty_return(code, function)):
        return EMPTY_RETURN, line
    return _explain_failed_line(error, code, exercise), error.line


def _explain_failed_line(error: RaisedError, code: str, exercise: Exercise) -> Message:
    """Explain an error whose cause is in the very line that raised it."""
    error_text = _text_of(error)
    if match := re.match(r"NameError: name '(.+?)'", error_text):
        return _explain_unknown_name(match[1], code, exercise, error.line)
    # A line such as `other = other(a, b)` hides the function that it means to call.
    match = re.match(r"UnboundLocalError: .*?'(\w+)'", error_text)
    if match and match[1] in (*exercise.given, exercise.function):
        return Message("{name} is a function. Give your variable another name.", name=match[1])
    if error.kind == "SystemExit" and functions_at(code, error.line):
        return END_A_CALL_WITH_RETURN  # The player wrote exit() to end a call.
    if _uses_a_peg_as_a_number(error, code):
        return Message(
            "A peg stands where a number should be. In a call, the number of disks comes first."
        )
    for pattern, sentence in _SENTENCE_FOR_ERROR.items():
        if re.search(pattern, error_text):
            return sentence
    return Message("Python stopped at this line.")


def _uses_a_peg_as_a_number(error: RaisedError, code: str) -> bool:
    """Return True for `source - 1` or `1 + source`, but not for `print(n + " disks")`."""
    if error.kind != "TypeError":
        return False
    # Python names the types in the order of the operands: "… for +: 'int' and 'str'".
    if "'int' and 'str'" in error.message:
        line_text = text_of_line(code, error.line)
        is_building_a_text = "print" in line_text or STRING_LITERAL.search(line_text)
        return not is_building_a_text
    return "'str' and 'int'" in error.message


def _text_of(error: RaisedError) -> str:
    return f"{error.kind}: {error.message}"


def _explain_endless_recursion(
    code: str, exercise: Exercise, error_line: int
) -> tuple[Message, int]:
    """Say why the calls never stop: n does not shrink, or the base case is missing or faulty."""
    function = exercise.function
    if line := line_of_call_with_same_size(code, function):
        if not exercise.takes_disk_count:  # Such a function should not recurse.
            sentence = Message("{name}() calls itself here, and so never stops.", name=function)
            return sentence, line
        return Message("This call has just as many disks, so it never stops. Try n - 1."), line
    base_case = find_base_case(code, function)
    if base_case is None:
        sentence = Message(
            "The function never stops calling itself. When is there nothing left to do?"
        )
        return sentence, error_line
    recurses_before_the_if = any(
        line < base_case.lineno for line in recursive_call_lines(code, function)
    )
    has_a_return = any(isinstance(node, ast.Return) for node in ast.walk(base_case))
    if recurses_before_the_if:
        sentence = Message("This if is too late to stop the calls above it. It has to come first.")
    elif has_a_return or base_case.orelse:  # It could stop the calls, so its condition is wrong.
        sentence = Message("The calls go past this if, and never stop. Does n ever get there?")
    else:
        sentence = Message(
            "After this if, the function goes on and calls itself for ever. Should it return?"
        )
    return sentence, base_case.lineno


def _explain_unknown_name(name: str, code: str, exercise: Exercise, line: int) -> Message:
    """Guess what the player meant by a name that Python does not know, likeliest guess first."""
    if invisible := next(filter(is_invisible, name), ""):
        return explain_invisible_character(invisible, code, line)
    functions = functions_at(code, line)
    parameters = [argument.arg for function in functions for argument in function.args.args]
    is_a_peg_letter = name.upper() in ("A", "B", "C")
    if is_a_peg_letter and "source" in parameters:
        return Message(
            "Here the pegs have names: source, spare and target. Which is {peg}?", peg=name.upper()
        )
    if is_a_peg_letter and _asks_for_moves_only(exercise):
        return Message('A peg needs quotes around it: "{peg}".', peg=name.upper())
    if not functions and name in parameter_names(code):
        return Message(
            "{name} is known only inside its function. Does this line begin far enough in?",
            name=name,
        )
    known = {*exercise.given, "print", "range", "return", *parameters, *defined_names(code)}
    if similar := get_close_matches(name.lower(), known - {name}, n=1, cutoff=MIN_SIMILARITY):
        return did_you_mean(name, similar[0])
    if any(is_body_of_an_if(statement, code, line) for statement in (name, f"{name}()")):
        return END_A_CALL_WITH_RETURN  # The player wrote something like `if n == 0: stop`.
    return _list_possible_names(name, text_of_line(code, line), parameters, exercise)


def _list_possible_names(
    name: str, line_text: str, parameters: Sequence[str], exercise: Exercise
) -> Message:
    """List the names that the player could have meant. For `name(…)`, only say it is unknown."""
    is_called = re.search(rf"\b{re.escape(name)} *\(", line_text)
    if parameters and not is_called:
        return Message(
            "Python does not know {name}. The names in this function are: {names}.",
            name=name,
            names=", ".join(parameters),
        )
    if _asks_for_moves_only(exercise) and not is_called and "move" in line_text:
        return Message('Here the pegs are "A", "B" and "C", with their quotes.')
    return Message("Python does not know the name {name}.", name=name)


def _asks_for_moves_only(exercise: Exercise) -> bool:
    """Return whether the player is to write no function, but only lines like `move("A", "B")`."""
    return not exercise.function
