"""The unnamed who fight on a deck: her own hands, and boarders from the other side."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.events.facts import HandsLost
from engine.model.campaign import Campaign
from engine.model.group import Melee
from engine.model.ship import Ship
from engine.rules.core.scene import Scene
from engine.words import counted


class Hands(NamedTuple):
    """Those of one side, on one deck."""

    campaign: Campaign
    deck: Ship
    enemy: bool

    @property
    def boarding(self) -> bool:
        return self.enemy != self.deck.enemy

    @property
    def _melee(self) -> Melee:
        return self.campaign.melees.get(self.deck.id, Melee())

    @property
    def home(self) -> Ship | None:
        """Boarders whom the DM has only counted are taken to be from the likeliest ship."""
        ships = self.campaign.ships
        likely = (ships.get(id) for id in (self.deck.id, self._melee.boarders_from, *self.deck.locked, *ships))
        return next((ship for ship in likely if ship and ship.enemy == self.enemy and not ship.offstage), None)

    @property
    def name(self) -> str:
        return f"the boarders on {self.deck.name}" if self.boarding else f"{self.deck.name}'s hands"

    @property
    def standing(self) -> int:
        return self.deck.boarders if self.boarding else self.deck.hands

    @property
    def fallen(self) -> int:
        if self.boarding:
            return self._melee.boarders_lost
        elsewhere = sum(
            each.boarders_lost for each in self.campaign.melees.values() if each.boarders_from == self.deck.id
        )
        return max(self.deck.casualties - elsewhere, 0)

    @property
    def wounds(self) -> list[int]:
        return (self._melee.boarders_wounds if self.boarding else self._melee.hands_wounds)[: self.standing]

    def after(self, blows: Iterable[int], *, one_each: bool = False) -> tuple[int, list[int]]:
        """How many would fall, and the wounds of the rest. No blow fells two.

        Blows fall on the worst hurt until they drop, unless there is `one_each`, as from a fireball.
        """
        felled, waiting, struck = 0, self.wounds, list[int]()
        for blow in blows:
            hurt = blow + (waiting.pop(0) if waiting else 0)
            if hurt >= self.campaign.rules.hand_hp:
                felled += 1
            elif hurt:
                (struck if one_each else waiting).insert(0, hurt)
        return min(felled, self.standing), sorted(waiting + struck, reverse=True)


def away_boarding(campaign: Campaign, ship: Ship) -> list[Hands]:
    """Those of her hands who are on an enemy's deck."""
    parties = (Hands(campaign, deck, ship.enemy) for deck in campaign.ships.values() if deck.boarders)
    return [hands for hands in parties if hands.boarding and hands.home is ship]


def lose_hands(scene: Scene, ship: Ship, count: int) -> None:
    count = min(count, ship.hands)
    ship.hands -= count
    ship.casualties += count
    text = f"{ship.name} loses {counted(count, 'hand')}: {ship.hands} left."
    seen = f"{ship.name} loses {'hands' if ship.hands or not count else 'every hand left aboard'}."
    scene.tell_veiled(ship, text, "harm", seen, HandsLost(ship.name, count, ship.enemy))


def wound(scene: Scene, hands: Hands, blows: Iterable[int], *, one_each: bool = False) -> int:
    """Returns how many fell."""
    deck, (felled, wounds) = hands.deck, hands.after(blows, one_each=one_each)
    melee = scene.campaign.melees.setdefault(deck.id, Melee())
    if not hands.boarding:
        melee.hands_wounds = wounds
        if felled:
            lose_hands(scene, deck, felled)
        return felled
    melee.boarders_wounds = wounds
    if felled:
        deck.boarders -= felled
        melee.boarders_lost += felled
        if home := hands.home:
            home.casualties += felled
        text = (
            f"{counted(felled, 'boarder')} {'falls' if felled == 1 else 'fall'} on {deck.name}: {deck.boarders} left."
        )
        fact = HandsLost(home.name, felled, home.enemy) if home else None
        scene.tell_dm(text, "harm", f"Boarders fall on {deck.name}." if hands.enemy else text, fact)
    return felled


def strike_hands(scene: Scene, hands: Hands, blows: list[int]) -> None:
    """As `wound`, and tell of it even if nobody falls."""
    if not wound(scene, hands, blows) and hands.wounds:
        text = f"One of {hands.name} is wounded"
        told = f"{text}: {scene.rules.hand_hp - hands.wounds[0]} of {scene.rules.hand_hp} hit points left."
        scene.tell_dm(told, "harm", "" if scene.campaign.in_fog(hands.deck) else f"{text}." if hands.enemy else told)


def heal_wounds(campaign: Campaign) -> None:
    """Of all the unnamed. Only where boarders came from is still remembered."""
    boarded = ((id, each) for id, each in campaign.melees.items() if campaign.ships[id].boarders)
    campaign.melees = {id: Melee(each.boarders_from) for id, each in boarded}
