"""A shot in flight: the brace, the attack roll, the damage and the blast."""

from functools import partial

from engine.dice import Dice
from engine.model.ability import ARMS_LENGTH
from engine.model.attack import Attack
from engine.model.campaign import Actor, Campaign, owner_of
from engine.model.crew import Person
from engine.model.fight import Blast, Volley
from engine.model.modifier import MODIFIERS
from engine.model.ship import PartOf, Ship
from engine.model.steps import Hit, Shot, Step
from engine.rules.chart.reach import feet_between
from engine.rules.combat.attack_rolls import attack_check
from engine.rules.core.checks import check
from engine.rules.core.modifiers import bring_to_bear, in_force, use_up
from engine.rules.core.questions import Question, Result, Throw
from engine.rules.core.scene import Scene
from engine.rules.core.steps import pending, step
from engine.rules.crew.actions import mark
from engine.rules.ship.blows import Damage, Struck, take_blow, takes_alike
from engine.rules.ship.damage import set_hit_points
from engine.rules.ship.flooding import hole
from engine.rules.ship.hands import Hands, strike_hands
from engine.words import counted, quoted, with_commas

BRACE_DC = 11
WARNED = MODIFIERS["warning-cry"][0].amount or 0
BLAST = "blast "  # the line on offer, for the DM to finish
SIEGE_MONSTER = "Siege Monster"  # the trait that doubles damage to objects
WEAK_POINT = Dice.read("1d10")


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


def _struck(campaign: Campaign, step: Step, id: str) -> Struck:
    """A ship stands for the hands of the other side: on a deck of the attacker's own, the boarders."""
    target = campaign.find(id)
    return Hands(campaign, target, not campaign.actor(step.who).enemy) if isinstance(target, Ship) else target


def _name(attack: str) -> str:
    return attack.partition(".")[2]


@step("attack")
def attack_roll(scene: Scene, step: Step) -> Question | None:
    campaign, shot = scene.campaign, step.about(Shot)
    if not (attack := campaign.attack(shot.attack, shot.kind)):
        return None
    attacker, struck = campaign.actor(step.who), _struck(campaign, step, shot.target)

    def then(result: Result) -> str:
        if result.passed:
            _hit(scene, step, attack, struck, result)
        if result.critical:
            return "a critical hit"
        return "a hit" if result.passed else "a miss"

    close = attack.melee and feet_between(campaign, attacker, campaign.find(shot.target)) <= ARMS_LENGTH
    asked = attack_check(campaign, f"{_name(shot.attack)} at {struck.name}", attacker, struck, then, close=close)
    if attacker.id == owner_of(shot.attack) and (isinstance(attacker, Ship) or "attack" not in attacker.modifiers):
        asked.own = attack.attack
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


def _hole(scene: Scene, ship: Ship) -> None:
    before = ship.holes
    hole(scene, ship)
    _tally(scene).holes += ship.holes - before


def _throws(campaign: Campaign, attack: Attack, dice: Dice, struck: Struck) -> list[tuple[Dice, str]]:
    """A second type of damage is thrown apart only where the target takes the two differently."""
    if not attack.extra_damage:
        return [(dice, "")]
    extra, kinds = Dice.read(attack.extra_damage), (attack.damage_type, attack.extra_type)
    if takes_alike(campaign, [struck], kinds):
        return [(dice + extra, " and ".join(dict.fromkeys(kinds)))]
    return [(dice, kinds[0]), (extra, kinds[1])]


def warning_for(person: Person) -> str:
    return f"warning-cry {quoted(person.name)}"


def _press_warning(scene: Scene, person: Person) -> None:
    """The offer is shown beside the roll for damage, now that it would turn the hit aside."""
    for offer in [offer for offer in scene.campaign.offers if offer.line == warning_for(person)]:
        scene.offer(offer.label, offer.line, pressing=True)


def _hit(scene: Scene, step: Step, attack: Attack, struck: Struck, result: Result) -> None:
    campaign, shot, dice = scene.campaign, step.about(Shot), Dice.read(attack.damage)
    ship = campaign.ships.get(step.ship)
    _tally(scene).hits += 1
    if _weak_point(campaign, shot, struck):
        dice += WEAK_POINT
    throws = _throws(campaign, attack, dice, struck)
    if result.critical:
        dice, throws = dice.doubled(), [(each.doubled(), kind) for each, kind in throws]
    if ship and shot.tethered:
        scene.announce(f"A rope now runs from {ship.name} to {struck.name}.")
    if isinstance(struck, PartOf) and not scene.rules.hit_points and struck.part.kind in ("hull", "helm", "mast"):
        _shatter(scene, attack, struck)
        _burst(scene, attack, struck, dice)
    else:
        narrow = result.natural != 20 and result.margin < WARNED
        if narrow and isinstance(struck, Person):
            _press_warning(scene, struck)
        for each, kind in throws:
            hit = Hit(shot.attack, shot.target, str(each), narrow, result.critical, kind, shot.kind)
            scene.ask("shot-damage", ship, campaign.actor(step.who), hit)


