"""Types of argument that name something in the campaign: a ship, a person, a part."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from attrs import evolve

from engine.commands.arguments import ArgType, Context, number, spell_name
from engine.errors import NotUnderstood
from engine.model.campaign import Actor, Campaign, Target, owner_of
from engine.model.crew import HANDS, Person, checked_name
from engine.model.ship import MOST_HANDS, Mast, Part, PartOf, Ship, Weapon
from engine.words import folded, matches, nearest, pick, quoted, whole

WHOLE = "*"  # in place of a part's name


def _find(id: str, campaign: Campaign) -> Target:
    return campaign.find(id)


def _groups(campaign: Campaign) -> dict[str, list[str]]:
    """By a group's name, its living members. Of two groups with one name, it means the one on stage."""
    found: dict[str, list[Person]] = {}
    for person in campaign.people.values():
        if person.group and not person.dead and (name := campaign.groups[person.group].name):
            found.setdefault(name, []).append(person)
    return {name: [each.id for each in [*filter(campaign.on_stage, alike)] or alike] for name, alike in found.items()}


def _with_groups(ids: dict[str, str], campaign: Campaign) -> dict[str, str]:
    """Where one name is wanted, a group's stands for its first member."""
    return ids | {
        name: each[0] for name, each in _groups(campaign).items() if name not in ids and each[0] in ids.values()
    }


def whole_group(word: str, campaign: Campaign) -> list[str]:
    """Its members, if the word is a group's name and nobody's own."""
    found = next((ids for name, ids in _groups(campaign).items() if folded(name) == folded(word)), [])
    return [] if found and any(folded(actor.name) == folded(word) for actor in campaign.actors) else found


def named(what: str, among: Callable[[Campaign], Iterable[Actor]], *also: str) -> ArgType:
    """One of some ships or people, or one of the words in `also`, which stand for themselves."""

    def ids(context: Context) -> dict[str, str]:
        names = {actor.name: actor.id for actor in among(context.campaign)}
        return _with_groups(names, context.campaign) | {word: word for word in also}

    return ArgType(
        lambda word, context: pick(word, ids(context), what),
        lambda context: map(quoted, ids(context)),
        lambda id, campaign: id if id in also else campaign.find(id),
        prompt="Which ship?" if what == "ship" else "Who?",
    )


def defaulting(kind: ArgType, default: Callable[[Context], Any]) -> ArgType:
    return evolve(kind, default=default)


def acts_for_enemy(context: Context) -> bool:
    """The side of whoever acts, which for a boarder is not the side of the deck that they stand on."""
    return (context.campaign.actor(context.by) if context.by else context.ship).enemy


def _other_ships(context: Context) -> list[Ship]:
    campaign = context.campaign
    in_the_water = context.by and not campaign.ship_of(campaign.actor(context.by))
    own = None if in_the_water else context.at
    ships = [ship for ship in campaign.ships.values() if not (ship.unseen and context.players)]
    return [ship for ship in ships if ship is not own and not ship.lost and not ship.offstage]


def foe(context: Context) -> Ship:
    """The ship of the other side that this one last fired at, or else the first. It is never a friend."""
    foes = [ship for ship in _other_ships(context) if ship.enemy != acts_for_enemy(context)]
    if not foes:
        raise NotUnderstood("There is no ship of the other side to aim at. Name a target.")
    last = owner_of(context.at.target) if context.at else ""
    return min(foes, key=lambda ship: (ship.id != last, ship.unseen))


def neighbour(context: Context) -> Ship:
    """The likeliest ship to cross to."""
    if not (others := _other_ships(context)):
        raise NotUnderstood("There is no other ship.", "Add one", "ship add NAME CLASS enemy")
    ship = context.ship
    return min(others, key=lambda other: (other.unseen, other.id != owner_of(ship.target), other.enemy == ship.enemy))


def _part_of(ship: Ship, word: str, sort: type[Part], what: str, *also: str) -> str:
    names = [part.name for part in ship.every(sort)] + list(also)
    if not matches(word, names):
        raise NotUnderstood(f"{ship.name} has no {what} “{word}”.{nearest(word, names)}")
    return f"{ship.id}.{pick(word, {name: name for name in names}, what)}"


def _dotted(context: Context, sort: type[Part], *also: str) -> list[str]:
    ships = sorted(context.campaign.ships.values(), key=lambda ship: ship is not context.at)
    return [f"{quoted(ship.name)}.{name}" for ship in ships for name in (*(p.name for p in ship.every(sort)), *also)]


def part(sort: type[Part], what: str) -> ArgType:
    def read(word: str, context: Context) -> str:
        owner, dot, name = word.rpartition(".")
        ship = context.campaign.ships[SHIP.read(owner, context)] if dot else context.ship
        return _part_of(ship, name, sort, what)

    return ArgType(read, lambda context: _dotted(context, sort), _find, leads=True, prompt=f"Which {what}?")


class WholeShip(PartOf):
    """A ship by her bare name. A blow strikes her hull, but a saving throw is for the people aboard her."""


def _find_target(id: str, campaign: Campaign) -> Target:
    ship = campaign.find(id.removesuffix(f".{WHOLE}"))
    return WholeShip(ship, ship.hull) if isinstance(ship, Ship) and ship.id != id else ship


