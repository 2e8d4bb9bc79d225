"""The headings that people put over the columns of a roster, and what each one means."""

import re

from engine.importers.proficiencies import proficiency_named
from engine.model.crew import ABILITIES, ROLLS

DEEPEST_HEADINGS = 30
# Best first, for a sheet that has several.
NAMES = (
    "character name|char name|pc name|name|names|full name|character|characters|"
    "crew member|crew name|party member|party member name|crew member name|npc name|"
    "member|sailor|officer|person|who|creature|combatant|player name|player|pc"
)
FIELDS = {
    "role": "role|roles|ship role|crew role|job|post|position|station|duty|rank|title",
    "day role": "day role|day|day shift|day watch",
    "night role": "night role|night|night shift|night watch",
    "shift": "shift|shifts|watch",
    "max": "max hp|hp max|maximum hp|max|max hit points|hit point maximum|hit points max|max health|total hp",
    "hp": "hp|hit points|health|current hp|hp current|cur hp|current hit points",
    "temp_hp": "temp hp|hp temp|temporary hp|temp hit points|temporary hit points|thp",
    "ac": "ac|armor class|armour class|armor|armour",
    "level": "level|lvl|lv|character level",
    "proficiency": "proficiency|proficiency bonus|prof|prof bonus|pb",
    "passive": "passive|passive perception|passive wisdom|passive wisdom perception|pp",
    "darkvision": "darkvision",
    "exhaustion": "exhaustion|exhaustion level",
    "pc": "pc|is pc|is player|player|player name|player character|played by",
    "enemy": "enemy|is enemy|hostile|foe",
    "side": "side|type|team|pc npc",
    "proficient": "proficiencies|skills|skill proficiencies|proficient|proficient in",
    "tools": "tools|tool proficiencies",
    "expertise": "expertise",
    "initiative?": "initiative|init",
}
ROLL_NAMES = {name.replace("-", " "): name for name in ROLLS if name != "attack"} | {
    "init": "initiative",
    "vehicles": "piloting",
}
MEANINGS = {each.replace(" ", ""): field for field, spellings in FIELDS.items() for each in spellings.split("|")}


def columns_of(cells: list[str]) -> dict[str, int]:
    """The column of each meaning; none unless there is one for names."""
    words = [" ".join(re.findall(r"[^\W_]+", re.sub("['’]", "", cell[:80].casefold()))) for cell in cells]
    squashed = [each.replace(" ", "") for each in words]
    name = next((each for spelt in NAMES.split("|") if (each := spelt.replace(" ", "")) in squashed), None)
    if name is None:
        return {}
    columns = {"name": squashed.index(name)}
    for place, heading in enumerate(words):
        if heading and place != columns["name"] and (meaning := _meaning(heading)):
            columns.setdefault(meaning, place)
    return columns


def _meaning(heading: str) -> str:
    """A field, `dex score`, `dex mod`, `roll NAME` or `skill NAME`. One that ends in ? depends on its figures."""
    if field := MEANINGS.get(heading.replace(" ", "")):
        return field
    bare = re.sub(r" ?(mod|modifier|bonus|check|score)$", "", heading)
    for ability, full in ABILITIES.items():
        if bare in (ability, full.lower()):
            return f"{ability}?" if bare == heading else f"{ability} {'score' if heading.endswith('score') else 'mod'}"
    if skill := proficiency_named(bare):
        return f"skill {skill}"
    return f"roll {ROLL_NAMES[bare]}" if bare in ROLL_NAMES else ""
