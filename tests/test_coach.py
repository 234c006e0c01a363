"""Hints, detours, the scrubber, large towers and the map."""

from itertools import pairwise
from math import dist
from random import Random

import oracle
import pygame
import pytest
from driver import hanoi
from test_timeline import wander

from hanoi.core import Puzzle, solve
from hanoi.language import catalogue, formats
from hanoi.play import coach
from hanoi.play.timeline import Timeline
from hanoi.play.trail import Trail
from hanoi.ui.views.map import points


def test_a_hint_gives_the_move_and_the_reason(open_game):
    ui = open_game(4)
    ui.press("h")
    assert "Disk 4 has to reach C, so disks 1–3 must first gather on B" in ui.words()
    assert ui.session.notice.move == (1, "A", "B")
    ui.click("A")
    assert ui.session.notice.move
    ui.click("B")
    assert ui.session.notice is None


@pytest.mark.parametrize(
    ("start", "goal", "reason"),
    [
        ("BBA", "CCC", "Disk 3 has to reach C, and nothing is in its way"),
        ("AAC", "CCC", "Disk 2 has to reach C, so disk 1 must first go to B"),
        ("CCA", "AAC", "Disk 3 has to reach C by way of B, and nothing is in its way"),
    ],
)
def test_reasons(start, goal, reason):
    puzzle = Puzzle(start, goal)
    assert str(coach.hint(puzzle, solve(puzzle))).startswith(reason)


def test_to_go_and_costs_against_search():
    distance, timeline = oracle.distances_from("CCCCC"), Timeline(Puzzle.tower(5))
    random = Random(1)
    for _ in range(6):
        timeline.seek(random.randint(0, timeline.length))
        timeline.branch(list(wander(timeline.position, 150, random)))
        left = [distance[timeline.position_at(k)] for k in range(timeline.length + 1)]
        costs = [now + 1 - before for before, now in pairwise(left)]
        assert [timeline.cost(k + 1) for k in range(timeline.length)] == costs
        assert timeline.to_go == left[timeline.cursor]
        marks = timeline.detours()
        assert all(cost == sum(costs[begin:end]) for begin, end, cost in marks)
        assert sum(cost for *_, cost in marks) == sum(costs)


def test_a_detour_is_marked_in_the_log_and_on_the_timeline(ui):
    ui.play("AC CA")
    texts = [item.words for item in ui.drawn()]
    assert "detour +2" in texts
    assert "+2" in texts


def test_to_go_can_be_switched_off(ui):
    assert "To go 7" in ui.words()
    ui.click("menu", "menu:settings", "to_go:False", "close")
    assert "To go" not in ui.words()


def test_every_way_to_scrub(ui):
    ui.play(solve(3))
    ui.wait(1)
    ui.click("replay")
    ui.wait(0.75)
    assert ui.timeline.cursor == 2
    ui.drag(ui.point("scrubber", 0.1), ui.point("scrubber", 0.72))
    assert (ui.position, ui.session.playing) == ("ABC", False)
    ui.click("log:2")
    ui.press("right")
    assert ui.position == "BBC"
    ui.play("BC")
    assert (ui.position, ui.timeline.length) == ("CBC", 5)


def test_any_move_of_64_disks_is_reached_exactly(ui):
    ui.click("disks:0", "size:64")
    assert "585 billion years" in ui.words()
    for key in ["g", *str(2**63), "enter", "left"]:  # All before the field is first drawn.
        ui.post_key(key)
    ui.step()
    assert ui.position == "B" * 63 + "A"
    assert ui.app.title == f"Tower of Hanoi – 64 disks – move {2**63 - 1}"
    assert f"To go {2**63:,}" in ui.words()
    assert len(ui.timeline.segments) == 1


@pytest.mark.parametrize("typed", ["8", "-1", "x", "", "²²"])
def test_a_move_out_of_range_gets_the_range(ui, typed):
    ui.press("g")
    ui.send(pygame.TEXTINPUT, text=typed)
    ui.press("enter")
    assert "must be from 0 to 7" in ui.words()


@pytest.mark.parametrize("disks", [9, 20, 64])
def test_the_top_speed_finishes_in_about_ten_seconds(open_game, disks):
    ui = open_game(disks)
    ui.press(*"]" * 30, "s")
    ui.wait(3, frame=0.5)
    assert ui.session.playing
    ui.wait(27, frame=1)
    assert (ui.position, ui.timeline.cursor) == ("C" * disks, 2**disks - 1)


def test_the_monks_figure():
    assert formats.duration(2**64 - 1) == "585 billion years"
    catalogue.set_language("zh")
    assert formats.duration(2**64 - 1) == "5,850 亿年"


@pytest.mark.parametrize(
    ("arguments", "output"),
    [
        ("solve 3 --at 5", "B -> A\nABC\n"),
        ("solve 3 --at 4 --goal b", "A -> B\nCCB\n"),
        (f"solve 64 --at {2**64 - 1}", f"B -> C\n{'C' * 64}\n"),
    ],
)
def test_solve_at(arguments, output):
    assert hanoi(*arguments.split()).stdout == output


@pytest.mark.parametrize("arguments", ["solve 3 --at 0", "solve 3 --at 8", "--at 8", "--at -1"])
def test_at_out_of_range(arguments):
    result = hanoi(*arguments.split())
    assert result.returncode == 2
    assert result.stderr.endswith(" to 7\n")


def test_the_help_works_out_the_present_count(open_game):
    ui = open_game(5)
    ui.click("help", "page:2")
    assert "T(5) = 2 × 15 + 1 = 31 = 2⁵ − 1" in ui.words()


def test_on_the_map_a_move_is_a_step_to_a_neighbouring_point():
    spots = points(4)
    for position, spot in spots.items():
        near = {other for other in spots if dist(spot, spots[other]) == pytest.approx(1 / 15)}
        assert near >= set(oracle.neighbours(position).values())
    assert len({(round(x, 6), round(y, 6)) for x, y in spots.values()}) == 81


@pytest.mark.parametrize("hidden", [0, 3])
def test_the_way_taken_equals_the_timeline_replayed(hidden):
    random, timeline, trail = Random(2), Timeline(Puzzle.tower(8)), Trail()
    for turn in range(10):
        timeline.branch(timeline.plan() if turn % 2 else wander(timeline.position, 200, random))
        timeline.seek(random.randint(0, timeline.length))
        places = [timeline.position_at(k)[hidden:] for k in range(timeline.cursor + 1)]
        assert set(trail.walked(timeline, hidden)) == {e for e in pairwise(places) if e[0] != e[1]}


def test_the_map_shows_a_position_by_pointer_and_by_key(open_game):
    ui = open_game(3, panel="map")
    corner = ui.app.controls.find("map").rect.inflate(-20, -20).bottomleft
    ui.hover(corner)
    assert "BBB" in ui.words()
    ui.hover("A")
    ui.tab_to("map")
    ui.press("right")
    assert "CAA" in ui.words()
