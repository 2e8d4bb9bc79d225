"""A ship as the panes show her."""

from typing import NamedTuple

from attrs import frozen

from engine.model.campaign import Campaign
from engine.model.crew import HANDS
from engine.model.figure import Figure
from engine.model.ship import Drive, Mast, Part, Ship, Weapon
from engine.rules.books.purse import on_the_books
from engine.rules.books.wages import wages_owed
from engine.rules.core.mishaps import open_mishaps
from engine.rules.core.roster import ship_actions
from engine.rules.crew.actions import actions_left
from engine.rules.ship.damage import consequence
from engine.rules.ship.flight import limited, rate, to_full
from engine.rules.ship.flooding import floods_on, rounds_to_sink
from engine.rules.ship.hands import away_boarding
from engine.rules.ship.speed import WIND_WORDS, masts, minds_the_wind, speed
from engine.rules.voyage.delays import flies_the_voyage, flight_needed
from engine.views.people import PersonView, person_view, stage_of, visitors
from engine.views.stores import StoreView, store_views
from engine.words import with_commas


class PartView(NamedTuple):
    name: str
    kind: str
    ac: int
    hp: int
    max: int
    threshold: int
    state: str  # loaded, furled, splinted and so on
    effect: str  # of its damage
    shot: str = ""  # the table's own kind that a weapon is loaded with

    @property
    def destroyed(self) -> bool:
        return bool(self.max) and not self.hp

    @property
    def shown(self) -> str:
        """Its state, in which a kind of shot stands for `loaded`."""
        return with_commas(self.shot, "" if self.state == "loaded" else self.state) if self.shot else self.state

    @property
    def sort(self) -> str:
        return self.name.rstrip("0123456789")


class MishapView(NamedTuple):
    name: str
    effect: str
    remedy: str


class FlightView(NamedTuple):
    """All in minutes."""

    left: int
    max: int
    gliding: int | None
    to_full: int
    needed: int | None  # by the rest of the voyage


class FloodView(NamedTuple):
    points: int
    max: int
    holes: int
    rounds: int | None  # until she sinks, if she is afloat and nobody acts
    turn: str  # on whose turn she floods, in a fight


@frozen(cache_hash=True)
class ShipView:
    id: str
    name: str
    kind: str
    sky: bool
    enemy: bool
    stage: str  # "off stage", "unseen", or nothing
    status: str
    hands: int
    overboard: int  # hands in the water
    boarders: int
    prisoners: int  # with no name
    away: tuple[str, ...]  # her boarding parties: `7 on Widow`
    actions: Figure
    actions_left: int | None
    quality: int | None
    sick: bool
    bill: int
    wages: int | None  # owed, if the purse pays them
    stores: tuple[StoreView, ...]
    speed: Figure
    wind: str
    anchor: str
    locked: tuple[str, ...]  # the names of the ships held alongside
    hit_points: bool  # without them, a part is only intact, splinted or destroyed
    parts: tuple[PartView, ...]
    masts: tuple[float | None, ...]  # the share of each sail that is set; None for a fallen mast
    crew: tuple[PersonView, ...]
    visitors: tuple[PersonView, ...]  # aboard her, but of another crew
    players_aboard: int
    hands_posts: tuple[str, ...]
    bonuses: Figure
    rallied: tuple[str, ...]
    mishaps: tuple[MishapView, ...]
    flight: FlightView | None
    flood: FloodView | None
    fires: tuple[str, ...]  # for each, the kind of part that it burns

    @property
    def lost(self) -> bool:
        return self.status in ("sunk", "fallen")

    @property
    def hull(self) -> PartView:
        return next(part for part in self.parts if part.name == "hull")


class Sighting(NamedTuple):
    """An enemy as the players see her: no figures."""

    name: str
    kind: str
    status: str
    looks: str


def _weapon_state(weapon: Weapon) -> str:
    if weapon.aimed:
        return "aimed"
    if weapon.tethered:
        return "tethered"
    return "loaded" if weapon.loaded else "empty"


def _sail_state(mast: Mast) -> str:
    if not mast.canvas:
        return "furled"
    if mast.canvas < 1:
        return "trimmed"
    return "readjusted" if mast.readjusted else ""


def _state(part: Part) -> str:
    if part.destroyed:
        return ""
    if isinstance(part, Weapon):
        return _weapon_state(part)
    if isinstance(part, Mast):
        return with_commas("splinted" if part.splinted else "", _sail_state(part))
    return "rebalanced" if isinstance(part, Drive) and part.steadied and part.damaged else ""


