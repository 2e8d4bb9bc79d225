"""A page that is laid over the panes, and each kind of thing that it can hold."""

from typing import Literal

from attrs import frozen

from engine.views.foes import FoeView
from engine.views.ships import ShipView
from engine.views.table import View
from saltmarsh_tui.desk.shown.taps import Hint


@frozen
class Paragraphs:
    texts: tuple[str, ...]


@frozen
class MarkdownText:
    """A section of the manual. It never holds a user's words."""

    source: str


@frozen
class KeyList:
    keys: tuple[Hint, ...]


@frozen
class Sum:
    name: str
    total: int
    working: str


@frozen
class Explanation:
    """Each derived figure with its parts, and then the view's effects, order, steps, components and people in full."""

    sums: tuple[Sum, ...]
    view: View
    ship: ShipView
    foes: tuple[FoeView, ...] = ()  # a stat block for each group on stage


@frozen
class Progress:
    label: str
    done: float  # from 0 to 1


@frozen
class OddsRow:
    label: str
    now: str  # a figure, with its margin if it has one
    before: str  # the same from the forecast before, and the change


@frozen
class Histogram:
    """When the runs with one kind of ending ended. Each has its own scale, so that a rare ending still shows."""

    label: str
    share: str  # of all the runs
    tone: Literal["good", "warn", "bad"]
    heights: tuple[float, ...]  # from 0 to 1, one for each of `ForecastSoFar.ticks`


@frozen
class ForecastSoFar:
    """Of a voyage or a fight. Until the first estimate it has only its progress."""

    progress: Progress
    headings: OddsRow | None = None
    rows: tuple[OddsRow, ...] = ()
    histograms: tuple[Histogram, ...] = ()
    axis: str = ""  # what the ticks count
    ticks: tuple[int, ...] = ()  # the first day or round of each column, of which there are at most 56
    notes: tuple[str, ...] = ()


@frozen
class EntryRow:
    position: int
    line: str
    told: str


@frozen
class EntryList:
    """The entries on either side of the selected one, oldest first. A tap on one is an `EntryTap`."""

    entries: tuple[EntryRow, ...]
    selected: int  # its position; it is to be kept in view


@frozen
class Columns:
    """Rows of cells. Each has a heading, then any figures, and then its text."""

    rows: tuple[tuple[str, ...], ...]


Content = Paragraphs | Columns | MarkdownText | KeyList | Explanation | ForecastSoFar | EntryList


@frozen
class Page:
    title: str
    content: Content
