"""PyInstaller's recipe for the standalone game. `download/build.py` runs it."""

import glob
import sys
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from hanoi import __version__, resources
from hanoi.language.catalogue import LANGUAGES
from hanoi.ui.toolkit.drawing.fonts import FONT_FILES

HERE = Path(SPECPATH)  # noqa: F821  (PyInstaller defines it)
ICON = str(HERE.parent / "build" / "icon.png")
NAME = "Tower of Hanoi"

# Students' programs may import any standard module, but for those that open windows, install
# packages, test Python itself or reach the network over TLS.
LEFT_OUT = [
    *("tkinter", "_tkinter", "turtle", "turtledemo", "idlelib", "curses", "_curses", "readline"),
    *("ensurepip", "venv", "distutils", "lib2to3", "pydoc_data", "test", "antigravity", "this"),
    *("ssl", "_ssl", "_hashlib", "dbm", "_dbm", "_gdbm", "nis", "setuptools", "pkg_resources"),
    *("numpy", "pygame.tests", "pygame.examples", "pygame.docs", "PIL._avif", "PIL._imagingft"),
    *("PIL._webp", "PIL._imagingcms", "PIL._imagingtk"),
]
STANDARD_MODULES = [
    name
    for name in sys.stdlib_module_names
    if name not in LEFT_OUT and not name.startswith("_") and find_spec(name)
]
STANDARD_PACKAGES = [
    name for name in STANDARD_MODULES if find_spec(name).submodule_search_locations
]


def is_no_test(module):
    return not {"test", "tests", "__main__"} & set(module.split("."))


analysis = Analysis(
    [str(HERE / "launcher.py")],
    datas=[
        (str(resources.ASSETS), "hanoi/assets"),
        *collect_data_files("hanoi.running.child"),  # These are for Java and C.
        *(
            (glob.escape(str(font.path)), str(Path(font.package, font.name).parent))
            for font in FONT_FILES
        ),
    ],
    hiddenimports=[
        *collect_submodules("hanoi"),
        *collect_submodules("chardet"),  # Its compiled parts import each other unseen.
        *{font.package for font in FONT_FILES},
        *STANDARD_MODULES,
        *(
            module
            for package in STANDARD_PACKAGES
            for module in collect_submodules(package, is_no_test)
        ),
    ],
    excludes=LEFT_OUT,
)
# pygame's own font, which the game never draws with.
analysis.datas = [entry for entry in analysis.datas if "freesansbold" not in entry[0]]
# Of Babel's thousand locales, those of the game's languages.
analysis.datas = [
    entry
    for entry in analysis.datas
    if "locale-data" not in entry[0] or Path(entry[0]).stem in ("root", *LANGUAGES)
]
# Of Pygments' hundreds of lexers, the Code screen uses those for Python, Java, C and Dart.
LEXERS = [
    f"pygments.lexers.{name}" for name in ("_mapping", "python", "jvm", "c_cpp", "javascript")
]
modules = PYZ(
    [m for m in analysis.pure if m[0] in LEXERS or not m[0].startswith("pygments.lexers.")]
)


def program(name, *, console):
    version = str(HERE.parent / "build" / "version.txt") if sys.platform == "win32" else None
    icon = None if sys.platform == "linux" else ICON
    options = {"name": name, "console": console, "icon": icon, "version": version}
    # The download ignores PYTHONHASHSEED, and a student's sets must keep their order between runs.
    fixed_hashes = [("hash_seed=0", None, "OPTION")]
    return EXE(modules, analysis.scripts, fixed_hashes, exclude_binaries=True, **options)


# Windows and macOS need one program for a double click, and another for the command line.
programs = [program("hanoi", console=True)]
if sys.platform != "linux":
    programs.insert(0, program(NAME, console=False))
folder = COLLECT(
    *programs, analysis.binaries, analysis.datas, name="hanoi", strip=sys.platform == "linux"
)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=ICON,
        version=__version__,
        info_plist={
            "LSBackgroundOnly": False,
            "CFBundleExecutable": NAME,
            "NSHighResolutionCapable": True,
        },
    )
