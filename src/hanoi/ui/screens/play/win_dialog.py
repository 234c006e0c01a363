"""Shows the dialog after the player has won a game on the Play screen.

From top to bottom it has the stars, the rank beside a field for the player's name, a graph of the
game, a sentence about the first wasted move (the verdict), and buttons for what to play next. The
screen behind the dialog still takes clicks.

The Journey is the game's course for beginners. A player who has opened neither it nor this dialog
before sees an invitation to it in place of the graph.
"""

from datetime import date
from functools import partial

from pygame import FRect

from hanoi.core.message import Plural
from hanoi.language.catalogue import tr, translate
from hanoi.play import daily
from hanoi.play.review import review
from hanoi.play.settings import NAME_LENGTH, Settings
from hanoi.play.wins import Win
from hanoi.ui.screens.dialogs.button_row import DialogButton, draw_choices
from hanoi.ui.screens.parts.player_name import rename_player
from hanoi.ui.screens.parts.star_row import star_row
from hanoi.ui.screens.play import review_graph, win_placement, win_texts
from hanoi.ui.screens.play.stored_win import StoredWin
from hanoi.ui.screens.play.win_buttons import ways_to_play_on
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, inset, pop_bottom, pop_left, pop_right, pop_top
from hanoi.ui.toolkit.drawing.styles import BODY, CAPTION, LABEL, LEFT, TAG, TITLE
from hanoi.ui.toolkit.widgets import clipboard
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.dialog import Dialog, close_button, draw_card
from hanoi.ui.toolkit.widgets.field import FieldText, field
from hanoi.ui.toolkit.widgets.kit import Kit

HEADER_HEIGHT = 72
TITLE_HEIGHT = 42
CLOSE_SIZE = 36
STARS_SHARE = 0.23  # The stars take this share of the dialog's inner width.
NAME_WIDTH = 190
NAME_HEIGHT = 38
GRAPH_LABEL_HEIGHT = 20
VERDICT_HEIGHT = 46
BUTTON_HEIGHT = 46


