"""The helm: who has it, and the move and its turn."""

from collections.abc import Iterator
from contextlib import suppress

from attrs import evolve

from engine.commands.arguments import ArgType, Context, number
from engine.commands.names import SHIP, named
from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.model.campaign import Actor, Campaign
from engine.model.chart import POINT_NAMES, Position
from engine.model.crew import Person
from engine.model.ship import Ship
from engine.model.steps import Step, Turning
from engine.rules.chart.arguments import ALTITUDE, POINT
from engine.rules.chart.geometry import eighths_between, turned
from engine.rules.chart.moving import feet_left, feet_to_go, go_to, sail, share_used, tell_where
from engine.rules.chart.places import SAME_HEIGHT, fouled, hidden, where
from engine.rules.chart.reach import heading_beside
from engine.rules.chart.swimming import swim
from engine.rules.chart.wind import lose_trim
from engine.rules.core.modifiers import cause, in_force
from engine.rules.core.questions import Choice, Question
from engine.rules.core.roster import abandoned, at_helm
from engine.rules.core.scene import Scene
from engine.rules.core.steps import close, pending, step, suspended
from engine.rules.crew import effects
from engine.rules.crew.actions import mark, spend, spent
from engine.rules.ship.flight import SKYSHIP
from engine.rules.ship.piloting import pilot_of
from engine.rules.ship.speed import WIND_WORDS, held_by, minds_the_wind, speed
from engine.words import counted, matches, quoted

command = area("Helm and sails")

LONGEST_MOVE = 10_000
SIDES = {"port": -1, "starboard": 1}  # clockwise


def _unmanned(ship: Ship) -> str:
    return f"Nobody is at {ship.name}'s helm. Someone must take it first." if ship.helm == "" else ""


def cannot_turn(campaign: Campaign, ship: Ship) -> str:
    helms = ship.of_kind("helm")
    if helms and all(helm.destroyed for helm in helms):
        return f"{ship.name}'s helm is destroyed, so she cannot turn."
    if why := cause(campaign, ship, "forbid", "turn"):
        return f"{ship.name} is in a {why}, and cannot turn."
    return abandoned(campaign, ship) or _unmanned(ship)


def _turns_allowed(campaign: Campaign, ship: Ship) -> int:
    return 1 + max((each.amount for each in in_force(campaign, ship, "turn") if each.modifier.does == "add"), default=0)


def cannot_come_round(campaign: Campaign, ship: Ship, other: Ship) -> str:
    """Why she cannot turn to lie beside the other in what is left of her move, if she cannot."""
    own, there = where(campaign, ship), where(campaign, other)
    if not (own and there):
        return cannot_turn(campaign, ship)
    degrees = 45 * eighths_between(own.heading, heading_beside(own, there))
    left = 90 * max(_turns_allowed(campaign, ship) - spent(campaign, ship, "turn"), 0)
    if degrees and (reason := cannot_turn(campaign, ship)):
        return reason
    needs = f"To lie alongside {other.name}, {ship.name} must turn {degrees}°"
    return f"{needs}, and she has {f'only {left}°' if left else 'no turn'} left in this move." if degrees > left else ""


def take_pilot(scene: Scene, ship: Ship) -> Actor:
    """Who steers, objecting if the person acting is not the one at the helm."""
    pilot, campaign = pilot_of(scene, ship), scene.campaign
    scene.object_if_lost(ship)
    elsewhere = campaign.fight and isinstance(pilot, Person) and pilot is not at_helm(campaign, ship)
    scene.forbid(elsewhere, f"{pilot.name} is not at {ship.name}'s helm, and has to take it first.")
    if pilot is ship:
        scene.protest(abandoned(campaign, ship) or _unmanned(ship))
    return pilot


def _check_to_come(campaign: Campaign, ship: Ship) -> str:
    """On the chart, where a manoeuvre leaves her depends on its roll, so she waits for it."""
    steps = pending(campaign, "ram", "alongside", "rush", "about")
    owed = any(step.ship == ship.id and not suspended(campaign, step) for step in steps)
    return f"{ship.name}'s manoeuvre is still to be rolled." if owed and where(campaign, ship) else ""


def object_if_held(scene: Scene, ship: Ship) -> None:
    if reason := held_by(scene.campaign, ship):
        scene.protest(f"{ship.name} is {reason}.")
    scene.protest(_check_to_come(scene.campaign, ship))


def object_if_moved(scene: Scene, ship: Ship) -> None:
    scene.forbid(spent(scene.campaign, ship, "move"), f"{ship.name} has already made her move.")


def changed_course(scene: Scene, ship: Ship, heading: str = "") -> None:
    """`heading` is for a ship on the chart."""
    campaign = scene.campaign
    lose_trim(ship)
    if heading:
        go_to(campaign, ship, evolve(campaign.chart.at[ship.id], heading=heading))
    if minds_the_wind(ship) and not (heading and campaign.chart.wind):
        scene.offer("The wind may be different on this heading", f"wind {quoted(ship.name)} ")


