"""Wins, and their order."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from hanoi.core import Puzzle
from hanoi.language.catalogue import say, tr
from hanoi.play.game import ASSISTS


class Record(NamedTuple):
    id: str
    name: str
    puzzle: Puzzle
    moves: int
    minimum: int
    undos: int
    seconds: float
    date: datetime
    assists: tuple[str, ...]
    timeline: str

    @property
    def perfect(self) -> bool:
        return self.moves == self.minimum and not self.assists

    @property
    def day(self) -> str:
        return self.date.astimezone().date().isoformat()


Tables = dict[Puzzle, list[Record]]


def ranked(records: Iterable[Record]) -> Tables:
    """One list a puzzle, best first. The assisted come last and have no rank."""
    tables: Tables = {}
    for record in sorted(
        records, key=lambda r: (bool(r.assists), r.moves, r.undos, r.seconds, r.date)
    ):
        tables.setdefault(record.puzzle, []).append(record)
    return tables


def describe_assists(assists: Iterable[str]) -> str:
    return tr("list::, ").join(say(ASSISTS[assist]) for assist in sorted(assists))
