"""The order of turns."""

from functools import lru_cache

from engine.views.fight import FightView, PlaceView
from saltmarsh_tui.desk.display import TargetTap
from saltmarsh_tui.terminal.panes.text import (
    Line,
    Span,
    around,
    aside,
    cut,
    faint,
    fit,
    joined,
    line,
    restyled,
    spread,
)


def _tone(place: PlaceView) -> str:
    if place.now:
        return "title"
    if place.enemy:
        return "bad"
    return "faint" if place.acted else ""


def _name(place: PlaceView) -> Line:
    name = cut([Span(place.name, f"{_tone(place)} bold" if place.ship else _tone(place))], 18)
    if not place.actions or not (place.ship or place.now):
        return name
    left, most = place.actions
    pips = "●" * left + "○" * (most - left) if most <= 6 else f"{left}/{most}"
    return line(name, " ", Span(pips, "brass"))


def _now(fight: FightView) -> int:
    return next((index for index, place in enumerate(fight.order) if place.now), 0)


@lru_cache(maxsize=256)
def _place(place: PlaceView, width: int) -> Line:
    count = faint("   " if place.count is None else f"{place.count:>2} ")
    left = line(Span("▶ " if place.now else "  ", "title"), count, _name(place), faint(f" {place.note}".rstrip()))
    floods = [Span(f" ≈ {', '.join(place.floods)}", "water")] if place.floods else []
    return restyled(spread(left, cut(floods, width // 2), width), tap=TargetTap(place.id))


def order_rows(fight: FightView, width: int, height: int) -> list[Line]:
    now = _now(fight)
    rows = [_place(place, width) for place in fight.order[around(len(fight.order), now, height)]]
    return rows or [[faint("Rolling initiative…")]]


def order_title(fight: FightView) -> str:
    return f"Round {fight.round} · sinking clock" if fight.over else f"Round {fight.round}"


def order_strip(fight: FightView, width: int) -> Line:
    """On one row: whose turn it is, and who follows."""
    now = _now(fight)
    places = fight.order[now:] + fight.order[:now]
    coming = [line(_name(place), Span("≈" if place.floods else "", "water")) for place in places]
    if coming:
        coming[0] = line(coming[0], aside(places[0].note, " {}"))
    title = line(Span(f"Round {fight.round}", "title"), Span(" ▶ ", "title"))
    return fit(line(" ", title, joined(coming, faint(" › "))), width)
