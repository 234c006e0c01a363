"""Internal: everything that imports pygame."""

import os
import sys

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

# pygame loads these if it can, and does without them if not. The first frame needs none of them.
# Their shortcuts go too, so write `from pygame.font import Font`, and not `pygame.Font`.
_PARTS = ("_debug", "mixer", "mixer_music", "sysfont", "system", "typing")
_OPTIONAL = ("importlib.resources", "numpy", *(f"pygame.{part}" for part in _PARTS))
_SKIPPED = [name for name in _OPTIONAL if name not in sys.modules]
sys.modules.update(dict.fromkeys(_SKIPPED))  # type: ignore[arg-type]
try:
    import pygame
finally:
    for _name in _SKIPPED:
        del sys.modules[_name]

if not getattr(pygame, "IS_CE", False):
    raise HanoiError(
        Message(
            "The old pygame has overwritten pygame-ce. To mend it:\n"
            "pip uninstall -y pygame pygame-ce && pip install pygame-ce"
        )
    )
