"""Repairs at sea."""

from engine.commands.names import damaged_part
from engine.commands.registry import area
from engine.dice import Dice
from engine.durations import HOUR, in_hours
from engine.model.figure import Figure
from engine.model.own_rules import Mishap
from engine.model.ship import Mast, Part, PartOf, Weapon
from engine.model.steps import Repair, Step
from engine.rules.core.checks import check, own_modifier
from engine.rules.core.mishaps import open_mishaps
from engine.rules.core.questions import Question, Result, Throw
from engine.rules.core.scene import Scene
from engine.rules.core.steps import step
from engine.rules.ship.damage import set_hit_points
from engine.rules.ship.flight import pass_time
from engine.rules.ship.flooding import perils
from engine.words import counted

command = area("Upkeep")

REPAIR_DC = 12
HARDER = 3  # for a part under half, or in a storm
SUPPLIES = 10  # gp
REPAIRED = "2d10"
SHORED_UP = "1d10"
CASTINGS = "1d6"  # of mending, for a long tear


def sea_cap(part: Part) -> int:
    return part.max * 3 // 4


def _at_the_cap(part: Part) -> bool:
    return part.damaged and part.hp >= sea_cap(part)


def _place(scene: Scene, step: Step) -> PartOf:
    ship = scene.campaign.ships[step.ship]
    return PartOf(ship, ship.parts[step.about(Repair).part.partition(".")[2]])


def _closed_by_shoring(scene: Scene, place: PartOf, long: bool) -> list[Mishap]:
    way = {"hull": "with-shoring", "sails": "long-tears" if long else None}.get(place.part.kind)
    return [mishap for mishap in open_mishaps(scene.campaign, place.ship) if mishap.mending == way]


def _object_while_sinking(scene: Scene) -> None:
    pressing = perils(scene.campaign)
    scene.caution(pressing, f"That takes too long while there are {pressing}.")


def _object_to_repair(scene: Scene, place: PartOf, *, worth_it: bool = False) -> None:
    ship, part = place
    scene.forbid(not scene.rules.hit_points, "These rules have no hit points to repair; patch or splint.")
    scene.object_if_lost(ship)
    scene.forbid(scene.campaign.still_fighting, "There is no time for that in a fight.")
    if not worth_it:
        scene.forbid(not part.damaged, f"{place.that('is')} not damaged.")
        cap = f"{place.that('is')} at {part.hp} of {part.max}, and work at sea cannot raise it above {sea_cap(part)}."
        scene.forbid(_at_the_cap(part), cap)
    scene.forbid(part.destroyed and isinstance(part, Mast), f"{place.name} is down; it needs a splint.")
    scene.forbid(part.destroyed and (isinstance(part, Weapon) or part.kind == "crystal"), f"{place.name} needs a port.")


@command(
    "repair PART [night]",
    f"A field repair: an hour, {SUPPLIES} gp and a check, for {REPAIRED} hit points",
    "field repair",
    PART=damaged_part(),
)
def repair(scene: Scene, place: PartOf, night: bool) -> None:
    _object_to_repair(scene, place)
    _object_while_sinking(scene)
    worker = scene.worker(place.ship)
    scene.tell_veiled(place.ship, f"{worker.doer} sets to work on {place.name}.")
    scene.ask(
        "repair", place.ship, worker, Repair(place.id, night, past_the_cap=scene.overruled and _at_the_cap(place.part))
    )


@step("repair")
def field_repair(scene: Scene, step: Step) -> Question:
    campaign, place = scene.campaign, _place(scene, step)

    def then(result: Result) -> str:
        place.ship.bill += SUPPLIES
        if result.passed:
            scene.ask("repair-amount", place.ship, details=step.about(Repair)._replace(dice=REPAIRED))
        pass_time(scene, HOUR)
        return f"{'the work holds' if result.passed else 'no progress'}, for an hour and {SUPPLIES} gp"

    dc = Figure.of(REPAIR_DC, "base")
    if place.part.under_half:
        dc = dc.plus("under half", HARDER)
    elif campaign.weather.storm:
        dc = dc.plus("storm", HARDER)
    worker = campaign.actor(step.who)
    woken = step.about(Repair).night and worker is not place.ship and worker.id not in place.ship.night.values()
    return check(campaign, f"repairing {place.name}", worker, "carpentry", dc, then, role="bosun", woken=woken)


