"""Holds the state of a level in which the player solves a puzzle by hand.

A level may have a twist (see `twists.py`), such as disks that are hidden, or a block of disks that
is carried at once. So one action by the player can make several moves, which are called a turn.

The base class, `ManualSession`, handles the lifting and dropping of disks. When the player makes a
legal move, it calls `_apply_player_move`, and then `_win` if the level is won. Nothing else calls
`_win`, so neither Redo nor resuming a draft can earn stars.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from hanoi.core import Move, Puzzle, solve
from hanoi.core.board import top_disk
from hanoi.core.message import Message
from hanoi.core.puzzle import is_tower
from hanoi.journey.level import Level, LevelHelp
from hanoi.journey.puzzles.turns import Turns
from hanoi.play.events import BoardEvent, BoardEventKind, Notice
from hanoi.play.game import Assist
from hanoi.play.hints import Hint
from hanoi.play.manual_session import ManualSession
from hanoi.play.settings import Settings
from hanoi.play.stars import stars_for
from hanoi.play.timeline import Timeline
from hanoi.play.tips import is_tower_on_wrong_peg

_FADE_SECONDS = 0.7


class PuzzleSession(ManualSession):
    """Plays a puzzle level turn by turn, comments on wasted moves, and fades hidden disks.

    It inherits `timeline`, which lists the moves, and has a `cursor` that counts those made so far.
    The timeline's `remaining_puzzle` starts at the position now on the board. The session also
    inherits what the player has lifted (`held_peg`, `held_disks`), and what is shown above the
    board (`hint`, `notice`).
    """

    def __init__(self, level: Level, settings: Settings, earn: Callable[[int], None]) -> None:
        """Start the level. `earn` is called with the number of stars as soon as they are earned."""
        super().__init__(Timeline(level.puzzle), settings)
        self.level = level
        self._earn = earn
        self._has_had_a_hint = False
        self._twist = level.twist
        self.block_size = level.twist.block_size
        self.hides_disks = level.twist.hides_disks
        self._turns = Turns()
        self._opacity_of_disk = dict.fromkeys(range(1, level.puzzle.disks + 1), 1.0)

    @property
    def is_won(self) -> bool:
        # A twist may ask for less than the whole goal, such as moving only the largest disk there.
        part_to_solve = self._twist.part_to_solve(self.timeline.remaining_puzzle)
        return part_to_solve.start == part_to_solve.goal

    @property
    def goal_shown(self) -> str:
        return self._twist.goal_shown(self.puzzle.goal)

    @property
    def may_move_a_disk_twice(self) -> bool:
        return super().may_move_a_disk_twice or self._twist.moves_smallest_only

    @property
    def hint_costs_a_star(self) -> bool:
        """Whether a hint now would lose a star. Only the first hint before the win does."""
        return not (self._has_had_a_hint or self.is_won)

    @property
    def has_won_as_intended(self) -> bool:
        """Whether a win took the fewest moves, and no hint to see hidden disks."""
        has_looked = self.hides_disks and self._has_had_a_hint
        return self.timeline.cursor == self.timeline.minimum and not has_looked

    @property
    def draft(self) -> dict[str, Any] | None:
        """The unfinished work as JSON data for `resume`, or None if there is nothing to keep.

        After three turns and one Undo, it is {"turns": "AC AB CB", "made": 2, "hinted": False}.
        """
        if self.is_won or not (self._turns.routes or self._has_had_a_hint):
            return None
        return {
            "turns": " ".join(self._turns.routes),
            "made": self._turns.count_up_to(self.timeline.cursor),
            "hinted": self._has_had_a_hint,
        }

    def resume(self, drafts: list[dict[str, Any]]) -> None:
        """Go on from the newest saved draft. Raises one of INVALID_DATA if it is damaged."""
        draft = drafts[-1]
        for route in draft["turns"].split():
            source, target = route
            self._apply_player_move(self.board.validate(source, target))
        self._has_had_a_hint = bool(draft["hinted"])
        self.seek(
            self._turns.cursor_after(draft["made"])
        )  # This undoes what the player had undone.
        self.take_events()  # The events are dropped, so the restored moves get no animation.

    # Hiding the disks, in the levels that are played from memory

    @property
    def disks_are_hidden_now(self) -> bool:
        """Whether this level hides its disks, and nothing reveals them at this moment."""
        are_revealed = is_tower(self.timeline.position) or self.hint is not None
        return self.hides_disks and not are_revealed

    def opacity(self, disk: int) -> float:
        return 1.0 if disk in self.held_disks else self._opacity_of_disk[disk]

    @property
    def is_fading(self) -> bool:
        final_opacity = 0.0 if self.disks_are_hidden_now else 1.0
        return any(
            opacity != final_opacity
            for disk, opacity in self._opacity_of_disk.items()
            if disk not in self.held_disks
        )

    def tick(self, seconds: float) -> bool:
        opacity_lost = 1.0 if self.settings.reduced_motion else seconds / _FADE_SECONDS
        for disk, opacity in self._opacity_of_disk.items():
            is_visible = not self.disks_are_hidden_now or disk in self.held_disks
            self._opacity_of_disk[disk] = 1.0 if is_visible else max(0.0, opacity - opacity_lost)
        return super().tick(seconds)

    # Playing turns

    def tap(self, peg: str) -> None:
        if self.is_won:
            return
        is_lifting = not self.held_peg  # If a disk is held already, the tap puts it down.
        is_not_smallest = top_disk(self.timeline.position, peg) > 1
        if self._twist.moves_smallest_only and is_lifting and is_not_smallest:
            self._refuse(Message("The game moves that one. You move only disk 1."), peg)
        else:
            super().tap(peg)

    def undo(self) -> None:
        self.seek(self._turns.cursor_after_undo(self.timeline.cursor), block_size=self.block_size)

    def redo(self) -> None:
        self.seek(self._turns.cursor_after_redo(self.timeline.cursor), block_size=self.block_size)

    def restart(self) -> None:
        self._change_timeline(Timeline(self.puzzle))
        self._turns = Turns()
        self._has_had_a_hint = False

    def _apply_player_move(self, move: Move) -> None:
        """Play the whole turn that begins with this move, and comment on it."""
        puzzle_before = self.timeline.remaining_puzzle
        shortest_game_before = self._shortest_game()
        start = self.timeline.cursor
        self._move_disk_or_block(move)
        self._make_automatic_move()
        self._turns.add(move.source + move.target, start=start, end=self.timeline.cursor)

        must_build_a_tower = is_tower(self.goal_shown)
        if must_build_a_tower and is_tower_on_wrong_peg(self.puzzle, self.timeline.position):
            self._point_out_the_goal_peg()
        elif self.level.help is not LevelHelp.NOTHING:  # A level without help makes no comments.
            self._comment_if_wasteful(move, puzzle_before, shortest_game_before)

    def _move_disk_or_block(self, move: Move) -> None:
        timeline = self.timeline
        carries_the_block = self.block_size > 1 and move.disk == 1  # Disk 1 tops the block.
        if carries_the_block:
            # A position has a peg for each disk, smallest first. Carrying a block of two disks
            # to C turns "AAA" into "CCA". The solver finds the single moves that do this.
            after = move.target * self.block_size + timeline.position[self.block_size :]
            timeline.replace_moves_ahead(solve(replace(timeline.remaining_puzzle, goal=after)))
        else:
            timeline.replace_moves_ahead([move])
        # This makes the new moves, and has them animated.
        self._move_cursor(timeline.length, block_size=self.block_size if carries_the_block else 0)

    def _make_automatic_move(self) -> None:
        """Let the game answer the player's move with one of its own, if the twist has one."""
        if move := self._twist.automatic_move(self.timeline.remaining_puzzle):
            self.timeline.replace_moves_ahead([move])
            self.timeline.seek(self.timeline.length)
            # An answer has an animation of its own, which begins after the player's move.
            self._events.append(BoardEvent(BoardEventKind.ANSWERED, move.disk))

    def _shortest_game(self) -> int:
        """Return how many moves the whole game will have if the player wastes no more."""
        return self.timeline.cursor + self._twist.moves_to_go(self.timeline.remaining_puzzle)

    def _comment_if_wasteful(
        self, move: Move, puzzle_before: Puzzle, shortest_game_before: int
    ) -> None:
        """Set a notice if the turn has made the game longer."""
        if self._shortest_game() <= shortest_game_before:
            return
        if shortest_game_before > self.timeline.minimum:
            advice = Message("The detour began earlier. Go on, go back with Undo, or Restart.")
        else:
            advice = Message("Undo takes that move back.")
        self.notice = Notice(self._twist.comment_on_waste(puzzle_before, move), advice)

    def _point_out_the_goal_peg(self) -> None:
        peg = self.timeline.position[0]
        goal_peg = self.puzzle.goal[0]  # A flag marks this peg on the board.
        self.notice = Notice(
            Message(
                "You built the tower, but on {peg}. The flag is on {flag}.", peg=peg, flag=goal_peg
            ),
            Message("Move it there, or press Restart."),
        )

    # Hints and stars. The base class calls these.

    def _fresh_hint(self) -> Hint:
        return self._twist.hint(self.timeline.remaining_puzzle)

    def _note_hint(self) -> None:
        self._has_had_a_hint = True

    def _win(self) -> None:
        assists = [Assist.HINT] if self._has_had_a_hint else []
        stars = stars_for(self.timeline.cursor, self.timeline.minimum, assists)
        self.notice = None
        self._earn(stars)
        self._celebrate(stars)
