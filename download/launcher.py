"""The standalone game's entry. It also stands in for `python`, to run a student's program."""

import multiprocessing
import os
import runpy
import sys

# These are CHILD_ARGUMENTS of hanoi/running/languages/python.py, which is slow to import.
CHILD = ["-P", "-c", "from hanoi.running.child.start import main; main()"]

multiprocessing.freeze_support()  # A student's program may start processes through this very file.
if sys.platform == "win32":
    import ctypes

    # PyInstaller's folder of libraries would be inherited by each compiler and program.
    ctypes.windll.kernel32.SetDllDirectoryW(None)
    os.add_dll_directory(sys._MEIPASS)
if sys.argv[1:4] == CHILD:
    from hanoi.running.child.start import main

    main()
else:
    runpy.run_module("hanoi", run_name="__main__")
