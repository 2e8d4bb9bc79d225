"""Rocks, islands, shoals and fog."""

from typing import get_args

from engine.commands.arguments import ArgType, Context, number, words
from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.model.campaign import Actor
from engine.model.chart import FURTHEST, MOST_MARKS, POINT_NAMES, Mark, MarkKind
from engine.model.crew import checked_name
from engine.rules.chart.arguments import DISTANCE, POINT
from engine.rules.chart.geometry import shifted
from engine.rules.chart.places import hidden, mark_hidden
from engine.rules.chart.placing import object_if_aground, reference, within_the_chart
from engine.rules.chart.wind import open_chart
from engine.rules.core.scene import Scene
from engine.words import folded, listed, one_of, quoted

command = area("The chart", prepares=True)

USUAL_RADIUS = {"rock": 20, "island": 300, "shoal": 150, "fog": 300}


def _mark_names(context: Context) -> list[str]:
    return list(context.campaign.chart.marks)


def _read_mark_name(word: str, context: Context) -> str:
    """One that exists already keeps its spelling, so that it is moved."""
    return next((name for name in _mark_names(context) if folded(name) == folded(word)), None) or checked_name(word)


@command(
    "mark NAME KIND FEET POINT [radius=RADIUS] [from=WHO]",
    "Put a rock, island, shoal or fog on the chart, or move the one of that name",
    NAME=ArgType(_read_mark_name, lambda context: map(quoted, _mark_names(context))),
    KIND=words("kind of mark", lambda: get_args(MarkKind)),
    FEET=DISTANCE,
    POINT=POINT,
    RADIUS=number(1, FURTHEST, "A radius"),
)
def mark(
    scene: Scene, name: str, kind: MarkKind, feet: int, point: str, radius: int | None, origin: Actor | None
) -> None:
    campaign, chart = scene.campaign, scene.campaign.chart
    if not (old := chart.marks.get(name)) and len(chart.marks) >= MOST_MARKS:
        raise NotUnderstood(f"A chart holds at most {MOST_MARKS} marks.", "Take one off", "unmark NAME")
    start, there = reference(campaign, origin)
    there = shifted(there, point, feet)
    within_the_chart(there.x, there.y)
    radius = radius or (old.radius if old and old.kind == kind else USUAL_RADIUS[kind])
    new = chart.marks[name] = Mark(name, kind, there.x, there.y, radius)
    object_if_aground(scene, [campaign.actor(id) for id in chart.at], only=name)
    if campaign.fight and campaign.in_sight(start):
        open_chart(campaign)
    what = {"island": "an island", "fog": "a bank of fog"}.get(kind, f"a {kind}")
    size = f"{2 * radius:,} ft across" if kind in folded(name) else f"{what} {2 * radius:,} ft across"
    text = f"{name}, {size}, lies {feet:,} ft {POINT_NAMES[point]} of {start.name}."
    scene.tell_dm(text, public="" if mark_hidden(chart, new) or hidden(campaign, start) else text)


@area("The chart", lambda campaign: campaign.chart.marks, prepares=True, removes=True)(
    "unmark MARK…",
    "Take marks off the chart",
    MARK=ArgType(
        lambda word, context: one_of(word, _mark_names(context), "mark"),
        lambda context: map(quoted, _mark_names(context)),
    ),
)
def unmark(scene: Scene, names: list[str]) -> None:
    chart = scene.campaign.chart
    if missing := [name for name in names if name not in chart.marks]:
        raise NotUnderstood(f"{listed(missing)} is not on the chart.")
    for name in dict.fromkeys(names):
        text = f"{name} is taken off the chart."
        scene.tell_dm(text, public="" if mark_hidden(chart, chart.marks.pop(name)) else text)
