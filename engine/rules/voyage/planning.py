"""Planning a voyage: its legs, their lengths, and the flight time that they need."""

import re
from itertools import groupby

from engine.commands.kinds import Context, Kind, number, words
from engine.commands.registry import area
from engine.data import catalogue
from engine.durations import DAY, HOUR, in_days
from engine.errors import NotUnderstood
from engine.model.plain import Plain, from_plain, to_plain
from engine.model.region import SURROUNDINGS, Region
from engine.model.ship import Ship
from engine.model.voyage import LONGEST_VOYAGE, ROUTES, Passage, Voyage
from engine.rules.bands import Bands
from engine.rules.roster import missing_at_night, on_duty
from engine.rules.scene import Scene
from engine.rules.voyage.delays import flight_outlook
from engine.words import capital, counted, listed, one_of, whole

command = area("Voyage")

TIER_BY_DAYS = Bands((41, "off-the-map"), (21, "remote"), (11, "far"), (7, "long"), (4, "medium"), otherwise="short")


def legs_for(days: int) -> int:
    return Bands((7, 3 + (days - 7) // 4), (4, 2), otherwise=1)[days]


def split(minutes: int, legs: int) -> list[int]:
    """Evenly, in whole days where there are enough, with what is over on the earlier legs."""
    unit = DAY if minutes >= legs * DAY and not minutes % DAY else HOUR
    each, over = divmod(minutes // unit, legs)
    return [(each + (index < over)) * unit for index in range(legs)]


def plan(days: int, hazardous: range, legs: int | None) -> list[Passage]:
    if legs:
        if legs > days:
            raise NotUnderstood(f"{counted(days, 'day')} cannot be split into {legs} legs.")
        return [Passage(length=length, hazardous=bool(hazardous)) for length in split(days * DAY, legs)]
    passages = []
    for risky, run in groupby(range(1, days + 1), hazardous.__contains__):
        length = len(list(run))
        lengths = split(length * DAY, length if risky else legs_for(length))
        passages += [Passage(length=each, hazardous=risky) for each in lengths]
    return passages


def replan(voyage: Voyage, minutes: int, legs: int) -> None:
    """Give the whole voyage a new length and number of legs. Those already closed stay as they were."""
    done, ahead = voyage.legs[: voyage.legs_done], voyage.ahead or voyage.legs[-1:]
    left, count = minutes - sum(leg.length for leg in done), max(legs - len(done), 1)
    if left < count * HOUR or legs < len(done):
        raise NotUnderstood(f"{counted(len(done), 'leg')} and {in_days(minutes - left)} are sailed already.")
    risky = [leg.hazardous for leg in ahead]
    risky += risky[-1:] * count
    voyage.legs = done + [Passage(length=each, hazardous=risky[n]) for n, each in enumerate(split(left, count))]
    if not voyage.strayed and not voyage.lost:
        voyage.planned, voyage.tier = [leg.length for leg in voyage.legs], TIER_BY_DAYS[voyage.days]


def describe_legs(legs: list[Passage]) -> str:
    runs = [(length, len(list(run))) for length, run in groupby(leg.length for leg in legs)]
    return listed(f"{counted(count, 'leg')} of {in_days(length)}" for length, count in runs)


def _read_days(text: str, _: Context) -> list[int]:
    if not (found := re.fullmatch(r"(\d+)(?:[-–](\d+))?", text)):
        raise NotUnderstood(f"“{text}” is not a run of days. Write it as 3-5.")
    return sorted(whole(day, 1, LONGEST_VOYAGE, "A day") for day in (found[1], found[2] or found[1]))


def _read_region(word: str, _: Context) -> Plain:
    return to_plain(catalogue.region(one_of(word, catalogue.region_names(), "region")))


REGION = Kind(_read_region, lambda _: catalogue.region_names(), lambda plain, _: from_plain(plain, Region))
DAYS = Kind(
    lambda text, _: whole(re.sub(r"(?i)(?<=\d) ?d(ays?)?$", "", text), 1, LONGEST_VOYAGE, "A voyage's days"),
    takes="span",
)


@command(
    "voyage DAYS [route=ROUTE] [legs=LEGS] [hazardous=DC] [hazard-days=RUN] [surroundings=SURROUNDINGS] "
    "[region=REGION] [charts] [familiar] [powered] [ship=SHIP] <here:SHIP>",
    "Plan a voyage. `charts` are good charts, `familiar` is sailed before, `powered` is on crystals alone",
    DAYS=DAYS,
    ROUTE=words("route", lambda: ROUTES),
    LEGS=number(1, LONGEST_VOYAGE, "The number of legs"),
    RUN=Kind(_read_days),
    SURROUNDINGS=words("surroundings", lambda: SURROUNDINGS),
    REGION=REGION,
)
def plan_voyage(
    scene: Scene,
    days: int,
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
    campaign, region = scene.campaign, region or Region()
    ship = ship or next((each for each in (here, *campaign.ships.values()) if not each.enemy and not each.lost), here)
    scene.forbid(not scene.rules.officers, "These rules have no voyages.")
    scene.forbid(ship.lost, f"{ship.name} is lost.")
    scene.forbid(campaign.voyage and (campaign.voyage.legs_done or campaign.voyage.leg), "A voyage is under way.")
    if run and run[1] > days:
        raise NotUnderstood(f"Day {run[1]} is past the end of the voyage.")
    first, last = run or (1, days if hazard_dc or region.hazardous else 0)
    passages = plan(days, range(first, last + 1), legs)
    voyage = campaign.voyage = Voyage(
        ship=ship.id,
        route=route or "charted",
        surroundings=surroundings or region.surroundings,
        charts=charts,
        familiar=familiar,
        powered=powered or (ship.sky and not ship.of_kind("sails")),
        tier=TIER_BY_DAYS[days],
        started=campaign.minutes,
        planned=[leg.length for leg in passages],
        legs=passages,
        region=region,
    )
    voyage.hazard_dc = hazard_dc or (region.hazardous and region.navigation_dc) or voyage.hazard_dc
    campaign.steps = {key: step for key, step in campaign.steps.items() if not step.listed}
    scene.announce(f"{ship.name} sets out on a voyage of {counted(days, 'day')}: {describe_legs(passages)}.", "voyage")
    tell_outlook(scene)
    warn_of_vacancies(scene, ship)


def tell_outlook(scene: Scene) -> None:
    if outlook := flight_outlook(scene.campaign, scene.voyage):
        scene.tell(f"{capital(outlook)}.", "deed" if outlook.endswith("h spare") else "warning")


def warn_of_vacancies(scene: Scene, ship: Ship) -> None:
    if not on_duty(scene.campaign, ship, "captain"):
        scene.tell(f"{ship.name} has no captain.", "warning")
    if missing := missing_at_night(scene.campaign, ship):
        scene.tell(f"With no night {listed(missing)}, she holds position overnight: 12 h more each leg.", "warning")
    for role in missing:
        scene.offer(f"Post the hands as night {role}", f"role hands {role} night")


@area("Voyage", lambda campaign: campaign.voyage)("region REGION", "She sails into another region", REGION=REGION)
def enter_region(scene: Scene, region: Region) -> None:
    voyage = scene.voyage
    voyage.region, voyage.surroundings = region, region.surroundings
    scene.tell(f"She is now in {region.name or 'another region'}.")
