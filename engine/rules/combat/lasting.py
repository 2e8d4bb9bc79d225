"""What effects and traits do as a turn starts and ends, and the ways out of an effect."""

from engine.commands.arguments import Context
from engine.commands.names import ACTOR, defaulting
from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.model.ability import Outcome
from engine.model.campaign import Actor, Campaign
from engine.model.crew import Person
from engine.model.effect import Effect, Expiry
from engine.model.ship import Ship
from engine.model.steps import SavingThrow, ShakingOff, Step
from engine.rules.combat.limits import renew_on_its_turn
from engine.rules.combat.outcomes import Use, make_proof
from engine.rules.combat.saves import save_check
from engine.rules.combat.triggers import offer_again, offer_areas, start_near, trigger
from engine.rules.core.checks import check, nimbler
from engine.rules.core.conditions import unable
from engine.rules.core.questions import Question, Result
from engine.rules.core.scene import Scene
from engine.rules.core.settling import ask_a_player
from engine.rules.core.steps import step
from engine.rules.crew import effects
from engine.rules.crew.actions import spend
from engine.rules.crew.drowning import floundering, hold_breath, tread_water
from engine.rules.ship.blows import Damage, rolled, take_blow
from engine.words import quoted, titled

SHAKING_OFF, KEEPING_DOWN = "shaking off ", "keeping its prey down"  # how the titles of two saves begin


def _ask_save(scene: Scene, kind: str, who: Actor, effect: Effect) -> None:
    ask_a_player(scene, kind, who, ShakingOff(effect.by, effect.cause))


def _work(scene: Scene, effect: Effect, outcome: Outcome, edge: Expiry, who: Actor) -> None:
    campaign, on = scene.campaign, scene.campaign.find(effect.on)
    if isinstance(on, Person) and on.dead:
        return
    due = outcome.each_turn and effects.moment(outcome.each_turn, effect.by, effect.on)
    early = outcome.each_turn == outcome.until and edge == "end" and effect.left > 0  # it is dealt once, as it ends
    if due == (edge, who.id) and not early and not isinstance(on, Ship):
        name = titled(effect.cause)
        public = "" if effects.secret(campaign, effect) else f"{on.name} suffers from {name}."
        take_blow(scene, on, Damage(rolled(scene, name, outcome.damage, public), outcome.damage_type))
    if (edge, effect.on) == ("end", who.id):
        if outcome.repeat and not (effect.whose == who.id and effect.left <= 0):
            _ask_save(scene, "shake-off", who, effect)
        if 0 < outcome.disgorge <= effect.amount and campaign.has(effect.by):
            _ask_save(scene, "disgorge", campaign.actor(effect.by), effect)
        effect.amount = 0


def at_turn(scene: Scene, edge: Expiry, who: Actor) -> None:
    campaign = scene.campaign
    for effect in campaign.effects.copy():
        if effect.outcome and effect in campaign.effects:
            _work(scene, effect, effect.outcome, edge, who)
    effects.at_turn(scene, edge, who.id)
    if isinstance(who, Person) and floundering(campaign, who):
        (tread_water if edge == "start" else hold_breath)(scene, who)
    if who.down or (isinstance(who, Person) and who.prisoner):
        return
    trigger(scene, who, f"turn-{edge}")
    if edge == "start" and isinstance(who, Person) and (creature := campaign.creature(who)):
        renew_on_its_turn(scene, who, creature)
    if isinstance(who, Person):
        offer_areas(scene, edge, who)
    if edge == "start" and isinstance(who, Person):
        start_near(scene, who)
        offer_again(scene, who)
        _offer_help(scene, who)
    if edge == "start" and escapable(campaign, who):
        _offer_escape(scene, who)


def _offer_escape(scene: Scene, who: Actor) -> None:
    scene.offer(f"{who.name} tries to break free", f"break-free {quoted(who.name)}")


def _ended_by_an_action(campaign: Campaign, who: Actor) -> list[Effect]:
    return [
        each for each in campaign.effects if each.on == who.id and each.outcome and each.outcome.stages[0].action_ends
    ]


def _offer_help(scene: Scene, person: Person) -> None:
    """To put out their own flames, or to shake awake a friend who is on their deck."""
    campaign = scene.campaign
    for friend in campaign.people.values() if campaign.effects and not unable(campaign, person) else ():
        beside = (friend.enemy, friend.aboard) == (person.enemy, person.aboard) and not friend.down
        if beside and (friend is person or unable(campaign, friend)) and (on := _ended_by_an_action(campaign, friend)):
            label = f"{person.name} ends “{on[0].title}”{'' if friend is person else f' for {friend.name}'}: an action"
            scene.offer(label, f"snap-out {quoted(friend.name)}")


