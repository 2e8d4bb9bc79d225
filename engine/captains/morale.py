"""When a captain has had enough. What she would do about it is only ever offered to the DM."""

from collections.abc import Iterable, Iterator

from engine.captains.gunnery import Armament, working
from engine.captains.sides import opponents
from engine.model.campaign import Campaign, Offer
from engine.model.ship import Ship, Weapon
from engine.rules.chart.gunnery import shot_range
from engine.rules.core.roster import dm_runs
from engine.rules.ship.flooding import leaking, rounds_to_sink
from engine.rules.ship.speed import speed
from engine.rules.ship.wrecks import doom
from engine.words import quoted

CLEAR_AWAY = 600  # feet, from an enemy whose weapons reach no further


def why_beaten(campaign: Campaign, ship: Ship) -> str:
    if campaign.rules.hit_points and 4 * ship.hull.hp < ship.hull.max:
        return "her hull is nearly gone"
    if leaking(campaign, ship) and (rounds_to_sink(ship) or 3) <= 2:
        return "the water is gaining"
    if ship.boarders > 2 * ship.hands:
        return "her deck is overrun"
    if ship.casualties > 3 * ship.hands:
        return "most of her hands are lost" if ship.hands else "she has no hands left"
    disarmed = ship.tactic == "gunner" and ship.every(Weapon) and not working(ship)
    return "she has nothing left to fire" if disarmed else ""


def got_away(campaign: Campaign, ship: Ship) -> bool:
    """Whether a runner is out of everyone's reach."""
    if ship.tactic != "runner":
        return False
    boarded = ship.boarders or any(not each.down for each in campaign.aboard(ship, enemy=not ship.enemy))
    others = [] if boarded else opponents(campaign, ship)
    return bool(others) and all(
        (shot_range(campaign, other, ship) or 0) > max(Armament.of(campaign, other).reach, CLEAR_AWAY)
        for other in others
    )


def second_thoughts(campaign: Campaign, among: Iterable[str]) -> Iterator[tuple[str, list[Offer]]]:
    """For each of the DM's ships among those ids that would rather be out of the fight: why, and the ways out."""
    for ship in filter(None, map(campaign.ships.get, among)):
        fighting = campaign.fight and ship.id in campaign.fight.rolls and not (ship.lost or doom(campaign, ship))
        if not (fighting and dm_runs(campaign, ship) and opponents(campaign, ship)):
            continue
        name = quoted(ship.name)
        if got_away(campaign, ship):
            yield f"{ship.name} is out of reach.", [Offer(f"{ship.name} gets away", f"offstage {name}")]
        elif why := why_beaten(campaign, ship):
            offers = [Offer(f"{ship.name} strikes her colours", f"prize {name}", choice=ship.id)] if ship.enemy else []
            if ship.tactic != "runner" and speed(campaign, ship).total:
                offers.append(Offer(f"{ship.name} runs for it", f"set {name}.tactic runner", choice=ship.id))
            if offers:
                yield f"{ship.name} is beaten: {why}.", offers
