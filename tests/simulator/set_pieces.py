"""Openings that chance alone would seldom reach. Each starts its own fight, which then goes on at random."""

_AGAINST = ("foe {kind} 1 name={foe} aboard={ship}", "fight start {foe}=30 {friend}=29", "roll")


def _against(kind, *lines):
    return tuple(line.replace("{kind}", kind) for line in (*_AGAINST, *lines))


SET_PIECES = (
    _against("spy", "attack with=cunning-action", "hide", "roll"),
    _against("zombie", "set {foe}.hp 2", "damage {foe} 4"),
    _against("magmin", "attack {friend}", "yes", "2", "next !", "snap-out {friend}"),
    _against("pirate", "set {friend}.spell-dc 14", "cast hold person {foe} by={friend} !", "no", "next !", "roll"),
    _against("adult-bronze-dragon", "save {foe} wis 30 effect=stunned", "no", "resist"),
    _against(
        "kraken",
        *("attack {friend} with=tentacle", "yes", "1", "attack {friend} with=swallow !", "1", "no"),
        *("next !", "damage {foe} 60", "next !", "roll"),
    ),
    (
        *("ship add Gig rowboat", "set {friend}.spell-dc 14", "fight start {friend}=30", "roll"),
        *("cast control water Gig by={friend} !", "wave"),
    ),
)
