"""The standalone game's entry. It also stands in for `python`, to run a student's program."""

import multiprocessing
import os
import runpy
import sys

# The words of `child_process`, in hanoi/programs/process.py.
CHILD = ["-c", "from hanoi.programs.child.start import main; main()"]

multiprocessing.freeze_support()  # A student's program may start processes through this very file.
if sys.platform == "win32":
    import ctypes

    # PyInstaller's folder of libraries would be inherited by each compiler and program.
    ctypes.windll.kernel32.SetDllDirectoryW(None)
    os.add_dll_directory(sys._MEIPASS)
if sys.argv[1:3] == CHILD:
    from hanoi.programs.child.start import main

    main()
else:
    runpy.run_module("hanoi", run_name="__main__")
