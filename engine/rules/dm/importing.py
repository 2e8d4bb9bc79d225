"""What an import does to the campaign. The file has been read by then, and the command holds all that it gave."""

from copy import copy
from typing import Any

from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.model.creature import Creature
from engine.model.crew import ABILITIES, DEFENCES, ROLLS, Person, Sheet
from engine.model.group import Group
from engine.model.plain import Plain, from_plain, to_plain
from engine.model.ship import Ship, StatBlock
from engine.rules.core.scene import Scene
from engine.rules.crew.shifts import sign_on
from engine.rules.dm.adding_foes import add_group
from engine.rules.dm.setup import add_to_fleet, enlist
from engine.words import listed


@area("", prepares=True)(
    "imported <ships:TEXT> <people:TEXT> <aboard:SHIP> <enemy:TEXT> <notes:TEXT>", "What an import brought"
)
def imported(
    scene: Scene, ships: list[Any], people: list[Any], aboard: Ship | None, enemy: bool, notes: list[str]
) -> None:
    for name, block in ships:
        add_to_fleet(scene, name, to_plain(from_plain(block, StatBlock)), enemy=enemy)
    for each in people:
        if "updates" in each:
            _update(scene, each["updates"], each["figures"])
        elif "sheet" in each:
            _recruit(scene, each, aboard, enemy=enemy)
        else:
            add_group(scene, from_plain(each["creature"], Creature), aboard=aboard)
    for note in notes:
        scene.tell_dm(note, "note")


def _recruit(scene: Scene, recruit: Plain, aboard: Ship | None, *, enemy: bool) -> None:
    hostile = enemy or recruit["enemy"]
    ship = aboard if aboard and (aboard.enemy or not hostile) else None  # a foe never joins the party's crew
    person = enlist(scene, from_plain(recruit["sheet"], Sheet), ship, enemy=hostile or bool(ship and ship.enemy))
    person.posts = [(role, shift) for role, shift in recruit["posts"]]
    if person.enemy and "creature" in recruit:  # an NPC, who keeps their attacks
        person.group = person.id
        scene.campaign.groups[person.id] = Group("", from_plain(recruit["creature"], Creature))
    if ship:
        posts = ship.posts
        sign_on(scene.campaign, person, ship)
        for shift, role, _ in (post for post in posts if post not in ship.posts):
            scene.tell_dm(f"{person.name} takes over as {role} by {shift}.", "warning")


def _update(scene: Scene, id: str, figures: Plain) -> None:
    if not (person := scene.campaign.people.get(id)):
        raise NotUnderstood("Someone whom this import updated is not in the campaign.")
    scene.tell_dm(f"{person.name} is updated: {revise(person, figures) or 'nothing changes'}.")


def revise(person: Person, figures: Plain) -> str:
    """Returns what changed. They keep the damage that they have taken, though a lower maximum fells nobody."""
    old, damage = _shown(person), (person.max or 0) - (person.hp or 0)
    for field, value in figures.items():
        setattr(person, field, copy(value))
    if person.max is not None and not person.down:
        person.hp = max(1, person.max - damage)
    return listed(f"{name} {old[name]} → {new}" for name, new in _shown(person).items() if new != old[name])


def _shown(sheet: Sheet) -> dict[str, str]:
    rolls = {name: [sheet.modifier(name, sky=sky) or 0 for sky in (False, True)] for name in ROLLS}
    figures = {
        "hit point maximum": sheet.max,
        "AC": sheet.ac,
        "proficiency": f"{sheet.proficiency:+}",
        **{ability.title(): sheet.scores.get(ability) for ability in ABILITIES},
        "passive Perception": sheet.passive or 10 + rolls["perception"][0],
        "darkvision": "yes" if sheet.darkvision else "no",
        **{f"{field} to": "/".join(sorted(getattr(sheet, field))) or None for field in DEFENCES},
        **{name: f"{sea:+}" if sea == sky else f"{sea:+} ({sky:+} in the sky)" for name, (sea, sky) in rolls.items()},
        "level": sheet.level,
        "spell save DC": sheet.spell_dc,
        "spell attack": sheet.spell_attack,
        "rough attack bonus": sheet.rough_hit,
        "damage a round": sheet.rough_damage,
        "range": sheet.rough_range,
        "hit points": sheet.hp,
    }
    return {name: "none" if value is None else str(value) for name, value in figures.items()}
