"""The list of campaigns: opening one, deleting one, and the bin."""

from collections.abc import Callable
from functools import partial
from os.path import expanduser, lexists
from pathlib import Path

from engine.log import disk
from engine.log.housekeeping import erase_save, move_save
from engine.words import counted, listed
from saltmarsh_tui import shelf
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.input import path_prompt
from saltmarsh_tui.desk.modes.menu import MenuMode, PathMenuMode, UploadMenuMode
from saltmarsh_tui.desk.modes.page import PageMode, paragraphs
from saltmarsh_tui.desk.screens import save_list, start
from saltmarsh_tui.desk.screens.save_list import SavedCampaign
from saltmarsh_tui.desk.shown.taps import Item
from saltmarsh_tui.preferences import remember


def _items(desk: Desk, then: Callable[[SavedCampaign], object]) -> list[Item]:
    playing = desk.game.save.path.resolve() if desk.open_game and desk.current.playing else None
    if playing:
        shelf.note(desk.game)

    def item(save: SavedCampaign) -> Item:
        unsent = "not all sent out · " if save.unsent and not desk.host.laptop else ""
        label = f"{save.title} · open now" if save.path == playing else save.title
        return Item(label, partial(then, save), detail=unsent + save.about)

    return [item(save) for save in save_list.described(save_list.saves(desk.reach))]


def choose(desk: Desk) -> None:
    def open_typed(text: str) -> None:
        start.open_existing(desk, Path(expanduser(text)))  # noqa: PTH111  (Path.expanduser raises if `~name` is nobody)

    def ask_for_path(begun: str = "") -> None:
        desk.modes.open(path_prompt("Path of the save: ", open_typed, begun))

    def adopt(uploaded: str) -> None:
        from saltmarsh_tui.desk.screens import adopting

        desk.host.before_a_campaign(desk, partial(adopting.adopt, desk, Path(uploaded)))

    items = _items(desk, lambda save: start.play(desk, save.path))
    if items:
        items.append(Item("delete one…", partial(_choose_to_delete, desk), "-", "into the bin", "or"))
    if binned := save_list.saves(desk.reach, binned=True):
        items.append(Item("the bin…", partial(_show_bin, desk), "+", f"{len(binned)} to bring back", "or"))
    if desk.served:
        desk.modes.open(UploadMenuMode("Campaigns", items, "a save on this device", disk.SIZE_LIMIT, adopt))
    else:
        items.append(Item("another file", ask_for_path, "enter", "type its path", "or"))
        desk.modes.open(PathMenuMode("Campaigns", items, ask_for_path))


def _choose_to_delete(desk: Desk) -> None:
    items = _items(desk, lambda save: delete(desk, save.path, save.title))
    desk.modes.open(MenuMode("Put which in the bin?", items, in_order=True, listed=True))


def _move(path: Path, to: Path) -> None:
    card = shelf.card_of(path)
    move_save(path, to)
    shelf.put(to, card)
    for what in ("played", "moved"):
        remember(what, str(path), keep=False)
    remember("moved", str(to))  # the list would not find one in another folder


def _back_to_the_list(desk: Desk, said: str) -> None:
    if not desk.open_game:
        desk.modes.reset(start.Start(desk))
    choose(desk)
    desk.say(said, "good")


def _delete(desk: Desk, path: Path, title: str) -> None:
    """A save in the bin stays in its folder, under another name."""
    if desk.open_game and desk.game.save.path.resolve() == path:
        desk.close()
        desk.modes.reset(start.Start(desk))
    _move(path, disk.beside(path, "deleted"))
    _back_to_the_list(desk, f"{title} is in the bin, from where it can be brought back.")


def delete(desk: Desk, path: Path, title: str) -> None:
    """A finger may have slipped, and so is asked first."""
    if desk.pointing:
        items = [Item("put it in the bin", partial(_delete, desk, path, title), "enter")]
        desk.modes.open(MenuMode(f"Delete {title}?", items))
    else:
        _delete(desk, path, title)


def _bring_back(desk: Desk, save: SavedCampaign) -> None:
    home = save_list.original_of(save.path)
    _move(save.path, disk.beside(home, "restored") if lexists(home) else home)
    _back_to_the_list(desk, f"{save.title} is back from the bin.")


def _empty_bin(desk: Desk, saves: list[SavedCampaign]) -> None:
    for save in saves:
        erase_save(save.path)
        remember("moved", str(save.path), keep=False)
    desk.say("The bin is empty.", "good")


def _ask_to_empty(desk: Desk, saves: list[SavedCampaign]) -> None:
    warning = f"This deletes {listed(save.title for save in saves)}, and the backups. It cannot be undone."
    erase = Item(f"delete {counted(len(saves), 'campaign')} for ever", partial(_empty_bin, desk, saves), "Y")
    desk.modes.open(PageMode("Empty the bin?", paragraphs([warning]), [erase], insists=True))


def _show_bin(desk: Desk) -> None:
    saves = save_list.described(save_list.saves(desk.reach, binned=True))
    items = [Item(save.title, partial(_bring_back, desk, save), detail=save.about) for save in saves]
    items.append(Item("empty the bin…", partial(_ask_to_empty, desk, saves), "-", heading="or"))
    desk.modes.open(MenuMode("Bring which back from the bin?", items, in_order=True, listed=True))
