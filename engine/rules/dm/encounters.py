"""Prepared encounters: their ships and foes wait off stage, with places and a note, until they are sprung."""

from collections.abc import Sequence
from string import digits

from attrs import evolve

from engine.commands.arguments import ArgType, Context
from engine.commands.names import ACTOR, several
from engine.commands.registry import area
from engine.data.encounters import StockedEncounter, stocked
from engine.dice import Dice
from engine.errors import NotUnderstood
from engine.model.campaign import Actor, Campaign
from engine.model.chart import POINT_NAMES
from engine.model.crew import LONGEST_NAME
from engine.model.encounter import PARTY, Briefing, RelativePlace
from engine.model.plain import Plain, from_plain, to_plain
from engine.model.region import find_row
from engine.model.ship import Ship
from engine.rules.chart.arguments import ALTITUDE, DISTANCE, POINT
from engine.rules.chart.formation import place_consorts
from engine.rules.chart.geometry import range_between, shifted, turned
from engine.rules.chart.places import carrier, flagship
from engine.rules.chart.placing import clear_water, flying, put, reference, tell_place, usual_altitude
from engine.rules.chart.wind import open_chart
from engine.rules.combat import opening, surprise
from engine.rules.core.groups import group_name, require_one_group, roll_call, they
from engine.rules.core.scene import Scene
from engine.rules.dm.adding_foes import add_group
from engine.rules.dm.setup import add_to_fleet, remove
from engine.rules.dm.stage import encounters, enter
from engine.words import first_free, folded, listed, one_of, quoted, whole, with_commas

command = area("The stage", encounters, prepares=True, secret=True)

UNNAMED = "Stranger"  # a ship that an encounter gives no name

ENCOUNTER = ArgType(
    lambda word, context: one_of(word, encounters(context.campaign), "encounter"),
    lambda context: map(quoted, encounters(context.campaign)),
)


def _waiting(campaign: Campaign, name: str) -> list[Actor]:
    if not (waiting := encounters(campaign).get(name)):
        raise NotUnderstood(f"There is no encounter “{name}”.")
    return waiting


def _briefing(campaign: Campaign, name: str) -> Briefing:
    """A foe who waited alone now keeps this name for the encounter, whatever they come to be called."""
    for who in _waiting(campaign, name):
        who.encounter, who.left_behind = name, False
    return campaign.briefings.setdefault(name, Briefing())


def describe(place: RelativePlace) -> str:
    heading = f"heading {POINT_NAMES[place.heading]}" if place.heading else ""
    height = f"{place.altitude:,} ft up" if place.altitude else ""
    return with_commas(f"{place.feet:,} ft {POINT_NAMES[place.point]}", height, heading)


@area("The stage", encounters, prepares=True)(
    "spring ENCOUNTER [ambush] [dc=DC]",
    "Bring a prepared encounter on stage, and start the fight. An `ambush` surprises, unless the lookout sees it",
    ENCOUNTER=ENCOUNTER,
    DC=surprise.AMBUSH_DC,
)
def spring(scene: Scene, name: str, ambush: bool = False, dc: int | None = None) -> None:
    campaign = scene.campaign
    if (ambush or dc) and (campaign.fight or not any(who.enemy for who in _waiting(campaign, name))):
        raise NotUnderstood("An ambush needs enemies, and a fight that has not begun.")
    waiting, briefing = _waiting(campaign, name), campaign.briefings.pop(name, Briefing())
    _number_strangers(campaign, waiting)
    earlier = opening.still_about(campaign)
    places = briefing.places if flagship(campaign) else {}  # each is measured from her
    placed = [who for who in waiting if who.id in places and carrier(campaign, who) is who]
    measured = {who.id: _put_in_place(campaign, who, places[who.id]) for who in placed}
    consorts = place_consorts(campaign) if placed and not campaign.chart.in_use else []
    enter(scene, waiting, lurking=True)
    if placed:
        open_chart(campaign)
    for who in {campaign.fellows(who)[0].id: who for who in placed}.values():  # once for a group
        tell_place(scene, who, measured[who.id])
    for consort in consorts:
        tell_place(scene, consort, "in company")
    if not campaign.fight and any(who.enemy for who in waiting):
        opening.open_fight(scene, [])
        stealth = surprise.stealth_dc(campaign, waiting)
        if ambush or dc:
            surprise.ambush(scene, dc or stealth)
        else:
            opening.call_for_initiative(scene)
            scene.offer(f"It is an ambush: the lookout against DC {stealth}", f"ambush {stealth}", pressing=True)
        if earlier:
            label = f"{they(campaign, earlier, 'has', 'have')} no part in this fight"
            scene.offer(label, f"offstage {' '.join(quoted(who.name) for who in earlier)}", pressing=True)
    if briefing.note:
        scene.tell_dm(briefing.note, "note")  # last, so that it stays in view


