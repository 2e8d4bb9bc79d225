"""An ability is used: its attacks are asked for, its saves are called for, or it simply works."""

from itertools import cycle, islice
from typing import Any

from attrs import evolve

from engine.dice import Dice
from engine.durations import in_days
from engine.errors import NotUnderstood
from engine.events.facts import Attempted, Cast
from engine.model.ability import Ability, Outcome
from engine.model.campaign import Target, owner_of
from engine.model.crew import Person
from engine.model.fight import Volley
from engine.model.ship import Ship
from engine.model.steps import Hit, Shot, Step, Working
from engine.rules.chart.gunnery import fog_between
from engine.rules.chart.reach import feet_between
from engine.rules.combat.footwork import move_with
from engine.rules.combat.limits import cannot_reach, kept_up, lacking, use
from engine.rules.combat.outcomes import Use, as_struck, earned, show_note
from engine.rules.combat.saves import all_caught, follow_through, force_saves
from engine.rules.combat.sea_spells import at_sea, work_at_sea
from engine.rules.combat.shots import hit_in_flight, judge_again
from engine.rules.combat.weapons import offer_warning
from engine.rules.core.needs import holds_of
from engine.rules.core.questions import Question, Throw
from engine.rules.core.scene import Scene
from engine.rules.core.steps import step
from engine.rules.crew import effects
from engine.rules.crew.concentration import concentrate
from engine.rules.ship.hands import Hands
from engine.words import counted, listed


def _object_to_target(scene: Scene, what: Use, struck: Target) -> None:
    if isinstance(struck, Ship) and not (hands := Hands(scene.campaign, struck, not what.user.enemy)).standing:
        raise NotUnderstood(f"{struck.name} has no {'boarders' if hands.boarding else 'hands'} to attack.")
    scene.protest(cannot_reach(scene.campaign, what, struck))


def strike(scene: Scene, foe: Person, attacks: list[Use], targets: list[Target]) -> None:
    """The attacks are dealt round the targets in turn. One key rolls them all, unless a player calls them."""
    blows = [each for each in attacks for _ in range(each.ability.times)]
    campaign, targets, first = scene.campaign, targets[: len(blows)], attacks[0]
    whom = listed(as_struck(campaign, foe, each).name for each in targets)
    if first.ability.spell:
        scene.tell_all(f"{foe.name} casts {first.title} at {whom}.", fact=Cast(foe.name, first.title, foe.enemy))
    else:
        scene.tell_all(f"{foe.name} attacks {whom}.", fact=Attempted("attack"))
    for what in attacks:
        use(scene, foe, what.name, what.ability)
        _sustain(scene, foe, what)
    batch = "" if first.ability.called else f"attack:{scene.origin}"
    for what, struck in zip(blows, cycle(targets)):
        _object_to_target(scene, what, struck)
        long = what.ability.ranged and feet_between(campaign, foe, struck) > what.ability.range
        shot = Shot(what.id, struck.id, long=long, fog=fog_between(campaign, foe, struck))
        scene.ask("attack", campaign.ship_of(foe), foe, shot).batch = batch
    if batch and blows[1:]:
        campaign.volleys[batch] = Volley(len(blows), targets[0].enemy)
    for struck in targets:
        offer_warning(scene, campaign.ship_of(foe), struck)


def _sustain(scene: Scene, caster: Person, what: Use) -> None:
    """A fresh casting ends the one before. Unless its outcomes show that it lasts, its name on the caster does."""
    ability = what.ability
    if kept_up(scene.campaign, what):
        return
    if ability.concentration:
        effects.expire(scene, lambda each: (each.by or each.on, each.cause) == (caster.id, what.name))
        concentrate(scene, caster, what.name, ability.duration)
    elif ability.duration and (ability.again or not any(each.lasts for each in ability.then)):
        effects.impose(scene, caster, Outcome(named=True, time=ability.duration), caster.id, what.name)


def _parry(scene: Scene, foe: Person, what: Use) -> None:
    """If it turns the hit aside, whatever it `uses` is its answer."""
    campaign = scene.campaign
    if what.ability.spell:  # which lasts, and needs no hit
        _take_effect(scene, what, [foe])
    if not (shot := hit_in_flight(campaign, foe)):
        if what.ability.spell:
            return
        raise NotUnderstood(f"No hit on {foe.name} is waiting for its damage.")
    turned, attacker = shot.about(Hit).turned_by(what.ability.parries), campaign.actor(shot.who)
    judge_again(scene, foe, what.ability.parries)
    answers = filter(None, (Use.of(campaign, f"{foe.id}.{name}") for name in what.ability.uses if turned))
    if answer := next((each for each in answers if not cannot_reach(campaign, each, attacker)), None):
        strike(scene, foe, [answer], [attacker])


