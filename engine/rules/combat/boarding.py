"""Ships that touch: ramming, coming alongside, and crossing over."""

from collections.abc import Callable

from engine.commands.arguments import Context
from engine.commands.names import ANY_SHIP, FOE, SHIP, defaulting, neighbour, person_or_hands
from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.events.facts import Boarded
from engine.model.campaign import Campaign
from engine.model.crew import Person
from engine.model.figure import Figure
from engine.model.group import Melee
from engine.model.ship import Ship
from engine.model.steps import Closing, Step
from engine.rules.chart import reach
from engine.rules.chart.moving import feet_to_go, go_to
from engine.rules.chart.places import carrier
from engine.rules.combat.helm import cannot_come_round, make_move, object_if_moved
from engine.rules.core.groups import group_name, they
from engine.rules.core.questions import Question, Result
from engine.rules.core.roster import abandoned, helmsman
from engine.rules.core.scene import Scene
from engine.rules.core.steps import step
from engine.rules.ship.collisions import ask_hull_damage, strain
from engine.rules.ship.flooding import hole
from engine.rules.ship.piloting import steer
from engine.rules.ship.speed import speed
from engine.words import counted, quoted

command = area("Boarding", lambda campaign: len(campaign.ships) > 1)

CLOSING_DC = 15
FEET_A_HOLE = 10


def ram_holes(feet: int) -> tuple[int, int]:
    """To the ship that is struck, and to the rammer."""
    return feet // FEET_A_HOLE, feet // FEET_A_HOLE // 2


def _preview(campaign: Campaign, ship: Ship, other: Ship, feet: int) -> str:
    if not campaign.rules.flooding:
        return f"At {feet} ft"
    theirs, ours = ram_holes(feet)
    return f"At {feet} ft: {counted(theirs, 'hole')} to {other.name}, {ours} to {ship.name}"


Meeting = Callable[[Scene, Ship, Ship], None]


def between_ships(verb: str, summary: str, label: str = "") -> Callable[[Meeting], Meeting]:
    """A command for two ships. With only one named, or none, the enemy is the target of the ship that is acting."""

    def register(meet: Meeting) -> Meeting:
        @command(f"{verb} [SHIP] [TARGET] <here:HERE>", summary, label, SHIP=FOE, TARGET=ANY_SHIP, HERE=SHIP)
        def run(scene: Scene, first: Ship, second: Ship | None, here: Ship) -> None:
            ship, other = (first, second) if second else (here, first)
            if ship is other:
                raise NotUnderstood(f"That needs two ships, and both are {ship.name}.")
            scene.forbid(scene.campaign.fight and ship.offstage and not second, f"{ship.name} is off stage.")
            meet(scene, ship, other)

        return meet

    return register


def _close_on(
    scene: Scene, ship: Ship, other: Ship, verb: str, out_of_reach: Callable[[Campaign, Ship, Ship], str]
) -> int:
    """Begin a move that ends against another ship, and give her speed."""
    feet = speed(scene.campaign, ship).total
    scene.object_if_lost(other)
    scene.protest(abandoned(scene.campaign, ship))
    scene.forbid(not feet, f"{ship.name} is not moving.")
    if reach.both_placed(scene.campaign, ship, other):
        object_if_moved(scene, ship)
        scene.protest(out_of_reach(scene.campaign, ship, other))
    closes = f"{ship.name} {verb} {other.name}"
    scene.tell_veiled(ship, f"{closes} at {feet} ft.", veiled=f"{closes}.")
    return feet


@between_ships("ram", "Ram as part of her move: holes and damage on both sides", "Ram")
def ram(scene: Scene, ship: Ship, other: Ship) -> None:
    feet = _close_on(scene, ship, other, "bears down on", reach.cannot_ram)
    if reach.both_placed(scene.campaign, ship, other):
        reach.bear_down(scene.campaign, ship, other)
    make_move(scene, ship)
    if scene.rules.ram_check:
        scene.ask("ram", ship, details=Closing(other.id, feet))
    else:
        _strike(scene, ship, other, feet)


def _strike(scene: Scene, ship: Ship, other: Ship, feet: int) -> None:
    if reach.both_placed(scene.campaign, ship, other):
        reach.touch(scene.campaign, ship, other)
    dice = (scene.rules.ram_damage, scene.rules.ram_recoil)
    for each, holes, damage in zip((other, ship), ram_holes(feet), dice, strict=True):
        hole(scene, each, holes)
        strain(each, "collision")
        ask_hull_damage(scene, each, "ram", damage)
    if other.id not in ship.locked:
        scene.offer("Lock the ships together", f"lock {quoted(ship.name)} {quoted(other.name)}")


@step("ram")
def ramming(scene: Scene, step: Step) -> Question:
    campaign, feet = scene.campaign, step.about(Closing).feet
    ship, other = campaign.ships[step.ship], campaign.ships[step.about(Closing).target]

    def then(result: Result) -> str:
        if result.passed:
            _strike(scene, ship, other, feet)
        return "she strikes" if result.passed else "she misses"

    asked = steer(scene, f"ramming {other.name}", ship, helmsman(campaign, ship), Figure.of(CLOSING_DC, "base"), then)
    asked.notes.append(_preview(campaign, ship, other, feet))
    return asked


def can_only_grapple(campaign: Campaign, ship: Ship, other: Ship) -> bool:
    """Whether she lies still, with the other in reach of a thrown line."""
    near = reach.both_placed(campaign, ship, other) and not reach.too_far(campaign, ship, other, reach.GRAPPLE)
    return near and not (speed(campaign, ship).total or ship.lost or other.lost or other.id in ship.locked)


