"""What a creature does out of turn, or without being told: its traits, its reactions and its legendary actions."""

from collections.abc import Iterator

from engine.commands.names import TARGET
from engine.model.ability import Needs
from engine.model.campaign import Actor, Campaign, Target, owner_of
from engine.model.crew import Person
from engine.model.ship import PartOf, Ship
from engine.rules.combat.limits import carried_out_as, kept_up, legendary_left, ready, use, used_up
from engine.rules.combat.outcomes import Use, earned, show_note
from engine.rules.combat.saves import follow_through
from engine.rules.core.needs import USUAL, Circumstances, at_hand, unmet
from engine.rules.core.scene import Scene
from engine.words import quoted


def abilities_of(campaign: Campaign, who: Actor) -> Iterator[Use]:
    if creature := campaign.creature(who):
        yield from (Use(who, name, ability) for name, ability in creature.abilities.items())


def offer_use(scene: Scene, what: Use, target: Target | None, *, pressing: bool = False, choice: str = "") -> None:
    """Whoever an area catches is left for the DM to say, and so is a target that is not given."""
    done = carried_out_as(scene.campaign, what, target).ability
    target = target if done.targeted and not (done.area and what.ability.when != "near") else None
    words = ["attack", *([TARGET.spell(target)] if target else []), f"with={what.name}", f"by={quoted(what.user.name)}"]
    if what.ability.called:
        words = ["cast", what.name, words[-1]]
    unfinished = done.targeted and not target
    whose = f"{what.user.name}, legendary" if what.ability.takes == "legendary" else what.user.name
    label = f"{whose}: {what.title}{f' on {target.name}' if target else '…' if unfinished else ''}"
    label += f", if {what.ability.needs.given}" if what.ability.needs and what.ability.needs.given else ""
    scene.offer(label, " ".join(words) + " " * unfinished, pressing=pressing, choice=choice)


def trigger(scene: Scene, who: Actor, when: str, other: Target | None = None, so: Circumstances = USUAL) -> None:
    """What it does to itself for nothing is done at once, and the rest is offered."""
    campaign = scene.campaign
    for each in abilities_of(campaign, who):
        ability = each.ability
        if ability.when != when or ability.parries or not ready(campaign, each, other if ability.targeted else None):
            continue
        needs = ability.needs or Needs()
        if unmet(campaign, Needs(damage=needs.damage), who, who, so):
            continue
        if ability.takes != "nothing" or ability.targeted or needs.given:
            offer_use(scene, each, other, pressing=when != "near")
        elif isinstance(who, Person):
            use(scene, who, each.name, ability)
            show_note(scene, each)
            worthwhile = [it for it in earned(campaign, each, who) if not (it.heal and who.hp == who.max)]
            follow_through(scene, each, worthwhile, who)


def start_near(scene: Scene, person: Person) -> None:
    """One of each group is asked after, since an aura's save is made once."""
    foes = {each.group: each for each in at_hand(scene.campaign, person, enemy=not person.enemy) if each.group}
    for foe in foes.values():
        trigger(scene, foe, "near", person)


def _cast_before(campaign: Campaign, who: Actor) -> Iterator[Use]:
    """All that is known of a character's spells."""
    theirs = (Use.of(campaign, id) for id in campaign.used if owner_of(id) == who.id)
    return (each for each in theirs if each and each.ability.spell)


def offer_parry(scene: Scene, who: Actor, margin: int, *, melee: bool) -> None:
    """Only a spell, such as Shield, turns aside what comes from afar."""
    for each in (*abilities_of(scene.campaign, who), *_cast_before(scene.campaign, who)):
        if margin < each.ability.parries and (melee or each.ability.spell) and ready(scene.campaign, each):
            offer_use(scene, each, None, pressing=True)


def offer_again(scene: Scene, who: Actor) -> None:
    """As their turn starts, a spell that is still theirs to strike with."""
    for each in (*abilities_of(scene.campaign, who), *_cast_before(scene.campaign, who)):
        if (again := kept_up(scene.campaign, each)) and again.ability.targeted:
            offer_use(scene, again, None)


def offer_areas(scene: Scene, edge: str, person: Person) -> None:
    """The other side's spells that catch whoever starts or ends a turn in them. Only the DM knows who does."""
    campaign = scene.campaign
    for effect in campaign.effects:
        spell = Use.of(campaign, f"{effect.on}.{effect.cause}") if effect.on in campaign.people else None
        if spell and spell.ability.catches == edge and spell.user.enemy != person.enemy and kept_up(campaign, spell):
            label = f"{spell.title} on {person.name}, if in it as their turn {'ended' if edge == 'end' else 'starts'}"
            scene.offer(label, f"cast {spell.name} {quoted(person.name)} by={quoted(spell.user.name)}")


def _likeliest_victim(campaign: Campaign, what: Use, last: Actor) -> Target | None:
    """Whoever has just acted, or else the first in the order whom it can reach."""
    order = [last, *(campaign.actor(place.who) for place in campaign.fight.order)] if campaign.fight else []
    standing = (who for who in order if who.enemy != what.user.enemy and not who.down)
    targets = (PartOf(who, who.hull) if isinstance(who, Ship) else who for who in standing)
    people_only = carried_out_as(campaign, what, None).ability.attack is None
    able = (each for each in targets if isinstance(each, Person) or not people_only)
    return next((each for each in able if ready(campaign, what, each)), None)


def offer_legendary(scene: Scene, last: Actor) -> None:
    """After a turn, each other creature that has any may take one, unless its own turn has come."""
    campaign, fight = scene.campaign, scene.fight
    for_the_new_turn = campaign.offers  # these come after
    for foe in campaign.people.values():
        if foe.id in (last.id, fight.turn) or not (
            foe.group and foe.id in fight.rolls and legendary_left(campaign, foe)
        ):
            continue
        for each in abilities_of(campaign, foe):
            if each.ability.takes == "legendary" and not (foe.prisoner or foe.unseen) and ready(campaign, each):
                victim = _likeliest_victim(campaign, each, last)
                if victim or not carried_out_as(campaign, each, None).ability.targeted:
                    offer_use(scene, each, victim, choice=foe.id)
    campaign.offers = sorted(campaign.offers, key=lambda offer: (not offer.pressing, offer in for_the_new_turn))


def answer_damage(scene: Scene) -> None:
    """After every command."""
    campaign = scene.campaign
    while scene.hurt:
        id, kinds = scene.hurt.popitem()
        if not (foe := campaign.people.get(id)):
            continue
        for each in abilities_of(campaign, foe):
            if kinds & {*each.ability.stopped_by} and not (foe.dead or used_up(foe, each.name, each.ability)):
                foe.used[each.name] = 1
                scene.tell_dm(f"That stops {foe.name}'s {each.title} on its next turn.", "aside")
        trigger(scene, foe, "death" if foe.down else "damage", so=Circumstances(damage=tuple(kinds)))