class WinDialog(Dialog):
    passes_shortcuts = True  # A shortcut of the game closes the dialog and then runs.
    is_modal = False
    hides_messages = True  # The move count and the message above the board are hidden.

    def __init__(self, navigator: Navigator, win: Win) -> None:
        """Prepare the dialog. Whoever opens it must also call `note_as_shown`."""
        settings = navigator.settings
        self._navigator = navigator
        self._stored = StoredWin(navigator.store, navigator.play_session, win.record)
        # A win does not count if the player has won, undone some moves, and won again.
        self._is_counted = win.is_first_win
        self._review = review(navigator.play_session.timeline)
        self._invites_to_journey = not (settings.has_seen_journey or settings.has_seen_a_win)
        self._has_copied_result = False  # Only a daily puzzle has a result to copy.

        self.name = FieldText(NAME_LENGTH, win.record.name, on_change=self._rename)
        self._asks_for_a_name = win.asks_for_a_name(settings)
        self._player_had_no_name = not settings.name

        first_button = self._choices()[0].id
        self.first_focus = "name" if self._asks_for_a_name else first_button
        self.default_focus = first_button  # The focus goes here when it leaves the name field.

    def note_as_shown(self, settings: Settings) -> None:
        """Make sure that a player is invited to the Journey, and asked for a name, only once."""
        settings.has_seen_a_win = True
        if self._asks_for_a_name:
            settings.was_asked_name = True

    def update(self) -> bool:
        return self._stored.update()

    def use_key(self, chord: str) -> bool:
        """Let the Left key undo the last move, as it does when no dialog is open."""
        if chord == "left" and not self._navigator.controls.focused_entry:
            self._navigator.close_dialog()
            self._navigator.play_session.undo()
            return True
        return False

    def room_for_board(self, window: FRect, towers: FRect) -> FRect | None:
        return win_placement.room_for_board(window, towers)

    def lay_out(self, kit: Kit) -> None:
        record = self._stored.record
        towers = self._navigator.play_board.geometry.bounds_of_towers(record.puzzle.goal)
        card = win_placement.dialog_rect(kit.area, towers)
        stars = translate(Plural("{n} star", "{n} stars", n=record.stars))
        draw_card(kit, f"{win_texts.title(record)} {stars}", card)
        # Each row is cut off `body`, and the graph gets the height that remains.
        body = inset(card, space.HUGE, space.HUGE)
        self._draw_header(kit, pop_top(body, HEADER_HEIGHT, space.SMALL))
        self._draw_name_row(kit, pop_top(body, NAME_HEIGHT, space.TINY))
        buttons = pop_bottom(body, BUTTON_HEIGHT, space.SMALL)
        verdict = win_texts.verdict(record, self._review)
        kit.paragraph(verdict, pop_bottom(body, VERDICT_HEIGHT), BODY, kit.theme.ink, LEFT)
        if self._invites_to_journey:
            self._draw_invitation(kit, inset(body, 0, space.TINY))
        else:
            self._draw_graph(kit, body)
        draw_choices(kit, buttons, self._choices())
        corner = FRect(0, 0, CLOSE_SIZE, CLOSE_SIZE)
        corner.topright = card.right - space.MEDIUM, card.y + space.MEDIUM
        close_button(kit, corner, self._navigator.close_dialog)

    def _draw_invitation(self, kit: Kit, area: FRect) -> None:
        """Offer the Journey in place of the graph, which a newcomer cannot read."""
        kit.box(area, kit.theme.accent_soft, space.CONTROL_RADIUS)
        body = inset(area, space.LARGE, space.SMALL)
        label = tr("Journey")
        width = button_width(kit, label, "journey")
        button_column = pop_right(body, width, space.MEDIUM)
        cell = around(button_column.center, width, BUTTON_HEIGHT)
        words = tr("There is a trick that solves any tower. Find it, one small step at a time.")
        kit.paragraph(words, body, LABEL, kit.theme.ink, LEFT)
        button(
            kit, "to-journey", cell, self._open_journey, label, "journey", fill=kit.theme.surface
        )

    def _draw_graph(self, kit: Kit, area: FRect) -> None:
        row = pop_top(area, GRAPH_LABEL_HEIGHT)
        if not self._navigator.settings.has_seen_journey:
            label = tr("New here? Take the Journey")
            cell = pop_right(row, button_width(kit, label))
            cell.h += space.SMALL
            button(kit, "to-journey", cell, self._open_journey, label, fill=kit.theme.accent_soft)
        kit.text(tr("Moves to go"), row, TAG, kit.theme.muted, LEFT)
        review_graph.draw(kit, area, self._review)

    def _open_journey(self) -> None:
        self._navigator.close_dialog()
        self._navigator.show_tab("journey")

    def _draw_header(self, kit: Kit, area: FRect) -> None:
        record = self._stored.record
        stars_cell = pop_left(area, area.w * STARS_SHARE, space.LARGE)
        star_row(kit, stars_cell, record.stars)
        title_row = pop_top(area, TITLE_HEIGHT)
        pop_right(title_row, CLOSE_SIZE)  # This leaves room for the close button.
        kit.text(win_texts.title(record), title_row, TITLE, kit.theme.ink, LEFT)
        summary = win_texts.summary(record, self._stored.standing, is_counted=self._is_counted)
        kit.text(summary, area, BODY, kit.theme.muted, LEFT)

    def _draw_name_row(self, kit: Kit, row: FRect) -> None:
        name_cell = pop_right(row, NAME_WIDTH, space.MEDIUM) if self._is_counted else None
        if error := self._error_text():
            kit.paragraph(error, row, CAPTION, kit.theme.bad, LEFT)
        else:
            stored = self._stored
            ranking = win_texts.ranking(stored.record, stored.standing, is_counted=self._is_counted)
            kit.paragraph(ranking, row, CAPTION, kit.theme.muted, LEFT)
        if not name_cell:
            return
        if self.name.text or kit.controls.focused_id == "name":
            field(kit, "name", name_cell, self.name, tr("Your name"), self._leave_name_field)
        else:
            # An empty field would invite typing, but letters are shortcuts until it has the focus.
            button(kit, "add-name", name_cell, self._focus_name_field, tr("Add your name"))

    def _error_text(self) -> str:
        if self.name.overflowed:
            return translate(
                Plural(
                    "A name can have {n} character.",
                    "A name can have {n} characters.",
                    n=NAME_LENGTH,
                )
            )
        if self._is_counted and self._stored.has_failed_to_save:
            return tr("This win is not stored yet, because saving fails.")
        return ""

    def _choices(self) -> list[DialogButton]:
        """Return the buttons. The first is the best next step after this result."""
        day = daily.playable_day_of(self._stored.record.puzzle, daily.today())
        navigator = self._navigator
        ways = ways_to_play_on(
            navigator.play_session,
            self._stored.record,
            self._review.first_detour,
            is_daily=bool(day),
        )
        choices = [way._replace(command=navigator.close_dialog_then(way.command)) for way in ways]
        if day:  # Copying leaves the dialog open.
            label = tr("Copied") if self._has_copied_result else tr("Copy the result")
            choices.append(DialogButton("copy-result", label, partial(self._copy_result, day)))
        return choices

    def _copy_result(self, day: date) -> None:
        self._has_copied_result = clipboard.write(daily.result_line(day, self._stored.record))

    def _rename(self, name: str) -> None:
        """Put the typed name on this win. A player who had no name also keeps it as their own."""
        if self._player_had_no_name:
            rename_player(self._navigator, name)
            name = self._navigator.settings.name  # A name that is taken gets a number: "Ann 2".
        self._stored.rename(name)

    def _focus_name_field(self) -> None:
        self._navigator.controls.focused_id = "name"

    def _leave_name_field(self) -> None:
        self._navigator.controls.focused_id = self.default_focus
