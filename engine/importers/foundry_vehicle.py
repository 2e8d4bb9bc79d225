"""A Foundry vehicle actor. Its fields have moved between versions, so each is sought wherever it has lived."""

import re
from math import ceil

from engine.importers import stat_text
from engine.importers.json_node import JsonNode
from engine.importers.json_values import JsonObject, amount
from engine.importers.result import Imported
from engine.importers.ship_builder import ShipBuilder, damage_types, drive_kind, is_helm
from engine.importers.stat_text import StatText
from engine.model.crew import modifier_of
from engine.model.ship import Drive

MOST_ITEMS = 1000
# The game's own conversions: 5 ft is 1.5 m, and a mile is 1.6 km.
FEET = {"ft": 1, "": 1, "m": 5 / 1.5}
MPH = {"mi": 1, "mph": 1, "km": 1 / 1.6, "kph": 1 / 1.6}


def medium(system: JsonNode) -> str:
    return system.word("details.type", "vehicleType")


def read(actor: JsonNode) -> Imported:
    builder = ShipBuilder(actor.text("name"))
    actor.use("type")
    system = actor.at("system", "data")
    biography = system.stat_text("details.biography.value")
    biography.take(r"\bcost ?: ?[\d,]+ gp")
    items = actor.each("items")[:MOST_ITEMS]
    hull = next((each for each in items if re.match(r"hull\b(?! \w)", each.peek("name"))), JsonNode(None))
    _hull(builder, system, hull, biography)
    for item in items:
        if item is not hull:
            _fit(builder, item, system)
    if not builder.block.every(Drive):
        _pace(builder, system, biography)
    _capacity(builder, system, biography)
    _dimensions(builder, system)
    fewest = [crew for place in range(3) if (crew := system.integer(f"attributes.actions.thresholds.{place}"))]
    builder.actions(system.integer("attributes.actions.max", "attributes.actions.value"), fewest)
    builder.dexterity(system.integer("abilities.dex.value"))
    builder.immunities(system.each("traits.di.value"))
    if (way := medium(system)) in ("air", "space", "water", "sea"):
        builder.sky(way in ("air", "space"))
    else:
        builder.guess_sky(
            [way, "fly" if amount(system.peek("attributes.movement.fly", "attributes.speed.fly")) else ""]
        )
    return builder.finish()


def _labelled(biography: StatText, label: str) -> int | None:
    """A figure from a line such as `Crew: 9`."""
    biography.take(rf"\b{label} ?: ?(—|-|none)(?!\w)")
    return biography.number(rf"\b{label} ?: ?(\d[\d,]{{0,6}})")


def _defences(data: JsonNode) -> JsonObject:
    most, left = data.integer("hp.max"), data.integer("hp.value")
    return {
        "ac": data.integer("armor.value") or None,
        "max": most or left or None,
        "hp": max(left, 0) if most and left is not None else None,
        "threshold": data.integer("hp.dt") or None,
    }


def _hull(builder: ShipBuilder, system: JsonNode, item: JsonNode, biography: StatText) -> None:
    """The actor's own figures come first. Some importers repeat the hull as an item."""
    ac = system.at("attributes.ac")
    places = ("formula", "flat", "value") if ac.word("calc") == "custom" else ("flat", "value")
    own = _defences(system.at("attributes")) | {"ac": next(filter(None, map(ac.integer, places)), None)}
    data = item.at("system", "data")
    item.use("name", "type")
    data.use("type.value", "armor.type", "quantity")
    item.stat_text("system.description.value", "data.description.value")
    told = {"ac": _labelled(biography, "ac"), "max": _labelled(biography, "hp")}
    told["threshold"] = _labelled(biography, "damage threshold")
    builder.hull(
        builder.result.merged("Hull", {"the actor": own, "the Hull item": _defences(data), "her biography": told})
    )


def _fit(builder: ShipBuilder, item: JsonNode, system: JsonNode) -> None:
    """Fits an item, if it is a component."""
    data, sorts = item.at("system", "data"), ("type.value", "weaponType", "armor.type")
    is_component = data.peek(*sorts) in ("siege", "vehicle") or amount(data.peek("hp.max"))
    if item.peek("type") not in ("weapon", "equipment") or not is_component:
        return
    data.use(*sorts)
    name, figures = item.text("name"), _defences(data)
    text = data.stat_text("speed.conditions", "hp.conditions", "description.value")
    if item.word("type") == "weapon":
        kind, fields, told = "weapon", _attack(data, system), stat_text.attack(text)
    elif is_helm(name):
        kind, fields, told = "helm", {}, {}
    elif (speed := data.number("speed.value")) or drive_kind(name) != "engine" or name.lower().startswith("movement"):
        fields = {"speed": round(speed * FEET.get(data.word("speed.units"), 1))} if speed else {}
        kind, told = drive_kind(name), stat_text.speeds(text, fields.get("speed"))
    else:
        kind, fields, told = "other", {}, {}
    figures |= builder.result.merged(name, {"the item": fields, "its description": told})
    builder.part(kind, name, figures, data.integer("quantity"))


