"""This module starts a private X server and window manager, for tests with real windows."""

import os
import subprocess
import time
from contextlib import ExitStack, suppress

from processes import HANOI

PROGRAMS = ("Xvfb", "openbox", "xdotool", "setxkbmap", "wmctrl")


def until(condition, seconds=30):
    """Call `condition` until it returns a true value or time is up, and return that value."""
    deadline = time.monotonic() + seconds
    while not (result := condition()) and time.monotonic() < deadline:
        time.sleep(0.06)
    return result


def _end(process):
    process.terminate()
    try:
        with suppress(subprocess.TimeoutExpired):
            process.wait(20)
    finally:
        process.kill()  # A game that shows an error waits for a click.


class Desktop(ExitStack):
    """A desktop starts programs on an X server, and ends them all when it is closed."""

    def __init__(self, size="1366x768", display=None):
        """Start an X server, unless `display` names the server of another desktop."""
        super().__init__()
        ignored = ("SDL_VIDEODRIVER", "WAYLAND_DISPLAY")
        self.env = {name: value for name, value in os.environ.items() if name not in ignored}
        if display:
            self.env["DISPLAY"] = display
            return
        try:
            self._start_server(size)
        except BaseException:  # No `with` block has been entered yet that would end the server.
            self.close()
            raise

    def _start_server(self, size):
        quiet = {"stderr": subprocess.DEVNULL}
        server = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp"]
        number = self.start(
            [*server, "-noreset"], stdout=subprocess.PIPE, **quiet
        ).stdout.readline()
        self.env["DISPLAY"] = f":{int(number)}"
        self.start(["openbox"], stdout=subprocess.DEVNULL, **quiet)
        # A window mapped while openbox is starting can wait for ever, so see it answer first.
        assert until(self.answers)

    def start(self, command, **options):
        process = self.enter_context(subprocess.Popen(command, env=self.env, **options))
        self.callback(_end, process)
        return process

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        result = subprocess.run(command, env=self.env, capture_output=True, text=True, timeout=60)
        return result.stdout.strip()

    def run(self, *command):
        subprocess.run(command, env=self.env, check=True, timeout=60)

    def size_of(self, window):
        return tuple(map(int, self.xdotool("getwindowgeometry", window).split()[-1].split("x")))

    def answers(self):
        self.xdotool("set_num_desktops", 7)
        return self.xdotool("get_num_desktops") == "7"

    def open_game(self, *flags):
        """Start the game, give its window the focus, and return the process and the window."""
        game = self.start([*HANOI, *flags], stderr=subprocess.PIPE)

        def window():
            found = self.xdotool("search", "--onlyvisible", "--pid", game.pid)
            return self.xdotool("getwindowname", found) and found

        found = until(window)
        assert found
        self.xdotool("windowactivate", "--sync", found)
        return game, found
