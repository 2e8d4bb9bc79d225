"""Setting up a campaign: its ships, its people, and the rules that it is played by."""

from itertools import chain, count
from typing import Any

from attrs import evolve, fields

from engine.commands.arguments import ArgType, Context, number, words
from engine.commands.registry import area
from engine.data import catalogue
from engine.errors import NotUnderstood
from engine.model.campaign import LONGEST_TITLE, MOST_PEOPLE, MOST_SHIPS, Actor, Campaign
from engine.model.crew import ABILITIES, ROLLS, Person, Sheet
from engine.model.house_rules import PRESETS, TITLES, HouseRules
from engine.model.plain import Plain, from_plain, to_plain
from engine.model.ship import Ship
from engine.rules.chart.places import where
from engine.rules.chart.placing import clear_water, put
from engine.rules.combat import opening, turns
from engine.rules.core.groups import they
from engine.rules.core.roster import party_ships
from engine.rules.core.scene import Scene
from engine.rules.core.stage import introduced
from engine.rules.crew.drowning import floundering
from engine.rules.crew.modifiers import MODIFIER_NAMES, give_modifier
from engine.rules.crew.shifts import dismiss, sign_on, transfer
from engine.rules.ship.overboard import Swimmers, home_of
from engine.rules.voyage.rescue import haul_aboard
from engine.words import counted, first_free, folded, pick, visible

command = area("Set-up", prepares=True)


def unused_name(campaign: Campaign, name: str, but: Actor | None = None) -> str:
    if any(folded(actor.name) == folded(name) and actor is not but for actor in campaign.actors):
        raise NotUnderstood(f"The name {name} is already in use.")
    return name


def new_id(scene: Scene, letter: str) -> str:
    """Made from the entry and not the name, so that later entries survive a change of name."""
    stem = f"{letter}{scene.origin}"
    ids = chain([stem], (f"{stem}-{number}" for number in count(1)))
    return next(id for id in ids if not scene.campaign.has(id))


def introduce(scene: Scene, who: Actor, *, hidden: bool) -> None:
    """An enemy is unseen until a fight brings them on; whoever is `hidden` waits off stage as well."""
    group = scene.campaign.fellows(who)
    deck = scene.campaign.ship_of(who)
    for each in group:
        each.offstage, each.unseen = hidden, hidden or who.enemy or bool(deck and deck.unseen)
    opening.arrive(scene, who)
    if who.unseen and (isinstance(who, Ship) or not who.ship):
        waits = f"{introduced(who)} waits" if isinstance(who, Ship) else they(scene.campaign, group, "waits", "wait")
        until = "sprung or brought on" if hidden else "a fight begins"
        scene.tell_dm(f"{waits} {'off stage' if hidden else 'unseen'}, until {until}.", "aside")


def add_to_fleet(
    scene: Scene, name: str, block: Plain, *, enemy: bool, hidden: bool = False, hands: int | None = None
) -> Ship:
    campaign = scene.campaign
    if len(campaign.ships) >= MOST_SHIPS:
        raise NotUnderstood(f"A campaign holds at most {MOST_SHIPS} ships. Remove one first.")
    ship = from_plain(block | {"id": new_id(scene, "s"), "name": unused_name(campaign, name), "enemy": enemy}, Ship)
    ship.hands, ship.flight = ship.crew if hands is None else hands, ship.flight_max
    ship.status = "airborne" if ship.sky else "afloat"
    campaign.ships[ship.id] = ship
    if not (enemy or hidden):
        scene.tell_all(f"{introduced(ship)} joins the campaign with {counted(ship.hands, 'hand')}.")
        for person in campaign.people.values():
            if not (person.enemy or person.ship) and campaign.seen(person):
                sign_on(campaign, person, ship)
    introduce(scene, ship, hidden=hidden)
    return ship


def new_person(scene: Scene, sheet: Sheet, ship: Ship | None, *, enemy: bool) -> Person:
    campaign = scene.campaign
    home = ship.id if ship else ""
    if len(campaign.people) >= MOST_PEOPLE:
        raise NotUnderstood(f"A campaign holds at most {MOST_PEOPLE} people. Remove one first.")
    unused_name(campaign, sheet.name)
    person = from_plain(
        to_plain(sheet) | {"id": new_id(scene, "p"), "ship": home, "aboard": home, "enemy": enemy}, Person
    )
    campaign.people[person.id] = person
    return person


def enlist(scene: Scene, sheet: Sheet, ship: Ship | None, *, enemy: bool) -> Person:
    person = new_person(scene, sheet, ship, enemy=enemy)
    if ship:
        scene.tell_veiled(ship if ship.unseen else person, f"{person.name} joins the crew of {ship.name}.")
    elif not enemy:
        scene.tell_all(f"{person.name} appears.")
    introduce(scene, person, hidden=False)
    return person


def _read_class(word: str, _: Context) -> Plain:
    return to_plain(catalogue.ship_class(catalogue.class_name(word)))


@command(
    "ship add NAME CLASS [enemy] [hidden]",
    "Add a ship of a class. A `hidden` one waits off stage",
    CLASS=ArgType(_read_class, lambda _: catalogue.class_names()),
)
def add_ship(scene: Scene, name: str, block: Plain, enemy: bool, hidden: bool) -> None:
    add_to_fleet(scene, name, block, enemy=enemy, hidden=hidden)


