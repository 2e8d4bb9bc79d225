"""What holds in every campaign that can be drawn and played on.

Each check mends what it finds, and says what that was. So one list serves twice: a command that leaves anything to
mend is refused, and a save that an earlier release left broken is mended as it is read.
"""

from collections.abc import Container, Iterator
from math import inf
from typing import TypeVar

from engine.model.campaign import Campaign, owner_of
from engine.model.crew import HANDS, WORST_EXHAUSTION
from engine.model.fight import Fight
from engine.model.plain import Plain, from_plain

V = TypeVar("V")


def _among(by_id: dict[str, V], ids: Container[str]) -> dict[str, V]:
    return {id: value for id, value in by_id.items() if owner_of(id) in ids}


def _of(some: list[str], ids: Container[str]) -> list[str]:
    return [id for id in some if owner_of(id) in ids]


def _loose_in_crews(campaign: Campaign) -> None:
    ships, people = campaign.ships, campaign.people
    for person in people.values():
        person.ship = person.ship if person.ship in ships else ""
        person.aboard = person.aboard if person.aboard in ships else ""
        person.overboard &= not person.aboard
    campaign.groups = _among(campaign.groups, {person.group for person in people.values()})
    for group in campaign.groups.values():
        group.ship = group.ship if group.ship in ships else ""
    for ship in ships.values():
        ship.day = {role: who for role, who in ship.day.items() if who == HANDS or who in people}
        ship.night = {role: who for role, who in ship.night.items() if who == HANDS or who in people}
        ship.helm = ship.helm and (ship.helm if ship.helm in people else "")
        ship.locked = _of(ship.locked, ships)
        ship.target = ship.target if campaign.has(ship.target) else ""


def _loose_in_the_fight(fight: Fight, ids: Container[str]) -> None:
    for name in ("rolls", "modifiers", "spent", "moved", "work", "last_work", "taken"):
        setattr(fight, name, _among(getattr(fight, name), ids))
    for name in ("favoured", "acted", "flooded", "fired", "melees", "dashed", "in_melee"):
        setattr(fight, name, _of(getattr(fight, name), ids))
    fight.once = {action: _of(who, ids) for action, who in fight.once.items()}
    for jobs in (*fight.work.values(), *fight.last_work.values()):
        jobs[:] = [job for job in jobs if job.ship in ids]


def drop_loose_ids(campaign: Campaign) -> None:
    """Forget every mention of a ship, a person or a part that has left the campaign."""
    ids, chart = {"", *campaign.ships, *campaign.people}, campaign.chart
    _loose_in_crews(campaign)
    campaign.effects = [
        each
        for each in campaign.effects
        if campaign.has(each.on) and each.whose in ids and (each.by in ids or not each.holds)
    ]
    for effect in campaign.effects:
        effect.source, effect.by = (id if id in ids else "" for id in (effect.source, effect.by))
    chart.at, chart.wakes = _among(chart.at, ids), _among(chart.wakes, ids)
    chart.waiting, chart.aloft = _of(chart.waiting, ids), _of(chart.aloft, ids)
    campaign.used = _among(campaign.used, ids)
    campaign.melees = _among(campaign.melees, ids)
    for melee in campaign.melees.values():
        melee.boarders_from = melee.boarders_from if melee.boarders_from in ids else ""
    for briefing in campaign.briefings.values():
        briefing.places = _among(briefing.places, ids)
    campaign.offers = [offer for offer in campaign.offers if offer.choice in ids]
    if campaign.blast and campaign.blast.ship not in ids:
        campaign.blast = None
    if campaign.voyage and campaign.voyage.leg:
        campaign.voyage.leg.company = _among(campaign.voyage.leg.company, ids)
    if campaign.fight:
        _loose_in_the_fight(campaign.fight, ids)


def _order(campaign: Campaign) -> Iterator[str]:
    if not (fight := campaign.fight):
        return
    for id in dict.fromkeys([*fight.rolls, *(place.who for place in fight.order)]):
        if id not in fight.rolls or not campaign.has(id) or not campaign.may_fight(campaign.actor(id)):
            fight.rolls.pop(id, None)
            fight.order = [place for place in fight.order if place.who != id]
            yield f"{campaign.actor(id).name if campaign.has(id) else 'someone'} has a turn, and is not on stage"
    if fight.turn and fight.turn not in fight.rolls:
        fight.turn = next((place.who for place in fight.order if place.who not in fight.acted), "")
        fight.acted += [fight.turn] if fight.turn else []
        yield "it is the turn of someone who is not in the fight"


def _voyage(campaign: Campaign) -> Iterator[str]:
    if not (voyage := campaign.voyage):
        return
    if not (ship := campaign.ships.get(voyage.ship)):
        campaign.voyage = None
        yield "the voyage has no ship"
    elif not campaign.in_sight(ship):
        ship.offstage = ship.unseen = False
        yield f"{ship.name} is on the voyage, and is not on stage"


def _chase(campaign: Campaign) -> Iterator[str]:
    if chase := campaign.chase:
        ships = (campaign.ships.get(id) for id in (chase.pursuer, chase.quarry))
        if not all(ship and campaign.in_sight(ship) for ship in ships):
            campaign.chase = None
            yield "a ship in the chase is not on stage"


def _within(thing: object, name: str, label: str, most: float = inf) -> Iterator[str]:
    if (value := getattr(thing, name)) is not None and not 0 <= value <= most:
        setattr(thing, name, min(max(value, 0), most))
        yield f"{label} has an impossible figure ({name} {value:,})"


def _figures(campaign: Campaign) -> Iterator[str]:
    for ship in campaign.ships.values():
        for name in ("hands", "overboard", "boarders", "holes", "flooding", "wages"):
            yield from _within(ship, name, ship.name)
        yield from _within(ship, "flight", ship.name, ship.flight_max)
        for part in ship.parts.values():
            if not 0 <= part.hp <= part.max:
                yield from _within(part, "hp", f"{ship.name}'s {part.name}", part.max)
    for person in campaign.people.values():
        yield from _within(
            person, "hp", person.name, inf if person.max is None else person.max + campaign.raised(person)
        )
        yield from _within(person, "exhaustion", person.name, WORST_EXHAUSTION)


def put_right(campaign: Campaign) -> list[str]:
    """Mend it, and say what was wrong. A loose id is no loss, so it goes unsaid."""
    wrong = [flaw for check in (_order, _voyage, _chase, _figures) for flaw in check(campaign)]
    drop_loose_ids(campaign)
    return wrong


def campaign_from(state: Plain) -> Campaign:
    """A stored state, fit to draw and to play on."""
    campaign = from_plain(state, Campaign)
    put_right(campaign)
    return campaign
