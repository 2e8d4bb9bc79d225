"""Holes, the water that they let in, and what a crew can do about both."""

from collections.abc import Callable, Iterable
from math import ceil

from engine.commands.arguments import Context
from engine.commands.names import ship_that
from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.events.facts import Flooded, Holed
from engine.model.campaign import Actor, Campaign
from engine.model.crew import Person
from engine.model.fight import Cost, Job
from engine.model.ship import Ship
from engine.rules.core.scene import Scene
from engine.rules.crew.actions import can_act, work
from engine.rules.ship.flight import going_down
from engine.words import counted, listed

command = area(
    "Flooding",
    lambda campaign: any(ship.holes or ship.flooding or campaign.fires(ship) for ship in campaign.ships.values()),
)

FLOODED = ship_that(lambda _, ship: ship.flooding)
BAILED = 3
MOST_HOLES = 1000


def leaking(campaign: Campaign, ship: Ship) -> bool:
    return campaign.rules.flooding and ship.status == "afloat" and ship.holes > 0


def in_peril(campaign: Campaign, ship: Ship) -> bool:
    return leaking(campaign, ship) or bool(campaign.fires(ship))


def on_the_clock(campaign: Campaign) -> list[Ship]:
    """The ships in the fight that are taking water, or on fire."""
    rolls = campaign.fight.rolls if campaign.fight else {}
    return [ship for ship in campaign.ships.values() if ship.id in rolls and in_peril(campaign, ship)]


def perils(campaign: Campaign) -> str:
    """What keeps the clock going: `holes in Gannet and fires aboard Widow`."""
    ships = on_the_clock(campaign)
    holed = listed(ship.name for ship in ships if leaking(campaign, ship))
    burning = listed(ship.name for ship in ships if campaign.fires(ship))
    return listed(filter(None, (holed and f"holes in {holed}", burning and f"fires aboard {burning}")))


def object_to_long_time(scene: Scene, ships: Iterable[Ship] = (), *, sailing_on: bool = False) -> None:
    """Before minutes or days pass. A fight is counted in rounds, and so is a leak or a fire in any of these ships.

    A skyship that is `sailing_on` takes off, and leaks no more.
    """
    campaign = scene.campaign
    scene.caution(campaign.fight, "A fight is counted in rounds, and must end first.")
    scene.caution(campaign.chase and not campaign.chase.caught, "A chase is counted in stages, and must end first.")
    for ship in {ship.id: ship for ship in ships}.values():
        scene.caution(campaign.fires(ship), f"{ship.name} is on fire. Douse it, or rule that the danger is over.")
        if leaking(campaign, ship) and not (sailing_on and ship.sky):
            rounds = rounds_to_sink(ship)
            sinks = "" if rounds is None else f", and would sink in {counted(rounds, 'round')}"
            leak = f"{ship.name} has {counted(ship.holes, 'hole')}{sinks}."
            scene.caution(ship.holes, f"{leak} Patch her, or rule that the danger is over.")


def rounds_to_sink(ship: Ship) -> int | None:
    """If she were afloat and nobody acted."""
    return ceil(max(ship.flood_max - ship.flooding, 0) / ship.holes) if ship.holes and ship.flood_max else None


def floods_on(campaign: Campaign, ship: Ship) -> str:
    """Whose turn lets the water in: her captain's, wherever and however they are, or else her own."""
    captain = ship.day.get("captain") or ship.night.get("captain", "")
    return captain if campaign.fight and captain in campaign.fight.rolls else ship.id


def flood(scene: Scene, ship: Ship) -> None:
    if leaking(scene.campaign, ship):
        before, rising = ship.flooding, ship.flooding + ship.holes
        ship.flooding = max(before, min(rising, ship.flood_max or rising))
        ship.spared &= not 0 < ship.flood_max <= ship.flooding  # only water that fills her raises the question again
        fact = Flooded(ship.name, before, ship.flooding, ship.flood_max or None, ship.enemy)
        text = f"{ship.name} floods {before} → {ship.flooding} of {ship.flood_max or 'an unknown maximum'}."
        scene.tell_veiled(ship, text, "harm", f"{ship.name} takes on water.", fact)


def hole(scene: Scene, ship: Ship, count: int = 1) -> None:
    if scene.rules.flooding and count:
        ship.holes = min(ship.holes + count, MOST_HOLES)
        in_all = f", {ship.holes} in all" if ship.holes > count else ""
        text = f"{ship.name} takes {counted(count, 'hole')}{in_all}."
        scene.tell_veiled(ship, text, "harm", f"{ship.name} is holed.", Holed(ship.name, count, ship.enemy))


