"""A creature's actions, from the sentences of a stat block of 2014 or of 2024. Each comes as a table of our TOML."""

import re

from engine.importers.json_values import JsonObject
from engine.importers.stat_text import COUNT, NUMBERS, StatText, given, number_in, typed
from engine.model.ability import CONDITIONS
from engine.model.creature import MOST_ATTACKS, MOVEMENTS
from engine.model.crew import ABILITIES

ABILITY = f"({'|'.join(ABILITIES.values())})"
SAVE = rf"DC (\d\d?) {ABILITY} sav(?:ing throw|e)|{ABILITY} saving throw: DC (\d\d?)"
TO_HIT = r"([+-] ?\d{1,2}) to hit|attack(?: roll)?: ([+-]\d{1,2})"
ROLL = r"\d{1,4}d\d{1,4}(?: ?(?:[+-]|plus(?= \d+d\d+\))) ?\d{1,4}(?:d\d{1,4})?){0,3}"
AMOUNT = rf"\b(?:\d{{1,4}} ?\(({ROLL})\)|({ROLL}|\d{{1,4}}(?= )))"
UNTYPED = rf"(?<=hit: )(?:\d{{1,4}} ?\(({ROLL})\)|({ROLL}))()"  # dice straight after “Hit:”, whatever follows them
LATER = r"(?: plus [^.,]{0,30})? at the (?:start|end) of"
ALWAYS = r"(?! if\b| when\b| against\b)"  # extra damage that depends on something is left to the DM
HALF = (
    r"(?:\b(?:takes?|taking|suffers?|or|and|but|for)|success:|save:|[(,;]) ?(?:only |just )?half"
    r"(?:(?: as much| (?:of )?th(?:e|at|is))?(?: \w+)? damage| as much| th(?:at|is)(?: amount| much)?(?= on| if|\.)"
    r"|(?= (?:on|if|with) [\w ]{0,20}(?:succe|sav|pass)| ?[.)]|$))(?: only)?(?: on a success(?:ful \w+)?)?"
    r"|half as much damage|\b(?:save|success|throw) halves|damage is halved (?:on|if|with) [\w ]{0,20}(?:succe|sav)\w+"
    r"|(?:success|successful save)[:,] (?:the|this) damage is halved"
)
AREA = r"(\d{1,4})[- ](?:foot|feet|ft\.?)(?:[- ](?:long|radius))?(?:, \d+-foot-\w+)?,? "
SHAPES = ("cone", "line", "sphere", "emanation", "cube", "cylinder")
CONDITION = f"(?:{'|'.join(CONDITIONS)})"
SUFFERS = (
    rf"\b(?:has the|be|is|becomes?|falls?|knocked) (?:magically )?({CONDITION}(?:,? (?:and )?{CONDITION})*)"
    r"(?: conditions?)?(?! by)"
)
# What stat blocks say round the figures of any save.
STOCK_PHRASES = (
    r"must (?:make|succeed on)|\bin(?= an? \0)|in (?:that|the) (?:area|line|cone)"
    r"|on a failed save|\btak(?:ing|es)\b|failure:"
    r"|(?:that )?(?:it|the(?: [\w'-]+){1,3}) can see|originating from the [\w-]+|that is \d+ feet wide"
    r"|the(?: [\w'-]+){1,3} exhales(?: [\w'-]+){1,5}? in\b"
)
CLAUSE = rf"(?=\b(?:\d\d?|{'|'.join(NUMBERS)}|uses?)\b)(?<!\+)"
OTHERWISE = (
    r", (?:(?:each|any|one) of which|but)\b|\breplac"
    rf"|[,—-]* ?\bor (?:(?:it|he|she|they) )?(?:(?:makes?|uses?|casts?)\b|{COUNT})"
)


def uses(name: str) -> JsonObject:
    """What the name of an action says of how often it can be taken."""
    recharge, daily = re.search(r"(?i)recharge (\d)", name), re.search(r"(?i)(\d\d?)/day", name)
    rested = 1 if re.search(r"(?i)recharges? after", name) else None
    return given({"recharge": recharge and int(recharge[1]), "per_day": int(daily[1]) if daily else rested})


def speeds(text: StatText) -> dict[str, int]:
    """From such as `30 ft., swim 40 ft.` or `40 ft. fly`. The first figure for each way of moving counts."""
    way, feet = (
        f"({'|'.join(MOVEMENTS)})(?:m?ing)?",
        r"(\d{1,5})(?!\d| ?(?:m|km)\b| ?met| ?mi| ?mph)(?: ?(?:ft\.?|feet|'))?",
    )
    found = {}
    if first := text.take(rf"^{feet}(?![\w. ]{{0,6}}{way}(?![\w: ]{{0,8}}\d))"):
        found["walk"] = int(first[1])
    for each in text.take_all(rf"\b{way}(?: speed)?:? ?{feet}|\b{feet} {way}(?![\w: ]{{0,8}}\d)"):
        found.setdefault((each[1] or each[4]).lower(), int(each[2] or each[3]))
    return found


def attack(text: StatText) -> JsonObject:
    if (bonus := text.number(TO_HIT)) is None:
        return {}
    reach, ranges = (
        text.number(r"reach:? (\d{1,4})|(?<=, )(\d{1,2}) ft\.,"),
        text.take(r"ranged?:? (\d{1,4})(?:(?: ft\.)?/ ?(\d[\d,]{0,5}))?"),
    )
    figures = {
        "attack": bonus,
        "reach": reach,
        "range": ranges and int(ranges[1]),
        "long_range": number_in(ranges[2]) if ranges and ranges[2] else None,
    }
    text.drop(r"\bspell\b(?= attack)")
    return given(figures) | _damage(text)


