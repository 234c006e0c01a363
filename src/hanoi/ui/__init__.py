"""Holds the graphical interface, which is the only code that imports pygame. It is not public API.

Importing this package configures SDL, and checks that the installed pygame is pygame-ce.
"""

import os

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message

# These must be set before pygame is imported. A value that the user has set is kept.
_ENVIRONMENT_DEFAULTS = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_VIDEO_X11_WMCLASS": "hanoi",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_IME_SHOW_UI": "1",
    "SDL_WINDOWS_DPI_SCALING": "1",
}
for _name, _value in _ENVIRONMENT_DEFAULTS.items():
    os.environ.setdefault(_name, _value)

import pygame  # noqa: E402

if not getattr(pygame, "IS_CE", False):
    raise HanoiError(
        Message(
            "The old pygame has overwritten pygame-ce. To mend it:\n"
            "pip uninstall -y pygame pygame-ce && pip install pygame-ce"
        )
    )
