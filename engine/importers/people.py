"""What every reader of people needs to know about a character sheet."""

import re

from engine.model.crew import PROFICIENCIES

SPELLINGS = {
    "water-vehicles": r"water.*vehicle|vehicle.*water",
    "air-vehicles": r"\bair.*vehicle|vehicle.*\bair",
    "navigator": r"navigat",
    "carpenter": r"carpent",
    **{f"{ability}-save": rf"\b{ability}\w*.sav" for ability in ("str", "dex", "con")},
}


def proficiency_at(level: int) -> int:
    return 2 + max(level - 1, 0) // 4


def proficiency_named(words: str) -> str:
    """Which of our proficiencies `Navigator's Tools` or `Vehicles (water)` is, if any."""
    return next((name for name in PROFICIENCIES if re.search(SPELLINGS.get(name, rf"\b{name}"), words.lower())), "")
