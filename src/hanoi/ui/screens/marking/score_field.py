"""Provides the small field in which the teacher types a score from 0 to 100."""

import re
from collections.abc import Callable
from unicodedata import normalize

from pygame import FRect

from hanoi.core.message import Message
from hanoi.marking.scoring import FULL_SCORE
from hanoi.ui.shell.banner import Banner
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import inset
from hanoi.ui.toolkit.drawing.styles import CENTRE, LABEL
from hanoi.ui.toolkit.drawing.theme import Colour
from hanoi.ui.toolkit.widgets.controls import Command, Control, Role
from hanoi.ui.toolkit.widgets.field import FieldText, draw_field_text
from hanoi.ui.toolkit.widgets.kit import Kit

SCORE_WIDTH = 62
SCORE_HEIGHT = 34
LONGEST_TEXT = 6  # There is room for a mistake such as "87.5", so that it can be seen and refused.
NOT_A_SCORE = Message("A score is a whole number from 0 to 100.")


class ScoreField:
    """Calls `on_change` as the teacher types, with the score, or with None for an empty field.

    Any other text is refused in the banner, and the score goes back to what it was before the
    typing began. Otherwise typing "150" would leave behind the 15 of its first two digits.

    An empty field shows a default, such as the score of the student's group.
    """

    def __init__(self, banner: Banner, on_change: Callable[[int | None], object]) -> None:
        self._banner = banner
        self._on_change = on_change
        self._score_before_typing: int | None = None
        self._has_typed = False
        self._is_refused = False
        self._entry = FieldText(LONGEST_TEXT, "", self._on_typing)

    def draw(
        self,
        kit: Kit,
        id: str,
        rect: FRect,
        label: str,
        *,
        score: int | None,
        default: int | None,
        submit: Command,
    ) -> None:
        """Show the teacher's `score`, or else the `default`. Enter calls `submit`."""
        is_focused = kit.controls.focused_id == id
        # Show the stored score, except while the teacher is in the middle of typing another.
        was_changed_elsewhere = not self._has_typed and score != self._score_before_typing
        if not is_focused or was_changed_elsewhere:
            self._start_from(score)
        theme = kit.theme
        edge, ink = self._colours(kit, score, default, is_focused=is_focused)
        fill = theme.listing if is_focused else kit.with_hover_tint(id, theme.surface)
        kit.box(rect, fill, space.INNER_RADIUS)
        kit.outline(rect, edge, space.INNER_RADIUS, width=2)

        placeholder = "" if default is None else str(default)
        line = inset(rect, space.TINY, space.SMALL)
        inks = ink, ink  # The text and the placeholder have the same colour.
        draw_field_text(kit, line, self._entry, placeholder, LABEL, inks, CENTRE, is_focused)
        if placeholder and not self._entry.text:
            label = f"{label}: {placeholder}"

        def use_key(chord: str) -> bool:
            if chord != "enter":
                return self._entry.key(chord)
            if self._is_refused:
                self._banner.feedback = NOT_A_SCORE
            else:
                submit()
            return True

        # The control has no `press`, because a click must only give it the focus.
        kit.add(Control(id, Role.FIELD, label, rect, on_key=use_key, entry=self._entry))

    def _colours(
        self, kit: Kit, score: int | None, default: int | None, *, is_focused: bool
    ) -> tuple[Colour, Colour]:
        """Return the colours of the field's edge and of its text."""
        theme = kit.theme
        if self._is_refused:
            return theme.bad, theme.bad
        if score is not None:
            return theme.accent, theme.accent
        if is_focused:
            return theme.accent, theme.muted
        if default is None:  # A gold edge shows that a score is still needed.
            return theme.gold, theme.ink
        return theme.line, theme.ink

    def _start_from(self, score: int | None) -> None:
        """Show this score, and forget whatever has been typed."""
        self._score_before_typing = score
        self._has_typed = False
        self._is_refused = False
        self._entry = FieldText(LONGEST_TEXT, "" if score is None else str(score), self._on_typing)

    def _on_typing(self, typed: str) -> None:
        text = normalize("NFKC", typed).strip()  # A Chinese keyboard may type "８５" for 85.
        is_a_score = bool(re.fullmatch("[0-9]+", text)) and int(text) <= FULL_SCORE
        self._has_typed = True
        self._is_refused = bool(text) and not is_a_score
        if self._is_refused:
            self._banner.feedback = NOT_A_SCORE
            self._on_change(self._score_before_typing)
        else:
            if self._banner.feedback is NOT_A_SCORE:
                self._banner.feedback = None
            self._on_change(int(text) if text else None)