@step("repair-amount")
def repair_amount(scene: Scene, step: Step) -> Question:
    place = _place(scene, step)
    cap = place.part.max if step.about(Repair).past_the_cap else max(sea_cap(place.part), place.part.hp)

    def then(amount: int) -> str:
        wanted = place.part.hp + amount
        if cap > place.part.hp:
            set_hit_points(scene, place, min(wanted, cap))
        return f"work at sea stops at {sea_cap(place.part)}" if cap < min(wanted, place.part.max) else ""

    dice = Dice.read(step.about(Repair).dice)
    return Throw(f"hit points for {place.name}", dice=dice, then=then, secret=place.ship.enemy)


@command(
    "mend PART [long]",
    f"Cast mending on one small break, then shore it up for {SHORED_UP} hit points",
    "cast mending",
    PART=damaged_part(),
)
def mend(scene: Scene, place: PartOf, long: bool) -> None:
    _object_to_repair(scene, place, worth_it=bool(_closed_by_shoring(scene, place, long)))
    scene.forbid(place.part.kind == "crystal", "Mending cannot repair magic.")
    scene.forbid(
        long and not scene.rules.long_tears,
        "Mending closes no more than a foot. To allow more: set rules.long-tears on",
    )
    worker = scene.worker(place.ship)
    scene.tell_veiled(place.ship, f"Mending closes a {'long tear' if long else 'break'} in {place.name}.")
    if long:
        scene.ask("castings", place.ship)
    scene.ask(
        "shoring",
        place.ship,
        worker,
        Repair(place.id, long=long, past_the_cap=scene.overruled and _at_the_cap(place.part)),
    )


@step("castings")
def castings(scene: Scene, step: Step) -> Question:
    return Throw(
        "castings of mending", dice=Dice.read(CASTINGS), then=lambda count: f"it takes {counted(count, 'casting')}"
    )


@step("shoring", "repair")
def shoring(scene: Scene, step: Step) -> Question:
    place = _place(scene, step)

    def then(result: Result) -> str:
        if not result.passed:
            return "the shoring fails"
        closed = _closed_by_shoring(scene, place, step.about(Repair).long)
        place.ship.mishaps = [each.id for each in open_mishaps(scene.campaign, place.ship) if each not in closed]
        scene.ask("repair-amount", place.ship, details=step.about(Repair)._replace(dice=SHORED_UP))
        return "the shoring holds" + "".join(f", and the {each.name} is put right" for each in closed)

    worker = scene.campaign.actor(step.who)
    return check(scene.campaign, f"shoring up {place.name}", worker, "carpentry", REPAIR_DC, then, role="bosun")


@area("Helm and sails")("splint MAST", "Splint a fallen mast, out of combat", "splint a mast")
def splint(scene: Scene, place: PartOf) -> None:
    scene.forbid(not scene.rules.seamanship, "These rules have no masts to splint.")
    scene.forbid(scene.campaign.still_fighting, "A mast cannot be repaired in a fight.")
    scene.forbid(not place.part.destroyed, f"{place.name} is still standing.")
    _object_while_sinking(scene)
    worker = scene.worker(place.ship)
    scene.tell_veiled(place.ship, f"{worker.doer} rigs a splint for {place.name}.")
    scene.ask("splint", place.ship, worker, Repair(place.id))


@step("splint")
def splinting(scene: Scene, step: Step) -> Question:
    campaign, rules, place = scene.campaign, scene.rules, _place(scene, step)

    def then(result: Result) -> str:
        mast = place.part
        if result.passed and isinstance(mast, Mast):
            mast.splinted, mast.canvas = True, 1
            set_hit_points(scene, place, max(mast.hp, mast.max * rules.splint_percent // 100, 1))
            scene.tell_veiled(place.ship, f"{place.name} has AC {mast.armor_class} until she docks.")
        pass_time(scene, rules.splint_time)
        return f"{'the splint holds' if result.passed else 'the splint fails'}, after {in_hours(rules.splint_time)}"

    worker = campaign.actor(step.who)
    modifiers = {roll: own_modifier(campaign, worker, roll) for roll in ("seamanship", "survival")}
    known = {roll: modifier for roll, modifier in modifiers.items() if modifier is not None}
    best = max(known, key=lambda roll: known[roll], default="seamanship")
    asked = check(campaign, f"splinting {place.name}", worker, best, rules.splint_dc, then)
    asked.about = "Wisdom (water vehicles or Survival)"
    return asked
