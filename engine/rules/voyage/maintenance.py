"""The bosun's check, the mishap that follows a failure, and fixing it."""

from collections import Counter

from engine.commands.arguments import ArgType, Context
from engine.commands.names import SAILING
from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.model.campaign import Actor, Campaign
from engine.model.figure import Figure
from engine.model.own_rules import Fix, Mishap
from engine.model.ship import PartOf, Ship
from engine.model.steps import Fixing, Step
from engine.model.voyage import Leg
from engine.rules.books.stores import spoil
from engine.rules.core.checks import check
from engine.rules.core.mishaps import REBALANCING, mishap_die, mishaps_of, rebalance_crystals, rolled
from engine.rules.core.questions import Question, Result, Throw
from engine.rules.core.roster import on_duty
from engine.rules.core.scene import Scene
from engine.rules.core.steps import pending, step
from engine.rules.ship.damage import set_hit_points
from engine.rules.ship.repairs import mend
from engine.rules.voyage.checklist import leg_step, put_on_checklist
from engine.words import listed, matches, one_of, pick, quoted

command = area("Upkeep")

MAINTENANCE_DC = 10
STRAINED = 3


@leg_step("maintenance")
def maintenance(scene: Scene, step: Step, ship: Ship, leg: Leg) -> Question:
    def then(result: Result) -> str:
        ship.strain = []
        if not result.passed:
            scene.ask("mishap", ship)
        return "all is sound" if result.passed else "a mishap"

    dc = Figure.of(MAINTENANCE_DC, "base").plus(
        f"{listed(ship.strain)} since the last check", STRAINED, when=ship.strain
    )
    bosun = on_duty(scene.campaign, ship, "bosun") or ship
    return check(scene.campaign, "maintenance", bosun, "carpentry", dc, then, role="bosun")


@step("mishap")
def mishap(scene: Scene, step: Step) -> Question:
    campaign, ship = scene.campaign, scene.campaign.ships[step.ship]
    die = mishap_die(campaign, ship)
    return Throw("the mishap", dice=die, then=lambda face: befall(scene, ship, rolled(campaign, ship, face)))


def befall(scene: Scene, ship: Ship, what: Mishap) -> str:
    if what.hull_loss:
        set_hit_points(scene, PartOf(ship, ship.hull), ship.hull.hp - what.hull_loss)
    if what.id not in ship.mishaps:
        ship.mishaps.append(what.id)
        if what.fix and scene.campaign.leg_of(ship):
            put_on_checklist(scene, "fix", ship, Fixing(what.id))
    if what.mending in ("always", "with-shoring"):
        scene.offer(f"Cast mending on {what.name}", f"fix {what.id} mending {quoted(ship.name)}")
    spoiled = spoil(scene.campaign, ship) if what.spoils else ""
    return f"{what.name} ({what.effect})" + (f", which takes {spoiled}" if spoiled else "")


def _mishap(id: str, campaign: Campaign) -> Mishap:
    if not (known := mishaps_of(campaign).get(id)):
        raise NotUnderstood(f"The campaign has no mishap “{id}”.")
    return known


@command(
    "mishap MISHAP [SHIP]",
    "Give her a mishap, or ice or fouled lines to clear",
    "a mishap, or ice",
    MISHAP=ArgType(
        lambda word, context: one_of(word, mishaps_of(context.campaign), "mishap"),
        lambda context: mishaps_of(context.campaign),
        _mishap,
    ),
    SHIP=SAILING,
)
def cause_mishap(scene: Scene, what: Mishap, ship: Ship) -> None:
    kind = "skyship" if ship.sky else "water ship"
    scene.forbid(not what.can_befall(sky=ship.sky), f"{what.name} is not a {kind}'s mishap.")
    scene.tell_veiled(ship, f"{ship.name}: {befall(scene, ship, what)}.", "harm")


def _read_mishap(text: str, context: Context) -> str:
    """Any word of its name will do, and an open mishap is meant before any other."""

    def names(ids: list[str]) -> dict[str, str]:
        uses = Counter(word for id in set(ids) for word in set(id.split("-")))
        return {word: id for id in ids for word in id.split("-") if uses[word] == 1} | {id: id for id in ids}

    word = text.replace(" ", "-")
    likely = names([id for ship in context.campaign.ships.values() for id in ship.mishaps])
    return pick(word, likely if matches(word, likely) else names(list(mishaps_of(context.campaign))), "mishap")


OPEN_MISHAP = ArgType(_read_mishap, lambda context: context.at.mishaps if context.at else (), _mishap, takes="span")


@command(
    "fix MISHAP [mending] [SHIP]",
    "Try to put a mishap right, by a check or with mending",
    "fix a mishap",
    MISHAP=OPEN_MISHAP,
    SHIP=SAILING,
)
def fix(scene: Scene, what: Mishap, mending: bool, ship: Ship) -> None:
    if what.id not in ship.mishaps:
        raise NotUnderstood(f"{ship.name} has no {what.name}.")
    scene.object_if_lost(ship)
    sails = ship.of_kind("sails")
    if what.mending == "with-shoring":
        mend(scene, PartOf(ship, ship.hull), long=False)
    elif mending and what.mending == "long-tears" and sails:
        mend(scene, PartOf(ship, sails[0]), long=True)
    elif mending or not what.fix:
        scene.forbid(what.mending != "always", f"{what.name} needs {what.remedy}.")
        ship.mishaps.remove(what.id)
        scene.tell_veiled(ship, f"{what.name} is put right{' by mending' if mending else ''}.", "boon")
    else:
        _set_to_work(scene, ship, what, what.fix)


def _set_to_work(scene: Scene, ship: Ship, what: Mishap, how: Fix) -> None:
    """This leg's attempt if it is still to be made, or else one more."""
    scene.forbid(scene.campaign.still_fighting and how is not REBALANCING, "There is no time for that in a fight.")
    fixer = scene.worker(ship) if scene.person else _fixer(scene, ship, how.role)
    scene.tell_veiled(ship, f"{fixer.doer} sets to work on {what.name}.")
    for owed in pending(scene.campaign, "fix"):
        if (owed.ship, owed.about(Fixing).mishap) == (ship.id, what.id):
            owed.who = fixer.id
            scene.bring_forward(owed)
            return
    scene.ask("fix", ship, fixer, Fixing(what.id))


def _fixer(scene: Scene, ship: Ship, role: str) -> Actor:
    return on_duty(scene.campaign, ship, role) or ship


@step("fix")
def fixing(scene: Scene, step: Step) -> Question | None:
    campaign = scene.campaign
    ship, what = campaign.ships[step.ship], mishaps_of(campaign).get(step.about(Fixing).mishap)
    if not (what and what.id in ship.mishaps and (how := what.fix)) or (step.listed and not campaign.leg_of(ship)):
        return None

    def then(result: Result) -> str:
        if result.passed:
            ship.mishaps.remove(what.id)
        if result.passed and how is REBALANCING:
            rebalance_crystals(ship)
        return "fixed" if result.passed else "still unfixed"

    fixer = campaign.actor(step.who) if step.who else _fixer(scene, ship, how.role)
    asked = check(campaign, f"fixing {what.name}", fixer, how.roll, how.dc, then, role=how.role)
    if what.mending == "always":
        asked.notes.append("If someone casts mending, answer yes")
    return asked
