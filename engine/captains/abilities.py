"""Which of a creature's abilities is worth using, besides its usual attacks."""

from engine.captains.gunnery import average
from engine.captains.plans import Deed
from engine.captains.spells import CAUGHT_IN_AN_AREA, help_with, in_order_of_worth, worth_casting, would_break_off
from engine.commands.parser import parse_start
from engine.errors import NotUnderstood
from engine.model.ability import Ability, Outcome
from engine.model.campaign import Campaign, Offer, Target, owner_of
from engine.model.creature import Creature
from engine.model.crew import Person
from engine.model.ship import PartOf, Ship
from engine.rules.combat.limits import carried_out_as, kept_up, ready
from engine.rules.combat.outcomes import Use, earned
from engine.rules.combat.saves import name_caught
from engine.rules.combat.shots import hit_in_flight
from engine.rules.combat.triggers import abilities_of
from engine.rules.core.conditions import immune_to
from engine.rules.core.modifiers import cause
from engine.rules.core.needs import at_hand, has_condition, holds_of, swallowed
from engine.rules.core.roster import dm_runs
from engine.rules.crew.actions import spent
from engine.rules.crew.resistance import resistance
from engine.rules.ship.blows import Damage, shrugged_off
from engine.rules.ship.hands import Hands
from engine.words import listed

HANDS_IN_AN_AREA = 3


def open_to_attack(campaign: Campaign, person: Person) -> bool:
    away = person.id in swallowed(campaign) or cause(campaign, person, "forbid", "attacked")
    return campaign.in_sight(person) and not (person.down or person.absent or person.prisoner or away)


def _is_news(campaign: Campaign, outcome: Outcome, target: Target) -> bool:
    who = campaign.actor(owner_of(target.id))
    new = (not (has_condition(campaign, who, each) or immune_to(campaign, who, each)) for each in outcome.conditions)
    return bool(outcome.modifiers or outcome.drop or outcome.damage or outcome.swallow) or any(new)


def _rests_on_the_dm(what: Use) -> bool:
    """Whether it needs something that only the DM knows. An aura is taken to be at work."""
    return bool(what.ability.needs and what.ability.needs.given) and what.ability.when != "near"


def _gains_by_it(campaign: Campaign, what: Use, target: Target) -> bool:
    """Whether it would do anything that it has not done already."""
    done = carried_out_as(campaign, what, target).ability
    kinds = [kind for _, kind in done.damages]
    if any(not (isinstance(target, Person) and resistance(campaign, target, kind).immune) for kind in kinds):
        return True
    if any(each.push or each.temp_hp for each in done.then):
        return True
    if any(each.heal for each in done.then):
        return isinstance(target, Person) and target.hp != target.max
    already = any(
        (each.on, each.by) == (target.id, what.user.id) and each.cause == what.name for each in campaign.effects
    )
    outcomes = earned(campaign, carried_out_as(campaign, what, target), target)
    return not already and any(_is_news(campaign, each, target) for each in outcomes if not each.strikes)


def _harms(campaign: Campaign, ability: Ability, target: Target) -> bool:
    """Only damage means anything to hands, and to a part only what gets through."""
    blow = [Damage(int(average(dice)), kind) for dice, kind in ability.damages]
    return bool(blow) and not (isinstance(target, PartOf) and shrugged_off(campaign, target, blow))


def _deed(campaign: Campaign, what: Use, among: list[Target], times: int = 0) -> Deed | None:
    """On those of them whom it can be used on. Whoever it holds comes first."""
    if _rests_on_the_dm(what):
        return None
    done, foe = carried_out_as(campaign, what, None).ability, what.user
    if done.spell and not done.harms:  # such as a legendary action that turns it invisible
        among = [foe]
    if done.spell and would_break_off(campaign, carried_out_as(campaign, what, None)):
        return None
    held = [campaign.find(each.on) for each in holds_of(campaign, foe) if "grappled" in each.kinds]
    targets = (
        {each.id: each for each in (*held, *filter(campaign.on_stage, among))}.values() if done.targeted else [foe]
    )
    caught = [each for each in targets if ready(campaign, what, each) and _gains_by_it(campaign, what, each)]
    people: list[Target] = [each for each in caught if isinstance(each, Person)]
    rest = [each for each in caught if not isinstance(each, Person)]
    rest = [each for each in rest if done.attack is not None or _harms(campaign, done, each)]
    if not (caught := [*people[:CAUGHT_IN_AN_AREA], *rest][: None if done.area else done.targets or 1]):
        return None
    words = f"{what.title} on {listed(map(name_caught, caught))}" if done.targeted else what.title
    values: dict[str, object] = {"target": caught if done.targeted else None, "with": what.name, "times": times or None}
    if done.area and any(isinstance(each, Ship) for each in caught):
        values["hands"] = HANDS_IN_AN_AREA
    if times:
        return Deed("attack", values, "attack", listed(map(name_caught, caught)), rethink=True, by=foe)
    return Deed("attack", values, "cast" if what.ability.spell else "use", words, rethink=True, by=foe)


