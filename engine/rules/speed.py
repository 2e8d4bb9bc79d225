"""How fast a ship moves, and why."""

from engine.model.campaign import Campaign
from engine.model.figure import Figure
from engine.model.ship import Drive, Mast, Ship
from engine.rules.mishaps import open_mishaps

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


def wind_felt(campaign: Campaign, ship: Ship) -> str:
    return "favourable" if ship.wind != "calm" and campaign.effect("read-wind", ship.id) else ship.wind


def draw(mast: Mast, wind: str) -> float:
    """The share of its best speed that a mast's sail gives when fully set."""
    return 1 if wind == "favourable" or (mast.readjusted and wind != "ahead") else 0.5


def lost_to_damage(drive: Drive) -> int:
    return (drive.max - drive.hp) // drive.loss_per * drive.loss


def _under_masts(rig: list[Mast], best: int, wind: str) -> Figure:
    standing = [mast for mast in rig if not mast.destroyed]
    if not standing:
        return Figure.of(0, "no mast standing")
    canvas = sum(mast.canvas for mast in standing)
    if not canvas:
        return Figure.of(BARE_POLES if wind == "favourable" else 0, "sails furled")

    def feet(sails: float) -> int:
        return int(round(best * sails / len(rig), 6))

    drawing = sum(mast.canvas * draw(mast, wind) for mast in standing)
    return (
        Figure.of(best, "full sail")
        .plus(f"{canvas:.2g} of {len(rig)} sails set", feet(canvas) - best)
        .plus(WIND_WORDS[wind], feet(drawing) - feet(canvas))
    )


def _by_sail(campaign: Campaign, ship: Ship, sails: Drive) -> Figure:
    wind = wind_felt(campaign, ship)
    if wind == "calm":
        return Figure.of(0, "calm")
    if rig := masts(campaign, ship):
        return _under_masts(rig, sails.with_wind or sails.speed, wind)
    stated = {"favourable": sails.with_wind, "ahead": sails.into_wind}.get(wind)
    return Figure.of(sails.speed if stated is None else stated, f"{sails.name} ({WIND_WORDS[wind]})")


def drive_speed(campaign: Campaign, ship: Ship, drive: Drive) -> Figure:
    if drive.destroyed:
        return Figure.of(0, f"{drive.name} destroyed")
    if ship.hands < drive.crew:
        return Figure.of(0, f"too few hands for the {drive.name}")
    if drive.kind == "crystal" and ship.status != "airborne":
        return Figure.of(0, "crystals off")
    figure = _by_sail(campaign, ship, drive) if drive.kind == "sails" else Figure.of(drive.speed, drive.name)
    return figure.plus("damage", -min(lost_to_damage(drive), figure.total), campaign.rules.hit_points)


def held_by(campaign: Campaign, ship: Ship) -> str:
    """Why she cannot move at all, if that is so."""
    reasons = {
        ship.status: ship.lost or ship.status == "landed",
        "at anchor": ship.anchor,
        "locked alongside": ship.locked,
        "halted": campaign.effect("halted", ship.id),
    }
    return next((reason for reason, holds in reasons.items() if holds), "")


def speed(campaign: Campaign, ship: Ship) -> Figure:
    if reason := held_by(campaign, ship):
        return Figure.of(0, reason)
    boost = campaign.effect("kryst-boost", ship.id)
    chosen = [drive for drive in ship.every(Drive) if drive.name == ship.drive]
    drives = (ship.crystals if boost else chosen) or ship.every(Drive)
    figure = max(
        (drive_speed(campaign, ship, drive) for drive in drives),
        key=lambda figure: figure.total,
        default=Figure.of(0, "nothing to move her"),
    )
    for mishap in open_mishaps(ship):
        figure = figure.plus(mishap.name, -min(mishap.slows, figure.total))
    if hurry := campaign.effect("full-speed", ship.id):
        figure = figure.plus("Full Speed Ahead", hurry.amount)
    return figure.plus("Kryst-Boost" if boost else "Rush", figure.total, boost or campaign.effect("rush", ship.id))
