"""The three forms that a question takes. Each carries `then`, the rule that follows from its answer."""

from collections.abc import Callable
from typing import NamedTuple

from attrs import Factory, define

from engine.dice import Cup, Dice
from engine.model.campaign import Actor
from engine.model.effect import Effect
from engine.model.figure import Figure, Term
from engine.model.steps import RollMode

NOTHING_ADDED = Figure()


class Result(NamedTuple):
    total: int
    margin: int  # above the DC, or below it if negative
    passed: bool
    natural: int | None = None
    critical: bool = False
    resisted: bool = False  # it passed by a Legendary Resistance


class Guess(NamedTuple):
    """A figure of someone's that a roll needed, and that nobody has given."""

    who: str
    figure: str  # `ac`, or one of ROLLS


class AddedDice(NamedTuple):
    """Thrown with the d20, by whoever rolls that."""

    label: str
    sign: int
    dice: Dice

    def __str__(self) -> str:
        return f"{'+' if self.sign > 0 else '−'}{self.dice} for {self.label}"


@define
class Question:
    title: str
    who: Actor | None = None
    about: str = ""  # what is rolled, or what is being asked
    notes: list[str] = Factory(list)  # for the DM alone
    secret: bool = False  # the players learn neither its answer nor that it was asked
    veiled: bool = False  # the players see it rolled, but not how it came out
    decision: bool = False  # rolling the rest of a leg stops here
    rolls: int = 1  # still to come, this one included
    skipped: Callable[[], object] | None = None

    @property
    def rollable(self) -> bool:
        """Whether dice can answer it."""
        return not isinstance(self, Choice)


@define(kw_only=True)
class Check(Question):
    """A d20 roll. `then` returns the outcome in a few words, as it does for the other forms."""

    then: Callable[[Result], str]
    test: str = "check"  # or attack, save, initiative
    skill: str = ""  # which of ROLLS gives the roller's own modifier
    dc: Figure | None = None
    own: int | None = None
    adds: Figure = NOTHING_ADDED
    dice: list[AddedDice] = Factory(list)
    advantage: list[str] = Factory(list)
    disadvantage: list[str] = Factory(list)
    fails: list[str] = Factory(list)  # why it fails whatever is rolled
    critical: list[str] = Factory(list)  # why any hit is a critical hit
    assumed: list[str] = Factory(list)  # what only the DM can know, such as `no charge`, or that Pack Tactics holds
    die_alone: bool = False  # the roller has no modifier, so the total that they call is the face
    ruled: RollMode | None = None  # by the DM
    guess: Guess | None = None
    uses_up: list[Effect] = Factory(list)

    @property
    def mode(self) -> RollMode:
        if self.ruled:
            return self.ruled
        if bool(self.advantage) == bool(self.disadvantage):
            return "flat"
        return "advantage" if self.advantage else "disadvantage"

    @property
    def against(self) -> str:
        return "AC" if self.test == "attack" else "DC"

    def roll(self, cup: Cup) -> tuple[int, list[int]]:
        """The face that counts, and all that were rolled."""
        mode = self.mode
        faces = [cup.die(20)] if mode == "flat" else [cup.die(20), cup.die(20)]
        return min(faces) if mode == "disadvantage" else max(faces), faces

    def throw_dice(self, cup: Cup) -> Figure:
        return Figure(tuple(Term(each.label, each.sign * cup.total(each.dice)) for each in self.dice))

    def result(self, total: int, natural: int | None = None) -> Result:
        margin = total - (self.dc.total if self.dc else 0)
        decisive = (self.test == "attack" or self.die_alone) and natural in (1, 20)
        passed = (natural == 20 if decisive else margin >= 0) and not self.fails
        critical = self.test == "attack" and passed and (natural == 20 or bool(self.critical))
        return Result(total, min(margin, -1) if self.fails else margin, passed, natural, critical)

    @property
    def reasons(self) -> list[list[str]]:
        """All that bears on it without being a number."""
        return [self.advantage, self.disadvantage, self.fails, self.critical, self.assumed]

    @property
    def why_mode(self) -> str:
        if self.ruled:
            return "DM's ruling"
        helps, hinders = ", ".join(self.advantage), ", ".join(self.disadvantage)
        return f"{helps} cancels {hinders}" if helps and hinders else helps or hinders

    def switch_off(self, labels: list[str]) -> None:
        self.adds = self.adds.without(labels)
        self.dice = [each for each in self.dice if each.label not in labels]
        for reasons in self.reasons:
            reasons[:] = [reason for reason in reasons if reason not in labels]

    def winning_faces(self) -> list[int]:
        bonus = (self.own or 0) + self.adds.total
        return [face for face in range(1, 21) if self.result(face + bonus, face).passed]

    def chance(self) -> float:
        once = len(self.winning_faces()) / 20
        return {"flat": once, "advantage": 1 - (1 - once) ** 2, "disadvantage": once**2}[self.mode]


@define(kw_only=True)
class Throw(Question):
    """Dice other than a check: damage, hours lost, a row of a table."""

    dice: Dice
    then: Callable[[int], str]
    called: bool = False  # a player calls its total, with all that they add

    @property
    def rollable(self) -> bool:
        """A character's own damage has no dice that the program knows of."""
        return bool(self.dice.groups or self.dice.plus) or not self.called


@define(kw_only=True)
class Choice(Question):
    """A word. With a `table`, the suggestion is to roll a d20 on it; with neither that nor `suggested`, it waits."""

    options: tuple[str, ...] = ("yes", "no")
    then: Callable[[str], str]
    suggested: str = ""
    table: Callable[[int], str] | None = None
    synonyms: dict[str, str] = Factory(dict)
