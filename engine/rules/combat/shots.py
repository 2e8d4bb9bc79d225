"""A shot in flight: the brace, the attack roll, the damage and the blast."""

from engine.commands.registry import area
from engine.dice import Dice
from engine.errors import NotUnderstood
from engine.model.attack import ARMS_LENGTH, Attack
from engine.model.campaign import Actor, Campaign, Target, owner_of
from engine.model.crew import Person
from engine.model.fight import Blast, Effect, Volley
from engine.model.figure import Figure
from engine.model.ship import PartOf, Ship
from engine.model.steps import BlastDamage, Hit, Shot, Step
from engine.rules.chart.reach import feet_between
from engine.rules.core.checks import check
from engine.rules.core.conditions import add_target_conditions
from engine.rules.core.questions import Guess, Question, Result, Throw
from engine.rules.core.scene import Scene
from engine.rules.core.steps import pending, step
from engine.rules.crew import effects
from engine.rules.crew.actions import mark
from engine.rules.crew.resistance import resistance
from engine.rules.ship.damage import harm, harm_part, set_hit_points
from engine.rules.ship.flooding import hole
from engine.rules.ship.hands import Hands, lose_hands, strike_hands
from engine.words import counted, quoted, with_commas

BRACE_DC = 11
UNARMORED = 10
WARNED = 2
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


def _hands_struck(campaign: Campaign, step: Step, deck: Ship) -> Hands:
    """Those of the other side: on a deck of the attacker's own, the boarders."""
    return Hands(campaign, deck, not campaign.actor(step.who).enemy)


def _called(campaign: Campaign, step: Step, struck: Target) -> str:
    return _hands_struck(campaign, step, struck).name if isinstance(struck, Ship) else struck.name


def _armor(campaign: Campaign, struck: Target, warning: Effect | None) -> Figure:
    if isinstance(struck, PartOf):
        return Figure.of(struck.part.armor_class)
    ac = struck.ac if isinstance(struck, Person) else campaign.rules.hand_ac
    known = Figure.of(UNARMORED, "assumed") if ac is None else Figure.of(ac)
    return known.plus(warning.title if warning else "", WARNED, warning)


def _name(attack: str) -> str:
    return attack.partition(".")[2]


@step("attack")
def attack_roll(scene: Scene, step: Step) -> Question | None:
    campaign, shot = scene.campaign, step.about(Shot)
    if not (attack := campaign.attack(shot.attack, shot.kind)):
        return None
    attacker, struck = campaign.actor(step.who), campaign.find(shot.target)
    aim, warning = campaign.effect("take-aim", shot.attack), campaign.effect("warning-cry", struck.id)

    def then(result: Result) -> str:
        effects.use_up(campaign, aim)
        effects.use_up(campaign, warning)
        if result.passed:
            _hit(scene, step, attack, struck, result)
        if result.critical:
            return "a critical hit"
        return "a hit" if result.passed else "a miss"

    armor = _armor(campaign, struck, warning)
    title = f"{_name(shot.attack)} at {_called(campaign, step, struck)}"
    asked = check(campaign, title, attacker, "attack", armor, then)
    if attacker.id == owner_of(shot.attack) and (isinstance(attacker, Ship) or "attack" not in attacker.modifiers):
        asked.own = attack.attack
    if kind := campaign.own_rules.shots.get(shot.kind):
        asked.adds = asked.adds.plus(kind.name, kind.attack)
    if aim:
        asked.advantage.append(aim.title)
    if not shot.steady:
        asked.disadvantage.append("not braced")
    if shot.fog:  # which stands for long range too, so that the players cannot sound the fog with it
        asked.disadvantage.append("fog")
    elif shot.long:
        asked.disadvantage.append("long range")
    if isinstance(struck, PartOf) and (weaving := campaign.effect("evasive", struck.ship.id)):
        asked.disadvantage.append(weaving.title)
    close = attack.melee and feet_between(campaign, attacker, struck) <= ARMS_LENGTH
    add_target_conditions(campaign, asked, attacker, struck, close=close)
    if isinstance(struck, Person) and struck.ac is None:
        asked.guess = Guess(struck.id, "ac") if step.dc is None else None
        asked.notes.append(f"{struck.name}'s AC is not known: give it, or answer yes or no")
    return asked


def _weak_point(campaign: Campaign, ship: str, struck: Target) -> bool:
    """Whether that ship's lookout called this shot. The hit uses it up."""
    on = struck.ship.id if isinstance(struck, PartOf) else ""
    called = next((e for e in campaign.effects if (e.kind, e.on, e.source) == ("call-shot", on, ship)), None)
    effects.use_up(campaign, called)
    return bool(called)


def _tally(scene: Scene) -> Volley:
    """Of the volley that the shot being answered belongs to. A lone shot's goes nowhere."""
    return scene.campaign.volleys.get(scene.answering.batch if scene.answering else "") or Volley(1, False)


def _hole(scene: Scene, ship: Ship) -> None:
    before = ship.holes
    hole(scene, ship)
    _tally(scene).holes += ship.holes - before


def _throws(campaign: Campaign, attack: Attack, dice: Dice, struck: Target) -> list[tuple[Dice, str]]:
    """A second type of damage is thrown apart only where the target takes the two differently."""
    if not attack.extra_damage:
        return [(dice, "")]
    extra, kinds = Dice.read(attack.extra_damage), (attack.damage_type, attack.extra_type)
    if isinstance(struck, Person):
        alike = len({resistance(campaign, struck, kind) for kind in kinds}) == 1
    else:
        alike = isinstance(struck, Ship) or len({kind in struck.ship.immune for kind in kinds}) == 1
    return [(dice + extra, " and ".join(dict.fromkeys(kinds)))] if alike else [(dice, kinds[0]), (extra, kinds[1])]


