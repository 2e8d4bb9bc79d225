"""Finding a file to import, and asking what it does not say."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from engine.errors import Refusal
from engine.game.files import candidates_in, within_reach
from engine.words import printable
from saltmarsh_tui.desk.desk import Desk
from saltmarsh_tui.desk.modes.input import path_prompt
from saltmarsh_tui.desk.modes.menu import FinderMode, Item, MenuMode
from saltmarsh_tui.desk.playing import play

if TYPE_CHECKING:
    from engine.importers import Candidate

IMPORTABLE = (".json", ".toml", ".csv", ".tsv", ".xlsx", ".db")
MOST_LISTED = 200


def _type_a_path(desk: Desk, begun: str) -> None:
    desk.modes.open(path_prompt("Path of the file: ", partial(_pick_from, desk), begun))


class Folder(MenuMode):
    """A path can be typed or dropped straight in."""

    def paste(self, desk: Desk, text: str) -> None:
        desk.modes.close()
        _type_a_path(desk, text)

    def press(self, desk: Desk, key: str) -> None:
        if key in ("/", "~"):
            self.paste(desk, key)
        else:
            super().press(desk, key)


def choose(desk: Desk, folder: Path | None = None) -> None:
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
        Item("type a path", partial(_type_a_path, desk, ""), "enter"),
        Item("up a folder", partial(choose, desk, folder.parent), "."),
    ]
    items += [
        Item(printable(path.name), partial(_pick_from, desk, str(path)), heading="files")
        for path in files[:MOST_LISTED]
    ]
    items += [
        Item(printable(path.name), partial(choose, desk, path), heading="folders") for path in folders[:MOST_LISTED]
    ]
    desk.modes.open(Folder(printable(f"Import from {folder}"), items, in_order=True))


def _pick_from(desk: Desk, file: str) -> None:
    candidates = candidates_in(desk.game, file)
    text = f'import "{file}"'
    if len(candidates) == 1:
        _bring(desk, candidates[0], text)
        return
    items = []
    for each in candidates:
        name = each.name.replace('"', "")
        items.append(Item(each.name, partial(_bring, desk, each, f'{text} name="{name}"'), detail=each.kind))
    desk.modes.open(FinderMode("Import which?", items))


def _bring(desk: Desk, candidate: "Candidate", text: str) -> None:
    result = candidate.load()
    ask_side = partial(_ask_side, desk, candidate.name)
    if result.unsure_of_sky:
        ways = [Item(f"by {way}", partial(ask_side, f"{text} {way}"), way[0]) for way in ("sky", "water")]
        desk.modes.open(MenuMode("The file does not say how she travels", ways))
    elif result.ships:
        ask_side(text)
    else:
        play(desk, text)


def _ask_side(desk: Desk, name: str, text: str) -> None:
    party = Item("for the party", partial(play, desk, text), "p")
    enemy = Item("as an enemy", partial(play, desk, f"{text} enemy"), "e")
    desk.modes.open(MenuMode(name, [party, enemy]))
