"""Tests `hanoi solve` and `hanoi count`, and how every command handles bad usage."""

import errno
import json
import os
import subprocess
import sys

import oracle
import pygame
import pytest
from processes import HANOI, hanoi, hanoi_process, posix_only

from hanoi.store.database.location import default_path

NO_DISPLAY = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")


def without_display():
    return {name: value for name, value in os.environ.items() if name not in NO_DISPLAY}


@pytest.mark.slow
def test_solve_prints_the_moves_and_nothing_else():
    result = hanoi_process("solve", 3)
    assert result.stdout == "A -> C\nA -> B\nC -> B\nA -> C\nB -> A\nB -> C\nA -> C\n"
    assert result.stderr == ""
    assert result.returncode == 0


@pytest.mark.slow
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


@pytest.mark.slow
def test_a_closed_pipe_ends_it_quietly():
    with subprocess.Popen(
        [*HANOI, "solve", "64"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        assert process.stdout.readline() == b"A -> B\n"
        process.stdout.close()
        assert process.wait(30) == 0
        assert process.stderr.read() == b""


@posix_only
def test_an_invalid_argument_is_not_taken_for_a_closed_pipe(monkeypatch):
    def fail(options):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr("hanoi.cli.solve.run_count", fail)
    result = hanoi("count")
    assert result.returncode == 2
    assert "something went wrong" in result.stderr


@pytest.mark.parametrize("command", ["solve", "count", "records"])
@pytest.mark.slow
def test_heavy_packages_are_not_imported(command):
    code = f"""
import sys, hanoi.cli
hanoi.cli.main([{command!r}])
exit(bool({{"pygame", "chardet"}} & sys.modules.keys()))"""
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
        ("--lang xx", "invalid choice"),
        ("--colour", "--colour"),
        ("--colour --lang zh", "无法识别的参数"),
        ("--screenshot /no/such/folder/a.png", "Cannot write"),
    ],
)
def test_bad_usage_gets_a_short_message(arguments, cause):
    result = hanoi(*arguments.split())
    assert result.returncode == 2
    assert result.stdout == ""
    assert cause in result.stderr
    assert len(result.stderr.splitlines()) <= 2


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.slow
def test_no_display():
    result = hanoi_process(env=without_display())
    assert result.returncode == 2
    assert result.stderr.startswith("hanoi: There is no display")


@pytest.mark.slow
def test_a_screenshot_needs_no_display(tmp_path):
    path = tmp_path / "game.png"
    result = hanoi_process("--size", "900x600", "--screenshot", path, env=without_display())
    assert result.returncode == 0
    assert result.stdout == ""
    assert result.stderr == ""
    picture = pygame.image.load(path)
    assert picture.size == (900, 600)
    pixels_of_the_red_disk = pygame.mask.from_threshold(picture, "#f0525a", (2, 2, 2))
    assert pixels_of_the_red_disk.count() > 200


@pytest.mark.parametrize(
    ("arguments", "output"),
    [
        ("solve 3 --at 5", "B -> A\nABC\n"),
        (
            "solve 1 --at 1 --format json",
            '{"disk": 1, "from": "A", "to": "C"}\n{"position": "C"}\n',
        ),
        ("solve 3 --at 4 --goal b", "A -> B\nCCB\n"),
        (f"solve 64 --at {2**64 - 1}", f"B -> C\n{'C' * 64}\n"),
    ],
)
def test_solve_at(arguments, output):
    assert hanoi(*arguments.split()).stdout == output


@pytest.mark.parametrize("arguments", ["solve 3 --at 0", "solve 3 --at 8", "--at 8", "--at -1"])
def test_at_out_of_range(arguments):
    result = hanoi(*arguments.split())
    assert result.returncode == 2
    assert result.stderr.endswith(" to 7\n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("count --start A1C", "“1”"),
        ("count --goal D", "the pegs are A, B, C"),
        ("count --goal 3", "There is no peg “3”"),
        ("count --start AB --goal CCC", "start has 2 disks, but the goal has 3"),
        ("count 4 --start ABC", "places 3 disks, not 4"),
        ("count 13 --rules four-pegs --scramble 1", "at most 12 disks"),
        ("--disks 13 --rules four-pegs", "at most 12 disks"),
        ("solve --scramble 1 --goal B", "--scramble"),
        ("solve --scramble a/b", "A seed is"),
        ("solve --start=", "one peg letter per disk"),
    ],
)
def test_a_bad_puzzle_is_told_its_fault(arguments, cause):
    result = hanoi(*arguments.split())
    assert result.returncode == 2
    assert cause in result.stderr


@pytest.mark.parametrize(
    "flags",
    [
        "--rules cyclic --disks 5 --goal b",
        "--rules adjacent --scramble 7 --disks 6",
        "--rules four-pegs --disks 15",
        "--rules four-pegs --start abdcab --goal C",
    ],
)
def test_solve_count_and_check_agree(flags):
    flags = flags.split()
    moves = hanoi("solve", *flags).stdout
    verdict = json.loads(hanoi("check", "--json", *flags, input=moves).stdout)
    assert verdict["verdict"] == "optimal"
    assert verdict["moves"] == int(hanoi("count", *flags).stdout)


@posix_only
@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("solve 3 >&-", 0),
        ("count >&- 2>&-", 0),
        ("records >&-", 0),
        ("--help >&-", 0),
        ("solve 99 2>&-", 2),
        ("check <&- >&-", 2),
    ],
)
@pytest.mark.slow
def test_a_closed_stream_is_no_crash(command, status):
    result = subprocess.run(["sh", "-c", f'"$@" {command}', "sh", *HANOI], capture_output=True)
    assert result.returncode == status
    assert result.stdout == b""
    assert result.stderr == b""
    assert not default_path().parent.exists()  # A crash would have written errors.log there.
