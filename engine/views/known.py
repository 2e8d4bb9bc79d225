"""The campaign as the players know it. Their views, menus and completions start here, so none has a secret to keep.

It is built from the lists below, and nothing else is copied into it. So a new field is secret until it is listed.
The party's own ships and people are the players' to know, and come whole.
"""

from itertools import accumulate, pairwise
from typing import TypeVar

from attrs import evolve

from engine.durations import DAY
from engine.model.ability import UNTOLD, Outcome
from engine.model.campaign import Campaign, owner_of
from engine.model.chart import Chart, Chase
from engine.model.creature import Creature
from engine.model.crew import Person
from engine.model.effect import Effect
from engine.model.fight import Fight, Turn
from engine.model.group import Group, Melee
from engine.model.ship import Part, Ship
from engine.model.steps import Step
from engine.model.voyage import Leg, PlannedLeg, Voyage
from engine.rules.chart.places import hidden, mark_hidden, size, through_fog
from engine.rules.combat.initiative import line_up
from engine.rules.core.steps import looking_at, question_for
from engine.rules.crew.effects import secret
from engine.rules.ship.overboard import home_of
from engine.rules.voyage.lengths import TIER_BY_DAYS, length_of

T = TypeVar("T")

# Of each of these, the fields that the players have as they are. The ships, parts and people are the enemy's.
SHOWN: dict[type, tuple[str, ...]] = {
    Campaign: ("name", "minutes", "rules", "own_rules", "weather", "purse", "calendar", "berth", "blast"),
    Ship: ("id", "name", "kind", "sky", "enemy", "status", "locked", "boarders", "helm"),
    Part: ("name", "kind"),
    Person: ("id", "name", "enemy", "ship", "aboard", "overboard", "group", "prisoner", "died"),
    Group: ("name",),
    Effect: ("kind", "on", "title", "does", "source", "until", "whose", "left", "timed"),
    Outcome: ("conditions", "modifiers", "save", "repeat", "wakes", "action_ends", "swallow", "concentration"),
    Melee: ("boarders_from",),
    Voyage: ("ship", "origin", "destination", "started", "planned", "powered", "last_rallied"),
    Leg: ("shanty", "meal", "rallied", "held", "held_for", "sails_at_night", "sailed"),
    Chase: ("pursuer", "quarry", "gap", "stage", "caught"),
    Fight: ("round", "melees", "over", "all_hands"),
}
UNHARMED, DAMAGED, DESTROYED = 2, 1, 0  # hit points that stand for how an enemy looks


def _only(thing: T, **glimpsed: object) -> T:
    """With the fields that are listed, and others of which the players have a rougher or an older idea."""
    listed = SHOWN[Part if isinstance(thing, Part) else type(thing)]
    return type(thing)(**{name: getattr(thing, name) for name in listed} | glimpsed)


def _enemy_part(part: Part, *, in_fog: bool) -> Part:
    looks = UNHARMED if in_fog or not part.damaged else DESTROYED if part.destroyed else DAMAGED
    return _only(part, max=UNHARMED, hp=looks)


def _ship(campaign: Campaign, ship: Ship) -> Ship:
    if not ship.enemy:
        return ship
    in_fog, (length, beam) = campaign.in_fog(ship), size(ship)
    parts = {name: _enemy_part(part, in_fog=in_fog) for name, part in ship.parts.items()}
    if in_fog:
        return _only(ship, parts=parts, kind="ship", helm=None)
    return _only(ship, parts=parts, length=length, beam=beam, hands=min(ship.hands, 1), holes=min(ship.holes, 1))


def _person(campaign: Campaign, person: Person) -> Person:
    if not person.enemy:
        return person
    return _only(person, hp=DESTROYED if person.down and not campaign.in_fog(person) else UNHARMED)


def _group(campaign: Campaign, member: Person) -> Group:
    group = campaign.groups[member.group]
    return _only(group, creature=Creature()) if member.enemy else group


def _effect(campaign: Campaign, effect: Effect) -> Effect:
    """They know what it does to them and who did it, but not the enemy's figures."""
    known = campaign.has(effect.by) and campaign.heard_of(campaign.actor(effect.by))
    now = effect.outcome and effect.outcome.stages[0]
    outcome, amount = now and _only(now, escape=now.escape and UNTOLD), 0 if now else effect.amount
    return _only(effect, outcome=outcome, amount=amount, by=effect.by if known else "", cause=effect.cause)


