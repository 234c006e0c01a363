"""These tests give the checker lists of moves in the forms that real programs print.

The moves come from `oracle`, the tests' own solver. Other tests import the helpers here.
"""

import json
import tracemalloc
from random import Random
from typing import NamedTuple

import oracle
import pytest

from hanoi.checking.text.pegs import letters_for_peg_names
from hanoi.core import PuzzleError, check

# In these templates, k is the step, d the disk, s the source, t the target and v the spare peg.
SHAPES = [
    "{s} -> {t}",
    "{s}-->{t}",
    "{s} => {t}",
    "{s}→{t}",
    "{s} ➜ {t}",
    "{t} <- {s}",
    "{s} {t}",
    "{s},{t}",
    "{s} - {t}",
    "{s} to {t}",
    "({s}, {t})",
    "('{s}', '{t}')",
    "[{d}, {s}, {t}]",
    "{d} {s} {t}",
    "{d}: {s} -> {t}",
    "{k}. {s} -> {t}",
    "{k},{d},{s},{t}",
    "[{k}] disk {d}: {s} => {t}",
    "{s} -> {t} (disk {d})",
    "{s} -> {t} (step {k})",
    "Step {k} -> {s} -> {t}",
    "move({d}, {s}, {t})",
    "Move {d} from {s} to {t}",
    "Move disk {d} from rod {s} to rod {t}",
    "Move disk {d} to {t} from {s}",
    "Move a disk from post {s} to post {t}",
    "Move 1 disk from {s} to {t}",
    "Move top disk from pole {s} to pole {t}.",
    "Move disk {d} from source {s} to destination {t}",
    "Move disk {d} from {s} to {t} using {v}",
    "Move disk {d} from {s} via {v} to {t}",
    "Move #{k}: Disk {d} moved from tower {s} to tower {t}!",
    "Step {k}: Move disk {d} from peg {s} to peg {t}",
    "Take the disk off {s} and put it on {t}",
    "Going to move disk {d} from {s} to {t}",
    "\x1b[32mMove disk {d}\x1b[0m from \x1b[1;31m{s}\x1b[0m to {t}",
    '{{"disk": {d}, "from": "{s}", "to": "{t}"}}',
    '{{"to": "{t}", "from": "{s}"}}',
    '{{"target": "{t}", "source": "{s}", "step": {k}}}',
    "Move(disk={d}, source='{s}', target='{t}')",
    "将圆盘 {d} 从 {s} 移到 {t}",
    "第{k}步:把{d}号盘子从{s}移动到{t}",
    "第 {k} 次移动：{d} 号圆盘，{s}－－＞{t}",
    "把第{d}个盘子由{s}柱搬至{t}柱",
    "{s}柱 移到 {t}柱",
    "Mover el disco {d} desde {s} hasta {t}",
]
NAMINGS = [
    "ABC",
    "abc",
    "XYZ",
    "123",
    "012",
    "LMR",
    ("left", "middle", "right"),
    "左中右",
    "甲乙丙",
]
ROLES = [("START", "HELPER", "END"), ("src", "aux", "dst"), "SAD"]
TITLES = [
    "Tower of Hanoi",
    "Enter the number of disks: {n}",
    "Taking {n} disks from A to C:",
    "=====",
]
FOOTERS = [
    "Total moves: {total}",
    "{total}",
    "Done.",
    "Press any key to continue . . .",
    "共移动{total}次",
]


def write(moves, shape="{s} -> {t}", names="ABC", number=int):
    """Return a line for each move. `names` are the pegs' names, and `number` renumbers a disk."""
    name = dict(zip("ABC", names, strict=True))
    return [
        shape.format(k=k, d=number(d), s=name[s], t=name[t], v=name[min(set("ABC") - {s, t})])
        for k, (d, s, t) in enumerate(moves, 1)
    ]


class Gist(NamedTuple):
    """These are the fields of a verdict that most tests compare."""

    verdict: str
    disks: int | None
    goal: str | None
    moves: int | None
    move: int | None


def gist(source, **flags):
    verdict = check(source, **flags)
    return Gist(verdict.verdict, verdict.disks, verdict.goal, verdict.moves, verdict.move)


