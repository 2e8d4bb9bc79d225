"""A foe's attacks, and its actions that call for a saving throw."""

from collections.abc import Iterable
from itertools import cycle

from engine.commands.arguments import ArgType, Context, number
from engine.commands.names import SOME_HANDS, several, target
from engine.commands.registry import area
from engine.dice import Dice
from engine.errors import NotUnderstood
from engine.model.ability import ARMS_LENGTH
from engine.model.attack import Attack
from engine.model.campaign import Campaign, Target
from engine.model.creature import MOST_ATTACKS, Creature, SaveAction
from engine.model.crew import HANDS, Person
from engine.model.fight import Cost, Volley
from engine.model.ship import PartOf, Ship
from engine.model.steps import SavingThrow, Shot
from engine.rules.chart.gunnery import fog_between
from engine.rules.chart.places import carrier, nearest_enemy
from engine.rules.chart.reach import feet_between
from engine.rules.combat.recharge import use, used_up
from engine.rules.combat.saves import all_caught, call_for_saves
from engine.rules.combat.weapons import offer_warning
from engine.rules.core.scene import Scene
from engine.rules.crew.actions import mark, spent
from engine.rules.ship.blows import takes_alike
from engine.rules.ship.hands import Hands
from engine.words import listed, matches, one_of, quoted, titled

NO_ATTACK = (
    "Only a foe with a stat block, or a monster that was given `damage=`, has an attack. Out of turn, add by=NAME"
)
COSTS: dict[str, Cost] = {"action": "action", "bonus": "bonus action", "reaction": "reaction"}


def reach_of(action: Attack | SaveAction) -> int:
    return action.long_range if isinstance(action, Attack) else action.range or ARMS_LENGTH


def routine(campaign: Campaign, foe: Person, struck: Target, chosen: str = "") -> list[str]:
    """The attacks of its Multiattack, or else one. Where it has a choice, it takes `chosen` or what reaches best."""
    creature, feet = campaign.creature(foe) or Creature(), feet_between(campaign, foe, struck)
    attacks = creature.attacks

    def unable(name: str) -> bool:
        return used_up(foe, name, attacks[name]) or feet > attacks[name].long_range

    def best(names: Iterable[str]) -> list[str]:
        known = [name for name in names if name in attacks]
        return sorted(known, key=lambda name: (name != chosen, unable(name), feet > attacks[name].range))[:1]

    picked = [name for blow in creature.multiattack for name in best(blow)]
    if chosen and chosen not in picked:
        return [chosen]
    able = [name for name in picked if name == chosen or not unable(name)]
    # If no attack at all will do, making the usual ones raises the objection.
    return able or [name for name in best(attacks) if not unable(name)] or picked or best(attacks)


def _object_to_target(scene: Scene, foe: Person, struck: Target, name: str, action: Attack | SaveAction) -> None:
    campaign = scene.campaign
    if isinstance(struck, Ship):
        hands = Hands(campaign, struck, not foe.enemy)
        if not hands.standing:
            raise NotUnderstood(f"{struck.name} has no {'boarders' if hands.boarding else 'hands'} to attack.")
    elif isinstance(struck, PartOf):
        scene.forbid(struck.ship.lost, f"{struck.ship.name} is lost.")
        scene.forbid(struck.part.destroyed and struck.part.kind != "hull", f"{struck.name} is already destroyed.")
    else:
        scene.forbid(struck is foe, f"{foe.name} would attack itself.")
        scene.forbid(struck.dead, f"{struck.name} is dead.")
    if (feet := feet_between(campaign, foe, struck)) > reach_of(action):
        apart = f"{carrier(campaign, struck).name} is {feet:,} ft from {foe.name}"
        scene.protest(f"{apart}, whose {name} reaches {reach_of(action):,} ft.")


