"""The card after a win by hand. It stands clear of the tower, and the screen behind stays alive."""

from datetime import date
from functools import partial

from pygame import FRect

from hanoi.core.message import Plural
from hanoi.language import formats
from hanoi.language.catalogue import say, tr
from hanoi.play import daily
from hanoi.play.game import Assist, describe_assists
from hanoi.play.review import review
from hanoi.play.settings import NAME_LENGTH
from hanoi.play.wins import Record, Win
from hanoi.store.database.record_rows import RenameRecord
from hanoi.store.records import RecordRank
from hanoi.ui.screens.dialogs.choices import Choice, add_choices
from hanoi.ui.screens.parts.star_row import star_row
from hanoi.ui.screens.play import review_graph
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, cut_bottom, cut_left, cut_right, cut_top, inset
from hanoi.ui.toolkit.drawing.styles import BODY, CAPTION, LEFT, TAG, TITLE
from hanoi.ui.toolkit.widgets import clipboard
from hanoi.ui.toolkit.widgets.button import button
from hanoi.ui.toolkit.widgets.dialog import Dialog, add_card, close_button
from hanoi.ui.toolkit.widgets.field import FieldText, field
from hanoi.ui.toolkit.widgets.kit import Kit

WIDEST, NARROWEST, HEIGHT, LOWEST = 680, 490, 392, 340
TOP = 68  # Under the top bar.
HEADER_HEIGHT, TITLE_HEIGHT, CLOSE_SIZE = 72, 42, 36
STARS_SHARE = 0.23  # Of the card's inner width.
NAME_WIDTH, NAME_HEIGHT = 190, 38
GRAPH_LABEL_HEIGHT, VERDICT_HEIGHT, BUTTON_HEIGHT = 20, 46, 46