def set_to(scene: Scene, job: Job, *costs: Cost) -> Actor:
    ship = scene.campaign.ships[job.ship]
    scene.forbid(job.task != "douse" and not scene.rules.flooding, "These rules have no flooding.")
    scene.object_if_lost(ship)
    scene.forbid(going_down(scene.campaign, ship), f"{ship.name} is going down: answer that first.")
    actor = scene.actor or ship
    if isinstance(actor, Ship) and actor.enemy != ship.enemy and ship.id not in actor.locked:
        actor = ship  # on the other side's turn, her own hands are meant
    if isinstance(actor, Person):
        within_reach = actor.aboard in (ship.id, *ship.locked)
        scene.forbid(not within_reach, f"{actor.name} is not aboard {ship.name}.")
        work(scene, actor, *costs)
    else:
        work(scene, actor, "action")
    if fight := scene.campaign.fight:
        fight.work.setdefault(actor.id, []).append(job)
    return actor


def _has(trouble: str) -> Callable[[Context], object]:
    return lambda context: context.campaign.rules.flooding and getattr(context.at, trouble, 0) and can_act(context)


def stop_the_clock(scene: Scene) -> None:
    if scene.campaign.fight and scene.fight.over and not on_the_clock(scene.campaign):
        scene.tell_all("The sinking clock stops.", "boon")
        scene.offer("End initiative", "fight end")


@command("bail [SHIP]", f"An action: {BAILED} fewer Flooding Points", "bail", _has("flooding"), SHIP=FLOODED)
def bail(scene: Scene, ship: Ship) -> None:
    scene.forbid(not ship.flooding, f"{ship.name} has no water to bail.")
    actor = set_to(scene, Job("bail", ship.id), "action")
    before = ship.flooding
    ship.flooding = max(0, before - BAILED)
    text = f"{actor.doer} bails: {ship.name}'s flooding {before} → {ship.flooding}."
    scene.tell_veiled(ship, text, "boon", f"{actor.doer} bails.")


@command(
    "patch [SHIP]",
    "A person's whole turn, or one ship action: one hole fewer",
    "patch",
    _has("holes"),
    SHIP=ship_that(lambda _, ship: ship.holes),
)
def patch(scene: Scene, ship: Ship) -> None:
    scene.forbid(not ship.holes, f"{ship.name} has no hole to patch.")
    actor = set_to(scene, Job("patch", ship.id), "action", "bonus action", "reaction")
    ship.holes = max(0, ship.holes - 1)
    text = f"{actor.doer} patches a hole: {ship.name} has {ship.holes or 'none'} left."
    scene.tell_veiled(ship, text, "boon", f"{actor.doer} patches a hole.")
    stop_the_clock(scene)


@command(
    "saved [SHIP]",
    "Every hole is patched and every fire is out, with no more counting of rounds",
    "the danger is over",
    SHIP=ship_that(lambda campaign, ship: ship.holes or campaign.fires(ship), either_side=True),
)
def saved(scene: Scene, ship: Ship) -> None:
    done = {"her holes are all patched": ship.holes, "her fires are out": scene.campaign.fires(ship)}
    if not any(done.values()):
        raise NotUnderstood(f"{ship.name} has no holes, and no fire.")
    scene.object_if_lost(ship)
    ship.holes = 0
    scene.campaign.put_out(ship)
    scene.tell_veiled(
        ship, f"{ship.name} is out of danger: {listed(what for what, needed in done.items() if needed)}.", "ruling"
    )
    stop_the_clock(scene)


@command("pump [SHIP]", "Pump her dry, once the fight is over and the holes are patched", "pump her dry", SHIP=FLOODED)
def pump(scene: Scene, ship: Ship) -> None:
    scene.forbid(not ship.flooding, f"{ship.name} is dry.")
    scene.object_if_lost(ship)
    scene.forbid(leaking(scene.campaign, ship), f"{ship.name} still has {counted(ship.holes, 'hole')}.")
    scene.forbid(scene.campaign.still_fighting, "In a fight the water must be bailed.")
    before, ship.flooding = ship.flooding, 0
    scene.tell_veiled(ship, f"{ship.name} is pumped dry: flooding {before} → 0.", "boon")
