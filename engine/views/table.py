"""The whole table at one moment."""

from attrs import frozen

from engine.model.campaign import Campaign
from engine.rules.combat.taking_actions import ROLE_ACTIONS, can_take
from engine.views.fight import EffectView, FightView, effect_views, fight_view
from engine.views.question import QuestionView, question_view
from engine.views.ships import PersonView, ShipView, Sighting, person_view, ship_view, sighting
from engine.views.voyage import VoyageView, voyage_view


@frozen
class View:
    players: bool
    entry: int | None
    minutes: int
    preset: str
    weather: str
    ships: tuple[ShipView, ...]
    sightings: tuple[Sighting, ...]
    strangers: tuple[PersonView, ...]  # of no ship's crew
    fight: FightView | None
    voyage: VoyageView | None
    effects: tuple[EffectView, ...]
    question: QuestionView | None
    offers: tuple[tuple[str, str], ...]  # label and line
    own_actions: tuple[str, ...]  # the role actions of the person whose turn it is

    def ship(self, id: str = "") -> ShipView | None:
        """That ship, or else the one that the party is most concerned with."""
        sailing = self.voyage.ship if self.voyage else ""
        return min(
            self.ships,
            key=lambda ship: (ship.id != id, ship.id != sailing, ship.enemy, ship.lost),
            default=None,
        )


def _own_actions(campaign: Campaign, players: bool) -> tuple[str, ...]:
    fight = campaign.fight
    if not fight or fight.over or not campaign.rules.officers:
        return ()
    person = campaign.people.get(fight.turn)
    if not person or (players and person.enemy):
        return ()
    return tuple(action.title for action in ROLE_ACTIONS.values() if can_take(campaign, person, action))


def view_of(campaign: Campaign, entry: int, *, players: bool = False) -> View:
    ships = campaign.ships.values()
    strangers = [person for person in campaign.people.values() if not person.ship and not (players and person.enemy)]
    return View(
        players=players,
        entry=None if players else entry,
        minutes=campaign.minutes,
        preset=campaign.rules.preset,
        weather=str(campaign.weather),
        ships=tuple(ship_view(campaign, ship, players=players) for ship in ships if not (players and ship.enemy)),
        sightings=tuple(sighting(ship) for ship in ships if players and ship.enemy),
        strangers=tuple(person_view(campaign, person) for person in strangers),
        fight=fight_view(campaign, players=players),
        voyage=voyage_view(campaign, players=players),
        effects=effect_views(campaign, players=players),
        question=question_view(campaign, players=players),
        offers=() if players else tuple((offer.label, offer.line) for offer in campaign.offers),
        own_actions=_own_actions(campaign, players),
    )
