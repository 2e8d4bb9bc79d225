"""Casting a spell. There are no slots or lists to keep: the player knows those."""

from attrs import evolve

from engine.commands.arguments import ArgType, Context, number
from engine.commands.names import CAUGHT, SOME_HANDS
from engine.commands.registry import area
from engine.data.spellbook import spell_keys, spell_named
from engine.durations import in_days
from engine.errors import NotUnderstood
from engine.model.ability import Ability
from engine.model.campaign import Target
from engine.model.crew import Person
from engine.model.plain import Plain, from_plain, to_plain
from engine.model.spell import HIGHEST_LEVEL, HIGHEST_SLOT, Spell, spellcasting_modifier
from engine.rules.combat.attacking import use_its_own
from engine.rules.combat.limits import COSTS
from engine.rules.combat.outcomes import Use
from engine.rules.combat.saves import all_caught
from engine.rules.combat.using import perform
from engine.rules.core.scene import Scene
from engine.rules.crew.actions import someone_able, spend
from engine.words import quoted


def _as_cast(caster: Person, spell: Spell, level: int | None) -> Ability:
    if spell.needs_a_dc and caster.spell_dc is None:
        line = f"set {quoted(caster.name)}.spell-dc DC"
        raise NotUnderstood(f"{caster.name}'s spell save DC is not known.", "Give it", line)
    if level and spell.level and not spell.level <= level <= HIGHEST_SLOT:
        raise NotUnderstood(f"{spell.name} is cast at level {spell.level} to {HIGHEST_SLOT}.")
    level = level or spell.level or caster.level or 1
    modifier = spellcasting_modifier(caster.spell_dc, caster.proficiency)
    return evolve(spell.as_cast(level, caster.spell_dc or 0, caster.spell_attack or 0, modifier), called=True)


def _whom(scene: Scene, caster: Person, spell: Spell, named: list[Target]) -> list[Target]:
    """A spell that harms nobody is for the caster unless others are named, and a ship means the people aboard her."""
    ability = spell.ability
    harms = ability.attack is not None or ability.save or ability.damages
    if harms and not named:
        raise NotUnderstood(f"Say on whom {spell.name} is cast, as in: cast {spell.id} Rusk")
    if harms or not ability.targeted:
        return named
    return all_caught(scene.campaign, named) if named else [caster]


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
    "cast SPELL [TARGETS] [level=LEVEL] [hands=HANDS]",
    "Cast any spell of the SRD, or one of your own. A cantrip's `level` is its caster's",
    "cast a spell",
    someone_able,
    SPELL=SPELL,
    TARGETS=CAUGHT,
    LEVEL=number(1, HIGHEST_LEVEL, "The level"),
    HANDS=SOME_HANDS,
)
def cast(scene: Scene, spell: Spell, named: list[Target] | None, level: int | None, hands: int | None) -> None:
    campaign = scene.campaign
    if not (caster := scene.person):
        raise NotUnderstood("Say who casts it, with by=NAME")
    creature, targets = campaign.creature(caster), _whom(scene, caster, spell, named or [])
    if creature and spell.id in creature.abilities:
        use_its_own(scene, caster, targets, spell.id, hands=hands)
        return
    scene.forbid(creature, f"{spell.name} is not among {caster.name}'s spells.")
    scene.forbid(spell.casting and campaign.still_fighting, f"{spell.name} takes {in_days(spell.casting)} to cast.")
    what = Use(caster, spell.id, _as_cast(caster, spell, level))
    spend(scene, caster, *([cost] if (cost := COSTS.get(what.ability.takes)) else []))
    campaign.used.pop(what.id, None)  # so that the latest come last
    campaign.used[what.id] = what.ability
    perform(scene, caster, what, targets, hands)
