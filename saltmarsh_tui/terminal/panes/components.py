"""Each component's AC and hit points, and what its damage is doing to the ship."""

from itertools import groupby

from engine.views.ships import PartView, ShipView
from engine.views.table import View
from saltmarsh_tui.bounds import clamp
from saltmarsh_tui.desk.display import ShipTap, TargetTap
from saltmarsh_tui.terminal.panes.text import (
    SPACE,
    Line,
    Span,
    aside,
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


def _tap(ship: ShipView, part: PartView) -> TargetTap:
    return TargetTap(f"{ship.id}.{part.name}")


def _gone(part: PartView) -> bool:
    return bool(part.max) and not part.hp


def _figure(ship: ShipView, part: PartView) -> str:
    if not ship.hit_points and part.kind != "weapon":
        return "gone" if _gone(part) else "intact"
    return f"{part.hp}/{part.max}" if part.max else "?"


def _row(ship: ShipView, part: PartView, was: PartView, named: int, width: int, roomy: bool) -> list[Line]:
    glyph, tone = STATES.get(part.state, ("", "warn"))
    bar = clamp(width - named - 25, 4, 16)  # what the AC, the figure and a short note leave
    row = line(
        fit([Span(part.name, "struck" if _gone(part) else "")], named),
        faint(" AC "),
        f"{part.ac:<3}",
        gauge(part.hp, part.max, bar),
        " " * (8 - len(_figure(ship, part))),
        marked(_figure(ship, part), part.hp != was.hp),
        " ",
    )
    state = marked(f"{glyph} {part.state}".strip(), part.state != was.state, tone)
    threshold = faint(f"DT {part.threshold}" if part.threshold and ship.hit_points else "")
    effect = Span(part.effect, "bad")
    room = width - width_of(row)
    notes = joined([effect, state, threshold], SPACE)
    if width_of(notes) <= room:
        rows = [row + notes]
    elif roomy and part.effect and len(part.effect) > room:
        rows = [row + joined([state, threshold], SPACE), line(faint("  └ "), effect)]
    else:
        short = Span(part.effect.replace("pilot has disadvantage", "pilot dis."), "bad")
        rows = [row + (joined([short, state], SPACE) or [threshold])]
    return [restyled(each, tap=_tap(ship, part)) for each in rows]


def _group(ship: ShipView, parts: list[PartView], earlier: dict[str, PartView], named: int, width: int) -> list[Line]:
    """Parts of one sort on one row, when the pane is short."""
    cells = []
    for part in parts:
        glyph, tone = STATES.get(part.state, ("", ""))
        was = earlier.get(part.name, part)
        hp = marked("✕" if _gone(part) else str(part.hp), part.hp != was.hp, "bad" if part.effect else "")
        cells.append(restyled(line(marked(glyph, part.state != was.state, tone), hp), tap=_tap(ship, part)))
    first = parts[0]
    label = line(fit(line(_sort(first), faint(f"×{len(parts)}")), named), faint(" AC "), f"{first.ac:<3}")
    threshold = faint(f" DT {first.threshold}" if first.threshold else "")
    return wrap(line(label, joined(cells, SPACE), faint(f" /{first.max}"), threshold), width, width_of(label))


def _sort(part: PartView) -> str:
    return part.name.rstrip("0123456789")


def component_rows(ship: ShipView, was: ShipView, width: int, height: int, *, whole: bool = False) -> list[Line]:
    """In the most readable form that fits; cut short if none does, unless it must be `whole`."""
    earlier = {part.name: part for part in was.parts}
    named = min(max(len(part.name) for part in ship.parts) + 1, 13)
    groups = [list(run) for _, run in groupby(ship.parts, lambda part: (_sort(part), part.ac, part.max))]
    runs = [group for group in groups if len(group) > 1]

    def draw(roomy: bool, folded: int) -> list[Line]:
        """With the first few runs of like parts folded to a row each."""
        rows = []
        for group in groups:
            if group in runs[:folded]:
                rows += _group(ship, group, earlier, named, width)
                continue
            for part in group:
                rows += _row(ship, part, earlier.get(part.name, part), named, width, roomy)
        for mishap in ship.mishaps:
            text = line(Span(f"{mishap.name}: ", "warn"), mishap.effect, aside(mishap.remedy, " (fix: {})"))
            rows += wrap(text, width, 2) if roomy else [text]
        return rows

    if len(ship.parts) <= height and len(rows := draw(roomy=True, folded=0)) <= height:
        return rows
    for folded in range(len(runs) + 1):
        if len(rows := draw(roomy=False, folded=folded)) <= height:
            break
    return rows if whole else at_most(rows, height)


def foe_rows(foe: ShipView, was: ShipView, width: int, room: int) -> list[Line]:
    """The other side's parts too, if they all fit."""
    if room <= len({_sort(part) for part in foe.parts}):
        return []
    rows = component_rows(foe, was, width, room - 1, whole=True)
    if len(rows) >= room:
        return []
    label = line(Span("╌╌ ", "rope"), Span(foe.name, "bad" if foe.enemy else "bold"))
    dashes = (" " + "╌" * width)[: max(width - width_of(label), 0)]
    rows = [line(label, Span(dashes, "rope")), *rows]
    return [[], *rows] if len(rows) < room else rows


def components_title(view: View, shown: ShipView) -> Line:
    crowded = len(view.ships) > 3  # then her own tab goes first, where it cannot be cut off
    ships = sorted(view.ships, key=lambda ship: ship is not shown) if crowded else view.ships
    tabs = [
        restyled(cut([Span(ship.name, "bold" if ship is shown else "faint")], 16), tap=ShipTap(ship.id))
        for ship in ships
    ]
    return line(Span("Components", "title"), faint(" · "), joined(tabs, Span(" │ ", "rope")))


def components_footer(ship: ShipView, was: ShipView) -> Line:
    speed = line(faint("speed "), marked(f"{ship.speed.total} ft", ship.speed.total != was.speed.total, "bold"))
    bill = line(faint("bill "), marked(f"{ship.bill} gp", ship.bill != was.bill)) if ship.bill else []
    return joined([bill, speed])
