"""Weather, wind and sails; time; launching and landing."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from engine.model.chart import POINTS
from engine.model.region import Weather
from engine.model.ship import PartOf, Ship
from engine.rules.chart.geometry import eighths_between
from engine.rules.chart.wind import BY_EIGHTHS_OFF_THE_BOW
from engine.rules.ship.speed import WIND_WORDS, masts
from engine.words import with_commas
from saltmarsh_tui.desk.commands.acting import acting_ship, turn_is_unseen
from saltmarsh_tui.desk.commands.asking import ask_for
from saltmarsh_tui.desk.commands.form import guide
from saltmarsh_tui.desk.commands.playing import can_do, deed, do, lacking
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.compass import point_items
from saltmarsh_tui.desk.modes.letters import digit_key
from saltmarsh_tui.desk.modes.menu import MenuMode, ShortMenuMode, on_a_digit, under_headings
from saltmarsh_tui.desk.screens import books, in_port
from saltmarsh_tui.desk.shown.buttons import UNITS
from saltmarsh_tui.desk.shown.taps import Item

WINDS = {"f": "favourable", "u": "unfavourable", "a": "ahead", "m": "calm", "r": "roll"}
WAITS = {"m": "10m", "h": "1h", "n": "8h", "d": "1d"}


def _skies(desk: Desk) -> list[Item]:
    now = desk.campaign.weather

    def sky(key: str, label: str, new: Weather) -> Item:
        blow = None if new.blow == "none" else new.blow
        change = partial(do, desk, "weather", visibility=new.visibility, blow=blow, starless=new.starless)
        return Item(label, change, key, now=new != now and new.starless == now.starless)

    items = [sky(seen[0], seen, evolve(now, visibility=seen)) for seen in ("clear", "light", "heavy")]
    for key, blow in (("q", "squall"), ("s", "storm")):
        if now.blow == blow:
            items.append(sky(key, f"{blow} ends", evolve(now, blow="none")))
        else:
            items.append(sky(key, blow, evolve(now, blow=blow)))
    return [*items, sky("n", "stars out" if now.starless else "no stars", evolve(now, starless=not now.starless))]


def _sails(desk: Desk, ship: Ship) -> list[Item]:
    """How the sails and anchor of a ship out of sight are set is a secret, so the labels do not say."""
    unseen, items, ship = turn_is_unseen(desk), [], desk.game.campaign.ships[ship.id]
    for number, mast in enumerate(masts(desk.campaign, ship), 1):
        verb = "furl" if mast.canvas else "unfurl"
        label = f"{'furl/unfurl' if unseen else verb} {mast.name}"
        items.append(deed(desk, label, digit_key(number), verb, mast=PartOf(ship, mast)))
    if items:
        items.append(deed(desk, "readjust", "j", "readjust"))
        items.append(Item("trim", partial(guide, desk, "trim"), "t", now=False))
    if ship.anchor_length or ship.anchor or unseen:
        way = "raise" if ship.anchor else "drop"
        label = f"{'drop/raise' if unseen else way} anchor"
        items.append(deed(desk, label, "d", "anchor", way=way, ship=ship))
    return items


def wind_items(then: Callable[[str], object], heading: str) -> list[Item]:
    """For the chart's one wind, each with what it would be to a ship on that heading."""
    points = point_items(then, lambda point: BY_EIGHTHS_OFF_THE_BOW[eighths_between(heading, point)] if heading else "")
    return [*points, Item("calm", partial(then, "calm"), "m"), Item("roll", partial(then, "roll"), "r")]


def _winds(desk: Desk, ship: Ship) -> list[Item]:
    """The chart's one wind, and her own unless that decides it."""
    chart = desk.campaign.chart
    at = chart.at.get(ship.id)

    def blow(wind: str) -> None:
        if wind in POINTS:
            do(desk, "wind from", point=wind)
        else:
            do(desk, f"wind {wind}")

    winds = wind_items(blow, at.heading if at else "")
    ask = Item("from…", partial(desk.modes.open, MenuMode("Where is the wind from?", winds)), "w")
    if chart.in_use and chart.wind and (at or turn_is_unseen(desk)):
        return [ask, *winds[len(POINTS) :]]
    own = [deed(desk, wind, key, "wind", ship=ship, wind=wind) for key, wind in WINDS.items()]
    return [*own, ask._replace(label="the chart's…")] if chart.at else own


def weather(desk: Desk) -> None:
    ship, chart = acting_ship(desk), desk.view.chart
    hers = "" if turn_is_unseen(desk) else WIND_WORDS[ship.wind]
    title = with_commas(
        f"{ship.name}: {desk.campaign.weather}", hers, chart.wind_words if chart and chart.wind in POINTS else ""
    )
    groups = {"wind": _winds(desk, ship), "weather": _skies(desk), "sails": _sails(desk, ship)}
    order = ("sails", "wind", "weather") if desk.campaign.fight else ("weather", "wind", "sails")
    desk.modes.open(ShortMenuMode(desk, title, under_headings({name: groups[name] for name in order})))


def time(desk: Desk) -> None:
    def ask(label: str, start: str = "", *, glide: bool = False) -> None:
        ask_for(desk, label, lacking(desk, "duration", "wait", glide=glide), start=start, buttons=UNITS)

    ship = desk.shown
    items = [deed(desk, f"wait {span}", key, "wait", duration=span) for key, span in WAITS.items()]
    items.append(Item("wait…", partial(ask, "Wait how long? (90m, 2d 4h)"), "w", now=items[0].now))
    if ship.status == "airborne":
        items.append(Item("glide…", partial(ask, "Glide how long?", glide=True), "g", now=items[0].now))
    elif ship.flight_max:
        items.append(deed(desk, "until recharged", "f", "wait", duration="full"))
    items.append(deed(desk, "long rest", "r", "rest"))
    items.append(
        Item("put into port", partial(in_port.put_into_port, desk, ship), "p", now=can_do(desk, "port", ship=ship))
    )
    items.append(Item("purse, stores, date…", partial(books.choose, desk), "$"))
    desk.modes.open(ShortMenuMode(desk, "Pass time, or type how long", items, on_a_digit(desk, partial(ask, "wait"))))


def launch_or_land(desk: Desk) -> None:
    ship = acting_ship(desk)
    if ship.status != "airborne":
        do(desk, "launch", ship=ship)
        return
    ground = Item("on land, or moored", partial(do, desk, "land", ship=ship), "l")
    water = Item("on the water", partial(do, desk, "land", water=True, ship=ship), "w")
    desk.modes.open(MenuMode(f"Land {ship.name}", [ground, water]))
