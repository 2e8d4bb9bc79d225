"""The rough figures by which a forecast plays a character. No real roll uses them, but for the level."""

from engine.commands.arguments import number
from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.model.campaign import Actor
from engine.model.crew import LEAST_MODIFIER, MOST_DAMAGE, MOST_MODIFIER, MOST_PROFICIENCY, Person, proficiency_at
from engine.rules.core.scene import Scene
from engine.words import listed


def follow_level(scene: Scene, person: Person, was: int | None) -> None:
    """Their proficiency bonus moves with it, and keeps whatever the DM had added, as for a magic item."""
    if not person.level:
        return
    before, usual = person.proficiency, proficiency_at(person.level)
    bonus = before + usual - proficiency_at(was) if was else max(before, usual)
    person.proficiency = min(max(bonus, 0), MOST_PROFICIENCY)
    if person.proficiency != before:
        typed = " A modifier or a spell save DC that was given whole stays as it is."
        text = f"{person.name}'s proficiency bonus {before:+} → {person.proficiency:+}."
        scene.tell_veiled(person, text + typed * bool(was and (person.modifiers or person.spell_dc)), "ruling")


@area("Set-up", prepares=True)(
    "prowess WHO… [hit=BONUS] [damage=DAMAGE] [range=FEET] [level=LEVEL]",
    "For forecasts: characters' rough attack bonus, damage a round and range, or just their level",
    "rough attack, for forecasts",
    BONUS=number(LEAST_MODIFIER, MOST_MODIFIER, "The attack bonus"),
    DAMAGE=number(0, MOST_DAMAGE, "The damage a round"),
    LEVEL=number(1, 20, "The level"),
)
def prowess(
    scene: Scene, party: list[Actor], hit: int | None, damage: int | None, feet: int | None, level: int | None
) -> None:
    figures = {"rough_hit": hit, "rough_damage": damage, "rough_range": feet, "level": level}
    if not (given := {field: value for field, value in figures.items() if value is not None}):
        raise NotUnderstood("Give some stats, as in: prowess Kit hit=7 damage=18 range=80, or: prowess Kit level=5")
    for who in party:
        if not (isinstance(who, Person) and who.pc):
            raise NotUnderstood(f"{who.name} is not a player character.")
        was = who.level
        for field, value in given.items():
            setattr(who, field, value)
        if level:
            follow_level(scene, who, was)
    said = listed(f"{field.removeprefix('rough_')} {value}" for field, value in given.items())
    scene.tell_dm(f"For {listed(who.name for who in party)}, forecasts take {said}.", "aside")
