"""A view as JSON, for scripts."""

from typing import Any

from attrs import asdict
from attrs.filters import exclude

from engine.money import in_gp
from engine.views.chart import ChartView, Contact, Vessel
from engine.views.fight import FightView
from engine.views.people import PersonView
from engine.views.question import QuestionView
from engine.views.ships import ShipView
from engine.views.table import View
from engine.views.voyage import VoyageView

Json = dict[str, Any]


def _question(question: QuestionView) -> Json:
    return {
        "step": question.step,
        "who": question.who,
        "dc": question.dc.total if question.dc else None,
        "adds": question.adds.total if question.form == "check" else None,
        "mode": question.mode,
        "title": question.title,
        "chance": None if question.chance is None else round(question.chance, 4),
        "needed_on_die": question.on_die,
        "dice": question.dice or None,
        "options": list(question.options) or None,
        "more_dice": list(question.more_dice),
        "notes": list(question.notes),
    }


def _voyage(voyage: VoyageView) -> Json:
    return {
        "days": voyage.days,
        "legs": len(voyage.legs),
        "legs_done": voyage.legs_done,
        "tier": voyage.tier,
        "lost": voyage.lost,
        "crew_bonus": voyage.crew_bonus,
        "leg_minutes": list(voyage.legs),
        "overdue": voyage.overdue,
        "strayed": voyage.strayed or None,
        "from": voyage.origin or None,
        "to": voyage.destination or None,
        "minutes_to_go": voyage.to_go,
    }


def _fight(fight: FightView) -> Json:
    return {
        "round": fight.round,
        "turn": fight.turn,
        "order": [place.name for place in fight.order],
        "counts": {place.name: place.initiative for place in fight.order},
    }


def _contacts(chart: ChartView, own: Vessel) -> dict[str, Contact]:
    """By name, with each member of a group under its own."""
    names = {each.id: each.names for each in chart.vessels}
    return {name: contact for contact in chart.contacts(own.id) for name in names[contact.id]}


def _ranges(chart: ChartView, own: Vessel, name: str) -> dict[str, int]:
    beside = {other: 0 for other in own.names if other != name}
    return beside | {other: contact.feet for other, contact in _contacts(chart, own).items()}


def _chart(chart: ChartView, *, players: bool) -> Json:
    afloat = [each for each in chart.vessels if not each.lost]
    armed = [each for each in afloat if each.ship and not (players and each.enemy)]
    return {
        "wind": chart.wind or None,
        "at": {name: asdict(each.at) for each in chart.vessels for name in each.names},
        "range": {name: _ranges(chart, each, name) for each in afloat for name in each.names},
        "bears": {each.name: {name: list(to.bears) for name, to in _contacts(chart, each).items()} for each in armed},
        "marks": {mark.name: asdict(mark, filter=exclude("name", "by")) for mark in chart.marks},
    }


def _ship(ship: ShipView) -> Json:
    return {
        "status": ship.status,
        "hands": ship.hands,
        "overboard": ship.overboard,
        "actions": ship.actions.total,
        "actions_left": ship.actions_left,
        "quality": ship.quality,
        "speed": ship.speed.total,
        "holes": ship.flood.holes if ship.flood else 0,
        "fires": len(ship.fires),
        "flooding": ship.flood.points if ship.flood else 0,
        "flooding_max": ship.flood.max if ship.flood else None,
        "flight_minutes": ship.flight.left if ship.flight else None,
        "bill_gp": ship.bill,
        "wages_gp": ship.wages,
        "stores": {store.item: store.amount for store in ship.stores} or None,
        "sick": ship.sick,
        "enemy": ship.enemy,
        "stage": ship.stage or None,
        "locked": list(ship.locked),
        "mishaps": [mishap.name for mishap in ship.mishaps],
        "parts": {
            part.name: {
                "ac": part.ac,
                "hp": part.hp,
                "max": part.max,
                "threshold": part.threshold,
                "state": part.state or None,
                "shot": part.shot or None,
            }
            for part in ship.parts
        },
    }


def _person(person: PersonView) -> Json:
    return {
        "hp": person.hp,
        "max": person.max,
        "temp_hp": person.temp_hp,
        "exhaustion": person.exhaustion,
        "ac": person.ac,
        "kind": person.kind or None,
        "group": person.member.name if person.member else None,
        "aboard": person.aboard or None,
        "overboard": person.overboard,
        "dead": person.dead,
        "death_saves": {"passed": person.death_saves.passed, "failed": person.death_saves.failed},
        "roles": list(person.roles),
        "shift": person.shift or None,
        "stage": person.stage or None,
        "conditions": list(person.conditions),
        "legendary": person.legendary and dict(zip(("actions", "resistances"), person.legendary, strict=True)),
    }


def as_json(view: View) -> Json:
    people = [*(person for ship in view.ships for person in ship.crew), *view.strangers, *view.offstage]
    return {
        "entry": view.entry,
        "minutes": view.minutes,
        "date": view.date or None,
        "purse_gp": view.purse and in_gp(view.purse),
        "weather": view.weather,
        "question": _question(asked) if (asked := view.put_to_them) else None,
        "voyage": _voyage(view.voyage) if view.voyage else None,
        "fight": _fight(view.fight) if view.fight else None,
        "chart": _chart(view.chart, players=view.players) if view.chart else None,
        "chase": {"gap": view.chase.gap, "stage": view.chase.stage} if view.chase else None,
        "ships": {ship.name: _ship(ship) for ship in view.ships},
        "sighted": {each.name: {"status": each.status, "looks": each.looks} for each in view.sightings},
        "people": {person.name: _person(person) for person in people},
        "effects": [{"on": name, "text": effect.text} for effect in view.effects for name in effect.whom],
    }
