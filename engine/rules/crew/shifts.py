"""Giving people their roles and shifts."""

from collections.abc import Sequence

from engine.commands.arguments import words
from engine.commands.names import ANY_SHIP, named
from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.model.campaign import Actor, Campaign
from engine.model.crew import HANDS, ROLES, Person
from engine.model.ship import Ship
from engine.model.soundness import drop_loose_ids
from engine.rules.core.roster import no_such_role, works_double
from engine.rules.core.scene import Scene
from engine.rules.core.stage import bring_on
from engine.rules.crew.rest import coming_saves
from engine.words import listed, quoted

command = area("Set-up", prepares=True)

NOBODY = "nobody"


def post(ship: Ship, who: str, role: str, shift: str) -> None:
    """A person named for one shift leaves the other shift of that role; the hands can work both."""
    for name, posts in (("day", ship.day), ("night", ship.night)):
        if shift not in (name, "both"):
            if who != HANDS and posts.get(role) == who:
                del posts[role]
        elif who == NOBODY:
            posts.pop(role, None)
        else:
            posts[role] = who


def vacate(campaign: Campaign, person: Person) -> None:
    for ship in campaign.ships.values():
        ship.day = {role: who for role, who in ship.day.items() if who != person.id}
        ship.night = {role: who for role, who in ship.night.items() if who != person.id}


def dismiss(campaign: Campaign, leaving: Sequence[Actor]) -> None:
    """Take ships or people who are in no fight out of the campaign."""
    for who in leaving:
        campaign.ships.pop(who.id, None)
        campaign.people.pop(who.id, None)
    drop_loose_ids(campaign)


def _own_ship(campaign: Campaign, person: Person | None, here: Ship) -> Ship:
    """A foe serves in the ship of its side that it is aboard. One whom the players have not met joins no other."""
    if not person:
        return here
    deck = campaign.ship_of(person)
    if ship := campaign.ships.get(person.ship) or (deck if deck and deck.enemy == person.enemy else None):
        return ship
    if not campaign.seen(person):
        raise NotUnderstood(f"{person.name} is unseen, and belongs to no ship. Say which, with ship=NAME")
    return here


def sign_on(campaign: Campaign, person: Person, ship: Ship) -> None:
    vacate(campaign, person)
    person.ship = person.aboard = ship.id
    person.enemy, person.prisoner, person.overboard = ship.enemy, False, False
    while person.posts:
        post(ship, person.id, *person.posts.pop())


@command(
    "role HOLDER ROLE [shift:day|night|both] [ship=SHIP] <here:SHIP>",
    "Give a role to a person, to `hands`, or to `nobody`",
    HOLDER=named("person", lambda campaign: campaign.people.values(), HANDS, NOBODY),
    ROLE=words("role", lambda: ROLES),
)
def assign(scene: Scene, who: Person | str, role: str, shift: str | None, ship: Ship | None, here: Ship) -> None:
    campaign, shift = scene.campaign, shift or "day"
    person, id = (None, who) if isinstance(who, str) else (who, who.id)
    ship = ship or _own_ship(campaign, person, here)
    if person and person.ship != ship.id:
        met = campaign.seen(person)
        if person.enemy and not ship.enemy and met:
            scene.tell_all(f"{person.name} {'is freed, and ' if person.prisoner else ''}joins {ship.name}'s crew.")
        sign_on(campaign, person, ship)
        person.unseen = not met
        if not ship.enemy and campaign.in_sight(ship):
            bring_on(scene, person)
    scene.protest(no_such_role(campaign, ship, role))
    doubled = person and works_double(campaign, person)
    posts = ship.posts
    post(ship, id, role, shift)
    if role in ship.night:
        scene.drop_offers("role", holder=HANDS, role=role, shift="night")
    holder = f"{person.name} is" if person else {HANDS: "The hands are", NOBODY: "Nobody is"}[id]
    hours = {"day": "by day", "night": "by night", "both": "day and night"}[shift]
    scene.tell_veiled(person or ship, f"{holder} {ship.name}'s {role.replace('first-', 'first ')} {hours}.")
    for ousted in dict.fromkeys(held[-1] for held in posts if held not in ship.posts):
        if ousted in campaign.people and ousted != id:
            scene.tell_dm(f"It is taken from {campaign.people[ousted].name}.", "warning")
    if person and works_double(campaign, person) and not doubled:
        scene.tell_dm(f"{person.name} now works a double shift: {coming_saves(campaign, person)}.", "warning")


@command("transfer SHIP [from=OLD]", "Move the party's named people to another ship, with their roles", OLD=ANY_SHIP)
def transfer(scene: Scene, ship: Ship, old: Ship | None) -> None:
    campaign = scene.campaign
    scene.object_if_lost(ship)
    if ship.enemy:
        raise NotUnderstood(f"{ship.name} is an enemy. Take her first: prize {quoted(ship.name)}")
    party = [
        each for each in campaign.people.values() if not each.enemy and each.ship != ship.id and campaign.seen(each)
    ]
    leader = min(party, key=lambda person: not person.pc, default=None)
    home = old.id if old else leader.ship if leader else ""
    if not (moving := [person for person in party if person.ship == home]):
        raise NotUnderstood(f"There is nobody to move to {ship.name}.")
    posts = campaign.ships[home].posts if home else []
    for person in moving:
        sign_on(campaign, person, ship)
    dropped = []
    for shift, role, who in posts:
        if no_such_role(campaign, ship, role):
            dropped.append(role)
        elif who != HANDS or role not in (ship.day if shift == "day" else ship.night):
            (ship.day if shift == "day" else ship.night)[role] = who
    bring_on(scene, ship)
    scene.tell_all(f"{listed(each.name for each in moving)} {'move' if moving[1:] else 'moves'} to {ship.name}.")
    if dropped:
        scene.tell_dm(f"{ship.name} has no post for a {listed(dict.fromkeys(dropped), 'or')}.", "warning")


@command("sit-out PERSON", "An absent player sits out and keeps their roles; give it again when they are back")
def sit_out(scene: Scene, person: Person) -> None:
    person.absent = not person.absent
    scene.tell_veiled(person, f"{person.name} {'sits out' if person.absent else 'is back'}.")
