"""What lies in the ship's path, and whether the lookout sees it."""

from engine.commands.names import SAILING
from engine.commands.registry import area
from engine.model.campaign import Actor, Campaign
from engine.model.crew import Person
from engine.model.figure import Figure
from engine.model.region import Row, find_row
from engine.model.ship import Ship
from engine.model.steps import OnWatch, Piloting, Step
from engine.model.voyage import Leg
from engine.rules.core.checks import check
from engine.rules.core.conditions import unable
from engine.rules.core.questions import Choice, Question, Result
from engine.rules.core.roster import holder, quality
from engine.rules.core.scene import Scene
from engine.rules.core.steps import close, pending, step
from engine.rules.voyage.checklist import leg_step
from engine.rules.voyage.navigation import knows_route

command = area("Voyage")

CLEAR, DIM, DARK, BLIND = range(4)  # the rows of the table; a lantern moves a lookout up by one
SPOTTING = {
    CLEAR: ("clear", 12),
    DIM: ("dim or lightly obscured", 16),
    DARK: ("heavily obscured or dark", 20),
    BLIND: ("night and heavily obscured", None),
}
NOTHING = "none"  # the outcome of a roll for an obstacle, an encounter or a hazard that finds none
PASSIVE = 10
NO_LOOKOUT = -5
WARNING = {True: "spotted, 300 ft off", False: "not seen until 60 ft"}


def spotting_row(campaign: Campaign, ship: Ship, lookout: Actor | None, night: bool) -> int:
    weather = campaign.weather
    row = {"clear": CLEAR, "light": DIM, "heavy": DARK}[weather.visibility]
    if night and not (isinstance(lookout, Person) and lookout.darkvision):
        row = {"clear": DIM, "light": DIM, "heavy": BLIND}[weather.visibility]
        if weather.starless:
            row = max(row, DARK)
    if night and ship.lantern:
        row = max(row - 1, CLEAR)
    return row


def passive_perception(campaign: Campaign, ship: Ship) -> list[tuple[Actor, int]]:
    on_deck = campaign.aboard(ship, enemy=ship.enemy)
    people: list[tuple[Actor, int]] = [
        (each, each.passive or PASSIVE + (each.modifier("perception") or 0))
        for each in on_deck
        if not each.absent and not unable(campaign, each)
    ]
    if ship.hands:
        people.append((ship, PASSIVE + quality(campaign, ship)))
    return people


def _seen_without_a_lookout(scene: Scene, ship: Ship, night: bool) -> bool:
    for who, passive in sorted(passive_perception(scene.campaign, ship), key=lambda each: -each[1]):
        dc = SPOTTING[spotting_row(scene.campaign, ship, who, night)][1]
        if dc is not None and passive + NO_LOOKOUT >= dc:
            return True
    return False


def meet_obstacle(scene: Scene, ship: Ship, night: bool, shallows: bool = False, what: str = "") -> None:
    campaign = scene.campaign
    lies = f"An obstacle lies in {ship.name}'s path{' by night' if night else ''}"
    scene.tell_in_sight(ship, f"{lies}: {what}." if what else f"{lies}.", "warning")
    lookout = holder(campaign, ship, "lookout", "night" if night else "day")
    spotted = True  # until a lookout fails to see it
    if lookout and SPOTTING[spotting_row(campaign, ship, lookout, night)][1]:
        scene.ask("spot", ship, lookout, OnWatch(night, shallows))
    else:
        spotted = not lookout and _seen_without_a_lookout(scene, ship, night)
        why = "It cannot be spotted" if lookout else "With no lookout, passive Perception −5 decides"
        scene.tell_dm(f"{why}: {WARNING[spotted]}.", public=f"It is {WARNING[spotted]}.")
    scene.ask("sails", ship, details=OnWatch(night))
    scene.ask("piloting", ship, details=Piloting("spotted" if spotted else "unspotted", night))


@command(
    "obstacle [night] [shallows] [SHIP]",
    "Put an obstacle in her path; `shallows` is a reef, shoal or sandbar",
    "an obstacle",
    SHIP=SAILING,
)
def obstacle(scene: Scene, night: bool, shallows: bool, ship: Ship) -> None:
    if scene.campaign.leg_of(ship) and not scene.campaign.fight:
        for asked in pending(scene.campaign, "obstacle"):
            close(scene.campaign, asked, "done", "one by night" if night else "one by day")
    meet_obstacle(scene, ship, night, shallows)


@leg_step("obstacle")
def any_obstacle(scene: Scene, step: Step, ship: Ship, leg: Leg) -> Question:
    table = scene.voyage.region.obstacles

    def then(word: str) -> str:
        if word != NOTHING:
            meet_obstacle(scene, ship, word == "night")
        return NOTHING if word == NOTHING else f"one by {word}"

    def roll(face: int) -> str:
        if row := find_row(table, face):
            meet_obstacle(scene, ship, row.night, row.shallows, row.what)
        return row.what if row else NOTHING

    return Choice(
        "obstacle",
        about="does one lie in her path this leg, by day or by night?",
        options=(NOTHING, "day", "night"),
        synonyms={"yes": "day", "no": NOTHING},
        suggested=NOTHING,
        then=then,
        table=roll if table else None,
        secret=True,
    )


@step("spot")
def spot(scene: Scene, step: Step) -> Question:
    campaign, watch = scene.campaign, step.about(OnWatch)
    ship, lookout = campaign.ships[step.ship], campaign.actor(step.who)

    def then(result: Result) -> str:
        for steering in pending(campaign, "piloting"):
            if steering.key.rpartition("/")[0] == step.key.rpartition("/")[0]:
                steering.details = Piloting("spotted" if result.passed else "unspotted", watch.night)
        return WARNING[result.passed]

    row = min(spotting_row(campaign, ship, lookout, watch.night), DARK)
    seen, dc = SPOTTING[row]
    asked = check(campaign, "spotting", lookout, "perception", Figure.of(dc or 0, seen), then, role="lookout")
    if ship.spyglass and row <= DIM:
        asked.advantage.append("spyglass")
    if knows_route(campaign, lookout):
        asked.advantage.append("knows the route")
    if ship.sounding_line and watch.shallows and ship.status == "afloat":
        asked.advantage.append("sounding line")
    return asked


def _chance_meeting(scene: Scene, title: str, table: list[Row], ship: Ship) -> Question | None:
    if not table:
        return None

    def roll(face: int) -> str:
        if not (row := find_row(table, face)):
            return NOTHING
        scene.paused = True
        if row.encounter:
            scene.offer(f"If it comes to blows: {row.encounter.roll_call}", f"encounter meet {face}", pressing=True)
        if row.dc:
            scene.ask("piloting", ship, details=Piloting("turbulence", row.night, row.dc, row.what))
        return row.what

    about = "a d20 on the region's table, or none"
    return Choice(title, about=about, options=(NOTHING,), synonyms={"no": NOTHING}, then=str, table=roll, secret=True)


@leg_step("encounter")
def encounter(scene: Scene, step: Step, ship: Ship, leg: Leg) -> Question | None:
    return _chance_meeting(scene, "encounter", scene.voyage.region.encounters, ship)


@leg_step("hazard")
def hazard(scene: Scene, step: Step, ship: Ship, leg: Leg) -> Question | None:
    return _chance_meeting(scene, "hazard", scene.voyage.region.hazards, ship)
