"""How a figure is worded and coloured, which is the same in a terminal and on a page."""

from collections.abc import Sequence

from engine.views.people import PersonView
from engine.views.ships import FloodView, PartView, ShipView
from engine.words import counted

GOLDEN = 0.618  # stepping by this scatters the holes, and leaves the earlier ones where they were


def health_tone(share: float) -> str:
    if share > 0.5:
        return "good"
    return "warn" if share > 0.25 else "bad"


def condition(ship: ShipView, part: PartView) -> str:
    if not ship.hit_points and part.kind != "weapon":
        return "gone" if part.destroyed else "intact"
    return f"{part.hp}/{part.max}" if part.max else "?"


def flood_outlook(ship: ShipView, flood: FloodView) -> tuple[str, str]:
    """With its tone."""
    if ship.lost:
        return f"she has {ship.status}", "bad"
    if ship.fires and not (flood.holes and ship.status == "afloat"):
        return "she is on fire", "bad"
    if not flood.holes and ship.hit_points and ship.hull.destroyed:
        return "her hull is wrecked", "bad"
    if not flood.holes:
        return "no holes: the water is harmless" if flood.points else "sound and dry", "faint"
    if ship.status != "afloat":
        return f"{counted(flood.holes, 'hole')} will leak on the water", "warn"
    if flood.rounds is None:
        return "her flooding maximum is not set", "warn"
    rounds = f"sinks in {counted(flood.rounds, 'round')} if nobody acts" if flood.rounds else "she is going down"
    return rounds, "bad" if flood.rounds <= 2 else "warn"


def percent(chance: float) -> str:
    return f"{100 * chance:.2f}".rstrip("0").rstrip(".") + "%"


def scattered(hole: int) -> float:
    """How far along her, from 0 to 1, that hole is drawn."""
    return (0.3 + hole * GOLDEN) % 1


def flames(ship: ShipView) -> list[tuple[float, bool]]:
    """For each fire that is drawn: how far along her it is, from 0 to 1, and whether it is aloft or else on deck."""
    return [(scattered(n), kind in ("sails", "mast") and any(rig_of(ship))) for n, kind in enumerate(ship.fires[:8])]


def rig_of(ship: ShipView) -> tuple[float | None, ...]:
    """A ship with sails but no masts of her own is drawn with two."""
    sails = next((part for part in ship.parts if part.kind == "sails"), None)
    rig = ship.masts[:4] or ((1.0, 1.0) if sails else ())
    return tuple(0.0 if sails and sails.destroyed and canvas else canvas for canvas in rig)


def group_states(group: Sequence[PersonView], deck: str) -> dict[str, list[int]]:
    """What is true of any who stand, each with their numbers unless it is true of all. `deck` goes without saying."""
    standing = [each for each in group if not each.dead]
    states: dict[str, list[int]] = {}
    for each in standing:
        for state in filter(None, (*each.notes, each.stage)):
            states.setdefault(state, []).append(each.member.number if each.member else 0)
    if all(each.aboard == deck for each in standing):
        states.pop(f"aboard {deck}", None)
    return {state: numbers if len(numbers) < len(standing) else [] for state, numbers in states.items()}
