"""The usual wording of stat blocks, of 2014 and of 2024, and what each phrase is in the vocabulary of abilities.

A row is a pattern and its terms. A named group is a term too, unless the row spends it in `{braces}`.
"""

from engine.model.ability import CONDITIONS, DAMAGE_TYPES, SIZES
from engine.model.crew import ABILITIES

Rows = dict[str, dict[str, str]]

NAMED = r"the (?!target|creature|attacker)[\w-]+"  # the creature whose stat block it is
SELF = rf"(?:{NAMED}|it|he|she)"
ITS = rf"(?:{NAMED}'s|its|his|her|their)"
THEY = r"(?:(?:the|that|a|an|each) (?:\w+ed )?(?:target|creature)|target|it|they)"
THEIR = r"(?:its|their|the (?:target|creature)'s)"
FEET = r"[- ]{0,2}(?:foot|feet|ft\b\.?)"
SIZE = rf"(?P<size>{'|'.join(SIZES)})(?: size| creature)? or smaller"
TYPE = f"(?:{'|'.join(DAMAGE_TYPES)})"
CONDITION = f"(?:{'|'.join(CONDITIONS)})"
KINDS = "aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead"
KIND = rf"(?:an? )?(?:{KINDS})(?:,? (?:or )?(?:an? )?(?:{KINDS})){{0,4}}"
SHAPES = "cone|line|sphere|emanation|cube|cylinder"

# In Foundry's text, … stands for a figure that its fields give.
ROLL = r"\d{1,4}d\d{1,4}(?: ?(?:[+-]|plus(?= \d+d\d+\))) ?\d{1,4}(?:d\d{1,4})?){0,3}"
AMOUNT = rf"(?:\d{{1,4}} ?\(|\()?(?P<%s>{ROLL}|\d{{1,4}}|…)\)?(?: \(\d{{1,4}}\))?"
DAMAGE = (
    rf"(?=(?:\d{{1,4}} ?)?\(?\d{{1,4}}d\d|\d{{1,4}} (?:{TYPE}|(?:\w+ ){{0,3}}damage)|…){AMOUNT % 'damage'}"
    r"(?: (?:points )?of)?(?: extra| additional)?(?: (?:non)?magical)?"
    rf"(?! (?:{'|'.join(ABILITIES.values())}))"
    rf"(?: ?(?P<damage_type>{TYPE}|[a-z]{{3,20}}(?= damage)|(?<=\) )(?!damage)[a-z]{{3,20}}(?=\.?$)))?(?: damage)?"
)
TO_HIT = r"(?:attack(?: roll)?: |(?=[+-] ?\d{1,3} to hit))(?P<attack>[+-] ?\d{1,3})\b(?! to hit with)(?: to hit)?"
ABILITY = rf"(?P<ability>{'|'.join(ABILITIES)})[a-z]{{0,9}}"
SAVES = (
    rf"(?:must )?(?:(?:make|succeed)s? (?:on )?)?(?:an? )?(?:successful )?DC ?(?P<dc>\d\d?|…) {ABILITY} "
    r"sav(?:ing throw|e)(?: against (?:disease|poison|(?P<magic>(?:this )?magic)))?(?:,? or\b)?",
    rf"\b{ABILITY} saving throw: DC (?P<dc>\d\d?|…)",
)
HALF = (
    r"(?:\b(?:takes?|taking|suffers?|or|and|but|for)|success:|save:|[(,;]) ?(?:only |just )?half"
    r"(?:(?: as much| (?:of )?th(?:e|at|is))?(?: \w+)? damage| as much| th(?:at|is)(?: amount| much)?(?= on| if|\.)"
    r"|(?= (?:on|if|with) [\w ]{0,20}(?:succe|sav|pass)| ?[.)]|$))(?: only)?(?: on a success(?:ful \w+)?)?"
    r"|half as much damage|\b(?:save|success|throw) halves|damage is halved (?:on|if|with) [\w ]{0,20}(?:succe|sav)\w+"
    r"|(?:success|successful save)[:,] (?:the|this) damage is halved"
)
SAVED = r"(?:(?:on|with) a success(?:ful (?:one|save|saving throw))?|if it succeeds)"
REPEATS = r"(?:can |may )?repeats? (?:the|this) sav(?:ing throw|e)"
ENDING = rf"ending the (?:\w+ )?(?:effect|condition|poison)s?(?: on itself)?(?: early)? {SAVED}"
CHARGE = (
    rf"(?i)if [\w' -]{{2,40}} moves at least \d+{FEET} straight towards? an? (?:target|creature) "
    r"and (?:then? )?hits it with (?:an?|its) ([\w' -]{1,30}?)(?: attack)? on the same turn, "
)

