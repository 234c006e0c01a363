"""These tests check today's puzzle and the count of days played in a row."""

from datetime import date

import pygame
import pytest
from games import win
from processes import launched

from hanoi.core import Puzzle, solve
from hanoi.journey.progress import Progress
from hanoi.play import daily

CHRISTMAS = Puzzle.scrambled(5, "20261225")


@pytest.fixture
def set_day(monkeypatch):
    def set_to(day):
        monkeypatch.setattr(daily, "today", lambda: date(2026, 12, day))

    set_to(25)
    return set_to


@pytest.fixture
def ui(set_day, open_game, path):
    return open_game(3, (800, 560), path, reduced_motion=True, was_asked_name=True)


def solve_it(ui):
    win(ui, list(ui.timeline.shortest_solution_from_here()))


def open_daily(ui):
    ui.click("screen:journey")
    ui.click("daily")


def days(ui):
    return sorted(day.day for day in ui.navigator.store.progress.latest.days)


@pytest.mark.slow
def test_the_flag_opens_the_scramble_of_the_date():
    seed = date.today().strftime("%Y%m%d")
    assert launched("--daily").split()[0] == Puzzle.scrambled(5, seed).start


@pytest.mark.slow
def test_a_win_is_a_day_a_record_and_a_line_without_moves(ui):
    open_daily(ui)
    assert ui.position == CHRISTMAS.start
    solve_it(ui)
    ui.click("copy-result")
    moves = len(list(solve(CHRISTMAS)))
    line = f"Tower of Hanoi 2026-12-25 ★★★ {moves} moves (minimum {moves}) in 0:00.0"
    assert pygame.scrap.get_text() == line
    assert days(ui) == [25]
    assert len(ui.records(CHRISTMAS)) == 1
    ui.press("esc", "j")
    assert "Solved · 1 day in a row" in ui.words()
    pygame.scrap.put_text("")
    ui.click("copy-result")
    assert pygame.scrap.get_text() == line


def test_midnight_in_an_open_window_loses_neither_day(ui, set_day):
    open_daily(ui)
    ui.play([ui.timeline.shortest_solution_from_here().move(1)])
    set_day(26)
    solve_it(ui)
    ui.press("esc")
    open_daily(ui)
    assert ui.position == Puzzle.scrambled(5, "20261226").start
    solve_it(ui)
    ui.press("esc", "j")
    assert days(ui) == [25, 26]
    assert "2 days in a row" in ui.words()
    set_day(3)
    ui.wait(1, frame=0.5)
    assert days(ui) == [25, 26]
    assert "2 days in a row" in ui.words()


def test_going_back_to_the_puzzle_carries_on_with_it(ui):
    open_daily(ui)
    ui.play([ui.timeline.shortest_solution_from_here().move(1)])
    open_daily(ui)
    assert ui.timeline.cursor == 1


def test_the_demo_does_not_solve_a_day(ui):
    open_daily(ui)
    ui.press("s", "end")
    ui.settle()
    assert ui.timeline.solved
    assert days(ui) == []


@pytest.mark.parametrize(
    ("solved", "run"),
    [([], 0), ([25], 1), ([23, 24], 2), ([22, 23], 0), ([21, 23, 24, 25], 3), ([25, 26, 27], 3)],
)
def test_days_in_a_row(solved, run):
    progress = Progress({}, frozenset(date(2026, 12, day) for day in solved))
    assert progress.days_in_a_row(date(2026, 12, 25)) == run


def test_a_day_solved_under_a_wrong_clock_does_not_hide_the_streak():
    solved = frozenset([date(2026, 12, 24), date(2026, 12, 25), date(2036, 1, 1)])
    assert Progress({}, solved).days_in_a_row(date(2026, 12, 25)) == 2


def test_a_missed_day_gets_its_tick_and_mends_no_run(ui, set_day):
    set_day(23)
    ui.step()
    open_daily(ui)
    solve_it(ui)
    set_day(25)
    for control in "day:2026-12-24", "daily":
        ui.press("esc")
        ui.click("screen:journey", control)
        solve_it(ui)
    ui.press("esc", "j")
    assert ui.controls.find("day:2026-12-24").label.endswith("Solved")
    assert "1 day in a row" in ui.words()


def test_it_is_reached_from_play_and_no_glance_spoils_it(ui):
    ui.click("variants", "variant:daily")
    ui.play([ui.timeline.shortest_solution_from_here().move(1)])
    ui.press("k", "j", "w", "esc", "k", "e", "i", "o")
    ui.click("screen:play")
    ui.click("disks:3", "variants", "variant:daily")
    assert ui.timeline.cursor == 1
    assert ui.session.game.assists == set()
