"""Inserts calls of the tracer into Java, C or C++, so that a run records its calls and its lines.

For example, `if (n > 0) move(n);` on line 7 becomes this, where `step` stands for the tracer:

    {step(7); if (n > 0) {step(7); move(n);}}

No line break is added, so that every line keeps its number.
"""

from collections.abc import Callable, Iterable

from hanoi.running.languages.syntax import Edit, Function, line_of, nodes_in, with_edits

# These are tree-sitter's names for the types of nodes.
_BLOCKS = ("block", "compound_statement")
_STATEMENTS = tuple(f"{kind}_statement" for kind in ("expression", "return", "if", "for", "while"))
_DECLARATIONS = ("declaration", "local_variable_declaration")
# Braces around a statement in one of these would break it, as in Java's `case 1 -> value;`.
_PARENTS_THAT_FORBID_BRACES = (
    "labeled_statement",
    "switch_rule",
    "condition_clause",
    "init_statement",
)


def insert_tracer_calls(
    text: str,
    functions: Iterable[Function],
    entry_and_exit_code: Callable[[Function], tuple[str, str]],
    step_call: str,
) -> str:
    """Return the text with code at both ends of each function, and before its statements.

    `step_call` is the code that goes before a statement, with "{line}" for its line's number.
    It is left out before `do`, `switch`, `break`, `continue`, `try` and a for-each loop.
    """
    # Two insertions may fall on one offset. In `a();b();`, the "}" after `a();` must come before
    # the "{step" of `b();`. `with_edits` keeps their order, so we collect them in two lists.
    first_at_an_offset: list[Edit] = []
    last_at_an_offset: list[Edit] = []
    for function in functions:
        entry_code, exit_code = entry_and_exit_code(function)
        after_opening_brace = function.body.start_byte + 1
        first_at_an_offset.append(_insertion(after_opening_brace, entry_code))
        for node in nodes_in(function.body):
            parent_type = node.parent.type if node.parent else ""
            step = step_call.format(line=line_of(node))
            if node.type in _STATEMENTS and parent_type not in _PARENTS_THAT_FORBID_BRACES:
                last_at_an_offset.append(_insertion(node.start_byte, "{" + step))
                first_at_an_offset.append(_insertion(node.end_byte, "}"))
            elif node.type in _DECLARATIONS and parent_type in _BLOCKS:
                # A declaration gets no braces, because they would hide its variable.
                last_at_an_offset.append(_insertion(node.start_byte, step))
        before_closing_brace = function.body.end_byte - 1
        last_at_an_offset.append(_insertion(before_closing_brace, exit_code))
    return with_edits(text, first_at_an_offset + last_at_an_offset)


def _insertion(offset: int, text: str) -> Edit:
    return Edit(offset, offset, text)
