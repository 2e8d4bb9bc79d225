"""What keeps a creature from an ability: its cost, its uses, its reach and its needs. And how uses come back."""

from attrs import evolve

from engine.dice import Dice
from engine.durations import in_days
from engine.events.facts import FightEnded
from engine.model.ability import Ability
from engine.model.campaign import Actor, Campaign, Target
from engine.model.creature import Creature
from engine.model.crew import Person
from engine.model.fight import Cost
from engine.model.ship import PartOf
from engine.model.steps import InTheWater, Recharging, Step
from engine.rules.chart.places import carrier
from engine.rules.chart.reach import feet_between
from engine.rules.combat.outcomes import Use, is_proof
from engine.rules.core.conditions import unable
from engine.rules.core.needs import Circumstances, holds_of, total_cover, unmet
from engine.rules.core.questions import Question, Throw
from engine.rules.core.scene import Scene
from engine.rules.core.settling import Reply, settle
from engine.rules.core.steps import pending, question_for, step
from engine.rules.crew.actions import barred, mark, spent
from engine.rules.crew.rest import LONG_REST

D6 = Dice.read("1d6")
COSTS: dict[str, Cost] = {"action": "action", "bonus": "bonus action", "reaction": "reaction"}


def _uses(ability: Ability) -> int:
    """0 where there is no limit. Damage that stops an ability uses it up until the end of its next turn."""
    return 1 if ability.recharge or ability.stopped_by else ability.per_day or ability.per_round


def used_up(foe: Person, name: str, ability: Ability) -> bool:
    return 0 < _uses(ability) <= foe.used.get(ability.shares or name, 0)


def legendary_left(campaign: Campaign, foe: Person) -> int:
    return max((campaign.creature(foe) or Creature()).legendary - foe.legendary_used, 0)


def resistances_left(campaign: Campaign, who: Actor) -> int:
    creature = campaign.creature(who)
    return max(creature.resistances - who.resistances_used, 0) if creature and isinstance(who, Person) else 0


def _spent_out(foe: Person, name: str, ability: Ability) -> str:
    if not used_up(foe, name, ability):
        return ""
    why = "is used up for today" if ability.per_day else "must wait for its next turn"
    return f"{foe.name}'s {name} {'has not recharged' if ability.recharge else why}."


def cannot_pay(campaign: Campaign, foe: Person, ability: Ability) -> str:
    """A second action meets no objection here, since scripts have always given one. The desk asks `acted_already`."""
    counted = campaign.fight and (campaign.creature(foe) or Creature()).legendary
    if ability.when != "death" and (why := unable(campaign, foe)) and (ability.takes != "nothing" or foe.down):
        return f"{foe.name} is {why}."
    if ability.takes == "legendary" and counted and legendary_left(campaign, foe) < ability.costs:
        return f"{foe.name} has too few legendary actions left until its next turn."
    if ability.casting and campaign.still_fighting:
        return f"It takes {in_days(ability.casting)} to cast, and there is a fight."
    if ability.takes == "reaction" and spent(campaign, foe, "reaction"):
        return f"{foe.name} has no reaction left until its next turn."
    return barred(campaign, foe, cost) if (cost := COSTS.get(ability.takes)) else ""


def multiattack_left(campaign: Campaign, foe: Person, name: str = "") -> int:
    """Of one that it has begun, how many blows could still be that ability, or else any attack."""
    creature = campaign.creature(foe) or Creature()
    attacks, others = spent(campaign, foe, "attack of multiattack"), spent(campaign, foe, "rest of multiattack")
    if not (attacks or others) or (name and not any(name in blow for blow in creature.multiattack)):
        return 0
    is_attack = not name or name in creature.attacks
    alike = sum(any((each in creature.attacks) == is_attack for each in blow) for blow in creature.multiattack)
    return max(min(alike - (attacks if is_attack else others), len(creature.multiattack) - attacks - others), 0)


def acted_already(campaign: Campaign, foe: Person, name: str = "") -> str:
    """Why that ability, or else its usual attacks, would be one action too many."""
    what = Use.of(campaign, f"{foe.id}.{name}")
    cost = COSTS.get((kept_up(campaign, what) or what).ability.takes if what else "action")
    if not cost or not spent(campaign, foe, cost) or multiattack_left(campaign, foe, name):
        return ""
    return f"{foe.name} has no {cost} left until its next turn."


def pay(scene: Scene, foe: Person, ability: Ability) -> None:
    campaign = scene.campaign
    scene.protest(cannot_pay(campaign, foe, ability))
    if ability.takes == "legendary" and campaign.fight:
        foe.legendary_used += ability.costs
        scene.settle_choice(foe.id)
    elif (cost := COSTS.get(ability.takes)) and not spent(campaign, foe, cost):
        mark(campaign, foe, cost)


def use(scene: Scene, foe: Person, name: str, ability: Ability) -> None:
    scene.protest(_spent_out(foe, name, ability))
    if _uses(ability) and (scene.campaign.fight or not ability.per_round):
        counted_as = ability.shares or name
        foe.used[counted_as] = foe.used.get(counted_as, 0) + 1


