"""This module turns the text of one line into a `ParsedLine`, which holds the line's tokens.

    "12:00:01 Move A -> C  [3, 2] [] [1]"  gives the tokens  move a → c

1. `respelling.py` tidies the text, which here removes the time.
2. If a board (the disks on each peg) is printed after a move, it is dropped.
3. `tokenizer.py` cuts the rest into tokens.
4. A token of the kind TITLE is added if the line speaks of several disks, or ends in a colon. Both
   suggest that the line is a title or a prompt, and not a move.
"""

import re
from functools import lru_cache

from hanoi.checking.text.given_pegs import GivenPegNames
from hanoi.checking.text.respelling import respell
from hanoi.checking.text.tokenizer import tokenize
from hanoi.checking.text.tokens import FINAL_COLON, LONGEST_MOVE_LINE, ParsedLine, Token
from hanoi.checking.text.vocabulary import VALUE_KINDS, TokenKind

# This matches the disks of one peg, such as "[3, 2]" or "[]".
STACK = re.compile(r"\[[\d, ]*\]")
# The limits of 9 characters keep a search quick, even in a long run of spaces or letters.
_GAP = r"[\s,|;]{0,9}"
_PEG_LABEL = r"""['"]?\w{1,9}['"]?\s?[:=]?\s{0,9}"""  # This matches `A: ` or `"left"=`.
# This matches a board, which is the disks of three or four pegs, at the end of a line.
_BOARD = re.compile(
    rf"""
    (?: (?: {_GAP} {_PEG_LABEL} {STACK.pattern} ){{3,4}}  # A: [3, 2]  B: []  C: [1]
      | (?: {_GAP} {STACK.pattern} ){{3,4}}               # [3, 2] [] [1]
    )
    [\s\])}}]* $                                          # Only closing brackets may follow.
    """,
    re.VERBOSE,
)
_FEWEST_PEGS = 3

# The word "disks" is a TITLE token already. These patterns find the same meaning with no plural.
_WHOLE_TOWER = r"(?i:\btower\s+from\b)"  # "Move the tower from A to C"
_SEVERAL = r"(?!1\D)\d+"  # This matches a number other than 1.
_CHINESE_COUNT = rf"""
    (?<![第\d]) (?<!第[ ])       # Not after "第", since "第3个" means "the third".
    {_SEVERAL} \s* 个            # "3个盘子" (3 disks)
"""
_VIETNAMESE_OR_RUSSIAN_COUNT = rf"""
    (?<=[^\W\d][ ])              # A word comes first,
    (?<!(?i:bước|buoc)[ ])       # but not "bước", since "bước 3" means "step 3".
    {_SEVERAL} [ ] (?:đĩa|dia|диска|кольца) \b  # "Chuyển 3 đĩa", "Перенести 3 диска" (move 3 disks)
    (?! \D{{0,5}} \d )           # No number follows, since "3 đĩa 2" is step 3, with disk 2.
"""
_SEVERAL_DISKS = re.compile(
    f"{_WHOLE_TOWER} | {_CHINESE_COUNT} | {_VIETNAMESE_OR_RUSSIAN_COUNT}", re.VERBOSE
)


def parse(text: str, given_pegs: GivenPegNames | None = None) -> ParsedLine:
    """Return the parsed line. Its number is left at 0, for a caller that knows it to fill in.

    `given_pegs` has any names that the user gave with --pegs.
    """
    if len(text) > LONGEST_MOVE_LINE:
        shortened = ParsedLine(number=0, text=text[:LONGEST_MOVE_LINE])
        return shortened.with_tokens([Token(TokenKind.OVERLONG)])
    return _parse_short_line(text, given_pegs)


# A line is parsed several times: to split it, to learn how moves are written, and to read its move.
@lru_cache(maxsize=1024)
def _parse_short_line(text: str, given_pegs: GivenPegNames | None) -> ParsedLine:
    respelled = respell(text, given_pegs)
    tokens = _move_before_board(respelled) or _tokens_with_title_mark(respelled)
    if tokens and respelled.endswith(":"):
        tokens.append(FINAL_COLON)
    return ParsedLine(number=0, text=text).with_tokens(tokens)


def is_move_with_board(text: str, given_pegs: GivenPegNames | None) -> bool:
    """Return whether the line is like "A -> C  [3, 2] [] [1]"."""
    return (
        len(text) <= LONGEST_MOVE_LINE and _move_before_board(respell(text, given_pegs)) is not None
    )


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
    tokens = _tokens_with_title_mark(text[: board.start()])
    has_to_or_arrow = any(token.kind is TokenKind.TO for token in tokens)
    if not has_to_or_arrow:
        return None
    ends_with_a_peg = tokens[-1].kind in VALUE_KINDS  # These are numbers, letters and names.
    return tokens if ends_with_a_peg else None


def _tokens_with_title_mark(text: str) -> list[Token]:
    """Return the text's tokens. If it speaks of several disks, add one that makes it a title."""
    tokens = tokenize(text)
    if _SEVERAL_DISKS.search(text):
        tokens.append(Token(TokenKind.TITLE, "disks"))
    return tokens