def work(scene: Scene, foe: Person, what: Use, targets: list[Target], hands: int | None) -> None:
    """An ability that is no attack. Of those whom an area catches, it passes over any who are not open to it."""
    campaign, ability = scene.campaign, what.ability
    on_a_ship, caught = at_sea(what, targets), targets
    if ability.save and targets and not on_a_ship:
        caught = all_caught(campaign, targets, but=None if ability.called else foe)
    if ability.area:
        passed_over = lacking if ability.spell else cannot_reach  # whoever aims a spell too far is told so
        caught = [each for each in caught if not passed_over(campaign, what, each)] or caught
    for each in caught:
        _object_to_target(scene, what, each)
    if not (ability.targeted or ability.uses):
        scene.protest(lacking(campaign, what, foe))
    use(scene, foe, what.name, ability)
    too_many = f"{what.title} takes {counted(ability.targets, 'target')}, not {len(caught)}."
    scene.forbid(0 < ability.targets < len(caught), too_many)
    cast = Cast(foe.name, what.title, foe.enemy) if ability.spell else None
    scene.tell_in_sight(foe, f"{foe.name} {'casts' if cast else 'uses'} {what.title}.", fact=cast)
    if ability.catches and not kept_up(campaign, what):
        scene.tell_dm(f"It also catches whoever enters it, or {ability.catches}s a turn in it.", "aside")
    _sustain(scene, foe, what)
    move_with(scene, foe, what)
    if ability.lets_go:
        grapples = [each for each in holds_of(campaign, foe) if each.on in [owner_of(it.id) for it in caught]]
        effects.expire(scene, lambda each: each in grapples)
    if on_a_ship:
        work_at_sea(scene, what, [*caught, foe][0])
    elif ability.spell and ability.harms and not caught:
        scene.tell_dm(f"Nobody is caught yet. For whoever is, later: cast {what.name} WHO", "aside")
    elif ability.save:
        force_saves(scene, what, caught, hands if ability.area else 1)
    elif ability.parries:
        _parry(scene, foe, what)
    elif ability.called and _first_dice(ability):
        scene.ask("spell-dice", None, foe, Working(what.id, tuple(each.id for each in caught or [foe])))
    else:
        _take_effect(scene, what, caught or [foe])
    if ability.spell and not (ability.played or ability.note or on_a_ship):
        lasts = f"It lasts {in_days(ability.duration)}, and what" if ability.duration else "What"
        scene.tell_dm(f"{lasts} it does is for you to play.", "aside")
    show_note(scene, what)


def _first_dice(ability: Ability) -> tuple[Outcome, str] | None:
    """The first outcome that has dice to throw at once, and which of its fields they are."""
    at_once = (each for each in ability.then if not (each.each_turn or each.save))
    fields = ((each, name) for each in at_once for name in ("damage", "heal", "temp_hp"))
    return next(((each, name) for each, name in fields if Dice.read(getattr(each, name) or "0").groups), None)


def _take_effect(scene: Scene, what: Use, targets: list[Target]) -> None:
    each_in_turn = islice(cycle(targets), max(what.ability.times, len(targets)))
    for whom, outcomes in [(each, earned(scene.campaign, what, each)) for each in each_in_turn]:
        follow_through(scene, what, outcomes, whom)


@step("spell-dice", "spell")
def spell_dice(scene: Scene, step: Step) -> Question | None:
    """They are thrown once, for every target and every dart."""
    campaign, (id, targets) = scene.campaign, step.about(Working)
    if not ((what := Use.of(campaign, id)) and (first := _first_dice(what.ability))):
        return None
    thrown, field = first

    def then(amount: int) -> str:
        total: dict[str, Any] = {field: str(amount)}
        ability = evolve(what.ability, then=[evolve(it, **total) if it is thrown else it for it in what.ability.then])
        if still_there := [campaign.find(each) for each in targets if campaign.has(each)]:
            _take_effect(scene, what._replace(ability=ability), still_there)
        return ""

    title = f"{what.title}, for each dart" if what.ability.times > 1 else what.title
    return Throw(title, what.user, dice=Dice.read(getattr(thrown, field)), then=then, called=True)


def perform(scene: Scene, user: Person, what: Use, targets: list[Target], hands: int | None = None) -> None:
    """Once it is paid for."""
    ability = what.ability
    if ability.attack is not None:
        strike(scene, user, [what], targets)
    else:
        names_someone = ability.targeted or ability.spell or any(each.on == "ally" for each in ability.then)
        work(scene, user, what, targets if names_someone else [], hands)
