"""Opening a fight: who is in it and on what initiative, and who joins or leaves it later."""

from engine.commands.arguments import number, words
from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.events.facts import FightBegan
from engine.model.campaign import Actor, Campaign
from engine.model.crew import Person
from engine.model.fight import Fight
from engine.model.ship import Ship
from engine.model.steps import Step
from engine.rules.chart.places import carrier, placeable, where
from engine.rules.combat.initiative import PILOTS_COUNT, dead_foes, line_up, ship_bonus
from engine.rules.combat.turns import begin_turn, withdraw
from engine.rules.core.checks import check
from engine.rules.core.groups import group_name, roll_call, they, typed_name
from engine.rules.core.questions import Question, Result
from engine.rules.core.roster import at_helm
from engine.rules.core.scene import Scene
from engine.rules.core.settling import ask_a_player
from engine.rules.core.stage import bring_on, bring_to_the_fight
from engine.rules.core.steps import pending, step
from engine.rules.crew import effects
from engine.rules.crew.drowning import floundering
from engine.rules.ship.flooding import floods_on
from engine.rules.ship.speed import WIND_WORDS, minds_the_wind
from engine.words import listed, quoted

command = area("Fight", prepares=True)
in_fight = area("Fight", lambda campaign: campaign.fight, prepares=True)

COUNT = number(-30, 100, "An initiative")
SIDE = words("side", lambda: ("party", "enemy"))


def combatants(campaign: Campaign) -> list[Actor]:
    """Everyone on stage who can fight, the people first."""
    sunk = {ship.id for ship in campaign.ships.values() if ship.lost}
    people = [each for each in campaign.people.values() if not (each.absent or each.dead or each.prisoner)]
    everyone: list[Actor] = [
        each for each in people if not (each.enemy and (each.aboard in sunk or floundering(campaign, each)))
    ]
    everyone += [ship for ship in campaign.ships.values() if not ship.lost]
    return [who for who in everyone if campaign.on_stage(who)]


@command(
    "fight start [surprised=SIDE] [WHO=COUNT…]",
    "Roll initiative. Players are asked for theirs; the rest are rolled. A side that is `surprised` has disadvantage",
    "start a fight",
    COUNT=COUNT,
    SIDE=SIDE,
)
def start(scene: Scene, surprised: str | None, counts: list[tuple[Actor, int]]) -> None:
    open_fight(scene, counts)
    call_for_initiative(scene, surprised)


def open_fight(scene: Scene, counts: list[tuple[Actor, int]]) -> None:
    scene.move_on()
    campaign = scene.campaign
    if campaign.fight:
        raise NotUnderstood("A fight is already under way.", "Bring someone in", "join NAME")
    for who, _ in counts:
        bring_on(scene, who)
    if not (everyone := combatants(campaign)):
        raise NotUnderstood("There is nobody to fight.", "Add a ship", "ship add NAME CLASS")
    for who in everyone:
        bring_to_the_fight(scene, who)
    ships = [who for who in everyone if isinstance(who, Ship)]
    fight = campaign.fight = Fight()
    for who, count in counts:
        _take_count(scene, who, count)
    _announce_the_sides(scene, everyone, ships)
    for ship in ships:
        ship.casualties = 0
        pilot = at_helm(campaign, ship) if scene.rules.pilot_with_ship else None
        if pilot and pilot.id in fight.rolls and ship.id not in fight.rolls:
            scene.tell_dm(
                f"At the helm, {pilot.name} acts on {ship.name}'s initiative, and not on the one given.", "aside"
            )


