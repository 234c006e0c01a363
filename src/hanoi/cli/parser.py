"""The commands and their flags."""

import argparse
from collections.abc import Callable, Sequence
from typing import NoReturn

from hanoi import __version__, resources
from hanoi.cli import values
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, quoted
from hanoi.core.rules import RULES
from hanoi.language import catalogue
from hanoi.language.catalogue import tr
from hanoi.play.settings import CODE_LANGUAGES, PANELS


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
    early.add_argument("--lang", choices=catalogue.LANGUAGES)
    chosen, rest = early.parse_known_args(arguments)
    if chosen.lang:
        catalogue.set_language(chosen.lang)
    if not rest or (rest[0].startswith("-") and rest[0] not in ("-h", "--help", "--version")):
        rest.insert(0, "play")
    options = _parser(rest).parse_args(rest)
    options.lang = chosen.lang
    return options


def _parser(arguments: Sequence[str]) -> _Parser:
    """Only a command that the arguments name gets its flags, since adding them all is slow."""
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

    def command(name: str, summary: str, add_flags: Callable[[_Parser], None]) -> None:
        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        sub.set_defaults(command=name, n=None)
        if name in arguments:
            _add_language(sub)
            add_flags(sub)

    command("play", tr("open the game (the default)"), _add_play)
    command("solve", tr("print a shortest solution"), _add_solve)
    command("count", tr("print the fewest moves"), _add_size)
    command("check", tr("judge a program's list of moves"), _add_check)
    command("run", tr("step through your own program in the window"), _add_run)
    command("mark", tr("run programs at several sizes, and judge them"), _add_mark)
    command("records", tr("print the leaderboard"), _add_json)
    command("progress", tr("print the stars of the Journey"), _add_json)
    return parser


def _add_language(parser: _Parser) -> None:
    parser.add_argument("--lang", choices=catalogue.LANGUAGES, help=tr("the language"))


def _add_puzzle(parser: _Parser) -> None:
    add = parser.add_argument_group(tr("the puzzle")).add_argument
    add("--disks", type=values.whole_number, metavar="N", help=tr("the number of disks"))
    add("--rules", choices=RULES, help=tr("the rules"))
    add("--scramble", metavar="SEED", help=tr("a random start and goal, the same for each seed"))
    add("--start", metavar="POS", help=tr("a peg, or one peg letter per disk, smallest first"))
    add("--goal", metavar="POS", help=tr("a peg, or one peg letter per disk, smallest first"))


def _add_size(parser: _Parser) -> None:
    parser.add_argument(
        "n", nargs="?", type=values.whole_number, metavar="N", help=tr("the number of disks")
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
    add(
        "--at",
        type=values.whole_number,
        metavar="K",
        help=tr("only move K, and the position after it"),
    )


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


def _add_task(parser: _Parser) -> None:
    add = parser.add_argument
    add("--goal", metavar="POS", help=tr("the peg that the tower must end on: B or C"))
    example = "\"solve({n}, 'A', 'B', 'C')\""
    add("--call", metavar="EXPR", help=tr("how to call the function, such as {text}", text=example))
    example = '"Ann\\n{n}"'
    add("--input", metavar="TEXT", help=tr("what to type for it, such as {text}", text=example))


def _add_run(parser: _Parser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help=tr("the program"))
    add("--disks", type=values.whole_number, metavar="N", help=tr("the number of disks"))
    _add_task(parser)
    _add_wording(parser)
    _add_looks(parser)


def _add_mark(parser: _Parser) -> None:
    add = parser.add_argument
    add("files", nargs="+", metavar="PATH", help=tr("programs, or a class in a folder or a zip"))
    add(
        "--sizes",
        type=values.sizes,
        default="1-6",
        metavar="1-6",
        help=tr("the numbers of disks to try"),
    )
    _add_task(parser)
    names = "prints,reads-size,recursive"
    add(
        "--require",
        metavar="NAMES",
        help=tr("more checks for the score: any of {text}", text=names),
    )
    add(
        "--command",
        dest="command_line",
        metavar="CMD",
        help=tr("how to run another language, such as {text}", text='"node {file}"'),
    )
    _add_wording(parser)
    add(
        "--timeout",
        type=values.seconds,
        metavar="SECONDS",
        help=tr("the time limit of one run"),
    )
    _add_json(parser)
    add("--csv", metavar="FILE", help=tr("also write a table for a spreadsheet"))
    add("--feedback", metavar="FILE.zip", help=tr("also write a text for each student"))
    add("--show", action="store_true", help=tr("mark the class in the window"))
    _add_looks(parser)


def _add_looks(parser: _Parser) -> None:
    add = parser.add_argument
    add("--theme", choices=resources.names_in("themes"), help=tr("the colours"))
    add("--size", type=values.window_size, metavar="WxH", help=tr("the window's size"))
    add("--screenshot", metavar="FILE.png", help=tr("write a picture of the window and exit"))


def _add_play(parser: _Parser) -> None:
    _add_puzzle(parser)
    add = parser.add_argument
    add("--level", metavar="3.2", help=tr("open that level of the Journey"))
    add("--daily", action="store_true", help=tr("open today's puzzle"))
    add("--demo", action="store_true", help=tr("start solving at once"))
    add(
        "--at",
        type=values.whole_number,
        metavar="K",
        help=tr("open paused after move K of the solution"),
    )
    add("--speed", type=values.milliseconds, metavar="MS", help=tr("milliseconds a move"))
    add("--panel", choices=(*PANELS, "recursion"), help=tr("the side panel, or the Code screen"))
    add("--code", choices=CODE_LANGUAGES, help=tr("open the Code screen in that language"))
    add("--mute", action="store_true", help=tr("no sound"))
    add("--fullscreen", action="store_true", help=tr("fill the screen"))
    _add_looks(parser)
    add("--record", metavar="FILE.gif", help=tr("write the solution as an animation and exit"))