OPTIMAL = Gist("optimal", disks=3, goal="CCC", moves=7, move=None)
THREE = oracle.textbook(3)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("names", NAMINGS + ROLES, ids="-".join)
def test_shapes_and_names(shape, names):
    assert gist(write(THREE, shape, names)) == OPTIMAL


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("disks", [1, 2, pytest.param(11, marks=pytest.mark.slow)])
def test_shapes_at_other_sizes(shape, disks):
    moves = oracle.textbook(disks)
    verdict = check(write(moves, shape))
    assert verdict.verdict == "optimal"
    assert verdict.disks == disks
    assert verdict.goal == "C" * disks
    assert verdict.moves == len(moves)
    assert verdict.move is None


def with_board(moves):
    towers = {"A": [3, 2, 1], "B": [], "C": []}
    for disk, source, target in moves:
        towers[target].append(towers[source].pop())
        yield f"Move disk {disk} from {source} to {target}", towers


LAYOUTS = {
    "commas": ", ".join(write(THREE, "{s}→{t}")),
    "spaces": " ".join(write(THREE, "{s}->{t}")),
    "spaced arrows": " ".join(write(THREE)),
    "glued": "".join(write(THREE, "{s}->{t}")),
    "letter pairs": " ".join(write(THREE, "{s}{t}")),
    "sentences": " ".join(write(THREE, "Move disk {d} from {s} to {t}.")),
    "glued sentences": "".join(write(THREE, "Move disk {d} from {s} to {t}")),
    "steps": "; ".join(write(THREE, "Step {k}: {s} to {t}")),
    "titled line": "Moves: " + ", ".join(write(THREE)),
    "tuples": str([move[1:] for move in THREE]),
    "triples": "moves = [" + ", ".join(write(THREE, "[{d}, {s}, {t}]", "012")) + "]",
    "strings": str(write(THREE)),
    "json": json.dumps([{"disk": d, "from": s, "to": t} for d, s, t in THREE]),
    "wrapped json": json.dumps({"moves": [{"from": s, "to": t} for _, s, t in THREE]}),
    "pretty json": json.dumps([{"to": t, "from": s} for _, s, t in THREE], indent=2),
    "pretty arrays": json.dumps(THREE, indent=1),
    "pretty strings": json.dumps(write(THREE), indent=1),
    "csv": "\r\n".join(["Step,To,From", *write(THREE, "{k},{t},{s}"), ",,"]),
    "numeric csv": "\n".join(["from;to;disk", *write(THREE, "{s};{t};{d}", "123")]),
    "empty column": "\n".join(["to,from,notes", *write(THREE, "{t},{s},")]),
    "csv cells": "\n".join(write(THREE, '"{s} -> {t}",,')),
    "table": "\n".join(
        ["| Disk | From | To |", "|---|---|---|", *write(THREE, "| {d} | {s} | {t} |")]
    ),
    "count first": "\n".join(["7", *write(THREE, "{s} {t}", "123")]),
    "blank lines": "\n\n".join(write(THREE)),
    "old mac": "\r".join(write(THREE)),
    "full width": "\n".join(write(THREE, "{d}：{s}　→　{t}", "ＡＢＣ", lambda d: "０１２３"[d])),
    "prompt": "Enter number of disks: " + "\n".join(write(THREE)),
    "chinese prompt": "要几个盘子：" + "\n".join(write(THREE, "把{d}号盘子从{s}移到{t}")),
    "title like a move": "\n".join(
        ["Taking 3 disks from A to C:", *write(THREE, "Disk {d} from {s} to {t}")]
    ),
    "chinese title": "\n".join(["将3个盘子从A移到C", *write(THREE, "将{d}号盘子从{s}移到{t}")]),
    "two print lines": "\n".join(
        f"Move disk 1 from rod {s} to rod {t}" if d == 1 else f"Move disk {d} from {s} to {t}"
        for d, s, t in THREE
    ),
    "boards between": "\n".join(
        f"{move}\nA: {b['A']}\nB: {b['B']}\nC: {b['C']}\n-----" for move, b in with_board(THREE)
    ),
    "boards beside": "\n".join(f"{move}  {list(b.values())}" for move, b in with_board(THREE)),
    "disks from 0": "\n".join(write(THREE, "disk {d} {s}->{t}", number=lambda d: d - 1)),
    "largest is 1": "\n".join(write(THREE, "disk {d} {s}->{t}", number=lambda d: 4 - d)),
    "largest is 0": "\n".join(write(THREE, "disk {d} {s}->{t}", number=lambda d: 3 - d)),
    "numbered pegs": "\n".join(write(THREE, "Move disk {d} from T{s} to T{t}", "123")),
    "widths": "\n".join(
        write(THREE, "Move disk of size {d} from {s} to {t}", number=lambda d: 2 * d - 1)
    ),
    "lettered disks": "\n".join(
        write(THREE, "disk {d} from {s} to {t}", "123", " xyz".__getitem__)
    ),
    "no spaces": "\n".join(write(THREE, "Move disk{d}from{s}to{t}")),
    "roles in a title": "\n".join(
        ["Source: A, Spare: B, Target: C", "Goal: A -> C", *write(THREE)]
    ),
    "a name": "\n".join(["Name: A. Student, Section B", *write(THREE)]),
    "prolog": "X = [" + ",".join(write(THREE, "move({s},{t})", "abc")) + "].",
    "scala": "List(" + ", ".join(write(THREE, "({s},{t})")) + ")",
    "count and list": f"7 {THREE}",
    "bare boards": "\n".join(
        "\n".join([move, *(f"Peg {peg}: {' '.join(map(str, board[peg]))}" for peg in "ABC")])
        for move, board in with_board(THREE)
    ),
    "one disk at a time": "\n".join(write(THREE, "移动1个盘子：从{s}到{t}")),
    "a prompt that asks nothing": "Disks: " + "\n".join(write(THREE)),
    "a prompt and bare pairs": "Disks: " + "\n".join(write(THREE, "{s} {t}", "123")),
    "a prompt in Spanish": "Discos: " + "\n".join(write(THREE, "de la torre {s} a la torre {t}")),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(layout):
    assert gist(LAYOUTS[layout]) == OPTIMAL


def judged_by_oracle(moves, disks):
    """Return the right verdict on the moves, and the number of the illegal move or None."""
    position = "A" * disks
    for number, (disk, source, target) in enumerate(moves, 1):
        if position.find(source) + 1 != disk or not oracle.play(position, source, target):
            return "illegal", number
        position = oracle.play(position, source, target)
    if position != "C" * disks:
        return "unfinished", None
    return ("optimal" if len(moves) == 2**disks - 1 else "solved"), None


def plant_fault(moves, disks, random):
    """Return the moves with one random change, or now and then with none."""
    at = random.randrange(2, len(moves) - 1)
    disk, source, target = moves[at]
    changed = random.choice(
        [
            moves,
            moves[:at],
            moves[:at] + moves[at + 1 :],
            [*moves[:at], (disk, target, source), *moves[at + 1 :]],
            [*moves[:at], (disk, source, source), *moves[at + 1 :]],
            [*moves[: at + 1], *moves[at:]],
            [*moves[: at + 1], (disk, target, source), *moves[at:]],
        ]
    )
    # Name the disk that is really on top, so that only the pegs can be at fault.
    position, named = "A" * disks, []
    for disk, source, target in changed:
        named.append((position.find(source) + 1 or disk, source, target))
        position = oracle.play(position, source, target) or position
    return named


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(10))
def test_a_verdict_is_right_or_a_refusal(seed):
    random = Random(seed)
    refusals = 0
    for _ in range(100):
        disks = random.randint(3, 5)
        moves = plant_fault(oracle.textbook(disks), disks, random)
        number = random.choice([int, lambda d: d - 1, lambda d, n=disks: n + 1 - d])
        lines = write(moves, random.choice(SHAPES), random.choice(NAMINGS + ROLES), number)
        text = random.choice(["\n"] * 4 + ["\r\n", "\n\n", "; ", ", ", " "]).join(lines)
        title = random.choice(["", *TITLES])
        footer = random.choice(["", *FOOTERS])
        text = f"{title.format(n=disks)}\n{text}\n{footer.format(total=len(moves))}"
        verdict = check(text, disks=disks, goal="C")
        if verdict.verdict == "unreadable":
            refusals += 1
        else:
            expected_verdict, expected_move = judged_by_oracle(moves, disks)
            assert verdict.verdict == expected_verdict, text
            assert verdict.move == expected_move, text
            assert verdict.moves == len(moves), text
    assert refusals < 15


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("damage", ["{first_third}?", "Segmentation fault", "?????"])
def test_a_broken_line_among_the_moves_is_never_skipped(shape, damage):
    lines = write(oracle.textbook(4), shape)
    lines[6] = damage.format(first_third=lines[6][: len(lines[6]) // 3 + 1])
    verdict = check(lines)
    assert verdict.verdict == "unreadable"
    assert verdict.line == 7


@pytest.mark.parametrize(
    "lines",
    [
        write(THREE, "Move disk {d} to {t}"),
        write(THREE, "Move disk {d} to peg {t}", "123"),
        write(THREE, "Move {d} to {t}", "123"),
        write(THREE, "{d}"),
        write(THREE, "{s} {v} {t}"),
        write(THREE, "{s} -> {v} -> {t}"),
        write(THREE, "{s} {t} {d}", "123"),
        write(THREE, "{s} <-> {t}"),
        write(THREE, "between {s} and {t}"),
        write(THREE, "{t} из {s}"),
        write(THREE, names=("red", "green", "blue")),
        write(THREE, names="QKW"),
        write(THREE, "Move disk {d} from {s} to {t}\n{s} -> {t}"),
        ["Hanoi with 3 disks: A -> C", *write(THREE)],
        write(THREE, "disk {d}: {s} -> {t}", number=lambda d: 10 * d),
        [*write(THREE), "C ->"],
        ("Hanoi " + "\n".join(write(THREE, "Move disk {d} from {s} to {t}"))).splitlines(),
        ["#N/A,1,A,C", *write(THREE, "{k},{d},{s},{t}")[1:]],
        ["NaN,1,3", *write(THREE, "{d},{s},{t}", "123")[1:]],
        ["Mxve disk 1 frxm A tx C", *write(THREE, "Move disk {d} from {s} to {t}")[1:]],
        [str(list(board.values())) for _, board in with_board(THREE)],
    ],
    ids=lambda lines: lines[0],
)
def test_a_doubt_is_refused(lines):
    assert check(lines).verdict == "unreadable"


@pytest.mark.parametrize("shape", ["Move disk 1 from {s} to {t}", "把1号盘从{s}移到{t}"])
def test_a_disk_that_never_changes_is_still_named(shape):
    verdict = check(write(THREE, shape))
    assert verdict.verdict == "illegal"
    assert verdict.move == 2


def test_a_reversed_print_line_is_not_mended():
    verdict = check(write(THREE, "{t} -> {s}"))
    assert verdict.verdict == "illegal"
    assert verdict.move == 1


def test_either_goal_is_right_unless_something_fixes_it():
    to_b = oracle.textbook(3, "A", "C", "B")
    verdict = check(write(to_b))
    assert verdict.verdict == "optimal"
    assert verdict.disks == 3
    assert verdict.goal == "BBB"
    assert verdict.moves == 7
    assert verdict.move is None
    assert check(write(to_b), goal="C").verdict == "unfinished"
    verdict = check(write(to_b, names=ROLES[0]))
    assert verdict.verdict == "unfinished"
    assert verdict.disks == 3
    assert verdict.goal == "CCC"


def test_extra_moves_and_the_first_wasted():
    verdict = check(["Title", *write([*THREE[:4], (1, "B", "C"), (1, "C", "A"), *THREE[5:]])])
    assert verdict.verdict == "solved"
    assert verdict.first_wasted == 5
    assert verdict.ignored_lines == (1,)
    assert "1 extra move. The first wasted move is move 5 (line 6)" in verdict.message


def test_a_wrongly_named_disk_is_a_fault():
    lines = write([*THREE[:3], (2, "A", "C"), *THREE[4:]], "Move disk {d} from {s} to {t}")
    verdict = check(lines)
    assert verdict.verdict == "illegal"
    assert verdict.move == 4
    assert "the top disk on A is disk 3" in verdict.message


def test_digits_that_are_no_numbers_do_not_shift_the_step():
    lines = write(oracle.textbook(11), "0.25s disk {d}: {s} -> {t} (step {k})", "123")
    verdict = check(lines)
    assert verdict.verdict == "optimal"
    assert verdict.disks == 11


def test_a_missing_base_case_is_at_fault_from_the_first_move():
    lines = write([move for move in THREE if move[0] > 1], "Move disk {d} from {s} to {t}")
    verdict = check(lines)
    assert verdict.verdict == "illegal"
    assert verdict.move == 1


def test_a_lone_move_behind_a_prompt():
    verdict = check("Enter the number of disks: Move disk 1 from A to C")
    assert verdict.verdict == "optimal"
    assert verdict.disks == 1
    assert verdict.goal == "C"
    assert verdict.moves == 1
    assert verdict.move is None


def test_another_start_is_suggested_but_not_assumed():
    lines = write(oracle.textbook(3, "B", "A", "C"))
    assert "add --start B" in check(lines).message
    assert gist(lines, start="B") == OPTIMAL


@pytest.mark.parametrize(
    "title", ["每次只能移动1个盘子", "Towers: 4 Disks: 3", "Disks (max 20 disks)"]
)
def test_no_false_warning(title):
    assert "speaks of" not in check([title, *write(THREE), "With 64 disks it takes ages"]).message


def test_a_title_that_disagrees_is_reported():
    message = check(
        ["Moving 4 disks from A to C:", *write(oracle.textbook(3, "A", "C", "B"))]
    ).message
    assert "speaks of 4 disks" in message
    assert "names C as the goal" in message


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"", "empty"),
        ("\n \n", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (iter(lambda: b"x" * 2**20, None), "64 MiB"),
        (iter(lambda: "", None), "in a row"),
        (iter(lambda: "y", None), "No moves"),
    ],
    ids=["empty", "blank", "binary", "endless line", "endless blanks", "endless text"],
)
def test_refusals(source, cause):
    assert cause in check(source).message


