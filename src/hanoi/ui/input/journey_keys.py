"""Keys that mean something on one screen of the Journey only. Each says whether it used the key."""

from hanoi.journey.course import LEVELS
from hanoi.journey.levels import CHAPTERS
from hanoi.journey.workshop import Workshop
from hanoi.ui.state import Screen, State

CHAPTER = len(CHAPTERS[0].levels)
MAP_STEPS = {"left": -1, "right": 1, "up": -CHAPTER, "down": CHAPTER}
GAP_STEPS = {"left": -1, "right": 1, "up": -1, "down": 1}


def use_key(state: State, chord: str) -> bool:
    if isinstance(state.session, Workshop):
        return _in_workshop(state.session, chord)
    if state.screen is Screen.LEVEL and chord == "enter" and state.session.is_won:
        state.skip_celebration()
        return True
    return state.screen is Screen.MAP and _on_map(state, chord)


def _on_map(state: State, chord: str) -> bool:
    journey = state.journey
    if chord in MAP_STEPS:
        index = LEVELS.index(journey.selected) + MAP_STEPS[chord]
        journey.selected = LEVELS[index] if index in range(len(LEVELS)) else journey.selected
    elif chord in ("enter", "space"):
        state.open_level(journey.selected)
    else:
        return False
    return True


def _in_workshop(workshop: Workshop, chord: str) -> bool:
    """A digit places that tile of the tray, counted from the left."""
    tiles = {str(number): tile for number, tile in enumerate(workshop.selected_gap.tiles, 1)}
    if chord in tiles:
        workshop.place(tiles[chord])
    elif chord in GAP_STEPS:
        workshop.select_neighbour(GAP_STEPS[chord])
    elif chord in ("backspace", "delete"):
        workshop.clear()
    elif chord in ("enter", "space"):
        workshop.run()
    else:
        return False
    return True
