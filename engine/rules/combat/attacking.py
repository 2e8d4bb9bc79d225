"""A creature uses an ability: its attacks, one that calls for a saving throw, or one with no roll."""

from collections.abc import Iterable
from itertools import cycle

from engine.commands.arguments import ArgType, Context, number
from engine.commands.names import SOME_HANDS, WHOLE, several, target
from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.model.campaign import Campaign, Target, owner_of
from engine.model.creature import MOST_ATTACKS, Creature
from engine.model.crew import HANDS, Person
from engine.model.fight import Volley
from engine.model.ship import Ship
from engine.model.steps import Hit, Shot
from engine.rules.chart.gunnery import fog_between
from engine.rules.chart.places import nearest_enemy
from engine.rules.chart.reach import feet_between
from engine.rules.combat.footwork import close_in, move_with
from engine.rules.combat.limits import cannot_reach, carried_out_as, lacking, pay, use, used_up
from engine.rules.combat.outcomes import Use, as_struck, earned, show_note
from engine.rules.combat.saves import all_caught, follow_through, force_saves
from engine.rules.combat.shots import hit_in_flight, judge_again
from engine.rules.combat.triggers import offer_use
from engine.rules.combat.weapons import offer_warning
from engine.rules.core.needs import holds_of, unmet
from engine.rules.core.scene import Scene
from engine.rules.crew import effects
from engine.rules.ship.hands import Hands
from engine.words import listed, matches, one_of

NO_ATTACK = (
    "Only a foe with a stat block, or a monster that was given `damage=`, has an attack. Out of turn, add by=NAME"
)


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
    if chosen and chosen not in picked:
        return [chosen]
    able = [name for name in picked if name == chosen or not unable(name)]
    # If no attack at all will do, making the usual ones raises the objection.
    return able or [name for name in best(attacks) if not unable(name)] or picked or best(attacks)


def _object_to_target(scene: Scene, what: Use, struck: Target) -> None:
    if isinstance(struck, Ship) and not (hands := Hands(scene.campaign, struck, not what.user.enemy)).standing:
        raise NotUnderstood(f"{struck.name} has no {'boarders' if hands.boarding else 'hands'} to attack.")
    scene.protest(cannot_reach(scene.campaign, what, struck))


def _strike(scene: Scene, foe: Person, attacks: list[Use], targets: list[Target]) -> None:
    """The attacks are dealt round the targets in turn."""
    campaign, targets = scene.campaign, targets[: len(attacks)]
    scene.announce(f"{foe.name} attacks {listed(as_struck(campaign, foe, each).name for each in targets)}.")
    batch = f"attack:{scene.origin}"
    for what, struck in zip(attacks, cycle(targets)):
        _object_to_target(scene, what, struck)
        use(scene, foe, what.name, what.ability)
        long = what.ability.ranged and feet_between(campaign, foe, struck) > what.ability.range
        shot = Shot(what.id, struck.id, long=long, fog=fog_between(campaign, foe, struck))
        scene.ask("attack", campaign.ship_of(foe), foe, shot).batch = batch
    if attacks[1:]:
        campaign.volleys[batch] = Volley(len(attacks), targets[0].enemy)
    for struck in targets:
        offer_warning(scene, campaign.ship_of(foe), struck)


def _parry(scene: Scene, foe: Person, what: Use) -> None:
    """If it turns the hit aside, whatever it `uses` is its answer."""
    campaign = scene.campaign
    if not (shot := hit_in_flight(campaign, foe)):
        raise NotUnderstood(f"No hit on {foe.name} is waiting for its damage.")
    turned, attacker = shot.about(Hit).turned_by(what.ability.parries), campaign.actor(shot.who)
    judge_again(scene, foe, what.ability.parries)
    answers = filter(None, (Use.of(campaign, f"{foe.id}.{name}") for name in what.ability.uses if turned))
    if answer := next((each for each in answers if not cannot_reach(campaign, each, attacker)), None):
        _strike(scene, foe, [answer], [attacker])