# When a trait or a reaction comes into play.
TRIGGERS: Rows = {
    rf"(?:when|if) {SELF} (?:dies|is killed|is destroyed)": {"when": "death"},
    rf"(?:any|an?|each) (?:creature|enemy)(?: other than [\w ]{{1,25}}?)? that starts its turn (?:within|in an?) "
    rf"(?P<range>\d{{1,3}}){FEET}(?: of| emanation originating from) {SELF}": {"when": "near"},
    rf"at the (?P<edge>start|end) of (?:each of )?{ITS} turns?": {"when": "turn-{edge}"},
    rf"(?:a|any) creature that (?:touches {SELF} or )?hits {SELF} with a melee attack"
    rf"(?: while)? within (?P<range>\d\d?){FEET}(?: of {SELF})?": {"when": "hit"},
    rf"(?:trigger:|when(?:ever)?) {SELF} is hit by an? (?:melee )?attack(?: roll)?(?: while holding a weapon)?": {
        "when": "hit"
    },
    rf"(?:trigger:|when(?:ever)?) {SELF} takes damage": {"when": "damage"},
}

# Whom it reaches. These are sought anywhere before the outcomes, and a later row overrules an earlier one.
REACHES: Rows = {
    r"melee \w+ attack:[^.]{0,20} range (?P<reach>\d\d?) f": {},
    r"reach:? (?P<reach>\d{1,4})": {},
    r"ranged?:? (?P<range>\d{1,4})(?:(?: ?ft\.?)? ?/ ?(?P<long_range>\d,?\d{0,4}))?": {},
    r"(?<=to hit, )(?P<reach>\d\d?) ft": {},
    rf"(?P<range>\d{{1,4}}){FEET}(?:[- ](?:long|radius))?(?:,? \d+{FEET}[- ]\w+)?,? (?P<shape>{SHAPES})": {
        "area": "{range}-ft {shape}"
    },
    rf"line(?: of \w+)?(?: that is)? (?P<range>\d{{1,4}}){FEET} long": {"area": "{range}-ft line"},
    rf"(?:that is|and) \d\d?{FEET} wide": {},
    rf"(?P<range>\d{{1,4}}){FEET} radius": {"area": "{range}-ft sphere"},
    rf"within (?P<feet>\d{{1,4}}){FEET} of (?:that|the) point": {"area": "{feet}-ft sphere"},
    rf"(?:each|all|every) (?:other |hostile )?(?:creature|enem)\w*(?: of {ITS} choice)?(?: that (?:is|are))? "
    rf"within (?P<range>\d{{1,4}}){FEET}(?: of {SELF})?": {"area": "{range}-ft emanation"},
    rf"within (?P<range>\d{{1,4}}){FEET}(?: of {SELF}(?:self)?)?": {},
}
HALVED: Rows = {rf"takes? {DAMAGE}, or half(?: as much)? damage with(?= a successful DC)": {"half": "yes"}}
TARGETS: Rows = {
    SIZE: {},
    rf"(?:that is )?grappled by {SELF}|(?:that )?{SELF} is grappling": {"held": "yes"},
    rf"(?<=one )(?P<has>{CONDITION})(?= creature| target)": {},
    rf"that has the (?P<has>{CONDITION}) condition": {},
    rf"(?<=one )(?P<type>{KIND})": {},
}

# What an outcome needs. It goes for the outcome just before it, or after a comma, for the rest of the sentence.
IF = rf"if {THEY}(?: is|'s| are)"
NEEDS: Rows = {
    rf"{IF} (?:an? )?(?:{SIZE}|creature)(?: creature)? and {SELF} moved (?:at least )?\d+\+?{FEET} straight "
    r"toward it immediately before the hit": {"given": "charge"},
    rf"{IF} (?:an? )?{SIZE}(?: creature)?": {},
    rf"(?:{IF} a creature (?:other than|that isn't)|if {THEY} (?:isn't|is not)) (?P<not_type>{KIND})": {},
    rf"{IF} a non-(?P<not_type>{KINDS}) creature": {},
    rf"{IF} a creature": {},
    rf"{IF} (?P<type>{KIND})": {},
    rf"{IF} grappled by {SELF}": {"held": "yes"},
    rf"(?:{IF}|if {THEY} has the) (?P<has>{CONDITION})(?: condition)?": {},
    rf"if (?:the attack(?: roll)? ha[ds] advantage|{NAMED} had advantage on the attack roll)": {"advantage": "yes"},
    rf"if {NAMED} (?:is bloodied|has half (?:of )?its hit points or fewer)": {"bloodied": "yes"},
    r"(?:if|when) (?:used|wielded) (?:with|in) (?:two|both) hands(?: to make a melee attack)?": {"given": "two hands"},
    r"(?:if the sav(?:ing throw|e) fails|failure) by (?P<fails_by>\d\d?) or more:?": {},
}

