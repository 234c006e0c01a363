"""Internal: everything that imports pygame."""

import os

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message

# SDL reads these on import. The user's own values win.
for _name, _value in {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_VIDEO_X11_WMCLASS": "hanoi",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_IME_SHOW_UI": "1",
    "SDL_WINDOWS_DPI_SCALING": "1",
}.items():
    os.environ.setdefault(_name, _value)

import pygame  # noqa: E402

if not getattr(pygame, "IS_CE", False):
    raise HanoiError(
        Message(
            "The old pygame has overwritten pygame-ce. To mend it:\n"
            "pip uninstall -y pygame pygame-ce && pip install pygame-ce"
        )
    )
