"""These tests check the hints, captions and nudges that the window shows."""

import oracle
import pytest

from hanoi.core import ADJACENT, FOUR_PEGS, Puzzle, solve


def routes(moves):
    return " ".join(source + target for _, source, target in moves)


def test_each_press_gives_one_step_more(open_game):
    ui = open_game(4)
    for words in (
        "Disk 4 must reach C, so disks 1 to 3 must wait on B.",
        "Disk 3 must reach B, so disks 1 and 2 must wait on C.",
        "Disk 2 must reach C, so disk 1 must wait on B.",
        "Move disk 1 from A to B.",
        "Move disk 1 from A to B.",
    ):
        ui.press("h")
        assert words in ui.words()
    ui.click("A")
    assert "Move disk 1" in ui.words()
    ui.click("B")
    assert ui.session.hint is None


@pytest.mark.parametrize("skip", [lambda ui: ui.click("offer"), lambda ui: ui.press("enter")])
def test_show_me_skips_to_the_move(open_game, skip):
    ui = open_game(64)
    ui.click("hint")
    skip(ui)
    assert "Move disk 1 from A to B." in ui.words()


def test_a_subgoal_stays_while_it_is_worked_on(open_game):
    ui, moves = open_game(5), list(solve(5))
    ui.press("h")
    ui.play(moves[:8])
    assert "must wait on B. Disk 4 is there already. Which must follow it?" in ui.words()
    ui.play(moves[8:15])
    assert ui.session.hint is None


def test_four_pegs_park_first_and_then_move_the_largest_disk(open_game):
    ui = open_game(Puzzle.tower(5, rules=FOUR_PEGS))
    ui.press("h")
    assert "First park disks 1 to 3 on B." in ui.words()
    ui.play("AD AC AB CB DB")
    ui.press("h")
    assert "Disk 5 goes to D, while the smaller ones wait on B and C." in ui.words()


def test_the_demo_says_what_it_is_doing(open_game):
    ui, captions = open_game(3), []
    ui.press("s")
    for _ in range(6):
        ui.wait(0.5)
        captions += [
            item.words for item in ui.drawn() if item.words.startswith(("Clear", "Moving"))
        ]
    assert captions == [
        *["Clearing 1–2 onto B"] * 3,
        "Moving disk 3 to C",
        "Clearing disk 1 onto A",
        "Moving disk 2 to C",
    ]


def test_going_round_in_circles_brings_one_offer(ui):
    ui.play("AB BC CA")
    assert ui.session.notice is None
    ui.play("AB BC CA")
    assert "Going round in circles?" in ui.words()
    assert ui.session.game.assists == set()
    ui.play("AB BC CA")
    ui.click("A", "offer")
    assert "Disk 3 must reach C" in ui.words()
    ui.play("AB BC CA " * 3)
    assert ui.session.notice is None


@pytest.mark.parametrize(("disks", "first"), [(3, "C"), (4, "B")])
def test_a_tower_on_the_wrong_peg_is_told_why(open_game, disks, first):
    ui = open_game(disks)
    ui.play(routes(oracle.textbook(disks, "A", "C", "B")))
    assert "Right method, wrong peg!" in ui.words()
    assert f"with {disks} disks, disk 1 must go to {first} first" in ui.words()
    assert oracle.textbook(disks)[0][2] == first


def test_a_tower_that_must_pass_by_b_is_not_on_the_wrong_peg(open_game):
    puzzle = Puzzle.tower(2, rules=ADJACENT)
    ui = open_game(puzzle)
    ui.play(list(solve(puzzle))[:4])
    assert ui.position == "BB"
    assert ui.session.notice is None
