"""What a finger or a mouse can do, each of which goes to `Desk.tap`; and the hints that offer it."""

from collections.abc import Callable
from typing import NamedTuple, get_args

from attrs import frozen


@frozen
class KeyTap:
    key: str


@frozen
class ItemTap:
    """A choice in the open menu."""

    index: int


@frozen
class TargetTap:
    """A person, a ship or a part, in a pane."""

    id: str


@frozen
class ShipTap:
    """Show her in the panes."""

    id: str


@frozen
class VesselTap:
    """A ship or a monster on the chart. It turns the panes to her; after that, or in a menu, it is a `TargetTap`."""

    id: str


@frozen
class EntryTap:
    position: int


@frozen
class StepTap:
    """A step of the leg, as `StepView.step` names it."""

    step: str


@frozen
class TimelineTap:
    position: int  # from 1 to `TimelineBar.length`


@frozen
class TextTap:
    """Type this."""

    text: str


@frozen
class CompletionTap:
    """Finish the word being typed as this one."""

    word: str


@frozen
class LineTap:
    """The line being typed, as a tablet's own keyboard has left it."""

    text: str
    cursor: int


@frozen
class HotkeyTap:
    """Leave whatever is open, and use this hotkey."""

    id: str


@frozen
class CommandTap:
    """Begin this command."""

    verb: str


@frozen
class DragTap:
    """A ship or a monster, dragged so many feet across the chart."""

    id: str
    east: int
    north: int


@frozen
class CourseTap:
    """Where her move could end, as `Course.side` names it."""

    side: str


@frozen
class UploadTap:
    """A file from the device in the DM's hand. As a hint it has no path, and opens the device's file picker."""

    most: int  # bytes
    path: str = ""


@frozen
class PasteTap:
    """Only a hint: a box to paste into, since a finger can paste nowhere else."""


@frozen
class DownloadTap:
    """A file for the device in the DM's hand."""

    path: str
    name: str  # that it has there


@frozen
class LinkTap:
    """A page to open in a window of its own."""

    address: str


Tap = (
    KeyTap
    | ItemTap
    | TargetTap
    | ShipTap
    | VesselTap
    | EntryTap
    | StepTap
    | TimelineTap
    | TextTap
    | CompletionTap
    | LineTap
    | HotkeyTap
    | CommandTap
    | DragTap
    | CourseTap
    | UploadTap
    | PasteTap
    | DownloadTap
    | LinkTap
)
TAPS = {kind.__name__: kind for kind in get_args(Tap)}


class Item(NamedTuple):
    label: str
    run: Callable[[], object]
    key: str = ""  # given one if it has none
    detail: str = ""
    heading: str = ""
    target: str = ""  # the part or person, as typed, whose row in a pane also picks it
    now: bool = True  # whether it can be done now. If not, it waits under “the rest”, and its key still works
    names: tuple[str, ...] = ()  # what else a DM may call it, in a search


@frozen
class Hint:
    """A key and what it does: in the hint line, on a button, or as a row of a menu."""

    key: str
    label: str
    detail: str = ""
    heading: str = ""  # in a menu, what this and its neighbours are
    tap: Tap | None = None  # if a tap does something other than press the key
    id: str = ""  # of its hotkey, which gives its button a fixed place

    @property
    def action(self) -> Tap:
        return self.tap or KeyTap(self.key)
