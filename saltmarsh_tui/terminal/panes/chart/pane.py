"""The Chart pane, and the line that stands for it where there is no room."""

from functools import lru_cache

from textual.content import Content

from engine.views.chart import ChartView
from saltmarsh_tui.desk.shown.display import Display, Panes
from saltmarsh_tui.terminal.panes.base import Drawing, Pane, Rows
from saltmarsh_tui.terminal.panes.chart.framing import Frame, action, framed
from saltmarsh_tui.terminal.panes.chart.picture import picture
from saltmarsh_tui.terminal.panes.chart.words import (
    ONE_ROW,
    chase_rows,
    contact_line,
    contact_rows,
    course_rows,
    scale_bar,
    wind,
)
from saltmarsh_tui.terminal.rows import BLANK, faint, joined, line

WORDS = 38  # columns, where they stand beside the picture
COURSES = 3  # rows
ROOMY = 30  # on a screen of this many rows, a chase has its track


@lru_cache(maxsize=16)
def chart_drawing(
    chart: ChartView, about: str, width: int, height: int, last: Frame | None = None
) -> tuple[Drawing, Frame]:
    """The words go above and below the picture, or beside it in a low pane. They keep their rows when they are few."""
    own, beside = chart.vessel(about), width > max(4 * height, WORDS + 30)
    across = WORDS if beside else width
    others = sum(not each.lost for each in chart.vessels) - 1
    each_takes = 1 if across >= ONE_ROW else 2
    most = height - COURSES - 1 if beside else min(others * each_takes, max(height // 5, each_takes + 1))
    contacts = contact_rows(chart, own, across, most) if own else []
    courses = course_rows(chart, own, across) if own else []
    above, below = _filled(contacts, most), _filled(courses, COURSES if chart.move_left is not None else 0)
    size = (width - WORDS - 1, height) if beside else (width, max(height - len(above) - len(below), 1))
    frame = framed(action(chart, own), *size, last)
    rows = picture(chart, own, frame)
    if beside:
        words = _filled([*contacts, BLANK, *courses], height)
        rows = [line(row, " ", text) for row, text in zip(rows, words, strict=False)]
    else:
        rows = above + rows + below
    return Drawing(rows, joined(["Chart", wind(chart)]), line(faint("north ↑  "), scale_bar(frame.scale))), frame


def _filled(rows: list[Content], count: int) -> list[Content]:
    return rows + [BLANK] * (count - len(rows))


def _hulls(panes: Panes) -> list[Content]:
    ships = [ship for ship in panes.view.ships if ship.hit_points and not (ship.lost or ship.stage)]
    ships.sort(key=lambda ship: ship is not panes.ship)
    return [line(faint(f"{ship.name} "), f"{ship.hull.hp}/{ship.hull.max}") for ship in ships]


class ChartPane(Pane):
    _frame: Frame | None = None
    _framed_for: object = None

    def draw(self, display: Display, width: int, height: int) -> Drawing:
        if not (display.panes and (chart := display.panes.view.chart)):
            return Drawing()
        wanted = width, display.panes.view.players  # the DM's frame could tell the players where a hidden ship is
        last, self._framed_for = self._frame if wanted == self._framed_for else None, wanted
        drawing, self._frame = chart_drawing(chart, display.panes.chart_about, width, height, last)
        if display.panes.chart_large:  # it covers the panes that give these
            return drawing._replace(title=joined([drawing.title, *_hulls(display.panes)]))
        return drawing


class ChartLine(Rows):
    """A chase; or the nearest enemy, while the picture is not showing."""

    def draw(self, display: Display, width: int, height: int) -> Drawing:
        if not (panes := display.panes):
            return Drawing()
        if panes.view.chase:
            return Drawing(chase_rows(panes.view.chase, width, track=height >= ROOMY))
        own = chart.vessel(panes.chart_about) if (chart := panes.view.chart) else None
        return Drawing(contact_line(chart, own, width) if chart and own else [])
