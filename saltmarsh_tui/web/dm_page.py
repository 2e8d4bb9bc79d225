"""What the DM's page shows: the desk's display, with each button given its place."""

from typing import NamedTuple

from saltmarsh_tui.desk.controller import Controller
from saltmarsh_tui.desk.shown.buttons import ACROSS, BACK, HOMES, IN_THE_BAR, ONWARD, PLACES, at_home
from saltmarsh_tui.desk.shown.display import TAGLINE, Display, Menu
from saltmarsh_tui.desk.shown.pages import Page
from saltmarsh_tui.desk.shown.taps import Hint, HotkeyTap
from saltmarsh_tui.web.chart import Zoom
from saltmarsh_tui.web.rendering import render

PAD_KEYS = ("7", "8", "9", "+", "backspace", "4", "5", "6", "-", "=", "1", "2", "3", "0", " ")
GRID = range((len(PLACES) - 1) * ACROSS)  # the last row is the foot of the dock, and the bar
FOOT = (HOMES["undo"], HOMES["redo"], BACK)


class DockButtons(NamedTuple):
    grid: list[Hint | None]
    fixed: bool  # whether the grid is that of the hotkeys, with its empty places
    foot: list[Hint | None]
    onward: Hint | None


def _buttons(display: Display) -> DockButtons:
    prompt = display.prompt
    placed, unplaced = at_home(
        [each for each in prompt.always + prompt.hints if each.id not in IN_THE_BAR], range(ONWARD + 1)
    )
    for item in prompt.overlay.items if isinstance(prompt.overlay, Menu) else ():
        if item.key == "enter":
            placed.setdefault(ONWARD, item)
    if BACK not in placed and unplaced and unplaced[0] in prompt.always:  # the way out, such as a replay's
        placed[BACK] = unplaced.pop(0)
    foot, hotkeys = [placed.get(place) for place in FOOT], [placed[place] for place in GRID if place in placed]
    if isinstance(prompt.overlay, Menu) and not prompt.input and len(unplaced) < len(FOOT):  # not worth a row
        foot[: len(unplaced)], unplaced = unplaced, []
    if not hotkeys or unplaced:  # the words that answer a question come first
        return DockButtons([*unplaced, *hotkeys], False, foot, placed.get(ONWARD))
    return DockButtons([placed.get(place) for place in GRID], True, foot, placed.get(ONWARD))


def _bar(desk: Controller, display: Display) -> list[Hint]:
    if not (desk.at_the_table and display.panes):
        return []
    wanted = {"ship": display.panes.view.ships[1:], "chart": display.panes.view.chart}
    ids = [id for id in IN_THE_BAR if wanted.get(id, True)]
    return [Hint(desk.keymap.keys[id], desk.keymap.hotkeys[id].label, tap=HotkeyTap(id), id=id) for id in ids]


def dm_page(desk: Controller, display: Display, *, frame: Zoom | None, entries: int, news: bool) -> str:
    """`news` is whether the message came with this screen."""
    overlay, buttons = display.prompt.overlay, _buttons(display)
    menu = overlay if isinstance(overlay, Menu) else None
    if menu and not menu.listed:  # what Enter picks is on the gold button
        menu = menu._replace(items=tuple(item for item in menu.items if item.detail or item != buttons.onward))
    log = display.panes.log.doings(entries + 1) if display.panes else []
    return render(
        "dm/page",
        display=display,
        prompt=display.prompt,
        menu=menu,
        page=overlay if isinstance(overlay, Page) else None,
        buttons=buttons,
        bar=_bar(desk, display),
        urged=desk.host.buttons(desk) if desk.at_the_table else [],
        pad=PAD_KEYS,
        tagline=" ".join(TAGLINE),
        news=news,
        steering=any(hint.id == "steer" for hint in display.prompt.hints),
        captions=[hint.label for hint in display.prompt.hints if not (hint.key or hint.tap)],
        frame=frame,
        log=log[:entries],
        earlier=len(log) > entries,
    )
