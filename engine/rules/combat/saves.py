"""Saving throws that several make at once, against damage or a condition."""

from engine.commands.arguments import ArgType, words
from engine.commands.names import SOME_HANDS
from engine.commands.registry import area
from engine.dice import Dice
from engine.errors import NotUnderstood
from engine.model.campaign import Actor, Campaign, Target
from engine.model.crew import ABILITIES, Person
from engine.model.ship import DAMAGE_TYPES, PartOf, Ship
from engine.model.steps import SavingThrow, Step
from engine.rules.core.checks import check
from engine.rules.core.conditions import CONDITIONS
from engine.rules.core.groups import roll_call
from engine.rules.core.questions import Question, Result, Throw
from engine.rules.core.scene import Scene
from engine.rules.core.steps import step
from engine.rules.crew import effects
from engine.rules.ship.damage import harm
from engine.rules.ship.hands import lose_hands
from engine.words import counted, listed, pick, with_commas

FACES_SHOWN = 40
ABILITY_NAMES = {long.lower(): short for short, long in ABILITIES.items()}


def _takes(save: SavingThrow, passed: bool) -> int:
    amount = int(save.damage or 0)
    if not passed:
        return amount
    return amount // 2 if save.half else 0


def call_for_saves(scene: Scene, caught: list[Actor], save: SavingThrow) -> None:
    """The damage is rolled once for all, and then each saves. A ship stands for her hands."""
    people = roll_call(scene.campaign, (who for who in caught if isinstance(who, Person)))
    names = listed([*people, *(f"{who.name}'s hands" for who in caught if isinstance(who, Ship))])
    what = f"{ABILITIES[save.ability]} save{f' against {save.cause}' if save.cause else ''}"
    damage = f"{save.damage} {save.type or 'damage'}" if save.damage else ""
    stakes = with_commas(listed(filter(None, (damage, *save.conditions))), "half on a success" if save.half else "")
    text = f"A DC {save.dc} {what}, for {names}{f': {stakes}' if stakes else ''}."
    scene.tell(text, public=f"{'An' if save.ability == 'int' else 'A'} {what}, for {names}.")
    if save.damage and Dice.read(save.damage).groups:
        foe = scene.actor if scene.actor and scene.actor.enemy else None  # whose dice are a secret
        scene.ask("save-damage", None, foe, save._replace(caught=tuple(who.id for who in caught)))
    else:
        _ask_saves(scene, caught, save._replace(damage=str(Dice.read(save.damage or "0").total(0))))


@step("save-damage", "damage", optional=True)
def save_damage(scene: Scene, step: Step) -> Question:
    campaign, save = scene.campaign, step.about(SavingThrow)

    def then(amount: int) -> str:
        caught = [campaign.actor(id) for id in save.caught if campaign.has(id)]
        _ask_saves(scene, caught, save._replace(damage=str(amount), caught=()))
        return ""

    title = f"{save.cause or save.type} damage".strip()
    return Throw(
        title, campaign.actor(step.who) if step.who else None, dice=Dice.read(save.damage), then=then, veiled=True
    )


def _ask_saves(scene: Scene, caught: list[Actor], save: SavingThrow) -> None:
    """Each player is asked for their own, and then one key rolls all the rest."""
    people = [who for who in caught if isinstance(who, Person)]
    together = sum(not person.pc for person in people) > 1
    for person in sorted(people, key=lambda person: not person.pc):
        asked = scene.ask("save", None, person, save)
        asked.batch = f"save:{scene.origin}" if together and not person.pc else ""
    for ship in caught:
        if isinstance(ship, Ship):
            _hands_save(scene, ship, save, min(save.hands or ship.hands, ship.hands))


def _hands_save(scene: Scene, ship: Ship, save: SavingThrow, count: int) -> None:
    """Nobody keeps a hand's hit points, so one is lost only to a blow that would take them all."""
    faces = [scene.cup.die(20) for _ in range(count)]
    passed = [face >= save.dc for face in faces]
    lost = sum(_takes(save, each) >= scene.rules.hand_hp for each in passed)
    hurt = sum(_takes(save, each) > 0 for each in passed) - lost
    results = with_commas(
        f"{sum(passed)} saved",
        f"{count - sum(passed)} failed",
        f"{hurt} hurt but standing, at {scene.rules.hand_hp} hit points each" if hurt else "",
    )
    rolls = f"{counted(count, 'hand')} of {ship.name} against DC {save.dc} ({' '.join(map(str, faces[:FACES_SHOWN]))})"
    scene.tell(f"{rolls}: {results}.", "roll")
    if lost:
        lose_hands(scene, ship, lost)


@step("save", optional=True)
def saving_throw(scene: Scene, step: Step) -> Question | None:
    person, save = scene.campaign.people[step.who], step.about(SavingThrow)
    if person.dead:
        return None

    def then(result: Result) -> str:
        if amount := _takes(save, result.passed):
            harm(scene, person, amount, save.type)
        if not (result.passed or person.dead):
            for condition in save.conditions:
                effects.inflict(scene, person, condition)
        return "saved" if result.passed else "failed"

    name = f"{ABILITIES[save.ability]} save"
    asked = check(scene.campaign, save.cause or name, person, f"{save.ability}-save", save.dc, then)
    asked.about = name if save.cause else ""
    if amount := _takes(save, passed=False):
        asked.notes.append(f"{amount} {save.type or 'damage'}, or {_takes(save, passed=True) or 'none'}")
    return asked


def _caught_by(campaign: Campaign, target: Target) -> list[Actor]:
    if not isinstance(target, PartOf):
        return [target] if isinstance(target, Person) or target.hands else []
    if target.part is not target.ship.hull:
        raise NotUnderstood(f"{target.name} makes no save. Name people, a ship for all aboard her, or SHIP.hands.")
    aboard = [person for person in campaign.aboard(target.ship) if not person.absent]
    return [person for person in aboard if campaign.in_sight(person)]


def all_caught(campaign: Campaign, targets: list[Target], but: Person | None = None) -> list[Actor]:
    """Each of the living once."""
    named = {who.id: who for target in targets for who in _caught_by(campaign, target) if who is not but}
    if not (caught := [who for who in named.values() if not (isinstance(who, Person) and who.dead)]):
        raise NotUnderstood("Nobody is there to make that save.")
    return caught


@area("Any time")(
    "save TARGETS ABILITY DC [damage=DICE] [half] [type=TYPE] [effect=CONDITION] [hands=HANDS]",
    "Several save at once, for no damage or `half`. A ship means the people aboard her, and SHIP.hands her hands",
    ABILITY=ArgType(lambda word, _: pick(word, ABILITY_NAMES, "ability"), lambda _: ABILITIES),
    TYPE=words("damage type", lambda: DAMAGE_TYPES),
    CONDITION=words("condition", lambda: CONDITIONS),
    HANDS=SOME_HANDS,
)
def save(
    scene: Scene,
    targets: list[Target],
    ability: str,
    dc: int,
    damage: Dice | None,
    half: bool,
    kind: str | None,
    condition: str | None,
    hands: int | None,
) -> None:
    caught = all_caught(scene.campaign, targets)
    if (half or kind) and not damage:
        raise NotUnderstood("Give the damage too, as in: damage=8d6")
    if hands and not any(isinstance(who, Ship) for who in caught):
        raise NotUnderstood("Say whose hands, by naming SHIP.hands among the targets.")
    throw = SavingThrow(
        ability, dc, str(damage or ""), kind or "", half, (condition,) if condition else (), hands=hands
    )
    call_for_saves(scene, caught, throw)