class WinDialog(Dialog):
    """Owns one win: its review, the name being typed for it, and its place once it is stored."""

    passes_shortcuts = True
    is_modal = False
    hides_messages = True

    def __init__(self, navigator: Navigator, win: Win) -> None:
        self._navigator = navigator
        self._record = win.record
        self._counted = win.counted
        self._review = review(navigator.play_session.timeline)
        self.name = FieldText(NAME_LENGTH, win.record.name, on_change=self._rename)
        self._has_copied = False
        self._is_stored = False
        self._standing: RecordRank | None = None
        self._personal_best: Record | None = None
        self.resting_focus = self._choices()[0].id
        settings, asks_name = navigator.settings, win.asks_for_a_name(navigator.settings)
        self.first_focus = "name" if asks_name else self.resting_focus
        settings.was_asked_name = settings.was_asked_name or asks_name
        self.update()

    def update(self) -> bool:
        store, record = self._navigator.store, self._record
        if self._is_stored or store.writer.waiting or self._navigator.play_session.unstored_wins:
            return False
        self._is_stored = True
        self._standing = store.leaderboard.standing(record)
        self._personal_best = store.leaderboard.best(record.puzzle, record.name)
        return True

    def use_key(self, chord: str) -> bool:
        """← takes the last move back, as it does with no card."""
        if chord == "left" and not self._navigator.controls.focused_entry:
            self._navigator.closing(self._navigator.play_session.undo)()
            return True
        return False

    def room_for_board(self, window: FRect, towers: FRect) -> FRect | None:
        if _place_clear_of(window, towers):
            return None
        room = window.copy()
        cut_left(room, min(max(window.w / 2, NARROWEST), WIDEST) + 2 * space.LARGE)
        return room

    def lay_out(self, kit: Kit) -> None:
        towers = self._navigator.play_board.geometry.bounds_of_towers(self._record.puzzle.goal)
        rect = _place_clear_of(kit.area, towers) or around(kit.area.center, NARROWEST, HEIGHT)
        stars = say(Plural("{n} star", "{n} stars", n=self._record.stars))
        add_card(kit, f"{self._title()} {stars}", rect)
        body = inset(rect, space.HUGE, space.HUGE)
        self._add_header(kit, cut_top(body, HEADER_HEIGHT, space.SMALL))
        self._add_name_row(kit, cut_top(body, NAME_HEIGHT, space.TINY))
        buttons = cut_bottom(body, BUTTON_HEIGHT, space.SMALL)
        kit.paragraph(self._verdict(), cut_bottom(body, VERDICT_HEIGHT), BODY, kit.theme.ink, LEFT)
        kit.text(tr("Moves to go"), cut_top(body, GRAPH_LABEL_HEIGHT), TAG, kit.theme.muted, LEFT)
        review_graph.add(kit, body, self._review)
        add_choices(kit, buttons, self._choices())
        corner = FRect(0, 0, CLOSE_SIZE, CLOSE_SIZE)
        corner.topright = rect.right - space.MEDIUM, rect.y + space.MEDIUM
        close_button(kit, corner, self._navigator.close_dialog)

    def _add_header(self, kit: Kit, area: FRect) -> None:
        record = self._record
        star_row(kit, cut_left(area, area.w * STARS_SHARE, space.LARGE), record.stars)
        title_row = cut_top(area, TITLE_HEIGHT)
        cut_right(title_row, CLOSE_SIZE)
        kit.text(self._title(), title_row, TITLE, kit.theme.ink, LEFT)
        kit.text(self._summary(), area, BODY, kit.theme.muted, LEFT)

    def _title(self) -> str:
        record = self._record
        return (
            tr("Perfect!")
            if record.perfect
            else say(Plural("Solved in {n} move", "Solved in {n} moves", n=record.moves))
        )

    def _summary(self) -> str:
        record, best = self._record, self._personal_best
        if record.perfect:
            moves = say(Plural("{n} move, the minimum", "{n} moves, the minimum", n=record.moves))
        elif record.moves == record.minimum:
            moves = tr("The minimum")
        else:
            moves = tr("{n} more than the minimum", n=record.moves - record.minimum)
        facts = [moves, formats.clock_in_tenths(record.seconds)]
        if self._counted and best and best.id == record.id and not record.assists:
            facts.append(tr("your best so far"))
        return "  ·  ".join(facts)

    def _add_name_row(self, kit: Kit, row: FRect) -> None:
        name = cut_right(row, NAME_WIDTH, space.MEDIUM) if self._counted else None
        if problem := self._problem():
            kit.paragraph(problem, row, CAPTION, kit.theme.bad, LEFT)
        else:
            kit.paragraph(self._standing_words(), row, CAPTION, kit.theme.muted, LEFT)
        if name and (self.name.text or kit.controls.focus == "name"):
            field(kit, "name", name, self.name, tr("Your name"), self._leave_name)
        elif name:  # An empty field would invite typing, while the letters are still shortcuts.
            button(kit, "add-name", name, self._enter_name, tr("Add your name"))

    def _problem(self) -> str:
        if self.name.overflowed:
            return say(
                Plural(
                    "A name can have {n} character.",
                    "A name can have {n} characters.",
                    n=NAME_LENGTH,
                )
            )
        if self._counted and not self._is_stored and self._navigator.store.writer.failure:
            return tr("This win is not stored yet, because saving fails.")
        return ""

    def _standing_words(self) -> str:
        record, standing, best = self._record, self._standing, self._personal_best
        if not self._counted:
            return tr("A game counts once, and this one has been counted.")
        lines = []
        if record.assists:
            what = describe_assists(record.assists)
            lines.append(tr("Saved, but not ranked: you used {what}.", what=what))
        elif standing and standing.out_of > 1:
            place, n = standing
            lines.append(tr("Number {place} of {n} for this puzzle", place=place, n=n))
        if best and best.id != record.id and not best.assists:
            time = formats.clock_in_tenths(best.seconds)
            lines.append(
                say(
                    Plural(
                        "Your best: {n} move in {time}",
                        "Your best: {n} moves in {time}",
                        n=best.moves,
                        time=time,
                    )
                )
            )
        return "\n".join(lines)

    def _verdict(self) -> str:
        """The first detour, explained; or what there is to say of a game without one."""
        if self._review.explanation:
            return say(self._review.explanation)
        if self._record.assists == (Assist.HINT,):
            return tr("You used a hint this time. Can you do it all by yourself?")
        if self._record.assists:
            return tr("You finished it with some help. Can you do it all by yourself?")
        return tr("Not one move wasted. Nobody can do it in fewer.")

    def _choices(self) -> list[Choice]:
        """The first is the one that fits the result."""
        session, puzzle, choices = self._navigator.play_session, self._record.puzzle, []
        first_detour, day = self._review.first_detour, daily.playable_day_of(puzzle, daily.today())
        again = Choice("again", tr("Play again"), session.restart)
        starts_over = first_detour == 1 or (first_detour is None and bool(self._record.assists))
        if starts_over:
            choices.append(again)
        elif first_detour:
            retry = partial(session.try_again_after, first_detour - 1)
            choices.append(Choice("retry", tr("Try again from there"), retry))
        if puzzle.is_tower and puzzle.disks < puzzle.rules.max_disks:
            bigger = partial(session.set_disks, puzzle.disks + 1)
            label = say(Plural("{n} disk", "{n} disks", n=puzzle.disks + 1))
            choices.append(Choice("bigger", label if choices else tr("One more disk"), bigger))
        else:
            choices.append(Choice("scramble", tr("New scramble"), session.scramble))
        choices.append(Choice("replay", tr("Replay"), session.replay))
        if not (day or starts_over):
            choices.append(again)
        choices = [c._replace(command=self._navigator.closing(c.command)) for c in choices]
        if day:  # Copying leaves the card open.
            label = tr("Copied") if self._has_copied else tr("Copy the result")
            choices.append(Choice("copy-result", label, partial(self._copy_result, day)))
        return choices

    def _copy_result(self, day: date) -> None:
        self._has_copied = clipboard.write(daily.result_line(day, self._record))

    def _rename(self, name: str) -> None:
        self._record = self._record._replace(name=name.strip())
        self._navigator.settings.name = self._record.name
        self._navigator.store.writer.submit(RenameRecord(self._record.id, self._record.name))
        self._is_stored = False  # The personal best is now another person's.

    def _enter_name(self) -> None:
        self._navigator.controls.focus = "name"

    def _leave_name(self) -> None:
        self._navigator.controls.focus = self.resting_focus


def _place_clear_of(window: FRect, towers: FRect) -> FRect | None:
    """A place for the card above the towers, to their left, or to their right."""
    room = FRect(window.x, TOP, window.w, window.bottom - TOP)
    for free in (
        FRect(room.x, room.y, room.w, towers.top - room.y),
        FRect(room.x, room.y, towers.left - room.x, room.h),
        FRect(towers.right, room.y, room.right - towers.right, room.h),
    ):
        width, height = min(free.w - 2 * space.LARGE, WIDEST), min(free.h - space.SMALL, HEIGHT)
        if width >= NARROWEST and height >= LOWEST:
            is_over_the_towers = free.h < room.h
            above = (free.h - height) / (2 if is_over_the_towers else 8)
            return FRect(free.centerx - width / 2, free.y + above, width, height)
    return None
