"""Foes of one kind who came together, and a melee on one deck."""

from attrs import Factory, define

from engine.model.creature import Creature


@define
class Group:
    """Its members are people. They share a stat block and an initiative count."""

    name: str  # which its members bear with a number; nothing for a foe who came alone
    creature: Creature
    met: bool = False  # by the players, who then know its numbers
    lurks: bool = False  # in a fight they have their turns unseen, until they act
    ship: str = ""  # the enemy ship that they came in


@define
class Melee:
    """What must be remembered of the unnamed who fight on one deck."""

    boarders_from: str = ""  # their own ship
    boarders_lost: int = 0
    boarders_wounds: list[int] = Factory(list)  # these two have the damage of each who is hurt, the worst first
    hands_wounds: list[int] = Factory(list)
