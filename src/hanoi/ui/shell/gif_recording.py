"""Records the playback of a game as an animated GIF, for `--record`. It needs no window."""

from collections.abc import Iterator
from pathlib import Path

import pygame
from PIL import GifImagePlugin, Image, ImageChops
from pygame import Surface

from hanoi.editing.safe_files import check_writable, write_whole
from hanoi.ui.shell.effects import play_board_events
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.renderer import draw_frame
from hanoi.ui.shell.sound import Speaker

FRAME_MS = 50
SHORTEST_FRAME_MS = 20  # GIF viewers slow down a frame that is any shorter.
# To keep the file small, a long solution gets fewer frames for each move, down to one.
# The command line refuses a solution that has too many moves.
FRAMES_BUDGET = 600
GIF_COLOURS = 256
GIF_TRAILER = b";"
FIRST_FRAME_MS = 1000
LAST_FRAME_MS = 2500


def record(navigator: Navigator, path: Path, size: tuple[int, int]) -> None:
    """Play the remaining moves into a GIF file. Raise HanoiError if it cannot be written."""
    check_writable(path)  # Find this out before the slow work.
    navigator.settings.sound = False
    navigator.settings.show_clock = False
    surface = Surface(size)
    palette = _palette(navigator, surface)
    write_whole(path, b"".join(_encode(_frames(navigator, surface), palette)))


def _encode(frames: Iterator[tuple[Image.Image, int]], palette: Image.Image) -> Iterator[bytes]:
    """Compress the frames one at a time. Pillow's own writer would first hold all their pixels."""
    previous = None
    for frame, milliseconds in frames:
        if previous is None:  # The file begins with a header, which has the size and palette.
            whole = frame.quantize(palette=palette, dither=Image.Dither.NONE)
            header, _ = GifImagePlugin.getheader(whole, info={"loop": 0, "optimize": False})
            yield from header
        box = _changed_box(frame, previous)  # Only this part of the frame is stored.
        changed = frame.crop(box).quantize(palette=palette, dither=Image.Dither.NONE)
        left, top, _, _ = box
        yield from GifImagePlugin.getdata(changed, (left, top), duration=milliseconds)
        previous = frame
    yield GIF_TRAILER


def _changed_box(frame: Image.Image, previous: Image.Image | None) -> tuple[int, int, int, int]:
    """Return the box around what changed. It has at least one pixel, as a GIF frame must."""
    if previous is None:
        return 0, 0, *frame.size
    return ImageChops.difference(frame, previous).getbbox() or (0, 0, 1, 1)


def _draw_image(navigator: Navigator, surface: Surface) -> Image.Image:
    navigator.screen.sync()
    draw_frame(surface, navigator)
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def _palette(navigator: Navigator, surface: Surface) -> Image.Image:
    """Choose one palette for all frames, from pictures of the first, middle and last move."""
    session = navigator.screen.session
    width, height = surface.size
    first = session.timeline.cursor
    last = session.timeline.length
    sheet = Image.new("RGB", (width, 3 * height))
    middle = (first + last) // 2
    # We go backwards, so that the game is left at the move where the recording begins.
    for row, cursor in enumerate((last, middle, first)):
        session.seek(cursor)
        navigator.screen.board.motion.skip_next_flights()
        sheet.paste(_draw_image(navigator, surface), (0, row * height))
    session.take_events()  # Discard the events of these jumps, so that they are not animated.
    # Two of Pillow's methods each choose half of the palette. MEDIANCUT finds the colours of large
    # areas, such as the sky. MAXCOVERAGE finds those of small bright areas, such as the disks.
    methods = Image.Quantize.MEDIANCUT, Image.Quantize.MAXCOVERAGE
    halves = [sheet.quantize(GIF_COLOURS // 2, method).getpalette() or [] for method in methods]
    palette = Image.new("P", (1, 1))
    palette.putpalette(halves[0] + halves[1])
    return palette


def _frames(navigator: Navigator, surface: Surface) -> Iterator[tuple[Image.Image, int]]:
    """Play the moves, and yield each frame with its duration in milliseconds."""
    session = navigator.screen.session
    silent_speaker = Speaker()  # `record` has switched the sound off.
    move_ms = session.playback.milliseconds_per_move
    moves = session.timeline.length - session.timeline.cursor
    smooth_frames_per_move = int(move_ms // FRAME_MS)
    affordable_frames_per_move = FRAMES_BUDGET // max(1, moves)
    frames_per_move = max(1, min(smooth_frames_per_move, affordable_frames_per_move))
    game_seconds_per_frame = float(move_ms / frames_per_move / 1000)
    # A GIF stores durations in hundredths of a second.
    gif_ms_per_frame = max(SHORTEST_FRAME_MS, round(game_seconds_per_frame * 100) * 10)
    yield _draw_image(navigator, surface), FIRST_FRAME_MS
    session.playback.start()
    while session.is_auto_playing or navigator.screen.board.motion.busy:
        navigator.screen.board.motion.advance(game_seconds_per_frame)
        session.tick(game_seconds_per_frame)
        play_board_events(navigator.screen.board, silent_speaker, from_playback=True)
        yield _draw_image(navigator, surface), gif_ms_per_frame
    yield _draw_image(navigator, surface), LAST_FRAME_MS
