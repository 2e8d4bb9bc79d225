"""Taking the table's own rules into the campaign and out again, and each of them in words."""

from engine.commands.arguments import ArgType
from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.folders import file_stem
from engine.model.campaign import Campaign
from engine.model.own_rules import MOST_RULES, Meal, Mishap, OwnRule, OwnRules, RoleAction, ShotKind, clash
from engine.model.plain import Plain, from_plain
from engine.model.ship import Weapon
from engine.model.spell import Spell
from engine.model.steps import ActionTargets
from engine.rules.core.mishaps import mishap_table
from engine.rules.core.scene import Scene
from engine.words import listed, one_of, with_commas


def _either(switch: bool | None, yes: str, no: str) -> str:
    return "" if switch is None else yes if switch else no


def _shot(kind: ShotKind) -> str:
    struck = f"{kind.spread} hands" if kind.spread > 1 else f"the {kind.strikes}"
    figures = with_commas(
        f"strikes {struck}" if kind.strikes != "hull" else "",
        f"{kind.attack:+} to hit" if kind.attack else "",
        " ".join(filter(None, (kind.damage, kind.damage_type))),
        f"range {kind.range} ft" if kind.range else "",
        f"long range {kind.long_range:,} ft" if kind.long_range else "",
        _either(kind.holes, "makes a hole", "makes no hole"),
        _either(kind.blast, "hurts all within 5 ft", "has no blast"),
        _either(kind.fells_masts, "can fell a mast outright", "cannot fell a mast outright"),
    )
    return with_commas(f"shot for a {listed(kind.weapons, 'or')}", figures)


def _action(action: RoleAction) -> str:
    check = f"DC {action.dc} {action.check}" if action.check else ""
    whose = f"a role action for the {listed(action.roles, 'or')}"
    return f"{with_commas(whose, check)}. {action.summary}"


def _mishap(campaign: Campaign, mishap: Mishap) -> str:
    faces: dict[int, list[str]] = {}
    for ships, sky in (("water", False), ("sky", True)):
        for face, row in mishap_table(campaign, sky=sky).items():
            if row == mishap:
                faces.setdefault(face, []).append(ships)
    rolled = listed(f"{face}" if ships[1:] else f"{face} for a {ships[0]} ship" for face, ships in faces.items())
    return f"a mishap on {rolled}, {mishap.effect}. Fix: {mishap.remedy}"


def _meal(meal: Meal) -> str:
    return with_commas(
        f"a meal when the cook {'fails' if meal.margin < 0 else 'passes'} by {abs(meal.margin)} or more",
        f"crew checks {meal.bonus:+}" if meal.bonus else "",
        f"{meal.temp_hp} temporary hit points" if meal.temp_hp else "",
        "the crew falls sick" if meal.sickens else "",
    )


def described(campaign: Campaign, rule: OwnRule) -> str:
    """One of the campaign's own rules, without its name."""
    match rule:
        case ShotKind():
            return _shot(rule)
        case RoleAction():
            return _action(rule)
        case Mishap():
            return _mishap(campaign, rule)
        case Spell():
            return f"a spell of level {rule.level}" if rule.level else "a cantrip"
    return _meal(rule)


def in_a_sentence(campaign: Campaign, rule: OwnRule) -> str:
    return f"{rule.name}: {described(campaign, rule)}."


def _outline(action: RoleAction) -> tuple[str, bool, bool]:
    """What it does, and which rolls it asks for."""
    return action.effect, bool(action.check), bool(action.dice)


def _drop_attempts(scene: Scene, old: OwnRules) -> None:
    """An attempt under way goes on by the new figures, unless it would now be a different deed."""
    campaign = scene.campaign
    for step in list(campaign.steps.values()):
        if isinstance(step.details, ActionTargets) and (was := old.actions.get(step.details.action)):
            now = campaign.own_rules.actions.get(was.id)
            if not now or _outline(now) != _outline(was):
                del campaign.steps[step.key]
                scene.tell_dm(f"The roll for {was.name} is no longer asked.", "warning")


def _put_in_force(scene: Scene, rules: list[OwnRule]) -> None:
    """Nothing is left pointing at a rule that has gone."""
    campaign, old = scene.campaign, scene.campaign.own_rules
    campaign.own_rules = new = OwnRules.of(rules)
    if gone := [rule.name for rule in old.every if all(rule.id != kept.id for kept in rules)]:
        scene.tell_dm(f"Taken out of the rules: {listed(gone)}.", "ruling")
    _drop_attempts(scene, old)
    for ship in campaign.ships.values():
        for id in [id for id in ship.mishaps if id in old.mishaps and id not in new.mishaps]:
            ship.mishaps.remove(id)
            scene.tell_veiled(ship, f"{ship.name} no longer has {old.mishaps[id].name}.", "boon")
        for weapon in ship.every(Weapon):
            if weapon.shot and weapon.shot not in new.shots:
                weapon.shot = ""
                scene.tell_veiled(ship, f"{ship.name}'s {weapon.name} holds plain shot.", "aside")


def merged(campaign: Campaign, brought: list[OwnRule]) -> list[OwnRule]:
    """They take the place of all that their file gave before, and of any other that they clash with."""
    kept = [
        rule
        for rule in campaign.own_rules.every
        if not any(rule.source == new.source or clash(rule, new) for new in brought)
    ]
    return kept + brought


@area("", prepares=True)("own-rules <rules:TEXT>", "The rules that an import brought")
def take_in(scene: Scene, plain: Plain) -> None:
    campaign, brought = scene.campaign, from_plain(plain, OwnRules).every
    if len(rules := merged(campaign, brought)) > MOST_RULES:
        raise NotUnderstood(
            f"A campaign can have at most {MOST_RULES} rules of its own.", "Take one out", "rules remove RULE"
        )
    scene.tell_all(f"From now on, the table's own rules have {listed(rule.name for rule in brought)}.", "ruling")
    _put_in_force(scene, rules)


def _ids(campaign: Campaign) -> list[str]:
    return [rule.id for rule in campaign.own_rules.every]


@area("Set-up", _ids, prepares=True, removes=True)(
    "rules remove RULE",
    "Take one of the table's own rules out of the campaign",
    RULE=ArgType(
        lambda text, context: one_of(
            file_stem(text).removesuffix("-shot") or text, _ids(context.campaign), "rule of the table's own"
        ),
        lambda context: _ids(context.campaign),
        takes="rest",
    ),
)
def remove(scene: Scene, id: str) -> None:
    if id not in _ids(scene.campaign):
        raise NotUnderstood(f"The campaign has no rule “{id}”.")
    _put_in_force(scene, [rule for rule in scene.campaign.own_rules.every if rule.id != id])
