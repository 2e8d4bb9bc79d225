"""A ship's move and her turn, each choice with where it would end and what would bear there."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from engine.model.chart import POINT_NAMES
from engine.model.ship import Ship
from engine.rules.chart.geometry import turned
from engine.rules.chart.moving import feet_left
from engine.rules.chart.places import lies, nearest_enemy
from engine.rules.chart.reach import both_placed, cannot_come_alongside, cannot_ram
from engine.rules.combat.helm import SIDES
from engine.rules.core.roster import at_helm
from engine.views.chart import Course
from engine.views.charting import course
from saltmarsh_tui.desk.commands.acting import acting_ship, swimmer, turn_is_unseen
from saltmarsh_tui.desk.commands.asking import ask_for
from saltmarsh_tui.desk.commands.bearing import foes_of
from saltmarsh_tui.desk.commands.playing import do, lacking
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.menu import MenuMode, on_a_digit, under_headings
from saltmarsh_tui.desk.screens import foes_turn, verbs
from saltmarsh_tui.desk.shown.taps import Item

TURNS = {"p": ("port", 90), "s": ("starboard", 90), "P": ("port", 45), "S": ("starboard", 45)}
MANOEUVRES = {"r": ("rush", "Rush"), "b": ("about", "About"), "x": ("ram", "ram"), "a": ("alongside", "come alongside")}

OUT_OF_REACH = {"ram": cannot_ram, "alongside": cannot_come_alongside}


def _course(desk: Desk, ship: Ship, side: str = "ahead", **how: int) -> Course | None:
    """None off the chart; and where an enemy could get to is not for the players to know."""
    chart = desk.view.chart
    if not (chart and chart.in_use and chart.vessel(ship.id)) or turn_is_unseen(desk):
        return None
    return course(desk.campaign, ship, chart, side, **how)


def _bears(course: Course | None) -> bool:
    return bool(course and any(each.bears for each in course.contacts))


def _outcome(course: Course | None, *, moving: bool = True) -> str:
    """It names the nearest enemy on whom anything would bear, or else the nearest."""
    if not course:
        return ""
    stops = f", short of {course.stopped_by}" if course.stopped_by else ""
    said = [f"{course.feet} ft {course.end.heading.upper()}{stops}"] if moving else []
    if foe := course.nearest:
        said += [f"{foe.name} {foe.feet:,} ft{'' if foe.bears else f', {foe.bearing}'}", foe.guns]
    return course.objection or " · ".join(filter(None, said))


def _as_players_see(desk: Desk, ship: Ship, side: str, degrees: int) -> str:
    """How the nearest of them would lie from an enemy who turned, which needs neither her speed nor her arcs."""
    at = desk.campaign.chart.at
    if not (foe := nearest_enemy(desk.campaign, ship)):
        return ""
    own = evolve(at[ship.id], heading=turned(at[ship.id].heading, SIDES[side] * degrees // 45))
    return f"{foe.name} {lies(own, at[foe.id])}"


def _after_turning(desk: Desk, ship: Ship, side: str, degrees: int) -> str:
    """She turns at once but moves later, and may fire in between."""
    if turn_is_unseen(desk):
        return _as_players_see(desk, ship, side, degrees)
    end, now = (_course(desk, ship, side, degrees=degrees, **how) for how in ({}, {"feet": 0}))
    if not end or end.objection or _bears(end) == _bears(now):
        return _outcome(end)
    return f"{_outcome(end)} ({'only once she has moved' if _bears(end) else 'so fire before she moves'})"


def _ask_for_feet(
    desk: Desk, label: str, verb: str, ship: Ship, outcome: Callable[[int], str], start: str = ""
) -> None:
    def preview(text: str) -> str:
        return outcome(int(text)) if text.isdecimal() and len(text) < 6 else ""

    ask_for(desk, label, lacking(desk, "feet", verb, ship=ship), start=start, buttons=(), preview=preview)


def _move_part(desk: Desk, ship: Ship, start: str = "") -> None:
    def outcome(feet: int) -> str:
        return _outcome(_course(desk, ship, feet=feet))

    _ask_for_feet(desk, f"{ship.name} moves how many feet?", "move", ship, outcome, start)


def _change_height(desk: Desk, ship: Ship) -> None:
    def outcome(height: int) -> str:
        return _outcome(_course(desk, ship, feet=0, altitude=height), moving=False)

    at = desk.campaign.chart.at.get(ship.id)
    now = f" from {at.altitude:,} ft" if at else ""
    _ask_for_feet(desk, f"{ship.name} climbs or dives{now} to what height?", "altitude", ship, outcome)


def _manoeuvre(desk: Desk, ship: Ship, key: str, verb: str, label: str) -> Item:
    """If just one enemy is within reach of it, she is named, and is not asked for."""
    campaign, pilot = desk.campaign, at_helm(desk.campaign, ship)
    if verb in OUT_OF_REACH and _course(desk, ship):
        others = [who for who in foes_of(desk, ship) if isinstance(who, Ship) and both_placed(campaign, ship, who)]
        if len(near := [foe for foe in others if not OUT_OF_REACH[verb](campaign, ship, foe)]) == 1:
            return Item(f"{label} {near[0].name}", partial(do, desk, verb, pilot, ship=near[0]), key)
    return Item(label, partial(verbs.take, desk, verb, pilot), key)


def _title(desk: Desk, ship: Ship) -> str:
    if not _course(desk, ship):
        return f"Steer {ship.name}"
    heading = POINT_NAMES[desk.campaign.chart.at[ship.id].heading]
    return f"Steer {ship.name}: heading {heading}, {feet_left(desk.campaign, ship)} ft of her move left"


def take_course(desk: Desk, side: str) -> None:
    """The turn, and then all that is left of her move."""
    if not (desk.view.chart and (ship := desk.campaign.ships.get(desk.view.chart.focus))):
        return
    if side == "ahead":
        do(desk, "move", ship=ship)
    else:
        do(desk, "turn", ship=ship, side=side, move=True)


def choose(desk: Desk) -> None:
    if foe := swimmer(desk):
        foes_turn.swim(desk, foe)
        return
    ship, charted = acting_ship(desk), desk.campaign.chart.in_use

    def turn(key: str, side: str, degrees: int) -> Item:
        play = partial(do, desk, "turn", ship=ship, side=side, degrees=degrees if degrees == 45 else None)
        label = f"45° {side}" if degrees == 45 else side
        return Item(label, play, key, _after_turning(desk, ship, side, degrees))

    items = [Item("straight on", partial(do, desk, "move", ship=ship), "m", _outcome(_course(desk, ship)))]
    items += [turn(key, *how) for key, how in TURNS.items()]
    more = [Item("move some feet…", partial(_move_part, desk, ship), "#")] if charted else []
    if ship.status == "airborne":
        more += [Item("height…", partial(_change_height, desk, ship), "h")] if charted else []
        more.append(Item("hover", partial(do, desk, "move", ship=ship, hover=True), "o"))
    more += [
        _manoeuvre(desk, ship, key, verb, label)
        for key, (verb, label) in MANOEUVRES.items()
        if verb != "about" or ship.status == "afloat"
    ]
    typed = on_a_digit(desk, partial(_move_part, desk, ship)) if charted else None
    desk.modes.open(MenuMode(_title(desk, ship), under_headings({"": items, "or": more}), typed))
