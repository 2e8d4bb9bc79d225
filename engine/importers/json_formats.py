"""The fields of other programs that have no bearing on play here, and the DM's words for some that do.

Whatever is not listed as irrelevant is reported, unless a reader uses it.
"""

from engine.importers.unread import JsonFormat
from engine.model.crew import ABILITIES

_FIVETOOLS_BOOKKEEPING = (
    r"source|page|(other|additional|reference)Sources|reprintedAs|seeAlso\w+|srd\d*|basicRules\d*|legacy|edition"
    r"|alias|uniqueId|_copy|(has)?fluff\w*|hasToken|token\w*|altArt|foundry(Img|Token\w*)"
)

FIVETOOLS = JsonFormat(
    irrelevant=[
        _FIVETOOLS_BOOKKEEPING,
        r"(\w+\.)?(costs?|size)|value|(shipping|travel)Cost|weight|rarity|hull\.acFrom",
        r"int|wis|cha|(str|con)=0|conditionImmune|speed\.canHover=false|movement\.(speed|locomotion)\.mode",
    ],
    labels={
        r"pace(?:\.(?:walk|fly|swim|climb|burrow))?": "a travel pace of {} mph",
        r"speed\.\w+\.condition=.hover.|speed\.canHover": "hovering",
        r"capCrewNote": "her crew {}",
        r"speed\.(\w+)(?:\.number)?": "{1} speed {0}",
        r"(str|con)": "{1} {0}",
        r"terrain": "travel by {}",
        r"initiative(?:\.initiative)?": "her own initiative bonus of {}",
        r"resist(?:\.resist)*": "resistance to {}",
        r"vulnerable(?:\.vulnerable)*": "vulnerability to {}",
        r"immune(?:\.immune)*": "immunity to {}",
        r"(?:weapon|station)\.crew": "its own crew of {}",
        r"movement\.isControl": "steering her",
    },
    words=ABILITIES | {"trait": "traits", "other": "special rules", "action": "actions", "reaction": "reactions"},
)

FIVETOOLS_CREATURE = JsonFormat(
    irrelevant=[
        _FIVETOOLS_BOOKKEEPING,
        r"\w+Tags\w*|conditionInflict\w*|savingThrowForced\w*|soundClip|is[A-Z]\w+|shortName|group|familiar|level",
        r"alignment\w*|languages|environment|treasure|gear|attachedItems|dragon\w+|summoned\w+|sizeNote|pbNote",
        r"type\.(tags|swarmSize|sidekick\w+|type\.choose)|ac\.(from|braces)|cr\.xp\w*|skill\.perception|\w+Header",
        r"speed\.canHover=false",
    ],
    labels={
        r"speed\.\w+\.condition=.hover.|speed\.canHover": "hovering",
        r"skill\.([\w ]+)": "{1} {0}",
        r"senses": "{}",
        r"ac(?:\.ac)?": "another AC, {}",
        r"(?:ac|speed\.\w+)\.condition": "“{}”",
        r"cr\.(lair|coven)": "challenge {0} ({1})",
        r"initiative\.advantageMode=adv": "advantage on initiative",
        r"legendaryActionsLair": "{} legendary actions in its lair",
    },
    words={"variant": "variants", "legendaryGroup": "lair actions and regional effects", "_versions": "other versions"},
    headings={r"skill\..*": "Skills", "senses": "Senses"},
)

