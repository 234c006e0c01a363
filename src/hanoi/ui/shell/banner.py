"""Chooses the message for the banner, which lies over the screen until the user dismisses it.

The banner shows either feedback on what the user has just done, such as "Saved as marks.csv" or
"This file cannot be edited here.", or an error of the store, such as a full disk. Feedback comes
first. `screens/parts/banner_card.py` draws the banner.
"""

from hanoi.core.message import Message
from hanoi.store.store import Store


class Banner:
    def __init__(self, store: Store) -> None:
        self.feedback: Message | None = None
        self._store = store
        self._errors: list[Message] = store.error_messages
        self._dismissed_errors: set[str] = set()

    @property
    def message(self) -> Message | None:
        """Return the feedback, or else the first error that the user has not dismissed."""
        if self.feedback:
            return self.feedback
        for error in self._errors:
            if str(error) not in self._dismissed_errors:
                return error
        return None

    def dismiss(self) -> None:
        if self.feedback:
            self.feedback = None
        else:
            self._dismissed_errors.add(str(self.message))

    def dismiss_all(self) -> None:
        self.update()
        while self.message:
            self.dismiss()

    def update(self) -> bool:
        """Read the store's errors again, and return whether they have changed."""
        texts_before = [str(error) for error in self._errors]
        self._errors = self._store.error_messages
        texts = [str(error) for error in self._errors]
        # If an error goes away and comes back later, it is shown again.
        self._dismissed_errors.intersection_update(texts)
        return texts != texts_before
