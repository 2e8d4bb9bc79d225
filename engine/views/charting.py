"""Reading the chart's view off a campaign, and working out where each course would end."""

from collections.abc import Iterator
from math import hypot

from attrs import evolve

from engine.model.campaign import Actor, Campaign
from engine.model.crew import Person
from engine.model.ship import Ship, Weapon
from engine.rules.chart.geometry import turned
from engine.rules.chart.gunnery import FieldOfFire, field_of_fire
from engine.rules.chart.moving import feet_left, on_heading, run_ahead
from engine.rules.chart.places import beaten, carrier, flagship, hidden, size
from engine.rules.combat.helm import SIDES, why_not_turn
from engine.rules.core.groups import group_name
from engine.rules.ship.speed import WIND_WORDS, minds_the_wind, speed
from engine.views.chart import Battery, ChartView, Course, Vessel, contact, nearest_first
from engine.views.groups import member_of


def _batteries(campaign: Campaign, ship: Ship) -> tuple[Battery, ...]:
    by_field: dict[FieldOfFire, list[str]] = {}
    for weapon in ship.every(Weapon):
        if weapon.long_range and not weapon.destroyed and not ship.lost:
            by_field.setdefault(field_of_fire(campaign, weapon), []).append(weapon.name)
    return tuple(Battery(tuple(names), field) for field, names in by_field.items())


def _vessel(campaign: Campaign, who: Actor, *, players: bool) -> Vessel:
    at, veiled = campaign.chart.at[who.id], players and who.enemy
    wake = (*campaign.chart.wakes.get(who.id, ()), (at.x, at.y))
    last_run = round(hypot(at.x - wake[-2][0], at.y - wake[-2][1])) if wake[1:] else 0
    length, beam = size(who)
    ship = who if isinstance(who, Ship) else None
    return Vessel(
        id=who.id,
        name=who.name,
        at=at,
        length=length,
        beam=beam,
        ship=bool(ship),
        enemy=who.enemy,
        status=ship.status if ship else ("dead" if beaten(who) else ""),
        lost=beaten(who),
        locked=tuple(ship.locked) if ship else (),
        waiting=not campaign.in_sight(who),
        hidden=hidden(campaign, who),
        speed=speed(campaign, ship).total if ship and not veiled else last_run,
        wake=wake,
        batteries=_batteries(campaign, ship) if ship and not veiled else (),
        loaded=tuple(each.name for each in ship.every(Weapon) if each.loaded) if ship and not veiled else (),
    )


def _vessels(campaign: Campaign, *, players: bool) -> Iterator[Vessel]:
    """A group, or swimmers, who lie together are one, under the id of the first, so their turns draw nothing anew."""
    alike: dict[object, list[Actor]] = {}
    for id, at in campaign.chart.at.items():
        who = campaign.actor(id)
        member = member_of(campaign, who)
        castaway = isinstance(who, Person) and who.overboard
        kin = member.group if member else who.enemy if castaway else id
        alike.setdefault((kin, at, who.down, who.unseen), []).append(who)
    for together in alike.values():
        vessel = _vessel(campaign, together[0], players=players)
        if together[1:]:
            first, count = together[0], len(together)
            name = (
                f"{group_name(campaign, first)} ×{count}"
                if member_of(campaign, first)
                else f"{first.name} and {count - 1} more"
            )
            vessel = vessel._replace(name=name, members=tuple((who.id, who.name) for who in together))
        yield vessel


def _focus(campaign: Campaign, *, players: bool) -> str:
    at, turn = campaign.chart.at, campaign.fight.turn if campaign.fight else ""
    acting = carrier(campaign, campaign.actor(turn)) if campaign.has(turn) else None
    likely = (who.id for who in (acting, flagship(campaign)) if who and who.id in at and not (players and who.enemy))
    return next(likely, "" if players else next(iter(at)))


def course(
    campaign: Campaign,
    ship: Ship,
    view: ChartView,
    side: str,
    *,
    degrees: int = 90,
    feet: int | None = None,
    altitude: int | None = None,
) -> Course:
    """To that side, or ahead: the rest of her move or so many `feet`, at her own height or another."""
    start, objection = campaign.chart.at[ship.id], ""
    if altitude is not None:
        start = evolve(start, altitude=altitude)
    if side in SIDES:
        start = evolve(start, heading=turned(start.heading, SIDES[side] * degrees // 45))
        objection = why_not_turn(campaign, ship, start.heading)
        ship = on_heading(campaign, ship, start.heading)
    run = run_ahead(campaign, ship, start, feet_left(campaign, ship) if feet is None else feet)
    own = view.vessel(ship.id)
    assert own
    own = own._replace(at=run.end)
    foes = [each for each in nearest_first(own, view.vessels) if each.enemy != own.enemy and not each.waiting]
    return Course(
        side=side,
        end=run.end,
        feet=run.feet,
        wind=WIND_WORDS[ship.wind] if minds_the_wind(ship) else "",
        stopped_by=run.stopped_by.name if run.stopped_by else "",
        objection=objection,
        contacts=tuple(contact(own, each, view.marks, trend="") for each in foes[:3]),
    )


def chart_view(campaign: Campaign, *, players: bool) -> ChartView | None:
    """For the `players`, give it the campaign as they know it."""
    chart = campaign.chart
    if not chart.at:
        return None
    view = ChartView(
        wind=chart.wind,
        vessels=tuple(_vessels(campaign, players=players)),
        marks=tuple(chart.marks.values()),
        in_use=chart.in_use,
        focus=_focus(campaign, players=players),
        move_left=None,
        courses=(),
    )
    if (focus := view.vessel()) and focus.id != view.focus:
        view = evolve(view, focus=focus.id)
    ship = campaign.ships.get(view.focus)
    if not (ship and chart.in_use and campaign.still_fighting) or ship.lost:
        return view
    left, turns = feet_left(campaign, ship), [course(campaign, ship, view, side) for side in SIDES]
    courses = course(campaign, ship, view, "ahead", feet=left), *turns
    can_turn = not all(each.objection for each in turns)
    return evolve(view, move_left=left, courses=courses if left or can_turn else ())
