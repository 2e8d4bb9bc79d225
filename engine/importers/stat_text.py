"""Figures that stat blocks give only in sentences: attacks, speeds, and crew per action."""

import html
import re
from collections.abc import Sequence
from typing import Any

from engine.importers.json_values import JsonObject, integer, many, tidy
from engine.model.ship import DAMAGE_TYPES

LONGEST_TEXT = 5000
TAG = re.compile(r"\{@(\w+) ?([^{}|]*)[^{}]*\}")
FEET = r"(?<![\d,])(\d[\d,]{0,6}) ?(?:ft|feet|foot|')"
DICE = r"(\b\d{1,4}d\d{1,4}(?: ?[+-] ?\d{1,4}(?![\dd]))?)"
DAMAGE = re.compile(rf"{DICE}\)? ?(?:(?:magical )?({'|'.join(DAMAGE_TYPES)})|damage)(?: damage)?")
MORE_DAMAGE = re.compile(rf",? (?:and|plus|\+) (?:\d+ )?\(?{DAMAGE.pattern}")
ONES = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = {word: number for number, word in enumerate(f"{ONES} eighteen nineteen".split(), 1)}
NUMBERS |= {word: 10 * number for number, word in enumerate(TENS.split(), 2)}
SPELT = re.compile(rf"\b({'|'.join(NUMBERS)})(?:-({'|'.join(NUMBERS)}))?\b")


def plain(value: Any) -> str:
    """The lower-case words of nested 5etools entries, or of HTML."""
    pieces: list[str] = []
    waiting = [value]
    while waiting and len(pieces) < 200:
        each = waiting.pop()
        if isinstance(each, dict):
            waiting += [each.get(key) for key in ("items", "entries", "entry")]
        elif isinstance(each, list):
            waiting += reversed(each)
        else:
            pieces.append(tidy(each, LONGEST_TEXT))
    text = " ".join(pieces)[:LONGEST_TEXT].lower()
    for _ in range(3):  # tags nest
        text = TAG.sub(lambda tag: f"{integer(tag[2]) or 0:+} to hit" if tag[1] == "hit" else f"{tag[2]}", text)
    text = html.unescape(re.sub(r"<[^<>]*>", " ", re.sub(r"&#\d{8,}", "", text)))
    return re.sub("[−–]", "-", tidy(text, LONGEST_TEXT)).replace("’", "'")


def number_by(pattern: str, text: str) -> int | None:
    """The number that the pattern's first group to match finds."""
    found = re.search(pattern, text)
    return integer(next(filter(None, found.groups()))) if found else None


def attack(text: str) -> JsonObject:
    """Those of a weapon's fields that the text gives."""
    near = number_by(r"(?:range|reach):? (\d[\d,]{0,6})", text)
    least = number_by(rf"(?:can't|cannot) hit [a-z ]{{0,20}}within {FEET}", text)
    if near is None and least is None:
        near = number_by(rf"within {FEET}", text)
    figures: JsonObject = {
        "attack": number_by(r"([+-] ?\d{1,3}) to hit|attack(?: roll)?: ([+-]\d{1,3})", text),
        "range": near,
        "long_range": number_by(r"range:? [\d,]{1,7}(?: ?ft\.?)? ?/ ?(\d[\d,]{0,6})", text) or near,
        "min_range": least,
    }
    blows = []
    found = DAMAGE.search(text)
    while found:
        blows.append(found.groups())
        found = MORE_DAMAGE.match(text, found.end())
    return _given(figures) | damage(blows)


def damage(blows: Sequence[tuple[str, ...]]) -> JsonObject:
    """Several (dice, type) as one roll."""
    kinds = dict.fromkeys(kind for _, kind in blows if kind)
    return _given({"damage": "+".join(dice for dice, _ in blows) or None, "damage_type": " and ".join(kinds) or None})


def speeds(text: str) -> JsonObject:
    """Those of a drive's fields that the text gives."""
    loss = re.search(rf"{FEET}[a-z. ]{{0,20}}(?:per|every|each) (\d{{1,5}})", text)
    rest = text.replace(loss[0], "") if loss else text
    winds = {
        way: rf"{FEET}[a-z.( ]{{0,25}} {words} the wind"
        for way, words in (("with", "with"), ("into", "(?:into|against)"))
    }
    calm = re.sub("|".join(winds.values()), "", rest)
    return _given(
        {
            "speed": number_by(rf"(?:fly|swim)(?: speed)?(?: of)? {FEET}", calm) or number_by(FEET, calm),
            "with_wind": number_by(winds["with"], rest),
            "into_wind": number_by(winds["into"], rest),
            "crew": number_by(r"requires (?:at least )?(\d{1,5}) (?:crew|rowers)", in_digits(rest)),
            "loss": integer(loss[1]) if loss else None,
            "loss_per": integer(loss[2]) if loss else None,
        }
    )


def actions(text: str) -> tuple[int | None, list[int]]:
    """A ship's actions with a full crew, and the fewest hands for one action, for two, and so on."""
    text = in_digits(text)
    full = number_by(r"\b(\d{1,2}) actions?\b", text)
    clause = r"\b(\d{1,2}) actions? if it has "
    fewest = {
        int(count) + 1: int(crew) for count, crew in re.findall(rf"{clause}(?:fewer|less) than (\d{{1,5}})", text)
    }
    for count, *crew in re.findall(rf"{clause}(?:(\d{{1,5}}) or more|at least (\d{{1,5}}))", text):
        fewest[int(count)] = int("".join(crew))
    if least := number_by(r"(?:can't|cannot) take [a-z ]{1,30} if it has (?:fewer|less) than (\d{1,5})", text):
        fewest[1] = least
    return full, [crew for _, crew in sorted(({1: 1} | fewest).items())] if fewest else []


def in_digits(text: str) -> str:
    return SPELT.sub(lambda found: str(NUMBERS[found[1]] + NUMBERS.get(found[2], 0)), text)


def damage_types(value: Any) -> list[str]:
    return [each for each in DAMAGE_TYPES if each in map(str.casefold, map(tidy, many(value)))]


def _given(figures: JsonObject) -> JsonObject:
    return {name: value for name, value in figures.items() if value is not None}
