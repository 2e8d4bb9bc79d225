"""A shot in flight: the brace, the attack roll, the damage and the blast."""

from collections import Counter
from functools import partial

from engine.dice import Dice
from engine.events.facts import Tallied
from engine.model.ability import Ability, Outcome
from engine.model.campaign import Actor, Campaign, Target, owner_of
from engine.model.crew import Person
from engine.model.fight import Blast, Volley
from engine.model.modifier import MODIFIERS
from engine.model.ship import PartOf, Ship
from engine.model.steps import Hit, Shot, Step
from engine.rules.combat.attack_rolls import attack_check, in_melee, only_the_dm_knows
from engine.rules.combat.outcomes import (
    Use,
    against_objects,
    as_dealt,
    as_struck,
    earned,
    on_damage_dealt,
    show_note,
    throws,
)
from engine.rules.combat.saves import follow_through
from engine.rules.combat.triggers import offer_parry, trigger
from engine.rules.core.checks import check
from engine.rules.core.modifiers import bring_to_bear, in_force, use_up
from engine.rules.core.needs import Circumstances
from engine.rules.core.questions import Question, Result, Throw
from engine.rules.core.scene import Scene
from engine.rules.core.steps import pending, step
from engine.rules.crew.actions import mark
from engine.rules.ship.blows import Damage, Struck, take_blow
from engine.rules.ship.damage import set_hit_points
from engine.rules.ship.hands import Hands, strike_hands
from engine.words import counted, quoted, with_commas

BRACE_DC = 11
WARNED = MODIFIERS["warning-cry"][0].amount or 0
BLAST = "blast "  # the line on offer, for the DM to finish
WEAK_POINT = "1d10"


@step("brace")
def brace(scene: Scene, step: Step) -> Question:
    campaign, gunner = scene.campaign, scene.campaign.actor(step.who)

    def then(result: Result) -> str:
        mark(campaign, gunner, "bonus action")
        for each in pending(campaign, "attack"):
            if (shot := each.about(Shot)).attack == step.about(Shot).attack:
                each.details = shot._replace(steady=result.passed)
        return "braced" if result.passed else "the shot has disadvantage"

    asked = check(campaign, "bracing", gunner, "str-save", BRACE_DC, then)
    asked.notes.append("A bonus action. Skip it to fire with disadvantage")
    return asked


CRITICAL = "a critical hit"


def _struck(campaign: Campaign, step: Step, id: str) -> Struck:
    return as_struck(campaign, campaign.actor(step.who), campaign.find(id))


@step("attack")
def attack_roll(scene: Scene, step: Step) -> Question | None:
    campaign, shot = scene.campaign, step.about(Shot)
    if not (use := Use.of(campaign, shot.attack, shot.kind)):
        return None
    attacker, attack, struck = campaign.actor(step.who), use.ability, _struck(campaign, step, shot.target)
    unknown = only_the_dm_knows(campaign, attacker, attack)
    given = tuple(each for each in unknown if f"no {each}" in step.without)

    def then(result: Result) -> str:
        if result.passed:
            _hit(scene, step, use, result, Circumstances(asked.mode == "advantage", given=given))
        if result.critical:
            return CRITICAL
        return "a hit" if result.passed else "a miss"

    asked = attack_check(campaign, f"{use.name} at {struck.name}", attacker, attack, struck, then, given)
    asked.assumed += [f"no {each}" for each in unknown]
    asked.notes += [f"With {each}" for each in given]
    if attack.called and isinstance(attacker, Person):
        asked.own = attacker.spell_attack if attack.spell else None
    elif attacker.id == owner_of(shot.attack) and (isinstance(attacker, Ship) or "attack" not in attacker.modifiers):
        asked.own = attack.attack
    if asked.own is None and not attacker.enemy:
        own = f"their {'spell attack' if attack.spell else 'attack'} bonus"
        asked.about = f"add {own if attack.called else 'Wisdom and proficiency'}"
    if kind := campaign.own_rules.shots.get(shot.kind):
        asked.adds = asked.adds.plus(kind.name, kind.attack)
    if campaign.has(shot.attack):  # a ship's weapon
        bring_to_bear(asked, in_force(campaign, campaign.find(shot.attack), "attack"))
    if not shot.steady:
        asked.disadvantage.append("not braced")
    if shot.fog:  # which stands for long range too, so that the players cannot sound the fog with it
        asked.disadvantage.append("fog")
    elif shot.long:
        asked.disadvantage.append("long range")
    return asked


