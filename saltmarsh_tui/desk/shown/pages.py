"""A page that is laid over the panes, and each kind of thing that it can hold."""

from typing import Literal, NamedTuple

from engine.views.ships import ShipView
from engine.views.stat_block import FoeView
from engine.views.table import View
from saltmarsh_tui.desk.shown.taps import Hint


class Paragraphs(NamedTuple):
    texts: tuple[str, ...]


class MarkdownText(NamedTuple):
    """A section of the manual. It never holds a user's words."""

    source: str


class KeyList(NamedTuple):
    keys: tuple[Hint, ...]


class Sum(NamedTuple):
    name: str
    total: int
    working: str


class Explanation(NamedTuple):
    """Each derived figure with its parts, and then the view's effects, order, steps, components and people in full."""

    sums: tuple[Sum, ...]
    view: View
    ship: ShipView
    foes: tuple[FoeView, ...] = ()  # a stat block for each group on stage


class Progress(NamedTuple):
    label: str
    done: float  # from 0 to 1


class OddsRow(NamedTuple):
    label: str
    now: str  # a figure, with its margin if it has one
    before: str  # the same from the forecast before, and the change
    without: str = ""  # the same with the characters' attacks left out


class Histogram(NamedTuple):
    """When the runs with one kind of ending ended. All of a forecast's are drawn to one scale."""

    label: str
    share: str  # of all the runs
    tone: Literal["good", "warn", "bad"]
    heights: tuple[float, ...]  # from 0 to 1, one for each of `ForecastSoFar.ticks`


class ForecastSoFar(NamedTuple):
    """Of a voyage or a fight. Until the first estimate it has only its progress."""

    progress: Progress
    headings: OddsRow | None = None
    rows: tuple[OddsRow, ...] = ()
    histograms: tuple[Histogram, ...] = ()
    axis: str = ""  # what the ticks count
    ticks: tuple[int, ...] = ()  # the first day or round of each column, of which there are at most 56
    notes: tuple[str, ...] = ()


class EntryRow(NamedTuple):
    position: int
    line: str
    told: str


class EntryList(NamedTuple):
    """The entries on either side of the selected one, oldest first. A tap on one is an `EntryTap`."""

    entries: tuple[EntryRow, ...]
    selected: int  # its position; it is to be kept in view


class Columns(NamedTuple):
    """Rows of cells. Each has a heading, then any figures, and then its text."""

    rows: tuple[tuple[str, ...], ...]


Content = Paragraphs | Columns | MarkdownText | KeyList | Explanation | ForecastSoFar | EntryList


class Page(NamedTuple):
    title: str
    content: Content
