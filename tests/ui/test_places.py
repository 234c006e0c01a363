"""Every place answers to one interface, and its controls come from laying out alone."""

import pygame
import pytest
from classes import files_of, zipped
from course import enter
from games import drop_program, finish_class
from styles import right

from hanoi.ui.shell.actions import ACTIONS
from hanoi.ui.shell.screen import SCREENS


def open_a_class(ui, folder):
    ui.send(pygame.DROPFILE, file=str(zipped(files_of("moodle"), folder / "class.zip")))
    finish_class(ui)


WAYS_IN = {
    "classroom": open_a_class,
    "student": lambda ui, folder: (open_a_class(ui, folder), ui.click("students:0")),
    "play": lambda ui, folder: ui.press("p", "s"),
    "code": lambda ui, folder: ui.press("k"),
    "tower": lambda ui, folder: ui.press("v", "down", "enter", "k", "e"),
    "program": lambda ui, folder: drop_program(ui, folder / "mine.py", right("plain")),
    "journey": lambda ui, folder: ui.press("j"),
    "level": lambda ui, folder: enter(ui, "3.2"),
    "writing": lambda ui, folder: (enter(ui, "8.3"), ui.press("esc")),
    "certificate": lambda ui, folder: (ui.state.open_place("certificate"), ui.press("esc")),
    "workshop": lambda ui, folder: enter(ui, "7.3"),
}


@pytest.mark.parametrize("name", SCREENS)
def test_its_controls_have_labels_and_need_no_window(ui, tmp_path, monkeypatch, name):
    WAYS_IN[name](ui, tmp_path)
    assert type(ui.state.place).__name__ == SCREENS[name][1]
    assert ui.state.place.commands().keys() <= ACTIONS.keys()
    for key in "", "f10", "w", "f1", "ctrl+,", "n", "g", "v":
        ui.press(*filter(None, [key]))
        drawn = [(control.id, control.role, control.label) for control in ui.controls.all]
        assert all(label.strip() for _, _, label in drawn), drawn
        assert len({id for id, _, _ in drawn}) == len(drawn), drawn
        viewport = ui.app.viewport
        with monkeypatch.context() as patch:
            patch.delattr(ui.app.window, "_window")
            ui.app._frame.lay_out(viewport)
        assert [(control.id, control.role, control.label) for control in ui.controls.all] == drawn
        ui.state.close_dialog()


def test_a_place_without_a_board_leaves_the_game_in_play_alone(open_game):
    ui = open_game(3)
    ui.press("h", "j", "f11", "esc")
    assert ui.session.hint and not ui.state.fullscreen
    assert ui.state.session is not ui.session
