"""Those who stood near a shot that burst."""

from engine.commands.registry import area
from engine.dice import Dice
from engine.errors import NotUnderstood
from engine.model.campaign import Target
from engine.model.ship import Ship
from engine.model.steps import BlastDamage, Step
from engine.rules.core.questions import Question, Throw
from engine.rules.core.scene import Scene
from engine.rules.core.steps import step
from engine.rules.ship.blows import Damage, take_blow
from engine.rules.ship.hands import lose_hands


def _caught(scene: Scene, target: Target, amount: int) -> None:
    assert not isinstance(target, Ship)
    take_blow(scene, target, Damage(amount, "bludgeoning", mundane=True))


@area("Weapons", lambda campaign: campaign.blast)(
    "blast [TARGETS] [hands=N]", "Those within 5 ft of the last shot take its damage too; `hands` is how many die"
)
def blast(scene: Scene, caught: list[Target] | None, hands: int | None) -> None:
    campaign = scene.campaign
    if not (last := campaign.blast):
        raise NotUnderstood("No shot has burst yet.")
    if not (caught or hands) or any(isinstance(each, Ship) for each in caught or ()):
        raise NotUnderstood("Say who was caught, as in: blast Wren,Kit hands=2")
    if hands and last.ship in campaign.ships:
        lose_hands(scene, campaign.ships[last.ship], hands)
    if last.damage is not None:
        for each in caught or ():
            _caught(scene, each, last.damage)
    elif caught:
        scene.tell_all("The shot bursts among them.")
        scene.ask("blast-damage", details=BlastDamage(tuple(each.id for each in caught), last.dice))


@step("blast-damage", "damage")
def blast_damage(scene: Scene, step: Step) -> Question:
    def then(amount: int) -> str:
        for id in filter(scene.campaign.has, step.about(BlastDamage).caught):
            _caught(scene, scene.campaign.find(id), amount)
        return ""

    return Throw("blast damage", dice=Dice.read(step.about(BlastDamage).dice), then=then)
