"""This module reduces each line of a list of moves to a code of three bytes, for `reader.py`.

A code's first byte is its kind, such as MOVE or GAP. `line_codes.py` defines both.

    a move                "Move disk 1 from A to C"   MOVE, a byte for the pegs and one for the disk
    only punctuation      "},"                        IGNORED_CODE
    a blank line          ""                          GAP_CODE
    a comment             "# by Ann"                  GAP_CODE
    a prompt and a move   "How many disks? A -> C"    MOVE, as above
    a damaged move        "Move disk 1 from A to"     (the whole list is refused)
    a board or a trace    "A: [3, 2]"                 IGNORED_CODE, or later CACHED_SKIP_CODE
    a title               "Solving 3 disks"           GAP_CODE

A gap is a place at which one solution may end and the next begin. Moves, punctuation and blank
lines are cached, so that each is parsed only once. Other text is parsed every time, so that the
report can list it as skipped. But there may be millions of boards, so once that list is full they
are cached too, as CACHED_SKIP_CODE, and are only counted.
"""

from dataclasses import dataclass

from hanoi.checking.text.batches import Batch
from hanoi.checking.text.crashes import CrashDetector
from hanoi.checking.text.line_cache import LineCache
from hanoi.checking.text.line_codes import (
    CACHED_SKIP,
    CACHED_SKIP_CODE,
    GAP_CODE,
    IGNORED_CODE,
    MOVE,
    kinds_in,
)
from hanoi.checking.text.line_parser import LineParser
from hanoi.checking.text.other_lines import OtherLineKind
from hanoi.checking.text.skipped import DAMAGED_MOVE, SkippedLines
from hanoi.checking.text.tokens import ParsedLine
from hanoi.checking.text.wording import Wording


@dataclass(frozen=True)
class LineEncoder:
    """This class encodes the lines of one list, and adds to `cache` and `skipped` as it goes."""

    parser: LineParser  # This cuts a line into tokens.
    wording: Wording  # This knows how the list writes a move.
    cache: LineCache
    crash_detector: CrashDetector
    skipped: SkippedLines

    def encode(self, batch: Batch, moves_before_batch: int) -> bytes:
        """Return the codes of the batch's lines, joined together. Raises Unreadable."""
        codes = self._codes_of(batch, moves_before_batch)
        self.skipped.add_unlisted(kinds_in(codes).count(CACHED_SKIP))
        return codes

    def _codes_of(self, batch: Batch, moves_before_batch: int) -> bytes:
        if all(batch.codes):  # The cache knew every line.
            return b"".join(batch.codes)
        codes = b""
        for number, text, code in batch.lines(self.cache):
            if not code:
                moves_before = moves_before_batch + kinds_in(codes).count(MOVE)
                code = self._encode_new_line(self.parser.parse(text, number), moves_before)
            codes += code
        return codes

    def _encode_new_line(self, line: ParsedLine, moves_before: int) -> bytes:
        is_move = self.wording.is_move(line)
        if line.tokens and not is_move:
            return self._skip(line, moves_before)
        if is_move:
            code = MOVE + self.wording.read_move(line)
        elif line.text.strip():  # It has text but no tokens, so it is only punctuation.
            code = IGNORED_CODE
        else:
            code = GAP_CODE
        self.cache.add(line.text, code, is_move=is_move)
        return code

    def _skip(self, line: ParsedLine, moves_before: int) -> bytes:
        """Return the code of a line of other text, and either list it as skipped or cache it."""
        code = self._encode_other_text(line, moves_before)
        is_board_or_trace = code == IGNORED_CODE
        if is_board_or_trace and self.skipped.is_list_full:
            self.cache.add_ignoring_numbers(line.text, CACHED_SKIP_CODE)
            return CACHED_SKIP_CODE
        self.skipped.add(line.number)
        return code

    def _encode_other_text(self, line: ParsedLine, moves_before: int) -> bytes:
        """Encode a comment, a prompt, a board, a trace or a title."""
        classifier = self.wording.classifier
        is_comment = line.text.lstrip().startswith(("# ", "// "))
        if is_comment or not classifier:  # With --pattern there is no classifier.
            return GAP_CODE
        if move := classifier.move_after_prompt(line):
            prompt = line.with_tokens(line.tokens[: -len(move.tokens)])
            # A prompt is kept with the titles, because it too may show where a solution begins.
            self.skipped.add_title(prompt, moves_before)
            return MOVE + self.wording.read_move(move)

        peg_names = self.wording.known_peg_names
        kind = classifier.classify(line, peg_names, follows_a_move=moves_before > 0)
        if kind is OtherLineKind.DAMAGED_MOVE and not self._was_cut_off_by_crash(line):
            raise line.refusal(DAMAGED_MOVE)
        if kind is OtherLineKind.BOARD_OR_TRACE:  # "A: [3, 2]" or "hanoi(2, A, C, B)"
            return IGNORED_CODE
        self.skipped.add_title(line, moves_before)
        return GAP_CODE

    def _was_cut_off_by_crash(self, line: ParsedLine) -> bool:
        crash = self.crash_detector.crash
        return crash is not None and crash.line == line.number
