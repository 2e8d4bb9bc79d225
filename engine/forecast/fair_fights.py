"""How many of one foe make a fair fight: one that the party wins about half the time.

Each run is a whole search, with one fight a step, for the most that the party beats with those dice.
The answer is where wins give way to losses over all their fights. How far the searches agree says how sure it is.
"""

from collections.abc import Sequence
from itertools import accumulate
from math import ceil, sqrt
from typing import Any, ClassVar

from attrs import field, frozen

from engine.data import bestiary
from engine.dice import Cup
from engine.errors import NotUnderstood
from engine.forecast.characters import characters, estimate, fill_in, in_words
from engine.forecast.fighting import NO_PARTY, Playout, can_fight, hands, has_a_party
from engine.forecast.odds import Chance, Ending, Z
from engine.model.campaign import Campaign
from engine.model.crew import Person
from engine.model.plain import Plain
from engine.model.soundness import campaign_from
from engine.words import counted, listed

MOST_FOES = 60
MOST_ROUNDS = 20  # what is not won by then counts as lost
NEAR_ENOUGH = 8  # a search ends within one part in so many
FEWEST_TO_TRUST = 6  # searches, for their range to hold the answer 19 times in 20
COUNTS_SHOWN = 4

Search = dict[int, bool]  # by each count that it tried, whether the party lost


def _held(search: Search) -> int:
    return max((count for count, lost in search.items() if not lost), default=0)


def _tipping_point(wins: dict[int, Chance], near: int) -> int:
    """The count up to which wins lead losses by most; of several, the nearest to `near`. `wins` is in order."""
    leads = accumulate((2 * each.count - each.runs for each in wins.values()), initial=0)
    lead_at = dict(zip((0, *wins), leads, strict=True))
    return max(lead_at, key=lambda count: (lead_at[count], -abs(count - near)))


def _without_hit_points(campaign: Campaign) -> list[Person]:
    crew = (each for each in campaign.people.values() if campaign.on_stage(each) and not (each.pc or each.enemy))
    return [each for each in crew if each.hp is None]


@frozen
class FairFight:
    unit: ClassVar[str] = "foe"
    chances: ClassVar[dict[str, Chance]] = {}
    endings: ClassVar[tuple[Ending, ...]] = ()
    without: ClassVar[None] = None

    runs: int
    foe: str
    count: int
    between: tuple[int, int]  # 19 times in 20
    wins: dict[int, Chance]  # by count
    notes: tuple[str, ...]

    @property
    def title(self) -> str:
        return f"A fair fight with {self.foe}, from {counted(self.runs, 'trial')}"

    @property
    def figures(self) -> dict[str, str]:
        """The answer, and then the nearest counts that were tried often."""
        low, high = self.between
        answer = {0: "none", MOST_FOES: f"{MOST_FOES} or more"}.get(self.count, str(self.count))
        doubt = f"likely {low} to {high}" if low < high else "most trials agree"
        often = (count for count, chance in self.wins.items() if 4 * chance.runs >= self.runs)
        tried = sorted(often, key=lambda count: abs(count - self.count))[:COUNTS_SHOWN]
        return {
            "Fair fight": f"{answer} ({doubt if self.runs >= FEWEST_TO_TRUST else 'a first guess'})",
            **{f"Beats {count}": str(self.wins[count]) for count in sorted(tried)},
        }

    def as_json(self) -> dict[str, Any]:
        tried = {
            count: {"fights": each.runs, "wins": each.share, "margin": round(each.margin, 4)}
            for count, each in self.wins.items()
        }
        return {"runs": self.runs, "count": self.count, "between": self.between, "tried": tried, "notes": self.notes}


@frozen
class FairTrial:
    noun: ClassVar[str] = "trial"
    usual_runs: ClassVar[int] = 20

    state: Plain = field(repr=False)
    kind: str = field(converter=bestiary.creature_key)

    def __attrs_post_init__(self) -> None:
        if not has_a_party(campaign_from(self.state)):
            raise NotUnderstood(NO_PARTY)

    @property
    def name(self) -> str:
        return f"a fair fight with {bestiary.creature(self.kind).name}"

    def _loses_to(self, count: int, number: int) -> bool:
        playout = Playout(campaign := campaign_from(self.state), Cup(f"forecast:fair:{number}:{count}"))
        fill_in(campaign, armed=True)
        for person in _without_hit_points(campaign):  # or they would soak up every blow
            person.hp = person.max = campaign.rules.hand_hp
        playout.order("foe", kind=self.kind, count=count)
        if not campaign.fight:
            playout.order("fight start")
        return playout.to_the_end(MOST_ROUNDS).outcome != "wins"

    def _first_guess(self) -> int:
        """As many hit points as the party has."""
        campaign = campaign_from(self.state)
        ours = hands(campaign) * campaign.rules.hand_hp + sum(
            estimate(campaign, each).hp for each in characters(campaign)
        )
        return max(1, min(ours // bestiary.creature(self.kind).hp, MOST_FOES))

    def run(self, number: int) -> Search:
        """It doubles the count until the party loses, and then halves the gap."""
        search: Search = {}
        count = self._first_guess()
        while count not in search:
            search[count] = self._loses_to(count, number)
            held, too_many = _held(search), min((each for each in search if search[each]), default=None)
            if too_many is None:
                count = min(2 * count, MOST_FOES)
            elif too_many - held > max(1, held // NEAR_ENOUGH):
                count = (held + too_many) // 2
        return search

    def sum_up(self, runs: Sequence[Search]) -> FairFight:
        campaign, held = campaign_from(self.state), sorted(map(_held, runs))
        middle = len(held) // 2
        doubt = min(ceil(Z * sqrt(len(held)) / 2), (len(held) - 1) // 2)  # places either side, as for any median
        tried = sorted({count for search in runs for count in search})
        wins = {count: Chance.of(not search[count] for search in runs if count in search) for count in tried}
        fair = _tipping_point(wins, held[middle])
        besides = ", on top of the enemies on stage" if can_fight(campaign, enemy=True) else ""
        frail = listed(each.name for each in _without_hit_points(campaign))
        return FairFight(
            runs=len(runs),
            foe=bestiary.creature(self.kind).name,
            count=fair,
            between=(min(held[-1 - middle - doubt], fair), max(held[middle + doubt], fair)),
            wins=wins,
            notes=(
                "Fair is the most that the party, as it stands, beats half the time. Take fewer for a likely win.",
                f"They start alongside{besides}, and board if they can.",
                *in_words([estimate(campaign, each) for each in characters(campaign)]),
                *([f"{campaign.rules.hand_hp} HP, as for a hand, is assumed for {frail}."] if frail else []),
            ),
        )
