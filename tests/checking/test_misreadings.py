"""These tests try outputs that are easy to misread, and the flags that make them readable."""

from itertools import count
from random import Random

import oracle
import pytest
from checking.test_checker import (
    FOOTERS,
    NAMINGS,
    OPTIMAL,
    ROLES,
    SHAPES,
    THREE,
    TITLES,
    gist,
    judged_by_oracle,
    plant_fault,
    write,
)

from hanoi.core import FOUR_PEGS, PuzzleError, check

NAMED = "Move disk {d} from {s} to {t}"
FOREIGN = [
    "Lleva disco {d} desde torre {s} a torre {t}",
    "Mover disco {d} desde {s} a {t}",
    "Sposta il disco {d} da {s} a {t}",
    "Mueve de {s} a {t}",
    "Déplacer le disque {d} de {s} à {t}",
    "Scheibe {d} nach {t} von {s}",
    "Przenieś krążek {d} z {s} na {t}",
    "Переложить диск {d} с {s} на {t}",
    "円盤{d}を{s}から{t}へ移動",
    "Mova o disco {d} da haste {s} para a haste {t}",
    "mover disco de {s} a {t}",
    "Disk {d}, {s} çubuğundan {t} çubuğuna taşındı",
    "{d}번 원판을 {s}에서 {t}로 이동",
    "{k}: {s} über {v} nach {t}",
]
TRACEBACK = [
    "Traceback (most recent call last):",
    '  File "mine.py", line 7, in <module>',
    "    print('Move disk 1 from A to C')",
    "    ^^^^^^",
    "NameError: name 'hanio' is not defined",
]
CRASHES = {
    "NameError": TRACEBACK,
    "SyntaxError": ['  File "a.py", line 4', "    print a", "    ^", "SyntaxError: Missing"],
    "EmptyStackException": [
        'Exception in thread "main" java.util.EmptyStackException',
        "\tat java.base/java.util.Stack.peek(Stack.java:101)",
    ],
    "FormatException": ["Unhandled exception. System.FormatException: no", "   at Hanoi.Main()"],
    "OverflowException": ["Unhandled Exception: System.OverflowException", "   at Hanoi.Main()"],
    "Segmentation fault": ["bash: line 1:  4242 Segmentation fault      (core dumped) ./a.out"],
    "ReferenceError": [
        "ReferenceError: k is not defined",
        "    at f (a.js:3)",
        "",
        "Node.js v20.1",
    ],
    "Assertion": ["a.out: hanoi.c:9: move: Assertion `top > 0' failed."],
}


def boards(moves, disks):
    towers = {"A": list(range(disks, 0, -1)), "B": [], "C": []}
    for _, source, target in moves:
        if towers[source]:
            towers[target].append(towers[source].pop())
        yield {peg: list(tower) for peg, tower in towers.items()}


@pytest.mark.parametrize(
    "text",
    [
        "[]\n[]\n[3, 2, 1]",
        "[] [] [3, 2, 1]",
        "[]\n[]\n[1, 2]",
        "3 2 1",
        "[1, 2, 3]",
        "Peg 3: [2, 1]",
        "Schritt\nT1 T2 T3\n" * 7,
        "0 0 0\n2 0 0\n3 0 1\n0 0 0\n0 0 0\n3 2 1",
        "\n".join(write(THREE, "Mover disco {d} a {t}")),
        "\n".join(write(THREE, "{s} przez {v} -> {t}")),
        "\n".join(write(THREE, names="SRT")),
        "\n".join([*write(THREE, NAMED), "Last: move disk 3 from C to B, done"]),
        "\n".join([*write(THREE)[:-1], "Last: A -> C, all done"]),
        "A -> B (1 stays)\nA -> C (0 stays)\nB -> C (0 stays)\nC -> B (1 stays)",
    ],
)
def test_what_is_not_surely_a_list_of_moves_is_refused(text):
    assert check(text).verdict == "unreadable"


@pytest.mark.parametrize("names", ["012", "ABC"])
@pytest.mark.parametrize(
    "form", [" : {lists}", " {A} {B} {C}", "  {named}", " | A: {A} B: {B} C: {C}"]
)
def test_a_board_beside_a_move_is_no_move(names, form):
    moves = oracle.textbook(5)
    lines = write(moves, "Disk goes from {s} to {t}", names)
    beside = [form.format(lists=[*b.values()], named=b, **b) for b in boards(moves, 5)]
    verdict = check([*map(str.__add__, lines, beside)])
    assert verdict.verdict == "optimal"
    assert verdict.disks == 5
    assert verdict.goal == "CCCCC"
    assert verdict.moves == 31
    assert verdict.move is None


