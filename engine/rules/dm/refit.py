"""Changing what a ship is made of."""

import re
from itertools import count

from engine.commands.arguments import ArgType, Context
from engine.commands.registry import area
from engine.data import catalogue
from engine.errors import NotUnderstood
from engine.model.plain import Plain, from_plain, to_plain
from engine.model.ship import MOST_PARTS, Part, PartOf, Ship
from engine.model.soundness import drop_loose_ids
from engine.rules.core.scene import Scene
from engine.words import pick

command = area("Set-up", prepares=True)

PATTERN_SHIPS = ("brig", "skyship", "galley", "warship")


def _unnumbered(name: str) -> str:
    return re.sub(r"\d+$", "", name)


def _patterns() -> dict[str, Part]:
    """A part of each sort, as the built-in ships carry it."""
    parts = [part for name in reversed(PATTERN_SHIPS) for part in catalogue.ship_class(name).parts.values()]
    return {_unnumbered(part.name): part for part in parts if part.kind != "hull"}


def _read_sort(word: str, _: Context) -> Plain:
    return to_plain(pick(word, _patterns(), "sort of part"))


@command(
    "part add SORT [SHIP]",
    "Fit a mast, a weapon or another part",
    SORT=ArgType(_read_sort, lambda _: sorted(_patterns())),
)
def add_part(scene: Scene, pattern: Plain, ship: Ship) -> None:
    if len(ship.parts) >= MOST_PARTS:
        raise NotUnderstood(f"A ship has at most {MOST_PARTS} parts.")
    part = from_plain(pattern, Part)
    stem = _unnumbered(part.name)
    if stem != part.name or stem in ship.parts:
        numbered = (f"{stem}{number}" for number in count(2 if stem in ship.parts else 1))
        part.name = next(name for name in numbered if name not in ship.parts)
    ship.parts[part.name] = part
    scene.tell_veiled(ship, f"{ship.name} is fitted with {part.name}.")


@area("Set-up", prepares=True, removes=True)("part remove PART", "Remove a part from a ship")
def remove_part(scene: Scene, place: PartOf) -> None:
    if place.part.kind == "hull" and place.part.name == "hull":
        raise NotUnderstood("A ship cannot do without her hull.")
    del place.ship.parts[place.part.name]
    drop_loose_ids(scene.campaign)
    scene.tell_veiled(place.ship, f"{place.that('is')} removed.")
