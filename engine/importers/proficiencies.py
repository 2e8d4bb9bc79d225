"""Proficiencies as people write them."""

import re
from typing import NamedTuple

from engine.model.crew import ABILITIES, PROFICIENCIES

SPELLINGS = {name: rf"(?<!passive ){name}" for name in PROFICIENCIES} | {
    "water-vehicles": r"(?:water(?:borne)?|sea)\W*vehicles?|vehicles?\W*(?:water|sea)\)?",
    "air-vehicles": r"\bair\W*vehicles?|vehicles?\W*air\)?",
    "navigator": r"navigat(?:or|ion)(?:\W?s\W?)?(?:\W?tools?)?",
    "carpenter": r"carpent(?:er|ry)(?:\W?s\W?)?(?:\W?tools?)?",
    "cook": r"cook(?:ing)?(?:\W?s\W?)?(?:\W?(?:utensils?|tools?))?",
    **{f"{ability}-save": rf"\b{ability}[a-z]*\W?sav(?:es?|ing)(?: throws?)?" for ability in ABILITIES},
}
ANY_NAME = "|".join(f"(?:{spelling})" for spelling in SPELLINGS.values())
ABILITY = r"\b(?:str|dex|con|int|wis|cha)(?:ength|terity|stitution|elligence|dom|risma)?\b"
WAYS = r"(?:land|water|sea|air|space)"
SEVERAL_WAYS = rf"{WAYS}(?:(?:\W+and)?\W+{WAYS}){{1,4}}"
EXPERT = r"\bexp(?:ert(?:ise)?)?\b|\(e\)|[x×] ?2\b|\b2[x×]|\bdoubled?\b"
DENIED = r"\b(?:not|no|except|without|untrained|lacks?)\b"
HALF = r"\bhalf\b|½"
MODIFIER = r"[+−–-]\d{1,2}\b"
SAYS_NOTHING = rf"{ABILITY}|\b(?:and|in|prof|proficient|proficiency|skills?|tools?)\b|\(p\)"


class ListedProficiency(NamedTuple):
    name: str
    times: float
    modifier: int | None


def proficiency_named(words: str) -> str:
    """Which of our proficiencies `Navigator's Tools` or `Wisdom (Perception)` is, if it is one and no more."""
    found, rest = proficiencies_in(words)
    return found[0].name if len(found) == 1 and found[0].times == 1 and not rest else ""


def proficiencies_in(listing: str) -> tuple[list[ListedProficiency], list[str]]:
    """Ours in a list, however it is separated or annotated; and whatever else the list says."""
    found, rest = [], []
    for group in _spelt_out(listing.lower()).split(";"):
        experts = re.match(r" *expertise(:| in\b)", group)  # which goes for all that follow
        for piece in re.split(r"[,|&•·]|/(?!\d)| and ", group[experts.end() :] if experts else group):
            before, *named = re.split(f"({ANY_NAME})", piece)
            for written, after in zip(named[::2], named[1::2], strict=True):
                name = next(name for name, spelling in SPELLINGS.items() if re.fullmatch(spelling, written))
                note, before = f"{before} {after}", ""
                if re.search(DENIED, note):
                    rest.append(piece)
                    continue
                if re.search(r"[\w*†]", re.sub(f"{EXPERT}|{HALF}|{MODIFIER}|{SAYS_NOTHING}", "", note)):
                    rest.append(note)  # it may be about some other skill
                    note = ""
                times = 2 if experts or re.search(EXPERT, note) else 0.5 if re.search(HALF, note) else 1
                modifier = re.search(MODIFIER, note)
                found.append(
                    ListedProficiency(name, times, int(re.sub("[−–]", "-", modifier[0])) if modifier else None)
                )
            rest.append(before)
    return found, [" ".join(each.split()).strip(" .:+-") for each in rest if re.search(r"[\w*†]", each)]


def _spelt_out(text: str) -> str:
    """`vehicles (water, air)` and `str and con saves` as two things each."""
    for several, each, noun in (
        (rf"vehicles?\W*{SEVERAL_WAYS}\)?|{SEVERAL_WAYS} vehicles?", WAYS, "vehicles"),
        (rf"{ABILITY}(?:(?:\W+and)?\W+{ABILITY}){{1,5}} sav(?:es|ing throws)", ABILITY, "save"),
    ):
        for phrase in re.findall(several, text):
            text = text.replace(phrase, ", ".join(f"{word} {noun}" for word in re.findall(each, phrase)), 1)
    return text
