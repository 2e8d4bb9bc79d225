"""A menu or a page, laid over the foot of the panes."""

from itertools import zip_longest
from math import ceil

from attrs import evolve
from textual.content import Content

from saltmarsh_tui.bounds import clamp
from saltmarsh_tui.desk.shown.display import Display, Menu
from saltmarsh_tui.desk.shown.pages import (
    Columns,
    EntryList,
    EntryRow,
    Explanation,
    ForecastSoFar,
    KeyList,
    MarkdownText,
    Paragraphs,
)
from saltmarsh_tui.desk.shown.taps import EntryTap
from saltmarsh_tui.terminal.panes.base import Drawing, Pane
from saltmarsh_tui.terminal.panes.buttons import button_menu_rows
from saltmarsh_tui.terminal.panes.components import component_rows
from saltmarsh_tui.terminal.panes.crew import people_rows
from saltmarsh_tui.terminal.panes.effects import effects_drawing
from saltmarsh_tui.terminal.panes.forecast import forecast_rows
from saltmarsh_tui.terminal.panes.groups import stat_block_rows
from saltmarsh_tui.terminal.panes.hints import menu_rows
from saltmarsh_tui.terminal.panes.leg import leg_drawing
from saltmarsh_tui.terminal.panes.order import order_drawing
from saltmarsh_tui.terminal.rows import BLANK, UNLIMITED, faint, fit, hanging, labelled, line, styled, tappable, taps_in
from saltmarsh_tui.terminal.theme import TITLE

TWO_COLUMNS = 110  # from this width
MOST_ROWS = 4  # for one entry


def _menu(menu: Menu, width: int, height: int, buttons: bool) -> Drawing:
    items = list(menu.items)
    if menu.listed:
        items = [evolve(item, detail=item.detail or " ") for item in items]
    if menu.selected is not None:
        items = [evolve(item, key="▶" if n == menu.selected else "·") for n, item in enumerate(items)]
    rows = button_menu_rows(items, width, height) if buttons else menu_rows(items, width)
    title, *rest = line(menu.title).wrap(width - 2) or [BLANK]  # what the frame has no room for runs on inside it
    result = [row for text in menu.result for row in hanging(styled(text, "$crystal"), width)]
    rows = [*map(faint, (each.plain for each in rest)), *rows, *result]
    chosen = items[menu.selected].action if items and menu.selected is not None else None
    current = next((y for y, row in enumerate(rows) if chosen in taps_in(row)), None) if chosen else None
    return Drawing(rows or [faint("Nothing to choose from.")], title, current=current)


def _keys(keys: KeyList, width: int) -> list[Content]:
    if width < TWO_COLUMNS:
        return menu_rows(keys.keys, width)
    rows = menu_rows(keys.keys, width // 2 - 1)
    half = ceil(len(rows) / 2)
    pairs = zip_longest(rows[:half], rows[half:], fillvalue=BLANK)
    return [line(fit(left, width // 2 + 1), right) for left, right in pairs]


def _explanation(explanation: Explanation, width: int) -> list[Content]:
    view, ship = explanation.view, explanation.ship
    sums = [line(f"{each.name} ", (str(each.total), "bold"), faint(f" = {each.working}")) for each in explanation.sums]
    people = people_rows(
        ship.crew + ship.visitors + view.strangers + view.offstage, (), None, min(width, 70), terse=False
    )
    sections = {
        "Foes": [row for foe in explanation.foes for row in stat_block_rows(foe, width)],
        "Figures": [row for each in sums for row in hanging(each, width)],
        "Effects": effects_drawing(view.effects, width).rows,
        "Order of turns": order_drawing(view.fight, min(width, 70)).rows if view.fight else [],
        "This leg": leg_drawing(view.voyage, width).rows if view.voyage else [],
        "Components": component_rows(ship, ship, width, UNLIMITED),
        "People": [row for rows in people for row in rows],
    }
    return [row for title, rows in sections.items() if rows for row in (BLANK, styled(title, TITLE), *rows)][1:]


def _entry(entry: EntryRow, digits: int, width: int, *, chosen: bool) -> list[Content]:
    """What was typed and what came of it: on one row, unless it is the chosen one."""
    typed = fit(styled(entry.line, TITLE if chosen else "bold"), width // 5)
    lead = line(("▶" if chosen else " ", TITLE), faint(f"{entry.position:>{digits}} "), typed, " ")
    rows = labelled(lead, line(entry.told), width)[:MOST_ROWS] if chosen else [line(lead, faint(entry.told))]
    return [tappable(row, EntryTap(entry.position)) for row in rows]


def _entries(log: EntryList, width: int, height: int) -> list[Content]:
    count = clamp(height // 2 - 3, 5, len(log.entries))  # about half the screen, so that the panes still show
    selected = next((n for n, entry in enumerate(log.entries) if entry.position == log.selected), 0)
    first = clamp(selected - count * 2 // 3, 0, len(log.entries) - count)
    digits = max((len(str(entry.position)) for entry in log.entries), default=0)
    shown = log.entries[first : first + count]
    return [row for entry in shown for row in _entry(entry, digits, width, chosen=entry.position == log.selected)]


def _columns(table: Columns, width: int) -> list[Content]:
    widths = [
        min(max(line(cell).cell_length for cell in column), width // 3) for column in zip(*table.rows, strict=True)
    ]
    rows = []
    for heading, *figures, text in table.rows:
        lead = [fit(faint(heading), widths[0]), *(line(each.rjust(widths[n])) for n, each in enumerate(figures, 1))]
        rows += labelled(line(*(line(cell, "  ") for cell in lead)), line(text), width)
    return rows


class Overlay(Pane):
    KEYS = "[]"

    def subject(self, display: Display) -> object:
        overlay = display.prompt.overlay
        return overlay if isinstance(overlay, Menu) else overlay and overlay.title

    def draw(self, display: Display, width: int, height: int) -> Drawing:
        if not (overlay := display.prompt.overlay):
            return Drawing()
        if isinstance(overlay, Menu):
            return _menu(overlay, width, height, display.buttons)
        match overlay.content:
            case Paragraphs(texts):
                rows = [row for text in texts for row in hanging(line(text), width)]
            case Columns() as table:
                rows = _columns(table, width)
            case MarkdownText(source):
                from saltmarsh_tui.terminal.panes.manual import manual_rows

                rows = manual_rows(source, width, self.app.current_theme.variables)
            case KeyList() as keys:
                rows = _keys(keys, width)
            case Explanation() as explanation:
                rows = _explanation(explanation, width)
            case ForecastSoFar() as forecast:
                rows = forecast_rows(forecast, width, height - 8)  # less the header, the frame and the dock
            case EntryList() as log:
                rows = _entries(log, width, height)
        return Drawing(rows, line(overlay.title))