def warning_for(person: Person) -> str:
    return f"warning-cry {quoted(person.name)}"


def _press_warning(scene: Scene, person: Person) -> None:
    """The offer is shown beside the roll for damage, now that it would turn the hit aside."""
    for offer in [offer for offer in scene.campaign.offers if offer.line == warning_for(person)]:
        scene.offer(offer.label, offer.line, pressing=True)


def _hit(scene: Scene, step: Step, attack: Attack, struck: Target, result: Result) -> None:
    campaign, shot, dice = scene.campaign, step.about(Shot), Dice.read(attack.damage)
    ship = campaign.ships.get(step.ship)
    _tally(scene).hits += 1
    if _weak_point(campaign, step.ship, struck):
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
            hit = Hit(shot.attack, struck.id, str(each), narrow, result.critical, kind, shot.kind)
            scene.ask("shot-damage", ship, campaign.actor(step.who), hit)


def _shatter(scene: Scene, attack: Attack, struck: PartOf) -> None:
    """With no hit points, a hit decides by itself."""
    if not {"hull": attack.holes, "mast": attack.fells_masts, "helm": True}[struck.part.kind]:
        scene.show(struck, f"{struck.name} holds: that weapon cannot break it.")
    elif struck.part.kind == "hull":
        _hole(scene, struck.ship)
    else:
        set_hit_points(scene, struck, 0)


def _burst(scene: Scene, attack: Attack, struck: Target, dice: Dice, amount: int | None = None) -> None:
    if attack.blast:
        ship = scene.campaign.ship_of(struck)
        scene.campaign.blast = Blast(ship.id if ship else "", str(dice), amount)
        scene.offer(f"Anyone within 5 ft takes {amount or dice} too", BLAST)


@step("shot-damage", "damage")
def shot_damage(scene: Scene, step: Step) -> Question | None:
    campaign, hit = scene.campaign, step.about(Hit)
    if not (attack := campaign.attack(hit.attack, hit.kind)):
        return None
    attacker, struck = campaign.actor(step.who), campaign.find(hit.target)
    dice, kind, creature = Dice.read(hit.dice), hit.type or attack.damage_type, campaign.creature(attacker)
    second = hit.type == attack.extra_type != attack.damage_type and bool(hit.type)
    if second and isinstance(struck, Person) and struck.down:  # one hit is one failed death save, not two
        return None

    def then(amount: int) -> str:
        if isinstance(struck, PartOf) and creature and SIEGE_MONSTER in creature.traits:
            scene.tell(f"{SIEGE_MONSTER}: {amount} becomes {2 * amount}.", "aside")
            amount *= 2
        if isinstance(struck, Ship):
            shot = campaign.own_rules.shots.get(hit.kind)
            _tally(scene).damage += amount
            strike_hands(scene, _hands_struck(campaign, step, struck), [amount] * (shot.spread if shot else 1))
        elif isinstance(struck, Person):
            standing = not struck.down
            _tally(scene).damage += harm(scene, struck, amount, kind, critical=hit.critical)
            if standing and struck.down and creature:
                _hold_the_rest(scene, attacker, struck)
        elif harm_part(scene, struck, amount, kind):
            _tally(scene).damage += amount
            if attack.holes and struck.part.kind == "hull":
                _hole(scene, struck.ship)
        _burst(scene, attack, struck, dice, amount)
        return ""

    what = f"{_name(hit.attack)}'s {kind}" if second else _name(hit.attack)
    return Throw(f"{what} damage to {_called(campaign, step, struck)}", attacker, dice=dice, then=then)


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
        for each in pending(scene.campaign, "shot-damage"):
            if each.rank[:-1] == shot.rank[:-1]:  # all the damage of that one hit
                del scene.campaign.steps[each.key]
        if volley := scene.campaign.volleys.get(shot.batch):
            volley.hits -= 1
    scene.announce(f"The shot {'misses' if shot.details.narrow else 'still hits'} {person.name}.")
    return True


@area("Weapons", lambda campaign: campaign.blast)(
    "blast [TARGETS] [hands=N]", "Those within 5 ft of the last shot take its damage too; `hands` is how many die"
)
def blast(scene: Scene, caught: list[Target] | None, hands: int | None) -> None:
    campaign = scene.campaign
    if not (last := campaign.blast):
        raise NotUnderstood("No shot has burst yet.")
    if not (caught or hands) or any(isinstance(each, Ship) for each in caught or ()):
        raise NotUnderstood("Say who was caught, as in: blast Wren,Kit hands=2")
    if hands and last.ship in campaign.ships:
        lose_hands(scene, campaign.ships[last.ship], hands)
    if last.damage is not None:
        for each in caught or ():
            harm(scene, each, last.damage, "bludgeoning")
    elif caught:
        scene.announce("The shot bursts among them.")
        scene.ask("blast-damage", details=BlastDamage(tuple(each.id for each in caught), last.dice))


@step("blast-damage", "damage")
def blast_damage(scene: Scene, step: Step) -> Question:
    def then(amount: int) -> str:
        for id in filter(scene.campaign.has, step.about(BlastDamage).caught):
            harm(scene, scene.campaign.find(id), amount, "bludgeoning")
        return ""

    return Throw("blast damage", dice=Dice.read(step.about(BlastDamage).dice), then=then)