def _weak_point(campaign: Campaign, shot: Shot, struck: Struck) -> bool:
    """Whether it is from a ship's weapon, and her lookout called it. The hit uses that up."""
    calls = in_force(campaign, struck.ship, "weak-point") if isinstance(struck, PartOf) else []
    called = [each.effect for each in calls if each.effect and each.effect.source == owner_of(shot.attack)]
    use_up(campaign, called)
    return bool(called)


def _tally(scene: Scene) -> Volley:
    """Of the volley that the shot being answered belongs to. A lone shot's goes nowhere."""
    return scene.campaign.volleys.get(scene.answering.batch if scene.answering else "") or Volley(1, False)


def warning_for(person: Person) -> str:
    return f"warning-cry {quoted(person.name)}"


def _press_warning(scene: Scene, person: Person) -> None:
    """The offer is shown beside the roll for damage, now that it would turn the hit aside."""
    for offer in [offer for offer in scene.campaign.offers if offer.line == warning_for(person)]:
        scene.offer(offer.label, offer.line, pressing=True)


def _hit(scene: Scene, step: Step, use: Use, result: Result, so: Circumstances) -> None:
    campaign, shot, attacker = scene.campaign, step.about(Shot), scene.campaign.actor(step.who)
    ship, struck = campaign.ships.get(step.ship), _struck(campaign, step, shot.target)
    _tally(scene).hits += 1
    blow = [each for each in earned(campaign, use, campaign.find(shot.target), so) if each.strikes]
    if _weak_point(campaign, shot, struck):
        blow.append(Outcome(damage=WEAK_POINT, damage_type=blow[0].damage_type))
    thrown = throws(campaign, blow, [struck], apart=bool(use.ability.drains))
    thrown = [(dice.doubled() if result.critical else dice, kind) for dice, kind in thrown]
    if ship and shot.tethered:
        scene.tell_all(f"A rope now runs from {ship.name} to {struck.name}.")
    margin = None if result.natural == 20 else result.margin
    hit = Hit(shot.attack, shot.target, "", margin, result.critical, kind=shot.kind)
    hit = hit._replace(advantage=so.advantage, given=so.given)
    if not thrown:
        _land(scene, attacker, use, hit, [])
    elif isinstance(struck, PartOf) and _decides(scene, use, struck):
        _shatter(scene, use, struck)
        _burst(scene, use.ability, struck, thrown[0][0])
    else:
        for dice, kind in thrown:
            scene.ask("shot-damage", ship, attacker, hit._replace(dice=str(dice), type=kind))
        if isinstance(struck, Person) and hit.turned_by(WARNED):
            _press_warning(scene, struck)
        if isinstance(struck, Person) and margin is not None:
            offer_parry(scene, struck, margin, melee=in_melee(campaign, attacker, use.ability, struck))


def _follow(scene: Scene, use: Use, outcomes: list[Outcome], target: Target) -> None:
    ship = target.ship if isinstance(target, PartOf) else None
    holes = ship.holes if ship else 0
    follow_through(scene, use, outcomes, target, struck=True)
    _tally(scene).holes += ship.holes - holes if ship else 0


def _decides(scene: Scene, use: Use, struck: PartOf) -> bool:
    """Whether the hit decides by itself. A weapon that cannot fell a mast still wears down its hit points."""
    wears = struck.part.kind == "mast" and scene.rules.hit_points and not use.ability.fells_masts
    return scene.rules.shatters(struck.part.kind) and not wears


