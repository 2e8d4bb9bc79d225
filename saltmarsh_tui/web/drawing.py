"""The ship in SVG: water rises in her, holes appear, and masts furl and fall."""

from functools import lru_cache

from markupsafe import Markup

from engine.views.ships import ShipView
from saltmarsh_tui.export.markup import tag
from saltmarsh_tui.figures import flames, rig_of, scattered

DECK, KEEL, WATERLINE = 216, 282, 256
HULL = "M112 184H186L192 204Q340 216 452 200L512 190Q494 262 440 292H178Q126 262 112 184Z"
HOLD = f"M138 {DECK}H488Q472 260 436 {KEEL}H182Q150 260 138 {DECK}Z"
MOST_HOLES = 24


def _mast(x: int, tall: int, reach: int, canvas: float | None) -> list[Markup]:
    if canvas is None:
        return [
            tag("path.spar", d=f"M{x} 210v-34m4 2l{reach + 20} 24"),
            tag("path.rag", d=f"M{x + 24} 184l36 13-30 9z"),
        ]
    top = 210 - tall
    parts = [
        tag("path.rope", d=f"M{x - reach - 6} 206L{x} {top + 8}L{x + reach + 6} 206"),
        tag("path.spar", d=f"M{x} 210V{top}"),
        tag("path.pennant", d=f"M{x} {top - 2}q12-2 30 5q-18 2-30 7z"),
    ]
    for at, share, length in ((0.12, 0.55, 0.2), (0.35, 0.78, 0.23), (0.61, 1, 0.26)):
        y = round(top + tall * at)
        half = round(reach * share)
        drop = max(round(tall * length * canvas), 5)
        belly = drop // 4
        outline = f"M{x - half} {y}h{2 * half}q{belly} {drop // 2} 2 {drop}q{-half} {-belly} {-2 * half} 0"
        parts += [
            tag("path.sail", d=f"{outline}q{belly} {-drop // 2} -2 {-drop}z"),
            tag("path.spar.yard", d=f"M{x - half - 4} {y}h{2 * half + 8}"),
        ]
    return parts


def _hull(flooded: float, holes: int, crystals: list[bool]) -> list[Markup]:
    """`crystals` says of each whether it is alight."""
    depth = round((KEEL - DECK) * min(flooded, 1))
    spots = [(round(190 + scattered(n) * 240), 236 + n % 3 * 15) for n in range(min(holes, MOST_HOLES))]
    ribs = tag("path.ribs", d="".join(f"M{x} {DECK}V{KEEL}" for x in range(172, 480, 40)))
    bilge = tag("path.bilge", d=f"M130 {KEEL - depth}q10-4 20 0{'t20 0' * 18}V{KEEL}H130z") if depth else ""
    return [
        tag("path.spar", d="M490 197l84-32"),
        tag("path.hull", d=HULL),
        tag("path.trim", d="M112 184H186L192 204Q340 216 452 200L512 190"),
        tag("path.window", d="M132 194h9v10h-9zm17 0h9v10h-9zm17 0h9v10h-9z"),
        tag("path.hold", d=HOLD),
        tag("clipPath", tag("path", d=HOLD), id="hold"),
        tag("g", ribs, bilge, clip_path="url(#hold)"),
        *(tag("path.hole", d=f"M{x} {y - 8}l4 3 7-1-2 5 3 4-6 2-3 4-5-3-7 1 2-6-3-4 6-1z") for x, y in spots),
        *(
            tag("path.crystal" if alight else "path.crystal.dark", d=f"M{x} {y}l-9-15 9-19 9 19z")
            for alight, (x, y) in zip(crystals, ((128, 182), (484, 192)), strict=False)
        ),
    ]


def _flame(along: float, aloft: bool) -> Markup:
    at = f"M{round(190 + along * 260)} {140 if aloft else 210}"
    outer = "c-30 0-36-26-20-46c2 8 6 12 10 13c-4-18 2-32 14-43c0 16 8 22 14 31c3-4 4-8 4-12c16 22 10 57-22 57z"
    inner = "c-16 0-18-16-8-25c3 4 5 4 6 4c0-8 2-14 6-18c1 10 10 14 11 24c0 10-7 15-15 15z"
    return tag("g", tag("path.flame", d=at + outer), tag("path.flame.heart", d=at + inner))


def _surroundings(status: str) -> tuple[list[Markup], list[Markup]]:
    """Behind her, and before her."""
    if status == "airborne":
        cloud = "h96a14 14 0 0 0-14-20a22 22 0 0 0-40-6a17 17 0 0 0-27 10a9 9 0 0 0-15 16z"
        return [tag("path.cloud", d="".join(f"M{at}{cloud}" for at in ("14 120", "500 84", "470 312", "40 300")))], []
    if status in ("landed", "fallen"):
        return [tag("path.land", d="M-900 280H0Q90 262 170 288H450Q540 258 620 276H1520V600H-900z")], []
    level = 70 if status == "sunk" else WATERLINE
    back, front = (f"M{x} {y}q15-8 30 0{'t30 0' * 80}V600H{x}z" for x, y in ((-900, level), (-915, level + 44)))
    return [tag("path.sea", d=back)], [tag("path.sea.near", d=front)]


@lru_cache(maxsize=8)
def draw_ship(ship: ShipView | None = None) -> Markup:
    """With none, a sound brig."""
    rig, status, flood = (rig_of(ship), ship.status, ship.flood) if ship else ((1.0, 1.0, 1.0), "afloat", None)
    crystals = [bool(part.hp) for part in ship.parts if part.kind == "crystal"] if ship else []
    hull = _hull(flood.points / flood.max if flood and flood.max else 0, flood.holes if flood else 0, crystals)
    masts = []
    for index, canvas in enumerate(rig):
        main = index == (len(rig) - 1) // 2
        x = 176 + (2 * index + 1) * 290 // (2 * len(rig))
        masts += _mast(x, 192 if main else 166, min(124 // len(rig), 66), canvas)
    behind, before = _surroundings(status)
    return tag(
        f"svg.portrait.{status}",
        *behind,
        tag("g.vessel", *masts, *hull, *(_flame(*each) for each in (flames(ship) if ship else ()))),
        *before,
        viewBox="0 0 620 320",
        preserveAspectRatio="xMidYMax",
        role="img",
        aria_label=f"{ship.name if ship else 'A ship'}, {status}{', on fire' if ship and ship.fires else ''}",
    )
