"""From save format 2 to 3. Every value here is frozen: it says what a format 2 save meant."""

import re
from typing import Any

from engine.model.plain import Plain

CONDITIONS = (
    *("blinded", "charmed", "concentrating", "deafened", "exhaustion", "frightened", "grappled", "incapacitated"),
    *("invisible", "paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned", "unconscious"),
)
SPELLINGS = {name: name for name in CONDITIONS} | {"paralysed": "paralyzed", "concentration": "concentrating"}
DAMAGES = (("damage", "damage_type"), ("extra_damage", "extra_type"))
SIEGE_MONSTER = {"takes": "nothing", "when": "always", "then": [{"modifiers": [{"does": "double", "to": ["siege"]}]}]}
COPPER = 100  # in a gold piece, which was the only coin


def state(old: Plain) -> Plain:
    old = dict(_with_abilities(old))
    met = {id for id, group in old["groups"].items() if group["met"]}
    return old | {
        "rules": old["rules"]
        | {"beast_holes": False, "beast_grip": False, "catching_fire": False, "offers_overboard": False}
        | dict.fromkeys(("fragile_helm", "fragile_masts"), not old["rules"]["hit_points"]),
        "effects": [_effect(effect) for effect in old["effects"]],
        "melees": {id: _melee(melee) for id, melee in old["melees"].items()},
        "purse": old.get("purse") and old["purse"] * COPPER,
        "ships": {id: _left_if(ship, "battle" in ship["strain"]) for id, ship in old["ships"].items()},
        "people": {id: _left_if(person, person.get("group") in met) for id, person in old["people"].items()},
    }


def _with_abilities(old: Any) -> Any:
    """A copy, in which every creature, gun and hit is in the vocabulary of abilities, wherever it is kept."""
    if isinstance(old, list):
        return [_with_abilities(each) for each in old]
    if not isinstance(old, dict):
        return old
    if isinstance(old.get("save_actions"), dict) and isinstance(old.get("multiattack"), list):
        return _creature(old)
    if old.get("kind") == "weapon":
        return _without(old, "reach", "extra_damage", "extra_type", "recharge")
    if old.get("is") == "hit":
        return _without(old, "narrow") | ({"margin": 0} if old.get("narrow") else {})
    return {key: _with_abilities(each) for key, each in old.items()}


def _without(old: Plain, *keys: str) -> Plain:
    return {key: value for key, value in old.items() if key not in keys}


def _creature(old: Plain) -> Plain:
    abilities = {name: _ability(each) for name, each in (old["attacks"] | old["save_actions"]).items()}
    if "Siege Monster" in old["traits"]:
        abilities["siege-monster"] = SIEGE_MONSTER
    traits = [each for each in old["traits"] if each != "Siege Monster"]
    return _without(old, "attacks", "save_actions") | {"abilities": abilities, "traits": traits}


def _ability(old: Plain) -> Plain:
    then: list[Plain] = [{"damage": old[dice], "damage_type": old[kind]} for dice, kind in DAMAGES if old[dice]]
    then += [{"conditions": old["conditions"]}] if old.get("conditions") else []
    then += [{"holes": 1, "needs": {"type": ["hull"]}}] if old.get("holes") else []
    new = _without(old, "ability", "conditions", "holes", *DAMAGES[0], *DAMAGES[1])
    return new | {"save": old.get("ability", ""), "then": then}


def _effect(old: Plain) -> Plain:
    """A condition was the first word of the DM's."""
    first_word = old["title"].partition(" ")[0].rstrip(",:;.").lower()
    return old | {"kind": SPELLINGS.get(first_word, "dm")} if old["kind"] == "dm" else old


def _melee(old: Plain) -> Plain:
    """Only one of a side could be wounded."""
    return old | {side: [old[side]] if old[side] else [] for side in ("boarders_wounds", "hands_wounds")}


def _left_if(who: Plain, met: bool) -> Plain:
    return who | {"left_behind": met and who["offstage"] and not who["encounter"]}


def command(old: Plain) -> Plain:
    args = _with_abilities(old["args"])
    if old["verb"] in ("purse", "pay", "earn", "share"):
        args["sum"] = args.pop("gp") * COPPER
    elif old["verb"] in ("stock", "port") and args.get("cost"):
        args["cost"] *= COPPER
    elif (caught := {"save": "targets", "attack": "target"}.get(old["verb"])) and args.get(caught):
        args[caught] = [re.sub(r"\.hull$", ".*", id) for id in args[caught]]  # in a save, it meant those aboard
    elif old["verb"] == "suggest":
        args["offers"] = [[label, line, ""] for label, line in args["offers"]]
    return old | {"args": args}


def fact(old: Plain) -> Plain:
    if old["is"] != "booked":
        return old
    new = old | {"purse": old["purse"] * COPPER}
    new["copper"] = new.pop("gp") * COPPER
    return new
