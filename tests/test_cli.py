import json
import os
import subprocess
import sys

import oracle
import pygame
import pytest
from driver import HANOI, hanoi

NO_DISPLAY = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")


def without_display():
    return {name: value for name, value in os.environ.items() if name not in NO_DISPLAY}


def test_solve_prints_the_moves_and_nothing_else():
    result = hanoi("solve", 3)
    assert result.stdout == "A -> C\nA -> B\nC -> B\nA -> C\nB -> A\nB -> C\nA -> C\n"
    assert (result.stderr, result.returncode) == ("", 0)


def test_a_solution_printed_in_blocks_is_the_textbook_one():
    lines = hanoi("solve", 15, "--format", "json").stdout.splitlines()
    assert [tuple(json.loads(line).values()) for line in lines] == oracle.textbook(15)


@pytest.mark.parametrize(
    ("arguments", "output"),
    [
        ("count", "7"),
        ("count 64", str(2**64 - 1)),
        ("count --disks 1000", str(2**1000 - 1)),
        ("solve 1 --format text", "Move disk 1 from A to C"),
        ("--lang zh solve 1 --format text", "将圆盘 1 从 A 移到 C"),
        ("solve 1 --format json", '{"disk": 1, "from": "A", "to": "C"}'),
    ],
)
def test_output(arguments, output):
    assert hanoi(*arguments.split()).stdout == output + "\n"


def test_a_closed_pipe_ends_it_quietly():
    with subprocess.Popen(
        [*HANOI, "solve", "64"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        assert process.stdout.readline() == b"A -> B\n"
        process.stdout.close()
        assert (process.wait(30), process.stderr.read()) == (0, b"")


@pytest.mark.parametrize("command", ["solve", "count"])
def test_pygame_is_not_imported(command):
    code = f"import sys, hanoi.cli; hanoi.cli.main([{command!r}]); exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("solve 65", "from 1 to 64"),
        ("solve 0", "from 1 to 64"),
        ("count 1001", "from 1 to 1,000"),
        ("solve three", "“three” is not a whole number"),
        ("solve 3 --disks 4", "twice"),
        ("--disks -1", "from 1 to 64"),
        ("--speed 5000", "from 100 to 1000"),
        ("--speed 0", "from 100 to 1000"),
        ("--speed nan", "milliseconds"),
        ("--size 10x10", "800x560"),
        ("--panel left", "invalid choice"),
        ("--lang fr", "invalid choice"),
        ("--colour", "--colour"),
        ("--colour --lang zh", "无法识别的参数"),
        ("--screenshot /no/such/folder/a.png", "Cannot write"),
    ],
)
def test_bad_usage_gets_a_short_message(arguments, cause):
    result = hanoi(*arguments.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
    assert len(result.stderr.splitlines()) <= 2


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display():
    result = hanoi(env=without_display())
    assert result.returncode == 2
    assert result.stderr.startswith("hanoi: There is no display")


def test_a_screenshot_needs_no_display(tmp_path):
    path = tmp_path / "game.png"
    result = hanoi("--size", "900x600", "--screenshot", path, env=without_display())
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    picture = pygame.image.load(path)
    assert picture.size == (900, 600)
    assert pygame.mask.from_threshold(picture, "#f0525a", (2, 2, 2)).count() > 500  # Disk 1.