def _number_strangers(campaign: Campaign, coming: list[Actor]) -> None:
    """These take the first of the prepared strangers' names, since a first Stranger2 would tell of another."""
    prepared = [ship for ship in campaign.ships.values() if ship.encounter and ship.name.rstrip(digits) == UNNAMED]
    names = sorted((ship.name for ship in prepared), key=lambda name: (len(name), name))
    if any(ship not in coming for ship in prepared):
        for ship, name in zip(sorted(prepared, key=lambda ship: ship not in coming), names, strict=True):
            ship.name = name


def _put_in_place(campaign: Campaign, who: Actor, place: RelativePlace) -> str:
    """Further off, if another hull lies there. Returns where that is, in words."""
    ours, here = reference(campaign, None)
    at = evolve(shifted(here, place.point, place.feet), heading=place.heading or turned(place.point, 4))
    afloat = isinstance(who, Ship) and not flying(who)
    at = evolve(at, altitude=usual_altitude(who) if place.altitude is None or afloat else place.altitude)
    put(campaign, who, clear := clear_water(campaign, who, at, place.point))
    return f"{place.feet + range_between(at, clear):,} ft {POINT_NAMES[place.point]} of {ours.name}"


@command("encounter note ENCOUNTER [TEXT]", "A note that you are shown when it is sprung", ENCOUNTER=ENCOUNTER)
def note(scene: Scene, name: str, text: str | None) -> None:
    _briefing(scene.campaign, name).note = text or ""
    scene.tell_dm(f"For when {name} is sprung: {text}" if text else f"{name} has no note now.", "aside")


@command(
    "encounter place WHO FEET POINT [heading=POINT] [altitude=HEIGHT]",
    "Where someone off stage will appear, from wherever the party's ship is then",
    WHO=several(ACTOR),
    FEET=DISTANCE,
    POINT=POINT,
    HEIGHT=ALTITUDE,
)
def place(scene: Scene, placed: list[Actor], feet: int, point: str, heading: str | None, altitude: int | None) -> None:
    campaign, who = scene.campaign, placed[0]
    require_one_group(campaign, placed)
    if (ship := carrier(campaign, who)) is not who:
        raise NotUnderstood(f"{who.name} is aboard {ship.name}, and is wherever she is.")
    if not (name := next((name for name, waiting in encounters(campaign).items() if who in waiting), None)):
        raise NotUnderstood(f"{who.name} is in no prepared encounter.")
    if altitude and isinstance(who, Ship) and not flying(who):
        raise NotUnderstood(f"{who.name} is not in the air, so she has no altitude.")
    at = RelativePlace(feet, point, heading, altitude)
    _briefing(campaign, name).places |= dict.fromkeys((each.id for each in campaign.fellows(who)), at)
    scene.tell_dm(f"{group_name(campaign, who)} will appear {describe(at)}.", "aside")


@command("encounter rename ENCOUNTER NAME", "Give a prepared encounter another name", ENCOUNTER=ENCOUNTER)
def rename(scene: Scene, old: str, new: str) -> None:
    campaign = scene.campaign
    _require_unused(campaign, new, but=old)
    _briefing(campaign, old)
    for who in _waiting(campaign, old):
        who.encounter = new
    campaign.briefings[new] = campaign.briefings.pop(old)
    scene.tell_dm(f"The encounter {old} is now called {new}.", "aside")