@command(
    "helm hold:take|leave [SHIP]", "Take the helm or leave it. The new initiative starts next round", "take/leave helm"
)
def helm(scene: Scene, hold: str, ship: Ship) -> None:
    pilot = at_helm(scene.campaign, ship)
    if hold == "leave":
        if not pilot:
            raise NotUnderstood(f"No named person is at {ship.name}'s helm.")
        ship.helm = ""
        scene.tell_in_sight(pilot, f"{pilot.name} leaves the helm.")
    elif person := scene.person:
        scene.worker(ship)
        ship.helm, person.aboard, person.overboard = person.id, ship.id, False
        scene.tell_in_sight(person, f"{person.name} takes {ship.name}'s helm.")
    else:
        raise NotUnderstood("Say who takes the helm: helm take by=NAME")


def _pay_to_move(scene: Scene, ship: Ship) -> None:
    """Where moving is not free, one ship action pays for all the parts of the move and its turn."""
    begun = share_used(scene.campaign, ship) or spent(scene.campaign, ship, "turn")
    if not (scene.rules.free_move or begun):
        spend(scene, ship, "action")


def make_move(scene: Scene, ship: Ship) -> None:
    """Count her move as made. Outside a fight it stands for her turn, and so ends a Rush or a boost."""
    object_if_moved(scene, ship)
    _pay_to_move(scene, ship)
    mark(scene.campaign, ship, "move")
    if not scene.campaign.fight:
        effects.at_turn(scene, "start", ship.id)
        effects.at_turn(scene, "end", ship.id)


def _object_if_too_far(scene: Scene, ship: Ship, feet: int) -> None:
    object_if_moved(scene, ship)
    left = feet_left(scene.campaign, ship)
    scene.forbid(feet > left, f"That takes {feet:,} ft of {ship.name}'s move, and she has {left} ft left.")


def _make_part_of_move(scene: Scene, ship: Ship, feet: int) -> None:
    campaign = scene.campaign
    if not campaign.fight or feet >= feet_left(campaign, ship):
        make_move(scene, ship)
        return
    _pay_to_move(scene, ship)
    campaign.fight.moved[ship.id] = share_used(campaign, ship) + feet / speed(campaign, ship).total


def finish_move(scene: Scene, ship: Ship) -> None:
    """All that is left of her move, straight ahead."""
    campaign = scene.campaign
    if not where(campaign, ship):
        scene.tell_veiled(ship, f"{ship.name} moves {speed(campaign, ship).total} ft.", veiled=f"{ship.name} moves.")
    else:
        sail(scene, ship, feet_to_go(campaign, ship))


def _position(campaign: Campaign, ship: Ship) -> Position:
    if at := where(campaign, ship):
        return at
    raise NotUnderstood(f"{ship.name} is not on the chart.", "Put her there", f"place {quoted(ship.name)}")


def _ship_or_number(rule: str) -> ArgType:
    """A number that begins no ship's name is no ship, and if it fits nothing else either, `rule` says why."""

    def read(word: str, context: Context) -> object:
        if word.lstrip("-").isdigit() and not matches(word, [ship.name for ship in context.campaign.ships.values()]):
            raise NotUnderstood(rule)
        return SHIP.read(word, context)

    return evolve(SHIP, read=read)


def _mover() -> ArgType:
    """A ship, or someone who is in the water, as whoever acts may be."""

    def swims(person: Person) -> bool:
        return person.overboard or (person.enemy and not person.ship)

    ship = _ship_or_number(f"A move is from 1 to {LONGEST_MOVE:,} ft.")
    foe = named("foe", lambda campaign: filter(swims, campaign.people.values()))

    def read(word: str, context: Context) -> object:
        with suppress(NotUnderstood):
            if not matches(word, [each.name for each in context.campaign.ships.values()]):
                return foe.read(word, context)
        return ship.read(word, context)

    def default(context: Context) -> str:
        acting = context.campaign.people.get(context.by)
        return acting.id if acting and swims(acting) else context.ship.id

    return evolve(ship, read=read, default=default)


@command(
    "move [SHIP] [FEET] [hover] [toward=WHO] [heading=POINT]",
    "Make her move now, or so many feet of it; a skyship may hover. A swimmer makes for its ship, or the nearest enemy",
    "move now",
    SHIP=_mover(),
    FEET=number(1, LONGEST_MOVE, "A move"),
    POINT=POINT,
)
def move(scene: Scene, ship: Actor, feet: int | None, hover: bool, toward: Actor | None, point: str | None) -> None:
    if isinstance(ship, Person):
        scene.forbid(hover, "Only a skyship in the air can hover.")
        swim(scene, ship, feet, toward, point)
        return
    if toward or point:
        raise NotUnderstood("A ship moves straight ahead. To change her heading: turn port, or turn starboard")
    object_if_held(scene, ship)
    scene.forbid(hover and ship.status != "airborne", "Only a skyship in the air can hover.")
    if hover and feet:
        raise NotUnderstood("She can move or hover. To do both, move first.")
    if feet:
        _position(scene.campaign, ship)
        _object_if_too_far(scene, ship, feet)
        if not sail(scene, ship, feet).stopped_by:
            _make_part_of_move(scene, ship, feet)
            return
    elif hover:
        scene.tell_in_sight(ship, f"{ship.name} hovers.")
    else:
        finish_move(scene, ship)
    make_move(scene, ship)


