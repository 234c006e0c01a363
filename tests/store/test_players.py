"""Players who share a data file never get each other's work."""

from contextlib import ExitStack, closing

import pytest
from processes import sql

from hanoi.core import Puzzle
from hanoi.play.game import Game
from hanoi.play.play_session import PlaySession
from hanoi.store.autosave import Autosave
from hanoi.store.drafts import Draft, items_with_drafts
from hanoi.store.progress import EarnStars, Reset
from hanoi.store.store import Store


@pytest.fixture
def open_store(path):
    """Return a function that opens the data file, as the player of that name if one is given."""
    with ExitStack() as stores:

        def open_one(name=None):
            store = stores.enter_context(closing(Store(path)))
            if name:
                store.switch_to((store.players.named(name) or store.players.add(name)).key)
                store.writer.flush()
            return store

        yield open_one


def begin_game(store, disks=3):
    """Make one move, and return the autosave, which has not saved it yet."""
    session = PlaySession(Game(Puzzle.tower(disks)), store.read_settings())
    autosave = Autosave(session, store)
    session.tap("A")
    session.tap("C")
    return autosave


def names(store):
    return [player.name for player in store.players.all()]


def test_the_player_who_played_last_is_opened(open_store):
    for name in "Ann", "Bob", "ann":
        open_store(name)
    assert open_store().read_settings().name == "Ann"


def test_the_theme_is_shared_but_what_was_explained_is_not(open_store):
    store = open_store("Ann")
    autosave = begin_game(store)
    autosave.session.settings.theme = "dark"
    autosave.session.settings.has_seen_journey = True
    autosave.save()
    store.close()
    settings = open_store("Bob").read_settings()
    assert settings.theme == "dark"
    assert not settings.has_seen_journey
    assert open_store("Ann").read_settings().has_seen_journey


def test_many_games_of_one_player_do_not_push_out_another_players(open_store):
    ann, bob = open_store("Ann"), open_store("Bob")
    begin_game(ann, 9).save()
    ann.close()
    for disks in range(2, 9):
        begin_game(bob, disks).save()
    bob.close()
    assert [game.puzzle.disks for game in open_store("Ann").games.summaries()] == [9]


def test_work_begun_before_a_switch_is_saved_for_the_earlier_player(open_store):
    store = open_store("Ann")
    autosave, draft = begin_game(store), Draft(store, "8.4")
    store.switch_to(store.players.add("Bob").key)
    autosave.save()
    draft.save({"code": "Ann's"})
    assert store.games.summaries() == []
    assert items_with_drafts(store) == []
    store.close()
    assert Draft(open_store("Ann"), "8.4").versions == [{"code": "Ann's"}]


def test_a_player_removed_by_another_window_keeps_their_work_for_the_undoing(open_store):
    ann, bob = open_store("Ann"), open_store("Bob")
    bob.players.remove(ann.player_key)
    bob.players.add("Ann")
    bob.writer.flush()
    ann.progress.change(EarnStars("1.1", 3))
    ann.close()
    assert [player.progress.level_stars for player in bob.players.all()] == [{}, {}]
    bob.players.restore(bob.players.last_removed().key)
    assert bob.players.named("Ann 2").progress.level_stars == {"1.1": 3}


def test_after_the_only_player_is_removed_a_new_one_plays(open_store):
    store = open_store()
    store.progress.change(EarnStars("1.1", 3))
    store.players.remove(store.player_key)
    store.close()
    assert open_store().progress.latest.level_stars == {}


def test_a_reset_clears_only_the_players_own_passed_levels(open_store):
    ann, bob = open_store("Ann"), open_store("Bob")
    for store in ann, bob:
        Draft(store, "8.3").save({"code": "passed"})
        Draft(store, "8.4").save({"code": "begun"})
        store.progress.change(EarnStars("8.3", 3))
        store.writer.flush()
    ann.progress.change(Reset())
    ann.writer.flush()
    assert items_with_drafts(ann) == ["8.4"]
    assert items_with_drafts(bob) == ["8.4", "8.3"]


def test_a_number_fits_after_the_longest_name():
    store = Store(None)
    store.players.add("x" * 40)
    store.players.add("X" * 40)
    assert names(store) == ["x" * 40, "X" * 38 + " 2"]


def test_players_come_back_when_their_table_is_lost(open_store, path):
    for name in "Ann", "Bob":
        open_store(name).close()
    sql(path, "DROP TABLE players")
    store = open_store()
    assert sorted(names(store)) == ["Ann", "Bob"]
    assert "the list of players" in str(store.file.damage)


def test_a_damaged_game_that_is_found_by_its_stamp_is_deleted(open_store, path):
    store = open_store()
    begin_game(store).save()
    store.writer.flush()
    (saved,) = store.games.summaries()
    sql(path, "UPDATE segments SET moves = 'not moves'")
    assert store.games.open("a newer id", saved.stamp) is None
    assert store.games.summaries() == []