def call_for_initiative(scene: Scene, surprised: str | None = None) -> None:
    """From whoever has no count yet. Any who were rolled for before they were found `surprised` roll again."""
    campaign, fight = scene.campaign, scene.fight
    everyone = combatants(campaign)
    if surprised:
        scene.tell_all(f"The {surprised} is surprised: disadvantage on initiative.", "warning")
    for who in (each for each in everyone if surprised and each.enemy == (surprised == "enemy")):
        effects.begin(scene, "surprised", who, "surprised", "disadvantage on initiative")
        if fight.ambushed:
            fight.rolls.pop(who.id, None)
    asked = {each.who for each in pending(campaign, "initiative")}
    for who in everyone:
        if who.id not in fight.rolls and who.id not in asked:
            _roll_initiative(scene, who)


def _announce_the_sides(scene: Scene, everyone: list[Actor], ships: list[Ship]) -> None:
    campaign = scene.campaign
    monsters = [who for who in everyone if isinstance(who, Person) and who.enemy and not who.ship]
    monsters = [who for who in monsters if campaign.heard_of(who)]
    enemies = (*(ship.name for ship in ships if ship.enemy), *roll_call(campaign, monsters))
    began = FightBegan(tuple(ship.name for ship in ships if not ship.enemy), enemies)
    between = f": {listed(ship.name for ship in ships)}" if ships else ""
    scene.tell_all(f"A fight begins{between}.", "fight", began)
    own_wind = [ship for ship in ships if not (campaign.chart.wind and ship.id in campaign.chart.at)]
    if winds := [f"{ship.name}, {WIND_WORDS[ship.wind]}" for ship in own_wind if minds_the_wind(ship)]:
        scene.tell_dm(f"{'; '.join(winds)}.", "aside")
    waiting_foes = [ship for ship in campaign.ships.values() if ship.enemy and ship.offstage and not ship.lost]
    if enemies or not waiting_foes:
        return
    scene.tell_dm("No enemy is on stage.", "warning")
    for ship in waiting_foes:
        scene.offer(f"{ship.name} is off stage: bring her on", f"onstage {quoted(ship.name)}")


def _roll_initiative(scene: Scene, who: Actor) -> None:
    rolls = scene.fight.rolls
    if counts := [rolls[each.id] for each in scene.campaign.fellows(who) if each.id in rolls]:
        _take_count(scene, who, counts[0])
        return
    ask_a_player(scene, "initiative", who)


@step("initiative")
def initiative(scene: Scene, step: Step) -> Question | None:
    campaign, who = scene.campaign, scene.campaign.actor(step.who)
    if not campaign.fight or who.id in campaign.fight.rolls or not campaign.may_fight(who):
        return None

    def then(result: Result) -> str:
        _take_count(scene, who, result.total)
        if isinstance(who, Ship) and scene.rules.ship_count == "30" and not who.enemy:
            return f"she acts at {PILOTS_COUNT}"
        return ""

    asked = check(campaign, "initiative", who, "initiative", None, then)
    asked.secret = campaign.lurks(who)
    if isinstance(who, Ship):
        asked.own = ship_bonus(campaign, who).total
    elif scene.rules.pilot_with_ship and (ship := campaign.ship_of(who)) and at_helm(campaign, ship) is who:
        asked.notes.append(f"For when they leave the helm; until then they act with {ship.name}")
    return asked


def _take_count(scene: Scene, who: Actor, count: int) -> None:
    """A group has one count, and the first of it to join brings the rest."""
    fight = scene.fight
    group = scene.campaign.fellows(who)
    fighting = [each.id for each in group if each.id in fight.rolls]
    others = [] if fighting else [each.id for each in group if scene.campaign.may_fight(each) and not each.down]
    joining = [id for id in dict.fromkeys([*others, who.id]) if id not in fighting]
    modifier = ship_bonus(scene.campaign, who).total if isinstance(who, Ship) else who.modifier("initiative")
    for id in fighting + joining:
        fight.rolls[id], fight.modifiers[id] = count, modifier or 0
    if not fight.turn:
        return
    fight.order = line_up(scene.campaign, fight)
    order = [place.who for place in fight.order]
    if joining and order.index(who.id) < order.index(fight.turn):  # their initiative has gone by, so they wait a round
        fight.acted += joining
    if joining and isinstance(who, Ship) and floods_on(scene.campaign, who) in fight.acted:
        fight.flooded.append(who.id)


