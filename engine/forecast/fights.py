"""The odds of a fight: the one under way, or one that is prepared."""

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

from attrs import evolve, field, frozen

from engine.dice import Cup
from engine.errors import NotUnderstood
from engine.forecast.characters import Character, characters, estimate, fill_in, in_words
from engine.forecast.fighting import NO_PARTY, FightRun, Playout, can_fight, hands, has_a_party, hull
from engine.forecast.odds import Chance, Counts, Ending, Mean, counts, figures_as_json, times
from engine.forecast.running import DEFAULT_RUNS
from engine.model.campaign import Campaign
from engine.model.plain import Plain
from engine.model.soundness import campaign_from
from engine.rules.core.roster import party_ships
from engine.rules.dm.stage import lying_in_wait
from engine.rules.ship.blows import UNARMORED
from engine.words import listed, quoted

WITH_CHARACTERS = "Captains play both sides. A character has one rough attack, and no spells."
NO_CHARACTERS = "Captains play both sides. There is no player character, so no spells or attacks of theirs count."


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
    party: tuple[Character, ...] = ()
    without: "FightForecast | None" = None  # the characters' own attacks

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
            "characters": [each.as_json() for each in self.party],
            "without_characters": self.without and self.without.as_json(),
        }


@frozen
class FightTrial:
    noun: ClassVar[str] = "fight"
    usual_runs: ClassVar[int] = DEFAULT_RUNS

    state: Plain = field(repr=False)
    encounter: str = ""  # to be sprung first

    def __attrs_post_init__(self) -> None:
        campaign = campaign_from(self.state)
        if not (self.encounter or can_fight(campaign, enemy=True)):
            raise NotUnderstood("There is no fight to forecast: no enemy is on stage, and no encounter is prepared.")
        if not has_a_party(campaign):
            raise NotUnderstood(NO_PARTY)

    @property
    def name(self) -> str:
        return f"the fight with {self.encounter}" if self.encounter else "the fight"

    def _begun(self, number: int, *, armed: bool) -> Playout:
        playout = Playout(campaign := campaign_from(self.state), Cup(f"forecast:fight:{number}"))
        fill_in(campaign, armed=armed)
        if self.encounter:
            playout.order("spring", encounter=quoted(self.encounter))
        elif not campaign.fight:
            playout.order("fight start")
        return playout

    def run(self, number: int) -> list[FightRun]:
        """With the characters' attacks; and if there are any, once more without."""
        playout = self._begun(number, armed=True)
        armed = any(each.pc and each.group for each in playout.campaign.people.values())
        return [playout.to_the_end(), *([self._begun(number, armed=False).to_the_end()] if armed else [])]

    def _notes(self, campaign: Campaign, runs: Sequence[FightRun]) -> Iterator[str]:
        if not campaign.chart.in_use:
            yield "There is no chart, so every weapon bears and nobody steers."
        if any(run.ignited for run in runs):
            yield "A fire is taken to start wherever fire damage gets through to a part."
        present = [each for each in campaign.people.values() if campaign.on_stage(each)]
        unknown = [each.name for each in present if each.hp is None]
        striking = {each.enemy for each in present if each.group or each.pc}  # the sides that attack people
        if unarmored := [each.name for each in present if each.ac is None and (not each.enemy) in striking]:
            yield f"AC {UNARMORED} is assumed for {listed(unarmored)}."
        if unknown and any(each.group for each in present):
            yield f"Blows are wasted on those whose hit points are not known: {listed(unknown)}."

    def sum_up(self, runs: Sequence[list[FightRun]]) -> FightForecast:
        given, begun = campaign_from(self.state), self._begun(0, armed=False).campaign
        party = [estimate(given, each) for each in characters(given)]
        whole, *without = (self._summed(begun, each) for each in zip(*runs, strict=True))
        notes = (WITH_CHARACTERS if party else NO_CHARACTERS, *in_words(party), *whole.notes)
        return evolve(whole, notes=notes, party=tuple(party), without=next(iter(without), None))

    def _summed(self, campaign: Campaign, runs: Sequence[FightRun]) -> FightForecast:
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
    if not has_a_party(campaign):
        return
    if can_fight(campaign, enemy=True):
        yield FightTrial(state)
    for name, waiting in lying_in_wait(campaign).items():
        if any(who.enemy for who in waiting):
            yield FightTrial(state, name)
