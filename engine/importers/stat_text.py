"""Figures that stat blocks give only in sentences: attacks, speeds, and crew per action."""

import html
import re
from collections.abc import Iterator, Sequence

from engine.importers.json_values import JsonObject, amount, tidy
from engine.model.crew import ABILITIES
from engine.model.ship import DAMAGE_TYPES

LONGEST_TEXT = 5000
USED = "\0"
TAG = re.compile(r"\{@(\w+) ?([^{}|]*)[^{}]*\}")
TAG_WORDS = {
    "h": "Hit: ",
    "hom": "Hit or Miss: ",
    "atk": "",
    "atkr": "",
    "dc": "DC {}",
    "recharge": "(Recharge {})",
    "actsave": "{} Saving Throw:",
    "actsavefail": "Failure:",
    "actsavefailby": "Failure by {} or more:",
    "actsavesuccess": "Success:",
    "actsavesuccessorfail": "Failure or Success:",
    "acttrigger": "Trigger:",
    "actresponse": "Response:",
}
FEET = r"(?<![\d,])(\d[\d,]{0,6}) ?(?:ft|feet|foot|')"
DICE = r"(\b\d{1,4}d\d{1,4}(?: ?[+-] ?\d{1,4}(?![\dd]))?)"
DAMAGE = rf"(?:\b\d{{1,4}} ?\()?{DICE}\)? ?(?:(?:magical )?({'|'.join(DAMAGE_TYPES)})|damage)(?: damage)?"
ONES = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = {word: number for number, word in enumerate(f"{ONES} eighteen nineteen".split(), 1)}
NUMBERS |= {word: 10 * number for number, word in enumerate(TENS.split(), 2)}
COUNT = rf"\b(\d{{1,5}}|(?:{'|'.join(NUMBERS)})(?:-(?:{'|'.join(NUMBERS)}))?)\b"

# What stat blocks say of every ship, and our rules do anyway.
SHIP = r"(?:the|this) [\w'-]+(?: [\w'-]+){0,2}?"
STOCK_PHRASES = re.compile(
    r"move up to (?:the speed of (?:one of )?(?:its|the ship's) [\w ]{1,20}|its speed), with one 90-degree turn"
    rf"|if the helm is destroyed, {SHIP} can't turn|without oars, {SHIP} speed is 0"
    rf"|{SHIP} can (?:fire its [\w-]+(?: \w+s(?=\.))?(?: \(dmg, ch\. 8\))?"
    r"|(?:use its helm to )?move (?:with|using) its \w+(?: or \w+)?)"
    rf"|on its turn,? {SHIP} can take(?: the move action below)?|choosing from the options below"
    r"|it (?:can't|cannot) take (?:this action|these actions|any actions) if it has no (?:remaining )?crew",
    re.I,
)
# The words round a figure, which say nothing once it has been read.
FILLER = [
    "a",
    "an",
    "and",
    "at",
    "attack",
    "by",
    "can",
    "creature",
    "crew",
    "damage",
    "each",
    "feet",
    "flying",
    "from",
    "ft",
    "has",
    "her",
    "hit",
    "is",
    "it",
    "its",
    "locomotion",
    "melee",
    "moving",
    "oars",
    "of",
    "on",
    "one",
    "only",
    "or",
    "per",
    "ranged",
    "roll",
    "sailing",
    "sails",
    "she",
    "speed",
    "take",
    "taken",
    "target",
    "the",
    "to",
    "weapon",
    "while",
]


class StatText:
    """Sentences from 5etools entries or from HTML. A search uses up what it finds, and the rest can be reported."""

    def __init__(self, paragraphs: list[str]) -> None:
        whole = "\n".join(paragraphs)
        text = whole[:LONGEST_TEXT] + (" (and more, too long to read)" if len(whole) > LONGEST_TEXT else "")
        for _ in range(3):  # tags nest
            text = TAG.sub(_tag_words, text)
        text = re.sub(r"<[^<>]*>", " ", re.sub(r"(?i)</(p|li|div|tr|h\d)>|<br\b[^<>]*>", "\n", text))
        text = re.sub("(?i)( to hit){2}", " to hit", text)
        lines = html.unescape(re.sub(r"&#\d{8,}", "", text)).split("\n")
        self.written = "\n".join(tidy(line, 2 * LONGEST_TEXT) for line in lines)
        self.left = re.sub("[−–]", "-", self.written).replace("’", "'")

    def take(self, pattern: str, start: int | None = None) -> re.Match[str] | None:
        """The first match, or the one at `start`."""
        compiled = re.compile(pattern, re.I)
        if found := compiled.search(self.left) if start is None else compiled.match(self.left, start):
            self.left = self.left[: found.start()] + USED * len(found[0]) + self.left[found.end() :]
        return found

    def take_all(self, pattern: str) -> Iterator[re.Match[str]]:
        return iter(lambda: self.take(pattern), None)

    def drop(self, pattern: str) -> None:
        """Uses up words that say nothing."""
        self.left = re.sub(pattern, lambda found: USED * len(found[0]), self.left, flags=re.I)

    def number(self, pattern: str) -> int | None:
        """The number in the pattern's first group to match."""
        found = self.take(pattern)
        return number_in(next(filter(None, found.groups()))) if found else None

    def unused(self) -> list[str]:
        """Each sentence that says more than has been read from it."""
        left = STOCK_PHRASES.sub(lambda found: USED * len(found[0]), self.left)
        sentences = []
        for sentence in re.finditer(r"\S.*?(?:[.!?](?= [A-Z])|$)", self.written, re.M):
            rest = left[sentence.start() : sentence.end()]
            words = [word for word in re.finditer(r"[\w']+", rest) if USED not in rest or word[0].lower() not in FILLER]
            if words:
                read = re.match(rf".*{USED}.*[,;] ", rest[: words[0].start()])  # whole clauses that have been read
                sentences.append(f"…{sentence[0][read.end() :]}" if read else sentence[0])
        return sentences


