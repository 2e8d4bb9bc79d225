"""Bringing in foes who belong to no ship: creatures of the bestiary, or a name and a few numbers."""

from attrs import evolve

from engine.commands.arguments import ArgType, Context, number
from engine.commands.names import ANY_SHIP
from engine.data import bestiary
from engine.dice import Dice
from engine.errors import NotUnderstood
from engine.model.ability import weapon_attack
from engine.model.campaign import MOST_PEOPLE, Campaign
from engine.model.creature import Creature
from engine.model.crew import LONGEST_NAME, Person, Sheet, checked_name
from engine.model.group import Group
from engine.model.plain import Plain, from_plain, to_plain
from engine.model.ship import Ship
from engine.rules.core.scene import Scene
from engine.rules.core.stage import number_first
from engine.rules.dm.setup import SHEET, Modifiers, command, introduce, new_person, typed_sheet
from engine.words import folded

RANKS = ("warrior", "minion", "skirmisher", "stalker", "trooper", "sentinel")


def sheet_of(creature: Creature) -> Sheet:
    return Sheet(
        name=creature.name,
        hp=creature.hp,
        max=creature.hp,
        ac=creature.ac,
        passive=creature.passive,
        spell_dc=creature.spell_dc,
        spell_attack=creature.spell_attack,
        darkvision=creature.darkvision,
        scores=creature.scores,
        modifiers={"initiative": creature.initiative}
        | ({} if creature.stealth is None else {"stealth": creature.stealth})
        | {f"{each}-save": bonus for each, bonus in creature.saves.items()},
        resistant=creature.resistant,
        immune=creature.immune,
        vulnerable=creature.vulnerable,
    )


def _short_name(creature: Creature) -> str:
    """One word that is quick to type: Shark for a Reef Shark, but Sahuagin for a Sahuagin Warrior."""
    words = creature.name.replace('"', "").split()
    return ([word for word in words if word.isalpha() and word.lower() not in RANKS] or ["Foe"])[-1]


def _numbered(campaign: Campaign, stem: str, count: int) -> list[str]:
    """They follow on from any who bear that name already."""
    taken = [folded(actor.name) for actor in campaign.actors]
    numbers = [name.removeprefix(folded(stem)) or "1" for name in taken if name.startswith(folded(stem))]
    last = max((int(each) for each in numbers if each.isdecimal()), default=0)
    return [checked_name(f"{stem}{number}") for number in range(last + 1, last + count + 1)]


def _names(campaign: Campaign, creature: Creature, count: int, given: str | None) -> tuple[str, list[str]]:
    """The group's, and its members'."""
    if count == 1 and given:
        return "", [given]
    whole = creature.name.replace('"', "")[:LONGEST_NAME]
    if count == 1 and all(folded(actor.name) != folded(whole) for actor in campaign.actors):
        return "", [checked_name(whole)]
    stem = given or _short_name(creature)
    stem += "-" if stem[-1].isdigit() else ""
    return stem, _numbered(campaign, stem, count)


def add_group(
    scene: Scene,
    creature: Creature,
    count: int = 1,
    name: str | None = None,
    aboard: Ship | None = None,
    *,
    hidden: bool = False,
    sheet: Sheet | None = None,
) -> list[Person]:
    """Each has the creature's own figures, or else those of `sheet`."""
    campaign, sheet = scene.campaign, sheet or sheet_of(creature)
    if count > (room := MOST_PEOPLE - len(campaign.people)):
        raise NotUnderstood(
            f"A campaign holds at most {MOST_PEOPLE} people, so there is room for {room}, not {count:,}."
        )
    if aboard and aboard.offstage and not (aboard.enemy or hidden):
        raise NotUnderstood(f"{aboard.name} is off stage, so nobody can board her.")
    if aboard:
        scene.object_if_lost(aboard)
    stem, names = _names(campaign, creature, count, name)
    members = [new_person(scene, evolve(sheet, name=each), None, enemy=True) for each in names]
    campaign.groups[members[0].id] = Group(stem, creature, ship=aboard.id if aboard and aboard.enemy else "")
    for member in members:
        member.group, member.aboard = members[0].id, aboard.id if aboard else ""
    if not hidden:
        number_first(scene, members)
    introduce(scene, members[0], hidden=hidden)
    return members


def _read_kind(word: str, _: Context) -> Plain:
    """The command keeps the figures, so that a later change to the bestiary cannot alter the past."""
    return to_plain(bestiary.creature(word))


@command(
    "foe KIND [COUNT] [name=NAME] [aboard=SHIP] [hidden]",
    "Add creatures of the bestiary, in the water unless they are `aboard` a ship. Several are numbered, as one group",
    KIND=ArgType(_read_kind, lambda _: bestiary.creature_keys(), lambda plain, _: from_plain(plain, Creature)),
    COUNT=number(1, MOST_PEOPLE, "The number of foes"),
    SHIP=ANY_SHIP,
)
def add_foes(
    scene: Scene, creature: Creature, count: int | None, name: str | None, aboard: Ship | None, hidden: bool
) -> None:
    add_group(scene, creature, count or 1, name, aboard, hidden=hidden)


@command(
    "monster NAME [hp=HP] [ac=AC] [damage=DICE] [hidden] [ROLL=MODIFIER…]",
    "Add a foe with stats of your own. With `attack=+6 damage=2d8+4` it can attack",
    **SHEET,
)
def add_monster(
    scene: Scene, name: str, hp: int | None, ac: int | None, damage: Dice | None, hidden: bool, modifiers: Modifiers
) -> None:
    sheet, creature = typed_sheet(name, False, hp, ac, modifiers), Creature()
    if damage:
        bonus = sheet.modifiers.pop("attack", 0)
        creature.abilities["strike"] = weapon_attack(bonus, str(damage))
    add_group(scene, creature, name=name, hidden=hidden, sheet=sheet)