def _shatter(scene: Scene, use: Use, struck: PartOf) -> None:
    outcomes = earned(scene.campaign, use, struck)
    holing = [each for each in outcomes if each.holes]
    if not {"hull": holing, "mast": use.ability.fells_masts, "helm": True}[struck.part.kind]:
        scene.tell_in_sight(struck, f"{struck.name} holds: that weapon cannot break it.")
    elif struck.part.kind == "hull":
        _follow(scene, use, holing, struck)
    else:
        set_hit_points(scene, struck, 0)
    _follow(scene, use, [each for each in outcomes if each.holds and not each.holes], struck)


def _burst(scene: Scene, attack: Ability, struck: Struck, dice: Dice, amount: int | None = None) -> None:
    if attack.blast:
        ship = struck.deck if isinstance(struck, Hands) else scene.campaign.ship_of(struck)
        scene.campaign.blast = Blast(ship.id if ship else "", str(dice), amount)
        scene.offer(f"Anyone within 5 ft takes {amount or dice} too", BLAST)


@step("shot-damage", "damage")
def shot_damage(scene: Scene, step: Step) -> Question | None:
    campaign, hit = scene.campaign, step.about(Hit)
    if not (use := Use.of(campaign, hit.attack, hit.kind)):
        return None
    attacker, struck = campaign.actor(step.who), _struck(campaign, step, hit.target)
    kind = hit.type or next((kind for _, kind in use.ability.damages), "")
    earlier = [] if hit.earlier is None else [Damage(hit.earlier, hit.earlier_type)]
    dice, changes = (
        Dice.read(hit.dice),
        [] if earlier else on_damage_dealt(campaign, attacker, campaign.find(hit.target)),
    )
    their_own = [each for each in changes if use.ability.called and each.sign > 0]  # a player adds these themselves
    for each in their_own if dice.groups else ():
        more = Dice.read(each.modifier.dice) if each.modifier.dice else Dice(plus=each.amount)
        dice += more.doubled() if hit.critical else more

    def then(amount: int) -> str:
        amount = as_dealt(scene, [each for each in changes if each not in their_own], amount)
        if rest := next(iter(_throws_of(campaign, step)), None):
            rest.details = rest.about(Hit)._replace(earlier=amount, earlier_type=kind)
        else:
            _land(scene, attacker, use, hit, [*earlier, Damage(amount, kind)])
        return ""

    what = f"{use.name}'s {kind}" if earlier else use.name
    asked = Throw(f"{what} damage to {struck.name}", attacker, dice=dice, then=then)
    asked.notes += [
        f"A total that is called includes +{it.modifier.dice or it.amount} for {it.label}" for it in their_own
    ]
    asked.called = use.ability.called
    asked.decision = not asked.rollable
    asked.skipped = partial(_land, scene, attacker, use, hit, earlier) if earlier else None
    return asked


def _throws_of(campaign: Campaign, step: Step) -> list[Step]:
    """Those still to be made for the same hit."""
    return [each for each in pending(campaign, "shot-damage") if each.rank[:-1] == step.rank[:-1]]


def _deal(scene: Scene, hit: Hit, struck: Struck, blow: list[Damage], drains: str) -> int:
    if isinstance(struck, Hands) and (shot := scene.campaign.own_rules.shots.get(hit.kind)):
        strike_hands(scene, struck, [amount := sum(each.amount for each in blow)] * shot.spread)
        return amount
    return take_blow(scene, struck, *blow, critical=hit.critical, drains=drains) if blow else 0


