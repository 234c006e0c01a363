"""Turns a `--pattern`, such as "{to} gets {disk} of {from}", into a regular expression."""

import re

from hanoi.checking.text.alphabets import chinese_among
from hanoi.checking.text.given_pegs import GivenPegNames
from hanoi.checking.text.tokens import clean
from hanoi.checking.text.vocabulary import KNOWN_PEG_NAMES
from hanoi.core.errors import PuzzleError
from hanoi.core.message import Message, printable

_FIELD = re.compile(r"(\{(?:from|to|disk)\})")  # This matches "{from}", "{to}" and "{disk}".
_CJK = r"\u2e80-\ud7af"  # Chinese, Japanese and Korean letters, where a name may touch other words
_LETTER = rf"[^\W\d_{_CJK}]"  # This matches a letter of any script that has spaces.
_WORD = rf"{_LETTER}{{1,40}}\d{{0,9}}"  # This matches "left" or "t1".
_NUMBER = r"\d{1,9}"
# A peg's name is a known Chinese word, any other word, a number, or else a single character.
_ANY_NAME = "|".join([*chinese_among(KNOWN_PEG_NAMES), _WORD, _NUMBER, r"\w"])


def compile_pattern(pattern: str, given_pegs: GivenPegNames | None) -> re.Pattern[str]:
    """Return the pattern as a regular expression, with the groups source, target and disk.

    Raises PuzzleError unless the pattern has one {from}, one {to} and at most one {disk}.
    """
    _check_fields(pattern)
    peg = f"{given_pegs.any_name.pattern}|{_ANY_NAME}" if given_pegs else _ANY_NAME
    group_of_field = {
        "{from}": f"(?P<source>{peg})",
        "{to}": f"(?P<target>{peg})",
        "{disk}": f"(?P<disk>-?{_NUMBER}|{_ANY_NAME})",
    }
    parts = _FIELD.split(clean(pattern))  # "{from} to {to}" has the parts "{from}", " to ", "{to}".
    return re.compile("".join(group_of_field.get(part) or _literal(part) for part in parts))


def _check_fields(pattern: str) -> None:
    fields = sorted(_FIELD.findall(clean(pattern)))
    if fields not in (["{from}", "{to}"], ["{disk}", "{from}", "{to}"]):
        raise PuzzleError(
            Message(
                "--pattern needs {source} and {target} once each, and may have {disk}: "
                "“{text}” does not",
                source="{from}",
                target="{to}",
                disk="{disk}",
                text=printable(pattern),
            )
        )


def _literal(text: str) -> str:
    """Return a regular expression that matches the text, ignoring case and the width of spaces."""
    words = [re.escape(word) for word in re.split(r"\s+", text)]
    return "(?i:{})".format(r"\s{1,40}".join(words))
