"""Keeps what the window shows in step with the game: its picture, its title and its controls.

A change to the game makes two things stale. The picture is drawn only once, at the end of the
frame. But the layout, which says where the controls are, may be needed sooner: if one event opens a
dialog and the next is a click, that click must find the dialog's buttons.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.renderer import Renderer
from hanoi.ui.shell.screen import Changed
from hanoi.ui.shell.window import Window
from hanoi.ui.toolkit.drawing.viewport import Viewport

if TYPE_CHECKING:
    from hanoi.ui.shell.screen_reader.tree import AccessibilityTree

# The desktop redraws its title bar and task bar for each new title, so playback seldom sets one.
SECONDS_BETWEEN_TITLES = 0.25


class Display:
    def __init__(self, navigator: Navigator, window: Window) -> None:
        self._navigator = navigator
        self._window = window
        self.renderer = Renderer(navigator)
        # This describes the controls to a screen reader, and exists only while one is listening.
        self.screen_reader_tree: AccessibilityTree | None = None
        self._changed_since_drawn = Changed.EVERYTHING
        self._is_layout_stale = True
        self._viewport_as_drawn = self.viewport
        self._seconds_since_title = SECONDS_BETWEEN_TITLES

    @property
    def viewport(self) -> Viewport:
        """The window's present size, and how large things are drawn in it."""
        window = self._window
        return Viewport.of(window.surface.size, window.size, self._navigator.settings.text_size)

    @property
    def was_resized(self) -> bool:
        return self.viewport != self._viewport_as_drawn

    @property
    def needs_drawing(self) -> bool:
        return self._changed_since_drawn is not Changed.NOTHING

    def tick(self, seconds: float) -> None:
        self._seconds_since_title += seconds

    def mark_stale(self, changed: Changed) -> None:
        # The larger change wins: NOTHING < ANIMATION < EVERYTHING.
        self._changed_since_drawn = max(self._changed_since_drawn, changed)
        self._is_layout_stale = True

    def lay_out_if_stale(self) -> None:
        if self._is_layout_stale:
            self.renderer.lay_out(self.viewport)
            self._is_layout_stale = False

    def switch_screen_reader(self, *, is_on: bool) -> None:
        # This is imported here because most players use no screen reader.
        from hanoi.ui.shell.screen_reader.tree import AccessibilityTree

        navigator = self._navigator
        navigator.controls.screen_reader_is_on = is_on
        self.screen_reader_tree = AccessibilityTree(navigator, self._window) if is_on else None

    def draw(self, wants_text_input: Callable[[], bool]) -> None:
        """Draw a frame. `wants_text_input` is asked once the controls have been laid out."""
        viewport = self.viewport
        is_only_animation = self._changed_since_drawn is Changed.ANIMATION
        self.renderer.lay_out(viewport)
        self.renderer.draw(self._window.surface)
        self._viewport_as_drawn = viewport
        self._is_layout_stale = False

        # The new layout may have put another control under the pointer.
        controls = self._navigator.controls
        hover_changed = controls.point_at(controls.pointer)
        self._changed_since_drawn = Changed.EVERYTHING if hover_changed else Changed.NOTHING

        self._update_text_input(viewport, is_wanted=wants_text_input())
        self._window.show(fullscreen=self._navigator.window_status.is_fullscreen)
        self._update_title()
        if self.screen_reader_tree and not is_only_animation:
            self.screen_reader_tree.publish(viewport.points_per_unit)

    def _update_text_input(self, viewport: Viewport, *, is_wanted: bool) -> None:
        """Tell the system whether text is wanted, and where an input method should appear."""
        focused = self._navigator.controls.focused
        field_rect = None
        if focused and focused.entry:
            field_rect = focused.caret or focused.rect
        self._window.set_text_input(is_wanted, field_rect, viewport.points_per_unit)

    def _update_title(self) -> None:
        screen = self._navigator.screen
        if screen.session.is_auto_playing and self._seconds_since_title < SECONDS_BETWEEN_TITLES:
            return
        title = screen.title
        if title != self._window.title:
            self._window.title = title
            self._seconds_since_title = 0
