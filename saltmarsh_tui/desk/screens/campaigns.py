"""Around the game: its name, other campaigns, copies, the export, the theme and the keys."""

from functools import partial

from engine.errors import Refusal
from engine.game import Game
from engine.model.campaign import LONGEST_TITLE
from engine.words import printable
from saltmarsh_tui import shelf
from saltmarsh_tui.desk.commands.asking import ask_until
from saltmarsh_tui.desk.commands.playing import do, drafted
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.input import InputMode
from saltmarsh_tui.desk.modes.menu import FinderMode, ShortMenuMode
from saltmarsh_tui.desk.screens import exporting, opening, save_list, start
from saltmarsh_tui.desk.screens.transfers import hand_over_save
from saltmarsh_tui.desk.shown.taps import Item
from saltmarsh_tui.preferences import config_path


def _rename(desk: Desk) -> None:
    ask_until(desk, "Name the campaign:", lambda name: do(desk, "campaign", None, name=name), words=True)


def _copy(desk: Desk, name: str) -> bool:
    save = desk.game.save
    title = name or f"Copy of {shelf.title_of(desk.campaign, save.path)}"[:LONGEST_TITLE]
    if not (naming := drafted(desk, "campaign", None, name=title)):
        return False
    save.copy_to(path := save_list.new_save(name or f"{save.path.stem} copy"))
    with Game.open(path) as copy:
        copy.submit(naming)
        shelf.note(copy)
    desk.say(f"A copy is saved as {path.name if desk.served else path}", "good")
    return True


def _switch_theme(desk: Desk) -> None:
    desk.preferences.theme = "light" if desk.preferences.theme == "dark" else "dark"
    desk.preferences.keep("theme", desk.preferences.theme)


def _switch_buttons(desk: Desk) -> None:
    desk.touch = not desk.touch
    desk.preferences.keep("buttons", desk.touch)


def _remap(desk: Desk) -> None:
    def give(id: str, key: str) -> None:
        if reason := desk.keymap.unusable(id, key):
            raise Refusal(reason)
        desk.keymap.remap(id, key)
        desk.preferences.keep(id, key, table="keys")
        where = f" It is kept in {config_path()}" if desk.host.laptop else ""
        desk.say(f"{key} is now the key for {id}.{where}", "good")

    keys = desk.keymap.keys
    items = [
        Item(
            f"{id} ({keys[id]})",
            partial(desk.modes.open, InputMode(f"The new key for {id}: ", partial(give, id))),
            detail=hotkey.about,
        )
        for id, hotkey in desk.keymap.hotkeys.items()
        if not hotkey.fixed
    ]
    desk.modes.open(FinderMode("Change which key?", items))


def menu(desk: Desk) -> None:
    path = desk.game.save.path
    title = shelf.title_of(desk.campaign, path)
    ask_for_copy = partial(ask_until, desk, "Name the copy:", partial(_copy, desk), words=True, optional=True)
    download = Item("download the save", partial(hand_over_save, desk, path, title), "s", heading="this one")
    buttons = Item("buttons on or off", partial(_switch_buttons, desk), "b", heading="the dashboard")
    items = [
        Item("open another", partial(opening.choose, desk), "o"),
        Item("new campaign", partial(start.new_campaign, desk), "n"),
        Item("the demo", partial(start.demo, desk), "d"),
        Item("rename", partial(_rename, desk), "r", heading="this one"),
        Item("save a copy", ask_for_copy, "c", heading="this one"),
        Item("delete", partial(opening.delete, desk, path.resolve(), title), "-", heading="this one"),
        Item("export the log", partial(exporting.choose, desk), "x", heading="this one"),
        *([download] if desk.served else []),
        *desk.host.items(desk),
        Item("light or dark", partial(_switch_theme, desk), "t", heading="the dashboard"),
        *([] if desk.served else [buttons]),
        Item("change a key", partial(_remap, desk), "k", heading="the dashboard"),
    ]
    desk.modes.open(ShortMenuMode(desk, f"{title} ({printable(path.name)})", items))
