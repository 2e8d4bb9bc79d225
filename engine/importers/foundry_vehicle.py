"""A Foundry vehicle actor. Its fields have moved between versions, so each is sought wherever it has lived."""

import re
from math import ceil

from engine.importers import stat_text
from engine.importers.json_values import JsonObject, amount, at, entries, integer, many, members, tidy, token
from engine.importers.result import Imported
from engine.importers.ship_builder import ShipBuilder, drive_kind, is_helm
from engine.model.crew import modifier_of
from engine.words import listed

MOST_ITEMS = 1000
# The game's own conversions: 5 ft is 1.5 m, and a mile is 1.6 km.
FEET = {"ft": 1, "": 1, "m": 5 / 1.5}
MPH = {"mi": 1, "mph": 1, "km": 1 / 1.6, "kph": 1 / 1.6}


def medium(system: JsonObject) -> str:
    return token(system, "details.type") or token(system, "vehicleType")


def read(actor: JsonObject, system: JsonObject) -> Imported:
    builder = ShipBuilder(tidy(actor.get("name")))
    story = stat_text.plain(at(system, "details.biography.value"))
    items = [
        (tidy(item.get("name")), token(item, "type"), at(item, "system", "data"))
        for item in entries(actor.get("items"))
    ]
    hulls = [data for name, _, data in items if re.match(r"hull\b(?! \w)", name.lower()) and integer(data, "hp.max")]
    builder.hull(_hull(system, hulls[0] if hulls else {}))
    carried = [
        name
        for name, kind, data in items[:MOST_ITEMS]
        if data not in hulls[:1] and not _fit(builder, name, kind, data, system)
    ]
    if carried:
        shown = [*carried[:30], "more"] if len(carried) > 30 else carried
        builder.result.unused.append(f"Features and cargo: {listed(shown)}.")
    builder.pace(*_pace(system, story))
    _capacity(builder, system, story)
    fewest = [crew for each in members(at(system, "attributes.actions.thresholds")) if (crew := integer(each))]
    builder.actions(integer(system, "attributes.actions.max", "attributes.actions.value"), fewest)
    builder.dexterity(integer(system, "abilities.dex.value"))
    builder.defences(at(system, "traits.di.value"), [at(system, "traits.dr.value"), at(system, "traits.dv.value")])
    if medium(system) in ("air", "space", "water", "sea"):
        builder.sky(medium(system) in ("air", "space"))
    else:
        flies = bool(amount(at(system, "attributes.movement.fly", "attributes.speed.fly")))
        builder.sky(flies, f"the file does not say, and she has {'a' if flies else 'no'} flying speed")
    if at(system, "crew.value") or at(system, "cargo.crew"):
        builder.result.unused.append("Who is aboard: import each character from their own file.")
    if (quality := integer(system, "attributes.quality.value")) not in (None, 4):
        builder.result.unused.append(f"Crew quality {quality:+}: set it on the ship once she is in the campaign.")
    if at(system, "attributes.hp.mt"):
        builder.result.unused.append("The mishap threshold, which these rules do not have.")
    return builder.finish()


def _defences(data: object) -> JsonObject:
    left = integer(data, "hp.value")
    return {
        "ac": integer(data, "armor.value"),
        "max": integer(data, "hp.max"),
        "hp": None if left is None else max(left, 0),
        "threshold": integer(data, "hp.dt"),
    }


def _hull(system: JsonObject, item: JsonObject) -> JsonObject:
    """The actor's own figures. Some importers repeat the hull as an item, which only fills their gaps."""
    ac = at(system, "attributes.ac")
    custom = integer(ac, "formula") if token(ac, "calc") == "custom" else None
    own = _defences(at(system, "attributes"))
    hull = own if own["max"] else _defences(item)
    return hull | {"ac": custom or integer(ac, "flat") or integer(ac, "value") or integer(item, "armor.value")}


