"""Records the README's pictures from the real game: python scripts/animation.py"""

import os
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame
from classes import RIGHT, WRONG, zipped
from course import TYPED, enter, type_in
from driver import Driver
from games import drop_program, finish_class
from PIL import Image
from styles import right

DOCS = Path(__file__).parents[1] / "docs"
FRAME = 0.05
SIZE = (1200, 750)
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
        film_a_game(Film(ui)).save(DOCS / "game.webp")
        ui.close()

    ui = Driver(4, (1280, 800), place="code", theme="dark")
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
    writing = enter(ui, "8.4")
    ui.hover((0, 0))
    for start in range(0, len(TYPED["8.4"]), 3):
        type_in(ui, TYPED["8.4"][start : start + 3])
        film.roll(FRAME * 2)
    ui.press("f5")
    writing.wait()
    film.roll(3)
    return film


if __name__ == "__main__":
    main()
