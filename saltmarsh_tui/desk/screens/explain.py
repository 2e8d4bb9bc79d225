"""Every derived figure with its parts, and whatever the panes had no room for."""

from engine.model.figure import Figure
from engine.views.ships import ShipView
from engine.views.table import View
from saltmarsh_tui.desk.desk import Desk
from saltmarsh_tui.desk.pages import Page
from saltmarsh_tui.terminal.panes.components import component_rows
from saltmarsh_tui.terminal.panes.crew import people_rows
from saltmarsh_tui.terminal.panes.effects import effect_rows
from saltmarsh_tui.terminal.panes.leg import checklist_rows
from saltmarsh_tui.terminal.panes.order import order_rows
from saltmarsh_tui.terminal.panes.text import UNLIMITED, Line, Span, faint, line, wrap


def _figures(view: View, ship: ShipView) -> dict[str, Figure]:
    figures = {"speed": ship.speed, "actions": ship.actions, "crew checks": ship.bonuses}
    if question := view.question:
        figures |= {question.against: question.dc or Figure(), "we add": question.adds}
    return {name: figure for name, figure in figures.items() if figure.terms}


def _sum(name: str, total: int, working: str) -> Line:
    return line(f"{name} ", Span(str(total), "bold"), faint(f" = {working or total}"))


def _rows(view: View, ship: ShipView, width: int) -> list[Line]:
    sums = [_sum(name, figure.total, figure.parts()) for name, figure in _figures(view, ship).items()]
    if (flood := ship.flood) and flood.rounds:
        working = f"({flood.max} − {flood.points} points) ÷ {flood.holes} holes, rounded up"
        sums.append(_sum("rounds afloat", flood.rounds, working))
    sections = {
        "Figures": [row for each in sums for row in wrap(each, width, 2)],
        "Effects": effect_rows(view.effects, width),
        "Order of turns": order_rows(view.fight, min(width, 50), UNLIMITED) if view.fight else [],
        "This leg": checklist_rows(view.voyage, width, UNLIMITED) if view.voyage else [],
        "Components": component_rows(ship, ship, width, UNLIMITED),
        "People": people_rows(ship.crew + view.strangers, (), None, min(width, 70), UNLIMITED),
    }
    return [row for title, rows in sections.items() if rows for row in ([Span(title, "title")], *rows)]


def show(desk: Desk) -> None:
    name, ship = desk.shown.name, desk.ship
    assert ship
    desk.push(Page(name, lambda width: _rows(desk.view, ship, width)))
