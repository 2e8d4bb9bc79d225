"""Saving throws that several make at once, against damage or a condition."""

from collections.abc import Callable

from engine.commands.arguments import ArgType, words
from engine.commands.names import CAUGHT, SOME_HANDS, WholeShip
from engine.commands.registry import area
from engine.dice import Dice
from engine.errors import NotUnderstood
from engine.model.ability import DAMAGE_TYPES, Outcome
from engine.model.campaign import Actor, Campaign, Target, owner_of
from engine.model.crew import ABILITIES, Person
from engine.model.modifier import CONDITIONS
from engine.model.ship import PartOf, Ship
from engine.model.steps import SavingThrow, Step
from engine.rules.combat.limits import resistances_left
from engine.rules.combat.outcomes import Use, against_objects, apply, earned, make_proof, throws
from engine.rules.core.checks import check
from engine.rules.core.conditions import unable
from engine.rules.core.groups import roll_call
from engine.rules.core.modifiers import cause
from engine.rules.core.needs import Circumstances, total_cover
from engine.rules.core.questions import Check, Question, Result, Throw
from engine.rules.core.scene import Scene
from engine.rules.core.settling import RESISTED
from engine.rules.core.steps import step
from engine.rules.crew import effects
from engine.rules.ship.blows import Damage, Struck, take_blow
from engine.rules.ship.hands import Hands, wound
from engine.words import counted, listed, pick, quoted, with_commas

FACES_SHOWN = 40
ABILITY_NAMES = {long.lower(): short for short, long in ABILITIES.items()}


