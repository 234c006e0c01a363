"""`--record`: a game's playback as a GIF, drawn with no window."""

from collections.abc import Iterator
from pathlib import Path

import pygame
from PIL import GifImagePlugin, Image, ImageChops
from pygame import Surface

from hanoi.core.errors import HanoiError, cannot_write
from hanoi.ui.shell.effects import follow_cues
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.renderer import draw_frame
from hanoi.ui.shell.sound import Speaker

FRAME_MS, SHORTEST_FRAME_MS = 50, 20  # Viewers slow down a frame that is any shorter.
FRAMES_BUDGET = 600  # A long solution has fewer frames a move, to keep the file small.
GIF_COLOURS = 256
OPENING_MS, CLOSING_MS = 1000, 2500


def record(navigator: Navigator, path: Path, size: tuple[int, int]) -> None:
    """Play the moves that lie ahead, and write each frame as it comes. Raises HanoiError."""
    navigator.settings.sound = navigator.settings.show_clock = False
    surface = Surface(size)
    palette, previous = _palette(navigator, surface), None
    try:
        with path.open("wb") as file:
            for frame, milliseconds in _frames(navigator, surface):
                if previous is None:
                    whole = frame.quantize(palette=palette, dither=Image.Dither.NONE)
                    header, _ = GifImagePlugin.getheader(whole, info={"loop": 0, "optimize": False})
                    file.writelines(header)
                # Pillow's own writer would keep every frame in memory.
                box, previous = _changed_box(frame, previous), frame
                changed = frame.crop(box).quantize(palette=palette, dither=Image.Dither.NONE)
                file.writelines(GifImagePlugin.getdata(changed, box[:2], duration=milliseconds))
            file.write(b";")  # The end of a GIF.
    except OSError as error:
        raise HanoiError(cannot_write(path, error)) from error


def _changed_box(frame: Image.Image, previous: Image.Image | None) -> tuple[int, int, int, int]:
    """One pixel if nothing has changed, since a frame cannot be empty."""
    if previous is None:
        return 0, 0, *frame.size
    return ImageChops.difference(frame, previous).getbbox() or (0, 0, 1, 1)


def _picture(navigator: Navigator, surface: Surface) -> Image.Image:
    navigator.screen.sync()
    draw_frame(surface, navigator)
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def _palette(navigator: Navigator, surface: Surface) -> Image.Image:
    """The colours of all the frames, from the first, the middle and the last position."""
    session, (width, height) = navigator.screen.session, surface.size
    first, last = session.timeline.cursor, session.timeline.length
    sheet = Image.new("RGB", (width, 3 * height))
    for row, cursor in enumerate((last, (first + last) // 2, first)):
        session.seek(cursor)
        navigator.screen.board.motion.skip_next_flights()
        sheet.paste(_picture(navigator, surface), (0, row * height))
    session.take_events()
    # One method serves the large soft areas, and the other the small bright ones.
    methods = Image.Quantize.MEDIANCUT, Image.Quantize.MAXCOVERAGE
    halves = [sheet.quantize(GIF_COLOURS // 2, method).getpalette() or [] for method in methods]
    palette = Image.new("P", (1, 1))
    palette.putpalette(halves[0] + halves[1])
    return palette


def _frames(navigator: Navigator, surface: Surface) -> Iterator[tuple[Image.Image, int]]:
    """Each with how long it shows."""
    session, speaker = navigator.screen.session, Speaker()
    move_ms, moves = session.playback.speed, session.timeline.length - session.timeline.cursor
    frames_a_move = max(1, min(int(move_ms // FRAME_MS), FRAMES_BUDGET // max(1, moves)))
    seconds = float(move_ms / frames_a_move / 1000)
    yield _picture(navigator, surface), OPENING_MS
    session.playback.start()
    while session.is_running or navigator.screen.board.motion.busy:
        navigator.screen.board.motion.advance(seconds)
        session.tick(seconds)
        follow_cues(navigator.screen.board, speaker, from_playback=True)
        yield _picture(navigator, surface), max(SHORTEST_FRAME_MS, round(seconds * 100) * 10)
    yield _picture(navigator, surface), CLOSING_MS
