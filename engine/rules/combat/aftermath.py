"""When the shooting stops: the sinking clock, prizes, and the end of initiative."""

from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.events.facts import Captured, FightEnded
from engine.model.campaign import Actor, Campaign
from engine.model.ship import WORST_QUALITY, Ship
from engine.rules.chart.places import flagship
from engine.rules.chart.wind import lose_trim
from engine.rules.combat import opening, turns
from engine.rules.combat.initiative import dead_foes, in_play
from engine.rules.combat.prizes import tell_experience, unseat_prisoners
from engine.rules.core.groups import roll_call
from engine.rules.core.scene import Scene
from engine.rules.core.settling import pass_optional
from engine.rules.core.stage import take_off_stage
from engine.rules.core.steps import current, optional, waiting
from engine.rules.crew import effects
from engine.rules.crew.actions import actions_left
from engine.rules.crew.drowning import floundering
from engine.rules.crew.shifts import dismiss
from engine.rules.ship.collisions import strain
from engine.rules.ship.fire import douse
from engine.rules.ship.flooding import bail, floods_on, in_peril, on_the_clock, patch, perils
from engine.rules.ship.loose_ends import object_to_loose_ends
from engine.rules.ship.overboard import Swimmers
from engine.rules.ship.speed import masts
from engine.rules.ship.wrecks import doom
from engine.words import counted, listed, quoted

command = area("After a fight", lambda campaign: campaign.fight)


@command(
    "stand-down [WHO…]",
    "The shooting is over. Keep in initiative only ships in peril, their captains and helpers",
    "stand down",
)
def stand_down(scene: Scene, helpers: list[Actor]) -> None:
    campaign, fight = scene.campaign, scene.fight
    if not (ships := on_the_clock(campaign)):
        raise NotUnderstood("No ship is leaking or on fire, so there is no clock to run.", "End the fight", "fight end")
    staying = {who.id for who in helpers} or {person.id for person in campaign.people.values() if person.pc}
    staying |= {id for ship in ships for id in (ship.id, floods_on(campaign, ship))}
    fight.over = True
    scene.tell_all(f"The fighting is over, but {listed(ship.name for ship in ships)} must still be saved.", "warning")
    turns.withdraw(scene, *(campaign.actor(id) for id in fight.rolls if id not in staying))


def _repeat_work(scene: Scene, actor: Actor) -> None:
    """Do what they did on their last turn and have not yet done on this one, while it is needed and they can."""
    campaign, fight = scene.campaign, scene.fight
    done = len(fight.work.get(actor.id, []))
    for job in fight.last_work.get(actor.id, [])[done:]:
        ship = campaign.ships.get(job.ship)
        if not ship or ship.lost or not actions_left(campaign, actor):
            continue
        scene.by = actor.id
        if job.task == "bail" and ship.flooding:
            bail(scene, ship)
        elif job.task == "patch" and ship.holes:
            patch(scene, ship)
        elif job.task == "douse" and campaign.fires(ship):
            douse(scene, ship)


@command("again", "Same as last round: go once round the order, each bailing, patching or dousing as before")
def again(scene: Scene) -> None:
    scene.move_on()
    campaign, fight = scene.campaign, scene.fight
    if not fight.turn or not on_the_clock(campaign):
        raise NotUnderstood("No sinking clock is running.")
    pass_optional(scene)
    scene.forbid(current(scene), "A question is waiting.")
    idle = not any([*fight.last_work.values(), *fight.work.values()])
    scene.forbid(idle, "Nobody bailed or patched last round, or doused, so a round would pass with nothing done.")
    for _ in (turn for turn in in_play(campaign, fight) if turn.who not in dead_foes(campaign)):
        _repeat_work(scene, campaign.actor(fight.turn))
        if not on_the_clock(campaign):
            return
        turns.advance(scene, dead_foes(campaign))
        if any(doom(campaign, ship) and not ship.spared for ship in on_the_clock(campaign)):
            return


@command("all-hands", "On the sinking clock, give every hand an action of their own", "all hands")
def all_hands(scene: Scene) -> None:
    scene.fight.all_hands = not scene.fight.all_hands
    scene.tell_all(
        "All hands to the pumps!" if scene.fight.all_hands else "The hands return to their stations.", "ruling"
    )


