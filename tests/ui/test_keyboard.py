"""These tests post the events of keyboard layouts and input methods. No real key is pressed."""

from collections import defaultdict

import pygame
import pytest
from course import enter
from games import win

from hanoi.core import solve
from hanoi.editing.text import Text
from hanoi.ui.screens.dialogs.help import HelpDialog
from hanoi.ui.screens.parts.editor import Editor
from hanoi.ui.shell.input.keys import chord_of
from hanoi.ui.toolkit.widgets import clipboard


@pytest.mark.parametrize(
    ("key", "scancode", "typed"),
    [(ord("&"), pygame.KSCAN_1, "&"), (1092, pygame.KSCAN_A, "ф"), (ord("+"), pygame.KSCAN_1, "+")],
    ids=["AZERTY", "Russian", "Czech"],
)
def test_a_peg_key_on_other_layouts(ui, key, scancode, typed):
    ui.send(pygame.KEYDOWN, key=key, scancode=scancode, unicode=typed, mod=0)
    assert ui.session.held_peg == "A"


@pytest.mark.parametrize("symbol", "-=[]")
def test_ctrl_with_a_symbol_does_nothing(ui, symbol):
    ui.play("AC")
    ui.send(pygame.KEYDOWN, key=ord(symbol), unicode=symbol, mod=pygame.KMOD_LCTRL)
    assert ui.position == "CAA"
    assert ui.session.playback.milliseconds_per_move == 500


def test_a_held_key_repeats_after_a_pause_until_it_is_released(ui, monkeypatch):
    is_down = defaultdict(bool, {pygame.K_u: True})
    monkeypatch.setattr(pygame.key, "get_pressed", lambda: is_down)
    ui.play("AC AB CB AC BA")
    ui.send(pygame.KEYDOWN, key=pygame.K_u, unicode="u", mod=0)
    ui.step(0.3)
    assert ui.timeline.cursor == 4
    ui.step(0.15)
    assert ui.timeline.cursor == 3
    ui.step(0.07)
    assert ui.timeline.cursor == 2
    is_down.clear()
    ui.step(0.5)
    assert ui.timeline.cursor == 2


def test_the_key_that_opens_a_field_is_not_typed_into_it(ui):
    for key in "g", "5", "enter":
        ui.post_key(key)
    ui.step()
    assert ui.timeline.cursor == 5


def test_a_held_shortcut_types_nothing_when_another_key_is_released(ui, monkeypatch):
    is_down = defaultdict(bool, {pygame.K_g: True})
    monkeypatch.setattr(pygame.key, "get_pressed", lambda: is_down)
    ui.send(pygame.KEYDOWN, key=pygame.K_g, unicode="g", mod=0)
    field = ui.controls.focused_entry
    before = field.content
    ui.send(pygame.KEYUP, key=pygame.K_a, mod=0)
    ui.send(pygame.TEXTINPUT, text="g")
    assert field.content == before

    is_down.clear()
    ui.send(pygame.KEYUP, key=pygame.K_g, mod=0)
    ui.send(pygame.TEXTINPUT, text="5")
    assert field.content[0] == "5"


def test_letter_keys_work_under_an_input_method(ui):
    ui.send(pygame.TEXTEDITING, text="a", start=1, length=0)
    assert ui.session.held_peg == "A"
    assert not ui.app.window.takes_text
    ui.press("c", "g")
    assert ui.position == "CAA"
    assert ui.app.window.takes_text
    ui.press("esc")
    ui.send(pygame.KEYDOWN, key=pygame.K_SLASH, unicode="/", mod=pygame.KMOD_LSHIFT)
    assert isinstance(ui.navigator.dialog, HelpDialog)


def test_a_symbol_that_an_input_method_widens_still_acts(ui):
    ui.send(pygame.TEXTINPUT, text="【")
    assert ui.session.playback.milliseconds_per_move > 500


def test_a_dead_key_is_not_taken_for_an_input_method(ui):
    ui.send(pygame.TEXTEDITING, text="´", start=1, length=0)
    assert ui.app.window.takes_text


