"""Chooses the text above the board on the Play screen, when there is no hint or answer to show.

The text explains the moves that play by themselves, announces a win, or tells how to begin.
"""

from hanoi.core.message import Plural
from hanoi.core.puzzle import MAX_DISKS, is_tower
from hanoi.language import formats
from hanoi.language.catalogue import say, tr
from hanoi.play.game import Assist
from hanoi.play.hints import demo_caption
from hanoi.play.play_session import PlaySession
from hanoi.ui.screens.parts.message import BoardMessage, Tone

LONG_PLAYBACK = 128  # A playback of at least this many moves shows how much time is left.


def words_for_play(session: PlaySession) -> BoardMessage | None:
    return _during_playback(session) or _outside_playback(session)


def _during_playback(session: PlaySession) -> BoardMessage | None:
    """Return a caption for the move that is being played, or None if no moves are playing."""
    timeline = session.timeline
    if not (session.playback.playing and timeline.length):
        return None
    caption = None
    can_explain = Assist.SOLVER in session.game.assists and not timeline.puzzle.rules.needs_table
    if can_explain and (plan_and_number := timeline.plan_with(max(1, timeline.cursor))):
        caption = demo_caption(*plan_and_number)
    headline = say(caption) if caption else tr("Playing. Move a disk yourself to take over.")
    if timeline.length >= LONG_PLAYBACK:
        seconds = (timeline.length - timeline.cursor) * session.playback.speed / 1000
        rest = tr("{time} left at this speed", time=formats.duration(seconds))
        headline = f"{headline}\n{rest}"
    return BoardMessage(headline, Tone.PLAIN if caption else Tone.QUIET)


def _outside_playback(session: PlaySession) -> BoardMessage | None:
    """Return the text of a win, or the instructions that the player still needs, if any."""
    if session.timeline.solved:
        return BoardMessage(_solved_text(session), Tone.GOOD)
    has_begun = session.timeline.length > 0
    lines = [] if has_begun else _before_the_first_move(session).splitlines()
    if not session.settings.has_won:
        lines.append(tr("One disk at a time, and never a bigger one on a smaller one."))
    headline = "\n".join(lines)
    if session.displaced_a_game and not has_begun and not session.held_peg:
        # Offer to bring back the unfinished game that this new one has replaced.
        return BoardMessage(headline, Tone.QUIET, action_id="bring-back")
    return BoardMessage(headline, Tone.QUIET) if headline else None


def _solved_text(session: PlaySession) -> str:
    moves = session.timeline.cursor
    if not moves:
        return tr("The start is already the goal, so there are no moves")
    if session.game.assists and not session.game.has_been_won:
        return say(
            Plural(
                "Solved in {n} move. Press Restart to try it yourself.",
                "Solved in {n} moves. Press Restart to try it yourself.",
                n=moves,
            )
        )
    return say(Plural("Solved in {n} move!", "Solved in {n} moves!", n=moves))


def _before_the_first_move(session: PlaySession) -> str:
    """Return what is special about this puzzle, or else what a new player has to do."""
    puzzle = session.game.puzzle
    lines = []
    if not is_tower(puzzle.goal):
        lines.append(tr("Make the board look like the goal."))
    if not puzzle.rules.allows_every_route:
        lines.append(tr("{rule}.", rule=puzzle.rules.summary))
    if lines:
        return "\n".join(lines)
    if puzzle.disks == MAX_DISKS and puzzle.is_tower:
        return tr(
            "Legend says that monks are moving 64 golden disks, and the world ends when they "
            "finish. At a move a second, that takes about 585 billion years."
        )
    if session.settings.has_moved:
        return ""
    if session.held_peg:
        return tr("Now put it on another peg.")
    return tr("Move every disk to {peg}: click one peg, then another.", peg=puzzle.goal[0])
