"""Where a ship would be after a choice at her helm, and what would bear there."""

from attrs import evolve

from engine.model.campaign import Campaign
from engine.model.ship import Ship
from engine.rules.chart.geometry import turned
from engine.rules.chart.moving import feet_left, on_heading, run_ahead
from engine.rules.combat.helm import SIDES, why_not_turn
from engine.views.chart import ChartView, Course


def course(
    campaign: Campaign,
    ship: Ship,
    view: ChartView,
    side: str,
    *,
    degrees: int = 90,
    feet: int | None = None,
    altitude: int | None = None,
) -> Course:
    start, objection = campaign.chart.at[ship.id], ""
    if altitude is not None:
        start = evolve(start, altitude=altitude)
    if side in SIDES:
        start = evolve(start, heading=turned(start.heading, SIDES[side] * degrees // 45))
        objection = why_not_turn(campaign, ship, start.heading)
        ship = on_heading(campaign, ship, start.heading)
    run = run_ahead(campaign, ship, start, feet_left(campaign, ship) if feet is None else feet)
    vessels = [evolve(each, at=run.end) if each.id == ship.id else each for each in view.vessels]
    there = evolve(view, vessels=tuple(each for each in vessels if each.id == ship.id or not each.waiting))
    foes = tuple(each for each in there.contacts(ship.id) if each.foe)
    return Course(side, run.end, run.feet, "", run.stopped_by.name if run.stopped_by else "", objection, foes)
