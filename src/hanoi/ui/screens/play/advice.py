"""Chooses the text above the board on the Play screen, when there is no hint or notice to show.

During playback, which is when moves play by themselves, the text explains the current move.
Otherwise it announces a win, or tells the player how to begin.

The session's `timeline` is the list of the game's moves. Its `length` counts them all, and its
`cursor` counts those that have been played on the board so far.
"""

from hanoi.core.message import Message, Plural
from hanoi.core.puzzle import MAX_DISKS, Puzzle, is_tower
from hanoi.language import formats
from hanoi.language.catalogue import tr, translate
from hanoi.play.game import Assist
from hanoi.play.play_session import PlaySession
from hanoi.play.solver_captions import solver_caption
from hanoi.ui.screens.parts.message import BoardMessage, Tone

LONG_PLAYBACK = 128  # A playback of at least this many moves shows how much time is left.


def advice_for(session: PlaySession) -> BoardMessage | None:
    """Return the text for the present state of the game, or None if there is nothing to say."""
    if session.playback.playing and session.timeline.length > 0:
        return _playback_message(session)
    if session.timeline.solved:
        return BoardMessage(_solved_text(session), Tone.GOOD)
    return _instructions(session)


def _playback_message(session: PlaySession) -> BoardMessage:
    if explanation := _explanation_of_current_move(session):
        text = translate(explanation)
        tone = Tone.PLAIN
    else:
        text = tr("Playing. Move a disk yourself to take over.")
        tone = Tone.QUIET
    if session.timeline.length >= LONG_PLAYBACK:
        text += "\n" + _time_left(session)
    return BoardMessage(text, tone)


def _explanation_of_current_move(session: PlaySession) -> Message | None:
    """Return why the solver makes the current move, or None if that cannot be said."""
    timeline = session.timeline
    if Assist.SOLVER not in session.game.assists:
        return None
    if timeline.puzzle.rules.has_four_pegs:
        return None  # Under these rules the solver looks its moves up, so it has no reasons.
    move_number = max(1, timeline.cursor)  # Before any move is played, the first is explained.
    found = timeline.plan_containing(move_number)
    if not found:
        return None  # The player made this move, and the solver would have made another.
    solution, number_in_solution = found
    return solver_caption(solution, number_in_solution)


def _time_left(session: PlaySession) -> str:
    moves_left = session.timeline.length - session.timeline.cursor
    milliseconds_per_move = session.playback.milliseconds_per_move
    seconds = moves_left * milliseconds_per_move / 1000
    return tr("{time} left at this speed", time=formats.duration(seconds))


def _instructions(session: PlaySession) -> BoardMessage | None:
    """Return the instructions that the player still needs, if any."""
    is_new_game = session.timeline.length == 0
    lines = _lines_before_the_first_move(session) if is_new_game else []
    if not session.settings.has_won:
        lines.append(tr("One disk at a time, and never a bigger one on a smaller one."))
    text = "\n".join(lines)

    is_untouched = is_new_game and not session.held_peg
    if is_untouched and session.displaced_a_game:
        # This game has replaced an unfinished one, so a button offers to bring that one back.
        return BoardMessage(text, Tone.QUIET, action_id="bring-back")
    return BoardMessage(text, Tone.QUIET) if text else None


def _solved_text(session: PlaySession) -> str:
    moves = session.timeline.cursor
    if not moves:
        return tr("The start is already the goal, so there are no moves")
    # A game is "won" only if the player has made its last move.
    was_solved_for_the_player = session.game.assists and not session.game.has_been_won
    if was_solved_for_the_player:
        return translate(
            Plural(
                "Solved in {n} move. Press Restart to try it yourself.",
                "Solved in {n} moves. Press Restart to try it yourself.",
                n=moves,
            )
        )
    return translate(Plural("Solved in {n} move!", "Solved in {n} moves!", n=moves))


def _lines_before_the_first_move(session: PlaySession) -> list[str]:
    """Return what is special about this puzzle, or else what a new player has to do."""
    puzzle = session.game.puzzle
    if special_lines := _what_is_special_about(puzzle):
        return special_lines
    if session.settings.has_moved:  # The player has moved a disk in some earlier game.
        return []
    if session.held_peg:  # The player has lifted the top disk of this peg.
        return [tr("Now put it on another peg.")]
    goal_peg = puzzle.goal[0]  # The goal names a peg for each disk, and here all are the same.
    return [tr("Move every disk to {peg}: click one peg, then another.", peg=goal_peg)]


def _what_is_special_about(puzzle: Puzzle) -> list[str]:
    lines = []
    is_goal_on_one_peg = is_tower(puzzle.goal)
    if not is_goal_on_one_peg:
        lines.append(tr("Make the board look like the goal."))
    if not puzzle.rules.allows_every_route:
        lines.append(tr("{rule}.", rule=puzzle.rules.summary))
    if lines:
        return lines
    if puzzle.disks == MAX_DISKS and puzzle.moves_a_whole_tower:
        legend = tr(
            "Legend says that monks are moving 64 golden disks, and the world ends when they "
            "finish. At a move a second, that takes about 585 billion years."
        )
        return [legend]
    return []
