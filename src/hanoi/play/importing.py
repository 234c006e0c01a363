"""Move lists into a session."""

import sys
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path

from hanoi.checking.decoding import BLOCK, MOST_BYTES, TOO_LARGE
from hanoi.checking.errors import Unreadable
from hanoi.checking.judge import assess, read, unreadable
from hanoi.checking.report import Report
from hanoi.core.distances import table_for
from hanoi.core.errors import HanoiError, cannot_read
from hanoi.core.notation import Flags
from hanoi.play.copying import MOST_MOVES
from hanoi.play.feedback import Notice
from hanoi.play.game import Assist, Game
from hanoi.play.session import Session


def file_blocks(path: Path | None) -> Iterator[bytes]:
    """A file, or standard input. Raises Unreadable."""
    if not path and not sys.stdin:
        return
    try:
        if path and path.stat().st_size > MOST_BYTES:
            raise Unreadable(TOO_LARGE)
        with path.open("rb") if path else nullcontext(sys.stdin.buffer) as file:
            # A short block is the last, which spares a terminal's user a second Ctrl+D.
            while len(block := file.read(BLOCK)) == BLOCK:
                yield block
            yield block
    except Unreadable:
        raise
    except (OSError, ValueError) as error:
        raise Unreadable(cannot_read(path or "-", error)) from error


def open_list(session: Session, source: str | Path) -> None:
    """A list with no `#` line is taken to be for the rules in play, and for a scramble in play."""
    puzzle = session.game.puzzle
    fallback = Flags(rules=puzzle.rules) if puzzle.is_tower else Flags.of(puzzle)
    try:
        text = file_blocks(source) if isinstance(source, Path) else source
        reading = read(text, Flags(), fallback, MOST_MOVES)
        reading.puzzle.rules.check_size(reading.puzzle.disks)
    except HanoiError as error:
        show(session, unreadable(error))
        return

    def finish() -> None:
        show(session, assess(reading))

    if not session.postpone_until(table_for(reading.puzzle), finish):
        finish()


def show(session: Session, report: Report) -> None:
    """Put a checked list on the board, with its verdict. An unreadable one changes nothing."""
    about = (report.warnings or report.assumptions or report.details)[0]
    if report.puzzle:
        game = Game(report.puzzle)
        game.timeline.branch(report.legal_moves())
        if report.moves:
            game.assists.add(Assist.IMPORT)
        # A finished list waits to be played; any other opens where it stops.
        game.timeline.seek(game.timeline.length if report.kind in ("illegal", "unfinished") else 0)
        session.adopt(game)
    is_fault = report.kind in ("illegal", "unreadable")
    session.notice = Notice(report.summary, about, warning=is_fault, refused_move=report.refused)
