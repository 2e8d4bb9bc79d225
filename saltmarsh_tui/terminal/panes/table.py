"""Where each pane goes, at any size."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from engine.views.log import LogLine
from engine.views.ships import PersonView, ShipView
from engine.views.table import View
from saltmarsh_tui.bounds import clamp
from saltmarsh_tui.terminal.panes.components import component_rows, components_footer, components_title, foe_rows
from saltmarsh_tui.terminal.panes.crew import crew_footer, crew_rows, people_rows
from saltmarsh_tui.terminal.panes.effects import effect_rows, effects_strip
from saltmarsh_tui.terminal.panes.flight import flight_footer, flight_rows, flight_title
from saltmarsh_tui.terminal.panes.flooding import flooding_footer, flooding_rows
from saltmarsh_tui.terminal.panes.leg import checklist_rows, checklist_strip, leg_title
from saltmarsh_tui.terminal.panes.log import log_rows
from saltmarsh_tui.terminal.panes.order import order_rows, order_strip, order_title
from saltmarsh_tui.terminal.panes.text import FRAME_COLUMNS, FRAME_ROWS, Line, at_most, beside, faint, framed, wrap

WIDE = 110  # from here, the order of turns and the log stand beside the four panes
TALL = 26  # and with this many rows to fill, beneath them
FOUR_PANES_WIDTH = 82  # what they would like; the rest goes to the log
FOUR_PANES_HEIGHT = 34
BEFORE_A_SHIP = {
    "Crew": "Your ship's company will be listed here.",
    "Components": "No ship yet. Press Enter to name one.",
    "Flight time": "A skyship's crystals, or a water ship's wind and sails.",
    "Flooding": "Her holes, and the water in her.",
}


class Sight(NamedTuple):
    """All that the panes draw."""

    view: View
    before: View  # what differs from this is marked as just changed
    ship: ShipView | None
    log: Callable[[], Iterable[LogLine]]  # newest first


def _earlier(before: View, ship: ShipView) -> ShipView:
    return next((each for each in before.ships if each.id == ship.id), ship)


@lru_cache(maxsize=32)
def _crew(
    ship: ShipView,
    was: ShipView,
    strangers: tuple[PersonView, ...],
    earlier: tuple[PersonView, ...],
    acting: str | None,
    width: int,
    height: int,
) -> list[Line]:
    rows = crew_rows(ship, was, acting, width - FRAME_COLUMNS, height - FRAME_ROWS)
    if strangers and (room := height - FRAME_ROWS - len(rows) - 1) > 0:
        rows += [[], *people_rows(strangers, earlier, acting, width - FRAME_COLUMNS, room)]
    return framed("Crew", rows, width, height, crew_footer(ship))


@lru_cache(maxsize=32)
def _parts(ships: tuple[tuple[ShipView, ShipView], ...], width: int, height: int) -> list[Line]:
    """The first ship's, and then as many of the others' as fit."""
    rows = component_rows(*ships[0], width, height)
    for foe, was in ships[1:]:
        rows += foe_rows(foe, was, width, height - len(rows))
    return rows


@lru_cache(maxsize=32)
def _flight(ship: ShipView, was: ShipView, width: int, height: int) -> list[Line]:
    return framed(
        flight_title(ship),
        flight_rows(ship, was, width - FRAME_COLUMNS, height - FRAME_ROWS),
        width,
        height,
        flight_footer(ship),
    )


def _lower_height(view: View, ship: ShipView, foes: bool, height: int) -> int:
    """Sized for every ship in the fight, so that the panes hold still as the turn passes from one to another."""
    sized = [ship, *(each for each in view.ships if view.fight and not each.lost)]
    parts = max(len(each.parts) + len(each.mishaps) for each in sized) + (3 if foes else 1)
    people = max(len(each.crew) for each in sized) + len(view.strangers) + 4  # the hands and their posts
    left_over = height - FRAME_ROWS - max(parts, people)
    a_row_for_each_ship = min(len(view.ships) + 3, 8)
    least = max(height * 43 // 100, a_row_for_each_ship)
    most = min(height * 55 // 100, 18)
    return clamp(left_over, least, most)


def _four_panes(view: View, before: View, ship: ShipView, width: int, height: int) -> list[Line]:
    """Each pane is drawn again only when what it shows has changed."""
    was = _earlier(before, ship)
    acting = view.fight.turn if view.fight else None
    foes = [other for other in view.ships if view.fight and other.enemy != ship.enemy and not other.lost]
    left = max(width * 45 // 100, 30)
    lower = _lower_height(view, ship, bool(foes), height)
    right, upper = width - left, height - lower
    parts = _parts(
        tuple((each, _earlier(before, each)) for each in (ship, *foes)), right - FRAME_COLUMNS, upper - FRAME_ROWS
    )
    flood = flooding_rows(view, before, ship, was, right - FRAME_COLUMNS, lower - FRAME_ROWS)
    return [
        *beside(
            _crew(ship, was, view.strangers, before.strangers, acting, left, upper),
            framed(components_title(view, ship), parts, right, upper, components_footer(ship, was)),
        ),
        *beside(_flight(ship, was, left, lower), framed("Flooding", flood, right, lower, flooding_footer(ship))),
    ]


def _main_panes(sight: Sight, width: int, height: int) -> list[Line]:
    if sight.ship:
        return _four_panes(sight.view, sight.before, sight.ship, width, height)
    widths, heights = (width // 2, width - width // 2), (height // 2, height - height // 2)
    boxes = [
        framed(title, wrap([faint(text)], widths[n % 2] - FRAME_COLUMNS), widths[n % 2], heights[n // 2])
        for n, (title, text) in enumerate(BEFORE_A_SHIP.items())
    ]
    return beside(*boxes[:2]) + beside(*boxes[2:])


def _proceedings(view: View, width: int, most: int, *, fill: bool = False) -> list[Line]:
    """The order of turns or the leg's steps, and the effects that are running; nothing if there are none."""
    effects = at_most(effect_rows(view.effects, width - FRAME_COLUMNS), max((most - FRAME_ROWS) // 3, 2))
    room = most - FRAME_ROWS
    if effects:
        room -= len(effects) + 1
    if view.fight:
        title, rows = order_title(view.fight), order_rows(view.fight, width - FRAME_COLUMNS, room)
    elif view.voyage:
        title, rows = leg_title(view.voyage), checklist_rows(view.voyage, width - FRAME_COLUMNS, room)[:room]
    elif effects:
        title, rows = "Effects", []
    else:
        return []
    if rows and effects:
        rows.append([])
    rows += effects
    return framed(title, rows, width, most if fill else len(rows) + FRAME_ROWS)


def _log(sight: Sight, width: int, height: int) -> list[Line]:
    return framed("Log", log_rows(sight.log(), width - FRAME_COLUMNS, height - FRAME_ROWS), width, height)


def _strips(view: View, width: int) -> list[Line]:
    strips = [effects_strip(view.effects, width)] if view.effects else []
    if view.fight:
        return [order_strip(view.fight, width), *strips]
    return [checklist_strip(view.voyage, width), *strips] if view.voyage else strips


def table_rows(sight: Sight, width: int, height: int) -> list[Line]:
    view = sight.view
    if width >= WIDE:
        side = clamp(width - FOUR_PANES_WIDTH, width * 3 // 10, width * 2 // 5)
        above = _proceedings(view, side, height * 3 // 5)
        return beside(_main_panes(sight, width - side, height), above + _log(sight, side, height - len(above)))
    if height >= TALL:
        lower = max(height * 3 // 10, height - FOUR_PANES_HEIGHT)
        side = width * 43 // 100
        if proceedings := _proceedings(view, side, lower, fill=True):
            beneath = beside(proceedings, _log(sight, width - side, lower))
        else:
            beneath = _log(sight, width, lower)
        return _main_panes(sight, width, height - lower) + beneath
    strips = _strips(view, width)
    return strips + _main_panes(sight, width, height - len(strips))
