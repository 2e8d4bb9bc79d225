"""Finding a file to import, and asking what it does not say."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING

from engine.commands.draft import Resolved
from engine.data.files import LARGEST_FILE
from engine.errors import Refusal
from engine.game.files import candidates_in, within_reach
from engine.log import disk
from engine.words import listed, printable, quoted
from saltmarsh_tui.desk.commands.playing import do
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.dropped import dropped_path
from saltmarsh_tui.desk.modes.input import on_one_line, path_prompt
from saltmarsh_tui.desk.modes.menu import FinderMode, MenuMode, PathMenuMode, UploadMenuMode
from saltmarsh_tui.desk.screens.transfers import transfer_path
from saltmarsh_tui.desk.shown.taps import Hint, Item, PasteTap

if TYPE_CHECKING:
    from engine.importers import Candidate
    from engine.importers.updates import Update

IMPORTABLE = (".json", ".toml", ".csv", ".tsv", ".xlsx", ".db", ".md", ".txt", ".monster")
MOST_LISTED = 200
LONGEST_PASTE = 40_000  # static/keys.js sends one more, so that it is refused and not cut short


def _names_a_file(text: str) -> bool:
    path = dropped_path(text)
    return path.lower().endswith(IMPORTABLE) and (path.startswith(("/", "~", "\\")) or path[1:2] == ":")


def _is_a_document(text: str) -> bool:
    """No command or path has three lines, or begins as JSON does."""
    return len(text.strip().splitlines()) > 2 or text.lstrip().startswith("{")


def can_take(pasted: str) -> bool:
    return _is_a_document(pasted) or _names_a_file(on_one_line(pasted))


def take(desk: Desk, text: str) -> None:
    """What is pasted is imported as a file would be, unless it is a path or the beginning of one."""
    if _is_a_document(text):
        _import_pasted(desk, text)
    else:
        desk.modes.open(path_prompt("Path of the file: ", partial(_pick_from, desk), text))


def _import_pasted(desk: Desk, text: str) -> None:
    if len(text) > LONGEST_PASTE:
        raise Refusal(f"A paste can have {LONGEST_PASTE:,} characters. Save a longer text as a file, and import that.")
    path = transfer_path("pasted")
    with disk.refusing("write", path):
        path.write_bytes(text.replace("\0", "").encode("utf-8-sig", "replace"))  # marked, so that it is not guessed at
    _pick_from(desk, str(path))


class DeviceMenu(UploadMenuMode):
    def __init__(self, desk: Desk, items: list[Item]) -> None:
        super().__init__("Import", items, "a file on this device", LARGEST_FILE, partial(_pick_from, desk))
        self.fields.append(Hint("", "or hold a finger here, and paste a stat block", tap=PasteTap()))

    def paste(self, desk: Desk, text: str) -> None:
        self.pick(desk, Item("", partial(_import_pasted, desk, text)))


def choose(desk: Desk) -> None:
    if not desk.served:
        _browse(desk)
        return
    beside_the_save = Item("a file on the laptop", partial(_browse, desk), detail="From the campaign's folder")
    items = [beside_the_save] if desk.host.laptop else []
    desk.modes.open(DeviceMenu(desk, items))


def _browse(desk: Desk, folder: Path | None = None) -> None:
    """A folder's files and folders, to walk through; or a path, typed or dropped onto the terminal."""
    folder = within_reach(desk.game, str(folder or ".")).resolve()
    try:
        visible = (path for path in folder.iterdir() if not path.name.startswith("."))
        inside = sorted(visible, key=lambda path: path.name.casefold())
        files = [path for path in inside if path.suffix.lower() in IMPORTABLE and path.is_file()]
        folders = [path for path in inside if path.is_dir()]
    except OSError as error:
        raise Refusal(f"{folder} cannot be read: {error.strerror}.") from error
    items = [
        Item("type a path", partial(take, desk, ""), "enter"),
        Item("up a folder", partial(_browse, desk, folder.parent), "."),
    ]
    items += [
        Item(printable(path.name), partial(_pick_from, desk, str(path)), heading="files")
        for path in files[:MOST_LISTED]
    ]
    items += [
        Item(printable(path.name), partial(_browse, desk, path), heading="folders") for path in folders[:MOST_LISTED]
    ]
    desk.modes.open(PathMenuMode(printable(f"Paste a stat block, or import from {folder}"), items, partial(take, desk)))


def _pick_from(desk: Desk, file: str) -> None:
    candidates = candidates_in(desk.game, file)
    bring = partial(do, desk, "import", file=Resolved(file, quoted(file)))
    if len(candidates) == 1:
        _ask_about(desk, candidates[0], bring)
        return
    items = [
        Item(
            each.name,
            partial(_ask_about, desk, each, partial(bring, name=Resolved(each.name, quoted(each.name)))),
            detail=each.kind,
        )
        for each in candidates
    ]
    desk.modes.open(FinderMode("Import which?", items))


def _ask_about(desk: Desk, candidate: "Candidate", bring: Callable[..., object]) -> None:
    """`bring` plays the import, given what is still to be said."""

    def ask_side(travels: str | None = None) -> None:
        party = Item("for the party", partial(bring, travels=travels), "p")
        enemy = Item("as an enemy", partial(bring, travels=travels, enemy=True), "e")
        desk.modes.open(MenuMode(candidate.name, [party, enemy]))

    from engine.importers.updates import updates_for

    result = candidate.load()
    if result.unsure_of_sky:
        ways = [Item(f"by {way}", partial(ask_side, way), way[0]) for way in ("sky", "water")]
        desk.modes.open(MenuMode("The file does not say how she travels", ways))
    elif result.ships:
        ask_side()
    elif result.creatures[1:]:  # undo would not take them back
        desk.modes.open(
            MenuMode(candidate.name, [Item(f"keep all {len(result.creatures)} in the bestiary", bring, "k")])
        )
    elif result.creatures and not result.people:
        items = [
            Item("keep in the bestiary", bring, "k"),
            Item("and add one as a foe", partial(bring, enemy=True), "e"),
        ]
        desk.modes.open(MenuMode(candidate.name, items))
    elif updates := updates_for(desk.game.campaign, result):
        _offer_update(desk, updates, bring)
    elif result.people and result.creatures:
        ask_side()
    else:
        bring()


def _offer_update(desk: Desk, updates: "list[Update]", bring: Callable[..., object]) -> None:
    names = listed(each.person.name for each in updates) if len(updates) < 5 else f"{len(updates)} people"
    each_in_brief = (f"{each.person.name}: {shorten(each.differences, 50, placeholder='…')}" for each in updates[:8])
    changes = "; ".join(each_in_brief) if updates[1:] else updates[0].differences
    items = [Item("update", partial(bring, update=True), "u", changes), Item("leave as they are", bring, "l")]
    desk.modes.open(MenuMode(f"The file has changes for {names}", items, listed=True))
