"""Imports a pasted or dropped list of moves as a game.

An imported list is checked first, and the verdict is shown above the board. A long list is read a
little in each frame, so that the window keeps responding. For that reason the work is written as
generators, which yield wherever it can pause until the next frame.
"""

import time
from collections.abc import Generator, Iterator
from itertools import islice
from pathlib import Path

from hanoi.checking import (
    LineParser,
    MoveList,
    Outcome,
    Report,
    Unreadable,
    file_blocks,
    unreadable,
)
from hanoi.core.distances import table_for
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, Plural
from hanoi.core.notation import Flags
from hanoi.play.events import Notice
from hanoi.play.export_game import MAX_LIST_MOVES
from hanoi.play.game import Assist, Game
from hanoi.play.play_session import PlaySession

_UNNOTICED_SECONDS = 0.1  # The player does not notice if the window pauses for this long.
_SECONDS_PER_FRAME = 0.012  # A long import may use this much of each frame.
_MOVES_PER_BATCH = 1024


def check_length(moves: int) -> None:
    """Raise Unreadable if a list of this many moves is too long for the window."""
    if moves > MAX_LIST_MOVES:
        raise Unreadable(
            Plural(
                "The window takes at most {n} move",
                "The window takes at most {n} moves",
                n=MAX_LIST_MOVES,
            )
        )


def open_list(session: PlaySession, source: str | Path) -> None:
    """Check a list of moves, given as text or as a file, and put it on the board."""
    list_import = _ListImport(session, source)
    list_import.advance(_UNNOTICED_SECONDS)
    if list_import.ready:
        list_import.finish()
    else:
        # The session calls `advance` in each frame, and `finish` once the import is `ready`.
        session.postpone(list_import.finish, until_ready=list_import)
        session.notice = Notice(Message("Reading the list…"))


def show_checked_list(session: PlaySession, report: Report) -> None:
    """Put a list that has already been checked on the board, and show its verdict."""
    assert report.puzzle
    game = Game(report.puzzle)
    for _ in _add_moves_in_batches(game, report):
        pass  # Run all the batches now, without a pause.
    _show_game(session, report, game)


class _ListImport:
    """Checks a list and builds a game from it, pausing whenever its time is used up."""

    def __init__(self, session: PlaySession, source: str | Path) -> None:
        self.ready = False
        self._session = session
        self._source = file_blocks(source) if isinstance(source, Path) else source
        self._report: Report | None = None
        self._game: Game | None = None
        self._steps = self._check_and_build()

    def advance(self, seconds: float = _SECONDS_PER_FRAME) -> None:
        """Work for about this many seconds, and set `ready` if nothing is left to do."""
        deadline = time.perf_counter() + seconds
        for _ in self._steps:
            if time.perf_counter() >= deadline:
                return
        self.ready = True

    def finish(self) -> None:
        """Show the result. If the list was unreadable, the present game stays on the board."""
        assert self._report
        if self._game:
            _show_game(self._session, self._report, self._game)
        else:
            notes = [*self._report.details, self._report.advice]
            self._session.notice = _verdict_notice(self._report, notes)

    def _check_and_build(self) -> Iterator[None]:
        """Set the report and the game, yielding wherever the work can pause."""
        try:
            self._report = yield from self._check()
        except HanoiError as error:
            self._report = unreadable(error)
            return
        assert self._report.puzzle
        self._game = Game(self._report.puzzle)
        yield from _add_moves_in_batches(self._game, self._report)

    def _check(self) -> Generator[None, None, Report]:
        """Return the checker's report, yielding wherever the work can pause."""
        # A list may name its puzzle in a line such as "# --disks 3". Otherwise it is judged by the
        # rules of the puzzle on the board. If that is scrambled, its start and goal apply too.
        on_board = self._session.game.puzzle
        fallback = (
            Flags(rules=on_board.rules) if on_board.moves_a_whole_tower else Flags.of(on_board)
        )
        no_command_line_flags = Flags()
        move_list = MoveList(self._source, no_command_line_flags, LineParser(), fallback=fallback)
        for moves_read in move_list.steps():
            check_length(moves_read)
            yield
        for puzzle in move_list.puzzles():
            puzzle.rules.check_size(puzzle.disks)
            table = table_for(puzzle)  # On four pegs, the report needs a table of distances.
            while table and not table.ready:
                table.advance()
                yield
        return move_list.report()


def _add_moves_in_batches(game: Game, report: Report) -> Iterator[None]:
    """Add the list's legal moves to the game, yielding after each batch."""
    moves = report.legal_moves()
    while batch := list(islice(moves, _MOVES_PER_BATCH)):
        game.timeline.replace_moves_ahead(batch)  # This adds the moves at the timeline's cursor.
        game.timeline.seek(game.timeline.length)  # The next batch must come after them.
        yield


def _show_game(session: PlaySession, report: Report, game: Game) -> None:
    if report.move_count != 0:
        game.assists.add(Assist.IMPORT)  # The player did not make these moves.
    if report.outcome.reaches_the_goal:  # Rewind a whole solution, so that it can be watched.
        game.timeline.seek(0)
    session.replace_game(game)
    notes = [report.advice, *report.warnings, report.peg_names_note, *report.assumptions]
    session.notice = _verdict_notice(report, notes)


def _verdict_notice(report: Report, notes: list[Message | None]) -> Notice:
    """Return a notice with the report's summary, and the first of `notes` that is not None."""
    return Notice(
        report.summary,
        detail=next((note for note in notes if note), None),
        warning=report.outcome in (Outcome.ILLEGAL, Outcome.UNREADABLE),
        refused_move=report.illegal_move.move if report.illegal_move else None,
    )