@opening.in_fight("fight end", "End initiative, and go back to whatever the fight interrupted", "end the fight")
def end(scene: Scene) -> None:
    scene.move_on()
    campaign, fight = scene.campaign, scene.fight
    if pressing := perils(campaign):
        ways = "See to them, stand down to the sinking clock, or rule that the danger is over."
        scene.protest(f"Initiative goes on while there are {pressing}. {ways}")
    object_to_loose_ends(scene)
    _drop_its_questions(scene)
    effects.as_the_fight_ends(scene)
    scene.tell_all(f"The fight ends after {counted(fight.round, 'round')}.", "fight", FightEnded(fight.round))
    tell_experience(scene, (each for each in campaign.people.values() if each.down or _beaten(campaign, each)))
    ships = [ship for ship in campaign.ships.values() if not ship.offstage]
    for ship in ships:
        ship.flooded_early = in_peril(campaign, ship) and ship.id in fight.flooded and _turn_unplayed(campaign, ship)
    campaign.fight, campaign.melees = None, {}
    unseat_prisoners(scene)
    _clear_the_dead(scene)
    for ship in ships:
        ship.helm = None
        lose_trim(ship)
        _take_stock(scene, ship)


def _turn_unplayed(campaign: Campaign, ship: Ship) -> bool:
    """Whether the turn that last flooded her is still to be played out."""
    fight = campaign.fight
    return fight is not None and (ship.flooded_early or floods_on(campaign, ship) == fight.turn)


def _drop_its_questions(scene: Scene) -> None:
    campaign = scene.campaign
    own = [step for step in campaign.steps.values() if step.procedure == "fight" and not step.urgent]
    owed = [step for step in own if step.kind != "initiative" and not optional(step)]
    asked = next((question for step, question in waiting(scene) if step in owed), None)
    if asked and not scene.retelling:
        scene.protest(f"A question is waiting: {asked.title.rstrip('?')}.")
    for step in campaign.steps.values():
        if step.key in scene.unforeseen:  # a correction called for it, and the DM never chose to go without
            step.procedure = "table"
    campaign.steps = {key: step for key, step in campaign.steps.items() if step.procedure != "fight" or step.urgent}
    for step in campaign.steps.values():
        step.urgent = False


def _clear_the_dead(scene: Scene) -> None:
    """A ship's officer is kept, off stage, in case the party wants them back."""
    dead = [person for person in scene.campaign.people.values() if person.enemy and person.dead and not person.offstage]
    if dead:
        scene.tell_dm(f"The dead leave with the fight: {listed(roll_call(scene.campaign, dead))}.", "aside")
    for person in dead:
        if person.ship:
            take_off_stage(scene.campaign, person)
        else:
            dismiss(scene.campaign, [person])


def suggest_the_end(scene: Scene) -> None:
    """After every command: offer to stop, once the last enemy in the fight is beaten."""
    campaign = scene.campaign
    if scene.silent or not campaign.still_fighting:
        return
    enemies = [who for who in map(campaign.actor, scene.fight.rolls) if who.enemy]
    if not (enemies or scene.happened(Captured)):
        return
    if all(_beaten(campaign, who) for who in enemies):
        if on_the_clock(campaign):
            scene.offer("Stop fighting, and run the sinking clock", "stand-down")
        else:
            scene.offer("No enemy is left: end the fight", "fight end")


def _beaten(campaign: Campaign, who: Actor) -> bool:
    if isinstance(who, Ship):
        return who.lost
    if who.prisoner or floundering(campaign, who):
        return True
    home = campaign.ships.get(who.ship)
    if not home and (deck := campaign.ship_of(who)) and deck.lost:
        return True
    return who.dead or (home is not None and who.aboard == home.id and (home.lost or not home.enemy))


def _take_stock(scene: Scene, ship: Ship) -> None:
    name = quoted(ship.name)
    strain(ship, "battle")
    if ship.enemy and ship.boarders and not ship.lost:
        scene.offer(f"Take {ship.name} as a prize", f"prize {name}", choice=ship.id)
    if ship.enemy and not ship.unseen:
        scene.offer(f"Remove {ship.name} from the campaign", f"remove {name}", choice=ship.id)
    if ship.enemy and Swimmers.from_ships(scene.campaign, [ship]).heads:
        scene.offer(f"Pick up {ship.name}'s survivors", f"rescue {name}")
    if ship.enemy or ship.lost:
        return
    if ship.stores and not scene.campaign.crew_of(ship) and ship is not flagship(scene.campaign):  # a prize
        scene.offer(f"Take {ship.name}'s stores", f"plunder {name}")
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