def _shatter(scene: Scene, attack: Attack, struck: PartOf) -> None:
    """With no hit points, a hit decides by itself."""
    if not {"hull": attack.holes, "mast": attack.fells_masts, "helm": True}[struck.part.kind]:
        scene.show(struck, f"{struck.name} holds: that weapon cannot break it.")
    elif struck.part.kind == "hull":
        _hole(scene, struck.ship)
    else:
        set_hit_points(scene, struck, 0)


def _burst(scene: Scene, attack: Attack, struck: Struck, dice: Dice, amount: int | None = None) -> None:
    if attack.blast:
        ship = struck.deck if isinstance(struck, Hands) else scene.campaign.ship_of(struck)
        scene.campaign.blast = Blast(ship.id if ship else "", str(dice), amount)
        scene.offer(f"Anyone within 5 ft takes {amount or dice} too", BLAST)


@step("shot-damage", "damage")
def shot_damage(scene: Scene, step: Step) -> Question | None:
    campaign, hit = scene.campaign, step.about(Hit)
    if not (attack := campaign.attack(hit.attack, hit.kind)):
        return None
    attacker, struck = campaign.actor(step.who), _struck(campaign, step, hit.target)
    dice, kind = Dice.read(hit.dice), hit.type or attack.damage_type
    second = hit.type == attack.extra_type != attack.damage_type and bool(hit.type)
    earlier = [] if hit.earlier is None else [Damage(hit.earlier, attack.damage_type)]

    def then(amount: int) -> str:
        if rest := next(iter(_throws_of(campaign, step)), None):
            rest.details = rest.about(Hit)._replace(earlier=amount)
        else:
            _land(scene, step, attack, [*earlier, Damage(amount, kind)])
        return ""

    what = f"{_name(hit.attack)}'s {kind}" if second else _name(hit.attack)
    asked = Throw(f"{what} damage to {struck.name}", attacker, dice=dice, then=then)
    asked.skipped = partial(_land, scene, step, attack, earlier) if earlier else None
    return asked


def _throws_of(campaign: Campaign, step: Step) -> list[Step]:
    """Those still to be made for the same hit."""
    return [each for each in pending(campaign, "shot-damage") if each.rank[:-1] == step.rank[:-1]]


def _land(scene: Scene, step: Step, attack: Attack, blow: list[Damage]) -> None:
    campaign, hit, attacker = scene.campaign, step.about(Hit), scene.campaign.actor(step.who)
    struck, creature = _struck(campaign, step, hit.target), campaign.creature(attacker)
    amount = sum(each.amount for each in blow)
    if isinstance(struck, PartOf) and creature and SIEGE_MONSTER in creature.traits:
        scene.tell(f"{SIEGE_MONSTER}: {amount} becomes {2 * amount}.", "aside")
        blow, amount = [each._replace(amount=2 * each.amount) for each in blow], 2 * amount
    standing, shot = isinstance(struck, Person) and not struck.down, campaign.own_rules.shots.get(hit.kind)
    if isinstance(struck, Hands) and shot:
        strike_hands(scene, struck, [taken := amount] * shot.spread)
    else:
        taken = take_blow(scene, struck, *blow, critical=hit.critical)
    _tally(scene).damage += taken
    if isinstance(struck, Person) and standing and struck.down and creature:
        _hold_the_rest(scene, attacker, struck)
    if isinstance(struck, PartOf) and taken and attack.holes and struck.part.kind == "hull":
        _hole(scene, struck.ship)
    _burst(scene, attack, struck, Dice.read(hit.dice), amount)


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
        scene.tell(f"{attacker.name} has {counted(len(rest), 'attack')} left, for another target.", "warning")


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
        scene.tell(f"{in_all}.", public=f"{hits}." if volley.at_enemy else f"{in_all}.")


def in_flight(campaign: Campaign) -> list[tuple[Step, str]]:
    """The shots that have not yet done their damage, each with the id of its target."""
    steps = pending(campaign, "attack", "shot-damage")
    return [(step, step.details.target) for step in steps if isinstance(step.details, Shot | Hit)]


def warn_late(scene: Scene, person: Person) -> bool:
    """If the shot at them has already been rolled, judge it again at their higher AC. Returns whether it had."""
    shot = next((step for step, target in in_flight(scene.campaign) if target == person.id), None)
    if not shot or not isinstance(shot.details, Hit):
        return False
    if shot.details.narrow:
        for each in _throws_of(scene.campaign, shot):
            del scene.campaign.steps[each.key]
        if volley := scene.campaign.volleys.get(shot.batch):
            volley.hits -= 1
    scene.announce(f"The shot {'misses' if shot.details.narrow else 'still hits'} {person.name}.")
    return True