def _part_view(campaign: Campaign, part: Part, fires: int) -> PartView:
    shot = part.shot if isinstance(part, Weapon) and part.loaded and not part.destroyed else ""
    figures = part.armor_class, part.hp, part.max, part.threshold
    effect = with_commas(f"{fires} fires" if fires > 1 else "on fire" if fires else "", consequence(campaign, part))
    return PartView(part.name, part.kind, *figures, _state(part), effect, shot)


def _flight(campaign: Campaign, ship: Ship, players: bool) -> FlightView | None:
    if not limited(campaign, ship):
        return None
    voyage = campaign.voyage
    return FlightView(
        left=int(ship.flight),
        max=ship.flight_max,
        gliding=int(round(ship.flight / rate(ship, "glide"), 2)) if ship.glide else None,
        to_full=to_full(ship),
        needed=flight_needed(campaign, voyage, ship)
        if voyage and flies_the_voyage(campaign, ship) and not players
        else None,
    )


def _flood(campaign: Campaign, ship: Ship) -> FloodView | None:
    if not campaign.rules.flooding:
        return None
    turn = campaign.actor(floods_on(campaign, ship)).name if campaign.fight else ""
    return FloodView(ship.flooding, ship.flood_max, ship.holes, rounds_to_sink(ship), turn)


def _anchor(campaign: Campaign, ship: Ship) -> str:
    if ship.anchor:
        return f"down, {ship.anchor} to raise"
    return "up" if ship.anchor_length and campaign.rules.seamanship else ""


def ship_view(campaign: Campaign, ship: Ship, *, players: bool) -> ShipView:
    rules, leg = campaign.rules, campaign.leg_of(ship)
    parts = [part for part in ship.parts.values() if rules.seamanship or not isinstance(part, Mast)]
    alight = [each.part for each in campaign.fires(ship)]
    return ShipView(
        id=ship.id,
        name=ship.name,
        kind=ship.kind,
        sky=ship.sky,
        enemy=ship.enemy,
        stage=stage_of(campaign, ship),
        status=ship.status,
        hands=ship.hands,
        overboard=ship.overboard,
        boarders=ship.boarders,
        prisoners=ship.prisoners,
        away=tuple(f"{each.standing} on {each.deck.name}" for each in away_boarding(campaign, ship)),
        actions=ship_actions(campaign, ship),
        actions_left=actions_left(campaign, ship) if campaign.fight else None,
        quality=ship.quality if rules.officers else None,
        sick=ship.sick,
        bill=ship.bill,
        wages=wages_owed(ship) if on_the_books(campaign, ship) else None,
        stores=store_views(campaign, ship),
        speed=speed(campaign, ship),
        wind=WIND_WORDS[ship.wind] if minds_the_wind(ship) else "",
        anchor=_anchor(campaign, ship),
        locked=tuple(campaign.ships[id].name for id in ship.locked if id in campaign.ships),
        hit_points=rules.hit_points,
        parts=tuple(_part_view(campaign, part, sum(each is part for each in alight)) for part in parts),
        masts=tuple(None if mast.destroyed else mast.canvas for mast in masts(campaign, ship)),
        crew=tuple(person_view(campaign, each) for each in campaign.crew_of(ship) if not (players and each.enemy)),
        visitors=visitors(campaign, ship, players),
        players_aboard=sum(each.pc for each in campaign.aboard(ship)),
        hands_posts=tuple(
            f"night {role}" if shift == "night" else role for shift, role, who in ship.posts if who == HANDS
        ),
        bonuses=Figure().plus("shanty", leg.shanty).plus("meal", leg.meal) if leg else Figure(),
        rallied=tuple(leg.rallied) if leg else (),
        mishaps=tuple(
            MishapView(each.name, each.effect, "" if players else each.remedy) for each in open_mishaps(campaign, ship)
        ),
        flight=_flight(campaign, ship, players),
        flood=_flood(campaign, ship),
        fires=tuple(part.kind for part in alight),
    )


def sighting(campaign: Campaign, ship: Ship, *, in_fog: bool) -> Sighting:
    if in_fog:
        return Sighting(ship.name, "ship", ship.status if ship.lost else "in fog", "heard, but not seen")
    looks = ["damaged"] if any(part.damaged for part in ship.parts.values()) else []
    if ship.holes:
        looks.append("holed")
    if campaign.fires(ship):
        looks.append("on fire")
    looks += [f"{part.name} destroyed" for part in ship.parts.values() if part.destroyed]
    return Sighting(ship.name, ship.kind, ship.status, ", ".join(looks) or "unharmed")
