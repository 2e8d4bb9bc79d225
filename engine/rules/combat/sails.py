"""Wind, sails and the anchor."""

from engine.commands.arguments import ArgType, Context, words
from engine.commands.names import best_part
from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.model.ship import WINDS, Mast, PartOf, Ship
from engine.model.steps import Step, Trim
from engine.rules.chart.wind import set_wind
from engine.rules.core.bands import Bands
from engine.rules.core.checks import check
from engine.rules.core.questions import Question, Result
from engine.rules.core.roster import at_helm
from engine.rules.core.scene import Scene
from engine.rules.core.steps import step
from engine.rules.crew.actions import spend, work
from engine.rules.ship.speed import WIND_WORDS, draw, full_sail, speed, wind_felt
from engine.words import counted, one_of, whole

command = area("Helm and sails")

WIND_BY_D6 = Bands((4, "favourable"), (2, "unfavourable"), otherwise="calm")
AMERICAN = {"favorable": "favourable", "unfavorable": "unfavourable"}


def _report_speed(scene: Scene, ship: Ship, deed: str) -> None:
    scene.tell_veiled(ship, f"{deed}: speed {speed(scene.campaign, ship).total} ft.", veiled=f"{deed}.")


def _read_wind(word: str, _: Context) -> str:
    return AMERICAN.get(word.lower()) or one_of(word, (*WINDS, "roll"), "wind")


@area("Sailing", prepares=True)(
    "wind SHIP WIND",
    "Set the wind on one ship's heading, or roll it",
    WIND=ArgType(_read_wind, lambda _: (*WINDS, "roll")),
)
def wind(scene: Scene, ship: Ship, blowing: str) -> None:
    if blowing == "roll":
        blowing = WIND_BY_D6[scene.cup.die(6)]
    set_wind(ship, blowing)
    _report_speed(scene, ship, f"{ship.name}, {WIND_WORDS[ship.wind]}")


def _mast(scene: Scene, place: PartOf) -> Mast:
    assert isinstance(place.part, Mast)
    scene.forbid(not scene.rules.seamanship, "These rules have no masts to work.")
    scene.forbid(place.part.destroyed, f"{place.name} is destroyed.")
    return place.part


def _set_sail(scene: Scene, place: PartOf, canvas: int, verb: str) -> None:
    mast, hand = _mast(scene, place), scene.worker(place.ship)
    scene.forbid(mast.canvas == canvas, f"The sail on {place.name} is already {verb}ed.")
    work(scene, hand, "action")
    mast.canvas = canvas
    _report_speed(scene, place.ship, f"{hand.doer} {verb}s the sail on {mast.name}")


@command("furl [MAST]", "An action: take in one sail", MAST=best_part(Mast, "mast", lambda _, mast: mast.canvas))
def furl(scene: Scene, place: PartOf) -> None:
    _set_sail(scene, place, 0, "furl")


@command("unfurl [MAST]", "An action: set one sail", MAST=best_part(Mast, "mast", lambda _, mast: -mast.canvas))
def unfurl(scene: Scene, place: PartOf) -> None:
    _set_sail(scene, place, 1, "unfurl")


@command(
    "readjust [MAST]",
    "An action: one sail draws as in a favourable wind, until she turns or the wind changes",
    MAST=best_part(Mast, "mast", lambda _, mast: (not mast.readjusted, mast.canvas)),
)
def readjust(scene: Scene, place: PartOf) -> None:
    mast, ship = _mast(scene, place), place.ship
    hand = scene.worker(ship)
    scene.forbid(ship.wind == "ahead", "A sail cannot be readjusted with the wind dead ahead.")
    scene.forbid(not mast.canvas, f"The sail on {place.name} is furled.")
    scene.forbid(mast.readjusted, f"The sail on {place.name} is already readjusted.")
    work(scene, hand, "action")
    mast.readjusted = True
    _report_speed(scene, ship, f"{hand.doer} readjusts the sail on {mast.name}")
    if ship.wind in ("favourable", "calm"):
        scene.tell_dm(f"That gains nothing: {WIND_WORDS[ship.wind]}.", "warning")


def _read_feet(word: str, _: Context) -> list[int]:
    return [whole(word, -2000, 2000, "A number of feet"), word[:1] in "+-−"]


@command(
    "trim MAST FEET",
    "Set what one sail gives (`15`), change it (`-5`), or name her speed (`55`). A hand works it and the pilot rolls",
    FEET=ArgType(_read_feet),
)
def trim(scene: Scene, place: PartOf, wanted: list[int]) -> None:
    mast, ship = _mast(scene, place), place.ship
    feet, is_change = wanted
    most = full_sail(ship) / len(ship.every(Mast)) * draw(mast, wind_felt(scene.campaign, ship))
    if not most:
        raise NotUnderstood(f"{ship.name} gets no speed from sails.")
    if not is_change and feet > most:  # more than one sail can give, so it is the ship's speed that is meant
        feet, is_change = feet - speed(scene.campaign, ship).total, True
    canvas = feet / most
    if is_change:
        canvas += mast.canvas
    scene.forbid(
        not 0 <= round(canvas, 6) <= 1, f"In this wind the sail on {place.name} gives from 0 to {most:.3g} ft."
    )
    pilot = at_helm(scene.campaign, ship) or scene.worker(ship)
    hand = ship if scene.actor is at_helm(scene.campaign, ship) else scene.worker(ship)
    spend(scene, hand, "action")
    scene.tell_veiled(ship, f"{hand.doer} trims the sail on {mast.name}.")
    scene.ask("trim", ship, pilot, Trim(place.id, min(max(canvas, 0.0), 1.0)))


@step("trim")
def trimming(scene: Scene, step: Step) -> Question:
    campaign = scene.campaign
    ship, place = campaign.ships[step.ship], campaign.find(step.about(Trim).part)

    def then(result: Result) -> str:
        if not (result.passed and isinstance(place, PartOf) and isinstance(place.part, Mast)):
            return "nothing changes"
        place.part.canvas = step.about(Trim).canvas
        return f"speed {speed(campaign, ship).total} ft"

    pilot = campaign.actor(step.who)
    asked = check(campaign, "trimming a sail", pilot, "seamanship", scene.rules.trim_dc, then, role="pilot")
    asked.veiled = ship.enemy
    return asked


@command(
    "anchor WAY [SHIP]",
    "Dropping the anchor takes one action; raising it takes as many as its Anchor Length",
    WAY=words("thing to do with an anchor", lambda: ("drop", "raise")),
)
def anchor(scene: Scene, way: str, ship: Ship) -> None:
    hand, dropping = scene.worker(ship), way == "drop"
    scene.forbid(dropping and not (scene.rules.seamanship and ship.anchor_length), f"{ship.name} has no anchor.")
    scene.forbid(dropping and ship.status != "afloat", f"{ship.name} is not on the water.")
    scene.forbid(bool(ship.anchor) == dropping, f"{ship.name}'s anchor is already {'down' if dropping else 'up'}.")
    work(scene, hand, "action")
    if dropping:
        ship.anchor = max(ship.anchor_length, 1)
    else:
        ship.anchor = max(ship.anchor - 1, 0) if scene.campaign.fight else 0
    if ship.anchor and not dropping:
        hauls = f"{hand.doer} hauls on the anchor"
        scene.tell_veiled(ship, f"{hauls}: {counted(ship.anchor, 'action')} to go.", veiled=f"{hauls}.")
    else:
        _report_speed(scene, ship, f"{hand.doer} {way}s the anchor")
