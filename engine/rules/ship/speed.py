"""How fast a ship moves, and why."""

from functools import lru_cache

from engine.model.campaign import Campaign
from engine.model.figure import Figure
from engine.model.ship import FEET_PER_MPH, Drive, Mast, Ship
from engine.rules.core.modifiers import cause, in_force

BARE_POLES = 5  # with every sail furled and the wind behind her
WIND_WORDS = {
    "favourable": "wind favourable",
    "unfavourable": "wind unfavourable",
    "ahead": "wind dead ahead",
    "calm": "calm",
}


def masts(campaign: Campaign, ship: Ship) -> list[Mast]:
    return ship.every(Mast) if campaign.rules.seamanship else []


def full_sail(ship: Ship) -> int:
    return max((sails.with_wind or sails.speed for sails in ship.every(Drive) if sails.kind == "sails"), default=0)


def minds_the_wind(ship: Ship) -> bool:
    drives = ship.every(Drive)
    return any(each.kind == "sails" or (each.with_wind, each.into_wind) != (None, None) for each in drives)


def wind_felt(campaign: Campaign, ship: Ship) -> str:
    if cause(campaign, ship, "switch", "gust"):
        return "favourable"
    return "favourable" if ship.wind != "calm" and cause(campaign, ship, "switch", "fair-wind") else ship.wind


def draw(mast: Mast, wind: str) -> float:
    """The share of its best speed that a mast's sail gives when fully set."""
    return 1 if wind == "favourable" or mast.readjusted else 0.5


def lost_to_damage(drive: Drive) -> int:
    return (drive.max - drive.hp) // drive.loss_per * drive.loss


def _under_masts(rig: list[Mast], best: int, wind: str) -> Figure:
    standing = [mast for mast in rig if not mast.destroyed]
    if not standing:
        return Figure.of(0, "no mast standing")
    canvas = sum([mast.canvas for mast in standing])
    if not canvas:
        return Figure.of(BARE_POLES if wind == "favourable" else 0, "sails furled")
    drawing = sum([mast.canvas * draw(mast, wind) for mast in standing])
    return _under_canvas(best, len(rig), canvas, drawing, wind)


@lru_cache(maxsize=256)  # a captain asks for every heading, on every turn
def _under_canvas(best: int, masts: int, canvas: float, drawing: float, wind: str) -> Figure:
    def feet(sails: float) -> int:
        return int(round(best * sails / masts, 6))

    return (
        Figure.of(best, "full sail")
        .plus(f"{canvas:.2g} of {masts} sails set", feet(canvas) - best)
        .plus(WIND_WORDS[wind], feet(drawing) - feet(canvas))
    )


def _as_stated(drive: Drive, wind: str) -> Figure:
    stated = {"favourable": drive.with_wind, "ahead": drive.into_wind}.get(wind)
    if stated is None:
        return Figure.of(drive.speed, drive.name)
    return Figure.of(stated, f"{drive.name}, {WIND_WORDS[wind]}")


def _by_sail(campaign: Campaign, ship: Ship, sails: Drive) -> Figure:
    wind = wind_felt(campaign, ship)
    if wind == "calm":
        return Figure.of(0, "calm")
    if rig := masts(campaign, ship):
        return _under_masts(rig, sails.with_wind or sails.speed, wind)
    return _as_stated(sails, wind)


def drive_speed(campaign: Campaign, ship: Ship, drive: Drive) -> Figure:
    if drive.destroyed:
        return Figure.of(0, f"{drive.name} destroyed")
    if ship.hands < drive.crew:
        return Figure.of(0, f"too few hands for the {drive.name}")
    if drive.kind == "crystal" and ship.status != "airborne":
        return Figure.of(0, "crystals off")
    figure = _by_sail(campaign, ship, drive) if drive.kind == "sails" else _as_stated(drive, ship.wind)
    lost = lost_to_damage(drive) if campaign.rules.hit_points else 0
    return figure.plus("damage", -min(lost, figure.total)) if lost else figure


def held_by(campaign: Campaign, ship: Ship) -> str:
    """Why she cannot move at all, if that is so."""
    if ship.lost or ship.status == "landed":
        return ship.status
    if ship.anchor:
        return "at anchor"
    if ship.locked:
        return "locked alongside"
    return cause(campaign, ship, "forbid", "move")


def speed(campaign: Campaign, ship: Ship) -> Figure:
    if reason := held_by(campaign, ship):
        return Figure.of(0, reason)
    modifiers = in_force(campaign, ship, "speed") if campaign.effects or ship.mishaps else []
    doubling = [each.label for each in modifiers if each.modifier.does == "double"]
    # With a Rush as well, she goes by whatever is fastest, since nothing doubles her speed twice.
    on_crystals = not doubling[1:] and cause(campaign, ship, "switch", "on-crystals")
    drives = ship.every(Drive)
    chosen = [drive for drive in drives if drive.name == ship.drive and not drive.destroyed]
    usable = (ship.crystals if on_crystals else chosen) or drives
    figures = [drive_speed(campaign, ship, drive) for drive in usable] or [Figure.of(0, "nothing to move her")]
    figure = max(figures, key=lambda figure: figure.total)
    for each in modifiers:
        if each.modifier.does == "add" and figure.total:  # no order moves a ship that nothing drives
            figure = figure.plus(each.label, max(each.amount, -figure.total))
    return figure.plus(doubling[0], figure.total) if doubling else figure


def miles_a_day(campaign: Campaign, ship: Ship, *, powered: bool) -> int:
    """Round the clock, whatever the wind is doing now. A skyship glides under sail unless she is `powered`."""
    drives = [drive for drive in ship.every(Drive) if not drive.destroyed and ship.hands >= drive.crew]
    used = [drive for drive in drives if (drive.kind == "crystal") == powered] or drives
    feet = max((drive.speed - lost_to_damage(drive) * campaign.rules.hit_points for drive in used), default=0)
    return ship.pace or max(feet, 0) * 24 // FEET_PER_MPH
