"""Finds the moves in the values that a student's functions return, for `tracer.py`.

Some programs return their moves instead of printing them, as a list such as ["A->B", "A->C"] or as
a string with a move on each line. Any item or line may be a move, and the marker decides later.
"""

from hanoi.running.child.value_text import text_of_move


class ReturnValueReader:
    """Reads each returned value in turn. It remembers the previous one, so as to skip repeats."""

    def __init__(self) -> None:
        self._previous_value: object = None

    def moves_in(self, value: object, name_by_id: dict[int, str], *, is_inner: bool) -> list[str]:
        """Return a text for each possible move. `is_inner` is true inside a recursion.

        `name_by_id` has the names of the program's lists, for a move whose pegs are such lists.

        In `def hanoi(n, moves): ...; return moves`, every call returns the same growing list.
        Writing it out each time would take quadratic time, so the inner calls skip the repeats.
        """
        is_a_repeat = value is self._previous_value
        self._previous_value = value
        if is_inner and is_a_repeat:
            return []
        if isinstance(value, str):
            return value.splitlines()
        if isinstance(value, list | tuple):
            return [text_of_move(item, name_by_id) for item in value]
        return []