def test_bad_arguments_raise():
    with pytest.raises(PuzzleError):
        check("A -> C", goal="X")


@pytest.mark.slow
def test_it_streams():
    block = "\n".join([*write(oracle.textbook(12)), *write(oracle.textbook(12, "C", "B", "A")), ""])
    check(2 * block.encode())  # This loads chardet, whose tables are not to be measured.
    tracemalloc.start()
    verdict = check(block.encode() for _ in range(120))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert verdict.verdict == "unfinished"
    assert verdict.moves == 982_800
    assert verdict.remaining == 4095
    assert peak < 10_000_000


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(5))
def test_arbitrary_bytes_get_a_verdict_free_of_control_codes(seed):
    random = Random(seed)
    samples = [text.encode() for text in LAYOUTS.values()]
    for _ in range(300):
        data = bytearray(random.choice(samples))
        for _ in range(random.randint(1, 6)):
            at = random.randrange(len(data))
            other = random.choice(samples)
            data[at : at + random.randint(0, 3)] = random.choice(
                [random.randbytes(2), other[at : at + 9]]
            )
        assert check(bytes(data)).message.replace("\n", "").isprintable()


def test_indented_json_keeps_its_line_numbers_across_blocks():
    moves = [{"from": s, "to": t} for _, s, t in oracle.textbook(12)]
    moves[4000]["to"] = moves[4000]["from"]
    verdict = check(json.dumps(moves, indent=2))
    assert verdict.move == 4001
    assert verdict.line == 16003
    assert verdict.moves == 4095


def test_an_early_stop_is_reported_even_if_the_verdict_is_about_an_earlier_run() -> None:
    endless_run = "A -> B\n" * 1_000_000
    start = "With 1 disk:\nA -> C\nWith 2 disks:\nA -> C\nA -> C\nWith 3 disks:\n"
    verdict = check(start + endless_run)
    assert verdict.message.startswith("Run 2 of 3")
    assert "Stopped reading after" in verdict.message
    assert verdict.moves == 2


def test_names_that_only_spell_a_piece_of_the_alphabet_are_not_consecutive_letters():
    assert letters_for_peg_names(["a", "bc", "d"]) == {}
