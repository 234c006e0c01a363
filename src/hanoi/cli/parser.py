"""The commands and their flags."""

import argparse
import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NoReturn

from hanoi import __version__, resources
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, quoted
from hanoi.core.rules import RULES
from hanoi.language import catalogue
from hanoi.language.catalogue import tr
from hanoi.play.settings import MAX_WINDOW, MIN_WINDOW, PANELS


class _Parser(argparse.ArgumentParser):
    """Raises HanoiError with a short message, where argparse would print the usage and exit."""

    def error(self, message: str) -> NoReturn:
        raise HanoiError(
            Message("{problem}\nTry “{name} --help”.", problem=quoted(message, 200), name=self.prog)
        )


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    """The options, with the command's name as `command`. Sets the language if one is given."""
    # The language comes first, since help and errors are written in it.
    argparse._ = catalogue.lookup  # type: ignore[attr-defined]  # argparse's own gettext hook
    early = _Parser(prog="hanoi", add_help=False, allow_abbrev=False)
    early.add_argument("--lang", choices=catalogue.languages())
    chosen, rest = early.parse_known_args(arguments)
    if chosen.lang:
        catalogue.set_language(chosen.lang)
    if not rest or (rest[0].startswith("-") and rest[0] not in ("-h", "--help", "--version")):
        rest.insert(0, "play")
    options = _parser().parse_args(rest)
    options.lang = chosen.lang
    return options


def _parser() -> _Parser:
    parser = _Parser(
        prog="hanoi",
        description=tr("The Tower of Hanoi. With no command, it opens the game."),
        epilog=tr("“hanoi play --help” lists the game's flags, and likewise for each command."),
    )
    parser.add_argument(
        "--version", action="version", version=f"hanoi {__version__}", help=tr("show the version")
    )
    _add_language(parser)
    commands = parser.add_subparsers(title=tr("commands"), metavar="COMMAND", required=True)

    def command(name: str, summary: str) -> _Parser:
        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        sub.set_defaults(command=name, n=None)
        _add_language(sub)
        return sub

    _add_play(command("play", tr("open the game (the default)")))
    _add_solve(command("solve", tr("print a shortest solution")))
    _add_size(command("count", tr("print the fewest moves")))
    _add_check(command("check", tr("judge a program's list of moves")))
    _add_json(command("records", tr("print the leaderboard")))
    _add_json(command("progress", tr("print the stars of the Journey")))
    return parser


def _add_language(parser: _Parser) -> None:
    parser.add_argument("--lang", choices=catalogue.languages(), help=tr("the language"))


def _add_puzzle(parser: _Parser) -> None:
    add = parser.add_argument_group(tr("the puzzle")).add_argument
    add("--disks", type=_whole_number, metavar="N", help=tr("the number of disks"))
    add("--rules", choices=RULES, help=tr("the rules"))
    add("--scramble", metavar="SEED", help=tr("a random start and goal, the same for each seed"))
    add("--start", metavar="POS", help=tr("a peg, or one peg letter per disk, smallest first"))
    add("--goal", metavar="POS", help=tr("a peg, or one peg letter per disk, smallest first"))


def _add_size(parser: _Parser) -> None:
    parser.add_argument(
        "n", nargs="?", type=_whole_number, metavar="N", help=tr("the number of disks")
    )
    _add_puzzle(parser)


def _add_solve(parser: _Parser) -> None:
    _add_size(parser)
    add = parser.add_argument
    add(
        "--format",
        choices=("arrow", "text", "json"),
        default="arrow",
        help=tr("how to write a move"),
    )
    add("--at", type=_whole_number, metavar="K", help=tr("only move K, and the position after it"))


def _add_json(parser: _Parser) -> None:
    parser.add_argument("--json", action="store_true", help=tr("write JSON"))


def _add_wording(parser: _Parser) -> None:
    add = parser.add_argument
    example = "'from {from} to {to}'"
    add(
        "--pattern",
        metavar="TEXT",
        help=tr("the wording of one move, such as {text}", text=example),
    )
    add("--pegs", metavar="NAMES", help=tr("the program's names for A, B and C, with commas"))


def _add_check(parser: _Parser) -> None:
    add = parser.add_argument
    add("files", nargs="*", metavar="FILE", help=tr("the lists; standard input if there are none"))
    _add_puzzle(parser)
    _add_wording(parser)
    add("--optimal", action="store_true", help=tr("fail a list that is not a shortest one"))
    add("--show", action="store_true", help=tr("open the list in the window"))
    _add_json(parser)


def _add_play(parser: _Parser) -> None:
    _add_puzzle(parser)
    add = parser.add_argument
    add("--level", metavar="3.2", help=tr("open that level of the Journey"))
    add("--daily", action="store_true", help=tr("open today's puzzle"))
    add("--demo", action="store_true", help=tr("start solving at once"))
    add(
        "--at", type=_whole_number, metavar="K", help=tr("open paused after move K of the solution")
    )
    add("--speed", type=_milliseconds, metavar="MS", help=tr("milliseconds a move"))
    add("--panel", choices=(*PANELS, "recursion"), help=tr("the side panel, or the Code screen"))
    add("--theme", choices=resources.names_in("themes"), help=tr("the colours"))
    add("--mute", action="store_true", help=tr("no sound"))
    add("--size", type=_window_size, metavar="WxH", help=tr("the window's size"))
    add("--fullscreen", action="store_true", help=tr("fill the screen"))
    add("--screenshot", metavar="FILE.png", help=tr("write a picture of the window and exit"))


def _whole_number(text: str) -> int:
    if not re.fullmatch(r"-?(\d{1,400}|\d{1,3}(,\d{3}){1,99})", text):
        raise argparse.ArgumentTypeError(tr("“{text}” is not a whole number", text=quoted(text)))
    return int(text.replace(",", ""))


def _milliseconds(text: str) -> Fraction:
    if not re.fullmatch(r"\d{0,9}\.?\d{1,40}(e-?\d\d?)?", text):
        raise argparse.ArgumentTypeError(
            tr("“{text}” is not a number of milliseconds", text=quoted(text))
        )
    return Fraction(text)


def _window_size(text: str) -> tuple[int, int]:
    if match := re.fullmatch(r"(\d{1,5})[xX×](\d{1,5})", text):
        width, height = int(match[1]), int(match[2])
        if MIN_WINDOW[0] <= width <= MAX_WINDOW[0] and MIN_WINDOW[1] <= height <= MAX_WINDOW[1]:
            return width, height
    low, high = ("{}x{}".format(*size) for size in (MIN_WINDOW, MAX_WINDOW))
    raise argparse.ArgumentTypeError(
        tr("“{text}” is not a size from {low} to {high}", text=quoted(text), low=low, high=high)
    )
