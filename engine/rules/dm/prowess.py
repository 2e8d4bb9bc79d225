"""The rough figures by which a forecast plays a character. No real roll uses them."""

from engine.commands.arguments import number
from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.model.campaign import Actor
from engine.model.crew import LEAST_MODIFIER, MOST_DAMAGE, MOST_MODIFIER, Person
from engine.rules.core.scene import Scene
from engine.words import listed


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
        for field, value in given.items():
            setattr(who, field, value)
    said = listed(f"{field.removeprefix('rough_')} {value}" for field, value in given.items())
    scene.tell_dm(f"For {listed(who.name for who in party)}, forecasts take {said}.", "aside")
