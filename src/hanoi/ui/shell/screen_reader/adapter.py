"""Connects a window to the system's screen reader, through the AccessKit library.

AccessKit calls back on a thread of its own, so each callback only posts a pygame event.
"""

import sys
from contextlib import suppress
from typing import Any

import pygame

LISTENING = pygame.event.custom_type()  # A screen reader has started or stopped.
REQUEST = pygame.event.custom_type()  # A screen reader asks to focus or operate a control.


def adapter_for(window: pygame.Window) -> Any:
    """Return an AccessKit adapter, or None if AccessKit is missing or the window is not real."""
    if pygame.display.get_driver() in ("dummy", "offscreen"):
        return None
    try:
        import accesskit
    except ImportError:
        return None

    def on_start() -> None:
        """Report that a screen reader is listening.

        This could return the tree of controls, but only the game's own thread can build that. So
        the first update that the game sends must have the whole tree.
        """
        _post(LISTENING, is_on=True)

    def on_request(request: Any) -> None:
        _post(REQUEST, action=request.action, target=request.target, data=request.data)

    if sys.platform == "win32":
        return accesskit.windows.SubclassingAdapter(window.handle, on_start, on_request)
    if sys.platform == "darwin":
        accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
        return accesskit.macos.SubclassingAdapter.for_window(window.handle, on_start, on_request)
    return accesskit.unix.Adapter(on_start, on_request, lambda: _post(LISTENING, is_on=False))


def _post(kind: int, **fields: object) -> None:
    with suppress(pygame.error):  # The game may be closing.
        pygame.event.post(pygame.Event(kind, fields))
