"""Adds puzzles to ghana_ludo/puzzles/mined.jsonl until each theme has its share, and gives
the new ones their days."""

import json
import time
from collections import Counter
from pathlib import Path

import click

from ghana_ludo.puzzles.mined import FILE, Theme, read_puzzles
from ghana_ludo.puzzles.schedule import read_schedule
from mining.candidates import candidate
from mining.rollouts import proven
from mining.scheduling import extended, write_schedule

WANTED: dict[Theme, int] = {"kick": 190, "block": 100, "decline": 120, "spare": 8}
DAY_SECONDS = 24 * 3600


@click.command(help=__doc__)
@click.option("--file", type=Path, default=FILE, help="Resumes after the last puzzle in it.")
@click.option("--theme", "themes", type=click.Choice(list(WANTED)), multiple=True)
def main(file: Path, themes: tuple[Theme, ...]) -> None:
    file.touch()
    puzzles = read_puzzles(file)
    seen = {(it.position, it.face) for it in puzzles}
    for theme in themes or WANTED:
        sources = [it.source for it in puzzles if it.theme == theme]
        source, tally = max(sources, default=-1), Counter(kept=len(sources))
        while tally["kept"] < WANTED[theme]:
            source += 1
            found = candidate(theme, source)
            if found is None or (found.position, found.face) in seen:
                continue
            seen.add((found.position, found.face))
            puzzle = proven(found)
            tally["kept" if puzzle else "refused"] += 1
            if puzzle:
                with file.open("a") as lines:
                    print(json.dumps(puzzle._asdict()), file=lines)
            click.echo(f"{theme}, game {source}: {dict(tally)}, {time.process_time():.0f} s")
    if file.resolve() == FILE.resolve():
        today = int(time.time() // DAY_SECONDS)
        write_schedule(extended(read_schedule(), len(read_puzzles()), today))


if __name__ == "__main__":
    main()
