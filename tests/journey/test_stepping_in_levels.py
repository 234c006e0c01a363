"""These tests step through the player's own function in chapters 7, 8 and 10, by real events."""

import time

import oracle
import pygame
import pytest
from course import PASTED, enter, fill, run_code, type_in

HANOI = PASTED["10.1"]
THREE_LINES = (
    "hanoi(n - 1, source, target, spare)\nmove(source, target)\nhanoi(n - 1, spare, source, target)"
)


@pytest.fixture
def ui(open_game):
    return open_game(3, reduced_motion=True)


def start(ui, key, code=None):
    """Press F5 or F6, perhaps after pasting `code`, and wait until its run is on the board."""
    if code:
        pygame.scrap.put_text(code)
        ui.press("ctrl+a", "ctrl+v")
    ui.press(key)
    while ui.navigator.screen.session.is_waiting_for_result:
        time.sleep(0.005)
        ui.step()


def calls(ui):
    """Return the calls that the card lists, such as "hanoi(3, A, B, C)"."""
    ui.lay_out()
    labels = [control.label for control in ui.controls.all if control.id.startswith("call:")]
    return [label[: label.index(")") + 1] for label in labels]


def names_under_pegs(ui):
    """Return the names under the pegs, from left to right."""
    geometry = ui.navigator.screen.board.geometry
    names = []
    for peg in "ABC":
        area = geometry.caption(peg)
        names += [item.words for item in ui.drawn() if area.collidepoint(item.rect.center)]
    return names


def stacks_by_python(disks, pegs="ABC", callers=()):
    """Yield the calls under way before each call, move and return of the textbook's function."""
    source, spare, target = pegs
    stack = [*callers, f"hanoi({disks}, {source}, {spare}, {target})"]
    if disks:
        yield stack
        yield from stacks_by_python(disks - 1, source + target + spare, stack)
        yield stack
        yield stack
        yield from stacks_by_python(disks - 1, spare + source + target, stack)
    yield stack


@pytest.mark.slow
@pytest.mark.parametrize("id", ["7.4", "10.1"])
def test_step_goes_into_each_call_makes_each_move_and_returns(ui, id):
    session = enter(ui, id)
    if id == "7.4":
        fill(ui, ["0", "n - 1", "n - 1"])
        ui.click("step")
    else:
        start(ui, "f6", HANOI)
    for stack in stacks_by_python(3):
        assert calls(ui) == stack
        ui.press("f6")
    assert [tuple(move) for move in session.timeline.moves_made()] == list(oracle.textbook(3))
    assert ui.navigator.store.progress.latest.level_stars == {id: 3}


@pytest.mark.slow
def test_the_pegs_and_the_sentence_use_the_names_of_the_current_call(ui):
    enter(ui, "10.1")
    start(ui, "f6", HANOI)
    ui.press("f6", "f7")
    assert names_under_pegs(ui) == ["source", "target", "spare"]
    assert "source is A and target is B. So disk 2 goes from A to B." in ui.words()


@pytest.mark.slow
def test_over_carries_a_tower_as_one_block_and_back_returns_it(open_game):
    ui = open_game(3)
    session = enter(ui, "10.1")
    start(ui, "f6", HANOI)
    ui.click("over")
    assert session.timeline.position == "BBA"
    assert ui.navigator.screen.board.motion.is_moving_a_block
    ui.press("f4")
    assert session.timeline.position == "AAA"


@pytest.mark.slow
def test_over_flies_no_block_for_disks_that_were_scattered(open_game):
    ui = open_game(3)
    session = enter(ui, "10.4")
    start(ui, "f6", PASTED["10.4"])
    ui.press("f7")
    assert session.timeline.position == "CCCC"
    assert not ui.navigator.screen.board.motion.is_moving_a_block


@pytest.mark.slow
def test_two_functions_that_call_each_other_are_listed_together(ui):
    enter(ui, "10.5")
    start(ui, "f6", PASTED["10.5"])
    ui.press("f7", "f7", "f6")
    assert calls(ui) == ["long_way(3, A, B, C)", "short_way(2, C, B, A)"]


