"""The stock components that a class may name, and how a component gets its name aboard."""

import re
import unicodedata
from itertools import count as counting
from itertools import islice

from attrs import evolve

from engine.errors import NotUnderstood
from engine.model.ship import MOST_PARTS, Drive, Mast, Part, StatBlock, Weapon

NUMBERED = ("weapon", "mast", "crystal")
HULL_PER_FLOODING_POINT = 15

STOCK: dict[str, Part] = {
    part.name: part
    for part in (
        Part(name="hull", kind="hull"),
        Part(name="helm", kind="helm", ac=21, max=40),
        Mast(name="mast", kind="mast", ac=18, max=40, threshold=10),
        Drive(name="sails", kind="sails", ac=12, max=100),
        Drive(name="oars", kind="oars", ac=12, max=100),
        Drive(name="crystal", kind="crystal", ac=15, max=50),
        Drive(name="engine", kind="engine", ac=15, max=100),
        Weapon(name="ballista", kind="weapon", ac=15, max=40, fells_masts=True, tethers=True),
        Weapon(
            name="cannon",
            kind="weapon",
            ac=18,
            max=60,
            damage="8d10",
            damage_type="bludgeoning",
            range=600,
            long_range=2400,
            arc="broadside",
            holes=True,
            blast=True,
            fells_masts=True,
        ),
        Weapon(
            name="mangonel",
            kind="weapon",
            ac=15,
            max=60,
            damage="5d10",
            damage_type="bludgeoning",
            range=200,
            long_range=800,
            min_range=60,
            blast=True,
        ),
        Weapon(name="weapon", kind="weapon"),
        Part(name="other", kind="other"),
    )
}


def part_name(words: str) -> str:
    """Lower-case letters, digits and hyphens, beginning with a letter; empty if the words have none."""
    plain = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", words[:200].casefold()))
    return "-".join(re.findall(r"[a-z0-9]+", re.sub(r"^[^a-z]+", "", plain)))[:40].rstrip("-")


def stem(name: str) -> str:
    return name.rstrip("0123456789").rstrip("-")


def fit(block: StatBlock, part: Part, count: int = 1) -> list[str]:
    """Adds so many of a component, numbered where they must be, and returns their names."""
    added = 0 if part.kind == "hull" else count  # the hull's place is kept for it
    if len({"hull", *block.parts}) + added > MOST_PARTS:
        raise NotUnderstood(f"A ship can have at most {MOST_PARTS} components.")
    if count == 1 and part.name not in block.parts and (part.kind not in NUMBERED or part.name[-1].isdigit()):
        names = [part.name]
    else:
        numbered = (f"{stem(part.name)}{number}" for number in counting(1))
        names = list(islice((name for name in numbered if name not in block.parts), count))
    block.parts.update({name: evolve(part, name=name) for name in names})
    return names


def derive_flooding(block: StatBlock) -> str:
    """Sets the flooding maximum from the hull, and says how."""
    if not block.hull.max:
        return "With no hull hit points there is no flooding maximum either: set both."
    block.flood_max = max(1, block.hull.max // HULL_PER_FLOODING_POINT)
    return f"Flooding maximum {block.flood_max}: the hull's {block.hull.max} HP ÷ {HULL_PER_FLOODING_POINT}."
