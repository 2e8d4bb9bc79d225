"""Figures that stat blocks give only in sentences: attacks, speeds, and crew per action."""

import html
import re
from collections.abc import Iterator, Sequence

from engine.importers.ability_phrases import DAMAGE, TO_HIT, TYPE
from engine.importers.json_values import JsonObject, amount, tidy
from engine.model.crew import ABILITIES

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
DEALT = rf"\b(?=(?:\d{{1,4}} ?\()?{DICE}\)? ?(?:\w+ ){{0,4}}?(?:damage|{TYPE})|\d{{1,4}} ?\({DICE}\) \w+\.){DAMAGE}"
WINDS = {
    "with_wind": r"(?:with|before) (?:the )?wind|down-?wind|(?:with|in) an? (?:tail|following |fair |favou?rable )wind",
    "into_wind": r"(?:into|against) (?:the )?wind|up-?wind|(?:with|in|into|against) an? head ?wind",
}
SAILING = r"(?:(?:while|when|if) )?(?:(?:it|she) (?:is |sails |moves ))?(?:[a-z]{1,12}ing )?"
FASTER = r"\+|\b(?:plus|increase[sd]?|gains?|faster|more|extra|additional|bonus)\b"
SLOWER = r"- ?\d|\b(?:minus|(?:reduce|decrease)[sd]?|drops|loses|slower|less|penalty)\b"
PACE = (
    # A dash with a space on both sides of it, straight after another figure, only parts the two.
    rf"(?:(?:plus|minus|extra|additional|gains|loses|drops|(?:in|de)crease[sd]?|reduce[sd])(?: speed)?(?: by| to)? "
    rf"|\+ ?|(?<![\w.])-|(?<=[;,:] )- )?(?:{FEET}|(?<![\d,.])\d{{1,4}}(?= (?:wh|with|into|against)))"
    r"(?:\.? (?:speed|faster|slower|more|less|bonus|penalty))*"
    r"|\b(?:hal(?:f|ved)|doubled?|twice)(?: (?:its|her|that|this))?(?: speed)?"
)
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
FILLER = (
    r"(?i)an?|and|at|attack|by|can|creature|crew|damage|each|feet|flying|from|ft|has|her|hit|is|its?|locomotion|melee"
    r"|moving|oars|of|on|one|only|or|per|ranged|roll|sailing|sails|she|speed|taken?|target|the|to|weapon|while"
)


class StatText:
    """Sentences from 5etools entries or from HTML. A search uses up what it finds, and the rest can be reported."""

    def __init__(self, paragraphs: list[str]) -> None:
        whole = "\n".join(paragraphs)
        text = whole[:LONGEST_TEXT] + (" (and more, too long to read)" if len(whole) > LONGEST_TEXT else "")
        for _ in range(3):  # tags nest
            text = TAG.sub(_tag_words, text)
        text = re.sub(r"<[/!a-zA-Z][^<>]*>", " ", re.sub(r"(?i)</(p|li|div|tr|h\d)>|<br\b[^<>]*>", "\n", text))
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
            words = [it for it in re.finditer(r"[\w']+", rest) if USED not in rest or not re.fullmatch(FILLER, it[0])]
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
    return bool(re.search(DEALT, text.left, re.I))


def attack(text: StatText) -> JsonObject:
    """Those of a weapon's fields that the text gives."""
    least = text.number(rf"(?:can't|cannot) hit (?:[a-z]+ ){{0,2}}within {FEET}")
    reach = text.take(r"(?:range|reach):? (\d[\d,]{0,6})(?:(?: ?ft\.?)? ?/ ?(\d[\d,]{0,6}))?")
    near = number_in(reach[1]) if reach else text.number(rf"within {FEET}")
    figures: JsonObject = {
        "attack": text.number(TO_HIT),
        "range": near,
        "long_range": number_in(reach[2]) if reach and reach[2] else None,
        "min_range": least,
    }
    blows, found = [], text.take(DEALT)
    while found:
        blows.append((found["damage"].lower().replace("plus", "+"), (found["damage_type"] or "").lower()))
        found = text.take(rf",? (?:and|plus|\+) \(?{DEALT}", found.end())
    return given(figures) | damage(blows)


def damage(blows: Sequence[tuple[str, ...]]) -> JsonObject:
    """Of several (dice, type), those of the first type are one roll, and the rest another."""
    figures: JsonObject = {}
    first = next((kind for _, kind in blows if kind), "")
    for fields, usual in ((("damage", "damage_type"), True), (("extra_damage", "extra_type"), False)):
        alike = [(dice, kind) for dice, kind in blows if (kind in ("", first)) == usual]
        kinds = dict.fromkeys(kind for _, kind in alike if kind)
        figures |= zip(fields, ("+".join(dice for dice, _ in alike) or None, " and ".join(kinds) or None), strict=True)
    return given(figures)


def speeds(text: StatText, known: int | None = None) -> JsonObject:
    """Those of a drive's fields that the text gives. Her speed may be `known` from elsewhere."""
    loss = text.take(rf"{FEET}[a-z. ]{{0,20}}(?:per|every|each) (\d{{1,5}})")
    unread = text.left
    winds = {field: _in_wind(text, way) for field, way in WINDS.items()}
    speed = text.number(rf"(?:fly|swim)(?: speed)?(?: of)? {FEET}") or text.number(rf"(?<!\+)(?<![^\w)]-){FEET}")
    in_winds = {field: _changed(speed or known, said) for field, said in winds.items() if said}
    if None in in_winds.values():  # a change to a speed that is not given is left to be quoted
        text.left = unread
    figures = {
        "loss": number_in(loss[1]) if loss else None,
        "loss_per": number_in(loss[2]) if loss else None,
        **in_winds,
        "speed": speed,
        "crew": text.number(
            rf"\b(?:requires?|requiring|needs?|with) (?:at least |a minimum of )?(?:a crew of (?:at least )?{COUNT}"
            rf"|{COUNT}(?:\+| or more)? (?:crew(?: members)?|rowers|oarsmen|hands|sailors))"
        ),
    }
    return given(figures)


def _in_wind(text: StatText, way: str) -> str:
    """What is said of her speed in one wind, after the words for that wind or before them."""
    way, any_way = f"{SAILING}(?:{way})", f"{SAILING}(?:{'|'.join(WINDS.values())})"
    found = (
        text.take(rf"{way}(?::|,? (?:[\w']+ ){{0,3}}?(?:speed|moves|gains|loses)(?: is| becomes| of)?) ({PACE})")
        or text.take(rf"{way},? ({PACE})(?![.( ]{{1,3}}{any_way})")
        or text.take(rf"({PACE})[.( ]{{1,3}}{way}")
    )
    return found[0].lower() if found else ""


def _changed(speed: int | None, said: str) -> int | None:
    """`50 ft.` is a speed. `+15 ft.`, `10 ft. slower` and `half speed` are changes to her usual one."""
    found = re.search(r"(\d[\d,]*)", said)
    feet = number_in(found[1]) if found else 0
    sign = bool(re.search(FASTER, said)) - bool(re.search(SLOWER, said))
    if found and (not sign or re.search(r"\bto \d", said)):
        return feet
    if speed is None:
        return None
    return max(speed + sign * feet, 0) if found else speed // 2 if "hal" in said else 2 * speed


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