def _voyage(voyage: Voyage) -> Voyage:
    """As it was planned. They count the legs that they have sailed by the time that those took."""
    sailed = length_of(voyage.legs[: voyage.legs_done])
    done = sum(end <= sailed for end in accumulate(voyage.planned))
    overdue = [0] if voyage.leg and done == len(voyage.planned) else []  # the leg that they are in, of no known length
    return _only(
        voyage,
        legs=[PlannedLeg(length=length) for length in voyage.planned + overdue],
        legs_done=done,
        tier=TIER_BY_DAYS[round(sum(voyage.planned) / DAY)],
        leg=voyage.leg and _only(voyage.leg),
    )


def _turn_as_seen(campaign: Campaign, fight: Fight, met: set[str], order: list[Turn]) -> str:
    """Someone in the fog acts as their ship. If she is gone, or they lurk, it seems still to be the last turn."""
    if not fight.turn or fight.turn in met:
        return fight.turn
    who = campaign.people[fight.turn]
    if not campaign.lurks(who) and (ship := who.aboard or home_of(campaign, who)) in met:
        return ship
    places = [place.who for place in order]
    return next((id for id in (*reversed(fight.acted), *places) if id in places), "")


def _fight(campaign: Campaign, fight: Fight) -> Fight:
    """They have the order, and of the counts and what has been spent only their own."""
    ours = {who.id for who in campaign.actors if not who.enemy}
    met = {who.id for who in campaign.actors if campaign.heard_of(who)}
    order = [place for place in (fight.order if fight.turn else line_up(campaign, fight)) if place.who in met]
    return _only(
        fight,
        turn=_turn_as_seen(campaign, fight, met, order),
        acted=[id for id in fight.acted if id in met],
        order=[place if place.who in ours else Turn(place.who, 0) for place in order],
        rolls={id: count if id in ours else 0 for id, count in fight.rolls.items() if id in met},
        fired=[weapon for weapon in fight.fired if owner_of(weapon) in ours],
        spent={id: costs for id, costs in fight.spent.items() if id in ours},
        moved={id: share for id, share in fight.moved.items() if id in ours},
        once={action: own for action, who in fight.once.items() if (own := [id for id in who if id in ours])},
    )


def _seen_wake(chart: Chart, id: str) -> list[tuple[int, int]]:
    """Since she last came out of fog."""
    wake = chart.wakes[id]
    runs = pairwise([*wake, (chart.at[id].x, chart.at[id].y)])
    unseen = [count for count, run in enumerate(runs, 1) if through_fog(chart.marks.values(), *run)]
    return wake[max(unseen, default=0) :]


def _chart_as_seen(campaign: Campaign) -> Chart:
    chart = campaign.chart
    if not chart.in_use:
        return Chart()
    at = {id: position for id, position in chart.at.items() if not hidden(campaign, campaign.actor(id))}
    return Chart(
        at=at,
        in_use=True,
        wind=chart.wind,
        marks={name: evolve(mark, by="") for name, mark in chart.marks.items() if not mark_hidden(chart, mark)},
        wakes={
            id: _seen_wake(chart, id) if campaign.actor(id).enemy else wake
            for id, wake in chart.wakes.items()
            if id in at
        },
    )


def _steps(campaign: Campaign, known: Campaign) -> dict[str, Step]:
    scene = looking_at(campaign)
    overdue = known.voyage and not length_of(known.voyage.ahead)  # they know of no leg for its steps to be about
    return {
        key: step
        for key, step in campaign.steps.items()
        if not (overdue and step.listed) and known.has_subjects(step)
        if (question := question_for(scene, step)) and not question.secret
    }


def as_known(campaign: Campaign) -> Campaign:
    """To read, never to play on."""
    people = [person for person in campaign.people.values() if campaign.heard_of(person)]
    members = {person.group: person for person in people if person.group}
    known = _only(
        campaign,
        ships={id: _ship(campaign, ship) for id, ship in campaign.ships.items() if campaign.seen(ship)},
        people={person.id: _person(campaign, person) for person in people},
        groups={id: _group(campaign, member) for id, member in members.items()},
        melees={id: _only(melee) for id, melee in campaign.melees.items()},
        voyage=campaign.voyage and _voyage(campaign.voyage),
        chase=campaign.chase and _only(campaign.chase),
        fight=campaign.fight and _fight(campaign, campaign.fight),
        effects=[_effect(campaign, effect) for effect in campaign.effects if not secret(campaign, effect)],
        chart=_chart_as_seen(campaign),
    )
    known.steps = _steps(campaign, known)
    return known
