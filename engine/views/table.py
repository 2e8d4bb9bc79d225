"""The whole table at one moment."""

from typing import NamedTuple

from engine.model.campaign import Campaign
from engine.model.house_rules import TITLES
from engine.rules.combat.taking_actions import open_to
from engine.rules.doable import Doable
from engine.views.chart import ChartView
from engine.views.charting import chart_view
from engine.views.chase import ChaseView, chase_view
from engine.views.fight import EffectView, FightView, effect_views, fight_view
from engine.views.known import as_known
from engine.views.people import PersonView, person_view
from engine.views.question import QuestionView, question_view
from engine.views.ships import ShipView, Sighting, ship_view, sighting
from engine.views.stat_block import FoeView, foe_view
from engine.views.voyage import VoyageView, checklist, voyage_view
from engine.views.water import WaterView, water_views


class View(NamedTuple):
    players: bool
    entry: int | None
    minutes: int
    date: str  # in the DM's calendar, if there is one
    berth: str  # where the party is, between voyages
    purse: int | None  # in copper
    document: str  # of the rules, where one is played alone
    weather: str
    ships: tuple[ShipView, ...]
    sightings: tuple[Sighting, ...]
    strangers: tuple[PersonView, ...]  # of no ship's crew
    offstage: tuple[PersonView, ...]  # the same, but in no pane
    water: tuple[WaterView, ...]
    fight: FightView | None
    foe: FoeView | None  # whose turn it is
    chart: ChartView | None
    chase: ChaseView | None
    voyage: VoyageView | None
    effects: tuple[EffectView, ...]
    question: QuestionView | None
    offers: tuple[tuple[str, str], ...]  # label and line
    pressing: bool  # the first offer is shown even while a question waits
    reaction: bool  # and it is a creature's answer to what has just happened, such as a Parry
    own_actions: tuple[str, ...]  # the role actions of the person whose turn it is

    @property
    def put_to_them(self) -> QuestionView | None:
        """The question, unless this is the players' view and it is the DM's to answer."""
        return None if self.players and self.question and self.question.for_the_dm else self.question

    @property
    def keeps_books(self) -> bool:
        """Whether the DM counts money or stores, or has named the date or a place."""
        places = self.berth or (self.voyage and (self.voyage.origin or self.voyage.destination))
        stocked = any(ship.stores for ship in self.ships if not (ship.enemy or ship.stage))
        return self.purse is not None or bool(self.date or places or stocked)

    def dry(self, people: tuple[PersonView, ...]) -> tuple[PersonView, ...]:
        """Without those who are listed as in the water."""
        wet = {person.id for side in self.water for person in side.people}
        return tuple(person for person in people if person.id not in wet)

    def ship(self, id: str = "") -> ShipView | None:
        """That ship, or else the one that the party is most concerned with."""
        if named := next((ship for ship in self.ships if ship.id == id), None):
            return named
        return min(self.ships, key=self._concern, default=None)

    @property
    def where_the_players_are(self) -> ShipView | None:
        return min(self.ships, key=lambda ship: (ship.lost, -ship.players_aboard, self._concern(ship)), default=None)

    def _concern(self, ship: ShipView) -> tuple[bool, ...]:
        return ship.id != (self.voyage.ship if self.voyage else ""), ship.enemy, ship.lost, bool(ship.stage)


def _own_actions(campaign: Campaign, players: bool) -> tuple[str, ...]:
    fight = campaign.fight
    if not fight or fight.over:
        return ()
    person = campaign.people.get(fight.turn)
    if not person or (players and person.enemy):
        return ()
    return tuple(action.name for action in open_to(campaign, person))


def view_of(campaign: Campaign, entry: int, *, players: bool = False) -> View:
    """A question is worked out from the true state, and then veiled; all else is drawn from what is known."""
    known = as_known(campaign) if players else campaign
    ships = known.ships.values()
    strangers = [person for person in known.people.values() if not person.ship and not (players and person.enemy)]
    offers = list(filter(Doable(campaign).takes, known.offers))
    return View(
        players=players,
        entry=None if players else entry,
        minutes=known.minutes,
        date=known.date(known.minutes) if known.calendar else "",
        berth="" if known.voyage else known.berth,
        purse=known.purse,
        document=TITLES[known.rules.preset] if known.rules.preset != "combined" else "",
        weather=str(known.weather),
        ships=tuple(ship_view(known, ship, players=players) for ship in ships if not (players and ship.enemy)),
        sightings=tuple(
            sighting(known, ship, in_fog=campaign.in_fog(ship)) for ship in ships if players and ship.enemy
        ),
        strangers=tuple(person_view(known, person) for person in strangers if not person.offstage),
        offstage=tuple(person_view(known, person) for person in strangers if person.offstage),
        water=water_views(known, players=players),
        fight=fight_view(known, players=players),
        foe=foe_view(known, known.people.get(known.fight.turn)) if known.fight and not players else None,
        chart=chart_view(known, players=players),
        chase=chase_view(known, players=players),
        voyage=voyage_view(known, checklist(campaign, players=players), players=players),
        effects=effect_views(known),
        question=question_view(campaign, players=players),
        offers=tuple((offer.label, offer.line) for offer in offers),
        pressing=bool(offers and offers[0].pressing),
        reaction=bool(offers and offers[0].pressing and offers[0].verb in ("attack", "cast", "resist")),
        own_actions=_own_actions(known, players),
    )
