"""Every English text that a catalogue has to translate."""

import ast
import json
from pathlib import Path

SOURCE = Path(__file__).parents[1] / "src"
THEMES = SOURCE.with_name("assets") / "themes"
# What argparse says in its own words.
ARGPARSE = [
    "usage: ",
    "options",
    "positional arguments",
    "show this help message and exit",
    "argument %(argument_name)s: %(message)s",
    "unrecognized arguments: %s",
    "expected one argument",
    "ignored explicit argument %r",
    "invalid choice: %(value)r (choose from %(choices)s)",
    "the following arguments are required: %s",
]


def source_texts():
    found = []
    for path in sorted(SOURCE.rglob("*.py")):
        calls = [
            node
            for node in ast.walk(ast.parse(path.read_bytes()))
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("tr", "Message")
        ]
        for call in sorted(calls, key=lambda call: call.lineno):
            if isinstance(call.args[0], ast.Constant):
                found.append(call.args[0].value)
    found += [json.loads(path.read_bytes())["name"] for path in sorted(THEMES.glob("*.json"))]
    return list(dict.fromkeys(found + ARGPARSE))
