"""These tests use real files and real processes to check that saving loses nothing."""

import json
from fractions import Fraction
from random import Random

import pytest
from games import wander
from processes import child, hanoi, launched, posix_only, sql

from hanoi.core import solve
from hanoi.store.store import Store


def test_a_game_comes_back_whole(open_game, path):
    ui = open_game(4, data=path)
    ui.play("AB AC")
    ui.press("+")
    ui.play("AC AB CB")
    ui.press("h", "u")
    ui.wait(7.5, frame=0.5)
    ui.close()
    ui = open_game(data=path)
    game = ui.session.game
    assert ui.position == "CBAAA"
    assert game.clock.seconds == 7.5
    assert game.undos == 1
    assert game.assists == {"hint"}
    ui.press("right")
    assert ui.position == "BBAAA"
    ui.press("ctrl+b")
    assert ui.position == "BCAA"


@pytest.mark.slow
def test_flags_start_anew_hold_for_one_run_and_lose_nothing(path):
    assert launched(then="session.tap('A'); session.tap('C')") == "CAA [] light"
    assert launched("--disks", "4", "--theme", "dark") == "AAAA [CAA] dark"
    assert launched() == "CAA [] light"  # The game last moved in.
    assert launched("--disks", "2", then="session.tap('A'); session.tap('B')") == "BA [CAA] light"
    assert launched() == "BA [CAA] light"


def test_a_screenshot_leaves_the_data_alone(path, tmp_path):
    assert hanoi("--demo", "--screenshot", tmp_path / "a.png").returncode == 0
    assert not path.exists()


def test_settings_are_remembered(open_game, path):
    ui = open_game(data=path)
    ui.press("ctrl+,")
    ui.click("theme:dark", "reduced_motion:True", "coach:True", "text_size:125", "language:zh")
    ui.press("esc", "[", "p", "m")
    ui.resize((900, 700))
    ui.close()
    assert vars(Store(path).read_settings()) == {
        "language": "zh",
        "speed": Fraction(2000, 3),
        "panel": "moves",
        "has_won": False,
        "second_language": "zh",
        "lifts_explained": 0,
        "code_language": "python",
        "theme": "dark",
        "sound": True,
        "text_size": 125,
        "reduced_motion": True,
        "name": "",
        "coach": True,
        "show_clock": True,
        "tab": "play",
        "was_asked_name": False,
        "has_moved": False,
        "maximised": False,
        "has_seen_journey": False,
        "last_level": "",
        "has_seen_a_win": False,
        "window": (900, 700),
    }


def test_saving_piece_by_piece_equals_the_game(open_game, path):
    ui, random = open_game(8, data=path), Random(3)
    for turn in range(12):
        ui.session.seek(random.randint(0, ui.timeline.length))
        if turn % 3:
            ui.timeline.replace_moves_ahead(wander(ui.position, random.randint(1, 400), random))
        else:
            ui.session.add_solution_ahead()
        ui.settle()
        loaded = Store(path).games.open_last_played().timeline
        numbers = range(1, ui.timeline.length + 1)
        assert loaded.length == ui.timeline.length
        assert loaded.cursor == ui.timeline.cursor
        assert [*map(loaded.move, numbers)] == [*map(ui.timeline.move, numbers)]


def test_a_64_disk_demo_takes_a_few_hundred_bytes(open_game, path):
    ui = open_game(64, data=path)
    ui.session.go_to(2**63 + 5)
    ui.close()
    assert len(repr(sql(path, "SELECT * FROM games") + sql(path, "SELECT * FROM segments"))) < 500
    assert open_game(data=path).timeline.cursor == 2**63 + 5


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("moves", [3, 40, 140])
def test_sigkill(path, moves):
    code = """
        ui = Driver(9, data=path)
        for number, move in enumerate(solve(9), 1):
            ui.play([move])
            ui.step(0.05)
            if number % 10 == 3:
                ui.writer.flush()
            print(number, flush=True)
    """
    with child(code) as process:
        while int(process.stdout.readline()) < moves + 14:
            pass
        process.kill()
    store = Store(path)
    timeline = store.games.open_last_played().timeline
    assert store.file.damage is None
    assert timeline.position == solve(9).position(timeline.cursor)
    assert timeline.cursor >= moves


@pytest.mark.slow
def test_two_windows_lose_no_record(path):
    code = """
        ui = Driver(3, data=path)
        for _ in range(15):
            ui.press("r")
            ui.play(solve(3))
        ui.close()
        assert ui.writer.failure is None
    """
    processes = [child(code), child(code)]
    assert [process.communicate(timeout=120)[0] for process in processes] == ["", ""]
    assert len(json.loads(hanoi("records", "--json").stdout)) == 30


def test_of_two_windows_the_one_last_moved_in_resumes(open_game, path):
    first, second = open_game(3, data=path), open_game(5, data=path)
    for ui, moves in (first, "AC"), (second, "AB"), (first, "AB"):
        ui.play(moves)
        ui.settle()
    second.wait(60, frame=1)  # Its clock is no move.
    first.close()
    second.close()
    ui = open_game(data=path)
    assert ui.position == "CBA"
    assert ui.shelf == ["BAAAA"]
