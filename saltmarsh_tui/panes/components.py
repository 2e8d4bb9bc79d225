"""Each component's AC and hit points, and what its damage is doing to the ship."""

from itertools import groupby

from engine.views.ships import PartView, ShipView
from engine.views.table import View
from engine.words import quoted
from saltmarsh_tui.panes.text import (
    Line,
    Span,
    at_most,
    cut,
    faint,
    fit,
    gauge,
    joined,
    line,
    marked,
    restyled,
    width_of,
    wrap,
)

STATES = {
    "loaded": ("●", "good"),
    "aimed": ("◉", "good"),
    "tethered": ("●", "good"),
    "empty": ("○", "faint"),
    "furled": ("▽", "warn"),
}


def _tap(ship: ShipView, part: PartView) -> str:
    return f"target {quoted(ship.name)}.{part.name}"


def _figure(ship: ShipView, part: PartView) -> str:
    if not ship.hit_points and part.kind != "weapon":
        return "gone" if part.max and not part.hp else "intact"
    return f"{part.hp}/{part.max}" if part.max else "?"


def _row(ship: ShipView, part: PartView, was: PartView, named: int, width: int, roomy: bool) -> list[Line]:
    glyph, tone = STATES.get(part.state, ("", "warn"))
    bar = min(max(width - named - 25, 4), 16)
    row = line(
        fit([Span(part.name, "struck" if part.max and not part.hp else "")], named),
        faint(" AC "),
        f"{part.ac:<3}",
        gauge(part.hp, part.max, bar),
        " " * (8 - len(_figure(ship, part))),
        marked(_figure(ship, part), part.hp != was.hp),
        " ",
    )
    state = marked(f"{glyph} {part.state}".strip(), part.state != was.state, tone)
    threshold = faint(f"DT {part.threshold}" * bool(part.threshold and ship.hit_points))
    effect, room = Span(part.effect, "bad"), width - width_of(row)
    notes = joined([effect, state, threshold], Span(" "))
    if width_of(notes) <= room:
        rows = [row + notes]
    elif roomy and part.effect and len(part.effect) > room:
        rows = [row + joined([state, threshold], Span(" ")), line(faint("  └ "), effect)]
    else:
        short = Span(part.effect.replace("pilot has disadvantage", "pilot dis."), "bad")
        rows = [row + (joined([short, state], Span(" ")) or [threshold])]
    return [restyled(each, tap=_tap(ship, part)) for each in rows]


def _group(ship: ShipView, parts: list[PartView], earlier: dict[str, PartView], named: int, width: int) -> list[Line]:
    """Parts of one sort on one row, when the pane is short."""
    cells = []
    for part in parts:
        glyph, tone = STATES.get(part.state, ("", ""))
        was, gone = earlier.get(part.name, part), part.max and not part.hp
        hp = marked("✕" if gone else str(part.hp), part.hp != was.hp, "bad" if part.effect else "")
        cells.append(restyled(line(marked(glyph, part.state != was.state, tone), hp), tap=_tap(ship, part)))
    label = fit(line(_sort(parts[0]), faint(f"×{len(parts)}")), named)
    threshold = faint(f" DT {parts[0].threshold}" * bool(parts[0].threshold))
    row = line(
        label, faint(" AC "), f"{parts[0].ac:<3}", joined(cells, Span(" ")), faint(f" /{parts[0].max}"), threshold
    )
    return wrap(row, width, named + 7)


def _sort(part: PartView) -> str:
    return part.name.rstrip("0123456789")


def component_rows(ship: ShipView, was: ShipView, width: int, height: int, *, whole: bool = False) -> list[Line]:
    """In the most readable form that fits; cut short if none does, unless it must be `whole`."""
    earlier = {part.name: part for part in was.parts}
    named = min(max(len(part.name) for part in ship.parts) + 1, 13)
    groups = [list(run) for _, run in groupby(ship.parts, lambda part: (_sort(part), part.ac, part.max))]

    def draw(roomy: bool, folded: int) -> list[Line]:
        """With the first few runs of like parts folded to a row each."""
        rows, runs = [], [group for group in groups if len(group) > 1][:folded]
        for group in groups:
            if group in runs:
                rows += _group(ship, group, earlier, named, width)
            else:
                rows += [
                    row for part in group for row in _row(ship, part, earlier.get(part.name, part), named, width, roomy)
                ]
        for mishap in ship.mishaps:
            text = line(
                Span(f"{mishap.name}: ", "warn"), mishap.effect, faint(f" (fix: {mishap.remedy})" * bool(mishap.remedy))
            )
            rows += wrap(text, width, 2) if roomy else [text]
        return rows

    folds = range(sum(len(group) > 1 for group in groups) + 1)
    forms = [(True, 0)] * (len(ship.parts) <= height) + [(False, count) for count in folds]
    for roomy, folded in forms:
        if len(rows := draw(roomy, folded)) <= height:
            break
    return rows if whole else at_most(rows, height)


def foe_rows(foe: ShipView, was: ShipView, width: int, room: int) -> list[Line]:
    """The other side's parts too, if they all fit."""
    if room <= len({_sort(part) for part in foe.parts}):
        return []
    rows = component_rows(foe, was, width, room - 1, whole=True)
    rule = line(Span("╌╌ ", "rope"), Span(foe.name, "bad" if foe.enemy else "bold"), Span(" " + "╌" * width, "rope"))
    rule[-1] = rule[-1]._replace(text=rule[-1].text[: max(width - width_of(rule[:-1]), 0)])
    return [*[[]] * (len(rows) + 1 < room), rule, *rows] if len(rows) < room else []


def components_title(view: View, shown: ShipView) -> Line:
    tabs = [
        restyled(cut([Span(ship.name, "bold" if ship is shown else "faint")], 16), tap=f"ship {ship.id}")
        for ship in sorted(view.ships, key=lambda ship: len(view.ships) > 3 and ship is not shown)
    ]
    return line(Span("Components", "title"), faint(" · "), joined(tabs, Span(" │ ", "rope")))


def components_footer(ship: ShipView, was: ShipView) -> Line:
    speed = line(faint("speed "), marked(f"{ship.speed.total} ft", ship.speed.total != was.speed.total, "bold"))
    return joined([line(faint("bill "), marked(f"{ship.bill} gp", ship.bill != was.bill)) * bool(ship.bill), speed])
