"""Weather, wind and sails; time; launching and landing."""

from functools import partial

from attrs import evolve

from engine.model.region import Weather
from engine.rules.ship.speed import WIND_WORDS, masts
from engine.words import quoted
from saltmarsh_tui.desk.desk import Desk
from saltmarsh_tui.desk.guide import guide
from saltmarsh_tui.desk.modes.menu import Item, MenuMode, digit_key
from saltmarsh_tui.desk.playing import finish, for_shown_ship, play

WINDS = {"f": "favourable", "u": "unfavourable", "a": "ahead", "m": "calm", "r": "roll"}


def weather(desk: Desk) -> None:
    ship, now = desk.shown, desk.campaign.weather
    name = quoted(ship.name)

    def sky(key: str, label: str, new: Weather) -> Item:
        words: list[str] = [new.visibility]
        if new.blow != "none":
            words.append(new.blow)
        if new.starless:
            words.append("starless")
        return Item(label, partial(play, desk, f"weather {' '.join(words)}"), key, heading="weather")

    def work(key: str, label: str, text: str) -> Item:
        return Item(label, partial(play, desk, text), key, heading="sails")

    items = [sky(seen[0], seen, evolve(now, visibility=seen)) for seen in ("clear", "light", "heavy")]
    for key, blow in (("q", "squall"), ("s", "storm")):
        if now.blow == blow:
            items.append(sky(key, f"{blow} ends", evolve(now, blow="none")))
        else:
            items.append(sky(key, blow, evolve(now, blow=blow)))
    items.append(sky("n", "stars out" if now.starless else "no stars", evolve(now, starless=not now.starless)))
    items += [
        Item(wind, partial(play, desk, f"wind {name} {wind}"), key, heading="wind") for key, wind in WINDS.items()
    ]
    rig = masts(desk.campaign, ship)
    for number, mast in enumerate(rig, 1):
        verb = "furl" if mast.canvas else "unfurl"
        items.append(work(digit_key(number), f"{verb} {mast.name}", f"{verb} {name}.{mast.name}"))
    if rig:
        items.append(work("j", "readjust", for_shown_ship(desk, "readjust")))
        items.append(Item("trim", partial(guide, desk, "trim"), "t", heading="sails"))
    if ship.anchor_length or ship.anchor:
        way = "raise" if ship.anchor else "drop"
        items.append(work("d", f"{way} anchor", f"anchor {way} {name}"))
    desk.modes.open(MenuMode(f"{ship.name}: {now}, {WIND_WORDS[ship.wind]}", items))


def time(desk: Desk) -> None:
    def typed(key: str) -> None:
        if key.isdigit():
            desk.modes.close()
            finish(desk, "wait", start=key, units=True)

    spans = {"m": "10m", "h": "1h", "n": "8h", "d": "1d"}
    items = [Item(f"wait {span}", partial(play, desk, f"wait {span}"), key) for key, span in spans.items()]
    items.append(Item("wait…", partial(finish, desk, "wait", "Wait how long? (90m, 2d 4h)", units=True), "w"))
    if desk.shown.status == "airborne":
        items.append(Item("glide…", partial(finish, desk, "wait", "Glide how long?", tail="glide", units=True), "g"))
    elif desk.shown.flight_max:
        items.append(Item("until recharged", partial(play, desk, "wait full"), "f"))
    items.append(Item("long rest", partial(play, desk, "rest"), "r"))
    items.append(Item("put into port", partial(play, desk, f"port {quoted(desk.shown.name)}"), "p"))
    desk.modes.open(MenuMode("Pass time, or type how long", items, typed))


def launch_or_land(desk: Desk) -> None:
    name = quoted(desk.shown.name)
    if desk.shown.status != "airborne":
        play(desk, f"launch {name}")
        return
    ground = Item("on land, or moored", partial(play, desk, f"land {name}"), "l")
    water = Item("on the water", partial(play, desk, f"land water {name}"), "w")
    desk.modes.open(MenuMode("Land", [ground, water]))
