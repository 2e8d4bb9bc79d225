"""Every figure that the DM may set by hand, and the path that names it: `Petrel.hull.hp`, `rules.exhaustion`."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from attrs import evolve

from engine.data.ability_toml import ABILITY_FIELDS, ability_table, read_ability
from engine.durations import DAY
from engine.errors import NotUnderstood
from engine.model.ability import DAMAGE_TYPE, DEFENCE
from engine.model.campaign import Actor, Campaign
from engine.model.crew import ABILITIES, DEFENCES, PROFICIENCIES, ROLLS, Person
from engine.model.fields import Setting, settings
from engine.model.group import Group
from engine.model.ship import Drive, Ship
from engine.model.voyage import LONGEST_VOYAGE, Voyage
from engine.money import GP, MOST_MONEY
from engine.rules.books.wages import wages_owed
from engine.rules.crew.modifiers import MODIFIER_NAMES, give_modifier
from engine.rules.voyage.replanning import set_days, set_legs, set_legs_done, set_length
from engine.words import matches, one_of, pick, whole

AS_IN_JSON = {"bill-gp": "bill", "wages-gp": "wages", "flooding-max": "flood-max"}
SPOKEN = {"hp": "HP", "max": "max HP", "ac": "AC", "dc": "DC", "pc": "PC", "dm": "DM"}
DEGREES = {"no": 0.0, "half": 0.5, "yes": 1.0, "expert": 2.0}


class Slot(NamedTuple):
    setting: Setting
    value: Any
    put: Callable[[Any], object]

    @property
    def shown(self) -> str:
        return self.setting.show(self.value)


PathNode = dict[str, Any]  # by name: a Slot, or a function that gives the PathNode beneath


def _slots(thing: object) -> PathNode:
    return {
        name.replace("_", "-"): Slot(setting, getattr(thing, name), partial(setattr, thing, name))
        for name, setting in settings(thing).items()
    }


def _several(about: str, read_one: Callable[[str], Any]) -> Setting:
    def read(text: str) -> list[Any]:
        return [] if text.lower() == "none" else sorted(map(read_one, text.replace(",", " ").split()))

    return Setting(about, read, lambda values: " ".join(map(str, values)) or "none")


def _damage_types(who: Actor, name: str) -> Slot:
    setting = _several(f"{name} to these types of damage", (DEFENCE if isinstance(who, Person) else DAMAGE_TYPE).read)
    return Slot(setting, getattr(who, name), partial(setattr, who, name))


def _ship(ship: Ship) -> PathNode:
    table = _several("fewest hands for each action", lambda word: whole(word, 1, 10_000, "A number of hands"))
    drives = {"fastest": ""} | {part.name: part.name for part in ship.every(Drive)}
    drive = Setting("what moves her", lambda word: pick(word, drives, "drive"), options=tuple(drives))
    owed = Setting("wages owed in gp", lambda word: whole(word, 0, MOST_MONEY // GP, "The wages"))
    wages = Slot(owed, wages_owed(ship), lambda gp: setattr(ship, "wages", gp * DAY))
    return _slots(ship) | {
        **({"wages": wages} if ship.wages else {}),
        "crew-per-action": Slot(table, ship.crew_per_action, partial(setattr, ship, "crew_per_action")),
        "immune": _damage_types(ship, "immune"),
        "drive": Slot(drive, ship.drive or "fastest", partial(setattr, ship, "drive")),
        **{name: partial(_slots, part) for name, part in ship.parts.items()},
    }


def _ability(group: Group, name: str) -> PathNode:
    """Its figures go by the names that a file gives them."""
    ability = group.creature.abilities[name]
    table = ability_table(ability)

    def put(key: str, value: object) -> None:
        changed = read_ability({each: it for each, it in (table | {key: value}).items() if it is not None})
        group.creature = evolve(group.creature, abilities=group.creature.abilities | {name: changed})

    return {
        how.key.replace("_", "-"): Slot(
            how.setting, getattr(ability, field, table.get(how.key, "")), partial(put, how.key)
        )
        for field, how in ABILITY_FIELDS.items()
        if how.setting and (how.offered or how.key in ("ability", "damage_type", "extra_type"))
    }


def _person(campaign: Campaign, person: Person) -> PathNode:
    def modifier(name: str) -> Slot:
        about = f"{ABILITIES[name]}: a score, or a signed modifier" if name in ABILITIES else "modifier"
        known = person.ability(name) if name in ABILITIES else person.modifier(name)
        shown = "none" if known is None else f"{known:+}"
        if name in person.scores and name not in person.modifiers:
            shown = str(person.scores[name])
        return Slot(Setting(about, str), shown, partial(give_modifier, person, name))

    def proficiency(name: str) -> Slot:
        names = {times: word for word, times in DEGREES.items()}
        setting = Setting("proficient", lambda word: pick(word, DEGREES, "degree"), names.__getitem__, tuple(DEGREES))
        return Slot(setting, person.proficient.get(name, 0), partial(person.proficient.__setitem__, name))

    abilities = creature.actions if (creature := campaign.creature(person)) else {}
    own = {name: slot for name, slot in _slots(person).items() if person.dying or not name.startswith("death-")}
    if not creature:
        del own["multiattack"]
    return own | {
        **{name: modifier(name) for name in (*ABILITIES, *ROLLS)},
        **{name: _damage_types(person, name) for name in DEFENCES},
        **{name: partial(_ability, campaign.groups[person.group], name) for name in abilities},
        "proficient": lambda: {name: proficiency(name) for name in PROFICIENCIES},
    }


def _voyage(voyage: Voyage) -> PathNode:
    def figure(about: str) -> Setting:
        return Setting(about, lambda word: whole(word, 1, LONGEST_VOYAGE, f"The {about}"))

    def leg(index: int) -> PathNode:
        slots = _slots(voyage.legs[index])
        return slots | {"length": slots["length"]._replace(put=partial(set_length, voyage, index))}

    slots = _slots(voyage)
    return slots | {
        "days": Slot(figure("length in days"), voyage.days, partial(set_days, voyage)),
        "legs": Slot(figure("number of legs"), len(voyage.legs), partial(set_legs, voyage)),
        "legs-done": slots["legs-done"]._replace(put=partial(set_legs_done, voyage)),
        **{f"leg{index + 1}": partial(leg, index) for index in range(len(voyage.legs))},
    }


def _set_clock(campaign: Campaign, minutes: int) -> None:
    """No time passes, so a voyage is as far along as it was, and an effect has as long to run."""
    by, campaign.minutes = minutes - campaign.minutes, minutes
    if campaign.voyage:
        campaign.voyage.started += by
    for effect in campaign.effects:
        if effect.until == "clock":
            effect.left += by


def owners(campaign: Campaign) -> PathNode:
    """The first word of every path, by id."""
    voyage, fight = campaign.voyage, campaign.fight
    return {
        **{ship.id: partial(_ship, ship) for ship in campaign.ships.values()},
        **{person.id: partial(_person, campaign, person) for person in campaign.people.values()},
        "rules": partial(_slots, campaign.rules),
        "weather": partial(_slots, campaign.weather),
        "clock": _slots(campaign)["minutes"]._replace(put=partial(_set_clock, campaign)),
        **({"voyage": partial(_voyage, voyage)} if voyage else {}),
        **({"leg": partial(_slots, voyage.leg)} if voyage and voyage.leg else {}),
        **({"fight": partial(_slots, fight)} if fight else {}),
    }


def owner_names(campaign: Campaign) -> dict[str, str]:
    return {campaign.actor(id).name if campaign.has(id) else id: id for id in owners(campaign)}


def follow(campaign: Campaign, path: list[str]) -> Slot | PathNode:
    found: Any = owners(campaign)
    for name in path:
        if isinstance(found, Slot) or name not in found:
            raise NotUnderstood("That stat is no longer in the campaign.")
        found = found[name] if isinstance(found[name], Slot) else found[name]()
    return found  # type: ignore[no-any-return]


def _figure_name(word: str) -> str:
    name = word.lower().replace("_", "-")
    return AS_IN_JSON.get(name, name)


def read_path(text: str, campaign: Campaign, ship: Ship | None = None) -> list[str]:
    """From what was typed to the owner's id and the full names beneath it. With no owner, it is `ship`."""
    names, pieces = owner_names(campaign), text.split(".")
    # A name may have dots of its own, so the longest start that names something wins.
    cut = next((n for n in range(len(pieces), 1, -1) if matches(".".join(pieces[:n]), names)), 1)
    if ship and cut == 1 and not matches(pieces[0], names) and matches(_figure_name(pieces[0]), _ship(ship)):
        path, cut = [ship.id], 0
    else:
        path = [pick(".".join(pieces[:cut]), names, "ship, person or setting")]
    for piece in pieces[cut:]:
        node, word = follow(campaign, path), _figure_name(piece)
        if isinstance(node, Slot):
            raise NotUnderstood(f"“{piece}” is one name too many in {text}.")
        alias = MODIFIER_NAMES.get(word.lower(), "")
        path.append(alias if alias in node else one_of(word, node, "stat"))
    return path


def stat_name(name: str) -> str:
    """`spell-dc` as it is said: spell DC."""
    return SPOKEN.get(name) or " ".join(word if word == "max" else SPOKEN.get(word, word) for word in name.split("-"))


def in_words(campaign: Campaign, path: list[str]) -> str:
    """`Petrel's hull HP`"""
    owner, rest = spelled(campaign, path[:1]), " ".join(map(stat_name, path[1:]))
    return f"{owner}'s {rest}" if rest and campaign.has(path[0]) else f"{owner} {rest}".strip()


def spelled(campaign: Campaign, path: list[str]) -> str:
    return ".".join([campaign.actor(path[0]).name if campaign.has(path[0]) else path[0], *path[1:]])
