"""The ways in: the start screen, the demo, and opening a save to play, replay or watch."""

import re
from functools import partial
from importlib.resources import files
from itertools import count
from pathlib import Path

from engine.errors import Refusal, SaveInUse
from engine.folders import data_folder
from engine.game import Game
from engine.log.savefile import copy_save
from engine.model.crew import checked_name
from engine.views.log import last_time
from saltmarsh_tui.keys.desk import SAVED, Desk, Mode
from saltmarsh_tui.keys.hotkeys import unusable
from saltmarsh_tui.keys.modes import Ask, Item, Menu
from saltmarsh_tui.keys.table import Table
from saltmarsh_tui.panes.controls import Hint
from saltmarsh_tui.panes.screen import Prompt
from saltmarsh_tui.panes.text import Span
from saltmarsh_tui.preferences import config_path, recall, remember
from saltmarsh_tui.screens import newcomer, shelf
from saltmarsh_tui.screens.replay import Replay


def new_save(name: str) -> Path:
    """A path in the campaigns folder that nothing has yet."""
    stem, folder = re.sub(r"[\W_]+", "-", name.lower()).strip("-")[:40] or "campaign", data_folder() / "campaigns"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal(f"{folder} cannot be made: {error.strerror}.") from error
    return next(path for n in count(1) if not (path := folder / f"{stem}{f'-{n}' * (n > 1)}.jsonl").exists())


def _troubles(desk: Desk) -> list[str]:
    preferences = desk.preferences
    problems = preferences.problems + [reason for id, key in preferences.keys.items() if (reason := unusable(id, key))]
    return desk.game.warnings() + [f"{config_path().name}: {problem}" for problem in problems]


def play(desk: Desk, path: Path) -> None:
    if desk.open_game and desk.status is SAVED and desk.game.save.path.resolve() == path.resolve():
        return
    try:
        game = Game.open(path)
    except SaveInUse as refusal:
        desk.say(str(refusal), "warn")
        choices = [
            Item("watch it instead", partial(watch, desk, path), "w"),
            Item("try again", partial(play, desk, path), "t"),
        ]
        if not desk.open_game:
            desk.set_mode(Start(desk))
        desk.push(Menu("That save is in use", [*choices, Item("quit", desk.quit, "q")]))
        return
    desk.seat(game, Table(), SAVED)
    remember("played", str(path.resolve()))
    if troubles := _troubles(desk):
        desk.say(" ".join(troubles), "warn")
    else:
        recaps = (" ".join(last_time(game.history, players=players, count=3)) for players in (False, True))
        secret, public = (recap and f"Last time: {recap}" for recap in recaps)
        desk.say(secret, public=public)


def demo(desk: Desk) -> None:
    copy_save(files("saves").joinpath("demo.jsonl").read_bytes(), path := new_save("demo"))
    play(desk, path)
    desk.say(
        "Gannet is down to recharge, holed, and under fire. It is her crew's turn: try f to fire, or p to patch.",
        "good",
    )


def new_campaign(desk: Desk) -> None:
    def named(name: str) -> None:
        play(desk, new_save(checked_name(name)))
        newcomer.choose_class(desk, name)

    desk.push(Ask("Name your ship: ", named))


def open_campaign(desk: Desk) -> None:
    items = [Item(label, partial(play, desk, path), detail=about) for path, label, about in shelf.campaigns(desk.reach)]
    if desk.reach is None:
        typed = Ask("Path of the save: ", lambda text: _open_existing(desk, Path(text.strip("'\"")).expanduser()))
        items.append(Item("another file", partial(desk.push, typed), "enter", "type its path"))
    desk.push(Menu("Campaigns", items, in_order=True))


def _open_existing(desk: Desk, path: Path) -> None:
    if not path.exists():
        raise Refusal(f"There is no file {path}.")
    play(desk, path)


class Start(Menu):
    def __init__(self, desk: Desk) -> None:
        items = [
            Item("demo", partial(demo, desk), "d", "Land in the middle of a fight, and try the keys"),
            Item("new", partial(new_campaign, desk), "n", "Name your own ship and crew"),
            Item("open", partial(open_campaign, desk), "o", "Go back to a campaign"),
            *[Item("quit", desk.quit, "q", " ")] * (desk.reach is None),
        ]
        super().__init__("Welcome aboard", items)

    def press(self, desk: Desk, key: str) -> None:
        super().press(desk, "d" if key == "enter" else key)


def resume(desk: Desk) -> None:
    desk.set_mode(Start(desk))
    if last := next((Path(path) for path in recall("played")), None):
        try:
            _open_existing(desk, last)
        except Refusal as refusal:
            desk.say(f"The last campaign cannot be opened. {refusal}", "warn")


def replay(desk: Desk, path: Path) -> None:
    desk.seat(Game.open(path, write=False), mode := Replay(live=False), Span(""))
    mode.go(desk, 1)
    if troubles := desk.game.warnings():
        desk.say(" ".join(troubles), "warn")


class Watch(Mode):
    """The players' view of a game that another program is playing. No key shows more."""

    ticks = True

    def prompt(self, desk: Desk) -> Prompt:
        return Prompt([Hint(".", "next ship")], [Hint("q", "quit")], listens=False)

    def press(self, desk: Desk, key: str) -> None:
        if key == "q":
            desk.quit() if desk.reach is None else desk.set_mode(Start(desk))
        elif key in (".", "tab"):
            desk.show_ship()

    def tick(self, desk: Desk) -> bool:
        if changed := desk.game.refresh():
            desk.look()
            desk.say(" ".join(last_time(desk.game.history, players=True, count=2)))
        return changed


def watch(desk: Desk, path: Path) -> None:
    desk.seat(Game.open(path, write=False), Watch(), Span(""), hidden=True)
    desk.say("Watching the game.", "faint")
