"""These tests mark a class's homework in the window with the mouse, as a teacher would."""

import time

import pygame
import pytest
from classes import files_of, zipped
from games import finish_class
from processes import hanoi, hanoi_process, sql


@pytest.fixture
def homework(tmp_path):
    return zipped(files_of("canvas"), tmp_path / "homework.zip")


def names_in(ui):
    return [c.label.partition(".")[0] for c in ui.controls.all if c.id.startswith("students:")]


@pytest.mark.slow
def test_the_whole_job(ui, homework, tmp_path, choose_file, path):
    choose_file(ui, homework, lambda: ui.click("screen:code", "open"))
    finish_class(ui)
    classroom = ui.navigator.screen
    assert all(words in ui.words() for words in ("8 students", "with your rights", "李明"))
    assert classroom.homework.marks == {}
    assert classroom.homework.task.goal == "C"
    ui.click("run")
    finish_class(ui)
    assert names_in(ui)[:5] == ["dee", "eve", "fay", "gus", "bob"]

    ui.click("slip:second-call")
    assert names_in(ui) == ["bob"]
    ui.click("students:0")
    while ui.navigator.screen.session.is_waiting:
        time.sleep(0.01)
        ui.step()
    assert all(words in ui.words() for words in ("bob", "first goes wrong with 2 disks"))
    ui.press("esc")
    assert ui.navigator.screen is classroom

    score = ui.controls.find("students:0").label
    ui.click("check:recursive", "hide-names")
    assert "Score 25" in score
    assert "Score 40" in ui.controls.find("students:0").label
    ui.click("slip:second-call")
    assert not any(words in ui.words() for words in ("bob", "李明", "random", "homework"))

    choose_file(ui, tmp_path / "mine.csv", lambda: ui.click("save"))
    choose_file(ui, homework, lambda: ui.click("banner-ok", "feedback"))
    assert "one of the inputs" in ui.words()
    hanoi("mark", homework, "--goal", "C", "--require", "recursive", "--csv", tmp_path / "cli.csv")
    assert (tmp_path / "mine.csv").read_bytes() == (tmp_path / "cli.csv").read_bytes()

    unpacked = classroom.homework.students[0].candidates[0]
    assert unpacked.exists()
    ui.close()
    assert not unpacked.exists()
    assert sql(path, "SELECT * FROM drafts") == []


def test_marking_can_be_stopped(ui, tmp_path):
    sleepers = {f"{name}.py": "import time\ntime.sleep(600)" for name in "abc"}
    ui.send(pygame.DROPFILE, file=str(zipped(sleepers, tmp_path / "slow.zip")))
    finish_class(ui)
    ui.press("f5")
    assert "Stop" in ui.words()
    ui.click("run")
    assert not ui.navigator.screen.needs_frames
    assert ui.navigator.screen.homework.marks == {}


def test_a_bad_zip_is_refused_with_its_cause(ui, tmp_path):
    (path := tmp_path / "bad.zip").write_text("no zip")
    ui.send(pygame.DROPFILE, file=str(path))
    finish_class(ui)
    assert "The zip is damaged" in ui.words()


@pytest.mark.slow
def test_a_picture_of_the_finished_table(tmp_path):
    path = zipped({"ann.docx": "", "bob.docx": ""}, tmp_path / "class.zip")
    result = hanoi_process(
        "mark", path, "--show", "--screenshot", tmp_path / "a.png", "--size", "900x600"
    )
    assert result.returncode == 1
    assert pygame.image.load(tmp_path / "a.png").size == (900, 600)
