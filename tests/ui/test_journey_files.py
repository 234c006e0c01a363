"""These tests check saving and dropping Journey files, and the table that a teacher gets."""

import json
import shutil

import pygame
import pytest
from course import enter, play_through, type_in
from journeys import journey_file

from hanoi.ui.screens import opening

pytestmark = pytest.mark.slow


def stars_by_name(ui):
    ui.settle()
    return {player.name: dict(player.progress.level_stars) for player in ui.store.players.all()}


def rows(ui):
    ui.refresh()
    return [control.label for control in ui.controls.all if control.id.startswith("children:")]


def test_a_player_without_a_name_is_asked_before_saving(ui, tmp_path, choose_file):
    ui.click("menu", "menu:save-journey")
    ui.send(pygame.TEXTINPUT, text="Ann/B")
    choose_file(ui, tmp_path / "ann", lambda: ui.press("enter"))
    assert json.loads((tmp_path / "ann.hanoi").read_text())["name"] == "Ann/B"


def test_stars_and_code_reach_another_computer(open_game, path, tmp_path, choose_file):
    school = open_game(3, data=path, reduced_motion=True)
    school.navigator.settings.name = "Ann"
    enter(school, "1.1")
    play_through(school, "1.1")
    enter(school, "8.4")
    type_in(school, "secret")
    school.click("screen:journey")
    choose_file(school, tmp_path / "ann.hanoi", lambda: school.click("save-journey"))
    school.close()
    home = open_game(3, data=tmp_path / "home.sqlite3")
    home.drop(tmp_path / "ann.hanoi")
    assert stars_by_name(home) == {"Ann": {"1.1": 3}}
    enter(home, "8.4")
    assert "secret" in home.controls.find("editor").entry.content[0]


def test_a_file_goes_into_the_player_with_its_id(ui, tmp_path):
    ui.drop(journey_file(tmp_path, "Ann", {"1.1": 3}, id="a"))
    ui.drop(journey_file(tmp_path, "Annie", {"1.1": 1, "1.2": 2}, id="a"))
    assert stars_by_name(ui) == {"Ann": {"1.1": 3, "1.2": 2}}
    assert "5 / 150" in ui.words()


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("close", {"Ann": {"1.1": 3}}),
        ("keep-apart", {"Ann": {"1.1": 3}, "Ann 2": {"1.2": 2}}),
        ("merge", {"Ann": {"1.1": 3, "1.2": 2}}),
    ],
)
def test_namesakes_are_merged_only_on_request(ui, tmp_path, answer, expected):
    ui.drop(journey_file(tmp_path, "Ann", {"1.1": 3}, id="a"))
    ui.drop(journey_file(tmp_path, "Ann", {"1.2": 2}, id="b"))
    ui.click(answer)
    assert stars_by_name(ui) == expected


def test_a_damaged_file_changes_nothing(ui, tmp_path):
    (tmp_path / "ann.hanoi").write_text('{"version": 1')
    screen = ui.navigator.screen
    ui.drop(tmp_path / "ann.hanoi")
    assert "damaged" in ui.words()
    assert ui.navigator.screen is screen
    assert stars_by_name(ui) == {}


@pytest.mark.parametrize("form", ["files", "folder", "zip"])
def test_a_teacher_gets_a_table_and_no_player(ui, tmp_path, form):
    folder = tmp_path / "class"
    files = [journey_file(folder, "Bob"), journey_file(folder, "Ann", {"1.1": 3, "1.2": 2})]
    archive = shutil.make_archive(tmp_path / "all", "zip", folder)
    ui.drop(*{"files": files, "folder": [folder], "zip": [archive]}[form])
    assert rows(ui) == [
        "Ann. Ann-416e6e.hanoi. 5 stars. First steps: 5 stars",
        "Bob. Bob-426f62.hanoi. 0 stars",
    ]
    assert stars_by_name(ui) == {}
    assert not ui.navigator.has_a_class


def test_a_file_that_is_dropped_on_the_table_joins_it(ui, tmp_path):
    ui.drop(journey_file(tmp_path, "Ann"), journey_file(tmp_path, "Bob"))
    ui.drop(journey_file(tmp_path, "Cy"))
    assert len(rows(ui)) == 3
    assert stars_by_name(ui) == {}


def test_a_damaged_file_among_others_is_named(ui, tmp_path):
    (tmp_path / "cy.hanoi").write_text("")
    ui.drop(journey_file(tmp_path, "Ann"), tmp_path / "cy.hanoi")
    assert "cy.hanoi" in str(ui.navigator.banner.message)
    assert len(rows(ui)) == 1


def test_one_escape_closes_the_table(ui, tmp_path):
    ui.drop(journey_file(tmp_path, "Ann", {"1.1": 3}), journey_file(tmp_path, "Ben", {"1.1": 1}))
    assert len(rows(ui)) == 2
    ui.press("esc")
    assert rows(ui) == []


def test_a_namesake_who_was_merged_is_recognised_the_next_time(ui, tmp_path):
    ui.drop(journey_file(tmp_path, "Ann", {"1.1": 3}, id="home"))
    ui.drop(journey_file(tmp_path, "Ann", {"1.2": 2}, id="school"))
    ui.click("merge")
    ui.drop(journey_file(tmp_path, "Ann", {"1.3": 1}, id="school"))
    assert stars_by_name(ui) == {"Ann": {"1.1": 3, "1.2": 2, "1.3": 1}}


@pytest.mark.parametrize(("name", "stem"), [("राहुल", "राहुल"), ("Ann / Lee", "Ann-Lee")])
def test_the_suggested_file_is_named_after_the_player(ui, monkeypatch, name, stem):
    suggested = []
    monkeypatch.setattr(
        ui.navigator.file_dialog,
        "ask_where_to_save",
        lambda _title, file_name, _save: suggested.append(file_name),
    )
    ui.navigator.settings.name = name
    opening.save_my_journey(ui.navigator)
    assert suggested == [f"{stem}.hanoi"]