def arrive(scene: Scene, who: Actor) -> None:
    """A newcomer to the stage joins any fight that is under way."""
    fight = scene.campaign.fight
    if fight and who.id not in fight.rolls and who in combatants(scene.campaign):
        bring_to_the_fight(scene, who)
        _roll_initiative(scene, who)
        if scene.campaign.chart.in_use and carrier(scene.campaign, who) is who and not where(scene.campaign, who):
            group = scene.campaign.fellows(who)
            label = f"{they(scene.campaign, group, 'is', 'are')} not on the chart: give a place"
            scene.offer(label, f"place {typed_name(scene.campaign, group)} ")


@in_fight("join WHO [COUNT]", "Bring someone into the fight, or change their initiative", COUNT=COUNT)
def join(scene: Scene, who: Actor, count: int | None) -> None:
    bring_on(scene, who)
    if isinstance(who, Person) and who.id not in scene.fight.rolls:
        who.prisoner = False
    if count is not None:
        name = group_name(scene.campaign, who)
        news = f"{name} {'takes a new place in the order' if who.id in scene.fight.rolls else 'joins the fight'}"
        scene.tell_veiled(who, f"{news}, at {count}.", veiled=f"{news}.")
        _take_count(scene, who, count)
    elif who.id in scene.fight.rolls:
        raise NotUnderstood(f"{who.name} is in the fight already. To change their initiative, give it after the name.")
    else:
        scene.tell_in_sight(who, f"{who.name} joins the fight.")
        _roll_initiative(scene, who)


@in_fight("tie WHO", "Put someone first among those on the same initiative")
def break_tie(scene: Scene, who: Actor) -> None:
    campaign, fight = scene.campaign, scene.fight
    if who.id not in fight.rolls:
        raise NotUnderstood(f"{who.name} is not in the fight.")
    ship = campaign.ship_of(who)
    first = ship if ship and scene.rules.pilot_with_ship and at_helm(campaign, ship) is who else who
    before = line_up(campaign, fight)
    favoured = [each.id for each in reversed(campaign.fellows(first))]
    fight.favoured = [id for id in fight.favoured if id not in favoured] + favoured
    if (order := line_up(campaign, fight)) == before:
        raise NotUnderstood(f"Nobody on the same initiative goes before {who.name}.")
    scene.tell_in_sight(who, f"{who.name} goes first in the tie.", "aside")
    if not fight.turn:
        return
    fight.order = order
    if fight.round == 1 and fight.acted == [fight.turn] and not any(fight.spent.values()):  # nothing is played yet
        fight.acted = []
        begin_turn(scene, dead_foes(campaign))


@in_fight("leave WHO…", "Take ships or people out of the order of turns", "someone leaves")
def leave(scene: Scene, leaving: list[Actor]) -> None:
    if absent := [who.name for who in leaving if who.id not in scene.fight.rolls]:
        raise NotUnderstood(f"{absent[0]} is not in the fight.")
    scene.tell_in_sight(leaving[0], f"{they(scene.campaign, leaving, 'leaves', 'leave')} the fight.")
    gone = [who.id for who in leaving if isinstance(who, Person)]
    for id in gone:
        scene.settle_choice(id)
    effects.expire(scene, lambda it: it.by in gone and it.holds and not (it.outcome and it.outcome.swallow))
    withdraw(scene, *leaving)


def still_about(campaign: Campaign) -> list[Actor]:
    """The enemies who are in sight between two fights, and of whom the party has no hold."""
    about = [] if campaign.fight or campaign.chase else [who for who in placeable(campaign) if who.enemy]
    return [
        who for who in about if campaign.in_sight(who) and not (isinstance(who, Ship) and campaign.within_reach(who))
    ]
