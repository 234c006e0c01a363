"""This module reduces each line of a list of moves to a code of three bytes, for `reader.py`.

A code's first byte is its kind (see `line_codes.py`). A GAP is a line at which one solution may end
and the next begin.

    a move                "Move disk 1 from A to C"   MOVE, a byte for the pegs and one for the disk
    only punctuation      "},"                        IGNORED
    a blank line          ""                          GAP

Those three sorts of line are cached, so that each is parsed only once. The other sorts have text
that is skipped, and the report has to say so:

    a comment             "# by Ann"                  GAP
    a prompt and a move   "How many disks? A -> C"    MOVE, and only the prompt is skipped
    a board or a trace    "A: [3, 2]"                 IGNORED
    a damaged move        "Move disk 1 from A to"     (the whole list is refused)
    plain text            "Solving 3 disks"           GAP
"""

from dataclasses import dataclass

from hanoi.checking.report import DAMAGED_MOVE
from hanoi.checking.text.batches import Batch
from hanoi.checking.text.crashes import CrashDetector
from hanoi.checking.text.line_cache import LineCache
from hanoi.checking.text.line_codes import (
    GAP_CODE,
    IGNORED_CODE,
    MOVE,
    TO_COUNT,
    TO_COUNT_CODE,
    kinds_in,
)
from hanoi.checking.text.line_parser import LineParser
from hanoi.checking.text.other_lines import OtherLineKind
from hanoi.checking.text.skipped import SkippedLines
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
        if all(batch.codes):  # The cache knew every line.
            codes = b"".join(batch.codes)
        else:
            codes = b""
            for number, text, code in batch.lines(self.cache):
                moves_before = moves_before_batch + kinds_in(codes).count(MOVE)
                codes += code or self._encode_line(self.parser.parse(text, number), moves_before)
        self.skipped.count += kinds_in(codes).count(TO_COUNT)  # See `_encode_board_or_trace`.
        return codes

    def _encode_line(self, line: ParsedLine, moves_before: int) -> bytes:
        if self.wording.is_move(line):
            code = MOVE + self.wording.read_move(line)
        elif not line.tokens:  # It is only punctuation, or it is blank.
            code = IGNORED_CODE if line.text.strip() else GAP_CODE
        else:
            return self._encode_other_line(line, moves_before)
        self.cache.add(line.text, code)
        return code

    def _encode_other_line(self, line: ParsedLine, moves_before: int) -> bytes:
        """Encode a line of the second table above."""
        classifier = self.wording.classifier  # With --pattern there is none, as only matches count.
        is_comment = line.text.lstrip().startswith(("# ", "// "))
        if is_comment or not classifier:
            self.skipped.add(line.number)
            return GAP_CODE
        if move := classifier.move_after_prompt(line):
            prompt = line.with_tokens(line.tokens[: -len(move.tokens)])
            self.skipped.add_text(prompt, moves_before)
            return MOVE + self.wording.read_move(move)

        peg_names = self.wording.known_peg_names
        kind = classifier.classify(line, peg_names, follows_a_move=moves_before > 0)
        if kind is OtherLineKind.BOARD_OR_TRACE:
            return self._encode_board_or_trace(line)
        if kind is OtherLineKind.DAMAGED_MOVE and not self._was_cut_off_by_crash(line):
            raise line.refusal(DAMAGED_MOVE)
        self.skipped.add_text(line, moves_before)
        return GAP_CODE

    def _encode_board_or_trace(self, line: ParsedLine) -> bytes:
        """There may be millions of these lines, so they are cached as soon as that is possible.

        It is possible once the report needs no more of their line numbers, but only their count.
        """
        if self.skipped.lists_no_more_lines:
            self.cache.add_board(line.text, TO_COUNT_CODE)
            return TO_COUNT_CODE
        self.skipped.add(line.number)
        return IGNORED_CODE

    def _was_cut_off_by_crash(self, line: ParsedLine) -> bool:
        crash = self.crash_detector.crash
        return crash is not None and crash.line == line.number
