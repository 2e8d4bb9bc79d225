"""The pilot's orders, each of which is offered when its hand's turn comes."""

from engine.commands.arguments import ArgType
from engine.commands.names import named
from engine.commands.registry import area
from engine.model.campaign import Actor
from engine.model.crew import HANDS
from engine.model.effect import Effect
from engine.model.fight import Cost
from engine.model.ship import Ship
from engine.rules.combat.helm import take_pilot
from engine.rules.core.scene import Scene
from engine.rules.crew import effects
from engine.rules.crew.actions import mark, spend, spent

command = area("Helm and sails")

ORDERS_AN_ACTION = 3
TASKS = ("furl", "unfurl", "readjust", "anchor drop", "anchor raise", "bail", "patch", "douse", "load", "fire")


@command(
    "order HAND TASK <SHIP>",
    "One action gives three orders. Each is a command, offered on that person's or the ship's next turn",
    "give an order",
    HAND=named("person", lambda campaign: campaign.actors, HANDS),
    TASK=ArgType(lambda text, _: text, lambda _: TASKS, takes="rest"),
)
def order(scene: Scene, who: Actor | str, task: str, ship: Ship) -> None:
    scene.forbid(not scene.rules.seamanship, "These rules have no orders.")
    pilot = take_pilot(scene, ship)
    hand = ship if isinstance(who, str) else who
    paid_for = spent(scene.campaign, pilot, "order") % ORDERS_AN_ACTION > 0
    costs: list[Cost] = [] if paid_for else ["action"]
    spend(scene, pilot, *costs)
    mark(scene.campaign, pilot, "order")
    ordered = Effect(kind="order", on=hand.id, title="Order", does=task)
    effects.until(ordered, "end", hand)
    scene.campaign.effects.append(ordered)
    scene.tell_veiled(ship, f"{pilot.doer} gives {hand.doer} an order: {task}.")


def offer_orders(scene: Scene, who: str) -> None:
    for effect in scene.campaign.effects:
        if effect.kind == "order" and effect.on == who:
            scene.offer(f"As ordered: {effect.does}", effect.does)
