"""Hauling people out of the water, and what it costs to go back for them."""

from attrs import evolve

from engine.commands.arguments import Context, spell_name
from engine.commands.names import ANY_SHIP
from engine.commands.registry import area
from engine.durations import in_days
from engine.errors import NotUnderstood
from engine.model.campaign import Actor, Campaign
from engine.model.crew import Person
from engine.model.ship import Ship
from engine.model.steps import InTheWater, Step
from engine.rules.chart.chases import in_the_chase, lose_stage
from engine.rules.chart.places import where
from engine.rules.chart.reach import feet_between
from engine.rules.core.checks import check
from engine.rules.core.questions import Question, Result
from engine.rules.core.roster import party_ships
from engine.rules.core.scene import Scene
from engine.rules.core.stage import bring_on
from engine.rules.core.steps import step
from engine.rules.crew.actions import work
from engine.rules.crew.drowning import floundering
from engine.rules.ship.flight import delay, going_down, limited
from engine.rules.ship.flooding import object_to_long_time
from engine.rules.ship.overboard import SOULS, Swimmers, home_of
from engine.rules.voyage.navigation import driven_off_course
from engine.words import counted, listed

WAYS_OUT = ("rescue", "longboat", "ship add ")


def held_fast(campaign: Campaign, who: Actor) -> bool:
    return isinstance(who, Person) and any(each.on == who.id and each.holds for each in campaign.effects)


def _furthest(campaign: Campaign, ship: Ship, swimmers: Swimmers) -> int:
    return max(feet_between(campaign, each, ship) for each in swimmers.actors(campaign))


def within_a_line(campaign: Campaign, ship: Ship, swimmers: Swimmers) -> bool:
    """Whether the chart has them all within a line's reach."""
    placed = all(where(campaign, each) for each in (ship, *swimmers.actors(campaign)))
    return placed and _furthest(campaign, ship, swimmers) <= campaign.rules.rescue_reach


def cost(campaign: Campaign, ship: Ship, swimmers: Swimmers) -> str:
    """Of getting them out now."""
    rules = campaign.rules
    if campaign.fight:
        return f"action, DC {rules.rescue_dc}, {rules.rescue_reach} ft"
    if within_a_line(campaign, ship, swimmers):
        return "no time"
    if campaign.chase and not campaign.chase.caught:
        return "a stage of the chase" if in_the_chase(campaign, ship) else "no time"
    flight = "as much flight time" if limited(campaign, ship) and ship.status == "airborne" else ""
    return listed(filter(None, (in_days(rules.rescue_time), flight, "a navigation check" if campaign.voyage else "")))


def rescuer(campaign: Campaign, swimmers: Swimmers, acting: Actor | None = None) -> Ship | None:
    """The deck of whoever acts; else their own ship, or a friend's. Outside a fight it is always the party's."""
    first = swimmers.actors(campaign)[0]
    enemy, deck = first.enemy and bool(campaign.fight), acting and campaign.ship_of(acting)
    ships = campaign.ships_in_sight()
    if acting and deck in ships and deck and deck.enemy == acting.enemy and (first.enemy or not acting.enemy):
        return deck
    home = home_of(campaign, first) if isinstance(first, Person) else first.id
    friends = [each for each in ships if each.enemy == enemy] or party_ships(campaign)
    return min(friends, key=lambda each: each.id != home, default=None)


def _meant(scene: Scene, who: list[Actor] | int | None, origin: Ship | None) -> Swimmers:
    """With nobody named, all of the side that acts, or else all of the other."""
    campaign = scene.campaign
    if isinstance(who, list):
        named = [each for each in who if isinstance(each, Person)]
        if dry := [each for each in named if not each.overboard]:
            raise NotUnderstood(f"{dry[0].name} has not gone overboard.")
        crews = Swimmers.from_ships(campaign, [each for each in who if isinstance(each, Ship)])
        return crews._replace(people=[*named, *(each for each in crews.people if each not in named)])
    enemy = bool(scene.actor and scene.actor.enemy)
    ours, others = (Swimmers.of_side(campaign, enemy=side) for side in (enemy, not enemy))
    if who is None:
        return ours if ours.heads else others
    deck = scene.actor and campaign.ship_of(scene.actor)
    hands = ours.hands | others.hands
    id = origin.id if origin else min(hands, key=lambda id: not deck or id != deck.id, default="")
    if who > hands.get(id, 0):
        whose = f"{campaign.ships[id].name} has {counted(hands.get(id, 0), 'hand')}" if id else "No hands are"
        raise NotUnderstood(f"{whose} in the water.")
    return Swimmers([], {id: who})


def _in_the_water(context: Context) -> list[str]:
    campaign = context.campaign
    return [spell_name(each) for each in campaign.actors if each.overboard and campaign.seen(each)]


