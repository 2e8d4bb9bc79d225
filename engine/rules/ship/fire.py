"""Fire aboard. Each is an effect on a part, which burns once a round until it is put out."""

from math import inf

from engine.commands.arguments import Context
from engine.commands.names import ship_that
from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.events.facts import CaughtFire
from engine.model.campaign import Campaign, owner_of
from engine.model.effect import Effect
from engine.model.fight import Job
from engine.model.ship import PartOf, Ship
from engine.rules.core.scene import Scene
from engine.rules.crew.actions import can_act
from engine.rules.ship.blows import rolled, wear_down
from engine.rules.ship.flooding import set_to, stop_the_clock
from engine.words import listed

command = area("Fire", lambda campaign: campaign.ships)

MOST_FIRES = 20  # beyond which they spread no further
BURNING = ship_that(Campaign.fires)


def _start(scene: Scene, place: PartOf, text: str) -> None:
    scene.campaign.effects.append(Effect(kind="fire", on=place.id, title="fire", until="never"))
    scene.tell_in_sight(place, text, "warning", CaughtFire(place.ship.name))


@command("ignite PART", "Start a fire, which burns that part each round and may spread", "start a fire")
def ignite(scene: Scene, place: PartOf) -> None:
    campaign, ship = scene.campaign, place.ship
    if ship.lost:
        raise NotUnderstood(f"{ship.name} is lost.")
    if campaign.weather.storm:
        raise NotUnderstood("The storm would put it out at once.", "Let it ease", "weather squall")
    scene.forbid("fire" in ship.immune, f"{ship.name} is immune to fire.")
    _start(scene, place, f"A fire starts in {place.name}.")
    if not campaign.fight:
        scene.offer("Fire burns only in initiative: run the sinking clock", "fight start")


def _next_to_catch(campaign: Campaign, ship: Ship) -> PartOf:
    """The first of her parts that is neither alight nor destroyed, or else her hull again."""
    alight = [each.part.name for each in campaign.fires(ship)]
    parts = (part for part in ship.parts.values() if not (part.destroyed or part.name in alight))
    return PartOf(ship, next(parts, ship.hull))


def burn(scene: Scene, ship: Ship) -> None:
    """A fire that starts now does its first damage next round."""
    campaign, rules = scene.campaign, scene.rules
    if not (fires := campaign.fires(ship)):
        return
    scene.tell_in_sight(ship, f"{ship.name} burns.", "harm")
    faces = [scene.cup.die(6) for _ in fires]
    scene.tell_dm(
        f"A d6 for each fire, which spreads on {rules.fire_spreads} or less: {listed(map(str, faces))}.", "roll"
    )
    for place in fires:
        if not place.part.destroyed:
            wear_down(scene, place, rolled(scene, f"The fire in {place.name}", rules.fire_damage))
    for face in faces:
        if face <= rules.fire_spreads and len(campaign.fires(ship)) < MOST_FIRES:
            caught = _next_to_catch(campaign, ship)
            _start(scene, caught, f"The fire spreads to {caught.name}.")


def _can_spare(place: PartOf) -> float:
    return place.part.hp or inf


def _can_douse(context: Context) -> bool:
    return bool(context.at and context.campaign.fires(context.at) and can_act(context))


@command(
    "douse [SHIP]",
    "An action: one fire fewer, on the part that is nearest to being lost",
    "douse",
    _can_douse,
    SHIP=BURNING,
)
def douse(scene: Scene, ship: Ship) -> None:
    if not scene.campaign.fires(ship):
        raise NotUnderstood(f"{ship.name} is not on fire.")
    put_out_one(scene, ship, set_to(scene, Job("douse", ship.id), "action").doer)


def put_out_one(scene: Scene, ship: Ship, doer: str) -> None:
    campaign, fires = scene.campaign, scene.campaign.fires(ship)
    place = min(fires, key=_can_spare)
    campaign.effects.remove(next(each for each in campaign.effects if (each.kind, each.on) == ("fire", place.id)))
    scene.tell_in_sight(ship, f"{doer} douses a fire in {place.name}: {len(fires) - 1 or 'none'} left.", "boon")
    stop_the_clock(scene)


def quench(scene: Scene) -> None:
    """After every command: a storm puts every fire out, and a ship that is lost takes hers with her."""
    campaign = scene.campaign
    for id in dict.fromkeys(owner_of(each.on) for each in campaign.effects if each.kind == "fire"):
        if (ship := campaign.ships.get(id)) and (ship.lost or campaign.weather.storm):
            campaign.put_out(ship)
            scene.tell_in_sight(
                ship, f"The fire aboard {ship.name} goes out{'' if ship.lost else ' in the storm'}.", "boon"
            )
            stop_the_clock(scene)
