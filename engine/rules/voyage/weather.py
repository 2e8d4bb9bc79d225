"""Weather, and the work aloft that it brings."""

from engine.commands.names import SAILING, person_or_hands
from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.model.crew import Person
from engine.model.region import SKIES, Weather
from engine.model.ship import PartOf, Ship
from engine.model.steps import Climbing, PartDamage, Reefing, Step
from engine.model.voyage import Leg
from engine.rules.chart.wind import settle_the_weather
from engine.rules.core.checks import check
from engine.rules.core.questions import Choice, Question, Result
from engine.rules.core.roster import on_duty
from engine.rules.core.scene import Scene
from engine.rules.core.steps import step
from engine.rules.ship.collisions import strain
from engine.rules.ship.overboard import offer_overboard
from engine.rules.voyage.checklist import leg_step
from engine.rules.voyage.navigation import driven_off_course
from engine.words import counted

command = area("Voyage")

REEFING_DC = 13
REEFING_DAMAGE = "2d10"
CLIMBING_DC = 12


def weather_the_storm(scene: Scene) -> None:
    """After every command: a storm counts against a leg once, however it came to be set."""
    campaign, voyage = scene.campaign, scene.campaign.voyage
    if voyage and voyage.leg and campaign.weather.storm and not voyage.leg.stormed:
        voyage.leg.stormed = True
        strain(campaign.ships[voyage.ship], "storm")
        driven_off_course(scene, campaign.ships[voyage.ship], "the storm")
        scene.offer("Send hands up the rigging", "climb ")


def _set(scene: Scene, sky: Weather) -> str:
    scene.campaign.weather = Weather(visibility=sky.visibility, blow=sky.blow, starless=sky.starless)
    weather_the_storm(scene)
    return str(scene.campaign.weather)


@command(
    "weather [visibility:clear|light|heavy] [blow:squall|storm] [starless]",
    "Set the weather: how far one can see, whether it blows, and the night sky",
)
def set_weather(scene: Scene, visibility: str | None, blow: str | None, starless: bool) -> None:
    if not (visibility or blow or starless):
        raise NotUnderstood("Say what the weather is: clear, light or heavy, and squall, storm or starless if need be.")
    visibility = visibility or scene.campaign.weather.visibility
    _set(scene, Weather(visibility=visibility, blow=blow or "none", starless=starless))
    settle_the_weather(scene)


@leg_step("weather")
def weather(scene: Scene, step: Step, ship: Ship, leg: Leg) -> Question:
    table = scene.voyage.region.weather

    def roll(face: int) -> str:
        return _set(scene, next((row for row in table if face <= row.upto), Weather()))

    about = "for this leg: choose it, or roll a d20"
    return Choice("weather", about=about, options=tuple(SKIES), then=lambda word: _set(scene, SKIES[word]), table=roll)


@leg_step("reef")
def reef(scene: Scene, step: Step, ship: Ship, leg: Leg) -> Question | None:
    campaign = scene.campaign
    if campaign.weather.blow == "none" or not (sails := ship.of_kind("sails")):
        return None
    size = max(1 + min(scene.rules.reefing_hands, ship.hands), step.done + 1)

    def then(result: Result) -> str:
        passed = step.about(Reefing).passed if step.details else 0
        if result.passed:
            passed += 1
        step.details = Reefing(passed)
        if step.done < size:
            return "passes" if result.passed else "fails"
        if 2 * passed >= size:
            return f"{passed} of {size} pass: reefed in time"
        place = PartOf(ship, sails[0])
        scene.ask("part-damage", ship, details=PartDamage(place.id, "the wind", REEFING_DAMAGE))
        return f"{passed} of {size} pass: the sails tear"

    bosun = on_duty(campaign, ship, "bosun")
    who = bosun if bosun and step.done == 0 else ship  # the bosun rolls first, and then the hands
    asked = check(campaign, f"reefing ({step.done + 1} of {size})", who, "athletics", REEFING_DC, then, role="bosun")
    asked.rolls = size - step.done
    asked.notes.append(f"A group check: give {counted(asked.rolls, 'total')}, or no if they will not reef")
    return asked


@command(
    "climb WHO <SHIP>",
    "A person, or a number of hands, climbs the rigging in a storm or on iced lines",
    "climb the rigging",
    WHO=person_or_hands(50),
    SHIP=SAILING,
)
def climb(scene: Scene, who: Person | list[Person] | int, ship: Ship) -> None:
    risky = scene.campaign.weather.storm or "ice" in ship.mishaps
    scene.forbid(not risky, "Climbing needs no check, except in a storm or on iced lines.")
    if not isinstance(who, int):
        for person in who if isinstance(who, list) else [who]:
            scene.tell_in_sight(person, f"{person.name} goes up the rigging.")
            scene.ask("climb", ship, person, Climbing(1))
    else:
        scene.tell_in_sight(ship, f"{counted(who, 'hand')} {'goes' if who == 1 else 'go'} up the rigging.")
        scene.ask("climb", ship, ship, Climbing(who))


@step("climb")
def climbing(scene: Scene, step: Step) -> Question:
    who = scene.campaign.actor(step.who)

    def then(result: Result) -> str:
        if not result.passed:
            offer_overboard(scene, who, f"{who.name if isinstance(who, Person) else 'A hand'} falls over the side")
        return "safely up" if result.passed else "a slip: the DM decides on a fall"

    asked = check(scene.campaign, "climbing", who, "acrobatics", CLIMBING_DC, then)
    asked.rolls = step.about(Climbing).climbers - step.done
    return asked
