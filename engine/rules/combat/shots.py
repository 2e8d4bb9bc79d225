"""A shot in flight: the brace, the attack roll, the damage and the blast."""

from engine.commands.registry import area
from engine.dice import Dice
from engine.errors import NotUnderstood
from engine.model.campaign import Campaign, Step, Target
from engine.model.crew import Person
from engine.model.fight import Blast
from engine.model.figure import Figure
from engine.model.ship import PartOf, Ship, Weapon
from engine.rules.combat.weapons import weapon_of
from engine.rules.core.checks import check
from engine.rules.core.questions import Question, Result, Throw
from engine.rules.core.scene import Scene
from engine.rules.core.steps import pending, step
from engine.rules.crew import effects
from engine.rules.crew.actions import mark
from engine.rules.ship.damage import armor_class, harm, harm_part, lose_hands, set_hit_points
from engine.rules.ship.flooding import hole
from engine.words import that_apply

BRACE_DC = 11
UNARMORED = 10
WARNED = 2
WEAK_POINT = Dice.read("1d10")


@step("brace")
def brace(scene: Scene, step: Step) -> Question:
    campaign, gunner = scene.campaign, scene.campaign.actor(step.who)

    def then(result: Result) -> str:
        mark(campaign, gunner, "bonus action")
        for attack in pending(campaign, "attack"):
            if attack.facts["part"] == step.facts["part"]:
                attack.facts["steady"] = result.passed
        return "braced" if result.passed else "the shot has disadvantage"

    asked = check(campaign, "bracing", gunner, "str-save", BRACE_DC, then)
    asked.notes.append("A bonus action. Skip it to fire with disadvantage")
    return asked


def _armor(struck: Target, warned: bool) -> Figure:
    if isinstance(struck, PartOf):
        return Figure.of(armor_class(struck.part))
    ac = struck.ac if isinstance(struck, Person) else None
    return Figure.of(ac or UNARMORED, "" if ac else "assumed").plus("Warning Cry", WARNED, warned)


@step("attack")
def attack(scene: Scene, step: Step) -> Question:
    campaign, facts = scene.campaign, step.facts
    weapon, struck = weapon_of(campaign.find(facts["part"])), campaign.find(facts["target"])
    gunner, aim = campaign.actor(step.who), campaign.effect("take-aim", facts["part"])
    warning = campaign.effect("warning-cry", struck.id)

    def then(result: Result) -> str:
        effects.use_up(campaign, aim)
        effects.use_up(campaign, warning)
        if result.passed:
            _hit(scene, step, weapon, struck, result)
        if result.natural == 20:
            return "a critical hit"
        return "a hit" if result.passed else "a miss"

    armor = _armor(struck, bool(warning))
    asked = check(campaign, f"{weapon.name} at {struck.name}", gunner, "attack", armor, then)
    if isinstance(gunner, Ship):
        asked.own = weapon.attack
    evading = isinstance(struck, PartOf) and campaign.effect("evasive", struck.ship.id)
    asked.advantage += that_apply({"Take Aim": aim})
    asked.disadvantage += that_apply(
        {"not braced": not facts["steady"], "long range": facts["long"], "Evasive Maneuvers": evading}
    )
    if isinstance(struck, Person) and not struck.ac:
        asked.notes.append(f"{struck.name}'s AC is not known: give it with `dc N`, or answer yes or no")
    return asked


def _weak_point(campaign: Campaign, ship: Ship, struck: Target) -> bool:
    """Whether the lookout called this shot. The hit uses it up."""
    on = struck.ship.id if isinstance(struck, PartOf) else ""
    called = next((e for e in campaign.effects if (e.kind, e.on, e.source) == ("call-shot", on, ship.id)), None)
    effects.use_up(campaign, called)
    return bool(called)


def _hit(scene: Scene, step: Step, weapon: Weapon, struck: Target, result: Result) -> None:
    campaign = scene.campaign
    ship, dice = campaign.ships[step.ship], Dice.read(weapon.damage)
    if _weak_point(campaign, ship, struck):
        dice += WEAK_POINT
    critical = result.natural == 20
    if critical:
        dice = dice.doubled()
    if step.facts["tethered"]:
        scene.announce(f"A rope now runs from {ship.name} to {struck.name}.")
    if isinstance(struck, PartOf) and not scene.rules.hit_points and struck.part.kind in ("hull", "helm", "mast"):
        _shatter(scene, weapon, struck)
        _burst(scene, weapon, struck, dice)
    else:
        narrow = not critical and result.margin < WARNED  # so a late Warning Cry would turn it aside
        gunner, part = campaign.actor(step.who), step.facts["part"]
        scene.ask("shot-damage", ship, gunner, narrow=narrow, part=part, target=struck.id, dice=str(dice))


def _shatter(scene: Scene, weapon: Weapon, struck: PartOf) -> None:
    """With no hit points, a hit decides by itself."""
    if not {"hull": weapon.holes, "mast": weapon.fells_masts, "helm": True}[struck.part.kind]:
        scene.announce(f"{struck.name} holds: that weapon cannot break it.")
    elif struck.part.kind == "hull":
        hole(scene, struck.ship)
    else:
        set_hit_points(scene, struck, 0)


def _burst(scene: Scene, weapon: Weapon, struck: Target, dice: Dice, amount: int | None = None) -> None:
    if weapon.blast:
        ship = scene.campaign.ship_of(struck)
        scene.campaign.blast = Blast(ship.id if ship else "", str(dice), amount)
        scene.offer(f"Anyone within 5 ft takes {amount or dice} too", "blast ")


@step("shot-damage", "damage")
def shot_damage(scene: Scene, step: Step) -> Question:
    campaign, facts = scene.campaign, step.facts
    weapon, struck = weapon_of(campaign.find(facts["part"])), campaign.find(facts["target"])
    dice = Dice.read(facts["dice"])

    def then(amount: int) -> str:
        if not isinstance(struck, PartOf):
            harm(scene, struck, amount)
        else:
            harmed = harm_part(scene, struck, amount, weapon.damage_type)
            if harmed and weapon.holes and struck.part.kind == "hull":
                hole(scene, struck.ship)
        _burst(scene, weapon, struck, dice, amount)
        return ""

    return Throw(f"{weapon.name} damage to {struck.name}", campaign.actor(step.who), dice=dice, then=then)


def warn_late(scene: Scene, person: Person) -> bool:
    """If the shot at them has already been rolled, judge it again at their higher AC. Returns whether it had."""
    shots = [shot for shot in pending(scene.campaign, "attack", "shot-damage") if shot.facts["target"] == person.id]
    if not shots or shots[0].kind == "attack":
        return False
    if shots[0].facts["narrow"]:
        del scene.campaign.steps[shots[0].key]
    scene.announce(f"The shot {'misses' if shots[0].facts['narrow'] else 'still hits'} {person.name}.")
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
        scene.ask("blast-damage", caught=" ".join(each.id for each in caught), dice=last.dice)


@step("blast-damage", "damage")
def blast_damage(scene: Scene, step: Step) -> Question:
    def then(amount: int) -> str:
        for id in filter(scene.campaign.has, step.facts["caught"].split()):
            harm(scene, scene.campaign.find(id), amount, "bludgeoning")
        return ""

    return Throw("blast damage", dice=Dice.read(step.facts["dice"]), then=then)
