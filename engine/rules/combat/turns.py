"""Taking turns: a round opens, each turn begins and ends, and whoever is gone leaves the order."""

from engine.errors import NotUnderstood
from engine.events.facts import FightEnded, RoundBegan
from engine.model.campaign import Actor
from engine.model.ship import Ship
from engine.rules.chart.moving import feet_left
from engine.rules.combat.helm import finish_move
from engine.rules.combat.initiative import dead_foes, in_play, line_up
from engine.rules.combat.lasting import at_turn
from engine.rules.combat.orders import offer_orders
from engine.rules.combat.triggers import offer_legendary
from engine.rules.core.groups import they
from engine.rules.core.scene import Scene
from engine.rules.core.settling import pass_over
from engine.rules.core.stage import take_off_stage
from engine.rules.core.steps import optional, pending, question_for, waiting
from engine.rules.crew import effects
from engine.rules.crew.actions import renew_actions, renew_movement, spent
from engine.rules.crew.dying import ask_fate
from engine.rules.ship.fire import burn
from engine.rules.ship.flooding import flood, floods_on


def begin_when_ready(scene: Scene) -> None:
    """After every command: open the first round once the last initiative is in."""
    fight = scene.campaign.fight
    if not fight or fight.turn or not fight.rolls:
        return
    if not any(question_for(scene, step) for step in pending(scene.campaign, "initiative", "ambush")):
        scene.campaign.effects = [each for each in scene.campaign.effects if each.kind != "surprised"]
        scene.drop_offers("ambush")
        _open_round(scene)
        fight.flooded = [ship.id for ship in _ships_in(scene) if ship.flooded_early]
        begin_turn(scene, dead_foes(scene.campaign))


def _open_round(scene: Scene) -> None:
    campaign, fight = scene.campaign, scene.fight
    fight.order = line_up(campaign, fight)
    fight.acted, fight.flooded, fight.fired = [], [], []
    fight.melees, fight.in_melee, fight.dashed = [], [], []
    fight.moved = {id: share for id, share in fight.moved.items() if id in campaign.ships}
    for who in fight.spent:
        if who not in fight.rolls:  # they have no turn to wait for
            fight.spent[who] = []
        elif who in campaign.ships:
            renew_actions(fight, who)
    scene.tell_all(f"Round {fight.round}", "round", RoundBegan(fight.round))
    if fight.over and any(fight.work.values()):
        scene.offer("Same as last round", "again")


def _ships_in(scene: Scene) -> list[Ship]:
    return [ship for ship in scene.campaign.ships.values() if ship.id in scene.fight.rolls]


def _flood_and_burn(scene: Scene, ship: Ship) -> None:
    if ship.id not in scene.fight.flooded:
        scene.fight.flooded.append(ship.id)
        flood(scene, ship)
        burn(scene, ship)


def _end_turn(scene: Scene) -> None:
    campaign, fight = scene.campaign, scene.fight
    if ship := campaign.ships.get(fight.turn):
        owed = scene.rules.free_move and not spent(campaign, ship, "move") and not fight.over
        if owed and feet_left(campaign, ship):
            finish_move(scene, ship)
        renew_movement(fight, ship.id)  # now, since her pilot steers before her next turn begins
    at_turn(scene, "end", campaign.actor(fight.turn))
    for ship in _ships_in(scene):
        if floods_on(campaign, ship) == fight.turn:
            ship.flooded_early = False


def begin_turn(scene: Scene, passed_over: list[str]) -> None:
    """A turn that is passed over goes by unannounced, though effects end and ships flood on it as ever."""
    campaign, fight = scene.campaign, scene.fight
    fight.turn, fight.taken = "", {}
    if all(place.who in fight.acted for place in in_play(campaign, fight)):
        for ship in _ships_in(scene):  # however the order was changed, the sea has its turn
            _flood_and_burn(scene, ship)
        fight.round += 1
        _open_round(scene)
    who = next((place.who for place in in_play(campaign, fight) if place.who not in fight.acted), None)
    if who is None:
        raise NotUnderstood("Nobody would be left in the fight.", "End it", "fight end")
    fight.turn = who
    fight.acted.append(who)
    if who in campaign.people:
        renew_actions(fight, who)
        fight.spent[who] += ["action"] if who in fight.dashed else []
    fight.last_work[who] = fight.work.pop(who, [])
    idle = who in passed_over or who in fight.in_melee
    passing = idle and any(turn.who not in passed_over for turn in in_play(campaign, fight))
    if not passing:
        text = f"{campaign.actor(who).name}'s turn."
        scene.tell_dm(text, "turn", text if campaign.heard_of(campaign.actor(who)) else "")
    elif who not in passed_over:
        _tell_of_the_melee(scene, campaign.actor(who))
    at_turn(scene, "start", campaign.actor(who))
    for ship in _ships_in(scene):
        if floods_on(campaign, ship) == who:
            _flood_and_burn(scene, ship)
    if passing:
        advance(scene, passed_over)
        return
    offer_orders(scene, who)
    if who in campaign.people and campaign.people[who].dying:
        ask_fate(scene, campaign.people[who])


def _tell_of_the_melee(scene: Scene, foe: Actor) -> None:
    """Why a turn is passed over, once for a group."""
    fought = [each for each in scene.campaign.fellows(foe) if each.id in scene.fight.in_melee and not each.down]
    if fought and fought[0] is foe:
        scene.tell_in_sight(
            foe, f"{they(scene.campaign, fought, 'spent its', 'spent their')} turn in the melee.", "turn"
        )


def advance(scene: Scene, passed_over: list[str]) -> None:
    _end_turn(scene)
    begin_turn(scene, passed_over)


def next_turn(scene: Scene, passed_over: list[str]) -> None:
    # In a correction, a roll that is newly needed waits its turn instead of undoing the turns that followed.
    asked = list(waiting(scene))
    if scene.retelling:
        asked = [(each, question) for each, question in asked if optional(each) and each.key not in scene.unforeseen]
    pass_over(scene, asked)
    if last := scene.fight.turn:
        advance(scene, passed_over)
        offer_legendary(scene, scene.campaign.actor(last))


def withdraw(scene: Scene, *leaving: Actor) -> None:
    if not (fight := scene.campaign.fight):
        return
    ids = [who.id for who in leaving]
    fight.rolls = {id: count for id, count in fight.rolls.items() if id not in ids}
    fight.order = [place for place in fight.order if place.who not in ids]
    effects.as_they_leave(scene, ids)
    if fight.turn in ids:
        begin_turn(scene, dead_foes(scene.campaign))


def keep_to_the_stage(scene: Scene) -> None:
    """After every command: whoever has gone out of sight, by any way, leaves the order."""
    campaign = scene.campaign
    if (
        campaign.fight
        and any(who.offstage or who.unseen for who in campaign.actors)
        and (gone := [who for who in map(campaign.actor, campaign.fight.rolls) if not campaign.may_fight(who)])
    ):
        withdraw(scene, *gone)
    if not campaign.fight and campaign.groups and scene.happened(FightEnded):
        for who in filter(campaign.lurks, campaign.people.values()):  # they never showed themselves
            take_off_stage(campaign, who, who.encounter)
