"""The campaign as the players know it. Their views, menus and completions start here, so none has a secret to keep."""

from itertools import accumulate, pairwise

from attrs import evolve

from engine.model.campaign import Campaign
from engine.model.chart import Chart
from engine.model.crew import Person
from engine.model.ship import Ship
from engine.model.voyage import PlannedLeg, Voyage
from engine.rules.chart.places import hidden, mark_hidden, through_fog
from engine.rules.core.steps import looking_at, question_for
from engine.rules.crew.effects import secret
from engine.rules.voyage.lengths import TIER_BY_DAYS, length_of


def _as_planned(voyage: Voyage) -> Voyage:
    """They count the legs that they have sailed by the time that those took."""
    sailed = length_of(voyage.legs[: voyage.legs_done])
    done = sum(end <= sailed for end in accumulate(voyage.planned))
    known = Voyage(
        ship=voyage.ship,
        origin=voyage.origin,
        destination=voyage.destination,
        started=voyage.started,
        planned=voyage.planned,
        legs=[PlannedLeg(length=length) for length in voyage.planned],
        legs_done=done,
        powered=voyage.powered,
        last_rallied=voyage.last_rallied,
        leg=voyage.leg and evolve(voyage.leg, climb=0),
    )
    known.tier = TIER_BY_DAYS[known.days]
    return known


def _from_afar(campaign: Campaign, ship: Ship) -> Ship:
    if not ship.enemy:
        return ship
    seen = evolve(ship, mishaps=[], day={}, night={}, target="", stores={})
    return evolve(seen, holes=0, helm="") if campaign.in_fog(ship) else seen


def _as_seen(campaign: Campaign, person: Person) -> Person:
    return evolve(person, hp=None) if campaign.in_fog(person) else person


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
        marks={name: mark for name, mark in chart.marks.items() if not mark_hidden(chart, mark)},
        wakes={
            id: _seen_wake(chart, id) if campaign.actor(id).enemy else wake
            for id, wake in chart.wakes.items()
            if id in at
        },
    )


def as_known(campaign: Campaign) -> Campaign:
    """To read, never to play on. An enemy's figures are still here: the views veil those."""
    scene = looking_at(campaign)
    known = evolve(
        campaign,
        ships={id: _from_afar(campaign, ship) for id, ship in campaign.ships.items() if campaign.seen(ship)},
        people={id: _as_seen(campaign, person) for id, person in campaign.people.items() if campaign.seen(person)},
        voyage=campaign.voyage and _as_planned(campaign.voyage),
        effects=[effect for effect in campaign.effects if not secret(campaign, effect)],
        offers=[],
        briefings={},
        chase=campaign.chase and evolve(campaign.chase, totals={}, boosts={}),
        chart=_chart_as_seen(campaign),
    )
    known.groups = {person.group: campaign.groups[person.group] for person in known.people.values() if person.group}
    known.steps = {
        key: step
        for key, step in campaign.steps.items()
        if (question := question_for(scene, step)) and not question.secret and all(map(known.has, step.subjects))
    }
    if known.voyage and not known.voyage.ahead:  # overdue: they know of no leg for its steps to be about
        known.steps = {key: step for key, step in known.steps.items() if not step.listed}
    return known
