"""What the desk shows. It is all data: whoever draws it wraps, sizes, styles and scrolls."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from attrs import field, frozen

from engine.log.history import History
from engine.views.log import LogLine, backwards, doings
from engine.views.question import QuestionView
from engine.views.ships import ShipView
from engine.views.table import View
from engine.views.timeline import ShipSeries, Timeline
from saltmarsh_tui.desk.shown.pages import Page, Progress
from saltmarsh_tui.desk.shown.taps import Hint

TAGLINE = (
    "For a Dungeon Master running 5e ship fights and voyages.",
    "Your players roll. It keeps the rules and the numbers.",
)
KEY_NAMES = {" ": "Space", "enter": "Enter", "backspace": "⌫", "tab": "Tab", "escape": "Esc"}


Tone = Literal["plain", "faint", "good", "warn", "bad", "alarm"]


class Message(NamedTuple):
    text: str = ""
    tone: Tone = "plain"
    brief: tuple[str, ...] = ()  # its sentences without their working, for where the text does not fit
    button: Hint | None = None  # in a browser, what the text leads to
    weighty: tuple[str, ...] = ()  # those of `brief` that are the last to be cut


class Status(NamedTuple):
    """In the header: that the game is saved, that this is the players' view, or that it is the past."""

    kind: Literal["none", "saved", "players", "past"] = "none"
    text: str = ""


class Menu(NamedTuple):
    title: str
    items: tuple[Hint, ...]
    selected: int | None = None  # in a list that narrows by typing: the item that Enter takes, to be kept in view
    listed: bool = False  # each item has a row of its own, even if it has no detail
    result: tuple[str, ...] = ()  # of a form, as it stands


class Input(NamedTuple):
    """A line being typed."""

    label: str
    text: str
    cursor: int
    keyboard: bool = True  # whether a tablet should show its own; otherwise the number pad will do
    usage: str = ""  # of the command being typed; or what would come of the number being typed
    summary: str = ""


class Suggestions(NamedTuple):
    """What the engine offers, what a captain means to do, or what `who` can do. The key takes them up."""

    key: str
    labels: tuple[str, ...]
    who: str = ""


class TimelineBar(NamedTuple):
    timeline: Timeline
    track: ShipSeries | None  # of the ship in the panes
    position: int
    length: int
    question: QuestionView | None  # that was waiting then


@frozen
class Prompt:
    """What the mode on top shows of itself."""

    hints: tuple[Hint, ...] = field(default=(), converter=tuple[Hint, ...])  # most useful first
    always: tuple[Hint, ...] = field(default=(), converter=tuple[Hint, ...])  # never dropped for want of room
    input: Input | None = None
    overlay: Menu | Page | None = None  # laid over the foot of the panes
    suggestions: tuple[Suggestions, ...] = ()
    timeline: TimelineBar | None = None
    progress: Progress | None = None
    asks: bool = True  # whether the waiting question is shown
    listens: bool = True  # whether an answer to it can be typed
    numbers: bool = False  # whether a finger needs the number pad even beneath an overlay


@frozen
class Log:
    """The log as far as one entry. Only the lines that are asked for are narrated."""

    history: History = field(eq=False, repr=False)
    position: int = field(eq=False, repr=False)  # the players must not be shown it
    players: bool

    def newest_first(self) -> Iterator[LogLine]:
        return backwards(self.history, self.position, players=self.players)

    def doings(self, count: int) -> list[list[LogLine]]:
        return doings(self.history, self.position, count, players=self.players)


class Panes(NamedTuple):
    view: View
    before: View  # what differs from this is marked as just changed
    ship: ShipView | None
    log: Log
    chart_about: str = ""  # the id of the vessel whose ranges and arcs are shown; nothing means the chart's focus
    chart_large: bool = False  # whether the DM has asked for the picture; never while `view.chart` is none


class Display(NamedTuple):
    panes: Panes | None  # none on the start screen
    status: Status
    message: Message
    prompt: Prompt
    buttons: bool  # for a finger or a mouse, in place of the hint line
    theme: str


class Scroll(NamedTuple):
    """A key's request that something be scrolled: down, or up if negative."""

    area: Literal["overlay", "log", "panes"]  # "panes" is each of the others that has more than fits
    rows: int = 0
    pages: int = 0