BECOMES = r"(?:(?:be|is|are|being|becomes?|becoming|falls?|has|have) )?(?:also )?(?:the |knocked |magically )?"
HURT = rf"(?:(?:takes?|taking|suffers?) )?(?:an (?:extra|additional) |another )?{DAMAGE}"
OUTCOMES: Rows = {
    **{save: {} for save in SAVES},
    rf"{HURT} at the (?P<edge>start|end) of each of {THEIR} turns": {"each_turn": "target-{edge}"},
    rf"{HURT} at the (?P<edge>start|end) of each of {NAMED}'s turns": {"each_turn": "source-{edge}"},
    HURT: {},
    rf"or {DAMAGE}": {"instead": "yes"},
    r"drops? to 0 hit points": {"drop": "yes"},
    rf"{BECOMES}(?P<conditions>{CONDITION}(?:,? (?:and )?{CONDITION}){{0,4}})"
    r"(?! target| creature)(?: conditions?)?": {},
    rf"{BECOMES}pushed (?:up to |back )?(?P<push>\d+){FEET}(?: straight)?(?: away| back)?(?: from {SELF})?": {},
    rf"{BECOMES}pulled (?:up to )?(?P<feet>\d+){FEET}(?: straight)? (?:towards?|closer to) {SELF}": {"push": "-{feet}"},
    rf"{NAMED} pushes {THEY} (?:up to )?(?P<push>\d+){FEET}(?: straight)? away(?: from itself)?": {},
    rf"{NAMED} pulls {THEY} (?:up to )?(?P<feet>\d+){FEET}(?: straight)? toward itself": {"push": "-{feet}"},
    r"can't (?:take|use) reactions": {"modifier": "forbid reaction"},
    r"can't regain hit points": {"modifier": "forbid heal"},
    rf"{THEIR} speed is halved": {"modifier": "halve speed"},
    rf"{THEIR} speed (?:is reduced|decreases) by (?P<feet>\d+){FEET}": {"modifier": "add speed", "amount": "-{feet}"},
    rf"{THEIR} speed (?:is|becomes)(?: reduced to)? 0(?:{FEET})?": {"modifier": "forbid move"},
    r"(?:has|have) disadvantage on (?:all )?attack rolls and ability checks": {
        "modifier": "disadvantage attack check initiative"
    },
    r"(?:has|have) disadvantage on (?:all )?attack rolls": {"modifier": "disadvantage attack"},
    r"(?:has|have) disadvantage on (?:its|the) next (?:weapon )?attack(?: roll)?(?: it makes)?": {
        "modifier": "disadvantage attack",
        "once": "yes",
    },
    # How it ends
    rf"(?:until|before) the (?P<edge>start|end) of {THEIR} next turn": {"until": "target-{edge}"},
    rf"(?:until|before) the (?P<edge>start|end) of {NAMED}'s next turn": {"until": "source-{edge}"},
    r"for (?P<count>\d{1,3}) (?P<unit>minute|hour|day)s?": {"time": "{count} {unit}s"},
    r"for (?:one|an?) (?P<unit>minute|hour|day)": {"time": "1 {unit}s"},
    r"after (?P<count>\d+) (?P<unit>minute)s?, it succeeds automatically": {"time": "{count} {unit}s"},
    r"\(escape DC:? ?(?P<escape>\d\d?)\)": {},
    r"until (?:the|this) grapple ends": {"during": "grappled"},
    r"until (?:the|this) poison ends": {"during": "poisoned"},
    rf"(?:while|as long as) (?:it is )?(?P<during>{CONDITION})(?: (?:in )?this way)?": {},
    rf"{REPEATS} at the end of (?:(?:each of )?{THEIR} turns?|its next turn if it is still {CONDITION}),? {ENDING}": {
        "repeat": "yes"
    },
    rf"at the end of each of {THEIR} turns, {THEY} {REPEATS}, {ENDING}": {"repeat": "yes"},
    rf"second failure: {THEY} has the (?P<worsens>{CONDITION}) condition instead of the \w+ condition": {},
    r"(?:or )?until it takes(?: any)? damage": {"wakes": "yes"},
    r"(?:success:|if (?:a|the) \w+'s saving throw is successful(?: or the effect ends for it)?,"
    rf"|{SAVED},) {THEY} is immune to (?:the|this) [\w' -]{{1,60}} for (?:the next )?24 hours": {"immunity": "yes"},
    rf"(?:\(|or |{SAVED}, |success: )?(?:{THEY} |those who save )?(?:takes? |taking )?(?:only )?half"
    rf"(?: as much| the)?(?: damage)?(?: only)?(?: {SAVED})?\)?": {"half": "yes"},
    r"(?:isn't|is not) (?:knocked prone|pushed|\w+(?:ned|ded|zed))(?= on a success|\.?$)": {"spared": "yes"},
    # Holding and swallowing
    rf"{SELF} (?:can't|cannot) (?:\w+|use (?:its|this|the same) [\w ]{{1,20}}? (?:on|against)) "
    r"another (?:target|creature)": {"holds": "1"},
    r"from one of (?P<holds>\w+) \w+": {},
    r"from (?:both|all \w+) \w+": {"holds": "1"},
    rf"if {NAMED} isn't already (?:grappling|constricting) a creature": {"holds": "1"},
    rf"{SELF} has (?P<holds>\w+) \w+, each of which can grapple (?:only )?one (?:target|creature)": {},
    # Words that add nothing
    r"(?:first )?failure:|on (?:a )?fail(?:ed (?:save|saving throw|one)|ure)|if it fails|hit:": {},
    rf"is subjected to the following effect|must make the following saving throw|{SAVED}(?=\.?$)": {},
}

