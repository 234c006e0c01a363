"""These tests check that every screen has labelled controls, and lays them out without a window."""

from pathlib import Path

import pygame
import pytest
from cases import slow_except
from classes import files_of, zipped
from course import enter
from games import drop_program, finish_class
from journeys import journey_file
from styles import right

from hanoi.ui import screens
from hanoi.ui.shell.actions import ACTIONS


def open_a_class(ui, folder):
    ui.send(pygame.DROPFILE, file=str(zipped(files_of("moodle"), folder / "class.zip")))
    finish_class(ui)


WAYS_IN = {
    "ClassScreen": open_a_class,
    "StudentScreen": lambda ui, folder: (open_a_class(ui, folder), ui.click("students:0")),
    "PlayScreen": lambda ui, folder: ui.press("p", "s"),
    "TextbookScreen": lambda ui, folder: ui.press("k"),
    "DemonstrationScreen": lambda ui, folder: ui.press("v", "down", "enter", "k", "e"),
    "ProgramScreen": lambda ui, folder: drop_program(ui, folder / "mine.py", right("plain")),
    "JourneyMapScreen": lambda ui, folder: ui.press("j"),
    "PuzzleScreen": lambda ui, folder: enter(ui, "3.2"),
    "WritingScreen": lambda ui, folder: (enter(ui, "8.3"), ui.press("esc")),
    "CertificateScreen": lambda ui, folder: (ui.open_certificate(), ui.press("esc")),
    "WhoIsPlayingScreen": lambda ui, folder: (ui.press("j"), ui.click("someone-else")),
    "PlayersScreen": lambda ui, folder: (ui.press("j"), ui.click("player")),
    "JourneysScreen": lambda ui, folder: ui.drop(journey_file(folder, "Ann").parent),
    "TileScreen": lambda ui, folder: enter(ui, "7.3"),
}


@pytest.mark.parametrize("name", WAYS_IN)
@pytest.mark.parametrize(
    "key", slow_except([None, "f10"], [None, "f10", "w", "f1", "ctrl+,", "n", "g", "v"])
)
def test_its_controls_have_labels_and_need_no_window(ui, tmp_path, monkeypatch, name, key):
    WAYS_IN[name](ui, tmp_path)
    assert type(ui.navigator.screen).__name__ == name
    assert ui.navigator.screen.commands().keys() <= ACTIONS.keys()
    if key:
        ui.press(key)
    drawn = [(control.id, control.role, control.label) for control in ui.controls.all]
    assert all(label.strip() for _, _, label in drawn), drawn
    assert len({id for id, _, _ in drawn}) == len(drawn), drawn
    viewport = ui.app.display.viewport
    with monkeypatch.context() as patch:
        patch.delattr(ui.app.window, "_window")
        ui.app.display.renderer.lay_out(viewport)
    assert [(control.id, control.role, control.label) for control in ui.controls.all] == drawn


def test_every_screen_has_a_way_in():
    files = list(Path(screens.__file__).parent.glob("*/*_screen.py"))
    assert len(files) == len(WAYS_IN)


def test_a_screen_without_a_board_leaves_the_game_in_play_alone(open_game):
    ui = open_game(3)
    ui.press("h", "j", "f11", "esc")
    assert ui.session.hint and not ui.navigator.window_status.is_fullscreen
    assert ui.navigator.screen.session is not ui.session