@area("In the water", lambda campaign: not party_ships(campaign) and any(each.overboard for each in campaign.actors))(
    "longboat", "The party's survivors get into a boat, which is their ship from then on", "take to the boats"
)
def longboat(scene: Scene) -> None:
    campaign = scene.campaign
    if not (swimmers := Swimmers.of_side(campaign, enemy=False)).heads:
        raise NotUnderstood("None of the party is in the water.")
    name = first_free("Longboat", "Longboat", {folded(each.name) for each in campaign.actors})
    spot = next(filter(None, (where(campaign, each) for each in swimmers.actors(campaign))), None)
    boat = add_to_fleet(scene, name, to_plain(catalogue.ship_class("rowboat")), enemy=False, hands=0)
    if spot:
        put(campaign, boat, clear_water(campaign, boat, evolve(spot, altitude=0), spot.heading))
    haul_aboard(scene, boat, swimmers)
    if crew := next((each.ship for each in swimmers.people if each.ship and campaign.ships[each.ship].lost), ""):
        transfer(scene, boat, campaign.ships[crew])
        scene.drop_offers("transfer")


Modifiers = list[tuple[str, str]]  # each roll or ability, and what was typed for it

SHEET = {
    "ROLL": ArgType(lambda word, _: pick(word, MODIFIER_NAMES, "roll"), lambda _: (*ROLLS, *ABILITIES)),
    "MODIFIER": ArgType(lambda word, _: word),
    "HP": number(1, 100_000, "Hit points"),
    "AC": number(0, 40, "Armor Class"),
}


def typed_sheet(name: str, pc: bool, hp: int | None, ac: int | None, modifiers: Modifiers) -> Sheet:
    sheet = Sheet(name=name, pc=pc, hp=hp, max=hp, ac=ac)
    for roll, text in modifiers:
        give_modifier(sheet, roll, text)
    return sheet


@command(
    "crew add NAME [ship=SHIP] [pc] [hp=HP] [ac=AC] [ROLL=MODIFIER…] <here:SHIP>",
    "Add a named person. All but the name is optional",
    **SHEET,
)
def add_person(
    scene: Scene,
    name: str,
    ship: Ship | None,
    pc: bool,
    hp: int | None,
    ac: int | None,
    modifiers: Modifiers,
    here: Ship,
) -> None:
    # A player who turns up during the enemy's turn does not join the enemy.
    ship = ship or next((each for each in (here, *scene.campaign.ships.values()) if not (pc and each.enemy)), here)
    enlist(scene, typed_sheet(name, pc, hp, ac, modifiers), ship, enemy=ship.enemy and not pc)


@command("rename WHO NAME", "Give a ship or a person another name")
def rename(scene: Scene, who: Actor, name: str) -> None:
    scene.tell_veiled(who, f"{who.name} is now called {name}.")
    who.name = unused_name(scene.campaign, name, but=who)


@area("Set-up", prepares=True, removes=True)("remove WHO…", "Take ships or people out of the campaign")
def remove(scene: Scene, leaving: list[Actor]) -> None:
    campaign = scene.campaign
    ids = {who.id for who in leaving}
    theirs = {who.id for who in leaving if who.enemy}  # a foe aboard one of these goes with her
    enemies = [person for person in campaign.people.values() if person.enemy]
    crews = [person for person in enemies if person.ship in ids or (not person.ship and person.aboard in theirs)]
    crews += [person for person in enemies if floundering(campaign, person) and home_of(campaign, person) in theirs]
    captives = [person for person in campaign.people.values() if person.aboard in theirs and not campaign.seen(person)]
    leaving = list({who.id: who for who in (*leaving, *crews, *captives)}.values())
    for who in leaving:
        sailing = campaign.voyage is not None and campaign.voyage.ship == who.id
        scene.forbid(sailing, f"{who.name} is on a voyage, which would end.")
        scene.tell_veiled(who, f"{who.name} leaves the campaign.")
        if sailing:
            campaign.voyage = None
    turns.withdraw(scene, *leaving)
    dismiss(campaign, leaving)


def the_dead(campaign: Campaign) -> list[Actor]:
    wrecks = [ship for ship in campaign.ships.values() if ship.enemy and ship.lost]
    return [*wrecks, *(person for person in campaign.people.values() if person.enemy and person.dead)]


@area("Set-up", the_dead, prepares=True)(
    "bury", "Take every dead foe and lost enemy ship out of the campaign", "remove the dead"
)
def bury(scene: Scene) -> None:
    if not (dead := the_dead(scene.campaign)):
        raise NotUnderstood("No foe is dead, and no enemy ship is lost.")
    remove(scene, dead)


@command("rules PRESET", "Play both sets of house rules, or one alone", PRESET=words("preset", lambda: PRESETS))
def choose_rules(scene: Scene, preset: str) -> None:
    """A preset sets only the switches on which presets differ; the DM's other settings stay."""
    defaults: dict[str, Any] = {field.name: field.default for field in fields(HouseRules)}
    switches = {name: defaults[name] for each in PRESETS.values() for name in each} | PRESETS[preset]
    scene.campaign.rules = evolve(scene.rules, preset=preset, **switches)
    scene.tell_all(f"From now on, the rules are {TITLES[preset]}.", "ruling")


def _read_title(text: str, _: Context) -> str:
    if not visible(text) or len(text) > LONGEST_TITLE:
        raise NotUnderstood(f"A campaign's name must have 1 to {LONGEST_TITLE} characters.")
    return text.strip()


@command(
    "campaign NAME", "Give the campaign a name, which the players see too", NAME=ArgType(_read_title, takes="rest")
)
def name_campaign(scene: Scene, name: str) -> None:
    scene.campaign.name = name
    scene.tell_dm(f"The campaign is now called “{name}”.", "aside")
