"""`hanoi count`."""

from argparse import Namespace

from hanoi.cli.flags import flags_from
from hanoi.core import count
from hanoi.core.puzzle import MAX_COUNTED_DISKS


def run(options: Namespace) -> int:
    print(count(flags_from(options).puzzle(MAX_COUNTED_DISKS)))
    return 0
