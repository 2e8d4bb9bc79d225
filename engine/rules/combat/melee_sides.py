"""Who is there for a melee on a deck: each side's hands, boarders and foes."""

from collections import Counter
from typing import NamedTuple

from attrs import Factory, define

from engine.model.ability import Outcome
from engine.model.campaign import Campaign
from engine.model.creature import Creature
from engine.model.crew import Person
from engine.model.ship import Ship
from engine.rules.combat.outcomes import Use
from engine.rules.ship.hands import Hands

# How many can get at one opponent, by its size.
ROOM = {"tiny": 2, "small": 2, "medium": 2, "large": 4, "huge": 6, "gargantuan": 8}
WIDEST_FRONT = 100


class Landed(NamedTuple):
    """A hit on a foe, who feels it once both sides have struck."""

    struck: Person
    use: Use
    outcomes: list[Outcome]
    amount: int
    critical: bool


@define
class Side:
    hands: Hands
    foes: list[Person]  # the fallen too
    blows: list[int] = Factory(list)  # that have landed on the hands in this round
    damage: Counter[str] = Factory(Counter)  # and on each foe
    hits: list[Landed] = Factory(list)

    @classmethod
    def on(cls, campaign: Campaign, deck: Ship, *, enemy: bool) -> "Side":
        aboard = campaign.aboard(deck, enemy=enemy)
        foes = [each for each in aboard if each.group and each.hp is not None and not each.prisoner]
        return cls(Hands(campaign, deck, enemy), foes)

    @property
    def standing(self) -> list[Person]:
        return [foe for foe in self.foes if not foe.down]

    @property
    def strength(self) -> int:
        """In hit points."""
        return self.hands.standing * self.hands.campaign.rules.hand_hp + sum(foe.hp or 0 for foe in self.foes)

    @property
    def full_strength(self) -> int:
        hands = (self.hands.standing + self.hands.fallen) * self.hands.campaign.rules.hand_hp
        return hands + sum(foe.max or foe.hp or 0 for foe in self.foes)

    @property
    def backing(self) -> int:
        """The hit points of its named crew on that deck, who take no part, but are a reason to stand."""
        aboard = self.hands.campaign.aboard(self.hands.deck, enemy=self.hands.enemy)
        return sum(each.hp or 0 for each in aboard if not (each.group or each.absent or each.prisoner))

    @property
    def room(self) -> int:
        """How many of the other side can get at them."""
        sizes = [(self.hands.campaign.creature(foe) or Creature()).size for foe in self.standing]
        return min(ROOM["medium"] * self.hands.standing + sum(ROOM[size] for size in sizes), WIDEST_FRONT)

    def next_to_fall(self, group: str) -> Person | None:
        """The first of that group who is still up; or else, unless hands are up, of any. None stands for the hands."""
        up = [foe for foe in self.standing if self.damage[foe.id] < (foe.hp or 0) + foe.temp_hp]
        hands_up = self.hands.after(self.blows)[0] < self.hands.standing
        if hands_up and all(foe.group != group for foe in up):
            return None
        return min(up or self.standing[-1:], key=lambda foe: foe.group != group, default=None)


def contested(campaign: Campaign) -> list[Ship]:
    """The decks on which both sides have someone for a melee."""
    boarded = {person.aboard for person in campaign.people.values() if person.group and campaign.seen(person)}
    decks = [ship for ship in campaign.ships.values() if (ship.boarders or ship.id in boarded) and not ship.lost]
    return [deck for deck in decks if not deck.offstage and all(side.strength for side in sides_on(campaign, deck))]


def melee_is_due(campaign: Campaign, deck: Ship) -> bool:
    """Whether her deck has yet to have this round's."""
    fought = campaign.fight and deck.id in campaign.fight.melees
    return not fought and any(each is deck for each in contested(campaign))


def sides_on(campaign: Campaign, deck: Ship) -> tuple[Side, Side]:
    return Side.on(campaign, deck, enemy=False), Side.on(campaign, deck, enemy=True)