ALLY = rf"at least one of {ITS} allies is within 5{FEET} of the (?:creature|target) and the ally"
ABLE = r"(?:isn't incapacitated|is not incapacitated|doesn't have the incapacitated condition)"
# What has no roll. Each begins with the creature itself, which is left out here.
DEEDS: Rows = {
    rf"has advantage on (?:an )?attack rolls? against a (?:creature|target) if {ALLY} {ABLE}": {
        "modifier": "advantage attack",
        "ally": "yes",
    },
    r"has advantage on (?P<roll>melee|attack)(?: attack)? rolls against any creature that doesn't have all"
    r"(?: of)? its hit points": {"modifier": "advantage {roll}", "hurt": "yes"},
    r"has advantage on saving throws against spells and (?:other )?magic(?:al)? effects": {
        "modifier": "advantage magic"
    },
    r"has advantage on initiative(?: rolls)?": {"modifier": "advantage initiative"},
    r"deals double damage to objects and structures": {"modifier": "double siege"},
    rf"while in sunlight, {SELF} has disadvantage on ability checks and attack rolls": {
        "modifier": "disadvantage attack check initiative",
        "given": "sunlight",
    },
    rf"while in sunlight, {SELF} has disadvantage on attack rolls,? (?:as well as|and) on wisdom \(perception\) "
    r"checks that rely on sight": {"modifier": "disadvantage attack perception", "given": "sunlight"},
    rf"if {SELF} is subjected to an effect that allows \w+ to make a dexterity saving throw to take only half "
    rf"damage, {SELF} instead takes no damage if \w+ succeeds on the sav\w+(?: throw)?,? and only half damage if "
    r"\w+ fails(?:, provided it doesn't have the incapacitated condition)?": {"modifier": "switch evasion"},
    rf"(?:response: {SELF} )?adds \+?(?P<amount>\d\d?) to {ITS} AC against (?:one melee attack that would hit \w+"
    r"|that attack, possibly causing it to miss)": {"when": "hit", "on": "self", "modifier": "add ac", "once": "yes"},
    rf"to do so, {SELF} must see the attacker and be wielding a melee weapon": {},
    rf"regains {AMOUNT % 'heal'} hit points": {"on": "self"},
    rf"gains {AMOUNT % 'temp_hp'} temporary hit points": {"on": "self"},
    r"if \w+ has at least 1 hit point": {},
    rf"if {SELF} takes (?P<stopped_by>{TYPE}(?:(?: damage)?,? (?:or )?{TYPE}){{0,4}}) damage, this trait doesn't "
    rf"function (?:at the start of|on) {ITS} next turn": {},
    r"(?:makes (?:one|an?) (?:attack with (?:its|his|her) )?|uses (?:its )?)"
    r"(?P<uses>[\w' -]{1,60}?)(?: attack)?(?=\.?$)": {},
    rf"(?:can )?(?:moves?|flies|fly|swims?) up to (?:half )?{ITS} (?:\w+ )?speed(?=,? and)": {"told": "yes"},
    # Its name says as much
    r"can breathe (?:both )?air and water|can breathe only underwater": {},
    rf"if {SELF} fails a saving throw, \w+ can choose to succeed instead": {},
}