def test_letters_that_may_be_roles():
    assert gist(write(THREE, names="RST")) == OPTIMAL
    assert check(write(THREE, names="SET")).verdict == "optimal"
    assert check(write(THREE, names="STE")).verdict == "optimal"
    assert "--pegs" in check(write(THREE, names="SET"), goal="C").message
    assert gist(write(THREE, names="SET"), goal="C", pegs="S,E,T") == OPTIMAL


@pytest.mark.parametrize("shape", FOREIGN[:-1])
@pytest.mark.parametrize("names", ["ABC", "123", "XYZ"])
def test_unknown_words_are_read_in_the_order_written(shape, names):
    assert gist(write(THREE, shape, names)) == OPTIMAL
    wrong = [*THREE[:3], (3, "C", "A"), *THREE[4:]]
    verdict = check(write(wrong, shape, names), disks=3)
    assert verdict.verdict in ("illegal", "unreadable")
    assert verdict.move == (4 if verdict.verdict == "illegal" else None)


def test_the_order_written_is_owned_up_to():
    assert "in the order written" in check(write(THREE, "van {s} naar {t}")).message


@pytest.mark.parametrize("shape", ["{t} へ {s} から円盤{d}", "naar {t} gaat de schijf van {s}"])
def test_an_order_that_fails_at_once_is_refused_and_never_turned_round(shape):
    assert check(write(THREE, shape)).verdict == "unreadable"


@pytest.mark.parametrize(
    "board",
    [
        "Torre {peg} tiene {tower}",
        "Torre {number} tiene {height} discos",
        "izquierda {a} centro {b} derecha {c}",
        "Paso {k} quedan {a}",
        "poste {number} arriba {top}",
    ],
)
@pytest.mark.parametrize("disks", [2, 3, 4])
def test_boards_in_unknown_words_are_never_called_illegal(board, disks):
    lines = []
    for k, towers in enumerate(boards(oracle.textbook(disks), disks), 1):
        heights = dict(zip("abc", map(len, towers.values()), strict=True))
        rows = (
            board.format(
                k=k, peg=peg, number=n, tower=t, height=len(t), top=min(t, default=0), **heights
            )
            for n, (peg, t) in enumerate(towers.items(), 1)
        )
        lines += dict.fromkeys(rows)
    assert check(lines).verdict == "unreadable"


@pytest.mark.parametrize("shape", FOREIGN[:-1])
@pytest.mark.parametrize("names", [("rot", "grün", "blau"), ("I", "II", "III")])
def test_a_refusal_names_the_two_flags_that_settle_it(shape, names):
    lines = write(oracle.textbook(4), shape, names)
    refusal = check(lines)
    assert refusal.verdict == "unreadable"
    assert "--pattern" in refusal.message
    assert "--pegs" in refusal.message
    pattern = shape.format(d="{disk}", s="{from}", t="{to}")
    assert check(lines, goal="C", pattern=pattern, pegs=names).verdict == "optimal"


def test_a_pattern_is_plain_text_found_anywhere():
    line = " ".join(write(THREE, "({s}.*{t})"))
    assert gist(["Welcome", f"so: {line} end", "A -> B"], pattern="({from}.*{to})") == OPTIMAL
    assert (
        gist(["Welcome to Hanoi", *write(THREE, "{s} to {t}")], pattern="{from} to {to}") == OPTIMAL
    )
    assert gist(write(THREE, "从{s}柱挪去{t}上"), pattern="从{from}柱挪去{to}") == OPTIMAL
    assert gist(write(THREE, "{t} < {s}"), pattern="{to} < {from}") == OPTIMAL
    assert "No line matches" in check("A -> C", pattern="{from} to {to}").message


