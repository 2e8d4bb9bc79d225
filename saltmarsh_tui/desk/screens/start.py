"""The ways in: the start screen, the demo, and opening a save to play, replay or watch."""

from functools import partial
from pathlib import Path

from engine.errors import Refusal, SaveInUse
from engine.game import Game
from engine.log.reading import check_exists
from saltmarsh_tui import shelf
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.menu import MenuMode
from saltmarsh_tui.desk.screens import new_ship, save_list, screen, where
from saltmarsh_tui.desk.screens.watch import WatchMode
from saltmarsh_tui.desk.shown.taps import Item
from saltmarsh_tui.preferences import config_path, recall, remember

DEMO_GREETING = "You are the DM. Your four players sail Gannet, and the pirate brig Widow has just holed her."


def _troubles(desk: Desk) -> list[str]:
    preferences = desk.preferences
    problems = preferences.problems + [
        reason for id, key in preferences.keys.items() if (reason := desk.keymap.unusable(id, key))
    ]
    return desk.game.warnings() + [f"{config_path().name}: {problem}" for problem in problems]


def is_playing(desk: Desk, path: Path) -> bool:
    return bool(desk.open_game and desk.current.playing and desk.game.save.path.resolve() == path.resolve())


def play(desk: Desk, path: Path, *, greeting: str = "") -> None:
    again = is_playing(desk, path)
    if again and not desk.game.save.has_diverged():
        return
    try:
        game = desk.game.reopened() if again else desk.host.open_to_play(path)
    except SaveInUse as refusal:
        desk.say(str(refusal), "warn")
        choices = [
            Item("watch it instead", partial(watch, desk, path), "w"),
            Item("try again", partial(play, desk, path), "t"),
        ]
        if not desk.open_game:
            desk.modes.reset(Start(desk))
        desk.modes.open(MenuMode("That save is in use", [*choices, Item("quit", desk.quit, "q")]))
        return
    desk.open(game, desk.table)
    remember("played", str(path.resolve()))
    shelf.note(game)
    if troubles := _troubles(desk):
        desk.say(" ".join(troubles), "warn")
    elif greeting:
        desk.say(greeting, "good")
    else:
        where.welcome_back(desk)


def demo(desk: Desk) -> None:
    play(desk, save_list.new_demo(), greeting=DEMO_GREETING)


def new_campaign(desk: Desk) -> None:
    ask = partial(new_ship.ask_name, desk, "Name your ship: ", lambda name: play(desk, save_list.new_save(name)))
    desk.host.before_a_campaign(desk, ask)


def open_existing(desk: Desk, path: Path) -> None:
    check_exists(path)
    play(desk, path)


class Start(MenuMode):
    def __init__(self, desk: Desk) -> None:
        items = [
            Item("demo", partial(demo, desk), "d", "New here? Run a short fight, with tips"),
            Item("new", partial(new_campaign, desk), "n", "Name your own ship and crew"),
            Item("open", partial(screen("opening:choose"), desk), "o", "Go back to a campaign"),
        ]
        if last := save_list.last_played(desk.reach):
            items.insert(0, Item(f"continue {last.title}", partial(play, desk, last.path), "enter", last.about))
        if not desk.served:
            items.append(Item("quit", desk.quit, "q"))
        super().__init__("Welcome aboard", items, partial(_point_the_way, desk), listed=True)


def _point_the_way(desk: Desk, _key: str) -> None:
    desk.say("Press d to try the demo, or n to begin with a ship of your own.", "faint")


def resume(desk: Desk) -> None:
    """The start screen is built only if the last save is not opened."""
    if not (played := recall("played")):
        desk.modes.reset(Start(desk))
        return
    try:
        open_existing(desk, Path(played[0]))
    except Refusal as refusal:
        if not desk.open_game:
            desk.modes.reset(Start(desk))
        desk.say(f"The last campaign cannot be opened. {refusal}", "warn")


def replay(desk: Desk, path: Path) -> None:
    from saltmarsh_tui.desk.screens.replay import open_replay  # not at every launch

    desk.open(Game.open(path, write=False), Start(desk))  # which is left if the replay is cancelled
    open_replay(desk, 1)
    if troubles := desk.game.warnings():
        desk.say(" ".join(troubles), "warn")


def watch(desk: Desk, path: Path) -> None:
    def leave() -> None:
        if desk.served:  # a browser has nowhere to quit to
            desk.modes.reset(Start(desk))
        else:
            desk.quit()

    desk.open(Game.open(path, write=False), WatchMode(leave), hidden=True)
    desk.say("Watching the game.", "faint")
