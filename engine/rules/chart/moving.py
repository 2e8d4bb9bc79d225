"""Where a move or a turn takes a ship, and what is in her way."""

from math import floor, inf
from typing import NamedTuple

from attrs import evolve

from engine.model.campaign import Actor, Campaign
from engine.model.chart import POINT_NAMES, Position
from engine.model.figure import Figure
from engine.model.ship import Mast, Ship
from engine.model.steps import InTheWay, Step
from engine.rules.chart.geometry import HAIR, run_to, shifted
from engine.rules.chart.places import Obstacle, hidden, lies, nearest_enemy, obstacles, outline
from engine.rules.chart.wind import lose_trim, wind_on
from engine.rules.core.questions import Question, Result
from engine.rules.core.roster import helmsman
from engine.rules.core.scene import Scene
from engine.rules.core.steps import step
from engine.rules.crew.actions import spent
from engine.rules.ship.collisions import COLLISION_BY_MARGIN, COLLISIONS, collide
from engine.rules.ship.piloting import SITUATIONS, steer
from engine.rules.ship.speed import speed
from engine.words import quoted

SHORT_BY = 5  # the feet that she leaves between herself and what stops her
LONGEST_WAKE = 12  # runs


def share_used(campaign: Campaign, ship: Ship) -> float:
    if spent(campaign, ship, "move"):
        return 1
    return campaign.fight.moved.get(ship.id, 0) if campaign.fight else 0


def feet_left(campaign: Campaign, ship: Ship) -> int:
    """Of her move, at the speed of the heading that she is on."""
    return max(floor(speed(campaign, ship).total * (1 - share_used(campaign, ship)) + 0.5 + HAIR), 0)


def feet_to_go(campaign: Campaign, ship: Ship) -> int:
    """What is left of her move; or, if the DM gives her another, the whole of that."""
    return speed(campaign, ship).total if spent(campaign, ship, "move") else feet_left(campaign, ship)


def on_heading(campaign: Campaign, ship: Ship, heading: str) -> Ship:
    """A copy of her as she would be after turning to it."""
    copy = evolve(ship, wind=wind_on(campaign.chart, ship, heading))
    if trimmed := {mast.name: evolve(mast) for mast in ship.every(Mast) if mast.readjusted}:
        copy.parts = ship.parts | trimmed
        lose_trim(copy)
    return copy


class StraightRun(NamedTuple):
    end: Position
    feet: int
    stopped_by: Obstacle | None = None


def first_in_the_way(campaign: Campaign, ship: Ship, start: Position, feet: float) -> tuple[float, Obstacle | None]:
    """What she would first touch within so many feet straight ahead, and after how many."""
    hull = outline(ship, start)
    runs = [(run_to(hull, each.shape), each) for each in obstacles(campaign, ship, start, feet)]
    touched = [(round(run, 6), each) for run, each in runs if run <= feet + HAIR]
    return min(touched, key=lambda each: each[0], default=(inf, None))


def run_ahead(campaign: Campaign, ship: Ship, start: Position, feet: int) -> StraightRun:
    end = shifted(start, start.heading, feet)
    rounded = outline(ship, start).offset(end.x, end.y)[0]  # on a diagonal, she may go a little further
    touch, obstacle = first_in_the_way(campaign, ship, start, max(feet, rounded))
    if not (obstacle and feet):
        return StraightRun(end, feet)
    short = max(touch - SHORT_BY, 0)
    return StraightRun(shifted(start, start.heading, short, at_most=True), floor(short), obstacle)


def go_to(campaign: Campaign, ship: Actor, end: Position) -> None:
    """Move her there, leaving a wake."""
    chart, start = campaign.chart, campaign.chart.at[ship.id]
    if (start.x, start.y) != (end.x, end.y):
        chart.wakes[ship.id] = [*chart.wakes.get(ship.id, []), (start.x, start.y)][-LONGEST_WAKE:]
    chart.at[ship.id] = end
    if isinstance(ship, Ship) and end.heading != start.heading:
        lose_trim(ship)
        ship.wind = wind_on(chart, ship, end.heading)


def tell_where(scene: Scene, ship: Ship, deed: str, seen: str, unseen: str = "") -> None:
    """Tell a deed, and where it leaves the nearest enemy. Of an enemy's the players hear `seen`, or in fog `unseen`."""
    if scene.silent:
        return
    campaign, at = scene.campaign, scene.campaign.chart.at

    def nearest(*, players: bool) -> str:
        enemy = nearest_enemy(campaign, ship, players=players)
        return f"{enemy.name} is {lies(at[ship.id], at[enemy.id])}." if enemy else ""

    out_of_sight = hidden(campaign, ship)
    scene.tell_dm(f"{deed}.", public=unseen if out_of_sight else f"{seen if ship.enemy else deed}.")
    if text := nearest(players=False):
        scene.tell_dm(text, "aside", "" if out_of_sight else nearest(players=True))


def sail(scene: Scene, ship: Ship, feet: int) -> StraightRun:
    """Straight ahead. If something stops her, her pilot must keep her off it."""
    campaign = scene.campaign
    run = run_ahead(campaign, ship, campaign.chart.at[ship.id], feet)
    go_to(campaign, ship, run.end)
    point = POINT_NAMES[run.end.heading]
    deed, seen = f"{ship.name} moves {run.feet} ft {point}", f"{ship.name} moves {point}"
    if obstacle := run.stopped_by:
        short = f" and stops short of {obstacle.name}"
        deed, seen = (deed + short, seen + short) if run.feet else (f"{ship.name} has {obstacle.name} in her way",) * 2
        scene.ask("in-the-way", ship, details=InTheWay(obstacle.name, obstacle.id))
    tell_where(scene, ship, deed, seen, f"{ship.name} moves." if campaign.seen(ship) and not obstacle else "")
    return run


@step("in-the-way", "piloting", optional=True)
def keeping_off(scene: Scene, step: Step) -> Question:
    campaign, obstacle = scene.campaign, step.about(InTheWay)
    ship = campaign.ships[step.ship]

    def then(result: Result) -> str:
        if not (collision := COLLISION_BY_MARGIN[result.margin]):
            return "she keeps clear"
        collide(scene, collision, ship)
        if other := campaign.ships.get(obstacle.target):
            scene.offer(f"{other.name} takes the blow too", f"collide {collision} {quoted(other.name)}")
        return COLLISIONS[collision].name

    dc = Figure.of(SITUATIONS["spotted"].dc, "base")
    asked = steer(scene, f"avoiding {obstacle.name}", ship, helmsman(campaign, ship), dc, then)
    asked.secret = hidden(campaign, ship)
    asked.notes.append("Unless she turns, it will be in her way again")
    return asked
