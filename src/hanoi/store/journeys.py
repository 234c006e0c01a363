"""Exports a player's stars and work as a `Journey`, and imports a `Journey` into the store.

A `Journey` is the content of a Journey file, which carries progress in the course to another
computer. A player has a `key`, which identifies them on this computer only, and an `id`, which
travels in the file so that another computer can recognise them.
"""

from hanoi.core.errors import HanoiError
from hanoi.editing.versions import DraftVersion
from hanoi.journey.journey_file import Journey, is_valid_draft
from hanoi.journey.progress import LEVEL_ID, is_level_id_or_day
from hanoi.store.database.data_file import UNREADABLE
from hanoi.store.database.player_rows import SetPlayerId
from hanoi.store.drafts import AddDraft, read_versions
from hanoi.store.players import Player
from hanoi.store.progress import EarnStars, QueuedChange, RowByItem, read_rows
from hanoi.store.store import Store


def journey_of(store: Store, key: str) -> Journey:
    """Return what a player's Journey file holds. Raises HanoiError if the data cannot be read."""
    # A read that fails returns an empty result and sets `is_unreadable`. The flag describes only
    # the latest read, so it must be checked after each of the two reads here.
    player = store.players.with_key(key)
    player_read_failed = store.file.is_unreadable

    # `read_including_queued` includes the changes that are still waiting to be written to the file.
    empty_result: tuple[RowByItem, list[DraftVersion]] = {}, []
    rows, versions = store.writer.read_including_queued(
        lambda connection: (read_rows(connection, key), read_versions(connection, key)),
        otherwise=empty_result,
    )
    work_read_failed = store.file.is_unreadable
    if player_read_failed or work_read_failed:
        raise HanoiError(UNREADABLE)

    # An item is what the stars or the code belong to, such as a level or the puzzle of one day.
    stars = {
        item: row.stars for item, row in rows.items() if row.stars and is_level_id_or_day(item)
    }
    work = [
        version
        for version in versions
        if LEVEL_ID.fullmatch(version.item) and is_valid_draft(version.body)
    ]
    return Journey(player.id, player.name, stars, work)


def merge_into(store: Store, journey: Journey, key: str) -> Player:
    """Add a Journey's stars and code to a player's own, and return the updated player.

    Each level keeps its best stars and every version of its code. A removed player comes back.
    If nobody here has the Journey's id, the player takes that id, so that later files from the
    same computer are recognised. A player without a name is given the Journey's name.
    """
    store.players.restore(key)
    if store.players.with_id(journey.id) is None:
        store.writer.submit(SetPlayerId(key, journey.id))
    if not store.players.with_key(key).name:
        store.players.rename(key, store.players.free_name(journey.name))
    store.writer.submit(
        *(QueuedChange(key, EarnStars(item, stars)) for item, stars in journey.stars.items()),
        *(AddDraft(key, version) for version in journey.work),
    )
    store.progress.refresh()
    return store.players.with_key(key)


def merge_as_new_player(store: Store, journey: Journey) -> Player:
    """Add a player who has this Journey, with a number after the name if that is taken."""
    is_id_taken = store.players.with_id(journey.id) is not None
    id = "" if is_id_taken else journey.id  # Given "", `add` makes up a new id.
    player = store.players.add(journey.name, id)
    return merge_into(store, journey, player.key)
