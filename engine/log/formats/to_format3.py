"""From save format 2 to 3. Every value here is frozen: it says what a format 2 save meant."""

from engine.model.plain import Plain

CONDITIONS = (
    *("blinded", "charmed", "concentrating", "deafened", "exhaustion", "frightened", "grappled", "incapacitated"),
    *("invisible", "paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned", "unconscious"),
)
SPELLINGS = {name: name for name in CONDITIONS} | {"paralysed": "paralyzed", "concentration": "concentrating"}
COPPER = 100  # in a gold piece, which was the only coin


def state(old: Plain) -> Plain:
    met = {id for id, group in old["groups"].items() if group["met"]}
    return old | {
        "effects": [_effect(effect) for effect in old["effects"]],
        "melees": {id: _melee(melee) for id, melee in old["melees"].items()},
        "purse": old.get("purse") and old["purse"] * COPPER,
        "ships": {id: _left_if(ship, "battle" in ship["strain"]) for id, ship in old["ships"].items()},
        "people": {id: _left_if(person, person.get("group") in met) for id, person in old["people"].items()},
    }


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
    args = old["args"].copy()
    if old["verb"] in ("purse", "pay", "earn", "share"):
        args["sum"] = args.pop("gp") * COPPER
    elif old["verb"] in ("stock", "port") and args.get("cost"):
        args["cost"] *= COPPER
    elif old["verb"] == "suggest":
        args["offers"] = [[label, line, ""] for label, line in args["offers"]]
    return old | {"args": args}


def fact(old: Plain) -> Plain:
    if old["is"] != "booked":
        return old
    new = old | {"purse": old["purse"] * COPPER}
    new["copper"] = new.pop("gp") * COPPER
    return new
