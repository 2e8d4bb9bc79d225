"""From save format 1 to 2. Every value here is frozen: it says what a format 1 save meant."""

from engine.model.plain import Plain

ON_STAGE = {"offstage": False, "unseen": False, "encounter": ""}
NO_CHART: Plain = {"at": {}, "in_use": False, "wind": "", "marks": {}, "wakes": {}, "waiting": [], "aloft": []}
CHASE_RULES = {
    "chase_stage": 10,
    "chase_stages": 6,
    "chase_speed": 100,
    "chase_piloting": 100,
    "chase_caught": 600,
    "sight_clear": 10_560,
    "sight_light": 5280,
    "sight_heavy": 1000,
}
DETAILS_BY_STEP = {
    **dict.fromkeys(("brace", "attack"), "shot"),
    **dict.fromkeys(("ram", "alongside"), "closing"),
    **dict.fromkeys(("sails", "spot"), "on-watch"),
    **dict.fromkeys(("repair", "repair-amount", "shoring", "splint"), "repair"),
    **{kind: kind for kind in ("blast-damage", "part-damage", "escape", "trim", "piloting", "rally", "feast")},
    "shot-damage": "hit",
    "delay": "held-up",
    "fall": "ran-dry",
    "shift-save": "double-shift",
    "lost-length": "before-lost",
    "rally-role": "rallied",
    "fix": "fixing",
    "navigation-extra": "off-course",
    "reef": "reefing",
    "climb": "climbing",
}


def state(old: Plain) -> Plain:
    in_leg = bool(old["voyage"] and old["voyage"]["leg"])
    return old | {
        "ships": {id: _ship(ship) | ON_STAGE | {"flooded_early": False} for id, ship in old["ships"].items()},
        "people": {id: person | ON_STAGE for id, person in old["people"].items()},
        "fight": old["fight"] and _fight(old["fight"]),
        "effects": [_effect(effect) for effect in old["effects"]],
        "steps": {key: _step(step, in_leg) for key, step in old["steps"].items()},
        "volleys": {},
        "groups": {},
        "melees": {},
        "rules": old["rules"] | CHASE_RULES | {"arcs": old["rules"]["preset"] == "combined"},
        "chart": NO_CHART,
        "chase": None,
    }


def command(old: Plain) -> Plain:
    match old["verb"]:
        case "muster":
            return old | {"verb": "imported"}
        case "remove":
            return old | {"args": {"who": [old["args"]["who"]]}}
        case "damage" | "blast":  # `!` did not yet overrule a threshold
            return old | {"overruled": False}
    return old


def _ship(old: Plain) -> Plain:
    """Her weapons fire all round, and her size goes by her hull."""
    parts = {name: part | {"arc": "all"} if part["kind"] == "weapon" else part for name, part in old["parts"].items()}
    return old | {"parts": parts, "length": None, "beam": None}


def _fight(old: Plain) -> Plain:
    def jobs(by_combatant: Plain) -> Plain:
        return {
            who: [dict(zip(("task", "ship"), job.split(), strict=True)) for job in done]
            for who, done in by_combatant.items()
        }

    once: Plain = {}
    for verb, who in map(str.split, old["once"]):
        once.setdefault(verb, []).append(who)
    work = {"work": jobs(old["work"]), "last_work": jobs(old["last_work"])}
    return old | work | {"once": once, "modifiers": {}, "favoured": [], "moved": {}}


def _effect(old: Plain) -> Plain:
    new = old.copy()
    text = new.pop("text")
    title, _, does = (text, "", "") if old["kind"] == "dm" else text.partition(": ")
    return new | {"title": title, "does": does}


def _step(old: Plain, in_leg: bool) -> Plain:
    new = old.copy()
    facts, in_fight = new.pop("facts"), new.pop("in_fight")
    urgent = old["kind"] in ("sink", "fall") or (in_fight and old["listed"])
    procedure = "leg" if in_leg or old["listed"] else "table"
    return new | {
        "details": _details(old["kind"], facts.copy()) if facts else None,
        "procedure": "fight" if in_fight and not old["listed"] else procedure,
        "urgent": urgent,
        "mode": old["mode"] or None,
    }


def _details(kind: str, facts: Plain) -> Plain:
    name = DETAILS_BY_STEP.get(kind, "action-targets")  # the other kinds with facts were the role actions
    if name in ("shot", "hit"):
        facts["attack"] = facts.pop("part")
    if name == "ran-dry":
        facts["reason"] = facts.pop("dry")
    for ids in facts.keys() & {"targets", "caught"}:
        facts[ids] = facts[ids].split()
    return {"is": name} | facts
