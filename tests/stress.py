"""Seeded random events for the real interface. Long runs: python tests/stress.py EVENTS [SEED]"""

import os
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from unittest.mock import patch

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

import oracle
import pygame
from classes import zipped
from course import TYPED, type_in
from driver import Driver
from games import finish_class
from journeys import journey_file
from solvers import BASE_CASES, source_of, wrong_steps
from styles import STYLES, right, with_second_call_wrong

from hanoi.core import solve
from hanoi.journey.course import LEVELS, level_named
from hanoi.journey.tiles.session import TileSession
from hanoi.language.catalogue import LANGUAGES
from hanoi.play.segments import ListedSegment
from hanoi.store.store import Store
from hanoi.ui.screens import opening
from hanoi.ui.screens.board_screen import BoardScreen
from hanoi.ui.shell.actions import ACTION_OF_KEY

KEYS = [
    *ACTION_OF_KEY.keys() - {"ctrl+q", "f11"},
    "tab",
    "shift+tab",
    "enter",
    "esc",
    "up",
    "down",
    "delete",
    "backspace",
    *["shift+left", "shift+down", "ctrl+right", "ctrl+shift+left", "ctrl+a", "ctrl+x"],
]
TEXTS = ["7", "42", "小明", "-1", "9" * 50, "\u200b", "😀", "a b", "", "\x1b[2J"]
LISTS = [
    "A -> C\nA -> B\nC -> B",
    "A -> C\nA -> C",
    "B -> B",
    "# --rules four-pegs --scramble 5 --disks 8",
    "# --start AB --goal AB\nA -> C",
    "# --disks 99",
    "\n".join(map(str, solve(8))),
]
PROGRAMS = [
    *map(right, STYLES),
    *(with_second_call_wrong(style)[0] for style in STYLES),
    *(
        source_of(base, steps) + "def move(n, a, b): b.append(a.pop())\nh(3, [3, 2, 1], [], [])"
        for base in (*BASE_CASES.values(), "pass")
        for _, steps in wrong_steps()[::3]
    ),
    *["", "def f(:", "print('A -> C, A -> B, C -> A')\n1 / 0", "print('A -> C\\n' * 9)"] * 3,
]
WINDOW_EVENTS = [
    pygame.WINDOWFOCUSLOST,
    pygame.WINDOWLEAVE,
    pygame.WINDOWMINIMIZED,
    *[pygame.WINDOWRESTORED] * 3,
]
SESSION_EVENTS = 2000


