"""A menu of things to do opens with at most twelve, and none of them is refused."""

from saltmarsh_tui.desk.modes.menu import ShortMenuMode
from saltmarsh_tui.desk.screens import editor
from saltmarsh_tui.desk.shown.taps import HotkeyTap, TargetTap
from tests.simulator.checks import require

BY_HOTKEY = ("actions", "go", "edit", "books", "weather", "crew", "campaigns", "time", "palette")
NOT_PICKED = ("campaigns", "odds", "the odds")  # they leave the game, or start other processes


def menus_of(campaign):
    """A hotkey's id; a person or a part to tap; or, after `edit:`, someone to change."""
    parts = [f"{ship.id}.{name}" for ship in campaign.ships.values() for name in ship.parts]
    return [BY_HOTKEY, [*campaign.people, *parts], [f"edit:{who.id}" for who in campaign.actors]]


def leave_the_replay(desk):
    if desk.viewport.past is not None:
        for _ in desk.modes[1:]:  # whatever is open over it would take the key
            desk.press("escape")
        desk.press("q")


def back_to_the_table(desk):
    leave_the_replay(desk)
    desk.modes.reset(desk.table)


def _open(desk, name):
    back_to_the_table(desk)
    if name in BY_HOTKEY:
        desk.tap(HotkeyTap(name))
    elif desk.campaign.has(id := name.removeprefix("edit:")):
        if id == name:
            desk.tap(TargetTap(id))
        else:
            editor.browse(desk, [id])
    desk.say("")
    desk.current.objected_to = None
    return desk.display().prompt.overlay.items if isinstance(desk.modes.top, ShortMenuMode) else ()


def check_the_menu(desk, name):
    """Each item is picked in turn, and whatever it did is undone. With secrets hidden a menu may not tell."""
    if desk.hidden:
        return
    head, items = desk.game.history.head, _open(desk, name)
    require(len(items) <= 12, f"The menu {name} opens with more than twelve")
    for item in items:
        if name not in NOT_PICKED and item.label not in NOT_PICKED:
            still_listed = item.label in [each.label for each in _open(desk, name)]  # the panes may have changed ship
            desk.tap(item.action)
            refused = still_listed and (desk.current.objected_to or desk.message.tone == "bad")
            require(not refused, f"The menu {name} lists “{item.label}”, which is refused", desk.message.text)
            while desk.game.history.head != head:
                desk.game.submit(desk.game.read("undo"))
                desk.viewport.refresh()
    back_to_the_table(desk)
