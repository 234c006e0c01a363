"""These tests imitate, on any system, what Windows does differently."""

import errno
import os
import sys

import pygame
import pytest
from processes import child, hanoi_process

from hanoi.store.database.location import default_path
from hanoi.ui.shell import window

TITLE_BAR, TASK_BAR = 31, 40  # In points.


@pytest.mark.parametrize(
    ("desktop", "scaling", "size"),
    [
        ((3840, 2160), 2, (1200, 680)),
        ((1920, 1080), 1.5, (1200, 632)),
        ((1366, 768), 1.25, (1092, 526)),
        ((1366, 768), 1, (1200, 680)),
    ],
)
def test_the_first_window_fits_a_scaled_desktop(open_game, monkeypatch, desktop, scaling, size):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    monkeypatch.setattr(window, "display_scaling", lambda: scaling)
    assert open_game(3, window.fitting_size(None)).app.window.size == size
    margin = (desktop[1] / scaling - size[1]) / 2
    assert margin >= max(TITLE_BAR, TASK_BAR)


def test_the_input_methods_list_is_placed_in_pixels(ui, monkeypatch):
    places = []
    monkeypatch.setattr(window, "display_scaling", lambda: 2)
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    ui.press("g")
    x, y = ui.point("number")
    assert places[-1].center == pytest.approx((2 * x, 2 * y), abs=2)


@pytest.mark.slow
def test_without_a_console_it_has_sound_and_exits_normally(tmp_path):
    code = f"""
        import sys, pygame
        from hanoi import cli
        sys.stdout = sys.stderr = sys.__stdout__ = sys.__stderr__ = None
        def dup(descriptor):
            raise OSError(9, "Bad file descriptor")
        def run(app):
            app.navigator.screen.session.tap("A")
            app.step([], 0.1), app.step([], 0.1)
            open({str(tmp_path / "mixer")!r}, "w").write(str(bool(pygame.mixer.get_init())))
        os.dup, App.run = dup, run
        sys.exit(cli.main([]))
    """
    process = child(code)
    assert process.communicate(timeout=60)[0] == ""
    assert process.returncode == 0
    assert (tmp_path / "mixer").read_text() == "True"
    assert not default_path().with_name("errors.log").exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("number", "platform"), [(errno.EPIPE, sys.platform), (errno.EINVAL, "win32")]
)
@pytest.mark.parametrize(("command", "status"), [("solve", 0), ("check", 141)])
def test_a_closed_pipe_is_no_crash_and_no_pass(number, platform, command, status, tmp_path):
    unfinished = tmp_path / "moves.txt"
    unfinished.write_text("A -> C\n")
    arguments = [command, "3" if command == "solve" else str(unfinished)]
    code = f"""
        import io, sys
        from hanoi import cli
        class ClosedPipe(io.FileIO):
            def write(self, data):
                sys.platform = {platform!r}
                raise OSError({number}, "closed")
        sys.stdout = io.TextIOWrapper(ClosedPipe(os.devnull, "w"))
        os._exit(cli.main({arguments!r}))
    """
    process = child(code)
    assert process.communicate(timeout=60)[0] == ""
    assert process.returncode == status


@pytest.mark.slow
@pytest.mark.parametrize(("code_page", "written"), [("cp1252", "utf-8"), ("gbk", "gbk")])
@pytest.mark.parametrize("arguments", ["solve 1 --format text", "check"])
def test_piped_chinese_stays_chinese(code_page, written, arguments):
    environment = {**os.environ, "PYTHONIOENCODING": code_page}
    result = hanoi_process(
        *arguments.split(), "--lang", "zh", input="A -> C", env=environment, encoding=written
    )
    assert "圆盘" in result.stdout
