"""These helpers play games and run programs in the window, for the tests of any package."""

import time

import oracle
import pygame
import pytest

from hanoi.core import Board
from hanoi.core.rules import RULES

LONG_WAY = "AB BC AB CB AC BA BC AC"  # Three disks, with one move too many.
each_rule_set = pytest.mark.parametrize("rules", RULES.values(), ids=RULES)


def wander(position, steps, random):
    """Random legal moves under the classic rules."""
    for _ in range(steps):
        route, there = random.choice(list(oracle.neighbours(position).items()))
        yield Board(position).validate(*route)
        position = there


def win(ui, moves, seconds=0):
    """Play moves that take `seconds`, and wait for the win to be announced."""
    first, *rest = moves.split() if isinstance(moves, str) else [m[1] + m[2] for m in moves]
    ui.play(first)
    ui.wait(seconds, frame=0.5)
    ui.play(" ".join(rest))
    ui.settle()


def paste(ui, text):
    pygame.scrap.put_text(text)
    ui.press("ctrl+v")
    finish_work(ui)


def finish_work(ui):
    while ui.session.is_computing:
        ui.step()


def drop_program(ui, path, source, run=True):
    path.write_text(source, encoding="utf-8")
    ui.send(pygame.DROPFILE, file=str(path))
    if run:
        ui.click("run")
        finish_run(ui)


def finish_run(ui):
    while ui.program.is_waiting_for_result:
        time.sleep(0.01)
        ui.step()


def finish_class(ui):
    """Wait until it is unpacked, or marked."""
    while ui.navigator.screen.needs_frames:
        time.sleep(0.01)
        ui.step()
    ui.step()
