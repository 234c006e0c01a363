"""Files of earlier formats open whole."""

import json
import os
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from fractions import Fraction
from pathlib import Path

import pytest
from course import enter
from processes import child, hanoi, sql

from hanoi.core import CYCLIC, Puzzle
from hanoi.store.database.record_rows import replay_of
from hanoi.store.database.schema import TABLES
from hanoi.store.drafts import Draft
from hanoi.store.progress import UndoReset
from hanoi.store.records import read_all_records
from hanoi.store.store import Store
from hanoi.store.unsaved_programs import unsaved_programs
from hanoi.ui.shell.language_switch import other_language

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def format_1(path):
    shutil.copy(FIXTURES / "format-1.sqlite3", path)
    return path


def assert_whole(store):
    settings, game = store.read_settings(), store.games.open_last_played()
    (dropped,) = (store.games.open(saved.id) for saved in store.games.unfinished_besides(game))
    assert store.file.damage is None
    assert settings.name == "小明"
    assert settings.theme == "dark"
    assert settings.speed == 400
    assert game.puzzle == Puzzle.scrambled(9, 42, rules=CYCLIC)
    assert game.puzzle.seed == "42"
    timeline = game.timeline
    assert timeline.cursor == 500
    assert timeline.length == 6025
    assert timeline.position == "AACABBBAC"
    assert game.clock.seconds == 12.5
    assert game.assists == {"solver"}
    assert dropped.timeline.cursor == 2**63
    assert dropped.timeline.position == "B" * 63 + "C"
    records = store.file.read(read_all_records, [])
    assert {(r.name, r.puzzle.rules.name, r.moves, r.assists) for r in records} == {
        ("小明", "classic", 8, ()),
        ("小明", "four-pegs", 5, ("hint",)),
    }
    assert all(replay_of(record, store.leaderboard.timeline(record)) for record in records)


def test_a_file_of_format_1_opens_whole(format_1, tmp_path):
    assert_whole(Store(format_1))
    Store(tmp_path / "new")
    layout = "SELECT sql, user_version FROM sqlite_master, pragma_user_version ORDER BY name"
    assert sql(format_1, layout) == sql(tmp_path / "new", layout)


def test_the_records_command_leaves_it_as_it_is(format_1):
    assert len(json.loads(hanoi("records", "--json").stdout)) == 2
    assert format_1.read_bytes() == (FIXTURES / "format-1.sqlite3").read_bytes()