def _best_spell(campaign: Campaign, foe: Person, takes: str, among: list[Target]) -> Deed | None:
    for what in in_order_of_worth(campaign, foe, takes):
        if not what.ability.harms:
            deed = help_with(campaign, foe, what)
        else:
            deed = _deed(campaign, what, among) if takes == "bonus" or worth_casting(campaign, what, among) else None
        if deed:
            return deed
    return None


def _outdoes_its_attacks(campaign: Campaign, what: Use, creature: Creature) -> bool:
    """What only hinders, and can be done at will, takes turns with its attacks, or it would never win."""
    ability = what.ability
    if any(what.name in blow for blow in creature.multiattack):
        return False
    hinders = not ability.damages and bool(campaign.fight and campaign.fight.round % 2)
    return bool(ability.recharge or ability.per_day or ability.needs or hinders or not creature.attacks)


def best_use(campaign: Campaign, foe: Person, takes: str, among: list[Target]) -> Deed | None:
    """A bonus action, or an action to take in place of its attacks."""
    creature = campaign.creature(foe) or Creature()
    if takes == "bonus" and spent(campaign, foe, "bonus action"):
        return None
    uses = [each for each in abilities_of(campaign, foe) if each.ability.takes == takes and not each.ability.when]
    uses = [each for each in uses if not each.ability.spell]
    if takes == "action":
        uses = [
            each
            for each in uses
            if each.name not in creature.attacks and _outdoes_its_attacks(campaign, each, creature)
        ]
        uses = [each for each in uses if not would_break_off(campaign, each)]
    uses.sort(key=lambda each: not each.ability.damages)
    deed = next(filter(None, (_deed(campaign, each, among) for each in uses)), None)
    return deed or _best_spell(campaign, foe, takes, among)


def burst_of_speed(campaign: Campaign, foe: Person) -> Deed | None:
    """A bonus action that takes it further."""
    for what in () if spent(campaign, foe, "bonus action") else abilities_of(campaign, foe):
        ability = what.ability
        moves = ability.takes == "bonus" and (ability.dash or ability.move) and ability.way != "jump"
        moves = moves and not _rests_on_the_dm(what)
        if moves and not (ability.targeted or ability.uses or ability.grants) and ready(campaign, what):
            return Deed("attack", {"target": None, "with": what.name}, "use", what.title, rethink=True, by=foe)
    return None


def _offered(campaign: Campaign, offer: Offer) -> tuple[Use, list[Target], int] | None:
    try:
        draft, _ = parse_start(offer.line, campaign)
    except NotUnderstood:
        return None
    foe = campaign.people.get(draft.context.by)
    theirs = foe and dm_runs(campaign, foe) and campaign.on_stage(foe)
    what = foe and theirs and Use.of(campaign, f"{foe.id}.{draft.args.get('with')}")
    if not (foe and what) or (what.ability.parries and not hit_in_flight(campaign, foe)):
        return None
    named = draft.verb.param("target").type.load(draft.args.get("target", []), campaign)
    near: list[Target] = [*at_hand(campaign, foe, enemy=not foe.enemy)]
    if times := draft.args.get("times", 0):  # attacks left over go to whomever else they reach
        near += (
            each for each in campaign.people.values() if each.enemy != foe.enemy and open_to_attack(campaign, each)
        )
        near += (ship for ship in campaign.ships_in_sight() if Hands(campaign, ship, not foe.enemy).standing)
    return kept_up(campaign, what) or what, named or near, times


def from_the_offers(campaign: Campaign) -> Deed | None:
    """What a creature of the DM's has been offered: a legendary action, an aura, or the rest of its Multiattack."""
    offered = [found for offer in campaign.offers if offer.verb == "attack" and (found := _offered(campaign, offer))]
    offered.sort(key=lambda each: not any(outcome.swallow for outcome in each[0].ability.then))
    return next(filter(None, (_deed(campaign, *each) for each in offered)), None)
