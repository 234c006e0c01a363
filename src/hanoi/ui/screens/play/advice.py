"""What Play says above the board when there is no answer or hint to show."""

from hanoi.core.message import Plural
from hanoi.core.puzzle import MAX_DISKS, is_tower
from hanoi.language import formats
from hanoi.language.catalogue import say, tr
from hanoi.play.game import Assist
from hanoi.play.hints import demo_caption
from hanoi.play.play_session import PlaySession
from hanoi.ui.screens.parts.message import Tone, Words

LONG_DEMO = 128  # Moves. From here on, it tells how long the rest will take.


def words_for_play(session: PlaySession) -> Words | None:
    return _while_playing(session) or _at_rest(session)


def _while_playing(session: PlaySession) -> Words | None:
    """The demo's caption, for the move that is in the air."""
    timeline = session.timeline
    if not (session.playback.playing and timeline.length):
        return None
    caption = None
    has_reasons = Assist.SOLVER in session.game.assists and not timeline.puzzle.rules.needs_table
    if has_reasons and (plan_and_number := timeline.plan_with(max(1, timeline.cursor))):
        caption = demo_caption(*plan_and_number)
    headline = say(caption) if caption else tr("Playing. Move a disk yourself to take over.")
    if timeline.length >= LONG_DEMO:
        seconds = (timeline.length - timeline.cursor) * session.playback.speed / 1000
        rest = tr("{time} left at this speed", time=formats.duration(seconds))
        headline = f"{headline}\n{rest}"
    return Words(headline, Tone.PLAIN if caption else Tone.QUIET)


def _at_rest(session: PlaySession) -> Words | None:
    if session.timeline.solved:
        return Words(_solved(session), Tone.GOOD)
    has_begun = session.timeline.length > 0
    can_go_back = session.displaced_a_game and not (has_begun or session.held_peg)
    rules = tr("One disk at a time, and never a bigger one on a smaller one.")
    lines = [] if has_begun else _before_the_first_move(session).splitlines()
    headline = "\n".join(lines if session.settings.has_won else [*lines, rules])
    if headline or can_go_back:
        return Words(headline, Tone.QUIET, action_id="bring-back" if can_go_back else "")
    return None


def _solved(session: PlaySession) -> str:
    moves = session.timeline.cursor
    if not moves:
        return tr("The start is already the goal, so there are no moves")
    if session.game.assists and not session.game.record_id:
        return say(
            Plural(
                "Solved in {n} move. Press Restart to try it yourself.",
                "Solved in {n} moves. Press Restart to try it yourself.",
                n=moves,
            )
        )
    return say(Plural("Solved in {n} move!", "Solved in {n} moves!", n=moves))


def _before_the_first_move(session: PlaySession) -> str:
    """What a newcomer has to do, or what is special about this puzzle."""
    puzzle = session.game.puzzle
    aim = [] if is_tower(puzzle.goal) else [tr("Make the board look like the goal.")]
    rule = [] if puzzle.rules.allows_every_route else [tr("{rule}.", rule=puzzle.rules.summary)]
    if aim or rule:
        return "\n".join(aim + rule)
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
