"""The rows of a menu or a page."""

from itertools import zip_longest
from math import ceil

from attrs import evolve

from saltmarsh_tui.bounds import clamp
from saltmarsh_tui.desk.display import (
    EntryList,
    EntryRow,
    EntryTap,
    Explanation,
    ForecastSoFar,
    KeyList,
    MarkdownText,
    Menu,
    Page,
    Paragraphs,
)
from saltmarsh_tui.terminal.panes.components import component_rows
from saltmarsh_tui.terminal.panes.controls import menu_rows
from saltmarsh_tui.terminal.panes.crew import people_rows
from saltmarsh_tui.terminal.panes.effects import effect_rows
from saltmarsh_tui.terminal.panes.forecast import forecast_rows
from saltmarsh_tui.terminal.panes.leg import checklist_rows
from saltmarsh_tui.terminal.panes.manual import manual_rows
from saltmarsh_tui.terminal.panes.order import order_rows
from saltmarsh_tui.terminal.panes.text import UNLIMITED, Line, Span, faint, fit, line, restyled, width_of, wrap
from saltmarsh_tui.terminal.panes.touch import touch_menu_rows

TWO_COLUMNS = 110  # from this width
MOST_ROWS = 4  # for one entry


def _menu(menu: Menu, width: int, height: int, buttons: bool) -> list[Line]:
    items = list(menu.items)
    if menu.listed:
        items = [evolve(item, detail=item.detail or " ") for item in items]
    if menu.selected is not None:
        items = [evolve(item, key="▶" if n == menu.selected else "·") for n, item in enumerate(items)]
    return (touch_menu_rows(items, width, height) if buttons else menu_rows(items, width)) or [[]]


def _keys(keys: KeyList, width: int) -> list[Line]:
    if width < TWO_COLUMNS:
        return menu_rows(keys.keys, width)
    rows = menu_rows(keys.keys, width // 2 - 1)
    half = ceil(len(rows) / 2)
    pairs = zip_longest(rows[:half], rows[half:], fillvalue=line())
    return [line(fit(left, width // 2 + 1), right) for left, right in pairs]


def _explanation(explanation: Explanation, width: int) -> list[Line]:
    view, ship = explanation.view, explanation.ship
    sums = [
        line(f"{each.name} ", Span(str(each.total), "bold"), faint(f" = {each.working}")) for each in explanation.sums
    ]
    sections = {
        "Figures": [row for each in sums for row in wrap(each, width, 2)],
        "Effects": effect_rows(view.effects, width),
        "Order of turns": order_rows(view.fight, min(width, 50), UNLIMITED) if view.fight else [],
        "This leg": checklist_rows(view.voyage, width, UNLIMITED) if view.voyage else [],
        "Components": component_rows(ship, ship, width, UNLIMITED),
        "People": people_rows(ship.crew + view.strangers, (), None, min(width, 70), UNLIMITED),
    }
    return [row for title, rows in sections.items() if rows for row in ([Span(title, "title")], *rows)]


def _entry(entry: EntryRow, digits: int, width: int, *, chosen: bool) -> list[Line]:
    """What was typed and what came of it: on one row, unless it is the chosen one."""
    typed = fit([Span(entry.line, "title" if chosen else "bold")], width // 5)
    lead = line(Span("▶" if chosen else " ", "title"), faint(f"{entry.position:>{digits}} "), typed, " ")
    if chosen:
        return wrap(line(lead, entry.told), width, width_of(lead))[:MOST_ROWS]
    return [line(lead, faint(entry.told))]


def _entries(log: EntryList, width: int, height: int) -> list[Line]:
    count = clamp(height // 2 - 3, 5, len(log.entries))  # about half the screen, so that the panes still show
    first = clamp(log.selected - log.entries[0].position - count * 2 // 3, 0, len(log.entries) - count)
    digits = len(str(log.entries[-1].position))
    return [
        restyled(row, tap=EntryTap(entry.position))
        for entry in log.entries[first : first + count]
        for row in _entry(entry, digits, width, chosen=entry.position == log.selected)
    ]


def overlay_rows(overlay: Menu | Page, width: int, height: int, *, buttons: bool) -> list[Line]:
    """`height` is the whole screen's."""
    match overlay if isinstance(overlay, Menu) else overlay.content:
        case Menu() as menu:
            rows = _menu(menu, width, height, buttons)
        case Paragraphs(texts):
            rows = [row for text in texts for row in wrap(line(text), width, 2)]
        case MarkdownText(source):
            rows = manual_rows(source, width)
        case KeyList() as keys:
            rows = _keys(keys, width)
        case Explanation() as explanation:
            rows = _explanation(explanation, width)
        case ForecastSoFar(now, before, runs):
            rows = forecast_rows(now, before, runs, width, height - 8)  # less the header, the frame and the dock
        case EntryList() as log:
            rows = _entries(log, width, height)
    return rows
