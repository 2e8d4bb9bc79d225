"""Planning a voyage: its legs, their lengths, and the flight time that they need."""

import re
from itertools import accumulate, groupby
from math import ceil

from engine.commands.arguments import ArgType, Context, number, words
from engine.commands.registry import area
from engine.data import catalogue
from engine.data.encounters import check_encounters
from engine.data.tables import within
from engine.durations import DAY
from engine.errors import NotUnderstood
from engine.events.facts import VoyageBegan
from engine.model.campaign import Campaign
from engine.model.crew import LONGEST_NAME
from engine.model.plain import Plain, from_plain, to_plain
from engine.model.region import SURROUNDINGS, Region
from engine.model.ship import Ship
from engine.model.voyage import LONGEST_VOYAGE, ROUTES, PlannedLeg, Voyage
from engine.rules.core.roster import missing_at_night, on_duty, party_ships
from engine.rules.core.scene import Scene
from engine.rules.core.stage import bring_on
from engine.rules.ship.speed import miles_a_day
from engine.rules.voyage.delays import tell_outlook
from engine.rules.voyage.lengths import TIER_BY_DAYS, describe_legs, length_of, passages, split
from engine.rules.voyage.replanning import lay_out
from engine.words import between, counted, listed, one_of, quoted, visible, whole

command = area("Voyage")

MOST_MILES = 100_000


def plan(days: int, hazardous: range, legs: int | None) -> list[PlannedLeg]:
    if not legs:
        runs = groupby(range(1, days + 1), hazardous.__contains__)
        return [leg for risky, run in runs for leg in passages(len(list(run)) * DAY, risky)]
    if legs > days:
        raise NotUnderstood(f"{counted(days, 'day')} cannot be split into {legs} legs.")
    lengths = split(days * DAY, legs)
    return [
        PlannedLeg(length=length, hazardous=any(end - length < day * DAY <= end for day in hazardous))
        for length, end in zip(lengths, accumulate(lengths), strict=True)
    ]


def _hazard_dc(region: Region) -> int | None:
    return region.navigation_dc if region.hazardous else None


def _read_days(text: str, _: Context) -> list[int]:
    if not (found := re.fullmatch(r"(\d+)(?:[-–](\d+))?", text)):
        raise NotUnderstood(f"“{text}” is not a run of days. Write it as 3-5.")
    return sorted(whole(day, 1, LONGEST_VOYAGE, "A day") for day in (found[1], found[2] or found[1]))


def _read_region(word: str, _: Context) -> Plain:
    name = one_of(word, catalogue.region_names(), "region")
    region = catalogue.region(name)
    if name in catalogue.own_files("regions"):
        with within(f"{name}.toml"):
            check_encounters(region)
    return to_plain(region)


REGION = ArgType(_read_region, lambda _: catalogue.region_names(), lambda plain, _: from_plain(plain, Region))
DAYS = ArgType(
    lambda text, _: whole(re.sub(r"(?i)(?<=\d) ?d(ays?)?$", "", text), 1, LONGEST_VOYAGE, "A voyage's days"),
    takes="span",
)


def _read_length(text: str, context: Context) -> int | dict[str, int]:
    if miles := re.fullmatch(r"(?i)(.*\d) ?mi(les?)?", text):
        return {"miles": whole(miles[1], 1, MOST_MILES, "A voyage's miles")}
    return int(DAYS.read(text, context))


def _read_place(word: str, _: Context) -> str:
    if not visible(word) or len(word) > LONGEST_NAME:
        raise NotUnderstood(f"The name of a place must have 1 to {LONGEST_NAME} characters.")
    return word.strip()


def _ship_to_sail(campaign: Campaign, here: Ship) -> Ship:
    ours = [ship for ship in (here, *campaign.ships.values()) if not (ship.enemy or ship.lost)]
    if not ours:
        raise NotUnderstood("The party has no ship.", "Add one", "ship add NAME CLASS")
    return min(ours, key=lambda ship: (ship.unseen, ship.offstage))


def _days_for(scene: Scene, ship: Ship, miles: int, *, powered: bool) -> int:
    if not (pace := miles_a_day(scene.campaign, ship, powered=powered)):
        raise NotUnderstood(f"{ship.name} has nothing to move her, and so no pace. Give the voyage in days.")
    days = ceil(miles / pace)
    working = f"{miles:,} miles at {pace:,} a day is {counted(days, 'day')}"
    if days > LONGEST_VOYAGE:
        raise NotUnderstood(f"{working}, and a voyage can last at most {LONGEST_VOYAGE}.")
    scene.tell_all(f"{working}.", "aside")
    return days


