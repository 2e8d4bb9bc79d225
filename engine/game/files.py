"""Commands that read or write the DM's own files."""

from importlib.resources import files
from itertools import chain, count
from os.path import expanduser
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import evolve

from engine.commands.arguments import ArgType
from engine.commands.registry import Command, area
from engine.data import bestiary, catalogue
from engine.data.tables import within
from engine.errors import NotUnderstood
from engine.folders import data_folder
from engine.game.game import Game, Plan
from engine.model.crew import LONGEST_NAME
from engine.model.own_rules import OwnRules
from engine.model.plain import to_plain
from engine.model.ship import Ship
from engine.rules.dm.own_rules import in_a_sentence, merged
from engine.words import folded, listed, printable

if TYPE_CHECKING:
    from engine.importers import Contents, Imported

MOST_NAMED = 12
EXAMPLE_RULES = "example-rules.toml"
NOT_UNDONE = "That is a file, and no part of the log: undo does not take it back. To be rid of it, delete the file."

command = area("Set-up", on_log=True)


def within_reach(game: Game, typed: str) -> Path:
    """The file that was meant. Where the game's reach is limited, a bare name is one beside the save."""
    if game.reach is None:
        return Path(expanduser(typed))  # noqa: PTH111  (Path.expanduser raises if `~name` is nobody)
    path = (game.save.path.parent / typed).resolve()
    if not any(path.is_relative_to(folder.resolve()) for folder in game.reach):
        raise NotUnderstood("From a browser, only files in the campaign's folder or the data folder can be used.")
    return path


def candidates_in(game: Game, typed: str) -> "Contents":
    from engine import importers

    return importers.read(within_reach(game, typed))


