"""Something that lasts, and what each kind of it does. The conditions are the System Reference Document 5.2.1's."""

from typing import Literal, NamedTuple

from attrs import define

Expiry = Literal["start", "end", "fight", "clock", "never"]
Does = Literal["advantage", "disadvantage", "fail", "critical", "add", "double", "halve", "forbid", "switch"]


class Modifier(NamedTuple):
    """It `does` something `to` whatever a rule asks about by one of these selectors:

    a roll of theirs   `check`, `attack`, `save`, `initiative`, or one of ROLLS; a ship's `steering` and `escape`
    an attack on them  `attacked`, `attacked-close` (within 5 ft), `attacked-far`, and their `ac`
    what they can do   `act`, `move`, `turn`, `speed`
    what befalls them  `damage`, or a condition
    A `switch` has a name of its own, which one rule reads.
    """

    does: Does
    to: tuple[str, ...]
    amount: int | None = None  # to add, unless it is the effect's own
    once: bool = False  # the roll that it bears on uses the effect up
    spares_source: bool = False  # it does not bear on an attack at whoever caused it
    label: str = ""  # among a roll's reasons, if not the effect's name


CHECKS = ("check", "initiative")  # initiative is a Dexterity check
EXPOSED = Modifier("advantage", ("attacked",))
HELD = Modifier("forbid", ("move",))
HELPLESS = Modifier("critical", ("attacked-close",), label="within 5 ft")
INCAPACITATED = (Modifier("disadvantage", ("initiative",)), Modifier("forbid", ("act", "move")))
INERT = (*INCAPACITATED, Modifier("fail", ("str-save", "dex-save")), EXPOSED)
LYING = (Modifier("advantage", ("attacked-close",)), Modifier("disadvantage", ("attacked-far",), label="prone"))

CONDITIONS: dict[str, tuple[Modifier, ...]] = {
    "blinded": (Modifier("disadvantage", ("attack",)), Modifier("fail", ("perception",)), EXPOSED),
    "charmed": (),
    "concentrating": (),
    "deafened": (),
    "exhaustion": (),  # its level is a figure of the person's own
    "frightened": (Modifier("disadvantage", ("attack", *CHECKS)),),
    "grappled": (Modifier("disadvantage", ("attack",), spares_source=True), HELD),
    "incapacitated": INCAPACITATED,
    "invisible": (Modifier("advantage", ("attack", "initiative")), Modifier("disadvantage", ("attacked",))),
    "paralyzed": (*INERT, HELPLESS),
    "petrified": (*INERT, Modifier("halve", ("damage",)), Modifier("forbid", ("poisoned",))),
    "poisoned": (Modifier("disadvantage", ("attack", *CHECKS)),),
    "prone": (Modifier("disadvantage", ("attack",)), *LYING),
    "restrained": (Modifier("disadvantage", ("attack", "dex-save")), EXPOSED, HELD),
    "stunned": INERT,
    "unconscious": (*INERT, HELPLESS, *LYING),
}
MODIFIERS: dict[str, tuple[Modifier, ...]] = CONDITIONS | {
    "dm": (),  # the DM's own words
    "order": (),
    # On a ship
    "rush": (Modifier("double", ("speed",)), Modifier("forbid", ("turn",))),
    "halted": (Modifier("forbid", ("move",), label="halted"),),
    "sails-worked": (Modifier("advantage", ("steering",), once=True, label="sails worked"),),
    "full-speed": (Modifier("add", ("speed",)),),
    "evasive": (Modifier("disadvantage", ("attacked",)),),
    "hard-about": (Modifier("add", ("turn",), 1),),
    "call-shot": (Modifier("switch", ("weak-point",)),),
    "read-wind": (Modifier("switch", ("fair-wind",)),),
    "plot-escape": (Modifier("advantage", ("escape",), once=True),),
    "kryst-boost": (Modifier("double", ("speed",)), Modifier("switch", ("on-crystals",))),
    # On a weapon
    "take-aim": (Modifier("advantage", ("attack",), once=True),),
    "work-song": (Modifier("switch", ("aimed-as-loaded",)),),
    # On a person
    "warning-cry": (Modifier("add", ("ac",), 2, once=True),),
}


@define(kw_only=True)
class Effect:
    """Something that lasts. It ends at the `start` or `end` of a turn, with the `fight`, by the `clock`, or `never`."""

    kind: str  # one of MODIFIERS
    on: str
    title: str
    does: str = ""
    source: str = ""
    by: str = ""  # who inflicted a condition
    amount: int = 0
    until: Expiry = "fight"
    whose: str = ""  # whose turn ends it
    left: int = 0  # turns of theirs still to begin, or the minute at which it ends

    @property
    def text(self) -> str:
        return f"{self.title}: {self.does}" if self.does else self.title
