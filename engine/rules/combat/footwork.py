"""How an ability moves its user, and the actions that some take as a bonus: Dash, Disengage and Hide."""

from engine.model.ability import JUMP_COST, Ability, Outcome
from engine.model.campaign import Campaign, Target, owner_of
from engine.model.crew import Person
from engine.model.modifier import Modifier
from engine.model.steps import Granted, Step
from engine.rules.chart.places import where
from engine.rules.chart.reach import feet_between
from engine.rules.chart.swimming import movement, swim
from engine.rules.combat.outcomes import Use
from engine.rules.core.checks import check
from engine.rules.core.conditions import immobile
from engine.rules.core.questions import Choice, Question, Result
from engine.rules.core.scene import Scene
from engine.rules.core.settling import Reply, settle
from engine.rules.core.steps import question_for, step
from engine.rules.crew import effects
from engine.words import listed, titled

HIDE_DC = 15
DISENGAGED = Outcome(modifiers=[Modifier("switch", ("disengage",))], until="this-turn")
HIDDEN = Outcome(conditions=["invisible"], modifiers=[Modifier("advantage", ("attack",), once=True)])


def _feet(campaign: Campaign, foe: Person, ability: Ability) -> int:
    return ability.move + int(ability.dash * movement(campaign, foe).feet)


def _give_move(scene: Scene, foe: Person, feet: int, way: str = "") -> None:
    """It is told, since the deck plan is the DM's. On the chart it is added to this round's move."""
    campaign = scene.campaign
    if way != "teleport" and (why := immobile(campaign, foe)):
        scene.tell_dm(f"{foe.name} is {why}, and cannot move.", "aside")
        return
    how = {"jump": f"jump {feet} ft, for {JUMP_COST} ft of its move", "teleport": f"teleport {feet} ft"}
    scene.tell_dm(f"{foe.name} may {how.get(way, f'move {feet} ft')}.", "aside")
    if campaign.fight and foe.id in campaign.chart.at and (speed := movement(campaign, foe).feet):
        gained = feet - JUMP_COST * (way == "jump")
        campaign.fight.moved[foe.id] = campaign.fight.moved.get(foe.id, 0) - gained / speed
    if way in ("safely", "teleport"):
        effects.impose(scene, foe, DISENGAGED, foe.id, "disengage")


def move_with(scene: Scene, foe: Person, use: Use) -> None:
    ability = use.ability
    if ability.move or ability.dash:
        _give_move(scene, foe, _feet(scene.campaign, foe, ability), ability.way)
    if ability.grants:
        asked = scene.ask("granted", None, foe, Granted(use.name))
        if not ability.grants[1:] and (question := question_for(scene, asked)):
            settle(scene, asked, question, Reply("roll"))


def close_in(scene: Scene, foe: Person, moving: Ability, striking: Ability, targets: list[Target]) -> None:
    """On the chart, the move that comes before an attack is made at once, if the attack needs it."""
    campaign = scene.campaign
    if not (targets and not foe.aboard and where(campaign, foe)) or immobile(campaign, foe):
        return
    if 0 < feet_between(campaign, foe, targets[0]) - striking.furthest <= (feet := _feet(campaign, foe, moving)):
        swim(scene, foe, feet, campaign.actor(owner_of(targets[0].id)), None, alone=True)


@step("granted", optional=True)
def granted(scene: Scene, step: Step) -> Question | None:
    campaign, foe, name = scene.campaign, scene.campaign.people[step.who], step.about(Granted).ability
    if not (ability := campaign.ability(f"{foe.id}.{name}")):
        return None

    def then(word: str) -> str:
        if word == "dash":
            _give_move(scene, foe, movement(campaign, foe).feet)
        elif word == "disengage":
            effects.impose(scene, foe, DISENGAGED, foe.id, "disengage")
        else:
            scene.ask("hide", None, foe)
        return word

    options = tuple(ability.grants)
    about = listed(options, "or")
    return Choice(titled(name), foe, about, options=options, then=then, suggested=options[0], secret=foe.enemy)


@step("hide", optional=True)
def hide(scene: Scene, step: Step) -> Question:
    foe = scene.campaign.people[step.who]

    def then(result: Result) -> str:
        if result.passed:
            effects.impose(scene, foe, HIDDEN, foe.id, "hide")
        return f"hidden until it attacks, or is found at DC {result.total}" if result.passed else "still in sight"

    asked = check(scene.campaign, "hiding", foe, "stealth", HIDE_DC, then)
    asked.secret = foe.enemy
    return asked
