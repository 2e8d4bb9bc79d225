"""Who does which job, and what the unnamed hands can do."""

from math import ceil

from engine.model.campaign import Actor, Campaign
from engine.model.crew import HANDS, ROLES, Person
from engine.model.figure import Figure
from engine.model.ship import Ship
from engine.rules.core.conditions import unable


def no_such_role(campaign: Campaign, ship: Ship, role: str) -> str:
    """Why she has no such post, if she has none."""
    if not campaign.rules.officers and role not in ("captain", "pilot"):
        return f"These rules have no {role}."
    return f"{ship.name} has no crystals to tend." if role == "kryst-tender" and not ship.sky else ""


def holder(campaign: Campaign, ship: Ship, role: str, shift: str) -> Actor | None:
    """Who has the post and is there to do it."""
    who = (ship.day if shift == "day" else ship.night).get(role, "")
    if who == HANDS:
        return ship if ship.hands else None
    person = campaign.people.get(who)
    if not person or person.absent or person.offstage or person.prisoner or person.overboard:
        return None
    return None if unable(campaign, person) else person


def on_duty(campaign: Campaign, ship: Ship, role: str) -> Actor | None:
    """Who does a job that either shift can do."""
    return holder(campaign, ship, role, "day") or holder(campaign, ship, role, "night")


def on_shift(campaign: Campaign, ship: Ship, role: str, night: bool) -> tuple[Actor, bool]:
    """Who pilots, navigates or works the sails at this hour, and whether they had to be woken for it."""
    if night and (awake := holder(campaign, ship, role, "night")):
        return awake, False
    actor = holder(campaign, ship, role, "day") or ship
    return actor, night and not (isinstance(actor, Person) and actor.id in ship.night.values())


def holds(ship: Ship, actor: Actor, role: str) -> bool:
    return (actor.id if isinstance(actor, Person) else HANDS) in (ship.day.get(role), ship.night.get(role))


def roles_of(campaign: Campaign, person: Person) -> list[str]:
    ship = campaign.ships.get(person.ship)
    held = [role for _, role, who in ship.posts if who == person.id] if ship else [role for role, _ in person.posts]
    return [role for role in ROLES if role in held]


def works_double(campaign: Campaign, person: Person) -> bool:
    ship = campaign.ships.get(person.ship)
    both = ship is not None and person.id in ship.night.values() and person.id in ship.day.values()
    return both and not (person.exempt or person.absent or person.down or person.offstage or person.overboard)


def missing_at_night(campaign: Campaign, ship: Ship) -> list[str]:
    required = ("lookout", "pilot") if ship.sky else ("lookout",)
    return [role for role in required if not holder(campaign, ship, role, "night")]


def at_helm(campaign: Campaign, ship: Ship) -> Person | None:
    pilot = on_duty(campaign, ship, "pilot") if ship.helm is None else campaign.people.get(ship.helm)
    there = isinstance(pilot, Person) and pilot.aboard == ship.id and not (pilot.offstage or pilot.prisoner)
    return pilot if isinstance(pilot, Person) and there and not unable(campaign, pilot) else None


def abandoned(campaign: Campaign, ship: Ship) -> str:
    """That nobody is there to work her, if that is so."""
    if ship.hands or not ship.crew or at_helm(campaign, ship):
        return ""
    crew = (each for each in campaign.aboard(ship, enemy=ship.enemy) if not (each.absent or unable(campaign, each)))
    return "" if any(crew) else f"{ship.name} has nobody to work her, and drifts straight on."


def helmsman(campaign: Campaign, ship: Ship) -> Actor:
    """With no named pilot at the helm, her hands steer."""
    return at_helm(campaign, ship) or ship


def ship_actions(campaign: Campaign, ship: Ship) -> Figure:
    if ship.lost:
        return Figure.of(0, ship.status)
    if campaign.rules.hands_act_alone or (campaign.fight and campaign.fight.all_hands):
        return Figure.of(ship.hands, "one for each hand")
    if ship.crew_per_action:
        full = len(ship.crew_per_action)
        now = sum(ship.hands >= max(least, 1) for least in ship.crew_per_action)
    else:
        full = ship.actions
        now = min(full, ceil(full * ship.hands / max(ship.crew, 1)))
    return Figure.of(full, "full crew").plus(f"{ship.hands} of {ship.crew} hands", now - full)


def quality(campaign: Campaign, ship: Ship) -> int:
    return ship.quality if campaign.rules.officers else 0


def party_ships(campaign: Campaign) -> list[Ship]:
    """Those that sail together."""
    return [ship for ship in campaign.ships.values() if not (ship.enemy or ship.lost or ship.offstage)]


def away_from_home(campaign: Campaign, deck: Ship) -> list[Person]:
    """Those of the party who are aboard her, and have another ship to go back to."""
    homes = [ship.id for ship in party_ships(campaign) if ship.id != deck.id]
    return [each for each in campaign.aboard(deck, enemy=False) if each.ship in homes and not each.dead]


def dm_runs(campaign: Campaign, who: Actor) -> bool:
    """An enemy, or an ally who is marked so. Her crew go with her, but never a player character."""
    if who.enemy or who.dm_runs:
        return True
    home = campaign.ships.get(who.ship) if isinstance(who, Person) and not who.pc else None
    return home is not None and home.dm_runs
