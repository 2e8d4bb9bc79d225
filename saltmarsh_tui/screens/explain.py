"""Every derived figure with its parts, and whatever the panes had no room for."""

from engine.model.figure import Figure
from engine.views.ships import ShipView
from engine.views.table import View
from saltmarsh_tui.keys.desk import Desk
from saltmarsh_tui.keys.modes import Page
from saltmarsh_tui.panes.components import component_rows
from saltmarsh_tui.panes.crew import people_rows
from saltmarsh_tui.panes.order import checklist_rows, effect_rows, order_rows
from saltmarsh_tui.panes.text import Line, Span, faint, line, wrap

ALL = 10_000


def _figures(view: View, ship: ShipView) -> dict[str, Figure]:
    figures = {"speed": ship.speed, "actions": ship.actions, "crew checks": ship.bonuses}
    if question := view.question:
        figures |= {question.against: question.dc or Figure(), "we add": question.adds}
    return {name: figure for name, figure in figures.items() if figure.terms}


def _rows(view: View, ship: ShipView, width: int) -> list[Line]:
    sums = [
        line(f"{name} ", Span(str(figure.total), "bold"), faint(f" = {figure.parts() or figure.total}"))
        for name, figure in _figures(view, ship).items()
    ]
    if (flood := ship.flood) and flood.rounds:
        sums.append(
            line(
                "rounds afloat ",
                Span(str(flood.rounds), "bold"),
                faint(f" = ({flood.max} − {flood.points} points) ÷ {flood.holes} holes, rounded up"),
            )
        )
    sections = {
        "Figures": [row for each in sums for row in wrap(each, width, 2)],
        "Effects": effect_rows(view.effects, width),
        "Order of turns": order_rows(view.fight, min(width, 50), ALL) if view.fight else [],
        "This leg": checklist_rows(view.voyage, width, ALL) if view.voyage else [],
        "Components": component_rows(ship, ship, width, ALL),
        "People": people_rows(ship.crew + view.strangers, (), None, min(width, 70), ALL),
    }
    return [row for title, rows in sections.items() if rows for row in ([Span(title, "title")], *rows)]


def show(desk: Desk) -> None:
    name, ship = desk.shown.name, desk.ship
    assert ship
    desk.push(Page(name, lambda width: _rows(desk.view, ship, width)))