def target(whose: Callable[[Context], Ship], *also: str, bare: str = "hull") -> ArgType:
    """A person, a part, or a ship for her `bare` part. A part alone is one of `whose`; `SHIP.hands` loads as her."""

    def read(word: str, context: Context) -> str:
        campaign = context.campaign
        ids = {ship.name: f"{ship.id}.{bare}" for ship in campaign.ships.values()}
        ids = _with_groups(ids | {person.name: person.id for person in campaign.people.values()}, campaign)
        owner, dot, name = word.rpartition(".")
        if dot and not matches(word, ids):
            return _part_of(campaign.ships[SHIP.read(owner, context)], name, Part, "part", *also).removesuffix(".hands")
        if folded(word) not in map(folded, ids):
            with suppress(NotUnderstood):  # with no such ship, there are no bare parts to choose from
                ship = whose(context)
                ids |= {name: f"{ship.id}.{name}" for name in ship.parts} | dict.fromkeys(also, ship.id)
        return pick(word, ids, "ship, part or person")

    def suggest(context: Context) -> list[str]:
        return _dotted(context, Part, *also) + [quoted(person.name) for person in context.campaign.people.values()]

    def spell(target: Target) -> str:
        return f"{quoted(target.name)}.{HANDS}" if isinstance(target, Ship) else spell_name(target)

    return ArgType(read, suggest, _find_target, spell=spell, prompt="On whom, or on what?")


def several(kind: ArgType) -> ArgType:
    """One name, a group's, or several with commas between them."""

    def each_of(word: str, context: Context) -> list[Any]:
        return whole_group(word, context.campaign) or [kind.read(word, context)]

    def read(word: str, context: Context) -> list[Any]:
        try:
            return each_of(word, context)
        except NotUnderstood:
            if "," not in word.strip(","):
                raise
        return list(dict.fromkeys(id for each in word.split(",") if each for id in each_of(each.strip(), context)))

    return evolve(kind, read=read, several=True, load=lambda ids, campaign: [kind.load(id, campaign) for id in ids])


def person_or_hands(most: int) -> ArgType:
    """A person's name, a group's, or a number of hands."""

    def read(word: str, context: Context) -> Any:
        if word.isdigit():
            return whole(word, 1, most, "The number of hands")
        people = several(PERSON).read(word, context)
        return people if people[1:] else people[0]

    def load(who: Any, campaign: Campaign) -> Any:
        if isinstance(who, list):
            return list(map(campaign.actor, who))
        return who if isinstance(who, int) else campaign.actor(who)

    on_stage = named("person", lambda campaign: filter(campaign.on_stage, campaign.people.values()))
    return ArgType(read, on_stage.suggest, load, prompt="Who, or how many hands?")


def ship_that(fits: Callable[[Campaign, Ship], object], *, either_side: bool = False) -> ArgType:
    """A ship that, left out, is the usual one if she fits, or else the first on her side that does."""

    def default(context: Context) -> str:
        campaign, usual = context.campaign, context.ship
        others = [ship for ship in campaign.ships.values() if either_side or ship.enemy == usual.enemy]
        fitting = (ship for ship in (usual, *others) if fits(campaign, ship))
        return next((ship for ship in fitting if not (ship.lost or ship.offstage)), usual).id

    return defaulting(SHIP, default)


def damaged_part() -> ArgType:
    """Any part can be named, but only those with something to repair are suggested."""
    kind = part(Part, "part")

    def suggest(context: Context) -> list[str]:
        ships = [ship for ship in context.campaign.ships.values() if not ship.enemy]
        damaged = [f"{quoted(ship.name)}.{each.name}" for ship in ships for each in ship.parts.values() if each.damaged]
        return damaged or list(kind.suggest(context))

    return evolve(kind, suggest=suggest)


def best_part(sort: type[Part], what: str, fit: Callable[[Context, Any], Any]) -> ArgType:
    """A part that, left out, is the ship's first working one of those that `fit` ranks highest."""

    def default(context: Context) -> str:
        if not (parts := context.ship.every(sort)):
            raise NotUnderstood(f"{context.ship.name} has no {what}.")
        return PartOf(context.ship, max(parts, key=lambda each: (not each.destroyed, fit(context, each)))).id

    return defaulting(part(sort, what), default)


def _ship_under_way(context: Context) -> str:
    voyage = context.campaign.voyage
    return voyage.ship if voyage and not context.by else context.ship.id


def _own_ship(context: Context) -> str:
    voyage, usual = context.campaign.voyage, context.ship
    ships = [context.campaign.ships[voyage.ship]] if voyage and not context.by else []
    ships += [usual, *context.campaign.ships.values()]
    others = (ship for ship in ships if ship.id not in context.given.values())
    return next((ship for ship in others if not (ship.enemy or ship.lost or ship.offstage)), usual).id


SOME_HANDS = number(1, MOST_HANDS, "The number of hands")
ANY_SHIP = named("ship", lambda campaign: campaign.ships.values())
SHIP = evolve(ANY_SHIP, default=lambda context: context.ship.id, leads=True)
# For what befalls a ship on her way: unless somebody is acting, it is the ship on the voyage that is meant.
SAILING = defaulting(SHIP, _ship_under_way)
# The party's, even on an enemy's turn, and not one that the command has already named.
OWN_SHIP = defaulting(SHIP, _own_ship)
FOE = defaulting(ANY_SHIP, lambda context: foe(context).id)
PERSON = named("person", lambda campaign: campaign.people.values())
ACTOR = named("ship or person", lambda campaign: campaign.actors)
BY = named("ship or person", lambda campaign: campaign.actors, HANDS)
TARGET = target(lambda context: context.ship, HANDS)
CAUGHT = several(target(lambda context: context.ship, HANDS, bare=WHOLE))

NAME_TYPES = {
    "NAME": ArgType(lambda word, _: checked_name(word), prompt="The name:"),
    "SHIP": SHIP,
    "OTHER": FOE,
    "PERSON": PERSON,
    "WHO": ACTOR,
    "TARGET": TARGET,
    "TARGETS": several(TARGET),
    "PART": part(Part, "part"),
    "MAST": part(Mast, "mast"),
    "WEAPON": part(Weapon, "weapon"),
}
