"""What Play and the Code screen share, since both show the game in Play."""

from functools import partial

from pygame import FRect

from hanoi.language.catalogue import tr
from hanoi.play import daily
from hanoi.play.game import describe_assists
from hanoi.play.play_session import PlaySession
from hanoi.ui.screens.parts import status, top_bar, transport
from hanoi.ui.screens.parts.status import Badge
from hanoi.ui.screens.with_board import WithBoard, hint_commands, undo_commands
from hanoi.ui.shell.actions import open_dialog_named
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Commands, Cost
from hanoi.ui.toolkit.widgets.kit import Kit


class WithGame(WithBoard[PlaySession]):
    def __init__(self, state: Navigator) -> None:
        super().__init__(state, state.play_view)
        self._counted_win = self.session.last_win

    def commands(self) -> Commands:
        state, session = self.state, self.session
        can_play = not session.is_won or session.timeline.length > 0
        return {
            **undo_commands(session),
            **hint_commands(session),
            **transport.commands(state, session, session.set_disks),
            "restart": session.restart,
            "solve": session.auto_solve if can_play else None,
            "play": session.play_or_pause if can_play else None,
            "go-to": partial(open_dialog_named, "go_to", state, self._last_move, session.go_to),
            "variants": partial(open_dialog_named, "variants", state),
        }

    def catch_up(self) -> None:
        """A win of a day's puzzle counts at once, whether or not its card is ever seen."""
        super().catch_up()
        win, today, progress = self.session.last_win, self.state.today, self.state.store.progress
        day = daily.day_on_offer(self.session.puzzle, today)
        if day == today:
            progress.begin_day(today)
        if win and win is not self._counted_win and self.session.new_stars:
            self._counted_win = win
            if day:
                progress.win_day(day, today, win.record.stars)

    def enter(self) -> None:
        self.catch_up()

    def costs(self) -> dict[str, Cost]:
        game = self.session.game
        is_free = game.assists or game.record_id or self.session.is_won
        return {} if is_free else {"hint": Cost(1, tr("costs the third star, and the rank"))}

    def advance_clock(self, seconds: float) -> bool:
        """It runs only while the game is looked at. Return whether it shows another second."""
        clock, state = self.session.game.clock, self.state
        second_before = int(clock.seconds)
        if not (state.dialog or state.is_minimised):
            clock.advance(seconds)
        return int(clock.seconds) != second_before

    def expect_a_letter(self) -> bool:
        """A name that is about to be asked for need not wait for the celebration to end."""
        win = self.session.last_win
        is_celebrating = self.board.celebrated_seconds is not None
        return (
            bool(win and is_celebrating and win.asks_for_a_name(self.state.settings))
            and self.skip_celebration()
        )

    def announce_win(self) -> None:
        assert self.session.last_win
        self.state.show_tab("play")
        open_dialog_named("win", self.state, self.session.last_win)

    def add_puzzle(self, kit: Kit, room: FRect) -> None:
        top_bar.add_puzzle(kit, self.state, room, self.session.set_disks)

    def labels(self, kit: Kit) -> list[Badge]:
        """Return the pills that say that the game is assisted, or not saved."""
        labels = status.saving_badges(kit, self.state)
        if assists := self.session.game.assists:
            tip = tr("Assisted by {what}", what=describe_assists(assists))
            fill, ink = kit.theme.accent_soft, kit.theme.accent
            labels.insert(0, Badge("assisted", tr("Assisted"), tip, fill, ink))
        return labels

    def detours(self) -> list[range]:
        detours = self.session.timeline.detours() if self.session.shows_distance else []
        return [range(detour.begin, detour.end) for detour in detours]

    def _last_move(self) -> int | None:
        """Return the number of the goal's move, or None where that would give the way away."""
        timeline = self.session.timeline
        if not timeline.knows_distances:
            return timeline.length
        is_secret = timeline.length and not self.session.shows_distance
        return None if is_secret else timeline.length_when_solved
