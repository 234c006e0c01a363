"""These tests check that every screen and dialog is unclipped, readable and usable by keyboard.

A tour is a generator that brings the game into one scene after another, and yields each name.
"""

import re
from itertools import chain, product
from random import Random

import pygame
import pytest
from cases import slow_except
from classes import zipped
from colour import VISIONS, closest_pair, contrast
from course import play_through, run_code, type_in
from games import drop_program, finish_class, finish_work, win
from journeys import journey_file
from styles import right, with_second_call_wrong

from hanoi import resources
from hanoi.core import Puzzle, solve
from hanoi.core.rules import RULES
from hanoi.journey.course import LEVELS, level_named
from hanoi.language import catalogue
from hanoi.play.settings import CODE_LANGUAGES, MIN_WINDOW, TEXT_SIZES
from hanoi.ui.board.solids import Cylinder, ghost_tower
from hanoi.ui.toolkit.drawing import theme, viewport

THEMES = resources.names_in("themes")
PORTRAIT = (820, 1280)
FULL_4K = (3840, 2160)
SMALLEST_TEXT = TEXT_SIZES[0]
LARGEST_TEXT = TEXT_SIZES[-1]
MAIN_LANGUAGES = ["en", "zh"]
OTHER_LANGUAGES = [code for code in catalogue.LANGUAGES if code not in MAIN_LANGUAGES]
WCAG_AA_CONTRAST = 4.5


