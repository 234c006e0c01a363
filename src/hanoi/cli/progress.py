"""`hanoi progress`."""

import json
from argparse import Namespace

from hanoi.cli.reading import read_users_data
from hanoi.journey.course import LEVELS
from hanoi.journey.levels import CHAPTERS
from hanoi.language.catalogue import say, tr
from hanoi.play import daily
from hanoi.play.stars import MOST_STARS
from hanoi.store.progress import progress_of, read_rows


def run(options: Namespace) -> int:
    progress = progress_of(read_users_data(read_rows))
    if options.json:
        days = [day.isoformat() for day in sorted(progress.days_solved)]
        levels = {level.id: earned for level in LEVELS if (earned := progress.stars_of(level))}
        print(json.dumps({"levels": levels, "daily": days}))
        return 0
    for chapter in CHAPTERS:
        stars = (
            ("*" * progress.stars_of(level)).ljust(MOST_STARS, ".") for level in chapter.levels
        )
        print(f"{chapter.number}  {' '.join(stars)}  {say(chapter.title)}")
    earned, most = progress.stars_and_most(LEVELS)
    print(tr("{n} of {most} stars.", n=earned, most=most))
    in_a_row = progress.days_in_a_row(daily.today())
    print(
        tr(
            "Daily puzzles solved: {n}. Days in a row: {run}.",
            n=len(progress.days_solved),
            run=in_a_row,
        )
    )
    return 0
