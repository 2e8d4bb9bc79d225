"""Commands that read or write the DM's own files."""

from importlib.resources import files
from os.path import expanduser
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import evolve

from engine.commands.arguments import ArgType
from engine.commands.registry import area
from engine.data import catalogue
from engine.errors import NotUnderstood
from engine.folders import data_folder
from engine.game.game import Game, Plan
from engine.game.importing import not_undone, plan_import
from engine.model.ship import Ship
from engine.words import printable

if TYPE_CHECKING:
    from engine.importers import Contents

EXAMPLE_RULES = "example-rules.toml"

command = area("Set-up", on_log=True)


def within_reach(game: Game, typed: str) -> Path:
    """The file that was meant. Where the game's reach is limited, a bare name is one beside the save."""
    if game.reach is None:
        return Path(expanduser(typed))  # noqa: PTH111  (Path.expanduser raises if `~name` is nobody)
    path = (game.save.path.parent / typed).resolve()
    if not any(path.is_relative_to(folder.resolve()) for folder in game.reach):
        raise NotUnderstood("From a browser, only files in the campaign's folder or the data folder can be used.")
    return path


def candidates_in(game: Game, typed: str, encoding: str | None = None) -> "Contents":
    from engine import importers

    return importers.read(within_reach(game, typed), encoding)


@command(
    "import FILE [name=WORD] [ship=SHIP] [enemy] [update] [travels:sky|water] [encoding=WORD]",
    "Bring in ships, people, creatures, a region, an encounter, a calendar or rules. `update` updates people here",
    FILE=ArgType(lambda word, _: word),
    WORD=ArgType(lambda word, _: word),
)
def import_file(
    game: Game,
    file: str,
    name: str | None,
    ship: Ship | None,
    enemy: bool,
    update: bool,
    travels: str | None,
    encoding: str | None,
) -> Plan:
    from engine import importers
    from engine.importers.ship_builder import settle_sky

    result = importers.choose(candidates_in(game, file, encoding), name).load()
    if travels:
        settle_sky(result, travels == "sky")
    return plan_import(game, result, Path(file).name, ship=ship, enemy=enemy, update=update)


def example_text() -> str:
    return files("engine.data").joinpath(EXAMPLE_RULES).read_text(encoding="utf-8")


@command("rules example", "Bring in chain shot and grape, and leave a copy of their file to start your own rules from")
def example_rules(game: Game) -> Plan:
    from engine.importers import own_toml

    text = example_text()
    plan = plan_import(game, own_toml.contents(text, Path(EXAMPLE_RULES).stem)[0].load(), EXAMPLE_RULES)
    copy = data_folder() / EXAMPLE_RULES
    if not copy.exists():  # the DM may have made it their own
        catalogue.write_own(copy, text)
    start = f"change {printable(str(copy))}" if game.reach is None else "download the example, change it"
    return evolve(plan, told=[*plan.told, f"To write your own, {start} and import it."])


@command("keep SHIP CLASS", "Keep a ship as a class of your own, for any campaign", CLASS=ArgType(lambda word, _: word))
def keep(game: Game, ship: Ship, name: str) -> Plan:
    path = catalogue.keep_class(name, ship)
    where = f", in {printable(str(path))}" if game.reach is None else ""
    return Plan(told=[f"{ship.name} is kept as the class {path.stem}{where}.", not_undone(game)])
