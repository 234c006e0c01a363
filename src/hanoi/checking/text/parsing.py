"""This module turns the text of one line into a `ParsedLine`, which holds the line's tokens.

    "12:00:01 Move A -> C  [3, 2] [] [1]"  gives the tokens  move a → c

`respelling.py` tidies the text, which here removes the time, and `tokenizer.py` cuts it up. This
module joins those steps, and drops a board (the disks on each peg) that is printed after a move.
"""

import re
from functools import lru_cache

from hanoi.checking.text.given_pegs import GivenPegNames
from hanoi.checking.text.respelling import respell
from hanoi.checking.text.tokenizer import tokenize
from hanoi.checking.text.tokens import FINAL_COLON, LONGEST_MOVE, ParsedLine, Token
from hanoi.checking.text.vocabulary import VALUE_KINDS, TokenKind

# This matches a board, which is the disks of three or four pegs, at the end of a line.
_BOARD = re.compile(
    r"""
    (?:
        # A: [3, 2]  B: []  C: [1]
        (?: [\s,|;]{0,9} ['"]? \w{1,9} ['"]? \s? [:=]? \s{0,9} \[ [\d, ]* \] ){3,4}
        # [3, 2] [] [1]
      | (?: [\s,|;]{0,9} \[ [\d, ]* \] ){3,4}
    )
    [\s\])}]* $  # Only closing brackets may follow.
    """,
    re.VERBOSE,
)
# This matches the disks of one peg, such as "[3, 2]" or "[]".
STACK = re.compile(r"\[[\d, ]*\]")
_FEWEST_PEGS = 3
# A line such as "Move 3 disks from A to C" is a title and not a move, as the plural "disks" shows.
# This matches other ways to speak of several disks. "(?!1\D)" excludes the number 1.
_SEVERAL_DISKS = re.compile(
    r"""
    # English: "the tower from A"
      (?i: \btower \s+ from\b )

    # Chinese: "3个盘子" (3 disks)
    | (?<![第\d]) (?<!第[ ])                       # But "第3个" means "the third".
      (?!1\D) \d+ \s* 个

    # Vietnamese and Russian: "Chuyển 3 đĩa" (move 3 disks)
    | (?<=[^\W\d][ ])                              # A word comes before the number.
      (?<!(?i:bước|buoc)[ ])                       # But "Bước 3" means "step 3".
      (?!1\D) \d+ [ ] (?:đĩa|dia|диска|кольца) \b
      (?! \D{0,5} \d )                             # But "3 đĩa 2" is step 3, with disk 2.
    """,
    re.VERBOSE,
)


def parse(text: str, given_pegs: GivenPegNames | None = None) -> ParsedLine:
    """Return the parsed line, with the line number 0. `given_pegs` has any names from --pegs."""
    if len(text) > LONGEST_MOVE:
        return ParsedLine(number=0, text=text[:LONGEST_MOVE]).with_tokens(
            [Token(TokenKind.OVERLONG)]
        )
    return _parse_short_line(text, given_pegs)


# A line is parsed several times: to split it, to learn how moves are written, and to read its move.
@lru_cache(maxsize=1024)
def _parse_short_line(text: str, given_pegs: GivenPegNames | None) -> ParsedLine:
    respelled = respell(text, given_pegs)
    tokens = _move_before_board(respelled) or _all_tokens(respelled)
    if tokens and respelled.endswith(":"):
        tokens.append(FINAL_COLON)
    return ParsedLine(number=0, text=text).with_tokens(tokens)


def is_move_with_board(text: str, given_pegs: GivenPegNames | None) -> bool:
    """Return whether the line is like "A -> C  [3, 2] [] [1]"."""
    return len(text) <= LONGEST_MOVE and _move_before_board(respell(text, given_pegs)) is not None


def _move_before_board(text: str) -> list[Token] | None:
    """Return the tokens of "A -> C" in "A -> C  [3, 2] [] [1]", or None for any other line."""
    if text.count("[") < _FEWEST_PEGS:  # This spares most lines the slow search.
        return None
    board = _BOARD.search(text)
    if not board:
        return None
    disks = re.findall(r"[1-9]\d*", " ".join(STACK.findall(board[0])))
    # A board has each disk only once. If a number repeats, as in "[1, 3] [1, 2] [3, 2]", the
    # brackets hold moves.
    if len(set(disks)) < len(disks):
        return None
    tokens = _all_tokens(text[: board.start()])
    has_to_or_arrow = any(token.kind is TokenKind.TO for token in tokens)
    if not has_to_or_arrow:
        return None
    ends_with_a_peg = tokens[-1].kind in VALUE_KINDS  # These are numbers, letters and names.
    return tokens if ends_with_a_peg else None


def _all_tokens(text: str) -> list[Token]:
    """Return the text's tokens. If it speaks of several disks, add one that makes it a title."""
    tokens = tokenize(text)
    if _SEVERAL_DISKS.search(text):
        tokens.append(Token(TokenKind.TITLE, "disks"))
    return tokens