def _work(scene: Scene, foe: Person, what: Use, targets: list[Target], hands: int | None) -> None:
    """An ability that is no attack. Of those whom an area catches, it passes over any who are not open to it."""
    campaign, ability = scene.campaign, what.ability
    caught = all_caught(campaign, targets, but=foe) if ability.save else targets
    if ability.area:
        caught = [each for each in caught if not cannot_reach(campaign, what, each)] or caught
    for each in caught:
        _object_to_target(scene, what, each)
    if not (ability.targeted or ability.uses):
        scene.protest(lacking(campaign, what, foe))
    use(scene, foe, what.name, ability)
    scene.show(foe, f"{foe.name} uses {what.title}.")
    move_with(scene, foe, what)
    if ability.lets_go:
        grapples = [each for each in holds_of(campaign, foe) if each.on in [owner_of(it.id) for it in caught]]
        effects.expire(scene, lambda each: each in grapples)
    if ability.save:
        force_saves(scene, what, caught, hands if ability.area else 1)
    elif ability.parries:
        _parry(scene, foe, what)
    else:
        for whom, outcomes in [(each, earned(campaign, what, each)) for each in caught or [foe]]:
            follow_through(scene, what, outcomes, whom)
    show_note(scene, what)


def _offer_the_rest(scene: Scene, foe: Person, creature: Creature, struck: Target) -> None:
    """What else its Multiattack holds is the DM's to choose, once the attacks are known."""
    for blow in creature.multiattack:
        for name in blow if creature.attacks.keys().isdisjoint(blow) else ():
            offer_use(scene, Use(foe, name, creature.abilities[name]), struck, choice=foe.id)


def _creature(context: Context) -> Creature:
    campaign = context.campaign
    if not (context.by and (creature := campaign.creature(campaign.actor(context.by)))):
        raise NotUnderstood(NO_ATTACK)
    return creature


def _ship_at_hand(context: Context) -> Ship:
    """The deck that it is on, or else the nearest enemy on the chart, or else the party's ship."""
    campaign = context.campaign
    foe = campaign.people.get(context.by)
    near = foe and (campaign.ship_of(foe) or nearest_enemy(campaign, foe))
    return near if isinstance(near, Ship) else context.ship


def _action_names(context: Context) -> list[str]:
    return [] if context.players else list(_creature(context).abilities)


def _read_action(word: str, context: Context) -> str:
    name, names = word.replace(" ", "-"), _creature(context).abilities
    if context.players and len(matches(name, names)) != 1:  # the usual message would list them
        raise NotUnderstood(f"“{word}” does not name one of its attacks.")
    return one_of(name, names, "attack")


@area("Foes", lambda campaign: campaign.groups)(
    "attack [TARGET] [with=ATTACK] [times=N] [hands=HANDS]",
    "A foe makes all its attacks on a person, a part or SHIP.hands, or on several; or uses any ability `with` its name",
    TARGET=several(target(_ship_at_hand, HANDS, bare=WHOLE)),
    ATTACK=ArgType(_read_action, _action_names),
    HANDS=SOME_HANDS,
    N=number(1, MOST_ATTACKS, "The number of attacks"),
)
def attack(scene: Scene, named: list[Target] | None, chosen: str | None, times: int | None, hands: int | None) -> None:
    campaign, foe, targets = scene.campaign, scene.person, named or []
    if not (foe and (creature := campaign.creature(foe))):
        raise NotUnderstood(NO_ATTACK)
    if chosen and chosen not in creature.abilities:
        raise NotUnderstood(f"{foe.name} has no {chosen}.")
    if not (names := routine(campaign, foe, [*targets, foe][0], chosen or "")):
        others = f" to roll. Choose with= from {listed(creature.actions, 'or')}" if creature.actions else ""
        raise NotUnderstood(f"{foe.name} has no attack{others}.")
    uses = [Use(foe, name, creature.abilities[name]) for name in ([chosen or names[0]] * times if times else names)]
    first, done = uses[0], carried_out_as(campaign, uses[0], targets[0] if targets else None)
    if done.ability.when == "always":
        raise NotUnderstood(f"{first.title} is always at work.")
    if done.ability.targeted and not targets:
        raise NotUnderstood("Say on whom, as in: attack Kit")
    pay(scene, foe, first.ability)
    if done is not first:
        _work(scene, foe, first, [], None)
        close_in(scene, foe, first.ability, done.ability, targets)
    if done.ability.attack is None:
        for_an_ally = any(each.on == "ally" for each in done.ability.then)
        _work(scene, foe, done, targets if done.ability.targeted or for_an_ally else [], hands)
        return
    _strike(scene, foe, uses if done is first else [done], targets)
    if not isinstance(targets[0], Ship) and not times and any(first.name in blow for blow in creature.multiattack):
        _offer_the_rest(scene, foe, creature, targets[0])