def _attack(data: JsonNode, system: JsonNode) -> JsonObject:
    activity = next((each for each in data.at("activities").members() if each.peek("type") == "attack"), JsonNode(None))
    activity.use("type", "name")
    flat = activity.is_on("attack.flat") or data.is_on("attack.flat")
    score = JsonNode(system.value).integer(f"abilities.{activity.word('attack.ability') or data.word('ability')}.value")
    modifier = modifier_of(score) if score else 0
    bonus = activity.integer("attack.bonus") or data.integer("attack.bonus", "attackBonus") or 0
    bonus += 0 if flat else modifier
    parts = [*data.each("damage.base", "damage.parts"), *activity.each("damage.parts")][:10]
    blows = [blow for part in parts if (blow := _blow(part))]
    scale = FEET.get(data.word("range.units"), 1)
    ranges = {"range": data.number("range.value", "range.reach"), "long_range": data.number("range.long")}
    figures = {field: round(feet * scale) for field, feet in ranges.items() if feet}
    return figures | ({"attack": bonus} if bonus else {}) | stat_text.damage(blows)


def _blow(part: JsonNode) -> tuple[str, str] | None:
    """The dice and the type of one part of a weapon's damage."""
    if isinstance(part.value, list) or part.is_on("custom.enabled"):
        found = part.stat_text("0", "custom.formula").take(stat_text.DICE)
        dice = found[0] if found else ""
    else:
        faces = part.integer("denomination")
        dice = (
            f"{part.integer('number') or 1}d{faces}{part.integer('bonus') or 0:+}".removesuffix("+0") if faces else ""
        )
    return (dice, " and ".join(damage_types(part.each("1", "types")))) if dice else None


def _pace(builder: ShipBuilder, system: JsonNode, biography: StatText) -> None:
    movement, travel = system.at("attributes.movement"), system.at("attributes.travel")
    speed, units = movement.number("fly") or movement.number("swim") or 0, movement.word("units")
    ways = ("air", "water") if medium(system) in ("air", "space") else ("water", "air")
    cruise = next(filter(None, map(travel.at("speeds").number, ways)), 0)
    in_mph = r"([\d.½¼¾/ ]{1,8})(?:mph|miles per hour)"
    in_words = system.stat_text("attributes.speed", "attributes.speed.value")  # as older versions have it
    told = in_words.take(in_mph) or biography.take(in_mph)
    paces = {
        "her travel speed": cruise * MPH.get(travel.word("units"), 1),
        "her movement": speed * MPH.get(units, 0),
        "her biography": amount(told[1]) if told else None,
    }
    mph = builder.result.merged("Pace", {source: {"mph": pace or None} for source, pace in paces.items()}).get("mph")
    builder.pace(round(speed * FEET.get(units, 0)) or in_words.number(stat_text.FEET), mph)


def _dimensions(builder: ShipBuilder, system: JsonNode) -> None:
    printed = system.stat_text("traits.dimensions").take(
        r"(\d{1,4}) ?(?:ft\.?|feet|')? ?(?:by|x|×) ?(\d{1,4}) ?(?:ft\.?|feet|')"
    )
    length, beam = (
        (system.number(f"traits.{name}.value") or 0) * FEET.get(system.word(f"traits.{name}.units"), 0)
        for name in ("keel", "beam")
    )
    builder.dimensions(length or (printed and int(printed[1])), beam or (printed and int(printed[2])))


def _capacity(builder: ShipBuilder, system: JsonNode, biography: StatText) -> None:
    people = ("crew", "passengers")
    capacity = system.stat_text("attributes.capacity.creature")
    sources = {
        "the actor": {who: system.integer(f"{who}.max") or None for who in people},
        "her capacity": {who: capacity.number(rf"(\d[\d,]{{0,6}}) {who}") for who in people},
        "her biography": {who: _labelled(biography, who) for who in people},
    }
    crew, passengers = map(builder.result.merged("Capacity", sources).get, people)
    if crew or passengers:
        capacity.take(rf"^({crew}|{(crew or 0) + (passengers or 0)})$")
    elif crew := capacity.number(r"^(\d[\d,]{0,6})") or system.integer("attributes.capacity.creature"):
        builder.result.derived.append(f"Her capacity of {crew} is taken as her crew; it may include passengers.")
    hold = system.at("attributes.capacity.cargo")
    tons, units = hold.number("value", ""), hold.word("units")
    exact = biography.take(r"cargo \(tons\) ?: ?([\d./]+|—)")
    stated = amount(exact[1]) if exact else None
    if stated and ceil(stated) == tons:  # the field holds only whole tons
        tons = stated
    tons = builder.result.merged("Cargo", {"the actor": {"tons": tons or None}, "her biography": {"tons": stated}}).get(
        "tons"
    )
    builder.capacity(crew, passengers, f"{tons:g} {'' if units == 'tn' else units}".strip() if tons else "")
