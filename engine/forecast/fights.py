"""The odds of a fight: the one under way, or one that is prepared."""

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

from attrs import field, frozen

from engine.commands.draft import Draft
from engine.dice import Cup
from engine.errors import NotUnderstood
from engine.forecast.fighting import FightRun, Playout, can_fight, hands, hull
from engine.forecast.odds import Chance, Counts, Ending, Mean, counts, figures_as_json, times
from engine.model.campaign import Campaign
from engine.model.plain import Plain
from engine.model.soundness import campaign_from
from engine.rules.core.roster import party_ships
from engine.rules.dm.stage import lying_in_wait
from engine.rules.ship.blows import UNARMORED
from engine.words import listed, quoted


@frozen
class FightForecast:
    """From the party's side."""

    unit: ClassVar[str] = "round"

    runs: int
    name: str
    won: Counts
    lost: Counts
    undecided: Counts
    someone_down: Chance
    rounds: Mean
    hull_lost: Mean
    hull: int  # as it stands, like `hands`
    hands_lost: Mean
    hands: int
    notes: tuple[str, ...]

    @property
    def title(self) -> str:
        return f"The odds of {self.name}, played out {times(self.runs)}"

    def _chance(self, ending: Counts) -> Chance:
        return Chance(sum(ending.values()), self.runs)

    @property
    def chances(self) -> dict[str, Chance]:
        return {
            "Party wins": self._chance(self.won),
            "Party loses": self._chance(self.lost),
            "Neither": self._chance(self.undecided),
            **({"Someone down": self.someone_down} if self.someone_down.count else {}),
        }

    @property
    def figures(self) -> dict[str, str]:
        return {
            "Rounds": str(self.rounds),
            **({"Hull lost": f"{self.hull_lost} of {self.hull:,}"} if self.hull else {}),
            **({"Hands lost": f"{self.hands_lost} of {self.hands:,}"} if self.hands else {}),
        }

    @property
    def endings(self) -> tuple[Ending, ...]:
        return (
            Ending("The party wins", "wins", "good", self.won),
            Ending("The party loses", "loses", "bad", self.lost),
            Ending("Neither", "neither", "warn", self.undecided),
        )

    def as_json(self) -> dict[str, Any]:
        ended = {"wins": self.won, "loses": self.lost, "undecided": self.undecided}
        means = {"rounds": self.rounds, "hull_lost": self.hull_lost, "hands_lost": self.hands_lost}
        chances = {name: self._chance(when) for name, when in ended.items()}
        return {
            "runs": self.runs,
            **figures_as_json(**chances, someone_down=self.someone_down, **means),
            "ended": ended,
            "notes": self.notes,
        }


@frozen
class FightTrial:
    noun: ClassVar[str] = "fight"

    state: Plain = field(repr=False)
    encounter: str = ""  # to be sprung first

    def __attrs_post_init__(self) -> None:
        campaign = campaign_from(self.state)
        if not (self.encounter or can_fight(campaign, enemy=True)):
            raise NotUnderstood("There is no fight to forecast: no enemy is on stage, and no encounter is prepared.")
        if not can_fight(campaign, enemy=False):
            raise NotUnderstood("There is no fight to forecast: the party has no ship with a crew aboard.")

    @property
    def name(self) -> str:
        return f"the fight with {self.encounter}" if self.encounter else "the fight"

    def _begun(self, number: int) -> Playout:
        playout = Playout(campaign := campaign_from(self.state), Cup(f"forecast:fight:{number}"))
        if self.encounter:
            playout.give(Draft.begin(campaign, "spring").giving(encounter=quoted(self.encounter)).command())
        elif not campaign.fight:
            playout.give(Draft.begin(campaign, "fight start").command())
        return playout

    def run(self, number: int) -> FightRun:
        return self._begun(number).to_the_end()

    def _notes(self, campaign: Campaign, runs: Sequence[FightRun]) -> Iterator[str]:
        yield "Captains play both sides. It leaves out the players' spells and own attacks."
        if not campaign.chart.in_use:
            yield "There is no chart, so every weapon bears and nobody steers."
        if any(run.ignited for run in runs):
            yield "A fire is taken to start wherever fire damage gets through to a part."
        present = [each for each in campaign.people.values() if campaign.on_stage(each)]
        unknown = [each.name for each in present if each.hp is None]
        if (unarmored := [each.name for each in present if each.ac is None]) and any(each.group for each in present):
            yield f"AC {UNARMORED} is assumed for {listed(unarmored)}."
        if unknown and any(each.group for each in present):
            yield f"Blows are wasted on those whose hit points are not known: {listed(unknown)}."

    def sum_up(self, runs: Sequence[FightRun]) -> FightForecast:
        campaign = self._begun(0).campaign
        return FightForecast(
            runs=len(runs),
            name=self.name,
            won=counts(run.round for run in runs if run.outcome == "wins"),
            lost=counts(run.round for run in runs if run.outcome == "loses"),
            undecided=counts(run.round for run in runs if run.outcome == "undecided"),
            someone_down=Chance.of(run.someone_down for run in runs),
            rounds=Mean.of([run.round for run in runs]),
            hull_lost=Mean.of([run.hull_lost for run in runs]),
            hull=hull(party_ships(campaign)),
            hands_lost=Mean.of([run.hands_lost for run in runs]),
            hands=hands(campaign),
            notes=tuple(self._notes(campaign, runs)),
        )


def fight_trials(state: Plain, campaign: Campaign) -> Iterator[FightTrial]:
    if not can_fight(campaign, enemy=False):
        return
    if can_fight(campaign, enemy=True):
        yield FightTrial(state)
    for name, waiting in lying_in_wait(campaign).items():
        if any(who.enemy for who in waiting):
            yield FightTrial(state, name)