@area("Helm and sails", lambda campaign: campaign.chart.aloft)(
    "altitude FEET [SHIP]",
    "Climb or dive to a height. Each foot takes a foot of her move",
    FEET=ALTITUDE,
    SHIP=SKYSHIP,
)
def altitude(scene: Scene, height: int, ship: Ship) -> None:
    campaign = scene.campaign
    at = _position(campaign, ship)
    if ship.status != "airborne":
        raise NotUnderstood(f"{ship.name} is not in the air.")
    if not (feet := abs(height - at.altitude)):
        raise NotUnderstood(f"{ship.name} is at {height:,} ft already.")
    object_if_held(scene, ship)
    scene.protest(abandoned(campaign, ship))
    _object_if_too_far(scene, ship, feet)
    for passing in (*range(at.altitude, height, SAME_HEIGHT if height > at.altitude else -SAME_HEIGHT)[1:], height):
        if under := fouled(campaign, ship, evolve(at, altitude=passing)):
            scene.protest(f"{under.name} is in the way. Move clear of her first.")
    go_to(campaign, ship, evolve(at, altitude=height))
    deed = f"{ship.name} {'climbs' if height > at.altitude else 'dives'} to {height:,} ft"
    tell_where(scene, ship, deed, deed)
    _make_part_of_move(scene, ship, feet)


def _objections_to_turning(campaign: Campaign, ship: Ship, heading: str) -> Iterator[str]:
    if reason := held_by(campaign, ship):
        yield f"{ship.name} is {reason}."
    if reason := cannot_turn(campaign, ship) or _check_to_come(campaign, ship):
        yield reason
    allowed = _turns_allowed(campaign, ship)
    if spent(campaign, ship, "turn") >= allowed:
        yield f"{ship.name} has made her {counted(allowed, 'turn')} this move."
    at = where(campaign, ship)
    if at and heading and (struck := fouled(campaign, ship, evolve(at, heading=heading))):
        yield f"{ship.name} has no room to turn: she would swing into {struck.name}. Move clear first."


def why_not_turn(campaign: Campaign, ship: Ship, heading: str) -> str:
    return next(_objections_to_turning(campaign, ship, heading), "")


def _read_turning_ship(word: str, context: Context) -> object:
    """On the chart `port` is a side, though Portia sails there. A ship called Port is named with her capital."""
    names = [ship.name for ship in context.campaign.ships.values()]
    if word.lower() in SIDES and word not in names and context.campaign.chart.in_use:
        raise NotUnderstood(f"She turns to one side, and “{word}” is a second.")
    return _ship_or_number("A turn is 45° or 90°.").read(word, context)


@command(
    "turn [SHIP] [side:port|starboard] [degrees:45|90] [move]",
    "Turn 90°, or 45°, during her move: once, or twice after Hard About. With `move`, she then sails on",
    "Turn 90°",
    SHIP=evolve(SHIP, read=_read_turning_ship),
)
def turn(scene: Scene, ship: Ship, side: str | None, degrees: str | None, onward: bool = False) -> None:
    campaign, angle = scene.campaign, int(degrees or 90)
    at = where(campaign, ship)
    heading = turned(at.heading, SIDES[side] * angle // 45) if at and side else ""
    for objection in _objections_to_turning(campaign, ship, heading):
        scene.protest(objection)
    for asked in pending(campaign, "turn"):
        if asked.ship == ship.id:  # this answers it, or asks it again
            close(campaign, asked, "done")
    if at and not side:
        scene.tell_in_sight(ship, f"{ship.name} makes ready to turn.", "aside")
        scene.ask("turn", ship, details=Turning(angle))
        return
    _pay_to_move(scene, ship)
    mark(campaign, ship, "turn")
    deed = f"{ship.name} turns {angle}°{f' to {side}' if side else ''}"
    if not at:
        scene.tell_in_sight(ship, f"{deed}.")
        changed_course(scene, ship)
        return
    changed_course(scene, ship, heading)
    deed += f", and heads {POINT_NAMES[heading]}"
    wind = f" ({WIND_WORDS[ship.wind]})" if campaign.chart.wind and minds_the_wind(ship) else ""
    tell_where(scene, ship, deed + wind, deed)
    if onward and feet_left(campaign, ship):
        move(scene, ship, None, False, None, None)


@step("turn", optional=True)
def which_way(scene: Scene, step: Step) -> Question | None:
    ship = scene.campaign.ships[step.ship]

    def then(side: str) -> str:
        turn(scene, ship, side, str(step.about(Turning).degrees))
        return ""

    if not where(scene.campaign, ship):
        return None
    title = f"which way does {ship.name} turn?"
    return Choice(title, ship, options=tuple(SIDES), then=then, secret=hidden(scene.campaign, ship))