class Monkey:
    def __init__(self, ui, random):
        self.ui, self.random = ui, random
        self.keys = sorted(KEYS)
        self.verified = {}  # A segment, to the position at its end by the oracle's rules.
        weights = {
            self.pointer: 30,
            self.click: 12,
            self.peg_key: 14,
            self.good_move: 12,
            self.key: 18,
            self.wheel: 3,
            self.text: 3,
            self.paste: 1,
            self.window: 2,
            self.resize: 0.3,
            self.escape: 4,
            self.level: 0.4,
            self.program: 0.15,
            self.typing: 2,
            self.other_screen: 0.15,
            self.players: 0.4,
        }
        self.acts, self.weights = list(weights), list(weights.values())

    def act(self):
        self.random.choices(self.acts, self.weights)[0]()
        if self.random.random() < 0.8:  # Otherwise it shares a frame with the next.
            self.ui.step(self.random.choice([0, 0.016, 0.016, 0.1, 0.6]))
        else:
            for event in pygame.event.get():
                self.ui.app.handle(event)

    def random_point(self):
        random, (width, height) = self.random, self.ui.app.window.size
        if random.random() < 0.25:
            return random.randint(-40, width + 40), random.randint(-40, height + 40)
        rect, scale = (
            random.choice(self.ui.controls.all).rect,
            self.ui.app.display.viewport.points_per_unit,
        )
        return round((rect.x + rect.w * random.random()) * scale), round(rect.centery * scale)

    def pointer(self):
        kinds = [pygame.MOUSEMOTION] * 3 + [pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP]
        button = self.random.choice([1, 1, 1, 1, 2, 3])
        self.ui.post(self.random.choice(kinds), pos=self.random_point(), button=button)

    def click(self):
        point = self.random_point()
        self.ui.post(pygame.MOUSEBUTTONDOWN, pos=point, button=1)
        self.ui.post(pygame.MOUSEBUTTONUP, pos=point, button=1)

    def peg_key(self):
        self.ui.post_key(self.random.choice("1234abc"))

    def good_move(self):
        timeline = self.ui.navigator.screen.session.timeline
        if timeline.knows_distances and not timeline.solved:
            for peg in timeline.shortest_solution_from_here().move(1)[1:]:
                self.ui.post_key(peg.lower())

    def key(self):
        self.ui.post_key(self.random.choice(self.keys))

    def escape(self):
        self.ui.post_key("esc")

    def level(self):
        self.jump_to(self.ui.open_level, self.random.choice(LEVELS))

    def jump_to(self, open_it, *arguments):
        open_it(*arguments)
        self.ui.refresh()

    def program(self):
        """Drop a program on the window; or save the one that is there, with other code."""
        path, ui = self.ui.store.file.path.with_name("mine.py"), self.ui
        path.write_text(self.random.choice(PROGRAMS), encoding="utf-8")
        if not ui.program or self.random.random() < 0.5:
            ui.send(pygame.DROPFILE, file=str(path))
        if self.random.random() < 0.8 and ui.shown_program:
            ui.navigator.screen.commands()["run"]()
            ui.program.wait()
            ui.refresh()

    def typing(self):
        """Type in the editor, if there is one. Now and then, open one for it."""
        ui, random = self.ui, self.random
        if random.random() < 0.06:
            self.jump_to(ui.open_level, level_named(random.choice(list(TYPED))))
        if ui.controls.find("editor") and not ui.navigator.dialog:
            ui.click("editor")
            type_in(ui, random.choice(list(TYPED.values()))[: random.randint(1, 99)])

    def other_screen(self):
        """Drop a small class and perhaps its gradebook on the window, or open the certificate."""
        ui = self.ui
        files = {"ann.py": self.random.choice(PROGRAMS), "李明/a.docx": "", "c.zip": ""}
        if self.random.random() < 0.3:
            self.jump_to(ui.open_certificate)
        else:
            ui.send(pygame.DROPFILE, file=str(zipped(files, ui.store.file.path.with_name("c.zip"))))
            if self.random.random() < 0.5:
                finish_class(ui)
                gradebook = ui.store.file.path.with_name("grades.csv")
                gradebook.write_text("Name,Homework\nann,7\nbob,\n")
                ui.send(pygame.DROPFILE, file=str(gradebook))

    def players(self):
        """Open a screen about players, or drop one Journey file or several on the window."""
        ui, random = self.ui, self.random
        if random.random() < 0.5:
            screens = [opening.ask_who_is_playing, opening.open_players, opening.save_my_journey]
            self.jump_to(random.choice(screens), ui.navigator)
            return
        folder = ui.store.file.path.with_name("journeys")
        files = [
            journey_file(folder, name, {random.choice(LEVELS).id: 2}, id=random.choice("abcde"))
            for name in random.sample(["Ann", "小明", "W" * 40], random.choice([1, 1, 2]))
        ]
        ui.drop(*files)

    def wheel(self):
        self.ui.post(pygame.MOUSEWHEEL, y=self.random.randint(-9, 9))

    def text(self):
        kind = self.random.choice([pygame.TEXTINPUT, pygame.TEXTINPUT, pygame.TEXTEDITING])
        self.ui.post(kind, text=self.random.choice(TEXTS))

    def paste(self):
        pygame.scrap.put_text(self.random.choice(LISTS + TEXTS + PROGRAMS[:2]))
        self.ui.post_key("ctrl+v")

    def window(self):
        self.ui.post(self.random.choice(WINDOW_EVENTS))

    def resize(self):
        self.ui.resize((self.random.randint(40, 1100), self.random.randint(40, 900)))

    def check_board(self):
        """The board is legal, and equals the timeline replayed."""
        session = self.ui.navigator.screen.session
        timeline = session.timeline
        position = expected = timeline.puzzle.start
        for segment in timeline.segments:
            assert segment.start_position == position
            if segment not in self.verified:
                self.verified[segment] = self.replay(segment, segment.last_move_number)
            position = self.verified[segment]
            if segment.offset < timeline.cursor <= segment.last_move_number:
                expected = self.replay(segment, timeline.cursor)
        assert 0 <= timeline.cursor <= timeline.length
        assert timeline.position == expected
        assert session.held_peg is None or session.held_peg in timeline.position
        assert self.ui.navigator.screen.board.drag_point is None or session.held_peg

    def replay(self, segment, end):
        """The solver's stretches can be 2^64 moves long, so only their last moves are played."""
        begin = (
            segment.offset if isinstance(segment, ListedSegment) else max(segment.offset, end - 8)
        )
        position, rules = (
            segment.position_after(begin),
            self.ui.navigator.screen.session.puzzle.rules,
        )
        for number in range(begin + 1, end + 1):
            _, source, target = segment.move(number)
            position = oracle.play(position, source, target, rules.name)
            assert position
        return position

    def check_picture(self):
        """What has been drawn bit by bit is what would be drawn afresh."""
        ui = self.ui
        ui.send(pygame.WINDOWRESTORED)
        ui.step()  # The last frame may have changed the window's size, or what is hovered.
        bit_by_bit = pygame.image.tobytes(ui.picture(), "RGB")
        ui.app.display.renderer.invalidate()
        ui.app.display.renderer.lay_out(ui.app.display.viewport)
        assert bit_by_bit == pygame.image.tobytes(ui.picture(), "RGB")

    def check_settled(self):
        """Every disk is drawn where it is."""
        ui = self.ui
        if not isinstance(ui.navigator.screen, BoardScreen):
            return
        session = ui.navigator.screen.session
        ui.wait(0.5, frame=0.5)
        # A run that ended later would move the disks.
        while getattr(session, "is_waiting_for_result", False):
            time.sleep(0.005)
            ui.step()
        session.interrupt()
        ui.post(pygame.WINDOWRESTORED)
        ui.refresh()
        ui.wait(14 if isinstance(session, TileSession) else 2.5, frame=0.1)
        ui.navigator.close_dialog()
        ui.refresh()
        motion, position = ui.navigator.screen.board.motion, session.timeline.position
        assert not motion.busy
        for disk, peg in enumerate(position, 1):
            assert motion.centre_of(disk) == motion.geometry.slot(peg, position[disk:].count(peg))


