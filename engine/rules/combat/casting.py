"""Casting a spell. There are no slots or lists to keep: the player knows those."""

from attrs import evolve

from engine.commands.arguments import ArgType, Context, number, words
from engine.commands.names import CAUGHT, SOME_HANDS, WholeShip
from engine.commands.registry import area
from engine.data.spellbook import spell_keys, spell_named
from engine.errors import NotUnderstood
from engine.model.ability import Ability
from engine.model.campaign import Campaign, Target
from engine.model.crew import Person, proficiency_at
from engine.model.plain import Plain, from_plain, to_plain
from engine.model.spell import CHOICES, HIGHEST_LEVEL, HIGHEST_SLOT, Spell, spellcasting_modifier
from engine.rules.combat.attacking import use_its_own
from engine.rules.combat.limits import COSTS, cannot_pay, kept_up
from engine.rules.combat.outcomes import Use
from engine.rules.combat.saves import all_caught, name_caught
from engine.rules.combat.sea_spells import at_sea
from engine.rules.combat.using import perform
from engine.rules.core.scene import Scene
from engine.rules.crew.actions import someone_able, spend
from engine.words import counted, listed, quoted

BEST_MODIFIER = 5  # of a score of 20


def figures_of(campaign: Campaign, caster: Person) -> tuple[int | None, int | None]:
    """Their spell save DC and attack bonus, if those are known."""
    block = campaign.creature(caster) or caster
    return caster.spell_dc or block.spell_dc, block.spell_attack if caster.spell_attack is None else caster.spell_attack


def _proficiency(caster: Person, dc: int) -> int:
    """Where nobody has given it or a level, the least that accounts for their DC."""
    if caster.level or caster.group or caster.proficiency != proficiency_at(1):
        return caster.proficiency
    needed = spellcasting_modifier(dc, 0) - BEST_MODIFIER
    return min(max(needed, caster.proficiency), proficiency_at(HIGHEST_LEVEL))


def _as_cast(scene: Scene, caster: Person, spell: Spell, level: int | None, chosen: str | None) -> Ability:
    dc, attack = figures_of(scene.campaign, caster)
    if spell.needs_a_dc and dc is None:
        line = f"set {quoted(caster.name)}.spell-dc DC"
        raise NotUnderstood(f"{caster.name}'s spell save DC is not known.", "Give it", line)
    if level and spell.level and not spell.level <= level <= HIGHEST_SLOT:
        raise NotUnderstood(f"{spell.name} is cast at level {spell.level} to {HIGHEST_SLOT}.")
    if chosen and chosen not in spell.choose:
        raise NotUnderstood(f"{spell.name} takes {listed(spell.choose, 'or') or 'no such choice'}.")
    proficiency = _proficiency(caster, dc or 0)
    modifier = spellcasting_modifier(dc, proficiency)
    if spell.plus_modifier:
        working = f"spell save DC {dc}, less 8, less a proficiency bonus of {proficiency}"
        working += ", which is a guess until their level is set" * (proficiency != caster.proficiency)
        scene.tell_veiled(caster, f"{caster.name}'s modifier is taken to be {modifier:+}: {working}.", "aside")
    cast = spell.as_cast(level or spell.level or caster.level or 1, dc or 0, attack or 0, modifier, chosen or "")
    return evolve(cast, called=True)


def _whom(scene: Scene, what: Use, named: list[Target]) -> list[Target]:
    """A spell that harms nobody is for the caster unless others are named, and a ship means the people aboard her."""
    ability, caster = what.ability, what.user
    if at_sea(what, named):
        return named
    if ability.harms and not (named or (ability.area and ability.duration)):
        raise NotUnderstood(f"Say on whom {what.title} is cast, as in: cast {what.name} Rusk")
    if not ability.targeted:
        return []
    if ability.save or (ability.damages and not ability.area) or ability.attack is not None:
        return named
    side = caster.enemy != ability.harms
    whom = [
        who
        for each in named
        for who in (all_caught(scene.campaign, [each]) if isinstance(each, WholeShip) else [each])
        if who is each or who.enemy == side
    ]
    if things := [each for each in whom if not (isinstance(each, Person) or ability.damages)]:
        raise NotUnderstood(f"{what.title} is for someone with a name, and not for {name_caught(things[0])}.")
    if named and not whom:
        raise NotUnderstood(f"{what.title} is for nobody who is aboard her. Name each one.")
    return whom or ([] if ability.harms else [caster])


def _read_spell(text: str, context: Context) -> Plain:
    """The command keeps the figures, so that a later change to the spell cannot alter the past."""
    return to_plain(spell_named(text, context.campaign.own_rules.spells))


SPELL = ArgType(
    _read_spell,
    lambda context: spell_keys(context.campaign.own_rules.spells),
    lambda plain, _: from_plain(plain, Spell),
    takes="span",
    prompt="Which spell?",
)


@area("People")(
    "cast SPELL [TARGETS] [level=LEVEL] [hands=HANDS] [as=CHOICE]",
    "Cast any spell of the SRD, or one of your own. A cantrip's `level` is its caster's, and `as` picks a damage type "
    "or a condition",
    "cast a spell",
    someone_able,
    SPELL=SPELL,
    TARGETS=CAUGHT,
    LEVEL=number(1, HIGHEST_LEVEL, "The level"),
    HANDS=SOME_HANDS,
    CHOICE=words("damage type or condition", lambda: CHOICES),
)
def cast(
    scene: Scene, spell: Spell, named: list[Target] | None, level: int | None, hands: int | None, chosen: str | None
) -> None:
    campaign = scene.campaign
    if not (caster := scene.person):
        raise NotUnderstood("Say who casts it, with by=NAME")
    creature, known = campaign.creature(caster), Use.of(campaign, f"{caster.id}.{spell.id}")
    its_own = creature and known and spell.id in creature.abilities
    if its_own and known:
        if level or chosen:
            raise NotUnderstood(f"{caster.name} casts {spell.name} only as its stat block has it.")
        use_its_own(scene, caster, _whom(scene, known, named or []), spell.id, hands=hands)
        return
    scene.forbid(creature, f"{spell.name} is not among {caster.name}'s spells.")
    if not (what := None if level or chosen or not known else kept_up(campaign, known)):
        what = Use(caster, spell.id, _as_cast(scene, caster, spell, level, chosen))
        campaign.used.pop(what.id, None)  # so that the latest come last
        campaign.used[what.id] = what.ability
    ability, targets = what.ability, _whom(scene, what, named or [])
    if ability.attack is not None or ability.times > 1:
        too_many = f"{spell.name} takes {counted(ability.times, 'target')}, not {len(targets)}."
        scene.forbid(len(targets) > ability.times, too_many)
    scene.protest(cannot_pay(campaign, caster, ability))
    spend(scene, caster, *([cost] if (cost := COSTS.get(ability.takes)) else []))
    perform(scene, caster, what, targets, hands)
