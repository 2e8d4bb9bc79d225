"""The figures and the lists of a Spellcasting trait, in the wording of 2014 or of 2024."""

import re

from engine.data.spellbook import spell_keys
from engine.data.tables import TomlTable
from engine.folders import file_stem

DC = r"(?i)spell save DC:? (\d\d?)\b"
ATTACK = r"(?i)([+-]\d\d?) to hit with spell"
HEADING = r"(?i)(?:at will|(\d)/day(?: each)?|\((\d) slots?\))\)?:"
LEVEL = r"(?i)\(level (\d) version\)"
LONGEST_NAME = 6  # words


def _key(words: str, known: set[str]) -> str:
    """Of the spell that they begin with, with or without its inventor's name. The next heading may follow it."""
    stems = file_stem(re.sub(r"\(.*", "", words)[:60]).split("-")[:LONGEST_NAME]
    starts = (0, 1) if re.match(r"\W*\w+['’]s ", words) else (0,)
    names = ("-".join(stems[start:end]) for start in starts for end in range(len(stems), 0, -1))
    return next((name for name in names if name in known), "")


def spellcasting(text: str) -> tuple[int | None, int | None, dict[str, TomlTable]]:
    """Its save DC, its attack bonus, and its `spells` of the SRD. Those that use the same slots share their uses."""
    known, (_, *parts) = set(spell_keys({})), re.split(HEADING, text)
    spells: dict[str, TomlTable] = {}
    for daily, slots, names in zip(*[iter(parts)] * 3, strict=True):
        first = ""
        for words in re.split(r",(?![^()]{0,200}\))", names):
            if not (key := _key(words, known)) or key in spells:
                continue
            how = spells[key] = {"per_day": int(daily or slots)} if daily or slots else {}
            how |= {"shares": first} if first and slots else {}
            how |= {"level": int(level[1])} if (level := re.search(LEVEL, words)) else {}
            first = first or key
    dc, attack = re.search(DC, text), re.search(ATTACK, text)
    return int(dc[1]) if dc else None, int(attack[1]) if attack else None, spells
