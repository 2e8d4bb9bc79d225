"""Named people, and the rolls that a ship asks of them."""

from typing import NamedTuple

from attrs import Factory, define

from engine.errors import NotUnderstood
from engine.model.fields import number, switch
from engine.model.stores import Want
from engine.words import CONTROL, visible

HANDS = "hands"
ROLES = (
    "captain",
    "first-mate",
    "bosun",
    "quartermaster",
    "surgeon",
    "cook",
    "pilot",
    "lookout",
    "kryst-tender",
    "bard",
)
ABILITIES = {
    "str": "Strength",
    "dex": "Dexterity",
    "con": "Constitution",
    "int": "Intelligence",
    "wis": "Wisdom",
    "cha": "Charisma",
}
SCORES = range(1, 31)
LEAST_MODIFIER, MOST_MODIFIER = -20, 40
MOST_AC = 40
MOST_PROFICIENCY = 12
MOST_ATTACKS = 20  # in one Multiattack
MOST_DAMAGE = 200  # of a character, in a round
WORST_EXHAUSTION = 6
DEFENCES = ("resistant", "immune", "vulnerable")  # each is a list of damage types
DEATH_SAVES = 3  # of a kind, to be stable or to die
LONGEST_NAME = 60
RESERVED_NAMES = (HANDS, "nobody", "voyage", "rules", "weather", "fight", "clock", "leg")


def modifier_of(score: int) -> int:
    return (score - 10) // 2


def proficiency_at(level: int) -> int:
    """A challenge rating gives the same bonus as the level of that number."""
    return 2 + max(level - 1, 0) // 4


class Roll(NamedTuple):
    ability: str
    label: str
    proficiencies: tuple[str, ...] = ()  # the best of these counts
    test: str = "check"


ROLLS = {
    "rally": Roll("cha", "Persuasion or Intimidation", ("persuasion", "intimidation")),
    "performance": Roll("cha", "Performance", ("performance",)),
    "cooking": Roll("con", "cook's utensils", ("cook",)),
    "medicine": Roll("wis", "Medicine", ("medicine",)),
    "carpentry": Roll("int", "carpenter's tools", ("carpenter",)),
    "athletics": Roll("str", "Athletics", ("athletics",)),
    "acrobatics": Roll("dex", "Acrobatics", ("acrobatics",)),
    "perception": Roll("wis", "Perception", ("perception",)),
    "stealth": Roll("dex", "Stealth"),
    "arcana": Roll("int", "Arcana", ("arcana",)),
    "survival": Roll("wis", "Survival", ("survival",)),
    "navigation": Roll("wis", "navigator's tools", ("navigator",)),
    "piloting": Roll("int", "vehicles", ("vehicles",)),
    "seamanship": Roll("wis", "vehicles", ("vehicles",)),
    "initiative": Roll("dex", "initiative", test="initiative"),
    "attack": Roll("wis", "attack", test="attack"),
    **{f"{ability}-save": Roll(ability, "save", (f"{ability}-save",), "save") for ability in ABILITIES},
}
# The roll that each role is mostly asked for.
ROLE_ROLLS = {
    "captain": "rally",
    "first-mate": "rally",
    "bosun": "carpentry",
    "quartermaster": "navigation",
    "surgeon": "medicine",
    "cook": "cooking",
    "pilot": "piloting",
    "lookout": "perception",
    "kryst-tender": "arcana",
    "bard": "performance",
}
# What else a DM calls them: mostly the step that asks for the roll.
ROLL_ALIASES = {
    "persuasion": "rally",
    "intimidation": "rally",
    "shanty": "performance",
    "meal": "cooking",
    "surgeon": "medicine",
    "maintenance": "carpentry",
    "repair": "carpentry",
    "sails": "athletics",
    "spot": "perception",
    "navigate": "navigation",
    "brace": "str-save",
    "shift-save": "con-save",
}
# "vehicles" stands for air-vehicles aboard a skyship and water-vehicles aboard any other.
PROFICIENCIES = (
    *dict.fromkeys(name for roll in ROLLS.values() for name in roll.proficiencies if name != "vehicles"),
    "water-vehicles",
    "air-vehicles",
)


