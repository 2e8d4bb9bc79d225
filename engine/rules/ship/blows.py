"""A blow, and the three things that can take one: a person, a part of a ship, and a body of hands."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

from engine.commands.arguments import spell_name
from engine.dice import Dice
from engine.events.facts import Damaged
from engine.model.campaign import Campaign
from engine.model.creature import Creature
from engine.model.crew import Person
from engine.model.figure import Figure
from engine.model.ship import PartOf
from engine.rules.core.scene import Scene
from engine.rules.crew import effects
from engine.rules.crew.concentration import threaten_concentration
from engine.rules.crew.dying import cling_on, drain, strike_the_fallen
from engine.rules.crew.resistance import Resistance, after_resistance, resistance
from engine.rules.ship.damage import restore, set_hit_points
from engine.rules.ship.hands import Hands, strike_hands
from engine.words import listed

Struck = Person | PartOf | Hands
UNARMORED = 10


class Damage(NamedTuple):
    """Of one type. A ship's file may give its weapon two for the same dice, as `piercing and fire`."""

    amount: int
    type: str = ""
    mundane: bool = False  # from an attack that is not magic


def armor(campaign: Campaign, struck: Struck) -> Figure:
    if isinstance(struck, Person):
        return Figure.of(UNARMORED, "assumed") if struck.ac is None else Figure.of(struck.ac)
    return Figure.of(struck.part.armor_class if isinstance(struck, PartOf) else campaign.rules.hand_ac)


def defence(campaign: Campaign, struck: Struck, kind: str, mundane: bool = False) -> Resistance:
    if isinstance(struck, Person):
        return resistance(campaign, struck, kind, mundane)
    return Resistance(immune=isinstance(struck, PartOf) and {*kind.lower().split(" and ")} <= {*struck.ship.immune})


def takes_alike(campaign: Campaign, struck: Iterable[Struck], kinds: Sequence[str]) -> bool:
    """Whether it is all one to each of them which type it is, so that the dice can be thrown together."""
    cases = product(struck, (False, True))
    return all(len({defence(campaign, each, kind, mundane) for kind in kinds}) == 1 for each, mundane in cases)


def _felt_by(campaign: Campaign, place: PartOf, blow: Sequence[Damage]) -> list[Damage]:
    return [each for each in blow if not defence(campaign, place, each.type).immune]


def shrugged_off(campaign: Campaign, place: PartOf, blow: Sequence[Damage]) -> str:
    """Why it does nothing to a part, if that is so."""
    if not (felt := _felt_by(campaign, place, blow)):
        return f"it is immune to {listed(each.type.lower() for each in blow)}"
    amount = sum(each.amount for each in felt)
    if campaign.rules.hit_points and amount < place.part.threshold:
        return f"{amount} is under its threshold of {place.part.threshold}"
    return "" if amount else "the damage is 0"


def rolled(scene: Scene, what: str, text: str, public: str = "") -> int:
    """Dice that nobody at the table would wait for."""
    dice = Dice.read(text)
    total = max(scene.cup.total(dice), 0)
    if dice.groups:
        scene.tell_dm(f"{what}: {total} on {dice}.", "roll", public)
    return total


def wear_down(scene: Scene, place: PartOf, amount: int) -> None:
    """Damage that has got through."""
    ship, part = place
    if part.destroyed:
        scene.tell_in_sight(place, f"{place.that('has')} no hit points left to lose.")
    elif not part.max:
        text, fact = f"{place.that('takes')} {amount}", Damaged(ship.name, part.name, amount, enemy=ship.enemy)
        scene.tell_veiled(ship, f"{text}; its hit points are not known.", "harm", f"{place.that('is')} hit.", fact)
    elif amount:
        shattered = part.kind == "helm" and scene.rules.shatters("helm")
        set_hit_points(scene, place, 0 if shattered else part.hp - amount)


def _offer_fire(scene: Scene, place: PartOf) -> None:
    if scene.rules.catching_fire and not (place.down or scene.campaign.weather.storm or "fire" in place.ship.immune):
        scene.offer(f"Set {place.name} alight", f"ignite {spell_name(place)}")


def _harm_part(scene: Scene, place: PartOf, blow: Sequence[Damage]) -> int:
    ship = place.ship
    why = shrugged_off(scene.campaign, place, blow)
    felt = blow if why else _felt_by(scene.campaign, place, blow)
    amount = sum(each.amount for each in felt)
    if why and amount and scene.overruled:
        scene.protest(f"{place.name} would be unharmed: {why}.")
    elif why:
        scene.tell_veiled(ship, f"{place.that('is')} unharmed: {why}.", veiled=f"{place.that('is')} unharmed.")
        return 0
    for each in (each for each in blow if each not in felt):
        scene.tell_veiled(ship, f"{place.that('is')} immune to the {each.amount} {each.type}.", "aside")
    wear_down(scene, place, amount)
    kinds = [kind for each in felt for kind in each.type.lower().split(" and ")]
    if not why and (immune := listed(kind for kind in kinds if kind in ship.immune)):
        scene.tell_dm(f"{ship.name} is immune to {immune}: heal that part of the damage.", "warning")
    if any(each.amount and "fire" in each.type.lower().split(" and ") for each in felt):
        _offer_fire(scene, place)
    return amount


def harm_person(scene: Scene, person: Person, amount: int, *kinds: str, critical: bool = False) -> None:
    absorbed = min(person.temp_hp, amount)
    person.temp_hp -= absorbed
    text = f"{person.name} takes {amount}"
    if absorbed:
        text += f" ({absorbed} from temporary hit points)"
    if (before := person.hp) is not None:
        person.hp = max(0, before - (amount - absorbed))
        if before and person.down and not (critical or "radiant" in kinds):
            cling_on(scene, person, amount)
        text += f": {before} → {person.hp}" if before else ", at 0 already"
    if person.down and before:
        text += ", and is down"
    fact = Damaged(person.name, "", amount, before, person.hp, person.down, person.enemy)
    scene.tell_veiled(person, f"{text}.", "harm", f"{person.name} is {'down' if person.down else 'hit'}.", fact)
    if amount and before is not None:
        strike_the_fallen(scene, person, amount - absorbed - before, was_down=not before, critical=critical)
    threaten_concentration(scene, person, amount)
    if amount and before != 0:
        scene.hurt.setdefault(person.id, set()).update(kinds)
        effects.on_damage(scene, person, amount)


def _absorb(scene: Scene, person: Person, blow: Sequence[Damage]) -> None:
    abilities = (scene.campaign.creature(person) or Creature()).abilities.values()
    absorbed = sum(part.amount for each in abilities for part in blow if part.type in each.absorbs)
    if absorbed and not person.down:
        scene.tell_dm(f"{person.name} absorbs {absorbed}.", "aside")
        restore(scene, person, absorbed)


def take_blow(scene: Scene, struck: Struck, *blow: Damage, critical: bool = False, drains: str = "") -> int:
    """One blow, of however many types, of which one perhaps `drains`. Returns how much of it they took."""
    if isinstance(struck, PartOf):
        return _harm_part(scene, struck, blow)
    if isinstance(struck, Person):
        taken = [Damage(after_resistance(scene, struck, *each), each.type) for each in blow]
        amount = sum(each.amount for each in taken)
        kinds = (kind for each in blow for kind in each.type.split(" and "))
        harm_person(scene, struck, amount, *kinds, critical=critical)
        drain(scene, struck, sum(each.amount for each in taken if drains and each.type == drains))
        if struck.group:
            _absorb(scene, struck, blow)
    else:
        strike_hands(scene, struck, [amount := sum(each.amount for each in blow)])
    return amount