def tour(ui):
    """Visit every screen and dialog outside the Journey, and yield the name of each."""
    session = ui.session
    navigator = ui.navigator

    def views(name):
        navigator.show_tab("code")
        yield f"{name}, code"
        navigator.show_tab("play")
        for panel in "map", "moves", "none":
            navigator.settings.panel = panel
            yield f"{name}, {panel}"

    yield from views("first screen")
    for key in "f10", "ctrl+,", "n", "g", "w", "v", "f1":
        ui.press("esc", key)
        yield f"dialog {key}"
    for page in "keys", "count":
        ui.click(f"page:{page}")
        yield f"help {page}"
    ui.press("esc")
    win(ui, solve(3))
    yield "perfect win"
    ui.send(pygame.TEXTINPUT, text="汉诺塔高手" * 4 + "WWWW")
    yield "long name"
    ui.click("again")
    ui.play("AB BC CA AB BC CA")
    yield "in circles"
    ui.press("r")
    yield "bring back"
    ui.press("f10")
    yield "menu with a game"
    ui.press("esc")
    ui.play("AB BC AB")
    ui.press("h")
    navigator.settings.coach = True
    yield from views("hint after a detour")
    win(ui, "CB AC BA BC AC")
    yield "assisted win"
    ui.press("esc", "w")
    yield "grid of records"
    ui.press("enter", "down")
    yield "records"
    ui.press("w", "r")
    ui.play("AB AC BC AB CA CB AB")
    yield "wrong peg"
    for disks in 1, 7, 12, 20, 64:
        session.start(Puzzle.tower(disks))
        yield f"{disks} disks"
        session.go_to(2**disks * 2 // 3)
        ui.press(*"]" * 3, "s")
        yield from views(f"{disks} disks under way")
        session.playback.set_speed_stop(len(session.playback.speeds) - 1)
    ui.press("s", "g", "enter")
    yield "move out of range"
    ui.press("esc", "n")
    yield "64 chosen"
    ui.press("esc", "f1")
    ui.click("page:count")
    yield "T(64)"
    ui.press("esc", "v")
    ui.click("open-seed")
    yield "no seed"
    ui.press("esc")
    for rules, disks in zip(RULES.values(), (7, 64, 3, 7), strict=True):
        for puzzle in Puzzle.tower(disks, rules=rules), Puzzle.scrambled(disks, 12345, rules=rules):
            session.start(puzzle)
            session.go_to(2)
            ui.press("h")
            yield from views(puzzle)
            ui.press("f1")
            yield f"help for {puzzle}"
            ui.press("esc")
    ui.press("ctrl+c", "ctrl+v")
    finish_work(ui)
    yield "pasted"
    yield from tour_of_programs(ui)


def tour_of_programs(ui):
    ui.navigator.show_tab("code")
    ui.session.start(Puzzle.tower(4))
    ui.refresh()
    for language in CODE_LANGUAGES:
        ui.click(f"code:{language}")
        ui.press("i")
        yield f"the function in {language}"
    path = ui.store.file.path.with_name("homework.py")
    drop_program(ui, path, right("plain"), run=False)
    yield "a dropped program"
    for source in right("plain"), with_second_call_wrong("plain")[0] + "#\n" * 30, "print x":
        drop_program(ui, path, source)
        yield f"the program {source[:9]}"
    files = {f"{name}.py": "1 / 0" for name in "ab"} | {"c.py": "", "d.txt": ""}
    ui.send(pygame.DROPFILE, file=str(zipped(files, path.with_name("class.zip"))))
    finish_class(ui)
    yield "a class"
    ui.click("run")
    finish_class(ui)
    ui.click("check:reads-size")
    yield "a marked class"
    ui.click("group:crash", "group-score:crash")
    type_in(ui, "30")
    yield "a marked class"
    gradebook = path.with_name("grades.csv")
    gradebook.write_text("Name,Homework\na,7\nb,\nc,\nz,\n")
    ui.send(pygame.DROPFILE, file=str(gradebook))
    yield "a gradebook"
    ui.click("columns:0")
    type_in(ui, "10")
    yield "a gradebook's matches"
    ui.press("esc", "f8")
    yield "a student"
    ui.click("screen:play")
    yield "the game while a class is open"
    ui.press("ctrl+n")
    yield "a new program"
    type_in(ui, "print(1)")
    ui.press("ctrl+w")
    yield "an unsaved program"
    ui.press("k")


def tour_of_the_journey(ui, levels=LEVELS):
    ui.press("esc", "j")
    yield "new map"
    ui.click("daily")
    win(ui, list(ui.timeline.shortest_solution_from_here()))
    yield "today's puzzle"
    for level in levels:
        ui.navigator.close_dialog()
        ui.open_level(level)
        yield f"level {level.id}"
        if level.gaps:
            ui.press(*"2" * len(level.gaps), "enter", "enter")
            yield f"fault in {level.id}"
        if level.exercise:
            run_code(ui)
            yield f"fault in {level.id}"
        ui.click("hint")
        yield f"hint in {level.id}"
        ui.navigator.screen.session.restart()
        play_through(ui, level.id)
        yield f"end of {level.id}"
    ui.click("to-map")
    yield "full map"
    if ui.controls.find("certificate"):
        ui.click("certificate")
        yield "certificate"
        ui.click("screen:journey")
    ui.click("reset")
    yield "map after a reset"


def tour_of_players(ui):
    """Visit the screens for players and Journey files, with a family and then with a class."""
    folder = ui.store.file.path.with_name("journeys")
    all_stars = {level.id: 3 for level in LEVELS}
    ui.press("esc", "f10")
    ui.click("menu:save-journey")
    ui.press("enter")
    yield "a name is missing"
    ui.press("esc")
    ui.drop(journey_file(folder, "Wilhelmina", all_stars))
    yield "a Journey has come"
    ui.press("esc")
    yield "the map of a player"
    ui.drop(journey_file(folder, "wilhelmina", id="namesake"))
    yield "a namesake"
    ui.click("keep-apart", "banner-ok", "someone-else")
    yield "who of a family is playing"
    ui.click("new-player")
    ui.press(*"wilhelmina", "enter")
    yield "a name is taken"
    ui.press("esc")
    ui.click("all-players", "remove")
    yield "a removal"
    ui.click("yes")
    yield "all players"
    for number in range(40):
        ui.store.players.add(f"Child {number}")
    ui.click("leave", "someone-else")
    yield "who of a class is playing"
    (folder / "damaged.hanoi").write_text("{")
    ui.drop(folder)
    ui.click("banner-ok")
    yield "the Journeys of a class"
    ui.click("leave")


def look(language, size, text_size):
    """Return one test case, with an id such as "zh-800x560-125". Only one case is quick."""
    width, height = size
    name = f"{language}-{width}x{height}-{text_size}"
    is_quick = language == "en" and size == MIN_WINDOW and text_size == LARGEST_TEXT
    marks = [] if is_quick else [pytest.mark.slow]
    return pytest.param(language, size, text_size, id=name, marks=marks)


def looks(sizes, text_sizes):
    """Return every combination in the main languages, and the tightest one in the others."""
    cases = [look(*case) for case in product(MAIN_LANGUAGES, sizes, text_sizes)]
    cases += [look(language, MIN_WINDOW, LARGEST_TEXT) for language in OTHER_LANGUAGES]
    return cases


@pytest.mark.parametrize(
    ("language", "size", "text_size"),
    looks([MIN_WINDOW, PORTRAIT, FULL_4K], [SMALLEST_TEXT, LARGEST_TEXT]),
)
def test_no_text_is_clipped_or_overlaps(open_game, path, language, size, text_size):
    ui = open_game(3, size, path, language=language, text_size=text_size, reduced_motion=True)
    assert misplaced_texts(ui, tour(ui)) == []


@pytest.mark.parametrize(
    ("language", "size", "text_size"), looks([MIN_WINDOW, PORTRAIT], [LARGEST_TEXT])
)
def test_no_text_of_the_journey_is_clipped_or_overlaps(open_game, path, language, size, text_size):
    ui = open_game(3, size, path, language=language, text_size=text_size, reduced_motion=True)
    assert misplaced_texts(ui, tour_of_the_journey(ui)) == []


@pytest.mark.parametrize(
    ("language", "size", "text_size"), looks([MIN_WINDOW, PORTRAIT], [LARGEST_TEXT])
)
def test_no_text_about_players_is_clipped_or_overlaps(open_game, path, language, size, text_size):
    ui = open_game(3, size, path, language=language, text_size=text_size, reduced_motion=True)
    assert misplaced_texts(ui, tour_of_players(ui)) == []


def misplaced_texts(ui, scenes):
    faults = []
    for scene in scenes:
        ui.lay_out()
        faults += [(scene, fault) for fault in faults_of(ui, scene)]
    return faults


def faults_of(ui, scene):
    """Yield each text that is cut short or leaves the window, and each pair that overlaps."""
    window = pygame.Rect((0, 0), ui.app.window.size)
    texts = ui.texts()
    rects = [item.rect for item in texts]
    for index, item in enumerate(texts):
        # The disk picker and a long name are meant to be cut short.
        meant = re.fullmatch(r"\d{0,2}…|.*高手.*", item.words)
        is_advice = scene == "a marked class" and item.rect.x > 0.6 * window.w  # It is cut short.
        cut = item.words.endswith("…") and not (meant or is_advice)
        if cut or not window.contains(item.rect):
            yield item.words
        for other in item.rect.collidelistall(rects[:index]):
            yield item.words, texts[other].words


def test_the_smallest_layout_is_that_of_the_smallest_window():
    assert viewport.SMALLEST_LAYOUT == MIN_WINDOW


def faint_texts(text_by_colours):
    return {
        colours: words
        for colours, words in text_by_colours.items()
        if contrast(*colours) < WCAG_AA_CONTRAST
    }


@pytest.mark.parametrize("name", slow_except(["light"], THEMES))
def test_every_text_meets_wcag_aa(open_game, path, name):
    ui = open_game(3, data=path, theme=name, reduced_motion=True)
    levels = map(level_named, ["1.1", "3.1", "3.5", "7.5", "8.3", "8.5"])
    text_by_colours = {}
    for _ in chain(tour(ui), tour_of_the_journey(ui, levels), tour_of_players(ui)):
        text_by_colours |= ui.inks_and_grounds()
    assert len(text_by_colours) > 30
    assert faint_texts(text_by_colours) == {}


@pytest.mark.parametrize("name", slow_except(["light"], THEMES))
@pytest.mark.parametrize("control", ["solve", "hint", "disks:3", "screen:play", "screen:code", "C"])
def test_a_pressed_control_meets_wcag_aa(open_game, name, control):
    """A control has its strongest tint while it is pressed."""
    ui = open_game(3, theme=name, reduced_motion=True)
    ui.down(control)
    assert faint_texts(ui.inks_and_grounds()) == {}


@pytest.mark.parametrize("name", THEMES)
@pytest.mark.parametrize("vision", VISIONS)
def test_colour_blind_players_can_tell_the_disks_apart(name, vision):
    assert closest_pair(theme.load(name).disks, vision) > 20


@pytest.mark.slow
def test_tab_reaches_every_control_and_shows_where_it_is(open_game, path):
    ui = open_game(3, data=path, reduced_motion=True)
    controls = ui.controls
    for scene in tour(ui):
        if "disks" in scene:
            break
        ui.refresh()
        # Rows and cells are reached with the arrow keys, inside their list or grid.
        lists = [c.rect for c in controls.all if c.on_key]
        ids = [c.id for c in controls.all]
        topmost = controls.all[ids.index("card") :] if ui.navigator.dialog else controls.all
        wanted = {
            c.id
            for c in topmost
            if (c.press or c.drag) and not c.peg and c.rect.collidelist(lists) < 0
        }
        seen, before = set(), controls.focused_id
        for _ in range(sum(control.focusable for control in controls.all)):
            ui.press("tab")
            seen.add(controls.focused_id)
        assert seen >= wanted, scene
        ring = round(controls.focused.rect.x - 3.5), controls.focused.rect.centery
        assert ui.picture().get_at(ring) == pygame.Color(theme.load("light").ink), scene
        controls.focused_id = before


@pytest.mark.parametrize(("id", "tip"), [("records", "Records  (W)"), ("redo", "Redo  (Ctrl+Y)")])
def test_an_icon_button_names_its_key(ui, id, tip):
    ui.hover(id)
    ui.wait(1)
    assert tip in ui.words()


def test_reduced_motion_has_no_flight_and_no_shake(open_game):
    ui = open_game(3, reduced_motion=True)
    ui.press("1", "3", "2")
    assert not ui.navigator.screen.board.motion.busy


@pytest.mark.slow
def test_the_goal_outline_has_no_stray_line_beside_its_top_disk():
    random = Random(0)
    for _ in range(600):
        width, pitch, stroke = random.randint(80, 400), random.uniform(15, 60), random.randint(1, 3)
        widths = [width * share // 5 for share in (5, 4, 3, 2)]
        disks = tuple(Cylinder(each, round(pitch), each // 12) for each in widths)
        sprite = ghost_tower(disks, pitch, stroke, "#000000")
        beside_the_top = sprite.subsurface(0, 0, width // 4, int(pitch))
        assert beside_the_top.get_bounding_rect().w == 0, (width, pitch, stroke)
