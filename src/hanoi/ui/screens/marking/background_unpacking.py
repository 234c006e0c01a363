"""Unpacks a class's homework in the background, without losing an open class if that fails.

The Class tab holds one screen. Giving it a new screen closes the old one, and its class with it.

Suppose that "week1.zip" is open, and the teacher drops "week2.zip" on the window. A new screen says
"Unpacking…" at once, but we do not give it to the tab yet. If week 2 unpacks, its screen takes
over the tab. If its zip is damaged, the tab still has week 1, and the teacher is returned to that.

The class's screen checks `is_ready_to_finish` in every frame, and calls `finish` once it is true.
"""

from threading import Event

from hanoi.core.errors import HanoiError
from hanoi.running.background import Background
from hanoi.ui.screens.marking.classroom import Classroom
from hanoi.ui.shell.navigator import CLASS_TAB
from hanoi.ui.shell.screen import Screen


class BackgroundUnpacking:
    def __init__(self, screen: Screen, classroom: Classroom) -> None:
        """Start to unpack the class that the new `screen` will show."""
        self._screen = screen
        self._navigator = screen.navigator
        self._classroom = classroom
        self._background = Background[None]()
        # The students may be known already, as `hanoi mark --show` unpacks before the window opens.
        self.has_succeeded = bool(classroom.homework.students)
        self._is_previous_class_open = False
        if not self.has_succeeded:
            self._background.start(self._unpack_and_load_reviews)
            self._is_previous_class_open = self._navigator.has_a_class
        if self._is_previous_class_open:
            screen.stays_open_when_left = False

    @property
    def is_under_way(self) -> bool:
        return self._background.is_pending

    @property
    def is_ready_to_finish(self) -> bool:
        return self._background.is_done

    def finish(self) -> None:
        """Give the tab to the unpacked class. If unpacking failed, close the class and say why."""
        try:
            self._background.take()  # This raises any error from the background thread.
        except HanoiError as error:
            self.close_class()
            self._navigator.banner.feedback = error.message
            return
        self.has_succeeded = True
        if self._is_previous_class_open:
            self._replace_previous_class()

    def close_class(self) -> None:
        """Close the new class, and return to the previous one if that is still open."""
        if self._is_previous_class_open:
            # The navigator closes the screen that it leaves, since no tab remembers that screen.
            self._navigator.show_tab(CLASS_TAB)
        else:
            self._navigator.close_class()

    def stop(self) -> None:
        self._background.close()

    def _unpack_and_load_reviews(self, cancel: Event) -> None:
        self._classroom.homework.unpack(cancel)
        self._classroom.load(self._navigator.store, cancel)

    def _replace_previous_class(self) -> None:
        self._is_previous_class_open = False
        self._screen.stays_open_when_left = True
        self._navigator.open_screen(self._screen)  # This closes the screen that the tab had.
