"""Getting lost, and the Distance Ladder."""

from engine.commands.registry import area
from engine.dice import Dice
from engine.durations import DAY
from engine.events.facts import GotLost
from engine.model.region import DIRECTIONS, find_row
from engine.model.ship import Ship
from engine.model.steps import BeforeLost, Step
from engine.model.voyage import TIERS, Voyage
from engine.rules.core.questions import Choice, Question, Throw
from engine.rules.core.scene import Scene
from engine.rules.core.steps import pending, step
from engine.rules.voyage.delays import tell_outlook
from engine.rules.voyage.lengths import LADDER, TIER_BY_DAYS, describe_legs, legs_for, length_of
from engine.rules.voyage.planning import DAYS, offer_to_announce
from engine.rules.voyage.replanning import lengthen, replan
from engine.words import capital, counted

SURROUNDINGS = {"rich": -1, "plain": 0, "featureless": 1}  # tiers added to a climb


def tier_after(voyage: Voyage, climb: int) -> str:
    steps = max(1, climb + SURROUNDINGS[voyage.surroundings])
    return TIERS[min(TIERS.index(voyage.tier) + steps, len(TIERS) - 1)]


def in_full(tier: str) -> str:
    """`Far, 11 to 20 days in all`"""
    dice = Dice.read(LADDER[tier].length)
    return f"{LADDER[tier].name}, {dice.total(dice.count)} to {dice.total(dice.most)} days in all"


def surroundings_count(voyage: Voyage) -> str:
    if not (further := SURROUNDINGS[voyage.surroundings]):
        return ""
    return f"in {voyage.surroundings} surroundings she strays {'further' if further > 0 else 'less far'}"


def get_lost(scene: Scene, ship: Ship, climb: int) -> None:
    voyage = scene.voyage
    hazardous = voyage.legs[voyage.legs_done - 1].hazardous
    # At the very front, so that after a correction they come before whatever later legs have asked.
    scene.ask("lost-length", ship, details=BeforeLost(voyage.tier, voyage.lost, hazardous)).rank = scene.front()
    scene.ask("lost-direction", ship).rank = scene.front()
    if why := surroundings_count(voyage):
        scene.tell_dm(f"{capital(why)}.", "aside")
    before = voyage.tier
    voyage.tier = tier_after(voyage, climb)
    voyage.lost = True
    was = "still" if before == voyage.tier else f"{LADDER[before].name} →"
    scene.tell_dm(
        f"{ship.name} is lost: {was} {in_full(voyage.tier)}.",
        "warning",
        fact=GotLost(ship.name, voyage.tier),
    )


@step("lost-length")
def lost_length(scene: Scene, step: Step) -> Question | None:
    if not (voyage := scene.campaign.voyage) or not voyage.lost:
        return None
    tier, was = LADDER[voyage.tier], step.about(BeforeLost)

    def then(days: int) -> str:
        before = voyage.days
        lengthen(voyage, days, tier.legs, hazardous=was.hazardous)
        if voyage.days > before:
            scene.tell_dm(f"The voyage grows from {before} to {counted(voyage.days, 'day')}.", "warning")
        harder = f", with navigation DCs {tier.dc} higher" if tier.dc and voyage.ahead else ""
        scene.tell_dm(f"Still to sail: {describe_legs(voyage.ahead)}{harder}.")
        tell_outlook(scene)
        if TIERS.index(voyage.tier) >= TIERS.index("far"):
            scene.tell_dm("This far out, she may be in another region altogether.", "warning")
        return f"{counted(voyage.days, 'day')} in all, {voyage.days - before} of them lost"

    def not_lost_after_all() -> None:
        voyage.tier, voyage.lost = was.tier, was.lost
        for direction in pending(scene.campaign, "lost-direction"):
            del scene.campaign.steps[direction.key]

    title = f"the voyage's new length ({tier.name})"
    notes = ["To choose it, give the days in all, as in =12. Skip this if she is not lost after all"]
    return Throw(title, dice=Dice.read(tier.length), then=then, notes=notes, secret=True, skipped=not_lost_after_all)


def _stray(scene: Scene, ship: Ship, direction: str) -> str:
    scene.voyage.strayed = direction
    if scene.voyage.region.off_course:
        scene.ask("off-course", ship)
    return f"she has strayed {direction}"


@step("lost-direction")
def lost_direction(scene: Scene, step: Step) -> Question | None:
    if not (voyage := scene.campaign.voyage) or not voyage.lost:
        return None
    ship, current = scene.campaign.ships[step.ship], voyage.region.current
    if current != "none":
        title = "where the region's wind or current carries her"
        return Choice(
            title, options=DIRECTIONS, suggested=current, then=lambda word: _stray(scene, ship, word), secret=True
        )

    def then(face: int) -> str:
        return _stray(scene, ship, DIRECTIONS[(face - 1) % len(DIRECTIONS)])

    return Throw("which way she strayed", dice=Dice.read("1d8"), then=then, secret=True)


@step("off-course")
def off_course(scene: Scene, step: Step) -> Question | None:
    if not (voyage := scene.campaign.voyage):
        return None

    def then(face: int) -> str:
        row = find_row(voyage.region.off_course, face)
        return row.what if row else "nothing of note"

    return Throw("the region's off-course table", dice=Dice.read("1d20"), then=then, secret=True)


@area("Voyage", lambda campaign: campaign.voyage)(
    "bearings [DAYS]",
    "She finds her bearings: no more penalty for being lost. DAYS re-plans what is left",
    "find bearings",
    DAYS=DAYS,
)
def bearings(scene: Scene, days: int | None) -> None:
    voyage = scene.voyage
    scene.forbid(not voyage.lost and not (voyage.leg and voyage.leg.climb), "She is not lost.")
    if days:
        sailed = length_of(voyage.legs[: voyage.legs_done])
        hazardous = bool(voyage.ahead) and all(leg.hazardous for leg in voyage.ahead)
        replan(voyage, sailed + days * DAY, voyage.legs_done + legs_for(days, hazardous))
    voyage.lost, voyage.tier = False, TIER_BY_DAYS[voyage.days]
    if voyage.leg:
        voyage.leg.climb = 0
    ship = scene.campaign.ships[voyage.ship]
    scene.tell_dm(f"{ship.name} finds her bearings. Still to sail: {describe_legs(voyage.ahead)}.", "boon")
    offer_to_announce(scene)
