"""These tests check what a screen reader is told, both by the narrator and through the real bus."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from course import enter
from desktop import PROGRAMS, Desktop, until

from hanoi.ui.shell.screen_reader.narrator import Narrator

SYSTEM_PYTHON, PYATSPI = "/usr/bin/python3", Path("/usr/lib/python3/dist-packages/pyatspi")
HAS_A_BUS = all(map(shutil.which, [*PROGRAMS, "dbus-daemon"])) and PYATSPI.exists()


@pytest.mark.slow
@pytest.mark.skipif(
    not (HAS_A_BUS or (os.environ.get("CI") and sys.platform == "linux")),
    reason="needs Xvfb and AT-SPI",
)
def test_a_game_is_won_through_at_spi_alone(tmp_path):
    with Desktop() as desktop:
        desktop.env |= {"XDG_RUNTIME_DIR": str(tmp_path), "GSETTINGS_BACKEND": "memory"}
        quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
        bus = desktop.start(["dbus-daemon", "--session", "--print-address"], **quiet)
        desktop.env["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        switch_on = (
            "dbus-send --print-reply --dest=org.a11y.Bus /org/a11y/bus"
            " org.freedesktop.DBus.Properties.Set string:org.a11y.Status string:IsEnabled"
            " variant:boolean:true"
        )
        assert until(lambda: desktop.start(switch_on.split(), **quiet).wait() == 0)
        desktop.open_game("--disks", "2", "--mute")
        listener = desktop.start(
            [SYSTEM_PYTHON, Path(__file__).parents[1] / "listener.py"], stdout=subprocess.PIPE
        )
        said = json.loads(listener.communicate(timeout=200)[0])
    assert said["peg"] == ["Peg A: 1, 2", "push button"]
    assert said["lift"].startswith("Disk 1 is in hand.")
    assert "Disk 2" in said["refusal"]
    assert "Perfect! 3 stars" in said["win"]
    assert said["hidden"] == "Peg A: hidden"
    assert "Disk 3 must reach C" in said["hint"]
    assert "from source to _" in said["tile"]
    assert said["code"] == ['move("A", "B")\n', 15]
    assert said["caret"]
    assert said["selection"] == [5, 8]
    assert "What has to happen after line 1?" in said["run"]


@pytest.fixture
def hear(ui):
    ui.controls.screen_reader_is_on, narrator = True, Narrator(ui.navigator)

    def news():
        ui.send(pygame.WINDOWEXPOSED)
        return narrator.news()

    assert news().startswith("At move 0. Peg A: 1, 2, 3. Peg B: empty. Peg C: empty. Goal.")
    return news


def test_a_demo_is_announced_at_its_start_and_its_end(ui, hear):
    ui.press("s")
    said = [(ui.wait(0.25), hear())[1] for _ in range(20)]
    first, last = filter(None, said)
    assert first == "Playing"
    assert last[:37] == "At move 7. Peg A: empty. Peg B: empty"


def test_tab_reaches_the_pegs_and_every_text_and_the_pointer_goes_through_those(ui, hear):
    ui.tab_to("peg:A")
    ui.press("enter")
    ui.click(ui.point("said"))
    assert ui.position == "BAA"
    ui.press("f1")
    labels = {(ui.press("tab"), ui.controls.focused.label)[1] for _ in ui.controls.all}
    assert all(any(item.words in label for label in labels) for item in ui.drawn())


def test_the_arrows_are_heard_on_the_map_and_among_the_gaps(ui, hear):
    ui.press("j", "right")
    assert "Level 2.1" in hear()
    enter(ui, "7.2")
    ui.press("right")
    assert "by way of: empty" in hear()
