"""`attack`: a creature's attacks and other abilities, or a character's own blow."""

from collections.abc import Iterable
from itertools import cycle, islice

from attrs import evolve

from engine.commands.arguments import ArgType, Context, number, words
from engine.commands.names import SOME_HANDS, WHOLE, several, target
from engine.commands.names import foe as foe_of
from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.model.ability import ARMS_LENGTH, DAMAGE_TYPES, weapon_attack
from engine.model.campaign import Campaign, Target
from engine.model.creature import Creature
from engine.model.crew import HANDS, MOST_ATTACKS, Person
from engine.model.ship import Ship
from engine.rules.chart.places import carrier, nearest_enemy
from engine.rules.chart.reach import both_placed, feet_between
from engine.rules.combat.footwork import close_in
from engine.rules.combat.limits import carried_out_as, kept_up, pay, used_up
from engine.rules.combat.outcomes import Use
from engine.rules.combat.sea_spells import at_sea
from engine.rules.combat.triggers import offer_use
from engine.rules.combat.using import perform, strike, work
from engine.rules.core.needs import unmet
from engine.rules.core.scene import Scene
from engine.rules.crew.actions import mark, someone_able, spent
from engine.words import listed, matches, one_of

NO_ATTACK = "It is nobody's turn to attack. Say whose attack it is, with by=NAME"
ANY_RANGE = 100_000  # feet. A player knows how far their own weapon carries


def routine(campaign: Campaign, foe: Person, struck: Target, chosen: str = "") -> list[str]:
    """The attacks of its Multiattack, or else one. Where it has a choice, it takes `chosen` or what reaches best."""
    creature, feet = campaign.creature(foe) or Creature(), feet_between(campaign, foe, struck)
    attacks = creature.attacks

    def unable(name: str) -> bool:
        attack = attacks[name]
        needs_more = struck is not foe and unmet(campaign, attack.needs, foe, struck)
        return used_up(foe, name, attack) or feet > attack.long_range or bool(needs_more)

    def awkward(name: str) -> bool:
        return feet > attacks[name].range or (not attacks[name].melee and bool(foe.aboard) and not feet)

    def best(names: Iterable[str]) -> list[str]:
        known = [name for name in names if name in attacks]
        return sorted(known, key=lambda name: (name != chosen, unable(name), awkward(name)))[:1]

    picked = [name for blow in creature.multiattack for name in best(blow)]
    if foe.multiattack:
        picked = list(islice(cycle(picked or best(attacks)), foe.multiattack))
    if chosen and chosen not in picked:
        return [chosen]
    able = [name for name in picked if name == chosen or not unable(name)]
    # If no attack at all will do, making the usual ones raises the objection.
    return able or [name for name in best(attacks) if not unable(name)] or picked or best(attacks)


def _offer_the_rest(scene: Scene, foe: Person, creature: Creature, struck: Target) -> None:
    """What else its Multiattack holds is the DM's to choose, once the attacks are known."""
    for blow in creature.multiattack:
        for name in blow if creature.attacks.keys().isdisjoint(blow) else ():
            offer_use(scene, Use(foe, name, creature.abilities[name]), struck, choice=foe.id)


def _creature(context: Context) -> Creature:
    campaign = context.campaign
    if not (context.by and (creature := campaign.creature(campaign.actor(context.by)))):
        raise NotUnderstood("Only a foe with a stat block has abilities to choose from. Out of turn, add by=NAME")
    return creature


def _ship_at_hand(context: Context) -> Ship:
    """The deck that a foe is on, or else the nearest enemy on the chart. For a ship's own crew, her enemy."""
    campaign = context.campaign
    foe = campaign.people.get(context.by)
    near = foe and (campaign.ship_of(foe) or nearest_enemy(campaign, foe))
    if foe and isinstance(near, Ship) and near.enemy == foe.enemy and not campaign.creature(foe):
        return foe_of(context)
    return near if isinstance(near, Ship) else context.ship


def _action_names(context: Context) -> list[str]:
    return [] if context.players else list(_creature(context).abilities)


def _read_action(word: str, context: Context) -> str:
    name, names = word.replace(" ", "-"), _creature(context).abilities
    if context.players and len(matches(name, names)) != 1:  # the usual message would list them
        raise NotUnderstood(f"“{word}” does not name one of its attacks.")
    return one_of(name, names, "attack")


