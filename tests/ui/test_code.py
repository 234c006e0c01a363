import pytest
from course import enter

from hanoi.core import CYCLIC, Puzzle


def test_the_screen_by_button_and_key(open_game):
    ui = open_game(4, tab="code")
    assert "Step 1 of 3" in ui.words()
    ui.click("step-over")
    assert ui.position == "BBBA"
    assert "Step 1 of 3" in ui.words()  # Until the block has landed.
    ui.wait(1)
    assert "Step 2 of 3" in ui.words()
    ui.press("o", "i")
    assert "hanoi(3, B, A, C)" in ui.words()
    roles = {item.words: item.rect.x for item in ui.drawn()}
    assert roles["spare"] < roles["source"] < roles["target"]
    ui.press("t")
    ui.wait(1)
    assert "This call has moved its 4 disks to C, so it returns" in ui.words()
    ui.press("i")
    assert "Every call has returned" in ui.words()
    ui.press("backspace", "backspace")
    assert ui.position == "BBBC"


def test_stepping_over_carries_one_block(open_game):
    ui = open_game(4, tab="code")
    ui.press("o")
    places = set()
    for _ in range(40):
        ui.step(1 / 32)
        (x1, y1), (x2, y2), (x3, y3) = map(ui.navigator.screen.board.motion.centre_of, (1, 2, 3))
        assert x1 == x2 == x3
        assert y2 - y1 == pytest.approx(y3 - y2)
        places.add(x1)
    assert len(places) > 5


def test_off_the_path_it_says_so_and_offers_the_way_back(open_game):
    ui = open_game(3, tab="code")
    ui.play("AC AB CA")
    words = ui.words()
    assert "hanoi(n, source, spare, target)" in words
    assert "never reaches this position" in words
    ui.click("follow")
    assert ui.position == "CBA"
    assert "hanoi(3, A, B, C)" in ui.words()


def test_a_new_game_is_warned_of_the_cost_even_after_a_hint(open_game):
    ui = open_game(3)
    ui.press("h", "k")
    assert "A game played here is not ranked" in ui.words()


def test_a_running_demo_shows_the_line_of_the_disk_in_the_air(open_game):
    ui = open_game(3, tab="code")
    ui.press("s")
    ui.wait(1.75)
    assert ui.timeline.cursor == 4
    assert "Step 2 of 3: move disk 3 from A to C" in ui.words()


@pytest.mark.slow
def test_a_deep_stack_shows_the_part_around_the_current_call(open_game):
    ui = open_game(64, tab="code")
    ui.press(*"i" * 63)
    assert "hanoi(1, A, C, B)" in ui.words()
    assert "more above" in ui.words()


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)], ids=str)
@pytest.mark.parametrize("text_size", [100, 125])
def test_on_a_projector_the_code_fills_its_card_and_the_stack_fits(open_game, size, text_size):
    ui = open_game(5, size, tab="code", text_size=text_size)
    ui.press(*"iiii")
    texts = {item.words: item.rect for item in ui.drawn()}
    assert sum(f"hanoi({n}, " in words for n in range(1, 6) for words in texts) == 5
    assert texts[" hanoi(n, source, spare, target):"].w > size[0] * 0.27


def test_it_is_reached_by_mouse_and_by_key_and_keeps_the_side_panel(open_game):
    ui = open_game(3, panel="moves")
    ui.click("screen:code")
    assert "def" in ui.words()
    ui.press("k")
    assert "No moves yet" in ui.words()


def test_its_scrubber_runs_over_the_whole_solution(open_game):
    ui = open_game(3, tab="code")
    ui.click(ui.point("scrubber", 0.99))
    assert ui.position == "CCC"
    assert "7 / 7" in ui.words()


def test_a_clicker_steps_both_ways_and_a_waiting_call_shows_its_line(open_game):
    ui = open_game(2, tab="code")
    ui.press("page down")
    assert "at line 5" in ui.words()
    ui.press("page down")
    assert ui.position == "BA"
    assert "so it returns" in ui.words()
    ui.press("page up", "page up")
    assert ui.position == "AA"
    assert "at line" not in ui.words()


def test_the_language_is_chosen_on_the_screen_and_remembered(open_game, path):
    ui = open_game(3, data=path, tab="code")
    ui.press("i")
    ui.click("code:java")
    assert "static" in ui.words()
    assert "hanoi(2, A, C, B)" in ui.words()
    ui.close()
    assert "static" in open_game(3, data=path, tab="code").words()


@pytest.mark.parametrize("puzzle", [Puzzle.scrambled(5, 7), Puzzle.tower(3, rules=CYCLIC)], ids=str)
def test_any_puzzle_shows_the_function_and_one_press_runs_it_on_a_tower(open_game, puzzle):
    ui = open_game(puzzle, tab="code")
    ui.play([ui.timeline.shortest_solution_from_here().move(1)])
    assert "hanoi(n, source, spare, target)" in ui.words()
    ui.click("watch")
    ui.press("o", "o", "o")
    assert ui.navigator.screen.session.timeline.solved
    ui.click("screen:play")
    assert ui.timeline.cursor == 1
    assert ui.session.game.assists == set()


def test_a_square_window_gives_the_board_its_whole_width(open_game):
    ui = open_game(3, (800, 840))
    ui.press("k")
    assert ui.navigator.screen.board.geometry.base.w > 700


def test_a_square_window_puts_a_levels_calls_beside_the_board(open_game):
    ui = open_game(3, (800, 840))
    enter(ui, "7.4")
    assert ui.navigator.screen.board.geometry.base.right < ui.controls.find("calls-card").rect.x


def test_after_a_detour_both_counts_of_moves_are_given(open_game):
    ui = open_game(3, tab="code")
    ui.play("AC CA AC")
    assert "yours 3, the function's 1" in ui.words()
