"""Connects a window to the system's screen readers, through AccessKit.

They call from a thread of their own, so whatever they ask arrives as an event.
"""

import sys
from contextlib import suppress
from typing import Any

import pygame

LISTENING, REQUEST = pygame.event.custom_type(), pygame.event.custom_type()


def adapter_for(window: pygame.Window) -> Any:
    """Return None where there is no AccessKit, or no real window."""
    if pygame.display.get_driver() in ("dummy", "offscreen"):
        return None
    try:
        import accesskit
    except ImportError:
        return None

    def on_start() -> None:
        """It returns no tree, so the next update has to be a whole one."""
        _post(LISTENING, is_on=True)

    def on_request(request: Any) -> None:
        _post(REQUEST, action=request.action, target=request.target)

    if sys.platform == "win32":
        return accesskit.windows.SubclassingAdapter(window.handle, on_start, on_request)
    if sys.platform == "darwin":
        accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
        return accesskit.macos.SubclassingAdapter.for_window(window.handle, on_start, on_request)
    return accesskit.unix.Adapter(on_start, on_request, lambda: _post(LISTENING, is_on=False))


def _post(kind: int, **fields: object) -> None:
    with suppress(pygame.error):  # The game may be closing.
        pygame.event.post(pygame.Event(kind, fields))
