"""The helm: who has it, the move and its turn, Rush, About, and orders."""

from collections.abc import Callable

from engine.commands.kinds import Kind
from engine.commands.names import named
from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.model.campaign import Actor, Campaign, Step
from engine.model.crew import HANDS, Person
from engine.model.fight import Effect
from engine.model.figure import Figure
from engine.model.ship import Mast, Ship
from engine.rules import effects
from engine.rules.combat.actions import MOVEMENT, mark, spend, spent
from engine.rules.piloting import SITUATIONS, pilot_of, steer
from engine.rules.questions import Question, Result
from engine.rules.roster import at_helm, helmsman
from engine.rules.scene import Scene, doer
from engine.rules.speed import held_by, minds_the_wind, speed
from engine.rules.steps import step
from engine.words import counted, quoted

command = area("Helm and sails")

ORDER = "order"
ORDERS_AN_ACTION = 3
SHORT_ANCHOR = 4  # an anchor this short comes straight back up after About
TASKS = ("furl", "unfurl", "readjust", "anchor drop", "anchor raise", "bail", "patch", "load", "fire")


def _unmanned(ship: Ship) -> str:
    return f"Nobody is at {ship.name}'s helm. To take it: helm take by=NAME" if ship.helm == "" else ""


def cannot_turn(campaign: Campaign, ship: Ship) -> str:
    helms = ship.of_kind("helm")
    if helms and all(helm.destroyed for helm in helms):
        return f"{ship.name}'s helm is destroyed, so she cannot turn."
    return f"{ship.name} is in a Rush, and cannot turn." if campaign.effect("rush", ship.id) else _unmanned(ship)


def take_pilot(scene: Scene, ship: Ship) -> Actor:
    """Who steers, objecting if the person acting is not the one at the helm."""
    pilot, campaign = pilot_of(scene, ship), scene.campaign
    scene.forbid(ship.lost, f"{ship.name} is lost.")
    elsewhere = campaign.fight and isinstance(pilot, Person) and pilot is not at_helm(campaign, ship)
    scene.forbid(elsewhere, f"{pilot.name} is not at {ship.name}'s helm. To take it: helm take")
    if pilot is ship:
        scene.protest(_unmanned(ship))
    return pilot


def _object_if_held(scene: Scene, ship: Ship) -> None:
    if reason := held_by(scene.campaign, ship):
        scene.protest(f"{ship.name} is {reason}.")


def _object_if_moved(scene: Scene, ship: Ship) -> None:
    scene.forbid(spent(scene.campaign, ship, "move"), f"{ship.name} has already made her move.")


def _changed_course(scene: Scene, ship: Ship) -> None:
    for mast in ship.every(Mast):
        mast.readjusted = False
    if minds_the_wind(ship):
        scene.offer("The wind may be different on this heading", f"wind {quoted(ship.name)} ")


@command("helm hold:take|leave [SHIP]", "Take the helm or leave it. The new count starts next round")
def helm(scene: Scene, hold: str, ship: Ship) -> None:
    pilot = at_helm(scene.campaign, ship)
    if hold == "leave":
        if not pilot:
            raise NotUnderstood(f"No named person is at {ship.name}'s helm.")
        ship.helm = ""
        scene.announce(f"{pilot.name} leaves the helm.")
    elif isinstance(scene.actor, Person):
        ship.helm, scene.actor.aboard = scene.actor.id, ship.id
        scene.announce(f"{scene.actor.name} takes {ship.name}'s helm.")
    else:
        raise NotUnderstood("Say who takes the helm: helm take by=NAME")


def _get_under_way(scene: Scene, ship: Ship, what: str) -> None:
    """Where moving is not free, one ship action pays for the move and its turn together."""
    paid = scene.rules.free_move or any(spent(scene.campaign, ship, each) for each in MOVEMENT)
    if not paid:
        spend(scene, ship, "action")
    mark(scene.campaign, ship, what)


def make_move(scene: Scene, ship: Ship) -> None:
    """Count her move as made. Outside a fight it stands for her turn, and so ends a Rush or a boost."""
    _object_if_moved(scene, ship)
    _get_under_way(scene, ship, "move")
    if not scene.campaign.fight:
        effects.at_turn(scene, "start", ship.id)
        effects.at_turn(scene, "end", ship.id)


def tell_move(scene: Scene, ship: Ship) -> None:
    scene.report(ship, f"{ship.name} moves {speed(scene.campaign, ship).total} ft.", veiled=f"{ship.name} moves.")


@command("move [SHIP] [hover]", "Make her move now; a skyship may hover instead. A free move is otherwise made for you")
def move(scene: Scene, ship: Ship, hover: bool) -> None:
    _object_if_held(scene, ship)
    scene.forbid(hover and ship.status != "airborne", "Only a skyship in the air can hover.")
    if hover:
        scene.announce(f"{ship.name} hovers.")
    else:
        tell_move(scene, ship)
    make_move(scene, ship)


