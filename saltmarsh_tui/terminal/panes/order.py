"""The order of turns."""

from functools import lru_cache

from textual.content import Content

from engine.views.fight import FightView, PlaceView
from saltmarsh_tui.desk.shown.display import Display
from saltmarsh_tui.desk.shown.taps import TargetTap
from saltmarsh_tui.phrases.table import actions_left, round_title
from saltmarsh_tui.terminal.panes.base import Drawing, Pane
from saltmarsh_tui.terminal.rows import BLANK, aside, cut, faint, joined, line, spread, styled, tappable
from saltmarsh_tui.terminal.theme import TITLE


def _tone(place: PlaceView) -> str:
    if place.now:
        return TITLE
    if place.enemy:
        return "$faint" if place.down else "$bad"
    return "$faint" if place.acted else ""


def _name(place: PlaceView) -> Content:
    return styled(place.name, f"{_tone(place)} bold" if place.ship else _tone(place))


def _actions(place: PlaceView) -> Content:
    return styled(f" {left}", "$brass") if (left := actions_left(place)) else BLANK


def _now(places: list[PlaceView]) -> int | None:
    return next((index for index, place in enumerate(places) if place.now), None)


@lru_cache(maxsize=256)
def _place(place: PlaceView, width: int) -> Content:
    lead = line(
        ("▶ " if place.now else "  ", TITLE), faint("   " if place.initiative is None else f"{place.initiative:>2} ")
    )
    left = line(lead, _name(place), _actions(place))
    flooded = ", ".join("floods" if name == place.name else name for name in place.floods)
    floods = styled(f" ≈ {flooded}" if place.floods else "", "$water")
    floods = cut(floods, max(width - left.cell_length, 4))
    return tappable(spread(line(left, aside(place.note, " {}")), floods, width), TargetTap(place.id))


def order_drawing(fight: FightView, width: int) -> Drawing:
    places = fight.rows
    rows = [_place(place, width) for place in places] or [faint("Rolling initiative…")]
    return Drawing(rows, line(round_title(fight)), current=_now(places))


def order_strip(fight: FightView, width: int) -> Content:
    """On one row: whose turn it is, and who follows."""
    order = [place for place in fight.rows if place.now or not (place.enemy and place.down)]
    now = _now(order) or 0
    places = (order[now:] + order[:now])[: width // 4]  # more than fit
    coming = [line(_name(place), _actions(place), ("≈" if place.floods else "", "$water")) for place in places]
    if coming:
        coming[0] = line(coming[0], aside(places[0].note, " {}"))
    return line((f"Round {fight.round} ▶ ", TITLE), joined(coming, faint(" › ")))


class Order(Pane):
    def draw(self, display: Display, width: int, height: int) -> Drawing:
        fight = display.panes.view.fight if display.panes else None
        return order_drawing(fight, width) if fight else Drawing()
