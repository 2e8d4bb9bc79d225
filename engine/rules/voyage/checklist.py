"""The steps of a leg, in the order that lets each roll help or hinder those after it."""

from collections.abc import Callable

from engine.model.ship import Ship
from engine.model.steps import Details, Step
from engine.model.voyage import Leg
from engine.rules.core.questions import Question
from engine.rules.core.scene import Scene
from engine.rules.core.steps import step

LEG_ORDER = (
    *("rally", "shanty", "weather", "meal", "surgeon", "maintenance", "fix", "reef"),
    *("obstacle", "encounter", "hazard", "navigation-extra", "navigation-day", "navigation-night", "close"),
)

LegAsker = Callable[[Scene, Step, Ship, Leg], Question | None]


def leg_step(kind: str) -> Callable[[LegAsker], LegAsker]:
    """Register a step that applies only while a leg is under way."""

    def register(ask: LegAsker) -> LegAsker:
        @step(kind)
        def in_leg(scene: Scene, asked: Step) -> Question | None:
            ship = scene.campaign.ships[asked.ship]
            leg = scene.campaign.leg_of(ship)
            return ask(scene, asked, ship, leg) if leg else None

        return ask

    return register


def put_on_checklist(scene: Scene, kind: str, ship: Ship, details: Details | None = None) -> None:
    listed = scene.ask(kind, ship, details=details)
    listed.rank = [1 + LEG_ORDER.index(kind), max([other.rank[-1] for other in scene.campaign.steps.values()]) + 1]
    listed.listed = True
    listed.procedure = "leg"  # a fight may have raised it, but it waits for the leg
    listed.batch = ""