@area("People", lambda campaign: [each for each in campaign.people.values() if _ended_by_an_action(campaign, each)])(
    "snap-out PERSON",
    "An action, their own or a friend's: shake a sleeper awake, or drop and roll to stop burning",
    "wake, or stop burning",
)
def snap_out(scene: Scene, person: Person) -> None:
    if not (ending := _ended_by_an_action(scene.campaign, person)):
        raise NotUnderstood(f"Nothing is on {person.name} that an action ends.", "End any effect", "lift WHO")
    helper = scene.person if scene.person and scene.person.enemy == person.enemy else person
    spend(scene, helper, "action")
    effects.expire(scene, lambda each: each in ending)
    if any(each.outcome and each.outcome.damage_type == "fire" for each in ending):
        effects.impose(scene, person, effects.PRONE)


def _caused(campaign: Campaign, step: Step) -> list[Effect]:
    return [each for each in campaign.effects if (each.by, each.cause) == step.about(ShakingOff)]


@step("shake-off", "save", optional=True)
def shake_off(scene: Scene, step: Step) -> Question | None:
    campaign, person = scene.campaign, scene.campaign.people[step.who]
    theirs = (each for each in _caused(campaign, step) if each.on == person.id)
    effect = next((each for each in theirs if each.outcome and each.outcome.repeat), None)
    if not (effect and (outcome := effect.outcome)):
        return None
    use = Use.of(campaign, f"{effect.by}.{effect.cause}")

    def then(result: Result) -> str:
        if result.passed or outcome.worsens:
            effects.expire(scene, lambda each: each is effect)
        if result.passed and use:
            make_proof(scene, use, person)
        elif not result.passed and (worse := outcome.stages[1]):
            effects.impose(scene, person, worse, effect.by, effect.cause)
        return "saved" if result.passed else "failed"

    save = SavingThrow(outcome.save, outcome.dc, cause=f"{SHAKING_OFF}{titled(effect.cause)}", of=use.id if use else "")
    return save_check(scene, person, save, then)


@step("disgorge", "save", optional=True)
def disgorge(scene: Scene, step: Step) -> Question | None:
    if not ((inside := _caused(scene.campaign, step)) and (outcome := inside[0].outcome)):
        return None

    def then(result: Result) -> str:
        if not result.passed:
            effects.expire(scene, lambda each: each in inside)
        return "saved" if result.passed else "failed"

    save = SavingThrow("con", outcome.disgorge_dc, cause=KEEPING_DOWN)
    return save_check(scene, scene.campaign.actor(step.who), save, then)


def escapable(campaign: Campaign, who: Actor) -> list[Effect]:
    return [each for each in campaign.effects if each.on == who.id and each.outcome and each.outcome.escape]


def _held(campaign: Campaign) -> list[Actor]:
    return [who for who in campaign.actors if escapable(campaign, who)]


def _the_one_held(context: Context) -> str:
    held = [who.id for who in _held(context.campaign)]
    if context.by not in held and len(held) != 1:
        raise NotUnderstood("Name who breaks free." if held else "Nobody is held by anything with an escape DC.")
    return context.by if context.by in held else held[0]


@area("People", _held)(
    "break-free [WHO]",
    "An action: Athletics or Acrobatics, or a ship's crew quality, against a hold's escape DC",
    "break free",
    WHO=defaulting(ACTOR, _the_one_held),
)
def break_free(scene: Scene, who: Actor) -> None:
    if not (holds := escapable(scene.campaign, who)):
        raise NotUnderstood(f"Nothing with an escape DC holds {who.name}.", "End any effect", "lift WHO")
    spend(scene, who, "action")
    scene.tell_in_sight(who, f"{who.doer} struggles to break free.")
    scene.ask("break-free", None, who, ShakingOff(holds[0].by, holds[0].cause))


@step("break-free")
def escape_check(scene: Scene, step: Step) -> Question | None:
    campaign, who = scene.campaign, scene.campaign.actor(step.who)
    holds = [each for each in escapable(campaign, who) if each.by == step.about(ShakingOff).by]
    if not (dcs := [each.outcome.escape for each in holds if each.outcome]):
        return None

    def then(result: Result) -> str:
        if result.passed:
            effects.expire(scene, lambda each: each in holds)
        elif isinstance(who, Ship):  # she may have another action
            _offer_escape(scene, who)
        return "free" if result.passed else "still held"

    asked = check(
        campaign,
        "breaking free",
        who,
        nimbler(campaign, who),
        max(dcs),
        then,
        also=("escape",) if isinstance(who, Person) else (),
    )
    asked.about = "Athletics or Acrobatics" if isinstance(who, Person) else ""
    return asked


def let_go(scene: Scene) -> None:
    """After every command: a hold ends when its holder is incapacitated, dead or gone. A stomach needs no effort."""
    campaign = scene.campaign

    def slack(effect: Effect) -> bool:
        if not (effect.holds and campaign.has(effect.by)) or effect.by == effect.on:
            return False
        if not campaign.on_stage(holder := campaign.actor(effect.by)):
            return True
        if isinstance(holder, Person) and holder.prisoner:
            return True
        return holder.down or (bool(unable(campaign, holder)) and not (effect.outcome and effect.outcome.swallow))

    effects.expire(scene, slack)
