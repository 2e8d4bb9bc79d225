"""What the players' page shows. It is given the players' view and their log, and so has no secret to keep."""

from engine.durations import clock, in_days, in_hours
from engine.views.fight import FightView, PlaceView
from engine.views.log import LogLine
from engine.views.ships import PartView, PersonView, ShipView
from engine.views.table import View
from engine.views.voyage import VoyageView
from engine.words import capital, counted
from saltmarsh_tui.export.markup import Html, tag
from saltmarsh_tui.figures import health_tone
from saltmarsh_tui.web.chart import draw_chart, draw_chase
from saltmarsh_tui.web.drawing import draw_ship


def _dotted(*words: str) -> str:
    return " · ".join(filter(None, words))


def _bar(value: int, most: int, tone: str = "") -> Html:
    share = min(value / most, 1) if most else 0
    return tag(f"span.bar.{tone or health_tone(share)}", tag("span", style=f"width:{share:.0%}"))


def _gauge(name: str, figure: str, bar: Html, note: str = "") -> Html:
    return tag("div.gauge", tag("h3", name), tag("b", figure), bar, tag("small", note))


def _condition(ship: ShipView, part: PartView) -> str:
    if part.max and not part.hp:
        return "destroyed"
    return f"{part.hp} / {part.max}" if part.max and (ship.hit_points or part.kind == "weapon") else "intact"


def _gauges(ship: ShipView) -> list[Html]:
    gauges = [_gauge("Hull", _condition(ship, ship.hull), _bar(ship.hull.hp, ship.hull.max), ship.hull.effect)]
    if flood := ship.flood:
        leaking = flood.holes and flood.rounds and ship.status == "afloat"
        sinks = f"sinks in {counted(flood.rounds or 0, 'round')}" if leaking else ""
        figure, bar = f"{flood.points} / {flood.max or '?'}", _bar(flood.points, flood.max, "water")
        gauges.append(_gauge("Flooding", figure, bar, _dotted(counted(flood.holes, "hole"), sinks)))
    if flight := ship.flight:
        bar = _bar(flight.left, flight.max, "crystal")
        gauges.append(_gauge("Flight time", in_hours(flight.left), bar, f"of {in_hours(flight.max)}"))
    return gauges


def _row(name: str, note: str, *more: Html, kind: str = "") -> Html:
    return tag(f"li.{kind}", tag("span.name", name), tag("small", note), *more)


def _person(person: PersonView) -> Html:
    hp = "" if person.hp is None else f"{person.hp} hp"
    exhaustion = f"exhaustion {person.exhaustion}" if person.exhaustion else ""
    return _row(person.name, _dotted(", ".join(person.roles), hp, exhaustion, *person.notes))


def _ship(ship: ShipView) -> Html:
    parts = [
        _row(part.name, part.state, tag("span", _condition(ship, part)), kind="harm" if part.effect else "")
        for part in ship.parts
        if part is not ship.hull
    ]
    parts += [_row(mishap.name, mishap.effect, kind="harm") for mishap in ship.mishaps]
    crew = [*map(_person, ship.crew), _row("Hands", _dotted(str(ship.hands), "sick" if ship.sick else ""))]
    return tag(
        "section.ship",
        tag("figure", draw_ship(ship)),
        tag("div.gauges", *_gauges(ship)),
        tag("div.lists", tag("ul", *parts), tag("ul", *crew)),
    )


def _now(view: View) -> list[Html]:
    turn = view.fight.turn if view.fight else ""
    lines = [tag("p.turn", tag("b", turn), "’s turn")] if turn else []
    if asked := view.put_to_them:
        mode = asked.mode if asked.mode and asked.mode != "flat" else ""
        lines.append(tag("p.asked", _dotted(asked.roller, capital(asked.title), asked.dice, mode)))
    return lines


def _place(place: PlaceView) -> Html:
    classes = ["now" if place.now else "", "enemy" if place.enemy else "", "acted" if place.acted else ""]
    return tag(".".join(["li", *classes]), place.name)


def _fight(fight: FightView, now: list[Html]) -> Html:
    places = map(_place, fight.order)
    return tag("section.fight", tag("h2", f"Round {fight.round}"), *now, tag("ol", *places))


def _leg(voyage: VoyageView, index: int) -> Html:
    if index < voyage.legs_done:
        return tag("li.done")
    return tag("li.now" if index == voyage.legs_done and voyage.under_way else "li")


def _voyage(voyage: VoyageView, now: list[Html]) -> Html:
    legs = [_leg(voyage, index) for index in range(len(voyage.legs))]
    out = f"{in_days(voyage.elapsed)} out, of {counted(voyage.days, 'day')} planned"
    return tag("section.voyage", tag("h2", voyage.title, tag("small", out)), tag("ol", *legs), *now)


def _others(view: View, shown: ShipView) -> list[Html]:
    rows = [
        _row(ship.name, _dotted(ship.kind, ship.status, f"hull {_condition(ship, ship.hull)}"))
        for ship in view.ships
        if ship is not shown
    ]
    rows += [_row(each.name, _dotted(each.kind, each.status, each.looks), kind="enemy") for each in view.sightings]
    effects = [_row(effect.on, _dotted(effect.text, effect.lasts)) for effect in view.effects]
    title = _dotted("In sight" if rows else "", "In effect" if effects else "")
    return [tag("section", tag("h2", title), tag("ul", *rows, *effects))] if title else []


def waiting() -> Html:
    return tag("div.waiting", tag("h1", "Saltmarsh"), tag("p", "The ship is not yet ready to sail."))


def render(view: View, log: list[LogLine]) -> Html:
    if not (ship := view.ship()):
        return waiting()
    now = _now(view)
    header = tag(
        "header",
        tag("h1", ship.name),
        tag("p", _dotted(ship.kind, ship.status, f"speed {ship.speed.total} ft", ship.wind)),
        tag("p.clock", _dotted(clock(view.minutes), view.weather)),
    )
    doings = [_fight(view.fight, now)] if view.fight else []
    if view.voyage:
        doings.append(_voyage(view.voyage, [] if view.fight else now))
    chase = draw_chase(view.chase, {each.name for each in view.ships}) if view.chase else ""
    told = tag("ol", *(tag(f"li.{line.kind}", line.text) for line in reversed(log)))
    return tag(
        "div.page.charted" if view.chart else "div.page",
        header,
        tag("div.doings", chase, *(doings or now), *_others(view, ship)),
        draw_chart(view.chart) if view.chart else "",
        _ship(ship),
        tag("section.log", tag("h2", "Ship’s log", tag("small", "latest first")), told),
    )