def _falling(campaign: Campaign, target: Target) -> bool:
    """The chart has them in the water already, but a reaction catches them as they go over."""
    return any(target.id in each.about(InTheWater).people for each in pending(campaign, "plunge", "dive"))


def cannot_reach(campaign: Campaign, use: Use, target: Target) -> str:
    """Why it cannot be used on that target, if it cannot."""
    foe = use.user
    if isinstance(target, PartOf) and target.ship.lost:
        return f"{target.ship.name} is lost."
    if isinstance(target, PartOf) and target.part.destroyed and target.part.kind != "hull":
        return f"{target.name} is already destroyed."
    if isinstance(target, Person) and target.dead and not any(each.revives for each in use.ability.then):
        return f"{target.name} is dead."
    if target is foe and use.ability.attack is not None:
        return f"{foe.name} would attack itself."
    if why := total_cover(campaign, foe, target):
        return why
    in_its_grasp = any(each.on == target.id for each in holds_of(campaign, foe))
    at_hand = in_its_grasp or (use.ability.takes == "reaction" and _falling(campaign, target))
    if not at_hand and (feet := feet_between(campaign, foe, target)) > use.ability.furthest:
        apart = f"{carrier(campaign, target).name} is {feet:,} ft from {foe.name}"
        return f"{apart}, whose {use.title if use.ability.spell else use.name} reaches {use.ability.furthest:,} ft."
    if is_proof(campaign, use, target):
        return f"{target.name} is safe from its {use.name} for a day."
    return lacking(campaign, use, target)


def lacking(campaign: Campaign, use: Use, target: Target) -> str:
    """What it needs and has not. The DM who uses it is taken at their word for what has just happened."""
    if not (needs := use.ability.needs):
        return ""
    return unmet(campaign, needs, use.user, target, Circumstances(given=(needs.given,), damage=tuple(needs.damage)))


def kept_up(campaign: Campaign, use: Use) -> Use | None:
    """A spell that is still going and can be repeated, as it is then: with its own cost, and no use spent."""
    on_itself = (each.cause for each in campaign.effects if each.on == use.user.id and each.by in ("", each.on))
    if not (use.ability.again and use.name in on_itself):
        return None
    return use._replace(ability=evolve(use.ability, takes=use.ability.again, per_day=0, recharge=0))


def carried_out_as(campaign: Campaign, use: Use, target: Target | None) -> Use:
    """Of the other abilities that it uses, the first that will do; or else itself. A Parry's come after it."""
    if use.ability.parries:
        return use
    others = [each for name in use.ability.uses if (each := Use.of(campaign, f"{use.user.id}.{name}"))]
    return min(others, key=lambda each: bool(_in_the_way(campaign, each, target)), default=use)


def _in_the_way(campaign: Campaign, use: Use, target: Target | None) -> str:
    assert isinstance(use.user, Person)
    return _spent_out(use.user, use.name, use.ability) or (cannot_reach(campaign, use, target) if target else "")


def ready(campaign: Campaign, use: Use, target: Target | None = None) -> bool:
    """Whether the rules would have nothing against it."""
    foe = use.user
    if not isinstance(foe, Person) or cannot_pay(campaign, foe, use.ability) or used_up(foe, use.name, use.ability):
        return False
    done = carried_out_as(campaign, use, target)
    return not (_in_the_way(campaign, done, target) or (not done.ability.targeted and lacking(campaign, use, foe)))


def renew_on_its_turn(scene: Scene, foe: Person, creature: Creature) -> None:
    foe.legendary_used = 0
    for name in list(foe.used):
        asked = scene.ask("recharge", None, foe, Recharging(name))
        if question := question_for(scene, asked):
            settle(scene, asked, question, Reply("roll"))
        elif not creature.abilities[name].per_day:
            del foe.used[name]


@step("recharge", optional=True)
def recharge(scene: Scene, step: Step) -> Question | None:
    foe, name = scene.campaign.people[step.who], step.about(Recharging).action
    creature = scene.campaign.creature(foe)
    if not (creature and (least := creature.abilities[name].recharge)):
        return None

    def then(face: int) -> str:
        if face < least:
            return f"not yet: it needs {least}"
        del foe.used[name]
        return "it is ready"

    return Throw(f"recharging {name}", foe, dice=D6, then=then, secret=True)


def renew_uses(scene: Scene) -> None:
    """After every command: all that recharges has done so once the fight is over, and the rest after a long rest."""
    rested = scene.time_passed >= LONG_REST
    for foe in scene.campaign.people.values() if rested or scene.happened(FightEnded) else ():
        if creature := scene.campaign.creature(foe):
            daily = {name: uses for name, uses in foe.used.items() if creature.abilities[name].per_day}
            foe.used, foe.legendary_used = {} if rested else daily, 0
            foe.resistances_used = 0 if rested else foe.resistances_used
