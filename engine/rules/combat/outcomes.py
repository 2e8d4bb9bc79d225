"""What comes of an ability, once its roll is in."""

from typing import NamedTuple, Self

from attrs import evolve

from engine.dice import Dice
from engine.durations import DAY
from engine.model.ability import Ability, Outcome
from engine.model.campaign import Actor, Campaign, Target, owner_of
from engine.model.crew import Person
from engine.model.effect import Effect
from engine.model.ship import PartOf, Ship
from engine.rules.chart.reach import feet_between
from engine.rules.core.modifiers import InForce, cause, in_force
from engine.rules.core.needs import USUAL, Circumstances, at_least, holds_of, unmet
from engine.rules.core.scene import Scene
from engine.rules.crew import effects
from engine.rules.crew.concentration import concentrate
from engine.rules.crew.dying import make_stable, slay
from engine.rules.ship.blows import Damage, Struck, harm_person, rolled, take_blow, takes_alike
from engine.rules.ship.damage import bolster, restore
from engine.rules.ship.flooding import hole
from engine.rules.ship.hands import Hands
from engine.rules.ship.overboard import dragged, offer_overboard
from engine.words import quoted, titled, with_commas


class Use(NamedTuple):
    """An ability, and whose it is. A gun's is her ship's."""

    user: Actor
    name: str
    ability: Ability

    @classmethod
    def of(cls, campaign: Campaign, id: str, shot: str = "") -> Self | None:
        """From `OWNER.NAME`, unless that is gone."""
        ability = campaign.ability(id, shot)
        return cls(campaign.actor(owner_of(id)), id.partition(".")[2], ability) if ability else None

    @property
    def id(self) -> str:
        return f"{self.user.id}.{self.name}"

    @property
    def title(self) -> str:
        return titled(self.name)


def _staves_in(campaign: Campaign, use: Use, target: Target) -> bool:
    """Whether it is a great beast's melee attack on a hull."""
    rules, ability = campaign.rules, use.ability
    if not (rules.beast_holes and isinstance(target, PartOf) and target.part.kind == "hull"):
        return False
    blow = ability.attack is not None and ability.melee and any(each.strikes for each in ability.then)
    great = at_least(campaign, use.user, rules.holing_size)
    return blow and great and feet_between(campaign, use.user, target) <= ability.reach


def earned(campaign: Campaign, use: Use, target: Target, so: Circumstances = USUAL) -> list[Outcome]:
    """The outcomes whose needs are met. All are tested before any is applied."""
    met = [each for each in use.ability.then if not unmet(campaign, each.needs, use.user, target, so)]
    if _staves_in(campaign, use, target) and not any(each.holes for each in met):
        met.append(Outcome(holes=campaign.rules.holes_a_hit))
    first = next((each for each in met if each.strikes and not each.instead), None)
    return [each for each in met if each is not first] if any(each.instead for each in met) else met


def as_struck(campaign: Campaign, attacker: Actor, target: Target) -> Struck:
    """A ship stands for the hands of the other side: on a deck of the attacker's own, the boarders."""
    return Hands(campaign, target, not attacker.enemy) if isinstance(target, Ship) else target


def throws(
    campaign: Campaign, blow: list[Outcome], struck: list[Struck], *, apart: bool = False
) -> list[tuple[Dice, str]]:
    """The dice of a blow. Other types are thrown `apart` from the first if someone takes them differently."""

    def together(parts: list[Outcome]) -> tuple[Dice, str]:
        first, *rest = (Dice.read(each.damage) for each in parts)
        return sum(rest, first), " and ".join(dict.fromkeys(filter(None, (each.damage_type for each in parts))))

    kinds = [each.damage_type for each in blow]
    if len({*kinds}) < 2 or (not apart and takes_alike(campaign, struck, kinds)):
        return [together(blow)] if blow else []
    first = [each for each in blow if each.damage_type == blow[0].damage_type]
    return [together(first), together([each for each in blow if each not in first])]


def against_objects(scene: Scene, user: Actor, blow: list[Damage]) -> list[Damage]:
    if not (trait := cause(scene.campaign, user, "double", "siege")):
        return blow
    amount = sum(each.amount for each in blow)
    scene.tell_dm(f"{trait}: {amount} becomes {2 * amount}.", "aside")
    return [each._replace(amount=2 * each.amount) for each in blow]


def on_damage_dealt(campaign: Campaign, user: Actor, target: Target) -> list[InForce]:
    """Whatever adds to a roll of their damage or takes from it, such as their own mark on the target."""
    marks = (each for each in in_force(campaign, target, "marked") if each.effect and each.effect.by == user.id)
    return [*in_force(campaign, user, "dealt"), *marks]


def as_dealt(scene: Scene, modifiers: list[InForce], amount: int) -> int:
    for each in modifiers:
        dice, before = each.modifier.dice, amount
        amount = max(amount + (each.sign * scene.cup.total(Dice.read(dice)) if dice else each.amount), 0)
        scene.tell_dm(f"{each.label}: {before} becomes {amount}.", "aside")
    return amount