@area("In the water", lambda campaign: any(each.overboard for each in campaign.actors))(
    "rescue [WHO] [to=DECK] [from=DECK]",
    "Haul people, a number of hands, or all of a ship's out of the water: an action, or else the time to go back",
    "haul back",
    WHO=evolve(SOULS, suggest=_in_the_water),
    DECK=ANY_SHIP,
)
def rescue(scene: Scene, who: list[Actor] | int | None, to: Ship | None, origin: Ship | None) -> None:
    campaign = scene.campaign
    if not (swimmers := _meant(scene, who, origin)).heads:
        raise NotUnderstood(f"Nobody {f'from {who[0].name} ' if isinstance(who, list) else ''}is in the water.")
    if not (ship := to or rescuer(campaign, swimmers, scene.actor)):
        raise NotUnderstood("There is no ship to pick them up.", "Take to the boats", "longboat")
    if ship.lost:
        raise NotUnderstood(f"{ship.name} is lost.")
    for person in swimmers.people:
        scene.forbid(held_fast(campaign, person), f"{person.name} is held, and must break free first.")
        unwilling = person.enemy != ship.enemy and not (person.down or floundering(campaign, person))
        scene.forbid(unwilling, f"{person.name} is in no need of a line, and will not take one.")
        bring_on(scene, person)
    if not campaign.fight:
        _go_back(scene, ship, swimmers)
        return
    feet, reach = _furthest(campaign, ship, swimmers), scene.rules.rescue_reach
    scene.forbid(feet > reach, f"That is {feet:,} ft from {ship.name}'s hull, and a line reaches {reach} ft.")
    hauler = scene.person if scene.person and scene.person.aboard == ship.id else ship
    work(scene, hauler, "action")
    scene.tell_in_sight(hauler, f"{hauler.doer} throws a line.")
    scene.ask("rescue", ship, hauler, swimmers.stored())


def _go_back(scene: Scene, ship: Ship, swimmers: Swimmers) -> None:
    campaign = scene.campaign
    scene.forbid(going_down(campaign, ship), f"{ship.name} is going down: answer that first.")
    far, chasing = not within_a_line(campaign, ship, swimmers), campaign.chase and not campaign.chase.caught
    if far:
        scene.tell_in_sight(ship, f"{ship.name} goes back, which costs {cost(campaign, ship, swimmers)}.")
    haul_aboard(scene, ship, swimmers)
    if far and chasing:
        lose_stage(scene, ship)
    elif far:
        object_to_long_time(scene, [ship])
        if campaign.voyage:
            driven_off_course(scene, scene.sailing, "going back")
        delay(scene, "going back", scene.rules.rescue_time)


@step("rescue")
def hauling(scene: Scene, step: Step) -> Question | None:
    campaign, ship, line = scene.campaign, scene.campaign.ships[step.ship], step.about(InTheWater)
    people = [campaign.people[id] for id in line.people if campaign.has(id) and campaign.people[id].overboard]
    hands = {id: min(count, campaign.ships[id].overboard) for id, count in line.hands.items() if campaign.has(id)}
    if not (swimmers := Swimmers(people, hands)).heads or ship.lost:
        return None

    def then(result: Result) -> str:
        if result.passed:
            haul_aboard(scene, ship, swimmers)
        return "the line holds" if result.passed else "still in the water"

    asked = check(campaign, "hauling on the line", campaign.actor(step.who), "athletics", scene.rules.rescue_dc, then)
    if not where(campaign, ship):
        asked.notes.append(f"With no chart, you judge whether a line of {scene.rules.rescue_reach} ft reaches")
    return asked


def haul_aboard(scene: Scene, ship: Ship, swimmers: Swimmers) -> None:
    """Hands of her own side join hers. The enemy's are the party's prisoners."""
    campaign = scene.campaign
    taken = all(each.enemy != ship.enemy for each in swimmers.actors(campaign))
    swimmers.tell(scene, f"Hauled aboard {ship.name}{', and taken prisoner' if taken else ''}: {{}}.", "boon")
    for person in swimmers.people:
        person.aboard, person.overboard = ship.id, False
        person.prisoner |= person.enemy and not ship.enemy
    for id, count in swimmers.hands.items():
        campaign.ships[id].overboard -= count
        if campaign.ships[id].enemy == ship.enemy:
            ship.hands += count
        elif not ship.enemy:
            ship.prisoners += count
    homes = (campaign.ships[each.ship] for each in swimmers.people if each.ship and not each.enemy)
    if not ship.enemy and (wreck := next((each for each in homes if each.lost), None)):
        scene.offer(
            f"{wreck.name}'s people sign on in {ship.name}", f"transfer {spell_name(ship)} from={spell_name(wreck)}"
        )


def offer_what_comes_next(scene: Scene) -> None:
    """After every command, for as long as any of the party are in the water. Only what is pressing comes first."""
    campaign = scene.campaign
    campaign.offers = [each for each in campaign.offers if each.line != "rescue"]
    if party_ships(campaign):
        scene.drop_offers("ship add")
    if scene.silent or not (swimmers := Swimmers.of_side(campaign, enemy=False)).heads:
        return
    if not (ship := rescuer(campaign, swimmers)):
        scene.offer("Take to the boats", "longboat")
        scene.offer("A new ship picks them up", "ship add ")
    elif not campaign.fight:
        whom = swimmers.named(campaign) if swimmers.heads < 3 else f"the {swimmers.heads} in the water"
        scene.offer(f"{ship.name} picks up {whom} ({cost(campaign, ship, swimmers)})", "rescue")
    campaign.offers.sort(key=lambda each: (not each.pressing, each.line not in WAYS_OUT))
