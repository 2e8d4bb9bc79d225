"""Starting a fight on the chart with one command."""

from attrs import evolve

from engine.commands.arguments import ArgType, Context
from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.model.campaign import Actor, Campaign
from engine.model.chart import POINT_NAMES, POINTS
from engine.rules.chart.arguments import DISTANCE, POINT
from engine.rules.chart.formation import line_abreast, place_consorts, unplaced
from engine.rules.chart.geometry import shifted, turned
from engine.rules.chart.places import carrier, hidden
from engine.rules.chart.placing import reference, tell_place
from engine.rules.chart.wind import blow, open_chart
from engine.rules.combat import opening
from engine.rules.core.scene import Scene
from engine.rules.core.stage import bring_on, bring_to_the_fight, stage_unseen


def _read_wind(word: str, context: Context) -> str:
    return word.lower() if word.lower() in ("calm", "roll") else POINT.read(word, context)


def _is_named(campaign: Campaign, who: Actor, named: list[Actor]) -> bool:
    return any(carrier(campaign, each) in campaign.fellows(who) for each in named)


@area("Fight", prepares=True)(
    "engage FEET POINT [wind=WIND] [lead=WHO] [surprised=SIDE] [WHO=COUNT…]",
    "Start a fight on the chart, or give this one a chart: the `lead` enemy is so far on a bearing, the rest abreast",
    FEET=DISTANCE,
    POINT=POINT,
    WIND=ArgType(_read_wind, lambda _: (*POINTS, "calm", "roll")),
    COUNT=opening.COUNT,
    SIDE=opening.SIDE,
)
def engage(
    scene: Scene,
    feet: int,
    point: str,
    wind: str | None,
    lead: Actor | None,
    surprised: str | None,
    counts: list[tuple[Actor, int]],
) -> None:
    """With no `lead`, the place goes to an enemy whose count is given, or else to one who is new."""
    campaign = scene.campaign
    if campaign.fight and (counts or surprised):
        raise NotUnderstood("The fight has its order already.", "Change an initiative", "join NAME COUNT")
    named = [who for who in (lead, *(who for who, _ in counts)) if who]
    for who in named:
        stage_unseen(campaign, who)
        if not who.enemy:
            bring_on(scene, who)
    flagship, here = reference(campaign, None)
    waiting = unplaced(campaign, campaign.actors)
    enemies = [who for who in waiting if who.enemy and who is unplaced(campaign, campaign.fellows(who))[0]]
    if not enemies:
        raise NotUnderstood("No enemy on stage is still to be placed.", "Add one, or begin", "fight start")
    enemies.sort(key=lambda who: (not _is_named(campaign, who, named[:1] if lead else named), not who.unseen))
    line_abreast(campaign, enemies, evolve(shifted(here, point, feet), heading=turned(point, 4)), 0)
    friends = place_consorts(campaign)
    open_chart(campaign)
    for who in (*enemies, *named):
        bring_to_the_fight(scene, who)
    tell_place(scene, enemies[0], f"{feet:,} ft {POINT_NAMES[point]} of {flagship.name}")
    for leader, line in ((enemies[0], enemies[1:]), (flagship, friends)):
        for who in line:
            tell_place(scene, who, f"abreast of {leader.name}", secret=hidden(campaign, leader))
    if wind:
        blow(scene, wind)
    if not campaign.fight:
        opening.start(scene, surprised, counts)