def _tag_words(tag: re.Match[str]) -> str:
    name, said = tag[1].lower(), tag[2]
    if name == "hit":
        return f"{int(amount(said) or 0):+} to hit"
    spelt_out = {"recharge": said or "6", "actsave": ABILITIES.get(said.lower(), said)}
    return TAG_WORDS.get(name, "{}").format(spelt_out.get(name, said))


def number_in(written: str) -> int:
    return sum(NUMBERS.get(word, 0) for word in written.casefold().split("-")) or int(amount(written) or 0)


def deals_damage(text: StatText) -> bool:
    return bool(re.search(DAMAGE, text.left, re.I))


def attack(text: StatText) -> JsonObject:
    """Those of a weapon's fields that the text gives."""
    least = text.number(rf"(?:can't|cannot) hit (?:[a-z]+ ){{0,2}}within {FEET}")
    reach = text.take(r"(?:range|reach):? (\d[\d,]{0,6})(?:(?: ?ft\.?)? ?/ ?(\d[\d,]{0,6}))?")
    near = number_in(reach[1]) if reach else text.number(rf"within {FEET}")
    figures: JsonObject = {
        "attack": text.number(r"([+-] ?\d{1,3}) to hit|attack(?: roll)?: ([+-]\d{1,3})"),
        "range": near,
        "long_range": number_in(reach[2]) if reach and reach[2] else None,
        "min_range": least,
    }
    blows = []
    found = text.take(DAMAGE)
    while found:
        blows.append((found[1].lower(), (found[2] or "").lower()))
        found = text.take(rf",? (?:and|plus|\+) \(?{DAMAGE}", found.end())
    return given(figures) | damage(blows)


def damage(blows: Sequence[tuple[str, ...]]) -> JsonObject:
    """Several (dice, type) as one roll."""
    kinds = dict.fromkeys(kind for _, kind in blows if kind)
    return given({"damage": "+".join(dice for dice, _ in blows) or None, "damage_type": " and ".join(kinds) or None})


def speeds(text: StatText) -> JsonObject:
    """Those of a drive's fields that the text gives."""
    loss = text.take(rf"{FEET}[a-z. ]{{0,20}}(?:per|every|each) (\d{{1,5}})")
    wind = rf"{FEET}[.( ]{{1,3}}(?:(?:while|when) )?(?:[a-z]+ing )?"
    figures = {
        "loss": number_in(loss[1]) if loss else None,
        "loss_per": number_in(loss[2]) if loss else None,
        "with_wind": text.number(rf"{wind}with the wind"),
        "into_wind": text.number(rf"{wind}(?:into|against) the wind"),
        "speed": text.number(rf"(?:fly|swim)(?: speed)?(?: of)? {FEET}") or text.number(FEET),
        "crew": text.number(
            rf"\b(?:requires?|requiring|needs?|with) (?:at least |a minimum of )?(?:a crew of (?:at least )?{COUNT}"
            rf"|{COUNT}(?:\+| or more)? (?:crew(?: members)?|rowers|oarsmen|hands|sailors))"
        ),
    }
    return given(figures)


def actions(text: StatText) -> tuple[int | None, list[int]]:
    """A ship's actions with a full crew, and the fewest hands for one action, for two, and so on."""
    clause = rf"{COUNT} actions? if it has "
    fewer = rf"(?:fewer|less) than {COUNT}"
    fewest = {number_in(found[1]) + 1: number_in(found[2]) for found in text.take_all(clause + fewer)}
    for found in text.take_all(rf"{clause}(?:{COUNT} or more|at least {COUNT})"):
        fewest[number_in(found[1])] = number_in(found[2] or found[3])
    if least := text.number(rf"(?:can't|cannot) take [a-z ]{{1,30}} if it has {fewer}"):
        fewest[1] = least
    full = text.number(rf"{COUNT} actions?\b") or max(fewest, default=None)
    return full, [crew for _, crew in sorted(({1: 1} | fewest).items())] if fewest else []


def given(figures: JsonObject) -> JsonObject:
    return {name: value for name, value in figures.items() if value is not None}
