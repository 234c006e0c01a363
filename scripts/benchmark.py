"""This script measures the speed and memory that a user feels, and prints a Markdown table.

    python scripts/benchmark.py [PART ...]

The keys of `PARTS` name the parts. Without a name, all parts are run. The script needs Linux, with
Xvfb, openbox, xdotool and a JDK.
"""

import os
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from statistics import median, quantiles

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pygame
from course import TYPED, enter, type_in
from desktop import Desktop, until
from driver import Driver
from marks import compiled
from processes import HANOI
from styles import STYLES, right, with_second_call_wrong

import hanoi.core

ROOT = Path(__file__).parents[1]
SDL_SETTINGS = {"SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
FRAME_MS = 1000 / 60
FULL_HD = (1920, 1080)
ULTRA_HD = (3840, 2160)
KEYS_TO_SOLVE = ["s"]
KEYS_TO_SOLVE_AT_TOP_SPEED = ["]"] * 30 + ["s"]
CLASS_SIZE = 30
SETTINGS_OF_VIEW = {
    "Play": {"panel": "none"},
    "Play with the log": {"panel": "moves"},
    "Play with the Map": {"panel": "map"},
    "Code": {"tab": "code"},
}
BARE_WINDOW = """
import os, pygame
pygame.display.init(); pygame.font.init()
window = pygame.Window("", (1200, 680), resizable=True, allow_high_dpi=True)
window.get_surface().fill("white"); window.flip(); os._exit(0)
"""
# The game's loop sleeps for the first time once its first frame is on the screen.
GAME_UNTIL_FIRST_FRAME = """
import os, time, hanoi.cli
time.sleep = lambda seconds: os._exit(0)
hanoi.cli.main(["--size", "1200x680"])
"""
TEXTBOOK_SOLVER = """
def hanoi(n, a, b, c):
    if n:
        hanoi(n - 1, a, c, b); print(a, "->", c); hanoi(n - 1, b, a, c)
hanoi(24, "A", "B", "C")
"""


def print_row(figure, measured, *, baseline="", target="", is_met=None):
    """Print one row of the table. A figure without a target has no verdict."""
    verdict = {True: "yes", False: "NO", None: ""}[is_met]
    print(f"| {figure} | {measured} | {baseline} | {target} | {verdict} |", flush=True)


def time_call(function, *arguments, **options):
    """Call a function, and return how many seconds it took."""
    began = time.perf_counter()
    function(*arguments, **options)
    return time.perf_counter() - began


def run_into_pipe(command, *, check=True, **options):
    """Run a command whose output goes through a pipe, and discard that output."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, **options) as process:
        subprocess.run(["cat"], stdin=process.stdout, stdout=subprocess.DEVNULL, check=True)
    if check and process.returncode != 0:
        raise subprocess.CalledProcessError(process.returncode, command)


def time_command(command, *, runs=1, **options):
    """Return the median of the seconds that a command takes."""
    return median(time_call(run_into_pipe, command, **options) for _ in range(runs))


def measure_first_frame(desktop, folder):
    """Compare the time until the game's first frame with that of an empty pygame window."""
    for language, name in ("en", "English"), ("zh", "Chinese"):
        env = {**desktop.env, **SDL_SETTINGS, "LANGUAGE": language}
        game_times = []
        bare_times = []
        # The machine's speed drifts, so the two take turns and are compared pair by pair.
        for _ in range(21):
            game_times.append(time_command([sys.executable, "-c", GAME_UNTIL_FIRST_FRAME], env=env))
            bare_times.append(time_command([sys.executable, "-c", BARE_WINDOW], env=env))
        ratio = median(game / bare for game, bare in zip(game_times, bare_times, strict=True))
        print_row(
            f"First frame, {name}",
            f"{median(game_times) * 1000:.0f} ms, {ratio:.2f}×",
            baseline=f"bare window {median(bare_times) * 1000:.0f} ms",
            target="≤ 2×",
            is_met=ratio <= 2,
        )


class KeyTimer:
    """A key timer watches the game's real loop, to see when a key reaches the screen."""

    def __init__(self, ui):
        self._ui = ui
        self._random = Random(0)
        self._key_handled_at = 0.0
        self._frames_shown_at = []
        self._real_step = ui.app.step
        self._real_show = ui.app.window.show
        ui.app.step = self._step
        ui.app.window.show = self._show

    def _step(self, events, seconds):
        if any(event.type == pygame.KEYDOWN for event in events):
            self._key_handled_at = time.perf_counter()
        return self._real_step(events, seconds)

    def _show(self, **options):
        self._real_show(**options)
        self._frames_shown_at.append(time.perf_counter())

    def time_key(self, pause):
        """Wait `pause` seconds, press a key, and return the milliseconds until it is shown."""
        time.sleep(pause + self._random.random() * 0.1)
        cursor = self._ui.timeline.cursor
        pressed_at = time.perf_counter()
        self._ui.post_key("left" if cursor else "right")
        until(lambda: self._ui.timeline.cursor != cursor)
        time.sleep(0.1)
        # A frame that was being drawn when the key came cannot have shown the key.
        shown_at = next(at for at in self._frames_shown_at if at > self._key_handled_at)
        return (shown_at - pressed_at) * 1000


def measure_key_delay(desktop, folder):
    """Measure the time from a key to the screen, both in quick play and after a pause."""
    delays = []
    with closing(Driver(7, FULL_HD, data=folder / "keys")) as ui:
        ui.play("AB")
        timer = KeyTimer(ui)

        def press_keys():
            try:
                delays.extend(timer.time_key(pause=0) for _ in range(40))
                delays.extend(timer.time_key(pause=3) for _ in range(12))
            finally:
                ui.post(pygame.QUIT)

        threading.Thread(target=press_keys).start()
        ui.app.run()
    print_row(
        "Slowest key to screen",
        f"{max(delays):.0f} ms; median {median(delays):.0f} ms",
        target="≤ 33.3 ms",
        is_met=max(delays) <= 2 * FRAME_MS,
    )


def time_slow_frame(folder, disks, size, view, keys):
    """Press the keys that start a demo, and return its 99th-percentile frame in milliseconds."""
    data = Path(tempfile.mkdtemp(dir=folder), "hanoi.sqlite3")
    with closing(Driver(disks, size, data=data, **SETTINGS_OF_VIEW[view])) as ui:
        ui.press(*keys)
        times = [time_call(ui.step, 1 / 60) * 1000 for _ in range(720)]
        assert ui.session.playback.playing
    return quantiles(times, n=100)[-1]


def measure_frames(desktop, folder):
    """Measure the frames of a demo at top speed at 1920×1080, and report the slowest view."""
    for disks in 7, 64:
        times = {
            view: time_slow_frame(folder, disks, FULL_HD, view, KEYS_TO_SOLVE_AT_TOP_SPEED)
            for view in SETTINGS_OF_VIEW
        }
        worst = max(times, key=times.get)
        print_row(
            f"99th-percentile frame at 1920×1080, {disks} disks, worst view ({worst})",
            f"{times[worst]:.1f} ms",
            target="≤ 16.7 ms",
            is_met=times[worst] <= FRAME_MS,
        )


def measure_frames_at_4k(desktop, folder):
    """Measure the frames of a demo at 3840×2160. These figures have no target."""
    for speed, keys in ("1×", KEYS_TO_SOLVE), ("top speed", KEYS_TO_SOLVE_AT_TOP_SPEED):
        for view in "Play", "Code":
            slow = time_slow_frame(folder, 7, ULTRA_HD, view, keys)
            print_row(f"99th-percentile frame at 3840×2160, {speed}, {view}", f"{slow:.1f} ms")


def cpu_seconds_of(process):
    """Return the CPU time that all threads of a running process have used."""
    threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    return sum(int(path.read_text().split()[0]) for path in threads) / 1e9


def measure_idle(desktop, folder):
    """Measure the CPU time of a game that has the focus while nobody plays it."""
    game, _ = desktop.open_game("--disks", "5", "--size", "1280x800")
    desktop.xdotool("type", "131232")
    time.sleep(10)
    seconds = 20
    before = cpu_seconds_of(game)
    time.sleep(seconds)
    share = (cpu_seconds_of(game) - before) / seconds
    game.terminate()
    # The target is met by any share that rounds to 1%.
    print_row("Idle", f"{share:.2%}", baseline="one core", target="about 1%", is_met=share < 0.015)


def measure_memory(desktop, folder):
    """Measure the game's peak memory after a long demo."""
    game, window = desktop.open_game(
        "--disks", "17", "--demo", "--speed", "0.2", "--size", "1280x800"
    )

    def moves_made():
        title = desktop.xdotool("getwindowname", window)
        return int(title.partition("move ")[2].split()[0])

    assert until(lambda: moves_made() >= 125_000, seconds=120)
    status = Path(f"/proc/{game.pid}/status").read_text()
    megabytes = int(status.partition("VmHWM:")[2].split()[0]) / 1024
    game.terminate()
    print_row(
        "Peak memory after 125,000 moves",
        f"{megabytes:.1f} MB",
        target="≤ 80 MB",
        is_met=megabytes <= 80,
    )


def run_until_first_move(ui, session):
    """Press Run in a level, and run frames until the program's first move is on the board."""
    ui.press("f5")
    while not session.timeline.cursor:
        time.sleep(FRAME_MS / 1000)
        ui.step(FRAME_MS / 1000)


def measure_run(desktop, folder):
    """Measure the time from pressing Run in level 8.4 to the first move."""
    times = []
    with closing(Driver(3, FULL_HD, data=folder / "run")) as ui:
        session = enter(ui, "8.4")
        type_in(ui, TYPED["8.4"])
        for _ in range(7):
            type_in(ui, " ")  # An edit makes the next Run start the program anew.
            times.append(time_call(run_until_first_move, ui, session))
    print_row(
        "From Run to the first move, level 8.4",
        f"{max(times):.2f} s",
        target="< 1 s",
        is_met=max(times) < 1,
    )


def write_solution(folder, disks):
    """Write the output of `hanoi solve` to a file, and return the file's path."""
    path = folder / f"solution-{disks}.txt"
    with path.open("wb") as file:
        subprocess.run([*HANOI, "solve", str(disks)], stdout=file, check=True)
    return path


def measure_solve(desktop, folder):
    """Compare `hanoi solve` with the textbook's recursive function, and with `cat`."""
    ours = time_command([*HANOI, "solve", "24"], runs=7)
    cat = time_command(["cat", write_solution(folder, 24)], runs=7)
    textbook = time_command([sys.executable, "-c", TEXTBOOK_SOLVER])
    print_row(
        "`hanoi solve 24`",
        f"{ours:.2f} s, {textbook / ours:.0f}× faster",
        baseline=f"textbook {textbook:.1f} s; `cat` {cat:.2f} s",
        target="≥ 50×",
        is_met=textbook >= 50 * ours,
    )


def measure_check(desktop, folder):
    """Compare `hanoi check` with a loop that only splits lines, and see how its time grows."""
    solution = write_solution(folder, 25).read_bytes()
    line_length = len("A -> C\n")
    path = folder / "moves.txt"
    # Both lists stop before the goal, so the command's exit status is not 0.
    path.write_bytes(solution[: 2_000_000 * line_length])
    short = time_command([*HANOI, "check", path], runs=3, check=False)
    split_loop = f"for line in open({str(path)!r}): line.split()"
    split = time_command([sys.executable, "-c", split_loop], runs=3)
    path.write_bytes(solution[: 20_000_000 * line_length])
    long = time_command([*HANOI, "check", path], runs=3, check=False)
    print_row(
        "`hanoi check`, 2 million lines",
        f"{short:.2f} s, {short / split:.1f}×",
        baseline=f"split loop {split:.2f} s",
        target="≤ 6×",
        is_met=short <= 6 * split,
    )
    print_row(
        "`hanoi check`, 20 million lines",
        f"{long:.1f} s, {long / short:.1f}×",
        baseline="2 million lines",
        target="about 10×",
        is_met=long <= 12 * short,
    )


def cluttered_solutions(disks):
    """Return the lines of a solution, both plain and with what programs print around moves."""
    towers = {"A": list(range(disks, 0, -1)), "B": [], "C": []}
    plain = []
    board_after = []
    board_beside = []
    timestamped = []
    for number, (_, source, target) in enumerate(hanoi.core.solve(disks)):
        towers[target].append(towers[source].pop())
        move = f"{source} -> {target}"
        moment = datetime.fromtimestamp(number / 997, UTC)
        plain.append(move)
        board_after += [move, *(f"{peg}: {tower}" for peg, tower in towers.items())]
        board_beside.append(f"{move}  {list(towers.values())}")
        timestamped.append(f"{moment:%Y-%m-%d %H:%M:%S.%f} INFO {move}")
    return {
        "plain": plain,
        "a board after each move": board_after,
        "a board beside each move": board_beside,
        "timestamps": timestamped,
    }


def measure_check_with_clutter(desktop, folder):
    """Compare `hanoi check` on cluttered lists with the plain list, and report the worst."""
    path = folder / "moves.txt"
    results = []
    for disks in 14, 18:
        times = {}
        for clutter, lines in cluttered_solutions(disks).items():
            path.write_text("\n".join(lines))
            times[clutter] = time_command([*HANOI, "check", path], runs=3)
        plain = times.pop("plain")
        for clutter, seconds in times.items():
            results.append((seconds / plain, seconds, plain, f"{disks} disks, {clutter}"))
    ratio, seconds, plain, description = max(results)
    print_row(
        f"`hanoi check`, worst clutter ({description})",
        f"{seconds:.2f} s, {ratio:.1f}×",
        baseline=f"plain {plain:.2f} s",
        target="≤ 10×",
        is_met=ratio <= 10,
    )


def measure_mark(desktop, folder):
    """Measure `hanoi mark` on a class in Python and one in Java. Some answers have a mistake."""
    python_sources = [right(style) for style in STYLES]
    python_sources += [with_second_call_wrong(style)[0] for style in STYLES]
    measure_one_class(folder, "Python", ".py", python_sources, target_seconds=10)

    # Half of these fix their own number of disks, and two in five have a mistake. For both kinds,
    # the marker has to compile a second, traced copy.
    sizes = ["READ", "n = 3;"]
    calls = ["b, a, c", "b, a, c", "b, a, c", "a, b, c", "c, a, b"]
    java_sources = [
        compiled("java", size).replace("b, a, c", call) for size in sizes for call in calls
    ]
    measure_one_class(folder, "Java", ".java", java_sources * 3, target_seconds=60)


def measure_one_class(folder, language, suffix, sources, target_seconds):
    """Write the first 30 sources to files, and measure `hanoi mark` on them."""
    paths = []
    for number, source in enumerate(sources[:CLASS_SIZE]):
        path = folder / f"answer-{number}{suffix}"
        path.write_text(source, encoding="utf-8")
        paths.append(path)
    command = [*HANOI, "mark", "--goal", "C", *paths]
    seconds = time_command(command, runs=3, check=False, stderr=subprocess.DEVNULL)
    print_row(
        f"`hanoi mark`, {len(paths)} {language} files",
        f"{seconds:.1f} s",
        target=f"≤ {target_seconds} s",
        is_met=seconds <= target_seconds,
    )


def measure_tests(desktop, folder):
    """Measure the quick tests and all tests. These figures have no target."""
    pytest = [sys.executable, "-m", "pytest"]
    quick = time_command([*pytest, "-m", "not slow"], cwd=ROOT)
    print_row("The quick tests", f"{quick:.0f} s")
    full = time_command(pytest, cwd=ROOT)
    print_row("All tests", f"{full:.0f} s")


PARTS = {
    "first-frame": measure_first_frame,
    "keys": measure_key_delay,
    "frames": measure_frames,
    "4k": measure_frames_at_4k,
    "idle": measure_idle,
    "memory": measure_memory,
    "run": measure_run,
    "solve": measure_solve,
    "check": measure_check,
    "clutter": measure_check_with_clutter,
    "mark": measure_mark,
    "tests": measure_tests,
}


def main():
    """Run the parts that the command line names, on a private X server with temporary data."""
    names = sys.argv[1:] or list(PARTS)
    if not PARTS.keys() >= set(names):
        sys.exit(f"The parts are: {', '.join(PARTS)}")
    os.environ.pop("PYTHONUNBUFFERED", None)  # This would slow down the textbook's solver.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package is already compiled.
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(HANOI_DATA_DIR=folder, LANGUAGE="en")
        with Desktop("3840x2160") as desktop:
            os.environ.update(SDL_SETTINGS, DISPLAY=desktop.env["DISPLAY"])
            print("| Figure | Measured | Baseline | Target | Met |\n|---|---|---|---|---|")
            for name in names:
                PARTS[name](desktop, Path(folder))
            pygame.quit()


if __name__ == "__main__":
    main()
