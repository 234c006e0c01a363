"""Builds the download for this system into dist/. It needs `pip install -e '.[download]'`."""

import os
import platform
import re
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pygame
import PyInstaller.__main__
from fontTools.ttLib import TTFont

from hanoi import __version__, resources
from hanoi.ui.toolkit.drawing.fonts import FONT_FILES

HERE = Path(__file__).parent
BUILD, DIST = HERE.parent / "build", HERE.parent / "dist"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
LARGEST_DOWNLOAD = 45_000_000  # Bytes.
ICON_SIZE = 512
COPYRIGHT = 0  # Its id among a font's names.
LIBRARIES = "pygame-ce", "platformdirs", "chardet", "pygments", "pillow"
LIBRARIES += "accesskit", "babel", "crossfiledialog", "tree-sitter"
LIBRARIES += "tree-sitter-c", "tree-sitter-cpp", "tree-sitter-java"
WINDOWS_VERSION = """VSVersionInfo(
  ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}),
  kids=[
    StringFileInfo([StringTable("040904B0", [
      StringStruct("ProductName", "Tower of Hanoi"),
      StringStruct("FileDescription", "Tower of Hanoi"),
      StringStruct("ProductVersion", "{version}"),
      StringStruct("FileVersion", "{version}"),
    ])]),
    VarFileInfo([VarStruct("Translation", [0x0409, 1200])]),
  ],
)"""


def prepare():
    """The icon and the version, in the forms that the spec takes."""
    BUILD.mkdir(exist_ok=True)
    icon = pygame.image.load_sized_svg(resources.ASSETS / "icon.svg", (ICON_SIZE, ICON_SIZE))
    pygame.image.save(icon, BUILD / "icon.png")
    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    (BUILD / "version.txt").write_text(WINDOWS_VERSION.format(numbers=numbers, version=__version__))


def licence_texts(distribution):
    files = metadata.files(distribution)
    paths = [file for file in files if re.match(r"(LICEN[CS]E|LGPL)(\.txt|\.md|-MIT)?$", file.name)]
    assert paths, f"{distribution} has no licence file"
    return list(dict.fromkeys(path.read_text(encoding="utf-8") for path in paths))


def write_licences(folder):
    """A font's own copyright line comes first, since one package's licence file lacks it."""
    folder.mkdir()
    notices = {name: [] for name in LIBRARIES}
    notices |= {
        font.package: [TTFont(font.path)["name"].getDebugName(COPYRIGHT)] for font in FONT_FILES
    }
    for name, notice in notices.items():
        (folder / f"{name}.txt").write_text(
            "\n\n".join(notice + licence_texts(name)), encoding="utf-8"
        )
    (folder / "python.txt").write_text(f"{copyright}\n\n{licence_of_python()}", encoding="utf-8")


def licence_of_python():
    places = Path(os.__file__).parent, Path(sys.base_prefix)
    files = (file for place in places for file in sorted(place.glob("LICENSE*.txt")))
    return next(files).read_text(encoding="utf-8")


def pack(folder):
    """As a zip file; on Linux and macOS as a tar file, which keeps links and the right to run."""
    name = DIST / f"hanoi-{__version__}-{SYSTEM}-{platform.machine().lower()}"
    kind = "zip" if SYSTEM == "windows" else "xztar"
    return Path(shutil.make_archive(name, kind, folder.parent, folder.name))


def main():
    prepare()
    folders = "--distpath", str(BUILD / SYSTEM), "--workpath", str(BUILD / f"{SYSTEM}-work")
    PyInstaller.__main__.run(
        [str(HERE / "hanoi.spec"), "--noconfirm", "--log-level=WARN", *folders]
    )
    folder = BUILD / SYSTEM / "hanoi"
    program = folder / "hanoi"
    if SYSTEM == "macos":  # The bundle has all that the folder has.
        shutil.rmtree(folder)
        folder.mkdir()
        bundle = Path(shutil.move(folder.with_name("Tower of Hanoi.app"), folder))
        program.symlink_to(Path(bundle.name, "Contents", "MacOS", "hanoi"))
    if SYSTEM == "linux":
        shutil.copy(resources.ASSETS / "icon.svg", folder / "hanoi.svg")
        shutil.copy(HERE / "hanoi.desktop", folder)
        shutil.copy(HERE / "add-to-menu.sh", folder)
    write_licences(folder / "licences")
    subprocess.run([sys.executable, HERE / "try_out.py", program], check=True)
    download = pack(folder)
    print(f"{download}: {download.stat().st_size / 1e6:.1f} MB")
    if download.stat().st_size > LARGEST_DOWNLOAD:
        sys.exit("That is more than 45 MB.")


if __name__ == "__main__":
    main()