@pytest.mark.parametrize("pattern", [None, "{from} -> {to}"])
@pytest.mark.parametrize(
    "names",
    [("red", "green", "blue"), "CBA", "312", ("Turm eins", "Turm zwei", "Ziel"), "红绿蓝"],
    ids="".join,
)
def test_pegs_give_the_order(pattern, names):
    lines = write(THREE, names=names)
    assert gist(lines, pegs=list(names), pattern=pattern, goal="C") == OPTIMAL
    lines[3] = f"{names[0]} -> purple"
    assert check(lines, pegs=",".join(names), pattern=pattern).verdict == "unreadable"


@pytest.mark.parametrize(
    "given",
    [{"pattern": "{from}"}, {"pattern": "{from}{to}{to}"}, {"pegs": "a,b"}, {"pegs": "a,b,A"}],
)
def test_a_pattern_or_pegs_that_make_no_sense(given):
    with pytest.raises(PuzzleError):
        check("A -> C", **given)


@pytest.mark.parametrize("names", ["ABCD", "1234", "0123"])
def test_a_fourth_peg_is_told_of_its_flag(names):
    lines = [f"{names[int(a)]} -> {names[int(b)]}" for a, b in ("01", "02", "03", "23", "13")]
    assert "--rules four-pegs" in check(lines).message
    assert check(lines, rules=FOUR_PEGS).verdict == "optimal"


def runs(*sizes, shape="{s} -> {t}", between="", join="\n"):
    texts = [
        join.join(write(oracle.textbook(size) if isinstance(size, int) else size, shape))
        for size in sizes
    ]
    titles = [between.format(n=len(text.split(join)).bit_length()) for text in texts]
    return "".join(f"{title}\n{text}\n" for title, text in zip(titles, texts, strict=True))


@pytest.mark.parametrize(
    "layout",
    [
        {},
        {"join": ", "},
        {"join": "\n\n", "between": "\n\n"},
        {"between": "== {n} disks ==", "shape": NAMED},
        {"between": "-----"},
        {"between": "# next"},
        {"between": "Moving {n} disks from A to C:", "shape": NAMED},
    ],
)
def test_several_runs(layout):
    verdict = check(runs(1, 2, 3, 3, **layout))
    assert verdict.verdict == "optimal"
    assert verdict.disks == 1
    assert verdict.goal == "C"
    assert verdict.moves == 1
    assert verdict.move is None
    assert gist(runs(2, 3, 4, **layout), disks=3) == OPTIMAL
    assert check(runs(2, 4, **layout), disks=3).verdict == "unreadable"
    wrong = [*THREE[:3], (3, "A", "B"), *THREE[4:]]
    verdict = check(runs(2, wrong, 4, wrong, **layout))
    assert verdict.verdict == "illegal"
    assert verdict.move == 4
    assert verdict.moves == 7
    assert verdict.message.startswith("Run 2 of 4: Illegal at move 4")
    assert "Run 3, 4 disks: Optimal" in verdict.message


def test_a_list_that_is_legal_as_a_whole_is_one_run():
    lines = write(THREE)
    assert gist([*lines[:3], "", lines[3], "", *lines[4:]]) == OPTIMAL


def test_a_separator_between_all_moves_is_no_break():
    verdict = check("\n\n".join(write(oracle.textbook(1) + oracle.textbook(2))))
    assert verdict.verdict == "illegal"
    assert verdict.move == 3


def test_long_runs_are_each_read_to_their_end():
    verdict = check(runs(12, 13, 11, join="\n\n", between="\n\n"), disks=13)
    assert verdict.verdict == "optimal"
    assert verdict.moves == 8191


@pytest.mark.parametrize("error", CRASHES)
@pytest.mark.parametrize(
    ("moves", "expected"), [(THREE, "unfinished"), (THREE[1:], "illegal"), ([], "unreadable")]
)
def test_a_crash_is_never_a_success(error, moves, expected):
    verdict = check([*write(moves, NAMED), *CRASHES[error]])
    assert verdict.verdict == expected
    assert verdict.diagnosis == "crash"
    assert error in verdict.message


@pytest.mark.parametrize(("last", "moves"), [("Move disk 1 fr", 6), ("Move disk 1 from A to C", 7)])
def test_a_crash_in_the_middle_of_a_line(last, moves):
    verdict = check([*write(THREE[:6], NAMED), last + "Segmentation fault"])
    assert verdict.verdict == "unfinished"
    assert verdict.moves == moves


def test_endless_recursion_points_at_the_base_case():
    verdict = check('Exception in thread "main" java.lang.StackOverflowError\n\tat Main.move')
    assert verdict.verdict == "unreadable"
    assert verdict.diagnosis == "base-case"


