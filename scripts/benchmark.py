"""Prints each speed and memory figure beside its baseline. Linux, with Xvfb, openbox and xdotool.

python scripts/benchmark.py [start idle memory frames resize history solve check]
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median, quantiles

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import oracle
import pygame
from desktop import Desktop, until
from driver import HANOI, Driver

SDL_SETTINGS = {"SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
FRAME_MS = 1000 / 60
BARE_WINDOW = """
import os, pygame
pygame.display.init(); pygame.font.init()
window = pygame.Window("", (1200, 680), resizable=True, allow_high_dpi=True)
window.get_surface().fill("white"); window.flip(); os._exit(0)
"""
# The loop sleeps for the first time once its first frame is on the screen.
FIRST_FRAME = """
import os, time, hanoi.cli
time.sleep = lambda seconds: os._exit(0)
hanoi.cli.main([])
"""
TEXTBOOK = """
def hanoi(n, a, b, c):
    if n:
        hanoi(n - 1, a, c, b); print(a, "->", c); hanoi(n - 1, b, a, c)
hanoi(24, "A", "B", "C")
"""


def report(figure, measured, baseline, target, met):
    print(
        f"| {figure} | {measured} | {baseline} | {target} | {'yes' if met else 'NO'} |", flush=True
    )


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


def start(desktop, folder):
    env = {**desktop.env, **SDL_SETTINGS, "HANOI_DATA_DIR": "", "XDG_DATA_HOME": str(folder)}

    def milliseconds(code, language):
        return piped([sys.executable, "-c", code], env={**env, "LANGUAGE": language}) * 1000

    for language, name in ("en", "English"), ("zh", "Chinese"):
        pairs = [[milliseconds(c, language) for c in (FIRST_FRAME, BARE_WINDOW)] for _ in range(61)]
        ratio = median(game / bare for game, bare in pairs)  # The machine's speed drifts.
        game, bare = map(median, zip(*pairs, strict=True))
        report(
            f"Start to first frame, {name}",
            f"{game:.0f} ms, {ratio:.2f}×",
            f"{bare:.0f} ms",
            "≤ 1.5×",
            ratio <= 1.5,
        )


def idle(desktop, folder):
    game, _ = desktop.open_game("--disks", "5", "--size", "1280x800")
    desktop.xdotool("type", "131232")
    time.sleep(10)

    def cpu_seconds():
        threads = Path(f"/proc/{game.pid}/task").glob("*/schedstat")
        return sum(int(path.read_text().split()[0]) for path in threads) / 1e9

    before = cpu_seconds()
    time.sleep(20)
    share = (cpu_seconds() - before) / 20 * 100
    game.terminate()
    report("Idle, clock running", f"{share:.2f}%", "one core", "≤ 0.5%", share <= 0.5)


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
        for panel in "none", "moves", "recursion", "map":
            ui = Driver(disks, (1920, 1080), data=folder / f"{disks}{panel}", panel=panel)
            ui.press(*"]" * 30, "s")
            times = [timed(lambda ui=ui: ui.step(1 / 60)) * 1000 for _ in range(720)]
            assert ui.session.playing
            ui.close()
            slow = quantiles(times, n=100)[-1]
            report(
                f"99th-percentile frame, {disks} disks, panel {panel}",
                f"{slow:.1f} ms",
                "16.7 ms",
                "≤ half",
                slow <= FRAME_MS / 2,
            )


def resize(desktop, folder):
    ui, times = Driver(7, (800, 560)), []
    ui.session.go_to(40)
    ui.step()
    for step in *range(1, 113), *range(111, -1, -1):
        size = 800 + 10 * step, 560 + round(4.64 * step)
        ui.app.window._window.size = size
        for _ in range(1 if step % 4 else 2):  # A hand pauses now and then.
            time.sleep(0.02)
            times.append(timed(ui.step) * 1000)
        assert ui.app.window.surface.size == size
    ui.close()
    report(
        "Slowest frame while resizing to 1920×1080 and back",
        f"{max(times):.1f} ms",
        "16.7 ms",
        "≤ two",
        max(times) <= 2 * FRAME_MS,
    )


def history(desktop, folder):
    def rounds(moves):
        ui, random = Driver(12, data=folder / f"history{moves}"), Random(0)
        session = ui.session

        def move():
            for peg in random.choice(list(oracle.neighbours(ui.position))):
                session.tap(peg)

        def shown(command, *arguments):
            return timed(lambda: (command(*arguments), ui.send(pygame.WINDOWEXPOSED)))

        def save():
            ui.autosave.save()
            ui.writer.submit().wait()

        for _ in range(moves):
            move()
        session.cues.clear()
        ui.settle()
        for _ in range(21):
            undo = median(shown(session.undo) for _ in range(10))
            seek = median(shown(session.seek, random.randrange(moves)) for _ in range(10))
            session.seek(moves - 1)
            move()
            yield undo, seek, timed(save)
        ui.close()

    def medians(times):
        columns = (median(column) * 1000 for column in zip(*times, strict=True))
        return dict(zip(("Undo", "Seek", "Autosave"), columns, strict=True))

    in_turn = zip(rounds(100), rounds(100_000), strict=True)  # The machine's speed drifts.
    short, long = map(medians, zip(*in_turn, strict=True))
    for name, base in short.items():
        report(
            f"{name} after 100,000 moves",
            f"{long[name]:.1f} ms, {long[name] / base:.1f}×",
            f"{base:.1f} ms after 100",
            "≤ 2×",
            long[name] <= 2 * base,
        )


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


def main():
    figures = {f.__name__: f for f in (start, idle, memory, frames, resize, history, solve, check)}
    os.environ.pop("PYTHONUNBUFFERED", None)  # It would handicap the textbook's print.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as name:
        os.environ.update(HANOI_DATA_DIR=name, LANGUAGE="en")
        with Desktop("2560x1440") as desktop:
            os.environ.update(SDL_SETTINGS, DISPLAY=desktop.env["DISPLAY"])
            print("| Figure | Measured | Baseline | Target | Met |\n|---|---|---|---|---|")
            for figure in sys.argv[1:] or figures:
                figures[figure](desktop, Path(name))
            pygame.quit()


if __name__ == "__main__":
    main()