def _own_blow(scene: Scene, person: Person, targets: list[Target], kind: str, *, ranged: bool, magic: bool) -> None:
    """With no stat block: the player calls the roll and the damage. Each attack of several is a command of its own."""
    campaign = scene.campaign
    if len(targets) != 1:
        raise NotUnderstood("Name one target for each attack, as in: attack Rusk")
    placed = both_placed(campaign, *(carriers := [carrier(campaign, each) for each in (person, targets[0])]))
    beside = carriers[0] is carriers[1] or (placed and feet_between(campaign, person, targets[0]) <= ARMS_LENGTH)
    beside = beside or not (placed or all(isinstance(each, Ship) for each in carriers))
    blow = evolve(weapon_attack(0, "0", kind), called=True, magic=magic, range=ANY_RANGE, long_range=ANY_RANGE)
    what = Use(person, "attack", blow if beside and not ranged else evolve(blow, reach=0))
    campaign.used[what.id] = what.ability
    pay(scene, person, what.ability)
    strike(scene, person, [what], targets)


def use_its_own(
    scene: Scene, foe: Person, targets: list[Target], chosen: str = "", times: int = 0, hands: int | None = None
) -> None:
    """Its usual attacks, or else the ability that is chosen."""
    campaign, creature = scene.campaign, scene.campaign.creature(foe) or Creature()
    if chosen and chosen not in creature.abilities:
        raise NotUnderstood(f"{foe.name} has no {chosen}.")
    if not (names := routine(campaign, foe, [*targets, foe][0], chosen)):
        others = f" to roll. Choose with= from {listed(creature.actions, 'or')}" if creature.actions else ""
        raise NotUnderstood(f"{foe.name} has no attack{others}.")
    uses = [Use(foe, name, creature.abilities[name]) for name in ([chosen or names[0]] * times if times else names)]
    uses = [kept_up(campaign, each) or each for each in uses]
    first, done = uses[0], carried_out_as(campaign, uses[0], targets[0] if targets else None)
    if done.ability.when == "always":
        raise NotUnderstood(f"{first.title} is always at work.")
    if done.ability.spell and done.ability.targeted and not (targets or done.ability.harms):
        targets = [foe]
    if done.ability.targeted and not (
        targets or at_sea(done, targets) or (done.ability.area and done.ability.duration)
    ):
        raise NotUnderstood("Say on whom, as in: attack Kit")
    pay(scene, foe, first.ability)
    if chosen not in creature.attacks and any(chosen in blow for blow in creature.multiattack):
        scene.settle_choice(foe.id)  # even if it is taken on another than was offered
        mark(campaign, foe, "rest of multiattack")
    if done is not first:
        work(scene, foe, first, [], None)
        close_in(scene, foe, first.ability, done.ability, targets)
    if done is not first or done.ability.attack is None:
        perform(scene, foe, done, targets, hands)
        return
    strike(scene, foe, uses, targets)
    for each in uses:
        if any(each.name in blow for blow in creature.multiattack):
            mark(campaign, foe, "attack of multiattack")
    more = any(first.name in blow for blow in creature.multiattack) and not spent(campaign, foe, "rest of multiattack")
    if more and not isinstance(targets[0], Ship):
        _offer_the_rest(scene, foe, creature, targets[0])


@area("People")(
    "attack [TARGET] [with=ATTACK] [times=N] [hands=HANDS] [type=TYPE] [ranged] [magic]",
    "Attack a person, a part or a ship's hands. A foe makes all its attacks, or uses any ability `with` its name",
    "attack",
    someone_able,
    TARGET=several(target(_ship_at_hand, HANDS, bare=WHOLE)),
    ATTACK=ArgType(_read_action, _action_names),
    HANDS=SOME_HANDS,
    N=number(1, MOST_ATTACKS, "The number of attacks"),
    TYPE=words("damage type", lambda: DAMAGE_TYPES),
)
def attack(
    scene: Scene,
    targets: list[Target] | None,
    chosen: str | None,
    times: int | None,
    hands: int | None,
    kind: str | None,
    ranged: bool,
    magic: bool,
) -> None:
    if not (person := scene.person):
        raise NotUnderstood(NO_ATTACK)
    if scene.campaign.creature(person):
        use_its_own(scene, person, targets or [], chosen or "", times or 0, hands)
    else:
        _own_blow(scene, person, targets or [], kind or "", ranged=ranged, magic=magic)
