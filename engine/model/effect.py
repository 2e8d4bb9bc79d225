"""Something that lasts."""

from typing import Literal

from attrs import define

from engine.model.ability import Outcome

Expiry = Literal["start", "end", "fight", "clock", "never"]


@define(kw_only=True)
class Effect:
    """Something that lasts. It ends at the `start` or `end` of a turn, with the `fight`, by the `clock`, or `never`."""

    kind: str  # one of MODIFIERS
    on: str
    title: str
    does: str = ""
    source: str = ""
    by: str = ""  # who inflicted it
    cause: str = ""  # the name of their ability
    amount: int = 0
    until: Expiry = "fight"
    whose: str = ""  # whose turn ends it
    left: int = 0  # turns of theirs still to begin, or the minute at which it ends
    timed: bool = False  # those turns stand for a duration, which goes on running after the fight
    outcome: Outcome | None = None  # of the ability that began it: what more it does, and how else it ends

    @property
    def kinds(self) -> list[str]:
        """Conditions that began together are one effect, and so end together."""
        return (self.outcome and self.outcome.conditions) or [self.kind]

    @property
    def holds(self) -> bool:
        return self.kind in ("grappled", "gripped") or bool(self.outcome and self.outcome.holds)

    @property
    def text(self) -> str:
        return f"{self.title}: {self.does}" if self.does else self.title