@pytest.mark.slow
def test_a_run_with_no_move_can_be_stepped(ui):
    enter(ui, "10.2")
    start(ui, "f6")
    assert "hanoi(1, A, B, C) returns, and has moved no disk." in ui.words()
    ui.press("f7")
    assert "It has ended, but disk 1 is still on A." in ui.words()


@pytest.mark.slow
def test_endless_calls_pile_up_before_the_free_lesson_opens_a_line(ui):
    session = enter(ui, "8.4")
    type_in(ui, THREE_LINES)
    start(ui, "f5")
    ui.wait(1, frame=0.5)
    assert len(calls(ui)) == 2
    assert "It never stops" not in ui.words()
    ui.wait(3, frame=0.5)
    assert [call.split(",")[0] for call in calls(ui)] == [f"hanoi({n}" for n in (1, 0, -1, -2)]
    ui.click("word:if n == 0:")
    ui.press("enter")
    ui.click("word:return")
    assert "It never stops" in ui.words()
    assert session.text.value.endswith(HANOI.rstrip())
    run_code(ui)
    assert ui.navigator.store.progress.latest.level_stars == {"8.4": 3}


@pytest.mark.slow
def test_an_edit_ends_a_paused_run(ui):
    session = enter(ui, "10.1")
    start(ui, "f6", HANOI)
    ui.press("f7")
    type_in(ui, "#")
    assert calls(ui) == []
    assert session.timeline.position == "AAA"


@pytest.mark.slow
def test_a_case_is_traced_and_played_when_its_button_is_pressed(ui):
    session = enter(ui, "10.1")
    run_code(ui)
    ui.click("case:0")
    while session.is_waiting_for_result:
        time.sleep(0.005)
        ui.step()
    assert calls(ui)[0] == "hanoi(1, A, B, C)"


@pytest.mark.slow
def test_a_call_with_the_wrong_pegs_is_played_to_its_end(ui):
    session = enter(ui, "8.3")
    type_in(ui, "two(source, spare, target)\nmove(source, target)")
    run_code(ui)
    assert session.timeline.position == "CCA"
    assert calls(ui) == ["three(A, B, C)"]


def test_run_in_chapter_7_shows_blocks_under_the_outermost_names(ui):
    session = enter(ui, "7.1")
    fill(ui, ["source", "target"])
    ui.press("enter")
    positions = []
    while session.is_auto_playing:
        assert names_under_pegs(ui) == ["source", "spare", "target"]
        positions.append(session.timeline.position)
        ui.step(1)
    assert list(dict.fromkeys(positions)) == ["AAA", "BBA", "BBC", "CCC"]


def test_tiles_that_never_stop_pile_up_their_calls(ui):
    enter(ui, "7.4")
    fill(ui, ["0", "n - 2", "n - 1"])
    ui.press("enter", "enter")
    assert [call.split(",")[0] for call in calls(ui)] == [f"hanoi({n}" for n in (1, -1, -3, -5)]


@pytest.mark.parametrize("tile", ["0", "1", "n", "n - 1", "n - 2"])
def test_a_number_tile_is_typed_as_it_is_written(ui, tile):
    session = enter(ui, "7.4")
    ui.press(*tile.replace(" ", ""))
    assert [session.filling.get(gap) for gap in session.level.gaps] == [tile, None, None]


@pytest.mark.slow
def test_larger_text_does_not_shrink_the_chinese_function(open_game):
    widths = []
    for text_size in 100, 125:
        ui = open_game(3, (800, 560), language="zh", text_size=text_size)
        enter(ui, "7.4")
        widths.append(ui.controls.find("gap:STOP").rect.w * ui.app.display.viewport.pixels_per_unit)
    assert widths[1] >= widths[0]


def test_clicked_words_are_typed_with_the_commas_between_them(ui):
    session = enter(ui, "8.4")
    ui.click("word:hanoi(", "word:n - 1", "word:source", "word:target", "word:spare")
    type_in(ui, ")")
    assert session.text.value.endswith("\n    hanoi(n - 1, source, target, spare)")