def _strike(scene: Scene, foe: Person, creature: Creature, names: list[str], targets: list[Target]) -> None:
    """The attacks are dealt round the targets in turn."""
    campaign, targets = scene.campaign, targets[: len(names)]
    whom = (Hands(campaign, each, not foe.enemy).name if isinstance(each, Ship) else each.name for each in targets)
    scene.announce(f"{foe.name} attacks {listed(whom)}.")
    batch = f"attack:{scene.origin}"
    for name, struck in zip(names, cycle(targets)):
        attack = creature.attacks[name]
        _object_to_target(scene, foe, struck, name, attack)
        use(scene, foe, name, attack)
        long = attack.ranged and feet_between(campaign, foe, struck) > attack.range
        shot = Shot(f"{foe.id}.{name}", struck.id, long=long, fog=fog_between(campaign, foe, struck))
        scene.ask("attack", campaign.ship_of(foe), foe, shot).batch = batch
    if names[1:]:
        campaign.volleys[batch] = Volley(len(names), targets[0].enemy)
    for struck in targets:
        offer_warning(scene, campaign.ship_of(foe), struck)


def _force_saves(
    scene: Scene, foe: Person, name: str, action: SaveAction, targets: list[Target], hands: int | None
) -> None:
    caught = all_caught(scene.campaign, targets, but=foe)
    kinds = list(filter(None, (action.damage_type, action.extra_type)))
    people = [who for who in caught if isinstance(who, Person)]
    apart = bool(action.damage and action.extra_damage) and not takes_alike(scene.campaign, people, kinds or [""])
    dice = [Dice.read(each) for each in (action.damage, "" if apart else action.extra_damage) if each]
    save = SavingThrow(
        action.ability,
        action.dc,
        damage=str(sum(dice[1:], dice[0])) if dice else "",
        type=action.damage_type if apart else " and ".join(kinds),
        extra=action.extra_damage if apart else "",
        extra_type=action.extra_type if apart else "",
        half=action.half,
        conditions=tuple(action.conditions),
        cause=titled(name),
        hands=hands if action.area else 1,
    )
    scene.announce(f"{foe.name} uses {save.cause}.")
    call_for_saves(scene, caught, save)


def _offer_the_rest(scene: Scene, foe: Person, creature: Creature, struck: Person) -> None:
    """What else its Multiattack holds is the DM's to choose, once the attacks are known."""
    for blow in creature.multiattack:
        for name in blow if creature.attacks.keys().isdisjoint(blow) else ():
            line = f"attack {quoted(struck.name)} with={name} by={quoted(foe.name)}"
            scene.offer(f"Also {titled(name)}", line)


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
    return [] if context.players else list(_creature(context).actions)


def _read_action(word: str, context: Context) -> str:
    name, names = word.replace(" ", "-"), _creature(context).actions
    if context.players and len(matches(name, names)) != 1:  # the usual message would list them
        raise NotUnderstood(f"“{word}” does not name one of its attacks.")
    return one_of(name, names, "attack")


@area("Foes", lambda campaign: campaign.groups)(
    "attack TARGET [with=ATTACK] [times=N] [hands=HANDS]",
    "A foe makes all its attacks on a person, a part or SHIP.hands, or shares them among several",
    TARGET=several(target(_ship_at_hand, HANDS)),
    ATTACK=ArgType(_read_action, _action_names),
    HANDS=SOME_HANDS,
    N=number(1, MOST_ATTACKS, "The number of attacks"),
)
def attack(scene: Scene, targets: list[Target], chosen: str | None, times: int | None, hands: int | None) -> None:
    campaign, foe = scene.campaign, scene.person
    if not (foe and (creature := campaign.creature(foe))):
        raise NotUnderstood(NO_ATTACK)
    if not (actions := creature.actions):
        raise NotUnderstood(f"{foe.name} has no attack.")
    if chosen and chosen not in actions:
        raise NotUnderstood(f"{foe.name} has no {chosen}.")
    if not (names := routine(campaign, foe, targets[0], chosen or "")):
        raise NotUnderstood(f"{foe.name} has no attack to roll. Choose with= from {listed(actions, 'or')}.")
    scene.require_able(foe)
    action = actions[names[0]]
    if (cost := "action" if isinstance(action, Attack) else COSTS.get(action.takes)) and not spent(campaign, foe, cost):
        mark(campaign, foe, cost)  # with no objection to a second, which may be a reaction or a legendary action
    if isinstance(action, SaveAction):
        for struck in targets:
            _object_to_target(scene, foe, struck, names[0], action)
        use(scene, foe, names[0], action)
        _force_saves(scene, foe, names[0], action, targets, hands)
        return
    _strike(scene, foe, creature, [chosen or names[0]] * times if times else names, targets)
    if isinstance(targets[0], Person) and not times:
        _offer_the_rest(scene, foe, creature, targets[0])
