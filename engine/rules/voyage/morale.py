"""The start of a leg: Rallies, the Shanty, the meal and the surgeon."""

from engine.commands.names import OWN_SHIP
from engine.commands.registry import area
from engine.dice import Dice
from engine.model.campaign import Campaign
from engine.model.crew import ROLES
from engine.model.own_rules import Meal
from engine.model.ship import BEST_QUALITY, WORST_QUALITY, Ship
from engine.model.steps import Feast, Rallied, Rally, Step
from engine.model.voyage import Leg
from engine.rules.books.rations import hardship_owed
from engine.rules.core.bands import Bands
from engine.rules.core.checks import check
from engine.rules.core.questions import Choice, Question, Result, Throw
from engine.rules.core.roster import on_duty
from engine.rules.core.scene import Scene
from engine.rules.ship.damage import bolster
from engine.rules.voyage.checklist import leg_step

MORALE_DC = 12

SHANTIES = Bands((5, 3), (0, 1), otherwise=0)  # the bonus, by how far the check beat its DC
MEALS = (
    Meal(10, "Feast", bonus=2, temp_hp="1d8"),
    Meal(5, "Hearty", bonus=2),
    Meal(0, "Good Meal", bonus=1),
    Meal(-1, "Edible"),
    Meal(-5, "Bad Batch", sickens=True),
)


def meal_for(campaign: Campaign, margin: int) -> Meal:
    """The last row that the check reaches, passing or failing. The table's own takes the place of ours beside it."""
    rows = {meal.margin: meal for meal in (*MEALS, *campaign.own_rules.meals.values())}
    reached = [row for row in rows if 0 <= row <= margin or margin <= row < 0]
    return rows[max(reached, key=abs)]


def change_quality(scene: Scene, ship: Ship, by: int, why: str) -> None:
    before = ship.quality
    ship.quality = min(max(before + by, WORST_QUALITY), BEST_QUALITY)
    scene.tell_veiled(ship, f"{why}: crew quality {before:+} → {ship.quality:+}.", "boon" if by > 0 else "harm")


@area("The books", lambda campaign: any(ship.hungry > 0 for ship in campaign.ships.values()))(
    "hunger [SHIP]", "Lower crew quality for the time that they have gone without food or water", SHIP=OWN_SHIP
)
def hunger(scene: Scene, ship: Ship) -> None:
    points = hardship_owed(scene.campaign, ship)
    scene.forbid(not points, f"{ship.name}'s crew has no hardship to count.")
    ship.hungry -= points * scene.rules.hardship
    change_quality(scene, ship, -(points or 1), f"Hardship on {ship.name}")


@leg_step("rally")
def rally(scene: Scene, step: Step, ship: Ship, leg: Leg) -> Question | None:
    campaign, role = scene.campaign, step.about(Rally).role
    officer = on_duty(campaign, ship, role)
    if not officer or (role == "first-mate" and officer is on_duty(campaign, ship, "captain")):
        return None

    def then(result: Result) -> str:
        if result.passed:
            scene.ask("rally-role", ship, officer, Rallied(step.key))
        return "the crew rallies" if result.passed else "no effect"

    return check(campaign, "Rally", officer, "rally", MORALE_DC, then, role=role, bonuses=())


@leg_step("rally-role")
def rally_role(scene: Scene, step: Step, ship: Ship, leg: Leg) -> Question:
    def then(role: str) -> str:
        leg.rallied.append(role)
        if rallied := scene.campaign.steps.get(step.about(Rallied).rally):
            rallied.result = f"{role} has advantage"
        return f"the {role} has advantage this leg"

    likely = (*scene.voyage.last_rallied, "quartermaster", "pilot", *ROLES)
    suggested = next((role for role in likely if role not in leg.rallied), ROLES[0])
    officer = scene.campaign.actor(step.who)
    return Choice("which role does the Rally help?", officer, options=ROLES, suggested=suggested, then=then)


@leg_step("shanty")
def shanty(scene: Scene, step: Step, ship: Ship, leg: Leg) -> Question | None:
    def then(result: Result) -> str:
        leg.shanty = SHANTIES[result.margin]
        if result.passed:
            scene.voyage.shanties += 1
        return f"crew checks {leg.shanty:+}" if leg.shanty else "no effect"

    bard = on_duty(scene.campaign, ship, "bard")
    if not bard:
        return None
    return check(scene.campaign, "Shanty", bard, "performance", MORALE_DC, then, role="bard", bonuses=())


@leg_step("meal")
def meal(scene: Scene, step: Step, ship: Ship, leg: Leg) -> Question | None:
    def then(result: Result) -> str:
        served = meal_for(scene.campaign, result.margin)
        leg.meal = served.bonus
        if served.temp_hp:
            scene.ask("feast", ship, details=Feast(served.temp_hp, served.name))
        if served.sickens:
            ship.sick = True
            change_quality(scene, ship, -1, "The crew falls sick")
        return f"{served.name}, crew checks {served.bonus:+}" if served.bonus else served.name

    cook = on_duty(scene.campaign, ship, "cook")
    if not cook:
        return None
    return check(scene.campaign, "meal", cook, "cooking", MORALE_DC, then, role="cook", bonuses=("shanty",))


@leg_step("feast")
def feast(scene: Scene, step: Step, ship: Ship, leg: Leg) -> Question:
    def then(amount: int) -> str:
        for person in scene.campaign.crew_of(ship):
            bolster(scene.campaign, person, amount, feast=True)
        return "for everyone, until the leg ends"

    served = step.about(Feast)
    return Throw(f"the {served.meal}'s temporary hit points", dice=Dice.read(served.dice), then=then)


@leg_step("surgeon")
def surgeon(scene: Scene, step: Step, ship: Ship, leg: Leg) -> Question | None:
    def then(result: Result) -> str:
        ship.sick = not result.passed
        return "the crew recovers" if result.passed else "the crew is still sick"

    doctor = on_duty(scene.campaign, ship, "surgeon") if ship.sick else None
    if not doctor:
        return None
    return check(scene.campaign, "treating the sick", doctor, "medicine", MORALE_DC, then, role="surgeon")
