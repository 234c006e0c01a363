"""Programs of any style, way to get the size and mistake are marked as brute force sees them."""

import re
import sys
from io import StringIO
from random import Random
from unittest.mock import patch

import oracle
import pytest
from marks import mark_source
from solvers import BASE_CASES, FIRST, MOVE, SECOND, source_of, wrong_steps

pytestmark = pytest.mark.slow

SIZES = (1, 2, 3, 4)
# Each has a `move`, and what follows the call. The pegs are the only capitals that it prints.
STYLES = [
    ('def move(n, a, b):\n    print(a, "->", b)\n', ""),
    ('def move(n, a, b):\n    print(f"move a disk from {a} to {b}")\n', 'print("done")'),
    ('def move(n, a, b):\n    print(f"de la torre {a} a la torre {b}")\n', ""),
    ('def move(n, a, b):\n    print(a + "->" + b, end=" ")\n', ""),
    ("log = []\ndef move(n, a, b):\n    log.append((a, b))\n", "for m in log:\n    print(*m)"),
    ('import sys\ndef move(n, a, b):\n    print(a, "to", b, file=sys.stderr)\n', ""),
]
WAYS = {
    "asks": 'n = int(input("how many? "))',
    "argument": "import sys\nn = int(sys.argv[1])",
    "own": "n = 4",
    "small": "n = 2",
    "ignores": "int(input())\nn = 3",
}
CALL = "h(n, 'A', 'B', 'C')"
CALLS_WITH_A_MISTAKE = [
    "h(n, 'A', 'C', 'B')",
    "h(n, 'B', 'A', 'C')",
    "h(n + 1, 'A', 'B', 'C')",
    "h(n - 1, 'A', 'B', 'C')",
    "h(min(n, 3), 'A', 'B', 'C')",
    f"if n < 0: {CALL}",
    f"{CALL}; 1 / 0",
    f"{CALL}; move(1, 'C', 'A')",
]


def random_program(random):
    (move, after), way = random.choice(STYLES), random.choice(list(WAYS))
    steps, call, where = (FIRST, MOVE, SECOND), CALL, random.choice(["none", "inside", "outside"])
    if where == "inside":
        _, steps = random.choice(wrong_steps())
    elif where == "outside":
        call = random.choice(CALLS_WITH_A_MISTAKE)
    function = source_of(random.choice(list(BASE_CASES.values())), steps)
    return "\n".join([move + function, WAYS[way], call, after]), way


def plain_run(source, size):
    """Its moves, and whether it crashed."""
    out, errors, has_crashed = StringIO(), StringIO(), False
    streams = {"stdin": StringIO(f"{size}\n"), "stdout": out, "stderr": errors}
    with patch.multiple(sys, argv=["mine.py", str(size)], **streams):
        try:
            exec(source, {})
        except Exception:
            has_crashed = True
    pegs = re.findall(r"\b[ABC]\b", out.getvalue() + errors.getvalue())
    return list(zip(pegs[::2], pegs[1::2], strict=True)), has_crashed


def replayed(moves, has_crashed, disks):
    position = "A" * disks
    for move in moves:
        if not (position := oracle.play(position, *move)):
            return "illegal"
    if has_crashed or position != "C" * disks:
        return "error" if has_crashed else "unfinished"
    return "optimal" if len(moves) == 2**disks - 1 else "solved"


def fair_verdicts(runs, way):
    moves, has_crashed = runs[0]
    if moves and all(run == runs[0] for run in runs):  # It has a size of its own.
        disks = len(moves).bit_length()
        if replayed(moves, has_crashed, disks) != "optimal":
            return {"illegal", "unfinished", "error"}
        if disks >= 3 and way == "own":
            return {"optimal"}
        return {"partial"} if disks > 1 else {"partial", "unfinished", "illegal"}
    verdicts = [replayed(*run, size) for run, size in zip(runs, SIZES, strict=True)]
    wrong = [verdict for verdict in verdicts if verdict != "optimal"]
    return {wrong[0] if wrong else "optimal"}


@pytest.mark.parametrize("seed", range(10))
def test_the_mark_agrees_with_a_plain_run(tmp_path, seed):
    random, path, doubts = Random(seed), tmp_path / "mine.py", 0
    for _ in range(8):
        source, way = random_program(random)
        mark = mark_source(path, source, SIZES)
        fair = fair_verdicts([plain_run(source, size) for size in SIZES], way)
        if mark.verdict == "unreadable" and "optimal" not in fair:
            doubts += 1
        else:
            assert mark.verdict in fair, f"{source}\n{mark.message}"
    assert doubts <= 2
