"""This module lists the Journey's levels as they were designed, and plays them by brute force."""

import heapq
import time
from typing import NamedTuple

import oracle
import pygame


class Design(NamedTuple):
    start: str
    goal: str  # For the twist "largest", that disk's peg alone.
    minimum: int
    twist: str = ""
    block: int = 1
    rules: str = "classic"


PUZZLES = {
    "1.1": Design("A", "C", 1),
    "1.2": Design("AA", "CC", 3),
    "1.3": Design("AA", "BB", 3),
    "1.4": Design("BBC", "CCC", 3),
    "1.5": Design("AAA", "CCC", 7),
    "2.1": Design("AA", "C", 2, "largest"),
    "2.2": Design("AAA", "C", 4, "largest"),
    "2.3": Design("AAA", "B", 4, "largest"),
    "2.4": Design("BCA", "C", 4, "largest"),
    "2.5": Design("AAAA", "C", 8, "largest"),
    "3.1": Design("AAA", "CCC", 7, block=2),
    "3.2": Design("AAAA", "CCCC", 15, block=3),
    "3.3": Design("AAAAA", "CCCCC", 31, block=3),
    "3.4": Design("A" * 64, "C" * 64, 2**64 - 1, block=63),
    "3.5": Design("AAAA", "CCCC", 15),
    "4.1": Design("ABC", "CCC", 2),
    "4.2": Design("CABC", "CCCC", 5),
    "4.3": Design("ACCB", "CCCC", 14),
    "4.4": Design("AACBA", "CCCCC", 20),
    "4.5": Design("CCA", "AAC", 5),
    "5.1": Design("AAA", "CCC", 7, "smallest"),
    "5.2": Design("AAAA", "CCCC", 15, "smallest"),
    "5.3": Design("AAAAA", "CCCCC", 31),
    "5.4": Design("AAA", "CCC", 7, "hidden"),
    "5.5": Design("AAAA", "CCCC", 15, "hidden"),
    "6.1": Design("AA", "CC", 8, rules="adjacent"),
    "6.2": Design("AAA", "CCC", 26, rules="adjacent"),
    "6.3": Design("AAA", "BBB", 15, rules="cyclic"),
    "6.4": Design("AAAA", "DDDD", 9, rules="four-pegs"),
    "6.5": Design("AAAAAA", "DDDDDD", 17, rules="four-pegs"),
    "9.1": Design("ABCD", "DCBA", 6, rules="four-pegs"),
    "9.2": Design("CCCA", "AAAC", 9),
    "9.3": Design("ABAB", "BABA", 11),
    "9.4": Design("BDDA", "AABD", 5, rules="four-pegs"),
    "9.5": Design("BCCCA", "AAAAC", 18),
}

# The function's eleven gaps, filled rightly, and the ones that each level leaves open.
FUNCTION = [
    *["0"],
    *["n - 1", "source", "target", "spare"],
    *["source", "target"],
    *["n - 1", "spare", "source", "target"],
]
OPEN_GAPS = {"7.1": [5, 6], "7.2": [2, 3, 4], "7.3": [8, 9, 10], "7.4": [0, 1, 7], "7.5": range(11)}
PEG_WORDS, NUMBER_WORDS = ["source", "spare", "target"], ["0", "1", "n", "n - 1", "n - 2"]


# What is typed after each level's first lines. The editor adds the indents.
TYPED = {
    "8.1": 'move("A", "C")\nmove("B", "C")',
    "8.2": "move(source, spare)\nmove(source, target)\nmove(spare, target)",
    "8.3": "two(source, target, spare)\nmove(source, target)\ntwo(spare, source, target)",
    "8.4": "if n:\nhanoi(n - 1, source, target, spare)\nmove(source, target)\n"
    "hanoi(n - 1, spare, source, target)",
    "8.5": "return 2 * count(n - 1) + 1",
}