@define(kw_only=True)
class Sheet:
    """What a character sheet tells us. All of it but the name is optional."""

    name: str
    pc: bool = switch(False, "a player character")
    max: int | None = number(None, "hit point maximum")
    hp: int | None = number(None, "hit points")
    temp_hp: int = number(0, "temporary hit points")
    ac: int | None = number(None, "Armor Class", high=MOST_AC)
    proficiency: int = number(2, "proficiency bonus", high=MOST_PROFICIENCY)
    passive: int | None = number(None, "passive Perception", high=50)
    spell_dc: int | None = number(None, "spell save DC", 1, 40)
    spell_attack: int | None = number(None, "spell attack bonus", LEAST_MODIFIER, MOST_MODIFIER)
    level: int | None = number(None, "character level", 1, 20)
    rough_hit: int | None = number(None, "attack bonus in forecasts", LEAST_MODIFIER, MOST_MODIFIER)
    rough_damage: int | None = number(None, "damage a round in forecasts", high=MOST_DAMAGE)
    rough_range: int | None = number(None, "range in forecasts")
    darkvision: bool = switch(False, "has darkvision")
    exhaustion: int = number(0, "exhaustion level", high=WORST_EXHAUSTION)
    scores: dict[str, int] = Factory(dict)  # by ability
    proficient: dict[str, float] = Factory(dict)  # by proficiency: 0.5, 1 or 2 times the bonus
    modifiers: dict[str, int] = Factory(dict)  # by roll or ability, as typed; these win over the rest
    resistant: list[str] = Factory(list)  # these three are damage types
    immune: list[str] = Factory(list)
    vulnerable: list[str] = Factory(list)

    def ability(self, name: str) -> int | None:
        if name in self.modifiers:
            return self.modifiers[name]
        return modifier_of(self.scores[name]) if name in self.scores else None

    def modifier(self, name: str, *, sky: bool = False) -> int | None:
        """Their own modifier for one of ROLLS, or None where nothing on the sheet bears on it."""
        if name in self.modifiers:
            return self.modifiers[name]
        roll = ROLLS[name]
        vehicles = "air-vehicles" if sky else "water-vehicles"
        known = [self.proficient.get(vehicles if each == "vehicles" else each, 0) for each in roll.proficiencies]
        ability = self.ability(roll.ability)
        if ability is None and not any(known):
            return None
        times = 1 if roll.test == "attack" else max(known, default=0)
        return (ability or 0) + int(times * self.proficiency)


@define(kw_only=True)
class Person(Sheet):
    id: str
    ship: str = ""  # whose crew they are; none for a monster
    aboard: str = ""  # where they stand now
    overboard: bool = False  # in the water, and so aboard nothing
    breathless: int = 0  # levels of their exhaustion that go when they breathe
    enemy: bool = switch(False, "an enemy")
    dm_runs: bool = switch(False, "an ally whom the DM runs")
    offstage: bool = False  # takes no part in fights or voyages
    unseen: bool = False  # unknown to the players
    encounter: str = ""  # the name by which all who were prepared together are sprung
    left_behind: bool = False  # met, and since gone off stage, so they lie in wait for nobody
    evasion: bool = switch(False, "has Evasion")
    prisoner: bool = switch(False, "a prisoner")
    absent: bool = switch(False, "sitting out")
    exempt: bool = switch(False, "can work both shifts without harm")
    knows_route: bool = switch(False, "has sailed this route before")
    posts: list[tuple[str, str]] = Factory(list)  # roles and shifts that wait for the party to have a ship
    feasted: bool = False  # their temporary hit points end with the leg
    streak: int = number(0, "days of double shifts in a row", high=1000)
    death_passes: int = number(0, "death saves passed", high=DEATH_SAVES - 1)
    death_failures: int = number(0, "death saves failed", high=DEATH_SAVES)
    stable_until: int | None = None  # the minute at which they come round
    died: bool = False  # on the DM's word
    wants: dict[str, Want] = Factory(dict)  # by food or water, since they last had their fill of it
    drained: int = number(0, "hit point maximum lost until a long rest")
    group: str = ""  # a foe's, which holds its stat block
    used: dict[str, int] = Factory(dict)  # by a foe's action that is limited, its uses since it was last renewed
    legendary_used: int = number(0, "legendary actions taken since its turn", high=100)
    resistances_used: int = number(0, "Legendary Resistances used today", high=100)
    multiattack: int | None = number(None, "attacks in its Multiattack, if not as written", 1, MOST_ATTACKS)

    @property
    def doer(self) -> str:
        return self.name

    @property
    def down(self) -> bool:
        return self.hp == 0

    @property
    def dead(self) -> bool:
        """A foe at 0 hit points. The party's own are only down, until the DM says otherwise."""
        return self.down and (self.enemy or self.died)

    @property
    def dying(self) -> bool:
        """Only a player makes death saves."""
        return self.down and self.pc and not self.dead and self.stable_until is None

    @property
    def plight(self) -> str:
        """How things stand at 0 hit points, in a word."""
        if not self.down:
            return ""
        if self.died or self.dying:
            return "dead" if self.died else "dying"
        return "down" if self.stable_until is None else "stable"


def checked_name(name: str) -> str:
    """The name of a ship or a person, if it can be one."""
    name = name.strip()
    if not name or len(name) > LONGEST_NAME:
        raise NotUnderstood(f"A name must have 1 to {LONGEST_NAME} characters.")
    if CONTROL.search(name) or '"' in name:
        raise NotUnderstood("A name cannot hold a control character or a straight double quote.")
    if not (seen := visible(name)):
        raise NotUnderstood("A name needs a character that can be seen.")
    if seen.isdigit():
        raise NotUnderstood(f"A name cannot be only a number: {seen} would mean so many hands.")
    if seen.casefold() in RESERVED_NAMES:
        raise NotUnderstood(f"“{name}” means something else in commands. Choose another name.")
    return name