@pytest.mark.parametrize(
    "source",
    [
        "def hanoi(n, a, b, c):\n    print(a, '->', c)",
        "\n".join(write(THREE, "print('{s} -> {t}')")),
        '#include <stdio.h>\nint main() { puts("A -> C"); }',
        "public class Main {\n}",
    ],
)
def test_source_code_is_sent_to_mark(source):
    verdict = check(source)
    assert verdict.verdict == "unreadable"
    assert "hanoi mark" in verdict.message


@pytest.mark.parametrize("line", ["# --start C", "# --goal A", "# --start CCCCA", "# --scramble 1"])
def test_a_list_cannot_make_its_task_easier(line):
    assert check(line, disks=5).verdict == "unreadable"


def test_a_copied_game_still_reads_with_flags():
    text = "\n".join(["# --disks 3 --rules classic --start A --goal C", *write(THREE)])
    assert gist(text, disks=3, goal="C") == OPTIMAL
    assert gist(text, start="A") == OPTIMAL


def test_messages_use_the_programs_own_names_and_numbers():
    moves = [(1, "A", "B"), (1, "B", "C"), (2, "A", "C")]
    verdict = check(write(moves, NAMED, ("Left", "Middle", "Right"), lambda d: d - 1), goal="C")
    assert "Disk 1 is larger than disk 0" in verdict.message
    assert "from Left to Right" in verdict.message
    assert verdict.verdict == "illegal"
    assert verdict.first_wasted == 2
    assert "Peg 2 is empty" in check("0 -> 1\n2 -> 1").message


@pytest.mark.parametrize(
    "shape",
    [
        "Step {k:,}: {s} -> {t}",
        "第{k:,}步：{d}号盘 {s} -> {t}",
        "2026-12-25 09:30:{d:02},{d:03} INFO {s} -> {t}",
        "[09:{d:02}:00] Step {k}: disk {d} {s} -> {t}",
        "{s} -> {t} ({d} ms)",
    ],
)
def test_counters_and_clocks_are_no_part_of_a_move(shape):
    verdict = check(write(oracle.textbook(11), shape, "123"))
    assert verdict.verdict == "optimal"
    assert verdict.disks == 11
    assert verdict.goal == "C" * 11
    assert verdict.moves == 2047