@command(
    "voyage DAYS [from=PLACE] [to=PLACE] [route=ROUTE] [legs=LEGS] [hazardous=DC] [hazard-days=RUN] "
    "[surroundings=SURROUNDINGS] [region=REGION] [charts] [familiar] [powered] [ship=SHIP] <here:SHIP>",
    "Plan a voyage, of days or `300mi`. `charts` are good charts, `familiar` is sailed before, `powered` is on "
    "crystals alone",
    DAYS=ArgType(_read_length, takes="span"),
    PLACE=ArgType(_read_place),
    ROUTE=words("route", lambda: ROUTES),
    LEGS=number(1, LONGEST_VOYAGE, "The number of legs"),
    RUN=ArgType(_read_days),
    SURROUNDINGS=words("surroundings", lambda: SURROUNDINGS),
    REGION=REGION,
)
def plan_voyage(
    scene: Scene,
    length: int | dict[str, int],
    origin: str | None,
    destination: str | None,
    route: str | None,
    legs: int | None,
    hazard_dc: int | None,
    run: list[int] | None,
    surroundings: str | None,
    region: Region | None,
    charts: bool,
    familiar: bool,
    powered: bool,
    ship: Ship | None,
    here: Ship,
) -> None:
    scene.move_on()
    campaign, region = scene.campaign, region or Region()
    ship = ship or _ship_to_sail(campaign, here)
    if ship.enemy:
        raise NotUnderstood(f"{ship.name} is an enemy, and a voyage is the party's.")
    scene.forbid(not scene.rules.officers, "These rules have no voyages.")
    scene.object_if_lost(ship)
    scene.forbid(campaign.voyage and (campaign.voyage.legs_done or campaign.voyage.leg), "A voyage is under way.")
    powered = powered or (ship.sky and not ship.of_kind("sails"))
    days = length if isinstance(length, int) else _days_for(scene, ship, length["miles"], powered=powered)
    if run and run[1] > days:
        raise NotUnderstood(f"Day {run[1]} is past the end of the voyage.")
    hazardous = range(0)
    if run:
        hazardous = range(run[0], run[1] + 1)
    elif hazard_dc or region.hazardous:
        hazardous = range(1, days + 1)
    course = plan(days, hazardous, legs)
    voyage = campaign.voyage = Voyage(
        ship=ship.id,
        origin=origin or campaign.berth,
        destination=destination or "",
        route=route or "charted",
        surroundings=surroundings or region.surroundings,
        charts=charts,
        familiar=familiar,
        powered=powered,
        tier=TIER_BY_DAYS[days],
        started=campaign.minutes,
        planned=[leg.length for leg in course],
        legs=course,
        region=region,
    )
    voyage.hazard_dc = hazard_dc or _hazard_dc(region) or voyage.hazard_dc
    campaign.steps = {key: step for key, step in campaign.steps.items() if not step.listed}
    bring_on(scene, ship)
    way = between(voyage.origin, voyage.destination)
    sets_out = f"{ship.name} sets out on a voyage of {counted(days, 'day')}{way}: {describe_legs(course)}."
    scene.tell_all(sets_out, "voyage", VoyageBegan(ship.name, days, voyage.origin, voyage.destination))
    if company := [other for other in party_ships(campaign) if other is not ship and not other.unseen]:
        scene.tell_all(f"{listed(other.name for other in company)} {'sail' if company[1:] else 'sails'} in company.")
    for other in company:
        scene.offer(f"Leave {other.name} in port", f"offstage {quoted(other.name)}")
    tell_outlook(scene)
    warn_of_vacancies(scene, ship)


def warn_of_vacancies(scene: Scene, ship: Ship) -> None:
    if not on_duty(scene.campaign, ship, "captain"):
        scene.tell_dm(f"{ship.name} has no captain.", "warning")
    if missing := missing_at_night(scene.campaign, ship):
        scene.tell_dm(f"With no night {listed(missing)}, she holds position overnight: 12 h more each leg.", "warning")
    for role in missing:
        scene.offer(f"Post the hands as night {role}", f"role hands {role} night ship={quoted(ship.name)}")


@area("Voyage", lambda campaign: campaign.voyage)(
    "region REGION", "She sails into another region", "another region", REGION=REGION
)
def enter_region(scene: Scene, region: Region) -> None:
    voyage = scene.voyage
    begun = voyage.legs_begun
    if voyage.legs[begun:] and region.hazardous != voyage.region.hazardous:
        lay_out(voyage, voyage.legs[:begun] + passages(length_of(voyage.legs[begun:]), region.hazardous))
    voyage.region, voyage.surroundings = region, region.surroundings
    voyage.hazard_dc = _hazard_dc(region) or voyage.hazard_dc
    scene.tell_dm(f"She is now in {region.name or 'another region'}. Still to sail: {describe_legs(voyage.ahead)}.")
    offer_to_announce(scene)


def offer_to_announce(scene: Scene) -> None:
    voyage = scene.campaign.voyage
    if voyage and voyage.planned != [leg.length for leg in voyage.legs]:
        scene.offer("Tell the crew the new plan", "announce")


@area("Voyage", lambda campaign: campaign.voyage)(
    "announce",
    "Tell the crew the voyage's true length. Until then, the players see it as it was planned",
    "tell the new plan",
)
def announce(scene: Scene) -> None:
    voyage = scene.voyage
    if voyage.planned == (legs := [leg.length for leg in voyage.legs]):
        raise NotUnderstood("The crew knows the voyage as it stands.")
    voyage.planned = legs
    scene.tell_all(f"The voyage will take {counted(voyage.days, 'day')}. Still to sail: {describe_legs(voyage.ahead)}.")
