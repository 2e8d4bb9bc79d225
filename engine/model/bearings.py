"""Points of the compass and distances, as they are typed."""

import re

from engine.errors import NotUnderstood
from engine.model.chart import FURTHEST, MILE, POINT_NAMES, POINTS
from engine.words import folded, listed

HIGHEST = 30_000
LIMIT = f"The chart reaches {FURTHEST // MILE} miles ({FURTHEST:,} ft)"
SPELLINGS = {word: point for point, name in POINT_NAMES.items() for word in (point, name.replace("-", ""))}


def read_point(word: str) -> str:
    if point := SPELLINGS.get(folded(word).replace("-", "")):
        return point
    raise NotUnderstood(f"There is no point “{word}”. Choose from {listed(POINTS, 'or')}.")


def read_distance(text: str) -> int:
    found = re.fullmatch(r"(\d{1,3}(?:,\d{3})+|\d{0,15}\.?\d{1,15}) ?(?:(mi|miles?)|ft|feet|')?", text.lower())
    if not found:
        raise NotUnderstood(f"“{text}” is not a distance. Write 600, 600ft or 1.5mi.")
    feet = round(float(found[1].replace(",", "")) * (MILE if found[2] else 1))
    if feet > FURTHEST:
        raise NotUnderstood(f"{LIMIT}, and {feet:,} ft is beyond it.")
    return feet
