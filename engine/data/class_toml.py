"""A class of ship as TOML: its own fields first, then a table for each component."""

from itertools import groupby

from attrs import evolve

from engine.data.parts import STOCK, derive_flooding, fit, part_name, stem
from engine.data.tables import Fields, TomlTable, as_list, field_name, values_of, within, word, write
from engine.errors import NotUnderstood
from engine.model.fields import declared
from engine.model.ship import MOST_PARTS, Drive, Part, StatBlock, Weapon
from engine.words import listed, nearest, one_of, whole

CLASS_FIELDS = [field.key for field in declared(StatBlock).values()]
# What befalls one ship is no part of her class, where `hp` is therefore the maximum.
STATE = ("max", "steadied", "readjusted", "splinted", "loaded", "aimed", "tethered")


def read_class(document: TomlTable, name: str) -> tuple[StatBlock, list[str]]:
    """The class, called `name` unless it names itself, and a sentence for each figure that it leaves to us."""
    tables = {key: value for key, value in document.items() if _is_component(value)}
    top = values_of(declared(StatBlock), {key: value for key, value in document.items() if key not in tables})
    block = StatBlock(**top)
    block.kind = top.get("kind") or name
    block.crew_per_action.sort()
    if "actions" not in top and block.crew_per_action:
        block.actions = len(block.crew_per_action)

    assumed = []
    if missing := [f"{each} {getattr(block, each)}" for each in ("crew", "actions", "dex") if each not in top]:
        assumed.append(f"Not given, so assumed: {listed(missing)}.")
    for key, value in tables.items():
        for table in as_list(value):
            with within(f"[{key[:60]}]"):
                assumed += _read_part(block, key, table)
    block.parts = {"hull": block.parts.get("hull") or evolve(STOCK["hull"])} | block.parts
    if unknown := [part.name for part in block.parts.values() if not part.max]:
        assumed.append(
            f"No hit points are given for {listed(unknown)}, which damage cannot destroy until you set them."
        )
    if "flood_max" not in top:
        assumed.append(derive_flooding(block))
    if block.sky and "flight_max" not in top:
        assumed.append("No flight time is given, so she flies without limit.")
    return block, assumed


def class_document(name: str, block: StatBlock) -> TomlTable:
    """The ship as she was built, whatever has happened to her since."""
    # The lists go last: a class is known to be kept already by the bytes of its file.
    usual = StatBlock(crew_per_action=block.crew_per_action, immune=block.immune)
    document = write(evolve(block, kind=name), usual, "kind", "crew", "actions", "dex")
    document |= {"flood_max": block.flood_max, "immune": block.immune}
    if block.crew_per_action:
        document["crew_per_action"] = block.crew_per_action
    for (key, table), run in groupby(block.parts.values(), lambda part: (stem(part.name), _part_table(part))):
        names = [part.name for part in run]
        if (
            len(names) > 1
            and key not in block.parts
            and names == [f"{key}{number + 1}" for number in range(len(names))]
        ):
            document[_heading(key)] = _named(key) | {"count": len(names)} | table
        else:
            document |= {_heading(each): _named(each) | table for each in names}
    return document


def _is_component(value: object) -> bool:
    return value != [] and all(isinstance(each, dict) for each in as_list(value))


def _part_fields(part: Part) -> Fields:
    return {name: field for name, field in declared(part).items() if name not in STATE}


def _read_part(block: StatBlock, key: str, table: TomlTable) -> list[str]:
    said = {field_name(each): value for each, value in table.items()}
    name = part_name(word(said.get("name", key)))
    if "type" in said:
        stock = STOCK[one_of(word(said["type"])[:60], STOCK, "type of component")]
    else:
        stock = _stock_called(part_name(key))
    fields = _part_fields(stock)
    given = values_of(fields, table, "type", "count", "name")
    count = whole(word(given.get("count", 1)), 1, MOST_PARTS, "The count")
    if not name or (name == f"{stock.name}s" and "type" not in said):
        name = stock.name
    if (name == "hull") != (stock.kind == "hull") or (name == "hull" and (count > 1 or name in block.parts)):
        raise NotUnderstood("A ship has one hull, and it is called hull.")
    figures: TomlTable = {"hp": stock.max} | {each: value for each, value in given.items() if each in fields}
    part = evolve(stock, name=name, max=figures["hp"], **figures)
    fit(block, part, count)
    taken = [f"{each} {getattr(part, each)}" for each in _essentials(part) if each not in said]
    return [f"{name}: not given, so the stock figures are used: {listed(taken)}."] if taken else []


def _stock_called(name: str) -> Part:
    if stock := STOCK.get(stem(name)) or STOCK.get(name.removesuffix("s")):
        return stock
    raise NotUnderstood(f'There is no such component.{nearest(name, STOCK)} One of your own needs a type = "…".')


def _essentials(part: Part) -> list[str]:
    """The figures that are always written, and that are reported when they are not given."""
    figures = ["ac", "hp"] if part.max else ["ac"]
    if isinstance(part, Drive):
        figures.append("speed")
    if isinstance(part, Weapon):
        figures += ["attack", "damage", "range", "long_range"]
    return figures


def _part_table(part: Part) -> TomlTable:
    named = STOCK.get(stem(part.name))
    stock = named if named and named.kind == part.kind else STOCK[part.kind]
    built = evolve(part, hp=part.max)
    table: TomlTable = {} if stock is named else {"type": stock.name}
    return table | write(built, evolve(stock, hp=stock.max), *_essentials(part), fields=_part_fields(part))


def _heading(name: str) -> str:
    """A component may share its name with a field of the class, but its table may not."""
    return f"{name} (component)" if name in CLASS_FIELDS else name


def _named(name: str) -> TomlTable:
    return {"name": name} if name in CLASS_FIELDS else {}
