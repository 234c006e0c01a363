import json
from random import Random
from unittest.mock import patch

import oracle
import pygame
import pytest
from checking.test_checker import gist
from driver import hanoi

from hanoi.core import ADJACENT, CYCLIC, FOUR_PEGS, Board, IllegalMove, Puzzle, check, count, solve
from hanoi.core.rules import RULES
from hanoi.store.database import default_path
from hanoi.ui.state import Dialog

each_rule_set = pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
PUBLISHED = {
    "OEIS A007664": (FOUR_PEGS, "D", "1 3 5 9 13 17 25 33 41 49 65 81 97 113 129"),
    "OEIS A005665": (
        CYCLIC,
        "B",
        "1 5 15 43 119 327 895 2447 6687 18271 49919 136383 372607 1017983 2781183",
    ),
    "OEIS A005666": (
        CYCLIC,
        "C",
        "2 7 21 59 163 447 1223 3343 9135 24959 68191 186303 508991 1390591 3799167",
    ),
    "OEIS A024023": (
        ADJACENT,
        "C",
        "2 8 26 80 242 728 2186 6560 19682 59048 177146 531440 1594322 4782968 14348906",
    ),
}


def follow(puzzle):
    """Where the plan ends by the oracle's rules, and its length."""
    plan, position = solve(puzzle), puzzle.start
    for number, move in enumerate(plan, 1):
        assert position.index(move.source) + 1 == move.disk
        position = oracle.play(position, move.source, move.target, puzzle.rules.name)
        assert (plan.move(number), plan.position(number)) == (move, position)
    return position, plan.length


@each_rule_set
@pytest.mark.parametrize("disks", [1, 2, 3, 4])
def test_every_pair_of_positions_against_search(rules, disks):
    disks = min(disks, 3) if len(rules.pegs) == 4 else disks
    positions = oracle.positions(disks, rules.pegs)
    distances = {start: oracle.distances_from(start, rules.name) for start in positions}
    for goal in positions:
        for start in positions:
            puzzle = Puzzle(start, goal, rules)
            assert follow(puzzle) == (goal, distances[start][goal]) == (goal, count(puzzle))


@pytest.mark.parametrize("goal", ["DDDDDDD", "ABDCCAB"])
def test_a_table_with_large_disks_against_search(goal):
    for start, distance in oracle.distances_from(goal, "four-pegs").items():
        assert count(Puzzle(start, goal, FOUR_PEGS)) == distance


def test_the_largest_table_agrees_with_frame_stewart():
    assert follow(Puzzle("B" + "A" * 11, "D" * 12, FOUR_PEGS))[0] == "D" * 12
    first_steps = [count(Puzzle(peg + "A" * 11, "D" * 12, FOUR_PEGS)) for peg in "BCD"]
    assert min(first_steps) == 81 - 1


@pytest.mark.parametrize("source", PUBLISHED)
def test_published_sequences(source):
    rules, goal, terms = PUBLISHED[source]
    counts = [count(Puzzle("A" * n, goal * n, rules)) for n in range(1, 16)]
    assert counts == [*map(int, terms.split())]


def test_tall_towers_against_their_recurrences():
    best, one_step, two_steps = [0], 0, 0
    for n in range(1, 1001):
        best.append(min(2 * best[k] + 2 ** (n - k) - 1 for k in range(max(0, n - 60), n)))
        one_step, two_steps = 2 * two_steps + 1, 2 * two_steps + one_step + 2
    for n in *range(1, 100), 1000:
        assert count(Puzzle.tower(n, rules=FOUR_PEGS)) == best[n]
    assert follow(Puzzle.tower(30, rules=FOUR_PEGS)) == ("D" * 30, best[30])
    assert count(Puzzle.tower(1000, rules=ADJACENT)) == 3**1000 - 1
    assert count(Puzzle.tower(1000, rules=CYCLIC)) == two_steps


@each_rule_set
def test_the_board_refuses_what_the_oracle_refuses(rules):
    for position in oracle.positions(3, rules.pegs):
        for source, target in oracle.positions(2, rules.pegs):
            try:
                result = Board(position, rules).move(source, target).position
            except IllegalMove:
                result = None
            assert result == oracle.play(position, source, target, rules.name)


def test_a_seed_gives_the_same_puzzle_in_every_release():
    assert Puzzle.scrambled(7, 42) == Puzzle("CACCCCA", "CCCBAAC")
    assert Puzzle.scrambled(9, "class7", rules=FOUR_PEGS) == Puzzle(
        "DBDABDADB", "CDBADACBD", FOUR_PEGS
    )


@each_rule_set
def test_a_scramble_is_never_trivial(rules):
    for disks in 1, 2, 3, 6:
        assert all(count(Puzzle.scrambled(disks, seed, rules=rules)) >= disks for seed in range(60))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("count --start A1C", "“1”"),
        ("count --goal D", "the pegs are A, B, C"),
        ("count --start AB --goal CCC", "start has 2 disks, but the goal has 3"),
        ("count 4 --start ABC", "places 3 disks, not 4"),
        ("count 13 --rules four-pegs --scramble 1", "at most 12 disks"),
        ("--disks 13 --rules four-pegs", "at most 12 disks"),
        ("solve --scramble 1 --goal B", "--scramble"),
        ("solve --scramble a/b", "A seed is"),
        ("solve --start=", "one peg letter per disk"),
    ],
)
def test_a_bad_puzzle_is_told_its_fault(arguments, cause):
    result = hanoi(*arguments.split())
    assert result.returncode == 2
    assert cause in result.stderr


