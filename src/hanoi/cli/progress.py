"""Implements `hanoi progress`, which prints a player's stars in the Journey, the game's course.

`--save` writes the stars and the work to a Journey file, and `--load` brings such a file in. Only
those two can create or change the user's database. Given Journey files as arguments, the command
prints a table of their stars instead, such as a teacher needs for a class.

A player's `key` names them in this database only. Their `id` is also written to their Journey
files, so it identifies them on any computer.
"""

import json
import sys
from argparse import Namespace
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from hanoi.cli.arguments import expand_wildcards
from hanoi.cli.columns import format_table
from hanoi.cli.user_data import read_database
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, escape_invalid_bytes, printable, printable_path
from hanoi.journey.course import LEVELS
from hanoi.journey.finding_journeys import FoundJourney, read_journey, read_journeys
from hanoi.journey.journey_file import JOURNEY_SUFFIX, Journey, write_journey
from hanoi.journey.levels import CHAPTERS
from hanoi.journey.progress import Progress
from hanoi.language.catalogue import tr, translate
from hanoi.play import daily
from hanoi.play.stars import MAX_STARS
from hanoi.store.database.location import default_path
from hanoi.store.database.player_rows import last_played_key
from hanoi.store.journeys import journey_of, merge_as_new_player, merge_into
from hanoi.store.players import Player, find_by_name, read_players
from hanoi.store.store import Store

EXIT_UNREADABLE_FILE = 2


def run_progress(options: Namespace) -> int:
    if options.files:
        if any(flag is not None for flag in (options.player, options.save, options.load)):
            raise HanoiError(Message("Journey files cannot go with --player, --save or --load"))
        return _print_files(options.files, as_json=options.json)
    player = read_database(lambda connection: _chosen_player(connection, options.player))
    confirmation = None  # This says that a file was saved or loaded. It replaces the list of stars.
    if options.save is not None:
        confirmation = _save(player, Path(options.save))
    elif options.load is not None:
        # Without --player, `player` is only the last to play, and the file may be someone else's.
        named_player = player if options.player else None
        player = _load(Path(options.load), into=named_player)
        confirmation = tr("Loaded the Journey of {name}.", name=printable(player.name) or "-")

    progress = player.progress if player else Progress.of({})
    if options.json:
        print(json.dumps(_json_fields(progress)))
    elif confirmation:
        print(confirmation, _total(progress))
    else:
        _print_stars(progress)
    return 0


def _chosen_player(connection: Connection, name: str | None) -> Player | None:
    """Return the player of that name, or else the last to play. Raises HanoiError."""
    players = read_players(connection)
    if name is None:
        key = last_played_key(connection)
        return next((player for player in players if player.key == key), None)
    if player := find_by_name(players, name):
        return player
    names = ", ".join(printable(player.name) for player in players if player.name)
    if not names:
        raise HanoiError(Message("There is no player called “{name}”.", name=printable(name)))
    raise HanoiError(
        Message(
            "There is no player called “{name}”. The players are: {names}",
            name=printable(name),
            names=names,
        )
    )


def _save(player: Player | None, path: Path) -> str:
    """Write the player's Journey file, and return the sentence that says so."""
    if player is None or player.is_blank:
        raise HanoiError(Message("There is no Journey to save yet."))
    if path.suffix.lower() != JOURNEY_SUFFIX:
        raise HanoiError(Message("--save writes a Journey file, so the name must end in .hanoi"))
    existing = _journey_in(path)
    with closing(Store(default_path())) as store:
        journey = journey_of(store, player.key)
    if existing and existing.id != journey.id:
        raise _belongs_to_another_player(path, existing)
    write_journey(journey, path)
    return tr("Saved the Journey in {path}.", path=printable_path(path))


def _journey_in(path: Path) -> Journey | None:
    """Return the Journey in a file, or None if the file is missing or empty.

    Raises HanoiError if it cannot be read, since it may hold work saved by a later version.
    """
    try:
        is_empty = path.stat().st_size == 0
    except (OSError, ValueError):
        return None  # If the path itself is at fault, writing to it will say so.
    return None if is_empty else read_journey(path)


def _belongs_to_another_player(path: Path, journey: Journey) -> HanoiError:
    problem = Message(
        "{path} holds the Journey of another player, “{name}”.",
        path=printable_path(path),
        name=printable(journey.name) or "-",
    )
    return HanoiError(problem)


def _load(path: Path, into: Player | None) -> Player:
    """Merge a Journey file into a player's progress, and return that player.

    The player is `into` if that is given, or else the one who saved the file, or else a new one.
    """
    journey = read_journey(path)
    # A merge cannot be undone, so the file must have the id or the name of the player.
    if into:
        is_same_player = journey.id == into.id or find_by_name([into], journey.name)
        if not is_same_player:
            raise _belongs_to_another_player(path, journey)
    with closing(Store(default_path())) as store:
        current_player_is_blank = store.players.with_key(store.player_key).is_blank
        if owner := into or store.players.with_id(journey.id):
            player = merge_into(store, journey, owner.key)
        else:
            player = merge_as_new_player(store, journey)
        if current_player_is_blank:  # That player has done nothing yet, so use the loaded one.
            store.switch_to(player.key)
    if store.writer.failure:
        why = store.writer.failure
        raise HanoiError(Message("The last changes are not saved. {why}", why=why))
    return player


def _print_stars(progress: Progress) -> None:
    for chapter in CHAPTERS:
        stars = " ".join(_stars_as_text(progress.stars_of(level)) for level in chapter.levels)
        print(f"{chapter.number:>2}  {stars}  {translate(chapter.title)}")
    print(_total(progress))
    solved = len(progress.days_solved)
    streak = progress.days_in_a_row(daily.today())
    print(tr("Daily puzzles solved: {n}. Days in a row: {run}.", n=solved, run=streak))


def _print_files(names: list[str], *, as_json: bool) -> int:
    """Print a row for each Journey file that can be read, and an error for each other one."""
    found, errors = read_journeys(map(Path, expand_wildcards(names)))
    if as_json:
        for file, journey in found:
            fields = {"name": journey.name, "file": escape_invalid_bytes(file)}
            print(json.dumps(fields | _json_fields(journey.progress)))
    elif found:
        numbers = [str(chapter.number) for chapter in CHAPTERS]
        heading = [tr("Name"), *numbers, tr("Stars"), tr("File")]
        print(format_table([heading, *map(_table_row, found)]))
    for error in errors:
        print(f"hanoi: {translate(error)}", file=sys.stderr)
    return EXIT_UNREADABLE_FILE if errors else 0


def _table_row(found: FoundJourney) -> list[str]:
    progress = found.journey.progress
    by_chapter = [str(progress.stars_of(*chapter.levels)) for chapter in CHAPTERS]
    total = str(progress.stars_of(*LEVELS))
    return [
        printable(found.journey.name) or "-",
        *by_chapter,
        total,
        printable_path(found.location),
    ]


def _json_fields(progress: Progress) -> dict[str, object]:
    days = [day.isoformat() for day in sorted(progress.days_solved)]
    levels = {level.id: earned for level in LEVELS if (earned := progress.stars_of(level))}
    return {"levels": levels, "daily": days}


def _total(progress: Progress) -> str:
    earned, most = progress.stars_earned_and_possible(LEVELS)
    return tr("{n} of {most} stars.", n=earned, most=most)


def _stars_as_text(earned: int) -> str:
    """Return "**." for two stars out of three."""
    return ("*" * earned).ljust(MAX_STARS, ".")
