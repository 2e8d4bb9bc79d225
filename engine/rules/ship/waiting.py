"""Letting time pass outside a leg: hovering, gliding, recharging and resting."""

from engine.commands.arguments import ArgType
from engine.commands.registry import area
from engine.durations import DAY, clock, in_days, in_hours, read_duration
from engine.errors import NotUnderstood
from engine.events.facts import FlightChanged, Waited
from engine.rules.core.roster import party_ships
from engine.rules.core.scene import Scene
from engine.rules.crew.rest import LONG_REST, long_rest
from engine.rules.ship.flight import limited, pass_time, to_full
from engine.rules.ship.flooding import object_to_long_time
from engine.words import counted

command = area("Flight and time")

SPAN = ArgType(
    lambda text, _: "full" if text.lower() == "full" else read_duration(text),
    lambda _: ("1h", "8h", "1d", "full"),
    takes="span",
)


@command(
    "wait DURATION [glide]", "Pass time: hovering or gliding aloft, recharging when down (`wait full`)", DURATION=SPAN
)
def wait(scene: Scene, span: int | str, glide: bool) -> None:
    scene.move_on()
    campaign = scene.campaign
    party = party_ships(campaign)
    charges = {ship.id: ship.flight for ship in party if limited(campaign, ship)}
    down = [ship for ship in party if ship.status != "airborne"]
    recharging = [ship for ship in down if limited(campaign, ship)]
    minutes = span if isinstance(span, int) else max(map(to_full, recharging), default=0)
    if not minutes:
        raise NotUnderstood("No ship is down and recharging." if span == "full" else "Give a time longer than 0.")
    if minutes > 1:
        object_to_long_time(scene)
    mark = len(scene.reports)  # what comes of the wait is told after the wait itself
    passed = minutes - pass_time(scene, minutes, "glide" if glide else "hover")
    later = scene.reports[mark:]
    del scene.reports[mark:]
    scene.tell_all(
        f"{in_days(passed) if passed else 'No time'} passes. It is {clock(campaign.minutes)}.", fact=Waited(passed)
    )
    for ship in party:
        if ship.flight != charges.get(ship.id, ship.flight):
            aloft = "glides" if glide else "hovers"
            doing = "recharges" if ship in down else aloft
            fact = FlightChanged(ship.name, int(charges[ship.id]), int(ship.flight))
            text = f"{ship.name} {doing}: flight time {in_hours(fact.before)} → {in_hours(fact.after)}."
            scene.tell_all(text, fact=fact)
        elif ship.flies_dry and ship not in down:
            scene.tell_dm(f"{ship.name} stays aloft with no flight time, by the DM's ruling.", "warning")
    scene.reports += later
    for ship in filter(campaign.fires, party):
        scene.tell_dm(f"{ship.name} is on fire, but burns only in initiative.", "warning")
        scene.offer("Run the sinking clock", "fight start")
    for ship in down:
        if ship.status == "afloat" and ship.holes and scene.rules.flooding:
            scene.tell_dm(f"{ship.name} has {counted(ship.holes, 'hole')}, but floods only in initiative.", "warning")
            scene.offer("Run the sinking clock", "fight start")
        if passed >= LONG_REST and not campaign.leg_of(ship) and not campaign.fight:
            long_rest(scene, campaign.crew_of(ship), max(1, passed // DAY))
