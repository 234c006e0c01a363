"""Shows the system's file dialog, and waits until the user has chosen a path or has cancelled.

The crossfiledialog library finds out which kind of dialog the system has, and shows those of
Windows and macOS. On Linux the dialog is a program, zenity or kdialog. We start those ourselves,
because the library takes their failures for Cancel, and leaves them open when the game ends.
"""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from subprocess import DEVNULL, PIPE

from hanoi.running.process_group import process_group

_ZENITY_FLAGS = {
    "open_file": [],
    "choose_folder": ["--directory"],
    "save_file": ["--save", "--confirm-overwrite"],
}
_KDIALOG_FLAG = {
    "open_file": "--getopenfilename",
    "choose_folder": "--getexistingdirectory",
    "save_file": "--getsavefilename",
}
# By default zenity exits with 1 both on Cancel and when it cannot open the display. To tell these
# apart, `_environment` makes it use this status for Cancel.
_ZENITY_CANCEL_STATUS = 64
_KDIALOG_CANCEL_STATUS = 1
_APPLESCRIPT_CANCEL_ERROR = "(-128)"


def choose_path(show: Callable[..., str | None], title: str, name: str, folder: Path) -> str:
    """Return the chosen path, or "" after Cancel. A dialog that fails raises an exception.

    `show` is a function of crossfiledialog. `name` is a suggested file name, and may be empty.
    zenity and kdialog start in `folder`. The other dialogs remember their last folder themselves.
    """
    start = f"{folder}{os.sep}{name}"
    backend = show.__module__.split(".")[-1]  # The module is "crossfiledialog.zenity", for example.
    kind = show.__name__  # This is "open_file", "choose_folder" or "save_file".
    match backend:
        case "zenity":
            command = ["zenity", "--file-selection", f"--title={title}", f"--filename={start}"]
            return _run(command + _ZENITY_FLAGS[kind], _ZENITY_CANCEL_STATUS)
        case "kdialog":
            command = ["kdialog", _KDIALOG_FLAG[kind], start, "--title", title]
            return _run(command, _KDIALOG_CANCEL_STATUS)
        case "win32" if name:  # Of the remaining dialogs, only this one can suggest a name.
            return show(title, default_name=name) or ""
    try:
        return show(title) or ""
    except Exception as error:
        if _APPLESCRIPT_CANCEL_ERROR in str(error):  # macOS reports Cancel as an error.
            return ""
        raise


def _run(command: list[str], cancel_status: int) -> str:
    """Return the path that a dialog's program prints, or "" after Cancel. Raises OSError."""
    with process_group(
        command, stdin=DEVNULL, stdout=PIPE, stderr=PIPE, env=_environment()
    ) as process:
        stdout, stderr = process.communicate()
    if process.returncode == cancel_status:
        return ""
    if process.returncode != 0:
        last_line = stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise OSError(last_line or f"{command[0]}: {process.returncode}")
    return os.fsdecode(stdout).removesuffix("\n")


def _environment() -> dict[str, str]:
    variables = dict(os.environ)
    variables["ZENITY_CANCEL"] = variables["ZENITY_ESC"] = str(_ZENITY_CANCEL_STATUS)
    if getattr(sys, "frozen", False):
        # The packaged game sets this to its own libraries, which would break other programs.
        variables["LD_LIBRARY_PATH"] = variables.get("LD_LIBRARY_PATH_ORIG", "")
    return variables
