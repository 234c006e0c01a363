"""Games, records and settings as stored text. Nothing is adopted until it has been validated."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from fractions import Fraction
from functools import lru_cache
from typing import Any

from hanoi import resources
from hanoi.core import Plan, Puzzle
from hanoi.core.board import legal_moves
from hanoi.core.rules import RULES
from hanoi.language import catalogue
from hanoi.play import settings as limits
from hanoi.play.game import ASSISTS, Game, Snapshot
from hanoi.play.pace import SLOWEST
from hanoi.play.records import Record
from hanoi.play.settings import Settings
from hanoi.play.timeline import Segment, Timeline

# What reading damaged data can raise.
INVALID = (ValueError, TypeError, LookupError, ArithmeticError, AttributeError, RecursionError)
LONGEST_GAME = 1e9  # Seconds.
MOST_UNDOS = 2**63 - 1  # SQLite's largest integer.


def encode_segment(segment: Segment) -> str:
    if isinstance(segment.moves, Plan):
        return str(segment.length)
    return "".join(move.source + move.target for move in segment.moves[: segment.length])


def _restore(timeline: Timeline, segments: Iterable[str]) -> None:
    for text in segments:
        if text.isdecimal():
            end = timeline.cursor + int(text)
            timeline.branch(timeline.plan())
            _require(end <= timeline.length)
            timeline.seek(end)
            timeline.branch([])
        else:
            routes = zip(text[::2], text[1::2], strict=True)
            timeline.branch(legal_moves(timeline.position, routes, timeline.puzzle.rules))
            timeline.seek(timeline.length)


def encode_game(game: Snapshot) -> str:
    return json.dumps(
        {
            "puzzle": _encode_puzzle(game.puzzle),
            "cursor": game.cursor,
            "length": game.segments[-1].end if game.segments else 0,
            "seconds": round(game.seconds, 3),
            "undos": game.undos,
            "assists": sorted(game.assists),
            "record": game.record,
        }
    )


def decode_game(header: str, segments: Iterable[str]) -> Game:
    """Raises one of INVALID."""
    fields = json.loads(header)
    game = Game(_decode_puzzle(fields["puzzle"]))
    timeline = game.timeline
    _restore(timeline, segments)
    _require(fields["length"] == timeline.length)
    timeline.seek(_whole(fields["cursor"], timeline.length))
    game.seconds, game.undos = _seconds(fields["seconds"]), _whole(fields["undos"], 2**256)
    game.assists, game.record = set(_assists(fields["assists"])), _text(fields["record"])
    game.ticking = bool(timeline.length) and not timeline.solved and not game.record
    return game


def encode_record(record: Record) -> tuple[object, ...]:
    return (
        record.id,
        encode_name(record.name),
        _encode_puzzle(record.puzzle),
        str(record.moves),
        str(record.minimum),
        min(record.undos, MOST_UNDOS),
        round(record.seconds, 3),
        record.date.isoformat(timespec="seconds"),
        " ".join(record.assists),
        record.timeline,
    )


def encode_name(name: str) -> bytes:
    return name.encode(errors="surrogatepass")


def decode_record(row: Sequence[Any]) -> Record:
    """Raises one of INVALID. The moves are checked only by `replay_of`."""
    id, name, puzzle, moves, minimum, undos, seconds, date, assists, timeline = row
    when = datetime.fromisoformat(date)
    _require(when.tzinfo is not None and 1970 < when.year < 3000)
    return Record(
        _text(id),
        _text(name)[: limits.NAME_LENGTH],
        _decode_puzzle(puzzle),
        _whole(int(moves), 2**256),
        _whole(int(minimum), 2**256),
        _whole(undos, MOST_UNDOS),
        _seconds(seconds),
        when,
        _assists(assists.split()),
        _text(timeline),
    )


def replay_of(record: Record) -> Game:
    """Raises one of INVALID."""
    game = Game(record.puzzle)
    _restore(game.timeline, record.timeline.split())
    _require(game.timeline.solved and game.timeline.length == record.moves)
    game.seconds, game.assists, game.record = record.seconds, {"replay"}, record.id
    return game


def encode_setting(value: object) -> str:
    return json.dumps(str(value) if isinstance(value, Fraction) else value)


def decode_settings(rows: Iterable[tuple[str, str]]) -> Settings:
    """A setting that makes no sense keeps its default."""
    settings = Settings()
    for name, text in rows:
        with suppress(*INVALID):
            setattr(settings, name, _decode_setting(name, json.loads(text)))
    return settings


def _decode_setting(name: str, value: Any) -> object:
    if name == "name":
        return _text(value)[: limits.NAME_LENGTH]
    if name == "speed":
        speed = Fraction(*map(int, value.split("/")))
        _require(0 < speed <= SLOWEST)
        return speed
    if name == "window":
        sides = zip(value, limits.MIN_WINDOW, limits.MAX_WINDOW, strict=True)
        return tuple(max(low, min(int(side), high)) for side, low, high in sides)
    choices: dict[str, Sequence[object]] = {
        "language": catalogue.languages(),
        "theme": resources.names_in("themes"),
        "panel": limits.PANELS,
        "text_size": limits.TEXT_SIZES,
        **dict.fromkeys(("to_go", "sound", "reduced_motion"), (False, True)),
    }
    return choices[name][choices[name].index(value)]


def _encode_puzzle(puzzle: Puzzle) -> str:
    return f"{puzzle.rules.name} {puzzle.start} {puzzle.goal} {puzzle.seed or ''}".rstrip()


@lru_cache(maxsize=256)
def _decode_puzzle(text: str) -> Puzzle:
    name, start, goal, *seed = text.split()
    rules = RULES[name]
    rules.check_size(len(start))
    puzzle = Puzzle(start, goal, rules)
    if not seed:
        return puzzle
    scrambled = Puzzle.scrambled(len(start), " ".join(seed), rules=rules)
    _require(scrambled == puzzle)
    return scrambled


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("stored data is inconsistent")


def _whole(value: Any, most: int) -> int:
    _require(type(value) is int and 0 <= value <= most)
    return int(value)


def _seconds(value: Any) -> float:
    _require(0 <= value <= LONGEST_GAME)
    return float(value)


def _text(value: Any) -> str:
    _require(isinstance(value, str))
    return str(value)


def _assists(values: Any) -> tuple[str, ...]:
    _require(all(value in ASSISTS for value in values))
    return tuple(values)
