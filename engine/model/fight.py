"""A fight."""

from typing import Literal

from attrs import Factory, define, frozen

from engine.model.fields import number, switch

Cost = Literal[
    "action", "bonus action", "reaction", "move", "turn", "order", "attack of multiattack", "rest of multiattack"
]


@define
class Turn:
    """A ship's or a person's place in this round's order."""

    who: str
    count: int


@frozen
class Job:
    task: Literal["bail", "patch", "douse"]
    ship: str


@define(kw_only=True)
class Fight:
    round: int = number(1, "round", 1)
    turn: str = ""  # empty until initiative is in
    rolls: dict[str, int] = Factory(dict)  # each combatant's own initiative
    modifiers: dict[str, int] = Factory(dict)  # and what they added to it, which parts a tie
    favoured: list[str] = Factory(list)  # whom the DM has put first in a tie, the latest last
    order: list[Turn] = Factory(list)
    acted: list[str] = Factory(list)  # who has had a turn this round
    flooded: list[str] = Factory(list)  # ships that have flooded this round
    fired: list[str] = Factory(list)  # weapons that have fired this round
    melees: list[str] = Factory(list)  # ships whose decks have had this round's melee
    dashed: list[str] = Factory(list)  # foes whose action this round went on their group's Dash
    in_melee: list[str] = Factory(list)  # foes who have made this round's attacks in a melee
    spent: dict[str, list[Cost]] = Factory(dict)  # by combatant
    moved: dict[str, float] = Factory(dict)  # by ship or foe on the chart, the share of her move that she has made
    taken: dict[str, int] = Factory(dict)  # by foe with a trait that answers damage, how much it has had this turn
    once: dict[str, list[str]] = Factory(dict)  # by role action that is allowed once a fight, who has had it
    work: dict[str, list[Job]] = Factory(dict)  # by combatant, on their latest turn
    last_work: dict[str, list[Job]] = Factory(dict)  # and on the turn before
    ambushed: bool = False  # the lookout has had their chance
    over: bool = switch(False, "only the sinking clock still runs")
    prisoners_xp: int = 0  # since most of them leave the campaign as they surrender
    all_hands: bool = switch(False, "every hand has an action")


@define
class Blast:
    """The last shot that burst, for whoever stood near it."""

    ship: str
    dice: str
    damage: int | None = None


@define
class Volley:
    """What a volley has come to so far."""

    shots: int
    at_enemy: bool
    hits: int = 0
    damage: int = 0
    holes: int = 0