def show_note(scene: Scene, use: Use) -> None:
    if use.ability.note:
        scene.tell_dm(f"{use.user.name}'s {use.title}, for you to play: {use.ability.note.rstrip('.')}.", "warning")


def is_proof(campaign: Campaign, use: Use, target: Target) -> bool:
    proof = ("immunity", target.id, use.user.id, use.name)
    return use.ability.immunity and any((each.kind, each.on, each.by, each.cause) == proof for each in campaign.effects)


def make_proof(scene: Scene, use: Use, person: Person) -> None:
    """After a save that succeeded."""
    if use.ability.immunity and not is_proof(scene.campaign, use, person):
        proof = Effect(kind="immunity", on=person.id, title=f"safe from {use.title}", by=use.user.id, cause=use.name)
        effects.for_a_time(scene.campaign, proof, DAY, person)
        scene.campaign.effects.append(proof)


def _take_hold(scene: Scene, use: Use, outcome: Outcome, target: Target) -> bool:
    """Whether it has room for one more. Whoever is swallowed is no longer grappled."""
    holds = holds_of(scene.campaign, use.user)
    if 0 < use.ability.holds <= sum(each.cause == use.name and each.on != target.id for each in holds):
        scene.tell_dm(f"{use.user.name}'s {use.title} can hold no more than {use.ability.holds}.", "aside")
        return False
    if outcome.swallow:
        effects.expire(scene, lambda each: each in holds and each.on == target.id)
    return True


def _grip(scene: Scene, use: Use, outcome: Outcome, ship: Ship) -> None:
    """A great beast's grapple holds a ship, and does no more to her. Several limbs are one hold."""
    campaign, beast = scene.campaign, use.user
    able = scene.rules.beast_grip and at_least(campaign, beast, scene.rules.gripping_size) and not outcome.swallow
    if not able or ship.lost or any(each.on == ship.id for each in holds_of(campaign, beast)):
        return
    if _take_hold(scene, use, outcome, ship):
        grip = Effect(kind="gripped", on=ship.id, title="held fast", by=beast.id, cause=use.name, until="never")
        grip.outcome = Outcome(escape=outcome.escape)
        campaign.effects.append(grip)
        seen = f"{ship.name} is held fast"
        public = f"{seen}." if campaign.in_plain_view(ship) else ""
        scene.tell_dm(f"{with_commas(seen, effects.lasts(campaign, grip))}.", "warning", public)


def _befall(scene: Scene, use: Use, outcome: Outcome, person: Person) -> None:
    if outcome.drop and not person.down:
        person.hp = 1 if person.hp is None else person.hp
        harm_person(scene, person, person.hp + person.temp_hp)
    if outcome.slays and person.down:
        slay(scene, person)
    if outcome.revives and person.dead:
        person.died, person.hp = False, 0
        scene.tell_in_sight(person, f"{person.name} lives again.", "boon")
    if outcome.stabilises and person.dying:
        make_stable(scene, person)
    if outcome.heal and not (person.dead and person is use.user):
        restore(scene, person, rolled(scene, use.title, outcome.heal))
    if outcome.temp_hp:
        bolster(scene.campaign, person, rolled(scene, use.title, outcome.temp_hp))
        scene.tell_veiled(person, f"{person.name} has {person.temp_hp} temporary hit points.", "boon")
    if outcome.cure:
        effects.expire(scene, lambda each: each.on == person.id and not {*each.kinds}.isdisjoint(outcome.cure))
    if person.dead:
        return
    if outcome.push:
        scene.tell_in_sight(
            person, f"{person.name} is {'pushed' if outcome.push > 0 else 'pulled'} {abs(outcome.push)} ft."
        )
        offer_overboard(scene, person, f"{person.name} goes over the side")
    if outcome.lasts and (not outcome.holds or _take_hold(scene, use, outcome, person)):
        if outcome.concentration and isinstance(use.user, Person):
            concentrate(scene, use.user, use.name, use.ability.duration)
        if outcome.repeat and not outcome.save:
            outcome = evolve(outcome, save=use.ability.save, dc=use.ability.dc)
        effects.impose(scene, person, outcome, use.user.id, use.name)
        if drag := dragged(scene.campaign, use.user):
            line = f"overboard {quoted(','.join(each.name for each in drag))}"
            scene.offer(f"{use.user.name} drags {person.name} over the side", line)


def apply(scene: Scene, use: Use, outcome: Outcome, target: Target, *, struck: bool = False) -> None:
    """All of it, but for any damage that has been `struck` already. Hands take only damage."""
    target = use.user if outcome.on == "self" else target
    if outcome.damage and not (struck or outcome.each_turn):
        blow = Damage(rolled(scene, use.title, outcome.damage), outcome.damage_type)
        take_blow(scene, as_struck(scene.campaign, use.user, target), blow)
    if isinstance(target, Person):
        _befall(scene, use, outcome, target)
    elif isinstance(target, PartOf):
        hole(scene, target.ship, outcome.holes)
        if outcome.holds:
            _grip(scene, use, outcome, target.ship)
