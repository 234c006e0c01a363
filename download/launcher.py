"""The standalone game's entry. It also stands in for `python -m`, to run a student's program."""

import multiprocessing
import os
import runpy
import sys

CHILD = "hanoi.programs.child"

multiprocessing.freeze_support()  # A student's program may start processes through this very file.
if sys.platform == "win32":
    import ctypes

    # PyInstaller's folder of libraries would be inherited by each compiler and program.
    ctypes.windll.kernel32.SetDllDirectoryW(None)
    os.add_dll_directory(sys._MEIPASS)
runpy.run_module(CHILD if sys.argv[1:3] == ["-m", CHILD] else "hanoi", run_name="__main__")
