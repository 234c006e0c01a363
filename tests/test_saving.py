"""Nothing is lost: real files and real processes."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import textwrap
from contextlib import closing
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest
from desktop import until
from driver import hanoi
from test_timeline import wander

from hanoi.core import CYCLIC, Puzzle, solve
from hanoi.store import codec, recovery
from hanoi.store.database import default_path

TESTS = Path(__file__).parent
posix_only = pytest.mark.skipif(os.name != "posix", reason="uses POSIX limits and signals")


@pytest.fixture
def path():
    default_path().parent.mkdir()
    return default_path()


def sql(path, *statements):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return [connection.execute(statement).fetchall() for statement in statements][-1]


def child(code, **options):
    """A process that runs `code` with the test driver at hand."""
    prelude = "from driver import *\nfrom hanoi.core import solve\nimport os, time\n"
    prelude += "from hanoi.store.database import default_path\npath = default_path()\n"
    command = [sys.executable, "-c", prelude + textwrap.dedent(code)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    return subprocess.Popen(command, cwd=TESTS, **pipes, **options)


def launched(*flags, then=""):
    """What `hanoi FLAGS` opens, after `then` has been done in the window."""
    code = f"""
        from hanoi import cli
        def run(app):
            session = app.state.session
            {then}
            app.step([], 1)
            print(session.timeline.position, session.dropped and session.dropped.timeline.position,
                  session.settings.theme)
        App.run = run
        cli.main({list(flags)!r})
    """
    return child(code).communicate(timeout=60)[0].strip()


def test_a_game_comes_back_whole(open_game, path):
    ui = open_game(4, data=path)
    ui.play("AB AC")
    ui.press("+")
    ui.play("AC AB CB")
    ui.press("h", "u")
    ui.step(7.5)
    ui.close()
    ui = open_game(data=path)
    game = ui.session.game
    assert (ui.position, game.seconds, game.undos, game.assists) == ("CBAAA", 7.5, 1, {"hint"})
    ui.press("right")
    assert ui.position == "BBAAA"
    ui.press("ctrl+b")
    assert ui.position == "BCAA"


def test_flags_start_anew_hold_for_one_run_and_lose_nothing(path):
    assert launched(then="session.tap('A'); session.tap('C')") == "CAA None light"
    assert launched("--disks", "4", "--theme", "dark") == "AAAA CAA dark"
    assert launched() == "CAA None light"  # The game last moved in.
    assert launched("--disks", "2", then="session.tap('A'); session.tap('B')") == "BA CAA light"
    assert launched() == "BA CAA light"


def test_a_screenshot_leaves_the_data_alone(path, tmp_path):
    assert hanoi("--demo", "--screenshot", tmp_path / "a.png").returncode == 0
    assert not path.exists()


def test_settings_are_remembered(open_game, path):
    ui = open_game(data=path)
    ui.press("ctrl+,")
    ui.click("theme:dark", "reduced_motion:True", "to_go:False", "text_size:125", "language:zh")
    ui.press("esc", "[", "p", "m")
    ui.resize((900, 700))
    ui.close()
    assert vars(recovery.load(path).settings) == {
        "language": "zh",
        "speed": Fraction(600),
        "panel": "none",
        "theme": "dark",
        "sound": True,
        "text_size": 125,
        "reduced_motion": True,
        "name": "",
        "to_go": False,
        "window": (900, 700),
    }


def test_saving_piece_by_piece_equals_the_game(open_game, path):
    ui, random = open_game(8, data=path), Random(3)
    for turn in range(12):
        ui.session.seek(random.randint(0, ui.timeline.length))
        if turn % 3:
            ui.timeline.branch(wander(ui.position, random.randint(1, 400), random))
        else:
            ui.session.lay_solution()
        ui.settle()
        loaded = recovery.load(path).current.timeline
        numbers = range(1, ui.timeline.length + 1)
        assert (loaded.length, loaded.cursor) == (ui.timeline.length, ui.timeline.cursor)
        assert [*map(loaded.move, numbers)] == [*map(ui.timeline.move, numbers)]


def test_a_64_disk_demo_takes_a_few_hundred_bytes(open_game, path):
    ui = open_game(64, data=path)
    ui.session.go_to(2**63 + 5)
    ui.close()
    assert len(repr(sql(path, "SELECT * FROM games") + sql(path, "SELECT * FROM segments"))) < 500
    assert open_game(data=path).timeline.cursor == 2**63 + 5


@posix_only
@pytest.mark.parametrize("moves", [3, 40, 140])
def test_sigkill(path, moves):
    code = """
        ui = Driver(9, data=path)
        for number, move in enumerate(solve(9), 1):
            ui.play([move])
            ui.step(0.05)
            if number % 10 == 3:
                ui.writer.submit().wait()
            print(number, flush=True)
    """
    with child(code) as process:
        while int(process.stdout.readline()) < moves + 14:
            pass
        process.kill()
    loaded = recovery.load(path)
    timeline = loaded.current.timeline
    assert (loaded.trouble, timeline.position) == (None, solve(9).position(timeline.cursor))
    assert timeline.cursor >= moves


def test_two_windows_lose_no_record(path):
    code = """
        ui = Driver(3, data=path)
        for _ in range(15):
            ui.press("r")
            ui.play(solve(3))
        ui.close()
        assert ui.writer.trouble is None
    """
    processes = [child(code), child(code)]
    assert [process.communicate(timeout=120)[0] for process in processes] == ["", ""]
    assert len(json.loads(hanoi("records", "--json").stdout)) == 30


def test_of_two_windows_the_one_last_moved_in_resumes(open_game, path):
    first, second = open_game(3, data=path), open_game(5, data=path)
    for ui, moves in (first, "AC"), (second, "AB"), (first, "AB"):
        ui.play(moves)
        ui.settle()
    second.step(60)  # Its clock is no move.
    first.close()
    second.close()
    loaded = recovery.load(path)
    assert (loaded.current.timeline.position, loaded.dropped.timeline.position) == ("CBA", "BAAAA")


def test_a_lock_holds_up_no_frame_and_loses_nothing(open_game, path):
    ui = open_game(data=path)
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        ui.play(solve(3))
        ui.wait(1)
        assert "Perfect!" in ui.words()
    ui.settle()
    assert sql(path, "SELECT count(*) FROM records") == [(1,)]


def test_a_write_that_is_tried_again_keeps_the_dropped_game(open_game, path):
    ui = open_game(data=path)
    for moves in "AB", "AC":
        ui.press("r")
        ui.play(moves)
    ui.settle()
    with closing(sqlite3.connect(path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM games").fetchall()  # This holds up the commit.
        ui.play("AB")
        ui.wait(1)
        assert until(lambda: ui.writer.trouble)
    ui.close()
    loaded = recovery.load(path)
    assert (loaded.current.timeline.position, loaded.dropped.timeline.position) == ("CBA", "BAA")


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(b"not a database" * 100),
        lambda path: path.write_bytes(path.read_bytes()[:6000]),
        lambda path: path.write_bytes(path.read_bytes()[:8192].ljust(path.stat().st_size, b"\xff")),
        lambda path: sql(path, "DROP TABLE records"),
        lambda path: sql(path, "UPDATE segments SET moves = 'ACAC'"),
        lambda path: sql(path, "UPDATE segments SET moves = '99'"),
        lambda path: sql(path, "DELETE FROM segments"),
        lambda path: sql(path, "UPDATE games SET header = '[]'"),
        lambda path: sql(path, "UPDATE games SET header = json_set(header, '$.cursor', 9)"),
        lambda path: sql(path, "UPDATE games SET header = json_set(header, '$.seconds', 'x')"),
    ],
)
def test_damage_is_set_aside(open_game, path, damage):
    ui = open_game(data=path)
    ui.play("AC AB")
    ui.close()
    damage(path)
    damaged = path.read_bytes()
    ui = open_game(data=path)
    assert "set aside" in ui.words()
    assert [file.read_bytes() for file in path.parent.glob("damaged-*")] == [damaged]
    ui.play("AB")
    ui.close()
    loaded = recovery.load(path)
    assert (loaded.current.timeline.position, loaded.trouble) == ("BAA", None)


def test_a_damaged_game_or_setting_costs_no_record(open_game, path):
    ui = open_game(data=path)
    ui.play(solve(3))
    ui.close()
    sql(path, "UPDATE games SET header = ''", "INSERT INTO settings VALUES ('theme', '\"../x\"')")
    assert recovery.load(path).settings.theme == "light"
    assert len(json.loads(hanoi("records", "--json").stdout)) == 1


def test_a_newer_file_is_left_untouched(open_game, path):
    sql(path, "CREATE TABLE future (x)", "PRAGMA user_version = 2")
    before = path.read_bytes()
    ui = open_game(data=path)
    assert "newer version" in ui.words()
    ui.play(solve(3))
    ui.close()
    assert hanoi("records").returncode == 2
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


def test_an_unexpected_error_saves_the_game_and_names_its_log(path):
    code = """
        from hanoi import cli
        def failing_step(app, events, seconds):
            for peg in "ACAB":
                app.state.session.tap(peg)
            raise RuntimeError("planted")
        App.step = failing_step
        cli.main([])
    """
    process, log = child(code), path.with_name("errors.log")
    output = process.communicate(timeout=60)[0]
    assert (process.returncode, output.count("\n"), str(log) in output) == (2, 1, True)
    assert "RuntimeError: planted" in log.read_text()
    assert recovery.load(path).current.timeline.position == "CBA"


def test_a_file_of_format_1_opens_whole(path):
    shutil.copy(TESTS / "fixtures" / "format-1.sqlite3", path)
    loaded = recovery.load(path)
    settings, game, dropped = loaded.settings, loaded.current, loaded.dropped
    assert loaded.trouble is None
    assert (settings.name, settings.theme, settings.speed) == ("小明", "dark", 400)
    assert (game.puzzle, game.puzzle.seed) == (Puzzle.scrambled(9, 42, rules=CYCLIC), "42")
    assert (game.timeline.cursor, game.timeline.length, game.timeline.position) == (
        500,
        6025,
        "AACABBBAC",
    )
    assert (game.seconds, game.assists) == (12.5, {"solver"})
    assert (dropped.timeline.cursor, dropped.timeline.position) == (2**63, "B" * 63 + "C")
    records = loaded.database.records()
    assert {(r.name, r.puzzle.rules.name, r.moves, r.assists) for r in records} == {
        ("小明", "classic", 8, ()),
        ("小明", "four-pegs", 5, ("hint",)),
    }
    assert all(codec.replay_of(record).timeline.solved for record in records)


READ_ONLY = """
os.chdir(path.parent)
path = type(path)(path.name)
os.chmod(".", 0o555)
if path.exists():
    path.chmod(0o444)
if os.geteuid() == 0:  # Root may write anywhere, unless it gives that power up.
    import ctypes
    header, sets = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
    assert ctypes.CDLL(None).capset(header, sets) == 0
"""
FULL = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))\n"


@posix_only
@pytest.mark.parametrize("obstacle", [READ_ONLY, FULL], ids=["read-only", "full"])
@pytest.mark.parametrize("earlier_wins", [0, 1])
def test_it_plays_on_when_it_cannot_save(open_game, path, obstacle, earlier_wins):
    if earlier_wins:
        ui = open_game(data=path)
        ui.play(solve(3))
        ui.close()
    play = """
ui = Driver(3, data=path)
ui.press("r")
ui.play(solve(3))
ui.settle()
ui.press("esc")
print("Cannot save" in ui.words(), sum(map(len, ui.writer.tables.values())))
"""
    output = child(obstacle + play).communicate(timeout=60)[0]
    path.parent.chmod(0o755)
    assert output == f"True {earlier_wins + 1}\n"
    assert not list(path.parent.glob("damaged-*"))