@between_ships(
    "alongside",
    "A piloting check to come alongside, or to grapple if she cannot move, and lock together",
    "come alongside",
)
def alongside(scene: Scene, ship: Ship, other: Ship) -> None:
    campaign = scene.campaign
    if can_only_grapple(campaign, ship, other):
        scene.protest(abandoned(campaign, ship))
        scene.tell_all(f"{ship.name} throws her grapples at {other.name}.")
    else:
        _close_on(scene, ship, other, "closes on", reach.cannot_come_alongside)
        scene.protest(cannot_come_round(campaign, ship, other))
    feet = feet_to_go(campaign, ship) if reach.both_placed(campaign, ship, other) else 0
    make_move(scene, ship)
    scene.ask("alongside", ship, details=Closing(other.id, feet))


@step("alongside")
def coming_alongside(scene: Scene, step: Step) -> Question:
    campaign = scene.campaign
    ship, other = campaign.ships[step.ship], campaign.ships[step.about(Closing).target]

    moves = reach.both_placed(campaign, ship, other) and not can_only_grapple(campaign, ship, other)

    def fall_short() -> str:
        if not moves:
            return "she falls short"
        reach.hold_course(campaign, ship, step.about(Closing).feet)
        return "she falls short, and holds her course"

    def then(result: Result) -> str:
        if not result.passed:
            return fall_short()
        if moves and (berth := reach.berth_beside(campaign, ship, other)):
            go_to(campaign, ship, berth)
        if other.id not in ship.locked:
            _lock_together(scene, ship, other)
        return "alongside"

    pilot, dc = helmsman(campaign, ship), Figure.of(CLOSING_DC, "base")
    return steer(scene, f"coming alongside {other.name}", ship, pilot, dc, then)


@between_ships("lock", "Mark two ships as locked together; neither moves")
def lock(scene: Scene, ship: Ship, other: Ship) -> None:
    if other.id in ship.locked:
        raise NotUnderstood(f"{ship.name} and {other.name} are already locked together.")
    for each in (ship, other):
        scene.object_if_lost(each)
    scene.protest(reach.too_far(scene.campaign, ship, other, reach.GRAPPLE))
    _lock_together(scene, ship, other)


def _lock_together(scene: Scene, ship: Ship, other: Ship) -> None:
    ship.locked.append(other.id)
    other.locked.append(ship.id)
    scene.tell_in_sight(ship, f"{ship.name} and {other.name} are locked together.")


def _acting_person(context: Context) -> str:
    if context.by not in context.campaign.people:
        raise NotUnderstood("Say who boards: a name, or a number of hands.")
    return context.by


PARTY = defaulting(person_or_hands(10_000), _acting_person)


@command(
    "board [WHO] [OTHER] [from=SHIP]",
    "A person, a group, or a number of hands, crosses to another ship",
    WHO=PARTY,
    OTHER=defaulting(ANY_SHIP, lambda context: neighbour(context).id),
)
def board(scene: Scene, who: Person | list[Person] | int, to: Ship, origin: Ship | None) -> None:
    campaign = scene.campaign
    scene.object_if_lost(to)
    if not isinstance(who, int):
        _cross(scene, who if isinstance(who, list) else [who], to)
        return
    acting = campaign.ship_of(scene.actor) if scene.actor else None
    alongside = [campaign.ships[id] for id in to.locked]
    others = [
        ship
        for ship in (origin, acting, *alongside, *campaign.ships.values())
        if ship and ship is not to and not ship.offstage
    ]
    if not others:
        raise NotUnderstood("There is no other ship for them to come from.")
    scene.protest(reach.too_far(campaign, others[0], to, reach.GRAPPLE))
    _send_hands(scene, who, others[0], to)


def _cross(scene: Scene, named: list[Person], to: Ship) -> None:
    campaign, first = scene.campaign, named[0]
    crossing = [person for person in named if person.aboard != to.id]
    scene.forbid(not crossing, f"{they(campaign, named, 'is', 'are')} already aboard {to.name}.")
    for person in crossing:
        scene.require_able(person)
        scene.protest(reach.too_far(campaign, carrier(campaign, person), to, reach.GRAPPLE))
        person.aboard, person.overboard = to.id, False
    who = group_name(campaign, first) if crossing[1:] else first.name
    boarded = Boarded(to.name, who, to.enemy) if first.enemy != to.enemy else None
    scene.tell_in_sight(first, f"{they(campaign, crossing or named, 'boards', 'board')} {to.name}.", fact=boarded)


def _send_hands(scene: Scene, count: int, origin: Ship, to: Ship) -> None:
    """Her own hands cross; but where she has boarders from that side, and her side is not acting, those go home."""
    attacking = scene.actor is not None and scene.actor.enemy == origin.enemy
    returning = origin.enemy != to.enemy and origin.boarders > 0 and not attacking
    there = origin.boarders if returning else origin.hands
    if count > there:
        raise NotUnderstood(f"{origin.name} has only {counted(there, 'boarder' if returning else 'hand')}.")
    if returning:
        origin.boarders -= count
    else:
        origin.hands -= count
    boarded = None
    if returning or origin.enemy == to.enemy:
        to.hands += count
    else:
        to.boarders += count
        scene.campaign.melees.setdefault(to.id, Melee()).boarders_from = origin.id
        boarded = Boarded(to.name, enemy=to.enemy)
    way = f"from {origin.name} to {to.name}"
    text = f"{counted(count, 'hand')} {'crosses' if count == 1 else 'cross'} {way}."
    scene.tell_veiled(to if returning else origin, text, veiled=f"Hands cross {way}.", fact=boarded)