@pytest.mark.parametrize(
    "flags",
    [
        "--rules cyclic --disks 5 --goal b",
        "--rules adjacent --scramble 7 --disks 6",
        "--rules four-pegs --disks 15",
        "--rules four-pegs --start abdcab --goal C",
    ],
)
def test_solve_count_and_check_agree(flags):
    flags = flags.split()
    moves = hanoi("solve", *flags).stdout
    verdict = json.loads(hanoi("check", "--json", *flags, input=moves).stdout)
    assert (verdict["verdict"], verdict["moves"]) == ("optimal", int(hanoi("count", *flags).stdout))


def test_check_under_other_rules():
    assert "A → C is not allowed" in check("A -> C", rules=CYCLIC).message
    moves = [str(move) for move in solve(Puzzle.tower(15, rules=FOUR_PEGS))]
    assert gist(moves, rules=FOUR_PEGS)[:2] == ("optimal", 15)
    assert gist(moves[:-1], rules=FOUR_PEGS)[:2] == ("unfinished", 15)
    assert check(moves).verdict == "unreadable"


@each_rule_set
@pytest.mark.parametrize("scrambled", [False, True])
def test_everything_works_in_every_variant(open_game, rules, scrambled):
    ui, random = open_game(data=default_path()), Random(1)
    ui.click("variants", f"variant:{rules.name}")
    if scrambled:
        with patch("hanoi.play.session.os", urandom=random.randbytes):
            ui.click("variants", "variant:scrambled")
        assert f"Seed {ui.session.game.puzzle.seed}" in ui.words()
    puzzle = ui.session.game.puzzle
    assert (puzzle.rules, bool(puzzle.seed)) == (rules, scrambled)
    for _ in range(2):
        ui.drag(*random.choice(list(oracle.neighbours(ui.position, rules.name))))
    ui.press("u", "ctrl+c", "v", "enter", "ctrl+v")
    ui.close()

    ui = open_game(data=default_path())
    assert (ui.session.game.puzzle, ui.session.game.puzzle.seed) == (puzzle, puzzle.seed)
    assert ui.timeline.cursor == 1
    while left := oracle.distances_from(ui.position, rules.name)[puzzle.goal]:
        assert f"To go {left} " in ui.words()
        ui.press("h")
        ui.click(*ui.session.notice.move[1:])
    ui.settle()
    assert (ui.state.dialog, len(ui.writer.tables[puzzle])) == (Dialog.WIN, 1)
    ui.press("home", "s")
    ui.wait(20, frame=1)
    assert (ui.position, ui.timeline.cursor) == (puzzle.goal, count(puzzle))


def test_a_shared_seed_can_be_typed(ui):
    ui.press("v")
    ui.click("seed")
    ui.send(pygame.TEXTINPUT, text="42")
    ui.press("enter")
    assert ui.session.game.puzzle == Puzzle.scrambled(3, 42)


def test_a_refusal_explains_the_rule(open_game):
    ui = open_game(Puzzle.tower(3, rules=ADJACENT))
    ui.press("1", "3")
    assert "A → C is not allowed. Disks move only to a neighbouring peg" in ui.words()


@pytest.mark.parametrize("panel", ["recursion", "map"])
def test_a_panel_that_does_not_apply_says_so(open_game, panel):
    ui = open_game(Puzzle.tower(3, rules=CYCLIC), panel=panel)
    ui.play("AB")
    assert "for the classic rules" in ui.words()
    assert not ui.session.game.assists


def test_the_window_stays_alive_while_a_table_is_made(open_game):
    ui = open_game(Puzzle.scrambled(11, "fresh", rules=FOUR_PEGS))
    ui.drag(*next(iter(oracle.neighbours(ui.position, "four-pegs"))))
    ui.press("g", "esc", "n", "esc", "]", "h")
    assert (ui.timeline.cursor, ui.timeline.ready) == (1, False)
    while ui.session.working:
        ui.step()
    assert f"That leaves {ui.timeline.to_go - 1} moves" in ui.words()


def test_the_window_keeps_to_twelve_disks_on_four_pegs(open_game):
    ui = open_game(20)
    ui.click("variants", "variant:four-pegs")
    ui.press("+")
    assert (ui.position, "at most 12 disks" in ui.words()) == ("A" * 12, True)


def test_a_start_that_is_the_goal_earns_no_record(open_game):
    assert hanoi("count", "--goal", "A").stdout == "0\n"
    ui = open_game(Puzzle("AB", "AB"))
    ui.play("AC CA")
    ui.settle()
    assert (ui.state.dialog, ui.session.game.record) == (None, "")
