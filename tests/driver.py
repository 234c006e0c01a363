"""The driver plays the real interface through pygame's event queue, with a fake clock."""

from dataclasses import replace
from typing import NamedTuple

from hanoi.ui.shell.app import App  # isort: skip  (sets SDL's environment before pygame loads)
import pygame

from hanoi.core import Puzzle
from hanoi.language import catalogue
from hanoi.play.game import Game
from hanoi.play.play_session import PlaySession
from hanoi.play.wins import kind_of
from hanoi.store.autosave import Autosave
from hanoi.store.records import RecordGroup
from hanoi.store.store import Store
from hanoi.ui.screens import opening
from hanoi.ui.shell import language_switch
from hanoi.ui.shell.input.events import poll_events
from hanoi.ui.shell.launch import first_navigator
from hanoi.ui.shell.navigator import StartRequest
from hanoi.ui.shell.window import Window, start_display
from hanoi.ui.toolkit.drawing import brushes, fonts

MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT, "cmd": pygame.KMOD_LGUI}
KEY_NAMES = {"esc": "escape", "enter": "return"}


class Drawn(NamedTuple):
    words: str
    rect: pygame.Rect  # This is the box around the letters, in pixels.
    colour: str
    stroke: tuple


def _ink(words, size, face):
    """Return the box around the letters within their sprite, without their faint edges."""
    return fonts.render(words, size, face, "#000000").get_bounding_rect(min_alpha=96)


