"""Cuts what a traced program printed into lines, each at the place that printed it."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import pairwise

from hanoi.programs.recording import Recording, Said


def printed_by(recording: Recording) -> Iterator[Said]:
    """Several calls may share a line, as with `end=" "`. Then each has its own piece of it."""
    if not recording.writes:
        return
    offsets, places = zip(*recording.writes, strict=True)
    begin = offsets[0]
    for line in recording.output[begin:].split(b"\n"):
        end = begin + len(line)
        first_write = bisect_right(offsets, begin) - 1
        later_writes = range(first_write + 1, bisect_left(offsets, end))
        by_another_call = [w for w in later_writes if places[w].call != places[w - 1].call]
        cuts = [begin, *(offsets[write] for write in by_another_call), end]
        for start, stop in pairwise(cuts):
            last_write = max(first_write, bisect_left(offsets, stop) - 1)
            yield Said(recording.output[start:stop].decode(errors="replace"), places[last_write])
        begin = end + 1