def _fit(builder: ShipBuilder, name: str, kind: str, data: JsonObject, system: JsonObject) -> bool:
    """Fits an item, if it is a component."""
    sort = token(data, "type.value", "weaponType", "armor.type")
    if kind not in ("weapon", "equipment") or not (sort in ("siege", "vehicle") or integer(data, "hp.max")):
        return False
    text, count = stat_text.plain(at(data, "description.value")), integer(data, "quantity")
    speeds = stat_text.speeds(
        stat_text.plain([at(data, "speed.conditions"), ";", at(data, "hp.conditions"), ";", text])
    )
    if speed := integer(data, "speed.value"):
        speeds["speed"] = round(speed * FEET.get(token(data, "speed.units"), 1))
    if kind == "weapon":
        builder.part("weapon", name, _defences(data) | stat_text.attack(text) | _attack(data, system), count)
    elif is_helm(name):
        builder.part("helm", name, _defences(data), count)
    elif speed or drive_kind(name) != "engine" or name.lower().startswith("movement"):
        builder.part(drive_kind(name), name, _defences(data) | speeds, count)
    else:
        builder.part("other", name, _defences(data), count)
    return True


def _attack(data: JsonObject, system: JsonObject) -> JsonObject:
    """What a weapon's fields say, which counts for more than its description."""
    activity: JsonObject = next(
        (each for each in members(at(data, "activities")) if token(each, "type") == "attack"), {}
    )
    blows = []
    for part in [at(data, "damage.base"), *many(at(data, "damage.parts")), *many(at(activity, "damage.parts"))][:10]:
        if isinstance(part, list) and len(part) > 1:
            formula, kind = tidy(part[0]), token(part[1])
        else:
            dice = f"{integer(part, 'number') or 1}d{integer(part, 'denomination')}{integer(part, 'bonus') or 0:+}"
            formula = tidy(at(part, "custom.formula")) if at(part, "custom.enabled") else dice
            kind = " and ".join(stat_text.damage_types(at(part, "types")))
        if found := re.search(stat_text.DICE, formula):
            blows.append((found[0], kind))
    bonus = integer(activity, "attack.bonus") or integer(data, "attack.bonus", "attackBonus")
    ability = token(activity, "attack.ability") or token(data, "ability")
    score = integer(system, f"abilities.{ability}.value")
    if score and not (at(activity, "attack.flat") or at(data, "attack.flat")):
        bonus = (bonus or 0) + modifier_of(score)
    scale = FEET.get(token(data, "range.units"), 1)
    ranges = {"range": integer(data, "range.value", "range.reach"), "long_range": integer(data, "range.long")}
    figures = {field: round(feet * scale) for field, feet in ranges.items() if feet}
    return figures | ({"attack": bonus} if bonus else {}) | stat_text.damage(blows)


def _pace(system: JsonObject, story: str) -> tuple[float | None, float | None]:
    """Her speed in feet, and in miles an hour."""
    movement, travel = at(system, "attributes.movement"), at(system, "attributes.travel")
    speed = amount(at(movement, "fly")) or amount(at(movement, "swim")) or 0
    units = token(movement, "units")
    cruise = max((amount(each) or 0 for each in members(at(travel, "speeds"))), default=0)
    told = re.search(r"([\d.½¼¾/ ]{1,8})(?:mph|miles per hour)", f"{token(system, 'attributes.speed')} {story}")
    in_story = amount(told[1]) if told else None
    mph = cruise * MPH.get(token(travel, "units"), 1) or speed * MPH.get(units, 0) or in_story
    return round(speed * FEET.get(units, 0)), mph


def _capacity(builder: ShipBuilder, system: JsonObject, story: str) -> None:
    capacity = token(system, "attributes.capacity.creature")

    def counted_as(who: str) -> int | None:
        return integer(system, f"{who}.max") or stat_text.number_by(rf"(\d[\d,]{{0,6}}) {who}", capacity) or told(who)

    def told(label: str) -> int | None:
        return stat_text.number_by(rf"\b{label} ?: ?(\d[\d,]{{0,6}})", story)

    crew, passengers = counted_as("crew"), counted_as("passengers")
    if not crew and not passengers and (crew := integer(capacity)):
        builder.result.derived.append(f"Her capacity of {crew} is taken as her crew; it may include passengers.")
    hold = at(system, "attributes.capacity.cargo")
    tons, units = amount(at(hold, "value") or hold), token(hold, "units")
    exact = re.search(r"cargo \(tons\) ?: ?([\d./]+)", story)
    if exact and (stated := amount(exact[1])) and ceil(stated) == tons:  # the field holds only whole tons
        tons = stated
    builder.capacity(crew, passengers, f"{tons:g} {units}" if tons and units not in ("", "tn") else tons)
