"""Finds out which of our languages the operating system asks for."""

import os
import re
import sys
from collections.abc import Iterable

from hanoi.language.catalogue import LANGUAGES

if sys.platform == "win32":
    import ctypes
    import locale


def system_language(preferred: Iterable[str] = ()) -> str:
    """Return the code of the first requested language that we have, or else "en".

    The environment variables come first, then the locales in `preferred`, then the setting of
    Windows.
    """
    locales = [*os.environ.get("LANGUAGE", "").split(":"), _posix_locale(), *preferred]
    if sys.platform == "win32":
        windows_language = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        locales.append(locale.windows_locale.get(windows_language, ""))
    codes = (re.split(r"[-_.]", name)[0].lower() for name in locales)  # "zh_CN.UTF-8" is "zh".
    return next((code for code in codes if code in LANGUAGES), "en")


def _posix_locale() -> str:
    return os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG", "")