@command("encounter discard ENCOUNTER", "Take a prepared encounter out of the campaign", ENCOUNTER=ENCOUNTER)
def discard(scene: Scene, name: str) -> None:
    remove(scene, _waiting(scene.campaign, name))


def _require_unused(campaign: Campaign, name: str, but: str = "") -> None:
    if any(folded(other) == folded(name) and other != but for other in encounters(campaign)):
        raise NotUnderstood(f"An encounter called {name} is prepared already.")


def _free_name(campaign: Campaign, name: str) -> str:
    return first_free(name, name[: LONGEST_NAME - 3], {folded(who.name) for who in campaign.actors})


def _assemble(scene: Scene, found: StockedEncounter, name: str) -> None:
    """Its ships and foes join the campaign off stage."""
    campaign, encounter, told = scene.campaign, found.encounter, len(scene.reports)
    briefing = campaign.briefings[name] = Briefing(encounter.note)
    decks, rolls = {PARTY: flagship(campaign)}, []

    def enrol(members: Sequence[Actor], place: RelativePlace | None) -> None:
        for who in members:
            who.encounter = name
            briefing.places |= {who.id: place} if place else {}

    for entry, block in zip(encounter.ships, found.blocks, strict=True):
        called = _free_name(campaign, entry.name or UNNAMED)
        ship = add_to_fleet(scene, called, to_plain(block), enemy=True, hidden=True)
        ship.hands = ship.hands if entry.hands is None else entry.hands
        decks.setdefault(entry.name or entry.kind, ship)
        enrol([ship], entry.place)
    for foes, creature in zip(encounter.foes, found.creatures, strict=True):
        if foes.aboard and not decks[foes.aboard]:
            raise NotUnderstood("Some foes are to be aboard the party's ship, and the party has none.")
        dice = Dice.read(foes.count)
        number = scene.cup.total(dice)
        rolls += [f"{creature.name}: {dice} comes to {number}."] if dice.groups else []
        called = _free_name(campaign, foes.name) if foes.name and number == 1 else foes.name
        enrol(add_group(scene, creature, number, called or None, decks.get(foes.aboard), hidden=True), foes.place)
    del scene.reports[told:]  # each would say how to spring itself alone
    for text in rolls:
        scene.tell_dm(text, "roll")


STOCKED = ArgType(lambda plain, _: plain, load=lambda plain, _: from_plain(plain, StockedEncounter))


@area("", prepares=True, secret=True)("prepared <STOCKED>", "The encounter that an import brought", STOCKED=STOCKED)
def prepared(scene: Scene, found: StockedEncounter) -> None:
    campaign, name = scene.campaign, found.encounter.name
    _require_unused(campaign, name)
    _assemble(scene, found, name)
    scene.tell_dm(f"{name} waits off stage: {listed(roll_call(campaign, _waiting(campaign, name)))}.", "aside")


def _read_row(word: str, context: Context) -> Plain:
    if not (voyage := context.campaign.voyage):
        raise NotUnderstood("There is no voyage, and so no region.")
    face = whole(word, 1, 20, "The d20")
    if not (row := find_row(voyage.region.encounters, face)) or not row.encounter:
        raise NotUnderstood(f"The region's table of encounters has no ships or foes for a {face}.")
    return to_plain(stocked(row.encounter))


@area("The stage", lambda campaign: campaign.voyage and campaign.voyage.region.encounters, prepares=True)(
    "encounter meet D20",
    "Spring the ships and foes that the region's table of encounters has for this roll",
    D20=evolve(STOCKED, read=_read_row),
)
def meet(scene: Scene, found: StockedEncounter) -> None:
    name = f"the meeting of entry {scene.origin}"
    _assemble(scene, found, name)
    spring(scene, name)


def forget_briefings(scene: Scene) -> None:
    """After every command: a note and places go when nobody is left waiting for them."""
    campaign = scene.campaign
    if campaign.briefings:
        waiting = encounters(campaign)
        campaign.briefings = {name: briefing for name, briefing in campaign.briefings.items() if name in waiting}
