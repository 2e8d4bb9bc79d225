"""Every derived figure with its parts."""

from engine.model.crew import Person
from engine.model.figure import Figure
from engine.views.ships import ShipView
from engine.views.stat_block import foe_view, foes_on_stage
from engine.views.table import View
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.page import PageMode
from saltmarsh_tui.desk.shown.pages import Explanation, Sum


def _figures(view: View, ship: ShipView) -> dict[str, Figure]:
    figures = {"speed": ship.speed, "actions": ship.actions, "crew checks": ship.bonuses}
    if question := view.question:
        figures |= {question.against: question.dc or Figure(), "we add": question.adds}
    return {name: figure for name, figure in figures.items() if figure.terms}


def stat_block(desk: Desk, foe: Person) -> None:
    block, ship = foe_view(desk.campaign, foe), desk.viewport.ship
    assert block and ship
    desk.modes.open(PageMode("Stat block", Explanation((), desk.view, ship, (block,))))


def show(desk: Desk) -> None:
    name, ship = desk.shown.name, desk.viewport.ship
    assert ship
    figures = _figures(desk.view, ship)
    sums = [Sum(what, figure.total, figure.parts() or str(figure.total)) for what, figure in figures.items()]
    if (flood := ship.flood) and flood.rounds:
        working = f"({flood.max} − {flood.points} points) ÷ {flood.holes} holes, rounded up"
        sums.append(Sum("rounds afloat", flood.rounds, working))
    foes = () if desk.hidden else foes_on_stage(desk.campaign)
    desk.modes.open(PageMode(name, Explanation(tuple(sums), desk.view, ship, foes)))
