"""Many runs from one state, counted as they come in."""

from collections import Counter, deque
from collections.abc import Iterator

from engine.dice import Cup
from engine.errors import AgainstRules, NotUnderstood
from engine.forecast.odds import Chance, Days, Forecast
from engine.forecast.sailing import Run, sail
from engine.model.campaign import Campaign
from engine.model.plain import Plain, from_plain
from engine.rules.core.steps import looking_at
from engine.rules.ship.flight import limited
from engine.words import listed

DEFAULT_RUNS = 1000
MOST_RUNS = 100_000
FIRST_BATCH, BATCH = 5, 20  # runs before the first estimate, and between the others


def check_request(state: Plain, runs: int) -> None:
    if not 1 <= runs <= MOST_RUNS:
        raise NotUnderstood(f"A forecast takes 1 to {MOST_RUNS:,} runs, not {runs:,}.")
    if not state["voyage"]:
        raise NotUnderstood("There is no voyage to forecast. Plan one with: voyage DAYS")


def _notes(campaign: Campaign, guessed: set[str]) -> tuple[str, ...]:
    voyage, notes = looking_at(campaign).voyage, []
    if guessed:
        notes.append(f"Rolled at +0, for want of a modifier: {listed(sorted(guessed))}.")
    if campaign.fight:
        notes.append("The fight is taken to end now, with no more harm done.")
    if voyage.lost:
        notes.append("She is lost already, and does not find her bearings.")
    if limited(campaign, campaign.ships[voyage.ship]):
        notes.append("She makes no stop to recharge.")
    return tuple(notes)


def _count(campaign: Campaign, tally: Counter[Run], guessed: set[str]) -> Forecast:
    voyage, runs = looking_at(campaign).voyage, tally.total()

    def chance(among: Iterator[Run]) -> Chance:
        return Chance(sum(tally[run] for run in among), runs)

    def by_day(among: Iterator[Run]) -> Days:
        days: Days = {}
        for run in sorted(among, key=lambda run: run.day):
            days[run.day] = days.get(run.day, 0) + tally[run]
        return days

    return Forecast(
        runs=runs,
        ship=campaign.ships[voyage.ship].name,
        days=voyage.days,
        already_lost=voyage.lost,
        lost=chance(run for run in tally if run.lost),
        runs_dry=chance(run for run in tally if run.end == "dry"),
        wrecked=chance(run for run in tally if run.end == "wrecked"),
        exhaustion=chance(run for run in tally if run.exhausted),
        on_course=by_day(run for run in tally if run.end == "arrived" and not run.lost),
        astray=by_day(run for run in tally if run.end == "arrived" and run.lost),
        stopped=by_day(run for run in tally if run.end != "arrived"),
        notes=_notes(campaign, guessed),
    )


def estimates(state: Plain, runs: int = DEFAULT_RUNS) -> Iterator[Forecast]:
    """The forecast so far, after each batch of runs. The last has them all."""
    check_request(state, runs)
    campaign, tally, guessed = from_plain(state, Campaign), Counter[Run](), set[str]()
    # Only the point that the voyage has reached seeds the dice, so a change that buys nothing moves no figure.
    seed = f"forecast:{state['voyage']['started']}:{state['voyage']['legs_done']}"
    for run in range(1, runs + 1):
        try:
            tally[sail(from_plain(state, Campaign), Cup(f"{seed}:{run}"), guessed)] += 1
        except AgainstRules as objection:
            raise NotUnderstood(f"There is no forecast while she cannot sail on. {objection}") from objection
        if run in (FIRST_BATCH, runs) or not run % BATCH:
            yield _count(campaign, tally, guessed)


def forecast(state: Plain, runs: int = DEFAULT_RUNS) -> Forecast:
    return deque(estimates(state, runs), maxlen=1)[0]
