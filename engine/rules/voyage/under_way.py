"""What starting a leg, closing it and arriving have in common."""

from engine.model.campaign import Campaign
from engine.model.region import Weather
from engine.model.ship import Ship
from engine.rules.core.roster import party_ships
from engine.rules.core.scene import Scene
from engine.rules.ship.flight import going_down, take_off
from engine.rules.ship.flooding import object_to_long_time
from engine.rules.ship.locking import cast_off
from engine.rules.ship.overboard import object_to_leaving_them


def object_to_going_on(scene: Scene, ship: Ship) -> None:
    scene.forbid(scene.campaign.fight, "The fight must end first.")
    scene.caution(scene.campaign.chase and scene.campaign.chase.caught, "The chase must end first.")
    scene.object_if_lost(ship)
    for each in party_ships(scene.campaign):
        scene.forbid(going_down(scene.campaign, each), f"{each.name} is going down: answer that first.")
    if not scene.campaign.fight:
        object_to_long_time(scene, party_ships(scene.campaign), sailing_on=True)
        object_to_leaving_them(scene)


def get_under_way(scene: Scene, ship: Ship) -> None:
    ship.anchor = 0
    if ship.locked:
        cast_off(scene, ship)
    if ship.sky and ship.status != "airborne":
        take_off(scene, ship)


def end_what_lasts_a_leg(campaign: Campaign) -> None:
    campaign.weather = Weather()
    for ship in campaign.ships.values():
        ship.flies_dry = False
    for person in campaign.people.values():
        if person.feasted:
            person.temp_hp, person.feasted = 0, False
