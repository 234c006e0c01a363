"""Drives the real interface through pygame's event queue, with a fake clock."""

import subprocess
import sys
from dataclasses import replace
from typing import NamedTuple
from unittest.mock import patch

from hanoi.ui.app import App  # isort: skip  (sets SDL's environment before pygame loads)
import pygame

from hanoi.core import Puzzle
from hanoi.language import catalogue
from hanoi.play.game import Game
from hanoi.play.session import Session
from hanoi.store import recovery
from hanoi.store.autosave import Autosave
from hanoi.store.writer import Writer
from hanoi.ui import text
from hanoi.ui.canvas import Canvas
from hanoi.ui.window import Window, start_display

HANOI = [sys.executable, "-m", "hanoi"]
MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT, "cmd": pygame.KMOD_LGUI}
KEY_NAMES = {"esc": "escape", "enter": "return"}


def hanoi(*arguments, **options):
    """Run the command in a process of its own."""
    options = {"capture_output": True, "encoding": "utf-8", "timeout": 120, **options}
    return subprocess.run([*HANOI, *map(str, arguments)], check=False, **options)


class Drawn(NamedTuple):
    words: str
    rect: pygame.Rect  # Of the ink, in pixels.
    colour: str
    behind: pygame.Color


class Driver:
    def __init__(self, puzzle=3, size=(1280, 800), data=None, **settings):
        """`data` is a file to resume from and save to."""
        start_display()
        puzzle = Puzzle.tower(puzzle) if isinstance(puzzle, int) else puzzle
        loaded = recovery.load(data)
        settings = replace(loaded.settings, **{"sound": False, **settings})
        self.session = Session(loaded.current or Game(puzzle), settings, loaded.dropped)
        catalogue.set_language(settings.language or "en")
        self.writer = Writer(loaded.database, loaded.trouble)
        self.autosave = Autosave(self.session, self.writer)
        self.app = App(self.autosave, Window(size))
        self.state, self.closed = self.app.state, False
        pygame.event.clear()
        self.step()

    def close(self):
        if not self.closed:
            self.autosave.save()
            self.writer.close()
            self.app.window.close()
        self.closed = True

    def settle(self):
        """Let the disks land and the database catch up."""
        self.wait(1)
        assert self.writer.submit().wait(30)
        self.step()

    @property
    def timeline(self):
        return self.session.timeline

    @property
    def position(self):
        return self.timeline.position

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))

    def step(self, seconds=0.0):
        return self.app.step(pygame.event.get(), seconds)

    def send(self, kind, **fields):
        self.post(kind, **fields)
        return self.step()

    def wait(self, seconds, frame=1 / 32):
        for _ in range(round(seconds / frame)):
            self.step(frame)

    def post_key(self, chord):
        *held, name = chord.split("+") if chord != "+" else ["+"]
        key, mod = pygame.key.key_code(KEY_NAMES.get(name, name)), sum(map(MODIFIERS.get, held))
        typed = name if len(name) == 1 and not held else ""
        self.post(pygame.KEYDOWN, key=key, mod=mod, unicode=typed, scancode=0)
        self.post(pygame.KEYUP, key=key, mod=mod, unicode=typed, scancode=0)

    def press(self, *chords):
        for chord in chords:
            self.post_key(chord)
            self.step()

    def play(self, moves):
        """Moves by key, all within one frame: "AC AB", or Move objects."""
        pairs = moves.split() if isinstance(moves, str) else [m.source + m.target for m in moves]
        events = [
            pygame.Event(pygame.KEYDOWN, key=ord(peg.lower()), mod=0) for peg in "".join(pairs)
        ]
        self.app.step(events, 0)

    def point(self, target, across=0.5):
        """A control's place in the window. A peg's letter stands for its column."""
        if not isinstance(target, str):
            return target
        rect = self.app.controls.find(f"peg:{target}" if len(target) == 1 else target).rect
        scale = self.app.scale
        return round((rect.x + rect.w * across) * scale), round(rect.centery * scale)

    def hover(self, target):
        return self.send(pygame.MOUSEMOTION, pos=self.point(target))

    def down(self, target):
        self.send(pygame.MOUSEBUTTONDOWN, pos=self.point(target), button=1)

    def up(self, target):
        self.send(pygame.MOUSEBUTTONUP, pos=self.point(target), button=1)

    def click(self, *targets):
        for target in targets:
            point = self.point(target)
            self.down(point)
            self.up(point)

    def drag(self, source, target):
        self.down(source)
        self.hover(target)
        self.up(target)

    def tab_to(self, id):
        for _ in range(len(self.app.controls.all) + 1):
            if self.app.controls.focus == id:
                return
            self.press("tab")
        raise AssertionError(f"Tab never reaches {id}")

    def resize(self, size):
        self.app.window._window.size = size
        self.send(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])
        self.step()  # The scale follows.

    def drawn(self):
        """Every text of the topmost layer: the dialog if one is open, else the main screen."""
        found, stamp, shadow = [], Canvas.stamp, Canvas.shadow

        def record(canvas, words, x, y, size, weight, colour):
            sprite, middle = text.render(words, size, weight, colour)
            ink = sprite.get_bounding_rect(96).move(x, y - middle)
            if ink:
                spot = pygame.Rect(ink.center, (1, 1)).clamp(canvas.surface.get_rect())
                found.append(Drawn(words, ink, colour, canvas.surface.get_at(spot.topleft)))
            stamp(canvas, words, x, y, size, weight, colour)

        def new_layer(canvas, *args):
            if canvas.controls.all and canvas.controls.all[0].id == "outside":
                found.clear()
            shadow(canvas, *args)

        with patch.object(Canvas, "stamp", record), patch.object(Canvas, "shadow", new_layer):
            self.send(pygame.WINDOWEXPOSED)
        return found

    def words(self):
        return " ".join(item.words for item in self.drawn())

    def save(self, path):
        pygame.image.save(self.app.window.surface, path)
