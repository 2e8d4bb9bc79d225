"""Ramming, coming alongside, and what follows once two hulls touch."""

from engine.captains.plans import Deed, TurnPlan
from engine.captains.routes import Helm
from engine.model.campaign import Actor, Campaign
from engine.model.ship import Ship
from engine.rules.chart import reach
from engine.rules.chart.geometry import range_between
from engine.rules.chart.moving import share_used
from engine.rules.chart.places import size, where
from engine.rules.combat.boarding import can_only_grapple, ram_holes
from engine.rules.combat.helm import cannot_come_round
from engine.rules.combat.melee_sides import melee_is_due
from engine.rules.ship.hands import Hands
from engine.words import counted

LEFT_ABOARD = 4  # one hand in so many stays behind
RAMS_WITH = 3  # rounds that she must be able to float with the holes of her own ram


def _worth_ramming(helm: Helm) -> bool:
    ship, (theirs, ours) = helm.ship, ram_holes(helm.speed)
    water = ship.flooding + RAMS_WITH * (ship.holes + ours)
    return theirs > 1 and 4 * ship.hull.hp >= ship.hull.max and not 0 < ship.flood_max <= water


def _can_lie_alongside(campaign: Campaign, ship: Ship, other: Ship) -> bool:
    return not (reach.cannot_come_alongside(campaign, ship, other) or cannot_come_round(campaign, ship, other))


def close_in(plan: TurnPlan, helm: Helm, other: Actor | None) -> bool:
    """A raider comes alongside; she or a gunner rams what lies across her bow. Returns whether she does."""
    campaign, ship = plan.campaign, helm.ship
    if not isinstance(other, Ship) or ship.tactic not in ("gunner", "raider") or ship.locked:
        return False
    there = where(campaign, other)
    if not there or range_between(helm.at, there) > helm.speed + size(ship)[0] + size(other)[0]:
        return False
    both: dict[str, object] = {"ship": ship, "target": other}
    boards = ship.tactic == "raider" and ship.hands > 1
    under_way = helm.under_way and helm.can_move(plan.actions)
    may_throw = boards and share_used(campaign, ship) < 1 and helm.can_move(plan.actions)
    if boards and not reach.too_far(campaign, ship, other, reach.TOUCHING):
        plan.add(Deed("lock", both, "grapple", other.name, "to board her", rethink=True), 0)
    elif may_throw and can_only_grapple(campaign, ship, other):
        plan.add(Deed("alongside", both, "try", f"a grapple on {other.name}", "to board her", rethink=True), helm.cost)
    elif under_way and _worth_ramming(helm) and not reach.cannot_ram(campaign, ship, other):
        plan.add(Deed("ram", both, "ram", other.name, rethink=True), helm.cost)
    elif under_way and boards and _can_lie_alongside(campaign, ship, other):
        plan.add(Deed("alongside", both, "come", f"alongside {other.name}", "to board her", rethink=True), helm.cost)
    else:
        return False
    return True


def while_locked(plan: TurnPlan, ship: Ship) -> bool:
    """A runner casts off, and a raider sends her hands across. Returns whether she does either."""
    campaign = plan.campaign
    alongside = filter(campaign.on_stage, (campaign.ships[id] for id in ship.locked))
    prey = next((other for other in alongside if other.enemy != ship.enemy and not other.lost), None)
    if ship.locked and ship.tactic == "runner":
        plan.add(Deed("cast-off", {"ship": ship}, "cast", "off", "to get away", rethink=True), 0)
        return True
    party = ship.hands - max(ship.crew // LEFT_ABOARD, 1)
    if not prey or ship.tactic != "raider" or ship.boarders or party <= 0:
        return False
    if reach.too_far(campaign, ship, prey, reach.GRAPPLE):
        return False
    values = {"who": party, "other": prey, "from": ship}
    plan.add(Deed("board", values, "board", prey.name, f"with {counted(party, 'hand')}", rethink=True), 0)
    return True


def fight_on_deck(plan: TurnPlan, ship: Ship) -> bool:
    """A round of melee on her own deck, or where her boarders are, unless it has been fought. Returns whether it is."""
    campaign = plan.campaign
    for deck in campaign.ships.values():
        hers = deck is ship or (deck.boarders and Hands(campaign, deck, ship.enemy).home is ship)
        if hers and (deck.boarders or campaign.groups) and melee_is_due(campaign, deck):
            plan.add(melee_on(deck), 0)
            return True
    return False


def melee_on(deck: Ship) -> Deed:
    return Deed("melee", {"ship": deck}, "fight", f"a melee on {deck.name}'s deck", rethink=True)