def _free_name(name: str, taken: set[str]) -> str:
    numbered = (f"{name[: LONGEST_NAME - 4]} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if folded(each) not in taken)


def _keep(result: "Imported") -> list[str]:
    """Regions and creatures are for any campaign, so they are kept as files."""
    notes = [f"Kept as the region {catalogue.keep_region(region).stem}." for region in result.regions]
    keys = [bestiary.keep_creature(each.creature, each.notes) for each in result.creatures]
    if keys[1:]:
        shown = listed(keys if len(keys) <= MOST_NAMED else [*keys[:MOST_NAMED], "more"])
        folder = printable(str(data_folder() / bestiary.FOLDER))
        return [
            f"Your bestiary has these {len(keys):,} creatures, to add as foes: {shown}.",
            f"They are files in {folder}, which undo does not take back.",
        ]
    notes += [f"Kept in your bestiary as {key}, to add as a foe." for key in keys]
    return [*notes, NOT_UNDONE] if notes else []


def _plan_rules(game: Game, result: "Imported", source: str) -> Plan:
    from engine.importers.rules_toml import check_weapons

    with within(source):
        check_weapons(result.rules, game.campaign)
    if OwnRules.of(merged(game.campaign, result.rules)) == game.campaign.own_rules:
        return Plan(told=["The campaign already has these rules, just as they are."])
    args = {"rules": to_plain(OwnRules.of(result.rules))}
    plan = game.plan(Command("own-rules", args, line=printable(f"import {source}")))
    assert plan.leads_to
    as_read = [in_a_sentence(plan.leads_to.campaign, rule) for rule in result.rules]  # too long for the log
    return evolve(plan, told=[*plan.told, *as_read, *result.derived])


def plan_import(
    game: Game, result: "Imported", source: str, *, ship: Ship | None = None, enemy: bool = False, update: bool = False
) -> Plan:
    """One entry that holds all that was read, so that the save never needs the file again."""
    from engine.importers.updates import updates_for

    if result.rules:
        return _plan_rules(game, result, source)
    if result.encounter:
        return game.plan(
            Command("prepared", {"stocked": to_plain(result.encounter)}, line=printable(f"import {source}"))
        )
    campaign = game.campaign
    taken = {folded(actor.name) for actor in campaign.actors}
    notes = [
        *result.read,
        *(f"Derived: {each}" for each in result.derived),
        *(f"Not used: {each}" for each in result.unused),
    ]
    ships = []
    for name, block in result.ships:
        free = _free_name(name, taken)
        if free != name:
            notes.append(f"The name {name} is in use, so she is called {free}.")
        ships.append([free, to_plain(block)])
    aboard = ship or next((each for each in campaign.ships.values() if each.enemy == enemy and not each.lost), None)
    known = [person.sheet.name for person in result.people if folded(person.sheet.name) in taken]
    people = [to_plain(person) for person in result.people if person.sheet.name not in known]
    if len(result.creatures) == 1:
        stat_block = {"creature": to_plain(result.creatures[0].creature)}
        people = [each | stat_block for each in people]
        if enemy and not result.people:
            people, aboard = [stat_block], ship
    elif result.creatures and enemy:
        notes.append("None joins the campaign, since there are several. Add those that you want as foes.")
    updates = [] if enemy else updates_for(campaign, result)
    offers = [] if update else [f"The file has changes for {each.person.name}: {each.differences}." for each in updates]
    offers += ["To take them, import it again with “update”."] if offers else []
    if update:
        people += [{"updates": each.person.id, "figures": each.figures, "told": each.differences} for each in updates]
        known = [name for name in known if all(folded(name) != folded(each.person.name) for each in updates)]
    if known and not ships and not people:
        raise NotUnderstood(" ".join([f"Nothing was imported: the campaign already has {listed(known)}.", *offers]))
    notes += [f"Not used: {name} is in the campaign already, and is left as they are." for name in known]
    notes += offers + _keep(result)
    if not ships and not people:
        return Plan(told=notes)
    args = {"ships": ships, "people": people, "aboard": aboard.id if aboard else None, "enemy": enemy, "notes": notes}
    return game.plan(Command("imported", args, line=printable(f"import {source}")))


@command(
    "import FILE [name=WORD] [ship=SHIP] [enemy] [update] [travels:sky|water]",
    "Bring in ships, people, creatures, a region, an encounter or rules. `update` takes the new figures of people here",
    FILE=ArgType(lambda word, _: word),
    WORD=ArgType(lambda word, _: word),
)
def import_file(
    game: Game, file: str, name: str | None, ship: Ship | None, enemy: bool, update: bool, travels: str | None
) -> Plan:
    from engine import importers

    result = importers.choose(candidates_in(game, file), name).load()
    if travels:
        for _, block in result.ships:
            block.sky = travels == "sky"
            result.read.append(f"As you said, she is a {'skyship' if block.sky else 'water ship'}.")
    return plan_import(game, result, Path(file).name, ship=ship, enemy=enemy, update=update)


@command("rules example", "Bring in chain shot and grape, and leave a copy of their file to start your own rules from")
def example_rules(game: Game) -> Plan:
    from engine.importers import own_toml

    text = files("engine.data").joinpath(EXAMPLE_RULES).read_text(encoding="utf-8")
    plan = plan_import(game, own_toml.contents(text, Path(EXAMPLE_RULES).stem)[0].load(), EXAMPLE_RULES)
    copy = data_folder() / EXAMPLE_RULES
    if not copy.exists():  # the DM may have made it their own
        catalogue.write_own(copy, text)
    return evolve(plan, told=[*plan.told, f"To write your own, change {printable(str(copy))} and import it."])


@command("keep SHIP CLASS", "Keep a ship as a class of your own, for any campaign", CLASS=ArgType(lambda word, _: word))
def keep(game: Game, ship: Ship, name: str) -> Plan:
    path = catalogue.keep_class(name, ship)
    return Plan(told=[f"{ship.name} is kept as the class {path.stem}, in {printable(str(path))}.", NOT_UNDONE])
