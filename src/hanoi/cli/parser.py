"""Defines the commands of `hanoi` and their flags, and parses the command line.

`tr` translates a help text into the user's language.
"""

import argparse
from collections.abc import Sequence
from typing import NoReturn
from unicodedata import normalize

from hanoi import __version__, resources
from hanoi.cli import flag_values
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, printable
from hanoi.core.rules import RULES
from hanoi.language import catalogue
from hanoi.language.catalogue import tr
from hanoi.play.settings import CODE_LANGUAGES, NAME_LENGTH, PANELS, tidy_name


class _Parser(argparse.ArgumentParser):
    """Raises HanoiError with a short message, where argparse would print the usage and exit."""

    def error(self, message: str) -> NoReturn:
        raise HanoiError(
            Message(
                "{problem}\nTry “{name} --help”.", problem=printable(message, 200), name=self.prog
            )
        )


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    """Return the parsed options, in which `command` is the name of the command.

    If --lang is given, this also sets the language, because help and errors are written in it.
    """
    # argparse translates its own messages with its function `_`, which we replace with ours.
    argparse._ = catalogue.lookup  # type: ignore[attr-defined]
    language, other_arguments = _take_language(arguments)
    if language:
        catalogue.set_language(language)
    if _needs_the_default_command(other_arguments):
        other_arguments.insert(0, "play")
    options = _build_parser().parse_args(other_arguments)
    options.lang = language
    return options


def _take_language(arguments: Sequence[str]) -> tuple[str | None, list[str]]:
    """Return the value of --lang, and all the other arguments."""
    parser = _Parser(prog="hanoi", add_help=False, allow_abbrev=False)
    parser.add_argument("--lang", choices=catalogue.LANGUAGES)
    options, other_arguments = parser.parse_known_args(arguments)
    return options.lang, other_arguments


def _needs_the_default_command(arguments: Sequence[str]) -> bool:
    """Return whether no command is named, as in `hanoi` or `hanoi --disks 5`."""
    if not arguments:
        return True
    return arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")


def _build_parser() -> _Parser:
    parser = _Parser(
        prog="hanoi",
        description=tr("The Tower of Hanoi. With no command, it opens the game."),
        epilog=tr("“hanoi play --help” lists the game's flags, and likewise for each command."),
    )
    parser.add_argument(
        "--version", action="version", version=f"hanoi {__version__}", help=tr("show the version")
    )
    _add_language_flag(parser)
    commands = parser.add_subparsers(title=tr("commands"), metavar="COMMAND", required=True)

    def add_command(name: str, summary: str) -> _Parser:
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        # `n` is the number in `hanoi solve 5`. It is None for the commands that do not take it.
        command.set_defaults(command=name, n=None)
        _add_language_flag(command)
        return command

    _add_play_flags(add_command("play", tr("open the game (the default)")))
    _add_solve_flags(add_command("solve", tr("print a shortest solution")))
    _add_count_flags(add_command("count", tr("print the fewest moves")))
    _add_check_flags(add_command("check", tr("judge a program's list of moves")))
    _add_run_flags(add_command("run", tr("step through your own program in the window")))
    _add_mark_flags(add_command("mark", tr("run programs at several sizes, and judge them")))
    _add_json_flag(add_command("records", tr("print the leaderboard")))
    _add_progress_flags(add_command("progress", tr("print the stars of the Journey")))
    return parser


def _player_name(typed: str) -> str:
    """Return the name for --player. One that `tidy_name` would have to cut short is refused."""
    name = tidy_name(typed)
    if not name or len(normalize("NFC", typed.strip())) > NAME_LENGTH:
        raise argparse.ArgumentTypeError(tr("a name has 1 to {n} characters", n=NAME_LENGTH))
    return name


def _add_language_flag(parser: _Parser) -> None:
    parser.add_argument("--lang", choices=catalogue.LANGUAGES, help=tr("the language"))


def _add_puzzle_flags(parser: _Parser) -> None:
    add = parser.add_argument_group(tr("the puzzle")).add_argument
    add("--disks", type=flag_values.whole_number, metavar="N", help=tr("the number of disks"))
    add("--rules", choices=RULES, help=tr("the rules"))
    add("--scramble", metavar="SEED", help=tr("a random start and goal, the same for each seed"))
    add("--start", metavar="POS", help=tr("a peg, or one peg letter per disk, smallest first"))
    add("--goal", metavar="POS", help=tr("a peg, or one peg letter per disk, smallest first"))


def _add_count_flags(parser: _Parser) -> None:
    parser.add_argument(
        "n", nargs="?", type=flag_values.whole_number, metavar="N", help=tr("the number of disks")
    )
    _add_puzzle_flags(parser)


def _add_solve_flags(parser: _Parser) -> None:
    _add_count_flags(parser)
    add = parser.add_argument
    add(
        "--format",
        choices=("arrow", "text", "json"),
        default="arrow",
        help=tr("how to write a move"),
    )
    add(
        "--at",
        type=flag_values.whole_number,
        metavar="K",
        help=tr("only move K, and the position after it"),
    )


def _add_json_flag(parser: _Parser) -> None:
    parser.add_argument("--json", action="store_true", help=tr("write JSON"))


