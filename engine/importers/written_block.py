"""A stat block as it is printed: a figure's words under each label, and entries under each section."""

import re

from attrs import Factory, define

from engine.importers.ability_phrases import ABILITY, CONDITION, KINDS, ROLL, TYPE
from engine.importers.creature_builder import CreatureBuilder
from engine.importers.creature_text import speeds
from engine.importers.json_values import amount, tidy
from engine.importers.result import Imported
from engine.importers.stat_text import USED, StatText
from engine.importers.unread import LONGEST_QUOTE, shortened
from engine.model.ability import CONDITIONS, SIZES
from engine.model.crew import ABILITIES, DEFENCES

MOST_ENTRIES = 200
SIZE = f"(?:{'|'.join(SIZES)})"
DEFENCE = rf"\b(?:{TYPE}|{CONDITION})\b"
IN_A_TABLE = rf"(?<![a-z])({'|'.join(ABILITIES)})|([+-]?) ?(\d{{1,3}})"
# What each label's words may hold, beyond what is read, without being reported.
UNREMARKABLE = {
    "ac": r"\([^\d()]*\)",
    "hp": "",
    "speed": "",
    "initiative": r"\(\d+\)",
    "saves": "",
    "skills": r"perception \+\d+",
    "senses": "",
    "challenge": r"\(.*|[\d,]+ xp",
}


@define
class Entry:
    section: str  # one of the builder's SECTIONS
    name: str
    text: str


@define
class WrittenBlock:
    """The labels are those of UNREMARKABLE, a creature's defences, `kind`, `scores` and `legendary`."""

    name: str
    figures: dict[str, str] = Factory(dict)
    entries: list[Entry] = Factory(list)
    left_out: list[str] = Factory(list)

    def unread(self) -> list[str]:
        return self.left_out


def read(block: WrittenBlock) -> Imported:
    result = Imported()
    builder = CreatureBuilder(result.name(block.name), result)
    said = {label: StatText([block.figures.get(label, "")]) for label in (*UNREMARKABLE, "kind", "scores", "legendary")}
    _figures(builder, said)
    _scores(builder, said["scores"].left)
    for found in said["saves"].take_all(rf"\b{ABILITY}:? ?([+-]? ?\d\d?)\b"):
        builder.save(found[1].lower(), int(found[2].replace(" ", "")))
    for field in (*DEFENCES, "immune_conditions"):
        _defences(builder, field, tidy(block.figures.get(field), 500).lower())
    for label, usual in UNREMARKABLE.items():
        said[label].drop(rf"{usual or '$'}|\b(?:ft|feet|none)\b")
        if re.search(r"\w", said[label].left):
            name = label.upper() if len(label) == 2 else label.title()
            part = "some of " if USED in said[label].left else ""
            result.unused.append(f"{name}: {part}“{shortened(said[label].written, LONGEST_QUOTE)}”.")
    for entry in block.entries[:MOST_ENTRIES]:
        builder.entry(entry.section, tidy(entry.name, 120), StatText([entry.text.strip()]))
    return builder.finish(block.left_out[:1])


def _figures(builder: CreatureBuilder, said: dict[str, StatText]) -> None:
    size, kind = said["kind"].take(SIZE), said["kind"].take(rf"\b(?:{KINDS})")
    # One that is a sum, as a summoned creature's is, is no figure.
    alone = r"^(\d[\d,]{0,6})\b(?! ?(?:[+×*/]|plus|times|x\b))"
    hit_dice = said["hp"].take(rf"\(?({ROLL})\)?")
    rating = said["challenge"].take(r"^(?:\d/\d|[\d.]{1,5}|[¼½⅛])")
    builder.put(
        size=size and size[0].lower(),
        type=kind and kind[0].lower(),
        ac=said["ac"].number(alone),
        hp=said["hp"].number(alone),
        hit_dice=hit_dice and hit_dice[1],
        initiative=said["initiative"].number(r"^([+-]? ?\d\d?)\b"),
        stealth=said["skills"].number(r"stealth:? ([+-]?\d\d?)"),
        passive=said["senses"].number(r"passive(?: perception)?:? (\d\d?)"),
        darkvision=bool(said["senses"].take(r"darkvision(?: \d+)?")),
        legendary=said["legendary"].number(r"uses: (\d)|\b(\d|one|two|three|four|five) legendary action"),
    )
    builder.challenge(amount(rating[0].replace("⅛", "1/8")) if rating else None)
    for movement, feet in speeds(said["speed"]).items():
        builder.speed(movement, feet)


def _scores(builder: CreatureBuilder, table: str) -> None:
    """The names may stand over the scores, or each before its own score, modifier and save."""
    rows: dict[str, list[int]] = {}
    waiting: list[str] = []
    row: list[int] = []
    for name, sign, digits in re.findall(IN_A_TABLE, re.sub(r"\([^()]*\)", " ", table.lower())):
        if name:
            waiting.append(name)
        elif waiting and not sign and int(digits):
            rows[waiting.pop(0)] = row = [int(digits)]
        else:
            row.append(int(sign + digits))
    for ability in ABILITIES:
        # With one missing, there is no telling whose the rest are.
        score, *modifiers = [None] if waiting or ability not in rows else rows[ability]
        builder.score(ability, score)
        builder.save(ability, modifiers[1] if len(modifiers) == 2 else None)


def _defences(builder: CreatureBuilder, field: str, words: str) -> None:
    """Groups are parted by semicolons. In one such as `cold, piercing and slashing from…` only the last are limited."""
    for group in filter(None, (each.strip(" .—–-") for each in words.replace("none", "").split(";"))):
        listing = re.match(rf"(?:{DEFENCE}(?: damage)?(?:[, &]|\band\b)*+)*+", group)
        kinds, rest = (re.findall(DEFENCE, listing[0]), group[listing.end() :]) if listing else ([], group)
        limited = kinds if rest and listing and not listing[0].rstrip().endswith(",") else []
        limited = [each for each in limited if each in ("bludgeoning", "piercing", "slashing")] or limited[-1:]
        for kind in (each for each in kinds if each not in limited):
            builder.defence("immune_conditions" if kind in CONDITIONS and field == "immune" else field, [kind])
        if field == "immune_conditions" and not limited:  # one that is misspelt does not hide those after it
            builder.defence(field, map(str.strip, rest.split(",")))
        else:
            builder.defence(field, limited or [rest], rest if limited else "")
