"""One wind for the chart, from which each ship on it has her own."""

from engine.commands.registry import area
from engine.model.campaign import Campaign
from engine.model.chart import POINT_NAMES, POINTS, Chart
from engine.model.ship import Mast, Ship
from engine.rules.chart.arguments import POINT
from engine.rules.chart.geometry import eighths_between
from engine.rules.chart.places import beaten
from engine.rules.core.scene import Scene
from engine.rules.core.steps import close
from engine.rules.ship.speed import WIND_WORDS, minds_the_wind, speed

command = area("The chart", prepares=True)

BY_EIGHTHS_OFF_THE_BOW = ("ahead", "unfavourable", "unfavourable", "favourable", "favourable")


def wind_on(chart: Chart, ship: Ship, heading: str) -> str:
    if chart.wind in POINTS:
        return BY_EIGHTHS_OFF_THE_BOW[eighths_between(heading, chart.wind)]
    return chart.wind or ship.wind


def set_wind(ship: Ship, wind: str) -> None:
    if wind != ship.wind:
        lose_trim(ship)
    ship.wind = wind


def feels_the_wind(campaign: Campaign, ship: Ship) -> bool:
    """While the chart is only prepared, it must not change the speed of a ship that the players can see."""
    return ship.id in campaign.chart.at and (campaign.chart.in_use or not campaign.in_sight(ship))


def open_chart(campaign: Campaign) -> None:
    """From now on it binds all who are on it."""
    chart = campaign.chart
    spared = [ship for ship in campaign.ships.values() if ship.id in chart.at and not feels_the_wind(campaign, ship)]
    chart.in_use = True
    for ship in spared:
        set_wind(ship, wind_on(chart, ship, chart.at[ship.id].heading))


def lose_trim(ship: Ship) -> None:
    for mast in ship.every(Mast):
        mast.readjusted = False


def blow(scene: Scene, wind: str) -> None:
    """`wind` is a point, calm, or roll."""
    campaign, chart = scene.campaign, scene.campaign.chart
    if wind == "roll":  # calm as often as one ship's wind is
        wind = "calm" if scene.cup.die(6) == 1 else POINTS[scene.cup.die(8) - 1]
    shifts, chart.wind = chart.wind not in ("", wind), wind
    scene.tell_all("The wind drops to a calm." if wind == "calm" else f"The wind is from the {POINT_NAMES[wind]}.")
    for ship in (ship for ship in campaign.ships.values() if feels_the_wind(campaign, ship)):
        if shifts:
            lose_trim(ship)
        set_wind(ship, wind_on(chart, ship, chart.at[ship.id].heading))
        if minds_the_wind(ship) and campaign.in_sight(ship) and not beaten(ship):
            scene.tell_veiled(ship, f"{ship.name}, {WIND_WORDS[ship.wind]}: speed {speed(campaign, ship).total} ft.")
    if not chart.in_use:
        scene.tell_dm("Each ship keeps her own wind until she is placed on the chart.", "aside")


def settle_the_weather(scene: Scene) -> None:
    """It has been given, so the leg asks for none."""
    campaign = scene.campaign
    scene.tell_all(f"Weather: {campaign.weather}.")
    for each in campaign.steps.values():
        if each.kind == "weather" and campaign.voyage and campaign.voyage.leg:
            close(campaign, each, "done", str(campaign.weather))


@command("wind from POINT", "Give the chart its wind. Each ship's speed then follows from her heading", POINT=POINT)
def wind_from(scene: Scene, point: str) -> None:
    blow(scene, point)


@command("wind calm", "Becalm every ship on the chart")
def calm(scene: Scene) -> None:
    blow(scene, "calm")


@command("wind roll", "Roll the chart's wind: calm on a 1 on a d6, or else from the point on a d8")
def roll(scene: Scene) -> None:
    blow(scene, "roll")