def _add_progress_flags(parser: _Parser) -> None:
    add = parser.add_argument
    add("files", nargs="*", metavar="PATH", help=tr("Journey files, or a folder or a zip of them"))
    add("--player", type=_player_name, metavar="NAME", help=tr("the player"))
    add_either = parser.add_mutually_exclusive_group().add_argument
    add_either("--save", metavar="FILE.hanoi", help=tr("write the player's Journey file"))
    add_either("--load", metavar="FILE.hanoi", help=tr("bring in a Journey file"))
    _add_json_flag(parser)


def _add_move_format_flags(parser: _Parser) -> None:
    add = parser.add_argument
    example = "'from {from} to {to}'"
    add(
        "--pattern",
        metavar="TEXT",
        help=tr("the wording of one move, such as {text}", text=example),
    )
    add("--pegs", metavar="NAMES", help=tr("the program's names for A, B and C, with commas"))


def _add_check_flags(parser: _Parser) -> None:
    add = parser.add_argument
    add("files", nargs="*", metavar="FILE", help=tr("the lists; standard input if there are none"))
    _add_puzzle_flags(parser)
    _add_move_format_flags(parser)
    add("--optimal", action="store_true", help=tr("fail a list that is not a shortest one"))
    add("--show", action="store_true", help=tr("open the list in the window"))
    _add_json_flag(parser)


def _add_task_flags(parser: _Parser) -> None:
    add = parser.add_argument
    add("--goal", metavar="POS", help=tr("the peg that the tower must end on: B or C"))
    example = "\"solve({n}, 'A', 'B', 'C')\""
    add("--call", metavar="EXPR", help=tr("how to call the function, such as {text}", text=example))
    example = '"Ann\\n{n}"'
    add("--input", metavar="TEXT", help=tr("what to type for it, such as {text}", text=example))


def _add_run_flags(parser: _Parser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help=tr("the program"))
    add("--disks", type=flag_values.whole_number, metavar="N", help=tr("the number of disks"))
    _add_task_flags(parser)
    _add_move_format_flags(parser)
    _add_window_flags(parser)


def _add_mark_flags(parser: _Parser) -> None:
    add = parser.add_argument
    add("files", nargs="+", metavar="PATH", help=tr("programs, or a class in a folder or a zip"))
    add(
        "--sizes",
        type=flag_values.disk_counts,
        default="1-6",
        metavar="1-6",
        help=tr("the numbers of disks to try"),
    )
    _add_task_flags(parser)
    check_names = "prints,reads-size,recursive"
    add(
        "--require",
        metavar="NAMES",
        help=tr("more checks for the score: any of {text}", text=check_names),
    )
    # In this help text, a group is a kind of result, such as "crash".
    add(
        "--scores",
        metavar="NAME=N,...",
        help=tr("scores of groups, and deductions of checks, as in {text}", text="crash=30,rest=0"),
    )
    add(
        "--command",
        dest="command_line",  # `options.command` already holds the word "mark".
        metavar="CMD",
        help=tr("how to run another language, such as {text}", text='"node {file}"'),
    )
    _add_move_format_flags(parser)
    add(
        "--timeout",
        type=flag_values.seconds,
        metavar="SECONDS",
        help=tr("the time limit of one run"),
    )
    _add_json_flag(parser)
    add("--csv", metavar="FILE", help=tr("also write a table for a spreadsheet"))
    add("--gradebook", metavar="FILE.csv", help=tr("make --csv a filled copy of this gradebook"))
    add("--column", metavar="NAME", help=tr("the gradebook's column for the grades"))
    add("--out-of", metavar="N", help=tr("the grade for a score of 100"))
    add("--feedback", metavar="FILE.zip", help=tr("also write a text for each student"))
    add("--show", action="store_true", help=tr("mark the class in the window"))
    _add_window_flags(parser)


def _add_window_flags(parser: _Parser) -> None:
    add = parser.add_argument
    add("--theme", choices=resources.names_in("themes"), help=tr("the colours"))
    add("--size", type=flag_values.window_size, metavar="WxH", help=tr("the window's size"))
    add("--screenshot", metavar="FILE.png", help=tr("write a picture of the window and exit"))


def _add_play_flags(parser: _Parser) -> None:
    _add_puzzle_flags(parser)
    add = parser.add_argument
    add(
        "--player",
        type=_player_name,
        metavar="NAME",
        help=tr("play as that player, who is added if new"),
    )
    add("--level", metavar="3.2", help=tr("open that level of the Journey"))
    add("--daily", action="store_true", help=tr("open today's puzzle"))
    add("--demo", action="store_true", help=tr("start solving at once"))
    add(
        "--at",
        type=flag_values.whole_number,
        metavar="K",
        help=tr("open paused after move K of the solution"),
    )
    add("--speed", type=flag_values.milliseconds, metavar="MS", help=tr("milliseconds a move"))
    add("--panel", choices=(*PANELS, "recursion"), help=tr("the side panel, or the Code screen"))
    add("--code", choices=CODE_LANGUAGES, help=tr("open the Code screen in that language"))
    add("--mute", action="store_true", help=tr("no sound"))
    add("--fullscreen", action="store_true", help=tr("fill the screen"))
    _add_window_flags(parser)
    add("--record", metavar="FILE.gif", help=tr("write the solution as an animation and exit"))
