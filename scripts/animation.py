"""Records the manual's pictures from the real game: python scripts/animation.py"""

import os
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame
from classes import RIGHT, WRONG, zipped
from course import TYPED, enter, finish, type_in
from driver import Driver
from games import drop_program, finish_class
from PIL import Image
from styles import right

DOCS = Path(__file__).parents[1] / "docs"
FRAME = 0.05
SIZE = (1200, 750)
STEPS_INTO_THE_FUNCTION = 14
ROUTES_WITH_A_DETOUR = "BC AB CA CB AB AC BA AC BA CA BC AB AC BC"
HOMEWORK = """\
def hanoi(n, start, spare, end):
    if n > 0:
        hanoi(n - 1, start, end, spare)
        print('disk', n, start, '->', end)
        hanoi(n - 1, end, start, spare)

hanoi(3, 'A', 'B', 'C')
"""


class Film:
    def __init__(self, ui):
        self.ui, self.frames = ui, []

    def roll(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.ui.step(FRAME)
            self.frames.append(
                Image.frombytes(
                    "RGB", SIZE, pygame.image.tobytes(self.ui.app.window.surface, "RGB")
                )
            )

    def drag(self, source, target):
        (x, y), (end, _) = self.ui.point(source), self.ui.point(target)
        self.ui.down(source)
        self.roll(0.2)
        for step in range(1, 9):
            self.ui.hover((x + (end - x) * step // 8, y - 110))
            self.roll(FRAME)
        self.ui.up(target)
        self.roll(0.4)

    def save(self, path):
        first, *rest = self.frames
        first.save(
            path, save_all=True, append_images=rest, duration=FRAME * 1000, quality=70, method=6
        )


def main():
    with tempfile.TemporaryDirectory() as folder:
        ui = Driver(4, SIZE, data=Path(folder, "hanoi.sqlite3"))
        film = Film(ui)
        film_a_game(film)
        film_writing_the_function(film)
        film.save(DOCS / "game.webp")
        ui.close()

    with tempfile.TemporaryDirectory() as folder:
        picture_the_players(Path(folder, "hanoi.sqlite3"))

    ui = Driver(4, (1280, 800), tab="code", theme="dark")
    ui.press("o", "o", "i")
    ui.wait(1)
    ui.save(DOCS / "code.png")

    with tempfile.TemporaryDirectory() as folder:
        drop_program(ui, Path(folder, "homework.py"), HOMEWORK)
    ui.hover((0, 0))
    ui.save(DOCS / "run.png")

    ui.close()
    ui = Driver(4, (1280, 800))
    with tempfile.TemporaryDirectory() as folder:
        programs = [RIGHT] * 13 + [WRONG] * 5 + [right("plain"), RIGHT.replace("n - 1", "n", 1)]
        files = {f"Student {n:02}/hanoi.py": text for n, text in enumerate(programs, 1)}
        path = zipped(files | {"Student 21/answer.docx": ""}, Path(folder, "homework-3.zip"))
        ui.send(pygame.DROPFILE, file=str(path))
        finish_class(ui)
    ui.click("check:reads-size", "run")
    finish_class(ui)
    ui.click("group-score:second-call")
    type_in(ui, "60")
    ui.press("esc")
    ui.hover((0, 0))
    ui.save(DOCS / "class.png")
    ui.close()


def picture_the_players(data):
    """Let Maya win three levels, add Leo, and start the game again."""
    ui = Driver(3, data=data)
    ui.navigator.settings.name = "Maya"
    for level in ("1.1", "1.2", "1.3"):
        finish(ui, level)
    ui.store.players.add("Leo")
    ui.close()
    ui = Driver(3, (960, 600), data=data)
    top_of_the_window = ui.picture().subsurface((0, 0, 960, 200))
    pygame.image.save(top_of_the_window, DOCS / "players.png")
    ui.close()


def film_a_game(film):
    ui = film.ui
    film.roll(1)
    film.drag("A", "B")
    film.drag("A", "C")
    ui.press("h")
    film.roll(2)
    for route in ROUTES_WITH_A_DETOUR.split():
        ui.play(route)
        film.roll(0.35)
    film.roll(4)
    ui.press("esc", "j")
    film.roll(1.2)


def film_writing_the_function(film):
    """Type level 8.4, step into the function's calls of itself, and then let it run."""
    ui = film.ui
    writing = enter(ui, "8.4")
    ui.hover((0, 0))
    for start in range(0, len(TYPED["8.4"]), 3):
        type_in(ui, TYPED["8.4"][start : start + 3])
        film.roll(FRAME * 2)
    ui.press("f6")
    while writing.is_waiting_for_result:
        time.sleep(0.005)
        ui.step()
    most_calls = 0
    for _ in range(STEPS_INTO_THE_FUNCTION):
        film.roll(0.7)
        calls = len(writing.stepper.program_state.frames)
        if calls > most_calls:
            most_calls = calls
            ui.save(DOCS / "writing.png")
        ui.press("f6")
    ui.press("f5")
    film.roll(3)


if __name__ == "__main__":
    main()