BEYOND = JsonFormat(
    irrelevant=[
        r".*=(0|false)",
        r"id|user\w+|isAssignedToPlayer|\w*Url|\w*Avatar\w*|avatarId|decorations|\w*Backdrop|themeColor\w*|status\w*",
        r"socialName|gender|faith|age|hair|eyes|skin|height|weight|alignmentId|lifestyle\w*|notes|traits|campaign\w*",
        r"(current|adjustment)Xp|currencies|preferences|configuration|dateModified|providedFrom|canEdit|activeSource\w+",
        # The make-up of a race, a background or a class, whose outcome is among the modifiers.
        r"race\w*|background|options|choices|actions|features|optional\w+|spellSlots|pactMagic|(bonus|override)?stats\.name",
        # What is typed over gear, attacks, spells, speeds, companions, and training in arms and languages.
        r"characterValues=([89]|1\d|2[0-289]|3[0-357]|4[2-9]|50)",
        r"customItems|customSpeeds|characterValues\.(\w+TypeId|contextId|valueId)|deathSaves\.isStabilized",
        r"customDefenseAdjustments\.type",
    ],
    labels={
        r"inspiration": "inspiration",
        r"deathSaves\.failCount": "failed death saves: {}",
        r"deathSaves\.successCount": "passed death saves: {}",
        r"conditions\.id": "the condition numbered {}",
        r"characterValues\.typeId=6": "passive Investigation",
        r"characterValues\.typeId=7": "passive Insight",
        r"characterValues\.typeId=2[3-7]": "a skill",
        r"characterValues\.typeId=34": "a tool proficiency",
        r"characterValues\.typeId=36": "a sense",
        r"characterValues\.typeId": "a value of kind {}",
        r"customDefenseAdjustments\.adjustmentId": "the defence numbered {}",
        r"customDefenseAdjustments\.source": "“{}”",
        r"characterValues\.(?:value|notes)": "“{}”",
    },
    words={
        "customProficiencies": "custom proficiencies",
        "customActions": "custom actions",
        "definition": "companions",
    },
    headings={r"(characterValues|customDefenseAdjustments)\..*": "Typed over the sheet"},
)

SIMPLE_CALENDAR = JsonFormat(
    irrelevant=[
        r".*=(0|false)|(.*\.)?(id|abbreviation|description|numericRepresentation|showAdvanced)",
        r"name|general\w*|noteCategories|notes|currentDate|year\w*\.(showWeekdayHeadings|yearNamingRule|yearNamesStart)",
        r"time\w*\.(hoursInDay=24|minutesInHour=60|secondsIn\w+|gameTimeRatio|unify\w+|updateFrequency)",
    ],
    labels={
        r"\w+\.startingWeekday": "always beginning on day {} of the week",
        r"\w+\.numericRepresentationOffset": "adding {} to the numbers of its days",
        r"\w+\.restday": "being a day of rest",
        r"\w+\.hoursInDay": "a day of {} hours",
        r"\w+\.minutesInHour": "an hour of {} minutes",
        r"\w+\.yearNames": "{}",
    },
    words={"moonSettings": "moons", "seasonSettings": "seasons"},
    headings={r"\w+\.yearNames": "Names of years"},
)

_FOUNDRY_ANYWHERE = [
    r".*=(0|false)",  # Foundry writes out every field, set or not
    r"(.*\.)?(_id|_key|_stats|_deprecated|img|sort|folder|ownership|permission|source|price|weight|units)",
    r"(prototypeToken|token|currency|favorites|details\.(xp|source)|traits\.size|attributes\.encumbrance)",
    r"(.*\.)?flags\.(core|exportSource|dae|ddbimporter|plutonium|srd5e)",
    r"(.*\.)?flags\.dnd5e\.(sourceId|advancement\w+|last|riders|dependent\w+|migrated\w+|persist\w+|showToken\w+)",
    r"abilities\.\w{3}\.(mod|prof|dc|min|max|save=.+|(save|check)Bonus)",  # totals that older versions stored
    r"attributes\.(ac\.(calc=default|base)|hp\.formula)|(attributes\.speed|traits\.senses)\.(type|label)",
    r"(items\.)?effects\.(icon|tint|origin|description|transfer|type|duration|start|showIcon)",
    r"items\.(identifie[dr]|unidentified|rarity|container|description\.(chat|unidentified)|(type\.)?baseItem|uses\.prompt)",
]
_FOUNDRY_LABELS = {
    r"attributes\.init\.roll\.mode=1|flags\.dnd5e\.initiativeAdv": "advantage on initiative",
    r"attributes\.init\.roll\.mode=-1": "disadvantage on initiative",
    r"abilities\.(\w+)\.save\.roll\.mode=1": "advantage on {1} saves",
    r"abilities\.(\w+)\.save\.roll\.mode=-1": "disadvantage on {1} saves",
    r"(?:abilities|skills|tools)\.(\w+)(?:\.check)?\.roll\.mode=1": "advantage on {1} checks",
    r"(?:abilities|skills|tools)\.(\w+)(?:\.check)?\.roll\.mode=-1": "disadvantage on {1} checks",
    r"abilities\.(\w+)\.proficient": "{1} saves",
    r"abilities\.(\w+)\.value": "{1} {0}",
    r"skills\.(\w+)\.value": "{1}",
    r"tools\.(\w+)\.value": "{1}",
    r"traits\.toolProf\.value": "{}",
    r"attributes\.inspiration": "inspiration",
    r"flags\.dnd5e\.(\w+)=true": "{1}",
    r"traits\.dr\.(?:value|custom)": "resistance to {}",
    r"traits\.dv\.(?:value|custom)": "vulnerability to {}",
    r"traits\.[cd]i\.(?:value|custom)": "immunity to {}",
    r"attributes\.movement\.(walk|fly|swim|climb|burrow)": "{1} speed {0}",
    r"attributes\.senses\.(?:ranges\.)?(\w+sight|tremorsense)": "{1} {0}",
    r"attributes\.hp\.temp": "{} temporary hit points",
    r"attributes\.hp\.tempmax": "a temporary change of {} to the hit point maximum",
    r"attributes\.hp\.mt": "a mishap threshold of {}",
    r"attributes\.quality\.value": "crew quality {}",
    r"(?:cargo\.)?(crew|passengers)\.(?:value|quantity)": "who is aboard as {1}",
}
_FOUNDRY_WORDS = ABILITIES | {
    "acr": "Acrobatics",
    "ani": "Animal Handling",
    "arc": "Arcana",
    "ath": "Athletics",
    "dec": "Deception",
    "his": "History",
    "ins": "Insight",
    "inv": "Investigation",
    "itm": "Intimidation",
    "med": "Medicine",
    "nat": "Nature",
    "per": "Persuasion",
    "prc": "Perception",
    "prf": "Performance",
    "rel": "Religion",
    "slt": "Sleight of Hand",
    "ste": "Stealth",
    "sur": "Survival",
    "navg": "navigator's tools",
    "feat": "features",
    "effects": "effects that are off, or do nothing that is counted here",
    "spell": "spells",
    "weapon": "weapons",
    **dict.fromkeys(["equipment", "consumable", "tool", "loot", "container", "backpack"], "gear"),
    **dict.fromkeys(["race", "background", "subclass"], "origin and subclass"),
}