def test_a_word_can_be_reached_by_keyboard(ui):
    session = enter(ui, "8.5")
    ui.press("esc", "tab", "enter")
    assert session.text.value.endswith("return 0\n    return")
    assert ui.controls.focused_id == "editor"


def test_a_move_on_the_board_types_its_line(ui):
    session = enter(ui, "8.1")
    ui.drag("peg:A", "peg:C")
    ui.press("esc", "b", "c")
    assert session.text.value == 'move("A", "B")\nmove("A", "C")\nmove("B", "C")\n'


def test_an_illegal_move_on_the_board_types_nothing(ui):
    session = enter(ui, "8.1")
    ui.drag("peg:A", "peg:B")
    assert session.text.value == 'move("A", "B")\n'
    assert session.notice.warning


def test_the_board_follows_the_lines_as_they_are_typed_and_undone(ui):
    session = enter(ui, "8.1")
    type_in(ui, 'move("A", "C")')
    assert session.timeline.position == "BC"
    ui.click("peg:B", "peg:C")
    assert session.timeline.position == "CC"
    ui.click("undo")
    assert session.timeline.position == "BC"


def test_no_move_is_typed_under_an_unfinished_line(ui):
    enter(ui, "8.1")
    type_in(ui, "move(")
    ui.click("peg:A")
    assert "First mend the lines" in ui.words()


@pytest.mark.slow
@pytest.mark.parametrize(("hints", "stars"), [(0, 2), (1, 2), (2, 1)])
def test_the_stars_are_the_fewer_of_the_hints_and_the_code(ui, low_limits, hints, stars):
    enter(ui, "8.5")
    ui.click(*["hint"] * hints)
    type_in(ui, "return count(n - 1) + 1 + count(n - 1) if n > 20 else 2**n - 1")
    run_code(ui)
    assert ui.navigator.store.progress.latest.level_stars == {"8.5": stars}
    assert "For the third star" in ui.words()


@pytest.mark.slow
def test_another_try_for_the_third_star_keeps_the_code(ui):
    session = enter(ui, "8.3")
    names = dict(zip("ABC", ["source", "spare", "target"], strict=True))
    moves = [f"    move({names[start]}, {names[end]})" for _, start, end in oracle.textbook(3)]
    code = "\n".join(["def three(source, spare, target):", *moves])
    run_code(ui, code)
    ui.wait(4, frame=0.5)
    ui.click("again")
    assert session.text.value == code
    assert ui.navigator.store.progress.latest.level_stars == {"8.3": 2}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("id", "code"),
    [
        ("8.1", 'def go():\n    move("A", "B"); move("A", "B")\ngo()'),
        ("8.1", 'move("A", "B")\nmove("A", "C")\nmove("B", "C")\nmove("C", "A")\nmove("A", "B")'),
        ("8.1", 'move("A", "B")\nmove("A", "X")'),
        ("8.4", "def hanoi(n, source, spare, target)"),
        ("8.4", "def hanoi(n, a, b, c):\n    while True: pass"),
        ("8.4", "def hanoi(n, a, b, c):\n    yield move(a, c)"),
        ("8.4", "def hanoi(n, a, b, c):\n    move(a, c)\n    hanoi(n + 10**30, a, b, c)"),
        ("8.4", "def hanoi(n, a, b, c):\n    two(a, b, c)\n    1 / 0"),
        ("8.4", "import os\ndef hanoi(n, a, b, c):\n    move(a, c)\n    os._exit(0)"),
        ("8.4", "hanoi = lambda n, a, b, c: n and [hanoi(n-1,a,c,b), move(a,c), hanoi(n-1,b,a,c)]"),
        ("10.3", "def next_door(n, source, spare, target):\n    move(source, target)"),
    ],
)
def test_any_code_can_be_stepped_to_its_verdict_and_back(ui, low_limits, id, code):
    session = enter(ui, id)
    start(ui, "f6", code)
    for _ in range(session.shown_run.last_step):
        ui.press("f6")
    assert session.remark
    ui.press("esc")  # This closes the card of a win, which would take the keys.
    for _ in range(session.shown_run.last_step):
        ui.press("f4")
    assert session.timeline.cursor == 0
