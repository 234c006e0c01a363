"""These tests play the puzzle levels through real events, and compare them with brute force."""

from random import Random

import pytest
from cases import slow_except
from course import OPEN_GAPS, PASTED, PUZZLES, TYPED, best_way, enter, finish, turns

from hanoi.journey.course import LEVELS, level_named
from hanoi.language.catalogue import translate

ONE_OF_EACH_KIND = ["1.5", "2.4", "3.3", "3.4", "4.5", "5.2", "5.5", "6.3", "6.4"]


@pytest.fixture
def ui(open_game, path):
    return open_game(3, (800, 560), path, reduced_motion=True)


def stars(ui, id):
    return ui.navigator.store.progress.latest.level_stars.get(id, 0)


def test_the_course_has_the_designed_levels():
    assert sorted(level.id for level in LEVELS) == sorted([*PUZZLES, *OPEN_GAPS, *TYPED, *PASTED])


@pytest.mark.parametrize("id", slow_except(ONE_OF_EACH_KIND, PUZZLES))
def test_a_level_gives_three_stars_for_the_brute_force_minimum(ui, id):
    design, session = PUZZLES[id], enter(ui, id)
    minimum, routes = best_way(design)
    assert session.timeline.position == design.start
    assert minimum == design.minimum == session.timeline.minimum
    for number, route in enumerate(routes):
        assert not session.is_won
        if number % 3 == 0:
            ui.drag(*route)
        elif number % 3 == 1:
            ui.click(*route)
        else:
            ui.press(*route.lower())
        assert session.notice is None
    ui.wait(1, frame=0.5)
    assert ui.app.window.title == f"Tower of Hanoi – level {id} – move {minimum} – solved"
    assert stars(ui, id) == 3
    assert translate(level_named(id).lesson) in ui.words()


@pytest.mark.parametrize("id", ONE_OF_EACH_KIND)
def test_random_turns_undo_and_restart_respect_the_twist(ui, id):
    design, session, random = PUZZLES[id], enter(ui, id), Random(id)
    history = [(design.start, 0)]
    for _ in range(12):
        here, moves = history[-1]
        onward = [turn for turn in turns(design, here) if not turn[1].endswith(design.goal)]
        route, there, cost = random.choice(onward)
        ui.play(route)
        history.append((there, moves + cost))
        assert (session.timeline.position, session.timeline.cursor) == history[-1]
        is_wasteful = best_way(design, there)[0] + cost > best_way(design, here)[0]
        if len(set(there)) > 1:  # A whole tower on another peg has words of its own.
            assert (session.notice is not None) == (is_wasteful and id != "5.5")
    for expected in history[-2:5:-1]:
        ui.click("undo")
        assert (session.timeline.position, session.timeline.cursor) == expected
    ui.press("ctrl+y")
    assert (session.timeline.position, session.timeline.cursor) == history[7]
    ui.click("restart")
    assert (session.timeline.position, session.timeline.cursor) == history[0]


@pytest.mark.parametrize("id", ONE_OF_EACH_KIND)
def test_hints_lead_the_shortest_way_out_of_a_mistake(ui, id):
    design, session = PUZZLES[id], enter(ui, id)
    route, there, cost = max(turns(design, design.start), key=lambda t: best_way(design, t[1])[0])
    ui.play(route)
    while not session.is_won:
        ui.press("h")
        while not session.hint.is_next_move:
            ui.press("h")
        ui.play([session.hint.subgoal.move])
    assert session.timeline.cursor == cost + best_way(design, there)[0]
    assert stars(ui, id) in (1, 2)


@pytest.mark.parametrize(
    ("moves", "earned"),
    [
        ("AC AB CB AC BA BC AC", 3),
        ("AB BC AB CB AC BA BC AC", 2),
        ("AB BA " * 2 + "AC AB CB AC BA BC AC", 1),
    ],
)
def test_stars_follow_the_moves_and_the_best_stays(ui, moves, earned):
    enter(ui, "1.5")
    ui.play(moves)
    assert stars(ui, "1.5") == earned
    ui.wait(1, frame=0.5)
    ui.click("again")
    ui.play("AB BA " * 5 + "AC AB CB AC BA BC AC")
    assert ui.navigator.screen.session.stars_to_celebrate == 1
    assert stars(ui, "1.5") == earned


def test_a_wrong_step_is_met_with_what_it_did(ui):
    enter(ui, "1.2")
    ui.play("AC")
    assert "Now disk 1 is in the way: disk 2 needs C." in ui.words()


def test_only_disk_1_can_be_lifted_when_the_game_moves_the_others(ui):
    session = enter(ui, "5.1")
    ui.play("AC")
    ui.click("B")
    assert session.timeline.position == "CBA"
    assert session.held_peg is None
    assert "You move only disk 1." in ui.words()


