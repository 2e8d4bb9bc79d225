"""An ability in words, which are made from its figures."""

from attrs import evolve

from engine.durations import in_days
from engine.model.ability import ARMS_LENGTH, JUMP_COST, Ability, Needs, Outcome
from engine.model.crew import ABILITIES
from engine.model.modifier import Modifier
from engine.model.spell import Spell
from engine.words import capital, listed, titled, with_commas

WHEN = {
    "turn-start": "as its turn starts",
    "turn-end": "as its turn ends",
    "near": "as another's turn starts near it",
    "hit": "when hit",
    "damage": "when hurt",
    "death": "as it dies",
}
SELECTORS = {
    "attack": "its attacks",
    "melee": "its melee attacks",
    "ranged": "its ranged attacks",
    "check": "checks",
    "save": "saves",
    "magic": "saves against magic",
    "attacked": "attacks on it",
    "attacked-close": "attacks on it within 5 ft",
    "attacked-far": "attacks on it from further off",
    "ac": "AC",
    "act": "actions",
    "heal": "healing",
    "siege": "damage to ships",
    "damage": "damage taken",
    "dealt": "damage dealt",
    "marked": "damage from whoever marked it",
    "max-hp": "maximum HP",
    "temp-hp": "temporary HP",
    "concentration": "saves to concentrate",
    "escape": "checks to escape",
    **{short: f"{name} rolls" for short, name in ABILITIES.items()},
}
TO_A_PLAYER = {
    **{name: words.replace("its ", "your ").replace("on it", "on you") for name, words in SELECTORS.items()},
    **{f"{short}-save": f"{name} saves" for short, name in ABILITIES.items()},
    "move": "movement",
}
SWITCHES = {
    "gust": "a fair wind",
    "wind-wall": "arrows and bolts miss",
    "walks-on-water": "walks on water",
    "breathes-water": "breathes under water",
    "falls-softly": "no damage from a fall",
    "fortitude": "stays at 1 HP on a Con save, DC 5 + the damage, unless that is radiant or a critical hit",
    "disengage": "provokes no opportunity attacks",
    "flyby": "provokes no opportunity attacks in flight",
    "action-or-bonus": "an action or a bonus action, not both",
}
DOES = {
    "advantage": "advantage on",
    "disadvantage": "disadvantage on",
    "fail": "fails",
    "critical": "critical hits from",
    "halve": "half",
    "forbid": "no",
}


def _modifier(modifier: Modifier, selectors: dict[str, str] = SELECTORS) -> str:
    names = (selectors.get(each, each.replace("-", " ")) for each in modifier.to)
    what = listed(names, "or" if modifier.does == "forbid" else "and")
    if modifier.does == "switch":
        return listed(SWITCHES.get(each, titled(each)) for each in modifier.to)
    if modifier.does in ("add", "subtract"):
        sign = 1 if modifier.does == "add" else -1
        amount = modifier.amount or 0
        what = f"to {what}" if selectors is TO_A_PLAYER else what
        return f"{'−' if sign * (amount or 1) < 0 else '+'}{modifier.dice or abs(amount)} {what}"
    return f"{DOES.get(modifier.does, modifier.does)} {what}{', once' if modifier.once else ''}"


def _needs(needs: Needs | None) -> str:
    if not needs:
        return ""
    words = {
        f"{capital(needs.size)} or smaller": needs.size,
        listed(needs.type, "or"): needs.type,
        f"not {listed(needs.not_type, 'or')}": needs.not_type,
        listed(needs.has, "or") + " by it" * needs.own: needs.has,
        "grappled by it": needs.held or (needs.own and needs.has == ["grappled"]),
        "not grappled by it": needs.not_held,
        "the target is bloodied": needs.bloodied_target,
        "the target is hurt": needs.hurt,
        f"at {needs.hp} HP or fewer": needs.hp,
        "it is bloodied": needs.bloodied,
        "an ally is near": needs.ally,
        "it is not incapacitated": needs.able,
        "under water": needs.underwater,
        "it has swallowed nobody": needs.unfed,
        f"the damage is {listed(needs.damage, 'or')}": needs.damage,
        "with advantage": needs.advantage,
        f"failed by {needs.fails_by}": needs.fails_by,
        needs.given: needs.given,
    }
    return f"if {listed(said for said, holds in words.items() if holds)}"


def _moment(name: str) -> str:
    whose, _, edge = name.partition("-")
    return f"the {edge} of {'its' if whose == 'source' else 'their'}"


def while_it_lasts(outcome: Outcome, *, to_a_player: bool = False) -> str:
    """What it does besides its conditions."""
    said = dict.fromkeys(_modifier(each, TO_A_PLAYER if to_a_player else SELECTORS) for each in outcome.modifiers)
    return with_commas(*said, "Total Cover" * outcome.swallow)


