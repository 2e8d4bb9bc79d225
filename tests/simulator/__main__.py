"""Play evenings on every core until the games or the minutes run out. `make simulate` runs this."""

import sys
from collections import Counter
from functools import partial
from itertools import count, islice
from multiprocessing import Pool
from time import monotonic

import click

from tests.simulator import reach
from tests.simulator.runs import collect_seldom, play, shrink


def _report(run):
    click.echo(f"\nSeed {run.seed}: {run.detail}\n\nIts script:\n" + "".join(f"  {move}\n" for move in run.moves))


@click.command()
@click.option("--first", default=0, help="The first seed.")
@click.option("--games", default=200, help="How many to play.")
@click.option("--minutes", type=float, help="Play for this long instead.")
@click.option("--script", type=click.File(), help="Play these moves, with the dice of the first seed.")
@click.option("--whole", is_flag=True, help="Do not shrink a failure.")
@click.option("--past", multiple=True, metavar="WORDS", help="Play on past a known failure, which may hide others.")
def main(first, games, minutes, script, whole, past):
    if script:
        _report(run := play(first, [line.strip() for line in script if line.strip()], past))
        sys.exit(bool(run.what))
    began, reached, outcomes, failures = monotonic(), set(), Counter(), {}
    with Pool(initializer=collect_seldom) as pool:
        for run in pool.imap(partial(play, past=past), islice(count(first), 10**6 if minutes else games)):
            reached |= run.reached
            outcomes[run.what or "Passed"] += 1
            if run.what:
                click.echo(f"Seed {run.seed}: {run.what}", err=True)
                failures.setdefault(run.what, run)
            if minutes and monotonic() - began > 60 * minutes:
                break
    with Pool(initializer=collect_seldom) as pool:
        for run in failures.values() if whole else pool.imap(partial(shrink, past=past), failures.values()):
            _report(run)
    click.echo(f"\n{outcomes.total():,} games in {monotonic() - began:.0f} s")
    for what, number in outcomes.most_common():
        click.echo(f"{number:>7,}  {what}")
    click.echo(f"Never reached: {', '.join(reach.never_reached(reached)) or 'nothing'}")
    for what, why in reach.EXPLAINED.items():
        click.echo(f"Left out: {what}. {why}")
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
