"""These tests check what is rescued from a damaged file, and how the user is told of trouble."""

import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
from course import enter
from desktop import until
from marks import needs
from processes import child, hanoi_process, posix_only, sql

from hanoi.store.store import Store

FIXTURES = Path(__file__).parents[1] / "fixtures"
PAGE = 4096
PARTS = {
    "settings": "settings",
    "games": "games",
    "records": "records",
    "progress": "stars",
    "drafts": "code",
    "reviews": "scores and comments",
}
EVERY_PAGE = [
    (fixture.name, page)
    for fixture in sorted(FIXTURES.glob("format-*"))
    for page in range(fixture.stat().st_size // PAGE)
]


def zero(path, page):
    with path.open("r+b") as file:
        file.seek(page * PAGE)
        file.write(bytes(PAGE))


def contents(path):
    """Every row, after a start that has asked for all of them and used each index."""
    store = Store(path)
    for query in "SELECT * FROM settings", "PRAGMA integrity_check":
        store.file.read(lambda connection, query=query: connection.execute(query).fetchall(), None)
    store.close()
    sql(path, "DELETE FROM settings WHERE name = 'has_won'")  # It follows from the records.
    return {table: sql(path, f"SELECT * FROM {table}") for table in PARTS}, store.file.damage


@pytest.mark.parametrize(("fixture", "page"), EVERY_PAGE)
def test_a_damaged_page_costs_no_more_than_its_own_table(path, tmp_path, fixture, page):
    whole, _ = contents(Path(shutil.copy(FIXTURES / fixture, tmp_path)))
    shutil.copy(FIXTURES / fixture, path)
    owners = sql(path, f"SELECT name FROM sqlite_master WHERE rootpage = {page + 1}")
    zero(path, page)
    damaged = path.read_bytes()
    rows, news = contents(path)
    lost = {table for table in PARTS if rows[table] != whole[table]}
    may_be_lost = {"games" if name == "segments" else name for (name,) in owners}
    assert lost <= (may_be_lost if page else set(PARTS))
    if news:
        assert [file.read_bytes() for file in path.parent.glob("damaged-*")] == [damaged]
        named = {table for table, word in PARTS.items() if word in str(news)}
        assert named >= lost if page else "nothing in it could be read" in str(news)
        names_a_loss = named or "the list of players" in str(news)
        assert lost or names_a_loss or "everything in it was saved" in str(news)
    else:  # The page was a free one.
        assert not lost


@pytest.mark.parametrize("fixture", ["format-3.sqlite3", "format-4.sqlite3"])
@pytest.mark.parametrize("kept_of_the_page", [100, 3000, 4000])
@pytest.mark.parametrize("table", ["drafts", "progress", "the last"])
def test_a_file_cut_in_mid_page_names_all_that_is_lost(
    path, tmp_path, fixture, kept_of_the_page, table
):
    whole, _ = contents(Path(shutil.copy(FIXTURES / fixture, tmp_path)))
    shutil.copy(FIXTURES / fixture, path)
    found = sql(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    page = found[0][0] if found else path.stat().st_size // PAGE
    os.truncate(path, (page - 1) * PAGE + kept_of_the_page)
    rows, news = contents(path)
    lost = {table for table in PARTS if rows[table] != whole[table]}
    named = {table for table, word in PARTS.items() if word in str(news)}
    if "nothing in it could be read" in str(news):
        assert not any(rows.values())
    else:
        assert named >= lost
        assert "Lost" in str(news)


def test_a_damaged_page_among_many_costs_only_its_own_rows(path):
    shutil.copy(FIXTURES / "format-2.sqlite3", path)
    numbers = "WITH RECURSIVE n(k) AS (SELECT 1 UNION ALL SELECT k + 1 FROM n WHERE k < 900)"
    sql(path, f"{numbers} INSERT INTO records (id, name) SELECT 'id' || k, 'name' || k FROM n")
    before, data = len(sql(path, "SELECT 1 FROM records")), path.read_bytes()
    for name in b"name300", b"name700":
        zero(path, data.index(name) // PAGE)
    rows, news = contents(path)
    assert before - 300 < len(rows["records"]) < before
    assert {"name1", "name500", "name900"} <= {row[1] for row in rows["records"]}
    assert "records" in str(news)


@pytest.mark.parametrize("place", ["play", "journey", "code", "1.2", "7.1"])
def test_trouble_shows_in_every_place_until_it_is_put_away(open_game, path, place):
    path.write_bytes(b"not a database" * 100)
    ui = open_game(data=path, tab=place if place.isalpha() else "play")
    if not place.isalpha():
        enter(ui, place)
    ui.wait(60, frame=1)
    assert "set aside" in ui.words()
    ui.click("banner-ok") if place == "play" else ui.press("esc")
    assert "set aside" not in ui.words()


def test_stars_behind_a_lock_are_not_shown_as_none_and_come_back(open_game, path, monkeypatch):
    shutil.copy(FIXTURES / "format-2.sqlite3", path)
    [(stars,)] = sql(path, "SELECT sum(stars) FROM progress WHERE item LIKE '_._'")
    monkeypatch.setattr("hanoi.store.database.data_file.READ_SECONDS", 0.01)
    monkeypatch.setattr("hanoi.store.database.transactions.connect.__defaults__", (0.01,))
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        ui = open_game(data=path)
        ui.press("j", "esc")
        assert "? / " in ui.words()
        assert "cannot be read just now" in ui.words()

    def shows_the_stars():
        ui.wait(1)  # The writer's thread may hold the lock for a moment, so one try is not enough.
        return f"{stars} / " in ui.words() and "cannot be read" not in ui.words()

    assert until(shows_the_stars)


def test_an_earlier_game_with_a_damaged_header_is_told_of_and_kept(open_game, path):
    ui = open_game(data=path)
    ui.play("AB")
    ui.press("+")
    ui.play("AC")
    ui.close()
    sql(path, "UPDATE games SET header = 'torn' WHERE turn = (SELECT min(turn) FROM games)")
    ui = open_game(data=path)
    assert "A saved game was damaged" in ui.words()
    assert ui.position == "CAAA"
    [aside] = path.parent.glob("damaged-*")
    assert sql(aside, "SELECT count(*) FROM games WHERE header = 'torn'") == [(1,)]


@pytest.mark.slow
@posix_only
def test_a_copy_aside_keeps_this_processs_locks(path):
    store = Store(path)
    tries_to_write = f"import sqlite3; sqlite3.connect({str(path)!r}, 0).execute('BEGIN IMMEDIATE')"
    with closing(sqlite3.connect(path, isolation_level=None)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        store.file.make_backup(store.file.damage or "A test.")
        assert "locked" in child(tries_to_write).communicate(timeout=60)[0]
    store.close()


NO_LOCKS = """#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <sys/syscall.h>
#include <unistd.h>
int fcntl64(int file, int what, ...) {
    va_list more;
    va_start(more, what);
    if (what != F_SETLK) return syscall(SYS_fcntl, file, what, va_arg(more, long));
    errno = ENOLCK;
    return -1;
}
int fcntl(int, int, ...) __attribute__((alias("fcntl64")));  /* Some builds of SQLite call this. */
"""


@pytest.mark.slow
@needs("gcc")
@pytest.mark.skipif(os.name != "posix" or os.uname().sysname != "Linux", reason="it preloads")
def test_a_folder_without_locks_is_named_with_the_way_out(path, tmp_path, monkeypatch):
    shutil.copy(FIXTURES / "format-2.sqlite3", path)
    library = tmp_path / "no_locks.so"
    build = ["gcc", "-shared", "-fPIC", "-xc", "-", "-o", library]
    subprocess.run(build, input=NO_LOCKS, text=True, check=True)
    monkeypatch.setenv("LD_PRELOAD", str(library))
    shown = child("print(Driver(3, data=path).words())").communicate(timeout=60)[0]
    for words in shown, hanoi_process("progress").stderr:
        assert "no file locks" in words
        assert "HANOI_DATA_DIR" in words
        assert "another program" not in words


@pytest.mark.slow
@pytest.mark.parametrize("flags", ["--level 3.2", "--code c --theme dark --mute --lang zh"])
def test_flags_store_no_setting(path, flags):
    code = f"""
        from hanoi import cli
        App.run = lambda app: (app.step([], 0.5), app.save())
        cli.main({flags.split()!r})
    """
    assert child(code).communicate(timeout=60)[0] == ""
    assert sql(path, "SELECT name FROM settings") == []
