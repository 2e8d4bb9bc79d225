"""The manoeuvres that need a check from the pilot: Rush, About, and breaking off."""

from collections.abc import Callable

from engine.commands.registry import area
from engine.events.facts import Attempted
from engine.model.chart import POINT_NAMES
from engine.model.figure import Figure
from engine.model.ship import Ship
from engine.model.steps import Escape, Step
from engine.rules.chart.geometry import turned
from engine.rules.chart.moving import feet_to_go
from engine.rules.chart.places import where
from engine.rules.combat.helm import cannot_turn, changed_course, object_if_held, object_if_moved, take_pilot
from engine.rules.core.modifiers import bring_to_bear, in_force
from engine.rules.core.questions import Question, Result
from engine.rules.core.roster import abandoned, helmsman
from engine.rules.core.scene import Scene
from engine.rules.core.steps import step
from engine.rules.crew import effects
from engine.rules.crew.actions import spend, spent
from engine.rules.ship.piloting import SITUATIONS, steer
from engine.words import counted

command = area("Helm and sails")

SHORT_ANCHOR = 4  # an anchor this short comes straight back up after About


def _attempt(scene: Scene, ship: Ship, name: str, words: str) -> None:
    scene.forbid(not scene.rules.seamanship, f"These rules have no {name.title()}.")
    object_if_held(scene, ship)
    object_if_moved(scene, ship)
    pilot = take_pilot(scene, ship)
    spend(scene, pilot, "action")
    scene.tell_in_sight(pilot, f"{pilot.doer} {words}.", fact=Attempted(name.title()))
    scene.ask(name, ship, pilot)


def _seamanship(scene: Scene, step: Step, title: str, dc: int, then: Callable[[Result], str]) -> Question:
    ship, pilot = scene.campaign.ships[step.ship], scene.campaign.actor(step.who)
    asked = steer(scene, title, ship, pilot, Figure.of(dc), then, roll="seamanship", storm=False)
    asked.veiled = ship.enemy
    return asked


@command("rush [SHIP]", "The pilot's action: twice her speed on this move, with no turn", "Rush")
def rush(scene: Scene, ship: Ship) -> None:
    scene.forbid(spent(scene.campaign, ship, "turn"), f"{ship.name} has already turned on this move.")
    scene.forbid(scene.campaign.chase, "A Rush lasts one move, and a stage of a chase is far longer.")
    _attempt(scene, ship, "rush", "calls for a Rush")


@step("rush")
def rushing(scene: Scene, step: Step) -> Question:
    ship = scene.campaign.ships[step.ship]

    def then(result: Result) -> str:
        if not result.passed:
            return "she moves as usual"
        effects.for_the_move(scene, "rush", ship, "Rush", "double speed, no turn")
        return f"she moves {feet_to_go(scene.campaign, ship)} ft, and cannot turn"

    return _seamanship(scene, step, "Rush", scene.rules.rush_dc, then)


@command("about [SHIP]", "The pilot's action: anchor 180°, which halts her", "About (anchor 180°)")
def about(scene: Scene, ship: Ship) -> None:
    scene.protest(cannot_turn(scene.campaign, ship))
    scene.forbid(spent(scene.campaign, ship, "turn"), f"{ship.name} has already turned on this move.")
    scene.forbid(not ship.anchor_length or ship.status != "afloat", f"{ship.name} has no anchor to turn on.")
    _attempt(scene, ship, "about", "drops the anchor to bring her about")


@step("about")
def coming_about(scene: Scene, step: Step) -> Question:
    ship = scene.campaign.ships[step.ship]

    def then(result: Result) -> str:
        if not result.passed:
            return "she moves as usual"
        if scene.campaign.fight:
            effects.for_the_move(scene, "halted", ship, "About", "halted")
        ship.anchor = ship.anchor_length if ship.anchor_length > SHORT_ANCHOR else 0
        at = where(scene.campaign, ship)
        changed_course(scene, ship, turned(at.heading, 4) if at else "")
        anchor = f"down, with {counted(ship.anchor, 'action')} to raise it" if ship.anchor else "up"
        heads = f", heading {POINT_NAMES[turned(at.heading, 4)]}" if at else ""
        return f"she turns 180° and halts{heads}, anchor {anchor}"

    return _seamanship(scene, step, "About", scene.rules.about_dc, then)


@command("escape [SHIP] [dc=DC]", "A piloting check to break off, with the advantage from Plot an Escape", "break away")
def escape(scene: Scene, ship: Ship, dc: int | None) -> None:
    scene.protest(abandoned(scene.campaign, ship))
    scene.tell_in_sight(ship, f"{ship.name} tries to break away.", fact=Attempted("escape"))
    scene.ask("escape", ship, details=Escape(dc or SITUATIONS["manoeuvre"].dc))


@step("escape")
def escaping(scene: Scene, step: Step) -> Question:
    campaign = scene.campaign
    ship = campaign.ships[step.ship]

    def then(result: Result) -> str:
        return "she breaks away" if result.passed else "she cannot shake them"

    asked = steer(scene, "escape", ship, helmsman(campaign, ship), Figure.of(step.about(Escape).dc, "base"), then)
    bring_to_bear(asked, in_force(campaign, ship, "escape"))
    asked.notes.append("The house rules have no chases, so the DC is the DM's to set")
    return asked
