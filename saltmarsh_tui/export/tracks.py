"""A fight's tracks, drawn: who went where, round by round, and where they were hit."""

from collections.abc import Iterator
from math import dist

from markupsafe import Markup

from engine.events import facts
from engine.views.tracks import FightTracks, Track
from saltmarsh_tui.export.graphs import MOST_LINES, ships_in
from saltmarsh_tui.export.markup import tag
from saltmarsh_tui.export.sea_drawing import SeaDrawing, Spot, pair
from saltmarsh_tui.export.story import Chapter

ROUNDS_APART = 17  # on the sheet; of rounds that began closer together, the first is marked
SYMBOLS = {
    "start": ("M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0", "First seen"),
    "round": ("M-2 0a2 2 0 1 0 4 0a2 2 0 1 0-4 0", "As a round began"),
    "hit": ("M0-6 1.3-2.2 5.2-3 2.6 0 5.2 3 1.3 2.2 0 6-1.3 2.2-5.2 3-2.6 0-5.2-3-1.3-2.2Z", "Hit"),
    "struck": ("M-5-5 5 5M-5 5 5-5", "A collision"),
}


def _blows(chapter: Chapter, name: str) -> Iterator[tuple[str, Spot]]:
    for plot in chapter.plots:
        for fact in plot.facts if name in plot.places else ():
            match fact:
                case facts.Collided(ship) if ship == name:
                    yield "struck", plot.places[name]
                case facts.Damaged(ship) | facts.Holed(ship) if ship == name:
                    yield "hit", plot.places[name]


def _rounds(sheet: SeaDrawing, chapter: Chapter, name: str) -> list[tuple[int, Spot]]:
    rounds: list[tuple[int, Spot]] = []
    for plot in chapter.plots:
        for fact in plot.facts:
            if isinstance(fact, facts.RoundBegan) and name in plot.places:
                spot = sheet.spot(*plot.places[name])
                if all(dist(spot, other) >= ROUNDS_APART for _, other in rounds):
                    rounds.append((fact.number, spot))
    return rounds


def _fate(track: Track, fight: FightTracks, chapter: Chapter) -> str:
    vessel = track.vessel
    if vessel.lost:
        return vessel.status
    if any(prize.ship == vessel.name for prize in chapter.all(facts.Captured)):
        return "taken"
    return "" if fight.chart.vessel(vessel.id) else "last seen"


def _symbol(kind: str, colour: str = "", spot: Spot = (0, 0)) -> Markup:
    return tag(f"path.symbol.{kind}.{colour}", d=SYMBOLS[kind][0], transform=f"translate({pair(spot)})")


def _key(kind: str) -> Markup:
    return tag("li", tag("svg.sheet", _symbol(kind), viewBox="-8 -8 16 16", aria_hidden="true"), SYMBOLS[kind][1])


def _coloured(chapter: Chapter, fight: FightTracks) -> list[tuple[str, Track]]:
    """As in the graphs, and then by name: the order in which they were placed may be a secret."""
    by_id = {each.vessel.id: each for each in sorted(fight.tracks, key=lambda each: each.vessel.name)}
    ids = ships_in(chapter.snapshots, enemies=True) | by_id
    return [(f"ship{number % MOST_LINES}", by_id[id]) for number, id in enumerate(ids) if id in by_id]


def draw_tracks(chapter: Chapter, fight: FightTracks) -> Markup:
    tracks = _coloured(chapter, fight)
    ordered = [each for _, each in tracks]
    action = [spot for each in ordered for line in (each.vessel.corners, *each.lines) for spot in line]
    sheet = SeaDrawing(action, fight.chart.marks)
    for colour, track in tracks:
        for line in track.lines:
            sheet.line(f"track.{colour}", line)
    for colour, track in tracks:
        vessel = track.vessel
        sheet.hull(f"{colour}.{'lost' * vessel.lost}", vessel.at, vessel.length, vessel.beam, ship=vessel.ship)
    rounds = {each.vessel.name: _rounds(sheet, chapter, each.vessel.name) for each in ordered}
    symbols = [(colour, "round", spot) for colour, each in tracks for _, spot in rounds[each.vessel.name]]
    symbols += [(colour, "start", sheet.spot(*line[0])) for colour, each in tracks for line in each.lines]
    symbols += [("", kind, sheet.spot(*at)) for each in ordered for kind, at in _blows(chapter, each.vessel.name)]
    for colour, kind, spot in dict.fromkeys(symbols):
        sheet.parts.append(_symbol(kind, colour, spot))
        sheet.keep_clear(spot, 3 if kind == "round" else 5)
    for colour, track in tracks:
        at = track.vessel.at
        sheet.label(colour, [sheet.spot(at.x, at.y)], track.vessel.name, _fate(track, fight, chapter), within=110)
    for colour, track in tracks:
        for number, spot in rounds[track.vessel.name]:
            sheet.label(colour, [spot], note=str(number), within=12)
    sheet.label_marks()
    keys = [tag(f"li.key.{colour}", each.vessel.name) for colour, each in tracks]
    used = {kind for _, kind, _ in symbols}
    caption = tag(
        "figcaption",
        tag("h3", "Tracks"),
        tag("ul", *keys),
        tag("ul", *(_key(kind) for kind in SYMBOLS if kind in used)),
        tag("p", "The hulls show where they ended."),
    )
    return tag("figure.tracks", sheet.svg(fight.chart.wind, "The tracks of the fight, north up"), caption)