_HANOI = """def hanoi(n, source, spare, target):
    if n == 0:
        return
    hanoi(n - 1, source, target, spare)
    move(source, target)
    hanoi(n - 1, spare, source, target)
"""
# A right solution of each level of chapter 10, to be pasted over all that is in the editor.
PASTED = {
    "10.1": _HANOI,
    "10.2": _HANOI,
    "10.3": """def next_door(n, source, spare, target):
    if n > 0:
        next_door(n - 1, source, spare, target)
        move(source, spare)
        next_door(n - 1, target, spare, source)
        move(spare, target)
        next_door(n - 1, source, spare, target)
""",
    "10.4": """def gather(n, target):
    if n == 0:
        return
    source = where(n)
    if source != target:
        gather(n - 1, other(source, target))
        move(source, target)
    gather(n - 1, target)
""",
    "10.5": """def short_way(n, source, spare, target):
    if n > 0:
        long_way(n - 1, source, target, spare)
        move(source, target)
        long_way(n - 1, spare, source, target)

def long_way(n, source, spare, target):
    if n > 0:
        long_way(n - 1, source, spare, target)
        move(source, spare)
        short_way(n - 1, target, spare, source)
        move(spare, target)
        long_way(n - 1, source, spare, target)
""",
}


def type_in(ui, text):
    for letter in text:
        if letter == "\n":
            ui.post_key("enter")
        else:
            key = ord(letter.lower()) if letter.isascii() else 0
            ui.post(pygame.KEYDOWN, key=key, mod=0, unicode=letter, scancode=0)
            ui.post(pygame.TEXTINPUT, text=letter)
            ui.post(pygame.KEYUP, key=key, mod=0)
    ui.step()


def run_code(ui, code=None):
    """Press F5, perhaps after pasting `code` over all that is there, and skip to the end."""
    if code is not None:
        pygame.scrap.put_text(code)
        ui.press("ctrl+a", "ctrl+v")
    ui.press("f5")
    writing = ui.navigator.screen.session
    while writing.is_waiting_for_result:
        time.sleep(0.005)
        ui.step()
    if writing.is_auto_playing:
        ui.press("f5")
    ui.step()
    return writing


def tray(word):
    return PEG_WORDS if word in PEG_WORDS else NUMBER_WORDS


def turns(design, position):
    """Each pick-up that the player can make: its route, the position after it, and its moves."""
    block = design.block
    for route, there in oracle.neighbours(position[block - 1 :], design.rules).items():
        moves_smallest = there[0] != position[0]
        there, cost = there[0] * (block - 1) + there, 2**block - 1 if moves_smallest else 1
        if design.twist == "smallest":
            if not moves_smallest:
                continue
            forced = [other for other in oracle.neighbours(there).values() if other[0] == there[0]]
            if forced and there != design.goal:
                there, cost = forced[0], 2
        yield route, there, cost


def best_way(design, start=None):
    """The fewest moves, and the routes of the pick-ups that make them."""
    queue, seen = [(0, [], start or design.start)], set()
    while True:
        moves, routes, here = heapq.heappop(queue)
        if here.endswith(design.goal):
            return moves, routes
        if here not in seen:
            seen.add(here)
            for route, there, cost in turns(design, here):
                heapq.heappush(queue, (moves + cost, [*routes, route], there))


def enter(ui, id):
    """Open a level from the map, and return its session."""
    if ui.navigator.dialog:
        ui.press("esc")
    ui.click("screen:journey")
    ui.click(f"level:{id}")
    return ui.navigator.screen.session


def fill(ui, words):
    """Type the tiles into a level's gaps, from the selected one on."""
    for word in words:
        keys = str(PEG_WORDS.index(word) + 1) if word in PEG_WORDS else word.replace(" ", "")
        for key in keys:
            ui.post_key(key)
    ui.step()


def finish(ui, id):
    enter(ui, id)
    play_through(ui, id)


def play_through(ui, id):
    """Play the open level without a fault, by keyboard, until its card shows."""
    if id in PUZZLES:
        ui.play(" ".join(best_way(PUZZLES[id])[1]))
    elif id in PASTED:
        run_code(ui, PASTED[id])
    elif id in TYPED:
        for number, line in enumerate(TYPED[id].splitlines()):
            if number:
                ui.post_key("enter")
            ui.post(pygame.TEXTINPUT, text=line)  # Whole, since each key would cost a layout.
        ui.step()
        run_code(ui)
    else:
        fill(ui, [FUNCTION[gap] for gap in OPEN_GAPS[id]])
        ui.press("enter", "enter")
    ui.wait(4, frame=0.5)
