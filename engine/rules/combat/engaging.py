"""Starting a fight on the chart with one command."""

from attrs import evolve

from engine.commands.arguments import ArgType, Context
from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.model.campaign import Actor, Campaign
from engine.model.chart import POINT_NAMES, POINTS, Position
from engine.model.ship import Ship
from engine.rules.chart.arguments import DISTANCE, POINT
from engine.rules.chart.geometry import shifted, turned
from engine.rules.chart.places import beaten, carrier, hidden
from engine.rules.chart.placing import clear_water, put, reference, tell_place, usual_altitude
from engine.rules.chart.wind import blow, open_chart
from engine.rules.combat import turns
from engine.rules.core.scene import Scene
from engine.rules.core.stage import bring_on

ABREAST = 150  # feet between the ships of one side


def _read_wind(word: str, context: Context) -> str:
    return word.lower() if word.lower() in ("calm", "roll") else POINT.read(word, context)


def _unplaced(campaign: Campaign, actors: list[Actor]) -> list[Actor]:
    present = [who for who in actors if campaign.on_stage(who) and not beaten(who)]
    return [who for who in present if who.id not in campaign.chart.at and carrier(campaign, who) is who]


def _line_abreast(campaign: Campaign, line: list[Actor], middle: Position, first: int) -> None:
    """To starboard and to port in turn. `first` is 1 if the middle is taken."""
    for number, who in enumerate(line, first):
        side = turned(middle.heading, 2 if number % 2 else -2)
        at = evolve(shifted(middle, side, (number + 1) // 2 * ABREAST), altitude=usual_altitude(who))
        at = clear_water(campaign, who, at, side) if number else at
        for each in _unplaced(campaign, campaign.fellows(who)):
            put(campaign, each, at)


@area("Fight", prepares=True)(
    "engage FEET POINT [wind=WIND] [WHO=COUNT…]",
    "Start a fight on the chart, or give a chart to this one: the enemy is so far on a bearing, in line abreast",
    FEET=DISTANCE,
    POINT=POINT,
    WIND=ArgType(_read_wind, lambda _: (*POINTS, "calm", "roll")),
    COUNT=turns.COUNT,
)
def engage(scene: Scene, feet: int, point: str, wind: str | None, counts: list[tuple[Actor, int]]) -> None:
    campaign = scene.campaign
    if campaign.fight and counts:
        raise NotUnderstood("The fight has its order already.", "Change a count", "join NAME COUNT")
    for who, _ in counts:
        bring_on(scene, who)
    flagship, here = reference(campaign, None)
    waiting = _unplaced(campaign, campaign.actors)
    unplaced = [who for who in waiting if who is _unplaced(campaign, campaign.fellows(who))[0]]  # one for each group
    if not (enemies := [who for who in unplaced if who.enemy]):
        raise NotUnderstood("No enemy on stage is still to be placed.", "Add one, or begin", "fight start")
    friends: list[Actor] = [who for who in unplaced if isinstance(who, Ship) and not who.enemy]
    _line_abreast(campaign, enemies, evolve(shifted(here, point, feet), heading=turned(point, 4)), 0)
    _line_abreast(campaign, friends, here, 1)
    open_chart(campaign)
    for who in enemies:
        bring_on(scene, who)
    tell_place(scene, enemies[0], f"{feet:,} ft {POINT_NAMES[point]} of {flagship.name}")
    for leader, line in ((enemies[0], enemies[1:]), (flagship, friends)):
        for who in line:
            tell_place(scene, who, f"abreast of {leader.name}", secret=hidden(campaign, leader))
    if wind:
        blow(scene, wind)
    if not campaign.fight:
        turns.start(scene, counts)