def _outcome(whole: Outcome, ability: Ability) -> str:
    outcome, worse = whole.stages
    damage = f"{outcome.damage} {outcome.damage_type}".strip()
    if outcome.each_turn:
        damage += " as it ends" if outcome.each_turn == outcome.until else f" at {_moment(outcome.each_turn)} turns"
    until = "for this turn" if outcome.until == "this-turn" else f"to {_moment(outcome.until)} next turn"
    words = {
        "itself or an ally": outcome.on == "ally",
        f"DC {outcome.dc} {outcome.save.title()}": outcome.save,
        damage: outcome.damage and not outcome.each_turn,
        "half": outcome.half,
        "drops to 0": outcome.drop,
        "kills at 0 HP": outcome.slays,
        "lives again": outcome.revives,
        "stable": outcome.stabilises,
        "instead": outcome.instead,
        f"regains {outcome.heal}": outcome.heal,
        f"{outcome.temp_hp} temporary HP": outcome.temp_hp,
        f"no longer {listed(outcome.cure, 'or')}": outcome.cure,
        f"{'pushed' if outcome.push > 0 else 'pulled'} {abs(outcome.push)} ft": outcome.push,
        "a hole": outcome.holes,
        "swallowed": outcome.swallow,
        listed(outcome.conditions): outcome.conditions,
        f"takes {damage}": outcome.damage and outcome.each_turn,
        with_commas(*map(_modifier, outcome.modifiers)): outcome.modifiers,
        until: outcome.until,
        f"for {in_days(outcome.time)}": outcome.time,
    }
    ways_out = evolve(outcome, save=outcome.save or ability.save, dc=0).ways_out
    then = f"then {_outcome(worse, ability)}" if worse else ""
    comes = with_commas(*(said for said, holds in words.items() if holds), *ways_out, then)
    return f"{_needs(outcome.needs)}: {comes}" if outcome.needs else comes


def _plain_damage(outcome: Outcome) -> bool:
    return outcome.strikes and outcome == Outcome(damage=outcome.damage, damage_type=outcome.damage_type)


def figures(ability: Ability) -> str:
    """Its roll and its usual damage: `+3, 1d6+1 slashing`, or `DC 23 Dex, 6d10 lightning, half`."""
    save = f"DC {ability.dc} {ability.save.title()}" if ability.save else ""
    damage = " + ".join(_outcome(each, ability) for each in ability.then if _plain_damage(each))
    uses = f"one {listed(ability.uses, 'or')}" if ability.uses else ""
    if uses and ability.parries:
        return f"+{ability.parries} AC against a hit, and if that makes it miss, {uses} attack in return"
    return with_commas(save if ability.attack is None else f"{ability.attack:+}", damage, "half" * ability.half, uses)


def _movement(ability: Ability) -> str:
    speeds = {0.5: "half its speed", 1: "its speed"}.get(ability.dash, f"{ability.dash:g} × its speed")
    far = listed(filter(None, (f"{ability.move} ft" if ability.move else "", speeds if ability.dash else "")))
    ways = {
        "safely": f"moves {far}, provoking no opportunity attacks",
        "teleport": f"teleports {far}",
        "jump": f"jumps {far}, for {JUMP_COST} ft of its move",
    }
    return far and ways.get(ability.way, f"moves {far}")


def riders(ability: Ability) -> str:
    """All else that comes of it."""
    words = {
        _movement(ability): ability.move or ability.dash,
        listed(map(titled, ability.grants), "or"): ability.grants,
        f"advantage {_needs(ability.advantage_if)}": ability.advantage_if,
        "lets go": ability.lets_go,
        f"the {ability.drains} lowers the HP maximum": ability.drains,
        f"{listed(ability.absorbs, 'or')} heals it": ability.absorbs,
    }
    ripostes = ability.parries and ability.uses  # its figures say it all
    outcomes = (_outcome(each, ability) for each in ability.then if not (_plain_damage(each) or ripostes))
    return "; ".join([*outcomes, *(said for said, holds in words.items() if holds)])


def limits(ability: Ability) -> str:
    """When and how far it can be used, and how often."""
    far = ability.area or (f"{ability.range} ft" if ability.range else "")
    if ability.attack is not None:
        reach = f"reach {ability.reach} ft" if ability.reach > ARMS_LENGTH else ""
        far = with_commas(reach, f"{ability.range}/{ability.long_range} ft" if ability.ranged else "")
    often = {
        f"recharge {ability.recharge}{'–6' if ability.recharge < 6 else ''}": ability.recharge,
        f"{ability.per_day} a day": ability.per_day,
        f"{ability.per_round} a round": ability.per_round,
        f"again on whoever enters it or {ability.catches}s a turn in it": ability.catches,
        f"holds {ability.holds}": ability.holds,
        f"stopped by {listed(ability.stopped_by, 'or')}": ability.stopped_by,
        ability.takes + f" ×{ability.costs}" * (ability.costs > 1): ability.takes not in ("action", "nothing"),
    }
    return with_commas(
        WHEN.get(ability.when, ""), far, _needs(ability.needs), *(said for said, holds in often.items() if holds)
    )


def in_full(ability: Ability) -> str:
    said = (figures(ability), riders(ability), limits(ability), ability.note.rstrip("."))
    return "; ".join(filter(None, said))


def spell_in_brief(spell: Spell) -> str:
    """Without its caster's figures."""
    ability = spell.ability
    roll = f"{ability.save.title()} save" if ability.save else "" if ability.attack is None else "attack"
    damage = listed(f"{dice} {'' if spell.choose else kind}".strip() for dice, kind in ability.damages)
    conditions = listed(dict.fromkeys(name for each in ability.then for name in each.conditions))
    does = damage or conditions or ("heals" if any(each.heal for each in ability.then) else "")
    lasts = with_commas(in_days(ability.duration) if ability.duration else "", "concentration" * ability.concentration)
    return with_commas(f"level {spell.level}" if spell.level else "cantrip", roll, does, ability.area, lasts)
