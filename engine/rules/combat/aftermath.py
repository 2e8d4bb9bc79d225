"""When the shooting stops: the sinking clock, prizes, and the end of initiative."""

from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.model.campaign import Actor, owner_of
from engine.model.crew import Person
from engine.model.ship import WORST_QUALITY, Mast, Ship
from engine.rules.combat import turns
from engine.rules.combat.initiative import in_play
from engine.rules.core.roster import at_helm
from engine.rules.core.scene import Scene
from engine.rules.core.steps import current
from engine.rules.crew import effects
from engine.rules.crew.actions import actions_left
from engine.rules.crew.shifts import vacate
from engine.rules.ship.collisions import strain
from engine.rules.ship.flooding import bail, floods_on, on_the_clock, patch
from engine.rules.ship.speed import masts
from engine.rules.voyage.navigation import driven_off_course
from engine.words import counted, listed, quoted

command = area("After a fight", lambda campaign: campaign.fight)


@command("stand-down [WHO…]", "The shooting is over. Keep in initiative only leaking ships, their captains and helpers")
def stand_down(scene: Scene, helpers: list[Actor]) -> None:
    campaign, fight = scene.campaign, scene.fight
    if not (ships := on_the_clock(campaign)):
        raise NotUnderstood("No ship is leaking, so there is no clock to run. End the fight with: fight end")
    staying = {who.id for who in helpers} or {person.id for person in campaign.people.values() if person.pc}
    staying |= {id for ship in ships for id in (ship.id, floods_on(campaign, ship))}
    fight.over = True
    scene.announce(f"The fighting is over, but {listed(ship.name for ship in ships)} must still be saved.", "warning")
    turns.withdraw(scene, *(campaign.actor(id) for id in fight.rolls if id not in staying))


def _repeat_work(scene: Scene, actor: Actor) -> None:
    """Do what they did on their last turn and have not yet done on this one, while it is needed and they can."""
    campaign, fight = scene.campaign, scene.fight
    done = len(fight.work.get(actor.id, []))
    for job in fight.last_work.get(actor.id, [])[done:]:
        verb, id = job.split()
        ship = campaign.ships.get(id)
        down = isinstance(actor, Person) and actor.hp == 0
        if not ship or ship.lost or down or not actions_left(campaign, actor):
            continue
        scene.by = actor.id
        if verb == "bail" and ship.flooding:
            bail(scene, ship)
        elif verb == "patch" and ship.holes:
            patch(scene, ship)


@command("again", "Same as last round: go once round the order, each bailing or patching as before")
def again(scene: Scene) -> None:
    scene.move_on()
    campaign, fight = scene.campaign, scene.fight
    if not fight.turn or not on_the_clock(campaign):
        raise NotUnderstood("No sinking clock is running.")
    scene.forbid(current(scene), "A question is waiting.")
    idle = not any([*fight.last_work.values(), *fight.work.values()])
    scene.forbid(idle, "Nobody bailed or patched last round, so a round would pass with nothing done.")
    for _ in in_play(campaign, fight):
        _repeat_work(scene, campaign.actor(fight.turn))
        if not on_the_clock(campaign):
            return
        turns.advance(scene)
        if any(ship.flooding >= ship.flood_max > 0 for ship in on_the_clock(campaign)):
            return


@command("all-hands", "On the sinking clock, give every hand an action of their own")
def all_hands(scene: Scene) -> None:
    scene.fight.all_hands = not scene.fight.all_hands
    scene.announce(
        "All hands to the pumps!" if scene.fight.all_hands else "The hands return to their stations.", "ruling"
    )


@area("After a fight", lambda campaign: any(ship.enemy for ship in campaign.ships.values()))(
    "prize OTHER", "Take an enemy ship: her hands become prisoners, and the boarders her crew"
)
def prize(scene: Scene, ship: Ship) -> None:
    if not ship.enemy or ship.lost:
        raise NotUnderstood(f"{ship.name} is {'lost' if ship.lost else 'not an enemy'}.")
    campaign, prisoners = scene.campaign, ship.hands
    ship.quality = next((own.quality for own in campaign.ships.values() if not own.enemy), ship.quality)
    ship.hands = ship.boarders
    ship.boarders = ship.casualties = 0
    ship.enemy = False
    for other in campaign.ships.values():
        if other is ship or owner_of(other.target) == ship.id:
            other.target = ""
    text = f"{ship.name} is taken as a prize, with {counted(prisoners, 'prisoner')} and a crew of {ship.hands}."
    scene.announce(text, "boon")
    if not campaign.fight:
        ship.helm = None
        _unseat_prisoners(scene)
        return
    if (pilot := at_helm(campaign, ship)) and pilot.enemy:
        ship.helm = ""
    if on_the_clock(campaign):
        scene.offer("Stop fighting, and run the sinking clock", "stand-down")


def _unseat_prisoners(scene: Scene) -> None:
    """Not before the fight ends, since a prize goes on flooding on her old captain's count."""
    campaign = scene.campaign
    for person in campaign.people.values():
        if person.enemy and person.ship in campaign.ships and not campaign.ships[person.ship].enemy:
            vacate(campaign, person)
            person.ship = ""


@turns.in_fight("fight end", "End initiative, and go back to whatever the fight interrupted")
def end(scene: Scene) -> None:
    scene.move_on()
    campaign, fight = scene.campaign, scene.fight
    if holed := listed(ship.name for ship in on_the_clock(campaign)):
        scene.protest(f"Initiative goes on while there are holes in {holed}. Patch them, or use stand-down or saved.")
    effects.expire(scene, lambda effect: effect.until in ("fight", "start", "end"))
    scene.announce(f"The fight ends after {counted(fight.round, 'round')}.", "fight")
    campaign.fight = None
    for step in campaign.steps.values():
        step.in_fight = False
    _unseat_prisoners(scene)
    for ship in campaign.ships.values():
        ship.helm = None
        for mast in ship.every(Mast):
            mast.readjusted = False
        _take_stock(scene, ship)


def _take_stock(scene: Scene, ship: Ship) -> None:
    name = quoted(ship.name)
    strain(ship, "battle")
    driven_off_course(scene, ship, "the fight")
    if ship.enemy and ship.boarders and not ship.lost:
        scene.offer(f"Take {ship.name} as a prize", f"prize {name}")
    if ship.enemy:
        scene.offer(f"Remove {ship.name} from the campaign", f"remove {name}")
    if ship.enemy or ship.lost:
        return
    if ship.flooding:
        scene.offer(f"Pump {ship.name} dry", f"pump {name}")
    for mast in masts(scene.campaign, ship):
        if mast.destroyed:
            scene.offer(f"Splint {ship.name}'s {mast.name}", f"splint {name}.{mast.name}")
    if ship.casualties and scene.rules.officers and ship.quality > WORST_QUALITY:
        lost = f"{ship.name} lost {counted(ship.casualties, 'hand')}"
        scene.offer(f"{lost}: lower quality to {ship.quality - 1:+}", f"set {name}.quality {ship.quality - 1}")
    if ship.locked:
        scene.offer(f"Cast {ship.name} off", f"cast-off {name}")