@command("turn [SHIP]", "Turn 90° during her move: once, or twice after Hard About")
def turn(scene: Scene, ship: Ship) -> None:
    campaign = scene.campaign
    _object_if_held(scene, ship)
    scene.protest(cannot_turn(campaign, ship))
    allowed = 2 if campaign.effect("hard-about", ship.id) else 1
    scene.forbid(
        spent(campaign, ship, "turn") >= allowed, f"{ship.name} has made her {counted(allowed, 'turn')} this move."
    )
    _get_under_way(scene, ship, "turn")
    scene.announce(f"{ship.name} turns 90°.")
    _changed_course(scene, ship)


def _attempt(scene: Scene, ship: Ship, name: str, words: str) -> None:
    scene.forbid(not scene.rules.seamanship, f"These rules have no {name.title()}.")
    _object_if_held(scene, ship)
    _object_if_moved(scene, ship)
    pilot = take_pilot(scene, ship)
    spend(scene, pilot, "action")
    scene.announce(f"{doer(pilot)} {words}.")
    scene.ask(name, ship, pilot)


def _seamanship(scene: Scene, step: Step, title: str, dc: int, then: Callable[[Result], str]) -> Question:
    ship, pilot = scene.campaign.ships[step.ship], scene.campaign.actor(step.who)
    asked = steer(scene, title, ship, pilot, Figure.of(dc), then, roll="seamanship", storm=False)
    asked.veiled = ship.enemy
    return asked


@command("rush [SHIP]", "The pilot's action: twice her speed on this move, with no turn")
def rush(scene: Scene, ship: Ship) -> None:
    scene.forbid(spent(scene.campaign, ship, "turn"), f"{ship.name} has already turned on this move.")
    _attempt(scene, ship, "rush", "calls for a Rush")


@step("rush")
def rushing(scene: Scene, step: Step) -> Question:
    ship = scene.campaign.ships[step.ship]

    def then(result: Result) -> str:
        if not result.passed:
            return "she moves as usual"
        effects.for_the_move(scene, "rush", ship, "Rush: double speed, no turn")
        return f"she moves {speed(scene.campaign, ship).total} ft, and cannot turn"

    return _seamanship(scene, step, "Rush", scene.rules.rush_dc, then)


@command("about [SHIP]", "The pilot's action: anchor 180°, which halts her")
def about(scene: Scene, ship: Ship) -> None:
    scene.protest(cannot_turn(scene.campaign, ship))
    scene.forbid(not ship.anchor_length or ship.status != "afloat", f"{ship.name} has no anchor to turn on.")
    _attempt(scene, ship, "about", "drops the anchor to bring her about")


@step("about")
def coming_about(scene: Scene, step: Step) -> Question:
    ship = scene.campaign.ships[step.ship]

    def then(result: Result) -> str:
        if not result.passed:
            return "she moves as usual"
        if scene.campaign.fight:
            effects.for_the_move(scene, "halted", ship, "About: halted")
        ship.anchor = ship.anchor_length if ship.anchor_length > SHORT_ANCHOR else 0
        _changed_course(scene, ship)
        anchor = f"down, with {counted(ship.anchor, 'action')} to raise it" if ship.anchor else "up"
        return f"she turns 180° and halts, anchor {anchor}"

    return _seamanship(scene, step, "About", scene.rules.about_dc, then)


@command(
    "order HAND TASK <SHIP>",
    "One action gives three orders. Each is a command, offered on that person's or the ship's next turn",
    HAND=named("person", lambda campaign: campaign.actors, HANDS),
    TASK=Kind(lambda text, _: text, lambda _: TASKS, takes="rest"),
)
def order(scene: Scene, who: Actor | str, task: str, ship: Ship) -> None:
    scene.forbid(not scene.rules.seamanship, "These rules have no orders.")
    pilot = take_pilot(scene, ship)
    hand = ship if isinstance(who, str) else who
    paid_for = spent(scene.campaign, pilot, ORDER) % ORDERS_AN_ACTION > 0
    costs = () if paid_for else ("action",)
    spend(scene, pilot, *costs)
    mark(scene.campaign, pilot, ORDER)
    ordered = Effect(kind=ORDER, on=hand.id, text=f"Order: {task}")
    effects.until(ordered, "end", hand)
    scene.campaign.effects.append(ordered)
    scene.report(ship, f"{doer(pilot)} gives {doer(hand)} an order: {task}.")


@command("escape [SHIP] [dc=DC]", "A piloting check to break off, with the advantage from Plot an Escape")
def escape(scene: Scene, ship: Ship, dc: int | None) -> None:
    scene.announce(f"{ship.name} tries to break away.")
    scene.ask("escape", ship, dc=dc or SITUATIONS["manoeuvre"].dc)


@step("escape")
def escaping(scene: Scene, step: Step) -> Question:
    campaign = scene.campaign
    ship, plotted = campaign.ships[step.ship], campaign.effect("plot-escape", step.ship)

    def then(result: Result) -> str:
        effects.use_up(campaign, plotted)
        return "she breaks away" if result.passed else "she cannot shake them"

    asked = steer(scene, "escape", ship, helmsman(campaign, ship), Figure.of(step.facts["dc"], "base"), then)
    if plotted:
        asked.advantage.append("Plot an Escape")
    asked.notes.append("The house rules have no chases, so the DC is the DM's to set")
    return asked