def save_action(text: StatText) -> JsonObject:
    if not (found := text.take(SAVE)):
        return {}
    figures = {"ability": (found[2] or found[3])[:3], "dc": int(found[1] or found[4])}
    half = text.take(HALF)
    figures |= _extent(text, _sentence_end(text, found.end())) | _damage(text, found.end())
    return figures | {"half": bool(half) and "damage" in figures} | conditions(text, found.end())


def conditions(text: StatText, start: int = 0) -> JsonObject:
    """Those that come at once of a first failure. The sentence is still reported, for how long they last."""
    start = max(start, text.left.lower().find("failure:", start))
    failure = text.left[start : _sentence_end(text, start, 2)]
    failure = re.split(r"(?i)success:|on a success|by 5 or more|repeat", failure)[0]
    suffered = " ".join(re.findall(SUFFERS, failure, re.I)).lower()
    text.drop(f"{STOCK_PHRASES}|{HALF}")
    return {"conditions": [condition for condition in CONDITIONS if condition in suffered]}


def _sentence_end(text: StatText, start: int, sentences: int = 1) -> int:
    ends = [found.end() for found in re.compile(r"\.\s+(?=[A-Z])").finditer(text.written, start)]
    return ends[sentences - 1] if len(ends) >= sentences else len(text.written)


def _extent(text: StatText, end: int) -> JsonObject:
    """Whom it reaches, which is told before `end`."""

    def take(pattern: str) -> re.Match[str] | None:
        return text.take(pattern) if re.search(pattern, text.left[:end], re.I) else None

    area = take(rf"{AREA}({'|'.join(SHAPES)})") or take(r"(line)(?: of \w+)?(?: that is)? (\d{1,4}) feet long")
    size, shape = sorted(area.groups()) if area else ("0", "")
    within = take(r"within (\d{1,4}) (?:feet|ft)(?: of it(?:self)?)?")
    return given({"area": area and f"{size}-ft {shape.lower()}", "range": int(within[1] if within else size)})


def _damage(text: StatText, start: int = 0) -> JsonObject:
    """The first damage after `start`, if it is dealt at once, and any of a second type that always comes with it."""
    blow, end = f"{AMOUNT} ?{typed(text)}", _sentence_end(text, start, 3)
    found = filter(None, (re.compile(each, re.I).search(text.left, start, end) for each in (blow, UNTYPED)))
    first = min(found, key=re.Match.start, default=None)
    if not first or re.match(LATER, text.left[first.end() :]):
        return {}
    text.take(first.re.pattern, first.start())
    figures = {"damage": first[1] or first[2], "damage_type": first[3]}
    aside = re.compile(r"—or [^—.]*—|").match(text.left, first.end())
    if extra := text.take(rf",? ?(?:plus|and|\+) {blow}{ALWAYS}", aside and aside.end()):
        figures |= {"extra_damage": extra[1] or extra[2], "extra_type": extra[3]}
    return {field: said.lower().replace("plus", "+") for field, said in figures.items() if said}


def multiattack(text: StatText, attacks: dict[str, list[str]], save_actions: list[str]) -> list[list[str]]:
    """The first routine that is described. `attacks` has the names of the `melee` and of the `ranged` ones."""
    sentence = re.search(rf"(?i)\bmakes? (?:either |up to )?{COUNT}[^.\n]*|\battacks twice[^.\n]*", text.left)
    if not sentence:
        return []
    routine, _, only_once = re.split(OTHERWISE, sentence[0], flags=re.I)[0].partition(", only one")
    # "three attacks: one with its bite and two with its claws"
    itemised = re.sub(rf"(?i)^[^:,—]*attacks(?: ?[:—-]|, (?={COUNT} with))", "", routine)
    every = list(dict.fromkeys(attacks["melee"] + attacks["ranged"]))
    blows: list[list[str]] = []
    for clause in re.split(CLAUSE, itemised.lower().replace("attacks twice", "two")):
        if count := re.match(COUNT, clause):
            kind = next((names for sort, names in attacks.items() if sort in clause), [])
            unnamed = every if re.fullmatch(r"\w+(?: weapon)?(?: attacks?)?\W*(?:and\W*)?", clause) else []
            if not (choices := _named_in(clause, every + save_actions) or kind or unnamed):
                return blows
            blows += [choices] * min(number_in(count[0]), MOST_ATTACKS + 1)
        elif clause.startswith("use") and blows:
            if not (choices := _named_in(clause, save_actions)):
                return blows
            blows += [choices] * (2 if "twice" in clause else 1)
    if blows:
        text.take(rf"[^.\n\0]{{0,80}}{re.escape(routine)}")
    once = _named_in(only_once, every)
    return [[name for name in blow if name not in once] or blow for blow in blows[:-1]] + blows[-1:]


def _named_in(clause: str, names: list[str]) -> list[str]:
    """In the order of the clause. `claws` is `claw`, and `chain` is not in `infernal-chain` if that is a name too."""
    words, places = re.sub(r"s\b", "", re.sub(r"[^a-z0-9]+", "-", clause.lower().replace("'", ""))), {}
    for name in sorted(names, key=len, reverse=True):
        if found := re.search(r"\b{}\b".format(re.sub(r"s\b", "", name)), words):
            places[name] = found.start()
            words = words.replace(found[0], "#" * len(found[0]))
    # "its trident" may be a `trident-of-fish-command`.
    partly = [name for name in names if {*re.findall(r"\b(?!attack)[a-z]{4,}", name)} & {*words.split("-")}]
    return sorted(places, key=places.__getitem__) or partly[:1]