def test_hidden_disks_show_in_hand_with_a_hint_and_at_the_end(ui):
    session = enter(ui, "5.4")

    def seen_after(seconds):
        ui.wait(seconds, frame=0.25)
        return [disk for disk in (1, 2, 3) if session.opacity(disk)]

    assert seen_after(1) == [1, 2, 3]
    ui.play("AC")
    assert seen_after(1) == []
    ui.press("a")
    assert seen_after(1) == [2]
    ui.press("c")
    assert seen_after(0.5) == []
    assert "hidden" in ui.controls.find("peg:A").label
    ui.press("h")
    assert seen_after(0.5) == [1, 2, 3]
    ui.press("esc")
    assert seen_after(3) == []
    ui.play("AB CB AC BA BC AC")
    assert seen_after(1) == [1, 2, 3]
    assert stars(ui, "5.4") == 2
    assert "You did not need to see them" not in ui.words()


@pytest.mark.parametrize("key", ["s", "space", "end", "n", "g", "v", "7", "+", "right"])
def test_no_key_of_play_solves_or_changes_a_level(ui, key):
    session = enter(ui, "1.5")
    ui.press(key)
    ui.wait(2, frame=0.5)
    assert session.timeline.position == "AAA"
    assert session.timeline.length == 0


def test_the_next_level_is_one_press_away_and_a_chapter_is_marked(ui):
    for id in "1.1", "1.2", "1.3", "1.4":
        finish(ui, id)
        assert "Chapter finished" not in ui.words()
    ui.press("enter")
    assert ui.navigator.screen.session.level.id == "1.5"
    finish(ui, "1.5")
    assert "Chapter finished: First steps! 15 of 15 stars." in ui.words()
    ui.click("next")
    assert ui.navigator.screen.session.level.id == "2.1"


@pytest.mark.parametrize(
    ("id", "moves"),
    [
        ("1.2", "AC AB CB"),
        ("3.1", "AC AB CB"),
        ("5.1", "AB BC CA AB"),
        ("5.4", "AB AC BC AB CA CB AB"),
    ],
)
def test_a_tower_on_the_wrong_peg_is_named_and_shown(ui, id, moves):
    session = enter(ui, id)
    ui.play(moves)
    ui.wait(0.5)
    assert "You built the tower, but on B. The flag is on C." in ui.words()
    assert session.opacity(1) == 1


@pytest.mark.parametrize("id", ["4.5", "6.5", "9.2"])
def test_a_longer_way_gets_a_question_and_another_try(ui, id):
    level, (_, routes) = level_named(id), best_way(PUZZLES[id])
    enter(ui, id)
    ui.play(" ".join([routes[0], routes[0][::-1], *routes]))
    ui.wait(1, frame=0.5)
    assert translate(level.question_after_win) in ui.words()
    assert translate(level.lesson) not in ui.words()
    ui.press("enter")
    assert ui.navigator.screen.session.level == level
    assert ui.navigator.screen.session.timeline.length == 0


def test_a_step_is_ticked_only_in_words_that_the_board_shows(ui):
    enter(ui, "3.5")
    ui.play("AC AB CB AC BA BC AC")
    assert "You built the small tower on C, but disk 4 needs C." in ui.words()
    ui.play("AB CA CB AB CA BC BA CA BC")
    ui.press("esc")
    ui.navigator.screen.session.notice = None
    assert ui.navigator.screen.session.timeline.position == "AAAC"
    assert "Disks 1–3 to B" not in ui.words()


def test_on_four_pegs_the_hint_is_to_park_and_it_stays_until_that_is_done(ui):
    session = enter(ui, "6.5")
    ui.press("h")
    assert "First park disks 1 to 3 on B." in ui.words()
    for route in "AD", "AC", "AB", "CB":
        ui.play(route)
        assert session.hint.subgoal.waiting == "BBB", route
    ui.play("DB")
    assert "First park" not in ui.words()


@pytest.mark.parametrize(("choice", "opened"), [("next", "7.1"), ("extra", "4.1")])
def test_the_card_after_chapter_3_offers_the_road_first_and_an_extra_too(ui, choice, opened):
    finish(ui, "3.5")
    assert ui.controls.focused_id == "next"
    ui.click(choice)
    assert ui.navigator.screen.session.level.id == opened


def test_the_moves_of_the_legend_are_written_in_digits(ui):
    enter(ui, "3.4")
    assert f"{2**63 - 1:,} moves" in ui.words()
    ui.play("AB AC BC")
    assert f"{2**64 - 1:,} moves" in ui.words()


def test_the_card_of_a_win_leaves_the_tower_in_view(ui):
    finish(ui, "3.5")
    tower = ui.navigator.screen.board.geometry.bounds_of_towers("CCCC")
    assert not ui.controls.find("card").rect.colliderect(tower)


@pytest.mark.slow
def test_the_written_function_runs_on_a_tall_tower(ui):
    finish(ui, "8.4")
    ui.click("tall-tower")
    ui.shown_program.wait()
    assert ui.shown_program.timeline.length == 2**7 - 1
