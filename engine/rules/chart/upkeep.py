"""Keeping the chart true as ships come, go, land and take off, and putting it away afterwards."""

from attrs import evolve

from engine.events.facts import FightBegan, FightEnded
from engine.model.campaign import Actor, Campaign
from engine.model.chart import Chart
from engine.model.ship import Ship
from engine.rules.chart.geometry import overlaps, range_between, shifted, turned
from engine.rules.chart.places import carrier, obstacles, outline
from engine.rules.chart.placing import NUDGE, erase, flying, usual_altitude
from engine.rules.chart.wind import open_chart
from engine.rules.core.groups import roll_call
from engine.rules.core.scene import Scene
from engine.rules.core.stage import take_off_stage
from engine.words import listed


def put_away(campaign: Campaign) -> None:
    """The action is over. If someone still lies in wait, the chart goes back to being preparation for them."""
    chart = campaign.chart
    if not chart.in_use:
        return
    if not chart.waiting:
        campaign.chart = Chart()
        return
    for id in [id for id in chart.at if id not in chart.waiting]:
        if not campaign.has(id) or campaign.actor(id).enemy:
            erase(chart, id)
    chart.in_use, chart.wakes = False, {}


def _make_room(scene: Scene, who: Actor) -> None:
    """Whoever appears, lands or takes off where another hull lies is put astern of it."""
    campaign = scene.campaign
    at = was = campaign.chart.at[who.id]
    while isinstance(who, Ship) and not who.lost:
        if not any(each.id and overlaps(outline(who, at), each.shape) for each in obstacles(campaign, who, at)):
            break
        at = campaign.chart.at[who.id] = shifted(at, turned(at.heading, 4), NUDGE)
    if at != was:
        text = f"Another hull lies there, so {who.name} is put {range_between(was, at):,} ft astern."
        scene.tell_dm(text, "aside")


def _lose_in_the_fog(scene: Scene) -> None:
    """The fog goes with the chart, and must not leave in plain sight what it hid."""
    campaign = scene.campaign
    gone = [who for who in map(campaign.actor, campaign.chart.at) if campaign.in_fog(who) and campaign.seen(who)]
    if heard := roll_call(campaign, filter(campaign.heard_of, gone)):
        scene.tell_all(f"Nothing more is heard of {listed(heard)} in the fog.")
    for who in gone:
        take_off_stage(campaign, who)


def keep_chart(scene: Scene) -> None:
    """After every command: the chart follows those who come, go, land or take off, and ends with the fight."""
    campaign, chart = scene.campaign, scene.campaign.chart
    for id in list(chart.at):
        who = campaign.actor(id) if campaign.has(id) else None
        if not who or carrier(campaign, who) is not who or not (id in chart.waiting or campaign.may_fight(who)):
            erase(chart, id)
            continue
        if flying(who) != (id in chart.aloft):
            chart.aloft = [*chart.aloft, id] if flying(who) else [each for each in chart.aloft if each != id]
            chart.at[id] = evolve(chart.at[id], altitude=usual_altitude(who))
            _make_room(scene, who)
        if id in chart.waiting and campaign.in_sight(who):
            chart.waiting.remove(id)
            open_chart(campaign)
            _make_room(scene, who)
    if chart.marks and chart.at and not chart.waiting and scene.happened(FightBegan):
        open_chart(campaign)
    if scene.happened(FightEnded):
        _lose_in_the_fog(scene)
        put_away(campaign)