def _blow(save: SavingThrow, passed: bool) -> list[Damage]:
    """What someone takes, once the dice are rolled."""
    parts = ((save.damage, save.type), (save.extra, save.extra_type)) if save.half or not passed else ()
    return [Damage(int(amount) // (2 if passed else 1), kind) for amount, kind in parts if amount]


def _takes(save: SavingThrow, passed: bool) -> int:
    return sum(each.amount for each in _blow(save, passed))


def save_check(scene: Scene, who: Actor, save: SavingThrow, then: Callable[[Result], str]) -> Check:
    """Every saving throw against an ability or a spell."""
    name, ability = f"{ABILITIES[save.ability]} save", scene.campaign.ability(save.of)

    def judged(result: Result) -> str:
        if isinstance(who, Person) and result.resisted:
            who.resistances_used += 1
            scene.drop_offers("resist", person=who.id)  # for an earlier save, which the DM has let stand
        elif not result.passed and (left := resistances_left(scene.campaign, who)):
            scene.offer(f"{who.name}: {RESISTED} ({left} left)", f"resist {quoted(who.name)}", pressing=True)
        return then(result)

    magic = ("magic",) if save.magic or (ability and ability.magic) else ()
    asked = check(scene.campaign, save.cause or name, who, f"{save.ability}-save", save.dc, judged, also=magic)
    asked.about = name if save.cause else ""
    return asked


def _drains(campaign: Campaign, save: SavingThrow) -> str:
    return ability.drains if (ability := campaign.ability(save.of)) else ""


def _with_dice(campaign: Campaign, save: SavingThrow, blow: list[Outcome], caught: list[Target]) -> SavingThrow:
    struck: list[Struck] = [who for who in caught if not isinstance(who, Ship)]
    (dice, kind), (extra, extra_type), *_ = [
        *throws(campaign, blow, struck, apart=bool(_drains(campaign, save))),
        ("", ""),
        ("", ""),
    ]
    return save._replace(damage=str(dice), type=kind, extra=str(extra), extra_type=extra_type)


def force_saves(scene: Scene, use: Use, caught: list[Target], hands: int | None) -> None:
    """Against an ability that is a saving throw."""
    ability = use.ability
    conditions = tuple(name for each in ability.then if not (each.needs or each.save) for name in each.conditions)
    save = SavingThrow(ability.save, ability.dc, half=ability.half, conditions=conditions, cause=use.title, of=use.id)
    blow = [each for each in ability.then if each.strikes and not each.needs]
    call_for_saves(scene, caught, _with_dice(scene.campaign, save._replace(hands=hands), blow, caught))


def follow_through(scene: Scene, use: Use, outcomes: list[Outcome], target: Target, *, struck: bool = False) -> None:
    """Apply each outcome, or call for its own save. If the blow has been `struck`, its damage is not dealt again."""
    for outcome in outcomes:
        if not outcome.save:
            apply(scene, use, outcome, target, struck=struck and outcome.strikes)
        elif isinstance(saver := use.user if outcome.on == "self" else target, Person) and not saver.dead:
            save = SavingThrow(outcome.save, outcome.dc, half=outcome.half, conditions=tuple(outcome.conditions))
            save = save._replace(cause=use.title, of=use.id, outcome=use.ability.then.index(outcome))
            blow = [outcome] if outcome.damage and not outcome.each_turn else []
            call_for_saves(scene, [saver], _with_dice(scene.campaign, save, blow, [saver]))


def name_caught(who: Target) -> str:
    return f"{who.name}'s hands" if isinstance(who, Ship) else who.name


def call_for_saves(scene: Scene, caught: list[Target], save: SavingThrow) -> None:
    """The damage is rolled once for all, and then each saves. A ship stands for her hands."""
    people = roll_call(scene.campaign, (who for who in caught if isinstance(who, Person)))
    names = listed([*people, *(name_caught(who) for who in caught if not isinstance(who, Person))])
    what = f"{ABILITIES[save.ability]} save{f' against {save.cause}' if save.cause else ''}"
    damage = f"{save.damage} {save.type or 'damage'}" if save.damage else ""
    extra = f"{save.extra} {save.extra_type}" if save.extra else ""
    stakes = with_commas(
        listed(filter(None, (damage, extra, *save.conditions))), "half on a success" if save.half else ""
    )
    text = f"A DC {save.dc} {what}, for {names}{f': {stakes}' if stakes else ''}."
    scene.tell_dm(text, public=f"{'An' if save.ability == 'int' else 'A'} {what}, for {names}.")
    _ask_next(scene, caught, save)


def _still_to_roll(save: SavingThrow) -> str:
    """Which of its two damages is still dice, if either is."""
    return next((name for name in ("damage", "extra") if Dice.read(getattr(save, name) or "0").groups), "")


def _ask_next(scene: Scene, caught: list[Target], save: SavingThrow, roller: Actor | None = None) -> None:
    if _still_to_roll(save):
        user = roller or scene.campaign.people.get(owner_of(save.of)) or scene.actor
        foe = user if user and user.enemy else None  # whose dice are a secret
        scene.ask("save-damage", None, foe, save._replace(caught=tuple(who.id for who in caught)))
    else:
        damage, extra = (str(Dice.read(each).total(0)) if each else "" for each in (save.damage, save.extra))
        _ask_saves(scene, caught, save._replace(damage=damage or "0", extra=extra, caught=()))


@step("save-damage", "damage", optional=True)
def save_damage(scene: Scene, step: Step) -> Question:
    campaign, save = scene.campaign, step.about(SavingThrow)

    first, roller = _still_to_roll(save) == "damage", campaign.actor(step.who) if step.who else None

    def then(amount: int) -> str:
        caught = [campaign.find(id) for id in save.caught if campaign.has(id)]
        _ask_next(
            scene, caught, save._replace(damage=str(amount)) if first else save._replace(extra=str(amount)), roller
        )
        return ""

    called = bool((ability := campaign.ability(save.of)) and ability.called)
    what = (save.cause or save.type) if first else f"{save.cause}'s {save.extra_type}"
    dice = Dice.read(save.damage if first else save.extra)
    return Throw(f"{what} damage".strip(), roller, dice=dice, then=then, veiled=not called, called=called)


def _ask_saves(scene: Scene, caught: list[Target], save: SavingThrow) -> None:
    """Each player is asked for their own, and then one key rolls all the rest."""
    people = [who for who in caught if isinstance(who, Person)]
    together = sum(not person.pc for person in people) > 1
    for person in sorted(people, key=lambda person: not person.pc):
        asked = scene.ask("save", None, person, save)
        asked.batch = f"save:{scene.origin}" if together and not person.pc else ""
    for each in caught:
        if isinstance(each, Ship):
            _hands_save(scene, each, save, min(save.hands or each.hands, each.hands))
        elif isinstance(each, PartOf):
            scene.tell_dm(f"There is no saving throw for {each.name}.", "aside")
            _fail(scene, each, save, by=0)


def _hands_save(scene: Scene, ship: Ship, save: SavingThrow, count: int) -> None:
    asked = save_check(scene, ship, save, lambda _: "")
    faces = [asked.roll(scene.cup)[0] for _ in range(count)]
    passed = [asked.result(face, face).passed for face in faces]
    rolls = f"{counted(count, 'hand')} of {ship.name} against DC {save.dc} ({' '.join(map(str, faces[:FACES_SHOWN]))})"
    hands, blows = Hands(scene.campaign, ship, ship.enemy), [_takes(save, each) for each in sorted(passed)]
    hurt = sum(map(bool, blows)) - hands.after(blows, one_each=True)[0]
    results = with_commas(
        f"{sum(passed)} saved", f"{count - sum(passed)} failed", f"{hurt} hurt but standing" if hurt else ""
    )
    scene.tell_dm(f"{rolls}: {results}.", "roll")
    wound(scene, hands, blows, one_each=True)


def _evades(campaign: Campaign, person: Person, save: SavingThrow) -> bool:
    has_it = person.evasion or cause(campaign, person, "switch", "evasion")
    return bool(has_it and save.half and save.ability == "dex" and not unable(campaign, person))


def _blow_to(campaign: Campaign, who: Person | PartOf, save: SavingThrow, passed: bool) -> list[Damage]:
    if isinstance(who, Person) and _evades(campaign, who, save):
        return [] if passed else _blow(save, passed=True)
    return _blow(save, passed)


def _fail(scene: Scene, who: Person | PartOf, save: SavingThrow, by: int) -> None:
    campaign = scene.campaign
    use, blow = Use.of(campaign, save.of), _blow_to(campaign, who, save, passed=False)
    outcomes = earned(campaign, use, who, Circumstances(fails_by=by)) if use and save.outcome is None else []
    if any(each.instead for each in outcomes):
        blow = blow[1:]
    if any(each.amount for each in blow):
        blow = against_objects(scene, use.user, blow) if use and isinstance(who, PartOf) else blow
        take_blow(scene, who, *blow, drains=_drains(campaign, save))
    if use and save.outcome is not None:
        apply(scene, use, use.ability.then[save.outcome], who, struck=True)
    elif use:
        follow_through(scene, use, [each for each in outcomes if not each.needs], who, struck=True)
        follow_through(scene, use, [each for each in outcomes if each.needs], who)
    elif save.conditions and isinstance(who, Person) and not who.dead:
        by_whom = scene.by if scene.actor and scene.actor.enemy != who.enemy else ""
        effects.impose(scene, who, Outcome(conditions=list(save.conditions)), by_whom)


@step("save", optional=True)
def saving_throw(scene: Scene, step: Step) -> Question | None:
    campaign, person, save = scene.campaign, scene.campaign.people[step.who], step.about(SavingThrow)
    if person.dead:
        return None
    failed, saved = (_blow_to(campaign, person, save, passed) for passed in (False, True))

    def then(result: Result) -> str:
        if not result.passed:
            _fail(scene, person, save, -result.margin)
            return "failed"
        if any(each.amount for each in saved):
            take_blow(scene, person, *saved, drains=_drains(campaign, save))
        if use := Use.of(campaign, save.of):
            make_proof(scene, use, person)
        return "saved"

    asked = save_check(scene, person, save, then)
    if amount := sum(each.amount for each in failed):
        kinds = listed(filter(None, (save.type, save.extra_type))) or "damage"
        stakes = f"{amount} {kinds}, or {sum(each.amount for each in saved) or 'none'}"
        asked.notes.append(with_commas(stakes, "with Evasion" if _evades(campaign, person, save) else ""))
    return asked


def _caught_by(campaign: Campaign, target: Target) -> list[Target]:
    if not isinstance(target, WholeShip):
        return [] if isinstance(target, Ship) and not target.hands else [target]
    aboard = [person for person in campaign.aboard(target.ship) if not person.absent]
    return [person for person in aboard if campaign.in_sight(person) and not total_cover(campaign, target.ship, person)]


def all_caught(campaign: Campaign, targets: list[Target], but: Person | None = None) -> list[Target]:
    """Each of the living once."""
    named = {who.id: who for target in targets for who in _caught_by(campaign, target) if who is not but}
    if not (caught := [who for who in named.values() if not (isinstance(who, Person) and who.dead)]):
        raise NotUnderstood("Nobody is there to make that save.")
    return caught


def may_save(campaign: Campaign) -> tuple[list[Person], list[Ship]]:
    people = [each for each in campaign.people.values() if campaign.on_stage(each) and not (each.dead or each.absent)]
    return people, [ship for ship in campaign.ships.values() if not (ship.offstage or ship.lost)]


@area("Any time", lambda campaign: any(may_save(campaign)))(
    "save TARGETS ABILITY DC [damage=DICE] [half] [type=TYPE] [effect=CONDITION] [hands=HANDS] [magic]",
    "Several save at once, for no damage or `half`. A ship means the people aboard her, and SHIP.hands her hands. "
    "A part, such as SHIP.hull, always fails",
    "saving throw",
    TARGETS=CAUGHT,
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
    magic: bool,
) -> None:
    caught = all_caught(scene.campaign, targets)
    if (half or kind) and not damage:
        raise NotUnderstood("Give the damage too, as in: damage=8d6")
    if not damage and all(isinstance(who, PartOf) for who in caught):
        raise NotUnderstood("A part makes no save, and takes only damage. Give that, as in: damage=8d6")
    if hands and not any(isinstance(who, Ship) for who in caught):
        raise NotUnderstood("Say whose hands, by naming SHIP.hands among the targets.")
    throw = SavingThrow(
        ability, dc, str(damage or ""), kind or "", half, (condition,) if condition else (), hands=hands, magic=magic
    )
    call_for_saves(scene, caught, throw)
