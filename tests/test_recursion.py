"""The Recursion panel against a traced run of the very code that it shows."""

import sys
from random import Random

import oracle
import pytest

from hanoi.core import Puzzle
from hanoi.play import textbook
from hanoi.play.debugger import Debugger
from hanoi.play.game import Game
from hanoi.play.session import Session
from hanoi.play.settings import Settings


def traced(disks, via, goal):
    """(moves made, stack, line) for every line that the real function runs."""
    moves, stops = [], []
    scope = {"move": lambda *move: moves.append(move)}
    exec(compile("\n".join(textbook.CODE), "textbook", "exec"), scope)

    def tracer(frame, event, _):
        if frame.f_code.co_filename != "textbook":
            return None
        line, stack = frame.f_lineno - 1, []
        if event == "line" and (line != 1 or frame.f_locals["n"] == 1):
            while frame.f_code.co_filename == "textbook":
                stack.insert(0, tuple(frame.f_locals[name] for name in ("n", "src", "via", "dst")))
                frame = frame.f_back
            stops.append((len(moves), stack, line))
        return tracer

    previous = sys.gettrace()
    sys.settrace(tracer)
    scope["hanoi"](disks, "A", via, goal)
    sys.settrace(previous)
    return [*stops, (len(moves), [], None)]


def debugger_for(disks, goal="C"):
    session = Session(Game(Puzzle("A" * disks, goal * disks)), Settings())
    debugger = Debugger(session)

    def stop():
        trace = debugger.trace()
        return session.timeline.cursor, [call[:4] for call in trace.calls], trace.line

    return session, debugger, stop


@pytest.mark.parametrize("disks", range(1, 7))
@pytest.mark.parametrize(("via", "goal"), ["BC", "CB"])
def test_stepping_into_visits_every_line(disks, via, goal):
    _, debugger, stop = debugger_for(disks, goal)
    for expected in traced(disks, via, goal):
        assert stop() == expected
        debugger.step_into()


def test_stepping_back_from_the_end_visits_every_line():
    session, debugger, stop = debugger_for(4)
    session.go_to(15)
    for expected in reversed(traced(4, "B", "C")):
        assert stop() == expected
        debugger.step_back()


@pytest.mark.parametrize("seed", range(30))
def test_any_mix_of_steps_behaves_as_in_a_debugger(seed):
    random, stops, visited = Random(seed), traced(6, "B", "C"), [0]
    _, debugger, stop = debugger_for(6)
    while depth := len(stops[visited[-1]][1]):
        step = random.choice(["into"] * 6 + ["over", "over", "out", "back"])
        if step != "back":
            deepest = {"into": 99, "over": depth, "out": depth - 1}[step]
            later = range(visited[-1] + 1, len(stops))
            visited.append(next(index for index in later if len(stops[index][1]) <= deepest))
        elif len(visited) > 1:
            visited.pop()
        getattr(debugger, f"step_{step}")()
        assert stop() == stops[visited[-1]]


def test_only_the_textbooks_positions_are_on_its_path():
    path = ["AAAA"]
    for _, source, target in oracle.textbook(4):
        path.append(oracle.play(path[-1], source, target))
    root = textbook.first_call(Puzzle.tower(4))
    for position in oracle.positions(4):
        expected = path.index(position) if position in path else None
        assert textbook.moves_done(root, position) == expected


def test_the_panel_by_button_and_key(open_game):
    ui = open_game(4, panel="recursion")
    assert "Step 1 of 3" in ui.words()
    ui.click("step-over")
    assert ui.position == "BBBA"
    assert "Step 1 of 3" in ui.words()  # Until the block has landed.
    ui.wait(1)
    assert "Step 2 of 3" in ui.words()
    ui.press("o", "i")
    assert "hanoi(3, B, A, C)" in ui.words()
    roles = {item.words: item.rect.x for item in ui.drawn()}
    assert roles["via"] < roles["from (src)"] < roles["to (dst)"]
    ui.press("t")
    ui.wait(1)
    assert "Every call has returned" in ui.words()
    ui.press("backspace")
    assert ui.position == "BBBC"


def test_stepping_over_carries_one_block(open_game):
    ui = open_game(4, panel="recursion")
    ui.press("o")
    places = set()
    for _ in range(40):
        ui.step(1 / 32)
        (x1, y1), (x2, y2), (x3, y3) = map(ui.app.motion.place, (1, 2, 3))
        assert x1 == x2 == x3
        assert y2 - y1 == pytest.approx(y3 - y2)
        places.add(x1)
    assert len(places) > 5


def test_off_the_path_it_says_so_and_offers_the_way_back(open_game):
    ui = open_game(3, panel="recursion")
    ui.play("AC AB CA")
    words = ui.words()
    assert "hanoi(" not in words
    assert "The aim: disk 3 from A to C" in words
    assert "Now: disk 1 from A to B" in words
    ui.click("return")
    assert (ui.position, "hanoi(3, A, B, C)" in ui.words()) == ("CBA", True)


def test_a_running_demo_shows_the_line_of_the_disk_in_the_air(open_game):
    ui = open_game(3, panel="recursion")
    ui.press("s")
    ui.wait(1.75)
    assert ui.timeline.cursor == 4
    assert "Step 2 of 3: move disk 3 from A to C" in ui.words()


def test_a_deep_stack_shows_the_part_around_the_current_call(open_game):
    ui = open_game(64, panel="recursion")
    ui.press(*"i" * 63)
    assert "hanoi(1, A, C, B)" in ui.words()
    assert "more above" in ui.words()