def _land(scene: Scene, attacker: Actor, use: Use, hit: Hit, blow: list[Damage]) -> None:
    campaign, target = scene.campaign, scene.campaign.find(hit.target)
    struck, standing = as_struck(campaign, attacker, target), not target.down
    outcomes = earned(campaign, use, target, Circumstances(hit.advantage, given=hit.given))
    blow = [each._replace(mundane=not use.ability.magic) for each in blow]
    if isinstance(struck, PartOf) and blow:
        blow = against_objects(scene, attacker, blow)
    taken = _deal(scene, hit, struck, blow, use.ability.drains)
    _tally(scene).damage += taken
    unharmed = isinstance(struck, PartOf) and not taken
    _follow(scene, use, [each for each in outcomes if each.holds or not unharmed], target)
    show_note(scene, use)
    if isinstance(struck, Person) and standing and struck.down and campaign.creature(attacker):
        _hold_the_rest(scene, attacker, struck)
    if isinstance(struck, Person) and in_melee(campaign, attacker, use.ability, struck):
        trigger(scene, struck, "hit", attacker)
    if blow:
        _burst(scene, use.ability, struck, Dice.read(hit.dice), sum(each.amount for each in blow))


def _hold_the_rest(scene: Scene, attacker: Actor, fallen: Person) -> None:
    """To strike someone who is down is the DM's choice, and never the end of a roll already begun."""
    campaign = scene.campaign
    rest = [
        each for each in pending(campaign, "attack") if (each.who, each.about(Shot).target) == (attacker.id, fallen.id)
    ]
    for each in rest:
        del campaign.steps[each.key]
    if rest:
        _tally(scene).shots -= len(rest)
        scene.tell_dm(f"{attacker.name} has {counted(len(rest), 'attack')} left, for another target.")
    creature = campaign.creature(attacker)
    for name, times in Counter(each.about(Shot).attack.partition(".")[2] for each in rest).items():
        if creature and name in creature.attacks:
            label = f"{attacker.name}: {counted(times, f'more {name} attack')} on…"
            scene.offer(label, f"attack with={name} times={times} by={quoted(attacker.name)} ", pressing=True)


def sum_up_volleys(scene: Scene) -> None:
    """After every command: once a volley's last roll is in, say in one line what it came to."""
    campaign = scene.campaign
    if not (rolling := {step.batch for step in pending(campaign, "brace", "attack", "shot-damage")}):
        scene.drop_offers("warning-cry")
    for batch in [batch for batch in campaign.volleys if batch not in rolling]:
        volley = campaign.volleys.pop(batch)
        hits = f"{volley.hits} of {volley.shots} hit"
        damage = f"{volley.damage} damage" if volley.damage else ""
        in_all = with_commas(hits, damage, counted(volley.holes, "hole") if volley.holes else "")
        public = f"{hits}." if volley.at_enemy else f"{in_all}."
        scene.tell_dm(f"{in_all}.", public=public, fact=Tallied(volley.hits, volley.shots))


def in_flight(campaign: Campaign) -> list[tuple[Step, str]]:
    """The shots that have not yet done their damage, each with the id of its target."""
    steps = pending(campaign, "attack", "shot-damage")
    return [(step, step.details.target) for step in steps if isinstance(step.details, Shot | Hit)]


def hit_in_flight(campaign: Campaign, person: Person) -> Step | None:
    shot = next((step for step, target in in_flight(campaign) if target == person.id), None)
    return shot if shot and isinstance(shot.details, Hit) else None


def judge_again(scene: Scene, person: Person, more_ac: int) -> bool:
    """Judge a hit on them that has yet to do its damage at their higher AC. Returns whether there was one."""
    if not (shot := hit_in_flight(scene.campaign, person)):
        return False
    turned = shot.about(Hit).turned_by(more_ac)
    for each in _throws_of(scene.campaign, shot):
        if turned:
            del scene.campaign.steps[each.key]
        elif (hit := each.about(Hit)).margin is not None:
            each.details = hit._replace(margin=hit.margin - more_ac)
    if turned and (volley := scene.campaign.volleys.get(shot.batch)):
        volley.hits -= 1
    scene.tell_all(f"The attack {'misses' if turned else 'still hits'} {person.name}.")
    return True
