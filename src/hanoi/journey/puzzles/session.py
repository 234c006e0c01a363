"""A level that is a puzzle, with or without a twist."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from hanoi.core import Move, solve
from hanoi.core.board import top_disk
from hanoi.core.message import Message
from hanoi.core.puzzle import is_tower
from hanoi.journey.level import Aid, Level
from hanoi.play.feedback import Cue, Happened, Notice
from hanoi.play.game import Assist
from hanoi.play.hints import Hint
from hanoi.play.manual_session import ManualSession
from hanoi.play.nudges import is_tower_on_wrong_peg
from hanoi.play.settings import Settings
from hanoi.play.stars import stars_for
from hanoi.play.timeline import Timeline

FADE_SECONDS = 0.7


class PuzzleSession(ManualSession):
    """Owns the turns of a level, and how visible each disk is.

    A turn is all that one pick-up sets off: a whole carry, or a move and the game's answer. Undo
    and Redo go by turns.
    """

    def __init__(self, level: Level, settings: Settings, earn: Callable[[int], None]) -> None:
        """`earn` is told the stars at the moment that they are earned."""
        super().__init__(Timeline(level.puzzle), settings)
        self.level = level
        self._earn = earn
        self._has_had_a_hint = False
        self._twist = level.twist
        self.block = level.twist.block
        self.hides_disks = level.twist.hides_disks
        self._turn_ends = [0]
        self._routes: list[str] = []  # Of each turn's pick-up, such as "AC".
        self._opacities = dict.fromkeys(range(1, level.puzzle.disks + 1), 1.0)

    @property
    def is_won(self) -> bool:
        left = self._twist.puzzle_left(self.timeline.puzzle_left)
        return left.start == left.goal

    @property
    def goal_shown(self) -> str:
        return self._twist.goal_shown(self.puzzle.goal)

    @property
    def may_move_a_disk_twice(self) -> bool:
        return super().may_move_a_disk_twice or self._twist.moves_smallest_only

    @property
    def hint_costs_a_star(self) -> bool:
        return not (self._has_had_a_hint or self.is_won)

    @property
    def has_found_it(self) -> bool:
        """Whether the win is the one that the level's closing sentence speaks of."""
        has_looked = self.hides_disks and self._has_had_a_hint
        return self.timeline.cursor == self.timeline.minimum and not has_looked

    @property
    def draft(self) -> dict[str, Any] | None:
        """All that `resume` needs to bring the level back. None while there is nothing to keep."""
        if self.is_won or not (self._routes or self._has_had_a_hint):
            return None
        made = self._turn_ends.index(self.timeline.cursor)
        return {"turns": " ".join(self._routes), "made": made, "hinted": self._has_had_a_hint}

    def resume(self, drafts: list[dict[str, Any]]) -> None:
        """Play the turns of the last again. Raises ValueError or the like if they make no sense."""
        draft = drafts[-1]
        for source, target in draft["turns"].split():
            self._take_turn(self.board.validate(source, target))
        self._has_had_a_hint = bool(draft["hinted"])
        self.seek(self._turn_ends[draft["made"]])
        self._cues.clear()

    def opacity(self, disk: int) -> float:
        return 1.0 if disk in self.held_disks else self._opacities[disk]

    @property
    def is_fading(self) -> bool:
        resting = (value for disk, value in self._opacities.items() if disk not in self.held_disks)
        return any(value != (not self.is_in_the_dark) for value in resting)

    def tick(self, seconds: float) -> bool:
        faded = 1 if self.settings.reduced_motion else seconds / FADE_SECONDS
        for disk, opacity in self._opacities.items():
            shows = not self.is_in_the_dark or disk in self.held_disks
            self._opacities[disk] = 1.0 if shows else max(0.0, opacity - faded)
        return super().tick(seconds)

    def tap(self, peg: str) -> None:
        if self.is_won:
            return
        lifts_larger = not self.held_peg and top_disk(self.timeline.position, peg) > 1
        if lifts_larger and self._twist.moves_smallest_only:
            self._refuse(Message("The game moves that one. You move only disk 1."), peg)
        else:
            super().tap(peg)

    def undo(self) -> None:
        self._go_to_turn(max(end for end in self._turn_ends if end < max(1, self.timeline.cursor)))

    def redo(self) -> None:
        later = (end for end in self._turn_ends if end > self.timeline.cursor)
        self._go_to_turn(min(later, default=self.timeline.cursor))

    def restart(self) -> None:
        self._change_timeline(Timeline(self.puzzle))
        self._turn_ends, self._routes, self._has_had_a_hint = [0], [], False

    @property
    def is_in_the_dark(self) -> bool:
        """Hidden disks show as a whole tower, and with a hint: a look is one."""
        return self.hides_disks and not (is_tower(self.timeline.position) or self.hint)

    def _go_to_turn(self, end: int) -> None:
        self.seek(end, block=self.block)

    def _fresh_hint(self) -> Hint:
        return self._twist.hint(self.timeline.puzzle_left)

    def _take_turn(self, move: Move) -> None:
        timeline, twist = self.timeline, self._twist
        before, cursor_before = timeline.puzzle_left, timeline.cursor
        carried = self.block if move.disk == 1 else 0
        if carried > 1:
            landed = move.target * carried + timeline.position[carried:]
            timeline.branch(solve(replace(before, goal=landed)))
        else:
            timeline.branch([move])
        self._move_cursor(timeline.length, carried)
        if answer := twist.answer(timeline.puzzle_left):
            timeline.branch([answer])
            timeline.seek(timeline.length)
            self._cues.append(Cue(Happened.ANSWERED, answer.disk))
        self._turn_ends = [end for end in self._turn_ends if end <= cursor_before]
        self._routes[len(self._turn_ends) - 1 :] = [move.source + move.target]
        self._turn_ends.append(timeline.cursor)

        nearer_by = twist.moves_to_go(before) - twist.moves_to_go(timeline.puzzle_left)
        if is_tower(self.goal_shown) and is_tower_on_wrong_peg(self.puzzle, timeline.position):
            self._point_out_the_flag()
        elif nearer_by < timeline.cursor - cursor_before and self.level.aid is not Aid.NOTHING:
            way_out = Message("Undo takes that move back.")
            if cursor_before + twist.moves_to_go(before) > timeline.minimum:
                way_out = Message("The detour began earlier. Go on, go back with Undo, or Restart.")
            self.notice = Notice(twist.comment_on_waste(before, move), way_out)

    def _point_out_the_flag(self) -> None:
        peg, flag = self.timeline.position[0], self.puzzle.goal[0]
        self.notice = Notice(
            Message(
                "You built the tower, but on {peg}. The flag is on {flag}.", peg=peg, flag=flag
            ),
            Message("Move it there, or press Restart."),
        )

    def _note_hint(self) -> None:
        self._has_had_a_hint = True

    def _win(self) -> None:
        assists = [Assist.HINT] if self._has_had_a_hint else []
        stars = stars_for(self.timeline.cursor, self.timeline.minimum, assists)
        self.notice = None
        self._earn(stars)
        self._celebrate(stars)