class Driver:
    def __init__(self, puzzle=3, size=(1280, 800), data=None, **settings):
        """Open the game. If `data` is a path, the game resumes from that file and saves to it."""
        start_display()
        puzzle = Puzzle.tower(puzzle) if isinstance(puzzle, int) else puzzle
        self.store = Store(data)
        settings = replace(self.store.read_settings(), **{"sound": False, **settings})
        catalogue.set_language(settings.language or "en")

        def open_game(store, settings):
            game = store.games.open_last_played() or Game(puzzle)
            return Autosave(PlaySession(game, settings), store)

        has_several_players = len(self.store.players.all()) > 1
        self.navigator = first_navigator(
            self.store, settings, StartRequest(open_game), asks_who_is_playing=has_several_players
        )
        self.app = App(self.navigator, Window(size))
        self.writer = self.store.writer
        self.controls = self.navigator.controls
        self.closed = False
        pygame.event.clear()
        self.step()

    @property
    def session(self):
        return self.navigator.play_session

    @property
    def autosave(self):
        return self.navigator.autosave

    def drop(self, *paths):
        """Drop files together, and run the frame after that too."""
        for path in paths:
            self.post(pygame.DROPFILE, file=str(path))
        self.step()
        self.step()

    def close(self):
        if not self.closed:
            self.app.save()
            self.navigator.close_screens()
            self.writer.close()
            self.app.window.close()
        self.closed = True

    def set_language(self, code):
        language_switch.set_language(self.navigator.settings, code)

    def open_level(self, level):
        opening.open_level(self.navigator, level)

    def open_certificate(self):
        opening.open_certificate(self.navigator)

    def settle(self):
        """Let the disks land and the database catch up."""
        self.wait(2, frame=1 / 8)
        self.writer.flush()
        self.step()

    @property
    def timeline(self):
        return self.session.timeline

    @property
    def position(self):
        return self.timeline.position

    @property
    def program(self):
        """Return the session of the student's program that is open, even if it is not shown."""
        session = getattr(self.navigator._screen_of_tab.get("code"), "session", None)
        return None if session is self.session else session

    @property
    def shown_program(self):
        return self.program if self.program is self.navigator.screen.session else None

    @property
    def shelf(self):
        """Return the positions of the games that can be brought back."""
        return [
            self.store.games.open(game.id, game.stamp).timeline.position
            for game in self.navigator.unfinished_games.save_and_list()
        ]

    def records(self, puzzle=None):
        puzzle = puzzle or Puzzle.tower(3)
        self.writer.flush()
        return self.store.leaderboard.page(RecordGroup(kind_of(puzzle), puzzle.disks), 0, 100)

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))

    def step(self, seconds=0.0):
        return self.app.step(poll_events(), seconds)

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
        if typed and self.app.window.takes_text:
            self.post(pygame.TEXTINPUT, text=typed)
        self.post(pygame.KEYUP, key=key, mod=mod, unicode=typed, scancode=0)

    def press(self, *chords):
        for chord in chords:
            self.post_key(chord)
            self.step()

    def play(self, moves):
        """Make moves by key within one frame. They are a text such as "AC AB", or Move objects."""
        pairs = moves.split() if isinstance(moves, str) else [m.source + m.target for m in moves]
        events = [
            pygame.Event(kind, key=ord(peg.lower()), mod=0)
            for peg in "".join(pairs)
            for kind in (pygame.KEYDOWN, pygame.KEYUP)
        ]
        self.app.step(events, 0)

    def point(self, target, across=0.5):
        """Return a control's place in the window. A peg's letter stands for its column."""
        if not isinstance(target, str):
            return target
        rect = self.controls.find(f"peg:{target}" if len(target) == 1 else target).rect
        scale = self.app.display.viewport.points_per_unit
        return round((rect.x + rect.w * across) * scale), round(rect.centery * scale)

    def hover(self, target):
        return self.send(pygame.MOUSEMOTION, pos=self.point(target))

    def down(self, target):
        self.send(pygame.MOUSEBUTTONDOWN, pos=self.point(target), button=1)

    def up(self, target):
        self.send(pygame.MOUSEBUTTONUP, pos=self.point(target), button=1)

    def click(self, *targets, double=False):
        """Click each target. With `double`, no time passes since the click before."""
        for target in targets:
            point = self.point(target)
            if not double:
                self.app._pointer.tick(1)
            self.down(point)
            self.up(point)

    def drag(self, source, target):
        self.app._pointer.tick(1)
        self.down(source)
        self.hover(target)
        self.up(target)

    def tab_to(self, id):
        for _ in range(len(self.controls.all) + 1):
            if self.controls.focused_id == id:
                return
            self.press("tab")
        raise AssertionError(f"Tab never reaches {id}")

    def resize(self, size):
        self.app.window._window.minimum_size = 1, 1  # As a tiling window manager ignores it.
        self.app.window._window.size = size
        self.send(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])

    def refresh(self):
        """Run a whole frame, after a change that no event has told the window of."""
        self.app._sync_and_mark_stale()
        self.step()

    def drawn(self):
        self.refresh()
        return self.texts()

    def lay_out(self):
        """Lay the screen out again, without running a frame."""
        self.navigator.screen.sync()
        self.app.display.renderer.lay_out(self.app.display.viewport)

    def texts(self):
        """Return every text of the last layout that is not covered or dimmed by a dialog."""
        found = []
        for kit in self.app.display.renderer.kits:
            for card in (
                control for control in kit.added_controls if control.id in ("card", "banner")
            ):
                is_modal = card.id == "card" and self.navigator.dialog.is_modal
                hidden = kit.pixels(kit.area if is_modal else card.rect)
                found = [item for item in found if not item.rect.colliderect(hidden)]
            for stroke in (stroke for stroke in kit.strokes if stroke[1] is brushes.text):
                words, top_left, size, face, colour = stroke[2]
                if ink := _ink(words, size, face):
                    found.append(Drawn(words, ink.move(top_left), colour, stroke))
        return found

    def inks_and_grounds(self):
        """Return a dict from (a text's colour, the colour under its middle) to the text."""
        self.lay_out()
        texts, pairs = self.texts(), {}
        strokes = [stroke for kit in self.app.display.renderer.kits for stroke in kit.strokes]
        boxes = [pygame.Rect(box) for box, _, _ in strokes]
        surface = pygame.Surface(self.app.window.surface.size)
        for text in texts:
            spot = pygame.Rect(text.rect.center, (1, 1))
            surface.set_clip(spot)
            for index in spot.collidelistall(boxes[: strokes.index(text.stroke)]):
                _, brush, arguments = strokes[index]
                brush(surface, *arguments)
            pairs[text.colour, tuple(surface.get_at(spot.topleft))] = text.words
        return pairs

    def words(self):
        return " ".join(item.words for item in self.drawn())

    def picture(self):
        self.app.display.renderer.draw(self.app.window.surface)
        return self.app.window.surface

    def save(self, path):
        pygame.image.save(self.picture(), path)
