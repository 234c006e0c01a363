"""Tests how records are looked up after damage, and after a player is renamed."""

from contextlib import closing
from datetime import UTC, datetime

import pytest
from processes import sql

from hanoi.core import Puzzle
from hanoi.play.wins import Record
from hanoi.store.database.record_rows import AddRecord
from hanoi.store.store import Store

PUZZLE = Puzzle.tower(3)


@pytest.fixture
def store(path):
    with closing(Store(path)) as store:
        yield store


def add_record(store, name, moves):
    record = Record(f"{name} {moves}", name, PUZZLE, moves, 7, 0, 1.0, datetime.now(UTC), ())
    store.writer.submit(AddRecord(record, ""))
    store.writer.flush()
    return record


def rename(store, player, name):
    store.players.rename(player.key, name)
    store.writer.flush()


def test_a_damaged_record_does_not_hide_the_best_one(store, path):
    add_record(store, "Ann", 7)
    sound = add_record(store, "Ann", 9)
    sql(path, "UPDATE records SET date = 'never' WHERE moves = '7'")
    assert store.leaderboard.best(PUZZLE).id == sound.id


def test_a_record_that_is_not_listed_takes_no_rank(store, path):
    add_record(store, "Ann", 7)
    sound = add_record(store, "Ann", 9)
    sql(path, "UPDATE records SET date = 'never', stars = 0 WHERE moves = '7'")
    assert store.leaderboard.rank_of(sound) == (1, 1)


def test_a_renamed_player_keeps_their_records(store):
    record = add_record(store, "Ann", 7)
    rename(store, store.players.add("Ann"), "Anna")
    assert store.leaderboard.best(PUZZLE, "Anna").id == record.id


def test_renaming_does_not_mix_the_records_of_two_people(store):
    add_record(store, "Ann", 7)
    guest = add_record(store, "Bob", 9)
    rename(store, store.players.add("Ann"), "Bob")
    assert store.leaderboard.best(PUZZLE, "Bob").id == guest.id


def test_renaming_leaves_the_records_of_a_removed_namesake(store):
    record = add_record(store, "Ann", 7)
    store.players.remove(store.players.add("Ann").key)
    rename(store, store.players.add("Ann"), "Anna")
    assert store.leaderboard.best(PUZZLE, "Ann").id == record.id
