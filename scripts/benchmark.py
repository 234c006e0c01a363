"""Prints each speed and memory figure beside its baseline. Linux, with Xvfb, openbox and xdotool.

python scripts/benchmark.py [FIGURE ...]    # `main` has their names
"""

import os
import subprocess
import sys
import tempfile
import threading
import time
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pygame
from classes import RIGHT, WRONG, zipped
from course import TYPED, enter, type_in
from desktop import Desktop, until
from driver import Driver
from games import paste
from marks import compiled
from processes import HANOI, sql
from styles import STYLES, right, with_second_call_wrong

import hanoi.core

SDL_SETTINGS = {"SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
FRAME_MS = 1000 / 60
VIEWS = {"none": "Play", "moves": "with the log", "map": "with the Map", "code": "Code"}
CLUTTER = {
    "boards": "a board after each move",
    "beside": "a board beside it",
    "times": "timestamps",
}
BARE_WINDOW = """
import os, pygame
pygame.display.init(); pygame.font.init()
window = pygame.Window("", (1200, 680), resizable=True, allow_high_dpi=True)
window.get_surface().fill("white"); window.flip(); os._exit(0)
"""
# The loop sleeps for the first time once its first frame is on the screen.
FIRST_FRAME = """
import os, sys, time, hanoi.cli
time.sleep = lambda seconds: os._exit(0)
hanoi.cli.main(sys.argv[1:])
"""
TEXTBOOK = """
def hanoi(n, a, b, c):
    if n:
        hanoi(n - 1, a, c, b); print(a, "->", c); hanoi(n - 1, b, a, c)
hanoi(24, "A", "B", "C")
"""


def report(figure, measured, baseline, target, met):
    verdict = {True: "yes", False: "NO", None: ""}[met]
    print(f"| {figure} | {measured} | {baseline} | {target} | {verdict} |", flush=True)


def timed(action):
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def piped(command, **options):
    """Seconds for a command whose output goes through a pipe."""

    def run():
        with subprocess.Popen(command, stdout=subprocess.PIPE, **options) as process:
            subprocess.run(["cat"], stdin=process.stdout, stdout=subprocess.DEVNULL, check=True)
        assert process.returncode == 0

    return timed(run)


def seconds_to_first_frame(desktop, code, *flags, **variables):
    env = {**desktop.env, **SDL_SETTINGS, **variables}
    return piped([sys.executable, "-c", code, *flags], env=env)


def start(desktop, folder):
    for language, name in ("en", "English"), ("zh", "Chinese"):
        starts = (FIRST_FRAME, "--size", "1200x680"), (BARE_WINDOW,)
        pairs = [
            [seconds_to_first_frame(desktop, *start, LANGUAGE=language) for start in starts]
            for _ in range(21)
        ]
        ratio = median(game / bare for game, bare in pairs)  # The machine's speed drifts.
        game, bare = (median(column) * 1000 for column in zip(*pairs, strict=True))
        measured = f"{game:.0f} ms, {ratio:.2f}×"
        report(f"First frame, {name}", measured, f"{bare:.0f} ms", "≤ 1.8×", ratio <= 1.8)


def response(desktop, folder):
    ui, flips, delays = Driver(7, (1920, 1080), data=folder / "response"), [], {}
    show = ui.app.window.show
    ui.app.window.show = lambda **options: (show(**options), flips.append(time.perf_counter()))

    def delay_after(pause):
        time.sleep(pause + random.random() * 0.1)
        cursor, pressed = ui.timeline.cursor, time.perf_counter()
        ui.post_key("left" if cursor else "right")
        until(lambda: ui.timeline.cursor != cursor)
        time.sleep(0.1)
        # A frame that was being drawn when the key came cannot have shown it.
        return (next(flip for flip in flips if flip > steps_with_keys[-1]) - pressed) * 1000

    def step(events, seconds, step=ui.app.step):
        if any(event.type == pygame.KEYDOWN for event in events):
            steps_with_keys.append(time.perf_counter())
        return step(events, seconds)

    def press_keys():
        delays["in quick play"] = [delay_after(0) for _ in range(40)]
        delays["after a pause"] = [delay_after(3) for _ in range(12)]
        ui.post(pygame.QUIT)

    random, steps_with_keys, ui.app.step = Random(0), [], step
    ui.play("AB")
    threading.Thread(target=press_keys).start()
    ui.app.run()
    ui.close()
    for when, times in delays.items():
        measured = f"{max(times):.0f} ms; median {median(times):.0f} ms"
        met = max(times) <= 2 * FRAME_MS
        report(f"Slowest key to screen, {when}", measured, "", "≤ 33.3 ms", met)


def editor(desktop, folder):
    ui = Driver(3, (1920, 1080), data=folder / "editor")
    paste(ui, right("plain"))
    while ui.controls.find("editor").entry.text.value.count("\n") < 1970:
        ui.controls.find("editor").entry.type("\nmove(source, target)")
    times = [timed(partial(type_in, ui, letter)) * 1000 for letter in "hanoi(n - 1, spare)\n" * 10]
    slowest = max(times) + FRAME_MS  # A key may just have missed a frame.
    measured = f"{slowest:.0f} ms; median {median(times) + FRAME_MS:.0f} ms"
    report("Slowest key to screen, 2,000 lines", measured, "", "≤ 33.3 ms", slowest <= 2 * FRAME_MS)

    def first_move():
        ui.press("f5")
        while not writing.timeline.cursor:
            time.sleep(FRAME_MS / 1000)
            ui.step(FRAME_MS / 1000)

    writing, times = enter(ui, "8.4"), []
    type_in(ui, TYPED["8.4"])
    for _ in range(7):
        type_in(ui, " ")
        times.append(timed(first_move))
    ui.close()
    report("From Run to the first move, 8.4", f"{max(times):.2f} s", "", "< 1 s", max(times) < 1)


def idle(desktop, folder):
    game, _ = desktop.open_game("--disks", "5", "--size", "1280x800")
    desktop.xdotool("type", "131232")

    def cpu_seconds():
        threads = Path(f"/proc/{game.pid}/task").glob("*/schedstat")
        return sum(int(path.read_text().split()[0]) for path in threads) / 1e9

    def measure(name, target):
        time.sleep(10)
        before = cpu_seconds()
        time.sleep(20)
        share = (cpu_seconds() - before) / 20 * 100
        report(f"Idle, {name}", f"{share:.2f}%", "one core", f"≤ {target}%", share <= target)

    measure("with the focus", 1)
    other, _ = desktop.open_game("--disks", "3")
    measure("without the focus", 0.3)
    other.terminate()
    game.terminate()


def memory(desktop, folder):
    game, window = desktop.open_game(
        "--disks", "17", "--demo", "--speed", "0.2", "--size", "1280x800"
    )

    def peak_after(moves):
        assert until(lambda: int(desktop.xdotool("getwindowname", window).split()[8]) >= moves, 60)
        status = Path(f"/proc/{game.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024

    early, late = peak_after(25_000), peak_after(125_000)
    game.terminate()
    report(
        "Peak memory after 125,000 moves",
        f"{late:.1f} MB",
        f"{early:.1f} MB after 25,000",
        "≤ 80 MB, flat",
        late <= min(80, early + 2),
    )


def frames(desktop, folder):
    for disks in 7, 64:
        for panel in VIEWS:
            view = {"place": "code"} if panel == "code" else {"panel": panel}
            ui = Driver(disks, (1920, 1080), data=folder / f"{disks}{panel}", **view)
            ui.press(*"]" * 30, "s")
            times = [timed(lambda ui=ui: ui.step(1 / 60)) * 1000 for _ in range(720)]
            assert ui.session.playback.playing
            ui.close()
            slow = quantiles(times, n=100)[-1]
            figure = f"99th-percentile frame, {disks} disks, {VIEWS[panel]}"
            report(figure, f"{slow:.1f} ms", "", "≤ 16.7 ms", slow <= FRAME_MS)


def dense(desktop, folder):
    """On a 4K screen."""
    for speed, keys in ("1×", ["s"]), ("top speed", [*"]" * 30, "s"]):
        for panel in "none", "code":
            view = {"place": "code"} if panel == "code" else {}
            ui = Driver(7, (3840, 2160), data=folder / f"dense{speed}{panel}", **view)
            ui.press(*keys)
            times = [timed(lambda ui=ui: ui.step(1 / 60)) * 1000 for _ in range(720)]
            assert ui.session.playback.playing
            ui.close()
            slow = quantiles(times, n=100)[-1]
            figure = f"99th-percentile frame at 3840×2160, {speed}, {VIEWS[panel]}"
            target, met = ("≤ 16.7 ms", slow <= FRAME_MS) if speed == "1×" else ("", None)
            report(figure, f"{slow:.1f} ms", "", target, met)


def resize(desktop, folder):
    ui, times = Driver(7, (800, 560)), []
    ui.session.go_to(40)
    ui.step()
    for step in *range(1, 113), *range(111, -1, -1):
        size = 800 + 10 * step, 560 + round(4.64 * step)
        ui.app.window._window.size = size
        time.sleep(0.02)
        times.append(timed(ui.step) * 1000)
        assert ui.app.window.surface.size == size
    ui.close()
    figure = "Slowest frame while resizing to 1920×1080 and back"
    report(figure, f"{max(times):.0f} ms", "", "≤ 100 ms", max(times) <= 100)


def store(desktop, folder):
    """What a million moves and 100,000 records cost. These have no target."""
    data = folder / "store" / "hanoi.sqlite3"
    ui = Driver(3, data=data)
    ui.play("AC AB CB AC BA BC AC")
    ui.settle()
    sql(
        data,
        "WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 99999)"
        " INSERT INTO records (id, name, rules, start, goal, seed, moves, minimum, undos, seconds,"
        " date, assists, kind, stars) SELECT n, name, rules, start, goal, seed, moves, minimum, n,"
        " seconds, date, assists, kind, stars FROM copies, records",
    )
    ui.press("esc")
    opening = timed(lambda: ui.press("w", "enter")) * 1000
    report("Opening the grid and a table of 100,000 records", f"{opening:.0f} ms", "", "", None)
    ui.press("esc")
    ui.session.set_disks(20)
    ui.timeline.branch(iter(ui.timeline.plan()))
    ui.close()

    def first_frame(*flags, data_folder=data.parent):
        variables = {"HANOI_DATA_DIR": str(data_folder)}
        times = (
            seconds_to_first_frame(desktop, FIRST_FRAME, *flags, **variables) for _ in range(5)
        )
        return f"{median(times) * 1000:.0f} ms"

    usual = f"{first_frame(data_folder=folder / 'empty')} with no data"
    report("First frame, a million moves put aside", first_frame("--disks", "4"), usual, "", None)
    report("First frame, a million moves on the board", first_frame(), usual, "", None)


def write_solution(folder, disks):
    with (folder / f"{disks}.txt").open("wb") as file:
        subprocess.run([*HANOI, "solve", str(disks)], stdout=file, check=True)
    return folder / f"{disks}.txt"


def solve(desktop, folder):
    path = write_solution(folder, 24)
    ours, cat = (
        median(piped(command) for _ in range(7))
        for command in ([*HANOI, "solve", "24"], ["cat", path])
    )
    textbook = piped([sys.executable, "-c", TEXTBOOK])
    report(
        "`hanoi solve 24`",
        f"{ours:.2f} s, {textbook / ours:.0f}× faster",
        f"textbook {textbook:.1f} s; `cat` {cat:.2f} s",
        "≥ 50×",
        textbook >= 50 * ours,
    )


def check(desktop, folder):
    whole, seconds = write_solution(folder, 25).read_bytes(), {}
    path = folder / "list.txt"
    for lines in 2_000_000, 20_000_000:
        path.write_bytes(whole[: 7 * lines])
        command = [*HANOI, "check", path]
        runs = (timed(lambda c=command: subprocess.run(c, capture_output=True)) for _ in range(3))
        seconds[lines] = median(runs)
        if lines == 2_000_000:
            loop = f"for line in open({str(path)!r}): line.split()"
            split = median(piped([sys.executable, "-c", loop]) for _ in range(3))
    small, large = seconds.values()
    report(
        "`hanoi check`, 2 million lines",
        f"{small:.2f} s, {small / split:.1f}×",
        f"split loop {split:.2f} s",
        "≤ 6×",
        small <= 6 * split,
    )
    report(
        "`hanoi check`, 20 million lines",
        f"{large:.1f} s, {large / small:.1f}×",
        "2 million lines",
        "about 10×",
        large <= 12 * small,
    )


def clutter(desktop, folder):
    """The same moves with what programs print around them, each against the plain list."""
    for disks in 14, 18:
        towers = {"A": list(range(disks, 0, -1)), "B": [], "C": []}
        forms = {"plain": [], "boards": [], "beside": [], "times": []}
        for number, (_, source, target) in enumerate(hanoi.core.solve(disks)):
            towers[target].append(towers[source].pop())
            move, moment = f"{source} -> {target}", datetime.fromtimestamp(number / 997, UTC)
            forms["plain"].append(move)
            forms["boards"] += [move, *(f"{peg}: {tower}" for peg, tower in towers.items())]
            forms["beside"].append(f"{move}  {list(towers.values())}")
            forms["times"].append(f"{moment:%Y-%m-%d %H:%M:%S.%f} INFO {move}")
        seconds = {}
        for name, lines in forms.items():
            (folder / name).write_text("\n".join(lines))
            seconds[name] = median(piped([*HANOI, "check", folder / name]) for _ in range(3))
        plain = seconds["plain"]
        for name, words in CLUTTER.items():
            figure = f"`hanoi check`, {disks} disks, {words}"
            measured = f"{seconds[name]:.2f} s, {seconds[name] / plain:.1f}×"
            report(figure, measured, f"plain {plain:.2f} s", "≤ 10×", seconds[name] <= 10 * plain)


def mark(desktop, folder):
    """A class that writes in every style of the tests, and in which some have a slip."""
    sources = [*map(right, STYLES), *(with_second_call_wrong(style)[0] for style in STYLES)]
    time_marking("Python", ".py", sources, folder, target=10)
    # Half have a size of their own, and two in five have a slip. Both need a traced copy.
    sizes, calls = ("READ", "n = 3;"), ("b, a, c",) * 3 + ("a, b, c", "c, a, b")
    sources = [compiled("java", size).replace("b, a, c", call) for size in sizes for call in calls]
    time_marking("Java", ".java", sources * 3, folder, target=60)


def time_marking(language, ending, sources, folder, target):
    paths = [folder / f"answer-{number}{ending}" for number in range(30)]
    for path, source in zip(paths, sources, strict=False):
        path.write_text(source, encoding="utf-8")
    command = [*HANOI, "mark", "--goal", "C", *paths]
    seconds = median(timed(lambda: subprocess.run(command, capture_output=True)) for _ in range(3))
    report(
        f"`hanoi mark`, 30 {language} files",
        f"{seconds:.1f} s",
        "",
        f"≤ {target} s",
        seconds <= target,
    )


def classes(desktop, folder):
    figures = {}
    for students in 30, 300:
        files = {f"{n}/hanoi.py": RIGHT if n % 5 else WRONG for n in range(students)}
        homework = zipped(files, folder / f"{students}.zip")
        flags = "--goal", "C", "--csv", folder / "a.csv", "--feedback", folder / "back.zip"
        began = time.perf_counter()
        with subprocess.Popen([*HANOI, "mark", homework, *flags], stdout=subprocess.DEVNULL) as run:
            peak = 0
            while run.poll() is None:
                status = Path(f"/proc/{run.pid}/status").read_text().partition("VmHWM:")[2]
                peak = max(peak, int(status.split()[0]) / 1024 if status else 0)
                time.sleep(0.1)
        figures[students] = time.perf_counter() - began, peak
    (few, little), (many, much) = figures.values()
    measured, baseline = (
        f"{many:.0f} s, {many / few:.1f}×; {much:.0f} MB",
        f"30: {few:.1f} s; {little:.0f} MB",
    )
    met = many / few < 12 and much < 1.2 * little
    report("`hanoi mark`, a zip of 300 students", measured, baseline, "about 10×, same memory", met)


def suite(desktop, folder):
    command, root = [sys.executable, "-m", "pytest"], Path(__file__).parents[1]
    seconds = piped(command, cwd=root)
    report("The README's tests", f"{seconds:.0f} s", "", "≤ 120 s", seconds <= 120)


def main():
    benchmarks = (
        start,
        frames,
        dense,
        resize,
        response,
        editor,
        idle,
        memory,
        store,
        solve,
        check,
        clutter,
        mark,
        classes,
        suite,
    )
    figures = {benchmark.__name__: benchmark for benchmark in benchmarks}
    os.environ.pop("PYTHONUNBUFFERED", None)  # It would handicap the textbook's print.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as name:
        os.environ.update(HANOI_DATA_DIR=name, LANGUAGE="en")
        with Desktop("3840x2160") as desktop:
            os.environ.update(SDL_SETTINGS, DISPLAY=desktop.env["DISPLAY"])
            print("| Figure | Measured | Baseline | Target | Met |\n|---|---|---|---|---|")
            for figure in sys.argv[1:] or figures:
                figures[figure](desktop, Path(name))
            pygame.quit()


if __name__ == "__main__":
    main()
