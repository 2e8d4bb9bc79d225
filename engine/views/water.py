"""Those who are on no deck, under a heading for each side."""

from typing import NamedTuple

from engine.model.campaign import Campaign
from engine.model.crew import Person
from engine.rules.chart.reach import feet_between
from engine.rules.chart.swimming import movement
from engine.rules.crew.drowning import floundering
from engine.rules.ship.overboard import Swimmers
from engine.rules.voyage.rescue import cost, rescuer
from engine.views.people import PersonView, person_view


class WaterView(NamedTuple):
    title: str
    enemy: bool
    people: tuple[PersonView, ...]
    hands: tuple[tuple[str, int], ...]  # by the name of their ship
    cost: str  # of getting the party's own out


def _swimmer(campaign: Campaign, person: Person) -> PersonView:
    view = person_view(campaign, person)._replace(roles=(), shift="")  # they hold no post meanwhile
    ship = floundering(campaign, person) and rescuer(campaign, Swimmers([person], {}))
    if ship and (feet := feet_between(campaign, person, ship)):
        return view._replace(notes=(f"{feet:,} ft from {ship.name}", *view.notes))
    return view


def _side(campaign: Campaign, *, enemy: bool) -> WaterView:
    side = (each for each in campaign.people.values() if each.enemy == enemy and not each.offstage)
    people = [each for each in side if each.overboard or (enemy and not (each.aboard or each.ship))]
    swimmers = Swimmers.of_side(campaign, enemy=enemy)
    ship = swimmers.heads and not enemy and rescuer(campaign, swimmers)
    flying = people and not swimmers.heads and all(movement(campaign, each).flies for each in people)
    return WaterView(
        title=f"Foes in the {'air' if flying else 'sea'}" if enemy else "In the water",
        enemy=enemy,
        people=tuple(_swimmer(campaign, each) for each in people),
        hands=tuple((campaign.ships[id].name, count) for id, count in swimmers.hands.items()),
        cost=cost(campaign, ship, swimmers) if ship else "",
    )


def water_views(campaign: Campaign, *, players: bool) -> tuple[WaterView, ...]:
    sides = (_side(campaign, enemy=enemy) for enemy in ((False,) if players else (False, True)))
    return tuple(side for side in sides if side.people or side.hands)
