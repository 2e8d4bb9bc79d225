"""From what a file gave to one entry that holds it all, so that the save never needs the file again."""

from typing import TYPE_CHECKING, Any

from attrs import evolve

from engine.commands.registry import Command
from engine.data import bestiary, catalogue
from engine.data.tables import within
from engine.errors import NotUnderstood
from engine.folders import data_folder
from engine.game.game import Game, Plan
from engine.model.campaign import Campaign
from engine.model.crew import LONGEST_NAME
from engine.model.own_rules import OwnRules
from engine.model.plain import Plain, to_plain
from engine.model.ship import Ship
from engine.rules.dm.own_rules import in_a_sentence, merged
from engine.words import first_free, folded, listed, printable

if TYPE_CHECKING:
    from engine.importers import Imported, ImportedPerson

MOST_NAMED = 12


def not_undone(game: Game) -> str:
    """Someone at a browser has no files to go to."""
    if game.reach is not None:
        return "It is there for every campaign, and undo does not take it back."
    return "That is a file, and no part of the log: undo does not take it back. To be rid of it, delete the file."


def plan_import(
    game: Game, result: "Imported", source: str, *, ship: Ship | None = None, enemy: bool = False, update: bool = False
) -> Plan:
    line = printable(f"import {source}")
    if result.rules:
        return _plan_rules(game, result, source, line)
    if result.encounter:
        plan = game.plan(Command("prepared", {"stocked": to_plain(result.encounter)}, line=line))
        return evolve(plan, told=[*plan.told, *result.remarks])
    campaign = game.campaign
    taken = {folded(actor.name) for actor in campaign.actors}
    known = [person for person in result.people if folded(person.sheet.name) in taken]
    # Of someone who is here already the report tells what changes, and not what the file says.
    as_filed = tuple(f"{person.sheet.name}:" for person in known)
    notes = [*(line for line in result.read if not line.startswith(as_filed)), *result.remarks]
    ships = _ships(result, taken, notes)
    people = [to_plain(person) for person in result.people if folded(person.sheet.name) not in taken]
    aboard = ship or next((each for each in campaign.ships.values() if each.enemy == enemy and not each.lost), None)
    if len(result.creatures) == 1:
        stat_block = {"creature": to_plain(result.creatures[0].creature)}
        people = [each | stat_block for each in people]
        if enemy and not result.people:
            people, aboard = [stat_block], ship
    elif result.creatures and enemy:
        notes.append("None joins the campaign, since there are several. Add those that you want as foes.")
    updates, offers = ([], []) if enemy else _updates(campaign, result, take=update)
    people += updates
    updated = {folded(campaign.people[each["updates"]].name) for each in updates}
    left = [person.sheet.name for person in known if folded(person.sheet.name) not in updated]
    offers += _not_taken(campaign, known)
    if left and not ships and not people:
        raise NotUnderstood(" ".join([f"Nothing was imported: the campaign already has {listed(left)}.", *offers]))
    notes += [f"Not used: {name} is in the campaign already, and is left as they are." for name in left]
    notes += offers + _keep(game, result)
    if not ships and not people:
        return Plan(told=notes)
    args = {"ships": ships, "people": people, "aboard": aboard.id if aboard else None, "enemy": enemy, "notes": notes}
    return game.plan(Command("imported", args, line=line))


def _plan_rules(game: Game, result: "Imported", source: str, line: str) -> Plan:
    from engine.importers.rules_toml import check_weapons

    with within(source):
        check_weapons(result.rules, game.campaign)
    if OwnRules.of(merged(game.campaign, result.rules)) == game.campaign.own_rules:
        return Plan(told=["The campaign already has these rules, just as they are."])
    plan = game.plan(Command("own-rules", {"rules": to_plain(OwnRules.of(result.rules))}, line=line))
    assert plan.leads_to
    as_read = [in_a_sentence(plan.leads_to.campaign, rule) for rule in result.rules]  # too long for the log
    return evolve(plan, told=[*plan.told, *as_read, *result.derived])


def _ships(result: "Imported", taken: set[str], notes: list[str]) -> list[list[Any]]:
    """Each one's name and figures. A change of name is added to the `notes`."""
    ships = []
    for name, block in result.ships:
        if (free := first_free(name, f"{name[: LONGEST_NAME - 4]} ", taken)) != name:
            notes.append(f"The name {name} is in use, so she is called {free}.")
        ships.append([free, to_plain(block)])
    return ships


def _updates(campaign: Campaign, result: "Imported", *, take: bool) -> tuple[list[Plain], list[str]]:
    """The new figures of people who are here already; or, unless they are to be taken, word of them."""
    from engine.importers.updates import updates_for

    updates = updates_for(campaign, result)
    if take or not updates:
        return [{"updates": each.person.id, "figures": each.figures} for each in updates], []
    changes = [f"The file has changes for {each.person.name}: {each.differences}." for each in updates]
    return [], [*changes, "To take them, import it again with “update”."]


def _not_taken(campaign: Campaign, known: "list[ImportedPerson]") -> list[str]:
    from engine.importers.updates import not_taken

    here = {folded(person.name): person for person in campaign.people.values()}
    return [
        f"Not used: where the file differs, {person.name} keeps {kept}."
        for recruit in known
        if (person := here.get(folded(recruit.sheet.name))) and (kept := not_taken(campaign, person, recruit))
    ]


def _keep(game: Game, result: "Imported") -> list[str]:
    """Regions, calendars and creatures are for any campaign, so they are kept as files."""
    notes = [f"Kept as the region {catalogue.keep_region(region).stem}." for region in result.regions]
    for name, calendar in result.calendars.items():
        notes.append(f"Kept as the calendar {catalogue.keep_calendar(name, calendar)}, to choose when you name today.")
    keys = [bestiary.keep_creature(each.creature, each.notes) for each in result.creatures]
    if keys[1:]:
        shown = listed(keys if len(keys) <= MOST_NAMED else [*keys[:MOST_NAMED], "more"])
        folder = printable(str(data_folder() / bestiary.FOLDER))
        kept = f"files in {folder}" if game.reach is None else "there for every campaign"
        return [
            f"Your bestiary has these {len(keys):,} creatures, to add as foes: {shown}.",
            f"They are {kept}, and undo does not take them back.",
        ]
    notes += [f"Kept in your bestiary as {key}, to add as a foe." for key in keys]
    return [*notes, not_undone(game)] if notes else []
