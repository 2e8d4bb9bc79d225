"""A fight, and the effects that last for part of one."""

from attrs import Factory, define

from engine.model.fields import number, switch


@define
class Place:
    """A ship's or a person's place in this round's order."""

    who: str
    count: int


@define(kw_only=True)
class Fight:
    round: int = number(1, "round", 1)
    turn: str = ""  # empty until initiative is in
    rolls: dict[str, int] = Factory(dict)  # each combatant's own initiative
    order: list[Place] = Factory(list)
    acted: list[str] = Factory(list)  # who has had a turn this round
    flooded: list[str] = Factory(list)  # ships that have flooded this round
    fired: list[str] = Factory(list)  # weapons that have fired this round
    spent: dict[str, list[str]] = Factory(dict)  # by combatant: action, bonus action, reaction, move, turn, order
    once: list[str] = Factory(list)  # what can be done once a fight, and has been
    work: dict[str, list[str]] = Factory(dict)  # by combatant: bailing and patching on their latest turn
    last_work: dict[str, list[str]] = Factory(dict)  # and on the turn before
    over: bool = switch(False, "only the sinking clock still runs")
    all_hands: bool = switch(False, "every hand has an action")


@define(kw_only=True)
class Effect:
    """Something that lasts. It ends at the `start` or `end` of a turn, with the `fight`, by the `clock`, or `never`."""

    kind: str
    on: str
    text: str
    source: str = ""
    amount: int = 0
    until: str = "fight"
    whose: str = ""  # whose turn ends it
    left: int = 0  # turns of theirs still to begin, or the minute at which it ends


@define
class Blast:
    """The last shot that burst, for whoever stood near it."""

    ship: str
    dice: str
    damage: int | None = None
