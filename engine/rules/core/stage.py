"""Coming into the players' sight, and going out of it."""

from collections.abc import Sequence

from engine.events.facts import Boarded, Sighted
from engine.model.campaign import Actor, Campaign
from engine.model.crew import Person
from engine.model.ship import Ship
from engine.rules.core.groups import group_name, number_after, roll_call, they
from engine.rules.core.scene import Scene
from engine.words import folded, listed


def introduced(ship: Ship) -> str:
    """`The brig Widow`, unless her name says her class."""
    named_for_class = folded(ship.name).replace("-", " ").startswith(folded(ship.kind).replace("-", " "))
    return ship.name if named_for_class else f"The {ship.kind} {ship.name}"


def number_first(scene: Scene, coming: Sequence[Actor]) -> None:
    """They take the lowest numbers from namesakes who stay hidden, since a first Shark4 would tell of three more."""
    campaign, stem = scene.campaign, group_name(scene.campaign, coming[0])

    def number(who: Actor) -> int:
        return 1 if who.name == stem else number_after(stem, who.name) or 0

    foes = (each for each in campaign.people.values() if each.group and number(each))
    hidden = [each for each in foes if each.offstage and not campaign.groups[each.group].met and each not in coming]
    if not (hidden and all(map(number, coming)) and min(map(number, hidden)) < max(map(number, coming))):
        return
    everyone = [*coming, *sorted(hidden, key=number)]
    numbers = sorted(map(number, everyone))
    if len(set(numbers)) < len(numbers):  # a Shark as well as a Shark1
        return
    was = listed(roll_call(campaign, everyone[len(coming) :]))
    for who, new in zip(everyone, numbers, strict=True):
        who.name = f"{stem}{new}"
    now = listed(roll_call(campaign, everyone[len(coming) :]))
    scene.tell_dm(f"Off stage, {was} {'are' if hidden[1:] else 'is'} now {now}, so that no number is missed.", "aside")


def _waiting_with(campaign: Campaign, who: Actor) -> list[Actor]:
    waiting = (each for each in campaign.fellows(who) if each.unseen and not each.down)
    return [each for each in waiting if (each.offstage, each.encounter) == (who.offstage, who.encounter)]


def _deck_in_sight(campaign: Campaign, who: Actor) -> bool:
    deck = campaign.ship_of(who)
    return not deck or campaign.in_sight(deck)


def stage_unseen(campaign: Campaign, who: Actor) -> None:
    """On stage with their group or their ship, but not yet in sight, since where they are is still to be said."""
    carrier = campaign.ship_of(who) or who
    for each in _waiting_with(campaign, carrier) if carrier.enemy else ():
        each.offstage, each.encounter = False, ""


def bring_on(scene: Scene, who: Actor) -> None:
    """Put someone on stage and in sight, and with them their group and the ship that they are aboard."""
    campaign = scene.campaign
    ship = campaign.ship_of(who)
    if isinstance(who, Person) and (deck := campaign.carried_by(who)):
        bring_on(scene, deck)
    was_unseen, together = who.unseen, [who]
    if was_unseen and not who.down:
        together = [each for each in _waiting_with(campaign, who) if each is who or _deck_in_sight(campaign, each)]
    if isinstance(who, Person) and who.group and not campaign.groups[who.group].met:
        number_first(scene, together)
        campaign.groups[who.group].met = True
    if campaign.lurks(who) and isinstance(who, Person):
        campaign.groups[who.group].lurks = False
    for each in together:
        each.unseen, each.offstage, each.left_behind, each.encounter = False, False, False, ""
    if not was_unseen:
        return
    if campaign.in_fog(who):
        if not ship or ship is who:
            scene.tell_all(f"{they(campaign, together, 'is', 'are')} heard in the fog.")
    elif isinstance(who, Ship):
        scene.tell_all(f"{introduced(who)} is sighted.", fact=Sighted(who.name, who.kind))
    elif not ship:
        scene.tell_all(f"{they(campaign, together, 'appears', 'appear')}.", fact=Sighted(group_name(campaign, who)))
    elif not who.ship and ship.enemy != who.enemy:
        boarded = Boarded(ship.name, group_name(campaign, who), ship.enemy)
        scene.tell_all(f"{they(campaign, together, 'comes', 'come')} aboard {ship.name}.", fact=boarded)
    elif not who.ship:
        scene.tell_all(f"{they(campaign, together, 'appears', 'appear')} on {ship.name}'s deck.")


def bring_to_the_fight(scene: Scene, who: Actor) -> None:
    """As `bring_on` does, but whoever lurks stays unseen."""
    if scene.campaign.lurks(who):
        who.offstage, who.left_behind, who.encounter = False, False, ""
    else:
        bring_on(scene, who)


def unlock(campaign: Campaign, ship: Ship) -> None:
    for id in ship.locked:
        campaign.ships[id].locked.remove(ship.id)
    ship.locked = []


def take_off_stage(campaign: Campaign, who: Actor, encounter: str = "") -> None:
    who.left_behind = not encounter and (who.left_behind or not who.unseen)
    who.offstage, who.unseen, who.encounter = True, who.unseen or who.enemy, encounter
    if isinstance(who, Ship):
        unlock(campaign, who)


def in_the_fog(campaign: Campaign) -> list[Ship]:
    """The ships that the players know of, and cannot see."""
    return [ship for ship in campaign.ships.values() if campaign.in_fog(ship) and campaign.in_sight(ship)]


def tell_who_emerged(scene: Scene, befogged: list[Ship]) -> None:
    campaign = scene.campaign
    for ship in befogged:
        if ship.id in campaign.chart.at and not (ship.lost or ship.unseen or campaign.in_fog(ship)):
            scene.tell_all(f"{introduced(ship)} looms out of the fog.", fact=Sighted(ship.name, ship.kind))