@pytest.mark.parametrize("log_lines", [595, 599, 700, pytest.param(3000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("shape", ["{s} -> {t}", "{s} {t}"])
def test_a_long_log_before_the_moves(log_lines, shape):
    log = [f"INFO loaded module {k} of {log_lines}" for k in range(log_lines)]
    assert gist([*log, *write(THREE, shape)]) == OPTIMAL


def test_boards_between_many_moves_are_all_counted():
    moves = oracle.textbook(11)
    drawn = ([f"{peg}: {tower}" for peg, tower in board.items()] for board in boards(moves, 11))
    lines = [text for move, rows in zip(write(moves), drawn, strict=True) for text in (move, *rows)]
    lines[4 * 2000] = "A -> A"
    verdict = check(lines)
    assert verdict.verdict == "illegal"
    assert verdict.move == 2001
    assert verdict.line == 8001
    assert "(6,141)" in verdict.message


def test_it_stops_reading_after_a_fault():
    chunks = count()
    verdict = check(b"A -> B\n" * 1000 for _ in chunks)
    assert verdict.verdict == "illegal"
    assert verdict.move == 2
    assert verdict.moves is None
    assert next(chunks) < 1000


def cluttered(lines, moves, disks, random):
    """Return the lines as one text, with some of what programs print around their moves."""
    beside = random.choice(["", "", "", "  {lists}", " : {A} {B} {C}"])
    after = random.choice(
        [
            "",
            "",
            "\n",
            "\n{lists}",
            "\nA: {A}\nB: {B}\nC: {C}",
            "\n{A}\n{B}\n{C}",
            "\n1 2 3",
            "\n--",
        ]
    )
    before = random.choice(["", "", "", "12:00:{k:02} ", "[{k}] ", "  "])
    rows = []
    for k, (line, board) in enumerate(zip(lines, boards(moves, disks), strict=True)):
        values = {"k": k, "lists": [*board.values()], **board}
        rows.append(before.format(**values) + line + (beside + after).format(**values))
    title = random.choice(["", *TITLES]).format(n=disks)
    stacks = "\n".join(map(str, board.values()))
    footer = random.choice(["", stacks, *FOOTERS]).format(total=len(moves))
    return "\n".join([title, *rows, footer])


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_any_wording_and_clutter_gets_the_true_verdict_or_a_refusal(seed):
    random = Random(seed)
    verdicts = 0
    for _ in range(60):
        disks = random.randint(3, 4)
        moves = plant_fault(oracle.textbook(disks), disks, random)
        lines = write(moves, random.choice(SHAPES + FOREIGN), random.choice([*NAMINGS, "SET"]))
        text = cluttered(lines, moves, disks, random)
        expected_verdict, expected_move = judged_by_oracle(moves, disks)
        if random.random() < 0.15:
            text += "\n" + "\n".join(random.choice([*CRASHES.values()]))
            if expected_verdict != "illegal":
                expected_verdict = "unfinished"
        verdict = check(text, disks=disks, goal="C")
        if verdict.verdict != "unreadable":
            verdicts += 1
            assert verdict.verdict == expected_verdict, text
            assert verdict.move == expected_move, text
            assert verdict.moves == len(moves), text
    assert verdicts > 25


@pytest.mark.parametrize(
    ("shape", "names"), [("{s} -> {t}", "ABC"), (NAMED, "ABC"), ("{s} {t}", "123")]
)
def test_a_prompt_before_each_run_keeps_its_first_move(shape, names):
    one_run = "Enter number of disks: " + "\n".join(write(THREE, shape, names)) + "\n"
    verdict = check(one_run * 3)
    assert verdict.verdict == "optimal"
    assert "3 runs" in verdict.message


@pytest.mark.parametrize("prompt", ["Enter n (1-3): 3", "Enter number of disks (1-8): 3"])
def test_the_numbers_of_a_prompt_are_no_move(prompt):
    assert gist([prompt, *write(THREE, "{s} {t}", "123")]) == OPTIMAL


@pytest.mark.parametrize(
    "text",
    [
        "n = 2\nn = 1\nA -> B\nA -> C\nn = 1\nA -> C",
        "B << A\nC << A\nC << B",
    ],
)
def test_boards_and_traces_begin_no_run(text):
    verdict = check(text, disks=2)
    assert verdict.verdict == "unreadable" or verdict.move in (3, 4)


def test_an_error_that_the_program_outlives_is_no_crash():
    assert gist([*write(THREE), "ValueError: n must be positive", "Bye"]) == OPTIMAL
    assert check([*write(THREE), "ValueError: n must be positive"]).verdict == "unfinished"


def test_the_largest_disk_first_is_no_sign_of_counting_from_the_largest():
    verdict = check(write([(2, "A", "C"), (1, "A", "B"), (1, "B", "C")], NAMED))
    assert verdict.verdict == "illegal"
    assert verdict.move == 1


def test_a_lone_move_among_boards_needs_the_size():
    text = "A: [1]\nB: []\nC: []\n-\nA -> C\nA: []\nB: []\nC: [1]\n-"
    assert check(text).verdict == "unreadable"
    assert check(text, disks=1).verdict == "optimal"


def test_an_empty_peg_as_a_blank_line_begins_no_run():
    moves = [*THREE, (3, "A", "C")]
    rows = ["\n".join(" ".join(map(str, t)) for t in board.values()) for board in boards(moves, 3)]
    text = "\n".join(f"{move}\n{row}" for move, row in zip(write(moves), rows, strict=True))
    assert check(text, disks=3).verdict in ("unreadable", "illegal")


def test_a_step_number_in_brackets_is_no_stack():
    rows = (f"A: {b['A']}\nB: {b['B']}\nC: {b['C']}" for b in boards(THREE, 3))
    assert gist(map("{}\n{}".format, write(THREE, "[{k}] ({s}, {t})", ROLES[0]), rows)) == OPTIMAL


def test_a_rule_about_another_disk_than_the_named_one_says_so():
    message = check(write([*THREE[:2], (1, "B", "C")], NAMED)).message
    assert "Peg B has disk 2 on top, not disk 1. Disk 2 is larger than disk 1" in message


def test_a_pattern_finds_runs_on_a_line_each():
    text = runs(2, 3, join=", ").replace("\n\n", "\n")
    assert "each of the 2 runs" in check(text, pattern="{from} -> {to}").message


def test_a_spare_peg_after_the_move_is_no_part_of_it():
    assert gist(write(THREE, "{s} -> {t} ({v})")) == OPTIMAL


def test_an_empty_stack_does_not_hide_the_full_ones():
    rows = ("{A} {B} {C}\n{A}\n{B}\n{C}".format(**board) for board in boards(THREE, 3))
    assert check("\n".join(map("{} {}".format, write(THREE), rows))).ignored_lines[:3] == (2, 4, 6)


def test_a_list_cannot_choose_easier_rules_for_itself():
    text = "# --rules four-pegs\nA -> B\nA -> C\nA -> D\nC -> D\nB -> D"
    assert check(text).verdict == "optimal"
    assert check(text, disks=3, rules=FOUR_PEGS).verdict == "optimal"
    assert check(text, disks=3).verdict == "unreadable"
    assert "changes the puzzle" in check(text, disks=3).message


@pytest.mark.parametrize("goal", ["B", "BBB", "CBB"])
def test_a_list_cannot_choose_a_goal_near_the_given_start(goal):
    assert check(f"# --goal {goal}\nB -> C", start="BBB").verdict == "unreadable"
    assert check("# --goal CBB\nB -> C", start="BBB", goal="CBB").verdict == "optimal"


@pytest.mark.parametrize(
    "error",
    [
        ["ValueError: n must be positive"],
        ["java.util.InputMismatchException", "\tat Main.main(Main.java:9)", "\t... 2 more"],
    ],
)
def test_indented_moves_are_no_part_of_an_error_that_the_program_outlives(error):
    assert gist([*error, *write(THREE, "  {s} -> {t}")]) == OPTIMAL
    assert check([*write(THREE, "  {s} -> {t}"), *error]).diagnosis == "crash"


def test_a_damaged_first_move_is_refused_when_the_disk_comes_last():
    lines = write(THREE, "{s} to {t} disk {d}")
    verdict = check(["A tx C disk 1", *lines[1:]])
    assert verdict.verdict == "unreadable"
    assert verdict.line == 1


@pytest.mark.parametrize(
    "title",
    [
        "Disks: 1-20",
        "Disks: 1 - 20",
        "Number of disks: 1–10",
        "maximum 20 disks",
        "Max. number of disks: 20",
        "Works for up to 20 disks",
        "Use at least 2 disks, and no more than 20 disks",
        "Choose between 1 and 20 disks",
        "1 to 20 disks",
        "最多20个盘子",
    ],
)
def test_a_limit_is_not_the_size_of_the_tower(title):
    verdict = check([title, *write(THREE)])
    assert verdict.verdict == "optimal"
    assert "speaks of" not in verdict.message


@pytest.mark.parametrize(
    "title", ["Run 1 - 4 disks", "Disks: 4 - 15 moves", "Solving 4 disks (maximum 20 disks)"]
)
def test_a_size_beside_other_numbers_is_still_found(title):
    assert "speaks of 4 disks" in check([title, *write(THREE)]).message


@pytest.mark.parametrize("text", ["Welcome to a game of logic", "class 7b: Ann"])
def test_ordinary_words_are_neither_a_move_nor_source_code(text):
    verdict = check([text, *write(THREE, NAMED), text])
    assert verdict.verdict == "optimal"
    assert "as the goal" not in verdict.message


def solution(disks):
    return write(oracle.textbook(disks, "A", "B", "C"), NAMED)


def test_numbered_titles_are_not_a_trace():
    lines = []
    for number, disks in enumerate([2, 3, 4], 1):
        lines += [f"Test {number}: move {disks} disks from A to C", *solution(disks)]
    assert "each of the 3 runs" in check(lines).message


def test_a_crash_is_blamed_on_its_own_run_even_if_another_size_was_asked_for():
    lines = ["With 3 disks:", *solution(3), "With 4 disks:", *solution(4)[:9], "Segmentation fault"]
    verdict = check(lines, disks=3)
    assert verdict.verdict == "unfinished"
    assert verdict.message.startswith("Run 2 of 2: Unfinished: the program crashed after 9 moves.")
    assert "Run 1, 3 disks: Optimal" in verdict.message
