"""Which of a creature's spells is worth its action, and which of its friends wants one."""

from engine.captains.gunnery import average
from engine.captains.plans import Deed
from engine.model.ability import Ability
from engine.model.campaign import Campaign, Target
from engine.model.creature import Creature
from engine.model.crew import Person
from engine.model.modifier import CONDITIONS
from engine.rules.combat.limits import kept_up, ready
from engine.rules.combat.outcomes import Use
from engine.rules.combat.triggers import abilities_of
from engine.words import listed

CAUGHT_IN_AN_AREA = 2  # named people


def _heals(ability: Ability) -> bool:
    return any(each.heal for each in ability.then)


def _usual_damage(creature: Creature) -> int:
    """Of its Multiattack, or of its best attack, if all of it hits. Spells are left out."""
    blows = {name: _damage(each) for name, each in creature.attacks.items() if not each.spell}
    return sum(max(blows.get(name, 0) for name in blow) for blow in creature.multiattack or [[*blows, ""]])


def _damage(ability: Ability) -> int:
    return ability.times * sum(average(dice) for dice, _ in ability.damages)


def worth_casting(campaign: Campaign, what: Use, among: list[Target]) -> bool:
    """In place of its attacks: for more damage, or for want of reach, or a spell of few uses that holds someone."""
    ability, foe, creature = what.ability, what.user, campaign.creature(what.user) or Creature()
    in_reach = [each for each in among if ready(campaign, what, each)]
    weapons = [Use(foe, name, each) for name, each in creature.attacks.items() if not each.spell]
    unarmed = not any(ready(campaign, weapon, each) for weapon in weapons for each in in_reach)
    if ability.damages:
        caught = min(len(in_reach), CAUGHT_IN_AN_AREA) if ability.area else 1
        return unarmed or caught * _damage(ability) > _usual_damage(creature)
    hinders = any(each.modifiers or any(CONDITIONS[name] for name in each.conditions) for each in ability.then)
    return hinders and bool(ability.per_day or ability.recharge or unarmed)


def would_break_off(campaign: Campaign, what: Use) -> bool:
    """Whether it would cost the concentration that something else has."""
    needs_it = what.ability.concentration or any(each.concentration for each in what.ability.then)
    held = campaign.effect("concentrating", what.user.id)
    return bool(needs_it and held and (held.cause != what.name or not (what.ability.again or what.ability.damages)))


def _needs_it(campaign: Campaign, what: Use, friend: Person) -> bool:
    """Healing is for the bloodied and a cure for the afflicted. Any other help is worth only a bonus action."""
    ability = what.ability
    if _heals(ability):
        return not friend.dead and friend.hp is not None and 2 * friend.hp <= (friend.max or 0)
    if cures := [name for each in ability.then for name in each.cure]:
        return any(campaign.effect(name, friend.id) for name in cures)
    has_it = any((each.on, each.cause) == (friend.id, what.name) for each in campaign.effects)
    return ability.takes == "bonus" and any(each.modifiers for each in ability.then) and not (has_it or friend.down)


def help_with(campaign: Campaign, foe: Person, what: Use) -> Deed | None:
    """A spell for itself, or for those of its side who are with it."""
    beside = (each for each in campaign.people.values() if (each.enemy, each.aboard) == (foe.enemy, foe.aboard))
    friends = [foe, *(each for each in beside if each is not foe and campaign.in_sight(each) and not each.prisoner)]
    friends = [each for each in friends if _needs_it(campaign, what, each) and ready(campaign, what, each)]
    if _heals(what.ability):
        friends.sort(key=lambda each: each.hp or 0)
    if not (whom := friends[: what.ability.targets or 1]):
        return None
    words = f"{what.title} on {listed(each.name for each in whom)}"
    return Deed("attack", {"target": whom, "with": what.name}, "cast", words, rethink=True, by=foe)


def in_order_of_worth(campaign: Campaign, foe: Person, takes: str) -> list[Use]:
    """Healing first, then the most damage, then a hold, and last any other help."""
    spells = (kept_up(campaign, each) or each for each in abilities_of(campaign, foe) if each.ability.spell)
    able = [each for each in spells if each.ability.takes == takes and each.ability.played and each.ability.targeted]
    able.sort(key=lambda each: (not _heals(each.ability), -_damage(each.ability), not each.ability.harms))
    return [each for each in able if not would_break_off(campaign, each)]
