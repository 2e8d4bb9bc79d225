"""Each component's AC and hit points, and what its damage is doing to the ship."""

from functools import lru_cache
from itertools import groupby

from textual.content import Content

from engine.views.ships import PartView, ShipView
from saltmarsh_tui.bounds import clamp
from saltmarsh_tui.desk.shown.display import Panes
from saltmarsh_tui.desk.shown.taps import ShipTap, TargetTap
from saltmarsh_tui.figures import condition
from saltmarsh_tui.phrases.ship import bill_and_speed, mishap
from saltmarsh_tui.terminal.panes.base import Drawing, ShipPane, earlier
from saltmarsh_tui.terminal.rows import (
    BLANK,
    DOT,
    faint,
    fit,
    gauge,
    hanging,
    in_a_row,
    joined,
    labelled,
    line,
    marked,
    styled,
    tappable,
)

STATES = {
    "loaded": ("●", "$good"),
    "aimed": ("◉", "$good"),
    "tethered": ("●", "$good"),
    "empty": ("○", "$faint"),
    "furled": ("▽", "$warn"),
}
FIGURES = 25  # columns for the AC, the hit points and a short note
SHORTEST_BAR = 4


def _part(ship: ShipView, part: PartView, was: PartView, named: int, width: int, roomy: bool) -> list[Content]:
    glyph, tone = STATES.get(part.state, ("", "$warn"))
    row = line(
        fit(styled(part.name, "strike $faint" if part.destroyed else ""), named),
        faint(" AC "),
        f"{part.ac:<3}",
        gauge(part.hp, part.max, clamp(width - named - FIGURES, SHORTEST_BAR, 16)),
        " " * (8 - len(condition(ship, part))),
        marked(condition(ship, part), part.hp != was.hp),
        " ",
    )
    state = marked(f"{glyph} {part.shown}".strip(), part.shown != was.shown, tone)
    threshold = faint(f"≥{part.threshold} dmg" if part.threshold and ship.hit_points else "")
    effect = styled(part.effect, "$bad")
    room = width - row.cell_length
    notes = joined([effect, state, threshold], " ")
    if notes.cell_length <= room:
        rows = [line(row, notes)]
    elif roomy and len(part.effect) > room:
        rows = [line(row, joined([state, threshold], " ")), *labelled(faint("  └ "), effect, width)]
    else:
        rows = [line(row, joined([effect, state], " ") or threshold)]
    return [tappable(each, TargetTap(f"{ship.id}.{part.name}")) for each in rows]


def _group(ship: ShipView, parts: list[PartView], before: dict[str, PartView], named: int, width: int) -> list[Content]:
    """Parts of one sort on one row, when the pane is short."""
    cells = []
    for part in parts:
        glyph, tone = STATES.get(part.state, ("", ""))
        was = before.get(part.name, part)
        hp = marked("✕" if part.destroyed else str(part.hp), part.hp != was.hp, "$bad" if part.effect else "")
        cell = line(marked(glyph + part.shot[:1], part.shown != was.shown, tone), hp)
        cells.append(tappable(cell, TargetTap(f"{ship.id}.{part.name}")))
    first = parts[0]
    label = line(fit(line(first.sort, faint(f"×{len(parts)}")), named), faint(" AC "), f"{first.ac:<3}")
    threshold = faint(f" ≥{first.threshold} dmg" if first.threshold else "")
    return labelled(label, line(joined(cells, " "), faint(f" /{first.max}"), threshold), width)


@lru_cache(maxsize=32)
def component_rows(ship: ShipView, was: ShipView, width: int, height: int) -> list[Content]:
    """In the most readable form that fits; or, if none does, in the shortest that leaves nothing out."""
    before = {part.name: part for part in was.parts}
    longest = max(line(part.name).cell_length for part in ship.parts) + 1
    named = min(longest, max(width - FIGURES + SHORTEST_BAR, 13))
    groups = [list(run) for _, run in groupby(ship.parts, lambda part: (part.sort, part.ac, part.max))]
    runs = [group for group in groups if len(group) > 1]

    def draw(roomy: bool, folded: int) -> list[Content]:
        """With the first few runs of like parts folded to a row each."""
        rows = []
        for group in groups:
            if group in runs[:folded]:
                rows += _group(ship, group, before, named, width)
                continue
            for part in group:
                rows += _part(ship, part, before.get(part.name, part), named, width, roomy)
        for each in ship.mishaps:
            text = in_a_row(mishap(each))
            rows += hanging(text, width) if roomy else [text]
        return rows

    for roomy in (True, False):
        for folded in range(len(runs) + 1):
            least = len(ship.parts) - sum(len(run) - 1 for run in runs[:folded])
            if least <= height and len(rows := draw(roomy, folded)) <= height:
                return rows
    return draw(roomy=True, folded=len(runs))


def _foe_rows(foe: ShipView, was: ShipView, width: int, room: int) -> list[Content]:
    """The other side's parts too, if they all fit."""
    if room <= len({part.sort for part in foe.parts}):
        return []
    rows = component_rows(foe, was, width, room - 1)
    if len(rows) >= room:
        return []
    label = line(("╌╌ ", "$rope"), (foe.name, "$bad" if foe.enemy else "bold"), (" " + "╌" * width, "$rope"))
    return [BLANK] * (len(rows) + 1 < room) + [label.truncate(width), *rows]


def _title(tabs: tuple[tuple[str, str], ...], shown: ShipView, width: int) -> Content:
    names = {
        id: tappable(styled(name, "$ink" if id == shown.id else "not bold $faint"), ShipTap(id)) for id, name in tabs
    }
    lead, between = line("Components", (" · ", "not bold $faint")), styled(" │ ", "not bold $rope")
    if (title := line(lead, joined(names.values(), between))).cell_length <= width - 2:
        return title
    return line(lead, joined([names.pop(shown.id), *names.values()], between))  # hers first, so that it is not cut off


@lru_cache(maxsize=32)
def _components(
    ships: tuple[tuple[ShipView, ShipView], ...], tabs: tuple[tuple[str, str], ...], width: int, height: int
) -> Drawing:
    (ship, was), *foes = ships
    rows = component_rows(ship, was, width, height)
    for foe, foe_was in foes:
        rows = rows + _foe_rows(foe, foe_was, width, height - len(rows))
    return Drawing(rows, _title(tabs, ship, width), in_a_row(bill_and_speed(ship, was), DOT))


class Components(ShipPane):
    WITHOUT_A_SHIP = ("Components", "No ship yet. Press Enter to name one.")

    @staticmethod
    def draw_ship(panes: Panes, ship: ShipView, was: ShipView, width: int, height: int) -> Drawing:
        view = panes.view
        foes = [other for other in view.ships if view.fight and other.enemy != ship.enemy]
        foes = [foe for foe in foes if not (foe.lost or foe.stage)]
        ships = ((ship, was), *((foe, earlier(panes.before, foe)) for foe in foes))
        return _components(ships, tuple((each.id, each.name) for each in view.ships), width, height)
