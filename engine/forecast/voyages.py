"""The odds for the rest of a voyage."""

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

from attrs import field, frozen

from engine.dice import Cup
from engine.errors import AgainstRules, NotUnderstood
from engine.forecast.odds import Chance, Counts, Ending, counts, figures_as_json, spread, times
from engine.forecast.running import DEFAULT_RUNS
from engine.forecast.sailing import VoyageRun, sail
from engine.model.campaign import Campaign
from engine.model.plain import Plain
from engine.model.soundness import campaign_from
from engine.rules.books.rations import provisions_last
from engine.rules.core.roster import party_ships
from engine.rules.core.steps import looking_at
from engine.rules.ship.flight import limited
from engine.rules.ship.flooding import leaking
from engine.words import counted, listed


def _arrival(days: Counts) -> str:
    if not (usual := spread(days)):
        return "no arrival"
    later = f", 9 in 10 by {usual.nine_in_ten}" if usual.nine_in_ten > usual.median else ""
    return f"arrives day {usual.median}{later}"


@frozen
class VoyageForecast:
    unit: ClassVar[str] = "day"
    without: ClassVar[None] = None

    runs: int
    ship: str
    days: int  # the voyage's length as it stands
    already_lost: bool  # then `lost` is the chance of getting lost again, and `on_course` is without that
    counts_flight: bool  # or else she cannot run dry
    lost: Chance
    runs_dry: Chance
    recharges: Chance
    wrecked: Chance
    exhaustion: Chance
    hungry: Chance | None  # unless no food or water is counted
    on_course: Counts  # arrivals
    astray: Counts  # arrivals after getting lost
    stopped: Counts  # runs that ended with her dry or wrecked
    notes: tuple[str, ...]

    @property
    def title(self) -> str:
        return f"{self.ship}'s voyage of {counted(self.days, 'day')}, sailed {times(self.runs)}"

    @property
    def chances(self) -> dict[str, Chance]:
        """A stop to recharge and a wreck are listed only if they were seen."""
        return {
            "Lost again" if self.already_lost else "Gets lost": self.lost,
            **({"Runs dry": self.runs_dry} if self.counts_flight or self.runs_dry.count else {}),
            **({"Recharges": self.recharges} if self.recharges.count else {}),
            **({"Goes hungry": self.hungry} if self.hungry else {}),
            "Exhaustion": self.exhaustion,
            **({"Wrecked": self.wrecked} if self.wrecked.count else {}),
        }

    @property
    def figures(self) -> dict[str, str]:
        return {"If lost": _arrival(self.astray), "If not": _arrival(self.on_course)}

    @property
    def endings(self) -> tuple[Ending, ...]:
        on_course = "Arrives, not lost again" if self.already_lost else "Arrives on course"
        stopped = ("Runs dry or is wrecked", "dry, wrecked") if self.wrecked.count else ("Runs dry", "dry")
        return (
            Ending(on_course, "on course", "good", self.on_course),
            Ending("Arrives after getting lost", "lost", "bad", self.astray),
            Ending(*stopped, "warn", self.stopped),
        )

    def as_json(self) -> dict[str, Any]:
        chances = ("lost", "runs_dry", "recharges", "exhaustion", "wrecked", "hungry")
        return {
            "runs": self.runs,
            "hungry": None,
            **figures_as_json(**{name: chance for name in chances if (chance := getattr(self, name))}),
            "ship": self.ship,
            "days": self.days,
            "already_lost": self.already_lost,
            "arrival": {"on_course": self.on_course, "lost": self.astray},
            "stopped": self.stopped,
            "notes": self.notes,
        }


@frozen
class VoyageTrial:
    noun: ClassVar[str] = "voyage"
    usual_runs: ClassVar[int] = DEFAULT_RUNS

    state: Plain = field(repr=False)
    recharging: bool = False  # whether a skyship sets down when her crystals are spent

    def __attrs_post_init__(self) -> None:
        if not self.state["voyage"]:
            raise NotUnderstood("There is no voyage to forecast.", "Plan one", "voyage DAYS")

    @property
    def name(self) -> str:
        return "the voyage, recharging" if self.recharging else "the voyage"

    def run(self, number: int) -> VoyageRun:
        # Only the point that the voyage has reached seeds the dice, so a change that buys nothing moves no figure.
        voyage = self.state["voyage"]
        cup = Cup(f"forecast:{voyage['started']}:{voyage['legs_done']}:{number}")
        try:
            return sail(campaign_from(self.state), cup, recharging=self.recharging)
        except AgainstRules as objection:
            raise NotUnderstood(f"There is no forecast while she cannot sail on. {objection}") from objection

    def _notes(self, campaign: Campaign, runs: Sequence[VoyageRun]) -> Iterator[str]:
        voyage = looking_at(campaign).voyage
        if guessed := {name for run in runs for name in run.guessed}:
            yield f"Rolled at +0, for want of a modifier: {listed(sorted(guessed))}."
        if campaign.fight:
            yield "The fight is taken to end now, with no more harm done."
        if any(leaking(campaign, ship) for ship in party_ships(campaign)):
            yield "Every hole is taken to be patched."
        if any(map(campaign.fires, party_ships(campaign))):
            yield "Every fire is taken to be out."
        if voyage.lost:
            yield "She is lost already, and does not find her bearings."
        if limited(campaign, campaign.ships[voyage.ship]):
            stops = "She finds somewhere to set down and recharge whenever she must."
            yield stops if self.recharging else "She makes no stop to recharge."

    def sum_up(self, runs: Sequence[VoyageRun]) -> VoyageForecast:
        campaign = campaign_from(self.state)
        voyage = looking_at(campaign).voyage
        provisioned = any(provisions_last(campaign, ship) for ship in party_ships(campaign))
        return VoyageForecast(
            runs=len(runs),
            ship=campaign.ships[voyage.ship].name,
            days=voyage.days,
            already_lost=voyage.lost,
            counts_flight=limited(campaign, campaign.ships[voyage.ship]),
            lost=Chance.of(run.lost for run in runs),
            runs_dry=Chance.of(run.end == "dry" for run in runs),
            recharges=Chance.of(run.recharged for run in runs),
            wrecked=Chance.of(run.end == "wrecked" for run in runs),
            exhaustion=Chance.of(run.exhausted for run in runs),
            hungry=Chance.of(run.hungry for run in runs) if provisioned else None,
            on_course=counts(run.day for run in runs if run.end == "arrived" and not run.lost),
            astray=counts(run.day for run in runs if run.end == "arrived" and run.lost),
            stopped=counts(run.day for run in runs if run.end != "arrived"),
            notes=tuple(self._notes(campaign, runs)),
        )


def voyage_trials(state: Plain, campaign: Campaign) -> Iterator[VoyageTrial]:
    if campaign.voyage:
        yield VoyageTrial(state)
        if any(limited(campaign, ship) and ship.recharge for ship in party_ships(campaign)):
            yield VoyageTrial(state, recharging=True)
