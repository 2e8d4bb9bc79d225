"""A foe's actions that cannot be used every turn: those that recharge, and those that have so many uses a day."""

from engine.dice import Dice
from engine.events.facts import FightEnded
from engine.model.attack import Attack
from engine.model.campaign import Actor
from engine.model.creature import SaveAction
from engine.model.crew import Person
from engine.model.steps import Recharging, Step
from engine.rules.core.questions import Question, Throw
from engine.rules.core.scene import Scene
from engine.rules.core.settling import Reply, settle
from engine.rules.core.steps import question_for, step
from engine.rules.crew.rest import LONG_REST

D6 = Dice.read("1d6")


def _uses(action: Attack | SaveAction) -> int:
    """0 where there is no limit."""
    return 1 if action.recharge else action.per_day if isinstance(action, SaveAction) else 0


def used_up(foe: Person, name: str, action: Attack | SaveAction) -> bool:
    return 0 < _uses(action) <= foe.used.get(name, 0)


def use(scene: Scene, foe: Person, name: str, action: Attack | SaveAction) -> None:
    why = "has not recharged" if action.recharge else "is used up for today"
    scene.forbid(used_up(foe, name, action), f"{foe.name}'s {name} {why}.")
    if _uses(action):
        foe.used[name] = foe.used.get(name, 0) + 1


def roll_recharges(scene: Scene, who: Actor) -> None:
    """At the start of its turn."""
    for name in list(who.used) if isinstance(who, Person) else ():
        asked = scene.ask("recharge", None, who, Recharging(name))
        if question := question_for(scene, asked):
            settle(scene, asked, question, Reply("roll"))


@step("recharge", optional=True)
def recharge(scene: Scene, step: Step) -> Question | None:
    foe, name = scene.campaign.people[step.who], step.about(Recharging).action
    creature = scene.campaign.creature(foe)
    if not (creature and (least := creature.actions[name].recharge)):
        return None

    def then(face: int) -> str:
        if face < least:
            return f"not yet: it needs {least}"
        del foe.used[name]
        return "it is ready"

    return Throw(f"recharging {name}", foe, dice=D6, then=then, secret=True)


def renew_uses(scene: Scene) -> None:
    """After every command: all that recharges has done so once the fight is over, and the rest after a long rest."""
    rested = scene.time_passed >= LONG_REST
    for foe in scene.campaign.people.values() if rested or scene.happened(FightEnded) else ():
        if foe.used and (creature := scene.campaign.creature(foe)):
            daily = {name: uses for name, uses in foe.used.items() if not creature.actions[name].recharge}
            foe.used = {} if rested else daily
