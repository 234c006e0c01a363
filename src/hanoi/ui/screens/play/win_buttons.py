"""Chooses what `WinDialog` offers to play next. The first button is the most useful one.

After a tower of 3 disks, for example, the buttons are:

    no move wasted, and no help       One more disk, Replay, Play again
    no move wasted, but with help     Play again, 4 disks, Replay
    move 1 was the first wasted       Play again, 4 disks, Replay
    move 5 was the first wasted       Try again from there, 4 disks, Replay, Play again
"""

from functools import partial

from hanoi.core import Puzzle
from hanoi.core.message import Plural
from hanoi.language.catalogue import tr, translate
from hanoi.play.play_session import PlaySession
from hanoi.play.wins import Record
from hanoi.ui.screens.dialogs.button_row import DialogButton


def ways_to_play_on(
    session: PlaySession, record: Record, first_detour: int | None, *, is_daily: bool
) -> list[DialogButton]:
    """Return the buttons. `first_detour` is the number of the first wasted move, if any."""
    is_flawless = first_detour is None and not record.assists
    next_puzzle = _next_puzzle_button(session, record.puzzle, is_first_button=is_flawless)
    again = DialogButton("again", tr("Play again"), session.restart)
    replay = DialogButton("replay", tr("Replay"), session.replay)
    # Four buttons fit at most, and a daily puzzle needs one of them for "Copy the result".
    again_if_it_fits = [] if is_daily else [again]

    if is_flawless:
        return [next_puzzle, replay, *again_if_it_fits]
    if first_detour and first_detour > 1:  # The moves before it are worth keeping.
        go_back = partial(session.try_again_after, first_detour - 1)
        retry = DialogButton("retry", tr("Try again from there"), go_back)
        return [retry, next_puzzle, replay, *again_if_it_fits]
    return [again, next_puzzle, replay]


def _next_puzzle_button(
    session: PlaySession, puzzle: Puzzle, *, is_first_button: bool
) -> DialogButton:
    """Offer a tower with one more disk if there is one, and otherwise a new scramble."""
    if not puzzle.moves_a_whole_tower or puzzle.disks >= puzzle.rules.max_disks:
        return DialogButton("scramble", tr("New scramble"), session.scramble)
    disks = puzzle.disks + 1
    if is_first_button:
        label = tr("One more disk")
    else:
        label = translate(Plural("{n} disk", "{n} disks", n=disks))
    return DialogButton("bigger", label, partial(session.set_disks, disks))
