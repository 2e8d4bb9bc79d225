"""An ambush, and the lookout's chance to see it coming. The SRD 5.2.1 gives surprise; the check and its DC are ours."""

from engine.commands.arguments import number
from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.model.campaign import Actor, Campaign
from engine.model.crew import Person
from engine.model.steps import Ambush, Step
from engine.rules.chart.places import flagship
from engine.rules.combat import opening
from engine.rules.core.checks import check, own_modifier
from engine.rules.core.conditions import unable
from engine.rules.core.questions import Check, Question, Result
from engine.rules.core.roster import on_duty
from engine.rules.core.scene import Scene
from engine.rules.core.settling import Reply, settle
from engine.rules.core.steps import question_for, step

PASSIVE = 10
PASSIVE_ADVANTAGE = {"flat": 0, "advantage": 5, "disadvantage": -5}
AMBUSH_DC = number(1, 50, "A DC")


def stealth_dc(campaign: Campaign, ambushers: list[Actor]) -> int:
    """The passive Stealth of the clumsiest. Whoever is aboard a ship of theirs is as stealthy as she is."""
    apart = [who for who in ambushers if who.enemy and not (isinstance(who, Person) and _carried(campaign, who))]
    return PASSIVE + min((own_modifier(campaign, who, "stealth") or 0 for who in apart), default=0)


def _carried(campaign: Campaign, person: Person) -> bool:
    return bool((deck := campaign.ship_of(person)) and deck.enemy)


def _lookout(campaign: Campaign) -> Actor | None:
    ship = flagship(campaign)
    lookout = on_duty(campaign, ship, "lookout") if ship else None
    return lookout if lookout and not unable(campaign, lookout) else None


def keep_watch(scene: Scene, dc: int) -> None:
    """A player rolls. For anyone else, passive Perception decides."""
    if not (lookout := _lookout(scene.campaign)):
        scene.tell_all("It is an ambush, and nobody is on lookout.", "warning")
        opening.call_for_initiative(scene, "party")
        return
    scene.tell_all("It is an ambush.", "warning")
    asked = scene.ask("ambush", details=Ambush(dc))
    question = question_for(scene, asked)
    if isinstance(question, Check) and not (isinstance(lookout, Person) and lookout.pc):
        passive = (lookout.passive if isinstance(lookout, Person) else None) or PASSIVE + (question.own or 0)
        question.title = "passive Perception"
        settle(
            scene, asked, question, Reply("total", 0 if question.fails else passive + PASSIVE_ADVANTAGE[question.mode])
        )


@step("ambush")
def spot_the_ambush(scene: Scene, step: Step) -> Question | None:
    campaign = scene.campaign
    if not (campaign.fight and (ship := flagship(campaign))):
        return None

    def then(result: Result) -> str:
        opening.call_for_initiative(scene, None if result.passed else "party")
        return "the alarm is raised in time" if result.passed else "too late"

    lookout, dc = _lookout(campaign) or ship, step.about(Ambush).dc
    asked = check(campaign, "spotting the ambush", lookout, "perception", dc, then, role="lookout")
    asked.skipped = lambda: opening.call_for_initiative(scene)
    return asked


@area("Fight", lambda campaign: campaign.fight and not campaign.fight.turn, prepares=True)(
    "ambush [DC]",
    "While initiative is being rolled: the party is surprised, unless the lookout meets the enemy's Stealth, or a DC",
    "it is an ambush",
    DC=AMBUSH_DC,
)
def ambush(scene: Scene, dc: int | None) -> None:
    campaign = scene.campaign
    if scene.fight.turn:
        raise NotUnderstood("The fight has its order already, so it is too late for surprise.")
    if scene.fight.ambushed:
        raise NotUnderstood("This fight has had its ambush.")
    scene.fight.ambushed = True
    keep_watch(scene, dc or stealth_dc(campaign, opening.combatants(campaign)))
