"""What changes a roll or a figure, and what each kind of effect does. The conditions are the SRD 5.2.1's."""

from attrs import frozen

from engine.model.crew import ABILITIES, ROLLS
from engine.model.fields import among, bounded, choice, dice, in_file, switch

DAMAGE_TYPES = (
    *("acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic"),
    *("piercing", "poison", "psychic", "radiant", "slashing", "thunder"),
)
SELECTORS = (
    # A roll of theirs, or of a ship's
    *("check", "attack", "melee", "ranged", "save", "magic", *ROLLS, "steering", "escape"),
    *("concentration", *ABILITIES),  # an ability stands for every d20 roll that uses it
    # An attack on them, from within 5 ft or further
    *("attacked", "attacked-close", "attacked-far", "ac"),
    # What they can do
    *("act", "action", "bonus-action", "reaction", "move", "turn", "speed", "heal", "temp-hp"),
    # Damage that they take, that they deal to a ship's parts, and that they deal at all
    *("damage", "siege", "dealt"),
    # Damage that whoever caused it deals to them; their hit point maximum; what they resist, or are immune to
    *("marked", "max-hp", *DAMAGE_TYPES),
    *("charmed", "frightened", "invisible", "paralyzed", "poisoned", "prone", "restrained"),
    # A switch, which one rule reads
    *("evasion", "fortitude", "disengage", "flyby", "action-or-bonus"),
    *("walks-on-water", "breathes-water", "falls-softly"),
)


@frozen
class Modifier:
    """It `does` something `to` whatever a rule asks about by a selector, or by a condition's name."""

    does: str = choice(
        "modifier",
        "switch",
        "advantage",
        "disadvantage",
        "fail",
        "critical",
        "add",
        "subtract",
        "double",
        "halve",
        "forbid",
    )
    to: tuple[str, ...] = in_file((), among("roll or figure", SELECTORS), required=True)
    amount: int | None = in_file(None, bounded(-1000, 1000))  # to add, unless it is the effect's own
    dice: str = dice("", "dice that are added or subtracted")
    once: bool = switch(False, "the roll that it bears on uses the effect up")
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
    "immunity": (),  # to the ability that is its cause
    "ability": (),  # its outcome says what it does
    # On a ship
    "rush": (Modifier("double", ("speed",)), Modifier("forbid", ("turn",))),
    "halted": (Modifier("forbid", ("move",), label="halted"),),
    "gripped": (Modifier("forbid", ("move",)),),
    "sails-worked": (Modifier("advantage", ("steering",), once=True, label="sails worked"),),
    "full-speed": (Modifier("add", ("speed",)),),
    "evasive": (Modifier("disadvantage", ("attacked",)),),
    "hard-about": (Modifier("add", ("turn",), 1),),
    "call-shot": (Modifier("switch", ("weak-point",)),),
    "read-wind": (Modifier("switch", ("fair-wind",)),),
    "plot-escape": (Modifier("advantage", ("escape",), once=True),),
    "kryst-boost": (Modifier("double", ("speed",)), Modifier("switch", ("on-crystals",))),
    # On a part
    "fire": (),
    # On a weapon
    "take-aim": (Modifier("advantage", ("attack",), once=True),),
    "work-song": (Modifier("switch", ("aimed-as-loaded",)),),
    # On either
    "surprised": (Modifier("disadvantage", ("initiative",), once=True),),
    # On a person
    "under-water": (),  # its amount is the rounds of breath that are left
    "warning-cry": (Modifier("add", ("ac",), 2, once=True),),
}
