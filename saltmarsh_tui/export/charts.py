"""Hull, flooding and flight time as SVG. Time runs by the entries that were told, so a secret one leaves no gap."""

from bisect import bisect_right
from collections.abc import Callable, Iterator

from engine.durations import in_hours
from engine.views.timeline import Point, Timeline, Track
from saltmarsh_tui.export.markup import Html, tag
from saltmarsh_tui.export.story import Story

WIDTH, HEIGHT = 600, 100
MOST_LINES = 6
LABEL_ROOM = WIDTH // 9
FIGURES: dict[str, tuple[Callable[[Track], list[Point]], Callable[[int], str]]] = {
    "Hull": (lambda track: track.hull, str),
    "Flooding": (lambda track: track.flooding, str),
    "Flight time": (lambda track: track.flight, in_hours),
}


def _x(story: Story, told: int) -> int:
    return WIDTH * told // (len(story.told) + 1)


def _steps(story: Story, series: list[Point]) -> str:
    """A path of level runs and sheer drops. Points that share a column keep only their extremes and the last."""
    columns: dict[int, list[int]] = {}
    for position, value, maximum in series:
        heights = columns.setdefault(_x(story, bisect_right(story.told, position)), [])
        heights.append(HEIGHT - round(HEIGHT * min(value / maximum, 1)))
    start = next(iter(columns))
    columns[start] = columns[start][-1:]  # what came before is set-up
    drops = (
        f"H{x}" + "".join(f"V{y}" for y in sorted({min(ys), max(ys)}) if y != ys[-1]) + f"V{ys[-1]}"
        for x, ys in columns.items()
    )
    return f"M{start} {columns[start][0]}{''.join(drops)}H{WIDTH}"


def _fights(story: Story) -> Iterator[Html]:
    """Shaded, unless the log has nothing else."""
    starts = [(chapter.kind, _x(story, chapter.passages[0].start)) for chapter in story.chapters if chapter.passages]
    ends = [x for _, x in starts[1:]] + [WIDTH]
    bands = {x: end - x for (kind, x), end in zip(starts, ends, strict=False) if kind == "fight" and end > x}
    if sum(bands.values()) < 0.9 * WIDTH:
        yield from (tag("rect.battle", x=x, width=width, height=HEIGHT) for x, width in bands.items())


def _ticks(story: Story) -> dict[int, str]:
    """Days and rounds, as many as there is room for. Among many chapters, a round's number would mean nothing."""
    ticks: dict[int, str] = {}
    free, last = 0, ""
    for chapter in story.chapters:
        for passage in chapter.passages:
            label = passage.label if len(story.chapters) < 8 else chapter.day
            if free <= (x := _x(story, passage.start)) <= WIDTH - LABEL_ROOM and label != last:
                ticks[x] = last = label
                free = x + LABEL_ROOM
    return ticks


def charts(story: Story, timeline: Timeline) -> Iterator[Html]:
    # The party's ships first, then the enemies that saw most action. Each keeps its colour in every chart.
    party = [track for track in timeline.ships.values() if not track.enemy]
    enemies = [track for track in timeline.ships.values() if track.enemy]
    tracks = party + sorted(enemies, key=lambda track: -len(track.hull))
    ticks = _ticks(story)
    fights = list(_fights(story))
    grid = tag("path.grid", d=f"M0 0H{WIDTH}M0 {HEIGHT // 2}H{WIDTH}" + "".join(f"M{x} 0V{HEIGHT}" for x in ticks))
    axis = tag("div.axis", *(tag("span", label, style=f"left:{x / WIDTH:.1%}") for x, label in ticks.items()))
    for title, (series_of, show) in FIGURES.items():
        lines, keys = [], []
        level = True
        for number, track in enumerate(tracks[:MOST_LINES]):
            if series := series_of(track):
                path = _steps(story, series)
                _, value, maximum = series[-1]
                level = level and len(series) == 1
                if not number:
                    lines.append(tag("path.wash", d=f"{path}V{HEIGHT}H{path[1:].split()[0]}Z"))
                lines.append(tag(f"path.line.ship{number}", d=path))
                keys.append(tag(f"span.key.ship{number}", tag("b", track.name), f" {show(value)} of {show(maximum)}"))
        if lines:
            box = {"viewBox": f"0 0 {WIDTH} {HEIGHT}", "preserveAspectRatio": "none"}
            plot = tag("svg", *fights, grid, *lines, role="img", aria_label=f"{title} through the log", **box)
            scale = tag("div.scale", tag("span", "max"), tag("span", "0"))
            yield tag(
                "figure.level" if level else "figure",
                tag("figcaption", tag("h3", title), *keys),
                tag("div.plot", scale, plot),
                axis,
            )
