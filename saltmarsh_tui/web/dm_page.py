"""What the DM's page shows: the desk's display, with each button given its place."""

from collections.abc import Iterator
from itertools import groupby, islice
from typing import NamedTuple

from attrs import evolve

from engine.views.log import LogLine
from saltmarsh_tui.desk.buttons import ACROSS, BACK, HOMES, ONWARD, PLACES, at_home
from saltmarsh_tui.desk.desk import Desk
from saltmarsh_tui.desk.display import Display, Hint, HotkeyTap, Log, Menu, Page
from saltmarsh_tui.web.chart import Frame
from saltmarsh_tui.web.rendering import render

PAD_KEYS = ("7", "8", "9", "+", "backspace", "4", "5", "6", "-", "=", "1", "2", "3", "0", " ")
GRID = range((len(PLACES) - 1) * ACROSS)  # the last row is the foot of the dock, and the bar
IN_THE_BAR = ("ship", "hide", "replay", "edit", "campaigns")


class Buttons(NamedTuple):
    grid: list[Hint | None]
    undo: Hint | None
    redo: Hint | None
    back: Hint | None
    onward: Hint | None


def _buttons(display: Display) -> Buttons:
    prompt = display.prompt
    placed, loose = at_home([each for each in prompt.always + prompt.hints if each.key or each.tap], range(ONWARD + 1))
    for item in prompt.overlay.items if isinstance(prompt.overlay, Menu) else ():
        if item.key == "enter":
            placed.setdefault(ONWARD, item)
    if BACK not in placed and prompt.always:
        placed[BACK] = loose.pop(loose.index(prompt.always[-1]))
    grid = [placed.get(place) for place in GRID] if any(place in placed for place in GRID) else []
    grid = [hint or (loose.pop(0) if loose else None) for hint in grid] + loose
    return Buttons(grid, *(placed.get(place) for place in (HOMES["undo"], HOMES["redo"], BACK, ONWARD)))


def _bar(desk: Desk) -> list[Hint]:
    if not desk.at_the_table:
        return []
    ids = [id for id in IN_THE_BAR if id != "ship" or len(desk.view.ships) > 1]
    return [Hint(desk.keymap.keys[id], desk.keymap.hotkeys[id].label, tap=HotkeyTap(id), id=id) for id in ids]


def _entries(log: Log) -> Iterator[list[LogLine]]:
    """The latest first. The order of turns says whose turn it is, so the log need not."""
    told = (line for line in log.newest_first() if line.kind != "turn")
    for _, lines in groupby(told, lambda line: line.position or object()):
        yield [*lines][::-1]


def dm_page(desk: Desk, display: Display, *, frame: Frame | None, entries: int) -> str:
    overlay, buttons = display.prompt.overlay, _buttons(display)
    menu = overlay if isinstance(overlay, Menu) else None
    log = list(islice(_entries(display.panes.log), entries + 1)) if display.panes else []
    return render(
        "dm/page",
        display=display,
        prompt=display.prompt,
        menu=menu and evolve(menu, items=tuple(item for item in menu.items if item.detail or item != buttons.onward)),
        page=overlay if isinstance(overlay, Page) else None,
        buttons=buttons,
        bar=_bar(desk),
        pad=PAD_KEYS,
        frame=frame,
        log=log[:entries],
        earlier=len(log) > entries,
    )
