"""Move lists into a session."""

from collections.abc import Generator, Iterator
from itertools import islice
from pathlib import Path

from hanoi.checking import Grammar, MoveList, Outcome, Report, Unreadable, file_blocks, unreadable
from hanoi.core.distances import table_for
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, Plural
from hanoi.core.notation import Flags
from hanoi.play.chores import Chore
from hanoi.play.copying import MOST_MOVES
from hanoi.play.feedback import Notice
from hanoi.play.game import Assist, Game
from hanoi.play.play_session import PlaySession

SECONDS_UNNOTICED = 0.1
MOVES_A_STEP = 1024


def check_length(moves: int) -> None:
    """Raises Unreadable if the window cannot take so many."""
    if moves > MOST_MOVES:
        raise Unreadable(
            Plural(
                "The window takes at most {n} move",
                "The window takes at most {n} moves",
                n=MOST_MOVES,
            )
        )


def open_list(session: PlaySession, source: str | Path) -> None:
    """Check a list and put it on the board: at once if it is short, or else over several frames."""
    opening = _Opening(session, source)
    chore = Chore(opening.steps())
    chore.advance(SECONDS_UNNOTICED)
    if session.postpone_until(chore, opening.finish):
        session.notice = Notice(Message("Reading the list…"))
    else:
        opening.finish()


def show(session: PlaySession, report: Report) -> None:
    """Put a checked list on the board, with its verdict."""
    *_, game = _growing_game(report)
    _adopt(session, report, game)


class _Opening:
    """Owns a pasted or dropped list on its way to the board."""

    def __init__(self, session: PlaySession, source: str | Path) -> None:
        self._session = session
        self._source = file_blocks(source) if isinstance(source, Path) else source
        self._report: Report | None = None
        self._game: Game | None = None

    def steps(self) -> Iterator[None]:
        try:
            report = yield from self._check()
        except HanoiError as error:
            self._report = unreadable(error)
            return
        self._report = report
        for game in _growing_game(report):
            self._game = game
            yield

    def finish(self) -> None:
        assert self._report
        _adopt(self._session, self._report, self._game)

    def _check(self) -> Generator[None, None, Report]:
        """With no `#` line, it is taken to be for the rules in play, and for a scramble in play."""
        puzzle = self._session.game.puzzle
        fallback = Flags(rules=puzzle.rules) if puzzle.is_tower else Flags.of(puzzle)
        move_list = MoveList(self._source, Flags(), Grammar(), fallback=fallback)
        for moves in move_list.steps():
            check_length(moves)
            yield
        for puzzle in move_list.puzzles():
            puzzle.rules.check_size(puzzle.disks)
            while (table := table_for(puzzle)) and not table.ready:
                table.advance()
                yield
        return move_list.report()


def _growing_game(report: Report) -> Iterator[Game]:
    """A game for the report's puzzle, given again each time that it has some more of the moves."""
    assert report.puzzle
    game, moves = Game(report.puzzle), report.legal_moves()
    yield game
    while some_moves := list(islice(moves, MOVES_A_STEP)):
        game.timeline.branch(some_moves)
        game.timeline.seek(game.timeline.length)
        yield game


def _adopt(session: PlaySession, report: Report, game: Game | None) -> None:
    """An unreadable list has no game, and changes nothing."""
    if game:
        if report.moves != 0:
            game.assists.add(Assist.IMPORT)
        if report.outcome.reaches_the_goal:  # It waits to be played.
            game.timeline.seek(0)
        session.adopt(game)
        notes = [report.advice, *report.warnings, report.peg_names, *report.assumptions]
    else:
        notes = [*report.details, report.advice]
    session.notice = Notice(
        report.summary,
        next(filter(None, notes), None),
        warning=report.outcome in (Outcome.ILLEGAL, Outcome.UNREADABLE),
        refused_move=report.illegal_move.move if report.illegal_move else None,
    )