def test_it_opens_whole_even_where_it_cannot_be_migrated(format_1, monkeypatch):
    monkeypatch.setattr("hanoi.store.database.transactions.connect.__defaults__", (0.01,))
    with closing(sqlite3.connect(format_1, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        store = Store(format_1)
        assert store.writer.failure
        assert_whole(store)


@pytest.mark.slow
@pytest.mark.parametrize(
    "statement",
    [
        "ALTER TABLE records",
        "INSERT INTO records",
        "DROP",
        "INSERT OR IGNORE INTO drafts",
        "INSERT OR IGNORE INTO players",
        "COMMIT",
    ],
)
def test_a_kill_in_the_middle_loses_nothing(format_1, statement):
    code = f"""
        import sqlite3
        connect = sqlite3.connect
        def doomed(*arguments, **options):
            connection = connect(*arguments, **options)
            connection.execute("PRAGMA cache_size = 0")  # So that pages reach the file early.
            connection.set_trace_callback(lambda sql: sql.startswith({statement!r}) and os._exit(9))
            return connection
        sqlite3.connect = doomed
        Store(path)
    """
    with child(code) as process:
        assert process.wait(60) == 9
    assert sql(format_1, "PRAGMA user_version") == [(1,)]
    assert_whole(Store(format_1))


def test_damaged_rows_do_not_stop_it(format_1):
    sql(format_1, "INSERT INTO records (id, puzzle) VALUES ('a', NULL), ('b', x'ff'), ('c', 7)")
    assert_whole(Store(format_1))
    assert sql(format_1, "SELECT count(*) FROM records") == [(5,)]


def test_the_recursion_panel_becomes_the_code_screen_and_the_coach_is_off(format_1):
    sql(format_1, """REPLACE INTO settings VALUES ('panel', '"recursion"'), ('to_go', 'true')""")
    settings = Store(format_1).read_settings()
    assert settings.tab == "code"
    assert settings.panel == "none"
    assert not settings.coach


def test_its_records_get_their_stars(format_1):
    assert Store(format_1).leaderboard.grid() == {("classic", 3): (2, 1), ("four-pegs", 3): (2, 1)}


def test_a_file_of_format_2_opens_whole(path):
    shutil.copy(FIXTURES / "format-2.sqlite3", path)
    store = Store(path)
    settings, game = store.read_settings(), store.games.open_last_played()
    assert settings.name == "小明"
    assert settings.theme == "dark"
    assert settings.code_language == "java"
    assert settings.has_won
    assert sql(path, "PRAGMA user_version") == [(4,)]
    assert settings.speed == Fraction(1000, 3)
    assert settings.panel == "moves"
    assert settings.text_size == 112
    assert game.puzzle == Puzzle.scrambled(9, 42, rules=CYCLIC)
    assert game.timeline.position == "AACABBBAC"
    assert game.timeline.length == 6025
    assert game.clock.seconds == 12.5
    assert game.assists == {"solver"}
    others = [store.games.open(saved.id) for saved in store.games.unfinished_besides(game)]
    assert [(g.timeline.position, g.timeline.length, g.undos) for g in others] == [
        ("BCAA", 3, 1),
        ("B" * 63 + "C", 2**64 - 1, 0),
    ]
    records = store.file.read(read_all_records, [])
    assert {(r.name, r.puzzle.seed, r.moves, r.stars, r.assists) for r in records} == {
        ("小明", None, 8, 2, ()),
        ("小明", "20261225", 26, 3, ()),
        ("小明", None, 5, 2, ("hint",)),
    }
    assert all(replay_of(record, store.leaderboard.timeline(record)) for record in records)
    assert store.file.damage is None
    progress = json.loads(hanoi("progress", "--json").stdout)
    assert progress == {"levels": {"1.1": 3, "3.2": 3, "7.1": 3}, "daily": ["2026-12-25"]}


def test_a_file_of_format_3_opens_whole(path, open_game):
    shutil.copy(FIXTURES / "format-3.sqlite3", path)
    ui = open_game(data=path)

    def code():
        return ui.controls.find("editor").entry.text.value

    assert [program.first_line for program in unsaved_programs(ui.store)] == ['print("A -> C")']
    assert os.name != "posix" or code() == 'print("A -> C")'  # Its path is a POSIX one.
    assert ui.navigator.settings.name == "Zoë"
    assert other_language(ui.navigator.settings) == "ru"
    assert ui.position == "BBCA"
    assert ui.timeline.length == 2
    records = ui.store.file.read(read_all_records, [])
    assert sorted(record.moves for record in records) == [8, 25, 26]
    progress = ui.store.progress.latest
    assert progress.level_stars == {"1.2": 3, "8.1": 3}
    assert progress.days == {date(2026, 12, 25)}
    assert progress.late_days == {date(2026, 12, 24)}

    level = enter(ui, "3.3")
    assert level.timeline.position == "CCCBA"
    assert level.timeline.length == 15
    assert not level.hint_costs_a_star
    level = enter(ui, "7.2")
    assert [level.filling.get(gap) for gap in level.level.gaps] == ["source", "target", None]
    enter(ui, "8.5")
    assert code() == "def count(n):\n    return 2 * n"
    ui.press("ctrl+z", "ctrl+z")
    assert code() == "def count(n):\n    return 1  # 一"
    assert ui.navigator.banner.message is None


@pytest.mark.parametrize(("version", "name"), [(1, "小明"), (2, "小明"), (3, "Zoë")])
def test_earlier_work_belongs_to_the_first_player_alone(path, version, name):
    shutil.copy(FIXTURES / f"format-{version}.sqlite3", path)
    with closing(Store(path)) as store:
        assert [player.name for player in store.players.all()] == [name]
        theme = store.read_settings().theme
        store.switch_to(store.players.add("Bob").key)
        assert store.read_settings().theme == theme
        assert not store.read_settings().has_won
        assert store.games.summaries() == []
        assert store.progress.latest.level_stars == {}
        assert unsaved_programs(store) == []
        assert store.leaderboard.grid()


def test_the_fixture_of_format_4_has_something_in_every_table(path):
    shutil.copy(FIXTURES / "format-4.sqlite3", path)
    assert [table for table in TABLES if not sql(path, f"SELECT 1 FROM {table}")] == []


def test_a_file_of_format_4_opens_whole(path):
    shutil.copy(FIXTURES / "format-4.sqlite3", path)
    with closing(Store(path)) as store:
        zoe, ming = store.players.all()
        assert store.error_messages == []
        assert store.player_key == ming.key
        assert store.read_settings().name == "小明"
        assert store.games.open_last_played().timeline.position == "CAA"
        assert store.players.last_removed().name == "Bob"
        assert ming.progress.level_stars == {"1.1": 2}
        store.progress.change(UndoReset())
        assert store.progress.latest.level_stars == {"1.1": 2, "8.5": 3}
        assert [draft["code"] for draft in Draft(store, "8.5").versions] == ["old", "new"]
        store.switch_to(zoe.key)
        assert store.progress.latest.level_stars == {"1.2": 3, "8.1": 3}
        assert store.games.open_last_played().timeline.position == "BBCA"
        assert len(unsaved_programs(store)) == 1
        assert len(store.file.read(read_all_records, [])) == 3
