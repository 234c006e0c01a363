"""Provides the commands, the clock and the badges of the game that the player is playing.

The Play screen and the Code screen both show that game. Each of them holds a `CurrentGame`, and
passes calls such as `commands` and `announce_win` on to it.
"""

from functools import partial

from hanoi.language.catalogue import tr
from hanoi.play.game import describe_assists
from hanoi.ui.screens import opening
from hanoi.ui.screens.board_screen import hint_commands, undo_commands
from hanoi.ui.screens.parts import playback_controls, status
from hanoi.ui.screens.parts.daily_puzzle import DailyRecorder
from hanoi.ui.screens.parts.status import Badge
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Commands, Cost
from hanoi.ui.toolkit.widgets.kit import Kit


class CurrentGame:
    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._session = navigator.play_session
        self._daily_recorder = DailyRecorder(navigator)

    def commands(self) -> Commands:
        navigator = self._navigator
        session = self._session
        starts_at_the_goal = session.is_won and session.timeline.length == 0
        return {  # A command that is None is disabled.
            **undo_commands(session),
            **hint_commands(session),
            **playback_controls.commands(navigator, session, session.set_disks),
            "restart": session.restart,
            "solve": None if starts_at_the_goal else session.auto_solve,
            "play": None if starts_at_the_goal else session.play_or_pause,
            "go-to": partial(opening.open_go_to, navigator, self._last_move_number, session.go_to),
            "variants": partial(opening.open_variants, navigator),
        }

    def costs(self) -> dict[str, Cost]:
        """Return the cost of a hint. A hint is free once the game has been won or assisted."""
        game = self._session.game
        if game.assists or game.has_been_won or self._session.is_won:
            return {}
        return {"hint": Cost(stars=1, words=tr("costs the third star, and the rank"))}

    def sync(self) -> None:
        """Call this after every change, to store that a daily puzzle has been begun or won."""
        self._daily_recorder.record()

    def advance_clock(self, seconds: float) -> bool:
        """Run the clock if the board can be seen. Return whether it now shows another second."""
        clock = self._session.game.clock
        second_before = int(clock.seconds)
        is_board_hidden = self._navigator.dialog or self._navigator.window_status.is_minimised
        if not is_board_hidden:
            clock.advance(seconds)
        return int(clock.seconds) != second_before

    @property
    def is_about_to_ask_for_a_name(self) -> bool:
        """Return whether a win is being celebrated whose dialog will ask for the player's name."""
        win = self._session.last_win
        is_celebrating = self._navigator.play_board.celebrated_seconds is not None
        if win and is_celebrating:
            return win.asks_for_a_name(self._navigator.settings)
        return False

    def announce_win(self) -> None:
        """Go to Play, and open the dialog for the last win."""
        assert self._session.last_win
        self._navigator.show_tab("play")
        opening.open_win(self._navigator, self._session.last_win)

    def badges(self, kit: Kit) -> list[Badge]:
        """Return the badges that say that the player has had help, or that saving fails."""
        badges = status.saving_badges(kit, self._navigator)
        if assists := self._session.game.assists:
            tip = tr("Assisted by {what}", what=describe_assists(assists))
            theme = kit.theme
            badges.insert(
                0, Badge("assisted", tr("Assisted"), tip, theme.accent_soft, theme.accent)
            )
        return badges

    def detours(self) -> list[range]:
        """Return the stretches of wasted moves, if the player is allowed to see them."""
        if not self._session.shows_distance:
            return []
        return [range(detour.begin, detour.end) for detour in self._session.timeline.detours()]

    def _last_move_number(self) -> int | None:
        """Return the number of the move that would reach the goal, for the "Go to" dialog.

        None means that the number is secret.
        """
        timeline = self._session.timeline
        if not timeline.knows_distances:  # The solver is still working on this puzzle.
            return timeline.length
        if timeline.length and not self._session.shows_distance:
            return None  # The number would give away how many moves are left.
        return timeline.length_when_solved
