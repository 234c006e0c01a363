"""These tests check that the game survives damaged files, locks, full disks and crashes."""

import json
import sqlite3
from contextlib import closing

import pytest
from desktop import until
from games import win
from processes import child, hanoi, posix_only, sql

from hanoi.core import solve
from hanoi.store.store import Store

HEADER = 100  # Bytes, in which a copy by SQLite counts its changes anew.


def test_a_lock_holds_up_no_frame_and_loses_nothing(open_game, path):
    ui = open_game(data=path)
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        ui.play(solve(3))
        ui.wait(2)
        assert "Perfect!" in ui.words()
    ui.settle()
    assert sql(path, "SELECT count(*) FROM records") == [(1,)]


@pytest.mark.slow
def test_a_write_that_is_tried_again_keeps_the_dropped_game(open_game, path, monkeypatch):
    monkeypatch.setattr("hanoi.store.database.transactions.connect.__defaults__", (0.3,))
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
        assert until(lambda: ui.writer.failure)
    ui.close()
    ui = open_game(data=path)
    assert ui.position == "CBA"
    assert ui.shelf == ["BAA"]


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
    [aside] = path.parent.glob("damaged-*")
    assert aside.read_bytes()[HEADER:] == damaged[HEADER:]
    ui.press("r")
    ui.play("AB")
    ui.close()
    ui = open_game(data=path)
    assert ui.position == "BAA"
    assert ui.store.file.damage is None


def test_a_damaged_game_or_setting_costs_no_record(open_game, path):
    ui = open_game(data=path)
    ui.play(solve(3))
    ui.close()
    sql(
        path,
        "UPDATE games SET header = ''",
        "INSERT INTO settings (name, value) VALUES ('theme', '\"../x\"')",
    )
    assert Store(path).read_settings().theme == "light"
    assert len(json.loads(hanoi("records", "--json").stdout)) == 1


def test_a_newer_file_is_left_untouched(open_game, path):
    sql(path, "CREATE TABLE future (x)", "PRAGMA user_version = 5")
    before = path.read_bytes()
    ui = open_game(data=path)
    assert "newer version" in ui.words()
    ui.play(solve(3))
    ui.close()
    assert hanoi("records").returncode == 2
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.slow
def test_an_unexpected_error_saves_the_game_and_names_its_log(path):
    code = """
        from hanoi import cli
        def failing_step(app, events, seconds):
            for peg in "ACAB":
                app.navigator.screen.session.tap(peg)
            raise RuntimeError("planted")
        App.step = failing_step
        cli.main([])
    """
    process, log = child(code), path.with_name("errors.log")
    output = process.communicate(timeout=60)[0]
    assert process.returncode == 2
    assert output.count("\n") == 1
    assert str(log) in output
    assert "RuntimeError: planted" in log.read_text()
    assert Store(path).games.open_last_played().timeline.position == "CBA"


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


@pytest.mark.slow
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
print("not stored" in ui.words(), len(ui.records()))
ui.press("esc")
print("Cannot save" in ui.words())
"""
    output = child(obstacle + play).communicate(timeout=60)[0]
    path.parent.chmod(0o755)
    assert output == f"True {earlier_wins}\nTrue\n"
    assert not list(path.parent.glob("damaged-*"))


@pytest.mark.slow
@posix_only
def test_saving_resumes_after_a_failure_and_nothing_is_lost(open_game, path):
    code = """
        import resource
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        ui = Driver(3, data=path)
        ui.play("AB")
        ui.settle()
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
        ui.play("AC")
        ui.press("r")
        ui.play(solve(3))
        ui.settle()
        print("not stored" in ui.words(), "Number" in ui.words())
        ui.press("esc", "r", "ctrl+b")
        ui.wait(60, frame=1)
        print(ui.position, "Not saved" in ui.words())
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        ui.play("BC")
        ui.settle()
        print("Not saved" in ui.words())
        os._exit(0)
    """
    assert child(code).communicate(timeout=60)[0] == "True False\nBCA True\nFalse\n"
    ui = open_game(data=path)
    assert ui.position == "CCA"
    assert ui.timeline.length == 3
    assert ui.shelf == []
    assert len(ui.records()) == 1


def test_a_file_that_is_out_of_reach_at_the_start_is_written_later(open_game, tmp_path):
    obstacle = tmp_path / "folder"
    obstacle.touch()
    ui = open_game(data=obstacle / "hanoi.sqlite3")
    win(ui, solve(3))
    assert "not stored" in ui.words()
    obstacle.unlink()
    ui.press("a")
    ui.settle()
    assert "not stored" not in ui.words()
    assert len(ui.records()) == 1


def test_a_damaged_game_on_the_shelf_is_set_aside_when_it_is_opened(ui, path):
    ui.play("AB AC")
    ui.press("+")
    ui.settle()
    sql(path, "UPDATE segments SET moves = 'ABAB'")
    ui.press("ctrl+b")
    assert ui.position == "AAAA"
    assert ui.shelf == []
    assert "cannot be opened" in ui.words()
    assert len(list(path.parent.glob("damaged-*"))) == 1


def test_damage_found_in_the_middle_of_a_game_costs_neither_it_nor_the_settings(open_game, path):
    ui = open_game(data=path)
    ui.play("AC AB")
    ui.press("[")
    ui.close()
    ui = open_game(data=path)
    path.write_bytes(b"not a database" * 100)
    ui.press("w")
    ui.close()
    ui = open_game(data=path)
    assert ui.position == "CBA"
    assert ui.session.playback.milliseconds_per_move > 500


def test_a_move_just_after_the_file_is_replaced_saves_the_whole_game(open_game, path):
    ui = open_game(11, data=path)
    *earlier_moves, last_move = list(solve(11))[:1500]

    def make(move):
        ui.session.tap(move.source)
        ui.session.tap(move.target)

    for move in earlier_moves:
        make(move)
    ui.navigator.autosave.save()
    ui.writer.flush()
    sql(path, "DELETE FROM segments")  # The game's row was salvaged, but its moves were not.
    ui.store.file.times_replaced += 1
    make(last_move)
    ui.close()
    assert open_game(data=path).timeline.cursor == 1500


@pytest.mark.parametrize("key", ["w", "ctrl+b"])
def test_data_behind_a_lock_is_not_said_to_be_missing(ui, path, monkeypatch, key):
    monkeypatch.setattr("hanoi.store.database.data_file.READ_SECONDS", 0.01)
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        ui.press(key)
        assert "cannot be read just now" in ui.words()
