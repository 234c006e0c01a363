"""These tests save, load and list Journey files with `hanoi progress`."""

import json
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest
from processes import hanoi, sql

from hanoi.cli.columns import format_table
from hanoi.journey.finding_journeys import holds_journeys

FIXTURES = Path(__file__).parents[1] / "fixtures"
ANN = {"version": 1, "id": "a1", "name": "Ann", "stars": {"1.1": 2}, "days": {}, "work": []}


@pytest.fixture
def journey_file(tmp_path):
    def write(file="ann.hanoi", **fields):
        (tmp_path / file).write_text(json.dumps(ANN | fields))
        return tmp_path / file

    return write


def levels(*flags):
    return json.loads(hanoi("progress", "--json", *flags).stdout)["levels"]


def test_a_journey_reaches_a_new_computer(path, tmp_path, monkeypatch):
    shutil.copy(FIXTURES / "format-3.sqlite3", path)
    assert hanoi("progress", "--save", tmp_path / "z.hanoi").returncode == 0
    monkeypatch.setenv("HANOI_DATA_DIR", str(tmp_path / "other"))
    assert "Zoë" in hanoi("progress", "--load", tmp_path / "z.hanoi").stdout
    assert levels() == {"1.2": 3, "8.1": 3}
    hanoi("progress", "--save", tmp_path / "again.hanoi")
    assert (tmp_path / "again.hanoi").read_bytes() == (tmp_path / "z.hanoi").read_bytes()


def test_loading_twice_adds_one_player(path, journey_file):
    hanoi("progress", "--load", journey_file())
    before = sql(path, "SELECT * FROM players")
    hanoi("progress", "--load", journey_file())
    assert sql(path, "SELECT * FROM players") == before


def test_two_children_of_one_name_stay_apart(journey_file):
    hanoi("progress", "--load", journey_file())
    hanoi("progress", "--load", journey_file(id="b2", stars={"1.2": 3}))
    assert levels("--player", "Ann") == {"1.1": 2}
    assert levels("--player", "Ann 2") == {"1.2": 3}


def test_a_file_is_merged_into_the_player_who_is_named(journey_file):
    hanoi("progress", "--load", journey_file())
    other = journey_file(id="b2", stars={"1.2": 3})
    assert levels("--load", other, "--player", "ann") == {"1.1": 2, "1.2": 3}


def test_an_unknown_name_is_an_error_that_lists_the_players(journey_file):
    hanoi("progress", "--load", journey_file())
    result = hanoi("progress", "--player", "Bob")
    assert result.returncode == 2
    assert "The players are: Ann" in result.stderr


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"version": 2, "stars": None}, "later version"),
        ({"name": "x" * 5_000_000}, "too large"),
        ({"stars": {"1.1": 4}}, "damaged"),
        ({"stars": {"1.1": True}}, "damaged"),
        ({"days": {"2026-02-30": 1}}, "damaged"),
        ({"name": 7}, "damaged"),
        ({"work": [{"item": "8.4"}]}, "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "file",
)
def test_a_bad_file_is_refused_and_nothing_is_stored(path, journey_file, fields, cause):
    result = hanoi("progress", "--load", journey_file(**fields))
    assert result.returncode == 2
    assert cause in result.stderr
    assert not path.exists()


def test_a_folder_is_listed_despite_a_bad_file_and_nothing_is_stored(path, journey_file, tmp_path):
    file = journey_file()
    journey_file("bad.hanoi", stars=None)
    result = hanoi("progress", tmp_path, "--json")
    row = {"name": "Ann", "file": str(file), "levels": {"1.1": 2}, "daily": []}
    assert json.loads(result.stdout) == row
    assert "bad.hanoi" in result.stderr
    assert result.returncode == 2
    assert not path.exists()


def test_a_zip_is_a_table_without_control_characters(journey_file, tmp_path):
    with ZipFile(tmp_path / "class.zip", "w") as archive:
        archive.write(journey_file(name="Ann\x1b[2J\nLee"), "7b/ann.hanoi")
        archive.writestr("__MACOSX/7b/._ann.hanoi", b"\0")
    result = hanoi("progress", tmp_path / "class.zip")
    assert holds_journeys(tmp_path / "class.zip")
    assert result.returncode == 0
    assert result.stdout.splitlines()[1].split()[:4] == ["Ann[2J", "Lee", "2", "0"]


def test_saving_does_not_replace_a_file_of_another_kind(path, tmp_path):
    shutil.copy(FIXTURES / "format-4.sqlite3", path)
    (tmp_path / "hanoi.py").write_text("homework")
    assert hanoi("progress", "--save", tmp_path / "hanoi.py").returncode == 2
    assert (tmp_path / "hanoi.py").read_text() == "homework"


def test_saving_replaces_only_the_players_own_file(journey_file):
    anns = journey_file()
    hanoi("progress", "--load", anns)
    hanoi("progress", "--load", journey_file("ben.hanoi", id="b2", name="Ben"))
    before = anns.read_bytes()
    refused = hanoi("progress", "--player", "Ben", "--save", anns)
    assert refused.returncode == 2
    assert "another player, “Ann”" in refused.stderr
    assert anns.read_bytes() == before
    assert hanoi("progress", "--player", "Ann", "--save", anns).returncode == 0


def test_saving_does_not_replace_a_file_that_cannot_be_read(journey_file, tmp_path):
    hanoi("progress", "--load", journey_file())
    file = tmp_path / "unreadable.hanoi"
    file.write_text("work in an unknown format")
    refused = hanoi("progress", "--save", file)
    assert refused.returncode == 2
    assert refused.stderr == hanoi("progress", "--load", file).stderr
    assert file.read_text() == "work in an unknown format"
    file.write_text("")
    assert hanoi("progress", "--save", file).returncode == 0


def test_a_file_is_not_merged_into_a_player_of_another_name(journey_file):
    hanoi("progress", "--load", journey_file("ben.hanoi", id="b2", name="Ben", stars={"1.2": 1}))
    refused = hanoi("progress", "--player", "Ben", "--load", journey_file())
    assert refused.returncode == 2
    assert "another player, “Ann”" in refused.stderr
    assert levels("--player", "Ben") == {"1.2": 1}


def test_an_accent_that_is_stored_apart_takes_no_column():
    decomposed = "Zoe\N{COMBINING DIAERESIS}"
    assert format_table([[decomposed, "1"], ["Ann", "2"]]) == f"{decomposed}  1\nAnn  2"


def test_a_vowel_that_stands_above_its_letter_takes_no_column():
    assert format_table([["มิน", "1"], ["Al", "2"]]) == "มิน  1\nAl  2"