FOUNDRY_VEHICLE = JsonFormat(
    irrelevant=[
        *_FOUNDRY_ANYWHERE,
        r"abilities\.((int|wis|cha)\.value|\w+\.value=10)|traits\.ci",
        r"attributes\.(quality\.value=4|travel\.time=24|actions\.stations|ac\.motionless=.*-.*)",
        r"items\.(equipped|proficient|attunement|actionType|activation\.(type=(action|crew)|cost=1)|target\.value=1)",
        r"items\.activities\.\w+\.(activation\.(type=(action|crew)|value=1)|attack\.type|damage\.includeBase)",
        r"items\.activities\.\w+\.(range\.(value|long)|consumption\.spellSlot|target\.prompt|damage\.parts\.scaling)",
        r"items\.(damage\.\w+\.scaling|target\.prompt|save\.scaling)",
    ],
    labels=_FOUNDRY_LABELS,
    words=_FOUNDRY_WORDS,
)

FOUNDRY_CHARACTER = JsonFormat(
    irrelevant=[
        *_FOUNDRY_ANYWHERE,
        # Who they are, and what only their own player keeps track of.
        r"details\.(biography|appearance|trait|ideal|bond|flaw|alignment|gender|eyes|hair|skin|height|age|faith)",
        r"details\.(race|background|originalClass|type|level|cr|environment|habitat|treasure|spellLevel)|bastion",
        r"spells|resources\.(primary|secondary|tertiary)|traits\.(languages|weaponProf|armorProf)",
        r"attributes\.(attunement|concentration|spellcasting|spelldc|hd|prof|movement\.walk)",
        r"bonuses\.([mr][sw]ak|spell)|(skills|tools)\.\w+\.(ability|mod|prof|total|passive)",
        # The make-up of a class, a race, a tool or armour, whose outcome is on the actor.
        r"items\.(description|advancement|startingEquipment|wealth|primaryAbility|spellcasting|saves|skills)",
        r"items\.(name|hd|hitDice\w*|subclass|type|movement\.walk|quantity|proficient|ability|strength|properties|stealth)",
        r"items\.(equipped|attuned|attunement|activation|target|range|duration|save\.scaling|chatFlavor)",
        r"items=(loot|container|backpack)",
    ],
    labels=_FOUNDRY_LABELS,
    words=_FOUNDRY_WORDS | {"feat": "features, beyond their effects on the figures"},
    headings={r"(skills|tools)\.\w+\.value|abilities\.\w+\.proficient|traits\.toolProf\.value": "Other proficiencies"},
)
