"""Importing a file, and exporting the captain's log."""

from functools import partial
from pathlib import Path

from engine.errors import Refusal
from engine.game.files import candidates_in, within_reach
from engine.words import printable
from saltmarsh_tui.keys.desk import Desk
from saltmarsh_tui.keys.lines import play
from saltmarsh_tui.keys.modes import Ask, Finder, Item, Menu

IMPORTABLE = (".json", ".toml", ".csv", ".tsv", ".xlsx", ".db")


def _type_a_path(desk: Desk, begun: str) -> None:
    desk.push(Ask("Path of the file: ", lambda path: _pick_from(desk, path.strip("'\"")), begun))


class Folder(Menu):
    """A path can be typed or dropped straight in."""

    def paste(self, desk: Desk, text: str) -> None:
        desk.pop()
        _type_a_path(desk, text)

    def press(self, desk: Desk, key: str) -> None:
        if key in ("/", "~"):
            self.paste(desk, key)
        else:
            super().press(desk, key)


def choose_import(desk: Desk, folder: Path | None = None) -> None:
    """A folder's files and folders, to walk through; or a path, typed or dropped onto the terminal."""
    folder = within_reach(desk.game, str(folder or ".")).resolve()
    try:
        inside = sorted(
            (path for path in folder.iterdir() if not path.name.startswith(".")), key=lambda path: path.name.casefold()
        )
        files = [path for path in inside if path.suffix.lower() in IMPORTABLE and path.is_file()]
        folders = [path for path in inside if path.is_dir()]
    except OSError as error:
        raise Refusal(f"{folder} cannot be read: {error.strerror}.") from error
    items = [
        Item("type a path", partial(_type_a_path, desk, ""), "enter"),
        Item("up a folder", partial(choose_import, desk, folder.parent), "."),
    ]
    items += [Item(printable(path.name), partial(_pick_from, desk, str(path)), heading="files") for path in files[:200]]
    items += [
        Item(printable(path.name), partial(choose_import, desk, path), heading="folders") for path in folders[:200]
    ]
    desk.push(Folder(printable(f"Import from {folder}"), items, in_order=True))


def _pick_from(desk: Desk, file: str) -> None:
    candidates = candidates_in(desk.game, file)

    def bring(index: int) -> None:
        candidate = candidates[index]
        text = f'import "{file}"' + f' name="{candidate.name.replace(chr(34), "")}"' * (len(candidates) > 1)
        sides = {"p": ("for the party", ""), "e": ("as an enemy", " enemy")}
        haul = candidate.load()

        def ask_side(text: str) -> None:
            desk.push(
                Menu(
                    candidate.name,
                    [Item(label, partial(play, desk, text + word), key) for key, (label, word) in sides.items()],
                )
            )

        if haul.unsure_of_sky:
            ways = [Item(f"by {way}", partial(ask_side, f"{text} {way}"), way[0]) for way in ("sky", "water")]
            desk.push(Menu("The file does not say how she travels", ways))
        elif haul.ships:
            ask_side(text)
        else:
            play(desk, text)

    if len(candidates) == 1:
        bring(0)
    else:
        desk.push(
            Finder(
                "Import which?",
                [Item(each.name, partial(bring, n), detail=each.sort) for n, each in enumerate(candidates)],
            )
        )


def choose_export(desk: Desk) -> None:
    def write(suffix: str, players: bool) -> None:
        from saltmarsh_tui.export import write_log

        save = desk.game.save.path
        out = save.with_name(f"{save.stem}-{'players' if players else 'dm'}-log{suffix}")
        write_log(desk.game.history, out, title=save.stem, players=players)
        desk.say(f"The captain's log is in {out}", "good")

    desk.push(
        Menu(
            "Export the captain's log",
            [
                Item(f"{form} for {whom}", partial(write, suffix, whom == "the players"))
                for whom in ("the players", "the DM")
                for form, suffix in (("a web page", ".html"), ("Markdown", ".md"))
            ],
            in_order=True,
        )
    )