def run(seed, events, folder):
    """One sitting. Returns the kinds of dialog and the rules that it met."""
    path = Path(folder, "hanoi.sqlite3")
    ui, met = Driver(3, (800, 560), data=path), set()
    monkey = Monkey(ui, Random(seed))
    ui.controls.screen_reader_is_on = seed % 3 == 2
    ui.set_language(list(LANGUAGES)[seed % len(LANGUAGES)])
    # New scrambles draw on the system's randomness, and a seed must repeat its run.
    seeded = patch("hanoi.play.play_session.random", Random(seed))
    seeded.start()
    # No dialog of the system opens, and what is saved stays in the folder.
    no_dialog = patch("hanoi.ui.shell.file_dialog.FileDialog.try_to_ask", return_value=False)
    documents = patch("platformdirs.user_documents_path", return_value=Path(folder))
    no_dialog.start()
    documents.start()
    try:
        for number in range(1, events + 1):
            monkey.act()
            monkey.check_board()
            met |= {type(ui.navigator.dialog), ui.timeline.puzzle.rules.name}
            ui.navigator.window_status.is_open, ui.navigator.window_status.is_fullscreen = (
                True,
                False,
            )
            if number % 50 == 0:
                monkey.check_picture()
            if number % 250 == 0:
                monkey.check_settled()
    finally:
        patch.stopall()
        ui.close()
    store = Store(path)
    assert ui.writer.failure is None
    assert ui.store.file.damage is None
    last_played = store.games.open_last_played()
    if last_played or ui.timeline.length:  # A new player may not have played yet.
        assert last_played.timeline.position == ui.position
    assert all(store.games.open(game.id) for game in store.games.summaries())
    store.close()
    return met


if __name__ == "__main__":
    first = int(sys.argv[2]) if sys.argv[2:] else 0
    for seed in range(first, first + int(sys.argv[1]) // SESSION_EVENTS):
        print("seed", seed, flush=True)
        with tempfile.TemporaryDirectory() as folder:
            run(seed, SESSION_EVENTS, folder)