def test_during_a_celebration_cmd_z_undoes_the_winning_move(ui):
    ui.play(solve(3))
    ui.wait(0.8)
    ui.send(pygame.KEYDOWN, key=pygame.K_z, unicode="z", mod=pygame.KMOD_LGUI)
    assert ui.navigator.dialog is None
    assert ui.timeline.cursor == 6


def test_during_a_celebration_a_letter_typed_with_alt_gr_begins_the_name(ui):
    ui.play(solve(3))
    ui.wait(0.8)
    ui.post(pygame.KEYDOWN, key=pygame.K_l, unicode="Ł", mod=pygame.KMOD_LCTRL | pygame.KMOD_RALT)
    ui.send(pygame.TEXTINPUT, text="Ł")
    assert ui.navigator.dialog.name.text == "Ł"


def test_a_name_is_composed_and_committed(ui):
    win(ui, solve(3))
    ui.send(pygame.TEXTEDITING, text="xiao", start=4, length=0)
    assert "xiao" in ui.words()
    ui.send(pygame.TEXTINPUT, text="小")
    assert "xiao" not in ui.words()
    assert ui.records()[0].name == "小"


@pytest.mark.parametrize("leaves_the_field", [True, False])
def test_an_abandoned_composition_traps_no_key(ui, leaves_the_field):
    def abandon():
        ui.click("name")
        ui.send(pygame.TEXTEDITING, text="xi", start=2, length=0)
        if leaves_the_field:
            ui.click("card", "name")

    win(ui, solve(3))
    ui.press("a", "b")
    abandon()
    ui.press("backspace")
    assert ui.navigator.dialog.name.text == "a"
    abandon()
    ui.press("enter")
    assert ui.controls.focused_id == "bigger"
    abandon()
    ui.press("esc")
    assert ui.navigator.dialog is None


@pytest.fixture
def text(ui):
    """Open a level's editor, empty it, and return its text."""
    session = enter(ui, "8.1")
    ui.press("ctrl+a", "delete")
    return session.text


def test_a_shortcut_types_nothing(ui, text):
    ui.post(pygame.KEYDOWN, key=pygame.K_EQUALS, unicode="=", mod=pygame.KMOD_LCTRL)
    ui.send(pygame.TEXTINPUT, text="=")
    assert text.value == ""


def test_alt_gr_types_when_it_is_reported_as_ctrl_with_alt(ui, text):
    ui.post(pygame.KEYDOWN, key=pygame.K_q, unicode="@", mod=pygame.KMOD_LCTRL | pygame.KMOD_RALT)
    ui.send(pygame.TEXTINPUT, text="@")
    assert text.value == "@"


def test_text_that_is_pasted_in_a_level_gets_plain_spaces_and_whole_letters(ui, monkeypatch):
    monkeypatch.setattr(clipboard, "read", lambda: "\tif\u00a0e\u0301:")
    editor = Editor(Text(), "python", is_for_a_level=True)
    editor.key("ctrl+v")
    assert editor.text.value == "    if \u00e9:"


def test_text_that_is_pasted_in_a_file_stays_as_it_is(ui, monkeypatch):
    monkeypatch.setattr(clipboard, "read", lambda: "\tif\u00a0e\u0301:")
    editor = Editor(Text(), "python")
    editor.key("ctrl+v")
    assert editor.text.value == "\tif\u00a0e\u0301:"


def test_an_invisible_character_is_shown(ui, text):
    ui.send(pygame.TEXTINPUT, text="mo\u200bve")
    assert "mo?ve" in ui.words()


@pytest.mark.parametrize("digit", "123456789")
def test_every_digit_has_one_chord_on_the_number_pad_and_on_azerty(digit):
    on_the_pad = pygame.Event(pygame.KEYDOWN, key=getattr(pygame, f"K_KP_{digit}"))
    scancode = getattr(pygame, f"KSCAN_{digit}")
    on_azerty = pygame.Event(pygame.KEYDOWN, key=ord("è"), scancode=scancode)
    assert chord_of(on_the_pad) == digit
    assert chord_of(on_azerty) == digit
